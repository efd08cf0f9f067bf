"""The Manoeuvre phase: spending Thrust, changing range, escaping and surrendering."""

from typing import Final, TypedDict

from mypy_extensions import mypyc_attr

from ewar.model.decisions import NOT_NOW, Order, Verb
from ewar.model.figures.tables import Tables
from ewar.model.record.kinds import EventKind, Family
from ewar.model.record.log import Audience, Log
from ewar.model.state.battle import Battle
from ewar.model.state.crew import worker
from ewar.model.state.ship import Gap, Ship
from ewar.model.state.ship_decision import ShipDecision
from ewar.model.terms import ADJACENT, BEYOND, Fate, Override, band_name
from ewar.rules.damage.dependencies import lapse
from ewar.rules.turn.fates import leave
from ewar.rules.turn.surrender import give_up

HOLD: Final = Order(Verb.HOLD)
SURRENDER: Final = Order(Verb.SURRENDER)
NO_MANOEUVRE: Final = "a ship spends no Thrust while its computer is down or overridden"

MoveFacts = TypedDict("MoveFacts", {"thrust": int, "changed": bool})
RangeFacts = TypedDict("RangeFacts", {"from": str, "to": str, "sides": list[str], "pairs": int})
MOVE_EVENT: Final = EventKind("move", MoveFacts, Family.MOVEMENT)
RANGE_EVENT: Final = EventKind("range", RangeFacts, Family.MOVEMENT)


def helm_objection(ship: Ship) -> str:
    """Why a ship's own pilot cannot fly it, or ""."""
    if ship.overridden(Override.HELM):
        return "an intruder has the helm"
    if not ship.manoeuvre_runs:
        return NO_MANOEUVRE
    if ship.bridge.out:
        return "a disabled bridge allows no Pilot actions"
    return "" if worker(ship.pilot) else "nobody is flying the ship"


def usable_thrust(ship: Ship) -> int:
    """What its own pilot has to spend."""
    return 0 if helm_objection(ship) else ship.thrust


@mypyc_attr(free_list_len=1)
class Move(ShipDecision):
    """How much Thrust to spend closing or opening. The rest is kept for manoeuvres."""

    KIND = "move"

    def __init__(self, battle: Battle, ship: Ship, intruder: Ship | None = None) -> None:
        super().__init__(battle, ship, intruder)
        self.intruder = intruder
        """The enemy that is deciding, if it holds this ship's helm."""

    def who(self) -> str:
        return f"helm of {self.ship.name}" if self.intruder else ""

    def answers_to(self) -> list[str]:
        if self.intruder:
            return [self.who(), self.ship.name]
        pilot = worker(self.ship.pilot)
        return ["pilot", pilot.name] if pilot else ["pilot"]

    def question(self) -> str:
        thrust = self.ship.thrust if self.intruder else usable_thrust(self.ship)
        return f"How does {self.ship.name} spend Thrust {thrust}?"

    def candidates(self) -> list[Order]:
        amounts = range(1, self.ship.spec.thrust + 1)
        moves = [Order(verb, amount=n) for verb in (Verb.CLOSE, Verb.OPEN) for n in amounts]
        return [HOLD, *moves, SURRENDER]

    def objection(self, order: Order) -> str:
        if order.verb is Verb.HOLD:
            return ""
        if order.verb is Verb.SURRENDER:
            if self.intruder:
                return "only a ship's own crew can surrender it"
            return "" if self.ship.side.enemies else "no enemy is left to surrender to"
        if order.verb is not Verb.CLOSE and order.verb is not Verb.OPEN:
            return NOT_NOW
        if not 0 < order.amount <= self.ship.thrust:
            return "a ship cannot spend more Thrust than it has"
        if self.ship.docked:
            return "a docked ship cannot move"
        if self.intruder:
            return "" if self.ship.manoeuvre_runs else NO_MANOEUVRE
        return helm_objection(self.ship)


