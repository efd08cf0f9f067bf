"""The rules' exact odds as floats, and how an intruder or a virus is likely to fare."""

from typing import Final, final

from ewar.dice.checks import Check, bare
from ewar.dice.exact import distribution, passing, ways
from ewar.model.figures.tables import Tables
from ewar.model.state.contact import Contact
from ewar.model.state.ship import DESTROYED, DISABLED
from ewar.model.state.specs import Ordnance, Warhead
from ewar.model.terms import WeaponKind
from ewar.rules.actions.odds import breach_odds, integers, jamming_odds, overload_odds
from ewar.rules.checks import run_of_successes

_HOPELESS: Final = -13
_CERTAIN: Final = -2
_PASSING: Final = [float(passing(margin)) for margin in range(_HOPELESS, _CERTAIN + 1)]
TWO_DICE: Final = [(total, number / 36) for total, number in ways(2, 6).items()]

_LONGEST_RUN: Final = 8
_MOST_SUMS: Final = 200
"""Damage dice with more results than this are taken at their average."""
_LONGEST_STAY: Final = 4.0
"""An intruder that nobody can eject is shut out some other way in about this many turns."""


def _key(first: int, second: int) -> int:
    """Two integers as one. Compiled, a shift is far cheaper than a product or a tuple."""
    return (first << 12) + second


def chance(margin: int) -> float:
    """Of a check on 2d6."""
    return _PASSING[max(_HOPELESS, min(_CERTAIN, margin)) - _HOPELESS]


def outlasts(against: int, officer: int | None, ice: int) -> float:
    """The chance that an intruder or a virus gets through one turn's countermeasures."""
    odds = 1.0 if officer is None else 1 - chance(officer - against)
    return odds * (1 - chance(ice - against)) if ice else odds


def stay(breach: int, officer: int | None, ice: int) -> float:
    """How many Combat phases an access can be expected to last. It always lasts the first."""
    return 1 / max(1 - outlasts(breach, officer, ice), 1 / _LONGEST_STAY)


def _usual_missile(tables: Tables) -> Ordnance:
    name, missile = next(iter(tables.rules.missiles.items()))
    dice = missile.damage
    warhead = Warhead(name, dice.count, dice.sides, dice.plus, WeaponKind.LAUNCHER, False, None)
    return Ordnance(name, warhead, missile.smart)


