"""The command that plays a replay on from one of its decisions, with a better order."""

import json
from collections.abc import Iterable

from ewar.coach.decisions import Fork
from ewar.errors import InputError
from ewar.files.write.to_data import to_data
from ewar.model.decisions import PASS
from ewar.model.definitions.doctrine_terms import STANDARD
from ewar.model.definitions.scenario import Scenario
from ewar.model.record.events import Event
from ewar.model.record.kinds import CHOICE_EVENT
from ewar.planner.rollout import Intent
from ewar.replay.format.replay import Replay
from ewar.replay.start.opening import Branch


def branch_command(
    replay: Replay, side: str, fork: Fork, better: Intent, forks: Iterable[Fork]
) -> tuple[str, list[str]]:
    """The name of the command, and what follows the replay's in it.

    `run` gives the side's earlier orders of the turn again, and then the better one. It is tried
    first, since the table's dice or an enemy's orders may have led the turn elsewhere. If so the
    command is `play`, in which the side can give the order if its moment comes.
    """
    turn, scenario = fork.choice.turn, fork.moment.scenario
    before = [
        each
        for each in forks
        if each.choice.turn == turn and each.moment.choices < fork.moment.choices
    ]
    given = [(each, each.given[0].order) for each in before]
    earlier = [_typed(it, order) for it, order in given if order != it.doctrines]
    every = [_typed(it, order) for it, order in given if {order, it.doctrines} != {PASS.name}]
    changes = []
    if isinstance(scenario, Scenario) and better.plan.orders:
        doctrine = to_data(better.plan.doctrine(scenario.sides[side].doctrine), brief=True)
        del doctrine["name"], doctrine["note"]
        if doctrine["otherwise"] == STANDARD:
            del doctrine["otherwise"]
        changes = [f"{side}.doctrine={json.dumps(doctrine, ensure_ascii=False)}"]
    branch, since = Branch(replay, turn), ["--from-turn", str(turn)]
    # A bare `pass` may be taken for an earlier decision, unless that has an order of its own.
    attempts = [[*orders, _typed(fork, better.order)] for orders in (earlier, every)]
    wanted = [_made(each.choice, order) for each, order in given]
    wanted.append(_made(fork.choice, better.order))
    for orders in [earlier, *attempts] if changes else attempts:
        if _gives(branch, changes, orders, wanted):
            options = [("--set", each) for each in changes] + [("--order", it) for it in orders]
            return "run", [*since, *[word for pair in options for word in pair]]
    return "play", [*since, "--side", side]


def _typed(fork: Fork, order: str) -> str:
    """As `--order` takes it. A hack has only its hacker to give orders to."""
    choice = fork.choice
    whom = ", ".join(filter(None, [choice.ship, choice.by]))
    return f"{whom}: {order}" if isinstance(fork.moment.scenario, Scenario) else order


def _made(choice: Event, order: str) -> object:
    return choice.turn, choice.ship, choice.by, choice.facts | {"order": order}


def _gives(branch: Branch, changes: list[str], orders: list[str], wanted: list[object]) -> bool:
    """Whether a branch plays, and has all those choices made."""
    try:
        played, _, lapses = branch.start(None, branch.with_orders(changes, orders)).play()
    except InputError:
        return False
    made = [_made(it, CHOICE_EVENT.facts(it)["order"]) for it in CHOICE_EVENT.among(played.events)]
    return not lapses and all(each in made for each in wanted)