def plot(battle: Battle, ship: Ship) -> None:
    """Take a ship's order. Nobody sees it until all have plotted, so going first is no loss."""
    order = Move(battle, ship).decide()
    if order.verb is Verb.SURRENDER:
        give_up(battle, ship)
        return
    hijacker = ship.overrider(Override.HELM)
    if hijacker is not None:
        order = Move(battle, ship, hijacker.ship).decide()
    ship.plotted = -order.amount if order.verb is Verb.OPEN else order.amount


def move(battle: Battle, ship: Ship) -> None:
    """Spend the Thrust that a ship has plotted."""
    before, thrust = ship.movement, abs(ship.plotted)
    ship.movement = ship.plotted
    if ship.movement < 0:
        ship.headway += min(thrust, ship.to_jump_limit)
    ship.spare_thrust = 0 if helm_objection(ship) else max(0, ship.thrust - thrust)
    if battle.log and (ship.movement or before):
        hijacker = ship.overrider(Override.HELM)
        intruder = hijacker.ship if hijacker else None
        result = "close" if ship.movement > 0 else "open" if ship.movement else "hold"
        facts = MoveFacts(thrust=thrust, changed=ship.movement != before)
        battle.log.tell(MOVE_EVENT, Audience.EVERYONE, ship, intruder, result, facts=facts)


def shift(tables: Tables, band: int, progress: int) -> tuple[int, int]:
    """Spend built-up Thrust on changes of band. What is left over carries on."""
    while band > ADJACENT and progress >= tables.thrust_to_leave[band]:
        progress -= tables.thrust_to_leave[band]
        band -= 1
    while band < BEYOND and -progress >= tables.thrust_to_leave[band]:
        progress += tables.thrust_to_leave[band]
        band += 1
    at_the_end = (band == ADJACENT and progress > 0) or (band == BEYOND and progress < 0)
    return band, 0 if at_the_end else progress


def distance(tables: Tables, band: int, progress: int, target: int) -> int:
    """The net Thrust that would bring a pair to another band: closing above 0, opening below."""
    costs, needed = tables.thrust_to_leave, -progress
    for crossed in range(target + 1, band + 1):
        needed += costs[crossed]
    for crossed in range(band, target):
        needed -= costs[crossed]
    return needed


def change_ranges(battle: Battle) -> None:
    """Spend each pair's net Thrust on its range. A ship past Distant from all has escaped."""
    if not any(ship.movement != 0 for ship in battle.fighting):
        return
    battle.gaps = [gap for gap in battle.gaps if gap.first.active and gap.second.active]
    changed: list[tuple[Gap, int]] = []
    for gap in battle.gaps:
        before = gap.band
        net = gap.first.movement + gap.second.movement
        gap.band, gap.progress = shift(battle.tables, before, gap.progress + net)
        if gap.band != before:
            changed.append((gap, before))
    if battle.log:
        _tell_ranges(battle.log, changed)
    for ship in [ship for ship in battle.fighting if _is_away(ship)]:
        leave(battle, ship, Fate.ESCAPED)
    if changed:
        for ship in battle.fighting:
            lapse(battle, ship)


def _is_away(ship: Ship) -> bool:
    enemies = ship.side.enemies
    return ship.movement < 0 and bool(enemies) and all(ship.band(e) == BEYOND for e in enemies)


def _tell_ranges(log: Log, changed: list[tuple[Gap, int]]) -> None:
    """One event for all the pairs of two sides that made the same change."""
    alike: dict[tuple[str, str, int, int], list[Gap]] = {}
    for gap, before in changed:
        key = (gap.first.side.name, gap.second.side.name, before, gap.band)
        alike.setdefault(key, []).append(gap)
    for (side, other, before, band), gaps in alike.items():
        facts: RangeFacts = {
            "from": band_name(before),
            "to": band_name(band),
            "sides": [side, other],
            "pairs": len(gaps),
        }
        result = "closed" if band < before else "opened"
        log.tell(RANGE_EVENT, Audience.EVERYONE, gaps[0].first, gaps[0].second, result, facts=facts)
