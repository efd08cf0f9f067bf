import json
import shlex
from pathlib import Path

import pytest

import ewar
from ewar.coach.decisions import forks
from ewar.replay.format.jsonl import to_text
from ewar.report.coaching import as_data, as_text
from ewar.whatif.cut_short import Interrupted
from support.tables import getaway, skip_to, skirmish

SAMPLES = Path(__file__).parents[2] / "replays"
SEED = 918273645
SURE_SHOT = "turrets: [[particle beam]], crew.skill: 9, tl: 15, thrust: 0"
FRAIL = "tons: 100, thrust: 0, hull: 0, structure: 1, turrets: [[beam laser]], crew.skill: 0"


def held_fire(blue=FRAIL):
    """Red has one turn in which to make a shot that can hardly fail, and does not take it."""
    table = ewar.open_table(skirmish(f"{SURE_SHOT}, armour: 12", blue, turn_limit=1), seed=SEED)
    skip_to(table, "gunnery")
    table.answer("defend")
    table.finish()
    return table.replay


def coached(replay, side="Reds", battles=200):
    return ewar.coach_replay(replay, side, battles=battles, jobs=1)


def test_a_blunder_is_named_with_the_better_order_and_a_command_that_gives_it(ewar_cli):
    Path("my game.jsonl").write_text(to_text(held_fire()), "utf-8")
    options = ("--side", "reds", "--battles", 500, "--jobs", 1, "--json")
    code, out, _ = ewar_cli("replay", "coach", "my game.jsonl", *options)
    found = json.loads(out)
    worst = found["decisions"][0]
    assert (code, found["won"], found["blame"] in ("play", "both")) == (0, False, True)
    assert (worst["turn"], worst["order"], worst["better"]) == (1, "defend", "fire at Blue")
    assert worst["clear"]
    assert worst["worth"]["low"] > 0.3

    code, out, _ = ewar_cli(*shlex.split(worst["command"])[1:], "--json")
    assert (code, json.loads(out)["winner"]) == (0, "Reds")


def test_a_branch_gives_the_turn_s_earlier_orders_to_the_decisions_that_had_them(ewar_cli):
    """The pilot's `pass` at lining up must not be taken for the move that comes before it."""
    red = "turrets: [[particle beam]], crew.skill: 5, tl: 15, thrust: 1, armour: 12"
    blue = FRAIL.replace("beam laser", "pulse laser")
    still = {"doctrine": {"priorities": ["hold position", "line up"]}}
    table = ewar.open_table(skirmish(red, blue, reds=still, turn_limit=1, range="Long"), seed=SEED)
    for kind, order in (("move", "hold"), ("piloting", "pass"), ("gunnery", "defend")):
        skip_to(table, kind)
        table.answer(order)
    table.finish()
    Path("game.jsonl").write_text(to_text(table.replay), "utf-8")
    command = as_data(coached(table.replay), "game.jsonl")["decisions"][0]["command"]
    told = ewar_cli(*shlex.split(command)[1:], "-v")[1]
    assert ('"fire at Blue"' in told, '"line up"' in told) == (True, False)


def test_a_sound_order_that_the_dice_undid_is_bad_luck():
    snake_eyes = [
        {"turn": 1, "ship": "Red", "roll": roll, "total": 2} for roll in ("initiative", "attack")
    ]
    red = "turrets: [[particle beam]], crew.skill: 3, tl: 15, thrust: 0, armour: 12"
    replay = ewar.run(
        skirmish(red, "tons: 100, thrust: 0, hull: 0, structure: 1", turn_limit=1, dice=snake_eyes),
        seed=1,
    ).replay
    found = coached(replay)
    assert (found.won, found.blame) == (False, "luck")
    assert not any(each.judgement.clear for each in found.lessons)
    assert "bad luck more than bad play" in " ".join(as_text(found, "x").split())


def test_a_small_mistake_that_is_made_every_turn_is_added_up():
    """Half of its eight shots would be enough, so to forgo any one costs little."""
    red = "turrets: [[beam laser, beam laser]], crew.skill: 4, thrust: 0, hull: 20"
    blue = "turrets: [[beam laser], [beam laser]], thrust: 0, hull: 3, structure: 3, crew.skill: 0"
    table = ewar.open_table(skirmish(red, blue, turn_limit=8), seed=SEED)
    while table.pending:
        table.answer("defend" if table.pending.kind == "gunnery" else "")
    found = coached(table.replay, battles=1000)
    (lesson,) = [each for each in as_data(found, "x")["decisions"] if each["order"] == "defend"]
    assert (lesson["turn"], lesson["habit"], lesson["clear"]) == (1, True, True)
    assert lesson["worth"]["low"] > 0.3
    assert "time after time" in " ".join(as_text(found, "x").split())


