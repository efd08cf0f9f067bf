"""Every part of a ship, declared once: who may see it, how long it lasts, how it is saved and set.

Saving, side views, imagined enemies, a file's condition, branches, survivors and a GM's edits are
all drawn from these two tables.
"""

from collections.abc import Container
from enum import Enum
from operator import attrgetter
from typing import Any, Final

from attrs import evolve, fields_dict

from ewar.battle import ship_codecs as codecs
from ewar.battle.ship_codecs import Codec
from ewar.limits import MOST_TURNS
from ewar.model.definitions.ship import MOST_HEADWAY, Design
from ewar.model.record.events import Json
from ewar.model.record.results import ShipResult
from ewar.model.state.battle import Battle
from ewar.model.state.ship import DESTROYED, DISABLED, Ship
from ewar.model.terms import Secret
from ewar.rules.damage import setters
from ewar.rules.damage.setters import Setter


class Seen(Enum):
    """Who is shown something."""

    IN_SIGHT = "every side"
    ON_RECORD = "its own side, and an enemy that has read its records"
    ABOARD = "its own side"
    BY_NOBODY = "only the GM"


class Lasts(Enum):
    FIXED = "it never changes"
    TURN = "it is cleared each turn, and so never saved"
    BATTLE = "it is saved with each turn"
    CARRIED = "it is saved, and a survivor takes it to the next encounter"


class Secrecy:
    """Who may see one part of a ship. Allies count as its own side."""

    def __init__(self, seen: Seen, glimpsed: bool = False, secret: Secret = Secret.RECORDS) -> None:
        self.seen = seen
        self.glimpsed = glimpsed
        """Whether play gives some of it away to the rest. If so, advice does not replace it whole.
        `replay/views/disclosure.py` and `planner/imagined_battle.py` say which part shows."""
        self.secret = secret
        """What else shows it to an enemy, short of the records."""

    def shown(self, friend: bool, learned: Container[str] = ()) -> bool:
        """Whether a side sees all of it, given the secrets that it has learned of the ship."""
        if self.seen is Seen.ON_RECORD:
            return friend or Secret.RECORDS in learned or self.secret in learned
        return self.seen is Seen.IN_SIGHT or (friend and self.seen is Seen.ABOARD)

    def believed(self, friend: bool, learned: Container[str] = ()) -> bool:
        """Whether advice to a side starts from the truth of it, and not from a guess."""
        return self.glimpsed or self.shown(friend, learned)


class ShipField:
    """One part of a ship's state. Its name is its key in a saved state and in a GM's path.

    `held_in` lists the attributes of `Ship` that hold it, if they are not just its name. It is ""
    for what is held inside another field's objects. `saved` is the type of a number or a word,
    or else a codec. `in_file` is where a ship file states it, if not in its `condition`.
    `since` is the first rules version that saved it, so that older replays may lack it.
    """

    def __init__(
        self,
        name: str,
        secrecy: Secrecy,
        lasts: Lasts,
        saved: type | Codec[Any] | None = None,
        setter: Setter[Any] | None = None,
        *,
        held_in: str | None = None,
        in_file: str = "",
        since: int = 1,
    ) -> None:
        self.name = name
        self.secrecy = secrecy
        self.lasts = lasts
        self.setter = setter
        self.since = since
        self.attributes = [name] if held_in is None else held_in.split()
        self.codec = saved if isinstance(saved, Codec) else codecs.plain(saved, self.attributes[0])
        self.save = self.codec.save
        self.form = self.codec.form
        """The type of its saved value. None if it has none."""
        in_condition = f"condition.{name}" if hasattr(_BLANK.condition, name) else ""
        self.in_file: str = in_file or in_condition

    def load(self, battle: Battle, ship: Ship, saved: object) -> None:
        if self.codec.load is not None:
            self.codec.load(battle, ship, saved)


_BLANK: Final = Design("", 1)
"""A design that states no damage and no stores."""

IN_SIGHT: Final = Secrecy(Seen.IN_SIGHT)
ON_RECORD: Final = Secrecy(Seen.ON_RECORD)
ABOARD: Final = Secrecy(Seen.ABOARD)
UNSEEN: Final = Secrecy(Seen.BY_NOBODY)
GLIMPSED_ON_RECORD: Final = Secrecy(Seen.ON_RECORD, glimpsed=True)
GLIMPSED_ABOARD: Final = Secrecy(Seen.ABOARD, glimpsed=True)
GLIMPSED: Final = Secrecy(Seen.BY_NOBODY, glimpsed=True)

FIXED: Final = Lasts.FIXED
TURN: Final = Lasts.TURN
BATTLE: Final = Lasts.BATTLE
CARRIED: Final = Lasts.CARRIED

