from fractions import Fraction

import pytest

from ewar.files.load import load_scenario
from ewar.intrusion.checks import hack_notes, hack_problems
from ewar.intrusion.core.marks import Mark
from ewar.intrusion.systems.tne.tasks import intelligence, memory, size
from ewar.model.definitions.network_parts import Program, ProgramType
from ewar.model.figures.hacking import TneFigures
from support.hacks import Hack, played, scenario

FIGURES = TneFigures()
GATE = "{name: Gate, type: code gate, level: 7}, {name: Files, type: data, data: [Plans]}"


def gate(native="", tools="", programs=GATE, deck="", changes=()):
    """Ann's asset of 13 and program of 9 meet a gate of 15, as in the text's first example."""
    breaker = "{name: Pick, type: wall breaker, level: 3}"
    own = f"computer: {{name: Deck, tl: 11, programs: [{breaker}, {tools}], {deck}}}"
    hacker = f"native: {{tne_asset: 13, {native}}}, {own}"
    return Hack(scenario("tne", hacker, programs, "tl: 15, mainframe: true", changes))


def past_the_codegate(*changes):
    hack = Hack("efate-bank", *changes)
    hack.take("break Codegate", 5)
    return hack


@pytest.mark.parametrize(
    ("tl", "cpu", "storage", "wits"),
    [
        *[(7, 1, 5, 3), (8, 5, 10, 4), (9, 10, 25, 5), (11, 15, 40, 6), (13, 25, 50, 7)],
        *[(15, 35, 75, 8), (17, 50, 100, 9), (10, 10, 25, 5), (16, 35, 75, 8)],
    ],
)
def test_the_tl_table_and_the_rows_it_skips(tl, cpu, storage, wits):
    assert memory(tl, False, FIGURES) == (cpu, storage)
    assert memory(tl, True, FIGURES) == (cpu * 10, storage * 10)
    assert intelligence(tl, FIGURES) == wits


@pytest.mark.parametrize(
    ("kind", "level", "units"),
    [("skill", 1, 1), ("skill", 5, 5), ("wall breaker", 3, 5), ("decryptor", 5, 8)],
)
def test_the_printed_program_sizes(kind, level, units):
    assert size(Program("It", ProgramType(kind), level), FIGURES) == units


def test_the_first_codegate_needs_a_7():
    hack = gate()
    missed = hack.take("break Gate", 8)
    assert (missed.worked, missed.facts["target"]) == (False, 7)
    assert hack.chance("break Gate") == Fraction(7, 20)
    assert hack.take("break Gate", 7).worked


def test_the_efate_example_from_foyer_to_samurai():
    hack = Hack("efate-bank")
    assert hack.run.marks[Mark.LOADED] == {"Wallcracker", "Shield", "Fireball"}

    entry = hack.take("break Codegate", 5)
    assert (entry.worked, entry.facts["target"]) == (True, 6)
    assert entry.event("stealth").result == "detected"

    # The text prints 14, by running the watchdog at INT 9.
    fight = hack.take("attack Watchdog", 11, 3)
    assert fight.kinds == ["alerted", "alarm", "attempt"]
    assert (fight.facts["target"], fight.facts["left"]) == (15, 0)

    # The text loads the Decryptor into a full CPU.
    hack.refuses("load Decryptor", because="unload Wallcracker and Fireball")
    hack.take("unload Wallcracker")
    hack.refuses("load Decryptor", because="unload Fireball")
    hack.take("unload Fireball")
    assert "summoned" in hack.take("load Decryptor").kinds

    blow = hack.take("copy Account File", 9, 10).event("ice attack")
    assert (blow.facts["target"], blow.result) == (27, "ejected")
    assert blow.rolls[1].count == 10
    assert hack.result.winner == "defender"


def test_storage_limits_what_a_hand_computer_holds():
    assert hack_notes(load_scenario("efate-bank")) == [
        "Handcomp has INT 6 and a CPU of 15 MU, and holds 23 of 40 MU on optical disk media"
    ]
    assert hack_problems(load_scenario("efate-bank", ["hacker.computer.tl=9"])) == []
    assert hack_problems(load_scenario("efate-bank", ["hacker.computer.tl=8"])) == [
        "Handcomp is overloaded: its stored programs take 23 MU, but it has storage of 10 MU"
    ]


@pytest.mark.parametrize(
    ("native", "deck", "target"),
    [
        ("", "cyberdeck: true", 14),
        ("tne_untrained: true", "", 3),
        ("tne_psionic_stage: 5", "", 7),
        ("tne_psionic_stage: 6", "", 28),
        ("tne_psionic_stage: 6", "cyberdeck: true", 28),
    ],
)
def test_what_makes_a_task_easier_or_harder(native, deck, target):
    assert gate(native, deck=deck).take("break Gate", 1).facts["target"] == target


def test_psionics_shows_what_is_behind_a_gate():
    assert gate("tne_psionic_stage: 1").run.has(Mark.KNOWN, "Box/Files")
    assert not gate().run.has(Mark.SEEN, "Box/Files")


def test_a_1_always_succeeds_and_a_20_always_fails():
    assert gate(programs=GATE.replace("7", "30")).take("break Gate", 1).worked
    assert not gate("tne_psionic_stage: 6").take("break Gate", 20).worked


def test_only_a_second_miss_makes_a_bad_one_catastrophic():
    assert "alarm" not in gate().take("break Gate", 17, 7).kinds
    assert "alarm" in gate().take("break Gate", 17, 8).kinds


