"""A crew weighs the whole fight, and at what it could do from any of its posts."""

import icepool
import pytest

from ewar.doctrine.estimates.cache import FITTED
from ewar.doctrine.estimates.matchup import Matchup, look
from ewar.doctrine.estimates.odds import at_least
from ewar.doctrine.standard.inside_computer import override_rate
from ewar.model.state.contact import Contact
from ewar.model.terms import Override
from support.crews import GUNS, IDLE, SPY, STEADY, Fought, pair
from support.fights import scenario_of, ship, side
from support.gambits import HACKER, infected

RACKS = "turrets: [[missile rack, missile rack, missile rack]], ammunition: {smart missiles: 24}"


@pytest.mark.parametrize(("needed", "tries"), [(1, 1), (2, 4), (5, 6), (4, 3)])
def test_the_chance_of_so_many_hits_is_binomial(needed, tries):
    hits = tries @ icepool.Die([0, 0, 1])
    assert at_least(needed, tries, tries / 3) == pytest.approx(
        float(hits.probability(">=", needed))
    )


def test_a_missile_boat_closes_to_where_its_salvoes_arrive_in_one_turn():
    fought = Fought(pair(f"{RACKS}, thrust: 6", "tons: 200", blues=IDLE, range="Long"), turns=1)
    assert fought.orders("move")[0].startswith("close")


@pytest.mark.parametrize(("data", "wanted"), [("[Ledger]", True), ("[]", False)])
def test_a_thief_would_stop_the_jump_only_of_the_ship_with_the_data(data, wanted):
    blue = ship("Blue", f"jump: 1, can_jump_from_turn: 4, computer.data: {data}")
    sides = {
        "Reds": side(ship("Red", HACKER), goal="steal", data="Ledger"),
        "Blues": side(blue, ship("Cyan", "computer.data: [Ledger]")),
    }
    battle = Fought(scenario_of({"sides": sides}), turns=0).battle
    red = battle.ship("Red")
    view = Matchup(battle, red, Contact(battle, red, battle.ship("Blue")))
    assert (override_rate(view, Override.JUMP_DRIVE) > 0) == wanted


def test_an_engineer_who_is_busy_with_repairs_is_still_a_way_out():
    crew = "[{name: Hroth, post: [engineer, damage control], skills: {engineer: 2, mechanic: 2}}]"
    red = "jump: 1, can_jump_from_turn: 3, hull: 60, condition.hits: {sensors: 2}"
    red += f", crew.members: {crew}"
    fought = Fought(pair(red, f"{GUNS}, thrust: 4", {"goal": "escape"}, STEADY))
    assert fought.orders("duty")[0] == "work damage control"
    assert fought.fate("Red") == "jumped"


def test_the_best_at_computers_is_sent_against_a_virus():
    members = (
        "[{name: Mara, post: pilot, skills: {pilot: 1}}, {name: Doc, skills: {gunner: 0}},"
        " {name: Sable, skills: {computers: 3, sensors: 0}}]"
    )
    virus = "{name: Limpet, tl: 12, strength: 9, tasks: [shutdown m-drive]}"
    red = f"crew.only: true, crew.members: {members}, condition.viruses: [{virus}]"
    fought = Fought(pair(red, GUNS, blues=IDLE), turns=1)
    assert fought.orders("relief")[0] == "send Sable to computer officer"


def test_a_gunner_leaves_a_disarmed_ship_for_one_that_can_still_shoot():
    wreck = ship("Wreck", f"{GUNS}, condition: {{hull: 4, hits: {{turret 1: 3, turret 2: 3}}}}")
    sides = {"Reds": side(ship("Red", GUNS)), "Blues": side(wreck, ship("Whole", GUNS), **IDLE)}
    assert set(Fought(scenario_of({"sides": sides}), turns=1).orders("gunnery")) == {
        "fire at Whole"
    }


def test_a_gunner_fires_at_the_enemy_that_is_coming_alongside():
    guns = "turrets: [[beam laser]], thrust: 3"
    blues = side(ship("Waiting", guns), ship("Closing", guns), **IDLE)
    orders = [{"turn": 1, "ship": "Closing", "order": "close 3"}]
    sides = {"Reds": side(ship("Red", f"{GUNS}, thrust: 0")), "Blues": blues}
    fought = Fought(scenario_of({"sides": sides, "range": "Short", "orders": orders}), turns=1)
    assert fought.orders("gunnery")[0] == "fire at Closing"


