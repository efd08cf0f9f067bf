"""From a study's counts to its findings."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Final

from ewar.battle.hindrances import hindrances
from ewar.games import assets, engine_for
from ewar.model.definitions.ship import Design
from ewar.model.state.battle import Battle
from ewar.model.terms import Reason
from ewar.whatif.costs import costs
from ewar.whatif.counts import Counts, Query, Topic, questions
from ewar.whatif.findings import Answer, Casualty, Lapse, ShipFindings, Typical, Variant, Warfare
from ewar.whatif.intervals import paired, percentile, wilson
from ewar.whatif.study import Study, Totals
from ewar.whatif.variants import Version

_Sums = defaultdict[tuple[str, ...], Counter[str]]
"""The sums by all but the last part of their keys."""
_DRAW: Final = Query(Topic.UNDECIDED, (Reason.DRAW.value,))


def variants(study: Study) -> tuple[Variant, ...]:
    """The findings of every case that has had a battle. After Ctrl-C, some may not have."""
    return tuple(
        _variant(case, totals, study.cases[0])
        for case in study.cases
        if (totals := study.totals(case)).counts.battles
    )


def _variant(case: Version, totals: Totals, baseline: Version) -> Variant:
    counts, scenario = totals.counts, case.scenario
    sums: _Sums = defaultdict(Counter)
    for key, total in counts.sums.items():
        sums[key[:-1]][key[-1]] = total
    endings: Counter[str] = Counter()
    for (ending, _), battles in counts.lengths.items():
        endings[ending.detail] += battles
    compared = case is not baseline
    opening = engine_for(scenario).start(0, state=case.state)
    return Variant(
        label=case.label,
        scenario=scenario,
        is_baseline=case.repeats(baseline),
        from_turn=case.state["turn"] if case.state else None,
        values=case.values,
        variant=case.variant,
        changes=case.changes,
        battles=counts.battles,
        answers=tuple(_answer(each, case, totals, compared) for each in questions(scenario)),
        endings=dict(_largest_first(endings)),
        lengths=_lengths(counts),
        attacks=sums[()]["attacks"],
        ships=tuple(
            _ship(design, name, sums, counts.battles)
            for name, own in assets(scenario).items()
            for design in own.ships
        ),
        warfare=tuple(each for side in scenario.sides for each in _warfare(side, sums)),
        costs=tuple(costs(baseline.scenario, scenario)) if compared else (),
        lapses=tuple(_lapses(sums)),
        hindrances=tuple(hindrances(opening)) if isinstance(opening, Battle) else (),
    )


def _answer(question: Query, case: Version, totals: Totals, compared: bool) -> Answer:
    counts = totals.counts
    battles = question.count(counts)
    return Answer(
        question=question,
        battles=battles,
        chance=wilson(battles, counts.battles),
        difference=paired(*question.changed(totals.pairs), counts.battles) if compared else None,
        typical=_typical(question, case, counts) if battles else None,
        wiped_out=tuple(_wiped_out(question, case, counts)) if question == _DRAW else (),
    )


def _wiped_out(question: Query, case: Version, counts: Counts) -> Iterator[str]:
    ends = [(ending, n) for (ending, _), n in counts.lengths.items() if question.holds(ending)]
    for side, own in assets(case.scenario).items():
        wrecked = sum(n for ending, n in ends if ending.losses.count(side) == len(own.ships))
        if own.ships and 2 * wrecked > question.count(counts):
            yield side


def _largest_first(totals: Counter[str]) -> list[tuple[str, int]]:
    """Totals by size, and then by name, since their own order depends on the batches."""
    return sorted(totals.items(), key=lambda each: (-each[1], each[0]))


def _lengths(counts: Counts, question: Query | None = None) -> Counter[int]:
    lengths: Counter[int] = Counter()
    for (ending, turns), battles in counts.lengths.items():
        if question is None or question.holds(ending):
            lengths[turns] += battles
    return Counter(dict(sorted(lengths.items())))


def _typical(question: Query, case: Version, counts: Counts) -> Typical:
    """The first battle of median length to have the commonest ending of that length."""
    median = percentile(_lengths(counts, question), 0.5)
    alike = [key for key in counts.lengths if key[1] == median and question.holds(key[0])]
    key = max(alike, key=lambda key: (counts.lengths[key], counts.seeds[key]))
    seed = counts.seeds[key]
    return Typical(seed, median, key[0].detail, case.command(seed))


def _ship(design: Design, side: str, sums: _Sums, battles: int) -> ShipFindings:
    name = design.name
    whole = {"hull": design.hull, "structure": design.structure, "armour": design.armour}

    def means(what: str) -> dict[str, float]:
        return {key: total / battles for key, total in _largest_first(sums[what, name])}

    def casualty(member: str) -> Casualty:
        injured, dead = sums["injured", name][member], sums["dead", name][member]
        return Casualty(member, wilson(injured, battles), wilson(dead, battles))

    return ShipFindings(
        name=name,
        side=side,
        fates=dict(_largest_first(sums["fate", name])),
        left={key: sums["left", name][key] / battles for key in whole},
        whole=whole,
        hits=means("hits"),
        knocked_out=means("out"),
        injured=sums["casualties", name]["injured"] / battles,
        dead=sums["casualties", name]["dead"] / battles,
        crew=tuple(casualty(member.name) for member in design.crew.members),
    )


def _warfare(side: str, sums: _Sums) -> Iterator[Warfare]:
    for action, tried in sorted(sums["tried", side].items()):
        yield Warfare(side, action, tried, sums["worked", side][action])


def _lapses(sums: _Sums) -> Iterator[Lapse]:
    for key in sorted(key for key in sums if key[:1] == ("lapsed",)):
        yield Lapse(key[1], sums[key].total(), _largest_first(sums[key])[0][0])
