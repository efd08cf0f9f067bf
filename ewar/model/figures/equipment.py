"""The stock tables of weapons, missiles, electronics, computers and software."""

from attrs import Factory, evolve, frozen

from ewar.dice.throws import Throw
from ewar.fields import declared
from ewar.limits import MOST_NUMBER, MOST_TABLE_TL
from ewar.model import terms
from ewar.model.terms import BANDS, Band, WeaponKind

MCR = 1_000_000


def by_band(*values: int | None) -> dict[Band, int | None]:
    """A row of a range table, from Adjacent outward. None is out of range."""
    return dict(zip(BANDS, values, strict=True))


@frozen
class Weapon:
    kind: WeaponKind
    tl: int = declared(0, least=0, most=MOST_TABLE_TL)
    cost: int = declared(0, least=0, most=MOST_NUMBER)
    damage: Throw = Throw(0)
    to_hit: int = 0
    ranges: dict[Band, int | None] = Factory(dict)
    """The DM at each range. A datacaster with none of its own takes the beam laser's."""
    small_craft_adjacent: int | None = None
    """The DM at Adjacent when a small craft fires it, if that differs."""
    radiation: bool = False
    missiles: int = declared(0, least=0, most=100)
    """How many it launches at once."""


@frozen
class Missile:
    damage: Throw
    tl: int = declared(0, least=0, most=MOST_TABLE_TL)
    cost: int = declared(0, least=0, most=MOST_NUMBER)
    smart: bool = False
    nuclear: bool = False


@frozen
class Suite:
    tl: int = declared(least=0, most=MOST_TABLE_TL)
    dm: int = declared()
    jammers: bool = True
    cost: int = declared(0, least=0, most=MOST_NUMBER)
    tons: int = declared(0, least=0)


@frozen
class Model:
    tl: int = declared(least=0, most=MOST_TABLE_TL)
    rating: int = declared(least=0)
    cost: int = declared(0, least=0, most=MOST_NUMBER)


@frozen
class SoftwareLevel:
    """One level of a program."""

    tl: int = declared(least=0, most=MOST_TABLE_TL)
    cost: int = declared(least=0, most=MOST_NUMBER)
    rating: int = declared(0, least=0)
    """How much of the computer's rating it takes while it runs."""
    difficulty: int | None = None
    """Security's difficulty to hack."""


_PULSE = by_band(-1, -1, 0, -1, -2, -3, None)
_BEAM = by_band(-2, -1, -1, 0, -1, -1, -2)
_PARTICLE = by_band(-3, -2, -1, -1, 0, -1, -1)
_FUSION = by_band(-2, -2, -1, 0, -1, -1, -2)
_MESON = by_band(-4, -3, -2, -1, 0, -1, -2)
_SAND = by_band(-2, 0, -2, None, None, None, None)
_LAUNCH = by_band(None, None, 0, 0, 0, 0, 0)

BEAM_LASER = "beam laser"

WEAPONS = {
    "pulse laser": Weapon(WeaponKind.LASER, 7, 500_000, Throw(1), ranges=_PULSE),
    BEAM_LASER: Weapon(WeaponKind.LASER, 7, MCR, Throw(2), ranges=_BEAM),
    "particle beam": Weapon(
        WeaponKind.PARTICLE, 8, 4 * MCR, Throw(3), ranges=_PARTICLE, radiation=True
    ),
    "missile rack": Weapon(WeaponKind.LAUNCHER, 6, 750_000, ranges=_LAUNCH, missiles=1),
    "sandcaster": Weapon(WeaponKind.SANDCASTER, 7, 250_000, Throw(0, plus=1), ranges=_SAND),
    "datacaster": Weapon(WeaponKind.DATACASTER, 10, MCR),
}

BAYS = {
    "missile bank": Weapon(WeaponKind.LAUNCHER, 6, 12 * MCR, ranges=_LAUNCH, missiles=12),
    "particle beam": Weapon(
        WeaponKind.PARTICLE, 8, 20 * MCR, Throw(6), ranges=_PARTICLE, radiation=True
    ),
    "fusion gun": Weapon(WeaponKind.FUSION, 12, 8 * MCR, Throw(5), ranges=_FUSION, radiation=True),
    "meson gun": Weapon(WeaponKind.MESON, 11, 50 * MCR, Throw(5), ranges=_MESON, radiation=True),
}

