"""The fire that one ship takes in a turn: what it stops, what hits, and what that does to it."""

from collections.abc import Hashable
from typing import Final

from ewar.model.record.events import Event
from ewar.model.record.kinds import AnyKind, kind_of
from ewar.model.terms import Fate
from ewar.report.story import harm
from ewar.report.story.fates import fate
from ewar.report.story.teller import DECISIVE, Teller
from ewar.report.story.voice import Voice, blind
from ewar.report.story.words import (
    agreeing,
    by_turns,
    clauses,
    number,
    owned,
    pick,
    sentences,
    some,
    times,
    worked,
)
from ewar.rules.combat.attacks import ATTACK_EVENT
from ewar.rules.combat.missiles import LAUNCH_EVENT, SALVO_EVENT
from ewar.rules.combat.reactions import DODGE_EVENT, POINT_DEFENCE_EVENT, SAND_EVENT, SCREENS_EVENT
from ewar.rules.damage.hits import DAMAGE_EVENT, HIT_EVENT
from ewar.rules.turn.fates import FATE_EVENT

REACTIONS: Final = (DODGE_EVENT, SAND_EVENT, SCREENS_EVENT, POINT_DEFENCE_EVENT)
LAUNCHES: Final = "launches"
"""The topic of all a phase's launches, which are told ahead of its hits."""
_SHOTS: Final = (ATTACK_EVENT, SALVO_EVENT)
_TRIES: Final = {
    DODGE_EVENT: "tries to dodge",
    SAND_EVENT: "fires sand",
    SCREENS_EVENT: "raises its screens",
    POINT_DEFENCE_EVENT: "fires at the missiles",
}


