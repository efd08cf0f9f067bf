"""A crew weighs the whole fight, and at what it could do from any of its posts."""

import icepool
import pytest

from ewar.doctrine.estimates.cache import FITTED
from ewar.doctrine.estimates.matchup import Matchup, look
from ewar.doctrine.estimates.odds import at_least
from ewar.doctrine.standard.inside_computer import override_rate
from ewar.model.state.contact import Contact
from ewar.model.terms import Override
from support.crews import GUNS, IDLE, Fought, pair
from support.fights import scenario_of, ship, side
from support.gambits import HACKER, infected

STEADY = {"doctrine": "stand-and-fire"}
RACKS = "turrets: [[missile rack, missile rack, missile rack]], ammunition: {smart missiles: 24}"
SPY = "turrets: [[datacaster]], computer.model: 6"


@pytest.mark.parametrize(("needed", "tries"), [(1, 1), (2, 4), (5, 6), (4, 3)])
def test_the_chance_of_so_many_hits_is_binomial(needed, tries):
    hits = tries @ icepool.Die([0, 0, 1])
    assert at_least(needed, tries, tries / 3) == pytest.approx(
        float(hits.probability(">=", needed))
    )


def test_a_missile_boat_closes_to_where_its_salvoes_arrive_in_one_turn():
    fought = Fought(pair(f"{RACKS}, thrust: 6", "tons: 200", blues=IDLE, range="Long"), turns=1)
    assert fought.orders("move")[0].startswith("close")


def test_marines_are_a_way_to_beat_a_ship_that_guns_cannot_hurt():
    red = "turrets: [[pulse laser]], thrust: 4, crew: {skill: 2, marines: 6}"
    fought = Fought(pair(red, "armour: 12", blues=IDLE), turns=4)
    assert "board Blue" in fought.orders("boarding")


def test_boarders_dock_with_a_ship_that_could_outrun_them():
    red, blue = "crew: {skill: 2, marines: 6}", "thrust: 5, condition.hits: {m-drive: 3}"
    fought = Fought(pair(red, blue, {"goal": "capture"}, IDLE, range="Adjacent"), turns=1)
    assert fought.orders("piloting")[0] == "dock with Blue"


def overrun(red="", blue="", reds=()):
    """Red's marines overrun Blue on turn 1."""
    dice = [
        {"turn": 1, "ship": "Red", "roll": "boarding", "total": 12},
        {"turn": 1, "ship": "Blue", "roll": "repel boarders", "total": 2},
    ]
    orders = [{"turn": 1, "ship": "Red", "order": order} for order in ("hold", "board Blue")]
    keys = {"range": "Adjacent", "dice": dice, "orders": orders}
    return Fought(pair(f"crew.marines: 4, {red}", blue, reds, IDLE, **keys))


def test_nobody_shoots_at_a_ship_that_its_marines_have_taken():
    fought = overrun(GUNS)
    assert (set(fought.orders("gunnery")), fought.fate("Blue")) == ({"defend"}, "captured")


def test_a_beaten_crew_does_not_surrender_to_a_ship_that_its_marines_have_taken():
    wreck, battery = "condition: {hull: 0, structure: 1}", f"{GUNS}, hull: 60"
    assert overrun(wreck, battery, {"morale": {"surrender": 10}}).outcome.winner == "Reds"


@pytest.mark.parametrize(("enemy", "order"), [(SPY, "switch sensors off"), (GUNS, "pass")])
def test_an_unarmed_ship_with_a_secret_goes_dark_before_it_is_hacked(enemy, order):
    fought = Fought(pair("computer.data: [Ledger]", enemy, blues=STEADY), turns=1)
    assert fought.orders("blackout") == [order]


def test_a_ship_that_may_not_hide_says_so():
    reds = {"doctrine": {"never": ["shut down", "go dark"]}}
    fought = Fought(pair("computer.data: [Ledger]", SPY, reds, STEADY), turns=1)
    assert "its doctrine" in fought.choices("blackout")[0].reason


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


def test_a_warship_does_not_blind_itself_for_fear_of_a_hack():
    assert Fought(pair(GUNS, f"{GUNS}, {SPY}", blues=STEADY), turns=1).orders("blackout") == [
        "pass"
    ]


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


def test_a_slower_pursuer_does_not_claim_a_range_that_it_cannot_make():
    runner = {"doctrine": {"otherwise": "stand-and-fire", "priorities": ["flee"]}}
    chase = Fought(pair(GUNS, "thrust: 4", blues=runner, range="Long"), turns=2).choices("move")[1]
    assert chase.facts["order"] == "close 2"
    assert chase.reason.startswith("it cannot gain on Blue")


@pytest.mark.parametrize(("hits", "order"), [(2, "engage Blue"), (3, "defend")])
def test_a_turret_keeps_a_target_for_its_datacaster_only_if_the_sensors_can_be_mended(hits, order):
    blind = f"turrets: [[beam laser, datacaster]], condition.hits: {{sensors: {hits}}}"
    assert Fought(pair(blind, GUNS, blues=STEADY), turns=1).orders("gunnery") == [order]


