from fractions import Fraction

import pytest
from attrs import evolve

from ewar.dice.codes import DieCode
from ewar.intrusion.checks import hack_notes, hack_problems
from ewar.intrusion.core.record import ATTEMPT_EVENT
from ewar.report.working import details
from support.hacks import Hack, scenario

FILES = "{name: Files, type: data, data: [Plans]}"


def slicer(native="d6_intrusion: 4D", level=5, more="", computer="", **keys):
    programs = f"{{name: Wall, type: security, level: {level}}}, {more}{FILES}"
    return Hack(scenario("d6", f"native: {{{native}}}", programs, computer, **keys))


def dice(attempt):
    return attempt.facts["dice"]


@pytest.mark.parametrize(
    ("rounds", "changes", "pool"),
    [(4, [], "5D"), (2, [], "4D"), (2, ["rig.1.processors=[Quark, Quark]"], "5D")],
    ids=["in a dark corner", "interrupted", "with two Quarks"],
)
def test_blancas_three_examples(rounds, changes, pool):
    hack = Hack("blanca-impound", *changes)
    assert hack.take(f"run Security for {rounds} rounds").facts["seconds"] == 5 * rounds
    assert dice(hack.take("wire Scanner", 3, 9)) == pool
    assert dice(hack.take("wire Scanner", 3, 9)) == "3D"


@pytest.mark.parametrize(
    ("skill", "level", "difficulty", "minutes"), [("4D", 5, 20, 15), ("6D", 3, 15, 6)]
)
def test_the_table_gives_difficulty_and_time(skill, level, difficulty, minutes):
    facts = slicer(f"d6_intrusion: {skill}", level).take("crack Wall", 2, 10).facts
    assert (facts["difficulty"], facts["seconds"]) == (difficulty, minutes * 60)


def test_hurrying_costs_a_die_a_minute_and_two_more_minutes_earn_one():
    assert dice(slicer().take("crack Wall in 13 minutes", 2, 3)) == "2D"
    assert dice(slicer().take("crack Wall in 29 minutes", 2, 10)) == "11D"
    hack = slicer()
    hack.take("size up Wall")
    paces = [name for name in hack.options() if name.startswith("crack Box/Wall in")]
    assert {int(name.split()[3]) for name in paces} == {12, 13, 14, 17, 19, 21, 23, 25, 27, 29}


def test_the_wild_die_is_thrown_again_on_a_6():
    attempt = slicer().take("crack Wall", 6, 6, 5, 3)
    assert (attempt.worked, attempt.facts["minutes"]) == (True, 0)
    assert slicer().take("crack Wall", 1, 12).facts["complication"]


def test_one_die_against_11_needs_a_6_and_then_5_or_more():
    hack = Hack(
        scenario(
            "d6",
            "native: {d6_intrusion: 1D}",
            changes=["network.computers.Box.programs.Login.d6_difficulty=11"],
        )
    )
    hack.take("size up Login")
    assert hack.chance("crack Login") == Fraction(1, 6) * Fraction(2, 6)


def test_access_lasts_a_minute_for_each_point_over():
    hack = slicer()
    assert hack.take("crack Wall", 3, 18).facts["minutes"] == 1
    assert ["closed" in hack.take("wait").kinds for _ in range(12)] == [False] * 11 + [True]
    hack.refuses("copy Plans", because="no open line")


def test_an_exact_success_gives_one_action():
    hack = slicer()
    hack.take("crack Wall", 2, 18)
    hack.take("copy Plans")
    assert hack.result.winner == "intruder"


def test_a_sub_system_comes_first_and_holds_while_the_next_is_cracked():
    hack = slicer(more="{name: Core, type: security, level: 5}, ")
    hack.refuses("crack Core", because="has not found")
    hack.take("crack Wall", 3, 18)
    assert hack.take("crack Core", 4, 18).kinds == ["attempt"]
    assert hack.take("copy Plans").worked


