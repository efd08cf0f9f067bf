"""What a Star Frontiers computer specialist can attempt, displays aside. Each allows one try."""

from typing import ClassVar, Final, Literal, TypedDict, final

from ewar.dice.throws import Throw
from ewar.intrusion.core.common_steps import Overcome, WorkProgram, steps_at
from ewar.intrusion.core.countermeasures import raise_alarm
from ewar.intrusion.core.marks import Mark
from ewar.intrusion.core.record import (
    BY_HACKER,
    Act,
    Details,
    Means,
    NetworkEvent,
    PlaceFacts,
    span,
)
from ewar.intrusion.core.rolls import SURE, Trial, Under
from ewar.intrusion.core.site import Site, aptitude
from ewar.intrusion.core.system import Intrusion, Step, no_way_to, not_running, out_of_reach
from ewar.intrusion.systems.frontiers.chances import computer_level, infiltrating, learned, subskill
from ewar.model.definitions.hack import Aim
from ewar.model.figures.hacking import Subskill
from ewar.model.record.events import Json

SHUTS_DOWN: Final = "terminal shuts down"

SlowTask = Literal["defeat", "infiltrate", "bypass", "interface"]

ShownDetails = TypedDict(
    "ShownDetails", {"shown": list[str], "level": int, "holds": list[str]}, total=False
)
_OFFERED: Final = Details(ShownDetails, {"shown": ", which offers {shown}"})
SHUT_OFF_EVENT: Final = NetworkEvent(
    "shut off", PlaceFacts, BY_HACKER, "The time-switch shuts {at} down."
)


def host_level(run: Intrusion, host: str, believed: bool) -> int:
    if run.assumes(host, believed):
        return run.figures.assumed_level
    return computer_level(run.layout.hosts[host], run.figures.frontiers)


def attempt(run: Intrusion, name: Subskill, part: str, believed: bool, least: int = 0) -> Under:
    """A subskill's roll against a part's level, or `least`. A display is against its computer's."""
    hacker, figures, host = run.site.hacker, run.figures.frontiers, run.layout.host_of[part]
    on_host = part == host or name == "display"
    against = host_level(run, host, believed) if on_host else run.level(part, believed)
    converted = run.site.converted("frontiers level", aptitude(hacker))
    level = hacker.native.frontiers_level or max(1, min(6, converted))
    trial = subskill(name, level, figures, max(against, least), run.layout.hosts[host].alien)
    if part != host and run.layout.programs[part].type in hacker.native.frontiers_programs:
        trial.working.append(learned(name, figures))
    return trial


def attached(run: Intrusion, terminal: str) -> list[str]:
    """The computers that a terminal can access directly."""
    layout = run.layout
    return sorted({layout.host_of[end] for end in layout.links[terminal] if end in layout.programs})


def _slow(site: Site, task: SlowTask) -> tuple[Throw, int]:
    figures = site.rules.networks.frontiers
    return figures.time_dice, figures.minutes_a_point.get(task, 1)


def _defeat_time(site: Site, infiltration: int) -> tuple[Throw, int]:
    return _slow(site, "infiltrate" if infiltration else "defeat")


def too_brief(site: Site, terminal: str, infiltration: int) -> str:
    """Why a terminal's time-switch would cut every defeat short, or ""."""
    dice, minutes = _defeat_time(site, infiltration)
    least = site.cut_to_a_turn((dice.count + dice.plus) * minutes * 60)
    switch = site.layout.terminals[terminal].shuts_down_after
    if switch is None or switch * 60 >= least:
        return ""
    shuts = f"{terminal} shuts down after {span(switch * 60)}"
    return f"{shuts}, and it takes at least {span(least)} to defeat security"


def _by_hand(run: Intrusion, part: str) -> str:
    if not run.site.hacker.kit:
        return f"that needs a robcomkit, which {run.site.hacker.name} lacks"
    return out_of_reach(run, part)


