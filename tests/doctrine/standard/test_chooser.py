"""What a player would expect a competent crew to do."""

import pytest
from hypothesis import given, settings

from ewar.doctrine.estimates.cache import cache_of
from ewar.doctrine.estimates.operator_odds import Inside
from ewar.doctrine.standard.chooser import Standard
from ewar.games import engine_for
from ewar.model.record.log import Log
from ewar.model.state.contact import enemies
from ewar.model.terms import BANDS, Band
from ewar.rules.actions.act_step import ActDecision
from support.crews import GUNS, IDLE, Fought, pair
from support.fights import scenario_of, ship, side
from support.fleets import encounters, seeds

HACKER = "turrets: [[datacaster]], crew.skill: 6, computer.software: [Intrusion/3]"
RACKS = "turrets: [[missile rack, missile rack, missile rack]], ammunition: {smart missiles: 60}"


def band(fought):
    return BANDS[fought.battle.ship("Red").band(fought.battle.ship("Blue"))]


def test_it_makes_for_the_range_that_suits_its_guns():
    scenario = pair("turrets: [[pulse laser]], thrust: 6", "hull: 99", blues=IDLE, range="Long")
    assert band(Fought(scenario, turns=6)) is Band.SHORT


def test_it_closes_inside_the_range_of_missiles_when_it_has_only_lasers():
    red = "turrets: [[pulse laser, pulse laser]], thrust: 6, hull: 60"
    scenario = pair(red, f"{RACKS}, thrust: 0, hull: 60", blues={"doctrine": "stand-and-fire"})
    assert band(Fought(scenario, turns=4)) in (Band.CLOSE, Band.ADJACENT)


@pytest.mark.parametrize(("kind", "helped"), [("standard", True), ("smart", False)])
def test_it_locks_on_and_lines_up_only_for_missiles_that_need_aiming(kind, helped):
    red = f"turrets: [[missile rack]], ammunition: {{{kind} missiles: 12}}, crew.skill: 4"
    orders = Fought(pair(red, blues=IDLE), turns=1).orders()
    assert ("lock Blue" in orders, "line up" in orders) == (helped, helped)


def test_it_wastes_no_missile_on_armour_that_none_can_pierce():
    fought = Fought(pair(RACKS, "armour: 6"))
    assert fought.battle.ship("Red").stock("smart missiles") == 60
    assert (fought.outcome.reason, fought.battle.turn) == ("stalemate", 1)


def test_it_takes_nuclear_missiles_against_armour_that_stops_the_others():
    red = "turrets: [[missile rack]], ammunition: {smart missiles: 9, nuclear missiles: 9}"
    orders = Fought(pair(red, "armour: 6"), turns=1).orders("gunnery")
    assert orders == ["fire at Blue with nuclear missiles"]


def test_a_fleet_concentrates_on_the_enemy_that_is_nearest_to_falling():
    reds = side(ship("Red", GUNS), ship("Pink", GUNS))
    blues = side(ship("Whole", GUNS), ship("Holed", f"{GUNS}, condition.hull: 2"), **IDLE)
    fought = Fought(scenario_of({"sides": {"Reds": reds, "Blues": blues}}), turns=1)
    assert {*fought.orders("gunnery"), *fought.orders("gunnery", "Pink")} == {"fire at Holed"}


def test_mounts_move_on_from_a_wreck_that_has_enough_missiles_on_the_way():
    rack = "[missile rack, missile rack, missile rack]"
    red = ship("Red", f"turrets: [{', '.join([rack] * 4)}], ammunition: {{smart missiles: 60}}")
    wreck = ship("Wreck", f"{GUNS}, condition: {{hull: 0, structure: 1}}")
    sides = {"Reds": side(red), "Blues": side(wreck, ship("Hauler", "hull: 20"), **IDLE)}
    orders = Fought(scenario_of({"sides": sides}), turns=1).orders("gunnery")
    assert (orders[0], orders[-1]) == ("fire at Wreck", "fire at Hauler")


def test_it_locks_on_to_the_ship_that_its_guns_can_hurt_and_not_the_greater_threat():
    red = ship("Red", "turrets: [[pulse laser]], crew.skill: 2")
    blues = side(ship("Hard", f"{GUNS}, armour: 6"), ship("Soft"), **IDLE)
    fought = Fought(scenario_of({"sides": {"Reds": side(red), "Blues": blues}}), turns=1)
    assert {"fire at Soft", "lock Soft"} <= {*fought.orders()}


def test_a_turret_defends_so_that_its_datacaster_can_stop_a_swarm():
    red = "turrets: [[pulse laser, datacaster]], electronics: Countermeasures, crew.skill: 2"
    scenario = pair(red, f"{RACKS}, armour: 4", blues={"doctrine": "stand-and-fire"}, range="Long")
    fought = Fought(scenario, turns=3)
    assert "defend" in fought.orders("gunnery")
    assert "attack smart missiles" in fought.orders("datacaster")


@pytest.mark.parametrize(("skill", "lines_up"), [(0, False), (1, False), (3, True)])
def test_only_a_good_pilot_lines_up(skill, lines_up):
    orders = Fought(pair(f"{GUNS}, crew.skill: {skill}", blues=IDLE), turns=1).orders("piloting")
    assert ("line up" in orders) == lines_up


