"""Networks in battle."""

import json

import pytest

from ewar.files.load import load_scenario, load_ship
from ewar.games import engine_for
from ewar.intrusion.aboard import _WHY_OUT
from ewar.intrusion.checks import ship_notes, ship_problems
from ewar.intrusion.core.hope import serving
from ewar.intrusion.core.marks import Out
from ewar.intrusion.core.record import Means
from ewar.intrusion.core.weighing import best
from ewar.model.decisions import PASS, Chooser
from ewar.model.figures.house_rules import HouseRules
from ewar.model.record.log import Log
from ewar.model.terms import Override
from ewar.rules.actions.act_step import ActDecision
from ewar.rules.computers.breach import HACK
from ewar.rules.computers.overrides import OVERRIDE, OVERRIDE_ORDERS
from support.fights import duel
from support.hacks import SYSTEMS

VIRUS = "computer.viruses: [{name: Rust, tl: 12, strength: 2, tasks: [damage turret]}]"
RED = f"turrets: [[datacaster]], computer.software: [Intrusion/2], {VIRUS}"
GETS_IN = ("Red: hack Blue", "Red rolls 12 for hack")


def fight(system="traveller", more="", computer="", rules=None, red=RED, terminal=""):
    programs = (
        "{name: Comms, type: communication}, {name: Wall, type: firewall, level: 2}, "
        f"{{name: Guns, type: control, works: [weapons], behind: Wall}}, {more}"
    )
    core = f"{{name: Core, programs: [{programs}], {computer}}}"
    door = f"{{name: Terminal, to: [Core], {terminal}}}"
    network = f"network: {{computers: [{core}], terminals: [{door}]}}"
    blue = f"turrets: [[beam laser]], computer.data: [Codes], {network}"
    return duel(red, blue, intrusion=system, house_rules={"networks": rules or {}})


def route_of(battle):
    return battle.red.datacasters[0].access.route


def test_a_guard_costs_one_more_action_and_check():
    battle = fight()
    turn = battle.play(*GETS_IN, "Red: circumvent Core/Wall", "Red rolls 10 for circumvent")
    assert (turn.roll("circumvent").against, turn.worked("attempt")) == (12, True)
    assert "override weapons" not in turn.options("Red", "access")
    battle.play("Red: override weapons", "Red rolls 12 for override")
    assert battle.blue.overridden(Override.WEAPONS)


@pytest.mark.parametrize(
    "order", ["override weapons", "upload Rust", "write virus to damage turret"]
)
def test_a_system_cannot_be_touched_before_its_program_is_reached(order):
    battle = fight()
    battle.play(*GETS_IN)
    battle.refuses(f"Red: {order}", because="has not reached the program that works the weapons")


def test_what_is_in_front_of_the_firewall_is_open_at_once():
    battle = fight()
    battle.play(*GETS_IN, "Red: override sensors", "Red rolls 12 for override")
    assert battle.blue.overridden(Override.SENSORS)


def test_data_is_copied_only_from_a_program_that_was_reached():
    battle = fight(more="{name: Safe, type: control, data: [Codes], behind: Wall}")
    turn = battle.play(*GETS_IN, "Red: override records")
    assert turn.worked("override")
    assert turn.options("Red", "data") == set()


def test_quick_steps_leave_time_for_one_act_and_no_more():
    battle = fight("tne")
    steps = ("Red: break Core/Wall", "Red rolls 1 for break")
    turn = battle.play(*GETS_IN, *steps, "Red: override weapons", "Red rolls 12 for override")
    assert battle.blue.overridden(Override.WEAPONS)
    asked = [each for each in turn.events("choice", "Red") if each.facts["decision"] == "access"]
    assert [each.facts["order"] for each in asked] == ["break Core/Wall", "override weapons"]


def test_a_failed_attempt_ends_the_turns_work():
    turn = fight("tne").play(*GETS_IN, "Red: break Core/Wall", "Red rolls 12 for break")
    assert [each.facts["decision"] for each in turn.events("choice", "Red")].count("access") == 1


DEFEAT = ("Red: operate Terminal", "Red: defeat Core/Wall", "Red rolls 1 for time")


