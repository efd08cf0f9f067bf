"""Changing a battle's live state by a path, as in `Big Macintosh.hits.sensors`."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Final, NamedTuple, TypeVar

from ewar import names
from ewar.files.edit.fleets import leading
from ewar.files.read import scalars
from ewar.files.read.field_types import Leaf
from ewar.files.read.scalars import ammunition_words
from ewar.limits import MOST_TURNS
from ewar.model.definitions.ship import SYSTEM_WORDS
from ewar.model.state.battle import Battle
from ewar.model.state.ship import DESTROYED, DISABLED, Ship, tenths
from ewar.model.terms import ADJACENT, BANDS, SAND, Band
from ewar.rules.damage.casualties import assess
from ewar.rules.turn.fates import cast_off

Named = TypeVar("Named")

_MOST: Final = 1_000_000


class Amendment(NamedTuple):
    """What was changed, in the spelling that the record keeps."""

    ship: Ship | None
    path: str
    value: str
    in_sight: bool
    """Whether the other sides can see it."""


def amend(battle: Battle, path: str, typed: str) -> Amendment:
    """Raises ValueError, with nothing changed, if the path or the value will not do."""
    if names.match(path, ["range"]):
        return Amendment(None, "range", _set_ranges(battle.fighting, None, typed), True)
    steps = tuple(path.split("."))
    name, rest = leading(steps, [ship.name for ship in battle.ships])
    ship = fighting_ship(battle, name or steps[0])
    if not rest:
        raise ValueError(f"name a part of {ship.name} too: {', '.join(_PARTS)}")
    part = names.spelled("part of a ship", str(rest[0]), _PARTS)
    entry = ".".join(map(str, rest[1:]))
    if entry and part not in _KEYED:
        raise ValueError(f"'{part}' is a single value, with no '{entry}' inside it")
    entry, value = _PARTS[part](_Change(battle, ship, part, entry, typed))
    return Amendment(ship, ".".join(filter(None, [ship.name, part, entry])), value, part in _SEEN)


def fighting_ship(battle: Battle, typed: str) -> Ship:
    ship = _among("ship", typed, {ship.name: ship for ship in battle.ships})
    if not ship.active:
        raise ValueError(f"{ship.name} is not in the fight")
    return ship


class _Change(NamedTuple):
    battle: Battle
    ship: Ship
    part: str
    entry: str
    typed: str

    def number(self, most: int) -> int:
        return int(_read(int, self.typed, most))

    def pick(self, what: str, among: Mapping[str, Named]) -> Named:
        if not self.entry:
            raise ValueError(f"name the {what} too, as in {self.part}.{next(iter(among))}")
        return _among(what, self.entry, among)


def _read(kind: type, typed: str, most: int = _MOST) -> Any:
    return scalars.read(Leaf((kind,), (0, most)), typed)


def _among(what: str, typed: str, among: Mapping[str, Named]) -> Named:
    return among[names.spelled(what, typed, among)]


def _count(most: Callable[[Ship], int]) -> Callable[[_Change], tuple[str, str]]:
    """A part that is the ship's attribute of the same name."""

    def set_count(change: _Change) -> tuple[str, str]:
        number = change.number(most(change.ship))
        setattr(change.ship, change.part, number)
        return "", str(number)

    return set_count


def _hits(change: _Change) -> tuple[str, str]:
    ship = change.ship
    tracks = {track.name: track for track in ship.tracks()}
    tracks |= {word: each for each in ship.tracks() for word in SYSTEM_WORDS.get(each.system, ())}
    track = change.pick("system", tracks)
    track.hits = change.number(DESTROYED)
    if track is ship.tank and track.hits in (0, DESTROYED):
        ship.leak, ship.fuel = 0, 0 if track.hits else ship.fuel
    return track.name, str(track.hits)


def _fuel(change: _Change) -> tuple[str, str]:
    change.ship.fuel = tenths(_read(float, change.typed))
    return "", str(change.ship.fuel / 10).removesuffix(".0")


def _ammunition(change: _Change) -> tuple[str, str]:
    carried = [SAND, *[each.name for each in change.ship.spec.ordnance]]
    words = ammunition_words(change.battle.rules.missiles)
    kind = change.pick("ammunition", {word: k for word, k in words.items() if k in carried})
    change.ship.ammunition[kind] = change.number(_MOST)
    return kind, str(change.ship.stock(kind))


def _wounds(change: _Change) -> tuple[str, str]:
    member = change.pick("crew member", {member.name: member for member in change.ship.crew})
    member.wounds = change.number(_MOST)
    assess(change.battle, change.ship, member)
    return member.name, str(member.wounds)


def _sensors_off(change: _Change) -> tuple[str, str]:
    change.ship.sensors_off = _read(bool, change.typed)
    return "", str(change.ship.sensors_off).lower()


def _locks(change: _Change) -> tuple[str, str]:
    ship, listed = change.ship, change.typed.strip("[] ")
    enemies = _enemies(ship)
    typed = [listed] if names.match(listed, enemies) else listed.split(",")
    targets = [] if names.key(listed) in ("", "none") else typed
    locks = [_among("enemy", each.strip(), enemies) for each in targets]
    if locks and not ship.sensors_work:
        raise ValueError("a lock needs the ship's own sensors on and working")
    ship.locks = [enemy for enemy in enemies.values() if enemy in locks]
    return "", ", ".join([enemy.name for enemy in ship.locks]) or "none"


def _range(change: _Change) -> tuple[str, str]:
    enemy = change.pick("enemy", _enemies(change.ship)) if change.entry else None
    return enemy.name if enemy else "", _set_ranges([change.ship], enemy, change.typed)


def _enemies(ship: Ship) -> dict[str, Ship]:
    return {enemy.name: enemy for enemy in ship.side.enemies}


def _set_ranges(ships: Iterable[Ship], only: Ship | None, typed: str) -> str:
    band = _read(Band, typed)
    for ship in ships:
        for enemy in [only] if only else ship.side.enemies:
            gap = ship.gap(enemy)
            gap.band, gap.progress = BANDS.index(band), 0
            if ship.docked is enemy and gap.band != ADJACENT:
                cast_off(ship)
    return str(band)


_PARTS: Final = {
    "hull": _count(lambda ship: ship.spec.design.hull),
    "structure": _count(lambda ship: ship.spec.design.structure),
    "armour": _count(lambda ship: ship.spec.design.armour),
    "hits": _hits,
    "overloads": _count(lambda ship: DISABLED),
    "locks": _locks,
    "range": _range,
    "jammed_until": _count(lambda ship: MOST_TURNS),
    "sensors_off": _sensors_off,
    "fuel": _fuel,
    "ammunition": _ammunition,
    "wounds": _wounds,
}
"""Each sets its part, and returns the entry in it and the value, as the record spells them."""
_KEYED: Final = ("hits", "range", "ammunition", "wounds")
_SEEN: Final = ("hull", "structure", "armour", "range", "sensors_off")