def test_a_pilot_lines_up_no_shot_while_the_weapons_are_overridden():
    orders = [{"turn": 1, "ship": "Blue", "order": o} for o in ("hack Red", "override weapons")]
    orders += [{"turn": turn, "ship": "Red", "order": "hold"} for turn in (1, 2)]
    dice = [{"turn": 1, "ship": "Blue", "roll": roll, "total": 12} for roll in ("hack", "override")]
    scenario = pair(f"{GUNS}, crew.skill: 4", HACKER, blues=IDLE, orders=orders, dice=dice)
    choices = Fought(scenario, turns=2).choices("piloting")
    assert {each.turn for each in choices if each.facts["order"] == "line up"} == {1}


def test_a_captor_closes_on_a_faster_ship_while_its_drive_is_out():
    red, blue = "thrust: 4, crew.marines: 6", "thrust: 5, condition.hits: {m-drive: 3}"
    fought = Fought(pair(red, blue, {"goal": "capture"}, IDLE), turns=1)
    assert fought.orders("move") == ["close 4"]


def test_an_unarmed_runner_with_no_jump_to_wait_for_never_stops_running():
    blue = f"{GUNS}, thrust: 1"
    scenario = pair("thrust: 6, armour: 4", blue, {"goal": "escape"}, range="Distant")
    moves = [order for seed in range(5) for order in Fought(scenario, seed, 4).orders("move")]
    assert {order.split()[0] for order in moves} == {"open"}


def test_an_unarmed_runner_never_closes_on_its_pursuer():
    red = "thrust: 5, jump: 1, can_jump_from_turn: 5"
    fought = Fought(pair(red, f"{SPY}, thrust: 4", {"goal": "escape"}, {"goal": "capture"}))
    assert not [order for order in fought.orders("move") if order.startswith("close")]


@pytest.mark.parametrize("theirs", ["keep to Adjacent", "hold position"])
def test_a_slow_ship_says_that_it_cannot_outrun_only_one_that_chases_it(theirs):
    blues = {"doctrine": {"otherwise": "stand-and-fire", "priorities": [theirs, "hold fire"]}}
    ships = "turrets: [[particle beam]], thrust: 1", "turrets: [[pulse laser]], thrust: 3"
    move = Fought(pair(*ships, blues=blues, range="Medium"), turns=2).choices("move")[1]
    assert move.facts["order"] == "open 1"
    assert ("cannot outrun" in move.reason) == (theirs != "hold position")


def test_a_slower_pursuer_does_not_claim_a_range_that_it_cannot_make():
    runner = {"doctrine": {"otherwise": "stand-and-fire", "priorities": ["flee"]}}
    chase = Fought(pair(GUNS, "thrust: 4", blues=runner, range="Long"), turns=2).choices("move")[1]
    assert chase.facts["order"] == "close 2"
    assert chase.reason.startswith("it cannot gain on Blue")


@pytest.mark.parametrize(("hits", "order"), [(2, "engage Blue"), (3, "defend")])
def test_a_turret_keeps_a_target_for_its_datacaster_only_if_the_sensors_can_be_mended(hits, order):
    blind = f"turrets: [[beam laser, datacaster]], condition.hits: {{sensors: {hits}}}"
    assert Fought(pair(blind, GUNS, blues=STEADY), turns=1).orders("gunnery") == [order]


def test_an_unarmed_ship_runs_while_boarders_have_hold_of_its_escort():
    raider = side(ship("Blue", f"{GUNS}, thrust: 4, crew.marines: 4"), **IDLE)
    party = side(ship("Red", "thrust: 1"), ship("Escort", GUNS), goal="survive", until_turn=10)
    orders = [{"turn": 1, "ship": "Blue", "order": "board Escort"}]
    orders += [{"turn": 1, "ship": name, "order": "hold"} for name in ("Red", "Escort")]
    rolls = ("Blue", "boarding"), ("Escort", "repel boarders")
    dice = [{"turn": 1, "ship": name, "roll": roll, "total": 7} for name, roll in rolls]
    dice += [{"turn": 1, "ship": "Escort", "roll": "point defence", "total": 2}]
    keys = {"range": "Adjacent", "orders": orders, "dice": dice}
    fought = Fought(scenario_of({"sides": {"Reds": party, "Blues": raider}, **keys}), turns=2)
    assert fought.orders("move") == ["hold", "open 1"]


