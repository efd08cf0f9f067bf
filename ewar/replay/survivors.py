"""The ships that a battle leaves, as designs for the next encounter."""

from typing import NamedTuple

from attrs import evolve

from ewar import names
from ewar.errors import InputError
from ewar.model.definitions.scenario import Scenario
from ewar.model.definitions.ship import Design
from ewar.model.figures.house_rules import HouseRules
from ewar.model.record.events import Json
from ewar.model.state.ship import DESTROYED, DISABLED
from ewar.model.terms import Fate, System
from ewar.replay.format.header import scenario_of
from ewar.replay.format.replay import Replay
from ewar.replay.start.ship_condition import as_it_stands


class Survivor(NamedTuple):
    design: Design
    side: str
    fate: str
    dead: list[str]
    remarks: list[str]
    """What its file leaves out."""
    rules: HouseRules


def survivors(replay: Replay, side: str | None = None) -> list[Survivor]:
    """Every ship that was not destroyed, with any craft that never left it still aboard.

    Given a `side`, only its ships, and without the viruses in them, which are the GM's secret.
    """
    scenario = scenario_of(replay.header, replay.file)
    if not isinstance(scenario, Scenario):
        raise replay.error("this is the replay of a hack, which has no ships")
    if replay.outcome is None:
        raise replay.error("this replay is cut short, so how its ships ended is not known")
    if side is not None and (side := names.match(typed := side, scenario.sides)) is None:
        raise InputError(names.unknown("side", typed, scenario.sides))
    states = _with_plunder(replay, as_believed=side is not None)
    crews = {ship["name"]: ship["crew"] for ship in replay.outcome["ships"]}
    carried = {craft.name for design in scenario.designs() for craft in design.craft}
    left = []
    for design in scenario.designs():
        ship = states[design.name]
        aboard = design.name in carried and not ship["joined"]
        if ship["fate"] != Fate.DESTROYED and not aboard and side in (None, ship["side"]):
            dead = [hand["name"] for hand in crews[design.name] if hand["state"] == "dead"]
            after, remarks = _after(design, states, side is None), _remarks(ship, side is None)
            left.append(
                Survivor(after, ship["side"], ship["fate"], dead, remarks, scenario.house_rules)
            )
    return left


def _with_plunder(replay: Replay, as_believed: bool) -> Json:
    """Each ship's last state, with the data that it stole. A side takes junk for the real thing."""
    states: Json = dict(replay.last_state()["ships"])
    for event in replay.events:
        if event.event == "data-stolen" and (as_believed or not event.hidden.get("junk")):
            thief, data = states[event.ship], event.facts["data"]
            if names.match(data, thief["data"]) is None:
                states[event.ship] = thief | {"data": [*thief["data"], data]}
    return states


def _after(design: Design, states: Json, infected: bool) -> Design:
    """Repairs made in battle fail afterwards, and overloads clear."""
    ship = states[design.name]
    hits, patched = ship["hits"], ship["patched"]
    lasting = {
        name: min(DESTROYED, hits.get(name, 0) + patched.get(name, 0)) for name in hits | patched
    }
    if ship["computer_broken"]:
        lasting[System.COMPUTER.value] = max(DISABLED, lasting.get(System.COMPUTER, 0))
    ship = ship | {"hits": lasting, "sensors_off": False} | ({} if infected else {"viruses": []})
    aboard = [each for each in design.craft if not states[each.name]["joined"]]
    craft = tuple(_after(each, states, infected) for each in aboard)
    return evolve(as_it_stands(design, ship), craft=craft, can_jump_from_turn=None, note="")


def _remarks(ship: Json, infected: bool) -> list[str]:
    if not infected and any(virus["noticed"] for virus in ship["viruses"]):
        return ["Its computer is infected; only the GM's copy of this file has the virus."]
    return []