MISSILES = {
    "smart": Missile(Throw(1), 8, 2_500, smart=True),
    "standard": Missile(Throw(1), 6, 1_250),
    "nuclear": Missile(Throw(2), 6, 3_750, nuclear=True),
}

SUITES = {
    "Standard": Suite(8, -4, jammers=False),
    "Basic Civilian": Suite(9, -2, jammers=False, cost=50_000, tons=1),
    "Basic Military": Suite(10, 0, cost=MCR, tons=2),
    "Advanced": Suite(11, 1, cost=2 * MCR, tons=3),
    "Very Advanced": Suite(12, 2, cost=4 * MCR, tons=5),
    "Survey": Suite(12, 1, cost=10 * MCR, tons=10),
    "Countermeasures": Suite(13, 4, cost=6 * MCR, tons=7),
    "Military Countermeasures": Suite(15, 6, cost=25 * MCR, tons=20),
}

MODELS = {
    1: Model(7, 5, 30_000),
    2: Model(9, 10, 160_000),
    3: Model(11, 15, 2 * MCR),
    4: Model(12, 20, 5 * MCR),
    5: Model(13, 25, 10 * MCR),
    6: Model(14, 30, 20 * MCR),
    7: Model(15, 35, 30 * MCR),
}

SOFTWARE = {
    terms.SECURITY: {
        1: SoftwareLevel(10, 200, difficulty=8),
        2: SoftwareLevel(11, 1_000, difficulty=12),
        3: SoftwareLevel(12, 20_000, difficulty=14),
        4: SoftwareLevel(13, 200_000, difficulty=16),
        5: SoftwareLevel(14, MCR, difficulty=18),
        6: SoftwareLevel(15, 20 * MCR, difficulty=20),
    },
    terms.INTRUSION: {n: SoftwareLevel(9 + n, 100 * 10**n) for n in range(1, 7)},
    terms.ICE: {n: SoftwareLevel(10 + n, 37_500 * 2**n) for n in range(1, 6)},
    terms.FIRE_CONTROL: {n: SoftwareLevel(8 + n, 2 * MCR * n, 5 * n) for n in range(1, 6)},
    terms.EVADE: {n: SoftwareLevel(7 + 2 * n, MCR * n, 5 + 5 * n) for n in range(1, 4)},
    terms.AUTO_REPAIR: {n: SoftwareLevel(8 + 2 * n, 5 * MCR * n, 10 * n) for n in range(1, 3)},
    terms.JUMP_CONTROL: {
        n: SoftwareLevel(tl, 100_000 * n, 5 * n) for n, tl in enumerate((9, 11, 12, 13, 14, 15), 1)
    },
}

# High Guard keys its range table on a weapon's optimum range. Each entry is the DM at Adjacent
# for a small craft, then the row.
_OPTIMUM_SHORT = 0, by_band(-1, 0, 0, -4, None, None, None)
_OPTIMUM_MEDIUM = -1, by_band(-2, -1, 0, 0, -2, -4, None)
_OPTIMUM_LONG = -1, by_band(-3, -1, 0, 0, 0, -2, -4)
_MISSILE_LAUNCH = -2, by_band(None, None, -1, 0, 0, 0, -2)
_HIGH_GUARD_RANGES = {
    "pulse laser": _OPTIMUM_SHORT,
    BEAM_LASER: _OPTIMUM_MEDIUM,
    "fusion gun": _OPTIMUM_MEDIUM,
    "particle beam": _OPTIMUM_LONG,
    "meson gun": _OPTIMUM_LONG,
    "missile rack": _MISSILE_LAUNCH,
    "missile bank": _MISSILE_LAUNCH,
}


def with_high_guard_lasers(weapons: dict[str, Weapon]) -> dict[str, Weapon]:
    return weapons | {
        "pulse laser": evolve(weapons["pulse laser"], damage=Throw(2), to_hit=-2),
        BEAM_LASER: evolve(weapons[BEAM_LASER], damage=Throw(1), tl=9),
    }


def with_high_guard_ranges(weapons: dict[str, Weapon]) -> dict[str, Weapon]:
    return weapons | {
        name: evolve(weapons[name], small_craft_adjacent=small_craft, ranges=ranges)
        for name, (small_craft, ranges) in _HIGH_GUARD_RANGES.items()
        if name in weapons
    }
