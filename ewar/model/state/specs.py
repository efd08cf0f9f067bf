"""What never changes about a ship in battle, worked out once for a scenario from its design."""

from typing import Final

import attr

from ewar.dice.throws import Throw
from ewar.model.definitions.ship import Design, Member
from ewar.model.terms import Post, Screen, Skill, System, Trait, WeaponKind

OPENING: Final = 0
CARRIED: Final = -1


class Warhead:
    """The harm that one gun or one missile does."""

    def __init__(
        self, name: str, damage: Throw, kind: WeaponKind, radiation: bool, screen: Screen | None
    ) -> None:
        self.name = name
        self.count, self.sides, self.plus = damage.count, damage.sides, damage.plus
        self.most = damage.most
        self.kind = kind
        self.radiation = radiation
        self.screen = screen
        """The screen that weakens it."""

    @property
    def penetrates(self) -> bool:
        """A meson gun's harm is done inside a ship, past any sand and armour."""
        return self.kind is WeaponKind.MESON

    def armour_met(self, armour: int, reflec: int) -> int:
        if self.penetrates:
            return 0
        return armour + reflec if self.kind is WeaponKind.LASER else armour


@attr.s(auto_attribs=True, eq=False)
class Shot:
    warhead: Warhead
    lead: int
    """How much better its DMs are than those of the volley's first gun."""


@attr.s(auto_attribs=True, eq=False)
class Volley:
    """The guns of one mount that reach one range. They share a roll, at the first gun's DMs."""

    range_dm: int
    weapon_dm: int
    shots: list[Shot]
    sand: bool = False
    """Whether the last of them are sandcasters."""


@attr.s(auto_attribs=True, eq=False)
class Ordnance:
    """A kind of missile."""

    name: str
    """As ammunition is listed: "smart missiles"."""
    warhead: Warhead
    smart: bool


@attr.s(auto_attribs=True, eq=False)
class MountSpec:
    """A turret or a bay. Its lists have an entry for each range, None where it cannot reach."""

    name: str
    number: int
    place: int
    """Its index among all the ship's mounts."""
    bay: bool
    armed: bool
    """Whether it holds anything but datacasters."""
    volleys: list[Volley | None]
    launch_dms: list[int | None]
    launchers: int
    missiles: int
    """How many it launches at once."""
    laser: bool
    sandcaster: bool
    datacasters: list[list[int | None]]
    """The range DMs of each."""

    def reaches(self, band: int) -> bool:
        """Whether any of its weapons does, loaded or not."""
        return self.volleys[band] is not None or self.launch_dms[band] is not None

    def frees_datacasters(self, band: int) -> bool:
        """Whether a datacaster in it can act on a ship at that range."""
        return not self.armed or self.reaches(band)

    @property
    def system(self) -> System:
        return System.BAY if self.bay else System.TURRET

    @property
    def skill(self) -> Skill:
        return Skill.CAPITAL_WEAPONS if self.bay else Skill.GUNNER


@attr.s(auto_attribs=True, eq=False)
class MemberSpec:
    sheet: Member
    name: str
    named: bool
    marine: bool
    versatile: bool
    """Whether they start with several posts. Nobody else ever holds more than one."""
    skills: dict[Skill, int]
    """Every skill, with the penalty in place of one that is lacking."""
    dms: dict[Trait, int]

    @property
    def tactics(self) -> int:
        """What they add in a boarding action."""
        return self.skills[Skill.TACTICS] + self.dms[Trait.INT]


@attr.s(auto_attribs=True, eq=False)
class StationSpec:
    name: str
    post: Post
    mount: int
    """For a gunner or a datacaster's operator, which mount; otherwise -1."""
    member: int
    """Who starts there, or -1."""
    free: bool
    """Whether it is worked at no penalty, as a small craft's pilot works the guns."""


@attr.s(auto_attribs=True, eq=False)
class Loadout:
    """The levels of ship software that run together within the computer's rating."""

    name: str
    fire_control: int
    evade: int
    auto_repair: int
    jump_control: int


@attr.s(auto_attribs=True, eq=False)
class ShipSpec:
    design: Design
    name: str
    index: int
    wave: int
    """OPENING, CARRIED, or which of its side's reinforcements it is in, from 1."""
    small: bool
    thrust: int
    jump_from: int
    """The first turn on which it may jump, if it has reached any jump limit; or NEVER."""
    jump_limit: int
    reflec: int
    """Extra armour against lasers."""
    stealth: bool
    unfamiliar: int
    suite_dm: int
    suite_tl: int
    jammers: bool
    computer_tl: int
    can_guard: bool
    """Whether its computer is large enough to be taken to have Security."""
    data: list[str]
    """The key of each piece of data that it set out with."""
    security: int
    ice: int
    intrusion: int
    evade: int
    """The best that any of its loadouts runs."""
    loadouts: list[Loadout]
    mounts: list[MountSpec]
    ordnance: list[Ordnance]
    """The kinds of missile that it carries, the usual choice first."""
    screens: list[Screen]
    crew: list[MemberSpec]
    stations: list[StationSpec]
    gunners: list[int]
    """What the gunner who starts at each mount adds to an attack."""
    gunnery: int
    """Their average, over the armed mounts."""
    named: int
    """How many of the crew have names."""
    marines: bool
    settled: bool
    """Whether every station is filled by someone unnamed, so none need move until one is hurt."""
    runs_hot: bool
    fresh: bool
    """Whether it starts with nothing wrong."""
    craft: list[int]
    """The indices of the craft that it carries."""