_TRACKS: Final = "sensors bridge power_plant m_drive j_drive tank hold computer mounts tracks"
_POSTS: Final = (
    "crew stations settled captain pilot engineer sensors_operator computer_officer "
    "damage_control screens_operator"
)

SHIP_FIELDS: Final = [
    ShipField("name", IN_SIGHT, FIXED),
    ShipField("design", GLIMPSED, FIXED, held_in="spec"),  # DESIGN_KEYS has it key by key.
    ShipField("dice", UNSEEN, FIXED),
    ShipField("side", IN_SIGHT, FIXED, codecs.SIDE, held_in="side friends"),
    ShipField("range", IN_SIGHT, BATTLE, None, setters.RangeSetter(), held_in="gaps"),
    ShipField("joined", IN_SIGHT, BATTLE, bool, held_in="joined active"),
    ShipField("fate", IN_SIGHT, BATTLE, codecs.FATE),
    ShipField("detail", ABOARD, BATTLE, str),
    # Damage and stores
    ShipField("hull", IN_SIGHT, CARRIED, int, setters.PointsSetter()),
    ShipField("structure", IN_SIGHT, CARRIED, int, setters.PointsSetter(least=1)),
    ShipField("armour", IN_SIGHT, CARRIED, int, setters.PointsSetter()),
    ShipField(
        "hits",
        GLIMPSED_ON_RECORD,
        CARRIED,
        codecs.HITS,
        setters.HitsSetter(DESTROYED),
        held_in=_TRACKS,
    ),
    ShipField("patched", ON_RECORD, BATTLE, codecs.PATCHED, held_in=""),
    ShipField("overloads", IN_SIGHT, BATTLE, int, setters.NumberSetter(DISABLED)),
    ShipField("fuel", ON_RECORD, CARRIED, int, setters.FuelSetter()),
    ShipField("leak", ON_RECORD, BATTLE, int),
    ShipField("cargo_lost", ON_RECORD, CARRIED, int, setters.NumberSetter(100)),
    ShipField(
        "ammunition",
        ON_RECORD,
        CARRIED,
        codecs.AMMUNITION,
        setters.AmmunitionSetter(),
        in_file="ammunition",
    ),
    # The crew
    ShipField(
        "wounds", ON_RECORD, CARRIED, codecs.WOUNDS, setters.CrewSetter("wounds"), held_in=""
    ),
    ShipField("rads", ON_RECORD, CARRIED, codecs.RADS, setters.CrewSetter("rads"), held_in=""),
    ShipField("posts", ABOARD, BATTLE, codecs.POSTS, held_in=_POSTS),
    # Manoeuvre. The order of play gives Initiative away.
    ShipField("initiative", GLIMPSED_ABOARD, BATTLE, int, held_in="rolled_initiative"),
    ShipField("roll_off", GLIMPSED, BATTLE, int),
    ShipField("leadership", ABOARD, BATTLE, int),
    ShipField("movement", IN_SIGHT, BATTLE, int),
    ShipField("headway", IN_SIGHT, BATTLE, int, setters.NumberSetter(MOST_HEADWAY), since=2),
    ShipField("docked", IN_SIGHT, BATTLE, codecs.DOCKED),
    ShipField("boarding", GLIMPSED_ABOARD, BATTLE, codecs.BOARDING),
    ShipField("incoming", GLIMPSED, BATTLE, codecs.INCOMING),
    ShipField("has_fired", IN_SIGHT, BATTLE, bool, since=2),
    # Electronics. Emissions show that a computer has stopped, but not why.
    ShipField("software", ON_RECORD, BATTLE, codecs.SOFTWARE, held_in="loadout"),
    ShipField(
        "lost_processors",
        ON_RECORD,
        CARRIED,
        codecs.PROCESSORS,
        setters.ProcessorsSetter(),
        held_in="lost_processors largest_program",
    ),
    ShipField("sensors_off", IN_SIGHT, BATTLE, bool, setters.SwitchSetter()),
    ShipField("computer_off", IN_SIGHT, BATTLE, bool),
    ShipField("computer_broken", GLIMPSED_ON_RECORD, BATTLE, bool),
    ShipField("locks", GLIMPSED_ABOARD, BATTLE, codecs.LOCKS, setters.LocksSetter()),
    ShipField("jammed_until", GLIMPSED_ABOARD, BATTLE, int, setters.NumberSetter(MOST_TURNS)),
    ShipField("access", GLIMPSED, BATTLE, codecs.ACCESS, held_in="datacasters intruders"),
    ShipField(
        "viruses", GLIMPSED, CARRIED, codecs.VIRUSES, setters.VirusesSetter(), held_in="infections"
    ),
    ShipField(
        "data", ON_RECORD, CARRIED, codecs.DATA, setters.DataSetter(), in_file="computer.data"
    ),
    ShipField("charts", ABOARD, BATTLE, codecs.CHARTS),
    ShipField("revealed", GLIMPSED, BATTLE, codecs.REVEALED),
    # The turn
    ShipField("rank", GLIMPSED_ABOARD, TURN, held_in="rank initiative reactions"),
    ShipField("plotted", ABOARD, TURN),
    ShipField("spare_thrust", ABOARD, TURN),
    ShipField("lined_up", ABOARD, TURN),
    ShipField("fire_control", ABOARD, TURN),
    ShipField("evasions", ABOARD, TURN),
    ShipField("repair_help", ABOARD, TURN),
    ShipField("decisions", ABOARD, TURN),
    ShipField("acted", ABOARD, TURN),
    ShipField("restarted", IN_SIGHT, TURN),
    ShipField("blows", GLIMPSED, TURN),
]
"""In the order of a saved ship's keys."""

