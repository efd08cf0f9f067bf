"""Using and changing a Star Rangers computer's modules, countermeasures and root users."""

from typing import ClassVar, Final, NotRequired, TypedDict, final

from ewar import names
from ewar.dice.checks import Check
from ewar.dice.throws import Throw
from ewar.intrusion.core.common_steps import DISABLE, WorkProgram
from ewar.intrusion.core.countermeasures import UNLOCK, threshold
from ewar.intrusion.core.marks import Mark, Out
from ewar.intrusion.core.record import (
    BY_HACKER,
    BY_NETWORK,
    Act,
    Details,
    Means,
    NetworkEvent,
    hacker_of,
)
from ewar.intrusion.core.rolls import SURE, Over, Trial
from ewar.intrusion.core.system import Intrusion, Step, out_of_reach
from ewar.intrusion.systems.rangers.dc import computers, hack_dc, has_root, plain_dc, users_of
from ewar.model.definitions.hack import Aim
from ewar.model.figures.tables import Steps
from ewar.model.record.events import Event, Json
from ewar.rules.checks import verdict

STUNNED: Final = "stunned"
REPAIR_TIME: Final = Throw(1)

RepairDetails = TypedDict("RepairDetails", {"destroyed": bool}, total=False)
FeedbackFacts = TypedDict("FeedbackFacts", {"at": str, "penalty": int})
SaveFacts = TypedDict("SaveFacts", {"save": str, "total": int, "dc": int})
ShockFacts = TypedDict("ShockFacts", {"at": str, "damage": NotRequired[int]})


def _burn(event: Event) -> str:
    facts, felled = SHOCK_EVENT.facts(event), event.result == "felled"
    harm = f"{facts.get('damage', 0)} damage{', and that is that' if felled else ''}"
    return f"A shock grid on {facts['at']} burns {hacker_of(event)} for {harm}."


_BOTCHED: Final = Details(RepairDetails, {"destroyed": ". The botched repair destroys it"})
_SWITCH_ON: Final = Act("switch on", "activate {at}", purpose=Means.RESTORE)
_ADD: Final = Act("add", "add {subject} to {at}")
_REMOVE: Final = Act("remove", "remove {at}")
_REPAIR: Final = Act("repair", "repair {at}", details=_BOTCHED)
_DESTROY: Final = Act("destroy", "destroy {at}")
_GRANT: Final = Act("grant", "grant root to {subject} on {at}", "grant {subject} root on {at}")
_REVOKE: Final = Act(
    "revoke", "revoke root of {subject} on {at}", "take root on {at} from {subject}"
)
FEEDBACK_EVENT: Final = NetworkEvent(
    "feedback",
    FeedbackFacts,
    BY_NETWORK,
    "Feedback from {at} infects {hacker}'s device: {penalty} on every check.",
)
SAVE_EVENT: Final = NetworkEvent(
    "save",
    SaveFacts,
    BY_HACKER,
    {"success": "", "failure": ""},
    "{save} save: {total} against {dc}",
)
SHOCK_EVENT: Final = NetworkEvent(
    "shock",
    ShockFacts,
    BY_NETWORK,
    {
        "warned": "A shock grid on {at} gives {hacker} a warning jolt.",
        STUNNED: "A shock grid on {at} stuns {hacker} for a round.",
        "burned": _burn,
        "felled": _burn,
    },
)


def hack_check(run: Intrusion, name: str, part: str, believed: bool, extra: int = 0) -> Trial:
    """A check at the DC to hack a part's computer. Nobody may take 10 or 20 on it."""
    return computers(run, name, hack_dc(run, run.layout.host_of[part], believed) + extra)


def _change(run: Intrusion, name: str, part: str, believed: bool) -> Trial:
    if not has_root(run, part):
        return hack_check(run, name, part, believed)
    return computers(run, name, run.figures.rangers.with_root)


def _studied(run: Intrusion, part: str) -> str:
    """The computer whose DC a check shows. With root, the DC is the same on any."""
    return "" if has_root(run, part) else run.layout.host_of[part]


@final
class Use(WorkProgram):
    """Work on a module. Root does so freely, and anyone with access copies what is not secured."""

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        if self.act.purpose in (Aim.ERASE, Aim.DISABLE):
            return _change(run, self.act.name, self.at, believed)
        is_open = self.act.purpose is Aim.COPY and not run.layout.programs[self.at].encrypted
        free = is_open or has_root(run, self.at)
        return SURE if free else hack_check(run, self.act.name, self.at, believed)

    def studies(self, run: Intrusion) -> str:
        return _studied(run, self.at)


