import pytest

from support.fights import duel
from support.gambits import GET_IN, JAM, LASER, carrying, infected, member

FITTED = "jump: 1, can_jump_from_turn: 1, turrets: [[beam laser]], bays: [fusion gun]"
REMOVE = "Blue: remove virus 1"
LEDGER = "computer.data: [Ledger]"


def effect_of(effect):
    """The roll that gives a Strength 2 virus this Effect on an unguarded computer."""
    return f"Blue rolls {effect - 2} for virus"


@pytest.mark.parametrize(("tl", "runs"), [(11, False), (12, True), (13, False)])
def test_a_virus_runs_only_on_a_computer_of_exactly_its_tl(tl, runs):
    assert bool(duel(blue=infected("damage fuel", tl=tl)).play().rolls("virus")) == runs


def test_a_virus_outlives_the_access():
    fight = duel(carrying("shutdown m-drive"))
    fight.play(*GET_IN, "Red: upload Worm")
    assert fight.play("Blue: kick out Red datacaster 1").worked("virus")


@pytest.mark.parametrize(
    ("switches", "guard"),
    [({}, 6), ({"virus_target": "difficulty"}, 14), ({"security_value": "level"}, 6)],
)
def test_it_rolls_strength_and_tl_against_security_and_tl(switches, guard):
    fight = duel(
        blue=f"{infected('damage fuel')}, computer.software: [Security/3]", house_rules=switches
    )
    roll = fight.play().roll("virus")
    assert (roll.total, roll.against) == (7 + 2 + 12, guard + 12)


@pytest.mark.parametrize(
    ("roll", "ran", "hits"), [(3, False, 0), (4, True, 0), (5, True, 1), (9, True, 2)]
)
def test_damage_reads_the_effect_on_the_damage_table_ignoring_armour(roll, ran, hits):
    fight = duel(blue=f"{infected('damage m-drive')}, armour: 12, computer.software: [Security/3]")
    turn = fight.play(f"Blue rolls {roll} for virus")
    assert (turn.worked("virus"), fight.blue.m_drive.hits) == (ran, hits)


@pytest.mark.parametrize(
    "system",
    [
        "sensors",
        "bridge",
        "power plant",
        "m-drive",
        "j-drive",
        "fuel",
        "turret 1",
        "bay 1",
        "computer",
    ],
)
def test_hits_stop_at_a_systems_third_and_never_pass_on(system):
    fight = duel(blue=f"{FITTED}, {infected(f'damage {system}', strength=20)}")
    hits = fight.play().hits("Blue")
    if not fight.ending:
        hits += fight.play().hits("Blue")
    assert hits == [system] * 3


def test_a_strong_virus_in_an_unguarded_power_plant_ends_a_battle():
    fight = duel(blue=infected("damage power plant", strength=6))
    fight.play()
    assert (fight.blue.fate, fight.ending) == ("disabled", ("victory", "Reds"))


def test_of_several_damage_tasks_one_runs_each_turn_by_a_roll():
    fight = duel(blue=infected("damage fuel", "damage m-drive"))
    assert fight.play(effect_of(4), "Blue rolls 2 for which task").hits("Blue") == ["m-drive"]


def test_every_other_task_runs_on_the_one_success():
    fight = duel(blue=f"{LEDGER}, {infected('damage fuel', 'shutdown m-drive', 'steal Ledger')}")
    fight.play(effect_of(4))
    assert (fight.blue.tank.hits, fight.blue.thrust, fight.red.side.stolen) == (1, 0, ["Ledger"])


def test_a_damaged_computer_is_minus_2_then_down_until_repaired_then_destroyed():
    fight = duel(blue=infected("damage computer"))
    fight.play(effect_of(4))
    turn = fight.play(REMOVE, "Blue rolls 2 for remove virus", effect_of(4))
    assert (turn.dms("remove virus"), fight.blue.computer_runs) == ({"damaged computer": -2}, False)
    assert not fight.play().rolls("virus")
    fight.play("Blue: repair computer", "Blue rolls 8 for repair", effect_of(5))
    fight.refuses("Blue: repair computer", because="not destroyed")