@final
class RoughOdds:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.typical = tables.rules.assumptions.skill - tables.attack_against
        """The margin of an ordinary attack."""
        self.lock_gain = self.gain(tables.rules.lock.bonus)
        self.dodge_gain = -self.gain(tables.rules.attack.dodge)
        self.gravity_gain = -self.gain(tables.rules.hack.gravity)
        self.damaged_mount = 1 + self.gain(tables.damaged_mount)
        """The share of its fire that a mount keeps after one hit."""
        self.usual_missile = _usual_missile(tables)
        """What an enemy's racks are taken to hold, until a salvo shows."""
        self._hits: dict[int, float] = {}
        self._runs: dict[int, float] = {}
        self._chains: dict[int, float] = {}
        self._jams: dict[int, float] = {}
        self._overloads: dict[int, tuple[float, float]] = {}
        self._breaches: dict[int, tuple[float, int]] = {}

    def gain(self, dm: int) -> float:
        """The share by which a DM raises the hits of an ordinary attack."""
        usual = chance(self.typical)
        return (chance(self.typical + dm) - usual) / usual if usual else 0.0

    def hits(self, warhead: Warhead, armour: int) -> float:
        """How many hits a warhead that strikes can be expected to score."""
        key = _key(_key(armour - warhead.plus, warhead.count), warhead.sides)
        hits = self._hits.get(key)
        if hits is None:
            hits = self._hits[key] = self._expected_hits(warhead, armour)
        return hits

    def _expected_hits(self, warhead: Warhead, armour: int) -> float:
        count, sides, plus = warhead.count, warhead.sides, warhead.plus - armour
        if count * sides > _MOST_SUMS:
            return float(self.tally(count * (sides + 1) // 2 + plus))
        scored = [self.tally(total + plus) * each for total, each in ways(count, sides).items()]
        return sum(scored) / sum(ways(count, sides).values())

    def tally(self, damage: int) -> int:
        """The hits that so much damage past the armour comes to."""
        total = 0
        for size in self.tables.hits(damage):
            total += size
        return total

    def run(self, margin: int, targets: int) -> float:
        """How many missiles or boarders a run of checks can be expected to stop."""
        most = min(targets, _LONGEST_RUN)
        stopped = self._runs.get(_key(margin, most))
        if stopped is None:
            stopped = self._runs[_key(margin, most)] = self._expected_run(margin, most)
        return stopped

    def _expected_run(self, margin: int, most: int) -> float:
        further = self.tables.rules.attack.further_target
        runs = distribution(lambda dice: run_of_successes(dice, bare(margin), further, most))
        return sum([length * float(odds) for length, odds in runs.items()])

    def chain(self, margin: int) -> float:
        """The share by which a task chain from such a check raises an ordinary attack's hits."""
        gain = self._chains.get(margin)
        if gain is None:
            dms = self.tables.chain
            gain = sum([odds * self.gain(dms.at(roll + margin)) for roll, odds in TWO_DICE])
            self._chains[margin] = gain
        return gain

    def jamming(self, advantage: int) -> float:
        odds = self._jams.get(advantage)
        if odds is None:
            odds = self._jams[advantage] = float(jamming_odds(advantage))
        return odds

    def overload(self, aim: Check, damage: Check) -> tuple[float, float]:
        """The chances of at least one hit, and of at least two."""
        key = _key(aim.margin, damage.margin)
        if key not in self._overloads:
            results = overload_odds(integers(aim), integers(damage), self.tables).items()
            one = sum([float(odds) for hits, odds in results if hits])
            two = sum([float(odds) for hits, odds in results if hits and hits > 1])
            self._overloads[key] = float(one), float(two)
        return self._overloads[key]

    def breach(self, aim: Check, breach: Check) -> tuple[float, int]:
        """The chance of access, and the average breach that comes with it."""
        key = _key(aim.margin, breach.margin)
        if key not in self._breaches:
            adds_effect = self.tables.rules.breach_adds_effect
            access = depth = 0.0
            for result, odds in breach_odds(integers(aim), integers(breach), adds_effect).items():
                if result is not None and result >= 0:
                    access += float(odds)
                    depth += float(odds) * result
            self._breaches[key] = access, round(depth / access) if access else 0
        return self._breaches[key]


_TURNS_FOLLOWED: Final = 4
_REPAIRED: Final = 0.4
"""The chance that a hit is mended before the virus next runs."""


@final
class Course:
    """A virus's chances of disabling a system and of destroying it, and its turns of running."""

    def __init__(self, disables: float, destroys: float, runs: float) -> None:
        self.disables = disables
        self.destroys = destroys
        self.runs = runs

    def plus(self, other: "Course", weight: float) -> "Course":
        return Course(
            self.disables + weight * other.disables,
            self.destroys + weight * other.destroys,
            self.runs + weight * other.runs,
        )


def follow(odds: RoughOdds, margin: int, contact: Contact) -> Course:
    """Each turn it runs, the defenders try to remove it, and damage control tries a repair."""
    officer, ice = contact.officer, contact.ice
    mended = 0.0 if officer is None else _REPAIRED
    alive = [1.0, 0.0, 0.0]
    disables = destroys = runs = 0.0
    for _ in range(_TURNS_FOLLOWED):
        after = [0.0] * DESTROYED
        for roll, share in TWO_DICE:
            effect = roll + margin
            scored, survives = odds.tally(effect), outlasts(effect + 1, officer, ice)
            for hits, present in enumerate(alive):
                now, weight = hits + scored, present * share
                runs += weight if effect >= 0 else 0.0
                disables += weight if hits < DISABLED <= now else 0.0
                if now >= DESTROYED:
                    destroys += weight
                else:
                    after[now] += weight * survives * (1 - mended)
                    after[max(0, now - 1)] += weight * survives * mended
        alive = after
    return Course(min(1.0, disables), destroys, runs)
