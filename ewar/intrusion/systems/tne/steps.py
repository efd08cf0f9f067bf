"""What a TNE hacker can attempt."""

from typing import ClassVar, Final, TypedDict, final

from ewar.intrusion.core.common_steps import COPIED, Overcome, WorkProgram
from ewar.intrusion.core.countermeasures import raise_alarm
from ewar.intrusion.core.marks import Mark
from ewar.intrusion.core.record import BY_HACKER, Act, Details, Means, NetworkEvent, PlaceFacts
from ewar.intrusion.core.rolls import Trial, Under
from ewar.intrusion.core.system import Intrusion, Step, not_running
from ewar.intrusion.systems.tne import combat
from ewar.intrusion.systems.tne.tasks import Deck, host_intelligence, opposition, task
from ewar.model.definitions.hack import Aim
from ewar.model.definitions.network_parts import ProgramType
from ewar.model.record.events import Json
from ewar.names import listed
from ewar.rules.checks import verdict
from ewar.rules.combat.attacks import DAMAGE_ROLL

IN_PLACE_OF: Final = " in place of "

LoadDetails = TypedDict("LoadDetails", {"replaces": list[str]}, total=False)
HitDetails = TypedDict("HitDetails", {"tool": str, "damage": int, "left": int}, total=False)


def _hit(details: HitDetails) -> str:
    damage, left = details.get("damage"), details.get("left")
    rest = f"leaving {left}" if left else "and it de-rezzes"
    return "" if damage is None else f" with {details.get('tool')} for {damage} damage, {rest}"


CATASTROPHE_EVENT: Final = NetworkEvent(
    "catastrophe",
    PlaceFacts,
    BY_HACKER,
    {
        "success": "The attempt goes badly wrong, but {hacker} covers the slip just in time.",
        "failure": "The miss is catastrophic, and cannot go unnoticed.",
    },
)


def _lacks(run: Intrusion, deck: Deck, kind: ProgramType) -> str:
    lacking = f"{run.site.hacker.name} has no {kind.value} program that can run"
    return "" if deck.tool(run, kind) else lacking


def _loading(run: Intrusion, deck: Deck, kind: ProgramType) -> Step | None:
    return None if deck.running(run, kind) else making_room(run, deck, deck.tool(run, kind))


def _check_catastrophe(run: Intrusion, part: str, margin: int, trial: Trial) -> None:
    """Roll a bad miss again. A second miss is a Catastrophic Failure, and raises the alarm."""
    if isinstance(trial, Under) and margin <= -run.figures.tne.exceptional_by:
        trial.name = "catastrophe"
        escaped = trial.roll(run.intruder.dice) >= 0
        run.tell(CATASTROPHE_EVENT, PlaceFacts(at=part), verdict(escaped), trial.facts())
        if not escaped:
            raise_alarm(run, run.layout.host_of[part])


@final
class Break(Overcome):
    ACT: ClassVar = Act("break", "break {at}", "break through {at}", purpose=Means.PASS)

    def __init__(self, deck: Deck, guard: str) -> None:
        super().__init__(guard)
        self.deck = deck

    def barred(self, run: Intrusion) -> str:
        return super().barred(run) or _lacks(run, self.deck, ProgramType.WALL_BREAKER)

    def first(self, run: Intrusion) -> Step | None:
        return _loading(run, self.deck, ProgramType.WALL_BREAKER)

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        tool = self.deck.tool(run, ProgramType.WALL_BREAKER)
        return self.deck.confront(run, "break", tool, self.at, opposition(run, self.at, believed))

    def aftermath(self, run: Intrusion, margin: int, trial: Trial) -> None:
        _check_catastrophe(run, self.at, margin, trial)
        super().aftermath(run, margin, trial)


@final
class Decrypt(WorkProgram):
    ACT: ClassVar = Act(
        "decrypt",
        "copy {subject}",
        "decrypt {subject}",
        does="decrypts and copies {subject}",
        purpose=Aim.COPY,
        details=COPIED,
    )

    def __init__(self, deck: Deck, program: str, datum: str) -> None:
        super().__init__(program, datum)
        self.deck = deck

    def barred(self, run: Intrusion) -> str:
        return super().barred(run) or _lacks(run, self.deck, ProgramType.DECRYPTOR)

    def first(self, run: Intrusion) -> Step | None:
        return _loading(run, self.deck, ProgramType.DECRYPTOR)

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        true = run.layout.programs[self.at].encrypted
        level = run.figures.assumed_level if run.assumes(self.at, believed) else true
        tool = self.deck.tool(run, ProgramType.DECRYPTOR)
        cipher = host_intelligence(run, self.at) + level
        return self.deck.confront(run, "decrypt", tool, "encryption", cipher)

    def aftermath(self, run: Intrusion, margin: int, trial: Trial) -> None:
        _check_catastrophe(run, self.at, margin, trial)


class DeckStep(Step):
    """A step that depends on the programs in the hacker's own computer."""

    def __init__(self, deck: Deck, at: str = "", subject: str = "", manner: str = "") -> None:
        super().__init__(at, subject, manner)
        self.deck = deck


