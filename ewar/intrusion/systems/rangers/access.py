"""Getting into a Star Rangers computer: access, hacking, root and fake shells."""

from typing import ClassVar, Final, TypedDict, final

from ewar.intrusion.core import countermeasures
from ewar.intrusion.core.common_steps import already_open, short_of, takes_password
from ewar.intrusion.core.hurdles import Way
from ewar.intrusion.core.marks import Mark
from ewar.intrusion.core.record import BY_GM, HURRIED, Act, Details, Means, NetworkEvent, PlaceFacts
from ewar.intrusion.core.rolls import Trial
from ewar.intrusion.core.site import Site
from ewar.intrusion.core.system import Intrusion, Step, may_answer
from ewar.intrusion.systems.rangers.dc import (
    Aided,
    computers,
    hack_dc,
    has_root,
    plain_dc,
    section,
    tier,
)
from ewar.model.definitions.hack import Aim
from ewar.model.record.events import Json
from ewar.rules.checks import verdict

_RECKLESS: Final = 0.2
"""What setting off every countermeasure leaves of a step's worth."""

_TAKING: Final = {0: "", 10: " taking 10", 20: " taking 20"}
"""The numbers that may be taken in place of a roll, as an order names them."""
_MANNERS: Final = {" hurrying": HURRIED} | {it: f",{it}" for it in _TAKING.values() if it}

HackDetails = TypedDict("HackDetails", {"root": bool, "voided": list[str]}, total=False)
ShellDetails = TypedDict("ShellDetails", {"shell": bool}, total=False)
_HACKED: Final = {
    "voided": ". The {voided} will not work again",
    "root": ". The hack is good enough to give root",
}
_EXPOSED: Final = ". All that it had shown so far was a fake shell"


def _checked(details: ShellDetails) -> str:
    return _EXPOSED if details.get("shell") else ", and finds nothing amiss"


_FOOLED: Final = "GM only: the hack of {at} leads into a fake shell."
SECRET_ROLL_EVENT: Final = NetworkEvent(
    "secret roll", PlaceFacts, BY_GM, {"success": "", "failure": "", "fake shell": _FOOLED}
)


def manner_of(halvings: int, taken: int) -> str:
    return (f" hurrying {halvings}" if halvings else "") + _TAKING[taken]


class _OneAction(Step):
    """A check that is one action, for which 10 may be taken, or 20 in twenty actions."""

    def __init__(self, host: str, taken: int) -> None:
        super().__init__(host, manner=_TAKING[taken])
        self.taken = taken

    def barred(self, run: Intrusion) -> str:
        strange = self.taken == 10 and not run.site.hacker.familiar
        return "only someone familiar with such systems can take 10" if strange else ""

    def seconds(self, run: Intrusion) -> int:
        return run.system.action_seconds * (20 if self.taken == 20 else 1)


@final
class GainAccess(_OneAction):
    """Use the basic functions of a computer that no guard protects."""

    ACT: ClassVar = Act(
        "access", "access {at}", purpose=Aim.ACCESS, from_outside=True, manners=_MANNERS
    )

    def barred(self, run: Intrusion) -> str:
        if run.has(Mark.ENTERED, self.at):
            return f"{self.at} is already accessed"
        return super().barred(run)

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        limited = run.figures.rangers.limited if run.layout.hosts[self.at].limited else 0
        dc = plain_dc(run, self.at, believed) + limited
        return computers(run, "access", dc, self.taken)

    def succeed(self, run: Intrusion, margin: int, details: Json) -> None:
        run.gain(Mark.ENTERED, self.at, self.at)


class Paced(Step):
    """A hack, for access or for root, that may be hurried some number of times, and take 20."""

    def __init__(self, part: str, halvings: int, taken: int) -> None:
        super().__init__(part, manner=manner_of(halvings, taken))
        self.halvings = halvings
        self.taken = taken

    def seconds(self, run: Intrusion) -> int:
        actions = max(1, tier(run.site, self.at) >> self.halvings)
        return actions * run.system.action_seconds * (self.taken or 1)

    def barred(self, run: Intrusion) -> str:
        longest = run.site.longest
        cut_short = self.taken and longest is not None and self.seconds(run) > longest
        return "taking 20 needs more time than a turn gives" if cut_short else ""

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        figures, guard = run.figures.rangers, run.layout.listed.get(self.at, [self.at])[0]
        dc = hack_dc(run, self.at, believed) + self.halvings * figures.hurry
        dc += figures.root if self.act.purpose is Aim.ROOT else 0
        trial = computers(run, self.act.name, dc, self.taken)
        if run.has(Mark.PASSWORD, guard) and (believed or takes_password(run, guard)):
            trial.main.check.add("password", figures.credential)
        if run.has(Mark.KEY, guard):
            trial.main.check.add("key", figures.credential)
        return trial

    def way(self, run: Intrusion, chance: float, preparing: int = 0) -> Way:
        """Taking 20 is worth far less where it may set off every countermeasure."""
        way = super().way(run, chance, preparing)
        reckless = self.taken and may_answer(run, run.layout.host_of[self.at])
        return Way(way.chance * _RECKLESS, way.durations, 0.0, 0.0) if reckless else way

    def provoke(self, run: Intrusion, margin: int, silently: bool = False) -> None:
        if self.taken:
            host = run.layout.host_of[self.at]
            countermeasures.set_off_all(run, host, -run.figures.rangers.bad_miss)
        else:
            countermeasures.answer(run, self.at, margin, silently)


