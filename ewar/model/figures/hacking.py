"""What files can say to each hacking system: its house rules, and a hacker's statistics in it.

A table keyed by numbers is read in steps. A figure marked as recalled was not checked against its
rulebook.
"""

from typing import Any, Literal, get_args

from attrs import Factory, frozen

from ewar.dice.codes import DieCode
from ewar.dice.throws import Throw
from ewar.limits import MOST_LEVEL
from ewar.model.definitions.fields import figure
from ewar.model.definitions.network_parts import (
    Interface,
    Measure,
    ProgramType,
    Quality,
    ShipSystem,
    Timeline,
    between,
)

TneDifficulty = Literal["easy", "average", "difficult", "formidable", "impossible"]
Subskill = Literal["operate", "defeat", "bypass", "display", "manipulate", "interface", "repair"]
RepairSize = Literal["minor", "major", "total"]


def _figure(source: str, default: Any, least: int = -1000, most: int = 1_000_000) -> Any:
    return figure(source, default, least, most)


def _table(words: Any, *values: Any) -> dict[Any, Any]:
    return dict(zip(get_args(words) or words, values, strict=True))


_TNE = "Hacker/Computer Rules"
_RANGERS = "Star Rangers"
_STARFINDER = "Starfinder"
_FRONTIERS = "Star Frontiers"
_RECALLED = "recalled"
_RULING = "ruling"
_TLS = (7, 8, 9, 11, 13, 15, 17)


@frozen
class TneFigures:
    cpu: dict[int, int] = _figure(_TNE, _table(_TLS, 1, 5, 10, 15, 25, 35, 50))
    storage: dict[int, int] = _figure(_TNE, _table(_TLS, 5, 10, 25, 40, 50, 75, 100))
    intelligence: dict[int, int] = _figure(_TNE, _table(_TLS, 3, 4, 5, 6, 7, 8, 9))
    media: dict[int, str] = _figure(
        _TNE, {7: "magnetic", 9: "optical disk", 13: "holocrystal", 17: "bioneural"}
    )
    mainframe: int = _figure(_TNE, 10, 1)
    hacking_percent: int = _figure(_TNE, 150, 0)
    """The memory units of a hacking program, against its level."""
    hit_points_a_level: int = _figure(_TNE, 2, 1)
    difficulty: TneDifficulty = _figure(_TNE, "difficult")
    easy_from_stage: int = _figure(_TNE, 6)
    multiplier_percent: dict[TneDifficulty, int] = _figure(
        _RECALLED, _table(TneDifficulty, 400, 200, 100, 50, 25)
    )
    round_seconds: int = _figure(_RECALLED, 5, 1)
    always_succeeds: int = _figure(_RECALLED, 1)
    always_fails: int = _figure(_RECALLED, 20)
    exceptional_by: int = _figure(_RECALLED, 10)
    """The margin of an Outstanding Success, and of a miss that may be catastrophic."""
    outstanding_success: bool = _figure(_RECALLED, False)
    second_action_from: int | None = _figure(_RECALLED, None)
    """The Initiative that earns a second action, which is 6 where the rule is used."""
    head_capacity: int = _figure(_RECALLED, 2, 1)
    """The head's hit capacity, against Constitution."""
    summoning_rounds: int = _figure(_RULING, 2, 0)


@frozen
class RangersFigures:
    dc_a_complexity: int = _figure(_RANGERS, 2)
    interface: dict[Interface, int] = _figure(_RANGERS, _table(Interface, *range(7, -5, -1)))
    timeline: dict[Timeline, int] = _figure(_RANGERS, _table(Timeline, 2, 1, 0, -1, -2))
    quality: dict[Quality, int] = _figure(_RULING, _table(Quality, 1, 0, -1))
    limited: int = _figure(_RANGERS, -2)
    root: int = _figure(_RANGERS, 20)
    with_root: int = _figure(_RANGERS, 10)
    """The DC for someone with root to change a module or countermeasure."""
    hurry: int = _figure(_RANGERS, 5)
    """Added to the DC for each halving of a hack's time."""
    bad_miss: int = _figure(_RANGERS, 5)
    repair_minutes: int = _figure(_RANGERS, 10, 0)
    """Repairing or destroying a module takes 1d6 times this."""
    round_seconds: int = _figure(_STARFINDER, 6, 1)
    firewall: int = _figure(_STARFINDER, 2)
    most_upgrade: int = _figure(_STARFINDER, 4)
    credential: int = _figure(_STARFINDER, 5)
    aid_against: int = _figure(_STARFINDER, 10)
    aid: int = _figure(_STARFINDER, 2)
    detect_shell: int = _figure(_STARFINDER, 5)
    feedback: int = _figure(_STARFINDER, -5)
    recover: int = _figure(_STARFINDER, 10)
    recover_hours: int = _figure(_STARFINDER, 8, 0)
    shock_save: dict[int, int] = _figure(_STARFINDER, {1: 20, 2: 22, 3: 24, 4: 27, 5: 30})
    shock_dice: dict[int, int] = _figure(_STARFINDER, {1: 8, 2: 10, 3: 12, 4: 14, 5: 16}, 0, 100)


def _bases(base: int, *types: str) -> dict[ProgramType, int]:
    return {ProgramType(each): base for each in types}


