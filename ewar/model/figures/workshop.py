"""The figures of the jobs between battles that no battle uses."""

from enum import StrEnum

from attrs import frozen

from ewar.dice.throws import Throw
from ewar.model.definitions.fields import figure


class Circumstance(StrEnum):
    """What makes a forgery easier or harder to detect."""

    CONTRADICTS = "contradicts"
    WELL_KNOWN = "well known"
    UNKNOWN = "unknown"
    CASUAL = "casual"
    SAMPLE = "sample"


_CORE = "Traveller SRD"
_RECALLED = "Traveller, recalled"
_RANGERS = "Star Rangers"
_FRONTIERS = "Star Frontiers"


@frozen
class WorkshopFigures:
    faster_minutes: tuple[int, ...] = figure(_RECALLED, (60, 10))
    """The increments one and two time frames faster than a virus's own, each at -1."""
    slower_minutes: tuple[int, ...] = figure(_RECALLED, (600, 1_440))
    """The same for going slower, each at +1."""

    repair_hours: Throw = figure(_CORE, Throw(1))
    jury_rig_hours: Throw = figure(_CORE, Throw(1))
    """How long a jury-rigged system works."""
    spares_a_ton: int = figure(_CORE, 10_000)
    spares_percent: dict[int, int] = figure(_CORE, {1: 100, 2: 80, 3: 60, 4: 40, 5: 20, 6: 0})
    """Of a ton, by the Effect of a system's repair."""
    hull_spares_percent: int = figure(_CORE, 100)
    replacement_tenths: Throw = figure(_CORE, Throw(2))
    """Of a destroyed system's price."""
    structure_weeks: Throw = figure(_CORE, Throw(1))
    structure_cost: int = figure(_CORE, 500_000)

    forgery_minutes: Throw = figure(_RANGERS, Throw(1, 4))
    forgery: dict[Circumstance, int] = figure(
        _RANGERS, dict(zip(Circumstance, (-2, -2, 2, 2, 8), strict=True)), -100, 100
    )
    field_repair_hours: int = figure(_FRONTIERS, 20, 10, 10_000)
    field_repair_percent: int = figure(_FRONTIERS, 10, 0, 100)
    """The chance that a field repair fails grows by this in each such stretch of hours."""
    function_point_cost: int = figure(_FRONTIERS, 1_000)
    computer_kilograms: dict[int, int] = figure(
        _FRONTIERS, {1: 3, 2: 8, 3: 20, 4: 100, 5: 300, 6: 800}
    )
    """By a computer's level. It has as many structure points."""
