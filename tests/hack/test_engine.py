"""A hack is a game like any other: it saves, resumes, and is the same recorded or not."""

import json

import pytest

import ewar
from ewar.errors import IllegalOrderError, InputError
from ewar.files.load import load_scenario
from ewar.games import engine_for
from ewar.intrusion.checks import hack_problems
from ewar.intrusion.core.record import NetworkEvent
from ewar.model.decisions import Chooser
from ewar.model.record.events import patched
from ewar.model.record.kinds import kind_of
from ewar.model.record.log import Log
from ewar.report.story.passages import tell
from ewar.report.story.voice import Voice
from ewar.report.viewer.networks import network_map
from ewar.report.working import details
from support.hacks import SYSTEMS, Hack, played, scenario

HACKS = ["efate-bank", "blanca-impound", "organizer-hack", "jetsom"]

MAZE = """{channels: [Vault/Hub -> Hall/Hub, Hall/Hub -- Annex], terminals: [
    {name: Desk, to: [Hall], shuts_down_after: 5}, {name: Jack, to: [Vault], jack: true}],
  computers: [
    {name: Hall, complexity: 8, countermeasures: [fake shell, feedback, shock grid, lockout],
     programs: [{name: Eye, type: retinal scanner}, {name: Hub, type: communication},
                {name: Dog, type: watchdog}, {name: Ogre, type: ICE}]},
    {name: Annex, programs: [{name: Memo, type: data, data: [Memo], passwords: [Lock]}]},
    {name: Vault, users: [Bo], countermeasures: [alarm, wipe], programs: [
       {name: Lock, type: lockout}, {name: Hub, type: bureaucracy},
       {name: Wall, type: firewall, users: [Cy]},
       {name: Files, type: data, data: [Plans], encrypted: 2, behind: Wall}]}]}"""
ANN = """computers: 3, kit: true, reaches: [Hall, Vault], computer: {name: Own, tl: 13, programs:
  [{name: Suite, type: intrusion, level: 3}, {name: Physics, type: skill}]}"""


class Careless(Chooser):
    """Takes any legal step but giving up."""

    def choose(self, decision):
        options = [order for order in decision.options() if order.name != "give up"]
        for order in options:
            assert decision.find(order.name) is order
            assert 0 <= (decision.chance(order) or 0) <= 1
        return options[decision.dice().roll(1, len(options)) - 1]


