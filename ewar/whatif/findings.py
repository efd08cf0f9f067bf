"""What a what-if found. Chances are shares of 1, and means are for one battle."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from attrs import frozen

from ewar.files.edit.fleets import stem
from ewar.games import Assets, Encounter, assets
from ewar.model.definitions.ship import Design
from ewar.model.figures.house_rules import HouseRules
from ewar.rigs.legality import judge
from ewar.rules.design.prices import price, unpriced_changes
from ewar.whatif.counts import Counts, Query, Topic, questions
from ewar.whatif.intervals import Interval, paired, percentile, wilson
from ewar.whatif.study import Study, Totals
from ewar.whatif.variants import Axis, Version


@frozen
class Typical:
    """The first battle to have the median length of those with its outcome."""

    seed: int
    turns: int
    detail: str
    command: str | None
    """None for a scenario or a doctrine that exists only in Python."""


@frozen
class Answer:
    question: Query
    battles: int
    """Those of which it was true."""
    chance: Interval
    difference: Interval | None
    """From the baseline, on the same dice."""
    typical: Typical | None


@frozen
class Casualty:
    """A named member of a crew. Those who die are not counted as injured."""

    name: str
    injured: Interval
    dead: Interval


@frozen
class ShipFindings:
    name: str
    side: str
    fates: dict[str, int]
    """Battles by fate, with `absent` for those that it never joined."""
    left: dict[str, float]
    """Its mean hull, structure and armour at the end."""
    whole: dict[str, int]
    """The same, as designed."""
    hits: dict[str, float]
    """By system."""
    knocked_out: dict[str, float]
    """Each system's chance of ending disabled or destroyed by its hits."""
    injured: float
    dead: float
    """The mean of all aboard, named or not."""
    crew: tuple[Casualty, ...]


@frozen
class Warfare:
    """How often a side tried one action, in all the battles."""

    side: str
    action: str
    tried: int
    worked: int


@frozen
class Cost:
    """What a variant adds to the price of one side's fittings."""

    side: str
    credits: int
    unpriced: tuple[str, ...]
    """What else it changes, for which the tables have no price."""


@frozen
class Variant:
    label: str
    scenario: Encounter
    is_baseline: bool
    """True also of a variant that turns out to change nothing."""
    from_turn: int | None
    values: tuple[str, ...]
    """Its value on each axis, if it is in the grid."""
    battles: int
    answers: tuple[Answer, ...]
    endings: dict[str, int]
    """Battles by the words for how they ended, the commonest first."""
    lengths: Counter[int]
    """Battles by their number of turns, the shortest first."""
    attacks: int
    ships: tuple[ShipFindings, ...]
    warfare: tuple[Warfare, ...]
    costs: tuple[Cost, ...]

    @property
    def outcomes(self) -> list[Answer]:
        """Exactly one of these was true of each battle."""
        topics = (Topic.WIN, Topic.UNDECIDED)
        return [answer for answer in self.answers if answer.question.topic in topics]

    @property
    def wins(self) -> dict[str, int]:
        return self._battles(Topic.WIN)

    @property
    def undecided(self) -> dict[str, int]:
        return self._battles(Topic.UNDECIDED)

    @property
    def mean_turns(self) -> float:
        return sum(turns * battles for turns, battles in self.lengths.items()) / self.battles

    def answer(self, question: Query) -> Answer | None:
        return next((each for each in self.answers if each.question == question), None)

    def _battles(self, topic: Topic) -> dict[str, int]:
        answers = (each for each in self.answers if each.question.topic is topic)
        return {each.question.subjects[0]: each.battles for each in answers}


@frozen
class Balance:
    """The value of a path that brings a side's chance nearest to the one wanted."""

    path: str
    side: str
    wanted: float
    value: str
    chance: Interval
    tried: tuple[str, ...]
    bracketed: bool
    """Whether the values tried gave chances on both sides of the one wanted."""
    barred: str = ""
    """Why the value after the last one tried is illegal, if it is."""


@frozen
class Comparison:
    """One scenario's baseline, which comes first, and its variants."""

    variants: tuple[Variant, ...]
    axes: tuple[Axis, ...] = ()
    balance: Balance | None = None

    @property
    def baseline(self) -> Variant:
        return self.variants[0]


@frozen
class WhatIf:
    seed: int
    comparisons: tuple[Comparison, ...]
    """One for each scenario."""
    interrupted: bool = False

    @property
    def variants(self) -> list[Variant]:
        return [variant for each in self.comparisons for variant in each.variants]


class Interrupted(KeyboardInterrupt):
    """Ctrl-C stopped a what-if. `known` holds what it had found by then."""

    def __init__(self, known: WhatIf) -> None:
        super().__init__()
        self.known = known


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
    endings: Counter[str] = Counter()
    for (ending, _), battles in counts.lengths.items():
        endings[ending.detail] += battles
    compared = case is not baseline
    return Variant(
        label=case.label,
        scenario=scenario,
        is_baseline=case.repeats(baseline),
        from_turn=case.state["turn"] if case.state else None,
        values=case.values,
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