def test_under_half_the_difficulty_sets_off_the_alarms():
    assert "alarm" not in slicer().take("crack Wall", 2, 8).kinds
    assert "alarm" in slicer().take("crack Wall", 2, 7).kinds


def test_the_untrained_example_reads_the_2d_column_and_rolls_6d_over_3_less_10():
    hack = slicer("d6_programming: 6D, d6_security: 6D", level=1)
    attempt = hack.take("crack Wall", 5, 30)
    assert (dice(attempt), attempt.facts["difficulty"], attempt.worked) == ("6D", 15, False)
    assert attempt.roll("Computer Intrusion").against == (15 + 10) * 3


def test_a_specialisation_counts_only_where_it_applies():
    native = "d6_intrusion: 2D, d6_specialisations: {Mainframe Cracking: 4D, Imperial Systems: 5D}"
    pools = [
        dice(slicer(native, computer=computer).take("crack Wall", 2, 5))
        for computer in ("", "mainframe: true", "specialisations: [imperial systems]")
    ]
    assert pools == ["2D", "4D", "5D"]


def test_two_slicers_combine_for_1d_on_an_easy_command_roll():
    def team():
        helper = "[{name: Bo, native: {d6_intrusion: 4D, d6_command: 1D}}]"
        return slicer("d6_intrusion: 4D, d6_command: 3D", helpers=helper)

    assert dice(team().take("crack Wall", 5, 5, 2, 10)) == "5D"
    assert dice(team().take("crack Wall", 5, 4, 2, 10)) == "4D"
    better = slicer().chance("crack Wall in 17 minutes")
    assert slicer().chance("crack Wall") < team().chance("crack Wall") < better


def test_a_retinal_scanner_admits_its_users_and_records_the_rest():
    hack = Hack("blanca-impound")
    assert hack.take("look into Scanner").event("recorded").seen_by == ("defender",)
    keyed = Hack("blanca-impound", "network.computers.Gate.programs.Scanner.users=[blanca]")
    assert keyed.take("look into Scanner").kinds == ["attempt"]
    assert keyed.take("control Motor").worked


def test_wiring_needs_hands():
    slicer().refuses("wire Wall", because="needs hands on Box")


def test_computer_intrusion_requires_5d_in_each_base_skill_that_is_stated():
    made = scenario("d6", "native: {d6_intrusion: 2D, d6_programming: 5D, d6_security: 5D}")
    assert hack_problems(made) == []
    short = evolve(made.hacker.native, d6_security=DieCode.of(4, 2))
    assert hack_problems(evolve(made, hacker=evolve(made.hacker, native=short))) == [
        "for Ann, (A) Computer Intrusion requires Security 5D, not 4D+2"
    ]


def test_a_base_skill_alone_does_not_make_a_trained_slicer():
    assert slicer("d6_security: 6D").take("crack Wall", 2, 10).facts["untrained"]


def test_the_most_skilled_of_a_team_rolls():
    helper = "[{name: Bo, native: {d6_intrusion: 6D, d6_command: 1D}}]"
    team = slicer("d6_intrusion: 2D, d6_command: 1D", helpers=helper)
    assert dice(team.take("crack Wall", 2, 10)) == "6D"


@pytest.mark.parametrize(
    ("pace", "pool"),
    [("15 minutes", "4D"), ("16 minutes", "4D"), ("18 min", "5D"), ("30 Minutes", "11D")],
)
def test_any_time_up_to_double_is_legal(pace, pool):
    assert dice(slicer().take(f"crack Wall in {pace}", 2, 10)) == pool


@pytest.mark.parametrize(
    ("pace", "rule"), [("31 minutes", "stops at double the time"), ("11 minutes", "fewer than 12")]
)
def test_a_time_past_the_limits_is_refused_with_its_rule(pace, rule):
    hack = slicer()
    hack.refuses(f"crack Wall in {pace}", because="not yet known")
    hack.take("size up Wall")
    hack.refuses(f"crack Wall in {pace}", because=rule)
    planned = evolve(hack.engine.scenario, steps=(f"crack Wall in {pace}",))
    assert rule in hack_problems(planned)[0]