def test_an_attempt_takes_no_more_than_a_turn():
    battle = fight("frontiers")
    assert battle.play(*GETS_IN, *DEFEAT).events("attempt")[-1].result == "success"
    assert route_of(battle).run.clock == 360


def test_a_house_rule_restores_the_full_time():
    """With Infiltration, a 1 is ten minutes: the attempt ends in the second turn."""
    battle = fight("frontiers", rules={"full_times": True})
    assert battle.play(*GETS_IN, *DEFEAT).event("under way")
    assert battle.play().event("attempt").facts["clock"] == 6 + 600


def test_d6_access_runs_out_between_turns():
    battle = fight("d6")
    crack = ("Red rolls 5 for wild die", "Red rolls 12 for Computer Intrusion")
    assert (
        battle.play(*GETS_IN, "Red: crack Core/Wall", *crack).event("attempt").facts["minutes"] == 2
    )
    assert battle.play().event("closed").facts["clock"] == 4 * 60 + 2 * 60
    battle.refuses("Red: override weapons", because="has not reached")


def test_ice_that_ejects_the_intruder_ends_the_access():
    battle = fight("tne", "{name: Ogre, type: ICE, level: 9}")
    dice = ("Red rolls 20 for stealth", "Blue rolls 1 for ICE attack")
    assert battle.play(*GETS_IN, "Red: break Core/Wall", *dice).event("access-ended")
    assert not battle.blue.intruders


def test_every_way_to_be_put_out_has_its_reason():
    assert set(_WHY_OUT) == set(Out)


def test_an_intruder_who_gets_in_again_remembers_the_network_but_not_the_way():
    battle = fight("frontiers")
    looks = ("Red: display programs of Core", "Red: defeat Core/Wall", "Red rolls 99 for defeat")
    battle.play(*GETS_IN, "Red: operate Terminal", *looks)
    assert route_of(battle).toward(OVERRIDE.of("weapons"))[0] is PASS
    battle.play("Red: give up")
    offered = battle.play(*GETS_IN, "Red: operate Terminal").options("Red", "access")
    assert {"display type of Core/Comms", "defeat Core/Wall"} <= offered
    assert "display programs of Core" not in offered


def test_a_wipe_erases_the_ships_data():
    safe = "{name: Safe, type: control, data: [codes], behind: Wall}"
    battle = fight(more=safe, computer="countermeasures: [{type: wipe, after: 1}]")
    battle.play(*GETS_IN, "Red: circumvent Core/Wall", "Red rolls 2 for circumvent")
    assert battle.blue.data == []


def in_a_shell():
    battle = fight("rangers", computer="countermeasures: [fake shell]")
    battle.play("Red: hack Blue", "Red: hack Core/Wall", "Red rolls 12, 1 for hack")
    return battle


def test_a_fake_shell_mimics_overrides_viruses_and_data():
    battle = in_a_shell()
    turn = battle.play("Red: override weapons", "Red rolls 12 for override")
    assert turn.worked("override")
    assert turn.event("mimicked").seen_by == ("Blues",)
    assert not battle.blue.overridden(Override.WEAPONS)
    assert battle.play("Red: upload Rust").worked("upload")
    assert not battle.blue.infections
    assert battle.play("Red: override records", "Red: copy Codes").event("data-stolen")
    assert not battle.red.side.stolen


def test_native_statistics_replace_converted_ones():
    def target(native):
        jo = "name: Jo, post: datacaster, int: 9, skills: {computers: 2}"
        crew = f"crew.members: [{{{jo}{native}}}]"
        battle = fight("tne", red=f"{RED}, {crew}")
        return battle.play(*GETS_IN, "Red: break Core/Wall").event("attempt").facts["target"]

    assert (target(""), target(", native: {tne_asset: 14}")) == (9 + 2, 14)


def test_under_another_system_a_ship_with_no_network_is_guarded_by_its_security():
    def offered(system):
        battle = duel(RED, "computer.software: [Security/1]", intrusion=system)
        return battle.play(*GETS_IN).options("Red", "access")

    assert "override helm" in offered("traveller")
    assert "override helm" not in offered("tne")
    assert "break Computer/Security" in offered("tne")