def paces(site: Site, part: str) -> list[tuple[int, int]]:
    """The halvings and the number taken, for each way to go about a hack."""
    return [*[(halvings, 0) for halvings in range(tier(site, part).bit_length())], (0, 20)]


def shell_on(host: str) -> str:
    return f"fake shell on {host}"


@final
class HackComputer(Paced):
    """Hack past a guard. The GM always rolls, or a fake shell would give itself away."""

    ACT: ClassVar = Act(
        "hack",
        "hack {at}",
        purpose=Means.PASS,
        from_outside=True,
        details=Details(HackDetails, _HACKED),
        manners=_MANNERS,
        secret_roll="hack",
    )

    def unreached(self, run: Intrusion) -> str:
        return short_of(run, self.at)

    def barred(self, run: Intrusion) -> str:
        return already_open(run, self.at) or super().barred(run)

    def studies(self, run: Intrusion) -> str:
        return ""

    def resolve(self, run: Intrusion, seconds: int) -> bool:
        host = run.layout.host_of[self.at]
        margin = self.trial(run, False).roll(run.intruder.dice)
        outside = not run.has(Mark.ENTERED, host) and not run.deceiver(self.at)
        shell = shell_on(host)
        hidden = shell in countermeasures.live(run, host) and not run.has(Mark.SEEN, shell)
        fooled = outside and hidden and (margin < 0 or self.taken > 0)
        if fooled:
            run.mark(Mark.SHELL, host)
        result = "fake shell" if fooled else verdict(margin >= 0)
        run.tell(SECRET_ROLL_EVENT, PlaceFacts(at=self.at), result)
        self.conclude(run, 0 if fooled else margin, {}, seconds)
        self.provoke(run, margin, silently=fooled)
        return fooled or margin >= 0

    def succeed(self, run: Intrusion, margin: int, details: Json) -> None:
        run.gain(Mark.PASSED, self.at, self.at)
        run.gain(Mark.ENTERED, run.layout.host_of[self.at], self.at)
        if margin >= run.figures.rangers.root and not run.deceiver(self.at):
            details.update(HackDetails(root=True))
            run.system.take_root(run, section(run.layout, self.at))

    def fail(self, run: Intrusion, margin: int, details: Json) -> None:
        held = [mark for mark in (Mark.PASSWORD, Mark.KEY) if run.has(mark, self.at)]
        if held and margin <= -run.figures.rangers.bad_miss:
            details.update(HackDetails(voided=[mark.value for mark in held]))
            for mark in held:
                run.unmark(mark, self.at)


@final
class GainRoot(Paced):
    ACT: ClassVar = Act(
        "root",
        "gain root on {at}",
        purpose=Aim.ROOT,
        details=Details(ShellDetails, {"shell": _EXPOSED}),
        manners=_MANNERS,
    )

    def barred(self, run: Intrusion) -> str:
        if run.has(Mark.ROOT, self.at):
            return f"{run.site.hacker.name} already has root there"
        return super().barred(run)

    def studies(self, run: Intrusion) -> str:
        return run.layout.host_of[self.at]

    def succeed(self, run: Intrusion, margin: int, details: Json) -> None:
        """Give root. Whoever gains it in a fake shell breaks out into the real computer."""
        host = run.layout.host_of[self.at]
        if run.has(Mark.SHELL, host):
            _see_through(run, host, details)
        run.system.take_root(run, self.at)

    def aftermath(self, run: Intrusion, margin: int, trial: Trial) -> None:
        self.provoke(run, margin)


@final
class DetectShell(_OneAction):
    """Check a computer for a fake shell, once. A miss looks like finding nothing."""

    ACT: ClassVar = Act(
        "detect",
        "check {at} for a fake shell",
        details=Details(ShellDetails, _checked),
        manners=_MANNERS,
        why_first="the way in may be a decoy",
        secret_roll="detect fake shell",
    )

    def one_try(self, run: Intrusion) -> str:
        return f"check {self.at}"

    def studies(self, run: Intrusion) -> str:
        return ""

    def barred(self, run: Intrusion) -> str:
        if has_root(run, self.at):
            return "root access is never fake"
        return super().barred(run)

    def trial(self, run: Intrusion, believed: bool) -> Aided:
        dc = hack_dc(run, self.at, believed) + run.figures.rangers.detect_shell
        return computers(run, self.act.secret_roll, dc, self.taken)

    def way(self, run: Intrusion, chance: float, preparing: int = 0) -> Way:
        """A number taken is only as good as the share of the possible upgrades that it beats."""
        if self.taken and chance and run.assumes(self.at, believed=True):
            to_spare = max(0, self.taken + self.trial(run, True).main.check.margin)
            chance *= min(1.0, (1 + to_spare) / (1 + max(0, run.figures.rangers.most_upgrade)))
        return super().way(run, chance, preparing)

    def resolve(self, run: Intrusion, seconds: int) -> bool:
        margin = self.trial(run, False).roll(run.intruder.dice)
        run.tell(SECRET_ROLL_EVENT, PlaceFacts(at=self.at), verdict(margin >= 0))
        details: Json = {}
        if margin >= 0 and run.has(Mark.SHELL, self.at):
            _see_through(run, self.at, details)
        else:
            run.mark(Mark.SPENT, self.one_try(run))
        self.conclude(run, 0, details, seconds)
        return True


def _see_through(run: Intrusion, host: str, details: Json) -> None:
    details.update(ShellDetails(shell=True))
    run.learn(shell_on(host), Mark.SEEN)
    run.expose(host)