class Change(Step):
    """A change to a module or a countermeasure."""

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        return _change(run, self.act.name, self.at, believed)

    def studies(self, run: Intrusion) -> str:
        return _studied(run, self.at)


@final
class Switch(Change):
    def __init__(self, part: str, on: bool) -> None:
        super().__init__(part, act=_SWITCH_ON if on else DISABLE)
        self.on = on

    def barred(self, run: Intrusion) -> str:
        if run.has(Mark.REMOVED, self.at):
            return f"{self.at} is gone"
        already = "running" if self.on else "disabled"
        return f"{self.at} is already {already}" if run.works(self.at) == self.on else ""

    def succeed(self, run: Intrusion, margin: int, details: Json) -> None:
        if self.on:
            run.unmark(Mark.DISABLED, self.at)
        else:
            run.gain(Mark.DISABLED, self.at, self.at)


@final
class Refit(Change):
    """Remove a module, or add one of the hacker's own, in a minute for each point of DC."""

    def __init__(self, at: str, added: str = "") -> None:
        super().__init__(at, added, act=_ADD if added else _REMOVE)
        self.mark = Mark.ADDED if added else Mark.REMOVED
        self.module = f"{at}/{added}" if added else at

    def barred(self, run: Intrusion) -> str:
        return f"it is already {self.mark.value}" if run.has(self.mark, self.module) else ""

    def seconds(self, run: Intrusion) -> int:
        adjustment = run.layout.hosts[run.layout.host_of[self.at]].modifier
        return 60 * max(1, plain_dc(run, self.at, False) - adjustment)

    def succeed(self, run: Intrusion, margin: int, details: Json) -> None:
        run.gain(self.mark, self.module, self.at)


@final
class Rework(Change):
    """Repair a disabled module, or destroy one that is disabled or removed."""

    def __init__(self, part: str, repair: bool) -> None:
        super().__init__(part, act=_REPAIR if repair else _DESTROY)
        self.repair = repair

    def barred(self, run: Intrusion) -> str:
        if run.has(Mark.DESTROYED, self.at) or (self.repair and run.has(Mark.REMOVED, self.at)):
            return f"{self.at} is gone"
        return f"{self.at} has to be disabled first" if run.works(self.at) else ""

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        return computers(run, self.act.name, plain_dc(run, self.at, believed))

    def time_dice(self, run: Intrusion) -> tuple[Throw, int]:
        return REPAIR_TIME, run.figures.rangers.repair_minutes

    def succeed(self, run: Intrusion, margin: int, details: Json) -> None:
        if self.repair:
            run.unmark(Mark.DISABLED, self.at)
        else:
            self._destroy(run)

    def fail(self, run: Intrusion, margin: int, details: Json) -> None:
        if self.repair and margin <= -run.figures.rangers.bad_miss:
            details.update(RepairDetails(destroyed=True))
            self._destroy(run)

    def _destroy(self, run: Intrusion) -> None:
        run.gain(Mark.DESTROYED, self.at, self.at)
        run.gain(Mark.REMOVED, self.at, self.at)


@final
class ChangeUsers(Step):
    def __init__(self, section: str, user: str, grant: bool) -> None:
        super().__init__(section, user, act=_GRANT if grant else _REVOKE)
        self.grant = grant
        self.entry = f"{user} on {section}"

    def barred(self, run: Intrusion) -> str:
        if not run.has(Mark.ROOT, self.at):
            return "only someone with root can change who has it"
        if self._holds_root(run) == self.grant:
            return f"{self.subject} {'already has' if self.grant else 'does not have'} root there"
        return ""

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        return computers(run, self.act.name, hack_dc(run, self.at, believed))

    def succeed(self, run: Intrusion, margin: int, details: Json) -> None:
        now, before = (Mark.GRANTED, Mark.REVOKED) if self.grant else (Mark.REVOKED, Mark.GRANTED)
        run.unmark(before, names.match(self.entry, run.marks[before]) or "")
        run.gain(now, self.entry, self.at)

    def _holds_root(self, run: Intrusion) -> bool:
        if names.match(self.entry, run.marks[Mark.REVOKED]):
            return False
        granted = names.match(self.entry, run.marks[Mark.GRANTED])
        return bool(granted or names.match(self.subject, users_of(run.layout, self.at)))


