"""A battle's state as plain data, from which it plays on exactly as it would have.

A branch may have changed the scenario since, so everything is found by name. What the state
does not mention stays as the scenario has it, and what the scenario no longer has is dropped.
"""

from copy import copy
from typing import Final

from ewar.battle.ship_fields import SAVED_FIELDS, portray
from ewar.model.record.events import Json, Keys
from ewar.model.state.battle import Battle, Due
from ewar.model.state.ship import Ship
from ewar.model.terms import TURN, Fate
from ewar.rules.damage.dependencies import lapse
from ewar.rules.damage.heat import book_next_hour
from ewar.rules.turn.arrivals import opening_band
from ewar.rules.turn.fates import set_range, take_roll_call

SIDE_KEYS: Final = Keys(
    {"tactics": int | None, "called": bool, "stolen": list[str], "erased": list[str]}
)


def save(battle: Battle) -> Json:
    """`ranges` has [ship, ship, band, progress] for each pair, with ships by their place."""
    places: list[object] = list(range(len(battle.ships)))  # Each is one object, in all its pairs.
    return {
        "ships": {ship.name: portray(ship) for ship in battle.ships},
        "sides": save_sides(battle),
        "ranges": [
            [places[gap.first.spec.index], places[gap.second.spec.index], gap.band, gap.progress]
            for gap in battle.gaps
            if gap.first.active and gap.second.active
        ],
        "agenda": [[second, due.value, who, n] for second, due, who, n in battle.agenda.entries],
        "dice": _dice(battle),
    }


def save_sides(battle: Battle) -> Json:
    keys = SIDE_KEYS.forms
    return {side.name: {key: copy(getattr(side, key)) for key in keys} for side in battle.sides}


def _dice(battle: Battle) -> Json:
    used: Json = {}
    for stream in battle.streams:
        if stream.position:
            used.setdefault(stream.owner, {})[stream.purpose] = stream.position
    return used


def resume(battle: Battle, state: Json) -> None:
    """Bring a battle that has just been opened to a saved state."""
    battle.turn = state["turn"] - 1
    ships = {ship.name: ship for ship in battle.ships}
    _load_ships(battle, state["ships"], late=False)
    for side in battle.sides:
        if (own := state["sides"].get(side.name)) is not None:
            for key in SIDE_KEYS.forms:
                setattr(side, key, copy(own[key]))
    take_roll_call(battle)
    by_place = [ships.get(name) for name in state["ships"]]
    _load_ranges(battle, state["ranges"], by_place)
    _load_agenda(battle, state, by_place)
    for stream in battle.streams:
        stream.seek(state["dice"].get(stream.owner, {}).get(stream.purpose, 0))
    _load_ships(battle, state["ships"], late=True)
    log, battle.log = battle.log, None
    for ship in battle.fighting:
        lapse(battle, ship)
    battle.log = log


def _load_ships(battle: Battle, saved: Json, late: bool) -> None:
    for ship in battle.ships:
        entry = saved.get(ship.name, {})
        for field in SAVED_FIELDS:
            if field.codec.late is late and field.name in entry:
                field.load(battle, ship, entry[field.name])


def _load_ranges(battle: Battle, ranges: list[list[int]], by_place: list[Ship | None]) -> None:
    """A pair that the state lacks, because a branch has added a ship, opens afresh."""
    battle.gaps = []
    for ship in battle.ships:
        ship.gaps = [None] * len(battle.ships)
    for first, second, band, progress in ranges:
        ship_a, ship_b = by_place[first], by_place[second]
        if ship_a and ship_b and ship_a.side.name not in ship_b.friends:
            set_range(battle, ship_a, ship_b, band, progress)
    for ship in battle.fighting:
        for enemy in ship.side.enemies:
            if not ship.faces(enemy):
                set_range(battle, ship, enemy, opening_band(battle, ship.side, enemy.side))


def _load_agenda(battle: Battle, state: Json, by_place: list[Ship | None]) -> None:
    """Reinforcements on a set turn and hot cases follow the scenario; the rest, the state."""
    agenda, now = battle.agenda, battle.turn * TURN
    agenda.restart(now, [it for it in agenda.entries if it[1] is Due.WAVE and it[0] > now])
    for ship in battle.ships:
        if ship.spec.runs_hot and ship.fate is Fate.FIGHTING:
            book_next_hour(battle, ship)
    for second, word, subject, number in state["agenda"]:
        due = Due(word)
        if due is Due.WAVE:
            if _awaits_call(battle, subject, number):
                agenda.enter((second, due, subject, number))
        elif (owner := by_place[subject]) is not None and _still_has(owner, due, number):
            agenda.enter((second, due, owner.spec.index, number))


def _awaits_call(battle: Battle, side: int, wave: int) -> bool:
    """Whether a branch has left a side that wave, to come after a distress call."""
    waves = battle.sides[side].definition.reinforcements if side < len(battle.sides) else ()
    return wave < len(waves) and waves[wave].after_call is not None


def _still_has(ship: Ship, due: Due, number: int) -> bool:
    """Whether a branch has left a ship the part that an entry on the agenda is about."""
    parts = {
        Due.HEAT: ship.spec.runs_hot,
        Due.NETWORK: number <= len(ship.datacasters),
        Due.SICKNESS: number < len(ship.crew),
    }
    return parts.get(due, True)
