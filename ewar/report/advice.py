"""Advice at the table, in words and as data."""

from collections.abc import Iterator
from typing import Final

from ewar.model.record.events import Json
from ewar.names import counted, listed
from ewar.planner.advice import Advice, Prospect
from ewar.play.questions import Option
from ewar.report.chances import bounds, points
from ewar.report.text import plain, table, wrap

_MOST_BLUNDERS: Final = 5
_SHARP: Final = 0.12
"""Advice that could have missed a larger gain than this does not say that there is none."""
_NOTABLE_RISK: Final = 0.05


def as_text(advice: Advice[Option]) -> str:
    leaders = [each for each in advice.prospects[: advice.leaders] if each.edge.high >= 0]
    rows = [
        [
            f"{'*' * (each.gain is None)}{each.option.number}",
            f"{each.chance.value:.0%}",
            bounds(each.chance),
            "" if each.gain is None or each.gain.within_noise else points(each.gain.value),
            plain(_intent(each)),
        ]
        for each in leaders
    ]
    header = ["Type", "Wins", "95% interval", "Gain" * any(row[3] for row in rows), "Order"]
    figures = table(rows, header, right={0, 1, 3}, indent="  ")
    verdict, method = (wrap(" ".join(words(advice)), "  ") for words in (_verdict, _method))
    return f"{verdict}\n{figures}\n{method}"


def _intent(prospect: Prospect[Option]) -> str:
    return prospect.option.name + (f", then {prospect.plan}" if prospect.plan else "")


def _verdict(advice: Advice[Option]) -> Iterator[str]:
    usual, better, blunders = advice.usual, advice.better, advice.blunders
    if better is not None:
        yield from _recommendation(better, usual)
    elif advice.untried or any(it.edge.high > _SHARP for it in advice.prospects[: advice.leaders]):
        yield "Nothing has clearly beaten * in so few games; 'advise 30' looks for 30 seconds."
    elif blunders:
        yield f"Keep to * ({usual.option.name}): no other order or plan does clearly better."
    else:
        yield "Nothing matters much here: no order or plan does clearly better than *."
    if blunders:
        more = len(blunders) - _MOST_BLUNDERS
        named = [each.name for each in blunders[:_MOST_BLUNDERS]] + [f"{more} more"] * (more > 0)
        yield f"Clearly worse: {listed(named)}."


def _recommendation(better: Prospect[Option], usual: Prospect[Option]) -> Iterator[str]:
    order = f"{better.option.name} ({better.option.number})"
    if not better.plan:
        yield f"Best: {order}."
    elif better.option == usual.option:
        yield f"Best: {order} now, as the doctrine would, but from here on {better.plan}."
    else:
        yield f"Best: {order} now, and from here on {better.plan}."
    yield f"That wins {better.chance.value:.0%}, against {usual.chance.value:.0%} by the doctrine."
    yield from changed_risks(better.losses, usual.losses, better.death.value, usual.death.value)


def changed_risks(
    losses: float, usual_losses: float, death: float, usual_death: float
) -> Iterator[str]:
    """A sentence for each risk that a choice changes by enough to matter."""
    if abs(losses - usual_losses) >= _NOTABLE_RISK:
        yield f"The risk of being lost goes from {usual_losses:.0%} to {losses:.0%}."
    if abs(death - usual_death) >= _NOTABLE_RISK:
        yield f"The risk of a character's death goes from {usual_death:.0%} to {death:.0%}."


def _method(advice: Advice[Option]) -> Iterator[str]:
    games = counted(advice.battles, "game")
    yield f"From {games} against what this side has seen, with guesses for the rest."
    chances = [each.chance.value for each in advice.prospects[: advice.leaders]]
    if chances != sorted(chances, reverse=True):
        yield "The ranking allows for risk to ships and people. Its first trials settle a near tie."
    if advice.untried:
        yield f"The time ran out with {counted(len(advice.untried), 'order')} untried."


def as_data(advice: Advice[Option]) -> Json:
    return {
        "better": advice.better and _prospect_data(advice.better),
        "prospects": list(map(_prospect_data, advice.prospects)),
        "blunders": [option.number for option in advice.blunders],
        "untried": [option.number for option in advice.untried],
        "battles": advice.battles,
    }


def _prospect_data(prospect: Prospect[Option]) -> Json:
    intervals = {key: getattr(prospect, key) for key in ("chance", "gain", "edge", "death")}
    named = {"option": prospect.option.number, "order": prospect.option.name}
    return prospect._asdict() | named | {k: it and it._asdict() for k, it in intervals.items()}
