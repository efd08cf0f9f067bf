import pytest

from ewar.rules.turn.movement import Move
from support.fights import dms, duel
from support.gambits import DATACASTER, GET_IN, HACKER, LASER, STANDARD, member, seize

KEY_SYSTEMS = ["weapons", "sensors", "helm", "jump drive", "life support", "computer"]
ARMED_HACKER = f"{HACKER}, turrets: [[datacaster], [beam laser]]"


def holding(override, blue="", red=HACKER, **keys):
    fight = duel(red, blue, **keys)
    fight.play(*seize(override))
    return fight


def test_an_override_rolls_computers_int_and_intrusion():
    fight = duel(f"{HACKER}, {member('datacaster', 'int: 9, skills: {computers: 3}')}")
    assert fight.play(*seize("helm")).dms("override") == {"Computers": 3, "Int": 1, "Intrusion": 2}


@pytest.mark.parametrize(
    ("software", "security", "key"),
    [
        ("", 8, 14),
        ("Security/1", 8, 14),
        ("Security/2", 12, 14),
        ("ICE/4", 16, 16),
        ("Security/6", 20, 20),
    ],
)
def test_what_each_override_is_against(software, security, key):
    fight = duel(f"{HACKER}, crew.skill: 9", f"computer.software: [{software}]")
    fight.play(*GET_IN)
    against = {"records": 8, "credentials": 10, "doors": security, "gravity": security}
    for override, target in (against | dict.fromkeys(KEY_SYSTEMS, key)).items():
        assert fight.play(f"Red: override {override}").roll("override").against == target


def test_an_override_needs_access():
    duel(HACKER).refuses("Red: override helm", because="need access")


def test_a_failed_override_holds_nothing_and_costs_no_access():
    fight = duel(HACKER)
    fight.play(*GET_IN, "Red: override helm", "Red rolls 11 for override")
    assert fight.red.datacasters[0].access.overrides == []


def test_overrides_add_up_and_hold_for_as_long_as_the_access():
    fight = holding("helm")
    fight.play("Red: override life support", "Red rolls 12 for override")
    fight.wait(2)
    assert fight.red.datacasters[0].access.overrides == ["helm", "life support"]
    fight.play("Blue: kick out Red datacaster 1")
    assert "close 2" in fight.play().options("Blue", "move")


def test_the_records_give_one_named_piece_of_data_each_time():
    fight = duel(HACKER, "computer.data: [Charts, Ledger]")
    fight.play(*seize("records"), "Red: copy Ledger")
    assert (fight.red.side.stolen, fight.blue.data) == (["Ledger"], ["Charts", "Ledger"])
    fight.play("Red: override records", "Red: copy Charts")
    assert fight.red.side.stolen == ["Ledger", "Charts"]


@pytest.mark.parametrize(("roll", "dm"), [(12, 1), (8, 0), (5, -2)])
def test_credentials_give_a_task_chain_dm_to_the_next_override_only(roll, dm):
    fight = duel(HACKER)
    fight.play(*GET_IN, "Red: override credentials", f"Red rolls {roll} for override")
    totals = [fight.play("Red: override helm").roll("override").total for _ in range(2)]
    assert totals == [7 + 2 + dm, 7 + 2]


def test_gravity_is_minus_2_on_the_crews_checks_but_not_in_the_defend_step():
    turn = holding("gravity", LASER).play(
        "Blue: line up",
        "Blue rolls 10 for line up",
        "Blue: fire at Red",
        "Blue: kick out Red datacaster 1",
        "Blue rolls 2 for kick out",
        "Blue: lock Red",
    )
    for roll in ("line up", "attack", "lock"):
        assert turn.dms(roll) == {"gravity override": -2}
    assert turn.dms("kick out") == {}


def test_with_the_weapons_held_nothing_fires_but_datacasters_go_on():
    red = f"{HACKER}, {STANDARD}, turrets: [[datacaster], [beam laser, missile rack]]"
    fight = duel(red, "turrets: [[beam laser, sandcaster, datacaster]], ammunition: {sand: 5}")
    fight.play("Red: fire at Blue", *seize("weapons"))
    turn = fight.play("Red: fire at Blue", "Blue: engage Red", "Blue: overload Red")
    assert turn.options("Blue", "gunnery") == {"defend", "engage Red"}
    assert turn.options("Blue", "reaction") == {"pass", "dodge"}


def test_with_the_sensors_held_locks_end_and_none_is_gained():
    fight = duel(HACKER, LASER)
    fight.play("Blue: lock Red", "Blue rolls 8 for lock")
    fight.play(*seize("sensors"))
    assert fight.play("Blue: fire at Red").dms("attack") == {}
    fight.refuses("Blue: lock Red", because="an intruder holds its sensors")


def test_with_the_helm_held_the_intruder_spends_the_thrust_and_the_ship_cannot_dodge():
    turn = holding("helm", "thrust: 6", ARMED_HACKER).play(
        "Red, Blue: close 5", "Red: fire at Blue"
    )
    assert turn.event("range").facts["to"] == "Short"
    assert turn.options("Blue", "move") == {"hold", "surrender"}
    assert not turn.options("Blue", "reaction")


def test_an_intruder_at_the_helm_cannot_surrender_the_ship():
    holding("helm").refuses("Red, Blue: surrender", because="only a ship's own crew")


def test_with_the_jump_drive_held_there_is_no_jump():
    fight = holding("jump drive", "jump: 1, can_jump_from_turn: 1")
    fight.refuses("Blue: jump", because="holds the jump drive")


def test_with_the_computer_held_ship_software_stops_but_security_and_ice_go_on():
    fight = holding("computer", "computer.software: [Evade/2, Security/2, ICE/1]", ARMED_HACKER)
    turn = fight.play(
        "Red: fire at Blue", "Blue, ICE: kick out Red datacaster 1", "Blue rolls 2 for kick out"
    )
    assert (turn.dms("attack"), turn.dms("kick out")) == ({}, {"ICE": 1})
    assert fight.blue.security == 2


def test_with_its_own_computer_held_a_ship_hacks_without_intrusion():
    fight = holding("computer", HACKER)
    roll = fight.play("Blue: hack Red", "Blue rolls 12 for hack").roll("breach")
    assert "Intrusion" not in dms(roll)


def test_a_datacaster_with_no_intrusion_can_still_override():
    assert duel(DATACASTER).play(*seize("doors")).worked("override")


@pytest.mark.parametrize(("override", "gives_up"), [("doors", False), ("life support", True)])
def test_with_life_support_held_the_crews_morale_counts_the_ship_as_crippled(override, gives_up):
    fight = holding(override, f"{LASER}, thrust: 6", ARMED_HACKER)
    order = fight.engine.doctrines().choose(Move(fight.battle, fight.blue))
    assert (order.name in ("open 6", "surrender")) == gives_up
