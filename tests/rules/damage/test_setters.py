"""A file's condition, a branch and a GM's edit all leave a ship in the same state."""

import pytest

import ewar
from ewar.battle.ship_fields import SHIP_FIELDS, portray
from ewar.files.load import source_of
from ewar.games import engine_for
from support.tables import skip_to, skirmish

BLUE = "fuel: 20, armour: 4, turrets: [[sandcaster]], ammunition: {sand: 5}"
IDLE = {"red": "turrets: []", "blue": BLUE, "turn_limit": 2}
VIRUS = "[{name: Gremlin, tl: 7, strength: 3, tasks: [damage sensors]}]"

CASES = {
    "hull": [("", "3", {"hull": 3})],
    "structure": [("", "2", {"structure": 2})],
    "armour": [("", "1", {"armour": 1})],
    "hits": [
        ("sensors", "2", {"hits": {"sensors": 2}}),
        ("fuel", "1", {"hits": {"fuel": 1}, "fuel": 200}),
        ("fuel", "3", {"hits": {"fuel": 3}, "fuel": 0, "leak": 0}),
    ],
    "fuel": [("", "1.5", {"fuel": 15})],
    "cargo_lost": [("", "30", {"cargo_lost": 30})],
    "ammunition": [("sand", "2", {"ammunition": {"sand": 2}})],
    "wounds": [("Pilot", "4", {"wounds": {"Pilot": 4}})],
    "rads": [("Pilot", "60", {"rads": {"Pilot": 60}})],
    "lost_processors": [("", "[1]", {"lost_processors": [0]})],
    "sensors_off": [("", "true", {"sensors_off": True})],
    "viruses": [("", VIRUS, {})],
    "data": [("", "[Ledger]", {"data": ["Ledger"]})],
}
ROLLED_IN_TURN_1 = ("initiative", "roll_off")


def cases(field):
    """A field that has none listed is taken to be a plain number or switch."""
    plain = ("true", True) if field.form is bool else ("1", 1)
    return CASES.get(field.name, [("", plain[0], {field.name: plain[1]})])


def joined(*steps):
    return ".".join(filter(None, steps))


def by_file(change):
    scenario = source_of(skirmish(**IDLE)).build([change])
    return portray(engine_for(scenario).start(1).ship("Blue"))


def by_branch(change):
    table = ewar.open_table(skirmish(**IDLE), seed=1)
    skip_to(table, "lull")
    table.answer("pass")
    trunk = table.replay
    made = ewar.run(trunk, from_turn=2, changes=[change]).replay
    return made.events[made.opening(2)].state["ships"]["Blue"]


def by_gm(path, value):
    table = ewar.open_table(skirmish(**IDLE), seed=1, side="all")
    skip_to(table, "move")
    table.set(path, value)
    return table.replay.last_state()["ships"]["Blue"]


def lasting(ship):
    return {key: value for key, value in ship.items() if key not in ROLLED_IN_TURN_1}


@pytest.mark.parametrize(
    ("field", "entry", "value", "expected"),
    [
        pytest.param(field, *case, id=f"{joined(field.name, case[0])}={case[1][:8]}")
        for field in SHIP_FIELDS
        if field.in_file
        for case in cases(field)
    ],
)
def test_every_way_of_setting_a_field_gives_one_state(field, entry, value, expected):
    change = f"{joined('Blue', field.in_file, entry)}={value}"
    opened = lasting(by_file(change))
    assert opened != lasting(by_file("Blue.note=unchanged"))
    assert opened | expected == opened
    assert lasting(by_branch(change)) == opened
    if field.setter.kind:
        assert lasting(by_gm(joined("Blue", field.name, entry), value)) == opened


def test_a_first_fuel_hit_leaks_a_die_of_tons_an_hour():
    assert 1 <= by_gm("Blue.hits.fuel", 1)["leak"] <= 6


def test_a_destroyed_tank_cannot_be_filled():
    table = ewar.open_table(skirmish(**IDLE), seed=1, side="all")
    table.set("Blue.hits.fuel", 3)
    table.set("Blue.fuel", 5)
    assert table.replay.last_state()["ships"]["Blue"]["fuel"] == 0


def test_a_branch_that_destroys_the_power_plant_disables_the_ship():
    blue = by_branch("Blue.condition.hits.power plant=3")
    assert (blue["fate"], blue["detail"]) == ("disabled", "power plant destroyed")