@final
class AttackProgram(DeckStep):
    ACT: ClassVar = Act(
        "attack",
        "attack {at}",
        "hit {at}",
        purpose=Aim.DISABLE,
        details=Details(HitDetails, _hit),
        why_first="that program is a danger while it runs",
    )

    def unreached(self, run: Intrusion) -> str:
        return "" if run.has(Mark.HUNTING, self.at) else super().unreached(run)

    def barred(self, run: Intrusion) -> str:
        return not_running(run, self.at) or _lacks(run, self.deck, ProgramType.ATTACK)

    def first(self, run: Intrusion) -> Step | None:
        return _loading(run, self.deck, ProgramType.ATTACK)

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        tool = self.deck.tool(run, ProgramType.ATTACK)
        return self.deck.confront(run, "attack", tool, self.at, opposition(run, self.at, believed))

    def succeed(self, run: Intrusion, margin: int, details: Json) -> None:
        tool = self.deck.tool(run, ProgramType.ATTACK)
        damage = run.intruder.dice.throw(DAMAGE_ROLL.name, self.deck.level(tool))
        damage *= combat.multiple(run, margin)
        left = combat.wound(run, self.at, run.level(self.at, False), damage)
        details.update(HitDetails(tool=tool, damage=damage, left=max(0, left)))
        run.mark(Mark.HUNTING if left > 0 else Mark.DISABLED, self.at)

    def fail(self, run: Intrusion, margin: int, details: Json) -> None:
        run.mark(Mark.HUNTING, self.at)


@final
class Load(DeckStep):
    """Load a program. Unloading is free, so those that it `replaces` go in the same action."""

    ACT: ClassVar = Act(
        "load",
        "load {subject}",
        details=Details(LoadDetails, {"replaces": IN_PLACE_OF + "{replaces}"}),
    )

    def __init__(self, deck: Deck, program: str, replaces: tuple[str, ...] = ()) -> None:
        manner = IN_PLACE_OF + listed(replaces) if replaces else ""
        super().__init__(deck, subject=program, manner=manner)
        self.replaces = replaces

    def barred(self, run: Intrusion) -> str:
        if run.has(Mark.DESTROYED, self.subject):
            return f"{self.subject} has been destroyed"
        if run.has(Mark.LOADED, self.subject):
            return f"{self.subject} is already loaded"
        absent = [name for name in self.replaces if not run.has(Mark.LOADED, name)]
        return f"{absent[0]} is not loaded" if absent else self.deck.too_large(self.subject)

    def first(self, run: Intrusion) -> Step | None:
        fits = self.deck.fits(run, self.subject, self.replaces)
        return None if fits else making_room(run, self.deck, self.subject)

    def objection(self, run: Intrusion) -> str:
        first = None if self.barred(run) else self.first(run)
        if isinstance(first, Load):
            unloads = listed(first.replaces)
            return f"the CPU has no room until you unload {unloads}; '{first.name}' does it all"
        return super().objection(run)

    def succeed(self, run: Intrusion, margin: int, details: Json) -> None:
        for name in self.replaces:
            _unload(run, self.deck, name)
        run.mark(Mark.LOADED, self.subject)
        if self.replaces:
            details.update(LoadDetails(replaces=list(self.replaces)))
            plain = Load(self.deck, self.subject).detail  # A plan may ask for it by that name.
            run.done[plain] = run.done.get(plain, 0) + 1


def making_room(run: Intrusion, deck: Deck, program: str) -> Load:
    """Loading a program in place of no more than it needs, sparing stealth and a defence."""
    kept = [deck.running(run, kind) for kind in (ProgramType.STEALTH, ProgramType.DEFENCE)]
    loaded = deck.loaded(run)
    going = tuple(loaded)
    for name in [*kept, *reversed(loaded)]:
        fewer = tuple([each for each in going if each != name])
        going = fewer if deck.fits(run, program, fewer) else going
    return Load(deck, program, going)


def _unload(run: Intrusion, deck: Deck, program: str) -> None:
    run.unmark(Mark.LOADED, program)
    if deck.programs[program].type in (ProgramType.STEALTH, ProgramType.INTRUSION):
        run.marks[Mark.EVADED].clear()


@final
class Unload(DeckStep):
    ACT: ClassVar = Act("unload", "unload {subject}", does="unloads {subject}, which takes no time")

    def barred(self, run: Intrusion) -> str:
        return "" if run.has(Mark.LOADED, self.subject) else f"{self.subject} is not loaded"

    def seconds(self, run: Intrusion) -> int:
        return 0

    def succeed(self, run: Intrusion, margin: int, details: Json) -> None:
        _unload(run, self.deck, self.subject)


@final
class RunSkill(DeckStep):
    """Use a standard program as a skill, with the computer's INT as its attribute."""

    ACT: ClassVar = Act(
        "run skill",
        "run {subject}",
        "get an answer from {subject}",
        does="runs {subject}, which succeeds",
    )

    def first(self, run: Intrusion) -> Step | None:
        loaded = run.has(Mark.LOADED, self.subject)
        return None if loaded else making_room(run, self.deck, self.subject)

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        working = [("INT", self.deck.intelligence), (self.subject, self.deck.level(self.subject))]
        return task(self.subject, working, self.deck.easier(), self.deck.figures)
