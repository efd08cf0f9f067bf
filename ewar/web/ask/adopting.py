"""An answer put to use: the encounter at its balance, with the best plan, or after a refit."""

from typing import Final

from ewar.files.write.short_form import as_written
from ewar.games import Encounter, with_lapsing_script
from ewar.model.definitions.hack import HackScenario
from ewar.model.definitions.scenario import Scenario
from ewar.model.definitions.ship import Design
from ewar.planner.plans import Plan
from ewar.report.whatif import changes
from ewar.web.offers import Offer, amended
from ewar.web.subjects import AskedAbout
from ewar.whatif.findings import Comparison

_SCRIPT: Final = ("orders", "dice")


def balanced(subject: AskedAbout, comparison: Comparison) -> Offer | None:
    balance, answer = comparison.balance, comparison.answer
    if balance is None or balance.value is None:
        return None
    value = int(balance.value) if balance.value.isdecimal() else balance.value
    title = f"{answer.scenario.name}, {changes.title(answer)}"
    return amended(subject.named, title, [(balance.path, value)])


def planned(subject: AskedAbout, scenario: Encounter, side: str, plan: Plan) -> Offer:
    followed, title = plan.given(scenario, side), f"{scenario.name}, with a plan"
    if isinstance(followed, HackScenario):
        return amended(subject.named, title, [("steps", list(followed.steps))])
    doctrine = as_written(followed.sides[side].doctrine)
    return amended(subject.named, title, [(f"sides.{side}.doctrine", doctrine)])


def refitted(subject: AskedAbout, scenario: Scenario, before: Design, after: Design) -> Offer:
    """Only what was bought is written, so the rest follows the ship's own file.

    A script may lapse, as it did in the search, since it was written for the ship as it was.
    """
    old, new = (as_written(ship, scenario.house_rules) for ship in (before, after))
    bought = [key for key in old | new if old.get(key) != new.get(key)]
    # A path by its place outlasts a change of the ship's name.
    alone = (
        f"sides.{name}.ships.1" for name, it in scenario.sides.items() if it.ships == (before,)
    )
    ship = next(alone, before.name)
    fitted = [(f"{ship}.{key}", new.get(key, {})) for key in bought]
    lapsing = as_written(with_lapsing_script(scenario))
    script = [(key, lapsing[key]) for key in _SCRIPT if key in lapsing]
    return amended(subject.named, f"{scenario.name}, after a refit", [*fitted, *script])
