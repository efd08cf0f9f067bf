"""Each armed turret or bay engages one ship, or defends."""

from typing import Final

from mypy_extensions import mypyc_attr

from ewar import names
from ewar.dice.attempts import Attempt
from ewar.model.decisions import NO_SUCH_ENEMY, NOT_NOW, PASS, Order, Verb, named_among
from ewar.model.state.battle import Battle
from ewar.model.state.contact import Contact
from ewar.model.state.crew import worker
from ewar.model.state.ship import Mount, Ship
from ewar.model.state.ship_decision import ShipDecision, target_of
from ewar.model.state.specs import Ordnance, Shot
from ewar.model.terms import ADJACENT, Override
from ewar.rules.combat.attacks import beam_check, fire_guns, fired_by, shots_at
from ewar.rules.combat.missiles import launch
from ewar.rules.combat.reactions import WEAPONS_OVERRIDDEN
from ewar.rules.damage.dependencies import end_access

DEFEND: Final = Order(Verb.DEFEND)
_NO_SHOTS: Final[list[Shot]] = []


@mypyc_attr(free_list_len=1)
class Gunnery(ShipDecision):
    """A mount's order for the turn. `fire at` uses all that it can; `engage` holds its fire."""

    KIND = "gunnery"
    NEEDS_ENEMY = True

    def __init__(self, battle: Battle, ship: Ship, mount: Mount) -> None:
        super().__init__(battle, ship)
        self.mount = mount

    def who(self) -> str:
        return self.mount.name

    def answers_to(self) -> list[str]:
        return [self.mount.name, "gunner", fired_by(self.mount)]

    def question(self) -> str:
        return f"What does {self.mount.name} do?"

    def candidates(self) -> list[Order]:
        spec = self.mount.spec
        kinds = [each.name for each in self.ship.spec.ordnance] if spec.launchers else []
        mixed = bool(kinds) and any(volley is not None for volley in spec.volleys)
        orders = [DEFEND]
        for enemy in self.ship.side.enemies:
            orders.append(Order(Verb.FIRE, enemy))
            if len(kinds) > 1:
                orders += [Order(Verb.FIRE_WITH, enemy, kind) for kind in kinds]
            if mixed:
                orders.append(Order(Verb.FIRE_GUNS, enemy))
                orders += [Order(Verb.LAUNCH, enemy, kind) for kind in kinds]
            orders.append(Order(Verb.ENGAGE, enemy))
        return orders

    def find(self, name: str) -> Order | None:
        """The order of that name. Any wording of an attack is understood, offered or not."""
        typed, orders = names.key(name), [DEFEND]
        kinds = [f"{kind} missiles" for kind in self.battle.rules.missiles]
        for enemy in self.ship.side.enemies:
            if names.key(enemy.name) in typed:
                orders += [Order(verb, enemy) for verb in (Verb.FIRE, Verb.FIRE_GUNS, Verb.ENGAGE)]
                orders += [Order(Verb.FIRE_WITH, enemy, kind) for kind in kinds]
                orders += [Order(Verb.LAUNCH, enemy, kind) for kind in kinds]
        return named_among(name, orders)

    def objection(self, order: Order) -> str:
        verb, ship = order.verb, self.ship
        if verb is Verb.DEFEND:
            return ""
        with_kind = verb is Verb.FIRE_WITH or verb is Verb.LAUNCH
        if not (verb is Verb.FIRE or verb is Verb.FIRE_GUNS or verb is Verb.ENGAGE or with_kind):
            return NOT_NOW
        target = self.enemy(order)
        if target is None:
            return NO_SUCH_ENEMY
        if verb is Verb.ENGAGE:
            within_reach = self.mount.spec.reaches(ship.band(target))
            return "" if within_reach else "a turret engages only what one of its weapons can reach"
        if ship.overridden(Override.WEAPONS):
            return WEAPONS_OVERRIDDEN
        if not ship.sensors_work and ship.band(target) != ADJACENT:
            return "with its sensors off or disabled, a ship makes no attack beyond Adjacent"
        if worker(self.mount.gunner) is None and not ship.fire_control:
            return "a mount fires only with a gunner, or a point of Fire Control"
        if with_kind and self.ordnance(order, target) is None:
            return "a launch needs those missiles, and a range past Close"
        if not self.shots(order, target) and self.ordnance(order, target) is None:
            return "it has no loaded weapon that is any use at this range"
        return ""

    def attempt(self, order: Order) -> Attempt | None:
        """The roll for any of its guns to hit, before the target does anything about it."""
        target = self.enemy(order)
        if target is None or order.verb is Verb.ENGAGE:
            return None
        shots, volley = self.shots(order, target), self.mount.spec.volleys[self.ship.band(target)]
        if volley is None or not shots:
            return None
        check = beam_check(self.battle, self.ship, self.mount, target, volley)
        return Attempt(check, -max([shot.lead for shot in shots]))

    def shots(self, order: Order, target: Ship) -> list[Shot]:
        """The guns that an order to fire would use."""
        volley = self.mount.spec.volleys[self.ship.band(target)]
        if volley is None or order.verb is Verb.LAUNCH:
            return _NO_SHOTS
        return shots_at(self.ship, volley, target)

    def ordnance(self, order: Order, target: Ship) -> Ordnance | None:
        """The missiles that it would launch: the kind it names, or else the first in stock."""
        spec, ship = self.mount.spec, self.ship
        if not spec.launchers or order.verb is Verb.FIRE_GUNS:
            return None
        if spec.launch_dms[ship.band(target)] is not None:
            for ordnance in ship.spec.ordnance:
                if order.detail in ("", ordnance.name) and ship.stock(ordnance.name):
                    return ordnance
        return None