SAVED_FIELDS: Final = [field for field in SHIP_FIELDS if field.form is not None]
FIELDS_BY_NAME: Final = {field.name: field for field in SHIP_FIELDS}
RESULT_FIELDS: Final = [
    field for field in SAVED_FIELDS if field.name in fields_dict(ShipResult).keys() - {"viruses"}
]
"""Those that an outcome gives as they are saved. Of viruses it has only the names."""

DESIGN_KEYS: Final = {
    "name": IN_SIGHT,
    "tons": IN_SIGHT,
    "hull": IN_SIGHT,
    "structure": IN_SIGHT,
    "armour": IN_SIGHT,
    "thrust": IN_SIGHT,
    "jump": IN_SIGHT,
    "turrets": IN_SIGHT,
    "bays": IN_SIGHT,
    "electronics": IN_SIGHT,
    "jump_limit": IN_SIGHT,
    "can_jump_from_turn": IN_SIGHT,
    "tl": ON_RECORD,
    "hardpoints": ON_RECORD,
    "reflec": Secrecy(Seen.ON_RECORD, secret=Secret.REFLEC),
    "stealth": Secrecy(Seen.ON_RECORD, secret=Secret.STEALTH),
    "fuel": ON_RECORD,
    "unrefined_fuel": ON_RECORD,
    "computer": ON_RECORD,
    "computer.model": IN_SIGHT,
    "computer.tl": GLIMPSED_ON_RECORD,
    "computer.unfamiliar": GLIMPSED_ON_RECORD,
    "screens": ON_RECORD,
    "ammunition": ON_RECORD,
    "crew": ON_RECORD,
    "cost": ABOARD,
    "network": ABOARD,  # An intruder learns it part by part: its file would show the fake shells.
    "craft": GLIMPSED,  # Each is a ship of the battle, and is shown as one.
}
"""Who may see each key of a design. Any other, such as `condition`, is the GM's alone."""


def portray(ship: Ship) -> Json:
    """A ship's entry in a saved state."""
    return {field.name: field.save(ship) for field in SAVED_FIELDS}


def restate(battle: Battle, ship: Ship, now: Design, was: Design = _BLANK) -> None:
    """Set whatever a design states of a ship's condition and stores, and `was` did not."""
    for field in SHIP_FIELDS:
        if field.in_file and field.setter is not None:
            read = attrgetter(field.in_file)
            if read(was) != read(now):
                field.setter.restate(battle, ship, field.name, read(was), read(now))


def resize(battle: Battle, ship: Ship, was: Design) -> None:
    """Fit a ship's state, which it came by under another design, to the one that it has now."""
    for field in SHIP_FIELDS:
        if field.setter is not None:
            field.setter.resize(battle, ship, field.name, was)


def as_it_stands(ship: Ship, lasting: Container[Lasts] = (BATTLE, CARRIED)) -> Design:
    """A ship's design, with the condition and stores that it has now."""
    design = evolve(ship.spec.design, condition=_BLANK.condition)
    for field in SHIP_FIELDS:
        if field.in_file and field.setter is not None and field.lasts in lasting:
            stated = field.setter.stated(ship, field.name, field.save(ship))
            design = with_key(design, field.in_file, stated)
    return design


def with_key(design: Design, path: str, value: object) -> Design:
    """A copy with another value for one of its keys, or for a path such as `computer.data`."""
    key, _, inner = path.partition(".")
    changes: Json = {key: evolve(getattr(design, key), **{inner: value}) if inner else value}
    return evolve(design, **changes)
