"""The loop that plays many battles and counts what came of them. It is compiled."""

from collections import Counter
from typing import Final

from ewar.dice.sources import derived_seed
from ewar.errors import InputError
from ewar.model.game import Engine, Game
from ewar.model.record.events import Json
from ewar.model.state.ship import DISABLED, Ship
from ewar.model.terms import Fate
from ewar.rules.damage.casualties import final_health
from ewar.whatif.collector import collector_paused
from ewar.whatif.counts import BattleError, Counts, Ending

ABSENT: Final = "absent"
"""The fate of craft that were never launched, and of reinforcements that never came."""


def play_battles(
    engine: Engine, seed: int, battles: range, state: Json | None = None
) -> tuple[list[Ending], Counts]:
    """Play a run's battles with those numbers. Returns each one's ending, and the counts.

    Battle `n` has the seed `derived_seed(seed, n)`, so runs with one seed are paired.
    """
    tally, at_once = _Tally(), engine.at_once()
    for first in range(0, len(battles), at_once):
        seeds = [derived_seed(seed, number) for number in battles[first : first + at_once]]
        with collector_paused():
            _count(_played(engine, seeds, state), tally)
    return tally.endings, tally.counts()


def _count(games: list[Game], tally: "_Tally") -> None:
    for game in games:
        tally.add(game)
        game.discard()


def _played(engine: Engine, seeds: list[int], state: Json | None) -> list[Game]:
    """Raises BattleError for the first that fails, which is found by playing each alone."""
    try:
        games = [engine.start(seed, state=state) for seed in seeds]
        engine.play_together(games)
    except Exception as error:
        if len(seeds) > 1:
            for seed in seeds:
                _played(engine, [seed], state)
        cause = str(error) if isinstance(error, InputError) else repr(error)
        raise BattleError(seeds[0], cause) from error
    return games


def ending_of(game: Game) -> Ending:
    outcome = game.outcome
    assert outcome is not None, "the game was played to its end"
    bereaved: tuple[str, ...] = ()
    losses: tuple[str, ...] = ()
    for ship in game.ships:
        side = ship.side.name
        if ship.fate is Fate.DESTROYED:
            losses += (side,)
        if ship.spec.named and side not in bereaved and _mourns(ship):
            bereaved += (side,)
    if not game.ships:
        for hacker in game.ship_results():
            if hacker.fate is Fate.DESTROYED:
                bereaved += (hacker.side,)
            if hacker.fate is Fate.DESTROYED or hacker.fate is Fate.CAPTURED:
                losses += (hacker.side,)
    return Ending(outcome.winner, outcome.reason, outcome.detail, bereaved, losses)


def _mourns(ship: Ship) -> bool:
    return any(each.spec.named and final_health(ship, each) == "dead" for each in ship.crew)


class _Kind:
    """The battles that had one ending and one length, with the seed of the first."""

    def __init__(self, ending: Ending, game: Game) -> None:
        self.ending = ending
        self.turns = game.turn
        self.seed = game.seed
        self.battles = 0


class _ShipTally:
    def __init__(self, ship: Ship) -> None:
        self.name = ship.name
        self.fates: dict[Fate, int] = dict.fromkeys(Fate, 0)
        self.absent = 0
        self.hull = 0
        self.structure = 0
        self.armour = 0
        self.systems = [track.name for track in ship.tracks]
        self.hits = [0] * len(self.systems)
        self.out = [0] * len(self.systems)
        self.named = {place: it.name for place, it in enumerate(ship.crew) if it.spec.named}
        self.injured = [0] * len(ship.crew)
        self.dead = [0] * len(ship.crew)

    def add(self, ship: Ship) -> None:
        if ship.joined or ship.fate is not Fate.FIGHTING:
            self.fates[ship.fate] += 1
        else:
            self.absent += 1
        self.hull += ship.hull
        self.structure += max(0, ship.structure)
        self.armour += ship.armour
        for place, track in enumerate(ship.tracks):
            if track.hits:
                self.hits[place] += track.hits
                self.out[place] += int(track.hits >= DISABLED)
        for place, member in enumerate(ship.crew):
            health = final_health(ship, member)
            if health == "dead":
                self.dead[place] += 1
            elif health != "unhurt":
                self.injured[place] += 1

    def write(self, sums: Counter[tuple[str, ...]]) -> None:
        name = self.name
        for fate, battles in self.fates.items():
            sums["fate", name, fate.value] = battles
        sums["fate", name, ABSENT] = self.absent
        sums["left", name, "hull"] = self.hull
        sums["left", name, "structure"] = self.structure
        sums["left", name, "armour"] = self.armour
        for place, system in enumerate(self.systems):
            sums["hits", name, system] = self.hits[place]
            sums["out", name, system] = self.out[place]
        sums["casualties", name, "injured"] = sum(self.injured)
        sums["casualties", name, "dead"] = sum(self.dead)
        for place, member in self.named.items():
            sums["injured", name, member] = self.injured[place]
            sums["dead", name, member] = self.dead[place]


class _Tally:
    def __init__(self) -> None:
        self.endings: list[Ending] = []
        self.kinds: dict[tuple[Ending, int], _Kind] = {}
        self.ships: list[_ShipTally] = []
        self.attacks = 0
        self.attempts: dict[tuple[str, str, bool], int] = {}
        self.lapses: Counter[tuple[str, str]] = Counter()

    def add(self, game: Game) -> None:
        self.attacks += game.attacks
        for attempt in game.attempts:
            self.attempts[attempt] = self.attempts.get(attempt, 0) + 1
        for lapse in game.chooser.lapses().items():
            self.lapses[lapse] += 1
        if not self.ships:
            self.ships = [_ShipTally(ship) for ship in game.ships]
        for place, ship in enumerate(game.ships):
            self.ships[place].add(ship)
        key = (ending_of(game), game.turn)
        kind = self.kinds.get(key)
        if kind is None:
            kind = self.kinds[key] = _Kind(key[0], game)
        kind.battles += 1
        self.endings.append(kind.ending)

    def counts(self) -> Counts:
        counts = Counts()
        for kind in self.kinds.values():
            counts.lengths[kind.ending, kind.turns] = kind.battles
            counts.seeds[kind.ending, kind.turns] = kind.seed
        counts.sums[("attacks",)] = self.attacks
        for (side, action, worked), times in self.attempts.items():
            counts.sums["tried", side, action] += times
            counts.sums["worked", side, action] += times if worked else 0
        for (order, why), times in self.lapses.items():
            counts.sums["lapsed", order, why] = times
        for ship in self.ships:
            ship.write(counts.sums)
        return counts