def test_a_standard_program_is_a_skill():
    hack = gate(tools="{name: Astrogation, type: skill, level: 5}")
    assert hack.chance("run Astrogation") == Fraction(6 + 5, 20)
    hack = gate(tools="{name: Computer, type: skill, level: 10}")
    assert hack.take("break Gate", 1).facts["target"] == 16 + 9 - 15


def test_psionic_stage_6_makes_a_standard_programs_task_easy_too():
    hack = gate("tne_psionic_stage: 6", tools="{name: Physics, type: skill, level: 1}")
    assert hack.take("run Physics", 1).facts["target"] == 4 * (6 + 1)


def test_stealth_is_a_confrontation_with_the_watchdog():
    guarded, cloak = GATE + ", {name: Dog, type: watchdog}", "{name: Cloak, type: stealth}"
    sneak = gate(tools=cloak, programs=guarded).take("break Gate", 1, 11).event("stealth")
    assert (sneak.result, sneak.facts["target"]) == ("unseen", 13 + 7 - 9)
    seen = gate(tools=cloak, programs=guarded).take("break Gate", 1, 12).event("stealth")
    assert seen.result == "detected"


def test_a_quicker_hacker_kills_the_watchdog_before_it_barks():
    hack = past_the_codegate("hacker.computer.tl=13", "hacker.computer.cyberdeck=true")
    assert hack.take("attack Watchdog", 11, 3).kinds == ["attempt"]


def ice(tools="", deck="", native="", level=3, changes=()):
    """ICE with no watchdog keeps its own watch, and is quicker than Ann."""
    hack = gate(native, tools, GATE + f", {{name: Ogre, type: ICE, level: {level}}}", deck, changes)
    hack.take("break Gate", 1)
    return hack


def test_ice_ejects_an_undefended_hacker_with_no_roll():
    assert ice().take("copy Plans").kinds == ["ice attack", "leaves"]


def test_a_step_is_cut_short_if_quicker_ice_destroys_the_program_for_it():
    ogre = GATE + ", {name: Ogre, type: ICE, level: 3}"
    hack = gate(tools="{name: Suite, type: intrusion, level: 3}", programs=ogre)
    hack.take("break Gate", 1, 19)
    turn = hack.take("attack Ogre", 1, 6)
    assert turn.event("ice attack").facts["left"] == 0
    assert turn.kinds == ["ice attack", "cut short"]
    assert hack.take("wait").event("ice attack").result == "ejected"


def test_a_defence_that_just_holds_keeps_the_hacker_in():
    hack = ice("{name: Shield, type: defence, level: 3}")
    blow = hack.take("wait", 13, 6).event("ice attack")
    assert (blow.result, blow.facts["target"], blow.facts["left"]) == ("hit", 11 + 11 - 9, 0)
    hack.refuses("load Shield", because="destroyed")
    assert hack.take("wait").event("ice attack").result == "ejected"


@pytest.mark.parametrize(
    ("dice", "wound", "health"),
    [
        ((4, 2), "scratch", "wounded"),
        ((8, 1), "slight", "wounded"),
        ((9,), "serious", "unconscious"),
        ((17,), "critical", "dead"),
    ],
)
def test_an_undefended_cyberdeck_takes_hits_to_the_head(dice, wound, health):
    hack = ice(deck="cyberdeck: true", native="tne_constitution: 4")
    assert hack.take("wait", 1, *dice).event("head hit").result == wound
    assert hack.result.ships[0].crew[0].state == health


def test_the_recalled_options_can_be_switched_on():
    rule, shield = "house_rules.networks.tne.", "{name: Shield, type: defence, level: 4}"
    doubled = ice(shield, changes=[rule + "outstanding_success=true"]).take("wait", 2, 3)
    assert doubled.event("ice attack").facts["damage"] == 6
    hack = ice(shield, changes=[rule + "second_action_from=6"])
    assert hack.take("wait").kinds == ["attempt"]
    assert hack.take("wait", 20, 20).kinds == ["ice attack", "attempt", "ice attack"]


def test_unloading_to_make_room_is_part_of_the_load():
    hack = Hack("efate-bank")
    assert "load Decryptor in place of Wallcracker and Fireball" in hack.options()
    hack.refuses("load Decryptor in place of Shield", because="no room")
    assert hack.take("load decryptor in place of fireball, shield").facts["seconds"] == 5
    assert hack.run.marks["loaded"] == {"Wallcracker", "Decryptor"}


def test_the_hacker_spends_no_turn_on_unloading():
    events = [event for seed in range(10) for event in played(load_scenario("efate-bank"), seed)[1]]
    acts = {event.facts["act"] for event in events if event.event == "attempt"}
    assert "load" in acts
    assert "unload" not in acts


def test_a_program_too_large_for_the_cpu_is_noted_and_never_runs():
    """At TL 9 the CPU is 10 MU, and a hacking program of level 8 takes 12."""
    own = "computer: {name: Deck, tl: 9, programs: [{name: Ram, type: wall breaker, level: 8}]}"
    programs = "{name: Ogre, type: ICE, level: 8}, {name: Files, type: data, data: [Plans]}"
    made = scenario("tne", own, programs, "tl: 9")
    assert [note for note in hack_notes(made) if "never" in note] == [
        f"{name} takes 12 MU, but the CPU has only 10, so it can never be loaded"
        for name in ("Box/Ogre", "Ram")
    ]
    assert Hack(made).take("wait").kinds == ["attempt"]