@frozen
class FrontiersFigures:
    chances: dict[Subskill, int] = _figure(
        _FRONTIERS, _table(Subskill, 100, 60, 30, 80, 50, 30, 40)
    )
    a_level: int = _figure(_FRONTIERS, 10)
    always_fails: int = _figure(_FRONTIERS, 96)
    alien: int = _figure(_FRONTIERS, -20)
    learned_display: int = _figure(_FRONTIERS, 20)
    learned_manipulate: int = _figure(_RECALLED, 20)
    infiltration: int = _figure(_FRONTIERS, 5)
    turn_seconds: int = _figure(_FRONTIERS, 6, 1)
    time_dice: Throw = _figure(_FRONTIERS, Throw(1, 10))
    minutes_a_point: dict[Literal["defeat", "infiltrate", "bypass", "interface"], int] = _figure(
        f"{_FRONTIERS}, {_RULING}", {"defeat": 60, "infiltrate": 10, "bypass": 1, "interface": 1}, 0
    )
    """A slow task takes `time_dice` times this."""
    repair_minutes: dict[RepairSize, int] = _figure(_FRONTIERS, _table(RepairSize, 1, 60, 600), 0)
    interface_at_higher_level: bool = _figure(_RECALLED, True)
    """If false, interfacing two computers is against the one that is worked on."""
    failed_bypass_alarms: bool = _figure(_RECALLED, True)
    levels: dict[int, int] = _figure(_FRONTIERS, {0: 1, 11: 2, 31: 3, 81: 4, 201: 5, 501: 6}, 0)
    """A computer's level, by its function points."""
    function_points: dict[ProgramType, int] = _figure(
        f"{_FRONTIERS}, some {_RECALLED}",
        dict.fromkeys(ProgramType, 2)
        | _bases(1, "alarm", "analysis", "lockout", "language")
        | _bases(3, "commerce", "communication", "industry", "processing", "astrogation")
        | _bases(3, "installation security", "law enforcement", "transportation")
        | _bases(4, "life support", "drive"),
        0,
    )
    """At level 1. Each further level doubles them."""


_WORKS = {
    ProgramType.ALARM: ("doors",),
    ProgramType.ASTROGATION: ("jump drive",),
    ProgramType.BUREAUCRACY: ("credentials", "computer"),
    ProgramType.COMMUNICATION: ("sensors",),
    ProgramType.DAMAGE_CONTROL: ("power plant",),
    ProgramType.DRIVE: ("helm",),
    ProgramType.INFORMATION_STORAGE: ("records",),
    ProgramType.INSTALLATION_SECURITY: ("doors", "weapons"),
    ProgramType.LIFE_SUPPORT: ("life support", "gravity"),
    ProgramType.PROCESSING: ("fuel",),
}
_CONVERSION = {
    "tne asset a level": 1,
    "d6 dice": 3,
    "d6 dice a level": 1,
    "rangers bonus": 3,
    "rangers bonus a level": 2,
    "rangers hit points an End": 4,
    "rangers complexity below TL": 4,
    "frontiers level": 1,
}


@frozen
class HackingFigures:
    """What the systems share, and a group of figures for each that has its own."""

    full_times: bool = _figure(_RULING, False)
    """Whether an attempt in battle may take longer than a turn."""
    conversion: dict[str, int] = _figure(_RULING, _CONVERSION, -100, 100)
    """From Traveller's statistics to the other systems'."""
    works: dict[ProgramType, tuple[ShipSystem, ...]] = _figure(_RULING, _WORKS)
    assumed_level: int = _figure(_RULING, 2, 0, 100)
    """What a hacker takes a program's level to be before learning it."""
    usual_tl: int = _figure(_RULING, 12, 7, 100)
    """Of a computer that states none and is in no ship."""
    failures: dict[Measure, int] = _figure(_STARFINDER, _table(Measure, 1, 1, 1, 3, 1, 2), 1)
    """How many set off each countermeasure."""
    failure_hours: int = _figure(_STARFINDER, 24, 1)
    """How long a failure counts toward a lockout."""
    lockout_minutes: int = _figure(_STARFINDER, 10, 1)
    d6_round_seconds: int = _figure("OpenD6", 5, 1)
    tne: TneFigures = Factory(TneFigures)
    rangers: RangersFigures = Factory(RangersFigures)
    frontiers: FrontiersFigures = Factory(FrontiersFigures)


@frozen
class NativeSkills:
    """A hacker's statistics in the other games' own terms. Whatever is left out is converted."""

    tne_asset: int | None = between(0, MOST_LEVEL)
    tne_untrained: bool = False
    tne_cyberdeck: bool = False
    tne_constitution: int | None = between(1, MOST_LEVEL)
    tne_psionic_stage: int = between(0, MOST_LEVEL, 0)

    d6_intrusion: DieCode | None = None
    d6_programming: DieCode | None = None
    d6_security: DieCode | None = None
    d6_command: DieCode | None = None
    d6_specialisations: dict[str, DieCode] = Factory(dict)

    rangers_bonus: int | None = between(-MOST_LEVEL, MOST_LEVEL)
    rangers_engineering: int = between(-MOST_LEVEL, MOST_LEVEL, 0)
    rangers_fortitude: int = between(-MOST_LEVEL, MOST_LEVEL, 0)
    rangers_reflex: int = between(-MOST_LEVEL, MOST_LEVEL, 0)
    rangers_hit_points: int | None = between(1, 10_000)

    frontiers_level: int | None = between(1, 6)
    frontiers_programs: tuple[ProgramType, ...] = ()
    """The types of program that the hacker has learned to write."""
