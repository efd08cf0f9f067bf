"""The figures of Traveller space combat and of the datacaster rules, in groups.

A table keyed by numbers is read in steps: each key is the lowest value that gives its entry.
"""

from attrs import frozen

from ewar.dice.throws import Throw
from ewar.fields import declared
from ewar.model.terms import BANDS, Band, Override, Screen, System


@frozen
class TaskFigures:
    against: int = 8
    unskilled: int = -3
    extra_post: int = -2
    chain: dict[int, int] = declared({-6: -3, -5: -2, -1: -1, 0: 0, 1: 1, 6: 2})
    """The DM that an Effect passes to the next check."""


@frozen
class InitiativeFigures:
    fastest: int = 1
    ambush: int = 12
    reactions: dict[int, int] = declared({0: 1, 5: 2, 9: 3, 13: 4}, least=0, most=100)


@frozen
class MovementFigures:
    thrust_to_leave: dict[Band, int] = declared(
        dict(zip(BANDS, (1, 1, 2, 5, 10, 25, 50), strict=True)), least=1
    )
    resisted_docking: int = -2
    launches_a_turn: int = declared(4, least=0, most=100)


@frozen
class AttackFigures:
    against: int = 8
    dodge: int = -2
    evade: int = -1
    damaged_mount: int = -2
    disabled_bridge: int = -2
    reflec: int = declared(3, least=0)
    sand: Throw = Throw(1)
    screens: Throw = Throw(2)
    further_target: int = -1
    """For each missile or boarder already stopped in the same run."""


@frozen
class FlightFigures:
    turns: dict[Band, int] = declared(
        dict(zip(BANDS, (1, 1, 1, 1, 2, 5, 10), strict=True)), least=1
    )
    to_hit: dict[int, int] = declared({-6: 11, -5: 10, -1: 9, 0: 8, 1: 7, 6: 6})
    """By the Effect of the launch."""
    smart_to_hit: int = 8
    endurance: int = declared(10, least=1)


@frozen
class Hits:
    singles: int = 0
    doubles: int = 0
    triples: int = 0


@frozen
class CrewHit:
    dice: int = declared(0, least=0, most=100)
    everyone: bool = False


@frozen
class Sickness:
    endurance: int = 0
    dm: int = 0
    damage: Throw = Throw(0)
    hours: Throw = Throw(0)
    """Until the check comes round again; 0 where that is longer than any battle."""


def _column(*systems: str) -> dict[int, System]:
    return {roll: System(system) for roll, system in enumerate(systems, 2)}


@frozen
class DamageFigures:
    hits: dict[int, Hits] = declared(
        {
            1: Hits(1),
            5: Hits(2),
            9: Hits(0, 1),
            13: Hits(3),
            17: Hits(2, 1),
            21: Hits(0, 2),
            25: Hits(0, 0, 1),
            29: Hits(1, 0, 1),
            33: Hits(0, 1, 1),
            37: Hits(1, 1, 1),
            41: Hits(0, 0, 2),
        },
        least=0,
        most=100,
    )
    table_ends: int = declared(44, least=1)
    further_single: int = declared(3, least=1)
    further_double: int = declared(6, least=1)
    external: dict[int, System] = _column(
        *("hull", "sensors", "m-drive", "turret", "hull", "armour"),
        *("hull", "fuel", "m-drive", "sensors", "hull"),
    )
    internal: dict[int, System] = _column(
        *("structure", "power plant", "j-drive", "bay", "structure", "crew"),
        *("structure", "hold", "j-drive", "power plant", "bridge"),
    )
    small_craft: dict[int, System] = _column(
        *("hull", "power plant", "hold", "fuel", "hull", "armour"),
        *("hull", "turret", "m-drive", "crew", "bridge"),
    )
    sensors: int = -2
    computer: int = -2
    crew: dict[int, CrewHit] = declared(
        {4: CrewHit(), 5: CrewHit(2), 9: CrewHit(4)}
        | {11: CrewHit(2, everyone=True), 12: CrewHit(4, everyone=True)}
    )
    rads_a_point: int = declared(10, least=0)
    sickness: dict[int, Sickness] = declared(
        {
            0: Sickness(),
            100: Sickness(-1, 1, Throw(1)),
            200: Sickness(-3, 0, Throw(1, plus=2)),
            600: Sickness(-6, -1, Throw(1, plus=4)),
            1000: Sickness(-10, -2, Throw(1, plus=6), hours=Throw(1)),
        }
    )


@frozen
class RepairFigures:
    against: int = 8
    hits: dict[int, int] = declared({-1: 0, 0: 1, 1: 2, 6: 3}, least=0, most=100)
    """How many an Effect mends."""
    auto_repair: int = declared(1, least=0, most=100)


@frozen
class BoardingFigures:
    exceptional: int = 6
    upper_hand: int = 2
    doors: int = 2
    sand: Throw = Throw(8)
    damage: Throw = Throw(2)
    structure_left: int = 1
    """Fighting aboard does no more damage once the ship's Structure is down to this."""


@frozen
class JumpFigures:
    damaged_drive: int = -2
    unrefined_fuel: int = -2
    accurate: int = 8
    misjump: int = 0
    fuel_percent: int = declared(10, least=0, most=100)
    """Of the ship's tonnage, for a jump of one parsec."""


@frozen
class LockFigures:
    against: int = 8
    stealth: int = -4
    bonus: int = 1


@frozen
class JammingFigures:
    turns: int = declared(1, least=0, most=100)
    """How many turns it lasts after the present one."""
    missiles_against: int = 10


@frozen
class OverloadFigures:
    against: int = 8
    damage: Throw = Throw(1)


@frozen
class ComputerWarfareFigures:
    against: int = 12
    breach: Throw = Throw(1)
    unguarded: int = 8
    """The difficulty to hack with no Security. A Security value is the difficulty less this."""
    overrides: dict[Override, int] = declared(
        dict.fromkeys(Override, 14)
        | {Override.RECORDS: 8, Override.CREDENTIALS: 10, Override.DOORS: 8, Override.GRAVITY: 8}
    )
    """Past records and credentials, the target's difficulty to hack applies if it is higher."""
    gravity: int = -2


@frozen
class VirusFigures:
    against: int = 10
    in_battle: int = 14
    extra_task: int = 2
    hours: int = declared(4, least=1)
    """Making one beforehand takes 1d6 times this."""
    restart: int = 6


@frozen
class Assumptions:
    """What a crew takes an enemy to have until it learns better."""

    security: int = declared(2, least=0, most=100)
    """On a computer of Model 2 or better; below that, none."""
    ice: int = declared(0, least=0, most=100)
    evade: int = declared(0, least=0, most=100)
    skill: int = 1
    stock: int = 12
    """The sand, and the missiles of each kind, for each mount."""
    virus: int = 2
    """The Strength of a virus that a crew finds in its own computer."""


@frozen
class Prices:
    turrets: dict[int, int] = declared({1: 200_000, 2: 500_000, 3: 1_000_000})
    screens: dict[Screen, int] = declared(
        {Screen.NUCLEAR_DAMPER: 50_000_000, Screen.MESON_SCREEN: 60_000_000}
    )
    sand: int = 500
    stealth_a_ton: int = 100_000
    computer_option_percent: int = 50
    bis_rating: int = 5
    resale_percent: int = declared(50, most=100, source="ruling")
    """The share of its price that a part fetches when it is taken out."""
