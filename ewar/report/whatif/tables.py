"""The tables and sentences of a what-if, which the terminal and the page both show."""

from collections.abc import Callable, Iterator, Sequence
from typing import Final, NamedTuple

from ewar.games import game_kind
from ewar.model.terms import Fate
from ewar.names import counted, listed
from ewar.report.chances import bounds, change, likely, percent
from ewar.report.text import credits
from ewar.whatif.counts import Query, Topic, victory
from ewar.whatif.findings import Answer, Balance, Comparison, Cost, ShipFindings, Variant, WhatIf
from ewar.whatif.intervals import percentile

INTERVAL = "95% interval"
_MOST_TOLD: Final = 4
_LOST: Final[dict[str, str]] = {
    Fate.DESTROYED: "is destroyed",
    Fate.DISABLED: "is disabled",
    Fate.SURRENDERED: "surrenders",
    Fate.CAPTURED: "is taken by boarders",
}


class Tabulation(NamedTuple):
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    numbers: tuple[int, ...] = ()
    """The columns that are set flush right."""


def label(question: Query) -> str:
    subject = listed(question.subjects, "or")
    if question.topic is Topic.UNDECIDED:
        return subject.replace("-", " ").capitalize()
    if question.topic is Topic.DEATH:
        return f"A named character dies ({subject})"
    return f"Win for {subject}"


def outcome(answer: Answer) -> str:
    """A bare `Draw` would hide that a side is dead, as when pirates destroy their prize."""
    dead = f" (most with {listed(answer.wiped_out)} destroyed)" if answer.wiped_out else ""
    return label(answer.question) + dead


def noun(variant: Variant) -> str:
    return game_kind(variant.scenario).value


def extent(found: WhatIf, comparison: Comparison) -> str:
    """How much was played."""
    baseline, others = comparison.baseline, len(comparison.variants) - 1
    words = counted(baseline.battles, noun(baseline))
    if others:
        even = all(each.battles == baseline.battles for each in comparison.variants)
        words = f"{words} each of the baseline and {counted(others, 'variant')}"
        words = words if even else f"up to {words}"
    stopped = " Interrupted: this is what was known by then." if found.interrupted else ""
    return f"{words}, from seed {found.seed}.{stopped}"


def headlines(comparison: Comparison, *, undecided: bool = False) -> list[Query]:
    """The questions on which the variants are compared."""
    answers = (answer for variant in comparison.variants for answer in variant.answers)
    kept = dict.fromkeys(
        each.question
        for each in answers
        if each.question.topic is not Topic.UNDECIDED or (undecided and each.battles)
    )
    allied = {side for each in kept if each.topic is Topic.ALLIES for side in each.subjects}
    shown = (each for each in kept if each.topic is not Topic.WIN or each.subjects[0] not in allied)
    return sorted(shown, key=lambda question: list(Topic).index(question.topic))


def shares(variant: Variant) -> list[tuple[Answer, str]]:
    """The outcomes in percent."""
    answers = [it for it in variant.outcomes if it.battles or it.question.topic is Topic.WIN]
    return [(answer, percent(answer.chance.value)) for answer in answers]


def outcomes(variant: Variant) -> Tabulation:
    rows = [
        (outcome(answer), f"{answer.battles:,}", share, bounds(answer.chance))
        for answer, share in shares(variant)
    ]
    return Tabulation(("Outcome", f"{noun(variant).title()}s", "Chance", INTERVAL), rows, (1, 2))


def typical(variant: Variant) -> Iterator[tuple[str, str]]:
    """For each outcome, what a typical battle was like, and how to play it again."""
    for answer in variant.outcomes:
        if one := answer.typical:
            caption = f"{label(answer.question)}, typically in {counted(one.turns, 'turn')}:"
            yield caption, one.command or f"seed {one.seed}"


