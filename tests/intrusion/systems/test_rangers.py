from fractions import Fraction

import pytest
from attrs import evolve

from ewar.intrusion.checks import hack_problems
from ewar.intrusion.core.marks import Mark
from ewar.intrusion.core.record import ATTEMPT_EVENT
from ewar.intrusion.systems.rangers.dc import base_dc
from ewar.model.definitions.network_parts import Terminal
from ewar.model.figures.hacking import RangersFigures
from support.hacks import Hack, scenario

FILES = "{name: Files, type: data, data: [Plans], encrypted: 1}, {name: Door, type: control}"
LOGIN = "{name: Login, type: security}, "
WALLED = LOGIN + "{name: Wall, type: firewall}, " + FILES


def made(measures="", programs=LOGIN + FILES, bonus=5, hacker="", computer="", native="", **keys):
    """Box has Complexity 6, so its DC is 12."""
    hacker = f"native: {{rangers_bonus: {bonus}, {native}}}, {hacker}"
    computer = f"complexity: 6, countermeasures: [{measures}], {computer}"
    return scenario("rangers", hacker, programs, computer, **keys)


def box(*arguments, **keys):
    return Hack(made(*arguments, **keys))


def hacked(*arguments, **keys):
    hack = box(*arguments, **keys)
    hack.take("hack Login", 7)
    return hack


def dc(attempt):
    return [roll for event in attempt.all for roll in event.rolls][-1].against


@pytest.mark.parametrize(
    ("terminal", "total", "skill"),
    [("interface: mini keyboard", 16, 6), ("interface: keyboard, timeline: early", 14, 4)],
    ids=["Organizer", "Home comp I"],
)
def test_the_two_examples_of_taking_10(terminal, total, skill):
    def access(bonus):
        at = f"network.terminals=[{{name: T, to: [Box], {terminal}}}]"
        return box(programs=FILES, bonus=bonus, changes=[at]).take("access Box taking 10")

    assert (dc(access(skill)), access(skill).worked) == (total, True)
    assert not access(skill - 1).worked


@pytest.mark.parametrize(
    ("complexity", "fields", "total"),
    [
        (6, {"interface": "non display terminal", "timeline": "prototype", "quality": "poor"}, 22),
        (6, {"interface": "direct neural interface", "timeline": "ultimate"}, 6),
        (6, {"quality": "good"}, 11),
        (2.8, {}, 5),
    ],
)
def test_the_dc_table(complexity, fields, total):
    working = base_dc(complexity, Terminal("T", **fields), RangersFigures())
    assert sum(value for _, value in working) == total


def test_unsecured_access():
    assert dc(box(programs=FILES, computer="limited: true").take("access Box", 5)) == 10
    assert box(programs=FILES).take("access Box taking 20").facts["seconds"] == 120
    box(programs=FILES, hacker="familiar: false").refuses("access Box taking 10", "familiar")
    box().refuses("access Box", because="no open line")


def test_a_hack_takes_half_the_complexity_in_actions_or_less_for_5_more():
    slow, quick = box().take("hack Login", 7), box().take("hack Login hurrying 1", 11)
    assert (dc(slow), slow.facts["seconds"], slow.worked) == (12, 18, True)
    assert (dc(quick), quick.facts["seconds"], quick.worked) == (17, 6, False)
    assert not [name for name in hacked().options() if "taking 10" in name and "shell" not in name]


def test_a_security_upgrade_and_a_firewall_each_add_to_the_dc():
    hack = box(programs=WALLED.replace("security}", "security, level: 3}"))
    assert dc(hack.take("hack Login", 10)) == 15
    hack.refuses("control Door", because="has not found")
    assert dc(hack.take("hack Wall", 12)) == 17


def test_credentials_give_5_each_until_a_bad_miss_voids_them():
    hack = box(bonus=-5, hacker="passwords: [Login], keys: [Login]")
    assert hack.chance("hack Login") == Fraction(14, 20)
    assert "voided" not in hack.take("hack Login", 3).facts
    assert hack.take("hack Login", 2).facts["voided"] == ["password", "key"]
    assert hack.chance("hack Login") == Fraction(4, 20)


def test_a_helper_who_makes_dc_10_gives_2():
    hack = box(helpers="[{name: Bo, native: {rangers_bonus: -1}}]")
    assert hack.chance("hack Login") == (Fraction(14, 20) + Fraction(16, 20)) / 2
    assert hack.take("hack Login", 11, 5).worked


def test_a_helper_still_rolls_when_the_hacker_takes_20():
    hack = box(helpers="[{name: Bo, native: {rangers_bonus: -1}}]")
    attempt = hack.take("hack Login taking 20", 11)
    assert attempt.roll("hack").total == 20 + 5 + 2


def test_root_is_20_harder_and_then_functions_are_free_and_changes_dc_10():
    hack = hacked(bonus=15)
    assert dc(hack.take("disable Door", 1)) == 12
    assert dc(hack.take("gain root on Box", 17)) == 32
    assert hack.access == {"Box": "root"}
    assert dc(hack.take("activate Door", 1)) == 10
    assert hack.take("copy Plans").worked