@pytest.mark.parametrize(
    ("system", "decision", "order"),
    [
        ("sensors", "ship action", "lock Red"),
        ("bridge", "move", "close 1"),
        ("m-drive", "move", "close 1"),
        ("j-drive", "ship action", "jump"),
        ("fuel", "ship action", "jump"),
        ("turret", "piloting", None),
        ("bay", "piloting", None),
    ],
)
def test_shutdown_holds_a_system_off_until_the_virus_is_gone(system, decision, order):
    def works(turn):
        if order:
            return order in turn.options("Blue", decision)
        return any(event.by == f"{system} 1" for event in turn.events("choice"))

    fight = duel(
        blue=f"{FITTED}, computer.software: [Security/3], {infected(f'shutdown {system}')}"
    )
    assert works(fight.play())
    assert not works(fight.play("Blue rolls 2 for virus"))
    assert not works(fight.play("Blue rolls 2 for virus"))
    fight.play(REMOVE)
    assert works(fight.play())


def test_steal_sends_data_home_and_erase_destroys_it():
    fight = duel(
        blue=f"computer.data: [Charts, Ledger], {infected('steal Ledger', 'erase Charts')}"
    )
    fight.play()
    assert (fight.red.side.stolen, fight.blue.data) == (["Ledger"], ["Ledger"])


@pytest.mark.parametrize("orders", [JAM, ["Blue: switch sensors off"]])
def test_nothing_is_sent_from_a_ship_that_is_jammed_or_has_its_sensors_off(orders):
    fight = duel(blue=f"{LEDGER}, {infected('steal Ledger')}")
    assert fight.play(*orders).worked("virus")
    assert not fight.red.side.stolen


@pytest.mark.parametrize(("roll", "removed"), [(6, False), (7, True)])
def test_removal_must_total_more_than_the_viruss_latest_effect(roll, removed):
    officer = member("computer officer", "int: 9, skills: {computers: 2}")
    fight = duel(blue=f"{officer}, {infected('shutdown m-drive')}")
    fight.play(effect_of(14))
    fight.play(effect_of(9))
    fight.play(REMOVE, f"Blue rolls {roll} for remove virus")
    assert (not fight.blue.infections) == removed


def test_ice_removes_at_its_level():
    fight = duel(blue=f"computer.software: [ICE/3], {infected('shutdown m-drive')}")
    fight.play()
    assert fight.play("Blue, ICE: remove virus 1").dms("remove virus") == {"ICE": 3}


def test_a_virus_that_has_not_been_noticed_cannot_be_removed():
    duel(blue=infected("damage fuel")).refuses(REMOVE, because="cannot remove virus 1")


def test_a_restart_shows_up_a_virus_and_gives_plus_6_against_its_strength_for_that_turn():
    fight = duel(blue=infected("shutdown m-drive", strength=8))
    assert not fight.play("Blue: shut down computer").rolls("virus")
    roll = fight.play(REMOVE, "Blue rolls 2 for remove virus").roll("remove virus")
    assert (roll.total, roll.against) == (2 + 6, 8 + 1)
    assert fight.play(REMOVE).dms("remove virus") == {}


def test_while_the_computer_is_down_what_a_virus_held_comes_back_but_the_virus_stays():
    fight = duel(blue=f"{LASER}, {infected('shutdown turret')}")
    fight.play()
    fight.play("Blue: shut down computer")
    assert fight.play("Blue: fire at Red").events("held-off")


def test_a_computer_that_is_down_runs_no_ice_and_no_virus():
    blue = f"computer.software: [ICE/3], {infected('damage computer', strength=2)}"
    fight = duel(blue=blue)
    fight.play("Blue rolls 9 for virus")
    turn = fight.play()
    assert (turn.options("Blue", "countermeasure"), turn.rolls("virus")) == (set(), [])


def test_jamming_the_intruder_does_not_stop_its_virus_sending_data():
    fight = duel(blue=f"{LEDGER}, {infected('steal Ledger')}")
    fight.play("Blue: jam Red", "Blue rolls 12 for jam")
    assert fight.red.side.stolen == ["Ledger"]