@final
class Activate(Step):
    """Operate a terminal and all its computers, with one roll against the hardest."""

    ACT: ClassVar = Act("activate", "operate {at}", "wake {at}", details=_OFFERED)

    def unreached(self, run: Intrusion) -> str:
        return "" if run.terminal == self.at else f"{run.site.hacker.name} is not at {self.at}"

    def barred(self, run: Intrusion) -> str:
        return f"{self.at} is already active" if run.has(Mark.ACTIVE, self.at) else ""

    def same_try(self, run: Intrusion) -> list[str]:
        return [self.detail, *[Operate(host).detail for host in self._unoperated(run)]]

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        hardest = self._hardest(run, believed)
        return attempt(run, "operate", hardest, believed) if hardest else SURE

    def fail(self, run: Intrusion, margin: int, details: Json) -> None:
        """The roll was the one try at operating that computer, from here or anywhere."""
        run.mark(Mark.SPENT, Operate(self._hardest(run, False)).detail)

    def succeed(self, run: Intrusion, margin: int, details: Json) -> None:
        switch_on(run, self.at)
        details.update(ShownDetails(shown=attached(run, self.at)))
        for host in attached(run, self.at):
            run.learn(host, Mark.SEEN)
            run.mark(Mark.ENTERED, host)

    def _unoperated(self, run: Intrusion) -> list[str]:
        return [each for each in attached(run, self.at) if not run.has(Mark.ENTERED, each)]

    def _hardest(self, run: Intrusion, believed: bool) -> str:
        targets = {it: attempt(run, "operate", it, believed).target for it in self._unoperated(run)}
        return min(targets, key=lambda host: targets[host], default="")


def switch_on(run: Intrusion, terminal: str) -> None:
    run.mark(Mark.ACTIVE, terminal)
    minutes = run.layout.terminals[terminal].shuts_down_after
    if minutes is not None:
        run.schedule(minutes * 60, SHUTS_DOWN, terminal)


def shut_down(run: Intrusion, terminal: str) -> None:
    run.unmark(Mark.ACTIVE, terminal)
    run.tell(SHUT_OFF_EVENT, PlaceFacts(at=terminal))


@final
class Operate(Step):
    ACT: ClassVar = Act("operate", "operate {at}", does="works out how to operate {at}")

    def unreached(self, run: Intrusion) -> str:
        near = run.touches(self.at) or not out_of_reach(run, self.at)
        return "" if near and not run.locked(self.at) else no_way_to(run, self.at)

    def barred(self, run: Intrusion) -> str:
        return f"{self.at} is already being operated" if run.has(Mark.ENTERED, self.at) else ""

    def first(self, run: Intrusion) -> Step | None:
        return run.system.entry(run, "") if out_of_reach(run, self.at) else None

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        return attempt(run, "operate", self.at, believed)

    def succeed(self, run: Intrusion, margin: int, details: Json) -> None:
        run.mark(Mark.ENTERED, self.at)


def operating(run: Intrusion, host: str) -> Step | None:
    return None if run.has(Mark.ENTERED, host) else Operate(host)


@final
class Defeat(Overcome):
    ACT: ClassVar = Act("defeat", "defeat {at}", purpose=Means.PASS)

    def unreached(self, run: Intrusion) -> str:
        return too_brief(run.site, run.terminal, run.intrusion()) or super().unreached(run)

    def cut_short_at(self, run: Intrusion) -> int | None:
        return run.due(SHUTS_DOWN, run.terminal)

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        trial = attempt(run, "defeat", self.at, believed)
        trial.working.append(infiltrating(run.intrusion(), run.figures.frontiers))
        return trial

    def time_dice(self, run: Intrusion) -> tuple[Throw, int]:
        return _defeat_time(run.site, run.intrusion())

    def aftermath(self, run: Intrusion, margin: int, trial: Trial) -> None:
        super().aftermath(run, margin, trial)
        if isinstance(trial, Under) and trial.rolled >= trial.fails_from:
            raise_alarm(run, run.layout.host_of[self.at])


@final
class Bypass(Overcome):
    ACT: ClassVar = Act(
        "bypass", "bypass {at}", does="bypasses {at} by hand", purpose=Means.PASS, by_hand=True
    )

    def unreached(self, run: Intrusion) -> str:
        return _by_hand(run, self.at)

    def barred(self, run: Intrusion) -> str:
        return _by_hand(run, self.at) or super().barred(run)

    def first(self, run: Intrusion) -> Step | None:
        return operating(run, run.layout.host_of[self.at])

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        return attempt(run, "bypass", self.at, believed)

    def time_dice(self, run: Intrusion) -> tuple[Throw, int]:
        return _slow(run.site, "bypass")

    def aftermath(self, run: Intrusion, margin: int, trial: Trial) -> None:
        super().aftermath(run, margin, trial)
        if margin < 0 and run.figures.frontiers.failed_bypass_alarms:
            raise_alarm(run, run.layout.host_of[self.at])


