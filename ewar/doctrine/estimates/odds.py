"""The rules' exact odds as floats, and how long an intruder is likely to last."""

from typing import Final, final

from librt.vecs import vec

from ewar.dice.attempts import Attempt, Contest, Signature, Streak
from ewar.dice.checks import bare
from ewar.dice.exact import passing, ways
from ewar.model.figures.tables import Tables
from ewar.model.state.specs import Warhead

_HOPELESS: Final = -13
_CERTAIN: Final = -2
_PASSING: Final = vec[float]([float(passing(margin)) for margin in range(_HOPELESS, _CERTAIN + 1)])
TWO_DICE: Final = [(total, number / 36) for total, number in ways(2, 6).items()]

_USUAL_INITIATIVE: Final = 7
_LONGEST_RUN: Final = 8
_MOST_SUMS: Final = 200
"""Damage dice with more results than this are taken at their average."""
_LONGEST_STAY: Final = 4.0
"""An intruder that nobody can eject is shut out some other way in about this many turns."""


def chance(margin: int) -> float:
    """The chance of a check on 2d6 with that margin."""
    return _PASSING[max(_HOPELESS, min(_CERTAIN, margin)) - _HOPELESS]


def at_least(needed: int, tries: int, expected: float) -> float:
    """The chance of so many successes in some like tries, given how many are expected."""
    if needed > tries or expected <= 0:
        return 0.0
    each = min(0.99, expected / tries)
    exactly, fewer = (1 - each) ** tries, 0.0
    for count in range(needed):
        fewer += exactly
        exactly *= (tries - count) / (count + 1) * each / (1 - each)
    return max(0.0, 1 - fewer)


def outlasts(against: int, officer: int | None, ice: int) -> float:
    """The chance that an intruder or a virus gets through one turn's countermeasures."""
    odds = 1.0 if officer is None else 1 - chance(officer - against)
    return odds * (1 - chance(ice - against)) if ice else odds


def stay(breach: int, officer: int | None, ice: int) -> float:
    """How many Combat phases an access can be expected to last. It always lasts the first."""
    return 1 / max(1 - outlasts(breach, officer, ice), 1 / _LONGEST_STAY)


@final
class RoughOdds:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.assumed_skill = tables.assumed_skill
        self.typical = self.assumed_skill - tables.attack_against
        """The margin of an ordinary attack."""
        self.typical_hit = chance(self.typical)
        self.usual_reactions = tables.reactions.at(_USUAL_INITIATIVE)
        self.missiles_against = tables.rules.jamming.missiles_against
        self.lock_dm = tables.rules.lock.bonus
        self.lock_gain = self.gain(self.lock_dm)
        self.dodge_gain = -self.gain(tables.rules.attack.dodge)
        self.gravity_gain = -self.gain(tables.rules.hack.gravity)
        self.damaged_mount = 1 + self.gain(tables.rules.attack.damaged_mount)
        """The share of its fire that a mount keeps after one hit."""
        self.usual_missile = next(iter(tables.ordnance.values()))
        """What an enemy's racks are taken to hold, until a salvo shows."""
        self._hits: dict[int, float] = {}
        self._runs: dict[tuple[int, int], float] = {}
        self._chains: dict[int, float] = {}
        self._stormings: dict[int, float] = {}
        self._attempts: dict[Signature, tuple[float, int]] = {}

    def of(self, attempt: Attempt) -> float:
        """The chance that it works."""
        return self.prospect(attempt)[0]

    def prospect(self, attempt: Attempt) -> tuple[float, int]:
        """The chance that it works, and its average result when it does."""
        signature = attempt.signature()
        found = self._attempts.get(signature)
        if found is None:
            total, odds = attempt.expected(), attempt.chance()
            found = self._attempts[signature] = float(odds), round(total / odds) if odds else 0
        return found

    def gain(self, dm: int) -> float:
        """The share by which a DM raises the hits of an ordinary attack."""
        usual = chance(self.typical)
        return (chance(self.typical + dm) - usual) / usual if usual else 0.0

    def hits(self, warhead: Warhead, armour: int) -> float:
        """How many hits a warhead that strikes can be expected to score."""
        count, sides, plus = warhead.count, warhead.sides, warhead.plus - armour
        key = (plus << 20) + (sides << 10) + count  # A throw has under 1,024 of each.
        hits = self._hits.get(key)
        if hits is None:
            average = {count * (sides + 1) // 2: 1}
            sums = average if count * sides > _MOST_SUMS else ways(count, sides)
            scored = [self.tally(total + plus) * each for total, each in sums.items()]
            hits = self._hits[key] = sum(scored) / sum(sums.values())
        return hits

    def tally(self, damage: int) -> int:
        """The hits that so much damage past the armour comes to."""
        hits = 0
        for size in self.tables.hits(damage):
            hits += size
        return hits

    def run(self, margin: int, targets: int) -> float:
        """How many missiles or boarders a run of checks can be expected to stop."""
        most = min(targets, _LONGEST_RUN)
        stopped = self._runs.get((margin, most))
        if stopped is None:
            runs = Streak(bare(margin), self.tables.rules.attack.further_target, most).results()
            stopped = sum([(length or 0) * float(odds) for length, odds in runs.items()])
            self._runs[margin, most] = stopped
        return stopped

    def storming(self, lead: int) -> float:
        """The chance that boarders with that lead in skill, and the upper hand, take a ship."""
        odds = self._stormings.get(lead)
        if odds is None:
            figures = self.tables.rules.boarding
            margin = lead + figures.upper_hand - figures.exceptional + 1
            odds = self._stormings[lead] = self.of(Contest(bare(margin), bare(0)))
        return odds

    def chain(self, margin: int) -> float:
        """The DM that a task chain from such a check gives, on average."""
        dm = self._chains.get(margin)
        if dm is None:
            dms = self.tables.chain
            dm = sum([odds * dms.at(roll + margin) for roll, odds in TWO_DICE])
            self._chains[margin] = dm
        return dm
