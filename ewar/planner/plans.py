"""Plans: a few standing orders over a side's doctrine, and those that make sense for a side."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from attrs import evolve

from ewar import names
from ewar.battle.setup import alliances
from ewar.battle.specs import plan_ships
from ewar.games import Encounter, with_lapsing_script
from ewar.model.definitions.doctrine import Basis, Doctrine, Morale, Priority
from ewar.model.definitions.doctrine_terms import EXPERT, STANDARD, Tactic
from ewar.model.definitions.hack import HackScenario
from ewar.model.definitions.scenario import Scenario
from ewar.model.state.specs import ShipSpec
from ewar.model.terms import BANDS

MOST_ORDERS: Final = 3
"""In one plan, so that a GM can read it aloud."""

_COURSE, _GUNS, _DATACASTERS, _COMPUTER, _OPERATORS, _HELM, _CREW, _NERVE, _STYLE = range(9)
_SILENCING: Final = (Tactic.HOLD_FIRE, Tactic.DEFEND, Tactic.GO_DARK, Tactic.SHUT_DOWN)
_FEARLESS: Final = Morale("never", "never", "never", "never")


class Directive(NamedTuple):
    """One standing order."""

    words: str
    topic: int
    """What it settles. A plan has one order on a topic, and follows the lowest topic first."""
    priorities: tuple[Priority, ...] = ()
    never: tuple[Tactic, ...] = ()
    morale: Morale | None = None
    basis: Basis | None = None
    steps: tuple[str, ...] = ()
    """For a hacker, who has no doctrine."""

    @property
    def silences(self) -> bool:
        """Whether it keeps a ship from fighting, come what may."""
        return any(each.tactic in _SILENCING and not each.clauses for each in self.priorities)

    @property
    def rests_the_guns(self) -> bool:
        return self.topic == _GUNS and self.silences

    def fits(self, other: "Directive") -> bool:
        """Whether the two can be in one plan."""
        asked = {each.tactic for each in (*self.priorities, *other.priorities)}
        return self.topic != other.topic and asked.isdisjoint((*self.never, *other.never))


class Plan(NamedTuple):
    """With no orders, it is the side's doctrine as it stands."""

    orders: tuple[Directive, ...] = ()

    @property
    def label(self) -> str:
        return "; ".join(order.words for order in self.orders) or "no special orders"

    def __str__(self) -> str:
        return self.label

    def doctrine(self, over: Doctrine) -> Doctrine:
        """The doctrine of a crew that follows these orders, and `over` in all else."""
        if not self.orders:
            return over
        priorities = [each for order in self.orders for each in order.priorities]
        never = [each for order in self.orders for each in order.never]
        priorities += [each for each in over.priorities if each.tactic not in never]
        return evolve(
            over,
            name="plan",
            note=f"{names.capital(self.label)}.",
            priorities=tuple(dict.fromkeys(priorities)),
            otherwise=next((order.basis for order in self.orders if order.basis), over.basis),
            never=tuple(dict.fromkeys([*never, *over.never])),
            morale=next((order.morale for order in self.orders if order.morale), over.morale),
        )

    def given(self, scenario: Encounter, side: str) -> Encounter:
        """The scenario in which that side follows the plan, which its script may not allow for."""
        scenario = with_lapsing_script(scenario) if self.orders else scenario
        if isinstance(scenario, HackScenario):
            steps = [step for order in self.orders for step in order.steps]
            return evolve(scenario, steps=(*steps, *scenario.steps))
        own = scenario.sides[side]
        planned = evolve(own, doctrine=self.doctrine(own.doctrine))
        return evolve(scenario, sides=scenario.sides | {side: planned})

    def joined(self, other: "Plan") -> "Plan | None":
        """Both plans at once. None if they clash, or would be too long."""
        more = [order for order in other.orders if order not in self.orders]
        if not all(order.fits(each) for order in more for each in self.orders):
            return None
        orders = sorted([*self.orders, *more], key=lambda order: order.topic)
        return Plan(tuple(orders)) if len(orders) <= MOST_ORDERS else None


