"""The ships that a battle leaves, as designs for the next encounter."""

from typing import Final, NamedTuple

from attrs import evolve

from ewar import names
from ewar.battle.engine import BattleEngine
from ewar.battle.ship_fields import Lasts, as_it_stands, with_key
from ewar.files.load import source_of
from ewar.model.definitions.scenario import Scenario
from ewar.model.definitions.ship import Design
from ewar.model.figures.house_rules import HouseRules
from ewar.model.state.battle import Battle
from ewar.model.state.ship import DESTROYED, DISABLED, Ship
from ewar.model.state.specs import CARRIED
from ewar.model.terms import Fate
from ewar.replay.format.replay import Replay, scenario_of
from ewar.rules.computers.overrides import DATA_STOLEN_EVENT

_INFECTED: Final = "Its computer is infected; only the GM's copy of this file has the virus."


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
    side = None if side is None else names.spelled("side", side, scenario.sides)
    engine = BattleEngine(source_of(scenario, replay.file).build(), {})
    battle = engine.start(0, state=replay.last_state())
    _hand_over_plunder(battle, replay, as_believed=side is not None)
    return [
        Survivor(
            _after(battle, ship, infected=side is None),
            ship.side.name,
            str(ship.fate),
            [member.name for member in ship.crew if member.dead],
            [_INFECTED] if side and any(each.noticed for each in ship.infections) else [],
            scenario.house_rules,
        )
        for ship in battle.ships
        if ship.fate is not Fate.DESTROYED
        and (ship.joined or ship.spec.wave != CARRIED)
        and side in (None, ship.side.name)
    ]


def _hand_over_plunder(battle: Battle, replay: Replay, as_believed: bool) -> None:
    """A ship keeps the data that it stole. A side takes junk for the real thing."""
    ships = {ship.name: ship for ship in battle.ships}
    for event in DATA_STOLEN_EVENT.among(replay.events):
        thief, data = ships.get(event.ship), DATA_STOLEN_EVENT.facts(event)["data"]
        real = as_believed or not DATA_STOLEN_EVENT.hidden(event).get("junk")
        if thief and real and names.match(data, thief.data) is None:
            thief.data.append(data)


def _after(battle: Battle, ship: Ship, infected: bool) -> Design:
    """Repairs made in battle fail afterwards, and a computer that heat broke is disabled."""
    design = as_it_stands(ship, [Lasts.CARRIED])
    hits = dict(design.condition.hits)
    for track in ship.tracks:
        if track.patched:
            hits[track.name] = min(DESTROYED, track.hits + track.patched)
    if ship.computer_broken:
        hits[ship.computer.name] = max(DISABLED, hits.get(ship.computer.name, 0))
    design = with_key(design, "condition.hits", hits)
    design = design if infected else with_key(design, "condition.viruses", ())
    aboard = [battle.ships[index] for index in ship.spec.craft]
    craft = tuple(_after(battle, each, infected) for each in aboard if not each.joined)
    return evolve(design, craft=craft, can_jump_from_turn=None, note="")
