"""A side's best plans: in words, as data, and as a file that a scenario can use."""

from collections import Counter
from typing import Final

from attrs import evolve

from ewar.files.write.short_form import as_written, to_yaml
from ewar.games import assets, game_kind
from ewar.model.definitions.doctrine import Doctrine
from ewar.model.definitions.hack import HackScenario
from ewar.model.record.events import Json
from ewar.names import counted
from ewar.planner.plans import Plan
from ewar.planner.rating import Rating
from ewar.planner.tactics import Tactics
from ewar.report.chances import percent
from ewar.report.search.board import (
    RANKING,
    Board,
    Panel,
    Placing,
    extent,
    rating_data,
    risks,
    row,
    verdict,
)

_STEPS: Final = "A plan's steps are taken as soon as they can be, and the hacker chooses the rest."


def board(found: Tactics) -> Board:
    tried = counted(found.tried, "plan")
    played = counted(found.battles, game_kind(found.scenario).value)
    remarks = [_STEPS, RANKING] if found.routes else [RANKING]
    return Board(
        f"{found.scenario.name}: tactics for {found.side}",
        extent(tried, played, found.seed, found.plans, found.interrupted),
        verdict("plan", found.plans),
        [Panel("The best plans", [_row(found, each) for each in found.plans], remarks=remarks)],
    )


def _row(found: Tactics, rating: Rating[Plan]) -> Placing:
    own = assets(found.scenario)[found.side]
    if not own.hacker:
        return row(rating, risks(rating, named=own.named, alone=len(own.ships) == 1))
    route = ", ".join(found.routes[rating.candidate])
    lost = Counter(each.detail for each in rating.endings if each.winner != found.side)
    failures = "; ".join(f"{how} in {percent(n / rating.battles)}" for how, n in lost.most_common())
    return row(rating, route and f"Usual route: {route}", failures)


def as_data(found: Tactics) -> Json:
    return {
        "scenario": found.scenario.name,
        "side": found.side,
        "seed": found.seed,
        "battles": found.battles,
        "tried": found.tried,
        "interrupted": found.interrupted,
        "fresh": found.plans[0].fresh,
        "plans": [rating_data(each) | _orders(found, each.candidate) for each in found.plans],
    }


def _orders(found: Tactics, plan: Plan) -> Json:
    followed = _followed(found, plan)
    if isinstance(followed, Doctrine):
        return {"doctrine": as_written(followed)}
    return {"steps": list(followed.steps), "route": list(found.routes[plan])}


def as_file(found: Tactics) -> str:
    best = _followed(found, found.plans[0].candidate)
    # With nothing but a name, a file would not show that it is a doctrine.
    stated = evolve(best, otherwise=best.basis) if isinstance(best, Doctrine) else best
    return to_yaml(as_written(stated))


def _followed(found: Tactics, plan: Plan) -> Doctrine | HackScenario:
    """A hacker has no doctrine, so its steps are a part of the hack."""
    planned = plan.given(found.scenario, found.side)
    return planned if isinstance(planned, HackScenario) else planned.sides[found.side].doctrine
