"""What a side may be shown of each part of a replay. Whatever is not declared is absent."""

from collections.abc import Container, Iterable
from functools import cache
from typing import Final

from attrs import evolve

from ewar.battle.ship_fields import DESIGN_KEYS, FIELDS_BY_NAME, SAVED_FIELDS
from ewar.intrusion.core.record import NetworkEvent, terms, under_facts
from ewar.model.record.events import UNKNOWN, Event, Json, Roll
from ewar.model.record.kinds import kind_of, roll_kind
from ewar.model.state.contact import VISIBLE
from ewar.model.terms import EVADE, ICE, SECURITY, Secret

_SALVO: Final = ("source", "missiles", "count", "arrives")
_ACCESS: Final = ("datacaster", "target", "breach", "overrides")

_SHOWN_BY: Final = {Secret.SECURITY: (SECURITY,), Secret.ICE: (ICE,), Secret.EVADE: (EVADE,)}

UNNAMED: Final = "the intruder"
"""What a defender's view calls a hacker whose name the network has not recorded."""
_GM: Final = "the GM"

Ruling = tuple[str, object, object]
"""A GM's DM: the ship, the reason and the value."""


def only(data: Json, keys: Iterable[str]) -> Json:
    return {key: data[key] for key in keys if key in data}


def design_shown(design: Json, friend: bool, learned: Container[str] = ()) -> Json:
    shown: Json = {}
    for path, secrecy in DESIGN_KEYS.items():
        key, _, inner = path.partition(".")
        if key in design and secrecy.shown(friend, learned):
            shown[key] = shown.get(key, {}) | only(design[key], [inner]) if inner else design[key]
    if members := shown.get("crew", {}).get("members"):
        shown["crew"] = shown["crew"] | {"members": [_without_note(each) for each in members]}
    return shown


def _without_note(member: Json) -> Json:
    """A note on a character is the GM's, as one on a ship is."""
    return {key: value for key, value in member.items() if key != "note"}


def software_shown(design: Json, secrets: Container[str]) -> list[str]:
    """Those of a ship's programs that the secrets show."""
    shown = {name for secret, each in _SHOWN_BY.items() if secret in secrets for name in each}
    programs: list[str] = design["computer"]["software"]
    return [p for p in programs if Secret.RECORDS in secrets or p.rpartition("/")[0] in shown]


def own_ship(ship: Json, friends: Container[str]) -> Json:
    """`friends` are ships. A crew knows a virus only by its number, and only once it has rolled."""
    noticed = [virus for virus in ship["viruses"] if virus["noticed"]]
    return only(ship, _fields_shown(True)) | {
        "incoming": _salvoes(ship, friends),
        "access": [_own_access(access) for access in ship["access"]],
        "viruses": [{"number": n, "held": each["held"]} for n, each in enumerate(noticed, 1)],
    }


def enemy_ship(ship: Json, friends: Container[str], learned: Iterable[str], jammed: bool) -> Json:
    """What shows whole, and what is glimpsed. `jammed` is whether the side has jammed it."""
    hits = ship["hits"].items()
    glimpsed = {
        "hits": {name: count for name, count in hits if name.rstrip("0123456789 ") in VISIBLE},
        "boarding": ship["boarding"] and only(ship["boarding"], ["target"]),
        "incoming": _salvoes(ship, friends),
        "locks": [target for target in ship["locks"] if target in friends],
        "access": [only(each, _ACCESS) for each in ship["access"] if each["target"] in friends],
    }
    if jammed:
        glimpsed["jammed_until"] = ship["jammed_until"]
    return glimpsed | only(ship, _fields_shown(False, frozenset(learned)))


def result_shown(result: Json, known: Json, friend: bool, learned: Container[str]) -> Json:
    """A ship's entry in the outcome. `known` is its last state, as the side knows that."""
    fields = FIELDS_BY_NAME | {"crew": FIELDS_BY_NAME["wounds"]}
    keys = [key for key in result if key in fields and fields[key].secrecy.shown(friend, learned)]
    shown = only(result, keys) | {"hits": known["hits"]}
    if friend:
        shown["viruses"] = [f"virus {virus['number']}" for virus in known["viruses"]]
    return shown


@cache
def _fields_shown(friend: bool, learned: frozenset[str] = frozenset()) -> list[str]:
    return [field.name for field in SAVED_FIELDS if field.secrecy.shown(friend, learned)]


def _salvoes(ship: Json, friends: Container[str]) -> list[Json]:
    return [each if each["source"] in friends else only(each, _SALVO) for each in ship["incoming"]]


def _own_access(access: Json) -> Json:
    route = access["route"] and only(access["route"], ("system", "known"))
    return only(access, (*_ACCESS, "credentials")) | {"route": route}


def ruling_of(edit: Event) -> Ruling:
    return edit.ship, edit.facts.get("reason"), edit.facts.get("value")


def without_reasons(event: Event, rulings: Container[Ruling]) -> Event:
    """A side sees what the GM added to its rolls, but not why."""

    def label(ship: str, name: str, value: int) -> str:
        return _GM if (ship, name, value) in rulings else name

    def relabelled(roll: Roll) -> Roll:
        added = [evolve(it, name=label(roll.ship, it.name, it.value)) for it in roll.modifiers]
        return evolve(roll, modifiers=tuple(added))

    facts = event.facts
    if isinstance(kind_of(event), NetworkEvent) and (under := under_facts(event)):
        working = [[label(event.ship, name, n), n] for name, n in terms(under["working"])]
        facts = facts | {"working": working}
    return evolve(event, facts=facts, rolls=tuple(map(relabelled, event.rolls)))


def own_facts(event: Event) -> Json:
    """A network's defence meets a hacker without learning who it is."""
    if event.facts.get("hacker") in (None, event.ship, event.by):
        return event.facts
    return event.facts | {"hacker": UNNAMED}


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