def test_beating_the_dc_by_20_gives_root():
    assert box(bonus=15).take("hack Login", 17).facts["root"]
    assert "root" not in box(bonus=15).take("hack Login", 16).facts


def test_a_firewall_with_its_own_users_is_a_section_of_its_own():
    assert box(programs=WALLED, computer="users: [Ann]").take("copy Plans").worked
    hack = box(
        programs=WALLED.replace("firewall}", "firewall, users: [Bo]}"),
        bonus=15,
        computer="users: [Ann]",
    )
    hack.take("hack Wall", 1)
    assert hack.chance("control Door") is not None
    assert dc(hack.take("gain root on Wall", 19)) == 34
    assert hack.chance("control Door") is None
    assert dc(hack.take("revoke root of Bo on Wall", 1)) == 14


def test_only_root_changes_who_has_it():
    hacked().refuses("grant root to Ann on Box", because="only someone with root")
    assert dc(box(computer="users: [Ann]").take("grant root to Zed on Box", 7)) == 12


def test_adding_or_removing_a_module_takes_a_minute_a_point_of_dc():
    hack = hacked(hacker="computer: {name: Own, programs: [{name: Bug, type: control}]}")
    assert hack.take("add Bug to Box", 7).facts["seconds"] == 12 * 60
    assert hack.take("remove Door", 7).facts["seconds"] == 12 * 60
    hack.refuses("control Door", because="not running")


def test_a_badly_missed_repair_destroys_the_module():
    hack = hacked()
    hack.refuses("destroy Door", because="disabled first")
    hack.take("disable Door", 7)
    assert hack.take("repair Door", 4, 3).facts["seconds"] == 40 * 60
    assert hack.take("repair Door", 1, 2).facts["destroyed"]
    hack.refuses("activate Door", because="is gone")


def test_a_fake_shell_gives_junk():
    hack = box("fake shell")
    assert hack.take("hack Login", 6).worked
    assert hack.access == {"Box": "fake shell"}
    seems = hack.take("copy Plans", 20).event("leaves").facts["winner"]
    assert (seems, hack.result.winner) == ("intruder", "defender")


def test_detecting_a_fake_shell_is_5_harder_and_undoes_what_it_gave():
    hack = box("fake shell")
    hack.take("hack Login", 6)
    hack.take("control Door", 20)
    found = hack.take("check Box for a fake shell", 12)
    assert (dc(found), found.facts["shell"]) == (17, True)
    assert (hack.access, hack.run.marks[Mark.CONTROLLED]) == ({}, set())
    assert not hack.take("hack Login", 6).worked


def test_a_fake_shell_looks_exactly_like_the_real_thing():
    def intruders_view(roll):
        hack, offered = box("fake shell, wipe, alarm", WALLED), []
        steps = [("hack Login", roll), ("check Box for a fake shell", 1), ("hack Wall", 20)]
        for order, total in [*steps, ("disable wipe on Box", 20), ("copy Plans", 20)]:
            offered.append([(name, hack.chance(name)) for name in hack.options()[1:]])
            hack.take(order, total)
        seen = [each for each in hack.log.events if "intruder" in each.seen_by]
        told = [(each.event, each.result, each.facts, each.secrets, each.rolls) for each in seen]
        states = [(each.state or each.changes).get("ships", {}).get("Ann") for each in seen]
        return (offered, told, states), hack.result.winner

    (real, winner), (fake, fooled) = intruders_view(7), intruders_view(6)
    assert (winner, fooled) == ("intruder", "defender")
    assert fake == real


def test_what_lies_beyond_a_fake_shell_is_fake_too():
    network = """{channels: [Box/Hub -- Far], computers: [
        {name: Box, countermeasures: [fake shell], complexity: 6,
         programs: [{name: Login, type: security}, {name: Hub, type: communication}]},
        {name: Far, complexity: 1, programs: [{name: Files, type: data, data: [Plans]}]}]}"""
    hack = box(network=network)
    hack.take("hack Login", 1)
    hack.take("access Far taking 10")
    hack.take("copy Plans")
    assert hack.result.winner == "defender"


def test_three_failures_lock_everyone_out_for_ten_minutes():
    hack = box("lockout", hacker="reaches: [Box]", native="rangers_engineering: 2")
    assert ["lockout" in hack.take("hack Login", 6).kinds for _ in range(3)] == [False, False, True]
    hack.refuses("hack Login", because="locked everyone out")
    assert not hack.take("force the lockout on Box", 9).worked
    assert hack.take("wait").facts["seconds"] == 600 - 6
    assert hack.take("hack Login", 7).worked


def test_engineering_forces_a_lockout():
    hack = box("{type: lockout, after: 1}", hacker="reaches: [Box]")
    hack.take("hack Login", 1)
    hack.take("force the lockout on Box", 12)
    assert hack.take("hack Login", 7).worked