def test_a_plan_that_was_missed_every_turn_is_one_lesson(ewar_cli):
    table = ewar.open_table(getaway(), seed=1, replay="g.jsonl")
    table.finish()
    lessons = as_data(coached(table.replay, battles=300), "g.jsonl")["decisions"]
    plans = [each["plan"] for each in lessons if each["plan"]]
    assert plans == ["run"]
    code, _, _ = ewar_cli(*shlex.split(lessons[0]["command"])[1:], "--replay", "better.jsonl")
    choices = [it for it in ewar.read_replay("better.jsonl").events if it.event == "choice"]
    assert code == 0
    assert [it.turn for it in choices if it.facts["order"] == "open 1"][:2] == [1, 2]


def test_a_player_s_page_is_the_same_whatever_the_enemy_s_secrets():
    virus = "{name: Nightshade, tl: 9, strength: 2, tasks: [damage bridge]}"
    secretive = f"{FRAIL}, reflec: true, computer.viruses: [{virus}], crew.marines: 3"
    plain, other = (
        ewar.replay_page(held_fire(blue)._replace(file=f"g-{SEED}.jsonl"), side="Reds", coach=120)
        for blue in (FRAIL, secretive)
    )
    assert plain == other
    assert "etter: fire at Blue." in plain
    assert str(SEED) not in plain
    assert "Coach: <span>Blues" not in plain


def test_the_gm_s_page_coaches_every_side():
    page = ewar.replay_page(held_fire(), battles=0, coach=20)
    assert "Coach: <span>Reds" in page
    assert "Coach: <span>Blues" in page


def test_ctrl_c_gives_what_is_known_and_calls_none_of_it_clear():
    def impatient(*_):
        raise KeyboardInterrupt

    with pytest.raises(Interrupted) as stopped:
        ewar.coach_replay(held_fire(), "Reds", battles=100, jobs=1, progress=impatient)
    known = stopped.value.known
    assert known.interrupted
    assert not any(each.judgement.clear for each in known.lessons)
    assert "stopped early" in " ".join(as_text(known, "x").split())


@pytest.mark.parametrize(
    ("sample", "side"),
    [("branch-1", "Travellers"), ("hack-1", "intruder"), ("paused-hack-1", "intruder")],
)
def test_a_replay_of_the_first_release_is_coached_in_every_turn(sample, side):
    replay = ewar.read_replay(SAMPLES / f"{sample}.jsonl")
    turns = {each.choice.turn for each in forks(replay, side)}
    assert turns >= set(range(1, replay.turns))


@pytest.mark.parametrize(
    ("sample", "options", "complaint"),
    [
        ("hack-1", {"side": "intruders' friends"}, "unknown side"),
        ("hack-1", {"side": "defender"}, "makes no choices"),
        ("hack-1", {"side": "intruder", "battles": 0}, "number of battles"),
    ],
)
def test_what_cannot_be_coached_is_refused(sample, options, complaint):
    with pytest.raises(ewar.InputError, match=complaint):
        ewar.coach_replay(SAMPLES / f"{sample}.jsonl", **options)


def test_a_side_s_view_is_refused():
    with pytest.raises(ewar.InputError, match="use the whole replay"):
        ewar.coach_replay(ewar.read_replay(held_fire(), side="Reds"), "Reds")


def test_that_a_doomed_crew_should_have_given_up_is_one_lesson_and_is_put_as_safety():
    """It holds on for three turns, under a gun that misses only by the table's dice."""
    misses = [{"turn": turn, "ship": "Blue", "roll": "attack", "total": 2} for turn in (1, 2, 3)]
    holds = [{"turn": turn, "ship": "Red", "order": "hold"} for turn in (1, 2, 3)]
    red, blue = "hull: 0, structure: 1", "turrets: [[particle beam]], tl: 15, thrust: 6"
    timid = {"doctrine": "standard", "morale": {"surrender": 50}}
    doomed = skirmish(red, blue, reds=timid, orders=holds, dice=misses, turn_limit=6)
    found = coached(ewar.run(doomed, seed=1).replay, battles=2000)
    assert [it.judgement.better.candidate.order for it in found.lessons] == ["surrender"]
    assert "That is safer." in " ".join(as_text(found, "x").split())
