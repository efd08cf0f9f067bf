"""The steps that every system has, and the two kinds that each fills in with its own dice."""

from typing import ClassVar, Final, TypedDict, final

from ewar.intrusion.core import countermeasures
from ewar.intrusion.core.marks import ACHIEVED, Mark, Out
from ewar.intrusion.core.record import Act, Details, Means
from ewar.intrusion.core.rolls import SURE, Settled, Trial
from ewar.intrusion.core.system import HackingSystem, Intrusion, Step, no_way_to, not_running
from ewar.model.definitions.hack import Aim
from ewar.model.definitions.network_parts import ProgramType
from ewar.model.record.events import Json

CopyDetails = TypedDict("CopyDetails", {"passwords": list[str]}, total=False)
COPIED: Final = Details(CopyDetails, {"passwords": ". It gives away the password of {passwords}"})
DISABLE: Final = Act("disable", "disable {at}", purpose=Aim.DISABLE)
_COPY: Final = Act(
    "copy", "copy {subject}", does="copies {subject} from {at}", purpose=Aim.COPY, details=COPIED
)
_ERASE: Final = Act("erase", "erase {subject}", purpose=Aim.ERASE)
_CONTROL: Final = Act("control", "control {at}", "take control of {at}", purpose=Aim.CONTROL)


def short_of(run: Intrusion, guard: str) -> str:
    return "" if guard in run.lines() and not run.locked(guard) else no_way_to(run, guard)


def already_open(run: Intrusion, guard: str) -> str:
    return "" if run.stands(guard) else f"{guard} is already open"


class Overcome(Step):
    """An attempt on a guard, which countermeasures answer."""

    def unreached(self, run: Intrusion) -> str:
        return short_of(run, self.at)

    def barred(self, run: Intrusion) -> str:
        return already_open(run, self.at)

    def succeed(self, run: Intrusion, margin: int, details: Json) -> None:
        run.gain(Mark.PASSED, self.at, self.at)

    def aftermath(self, run: Intrusion, margin: int, trial: Trial) -> None:
        countermeasures.answer(run, self.at, margin)


@final
class GivePassword(Overcome):
    ACT: ClassVar = Act(
        "password",
        "give password to {at}",
        "get {at} to take its password",
        does="gives {at} its password, and is let through",
        purpose=Means.PASS,
    )

    def one_try(self, run: Intrusion) -> str:
        return f"{self.detail} from {run.terminal}"

    def barred(self, run: Intrusion) -> str:
        known = run.has(Mark.PASSWORD, self.at)
        return super().barred(run) if known else f"the password of {self.at} is not known"

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        return SURE if believed else Settled(takes_password(run, self.at))

    def studies(self, run: Intrusion) -> str:
        """Being let in, or turned away, teaches nothing of a guard's level."""
        return ""

    def succeed(self, run: Intrusion, margin: int, details: Json) -> None:
        run.mark(Mark.ADMITTED, self.at)

    def fail(self, run: Intrusion, margin: int, details: Json) -> None:
        run.mark(Mark.SPENT, self.one_try(run))

    def aftermath(self, run: Intrusion, margin: int, trial: Trial) -> None:
        if margin < 0:
            super().aftermath(run, margin, trial)


@final
class FaceScanner(Overcome):
    ACT: ClassVar = Act(
        "face scanner",
        "look into {at}",
        "satisfy {at}",
        does="is recognised by {at}",
        purpose=Means.PASS,
    )

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        return Settled(run.site.is_user(run.layout.programs[self.at].users))

    def studies(self, run: Intrusion) -> str:
        return ""

    def succeed(self, run: Intrusion, margin: int, details: Json) -> None:
        super().succeed(run, margin, details)
        run.mark(Mark.ENTERED, run.layout.host_of[self.at])


