from fractions import Fraction

import pytest

from ewar.files.load import load_scenario
from ewar.intrusion.checks import hack_notes, hack_problems
from ewar.intrusion.systems.frontiers.chances import computer_level, function_points, subskill
from ewar.intrusion.systems.frontiers.system import _shown
from ewar.model.figures.hacking import FrontiersFigures
from support.hacks import Hack, scenario

FIGURES = FrontiersFigures()
LEVEL_3 = "hacker.native={frontiers_level: 3}"


def awake(*changes):
    hack = Hack("jetsom", LEVEL_3, *changes)
    hack.take("operate Term-1", 100)
    return hack


def inside(*changes):
    hack = awake(*changes)
    hack.take("give password to CL")
    hack.take("defeat CS", 1, 60)
    hack.take("display programs of J/MN", 1)
    return hack


def test_the_main_system_totals_40_function_points_which_is_level_3():
    main, general = load_scenario("jetsom", ["network.computers.1.level=none"]).network.computers
    assert (function_points(main, FIGURES), computer_level(main, FIGURES)) == (40, 3)
    assert function_points(general, FIGURES) == 5


def test_a_computer_too_small_for_its_programs_is_a_problem():
    assert hack_problems(load_scenario("jetsom", ["network.computers.1.level=2"])) == [
        "J/MN is overloaded: its programs take 40 function points, which need level 3, not 2"
    ]


def test_level_3_against_the_main_system():
    hack = Hack("jetsom", LEVEL_3, "network.terminals.Term-13.to=[]")
    assert hack.take("operate Term-1", 100).facts["target"] == 100
    assert hack.take("bypass CL", 1, 30).facts["target"] == 30
    assert hack.take("defeat CS", 1, 60).facts["target"] == 60
    assert hack.take("display programs of J/MN", 80).facts["target"] == 80
    assert hack.take("control AL", 50).facts["target"] == 50
    assert hack.take("interface Term-13 with J/MN", 1, 30).facts["target"] == 30
    assert subskill("repair", 3, FIGURES).target == 70


def test_96_and_up_fails_except_to_operate():
    assert subskill("display", 6, FIGURES).chance() == Fraction(95, 100)
    assert subskill("operate", 1, FIGURES, against=1).chance() == 1


def test_alien_computers_learned_programs_and_infiltration():
    assert inside().take("control AL", 1).facts["target"] == 50
    assert (
        inside("hacker.native.frontiers_programs=[alarm]").take("control AL", 1).facts["target"]
        == 70
    )
    alien = Hack("jetsom", LEVEL_3, "network.computers.1.alien=true")
    assert alien.take("operate Term-1", 1).facts["target"] == 80
    tool = "hacker.computer={name: Own, programs: [{name: Worm, type: infiltration, level: 2}]}"
    facts = awake(tool).take("defeat CL", 4, 1).facts
    assert (facts["target"], facts["seconds"]) == (70, 40 * 60)


def test_a_terminal_has_to_be_activated_and_names_its_computers():
    hack = Hack("jetsom")
    hack.refuses("give password to CL", because="operate Term-1")
    assert hack.take("operate Term-1", 1).facts["shown"] == ["J/MN"]


def at_the_time_switch(minutes):
    hack = awake(f"network.terminals.Term-13.shuts_down_after={minutes}")
    hack.take("go to Term-13")
    hack.take("operate Term-13")
    return hack


def test_a_time_switch_cuts_an_attempt_short_and_leaves_its_try():
    hack = at_the_time_switch(150)
    assert hack.decision.true_chance(hack.step("defeat CL")) == Fraction(2 * 60, 10 * 100)
    assert hack.take("defeat CL", 3).kinds == ["shut off", "cut short"]
    assert hack.run.clock == 3 * 6 + 150 * 60
    hack.refuses("defeat CL", because="operate Term-13")
    hack.take("operate Term-13")
    assert hack.take("defeat CL", 2, 60).worked


def test_what_cannot_end_before_the_time_switch_is_refused():
    at_the_time_switch(59).refuses("defeat CL", because="shuts down after 59 minutes")
    assert "Term-13 shuts down after 30 minutes" in hack_notes(load_scenario("jetsom"))[-1]


def test_work_by_hand_outlasts_the_time_switch():
    assert at_the_time_switch(5).take("bypass CL", 9, 1).kinds == ["shut off", "attempt"]


def test_the_time_switch_of_a_terminal_that_is_found_active_is_running():
    on = "network.terminals.Term-1"
    hack = Hack("jetsom", f"{on}.active=true", f"{on}.shuts_down_after=1")
    assert ["shut off" in hack.take("wait").kinds for _ in range(10)] == [False] * 9 + [True]


@pytest.mark.parametrize("second", ["control IS", "alter IS", "disable IS"])
@pytest.mark.parametrize("first", ["control IS", "alter IS", "disable IS"])
def test_every_way_to_manipulate_a_program_shares_one_try(first, second):
    hack = inside()
    assert not hack.take(first, 51).worked
    hack.refuses(second, because="one try")
    assert hack.take("control AL", 50).worked


def test_a_computer_gets_one_try_at_operating_it_from_whichever_terminal():
    hack = Hack("jetsom", "hacker.native={frontiers_level: 1}")
    assert not hack.take("operate Term-1", 81).worked
    hack.refuses("operate J/MN", because="one try")
    hack.take("go to Term-13")
    hack.refuses("operate Term-13", because="one try")


