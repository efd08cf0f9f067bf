"""Plans, and what is at stake for the side that follows one."""

import pytest

import ewar
from ewar.files.load import load, load_scenario
from ewar.model.definitions.doctrine import Doctrine
from ewar.model.definitions.doctrine_terms import Tactic
from ewar.model.terms import Reason
from ewar.planner.plans import plans_for
from ewar.planner.stakes import Stakes
from ewar.whatif.counts import Ending


def plans(encounter, side):
    return {plan.label: plan for plan in plans_for(load_scenario(encounter), side)}


def test_a_side_is_offered_only_what_it_has_the_means_for():
    side = next(iter(load_scenario("gun-duel").sides))
    assert not [label for label in plans("gun-duel", side) if "hack" in label or "board" in label]
    assert "hack at every chance" in plans("border-incident", "Travellers")


def test_a_ban_strikes_out_the_doctrines_own_priority():
    doctrine = plans("heave-to", "Customs")["do not board"].doctrine(load(Doctrine, "pirate"))
    assert "board if not losing" not in map(str, doctrine.priorities)
    assert "jam if enemy can call" in map(str, doctrine.priorities)
    assert doctrine.morale.flee == 40


def test_no_plan_breaks_the_doctrines_own_ban():
    lit = load_scenario("border-incident", {"Zhodani.doctrine": {"never": ["go dark"]}})
    offered = plans_for(lit, "Zhodani")
    assert "go dark" in plans("border-incident", "Zhodani")
    assert [it.label for it in offered if it.label.startswith("go dark")] == []
    assert all(Tactic.GO_DARK in it.doctrine(lit.sides["Zhodani"].doctrine).never for it in offered)


def test_orders_join_unless_they_clash():
    offered = plans("heave-to", "Customs")
    short = offered["keep to Short range"]
    both = offered["fire at every chance"].joined(short)
    assert both.label == "keep to Short range; fire at every chance"
    assert short.joined(offered["keep to Long range"]) is None
    assert offered["close and board"].joined(offered["do not board"]) is None


@pytest.mark.parametrize(
    ("doctrine", "score"), [("fanatic", 1), ("standard", 1 / 3), ("merchant", -1)]
)
def test_a_win_that_costs_the_ship_and_a_character_is_worth_what_morale_says(doctrine, score):
    scenario = ewar.load_scenario("border-incident", changes=[f"Travellers.doctrine={doctrine}"])
    dear = Ending("Travellers", Reason.VICTORY, "", ("Travellers",), ("Travellers",))
    assert Stakes.of(scenario, "Travellers").scores([dear]) == [pytest.approx(score)]