def sentences(variant: Variant) -> Iterator[str]:
    for answer in variant.answers:
        if answer.question.topic is Topic.ALLIES:
            allies = listed(answer.question.subjects)
            yield f"{allies} win together, whichever is named above: {likely(answer.chance)}."
        elif answer.question.topic is Topic.DEATH:
            yield f"{label(answer.question)}: {likely(answer.chance)}."
    for lapse in variant.lapses:
        share = f"{percent(lapse.battles / variant.battles)} of {noun(variant)}s"
        yield f"Lapsed in {share}: {lapse.order}, most often as {lapse.reason}."
    short, middle, long = (percentile(variant.lengths, share) for share in (0.05, 0.5, 0.95))
    span = f"turn {long}" if short == long else f"turns {short} to {long}"
    yield (
        f"Length: {variant.mean_turns:.1f} turns on average. Half are over by turn {middle}, "
        f"and nine in ten end on {span}."
    )


def losses(variant: Variant) -> Iterator[str]:
    """How each of the first side's first few ships is lost, if it ever is."""
    party = [ship for ship in variant.ships if ship.side == variant.ships[0].side]
    for ship in party[:_MOST_TOLD]:
        lost = [(fate, n) for fate, n in ship.fates.items() if fate in _LOST]
        if ways := [f"{_LOST[fate]} in {percent(n / variant.battles)}" for fate, n in lost]:
            yield f"{ship.name} {listed(ways)}."


def details(variant: Variant) -> list[Tabulation]:
    """What became of the ships and their crews, and how their electronic warfare went."""
    tables = _of_ships(variant) if variant.ships else _of_no_ships(variant)
    return [table for table in tables if table.rows]


def _of_ships(variant: Variant) -> Iterator[Tabulation]:
    yield _fates(variant)
    header = ["Left on average", "Hull", "Structure", "Armour", "Most often knocked out"]
    yield Tabulation(header, [_damage(ship) for ship in variant.ships], (1, 2, 3))
    crew = [
        (each.name, ship.name, likely(each.dead), likely(each.injured))
        for ship in variant.ships
        for each in ship.crew
    ]
    yield Tabulation(("Crew", "Ship", "Killed", "Injured, and lives"), crew)
    header = ["Electronic warfare", "Action", "Tries a battle", "Worked"]
    yield Tabulation(header, list(_warfare(variant)), (2, 3))


def _of_no_ships(variant: Variant) -> Iterator[Tabulation]:
    endings = [(detail, percent(n / variant.battles)) for detail, n in variant.endings.items()]
    yield Tabulation(("How it ended", "Chance"), endings, (1,))
    steps = [row[1:] for row in _warfare(variant)]
    yield Tabulation(("Step", "Tries a hack", "Seemed to work"), steps, (1, 2))


def _warfare(variant: Variant) -> Iterator[tuple[str, ...]]:
    for each in variant.warfare:
        mean = each.tried / variant.battles
        tries = f"{mean:.2f}" if mean >= 0.005 else "<0.01"
        yield (
            each.side,
            each.action.replace("-", " ") if variant.ships else each.action,
            tries,
            percent(each.worked / each.tried),
        )


def _fates(variant: Variant) -> Tabulation:
    fates = list(dict.fromkeys(fate for ship in variant.ships for fate in ship.fates))
    rows = [
        (ship.name, *(percent(ship.fates.get(fate, 0) / variant.battles) for fate in fates))
        for ship in variant.ships
    ]
    return Tabulation(("Fate", *map(str.capitalize, fates)), rows, tuple(range(1, len(fates) + 1)))


def _damage(ship: ShipFindings) -> tuple[str, ...]:
    left = (f"{ship.left[key]:.1f} of {whole}" for key, whole in ship.whole.items())
    worst = [f"{name} ({percent(share)})" for name, share in ship.knocked_out.items()]
    return (ship.name, *left, "".join(worst[:1]))


def short_label(comparison: Comparison, variant: Variant) -> str:
    """In a grid, each path is cut down to as much of its end as tells it from the others."""
    if not variant.values or not comparison.axes:
        return variant.label
    paths = [axis.path.split(".") for axis in comparison.axes]
    ends = [path[-1:] if not path[-1].isdecimal() else path[-2:] for path in paths]
    parts = [path if ends.count(end) > 1 else end for path, end in zip(paths, ends, strict=True)]
    named = zip(parts, variant.values, strict=True)
    return ", ".join(f"{'.'.join(path)}={value}" for path, value in named)


