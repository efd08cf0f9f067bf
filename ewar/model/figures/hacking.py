"""What files can say to each hacking system: its house rules, and a hacker's statistics in it.

A table keyed by numbers is read in steps. A figure that names no source has its group's. One that
is marked as recalled was not checked against its rulebook.
"""

from typing import Any, Literal, get_args

from attrs import Factory, frozen

from ewar.dice.codes import DieCode
from ewar.dice.throws import Throw
from ewar.fields import declared
from ewar.limits import MOST_LEVEL
from ewar.model.definitions.network_parts import (
    Interface,
    Measure,
    ProgramType,
    Quality,
    ShipSystem,
    Timeline,
)

TneDifficulty = Literal["easy", "average", "difficult", "formidable", "impossible"]
Subskill = Literal["operate", "defeat", "bypass", "display", "manipulate", "interface", "repair"]
RepairSize = Literal["minor", "major", "total"]


def _table(words: Any, *values: Any) -> dict[Any, Any]:
    return dict(zip(get_args(words) or words, values, strict=True))


_STARFINDER = "Starfinder"
_FRONTIERS = "Star Frontiers"
_RECALLED = "recalled"
_RULING = "ruling"
_TLS = (7, 8, 9, 11, 13, 15, 17)
_MEDIA = {7: "magnetic", 9: "optical disk", 13: "holocrystal", 17: "bioneural"}


@frozen
class TneFigures:
    cpu: dict[int, int] = declared(_table(_TLS, 1, 5, 10, 15, 25, 35, 50))
    storage: dict[int, int] = declared(_table(_TLS, 5, 10, 25, 40, 50, 75, 100))
    intelligence: dict[int, int] = declared(_table(_TLS, 3, 4, 5, 6, 7, 8, 9))
    media: dict[int, str] = declared(_MEDIA)
    mainframe: int = declared(10, least=1)
    hacking_percent: int = declared(150, least=0)
    """The memory units of a hacking program, against its level."""
    hit_points_a_level: int = declared(2, least=1)
    difficulty: TneDifficulty = "difficult"
    easy_from_stage: int = 6
    multiplier_percent: dict[TneDifficulty, int] = declared(
        _table(TneDifficulty, 400, 200, 100, 50, 25), source=_RECALLED
    )
    round_seconds: int = declared(5, least=1, source=_RECALLED)
    always_succeeds: int = declared(1, source=_RECALLED)
    always_fails: int = declared(20, source=_RECALLED)
    exceptional_by: int = declared(10, source=_RECALLED)
    """The margin of an Outstanding Success, and of a miss that may be catastrophic."""
    outstanding_success: bool = declared(False, source=_RECALLED)
    second_action_from: int | None = declared(None, source=_RECALLED)
    """The Initiative that earns a second action, which is 6 where the rule is used."""
    head_capacity: int = declared(2, least=1, source=_RECALLED)
    """The head's hit capacity, against Constitution."""
    summoning_rounds: int = declared(2, least=0, source=_RULING)


@frozen
class RangersFigures:
    dc_a_complexity: int = 2
    interface: dict[Interface, int] = declared(_table(Interface, *range(7, -5, -1)))
    timeline: dict[Timeline, int] = declared(_table(Timeline, 2, 1, 0, -1, -2))
    quality: dict[Quality, int] = declared(_table(Quality, 1, 0, -1), source=_RULING)
    limited: int = -2
    root: int = 20
    with_root: int = 10
    """The DC for someone with root to change a module or countermeasure."""
    hurry: int = 5
    """Added to the DC for each halving of a hack's time."""
    bad_miss: int = 5
    repair_minutes: int = declared(10, least=0)
    """Repairing or destroying a module takes 1d6 times this."""
    round_seconds: int = declared(6, least=1, source=_STARFINDER)
    firewall: int = declared(2, source=_STARFINDER)
    most_upgrade: int = declared(4, source=_STARFINDER)
    credential: int = declared(5, source=_STARFINDER)
    aid_against: int = declared(10, source=_STARFINDER)
    aid: int = declared(2, source=_STARFINDER)
    detect_shell: int = declared(5, source=_STARFINDER)
    feedback: int = declared(-5, source=_STARFINDER)
    recover: int = declared(10, source=_STARFINDER)
    recover_hours: int = declared(8, least=0, source=_STARFINDER)
    shock_save: dict[int, int] = declared({1: 20, 2: 22, 3: 24, 4: 27, 5: 30}, source=_STARFINDER)
    shock_dice: dict[int, int] = declared(
        {1: 8, 2: 10, 3: 12, 4: 14, 5: 16}, least=0, most=100, source=_STARFINDER
    )


