"""The figures of the jobs between battles that no battle uses."""

from enum import StrEnum

from attrs import Factory, field, frozen

from ewar.dice.throws import Throw


class Circumstance(StrEnum):
    """What makes a forgery easier or harder to detect."""

    CONTRADICTS = "contradicts"
    WELL_KNOWN = "well known"
    UNKNOWN = "unknown"
    CASUAL = "casual"
    SAMPLE = "sample"


@frozen
class WorkshopFigures:
    faster_minutes: tuple[int, ...] = (60, 10)
    """The increments one and two rows faster than a virus's own, each row at -1. Recalled."""
    slower_minutes: tuple[int, ...] = (600, 1_440)
    """The same for going slower, each row at +1. Recalled."""

    repair_hours: Throw = Throw(1)
    jury_rig_hours: Throw = Throw(1)
    """How long a jury-rigged system works."""
    spares_a_ton: int = 10_000
    spares_percent: dict[int, int] = Factory(lambda: {1: 100, 2: 80, 3: 60, 4: 40, 5: 20, 6: 0})
    """Of a ton, by the Effect of a system's repair."""
    hull_spares_percent: int = 100
    replacement_tenths: Throw = Throw(2)
    """Of a destroyed system's price."""
    structure_weeks: Throw = Throw(1)
    structure_cost: int = 500_000

    forgery_minutes: Throw = Throw(1, 4)
    forgery: dict[Circumstance, int] = Factory(
        lambda: dict(zip(Circumstance, (-2, -2, 2, 2, 8), strict=True))
    )
    field_repair_hours: int = field(default=20, metadata={"range": (1, 10_000)})
    field_repair_percent: int = 10
    """The chance that a field repair fails grows by this in each such stretch of hours."""
    function_point_cost: int = 1_000
    computer_kilograms: dict[int, int] = Factory(
        lambda: {1: 3, 2: 8, 3: 20, 4: 100, 5: 300, 6: 800}
    )
    """By a Star Frontiers computer's level. It has as many structure points."""
