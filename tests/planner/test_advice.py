from collections import Counter

import pytest
from attrs import evolve

import ewar
from ewar.games import engine_for
from ewar.model.definitions.hack import Objective
from ewar.model.definitions.network_parts import Countermeasure
from ewar.planner.guesses import GUESSES, Guess
from ewar.planner.imagined_battle import disguise
from ewar.planner.imagined_enemy import believed_scenario
from ewar.planner.rollout import rollouts_from
from ewar.report.advice import as_text
from ewar.rules.turn.software import level_of
from ewar.whatif.cut_short import Interrupted
from support.crews import GUNS, IDLE, pair
from support.fights import ship
from support.gambits import infected
from support.tables import getaway, skip_to, skirmish

RED = (
    "turrets: [[beam laser, beam laser], [datacaster]], computer.software: [Intrusion/2], "
    "crew.skill: 3, armour: 4"
)
BLUE = "turrets: [[beam laser, missile rack], [datacaster]]"
VIRUS = "{name: Worm, tl: 12, strength: 9, tasks: [damage power plant]}"


def advice(blue="", blues=(), seed=1, at="move", **keys):
    """Advice to Red, which acts first and so has seen nothing of Blue's that could differ."""
    first = [("Red", 12), ("Blue", 2)]
    dice = [{"turn": 1, "ship": name, "roll": "initiative", "total": n} for name, n in first]
    scenario = skirmish(RED, f"{BLUE}, {blue}", blues, turn_limit=3, dice=dice, **keys)
    table = ewar.open_table(scenario, seed=seed)
    skip_to(table, at)
    return imagined_games(table)


def imagined_games(table):
    """Each plan that advice would weigh, and the whole of a few of the games that it would play."""
    now = table.moment().juncture()
    rollouts = rollouts_from(now)
    planned = rollouts.planned()
    games = [rollouts.play(planned[n], n) for n in range(4)]
    return planned, [(game.turn, game.ship_results()[:2]) for game in games]


@pytest.fixture(scope="module")
def usual():
    return {at: advice(at=at) for at in ("move", "gunnery")}


@pytest.mark.parametrize(
    "hidden",
    [
        {"blue": "crew.skill: 5, crew.marines: 9"},
        {"blue": "computer.software: [Security/4, Intrusion/4, Evade/1, Fire Control/1]"},
        {"blue": f"computer.viruses: [{VIRUS}], ammunition: {{nuclear missiles: 50}}"},
        {"blue": "condition: {hits: {power plant: 2}, wounds: {Turret 1 gunner: 30}}"},
        {"blues": {"goal": "capture"}},
        {"blues": {"reinforcements": [{"turn": 2, "ships": [ship("Blue 2", BLUE)]}]}},
        {"seed": 2},
    ],
)
@pytest.mark.parametrize("at", ["move", "gunnery"])
def test_a_hidden_fact_does_not_change_the_advice(usual, hidden, at):
    assert advice(at=at, **hidden) == usual[at]


def test_nor_does_one_that_has_stayed_hidden_for_some_turns():
    def later(rest):
        table = ewar.open_table(skirmish(RED, f"{BLUE}, {rest}", turn_limit=5), seed=1)
        skip_to(table, "ship action", turn=3)
        return imagined_games(table)

    carried = f"computer.viruses: [{VIRUS}], computer.software: [Security/3, Intrusion/3]"
    last_few = later("ammunition: {smart missiles: 3}")
    assert last_few == later(f"ammunition: {{smart missiles: 90}}, {carried}")


def test_nor_does_the_fire_control_behind_the_attack_that_is_being_met():
    def reacting(software):
        blue = f"turrets: [[beam laser]], computer.software: [{software}]"
        frail, goal = "hull: 0, structure: 1", {"goal": "survive"}
        scenario = skirmish(frail, blue, reds=goal, turn_limit=1)
        table = ewar.open_table(scenario, seed=1)
        table.take_over("reactions")
        skip_to(table, "reaction")
        return table.advise(battles=10)

    assert reacting("Fire Control/4") == reacting("")