class Assistance(ShipDecision):
    """How many points of Fire Control to add to one attack."""

    KIND = "fire control"

    def __init__(self, battle: Battle, ship: Ship, mount: Mount, target: Ship) -> None:
        super().__init__(battle, ship)
        self.mount = mount
        self._target = target

    @property
    def foe(self) -> Contact:
        return self.sees(self._target)

    def who(self) -> str:
        return self.mount.name

    def question(self) -> str:
        return f"Add how much of Fire Control {self.ship.fire_control} to {self.mount.name}?"

    def candidates(self) -> list[Order]:
        points = range(1, self.ship.loadout.fire_control + 1)
        return [PASS, *[Order(Verb.ASSIST, amount=amount) for amount in points]]

    def objection(self, order: Order) -> str:
        if order.verb is not Verb.ASSIST:
            return NOT_NOW
        left = self.ship.fire_control
        return "" if 0 < order.amount <= left else "too little Fire Control is left"


def work_mounts(battle: Battle, ship: Ship) -> None:
    for mount in ship.mounts:
        if mount.spec.armed and not mount.out and ship.active:
            decision = Gunnery(battle, ship, mount)
            order = decision.decide()
            if order.target is not None:
                mount.engaging = target_of(order)
                if order.verb is not Verb.ENGAGE:
                    _fire(decision, order, mount.engaging)
    for datacaster in ship.datacasters:
        access, mount = datacaster.access, datacaster.mount
        if access is not None and mount.spec.armed and mount.engaging is not access.target:
            end_access(battle, datacaster, "its turret stopped engaging that ship")


def _fire(decision: Gunnery, order: Order, target: Ship) -> None:
    battle, ship, mount = decision.battle, decision.ship, decision.mount
    shots, ordnance = decision.shots(order, target), decision.ordnance(order, target)
    launchers = 0 if ordnance is None else mount.spec.launchers
    if worker(mount.gunner) is None:
        # Each point of Fire Control fires one weapon.
        shots = shots[: ship.fire_control]
        launchers = min(launchers, ship.fire_control - len(shots))
        ship.fire_control -= len(shots) + launchers
    volley = mount.spec.volleys[ship.band(target)]
    if shots and volley is not None:
        fire_guns(battle, ship, mount, target, volley, shots, _assist(battle, ship, mount, target))
    if launchers and ordnance is not None and target.active:
        count = mount.spec.missiles * launchers // mount.spec.launchers
        assist = 0 if ordnance.smart else _assist(battle, ship, mount, target)
        launch(battle, ship, mount, target, ordnance, min(count, ship.stock(ordnance.name)), assist)


def _assist(battle: Battle, ship: Ship, mount: Mount, target: Ship) -> int:
    if not ship.fire_control:
        return 0
    points = Assistance(battle, ship, mount, target).decide().amount
    ship.fire_control -= points
    return points