def feed_back(run: Intrusion, name: str, margin: int, count: int) -> None:
    """Infect the hacker's own device after a bad miss, if one is in use."""
    host = run.layout.host_of[name]
    bad = margin <= -run.figures.rangers.bad_miss
    if bad and run.site.equipped() and not run.has(Mark.INFECTED, host):
        run.mark(Mark.INFECTED, host)
        run.learn(name, Mark.SEEN)
        run.tell(FEEDBACK_EVENT, FeedbackFacts(at=host, penalty=run.figures.rangers.feedback))


def shock(run: Intrusion, name: str, margin: int, count: int) -> None:
    """Shock a hacker who is there in person. The first shock stuns, and later ones burn."""
    if margin >= 0 or run.site.in_battle:
        return
    figures, native = run.figures.rangers, run.site.hacker.native
    rank, warning = run.layout.measures[name].rank, count <= threshold(run, name)
    save = Check("Fortitude" if warning else "Reflex", None, False, 1, 20)
    face = run.intruder.dice.check(save)
    bonus = native.rangers_fortitude if warning else native.rangers_reflex
    against = Steps(figures.shock_save).at(rank)
    saved = face == 20 or (face > 1 and face + bonus >= against)
    run.tell(SAVE_EVENT, SaveFacts(save=save.name, total=face + bonus, dc=against), verdict(saved))
    run.learn(name, Mark.SEEN)
    host = run.layout.host_of[name]
    if warning:
        if not saved:
            run.tallies[STUNNED] = 1
        run.tell(SHOCK_EVENT, ShockFacts(at=host), "warned" if saved else STUNNED)
        return
    thrown = run.defender.dice.throw("shock", Steps(figures.shock_dice).at(rank))
    damage = thrown // 2 if saved else thrown
    run.wounds += damage
    an_end = run.figures.conversion.get("rangers hit points an End", 1)
    if run.wounds >= (native.rangers_hit_points or run.site.hacker.end * an_end):
        run.out = Out.UNCONSCIOUS
    run.tell(SHOCK_EVENT, ShockFacts(at=host, damage=damage), "felled" if run.out else "burned")


@final
class Clean(Step):
    """Rid the hacker's device of what a computer's feedback put there."""

    ACT: ClassVar = Act(
        "clean",
        "clean out feedback from {at}",
        "clean out the feedback from {at}",
        from_outside=True,
        why_first="the feedback hinders every check",
    )

    def unreached(self, run: Intrusion) -> str:
        return ""

    def barred(self, run: Intrusion) -> str:
        return "" if run.has(Mark.INFECTED, self.at) else "there is none"

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        return hack_check(run, "clean", self.at, believed)

    def succeed(self, run: Intrusion, margin: int, details: Json) -> None:
        run.unmark(Mark.INFECTED, self.at)


@final
class ForceLockout(Step):
    ACT: ClassVar = Act(
        "force",
        "force the lockout on {at}",
        from_outside=True,
        why_first="nothing else can be done during the lockout",
    )

    def unreached(self, run: Intrusion) -> str:
        return out_of_reach(run, self.at)

    def barred(self, run: Intrusion) -> str:
        return "" if run.locked(self.at) else f"{self.at} has locked nobody out"

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        check = Check("force lockout", hack_dc(run, self.at, believed), True, 1, 20)
        check.add("Engineering", run.site.hacker.native.rangers_engineering)
        return Over(check)

    def succeed(self, run: Intrusion, margin: int, details: Json) -> None:
        run.cancel(UNLOCK, self.at)
        run.unmark(Mark.LOCKED, self.at)


@final
class Recover(Step):
    ACT: ClassVar = Act("recover", "recover {subject}", purpose=Means.RESTORE)

    def barred(self, run: Intrusion) -> str:
        if run.has(Mark.DESTROYED, self.at):
            return f"{self.at} has been destroyed"
        return "" if run.has(Mark.WIPED, self.subject) else f"{self.subject} has not been wiped"

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        return hack_check(run, "recover", self.at, believed, run.figures.rangers.recover)

    def studies(self, run: Intrusion) -> str:
        return run.layout.host_of[self.at]

    def seconds(self, run: Intrusion) -> int:
        return run.figures.rangers.recover_hours * 3600

    def succeed(self, run: Intrusion, margin: int, details: Json) -> None:
        run.unmark(Mark.WIPED, self.subject)
