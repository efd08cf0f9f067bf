"""Ships that come late: reinforcements, the distress calls that bring them, and carried craft."""

from typing import Final, TypedDict

from ewar.model.decisions import NOT_NOW, PASS, Order, Verb
from ewar.model.definitions.doctrine_terms import Tactic
from ewar.model.record.kinds import EventKind, Family, Nothing
from ewar.model.record.log import Audience
from ewar.model.state.battle import Battle, Due
from ewar.model.state.ship import Ship
from ewar.model.state.ship_decision import ShipDecision, target_of
from ewar.model.state.side import Side
from ewar.model.state.specs import OPENING
from ewar.model.terms import ADJACENT, BANDS, Band, Fate, band_name
from ewar.rules.actions.action import PlainAction
from ewar.rules.actions.operators import Operator
from ewar.rules.turn.fates import set_range, take_roll_call
from ewar.rules.turn.initiative import ready
from ewar.rules.turn.movement import helm_objection
from ewar.rules.turn.posts import take_up_posts

ArrivalFacts = TypedDict("ArrivalFacts", {"range": str}, total=False)
ARRIVAL_EVENT: Final = EventKind("arrival", ArrivalFacts, Family.MOVEMENT)
DISTRESS_CALL_EVENT: Final = EventKind("distress-call", Nothing)
CRAFT_LAUNCHED_EVENT: Final = EventKind("craft-launched", Nothing, Family.MOVEMENT)


def opening_band(
    battle: Battle, side: Side[Ship], other: Side[Ship], at: Band | None = None
) -> int:
    """The range at which two sides meet, unless one arrives `at` a range of its own."""
    stated = at or side.definition.range.get(other.name) or other.definition.range.get(side.name)
    return BANDS.index(stated or battle.scenario.range)


def bring_on(battle: Battle, side: Side[Ship], wave: int, at: Band | None = None) -> None:
    """Put one of a side's waves on the field, at one range or else their opening ranges."""
    coming = [ship for ship in side.ships if ship.spec.wave == wave and not ship.joined]
    for other in battle.sides:
        enemies = [ship for ship in other.ships if ship.joined and ship.fate is Fate.FIGHTING]
        if enemies and other.name not in side.friends:
            band = opening_band(battle, side, other, at)
            for ship in coming:
                for enemy in enemies:
                    set_range(battle, ship, enemy, max(band, _just_come_at(battle, enemy, side)))
    for ship in coming:
        ship.joined = True


def _just_come_at(battle: Battle, ship: Ship, other: Side[Ship]) -> int:
    """The range at which an enemy arrived this turn. Two waves meet at the farther of theirs.

    One that came earlier this turn has no Initiative yet.
    """
    if ship.spec.wave <= OPENING or ship.roll_off:
        return ADJACENT
    at = ship.side.definition.reinforcements[ship.spec.wave - 1].range
    return opening_band(battle, ship.side, other, at)


def reinforce(battle: Battle, side: Side[Ship], number: int) -> None:
    bring_on(battle, side, number + 1, side.definition.reinforcements[number].range)
    take_roll_call(battle)
    for ship in side.ships:
        if ship.spec.wave == number + 1 and battle.log:
            nearest = [ship.band(enemy) for enemy in side.enemies]
            facts = ArrivalFacts(range=band_name(min(nearest))) if nearest else None
            battle.log.tell(ARRIVAL_EVENT, Audience.EVERYONE, ship, facts=facts)


class DistressCall(PlainAction):
    def objection(self, operator: Operator, order: Order) -> str:
        ship, side = operator.ship, operator.ship.side
        if side.called or all(wave.after_call is None for wave in side.definition.reinforcements):
            return "nobody is waiting for a distress call"
        if ship.jammed(operator.battle.turn):
            return "a jammed ship sends no distress call"
        return "" if ship.sensors_work else "a distress call needs working sensors"

    def carry_out(self, operator: Operator, order: Order) -> None:
        battle, side = operator.battle, operator.ship.side
        side.called = True
        for number, wave in enumerate(side.definition.reinforcements):
            if wave.after_call is not None:
                turn = battle.turn + max(1, wave.after_call)
                battle.book(Due.WAVE, turn, battle.sides.index(side), number)
        if battle.log:
            battle.log.tell(DISTRESS_CALL_EVENT, Audience.EVERYONE, operator.ship)


CALL: Final = DistressCall("send distress call", Tactic.CALL_FOR_HELP)


class Hangar(ShipDecision):
    """Whether to launch a craft, which fights from the next phase at its carrier's range."""

    KIND = "hangar"

    def question(self) -> str:
        return "Launch a craft?"

    def aboard(self) -> list[Ship]:
        craft = [self.battle.ships[index] for index in self.ship.spec.craft]
        return [each for each in craft if not each.joined and each.fate is Fate.FIGHTING]

    def candidates(self) -> list[Order]:
        return [PASS, *[Order(Verb.LAUNCH_CRAFT, craft) for craft in self.aboard()]]

    def objection(self, order: Order) -> str:
        if order.verb is not Verb.LAUNCH_CRAFT:
            return NOT_NOW
        return "" if order.target in self.aboard() else "that craft is not aboard"


def launch_craft(battle: Battle, carrier: Ship) -> None:
    for _ in range(battle.rules.movement.launches_a_turn):
        decision = Hangar(battle, carrier)
        order = decision.decide() if carrier.active and decision.aboard() else PASS
        if order is PASS:
            return
        craft = target_of(order)
        craft.joined = True
        for enemy in carrier.side.enemies:
            gap = carrier.gap(enemy)
            set_range(battle, craft, enemy, gap.band, gap.progress)
        take_roll_call(battle)
        if battle.log:
            battle.log.tell(CRAFT_LAUNCHED_EVENT, Audience.EVERYONE, carrier, craft)
        ready(battle, craft)
        take_up_posts(battle, craft)
        craft.spare_thrust = 0 if helm_objection(craft) else craft.thrust
