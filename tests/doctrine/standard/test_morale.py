"""Crews know when to quit, and a fight that is going nowhere ends."""

import pytest

from ewar.games import engine_for
from support.crews import GUNS, IDLE, Fought, pair
from support.fights import scenario_of, ship, side

HALF_LOST = f"{GUNS}, condition.hull: 0"
"""Hull 0 and Structure 8, of 8 and 8."""
STRONG = f"{GUNS}, hull: 20"


def first_move(red, morale, blue=STRONG, **reds):
    scenario = pair(red, blue, {"morale": morale, **reds}, IDLE)
    return Fought(scenario, turns=1).orders("move")[0]


@pytest.mark.parametrize(("flee", "runs"), [(50, True), (51, False), ("never", False)])
def test_a_losing_crew_runs_at_its_threshold(flee, runs):
    assert (first_move(f"{HALF_LOST}, thrust: 4", {"flee": flee}) == "open 4") == runs


@pytest.mark.parametrize(("surrender", "gives_up"), [(50, True), (51, False)])
def test_a_losing_crew_surrenders_at_its_threshold(surrender, gives_up):
    assert (first_move(HALF_LOST, {"surrender": surrender}) == "surrender") == gives_up


@pytest.mark.parametrize(("jump", "fate"), [(50, "jumped"), (51, "fighting")])
def test_a_losing_crew_jumps_at_its_threshold(jump, fate):
    red = f"{HALF_LOST}, jump: 1, can_jump_from_turn: 1"
    assert Fought(pair(red, STRONG, {"morale": {"jump": jump}}, IDLE), turns=1).fate("Red") == fate


def test_a_crew_that_is_winning_does_not_break():
    weak = "turrets: [[pulse laser]], tons: 100"
    assert first_move(HALF_LOST, {"flee": 10, "surrender": 10}, weak) != "surrender"


def test_a_side_keeps_the_thresholds_of_its_doctrine_that_it_does_not_set():
    assert first_move(HALF_LOST, {"flee": 10}, doctrine="merchant") == "surrender"
    assert first_move(HALF_LOST, {"surrender": 60}, doctrine="merchant") != "surrender"


def test_a_crew_whose_life_support_is_overridden_counts_its_ship_as_crippled():
    hacker = "turrets: [[datacaster]], crew.skill: 20"
    blues = {"doctrine": {"priorities": ["hack", "override life support"]}}
    reds = {"morale": {"surrender": 75}, "doctrine": {"never": ["shut down", "go dark"]}}
    fought = Fought(pair("turrets: [[pulse laser]]", f"{hacker}, hull: 50", reds, blues))
    assert (fought.fate("Red"), fought.battle.turn) == ("surrendered", 2)


def test_an_unarmed_ship_that_cannot_get_away_surrenders_after_the_first_shots():
    fought = Fought(pair("thrust: 1", GUNS))
    assert (fought.fate("Red"), fought.battle.turn) == ("surrendered", 2)


def test_it_holds_out_for_reinforcements():
    wave = {"reinforcements": [{"turn": 9, "ships": [{"name": "Patrol", "tons": 100}]}]}
    assert Fought(pair("thrust: 1", GUNS, wave, IDLE), turns=5).fate("Red") == "fighting"


def test_a_fanatic_fights_to_the_end():
    assert Fought(pair("thrust: 1", GUNS, {"doctrine": "fanatic"})).fate("Red") != "surrendered"


def test_a_fight_in_which_nobody_can_be_hurt_ends_at_once():
    fought = Fought(pair(f"{GUNS}, armour: 12", f"{GUNS}, armour: 12"))
    assert (fought.outcome.detail, fought.battle.turn) == ("nobody can hurt anybody", 1)


def test_a_chase_that_cannot_be_won_ends_at_once():
    fought = Fought(pair("armour: 12", "crew.marines: 5", {"goal": "escape"}, {"goal": "capture"}))
    assert (fought.fate("Red"), fought.fate("Blue")) == ("escaped", "fighting")
    assert fought.battle.turn == 1


def test_a_faster_ship_that_nothing_can_hurt_escapes_at_once():
    fought = Fought(pair("armour: 12, thrust: 3", GUNS, {"goal": "escape"}))
    assert (fought.fate("Red"), fought.battle.turn) == ("escaped", 1)


def test_a_chase_goes_on_while_a_jump_is_to_come():
    red = "armour: 12, jump: 1, can_jump_from_turn: 7"
    fought = Fought(pair(red, GUNS, {"goal": "escape"}))
    assert (fought.fate("Red"), fought.battle.turn) == ("jumped", 7)


