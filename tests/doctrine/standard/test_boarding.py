"""When marines go across, and how their side spares them."""

from itertools import product

import pytest

from ewar.doctrine.estimates.cache import FITTED
from support.crews import GUNS, IDLE, STEADY, Fought, pair
from support.fights import scenario_of, ship, side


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
    wreck = "turrets: [[pulse laser]], condition: {hull: 0, structure: 2}"
    fought = Fought(pair(red, wreck, (), IDLE, range="Adjacent", dice=dice, orders=orders), turns=1)
    assert fought.orders("gunnery") == ["defend" if spared else "fire at Blue"]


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


def test_a_captor_closes_docks_and_boards():
    scenario = pair(
        "crew: {skill: 6, marines: 4}, thrust: 4",
        "turrets: [[sandcaster]]",
        {"goal": "capture"},
        IDLE,
    )
    fought = Fought(scenario)
    assert {"dock with Blue", "board Blue"} <= set(fought.orders())
    assert fought.fate("Blue") == "captured"


def aboard(red, *foes, turns=1, first=("hold", "board Blue")):
    """Red's marines are in Blue from turn 1, and make no headway."""
    sides = {"Reds": side(ship("Red", f"crew.marines: 4, {red}")), "Blues": side(*foes, **IDLE)}
    orders = [{"turn": 1, "ship": "Red", "order": order} for order in first]
    rolls = product(range(1, turns + 1), [("Red", "boarding"), ("Blue", "repel boarders")])
    dice = [{"turn": turn, "ship": name, "roll": roll, "total": 7} for turn, (name, roll) in rolls]
    keys = {"range": "Adjacent", "orders": orders, "dice": dice}
    return Fought(scenario_of({"sides": sides, **keys}), turns=turns)


def test_no_shot_is_fired_or_lined_up_at_a_frail_and_harmless_ship_with_marines_in_it(monkeypatch):
    monkeypatch.setattr(FITTED, "in_hand", 1.0)
    trader = ship("Blue", "condition.structure: 2, hull: 20")
    fought = aboard(f"{GUNS}, crew.skill: 4", trader, turns=2)
    assert set(fought.orders("gunnery")) == {"defend"}
    assert fought.choices("piloting")[-1].reason == "its gunners are to spare that ship"


def test_a_ship_docks_only_with_the_one_that_its_marines_are_in():
    foes = ship("Blue", "thrust: 1"), ship("Cyan", f"{GUNS}, thrust: 4")
    fought = aboard(f"{GUNS}, thrust: 1", *foes, turns=2, first=("hold", "line up", "board Blue"))
    assert "dock with Cyan" not in fought.orders("piloting")


def test_a_ship_that_has_only_to_live_does_not_say_that_it_waits_to_dock():
    orders = [{"turn": 1, "ship": "Red", "order": "hold"}]
    blue = "turrets: [[beam laser, sandcaster], [beam laser]], ammunition.sand: 9"
    scenario = pair(
        "crew.marines: 2", blue, {"goal": "escape"}, IDLE, range="Adjacent", orders=orders
    )
    (stays,) = Fought(scenario, turns=1).choices("boarding")
    assert stays.reason.endswith("it has no wish to dock")
