"""What a field of free text is likely to hold, given what else its file has."""

from collections.abc import Callable
from typing import Any

from ewar.model.definitions.ship import NEVER_HELD_OFF, VIRUS_SYSTEMS
from ewar.model.terms import Payload

Around = Callable[..., Any]
"""Given keys, the plain data that they lead to from the nearest record that has the first."""


def suggested(key: str, around: Around) -> list[str]:
    match key:
        case "tasks":
            held = [system for system in VIRUS_SYSTEMS if system not in NEVER_HELD_OFF]
            damage = [f"{Payload.DAMAGE} {system}" for system in VIRUS_SYSTEMS]
            return [*damage, *(f"{Payload.SHUTDOWN} {system}" for system in held)]
        case "allies" | "range":
            return list(around("sides") or ())
        case "behind":
            return _each("name", around("programs"))
        case "to":
            return _each("name", around("computers"))
        case "wounds" | "rads":
            return _each("name", around("crew", "members"))
        case "hits":
            mounts = [(kind, around(f"{kind}s") or ()) for kind in ("turret", "bay")]
            numbered = [f"{kind} {n + 1}" for kind, held in mounts for n in range(len(held))]
            return [*(it for it in VIRUS_SYSTEMS if it not in dict(mounts)), *numbered]
        case "goal":
            hosts = around("network", "computers")
            programs = [each for held in _each("programs", hosts) for each in held]
            data = [f"copy {item}" for held in _each("data", programs) for item in held]
            return [*data, *(f"access {name}" for name in _each("name", hosts))]
    return []


def _each(key: str, records: Any) -> list[Any]:
    listed = records if isinstance(records, list) else []
    return [each[key] for each in listed if isinstance(each, dict) and key in each]
