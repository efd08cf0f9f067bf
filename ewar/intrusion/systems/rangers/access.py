"""Getting into a Star Rangers computer: access, hacking, root and fake shells."""

from typing import ClassVar, Final, TypedDict, final

from ewar.intrusion.core import countermeasures
from ewar.intrusion.core.common_steps import Overcome, takes_password
from ewar.intrusion.core.marks import Mark
from ewar.intrusion.core.record import BY_GM, Act, Details, NetworkEvent, PlaceFacts, Remarks
from ewar.intrusion.core.rolls import Trial
from ewar.intrusion.core.site import Site
from ewar.intrusion.core.system import Intrusion, Purpose, Step
from ewar.intrusion.systems.rangers.dc import (
    aided,
    computers,
    hack_dc,
    has_root,
    plain_dc,
    section,
    tier,
)
from ewar.model.record.events import Json
from ewar.names import listed
from ewar.rules.checks import verdict

_RECKLESS: Final = 0.1
"""What setting off every countermeasure leaves of a step's worth."""

_TAKING: Final = {0: "", 10: " taking 10", 20: " taking 20"}
"""The numbers that may be taken in place of a roll, as an order names them."""
_MANNERS: Final = {manner: f",{manner}" for manner in _TAKING.values() if manner}

HackDetails = TypedDict("HackDetails", {"root": bool, "voided": list[str]}, total=False)
ShellDetails = TypedDict("ShellDetails", {"shell": bool}, total=False)


def _hacked(details: HackDetails) -> Remarks:
    if "voided" in details:
        return Remarks(aside=f"The {listed(details['voided'])} will not work again.")
    return Remarks(aside="The hack is good enough to give root." if details.get("root") else "")


def _exposed(details: ShellDetails) -> Remarks:
    exposed = "All that it had shown so far was a fake shell."
    return Remarks(aside=exposed if details.get("shell") else "")


def _checked(details: ShellDetails) -> Remarks:
    return _exposed(details) if details.get("shell") else Remarks(", and finds nothing amiss")


ACCESS: Final = Act("access", "access {at}", "accesses {at}", manners=_MANNERS)
_HACK: Final = Act(
    "hack",
    "hack {at}",
    "hacks {at}",
    details=Details(HackDetails, _hacked),
    manners=_MANNERS,
    secret_roll="hack",
)
_ROOT: Final = Act(
    "root",
    "gain root on {at}",
    "gains root on {at}",
    details=Details(ShellDetails, _exposed),
    manners=_MANNERS,
)
DETECT: Final = Act(
    "detect",
    "check {at} for a fake shell",
    "checks {at} for a fake shell",
    details=Details(ShellDetails, _checked),
    manners=_MANNERS,
    why_first="the way in may be a decoy",
    secret_roll="detect fake shell",
)
SECRET_ROLL_EVENT: Final = NetworkEvent(
    "secret roll",
    PlaceFacts,
    BY_GM,
    {
        "success": "",
        "failure": "",
        "fake shell": "GM only: the hack of {at} leads into a fake shell.",
    },
)


def _seconds(run: Intrusion, taken: int) -> int:
    """The time of a check that is one action, or twenty if 20 is taken."""
    return run.system.action_seconds * (20 if taken == 20 else 1)


def _familiar(run: Intrusion, taken: int) -> str:
    strange = taken == 10 and not run.site.hacker.familiar
    return "only someone familiar with such systems can take 10" if strange else ""


def _fits_a_turn(run: Intrusion, taken: int, seconds: int) -> str:
    longest = run.site.longest
    cut_short = taken == 20 and longest is not None and seconds > longest
    return "taking 20 needs more time than a turn gives" if cut_short else ""


@final
class GainAccess(Step):
    """Use the basic functions of a computer that no guard protects."""

    from_outside: ClassVar[bool] = True

    def __init__(self, host: str, taken: int) -> None:
        super().__init__(ACCESS, host, Purpose.ACCESS, manner=_TAKING[taken])
        self.taken = taken

    def barred(self, run: Intrusion) -> str:
        if run.has(Mark.ENTERED, self.at):
            return f"{self.at} is already accessed"
        return _familiar(run, self.taken)

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        limited = run.figures.rangers.limited if run.layout.hosts[self.at].limited else 0
        dc = plain_dc(run, self.at, believed) + limited
        return aided(run, computers(run, "access", dc), self.taken)

    def seconds(self, run: Intrusion) -> int:
        return _seconds(run, self.taken)

    def succeed(self, run: Intrusion, margin: int, details: Json) -> None:
        run.gain(Mark.ENTERED, self.at, self.at)


@final
class Pace:
    """How a hack is gone about: hurried some number of times, or by taking 20."""

    def __init__(self, halvings: int = 0, taken: int = 0) -> None:
        self.halvings = halvings
        self.taken = taken
        self.words = f" hurrying {halvings}" if halvings else _TAKING[taken]

    def seconds(self, run: Intrusion, part: str) -> int:
        actions = max(1, tier(run.site, part) >> self.halvings)
        return actions * run.system.action_seconds * (self.taken or 1)

    def trial(self, run: Intrusion, name: str, dc: int, guard: str, believed: bool) -> Trial:
        figures = run.figures.rangers
        check = computers(run, name, dc + self.halvings * figures.hurry)
        if run.has(Mark.PASSWORD, guard) and (believed or takes_password(run, guard)):
            check.add("password", figures.credential)
        if run.has(Mark.KEY, guard):
            check.add("key", figures.credential)
        return aided(run, check, self.taken)

    def worth(self, run: Intrusion, part: str) -> float:
        """The share of its merit that a step keeps. Taking 20 sets off any countermeasure."""
        host = run.layout.host_of[part]
        looked = run.has(Mark.ENTERED, host) or run.has(Mark.MAPPED, host)
        armed = [it for it in run.layout.armed[host] if run.has(Mark.SEEN, it) and run.works(it)]
        return _RECKLESS if self.taken and (armed or not looked) else 1.0

    def provoke(self, run: Intrusion, part: str, margin: int, silently: bool = False) -> None:
        if self.taken:
            countermeasures.set_off_all(
                run, run.layout.host_of[part], -run.figures.rangers.bad_miss
            )
        else:
            countermeasures.answer(run, part, margin, silently)


