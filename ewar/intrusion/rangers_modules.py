"""Using and changing the modules, countermeasures and root users of a Star Rangers computer."""

from typing import Final, final

from ewar.intrusion.common import WorkProgram
from ewar.intrusion.marks import Mark
from ewar.intrusion.rangers_dc import aided, computers, hack_dc, has_root, plain_dc
from ewar.intrusion.run import Intrusion
from ewar.intrusion.steps import Purpose, Step
from ewar.intrusion.trials import SURE, Trial
from ewar.model.events import Json

_AVERAGE_D6_HALVES: Final = 7


def hack_check(run: Intrusion, name: str, part: str, believed: bool, extra: int = 0) -> Trial:
    """A check at the DC to hack a part's computer. Nobody may take 10 or 20 on it."""
    dc = hack_dc(run, run.layout.host_of[part], believed) + extra
    return aided(run, computers(run, name, dc))


def _change(run: Intrusion, name: str, part: str, believed: bool) -> Trial:
    if not has_root(run, part):
        return hack_check(run, name, part, believed)
    return aided(run, computers(run, name, run.figures.rangers.with_root))


@final
class Use(WorkProgram):
    """Root may use any function, and anyone with access may read what is not secured."""

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        if self.purpose in (Purpose.ERASE, Purpose.DISABLE):
            return _change(run, self.act, self.at, believed)
        is_open = self.purpose is Purpose.COPY and not run.layout.programs[self.at].encrypted
        free = is_open or has_root(run, self.at)
        return SURE if free else hack_check(run, self.act, self.at, believed)

    def studies(self, run: Intrusion) -> str:
        return "" if has_root(run, self.at) else run.layout.host_of[self.at]


class Change(Step):
    """A change to a module or a countermeasure."""

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        return _change(run, self.act, self.at, believed)

    def studies(self, run: Intrusion) -> str:
        return "" if has_root(run, self.at) else run.layout.host_of[self.at]


@final
class Switch(Change):
    def __init__(self, part: str, on: bool) -> None:
        verb = "activate" if on else "disable"
        super().__init__("switch on" if on else verb, f"{verb} {part}", part)
        self.on = on

    def barred(self, run: Intrusion) -> str:
        if run.has(Mark.REMOVED, self.at):
            return f"{self.at} is gone"
        already = "running" if self.on else "disabled"
        return f"{self.at} is already {already}" if run.works(self.at) == self.on else ""

    def succeed(self, run: Intrusion, margin: int, facts: Json) -> None:
        if self.on:
            run.unmark(Mark.DISABLED, self.at)
        else:
            run.gain(Mark.DISABLED, self.at, self.at)


@final
class Refit(Change):
    """Remove a module, or add one of the hacker's own, in a minute for each point of DC."""

    def __init__(self, at: str, added: str = "") -> None:
        name = f"add {added} to {at}" if added else f"remove {at}"
        super().__init__("add" if added else "remove", name, at, subject=added)
        self.mark = Mark.ADDED if added else Mark.REMOVED
        self.module = f"{at}/{added}" if added else at

    def barred(self, run: Intrusion) -> str:
        return f"it is already {self.mark.value}" if run.has(self.mark, self.module) else ""

    def seconds(self, run: Intrusion) -> int:
        adjustment = run.layout.hosts[run.layout.host_of[self.at]].modifier
        return 60 * max(1, plain_dc(run, self.at, False) - adjustment)

    def succeed(self, run: Intrusion, margin: int, facts: Json) -> None:
        run.gain(self.mark, self.module, self.at)


@final
class Rework(Change):
    """Repair a disabled module, or destroy one that is disabled or removed."""

    def __init__(self, part: str, repair: bool) -> None:
        verb = "repair" if repair else "destroy"
        super().__init__(verb, f"{verb} {part}", part)
        self.repair = repair

    def barred(self, run: Intrusion) -> str:
        if run.has(Mark.DESTROYED, self.at) or (self.repair and run.has(Mark.REMOVED, self.at)):
            return f"{self.at} is gone"
        return f"{self.at} has to be disabled first" if run.works(self.at) else ""

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        return aided(run, computers(run, self.act, plain_dc(run, self.at, believed)))

    def seconds(self, run: Intrusion) -> int:
        return _AVERAGE_D6_HALVES * run.figures.rangers.repair_minutes * 30

    def begin(self, run: Intrusion) -> int:
        return run.intruder.dice.throw("time", 1) * run.figures.rangers.repair_minutes * 60

    def succeed(self, run: Intrusion, margin: int, facts: Json) -> None:
        if self.repair:
            run.unmark(Mark.DISABLED, self.at)
        else:
            self._destroy(run)

    def fail(self, run: Intrusion, margin: int, facts: Json) -> None:
        if self.repair and margin <= -run.figures.rangers.bad_miss:
            facts["destroyed"] = True
            self._destroy(run)

    def _destroy(self, run: Intrusion) -> None:
        run.gain(Mark.DESTROYED, self.at, self.at)
        run.gain(Mark.REMOVED, self.at, self.at)


@final
class ChangeUsers(Step):
    def __init__(self, section: str, user: str, grant: bool) -> None:
        name = f"grant root to {user}" if grant else f"revoke root of {user}"
        super().__init__(
            "grant" if grant else "revoke", f"{name} on {section}", section, subject=user
        )
        self.mark = Mark.GRANTED if grant else Mark.REVOKED
        self.entry = f"{user} on {section}"

    def barred(self, run: Intrusion) -> str:
        if not run.has(Mark.ROOT, self.at):
            return "only someone with root can change who has it"
        return f"it is already {self.mark.value}" if run.has(self.mark, self.entry) else ""

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        return aided(run, computers(run, self.act, hack_dc(run, self.at, believed)))

    def succeed(self, run: Intrusion, margin: int, facts: Json) -> None:
        run.gain(self.mark, self.entry, self.at)