@pytest.mark.parametrize(("skill", "order"), [(0, "decline tactics"), (1, "pass"), (3, "pass")])
def test_a_captain_declines_tactics_that_would_lower_initiative_on_average(skill, order):
    captain = f"crew.members: [{{name: Ada, post: captain, skills: {{tactics: {skill}}}}}]"
    assert Fought(pair(captain), turns=1).orders("tactics") == [order]


def test_it_mends_blind_sensors_before_anything_else():
    red = f"{GUNS}, condition.hits: {{sensors: 2, turret 1: 1, m-drive: 1}}"
    assert Fought(pair(red, GUNS, blues=IDLE), turns=1).orders("ship action") == ["repair sensors"]


def test_it_mends_no_turret_whose_hit_does_not_hinder_its_smart_missiles():
    red = f"{RACKS}, condition.hits: {{turret 1: 1, m-drive: 1}}"
    fought = Fought(pair(red, GUNS, blues=IDLE), turns=1)
    assert fought.orders("ship action") == ["repair m-drive"]


def test_it_leaves_a_blind_hulk_for_the_ship_that_can_still_fire():
    hulk = ship("Hulk", f"{GUNS}, thrust: 0, condition: {{hull: 2, hits: {{sensors: 3}}}}")
    sides = {"Reds": side(ship("Red", GUNS)), "Blues": side(hulk, ship("Whole", GUNS), **IDLE)}
    assert {*Fought(scenario_of({"sides": sides}), turns=1).orders("gunnery")} == {"fire at Whole"}


def test_it_uploads_the_virus_that_fits_the_computer():
    viruses = [
        f"{{name: V{tl}, tl: {tl}, strength: 9, tasks: [damage power plant]}}" for tl in (9, 12)
    ]
    red = f"{HACKER}, computer.viruses: [{', '.join(viruses)}]"
    assert Fought(pair(red, GUNS, blues=IDLE)).orders("access")[0] == "upload V12"


def test_it_never_overloads_the_sensors_that_it_is_hacking_through():
    red = f"{HACKER}, turrets: [[datacaster, datacaster, datacaster]], electronics: Countermeasures"
    hacks = 0
    for seed in range(6):
        inside = 0
        for event in Fought(pair(red, GUNS, blues={"doctrine": "stand-and-fire"}), seed, 4).events:
            inside += event.event == "hack" and event.result == "success"
            inside -= event.event == "access-ended"
            hacks += inside > 0
            assert not (inside and event.event == "overload")
    assert hacks


def test_a_thief_goes_for_the_records_and_copies_what_it_came_for():
    reds = {"goal": "steal", "data": "Codes"}
    fought = Fought(pair(HACKER, "computer.data: [Menu, Codes]", reds, IDLE))
    assert fought.orders("data") == ["copy Codes"]
    assert fought.outcome.winner == "Reds"


def test_a_side_sent_to_erase_data_writes_a_virus_for_it():
    reds = {"goal": "erase", "data": "Codes"}
    fought = Fought(pair(f"{HACKER}, crew.skill: 9", "computer.data: [Codes]", reds, IDLE))
    assert "write virus to erase Codes" in fought.orders()
    assert fought.outcome.winner == "Reds"


def test_a_captor_risks_only_its_lightest_gun_on_a_prize_that_is_near_its_end():
    red = "turrets: [[beam laser, beam laser], [particle beam], [beam laser]], crew.skill: 3"
    scenario = pair(red, "condition: {hull: 0, structure: 2}", {"goal": "capture"}, IDLE)
    assert Fought(scenario, turns=1).orders("gunnery") == ["defend", "defend", "fire at Blue"]


def test_a_captor_that_gambles_with_its_prize_says_so():
    blue = "condition: {hull: 0, structure: 1}"
    (shot,) = Fought(
        pair("turrets: [[beam laser]]", blue, {"goal": "capture"}, IDLE), turns=1
    ).choices("gunnery")
    assert shot.reason.startswith("it could destroy the prize")


def test_a_captor_fires_everything_at_a_prize_that_is_about_to_jump():
    red = "turrets: [[beam laser, beam laser], [beam laser, beam laser]]"
    blue = "tons: 100, jump: 1, can_jump_from_turn: 1"
    fought = Fought(pair(red, blue, {"goal": "capture"}, {"goal": "escape"}), turns=1)
    assert fought.orders("gunnery") == ["fire at Blue"] * 2


def test_a_side_sent_to_erase_data_is_glad_to_destroy_its_ship():
    blue = "computer.data: [Codes], condition: {hull: 0, structure: 1}"
    fought = Fought(pair(GUNS, blue, {"goal": "erase"}, IDLE), turns=1)
    assert fought.orders("gunnery") == ["fire at Blue"] * 2