class _Volley:
    """All that is fired at one ship in a phase."""

    def __init__(self, events: list[Event], voice: Voice) -> None:
        self.events, self.voice, self.ship = events, voice, _target(events[0])
        self.attacks, self.salvoes = ATTACK_EVENT.among(events), SALVO_EVENT.among(events)
        self.hitters = [each for each in self.attacks if ATTACK_EVENT.facts(each)["damage"]]
        self.strikers = [each for each in self.salvoes if SALVO_EVENT.facts(each)["damage"]]
        self.shots = sum(len(ATTACK_EVENT.facts(each)["damage"]) for each in self.attacks)
        self.missiles = sum(len(SALVO_EVENT.facts(each)["damage"]) for each in self.salvoes)
        self.fates = FATE_EVENT.among(events)
        self.destroyed = any(each.result == Fate.DESTROYED for each in self.fates)

    def told(self) -> str:
        voice, ship = self.voice, self.ship
        if not (self.shots or self.missiles or DAMAGE_EVENT.among(self.events)):
            return f"{_meanwhile(self.attacks, voice)}{self._missed()}."
        takes = self._is_subject()
        defence = "" if takes or voice.brief else self._shot_down()
        lead = _meanwhile(self.hitters, voice) + (self._takes() if takes else self._hits())
        end = fate(self.fates, voice) if self.fates else ""
        if self.destroyed:
            told = sentences(f"{lead}.", end) if " and " in lead else f"{lead}, and {end}"
        else:
            lead += self._unscathed("its" if takes else owned(ship))
            told = sentences(harm.harm(self.events, voice, lead, named=takes), end)
        return sentences(defence and f"{defence}.", told)

    def _is_subject(self) -> bool:
        """With one enemy and nobody to name, a sentence can be about the ship that is hit."""
        if not (self.shots or self.missiles):
            return True
        voice, defenders = self.voice, self._defenders()
        if not voice.duel or voice.brief or self.destroyed:
            return False
        nameless = not any(map(voice.name, [*self.hitters, *defenders]))
        return nameless and (bool(defenders) or by_turns(self._first(), 3))

    def _first(self) -> Event:
        return (self.hitters or self.strikers or self.attacks or self.events)[0]

    def _did(self, kind: AnyKind) -> list[Event]:
        return [event for event in kind.among(self.events) if worked(event)]

    def _defenders(self) -> list[Event]:
        return self._did(POINT_DEFENCE_EVENT)

    def _shot_down(self) -> str:
        count = sum(POINT_DEFENCE_EVENT.facts(e).get("stopped", 0) for e in self._defenders())
        downs = f"shoot down {some(count, 'missile')}"
        return self.voice.doers(self._defenders(), downs) if count else ""

    def _missed(self) -> str:
        told = [self._guns_miss() if self.attacks else "", self._shot_down()]
        if passing := sum(SALVO_EVENT.facts(salvo)["count"] for salvo in self.salvoes):
            miss = agreeing("miss", passing)
            more = f"{number(passing)} more {miss}"
            told.append(more if told[-1] else f"{some(passing, 'missile')} {miss} {self.ship}")
        tried = dict.fromkeys(_TRIES[kind_of(e)] for e in self.events if kind_of(e) in _TRIES)
        return "; ".join(filter(None, told)) or f"{self.ship} {clauses(tried)}"

    def _guns_miss(self) -> str:
        voice, ship, first, dodges = self.voice, self.ship, self.attacks[0], self._did(DODGE_EVENT)
        firing = {attack.ship: None for attack in self.attacks}
        fire = (
            f"fire from {voice.ships(firing)}" if len(firing) > 1 else f"{owned(first.ship)} fire"
        )
        if dodges and voice.name(dodges[0]):
            return f"{voice.aboard(dodges[0])} throws {ship} clear of {fire}"
        if dodges and by_turns(first, 2):
            return f"{ship} dodges {fire}"
        if voice.duel and not any(map(voice.name, self.attacks)):  # Its missiles may yet hit.
            guns = sum(len(ATTACK_EVENT.facts(attack)["weapons"]) for attack in self.attacks)
            miss = agreeing(pick(first, "miss", "go wide"), guns)
            weapon = (_weapon(self.attacks) or "gun") + "s" * (guns > 1)
            return f"{owned(first.ship)} {weapon} {miss}"
        misses = pick(first, "miss", "fire wide") if voice.duel else f"miss {ship}"
        return voice.doers(self.attacks, misses)

    def _takes(self) -> str:
        hits = [some(self.shots, f"{_weapon(self.hitters)} hit".strip())] * bool(self.shots)
        hits += [some(self.missiles, "missile" if hits else "missile hit")] * bool(self.missiles)
        takes, downs = f"takes {clauses(hits) or 'fire'}", self._shot_down()
        if not downs:
            return f"{self.ship} {takes}"
        return f"{downs} {'but' if HIT_EVENT.among(self.events) else 'and'} {takes}"

    def _hits(self) -> str:
        voice, first, shots = self.voice, self._first(), self.shots
        missiles = some(self.missiles, "missile")
        sources = {event.ship: None for event in self.strikers}
        if not shots:
            strike = agreeing(pick(first, "strike home", "get through", "hit"), self.missiles)
            return f"{missiles} from {voice.ships(sources)} {strike}"
        if not sources:
            hits = some(shots, "hit")
            return voice.doers(
                self.hitters, pick(first, f"hit {times(shots)}", f"land {hits}", f"score {hits}")
            )
        if not any(map(voice.name, self.hitters)):
            ships = [event.ship for event in (*self.hitters, *self.strikers)]
            return voice.subject(ships, f"land {some(shots, 'shot')} and {missiles}")
        guns = voice.doers(self.hitters, f"hit {times(shots)}")
        return f"{guns} and {missiles} {agreeing('strike home', self.missiles)}"

    def _unscathed(self, owner: str) -> str:
        """How a sentence ends if no hit shows. An enemy cannot see what is hit inside a ship."""
        blows = DAMAGE_EVENT.among(self.events)
        if HIT_EVENT.among(self.events):
            return ""
        if not blows:  # The replay stops before they land.
            return f" on {self.ship}"
        if any(blow.result == "through" for blow in blows):
            return f", somewhere inside {owner} hull"
        it = "them" if self.shots + self.missiles > 1 else "it"
        soaked = not any(DAMAGE_EVENT.facts(blow)["damage"] for blow in blows)
        for kind, soaks in ((SAND_EVENT, "sand soaks"), (SCREENS_EVENT, "screens soak")):
            if soaked and self._did(kind):
                return f", but {owner} {soaks} {it} up"
        return f", but {owner} armour {pick(blows[0], 'holds', f'shrugs {it} off', 'holds firm')}"