def paces(site: Site, part: str) -> list[Pace]:
    hurried = [Pace(halvings) for halvings in range(tier(site, part).bit_length())]
    return [*hurried, Pace(taken=20)]


def _shell(run: Intrusion, host: str) -> str:
    """A computer's fake shell, if it has one that is live and that the hacker has not exposed."""
    live = countermeasures.live(run, host)
    shells = [name for name in live if run.layout.measures[name].type == "fake shell"]
    return shells[0] if shells and not run.has(Mark.SEEN, shells[0]) else ""


@final
class HackComputer(Overcome):
    """Hack past a guard. The GM always rolls, or a fake shell would give itself away."""

    from_outside: ClassVar[bool] = True

    def __init__(self, guard: str, pace: Pace) -> None:
        super().__init__(_HACK, guard, pace.words)
        self.pace = pace

    def barred(self, run: Intrusion) -> str:
        return super().barred(run) or _fits_a_turn(run, self.pace.taken, self.seconds(run))

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        dc = hack_dc(run, self.at, believed)
        return self.pace.trial(run, _HACK.secret_roll, dc, self.at, believed)

    def merit(self, run: Intrusion) -> float:
        return super().merit(run) * self.pace.worth(run, self.at)

    def seconds(self, run: Intrusion) -> int:
        return self.pace.seconds(run, self.at)

    def resolve(self, run: Intrusion, seconds: int) -> bool:
        host = run.layout.host_of[self.at]
        margin = self.trial(run, False).roll(run.intruder.dice)
        outside = not run.has(Mark.ENTERED, host) and not run.deceiver(self.at)
        fooled = outside and (margin < 0 or self.pace.taken > 0) and bool(_shell(run, host))
        if fooled:
            run.mark(Mark.SHELL, host)
        run.tell(
            SECRET_ROLL_EVENT,
            PlaceFacts(at=self.at),
            "fake shell" if fooled else verdict(margin >= 0),
        )
        self.conclude(run, 0 if fooled else margin, {}, seconds)
        self.pace.provoke(run, self.at, margin, silently=fooled)
        return fooled or margin >= 0

    def succeed(self, run: Intrusion, margin: int, details: Json) -> None:
        super().succeed(run, margin, details)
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
class GainRoot(Step):
    def __init__(self, section: str, pace: Pace) -> None:
        super().__init__(_ROOT, section, Purpose.ROOT, manner=pace.words)
        self.pace = pace

    def barred(self, run: Intrusion) -> str:
        if run.has(Mark.ROOT, self.at):
            return f"{run.site.hacker.name} already has root there"
        return _fits_a_turn(run, self.pace.taken, self.seconds(run))

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        dc = hack_dc(run, self.at, believed) + run.figures.rangers.root
        door = run.layout.listed.get(self.at, [self.at])[0]
        return self.pace.trial(run, "root", dc, door, believed)

    def merit(self, run: Intrusion) -> float:
        return super().merit(run) * self.pace.worth(run, self.at)

    def seconds(self, run: Intrusion) -> int:
        return self.pace.seconds(run, self.at)

    def studies(self, run: Intrusion) -> str:
        return run.layout.host_of[self.at]

    def succeed(self, run: Intrusion, margin: int, details: Json) -> None:
        """Give root. Whoever gains it in a fake shell breaks out into the real computer."""
        host = run.layout.host_of[self.at]
        if run.has(Mark.SHELL, host):
            _see_through(run, host, details)
        run.system.take_root(run, self.at)

    def aftermath(self, run: Intrusion, margin: int, trial: Trial) -> None:
        self.pace.provoke(run, self.at, margin)


@final
class DetectShell(Step):
    """Check a computer for a fake shell, once. A miss looks like finding nothing."""

    def __init__(self, host: str, taken: int) -> None:
        super().__init__(DETECT, host, manner=_TAKING[taken])
        self.taken = taken

    def spent(self, run: Intrusion) -> bool:
        return run.has(Mark.SPENT, f"check {self.at}")

    def barred(self, run: Intrusion) -> str:
        if has_root(run, self.at):
            return "root access is never fake"
        return _familiar(run, self.taken)

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        dc = hack_dc(run, self.at, believed) + run.figures.rangers.detect_shell
        return aided(run, computers(run, DETECT.secret_roll, dc), self.taken)

    def seconds(self, run: Intrusion) -> int:
        return _seconds(run, self.taken)

    def resolve(self, run: Intrusion, seconds: int) -> bool:
        margin = self.trial(run, False).roll(run.intruder.dice)
        run.tell(SECRET_ROLL_EVENT, PlaceFacts(at=self.at), verdict(margin >= 0))
        details: Json = {}
        if margin >= 0 and run.has(Mark.SHELL, self.at):
            _see_through(run, self.at, details)
        else:
            run.mark(Mark.SPENT, f"check {self.at}")
        self.conclude(run, 0, details, seconds)
        return True


def _see_through(run: Intrusion, host: str, details: Json) -> None:
    details.update(ShellDetails(shell=True))
    run.learn(f"fake shell on {host}", Mark.SEEN)
    run.expose(host)
