"""A seat's questions, as cards with a button for each order."""

from fractions import Fraction
from itertools import groupby
from typing import Final, NamedTuple

from ewar.intrusion.core.common_steps import GIVE_UP
from ewar.intrusion.core.record import span
from ewar.model.decisions import Verb
from ewar.play.questions import Option, Question
from ewar.play.stations import SeatView
from ewar.web.layout import fragment

_MOST_UNFOLDED: Final = 9
_MOST_KEYS: Final = 20
_THROTTLE: Final = (Verb.CLOSE.name.lower(), Verb.OPEN.name.lower())
_LAST_RESORTS: Final = (Verb.SURRENDER.name.lower(), GIVE_UP.act.name)
"""These are always folded, so that no slip of the thumb ends the game."""


class Sheaf(NamedTuple):
    """Orders that are shown together."""

    options: list[Option]
    heading: str = ""
    """That under which they are folded."""
    alike: str = ""
    """What is true of them all. They are then side by side."""


def order_panels(station: SeatView, begun: bool) -> dict[str, str]:
    if not begun:
        return {"questions": "", "orders": ""}
    tools = {"sheaves": _sheaves, "totals": _totals, "odds": _odds, "span": span}
    return {
        name: fragment(f"table/{name}.html", station=station, **tools)
        for name in ("questions", "orders")
    }


def _sheaves(question: Question) -> list[Sheaf]:
    """While there are too many orders to take in, the largest groups are folded."""
    groups: dict[str, list[Option]] = {}
    for option in question.options:
        groups.setdefault(option.group, []).append(option)
    throttle = [it for name in _THROTTLE for it in _side_by_side(groups.pop(name, []))]
    last = [Sheaf(groups.pop(name), name) for name in _LAST_RESORTS if name in groups]
    shown, folded = sum(map(len, groups.values())), []
    for name, group in sorted(groups.items(), key=lambda it: -len(it[1])):
        if shown > _MOST_UNFOLDED and len(group) > 2:
            shown -= len(group) - 1
            folded.append(Sheaf(group, name.replace("_", " ")))
    rest = [it for group in groups.values() for it in group]
    first = [it for it in rest if it == question.default]
    rest = [it for it in rest if it not in first and all(it not in f.options for f in folded)]
    return [Sheaf(first + rest), *throttle, *folded, *last]


def _side_by_side(options: list[Option]) -> list[Sheaf]:
    """Moves that lead to the same range say so once, and keep only their last sentence."""
    return [
        Sheaf([it._replace(explanation=it.explanation[len(lead) :]) for it in run], alike=lead)
        for lead, run in groupby(options, lambda it: "".join(it.explanation.rpartition(". ")[:2]))
    ]


def _odds(chance: Fraction) -> str:
    """To a whole point, but never rounded into being impossible or certain."""
    points = round(100 * chance)
    return {0: "<1%", 100: ">99%"}.get(points if 0 < chance < 1 else -1, f"{points}%")


def _totals(count: int, sides: int) -> range:
    """Every total that some dice can show, if those are few enough to have a key each."""
    totals = range(count, count * sides + 1)
    return totals if len(totals) <= _MOST_KEYS else range(0)
