from ewar.games import engine_for
from ewar.planner.glimpse import Glimpse
from ewar.planner.stakes import Stakes
from support.tables import skirmish

HARMLESS = "thrust: 1, armour: 30, turrets: [[beam laser]]"


def glimpse(scenario, *crews):
    engine = engine_for(scenario)
    crews = crews or [engine.command.for_side("Reds")] * 2
    return Glimpse(engine.start(1), Stakes.of(scenario, "Reds"), *crews)


def test_a_battle_that_ends_in_the_first_turn_is_worth_its_ending_alone():
    holding_out = skirmish(HARMLESS, HARMLESS, reds={"goal": "survive", "until_turn": 1})
    assert glimpse(holding_out).worth() == 1


def test_a_long_battle_is_judged_by_forecasts_and_left_unfinished():
    tough = "hull: 900, turrets: [[beam laser]]"
    seen = glimpse(skirmish(tough, tough))
    worth = seen.worth()
    assert seen.battle.outcome is None
    assert list(seen.forecasts) == list(range(2, 10))
    assert min(seen.forecasts.values()) <= worth <= max(seen.forecasts.values())


def test_special_orders_are_followed_for_a_turn_and_a_plan_for_two_more():
    tough = "hull: 900, turrets: [[beam laser]]"
    scenario = skirmish(tough, tough)
    usual = engine_for(scenario).command.for_side("Reds")

    class Noting(set):
        def choose(self, decision):
            self.add(decision.turn())
            return usual.choose(decision)

    glimpse(scenario, special := Noting(), plan := Noting()).worth()
    assert (special, plan) == ({1}, {2, 3})
