"""From a study's counts to its findings, and what each variant costs."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from ewar.files.edit.fleets import stem
from ewar.games import Assets, Encounter, assets
from ewar.model.definitions.ship import Design
from ewar.model.figures.house_rules import HouseRules
from ewar.rigs.legality import judge
from ewar.rules.design.prices import price, unpriced_changes
from ewar.whatif.counts import Counts
from ewar.whatif.findings import Answer, Casualty, Cost, ShipFindings, Typical, Variant, Warfare
from ewar.whatif.intervals import paired, percentile, wilson
from ewar.whatif.queries import Query, questions
from ewar.whatif.study import Study, Totals
from ewar.whatif.variants import Version


def costs(baseline: Encounter, variant: Encounter) -> Iterator[Cost]:
    """What a variant costs each side whose ships or computers it changes."""
    before = assets(baseline)
    for side, new in assets(variant).items():
        old = before.get(side, Assets())
        credits = _price(new, variant.house_rules) - _price(old, baseline.house_rules)
        unpriced = _unpriced(old.ships, new.ships)
        if old.network_equipment != new.network_equipment:
            unpriced += ("network equipment",)
        if credits or unpriced:
            yield Cost(side, credits, unpriced)


def _price(own: Assets, rules: HouseRules) -> int:
    return sum(price(design, rules) for design in own.ships) + judge(own.rig, rules.rigs).cost


def _unpriced(before: Iterable[Design], after: Iterable[Design]) -> tuple[str, ...]:
    old, new = _by_class(before), _by_class(after)
    changes = []
    for name in old | new:
        if len(old[name]) != len(new[name]):
            changes.append("hulls and drives")
        for pair in zip(old[name], new[name], strict=False):
            changes += unpriced_changes(*pair)
    return tuple(dict.fromkeys(changes))


def _by_class(designs: Iterable[Design]) -> defaultdict[str, list[Design]]:
    classes = defaultdict(list)
    for design in designs:
        classes[stem(design.name)].append(design)
    return classes


_Sums = defaultdict[tuple[str, ...], Counter[str]]
"""The sums by all but the last part of their keys."""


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
    compared = case is not baseline
    return Variant(
        label=case.label,
        scenario=scenario,
        is_baseline=case.repeats(baseline),
        from_turn=case.state["turn"] if case.state else None,
        values=case.values,
        battles=counts.battles,
        answers=tuple(_answer(each, case, totals, compared) for each in questions(scenario)),
        endings=_endings(counts),
        lengths=_lengths(counts),
        attacks=sums[()]["attacks"],
        ships=tuple(
            _ship(design, name, sums, counts.battles)
            for name, own in assets(scenario).items()
            for design in own.ships
        ),
        warfare=tuple(each for side in scenario.sides for each in _warfare(side, sums)),
        costs=tuple(costs(baseline.scenario, scenario)) if compared else (),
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
    )


def _endings(counts: Counts) -> dict[str, int]:
    endings: Counter[str] = Counter()
    for (ending, _), battles in counts.lengths.items():
        endings[ending.detail] += battles
    return dict(_largest_first(endings))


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