def test_a_fact_in_plain_sight_does(usual):
    assert advice("armour: 30") != usual["move"]
    assert advice(house_rules={"assumptions": {"skill": 6}}) != usual["move"]


def test_advice_plays_on_from_the_middle_of_the_turn():
    """Only the last turret's shot can end it before the turn limit."""
    guns = "turrets: [[beam laser], [particle beam]], crew.skill: 9, tl: 15"
    table = ewar.open_table(
        skirmish(guns, "tons: 100, thrust: 0", turn_limit=1), seed=1, side="all"
    )
    table.automate("Blue")
    table.set("Blue.hull", 0)
    table.set("Blue.structure", 1)
    skip_to(table, "gunnery")
    table.answer("defend")
    before = table.replay
    found = table.advise(battles=24)
    chances = {each.option.name: each.chance for each in found.prospects if not each.plan}
    assert chances.pop("fire at Blue").low > 0.3
    assert [each.value for each in chances.values()] == [0, 0]
    assert {each.name for each in found.blunders} == set(chances)
    assert "Clearly worse: " in " ".join(as_text(found).split())
    assert table.replay == before


def test_advice_finds_a_plan_where_no_one_order_would_do():
    found = ewar.open_table(getaway(), seed=1).advise(battles=6)
    assert (found.better.option.name, found.usual.option.name) == ("open 1", "hold")
    assert found.better.plan == "run"
    assert found.better.fresh
    assert found.better.gain.low > 0
    assert "Best: open 1 (3) now, and from here on run." in as_text(found)


def test_a_player_with_a_crude_doctrine_is_told_to_fight_better_and_not_to_give_up():
    table = ewar.open_table("gun-duel", side="Red", seed=3)
    assert table.advise(battles=25, jobs=1).better.plan == "fight as a standard crew would"


def test_a_plan_that_makes_no_move_now_is_weighed_under_the_order_that_is_listed():
    table = ewar.open_table("gun-duel", side="Red", seed=3)
    orders = {it.plan_label: it.order for it in rollouts_from(table.moment().juncture()).planned()}
    assert orders[""] == orders["get a lock before anything else"] == "hold"


def test_advice_says_when_nothing_matters():
    harmless = "armour: 30, thrust: 0, turrets: [[beam laser]]"
    table = ewar.open_table(skirmish(harmless, harmless, turn_limit=1), seed=1)
    found = table.advise(battles=100)
    assert (found.better, found.blunders) == (None, [])
    assert as_text(found).startswith("  Nothing matters much here")


def test_ctrl_c_gives_the_advice_so_far():
    def impatient(played, _):
        if played > 40:
            raise KeyboardInterrupt

    with pytest.raises(Interrupted) as stopped:
        ewar.open_table(getaway(), seed=1).advise(battles=50, progress=impatient)
    assert 40 < stopped.value.known.battles < 100
    assert not any(each.fresh for each in stopped.value.known.prospects)
    assert "Nothing has clearly beaten" in as_text(stopped.value.known)


def test_advice_in_a_hack_knows_nothing_of_what_is_behind_the_gate():
    bank = ewar.load_scenario("efate-bank")
    (host,) = bank.network.computers
    gate = [each.name for each in host.programs].index("Codegate")
    harder = [evolve(it, level=30) if n >= gate else it for n, it in enumerate(host.programs)]
    network = evolve(bank.network, computers=(evolve(host, programs=tuple(harder)),))
    plain, changed = (
        ewar.open_table(hack, seed=seed).advise(battles=5)
        for seed, hack in enumerate([bank, evolve(bank, network=network)])
    )
    assert plain == changed
    chances = {each.option.name: each.chance.value for each in plain.prospects}
    assert chances["give up"] == 0 < max(chances.values())


