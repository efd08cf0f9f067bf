"""Getting into a Star Rangers computer: access, hacking, root and fake shells."""

from typing import ClassVar, Final, TypedDict, final

from ewar.intrusion.core import countermeasures
from ewar.intrusion.core.common_steps import Overcome, takes_password
from ewar.intrusion.core.marks import Mark
from ewar.intrusion.core.record import BY_GM, Act, Details, Means, NetworkEvent, PlaceFacts
from ewar.intrusion.core.rolls import Trial
from ewar.intrusion.core.site import Site
from ewar.intrusion.core.system import Intrusion, Step
from ewar.intrusion.systems.rangers.dc import computers, hack_dc, has_root, plain_dc, section, tier
from ewar.model.definitions.hack import Aim
from ewar.model.record.events import Json
from ewar.rules.checks import verdict

_RECKLESS: Final = 0.1
"""What setting off every countermeasure leaves of a step's worth."""

_TAKING: Final = {0: "", 10: " taking 10", 20: " taking 20"}
"""The numbers that may be taken in place of a roll, as an order names them."""
_MANNERS: Final = {manner: f",{manner}" for manner in _TAKING.values() if manner}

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

    def barred(self, run: Intrusion, part: str) -> str:
        longest = run.site.longest
        cut_short = self.taken and longest is not None and self.seconds(run, part) > longest
        return "taking 20 needs more time than a turn gives" if cut_short else ""

    def trial(self, run: Intrusion, name: str, dc: int, guard: str, believed: bool) -> Trial:
        figures = run.figures.rangers
        trial = computers(run, name, dc + self.halvings * figures.hurry, self.taken)
        if run.has(Mark.PASSWORD, guard) and (believed or takes_password(run, guard)):
            trial.main.check.add("password", figures.credential)
        if run.has(Mark.KEY, guard):
            trial.main.check.add("key", figures.credential)
        return trial

    def worth(self, run: Intrusion, part: str) -> float:
        """The share of its merit that a step keeps. Taking 20 sets off any countermeasure."""
        host = run.layout.host_of[part]
        looked = run.has(Mark.ENTERED, host) or run.has(Mark.MAPPED, host)
        armed = [it for it in run.layout.armed[host] if run.has(Mark.SEEN, it) and run.works(it)]
        return _RECKLESS if self.taken and (armed or not looked) else 1.0

    def provoke(self, run: Intrusion, part: str, margin: int, silently: bool = False) -> None:
        if self.taken:
            host = run.layout.host_of[part]
            countermeasures.set_off_all(run, host, -run.figures.rangers.bad_miss)
        else:
            countermeasures.answer(run, part, margin, silently)


def paces(site: Site, part: str) -> list[Pace]:
    hurried = [Pace(halvings) for halvings in range(tier(site, part).bit_length())]
    return [*hurried, Pace(taken=20)]


def _hides_shell(run: Intrusion, host: str) -> bool:
    """Whether a computer has a fake shell that is live, and that the hacker has not exposed."""
    shell = shell_on(host)
    return shell in countermeasures.live(run, host) and not run.has(Mark.SEEN, shell)


def shell_on(host: str) -> str:
    return f"fake shell on {host}"


@final
class HackComputer(Overcome):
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

    def __init__(self, guard: str, pace: Pace) -> None:
        super().__init__(guard, manner=pace.words)
        self.pace = pace

    def barred(self, run: Intrusion) -> str:
        return super().barred(run) or self.pace.barred(run, self.at)

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        dc = hack_dc(run, self.at, believed)
        return self.pace.trial(run, self.act.secret_roll, dc, self.at, believed)

    def merit(self, run: Intrusion) -> float:
        return super().merit(run) * self.pace.worth(run, self.at)

    def seconds(self, run: Intrusion) -> int:
        return self.pace.seconds(run, self.at)

    def resolve(self, run: Intrusion, seconds: int) -> bool:
        host = run.layout.host_of[self.at]
        margin = self.trial(run, False).roll(run.intruder.dice)
        outside = not run.has(Mark.ENTERED, host) and not run.deceiver(self.at)
        fooled = outside and (margin < 0 or self.pace.taken > 0) and _hides_shell(run, host)
        if fooled:
            run.mark(Mark.SHELL, host)
        result = "fake shell" if fooled else verdict(margin >= 0)
        run.tell(SECRET_ROLL_EVENT, PlaceFacts(at=self.at), result)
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
    ACT: ClassVar = Act(
        "root",
        "gain root on {at}",
        purpose=Aim.ROOT,
        details=Details(ShellDetails, {"shell": _EXPOSED}),
        manners=_MANNERS,
    )

    def __init__(self, section: str, pace: Pace) -> None:
        super().__init__(section, manner=pace.words)
        self.pace = pace

    def barred(self, run: Intrusion) -> str:
        if run.has(Mark.ROOT, self.at):
            return f"{run.site.hacker.name} already has root there"
        return self.pace.barred(run, self.at)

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

    def barred(self, run: Intrusion) -> str:
        if has_root(run, self.at):
            return "root access is never fake"
        return super().barred(run)

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        dc = hack_dc(run, self.at, believed) + run.figures.rangers.detect_shell
        return computers(run, self.act.secret_roll, dc, self.taken)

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
