"""What a coach has found, as data and in the words that the terminal and the page share."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from ewar.coach.coaching import Blame, Coaching, Lesson
from ewar.model.decisions import PASS
from ewar.model.record.events import Event, Json
from ewar.model.record.kinds import CHOICE_EVENT
from ewar.names import capital, counted
from ewar.report.advice import changed_risks
from ewar.report.text import plain, wrap
from ewar.windows import command_line

_AFTER_LOSING: Final = {
    Blame.PLAY: "Its orders cost it more than the dice did.",
    Blame.LUCK: "This was bad luck more than bad play.",
    Blame.BOTH: "This was both bad play and bad luck.",
    Blame.ODDS: "The odds were against it from the start, more than its play or the dice.",
    Blame.NOTHING: "Neither bad play nor bad luck stands out.",
}
_OTHERWISE: Final = {
    Blame.PLAY: "It could have played better.",
    Blame.LUCK: "It played soundly, against the run of the dice.",
    Blame.BOTH: "It could have played better, and the dice were against it.",
    Blame.ODDS: "It played soundly, at long odds.",
    Blame.NOTHING: "It played soundly.",
}
_ORDINARY_LUCK: Final = 0.3
"""How far from the middle a run of dice may rank, and be nothing to speak of."""


class Told(NamedTuple):
    """A lesson in words."""

    turn: int
    decision: str
    cost: str
    better: str
    figures: str
    command: str


def verdict(coaching: Coaching) -> str:
    return " ".join(_verdict(coaching))


def _verdict(coaching: Coaching) -> Iterator[str]:
    won, luck, opening = coaching.won, coaching.luck, coaching.opening
    result = "is still in it" if won is None else "won" if won else "did not win"
    yield f"This side {result}."
    if opening is not None:
        yield f"By what it knew, its chance at its first decision was about {opening.value:.0%}."
    if abs(luck - 0.5) <= _ORDINARY_LUCK:
        yield "Its luck was ordinary, counting the enemy's dice with its own."
    else:
        how, share = ("worse", 1 - luck) if luck < 0.5 else ("better", luck)
        rank = f"{how} than in {min(share, 0.99):.0%} of games"
        yield f"Its luck was {rank}, counting the enemy's dice with its own."
    if coaching.interrupted:
        yield "The coach was stopped early, so these figures are rough, and likely too high."
    else:
        yield (_AFTER_LOSING if won is False else _OTHERWISE)[coaching.blame]


def told(lesson: Lesson, file: str) -> Told:
    choice, judgement = lesson.choice, lesson.judgement
    given, better = judgement.given, judgement.better
    intent, who = better.candidate, ", ".join(filter(None, [choice.ship, choice.by]))
    plan = f", and from then on {intent.plan_label}" if intent.plan_label else ""
    habit = ", then and time after time" * bool(given.candidate.habit)
    low, high = (round(100 * bound) for bound in judgement.worth[1:])
    cost = "cost" if judgement.clear else "may have cost"
    chances = f"{better.chance.value:.0%}, against {given.chance.value:.0%}"
    risks = list(changed_risks(better.losses, given.losses, better.death.value, given.death.value))
    figures = [f"That wins {chances}.", *risks]
    if risks and better.chance.value <= given.chance.value:
        figures = ["That is safer.", *risks, f"It wins {chances}."]
    return Told(
        choice.turn,
        f"{who}: {_given(choice, given.candidate.order)}{habit}",
        f"It {cost} {100 * judgement.worth.value:.0f} points ({low} to {high}).",
        f"{'Better' if judgement.clear else 'Perhaps better'}: {intent.order}{plan}.",
        " ".join(figures),
        command_line(["ewar", lesson.command, file, *lesson.options]),
    )


def _given(choice: Event, order: str) -> str:
    """A bare `pass` would not say what was passed over."""
    kind = CHOICE_EVENT.facts(choice)["decision"]
    return f"{order} ({kind})" if order == PASS.name else order


def nothing_found(coaching: Coaching) -> str:
    if coaching.interrupted:
        return "Nothing had been found by then."
    if not coaching.decisions:
        return "It had no decisions to make."
    return "No decision was found that cost it anything to speak of."


def method(coaching: Coaching) -> str:
    decisions = counted(coaching.decisions, "decision")
    which = (
        decisions
        if coaching.examined == coaching.decisions
        else f"{coaching.examined:,} of {decisions}"
    )
    unsure = not all(each.judgement.clear for each in coaching.lessons)
    return (
        f"From {counted(coaching.battles, 'game')} over {which}, each against an enemy imagined "
        "from what the side knew then. A point is 1% of a win, less any added risk to ships and "
        "people, with its 95% interval."
    ) + " More games would settle what it only may have cost." * unsure


def as_text(coaching: Coaching, file: str) -> str:
    parts = [plain(f"{coaching.view.name}: {capital(coaching.side)}"), wrap(verdict(coaching))]
    for number, lesson in enumerate(coaching.lessons, 1):
        it = told(lesson, file)
        lines = [
            wrap(f"Turn {it.turn}, {it.decision}. {it.cost}", f"{number}. ", "   "),
            wrap(f"{it.better} {it.figures}", "   "),
            f"     {plain(it.command)}",
        ]
        parts.append("\n".join(lines))
    parts += [] if coaching.lessons else [nothing_found(coaching)]
    return "\n\n".join([*parts, wrap(method(coaching))])


def as_data(coaching: Coaching, file: str) -> Json:
    """What `ewar replay coach --json` prints."""
    return {
        "side": coaching.side,
        "won": coaching.won,
        "opening": coaching.opening and coaching.opening._asdict(),
        "luck": coaching.luck,
        "blame": coaching.blame.value,
        "verdict": verdict(coaching),
        "decisions": [_lesson_data(each, file) for each in coaching.lessons],
        "examined": coaching.examined,
        "battles": coaching.battles,
        "interrupted": coaching.interrupted,
    }


def _lesson_data(lesson: Lesson, file: str) -> Json:
    choice, judgement = lesson.choice, lesson.judgement
    better = judgement.better.candidate
    return {
        "turn": choice.turn,
        "ship": choice.ship,
        "by": choice.by,
        "kind": CHOICE_EVENT.facts(choice)["decision"],
        "order": judgement.given.candidate.order,
        "habit": bool(judgement.given.candidate.habit),
        "better": better.order,
        "plan": better.plan_label,
        "worth": judgement.worth._asdict(),
        "chance": judgement.better.chance._asdict(),
        "difference": judgement.better.difference._asdict(),
        "clear": judgement.clear,
        "command": told(lesson, file).command,
    }
