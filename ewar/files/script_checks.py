"""What can be said of a scenario's orders and dice before it is played."""

from collections.abc import Iterator

from ewar.battle.engines import engine_for
from ewar.doctrine.refusals import lacks_target, never_asked, read_order
from ewar.files.nodes import Node
from ewar.files.resolving import Complaint
from ewar.model.battle import Battle
from ewar.model.scenario import Scenario


def findings(scenario: Scenario, draft: Node) -> Iterator[Complaint]:
    for key in ("orders", "dice"):
        for place, entry in enumerate(getattr(scenario, key)):
            if entry.turn > scenario.turn_limit:
                late = f"{key}: turn {entry.turn} is past the turn limit of {scenario.turn_limit}"
                yield Complaint(draft.at(key, place).fault(late), broken=False)
    if scenario.orders:
        yield from _wordings(scenario, draft)


def _wordings(scenario: Scenario, draft: Node) -> Iterator[Complaint]:
    battle = engine_for(scenario).start(0)
    assert isinstance(battle, Battle)
    # A step through a network is worded by its hacking system.
    has_steps = scenario.intrusion != "traveller" or any(s.network for s in scenario.designs())
    for place, scripted in enumerate(scenario.orders):
        order, ship = read_order(scripted.order, battle), battle.ship(scripted.ship)
        if not has_steps and (order is None or lacks_target(order)):
            why = "there is no such order, or no such target"
            why = never_asked(scripted.order, None, ship, battle, []) if ship.joined else why
            fault = draft.at("orders", place).fault(f"{ship.name} cannot {scripted.order}: {why}")
            yield Complaint(fault)
