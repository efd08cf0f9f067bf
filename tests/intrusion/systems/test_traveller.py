import pytest

from support.hacks import Hack, scenario

DOC = (
    "computers: 3, int: 12, "
    "computer: {name: Own, tl: 12, programs: [{name: Intrusion, type: intrusion, level: 3}]}"
)
GUARDED = (
    "{name: Wall, type: firewall, level: 2}, {name: Files, type: data, data: [Plans]}, "
    "{name: Drive, type: drive}"
)


def doc_cj(programs=GUARDED, **keys):
    return Hack(scenario("traveller", DOC, programs, "tl: 14, security: 3", **keys))


@pytest.mark.parametrize(
    ("changes", "breach"), [([], 4), (["house_rules.breach_adds_effect=false"], 1)]
)
def test_the_articles_breach(changes, breach):
    assert doc_cj(changes=changes).take("breach Box", 10, 6).facts["breach"] == breach


def test_each_guard_takes_one_more_action_and_check():
    hack = doc_cj()
    assert hack.options() == ["pass", "breach Box", "wait", "give up"]
    hack.take("breach Box", 10, 6)
    first = hack.take("circumvent Wall", 3)
    assert (first.worked, first.facts["seconds"]) == (False, 0)
    second = hack.take("circumvent Wall", 4)
    assert (second.worked, second.facts["seconds"]) == (True, 360)
    assert second.dms("circumvent") == {"Computers": 3, "Int": 2, "Intrusion": 3}
    assert hack.take("control Drive", 6).roll("override").against == 14
    assert hack.take("copy Plans", 2).roll("override").against == 8


def test_a_kick_out_is_against_the_breach_and_sends_the_hacker_back_to_the_start():
    hack = doc_cj(GUARDED + ", {name: Dog, type: ICE, level: 1}", officer=0)
    hack.take("breach Box", 10, 6)
    turn = hack.take("circumvent Wall", 12, 3, 3)
    assert [each.result for each in turn.events("ejection")] == ["failure", "success"]
    assert hack.advice() == "breach Box"
    assert hack.run.stands("Box/Wall")