def test_a_wipe_erases_on_the_second_failure_and_recovery_takes_8_hours():
    hack = box("wipe")
    assert ["wipe" in hack.take("hack Login", 6).kinds for _ in range(2)] == [False, True]
    hack.take("hack Login", 7)
    hack.refuses("copy Plans", because="erased")
    recovery = hack.take("recover Plans", 17)
    assert (dc(recovery), recovery.facts["seconds"]) == (22, 8 * 3600)
    assert hack.take("copy Plans", 7).worked


def test_feedback_infects_a_device_on_a_miss_by_5():
    hack = box("feedback", hacker="kit: true")
    assert "feedback" not in hack.take("hack Login", 3).kinds
    assert "feedback" in hack.take("hack Login", 2).kinds
    assert hack.chance("hack Login") == Fraction(9, 20)
    hack.take("clean out feedback from Box", 12)
    assert hack.chance("hack Login") == Fraction(14, 20)


def test_a_shock_grid_stuns_and_then_burns():
    hack = box("{type: shock grid, rank: 2}", native="rangers_reflex: 4, rangers_hit_points: 50")
    assert hack.take("hack Login", 1, 19).event("shock").result == "stunned"
    halved = hack.take("hack Login", 1, 18, 31)
    assert (halved.facts["seconds"], halved.event("shock").facts["damage"]) == (24, 15)
    assert hack.take("hack Login", 1, 17, 35).roll("shock").count == 10
    assert hack.result.ships[0].crew[0].state == "unconscious"


def test_taking_20_sets_off_every_live_countermeasure():
    attempt = box("alarm, wipe, lockout").take("hack Login taking 20")
    assert (attempt.worked, attempt.facts["seconds"]) == (True, 20 * 18)
    assert attempt.kinds[-3:] == ["alarm", "wipe", "lockout"]


def test_a_disabled_countermeasure_does_nothing():
    hack = hacked("alarm", WALLED)
    hack.take("disable alarm on Box", 7)
    assert "alarm" not in hack.take("hack Wall", 1).kinds


def test_an_alarm_may_fire_on_any_attempt_and_brings_the_response():
    hack = box("{type: alarm, any_attempt: true}", response=1)
    assert hack.take("hack Login", 20).event("alarm").seen_by == ("defender",)
    assert hack.take("remove Door").event("stopped").facts["clock"] == 18 + 60


def test_countermeasures_must_fit_their_slots():
    assert hack_problems(made("alarm, wipe, lockout")) == []
    assert "take 4 slots" in hack_problems(made("alarm, {type: shock grid, rank: 3}"))[0]


def test_root_can_be_given_to_anyone_and_taken_back():
    hack = box(computer="users: [Ann]")
    hack.refuses("revoke root of Lady on Call on Box", because="does not have root")
    assert hack.take("grant root to Lady on Call on Box", 20).facts["subject"] == "Lady on Call"
    hack.refuses("grant root to lady on call on Box", because="already has root")
    assert hack.take("revoke root of Lady on Call on Box", 20).worked


@pytest.mark.parametrize(
    ("order", "rule"),
    [
        ("hack Login taking 10", "nobody can take 10 to hack"),
        ("gain root on Box taking 10", "or to gain root"),
        ("disable Login taking 20", "nobody can take 20"),
        ("access Box hurrying 1", "can be hurried"),
        ("hack Login hurrying 2", "below one action"),
    ],
)
def test_a_forbidden_manner_is_refused_with_its_rule(order, rule):
    made = scenario("rangers", computer="complexity: 6")
    Hack(made).refuses(order, because=rule)
    assert rule in hack_problems(evolve(made, steps=(order,)))[0]


def test_a_hurried_hack_is_told_as_one_and_may_take_20():
    """Complexity 8 is DC 16 and four actions. Halved once, it is DC 21 and two."""
    hack = Hack(scenario("rangers", "native: {rangers_bonus: 1}", computer="complexity: 8"))
    event = hack.take("hack Login hurrying 1 taking 20").event("attempt")
    assert (
        ATTEMPT_EVENT.sentence(event) == "Ann hacks Box/Login, in a hurry, taking 20 (4 minutes)."
    )


@pytest.mark.parametrize(
    ("key", "words", "modifier"),
    [
        ("interface", "Non display terminals", 7),
        ("interface", "Non display keyboard terminals", 6),
        ("interface", "keyboard and touch screen", 0),
        ("interface", "multi-monitor/wall screen setup", -1),
        ("interface", "Direct neural Interface", -4),
        ("quality", "Poor/cheap", 1),
    ],
)
def test_a_terminal_may_be_described_in_the_text_s_own_words(key, words, modifier):
    terminals = f"network.terminals=[{{name: Desk, to: [Box], {key}: {words}}}]"
    hack = Hack(scenario("rangers", computer="complexity: 6", changes=[terminals]))
    assert hack.take("hack Login", 20).roll("hack").against == 12 + modifier
