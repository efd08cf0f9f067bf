"""What a network's events and acts declare, and the sentences that come of it."""

from string import Formatter

import pytest
from attrs import evolve

import ewar
from ewar.intrusion.checks import hack_notes
from ewar.intrusion.core.record import ACTS, ATTEMPT_EVENT, NetworkEvent, Stamp, rolled_under
from ewar.model.record.kinds import EVENT_KINDS
from support.hacks import Hack, scenario


def filled_from(pattern):
    return {field for _, field, _, _ in Formatter().parse(pattern) if field}


def told(attempt):
    return ATTEMPT_EVENT.sentence(attempt.event("attempt"))


def test_a_sentence_is_filled_only_from_facts_that_its_kind_always_has():
    kinds = [kind for kind in EVENT_KINDS.values() if isinstance(kind, NetworkEvent)]
    assert kinds
    for kind in kinds:
        patterns = [each for each in kind.says.values() if isinstance(each, str)]
        facts = kind.parts["facts"].__required_keys__ | Stamp.__required_keys__
        assert filled_from(" ".join(patterns)) <= facts, kind.name
    for act in filter(lambda act: act.name, ACTS.values()):
        assert filled_from(act.order + act.does + act.to_do) <= {"at", "subject"}, act.name


def test_the_story_says_that_a_hacker_took_10_only_if_they_did():
    programs = "{name: Lock taking 10, type: security}, {name: Files, type: data, data: [Plans]}"
    hack = Hack(scenario("rangers", "native: {rangers_bonus: 20}", programs, "complexity: 2"))
    assert told(hack.take("hack Lock taking 10", 2)) == "Ann hacks Box/Lock taking 10."
    assert told(hack.take("check Box for a fake shell taking 10")) == (
        "Ann checks Box for a fake shell, taking 10, and finds nothing amiss."
    )


def test_an_act_from_a_later_release_is_told_by_its_step():
    waited = Hack(scenario("d6")).take("wait").event("attempt")
    later = evolve(waited, facts=waited.facts | {"act": "sing", "step": "sing to Box"})
    assert ATTEMPT_EVENT.sentence(later) == "Ann manages to sing to Box."
    assert ATTEMPT_EVENT.sentence(evolve(later, result="failure")) == "Ann fails to sing to Box."


@pytest.mark.parametrize(
    ("hack", "stored", "damaged", "key"),
    [
        ("efate-bank", '"hacker":"Ilo"', '"hacker":7', "hacker"),
        ("efate-bank", '["Computer asset",15]', '["Computer asset"]', "working"),
        ("jetsom", '"shown":[', '"shown":[1,', "shown.1"),
    ],
)
def test_a_replay_s_stamps_workings_and_details_are_checked(tmp_path, hack, stored, damaged, key):
    file = tmp_path / "hack.jsonl"
    ewar.run(hack, seed=1, replay=file)
    file.write_text(file.read_text("utf-8").replace(stored, damaged, 1), "utf-8")
    with pytest.raises(ewar.InputError, match=f"needs 'facts.{key}'"):
        ewar.read_replay(file)


def test_the_die_rolled_under_is_not_the_one_that_gave_the_time():
    hack = Hack(scenario("frontiers", "native: {frontiers_level: 3}"))
    hack.take("operate Terminal", 1)
    defeat = hack.take("defeat Login", 7, 7).event("attempt")
    assert [roll.sides for roll in defeat.rolls] == [10, 100]
    assert rolled_under(defeat) is defeat.rolls[1]


@pytest.mark.parametrize(
    ("system", "idle"),
    [
        ("traveller", "fake shell, feedback, shock grid, Dog"),
        ("tne", "fake shell, feedback, shock grid"),
        ("d6", "fake shell, feedback, shock grid, Dog, Ice"),
        ("rangers", "Dog, Ice"),
        ("frontiers", "fake shell, feedback, shock grid, Dog, Ice"),
    ],
)
def test_a_defence_does_nothing_under_a_system_with_no_rules_for_it(system, idle):
    programs = (
        "{name: Files, type: data, data: [Plans]}, {name: Dog, type: watchdog}, "
        "{name: Ice, type: ICE}"
    )
    measures = ("alarm", "fake shell", "feedback", "lockout", "shock grid", "wipe")
    armed = f"countermeasures: {[{'type': each} for each in measures]}"
    said = [it for it in hack_notes(scenario(system, "", programs, armed)) if "does nothing" in it]
    parts = [f"{it} on Box" if it in measures else f"Box/{it}" for it in idle.split(", ")]
    assert said == [f"{part} does nothing under {system}" for part in parts]