class AfterTheHelm(Chooser):
    """The Travellers do nothing but hack, and make for the helm. The Zhodani only defend."""

    def choose(self, decision):
        if decision.kind() == "countermeasure":
            return decision.options()[-1]
        if not isinstance(decision, ActDecision) or decision.actor.name != "Big Macintosh":
            return PASS
        access, wanted = decision.operator.access, OVERRIDE_ORDERS[Override.HELM]
        if access is None:
            order = HACK.at(decision.ship.side.enemies[0])
        else:
            order = (access.route.toward(wanted) or [PASS])[0]
            assert decision.allows(order) or order is wanted
        return order if decision.allows(order) else PASS


@pytest.mark.parametrize("system", SYSTEMS)
def test_behind_the_firewall_goes_either_way_and_resumes_from_any_turn(system):
    engine = engine_for(
        load_scenario("behind-the-firewall", [f"intrusion={system}", "turn_limit=6"])
    )
    through, resumed = set(), 0
    for seed in range(30):
        battle = engine.start(seed, Log(), AfterTheHelm())
        battle.play()
        events = battle.log.events
        if any(each.event == "attempt" for each in events):
            through.add(any(each.event == "override" for each in events))
        for place, event in enumerate(events):
            if event.event == "turn" and resumed < 6 and '"known"' in json.dumps(event.state):
                again = engine.start(
                    seed, Log(), AfterTheHelm(), json.loads(json.dumps(event.state))
                )
                again.play()
                assert again.log.events == events[place:]
                resumed += 1
    assert through == {True, False}
    assert resumed


def test_check_notes_a_system_that_no_line_reaches():
    ship = load_ship(
        "zhodani-sdb",
        [
            """network={computers: [
        {name: Front, programs: [{name: Comms, type: communication}]},
        {name: Back, level: 1, programs: [{name: Drive, type: drive, level: 4}]}]}"""
        ],
    )
    assert any("get to the helm" in note for note in ship_notes(ship, "traveller", HouseRules()))
    assert ship_problems(ship, "traveller", HouseRules()) == []
    assert "32 function points" in ship_problems(ship, "frontiers", HouseRules())[0]


def test_a_step_that_no_menu_lists_can_be_ordered_or_refused_in_battle():
    battle = fight("d6")
    battle.play(*GETS_IN, "Red: size up Wall")
    battle.refuses("Red: crack Wall in 8 minutes", because="past a turn")
    assert battle.play("Red: crack Wall in 5 minutes").events("attempt")[0].facts["seconds"] == 300


def test_a_time_switch_cuts_short_an_attempt_that_spans_turns():
    battle = fight("frontiers", rules={"full_times": True}, terminal="shuts_down_after: 10")
    battle.play(*GETS_IN, *DEFEAT[:2], "Red rolls 2 for time")
    battle.play()
    assert battle.play().event("cut short").facts["step"] == "defeat Core/Wall"


@pytest.mark.parametrize("system", ["traveller", "tne", "d6", "frontiers"])
def test_intrusion_software_that_has_lost_its_processor_does_not_help(system):
    def helps(condition):
        battle = fight(system, red=RED + condition)
        battle.play(*GETS_IN)
        run = route_of(battle).run
        assault = run.system.assaults("Core/Wall")[0]
        run.tallies["Computer Intrusion"] = 2
        return 0 if assault.barred(run) else assault.trial(run, False).chance()

    rig = ", computer.rig: {case: High Power, processors: [Quark, Ion], memory: 20D}"
    assert helps(f"{rig}, condition.lost_processors: [1]") < helps(rig)


def test_no_dice_are_paid_to_hurry_what_would_take_the_turn_anyway():
    """Level 9 takes 100 minutes, and no slicer has the dice to bring that within six."""
    battle = fight("d6", "{name: Vault, type: firewall, level: 9}")
    battle.play(*GETS_IN, "Red: size up Vault")
    run = route_of(battle).run
    run.tallies["Computer Intrusion"] = 2
    assert best(run, serving(run, ["Core/Vault"], Means.PASS)).name == "crack Core/Vault"