def test_advice_with_no_time_still_tries_the_doctrines_order():
    table = ewar.open_table(skirmish(), seed=1)
    hurried = table.advise(seconds=1e-9)
    assert [each.option for each in hurried.prospects] == [table.pending.default]
    assert len(hurried.untried) == len(table.pending.options) - 1


def believed(blue, reds=()):
    decision = ewar.open_table(skirmish(RED, blue, reds=reds), seed=1).moment().juncture().decision
    for number in range(GUESSES):
        yield believed_scenario(decision.battle, decision.decider, [], Guess(number))


def imagined(blue):
    return [scenario.sides["Blues"].ships[0] for scenario in believed(blue)]


@pytest.mark.parametrize(
    ("blue", "levels"),
    [
        (f"{BLUE}, computer.model: 6, computer.tl: 14", {1, 2, 3, 4}),
        (f"{BLUE}, computer.model: 3, computer.tl: 11", {1, 2}),  # Intrusion/3 is TL 12.
        ("turrets: [[beam laser]], computer.model: 6, computer.tl: 14", {0}),
    ],
)
def test_an_imagined_enemy_has_the_intrusion_that_its_mounts_and_tl_suggest(blue, levels):
    designs = imagined(blue)
    assert {level_of(design.computer, "Intrusion") for design in designs} == levels
    assert {design.crew.skill for design in designs} == {0, 1, 2, 3}


def goals(blue, reds=()):
    return Counter(each.sides["Blues"].goal[0] for each in believed(blue, reds))


def test_an_enemy_s_goal_is_guessed_from_the_side_s_own_and_from_what_shows():
    assert goals(BLUE).most_common(1)[0][0] == "defeat"
    assert goals("jump: 1, can_jump_from_turn: 4").most_common(1)[0][0] == "escape"
    assert set(goals(BLUE, {"goal": "escape"})) == {"defeat", "capture"}


@pytest.mark.parametrize(("structure", "hits"), [(8, {0}), (5, {0, 1, 2, 3}), (2, {3})])
def test_an_imagined_j_drive_is_the_likelier_hit_the_less_structure_is_left(structure, hits):
    blue = f"{BLUE}, jump: 1, can_jump_from_turn: 9, structure: 8, condition.structure: {structure}"
    assert {design.condition.hits["j-drive"] for design in imagined(blue)} == hits


@pytest.mark.parametrize(
    ("hits", "feared"), [(0, {"power plant", "m-drive", "sensors"}), (1, {"power plant"})]
)
def test_a_virus_aboard_may_be_aimed_anywhere_until_the_power_plant_is_hit(hits, feared):
    red = f"{infected('damage bridge')}, condition.hits: {{power plant: {hits}}}"
    engine, aims = engine_for(pair(red, GUNS)), set()
    for seed in range(6):
        battle = engine.start(0)
        (infection,) = battle.ship("Red").infections
        infection.noticed = True
        disguise(battle, engine.start(seed), battle.ship("Red"), [])
        aims |= {task.subject for task in infection.virus.tasks}
    assert aims == feared


def test_advice_does_not_expect_a_runner_to_jump_that_has_long_been_clear_to():
    """Its J-drive is destroyed, which does not show. It cannot move, or outlast these guns."""
    blue = "thrust: 0, jump: 1, can_jump_from_turn: 1, hull: 12, condition.hits: {j-drive: 3}"
    scenario = pair(f"{GUNS}, crew.skill: 2", blue, blues=IDLE | {"goal": "escape"})
    table = ewar.open_table(ewar.run(scenario, seed=1).replay, side="Reds", from_turn=3)
    assert table.advise(battles=4).usual.chance.value > 0.7


def test_an_imagined_enemy_may_be_one_that_never_hides_unless_it_is_hiding_now():
    def bans(dark):
        now = ewar.open_table(skirmish(RED, BLUE), seed=1).moment().juncture()
        now.game.ship("Blue").sensors_off = dark
        guessed = (
            believed_scenario(now.game, now.decision.decider, [], Guess(n)) for n in range(GUESSES)
        )
        return {each.sides["Blues"].doctrine.never for each in guessed}

    assert bans(dark=False) == {(), ("shut down", "go dark")}
    assert bans(dark=True) == {()}


