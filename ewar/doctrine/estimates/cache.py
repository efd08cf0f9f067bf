"""What every crew can work out before a battle. It follows from the scenario alone."""

from typing import Final, final

from ewar.doctrine.estimates.firepower import Armament
from ewar.doctrine.estimates.odds import RoughOdds
from ewar.doctrine.estimates.operator_odds import Inside
from ewar.doctrine.tuning import Tuning
from ewar.model.definitions.doctrine import Morale
from ewar.model.definitions.scenario import Scenario, SideDefinition
from ewar.model.figures.tables import Tables
from ewar.model.state.battle import Battle, Estimates
from ewar.model.state.contact import Contact
from ewar.model.state.ship import Ship
from ewar.model.state.specs import MemberSpec, ShipSpec
from ewar.model.terms import NEVER
from ewar.rules.actions.operators import Operator

USUAL_MORALE: Final = Morale(flee=75, jump=60, surrender=95, odds=10)
FITTED: Final = Tuning()


@final
class Thresholds:
    """A side's morale: its own figures, then its doctrine's, then the usual ones."""

    def __init__(self, side: SideDefinition) -> None:
        sources = [side.morale or Morale(), side.doctrine.morale, USUAL_MORALE]
        self.flee = _first([each.flee for each in sources])
        self.jump = _first([each.jump for each in sources])
        self.surrender = _first([each.surrender for each in sources])
        self.odds = _first([each.odds for each in sources])
        least = least_chance(min(self.flee, self.surrender))
        self.caution = least / (1 - least)
        """How many wins it would give up to save all its ships, and as many to save its people.

        A crew that runs when its chance is under 1 in 4 values each at 1/3 of a win.
        """


def least_chance(threshold: int) -> float:
    """The least that a crew goes on for, past a threshold: what that leaves of 100%, up to half."""
    return min(0.5, max(0.0, 1 - threshold / 100))


def _first(values: list[object]) -> int:
    given = next(value for value in values if value is not None)
    return given if isinstance(given, int) else NEVER


class Profile:
    """What any ship's enemies can work out about it beforehand."""

    def __init__(self, odds: RoughOdds, spec: ShipSpec, side: SideDefinition) -> None:
        design = spec.design
        self.frame: int = design.hull + design.structure
        self.thrust = spec.thrust
        self.armed = sum([mount.armed for mount in spec.mounts])
        """How many of its mounts have weapons."""
        self.in_earshot = any(wave.after_call is not None for wave in side.reinforcements)
        """Whether help awaits a distress call."""
        self.seen = _as_seen(odds, spec, odds.assumed_skill)
        self.shown = _as_seen(odds, spec, spec.gunnery)
        """Its weapons as its enemies take them to be, before and after its gunnery has shown."""


def _as_seen(odds: RoughOdds, spec: ShipSpec, gunnery: int) -> Armament:
    any_kind = list(odds.tables.ordnance.values())
    return Armament(odds, spec.mounts, [gunnery] * len(spec.mounts), any_kind)


@final
class OwnProfile(Profile):
    """A ship's profile, with what only its own side knows."""

    def __init__(self, odds: RoughOdds, spec: ShipSpec, side: SideDefinition) -> None:
        super().__init__(odds, spec, side)
        self.tuning = FITTED
        self.networked = spec.design.network is not None
        self.thresholds = Thresholds(side)
        self.own = Armament(odds, spec.mounts, spec.gunners, spec.ordnance)
        self.tactician = _tactics(spec.crew)
        self.marine_leader = _tactics([each for each in spec.crew if each.marine])
        """What the best of its crew adds in a boarding action, and the best of its marines."""
        self.prospects: dict[tuple[object, ...], Inside] = {}
        """What its operators could do with access, by all that bears on that."""


def _tactics(crew: list[MemberSpec]) -> int:
    return max([each.tactics for each in crew], default=0)


@final
class EstimateCache(Estimates):
    """What is worked out for one scenario. It is filled as it is needed, and never changes."""

    def __init__(self, scenario: Scenario, tables: Tables, specs: list[ShipSpec]) -> None:
        self.tables = tables
        self.odds = RoughOdds(tables)
        sides = [side for side in scenario.sides.values() for _ in side.designs()]
        self._profiles = [OwnProfile(self.odds, *each) for each in zip(specs, sides, strict=True)]

    def profile(self, ship: Ship) -> OwnProfile:
        return self._profiles[ship.spec.index]

    def of(self, other: Contact) -> Profile:
        return self._profiles[other.index]

    def arms_of(self, foe: Contact) -> Armament:
        """An enemy's weapons, as the viewer takes them to be."""
        profile = self.of(foe)
        return profile.shown if foe.gunnery_shows else profile.seen

    def can_be_heard(self, caller: Contact) -> bool:
        """Whether a distress call from a ship would bring help."""
        return self.of(caller).in_earshot and not caller.has_called

    def inside(self, operator: Operator, foe: Contact) -> Inside:
        kept, key = self.profile(operator.ship).prospects, Inside.key(operator, foe)
        inside = kept.get(key)
        if inside is None:
            inside = kept[key] = Inside(self.odds, operator, foe)
        return inside


def cache_of(battle: Battle) -> EstimateCache:
    cache = battle.estimates
    assert isinstance(cache, EstimateCache)
    return cache
