"""What a side may be shown of each part of a replay. Whatever is not listed here is absent."""

from collections.abc import Container, Iterable
from typing import Final

from attrs import evolve

from ewar.model.record.events import Event, Json, Roll
from ewar.model.record.kinds import roll_kind
from ewar.model.state.contact import VISIBLE
from ewar.model.terms import EVADE, ICE, SECURITY, Secret
from ewar.replay.format.write import UNKNOWN


def _keys(words: str) -> tuple[str, ...]:
    return tuple(words.split())


_CLASS: Final = _keys("name tons hull structure armour thrust jump turrets bays electronics")
"""What a ship's class gives away of its design, with its computer's model."""
_ON_RECORD: Final = _keys(
    "tl hardpoints reflec stealth fuel unrefined_fuel computer screens ammunition crew"
)
_KEPT_ABOARD: Final = _keys("cost network can_jump_from_turn")
"""An intruder learns a network part by part, since its file would show the fake shells."""

_IN_SIGHT: Final = _keys(
    "side joined fate hull structure armour overloads movement docked sensors_off computer_off"
)
_IN_THE_RECORDS: Final = _keys(
    "hits patched fuel leak cargo_lost ammunition wounds rads software data "
    "lost_processors computer_broken"
)
_KNOWN_ABOARD: Final = _keys(
    "detail posts initiative leadership boarding locks jammed_until charts"
)
_SALVO: Final = _keys("source missiles count arrives")
_ACCESS: Final = _keys("datacaster target breach overrides")

_SHOWN_BY: Final = {Secret.SECURITY: (SECURITY,), Secret.ICE: (ICE,), Secret.EVADE: (EVADE,)}

HACK_SCENARIO: Final = {
    "intruder": _keys("name intrusion owner hacker helpers rig goal steps time_limit"),
    "defender": _keys("name intrusion owner network response officer"),
}
DEFENDER_STATE: Final = _keys("side shell alarm recorded")
"""The intruder's entry in a hack's state is what the hacker believes, so all of it is shown."""


def only(data: Json, keys: Iterable[str]) -> Json:
    return {key: data[key] for key in keys if key in data}


def outline(design: Json) -> Json:
    return only(design, _CLASS) | {"computer": only(design["computer"], ["model"])}


def on_record(design: Json) -> Json:
    return only(design, (*_CLASS, *_ON_RECORD))


def own_design(design: Json) -> Json:
    """Its note and its condition are the GM's: a crew does not know what viruses it starts with."""
    return on_record(design) | only(design, _KEPT_ABOARD)


def software_shown(design: Json, secrets: Container[str]) -> list[str]:
    """Those of a ship's programs that the secrets show."""
    shown = {name for secret, each in _SHOWN_BY.items() if secret in secrets for name in each}
    programs: list[str] = design["computer"]["software"]
    return [p for p in programs if Secret.RECORDS in secrets or p.rpartition("/")[0] in shown]


def own_ship(ship: Json, friends: Container[str]) -> Json:
    """`friends` are ships. A crew knows a virus only by its number, and only once it has rolled."""
    noticed = [virus for virus in ship["viruses"] if virus["noticed"]]
    return only(ship, (*_IN_SIGHT, *_IN_THE_RECORDS, *_KNOWN_ABOARD)) | {
        "incoming": _salvoes(ship, friends),
        "access": [_own_access(access) for access in ship["access"]],
        "viruses": [{"number": n, "held": each["held"]} for n, each in enumerate(noticed, 1)],
    }


def enemy_ship(ship: Json, friends: Container[str], records: bool, jammed: bool) -> Json:
    """`records` is whether the side has read the ship's, and `jammed` whether it has jammed it."""
    hits = ship["hits"].items()
    seen = only(ship, _IN_SIGHT) | {
        "hits": {name: count for name, count in hits if name.rstrip("0123456789 ") in VISIBLE},
        "boarding": ship["boarding"] and only(ship["boarding"], ["target"]),
        "incoming": _salvoes(ship, friends),
        "locks": [target for target in ship["locks"] if target in friends],
        "access": [only(each, _ACCESS) for each in ship["access"] if each["target"] in friends],
    }
    return seen | only(ship, (*_IN_THE_RECORDS * records, *["jammed_until"] * jammed))


def _salvoes(ship: Json, friends: Container[str]) -> list[Json]:
    return [each if each["source"] in friends else only(each, _SALVO) for each in ship["incoming"]]


def _own_access(access: Json) -> Json:
    route = access["route"] and only(access["route"], ("system", "known"))
    return only(access, (*_ACCESS, "credentials")) | {"route": route}


def own_facts(event: Event) -> Json:
    """A network's defence meets a hacker without learning who it is, unless it records that."""
    hacker = event.facts.get("hacker")
    if hacker in (None, event.ship, event.by) or event.event == "recorded":
        return event.facts
    return event.facts | {"hacker": "the intruder"}


def own_rolls(rolls: Iterable[Roll], friends: Container[str]) -> tuple[Roll, ...]:
    """A side sees the rolls that it makes, but not those of a virus in its computer."""
    return tuple(_veiled(r) for r in rolls if r.ship in friends and not roll_kind(r.name).by_virus)


def _veiled(roll: Roll) -> Roll:
    if roll_kind(roll.name).secret_target:
        roll = evolve(roll, against=None, effect=None)
    known = [modifier for modifier in roll.modifiers if not modifier.hidden]
    if len(known) == len(roll.modifiers):
        return roll
    total = roll.rolled + sum(modifier.value for modifier in known)
    return evolve(roll, modifiers=(*known, UNKNOWN), total=total, effect=None)
