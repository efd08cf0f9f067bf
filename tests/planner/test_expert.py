import pytest

import ewar
from ewar.battle.engine import BattleEngine
from ewar.doctrine.special_orders import SpecialOrder
from ewar.games import engine_for
from ewar.model.decisions import Verb
from ewar.model.definitions.doctrine import Priority
from ewar.model.definitions.doctrine_terms import Tactic
from ewar.model.record.kinds import CHOICE_EVENT
from ewar.model.record.log import Log
from ewar.planner import glimpse, look_ahead
from ewar.planner.expert import Expert
from ewar.planner.missions import Mission
from ewar.planner.plans import Directive, Plan
from ewar.replay.format.jsonl import to_text
from support.crews import GUNS, IDLE, pair
from support.tables import getaway, skirmish

VIRUS = "{name: Worm, tl: 12, strength: 9, tasks: [damage power plant]}"


@pytest.fixture(autouse=True)
def _small_budget(monkeypatch):
    monkeypatch.setattr(look_ahead, "BATTLES", 50)


def plans(scenario, seed=1):
    """What an expert would have a crew that stands and fires do, on each of two turns."""
    adviser, battle = Expert(scenario, "Reds"), engine_for(scenario).start(seed)
    first = adviser.look_ahead(battle.save()).best()
    battle.play(1)
    return [each.words_for("Red") for each in (first, adviser.look_ahead(battle.save()).best())]


def test_it_takes_up_a_plan_that_clearly_wins():
    assert plans(getaway())[0] == "run"


def test_it_says_where_a_plan_has_changed_an_order():
    adviser = Expert(getaway(), "Reds")
    engine = BattleEngine(getaway(), {"Reds": adviser}, keeps_openings=True)
    game = engine.start(1, log := Log())
    game.play(1)
    choices = [it for it in CHOICE_EVENT.among(log.events) if it.ship == "Red"]
    told = [it.facts["order"] for it in choices if it.reason.startswith("it has looked")]
    assert told == ["open 1"]


def reasons_under(monkeypatch, mission):
    monkeypatch.setattr(look_ahead.LookAhead, "best", lambda _: mission)
    scenario = pair(f"{GUNS}, crew.skill: 0, thrust: 4, crew.marines: 4", blues=IDLE, range="Short")
    engine = BattleEngine(scenario, {"Reds": Expert(scenario, "Reds")}, keeps_openings=True)
    engine.start(1, log := Log()).play(1)
    choices = [it for it in CHOICE_EVENT.among(log.events) if it.ship == "Red"]
    return {it.facts["order"]: it.reason for it in choices}


def test_an_order_of_its_plan_is_not_put_down_to_a_special_order(monkeypatch):
    plan = Plan((Directive("line up", 0, (Priority(Tactic.LINE_UP),)),))
    reasons = reasons_under(monkeypatch, Mission(plan, (SpecialOrder(Verb.OPEN, amount=1),)))
    assert reasons["open 1"].endswith("this turn's orders: open 1; line up")
    assert reasons["line up"].endswith("the plan: line up")


@pytest.mark.parametrize(
    ("prizes", "found"),
    [
        ({"close 1": 0.2}, {"close 1"}),
        ({"close 1": 0.2, "open 1": 0.1}, {"close 1"}),
        ({"close 1": 0.2, "fire at Blue 3": 0.1}, {"close 1", "fire at Blue 3"}),
    ],
)
def test_it_adds_to_its_best_order_any_other_that_pays(monkeypatch, prizes, found):
    monkeypatch.setattr(look_ahead, "BATTLES", 300)
    scenario = skirmish("thrust: 3, turrets: [[beam laser]]", "count: 3", range="Long")
    ahead = Expert(scenario, "Reds").look_ahead(engine_for(scenario).start(1).save())
    ahead.worth = lambda mission, _: sum(prizes.get(it.words(), 0) for it in mission.specials)
    assert {each.words() for each in ahead.best().specials} == found


def test_it_does_not_look_ahead_among_more_than_30_ships():
    assert plans(getaway("count: 30")) == ["", ""]


def test_it_keeps_to_its_doctrine_where_no_plan_is_better():
    harmless = "armour: 30, turrets: [[beam laser]]"
    assert plans(skirmish(harmless, harmless, turn_limit=2)) == ["", ""]


def test_it_leaves_alone_what_its_side_s_own_priorities_settle():
    rooted = {"priorities": ["hold position"], "otherwise": "stand-and-fire"}
    assert plans(getaway(doctrine=rooted)) == ["", ""]


def test_what_its_side_cannot_see_changes_none_of_the_battles_that_it_imagines(monkeypatch):
    def imagined(blue, seed):
        games, play_out = [], glimpse.play_out

        def watched(game, last_turn):
            games.append(play_out(game, last_turn).ship_results())
            return game

        with monkeypatch.context() as patched:
            patched.setattr(glimpse, "play_out", watched)
            plans(getaway(f"crew.skill: -3, {blue}"), seed)
        return games

    monkeypatch.setattr(look_ahead, "BATTLES", 8)
    hidden = f"reflec: true, crew.marines: 9, computer.viruses: [{VIRUS}], fuel: 1"
    assert imagined("", 1) == imagined(hidden, 1)


def test_its_battle_verifies_and_is_the_same_at_the_table_and_from_a_later_turn(monkeypatch):
    monkeypatch.setattr(look_ahead, "BATTLES", 8)
    scenario = getaway(doctrine="expert")
    battle = ewar.run(scenario, seed=1)
    assert ewar.verify_replay(battle.replay).ok

    table = ewar.open_table(scenario, seed=1)
    while table.pending:
        table.answer()
    assert to_text(table.replay) == to_text(battle.replay)
    assert ewar.run(battle.replay, from_turn=2, changes=["note=a branch"]).result == battle.result


def test_a_what_if_sets_it_and_plays_the_same_battles_with_no_record(monkeypatch):
    monkeypatch.setattr(look_ahead, "BATTLES", 8)
    engine = engine_for(getaway(doctrine="expert"))
    unrecorded = engine.start(1)
    unrecorded.play()
    assert (
        ewar.run(getaway(), seed=1, changes=["Reds.doctrine=expert"]).result == unrecorded.result()
    )