def _manipulations(run: Intrusion, program: str) -> list[str]:
    """The steps that manipulate a program. They are one subskill, so they share one try."""
    steps = [it for it in steps_at(run.system, program) if isinstance(it, (Manipulate, Alter))]
    return [step.detail for step in steps if step.act.purpose is not Aim.COPY]


@final
class Manipulate(WorkProgram):
    """Run or purge a program, or erase its data. Copying data is a display."""

    def same_try(self, run: Intrusion) -> list[str]:
        return [self.detail] if self.act.purpose is Aim.COPY else _manipulations(run, self.at)

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        copies = self.act.purpose is Aim.COPY
        return attempt(run, "display" if copies else "manipulate", self.at, believed)

    def studies(self, run: Intrusion) -> str:
        return run.layout.host_of[self.at] if self.act.purpose is Aim.COPY else self.at


@final
class Alter(Step):
    """Change what a program does, which also gives control of it."""

    ACT: ClassVar = Act("alter", "alter {at}", purpose=Aim.CONTROL)

    def same_try(self, run: Intrusion) -> list[str]:
        return _manipulations(run, self.at)

    def barred(self, run: Intrusion) -> str:
        if run.has(Mark.ALTERED, self.at):
            return "it is already altered"
        return not_running(run, self.at)

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        return attempt(run, "manipulate", self.at, believed)

    def succeed(self, run: Intrusion, margin: int, details: Json) -> None:
        run.mark(Mark.ALTERED, self.at)
        run.mark(Mark.CONTROLLED, self.at)


@final
class RemoveBlock(Step):
    """Manipulate the stronger of the programs that a channel joins, with access to either."""

    ACT: ClassVar = Act(
        "remove block", "remove block {at}", "remove the command block {at}", purpose=Means.PASS
    )

    def __init__(self, block: str, ends: list[str]) -> None:
        super().__init__(block)
        self.ends = ends

    def unreached(self, run: Intrusion) -> str:
        link = run.layout.blocks[self.at]
        near = run.reaches(link.start) or run.reaches(link.end)
        return "" if near else f"no open line runs from {run.terminal} to either end of it"

    def barred(self, run: Intrusion) -> str:
        return "it is already removed" if run.has(Mark.UNBLOCKED, self.at) else ""

    def first(self, run: Intrusion) -> Step | None:
        near = [run.layout.host_of[end] for end in self.ends if run.reaches(end)]
        return run.system.entry(run, near[0] if near else "")

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        stronger = max(self.ends, key=lambda end: run.level(end, believed))
        return attempt(run, "manipulate", stronger, believed)

    def succeed(self, run: Intrusion, margin: int, details: Json) -> None:
        run.mark(Mark.UNBLOCKED, self.at)


@final
class Interface(Step):
    """Install a channel from a terminal or a computer, to the top of a computer's list."""

    ACT: ClassVar = Act(
        "interface",
        "interface {subject} with {at}",
        "lay a channel from {subject} to {at}",
        purpose=Means.CONNECT,
    )

    def unreached(self, run: Intrusion) -> str:
        return _by_hand(run, self.at)

    def same_try(self, run: Intrusion) -> list[str]:
        """A channel between two computers is the same from either end."""
        return [self.detail, self.act.named(self.subject, self.at)]

    def barred(self, run: Intrusion) -> str:
        start, end = self._ends(run)
        joined = end in run.layout.links[start]
        return "a channel already joins them" if joined else _by_hand(run, self.at)

    def first(self, run: Intrusion) -> Step | None:
        return operating(run, self.at)

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        both = run.figures.frontiers.interface_at_higher_level and self.subject in run.layout.hosts
        other = host_level(run, self.subject, believed) if both else 0
        return attempt(run, "interface", self.at, believed, least=other)

    def time_dice(self, run: Intrusion) -> tuple[Throw, int]:
        return _slow(run.site, "interface")

    def succeed(self, run: Intrusion, margin: int, details: Json) -> None:
        start, _ = self._ends(run)
        for end in run.layout.entrances(self.at):
            run.lay(start, end)

    def _ends(self, run: Intrusion) -> tuple[str, str]:
        listed = run.layout.listed
        return listed.get(self.subject, [self.subject])[0], listed[self.at][0]
