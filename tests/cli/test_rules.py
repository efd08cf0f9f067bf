import json
from pathlib import Path


def test_every_rule_has_a_path_a_default_and_a_source(ewar_cli):
    rules = {rule["path"]: rule for rule in json.loads(ewar_cli("rules", "--json")[1])}
    assert all(rule["source"] for rule in rules.values())
    assert rules["house_rules.hack.against"]["default"] == 12
    assert rules["house_rules.software.ICE.5.cost"]["default"] == 1_200_000


def test_words_narrow_the_list_and_a_mistyped_one_gets_the_nearest(ewar_cli):
    assert ewar_cli("rules", "Security-Value")[1].splitlines()[1].split()[:2] == [
        *("house_rules.security_value", "difficulty")
    ]
    code, _, err = ewar_cli("rules", "overlaod")
    assert (code, "did you mean 'overload'?" in err) == (2, True)


def test_a_campaigns_amendments_are_marked(ewar_cli):
    Path("campaign.yaml").write_text("hack.against: 10")
    assert "-> now 10" in ewar_cli("rules", "hack.against", "--house-rules", "campaign.yaml")[1]


def test_a_meaning_that_many_rules_share_is_given_once(ewar_cli):
    meanings = [line for line in ewar_cli("rules", "software")[1].splitlines() if line[0] == " "]
    assert meanings
    assert len(meanings) == len(set(meanings))
