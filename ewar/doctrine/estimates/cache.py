"""What every crew can work out before a battle. It follows from the scenario alone."""

from typing import Final, final

from ewar.doctrine.estimates.firepower import Battery, gunners
from ewar.doctrine.estimates.odds import RoughOdds
from ewar.doctrine.estimates.operator_odds import Console, situation
from ewar.model.definitions.doctrine import Morale
from ewar.model.definitions.scenario import Scenario, SideDefinition
from ewar.model.figures.tables import Tables
from ewar.model.state.battle import Battle, Estimates
from ewar.model.state.ship import Ship
from ewar.model.state.specs import MemberSpec, ShipSpec
from ewar.rules.actions.operators import Operator

NEVER: Final = 1_000_000
"""A threshold, or a turn, that is never reached."""
_MOST_CONSOLES: Final = 1000
"""For one operator. Past that they are worked out afresh, so a fleet's memory stays small."""
USUAL_MORALE: Final = Morale(flee=75, jump=60, surrender=95, odds=10)


@final
class Thresholds:
    """A side's morale: its own figures, then its doctrine's, then the usual ones."""

    def __init__(self, side: SideDefinition) -> None:
        sources = [side.morale or Morale(), side.doctrine.morale, USUAL_MORALE]
        self.flee = _first([each.flee for each in sources])
        self.jump = _first([each.jump for each in sources])
        self.surrender = _first([each.surrender for each in sources])
        self.odds = _first([each.odds for each in sources])


def _first(values: list[object]) -> int:
    given = next(value for value in values if value is not None)
    return given if isinstance(given, int) else NEVER


@final
class Profile:
    """One ship's constants. Enemies know its `frame`, `jump_turn`, `in_earshot` and `seen`."""

    def __init__(self, odds: RoughOdds, spec: ShipSpec, side: SideDefinition) -> None:
        design = spec.design
        self.odds = odds
        self.spec = spec
        self.frame: int = design.hull + design.structure
        self.jump_turn: int = (design.jump and design.can_jump_from_turn) or NEVER
        self.has_data = bool(design.computer.data)
        self.thresholds = Thresholds(side)
        self.in_earshot = any(w.after_call is not None for w in side.reinforcements)
        """Whether help awaits a distress call."""
        self._own: list[Battery | None] = []
        self._seen: list[Battery | None] = []
        self._consoles: dict[MemberSpec, dict[int, Console]] = {}

    def own(self, target: Ship) -> Battery:
        """Its weapons against a target, as its own side knows them."""
        return self._battery(self._own, target)

    def seen(self, target: Ship) -> Battery:
        """The same, as its enemies take them to be."""
        return self._battery(self._seen, target)

    def _battery(self, kept: list[Battery | None], target: Ship) -> Battery:
        protection = target.armour * 2 + (1 if target.spec.reflec else 0)
        while len(kept) <= protection:
            kept.append(None)
        battery = kept[protection]
        if battery is None:
            assumed = [self.odds.tables.rules.assumptions.skill] * len(self.spec.mounts)
            skills = gunners(self.spec) if kept is self._own else assumed
            battery = kept[protection] = Battery(self.odds, self.spec, skills, target)
        return battery

    def console(self, operator: Operator, foe: Ship) -> Console:
        member = operator.member
        assert member is not None, "only a post that is worked has odds"
        consoles = self._consoles.get(member.spec)
        if consoles is None or len(consoles) > _MOST_CONSOLES:
            consoles = self._consoles[member.spec] = {}
        key = situation(operator, member, foe)
        console = consoles.get(key)
        if console is None:
            console = consoles[key] = Console(self.odds, operator, foe)
        return console


@final
class Staff(Estimates):
    """The tables of one scenario. They are filled as they are needed, and never change."""

    def __init__(self, scenario: Scenario, tables: Tables, specs: list[ShipSpec]) -> None:
        self.tables = tables
        self.odds = RoughOdds(tables)
        sides = [side for side in scenario.sides.values() for _ in side.designs()]
        self.profiles = [Profile(self.odds, *each) for each in zip(specs, sides, strict=True)]

    def profile(self, ship: Ship) -> Profile:
        return self.profiles[ship.spec.index]

    def can_be_heard(self, ship: Ship) -> bool:
        """Whether a distress call from a ship would bring help."""
        return self.profile(ship).in_earshot and not ship.side.called


def staff_for(battle: Battle) -> Staff:
    staff = battle.estimates
    assert isinstance(staff, Staff)
    return staff