def plans_for(scenario: Scenario, side: str) -> list[Plan]:
    """Each plan of one order that the side can and may follow, the usual winners first."""
    specs = {spec.name: spec for spec in plan_ships(scenario)}
    friends = alliances(scenario)[side]
    ours = [specs[design.name] for design in scenario.sides[side].designs()]
    enemies = [each for name, each in scenario.sides.items() if name not in friends]
    theirs = [specs[design.name] for enemy in enemies for design in enemy.designs()]
    orders = [*_on_course(ours), *_on_warfare(ours, theirs), *_on_guns(ours, theirs)]
    orders.append(_do("make repairs before anything else", _CREW, "repair"))
    if scenario.sides[side].morale is None:  # A side's own morale overrules any doctrine's.
        orders.append(Directive("never run or give up", _NERVE, morale=_FEARLESS))
    banned = set(scenario.sides[side].doctrine.never)
    return [Plan((it,)) for it in orders if banned.isdisjoint(p.tactic for p in it.priorities)]


def better_drill(doctrine: Doctrine) -> list[Plan]:
    """For a player, who need not keep to a doctrine that leaves most of the rules unused."""
    in_full = Directive("fight as a standard crew would", _STYLE, basis=STANDARD)
    return [] if doctrine.basis in (STANDARD, EXPERT) else [Plan((in_full,))]


def _on_course(ours: list[ShipSpec]) -> Iterator[Directive]:
    if any(ship.thrust for ship in ours):
        yield from (_do(f"keep to {band} range", _COURSE, f"keep to {band}") for band in BANDS)
        yield _do("run", _COURSE, "flee")
        yield _do("hold position", _COURSE, "hold position")
        yield _do("line up every shot", _HELM, "line up")
    if any(ship.marines for ship in ours):
        yield _do("close and board", _COURSE, "board")
        yield _ban("do not board", _CREW, Tactic.BOARD)


def _on_warfare(ours: list[ShipSpec], theirs: list[ShipSpec]) -> Iterator[Directive]:
    if _have_datacasters(theirs):
        yield _do("go dark", _COMPUTER, "go dark")
        yield _do("go dark if unable to hurt the enemy", _COMPUTER, "go dark if not armed")
        yield _do("keep the computer shut down", _COMPUTER, "shut down")
        yield _do("shut the computer down when hacked", _COMPUTER, "shut down if hacked")
        yield _ban("never shut down or go dark", _COMPUTER, Tactic.SHUT_DOWN, Tactic.GO_DARK)
    if _have_datacasters(ours):
        yield _do("hack at every chance", _DATACASTERS, "hack", never=(Tactic.OVERLOAD,))
        yield _do("overload the enemy's sensors", _DATACASTERS, "overload")
        yield _do("hack, and override its weapons", _DATACASTERS, "override weapons", "hack")
        yield _do("hack, and override its helm", _DATACASTERS, "override helm", "hack")
        yield _do("hack, and plant viruses", _DATACASTERS, "upload virus", "write virus", "hack")
        yield _ban("do not hack", _DATACASTERS, Tactic.HACK)
        yield _ban("do not overload", _DATACASTERS, Tactic.OVERLOAD)
    yield _do("get a lock before anything else", _OPERATORS, "lock")
    if any(ship.jammers for ship in ours) or _have_datacasters(ours):
        yield _do("break the enemy's locks", _OPERATORS, "break lock")
        yield _do("jam the enemy", _OPERATORS, "jam")
        if any(ship.ordnance for ship in theirs):
            yield _do("set the operators on incoming missiles", _OPERATORS, "attack missiles")


def _on_guns(ours: list[ShipSpec], theirs: list[ShipSpec]) -> Iterator[Directive]:
    if any(mount.armed for ship in ours for mount in ship.mounts):
        yield _do("fire at every chance", _GUNS, "fire")
        yield _do("hold fire", _GUNS, "hold fire")
        yield _do("hold fire once the enemy is harmless", _GUNS, "hold fire if not enemy armed")
        yield _do("keep the turrets for defence", _GUNS, "defend")
        if any(ship.ordnance for ship in theirs):
            yield _do("defend while missiles are coming", _GUNS, "defend if missiles > 0")


def _have_datacasters(ships: list[ShipSpec]) -> bool:
    return any(mount.datacasters for ship in ships for mount in ship.mounts)


def _do(words: str, topic: int, *lines: str, never: tuple[Tactic, ...] = ()) -> Directive:
    return Directive(words, topic, tuple(map(Priority.parse, lines)), never)


def _ban(words: str, topic: int, *tactics: Tactic) -> Directive:
    return Directive(words, topic, never=tactics)