def test_a_ship_holds_a_shot_that_could_kill_its_friend_s_marines():
    reds = side(ship("Red", "turrets: [[particle beam]], tl: 15"), ship("Pink", "crew.marines: 4"))
    blues = side(ship("Blue", "condition: {hull: 0, structure: 2}"), **IDLE)
    orders = [{"turn": 1, "ship": "Pink", "order": order} for order in ("hold", "board Blue")]
    orders.append({"turn": 1, "ship": "Red", "order": "hold"})
    dice = [
        {"turn": 1, "ship": "Pink", "roll": "boarding", "total": 7},
        {"turn": 1, "ship": "Blue", "roll": "repel boarders", "total": 7},
    ]
    keys = {"range": "Adjacent", "orders": orders, "dice": dice}
    fought = Fought(scenario_of({"sides": {"Reds": reds, "Blues": blues}, **keys}), turns=1)
    (held,) = fought.choices("gunnery")
    assert (held.facts["order"], "marines" in held.reason) == ("defend", True)


def test_a_captor_with_marines_alongside_leaves_a_failing_prize_to_them():
    red, blue = f"{GUNS}, crew.marines: 4", "turrets: [[pulse laser]], hull: 0, structure: 1"
    orders = [{"turn": 1, "ship": "Red", "order": "hold"}]
    scenario = pair(red, blue, {"goal": "capture"}, STEADY, range="Adjacent", orders=orders)
    assert set(Fought(scenario, turns=1).orders("gunnery")) == {"defend"}


@pytest.mark.parametrize(
    ("reds", "boards"),
    [({}, False), ({"goal": "capture"}, True), ({"doctrine": {"priorities": ["board"]}}, True)],
)
def test_a_gunner_who_is_the_only_marine_leaves_the_gun_for_a_prize_or_an_order(reds, boards):
    ana = "{name: Ana, post: [gunner, marine], skills: Gunner 3}"
    red = f"turrets: [[beam laser]], crew.members: [{ana}]"
    orders = [{"turn": turn, "ship": "Red", "order": "hold"} for turn in (1, 2)]
    scenario = pair(red, "thrust: 0", reds, IDLE, range="Adjacent", orders=orders)
    assert ("board Blue" in Fought(scenario, turns=2).orders("boarding")) == boards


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


@pytest.mark.parametrize("carrier", ["Blue", "Cyan"])
def test_marines_who_are_after_data_board_the_ship_that_has_it(carrier):
    foes = [ship(name, "computer.data: [Ledger]" * (name == carrier)) for name in ("Blue", "Cyan")]
    raider = side(ship("Red", "crew.marines: 4"), goal="steal", data="Ledger")
    sides = {"Reds": raider, "Blues": side(*foes, **IDLE)}
    fought = Fought(scenario_of({"sides": sides, "range": "Adjacent"}), turns=1)
    assert fought.orders("boarding") == [f"board {carrier}"]


@pytest.mark.parametrize(("marine", "spared"), [("", False), ("{name: Ada, post: marine}", True)])
def test_while_the_fight_is_in_doubt_only_named_marines_are_spared(monkeypatch, marine, spared):
    monkeypatch.setattr(FITTED, "in_hand", 1.0)
    red = f"turrets: [[particle beam]], crew: {{marines: 4, skill: 3, members: [{marine}]}}"
    rolls = ("Red", "boarding"), ("Blue", "repel boarders")
    dice = [{"turn": 1, "ship": name, "roll": roll, "total": 7} for name, roll in rolls]
    orders = [{"turn": 1, "ship": "Red", "order": order} for order in ("hold", "board Blue")]
    wreck = "condition: {hull: 0, structure: 2}"
    fought = Fought(pair(red, wreck, (), IDLE, range="Adjacent", dice=dice, orders=orders), turns=1)
    assert fought.orders("gunnery") == ["defend" if spared else "fire at Blue"]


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


def test_a_failing_ship_is_left_to_the_marines_in_it_while_there_is_another_to_shoot():
    foes = side(ship("Blue", f"{GUNS}, condition: {{hull: 0, structure: 2}}"), ship("Cyan"), **IDLE)
    sides = {"Reds": side(ship("Red", f"{GUNS}, crew.marines: 4")), "Blues": foes}
    orders = [{"turn": 1, "ship": "Red", "order": it} for it in ("hold", "dock with Blue")]
    orders += [{"turn": 1, "ship": "Red", "order": "board Blue"}]
    rolls = ("Red", "boarding"), ("Blue", "repel boarders")
    dice = [{"turn": 1, "ship": name, "roll": roll, "total": 7} for name, roll in rolls]
    keys = {"range": "Adjacent", "orders": orders, "dice": dice}
    fought = Fought(scenario_of({"sides": sides, **keys}), turns=1)
    assert set(fought.orders("gunnery")) == {"fire at Cyan"}


def test_a_ship_adrift_mends_its_drive_before_a_gun_as_boarders_close():
    red = f"{GUNS}, thrust: 1, condition.hits: {{m-drive: 1, turret 1: 2}}"
    closing = {"doctrine": {"priorities": ["hold fire", "keep to Adjacent"]}}
    fought = Fought(pair(red, GUNS, blues=closing, range="Medium"), turns=1)
    assert fought.orders("ship action") == ["repair m-drive"]