def rivals(comparison: Comparison, question: Query) -> Iterator[tuple[str, Variant, Answer, str]]:
    """Each variant that answers a question, with its short label and its change, in words."""
    for variant in comparison.variants:
        if answer := variant.answer(question):
            moved = change(answer.difference) if answer.difference else ""
            moved = "the same as the baseline" if moved and variant.is_baseline else moved
            yield short_label(comparison, variant), variant, answer, moved


def compared(comparison: Comparison, question: Query) -> Tabulation:
    rows = [
        (name, percent(answer.chance.value), bounds(answer.chance), moved)
        for name, variant, answer, moved in rivals(comparison, question)
    ]
    return Tabulation((label(question), "Chance", INTERVAL, "Points from the baseline"), rows, (1,))


def undecided(variant: Variant) -> str:
    """The chance that nobody wins."""
    ways = [each for each in variant.outcomes if each.question.topic is Topic.UNDECIDED]
    if len(met := [each for each in ways if each.battles]) == 1:
        return percent(met[0].chance.value)
    return percent(sum(each.battles for each in met) / variant.battles)


def summary(comparison: Comparison, title: Callable[[Variant], str] | None = None) -> Tabulation:
    scripted = any(variant.lapses for variant in comparison.variants)
    rows = []
    for variant in comparison.variants:
        name = title(variant) if title else short_label(comparison, variant)
        lapsed = [
            f"{sum(each.battles for each in variant.lapses) / variant.battles:.2f}"
        ] * scripted
        free = "" if variant is comparison.baseline else "nothing to buy"
        cost = "; ".join(map(_cost, variant.costs)) or free
        rows.append((name, undecided(variant), f"{variant.mean_turns:.1f}", *lapsed, cost))
    header = ("Variant", "Undecided", "Mean turns", *["Mean lapses"] * scripted, "Cost")
    return Tabulation(header, rows, tuple(range(1, len(header) - 1)))


def _cost(cost: Cost) -> str:
    priced = [credits(cost.credits, signed=True)] if cost.credits else []
    unpriced = [f"{listed(cost.unpriced)} not priced"] if cost.unpriced else []
    return f"{cost.side}: {', '.join(priced + unpriced)}"


def verdict(comparison: Comparison, balance: Balance, say: Callable[[str], str] = str) -> str:
    """`say` words a path, or a path with its value."""
    best, path = comparison.answer, say(balance.path)
    won = best.answer(victory(best.scenario, balance.side))
    wanted, tried = f"{100 * balance.wanted:g}%", f"Tried: {', '.join(balance.tried)}."
    barred = f" The next is not allowed: {balance.barred}." if balance.barred else ""
    if balance.death and balance.ceiling is not None:
        limit = f"the chance that a named character dies within {100 * balance.ceiling:g}%"
        if balance.too_deadly == balance.tried:
            least = f"the least was {likely(balance.death)}"
            return f"No value of {path} keeps {limit}: {least}. {tried}{barred}"
        deadly = f" Too deadly: {', '.join(balance.too_deadly)}." if balance.too_deadly else ""
        tried = f"It keeps {limit}, at {likely(balance.death)}. {tried}{deadly}"
    if balance.value is None or won is None:
        stays = f"the chance for {balance.side} stayed at {likely(balance.chance)}"
        return f"{path} made no difference: {stays}. {tried}{barred}"
    words = (
        f"{say(best.changes[-1])} comes nearest to {wanted} for {balance.side}, "
        f"at {percent(won.chance.value)} ({bounds(won.chance)}). {tried}"
    )
    if balance.bracketed:
        return words
    side = "above" if balance.chance.value > balance.wanted else "below"
    if balance.too_deadly:
        return f"Every value that is safe enough leaves the chance {side} {wanted}. {words}{barred}"
    return f"{words} All are {side} {wanted}.{barred}"