def test_a_level_may_be_written_in_dice():
    assert slicer(level="5D").take("crack Wall", 2, 10).facts["difficulty"] == 20


def test_a_guard_shows_nothing_of_its_level_until_it_is_sized_up():
    def shown(hack):
        asked = hack.decision
        return [(it.name, asked.chance(it), asked.seconds(it)) for it in asked.options()]

    easy, hard = slicer(level=1), slicer(level=9)
    assert shown(easy) == shown(hard)
    assert hard.decision.true_seconds(hard.step("crack Wall")) == 100 * 60
    assert hard.take("size up Wall").facts["difficulty"] == 30
    assert hard.decision.seconds(hard.step("crack Wall")) == 100 * 60


def test_sizing_up_a_sub_system_does_not_cost_the_way_to_it():
    hack = slicer(more="{name: Core, type: security, level: 5}, ")
    hack.take("crack Wall", 2, 18)
    hack.take("size up Core")
    assert hack.take("crack Core", 4, 18).worked


def test_the_story_names_the_slicer_who_rolls_and_the_working_gives_each_part():
    hack = Hack("blanca-impound", "hacker.native.d6_command=4D")
    hack.take("run Computer Intrusion for 2 rounds")
    attempt = hack.take("crack Scanner in 5 minutes", 5, 10, 2, 3)
    event = attempt.event("attempt")
    assert ATTEMPT_EVENT.sentence(event).startswith(
        "Tib fails to crack Gate/Scanner (5 minutes), in"
    )
    assert ATTEMPT_EVENT.working(event) == (
        "Tib's Computer Intrusion 3D - haste 1D + program 1D + Blanca's Command 1D = 4D "
        "against a difficulty of 18"
    )
    assert not any(line.startswith("Blanca, ") for line in details([event]))
    assert attempt.event("recorded").facts["hacker"] == "Tib"


HOT = "{case: Poor, processors: [Quark], memory: 8D, programs: [{name: Security, dice: 4D}]}"
JACK = ["network.terminals=[{name: Jack, to: [Box], jack: true}]"]


def test_a_hot_case_is_rolled_for_once_an_hour():
    """Level 12 takes 400 minutes, so 420 is seven hours. The last roll follows the attempt."""
    attempt = slicer(level=12, rig=HOT).take("crack Wall in 7 hours", *[2] * 6, 2, 20, 2)
    assert attempt.kinds.count("hot case") == 7


@pytest.mark.parametrize("mishap", [1, 2, 5], ids=["processor", "case", "circuit"])
def test_a_rig_that_fails_runs_no_program_and_ends_the_work_at_a_jack(mishap):
    at_a_screen = slicer(level=9, rig=HOT)
    assert "attempt" in at_a_screen.take("crack Wall", 1, mishap, 2, 17).kinds
    at_a_screen.refuses("run Security for 1 round", because="no processor")
    at_a_jack = slicer(level=9, rig=HOT, changes=JACK)
    assert at_a_jack.take("crack Wall", 1, mishap).kinds == ["hot case", "cut short"]
    assert (at_a_jack.run.clock, at_a_jack.advice()) == (3600, "give up")


def test_a_rig_that_shuts_down_is_back_after_an_action():
    hack = slicer(level=9, rig=HOT.replace("Poor", "High Power"), changes=JACK)
    hack.take("crack Wall", 1, 4)
    hack.refuses("crack Wall", because="the rig is not running")
    hack.take(hack.advice())
    assert "crack Box/Wall" in hack.options()


def test_check_notes_intrusion_software_with_no_rig_to_run_it():
    tool = "computer: {name: Own, programs: [{name: Suite, type: intrusion, level: 3}]}"
    assert "without a rig that runs 3D" in hack_notes(scenario("d6", tool))[0]