def test_a_channel_gets_one_try_from_whichever_end():
    hack = awake("hacker.reaches=[J/MN, J/GL]")
    hack.take("operate J/GL", 1)
    assert not hack.take("interface J/MN with J/GL", 1, 31).worked
    hack.refuses("interface J/GL with J/MN", because="one try")


def test_defeating_takes_hours_and_bypassing_minutes():
    assert awake().take("defeat CL", 7, 1).facts["seconds"] == 7 * 3600
    assert awake().take("bypass CL", 7, 1).facts["seconds"] == 7 * 60


def test_defeating_needs_a_line_and_bypassing_needs_hands_and_a_kit():
    awake().refuses("defeat CS", because="no open line")
    assert awake().take("bypass CS", 1, 1).worked
    awake("hacker.reaches=[]").refuses("bypass CL", because="needs hands")
    awake("hacker.kit=false").refuses("bypass CL", because="robcomkit")


def test_a_subskill_gets_one_try_at_each_target():
    hack = awake()
    assert hack.take("defeat CL", 1, 61).kinds == ["attempt"]
    hack.refuses("defeat CL", because="one try")
    assert hack.take("bypass CL", 1, 31).kinds == ["attempt", "alarm"]
    assert "alarm" in awake().take("defeat CL", 1, 96).kinds


def test_the_lockout_takes_its_password_only_from_term_1_and_security_never():
    hack = awake()
    assert hack.take("give password to CL").worked
    assert not hack.take("give password to CS").worked
    hack.take("go to Term-13")
    hack.take("operate Term-13")
    assert not hack.take("give password to CL").worked


def test_a_computer_is_accessed_once_its_first_guard_is_overcome():
    hack = awake()
    hack.refuses("display location of J/MN", because="no open line")
    hack.take("give password to CL")
    assert hack.take("display location of J/MN", 1).worked


@pytest.mark.parametrize(
    ("fact", "shown"),
    [
        ("designation of J/MN", ["Main System"]),
        ("location of J/MN", ["Module E - Computer Room"]),
        (
            "terminals of J/MN",
            ["Term-1 (Module E - Computer Room)", "Term-13 (Module E - Control Room)"],
        ),
        ("connections of J/MN", ["J/GL"]),
        ("type of J/MN/BE", ["bureaucracy"]),
        ("links of J/MN/BE", ["command from J/MN/CS", "command from J/GL/CN"]),
        ("links of J/MN/CL", ["command to J/MN/CS", "command from Term-1", "command from Term-13"]),
        ("purpose of J/MN/IS", ["works the doors and the gun turrets"]),
    ],
)
def test_each_display_gives_one_fact(fact, shown):
    assert inside().take(f"display {fact}", 80).facts["shown"] == shown


def test_a_display_records_a_level_apart_from_its_words():
    assert inside().take("display type of J/MN/BE", 80).facts["level"] == 3


@pytest.mark.parametrize(
    ("details", "said"),
    [
        ({"shown": ["CL", "CS", "BE"]}, ": CL, CS and BE"),
        (
            {"shown": ["alarm"], "level": 3, "holds": ["A", "B"]},
            ": alarm (level 3). It holds A and B",
        ),
        ({"shown": ["holds the doors (2)"], "holds": []}, ": holds the doors (2)"),
        ({"shown": []}, ": nothing"),
        # As rules version 1 recorded it.
        ({"shown": ["alarm (3)", "holds A"]}, ": alarm (3) and holds A"),
    ],
)
def test_a_display_is_told_as_one_would_say_it(details, said):
    assert _shown(details) == said


def test_removing_a_block_opens_the_way_to_another_computer():
    hack = inside()
    hack.take("display connections of J/MN", 1)
    hack.refuses("operate J/GL", because="no open line")
    assert hack.take("remove block J/GL/CN -> J/MN/BE", 50).facts["target"] == 50
    hack.refuses("display programs of J/GL", because="operate J/GL")
    hack.take("operate J/GL", 1)
    assert "J/GL/IF" in hack.take("display programs of J/GL", 1).facts["shown"]


def test_a_new_channel_arrives_at_the_top_program():
    hack = awake("hacker.reaches=[J/GL]")
    hack.take("operate J/GL", 1)
    assert hack.take("interface Term-1 with J/GL", 1, 50).facts["target"] == 30 + 30 - 10
    assert hack.run.lines()["J/GL/CN"].start == "Term-1"
    assert "J/GL/CN" not in hack.engine.system.layout.links["Term-1"]


def test_a_purged_relay_no_longer_carries_a_line():
    programs = "{name: Hub, type: communication}, {name: Files, type: data, data: [Plans]}"
    hack = Hack(scenario("frontiers", "knows: [Box]", programs))
    hack.take("operate Terminal", 1)
    hack.take("disable Hub", 1)
    hack.refuses("copy Plans", because="no open line")


def test_an_alarm_program_reports_a_malfunction_unless_it_is_disabled_first():
    hack = inside()
    assert "alarm" not in hack.take("control LS", 1).kinds
    assert "alarm" in hack.take("disable IS", 1).kinds
    careful = inside()
    assert "alarm" not in careful.take("disable AL", 1).kinds + careful.take("disable IS", 1).kinds