class WorkProgram(Step):
    """Copying or erasing the data in a program, or controlling or disabling the program."""

    def mark(self) -> Mark:
        return ACHIEVED[self.act.purpose][0]

    def unreached(self, run: Intrusion) -> str:
        if self.subject and not run.has(Mark.KNOWN, self.at):
            return f"{run.site.hacker.name} has not found where that is kept"
        return super().unreached(run)

    def barred(self, run: Intrusion) -> str:
        if run.has(self.mark(), self.subject or self.at):
            return f"it is already {self.mark().value}"
        if run.has(Mark.ERASED, self.subject) or run.has(Mark.WIPED, self.subject):
            return f"{self.subject} has been erased"
        return not_running(run, self.at)

    def succeed(self, run: Intrusion, margin: int, details: Json) -> None:
        run.gain(self.mark(), self.subject or self.at, self.at)
        if self.act.purpose is Aim.COPY:
            guards = [run.layout.guard(each) for each in run.layout.programs[self.at].passwords]
            for guard in guards:
                run.gain(Mark.PASSWORD, guard, self.at)
            if guards:
                details.update(CopyDetails(passwords=guards))


@final
class GoTo(Step):
    ACT: ClassVar = Act("go", "go to {subject}")

    def barred(self, run: Intrusion) -> str:
        if run.terminal == self.subject:
            return f"{run.site.hacker.name} is already there"
        if not run.can_use(self.subject):
            return f"{self.subject} is a jack, which needs a kit or a computer"
        return ""

    def succeed(self, run: Intrusion, margin: int, details: Json) -> None:
        run.move(self.subject)


@final
class Wait(Step):
    """Wait for a round or, if a computer has locked everyone out, until it opens."""

    ACT: ClassVar = Act("wait", "wait")

    def seconds(self, run: Intrusion) -> int:
        ends = [due for due, kind, _ in run.agenda.entries if kind == countermeasures.UNLOCK]
        return min(ends) - run.clock if ends else run.system.action_seconds


@final
class GiveUp(Step):
    ACT: ClassVar = Act("give up", "give up")

    def seconds(self, run: Intrusion) -> int:
        return 0

    def succeed(self, run: Intrusion, margin: int, details: Json) -> None:
        run.out = Out.GAVE_UP


@final
class Forbidden(Step):
    """A step in a manner that the rules never allow. It is made so that it can be refused."""

    def __init__(self, plain: Step, manner: str, rule: str, secret: bool = False) -> None:
        super().__init__(plain.at, plain.subject, manner, plain.act)
        self.rule = rule
        self.secret = secret
        """Whether the rule's words would give its part's level away."""

    def unreached(self, run: Intrusion) -> str:
        return ""

    def barred(self, run: Intrusion) -> str:
        unknown = run.assumes(self.at, self.secret)
        return f"the level of {self.at}, not yet known, rules that out" if unknown else self.rule


def takes_password(run: Intrusion, guard: str) -> bool:
    program = run.layout.programs[guard]
    only_from = [run.layout.terminal(each) for each in program.password_from]
    if program.refuses_password or not run.truly(Mark.PASSWORD, guard):
        return False
    return not only_from or run.terminal in only_from


WAIT: Final = Wait()
GIVE_UP: Final = GiveUp()


def steps_at(system: HackingSystem, part: str) -> list[Step]:
    """Every step at a part, legal or not: the common ones, and the system's own."""
    if part not in system.made:
        layout, terminals = system.layout, system.terminals
        steps: list[Step] = []
        if part in layout.guards:
            if layout.programs[part].type is ProgramType.RETINAL_SCANNER:
                steps.append(FaceScanner(part))
            elif system.passwords_admit:
                steps.append(GivePassword(part))
            steps += system.assaults(part)
        # In a battle, the article's overrides and viruses are what is done to a program.
        if part in layout.programs and not system.site.in_battle:
            data = layout.programs[part].data
            steps += [system.work(act, part, datum) for datum in data for act in (_COPY, _ERASE)]
            steps += [system.work(act, part, "") for act in (_CONTROL, DISABLE)]
        steps += system.other_steps(part)
        if not part:
            steps += [GoTo(subject=each) for each in terminals if len(terminals) > 1]
            steps += [WAIT, GIVE_UP]
        system.made[part] = steps
    return system.made[part]
