import pytest

import ewar
from ewar.files import kinds
from ewar.files.load import open_text
from ewar.games import engine_for
from ewar.model.state.contact import Contact
from ewar.report.table_screen import TableScreen
from ewar.rules.turn.jump import could_jump, jump_turn
from support.fights import duel
from support.gambits import member

READY = "jump: 1, can_jump_from_turn: 1"


def test_a_ship_jumps_from_the_turn_that_the_scenario_gives_it():
    fight = duel("jump: 1, can_jump_from_turn: 2")
    assert "jump" not in fight.play().options("Red", "ship action")
    fight.play("Red: jump")
    assert fight.red.fate == "jumped"


@pytest.mark.parametrize(
    ("red", "why"),
    [
        ("jump: 1", "can_jump_from_turn"),
        (f"{READY}, condition.hits: {{j-drive: 2}}", "J-drive and the bridge"),
        (f"{READY}, condition.hits: {{bridge: 2}}", "J-drive and the bridge"),
        (f"{READY}, condition.hits: {{computer: 2}}", "Jump Control"),
        (f"{READY}, condition.fuel: 39.9", "fuel"),
        (f"{READY}, crew.only: true, {member('pilot')}", "needs an engineer"),
        (
            f"{READY}, computer.model: 1, computer.software: [Fire Control/1, Jump Control/1]",
            "Jump Control",
        ),
    ],
)
def test_what_stops_a_jump(red, why):
    duel(red).refuses("Red: jump", because=why)


def test_a_docked_ship_cannot_jump():
    fight = duel(READY, range="Adjacent")
    fight.refuses("Blue: dock with Red", "Blue rolls 12 for dock", "Red: jump", because="docked")


def test_jumping_is_the_ship_action():
    duel(READY).refuses("Red: lock Blue", "Red: jump", because="cannot jump")


@pytest.mark.parametrize(
    ("roll", "result"),
    [(3, "misjump"), (4, "inaccurate jump"), (10, "inaccurate jump"), (11, "accurate jump")],
)
def test_the_engineers_effect_and_2d6_decide_the_jump(roll, result):
    fight = duel(f"{READY}, {member('engineer', 'edu: 9, skills: {engineer: 2}')}")
    turn = fight.play("Red: jump", "Red rolls 2 for divert power", f"Red rolls {roll} for jump")
    assert turn.roll("divert power").effect == -3
    assert (fight.red.fate, fight.red.detail) == ("jumped", result)


def test_a_damaged_drive_is_minus_2_on_both_rolls_and_unrefined_fuel_on_the_jump():
    fight = duel(f"{READY}, unrefined_fuel: true, condition.hits: {{j-drive: 1}}")
    turn = fight.play("Red: jump", "Red rolls 10 for divert power")
    assert turn.dms("divert power") == {"damaged J-drive": -2}
    assert turn.dms("jump") == {"damaged J-drive": -2, "unrefined fuel": -2}


def test_only_thrust_spent_on_opening_brings_a_ship_to_the_jump_limit():
    fight = duel("jump: 1, thrust: 2, jump_limit: 3")
    for move in ("open 2", "close 2", "hold"):
        assert "jump" not in fight.play(f"Red: {move}").options("Red", "ship action")
    fight.play("Red: open 1", "Red: jump")
    assert fight.red.fate == "jumped"


@pytest.mark.parametrize(
    ("red", "turn"),
    [
        ("thrust: 2, jump_limit: 7", 4),
        ("thrust: 4, jump_limit: 8", 2),
        ("thrust: 4, jump_limit: 8, condition.hits: {m-drive: 1}", 3),
        ("thrust: 4, jump_limit: 8, can_jump_from_turn: 5", 5),
        ("thrust: 0, jump_limit: 0", 1),
    ],
)
def test_a_crew_that_is_out_to_escape_jumps_on_the_turn_that_its_thrust_gives(red, turn):
    ships = {"Red": f"{{name: Red, tons: 100, jump: 1, {red}}}", "Blue": "{use: scout, thrust: 4}"}
    text = "sides: {{Red: {{goal: escape, ships: [{Red}]}}, Blue: [{Blue}]}}".format(**ships)
    unharmed = ["Blue.turrets=[[pulse laser]]", "Red.armour=30", "range=Long"]
    scenario = open_text(text, kinds.SCENARIO, "chase").build(unharmed)
    battle = engine_for(scenario).start(1)
    assert jump_turn(battle, battle.ships[0]) == turn
    battle.play(last_turn=1)
    assert jump_turn(battle, Contact(battle, battle.ships[1], battle.ships[0])) == turn
    battle.play()
    assert (battle.ships[0].fate, battle.turn) == ("jumped", turn)


def test_a_ship_that_cannot_move_never_reaches_the_limit():
    fight = duel("jump: 1, thrust: 0, jump_limit: 1")
    assert not could_jump(fight.battle, fight.red)


def test_the_table_counts_down_to_the_limit_for_every_side():
    chase = ewar.Fight("scout", "scout")
    changes = {"Scout 2.jump_limit": 5, "Enemy.goal": "escape"}
    game = ewar.open_table(chase, seed=1, changes=changes)
    assert "5 Thrust from the jump limit (3 more moves)" in TableScreen(game).text()


def screen_of(side, changes):
    game = ewar.open_table(ewar.Fight("scout", "corsair"), side=side, seed=1, changes=changes)
    return " ".join(TableScreen(game).text().split())


@pytest.mark.parametrize(
    ("tons", "percent", "short"), [(9.9, 10, True), (10, 10, False), (5, 5, False), (19, 20, True)]
)
def test_the_table_tells_a_crew_alone_that_it_has_too_little_fuel(tons, percent, short):
    changes = {"Party.can_jump_from_turn": 5, "Party.condition.fuel": tons}
    changes["house_rules.jump.fuel_percent"] = percent
    ours, theirs = (screen_of(side, changes) for side in ("Party", "Enemy"))
    assert ("too little fuel" in ours, "before turn 5" in ours) == (short, not short)
    assert ("too little fuel" in theirs, "before turn 5" in theirs) == (False, True)


@pytest.mark.parametrize("system", ["j-drive", "bridge", "computer"])
def test_the_table_tells_a_crew_alone_what_it_must_repair_to_jump(system):
    changes = {"Party.can_jump_from_turn": 1, f"Party.condition.hits.{system}": 2}
    ours, theirs = (screen_of(side, changes).lower() for side in ("Party", "Enemy"))
    assert (f"without repairs to its {system}" in ours, "clear to jump" in ours) == (True, False)
    assert ("without repairs" in theirs, "clear to jump" in theirs) == (False, True)


@pytest.mark.parametrize(
    ("system", "why"),
    [("fuel", "no fuel"), *[(it, "is destroyed") for it in ("j-drive", "bridge", "computer")]],
)
def test_the_table_does_not_count_down_to_a_jump_that_cannot_be_made(system, why):
    changes = {"Party.can_jump_from_turn": 5, f"Party.condition.hits.{system}": 3}
    text = screen_of("Party", changes)
    assert (why in text, "before turn 5" in text) == (True, False)