def test_the_leaders_have_a_fair_share_of_a_small_budget_among_many_orders():
    table = ewar.open_table("jetsom", seed=3)
    while len(table.pending.options) < 30:
        table.answer()
    found = table.advise(battles=4)
    assert not found.untried
    assert found.usual.fresh
    assert found.usual.battles >= 8


def test_a_bank_is_not_taken_to_be_undefended():
    """In truth the hacker wins about one time in three."""
    rollouts = rollouts_from(ewar.open_table("efate-bank", seed=1).moment().juncture())
    games = [rollouts.play(*rollouts.planned(), number) for number in range(GUESSES)]
    assert 0.1 < sum(game.outcome.winner == "intruder" for game in games) / GUESSES < 0.6


def test_a_computer_is_taken_to_be_guarded_before_any_guard_has_shown():
    """A defeat takes hours, so with a guard and no way to bypass it the hack is lost."""
    hack = evolve(
        ewar.load_scenario("efate-bank", ["intrusion=frontiers"]), steps=(), time_limit=15
    )
    hack = evolve(hack, hacker=evolve(hack.hacker, reaches=(), passwords=(), knows=()))
    assert ewar.open_table(hack, seed=1).advise(battles=GUESSES).usual.chance.value < 0.15


def test_a_hack_can_be_imagined_after_a_wipe_of_data_that_was_not_found():
    bank = ewar.load_scenario("efate-bank")
    (host,) = bank.network.computers
    wipe = Countermeasure("wipe", after=1, data=("Account File",))
    network = evolve(bank.network, computers=(evolve(host, countermeasures=(wipe,)),))
    goal = (Objective.parse("disable Samurai"),)
    table = ewar.open_table(evolve(bank, network=network, goal=goal), seed=1, dice="table")
    table.answer("break")
    table.answer(20)
    while table.pending.dice:
        table.answer()
    assert "wipe" in [event.event for event in table.replay.events]
    assert table.advise(battles=1).prospects


@pytest.mark.parametrize("name", ["blanca-impound", "efate-bank", "jetsom", "organizer-hack"])
def test_what_is_guessed_can_be_played_at_every_step_of_a_hack(name):
    table = ewar.open_table(name, seed=3)
    while table.pending and table.pending.turn < 16:
        assert table.advise(battles=1).prospects
        table.answer()


@pytest.mark.parametrize("system", ["rangers", "frontiers"])
def test_a_hack_can_be_imagined_when_a_guard_is_known_and_its_channels_are_not(system):
    table = ewar.open_table("efate-bank", seed=3, changes=[f"intrusion={system}", "steps=[]"])
    while table.pending and table.pending.turn < 5:
        assert table.advise(battles=2).prospects
        table.answer()


@pytest.mark.parametrize("step", ["display connections of J/MN", "display type of J/MN/BE"])
def test_a_hack_is_not_called_hopeless_while_its_goal_is_out_of_sight(step):
    table = ewar.open_table("jetsom", seed=3)
    while table.pending.default.name != step:
        table.answer()
    assert table.advise(battles=4).prospects[0].chance.value > 0


def test_a_silent_alarm_does_not_change_the_advice():
    bank = ewar.load_scenario("efate-bank")
    (host,) = bank.network.computers

    def after_a_failure(*measures):
        network = evolve(bank.network, computers=(evolve(host, countermeasures=measures),))
        table = ewar.open_table(evolve(bank, network=network), seed=1)
        table.roll_with("table")
        table.answer("break")
        table.answer(20)
        while table.pending.dice:
            table.answer()
        return table.advise(battles=4)

    assert after_a_failure(Countermeasure("alarm", after=1)) == after_a_failure()