def _bases(base: int, *types: str) -> dict[ProgramType, int]:
    return {ProgramType(each): base for each in types}


@frozen
class FrontiersFigures:
    chances: dict[Subskill, int] = declared(_table(Subskill, 100, 60, 30, 80, 50, 30, 40))
    a_level: int = 10
    always_fails: int = 96
    alien: int = -20
    learned_display: int = 20
    learned_manipulate: int = declared(20, source=_RECALLED)
    infiltration: int = 5
    turn_seconds: int = declared(6, least=1)
    time_dice: Throw = Throw(1, 10)
    minutes_a_point: dict[Literal["defeat", "infiltrate", "bypass", "interface"], int] = declared(
        {"defeat": 60, "infiltrate": 10, "bypass": 1, "interface": 1},
        least=0,
        source=f"{_FRONTIERS}, {_RULING}",
    )
    """A slow task takes `time_dice` times this."""
    repair_minutes: dict[RepairSize, int] = declared(_table(RepairSize, 1, 60, 600), least=0)
    interface_at_higher_level: bool = declared(True, source=_RECALLED)
    """If false, interfacing two computers is against the one that is worked on."""
    failed_bypass_alarms: bool = declared(True, source=_RECALLED)
    levels: dict[int, int] = declared({0: 1, 11: 2, 31: 3, 81: 4, 201: 5, 501: 6}, least=0)
    """A computer's level, by its function points."""
    function_points: dict[ProgramType, int] = declared(
        dict.fromkeys(ProgramType, 2)
        | _bases(1, "alarm", "analysis", "lockout", "language")
        | _bases(3, "commerce", "communication", "industry", "processing", "astrogation")
        | _bases(3, "installation security", "law enforcement", "transportation")
        | _bases(4, "life support", "drive"),
        least=0,
        source=f"{_FRONTIERS}, some {_RECALLED}",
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

    full_times: bool = declared(False, source=_RULING)
    """Whether an attempt in battle may take longer than a turn."""
    conversion: dict[str, int] = declared(_CONVERSION, least=-100, most=100, source=_RULING)
    """From Traveller's statistics to the other systems'."""
    works: dict[ProgramType, tuple[ShipSystem, ...]] = declared(_WORKS, source=_RULING)
    assumed_level: int = declared(2, least=0, most=100, source=_RULING)
    """What a hacker takes a program's level to be before learning it."""
    usual_tl: int = declared(12, least=7, most=100, source=_RULING)
    """Of a computer that states none and is in no ship."""
    failures: dict[Measure, int] = declared(
        _table(Measure, 1, 1, 1, 3, 1, 2), least=1, source=_STARFINDER
    )
    """How many set off each countermeasure."""
    failure_hours: int = declared(24, least=1, source=_STARFINDER)
    """How long a failure counts toward a lockout."""
    lockout_minutes: int = declared(10, least=1, source=_STARFINDER)
    d6_round_seconds: int = declared(5, least=1, source="OpenD6")
    tne: TneFigures = declared(Factory(TneFigures), source="Hacker/Computer Rules")
    rangers: RangersFigures = declared(Factory(RangersFigures), source="Star Rangers")
    frontiers: FrontiersFigures = declared(Factory(FrontiersFigures), source=_FRONTIERS)


@frozen
class NativeSkills:
    """A hacker's statistics in the other games' own terms. Whatever is left out is converted."""

    tne_asset: int | None = declared(None, least=0, most=MOST_LEVEL)
    tne_untrained: bool = False
    tne_cyberdeck: bool = False
    tne_constitution: int | None = declared(None, least=1, most=MOST_LEVEL)
    tne_psionic_stage: int = declared(0, least=0, most=MOST_LEVEL)

    d6_intrusion: DieCode | None = None
    d6_programming: DieCode | None = None
    d6_security: DieCode | None = None
    d6_command: DieCode | None = None
    d6_specialisations: dict[str, DieCode] = Factory(dict)

    rangers_bonus: int | None = declared(None, least=-MOST_LEVEL, most=MOST_LEVEL)
    rangers_engineering: int = declared(0, least=-MOST_LEVEL, most=MOST_LEVEL)
    rangers_fortitude: int = declared(0, least=-MOST_LEVEL, most=MOST_LEVEL)
    rangers_reflex: int = declared(0, least=-MOST_LEVEL, most=MOST_LEVEL)
    rangers_hit_points: int | None = declared(None, least=1, most=10_000)

    frontiers_level: int | None = declared(None, least=1, most=6)
    frontiers_programs: tuple[ProgramType, ...] = ()
    """The types of program that the hacker has learned to write."""
