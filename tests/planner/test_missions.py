import pytest

from ewar.doctrine.special_orders import SpecialOrder
from ewar.games import engine_for
from ewar.model.decisions import Verb
from ewar.planner.missions import Mission, missions_for
from ewar.planner.plans import plans_for
from support.crews import Fought
from support.tables import skirmish

CLOSE, AT_BLUE = SpecialOrder(Verb.CLOSE, amount=1), SpecialOrder(Verb.FIRE, "Blue")
RED_2_RUNS = SpecialOrder(Verb.OPEN, amount=2, ship="Red 2")


def offered(scenario):
    battle = engine_for(scenario).start(1)
    missions = missions_for(battle, battle.ships[0], plans_for(scenario, "Reds"))
    return {each.words_for(battle.ships[0].name): each for each in missions}


def only(*specials):
    return Mission(specials=specials)


def test_every_burn_and_every_target_is_thought_of():
    burns = {"hold", "close 1", "close 2", "open 1", "open 2"}
    assert burns | {"fire at Blue 1", "fire at Blue 2"} <= set(offered(skirmish(blue="count: 2")))


@pytest.mark.parametrize(("goal", "tried"), [("defeat", False), ("capture", True)])
def test_to_hold_all_fire_is_thought_of_only_for_a_prize(goal, tried):
    assert ("hold fire" in offered(skirmish(reds={"goal": goal}))) == tried


@pytest.mark.parametrize(
    ("never", "left"), [([], {"board Blue", "dock with Blue"}), (["board"], set())]
)
def test_a_ban_on_boarding_holds(never, left):
    scenario = skirmish("crew.marines: 4", reds={"doctrine": {"never": never}})
    assert {"board Blue", "dock with Blue"} & set(offered(scenario)) == left


def test_a_special_order_comes_before_a_plan_and_after_the_side_s_own_priorities():
    def moves(doctrine):
        scenario = skirmish(reds={"doctrine": doctrine})
        mission = offered(scenario)["run"].joined(only(CLOSE))
        crews = mission.crews(scenario.sides["Reds"].doctrine)
        return Fought(scenario, turns=1, doctrines={"Reds": crews}).orders("move")

    assert moves("stand-and-fire") == ["close 1"]
    assert moves({"priorities": ["hold position"], "otherwise": "stand-and-fire"}) == ["hold"]


def test_orders_join_unless_the_second_would_undo_the_first():
    assert only(CLOSE).joined(only(AT_BLUE)).words_for("Red") == "fire at Blue; close 1"
    assert only(RED_2_RUNS).joined(only(CLOSE)) is None


def test_a_ship_is_told_only_the_orders_that_it_will_follow():
    both = only(CLOSE).joined(only(RED_2_RUNS))
    assert [both.words_for(each) for each in ("Red 1", "Red 2")] == ["close 1", "open 2"]