def assert_sound(engine, seed, chooser=None):
    """The events lead from state to state, and a resumed or unrecorded game ends the same."""
    game = engine.start(seed, Log(), chooser)
    game.play()
    events, state = game.log.events, None
    for event in events:
        if event.event == "turn":
            assert state is None or event.state == state | {"turn": event.turn}
            state = event.state
        state = patched(state, event.changes)
        if event.event not in ("turn", "choice", "upkeep"):
            assert isinstance(kind_of(event), NetworkEvent)
            assert "{" not in "".join([tell([event], Voice({"ships": []})), *details([event])])
    starts = [place for place, event in enumerate(events) if event.event == "turn"]
    for place in starts[:: max(1, len(starts) // 3)]:
        again = engine.start(seed, Log(), chooser, json.loads(json.dumps(events[place].state)))
        again.play()
        assert again.log.events == events[place:]
    quiet = engine.start(seed, None, chooser)
    quiet.play()
    assert quiet.result() == game.result()


@pytest.mark.parametrize("name", HACKS)
def test_each_library_hack_is_sound_and_can_go_either_way(name):
    made = load_scenario(name)
    assert hack_problems(made) == []
    for seed in range(3):
        assert_sound(engine_for(made), seed)
    assert {played(made, seed)[0].winner for seed in range(25)} == {"intruder", "defender"}


@pytest.mark.parametrize("system", SYSTEMS)
def test_any_legal_steps_make_a_sound_game(system):
    engine = engine_for(scenario(system, ANN, network=MAZE, turn_limit=25, officer=0))
    for seed in range(3):
        assert_sound(engine, seed, Careless())


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_hacker_finds_a_way_through_a_maze(system):
    made = scenario(system, ANN, network=MAZE)
    assert "intruder" in {played(made, seed)[0].winner for seed in range(8)}


def fork(left, right, knows="knows: [Box]"):
    programs = (
        "{name: Hub, type: communication}, "
        f"{{name: Left, type: firewall, level: {left}}}, "
        f"{{name: Right, type: firewall, level: {right}}}, "
        "{name: Files, type: data, data: [Plans], behind: Left}"
    )
    changes = ["network.channels=[Right -- Files]"]
    hack = Hack(scenario("traveller", f"computers: 4, {knows}", programs, changes=changes))
    hack.take("breach Box", 12, 6)
    return hack


def test_with_a_map_the_hacker_takes_the_easier_way():
    assert fork(3, 1).advice() == "circumvent Box/Right"
    assert fork(1, 3).advice() == "circumvent Box/Left"


def test_what_the_hacker_has_not_learned_sways_nothing():
    one, other = fork(3, 1, knows=""), fork(1, 3, knows="")
    assert (one.advice(), one.options()) == (other.advice(), other.options())
    assert one.chance("circumvent Left") == other.chance("circumvent Left")


def test_the_intruders_map_holds_only_what_was_found():
    hack = fork(3, 1, knows="")
    known = hack.game.save()["ships"]["Ann"]
    drawn = network_map(hack.engine.scenario.network, "traveller", known)
    assert [it["label"] for it in drawn["computers"][0]["programs"]] == ["Hub", "Left", "Right"]
    assert not any(word in json.dumps(drawn) for word in ("Plans", "Files", "level"))
    assert "Plans" in json.dumps(network_map(hack.engine.scenario.network, "traveller"))


def orders_of(events):
    return [event.facts["order"] for event in events if event.event == "choice"]


def test_a_plan_is_followed_and_then_the_hacker_finds_the_rest():
    roll = "ship: Ilo, roll: break"
    dice = f"dice=[{{turn: 2, {roll}, total: 7}}, {{turn: 3, {roll}, total: 6}}]"
    steps = "steps=[copy advertisements, BREAK codegate, attack Watchdog]"
    orders = orders_of(played(load_scenario("efate-bank", [steps, dice]), 1)[1])
    assert orders[:4] == [
        "copy Advertisements",
        *["break Bank/Codegate"] * 2,
        "attack Bank/Watchdog",
    ]
    assert len(orders) > 4


def test_a_mistyped_step_is_refused_before_play():
    with pytest.raises(InputError, match="did you mean 'break Bank/Codegate'"):
        engine_for(load_scenario("efate-bank", ["steps=[brake Bank/Codegate]"]))


@pytest.mark.parametrize(
    ("order", "rule"), [("load Decryptor", "unload Wallcracker"), ("attack Samurai", "not found")]
)
def test_an_illegal_order_for_a_turn_names_its_rule(order, rule):
    with pytest.raises(IllegalOrderError, match=rule):
        played(load_scenario("efate-bank", [f"orders=[{{turn: 1, order: {order}}}]"]), 1)


def test_the_time_limit_cuts_an_attempt_short_and_the_turn_limit_decides_nothing():
    late = Hack(scenario("d6", time_limit=1))
    assert late.take("crack Login").kinds == ["stopped", "leaves"]
    assert (late.run.clock, late.result.winner) == (60, "defender")
    slow = Hack(scenario("d6", turn_limit=1))
    slow.take("wait")
    assert (slow.result.winner, slow.result.reason) == (None, "turn-limit")


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("goal", ["access Box", "root Box", "disable Files", "erase Plans"])
def test_every_kind_of_goal_can_be_met(system, goal):
    made = scenario(system, ANN.replace("[Hall, Vault]", "[]"), computer="complexity: 1", goal=goal)
    assert "intruder" in {played(made, seed)[0].winner for seed in range(5)}


@pytest.mark.parametrize(("side", "chance"), [("all", "3/10"), ("intruder", "7/10")])
def test_the_gm_is_shown_the_true_chance_and_a_player_the_assumed_one(side, chance):
    """15 + 9 against the gate's 18 is 6 or less. Against an assumed level of 2, it is 14."""
    table = ewar.open_table("efate-bank", side=side, seed=1)
    assert str(table.pending.default.chance) == chance