def _weapon(attacks: list[Event]) -> str:
    """The one kind of weapon that made them, if there was only one."""
    fired = {name for attack in attacks for name in ATTACK_EVENT.facts(attack)["weapons"]}
    kinds = {"laser" if name.endswith(" laser") else name for name in fired}
    return kinds.pop() if len(kinds) == 1 else ""


def _meanwhile(attacks: list[Event], voice: Voice) -> str:
    """Damage lands once all have fired, so a ship may fire after its ruin has been told."""
    ruined = [(e.ship, e.turn) for e in attacks if voice.has_said(("ruined", e.ship, e.turn))]
    unexplained = [each for each in ruined if voice.first_time(("fires on", each))]
    return "in the same instant, " if unexplained else ""


def _under_fire(events: list[Event], voice: Voice) -> str:
    volley = _Volley(events, voice)
    told, ship = volley.told(), volley.ship
    blinded = blind(voice.now(ship)) and not blind(voice.was(ship))
    if volley.fates or blinded or harm.silences_a_mount(events):
        voice.first_time(("ruined", ship, events[0].turn))
    return told


def _weigh(events: list[Event], voice: Voice) -> int:
    return DECISIVE if FATE_EVENT.among(events) else harm.weigh(events, voice)


def _launch(events: list[Event], voice: Voice) -> str:
    salvoes: dict[Hashable, list[Event]] = {}
    for event in events:
        aim, kind = None if voice.fleet else event.target, LAUNCH_EVENT.facts(event)["missiles"]
        salvoes.setdefault((voice.side_of(event.ship), aim, kind), []).append(event)
    verb = pick(events[0], "launch", "loose", "fire")
    salvo = [(each, *_missiles(each, voice)) for each in salvoes.values()]
    if voice.duel and len(salvo) == 2:
        (ours, count, noun, due), (theirs, other, *alike) = salvo
        if alike == [noun, due] and ours[0].ship != theirs[0].ship:
            launch = f"{verb} {some(count, noun)}"
            if count == other:
                return f"both ships {launch}{due}."
            return (
                f"{ours[0].ship} {agreeing(launch, 1)} and {theirs[0].ship} {number(other)}{due}."
            )
    launched: dict[tuple[str, ...], list[str]] = {}
    for launches, count, noun, due in salvo:
        at = "" if voice.duel else f" at {voice.ships(event.target for event in launches)}"
        ships = tuple(dict.fromkeys(event.ship for event in launches))
        launched.setdefault(ships, []).append(f"{some(count, noun)}{at}{due}")
    told = (voice.subject(ships, f"{verb} {_salvoes(each)}") for ships, each in launched.items())
    return f"{'; '.join(told)}."


def _salvoes(salvoes: list[str]) -> str:
    """A time in flight is closed by a comma, so that it is heard with its own salvo."""
    return ", and ".join(salvoes) if any("," in each for each in salvoes) else clauses(salvoes)


def _missiles(launches: list[Event], voice: Voice) -> tuple[int, str, str]:
    """Their number, their kind and their time in flight, but not what was so last time too."""
    first, facts = launches[0], list(map(LAUNCH_EVENT.facts, launches))
    kind, flight = facts[0]["missiles"], facts[0]["arrives"] - first.turn
    last = voice.latest.get((first.event, first.ship))
    again = last and LAUNCH_EVENT.facts(last)["missiles"] == kind
    known = kind == "standard missiles" or (again and kind == "smart missiles")
    usual = flight == 1 or (last and LAUNCH_EVENT.facts(last)["arrives"] - last.turn == flight)
    together = all(each["arrives"] == facts[0]["arrives"] for each in facts)
    due = f", due in {number(flight)} turns" if together and not usual else ""
    return sum(each["count"] for each in facts), "missile" if known else kind.removesuffix("s"), due


def _target(event: Event) -> str:
    return event.target if kind_of(event) in _SHOTS else event.ship


def under_fire(ship: str) -> Hashable:
    """The topic of all that a ship takes."""
    return "fire", ship


VOLLEY: Final = Teller(_under_fire, lambda event, voice: under_fire(_target(event)), _weigh)
TELLERS: Final[dict[AnyKind, Teller]] = {
    **dict.fromkeys((*_SHOTS, *REACTIONS, DAMAGE_EVENT), VOLLEY),
    LAUNCH_EVENT: Teller(_launch, lambda event, voice: LAUNCHES),
}