def test_a_crew_on_its_last_point_surrenders_unless_the_enemy_is_as_near_the_end():
    last = f"{GUNS}, tons: 200, condition: {{hull: 0, structure: 1}}"
    assert first_move(last, {}) == "surrender"
    assert first_move(last, {}, last) != "surrender"


def test_a_warship_that_comes_to_a_merchant_s_aid_does_not_run_from_a_weaker_enemy():
    guard = ship("Red", f"{GUNS}, armour: 8, crew.skill: 3")
    sides = {
        "Reds": side(guard, doctrine="merchant"),
        "Blues": side(ship("Blue", "tons: 100, turrets: [[beam laser]]")),
    }
    assert "flee" not in Fought(scenario_of({"sides": sides}), turns=1).choices("move")[0].reason


def test_a_thief_leaves_once_the_data_has_jumped_away():
    carrier = ship("Blue", "jump: 1, can_jump_from_turn: 1, computer.data: [Ledger]")
    sides = {
        "Reds": side(ship("Red", f"{GUNS}, thrust: 4, armour: 6"), goal="steal", data="Ledger"),
        "Blues": side(
            carrier,
            ship("Cyan", "turrets: [[pulse laser]]"),
            goal="escape",
            morale={"odds": "never"},
        ),
    }
    fought = Fought(scenario_of({"sides": sides}), turns=2)
    assert fought.fate("Blue") == "jumped"
    assert fought.orders("move")[1] == "open 4"


@pytest.mark.parametrize(("pursuer", "order"), [("armour: 0", "defend"), (GUNS, "fire")])
def test_a_runner_holds_its_fire_only_when_it_is_clear_of_every_enemy(pursuer, order):
    """The hulk, which cannot move or shoot, is the nearer to falling."""
    runner = ship("Red", f"{GUNS}, thrust: 3, crew.skill: 4")
    blues = side(ship("Hulk", "thrust: 0, hull: 1, structure: 1"), ship("Blue", pursuer), **IDLE)
    sides = {"Reds": side(runner, goal="escape"), "Blues": blues}
    orders = Fought(scenario_of({"sides": sides, "range": "Long"}), turns=1).orders("gunnery")
    assert orders[0].startswith(order)


@pytest.mark.parametrize(("morale", "gives_up"), [({}, True), ({"surrender": "never"}, False)])
def test_a_crippled_crew_gives_up_a_small_chance_to_avoid_a_likely_death(morale, gives_up):
    """At 75% it is far short of its threshold of 95, under three times its own fire."""
    crippled = "turrets: [[beam laser]], condition: {hull: 0, structure: 4}"
    assert (first_move(crippled, morale, GUNS) == "surrender") == gives_up


@pytest.mark.parametrize(("theirs", "give_up"), [(4, [False, True]), (2, [False, False])])
def test_named_characters_give_up_at_shorter_odds_than_two_to_one_but_only_if_losing(
    theirs, give_up
):
    """With like guns, Structure 3 is losing to 4, and beating 2."""
    red, blue = (f"{GUNS}, condition: {{hull: 0, structure: {it}}}" for it in (3, theirs))
    party = f"{red}, crew.members: [{{name: Mara, post: pilot, skills: Pilot 1}}]"
    assert [first_move(each, {}, blue) == "surrender" for each in (red, party)] == give_up


def test_an_outmatched_crew_does_not_give_up_to_an_enemy_that_is_leaving():
    runner = {"doctrine": {"otherwise": "stand-and-fire", "priorities": ["flee", "hold fire"]}}
    assert "surrender" not in Fought(pair("thrust: 1", GUNS, blues=runner), turns=3).orders("move")


@pytest.mark.parametrize(("overloads", "losing"), [(0, False), (2, True)])
def test_a_ship_that_datacasters_keep_blind_is_losing_to_a_weaker_one(overloads, losing):
    reds = {"doctrine": {"priorities": ["surrender if losing", "hold position"]}}
    battle = engine_for(pair(GUNS, "turrets: [[beam laser], [datacaster]]", reds, IDLE)).start(1)
    battle.ship("Red").overloads = overloads
    battle.play(1)
    assert (battle.ship("Red").fate == "surrendered") == losing


@pytest.mark.parametrize(
    ("theirs", "gives_up"), [("hold position", False), ("keep to Short", True)]
)
def test_an_unhurt_crew_that_is_well_clear_gives_up_only_if_it_is_chased(theirs, gives_up):
    blues = {"doctrine": {"otherwise": "stand-and-fire", "priorities": [theirs]}}
    blue = "turrets: [[beam laser, beam laser]], thrust: 6"
    dice = [{"turn": 1, "ship": "Blue", "roll": "attack", "total": 2}]
    fought = Fought(pair("thrust: 3", blue, blues=blues, range="Long", dice=dice), turns=2)
    assert ("surrender" in fought.orders("move")) == gives_up