def test_an_empty_rack_says_that_it_is_empty():
    fought = Fought(pair("turrets: [[missile rack, sandcaster]]", GUNS, blues=IDLE), turns=1)
    assert fought.choices("gunnery")[0].reason.startswith("it has no missiles")


def test_an_intruder_is_thrown_out_before_a_virus_is_removed():
    red = f"crew.skill: 4, condition.hits: {{power plant: 2}}, {infected('damage m-drive')}"
    orders = [{"turn": 1, "ship": "Blue", "order": "hack Red"}]
    dice = [{"turn": 1, "ship": "Blue", "roll": "hack", "total": 12}]
    reds = {"doctrine": {"never": ["shut down", "go dark"]}}
    fought = Fought(pair(red, HACKER, reds, IDLE, orders=orders, dice=dice), turns=2)
    assert fought.battle.ship("Red").infected
    assert fought.orders("countermeasure")[-1].startswith("kick out")


def test_a_captor_steers_by_the_ship_and_not_by_its_fighter():
    victims = side(ship("Blue", "thrust: 1"), {"use": "fighter", "name": "Wasp"}, **IDLE)
    captor = side(ship("Red", f"{GUNS}, crew.marines: 4"), goal="capture")
    battle = Fought(scenario_of({"sides": {"Reds": captor, "Blues": victims}}), turns=0).battle
    assert look(battle, battle.ship("Red")).foe.name == "Blue"


def test_a_ship_adrift_mends_its_drive_before_a_gun_as_boarders_close():
    red = f"{GUNS}, thrust: 1, condition.hits: {{m-drive: 1, turret 1: 2}}"
    closing = {"doctrine": {"priorities": ["hold fire", "keep to Adjacent"]}}
    fought = Fought(pair(red, GUNS, blues=closing, range="Medium"), turns=1)
    assert fought.orders("ship action") == ["repair m-drive"]


def test_an_unarmed_trader_does_not_go_alongside_a_warship_to_shelter_from_its_missiles():
    trader = side({"use": "far-trader", "name": "Red", "can_jump_from_turn": 7}, goal="escape")
    sides = {"Reds": trader, "Blues": side({"use": "patrol-frigate"}, goal="capture")}
    (move,) = Fought(scenario_of({"sides": sides, "range": "Short"}), turns=1).choices("move")
    assert "Adjacent" not in move.reason


def test_a_hunter_does_not_draw_off_from_prey_that_can_jump(monkeypatch):
    monkeypatch.setattr(FITTED, "giving_way", 1.0)
    blue = "turrets: [[pulse laser, pulse laser], [pulse laser]], thrust: 1"
    blue += ", jump: 1, can_jump_from_turn: 9"
    fought = Fought(pair(f"{GUNS}, thrust: 6", blue, blues=STEADY, range="Medium"), turns=1)
    assert not fought.orders("move")[0].startswith("open")


def test_a_spare_hand_takes_the_turret_that_can_fire_from_here():
    members = "[{name: Mara, post: pilot, skills: Pilot 1}, {name: Doc, skills: Gunner 2}]"
    red = "turrets: [[missile rack], [beam laser]], ammunition: {smart missiles: 9}"
    red += f", thrust: 0, crew.only: true, crew.members: {members}"
    fought = Fought(pair(red, GUNS, blues=IDLE, range="Adjacent"), turns=1)
    assert fought.orders("relief")[0] == "send Doc to turret 2"


def test_a_turret_with_no_gunner_says_so():
    red = "turrets: [[beam laser]], crew: {only: true, members: [{name: Mara, post: pilot}]}"
    fought = Fought(pair(red, blues=IDLE), turns=1)
    assert fought.choices("gunnery")[0].reason == "nobody is there to fire it"
