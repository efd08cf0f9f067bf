"""What a what-if found. Chances are shares of 1, and means are for one battle."""

from collections import Counter

from attrs import frozen

from ewar.battle.hindrances import Hindrance
from ewar.games import Encounter
from ewar.whatif.counts import Query, Topic
from ewar.whatif.intervals import Interval
from ewar.whatif.variants import Axis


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
    wiped_out: tuple[str, ...] = ()
    """Of a draw, the sides that had every ship destroyed in most of those battles."""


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
class Lapse:
    """A scripted order that events made impossible in some battles."""

    order: str
    battles: int
    reason: str
    """The commonest."""


@frozen
class Cost:
    """What one side would pay for a variant's parts, less what its old ones would fetch."""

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
    variant: str | None
    changes: tuple[str, ...]
    """With its `variant`, how it differs from its file, as `ewar.run` takes them."""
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
    lapses: tuple[Lapse, ...]
    hindrances: tuple[Hindrance, ...]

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
    value: str | None
    """None if every value tried gave the same chance, or was too deadly."""
    chance: Interval
    tried: tuple[str, ...]
    bracketed: bool
    """Whether those tried that were safe enough gave chances on both sides of the one wanted."""
    barred: str = ""
    """Why the value after the last one tried is illegal, if it is."""
    ceiling: float | None = None
    """On the chance that a named character of the side dies."""
    death: Interval | None = None
    """With a ceiling, that chance at the value found or, if all were too deadly, the least."""
    too_deadly: tuple[str, ...] = ()
    """The values tried at which it was over the ceiling."""


@frozen
class Comparison:
    """One scenario's baseline, which comes first, and its variants."""

    variants: tuple[Variant, ...]
    axes: tuple[Axis, ...] = ()
    balance: Balance | None = None

    @property
    def baseline(self) -> Variant:
        return self.variants[0]

    @property
    def answer(self) -> Variant:
        """The variant that a balance found, or else the baseline."""
        found = (self.balance.value,) if self.balance else None
        return next((each for each in self.variants if each.values == found), self.baseline)


@frozen
class WhatIf:
    seed: int
    comparisons: tuple[Comparison, ...]
    """One for each scenario."""
    interrupted: bool = False

    @property
    def variants(self) -> list[Variant]:
        return [variant for each in self.comparisons for variant in each.variants]
