"""The chart of each side's chances, the turns in which they swung, and the luck of the dice."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil
from typing import Final, NamedTuple

from ewar.replay.luck import Tally, luck_by_side
from ewar.replay.record import HACK, Replay
from ewar.report.chances import likely
from ewar.report.story.passages import Passage
from ewar.report.story.voice import capital
from ewar.report.text import counted, listed
from ewar.report.viewer.cast import Cast
from ewar.report.whatif_charts import Curve, Line, Point
from ewar.whatif.forecast import Outlook
from ewar.whatif.intervals import Interval, difference

_LEAST_SWING: Final = 0.12
_MOST_TURNING_POINTS: Final = 3
_MOST_TICKS: Final = 8
_WEIGHTS: Final = {"hack": 4, "override": 5, "upload": 4, "arrival": 3, "data-stolen": 8}
_WEIGHTS_OF_HARM: Final = {"hit": 1, "casualty": 1, "fate": 8, "virus": 3}
_VERDICTS: Final = ((0.05, "very unlucky"), (0.2, "unlucky"), (0.8, "ordinary"), (0.95, "lucky"))


class TurningPoint(NamedTuple):
    turn: int
    until: int
    """The turn at whose start the swing had been made."""
    camp: Sequence[str]
    """Those who gained by it."""
    before: float
    after: float


class Chart(NamedTuple):
    curve: Curve
    method: str
    turning_points: list[dict[str, object]]


def chart(replay: Replay, outlooks: list[Outlook], cast: Cast, told: Sequence[Passage]) -> Chart:
    """Turn 1 starts at the left edge, and the last turn ends at the right."""
    turns = replay.turns
    lines = []
    for camp in cast.camps:
        chances = [(each.turn, each.chance(camp)) for each in outlooks]
        points = [Point((n - 1) / turns, it, f"Turn {n}: {likely(it)}") for n, it in chances]
        if replay.outcome is not None:
            won = float(replay.outcome["winner"] in camp)
            points.append(Point(1, Interval(won, won, won), "The end"))
        lines.append(Line(capital(listed(camp)), cast.colour(camp[0]), points))
    ticks = [((n - 1) / turns, str(n)) for n in range(1, turns + 1, ceil(turns / _MOST_TICKS))]
    swings = [
        {
            "turn": point.turn,
            "left": (point.turn - 1) / turns,
            "width": (point.until - point.turn) / turns,
            "colour": cast.colour(point.camp[0]),
            "when": _when(point),
            "swing": f"{capital(listed(point.camp))} {point.before:.0%} \u2192 {point.after:.0%}",
            "cause": _cause(point, told, cast, replay.kind == HACK),
        }
        for point in turning_points(outlooks, cast.camps, replay)
    ]
    return Chart(Curve("Start of turn", lines, ticks, None), _method(outlooks, turns), swings)


def turning_points(
    outlooks: list[Outlook], camps: Sequence[Sequence[str]], replay: Replay
) -> list[TurningPoint]:
    """The largest swings that are beyond noise, in order. The outcome is the last outlook."""
    if replay.outcome is not None:
        settled = [replay.outcome["winner"]] * len(outlooks[-1].winners)
        outlooks = [*outlooks, Outlook(replay.turns + 1, settled)]
    points = []
    for then, now in pairwise(outlooks):
        camp = max(camps, key=lambda camp: now.chance(camp).value - then.chance(camp).value)
        before, after = then.chance(camp).value, now.chance(camp).value
        shared = min(len(then.winners), len(now.winners))
        change = difference(then.won(camp)[:shared], now.won(camp)[:shared])
        if after - before >= _LEAST_SWING and not change.within_noise:
            points.append(TurningPoint(then.turn, now.turn, camp, before, after))
    return sorted(sorted(points, key=lambda it: it.before - it.after)[:_MOST_TURNING_POINTS])


def _when(point: TurningPoint) -> str:
    last = point.until - 1
    return f"Turn {last}" if last == point.turn else f"Turns {point.turn} to {last}"


def _cause(point: TurningPoint, told: Sequence[Passage], cast: Cast, is_hack: bool) -> str:
    """The passage that did most for those who gained. A hack's turn is short enough to tell."""

    def weight(passage: Passage) -> int:
        total = 0
        for event in (event for event in passage.events if event.result != "failure"):
            if cast.side_of.get(event.ship) not in point.camp:
                total += _WEIGHTS_OF_HARM.get(event.event, 0)
            else:
                total += _WEIGHTS.get(event.event, 0)
        return total

    passages = [each for each in told if each.text and point.turn <= each.turn < point.until]
    if is_hack:
        return " ".join(passage.text for passage in passages[-2:])
    best = max(passages, key=weight, default=None)
    return best.text if best and weight(best) else ""


def _method(outlooks: list[Outlook], turns: int) -> str:
    fewest, *_, most = sorted(2 * [len(outlook.winners) for outlook in outlooks])
    times = counted(most, "time") if fewest == most else f"{fewest:,} to {most:,} times"
    which = "each turn" if len(outlooks) == turns else f"{len(outlooks)} of its {turns} turns"
    return f"Played on by doctrine from {which}, {times}. The bands are 95% intervals."


def luck(replay: Replay, cast: Cast) -> Iterator[dict[str, object]]:
    by_side = luck_by_side(replay.events)
    for side in filter(by_side.__contains__, cast.sides):
        checks, pips = by_side[side].checks, by_side[side].pips
        rows = [
            (checks, "Checks", f"passed {checks.got:,} of {checks.rolls:,}"),
            (pips, "Damage and contests", f"rolled {pips.got:,} in {counted(pips.rolls, 'roll')}"),
        ]
        if shown := [_luck_row(*row) for row in rows if row[0].rolls]:
            yield {"side": capital(side), "colour": cast.colour(side), "rows": shown}


def _luck_row(tally: Tally, label: str, result: str) -> dict[str, object]:
    verdict = next((word for most, word in _VERDICTS if tally.rank < most), "very lucky")
    said = f"{result}; {tally.usual:,.1f} is average"
    return {"label": label, "said": said, "rank": tally.rank, "verdict": verdict}
