"""`use`, `add`, `count`, and files that name other files."""

import pytest

from ewar.errors import InputError
from ewar.files.load import load_rigs, load_scenario, load_ship
from ewar.model.definitions.ship import Software

BASE = """
    name: Tramp
    tons: 200
    cost: 40,000,000
    computer: {model: 2, software: [Security/1, Evade/1]}
    turrets: [[pulse laser]]
    ammunition: {sand: 5}
    crew: {skill: 2, marines: 3}
"""


def test_a_key_beside_use_replaces_the_whole_key_and_defaults_follow(write, load):
    write(BASE, "tramp.yaml")
    ship = load("{use: tramp.yaml, tons: 400, crew: {skill: 0}}")
    assert (ship.name, ship.hull, ship.crew.skill, ship.crew.marines) == ("Tramp", 8, 0, 0)


def test_a_refit_adds_to_lists_and_changes_single_figures_by_path(write, load):
    write(BASE, "tramp.yaml")
    ship = load("""
        use: tramp.yaml
        add:
          turrets: [[sandcaster]]
          ammunition: {Sand: 10}
          computer: {software: [security 2, ICE/1]}
        computer.model: 3
        turrets.1.2: beam laser
    """)
    assert ship.turrets == (("pulse laser", "beam laser"), ("sandcaster",))
    assert ship.ammunition == {"sand": 15}
    assert ship.computer.model == 3
    assert list(map(str, ship.computer.software)) == ["Evade/1", "Security/2", "ICE/1"]


def test_a_refit_loses_the_published_price_but_a_renamed_ship_keeps_it(write, load):
    write(BASE, "tramp.yaml")
    assert load("{use: tramp.yaml, name: Beowulf}").cost == 40_000_000
    assert load("{use: tramp.yaml, armour: 4}").cost is None


def test_adding_a_single_figure_is_refused_as_ambiguous(refusal):
    (fault,) = refusal("{use: scout, add: {computer: {model: 2}}}")
    assert "write 'computer.model: 2' beside it" in fault


def test_a_use_that_loops_is_refused_with_the_loop(write, refusal):
    write("name: B\nuse: file.yaml", "b.yaml")
    assert refusal("use: b.yaml") == [
        "b.yaml:2: use: this loops: file.yaml uses b.yaml uses file.yaml"
    ]


def test_a_copy_may_share_its_name_with_the_library_ship_that_it_uses(write):
    assert load_ship(write("{use: scout, armour: 6}", "scout.yaml")).armour == 6


def test_paths_start_from_the_file_that_holds_them(write):
    write("virus: {name: Rot, tl: 12, strength: 1, tasks: damage bridge}", "fleet/kit/rot.yaml")
    write("program: {name: Slicing, dice: 2D}", "fleet/kit/slicing.yaml")
    machine = "{case: Standard, processors: NovaII, memory: 5D, programs: slicing.yaml}"
    write(f"name: Pair\nrig: [{machine}, {machine}]", "fleet/kit/rig.yaml")
    write(r"{tons: 100, computer: {rig: kit\rig.yaml, viruses: kit/rot.yaml}}", "fleet/a.yaml")
    scenario = load_scenario(write("sides: {A: {ships: fleet/a.yaml}, B: {ships: Free Trader}}"))
    ship = scenario.sides["A"].ships[0]
    assert (ship.name, ship.computer.viruses[0].name) == ("a", "Rot")
    assert [rig.programs[0].name for rig in ship.computer.rig] == ["Slicing", "Slicing"]
    assert ship.computer.rig == load_rigs("fleet/kit/rig.yaml")


def test_copies_and_their_craft_each_have_a_name_of_their_own(load):
    scenario = load("""
        sides:
          Red:
            ships:
              - {name: Hive, tons: 300, count: 2, craft: [{use: fighter, count: 2}]}
              - {use: scout, count: 0}
          Blue: {ships: [{use: scout, count: 1, craft: launch}]}
    """)
    assert [ship.name for ship in scenario.designs()] == [
        *("Hive 1", "Hive 1 Fighter 1", "Hive 1 Fighter 2"),
        *("Hive 2", "Hive 2 Fighter 1", "Hive 2 Fighter 2"),
        *("Scout", "Scout Launch"),
    ]


def test_a_ship_with_no_rig_is_fitted_with_one_that_holds_and_runs_its_programs(load):
    computer = load(
        "{name: A, tons: 100, computer: {software: [Intrusion/3, Security/0]}}"
    ).computer
    assert computer.software == (Software("Intrusion", 3),)
    (rig,) = computer.rig
    assert (rig.processors, rig.memory) == (("NovaII",), 6)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("corvete", "did you mean 'corvette'?"),
        ("mien.yaml", "did you mean 'mine.yaml'?"),
        ("border-incident", "is an encounter, not a ship"),
        ("rig.yaml", "is a rig file, but a ship file is needed"),
        ("old.jsonl", "this is a replay"),
        (".", "is a folder"),
        ("a\0b", "there is no file"),
        ("x" * 5000, "there is no file"),
    ],
    ids=range(8),
)
def test_a_name_that_is_no_ship_says_why(write, name, message):
    write(BASE, "mine.yaml")
    write("{}\n{}\n", "old.jsonl")
    write("rig: {case: Standard, processors: Ion, memory: 1D}", "rig.yaml")
    with pytest.raises(InputError) as caught:
        load_ship(name)
    assert message in str(caught.value)