def test_a_captor_takes_a_small_ship_whole_though_its_crew_never_surrenders():
    red = "turrets: [[beam laser], [beam laser]], thrust: 4, crew: {skill: 3, marines: 4}"
    blue = "tons: 100, armour: 0, thrust: 0"
    scenario = pair(red, blue, {"goal": "capture"}, IDLE, range="Short")
    fates = {Fought(scenario, seed, turns=40).battle.ship("Blue").fate for seed in range(10)}
    assert fates <= {"captured", "disabled"}


def test_a_party_sends_each_member_to_the_post_that_suits_them():
    members = "[{name: Bo, skills: {gunner: 3}}, {name: Ana, skills: {pilot: 2}}]"
    red = f"turrets: [[beam laser]], crew.only: true, crew.members: {members}"
    fought = Fought(pair(red, GUNS, blues=IDLE), turns=1)
    assert fought.orders("relief")[:2] == ["send Ana to pilot", "send Bo to turret 1"]


def test_it_calls_for_help_and_its_enemy_jams_it():
    help_ = {"reinforcements": [{"after_call": 2, "ships": [ship("Patrol", GUNS)]}]}
    first = {"ambush": True}
    assert Fought(pair("", GUNS, help_ | first), turns=1).orders()[-1] == "send distress call"
    assert Fought(pair(GUNS, "", first, help_), turns=1).orders("ship action") == ["jam Blue"]


def test_it_loads_jump_control_and_jumps_as_soon_as_it_is_clear():
    red = (
        "jump: 1, can_jump_from_turn: 2, turrets: [[beam laser]], hull: 40,"
        "computer: {model: 1, software: [Fire Control/1, Jump Control/1]}"
    )
    fought = Fought(pair(red, f"{GUNS}, thrust: 4", {"goal": "escape"}))
    assert (fought.fate("Red"), fought.battle.turn) == ("jumped", 2)


@pytest.mark.parametrize(("armour", "launched"), [(0, True), (8, False)])
def test_it_launches_only_craft_that_can_do_harm(armour, launched):
    scenario = pair(f"{GUNS}, craft: [fighter]", f"armour: {armour}", blues=IDLE)
    assert Fought(scenario, turns=1).battle.ship("Red Fighter").joined == launched


def test_someone_takes_the_helm_from_a_fallen_pilot():
    red = f"{GUNS}, condition.wounds: {{Pilot: 30}}"
    assert Fought(pair(red, blues=IDLE), turns=1).orders("relief")[0].endswith("to pilot")


def test_guns_only_wages_no_electronic_warfare():
    red = f"{HACKER}, turrets: [[datacaster], [beam laser, datacaster]]"
    blue = f"{HACKER}, turrets: [[datacaster], [missile rack]], ammunition: {{smart missiles: 9}}"
    fought = Fought(pair(red, blue, {"doctrine": "guns-only"}))
    assert set(fought.orders("datacaster")) == {"pass"}
    assert {order.split()[0] for order in fought.orders("ship action")} <= {"pass", "repair"}
    assert "fire at Blue" in fought.orders("gunnery")


class Audited(Standard):
    """Checks each order, and that the odds kept for an operator are those of the moment."""

    def choose(self, decision):
        order = super().choose(decision)
        assert decision.find(order.name) is not None, "a replay could not name this order"
        assert decision.reason
        if isinstance(decision, ActDecision) and not decision.operator.objection():
            battle, operator = decision.battle, decision.operator
            cache = cache_of(battle)
            for foe in enemies(battle, decision.ship):
                kept, fresh = cache.inside(operator, foe), Inside(cache.odds, operator, foe)
                assert figures(kept) == figures(fresh)
        return order


def figures(inside):
    return inside.margins, [(each.chance, each.course.destroys) for each in inside.infectors]


@settings(max_examples=12)
@given(encounters("standard"), seeds)
def test_every_choice_has_a_name_and_a_reason_and_rests_on_current_odds(data, seed):
    engine = engine_for(scenario_of(data))
    engine.start(seed, Log(), Audited()).play(6)


@pytest.mark.parametrize("skills", [(4, 1), (1, 4)])
def test_the_best_hacker_waits_for_the_other_to_try_for_a_lock(skills):
    crew = [f"{{name: Op{n}, post: datacaster, skills: Computers {n}}}" for n in skills]
    red = "turrets: [[datacaster], [datacaster]], computer.software: [Intrusion/1]"
    dice = [{"turn": 1, "ship": "Red", "roll": "lock", "total": 2}]
    scenario = pair(f"{red}, crew.members: [{', '.join(crew)}]", GUNS, blues=IDLE, dice=dice)
    acts = Fought(scenario, turns=1).choices("datacaster")
    assert [it.by for it in acts if it.facts["order"] != "wait"][:2] == ["Op1", "Op4"]


def test_a_thief_with_no_datacaster_locks_on_to_the_ship_that_it_fires_at():
    reds = side(ship("Red", f"{GUNS}, crew.skill: 2"), goal="steal", data="Ledger")
    foes = ship("Blue", "computer.data: [Ledger]"), ship("Cyan", GUNS)
    sides = {"Reds": reds, "Blues": side(*foes, **IDLE)}
    fought = Fought(scenario_of({"sides": sides}), turns=1)
    assert {"fire at Cyan", "lock Cyan"} <= {*fought.orders()}
