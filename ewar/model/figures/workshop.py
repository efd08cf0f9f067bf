"""The figures of the jobs between battles that no battle uses."""

from enum import StrEnum

from attrs import frozen

from ewar.dice.throws import Throw
from ewar.fields import declared
from ewar.limits import MOST_NUMBER


class Circumstance(StrEnum):
    """What makes a forgery easier or harder to detect."""

    CONTRADICTS = "contradicts"
    WELL_KNOWN = "well known"
    UNKNOWN = "unknown"
    CASUAL = "casual"
    SAMPLE = "sample"


_FORGERY = dict(zip(Circumstance, (-2, -2, 2, 2, 8), strict=True))

_CORE = "Traveller SRD"
_RECALLED = "Traveller, recalled"
_RANGERS = "Star Rangers"
_FRONTIERS = "Star Frontiers"


@frozen
class WorkshopFigures:
    faster_minutes: tuple[int, ...] = declared((60, 10), least=0, source=_RECALLED)
    """The increments one and two time frames faster than a virus's own, each at -1."""
    slower_minutes: tuple[int, ...] = declared((600, 1_440), least=0, source=_RECALLED)
    """The same for going slower, each at +1."""

    repair_hours: Throw = declared(Throw(1), source=_CORE)
    jury_rig_hours: Throw = declared(Throw(1), source=_CORE)
    """How long a jury-rigged system works."""
    spares_a_ton: int = declared(10_000, least=0, source=_CORE)
    spares_percent: dict[int, int] = declared(
        {1: 100, 2: 80, 3: 60, 4: 40, 5: 20, 6: 0}, least=0, source=_CORE
    )
    """Of a ton, by the Effect of a system's repair."""
    hull_spares_percent: int = declared(100, least=0, source=_CORE)
    replacement_tenths: Throw = declared(Throw(2), source=_CORE)
    """Of a destroyed system's price."""
    structure_weeks: Throw = declared(Throw(1), source=_CORE)
    structure_cost: int = declared(500_000, least=0, most=MOST_NUMBER, source=_CORE)

    forgery_minutes: Throw = declared(Throw(1, 4), source=_RANGERS)
    forgery: dict[Circumstance, int] = declared(_FORGERY, least=-100, most=100, source=_RANGERS)
    field_repair_hours: int = declared(20, least=10, source=_FRONTIERS)
    field_repair_percent: int = declared(10, least=0, most=100, source=_FRONTIERS)
    """The chance that a field repair fails grows by this in each such stretch of hours."""
    function_point_cost: int = declared(1_000, least=0, most=MOST_NUMBER, source=_FRONTIERS)
    computer_kilograms: dict[int, int] = declared(
        {1: 3, 2: 8, 3: 20, 4: 100, 5: 300, 6: 800}, least=0, source=_FRONTIERS
    )
    """By a computer's level. It has as many structure points."""
