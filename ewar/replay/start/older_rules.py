"""Bringing a turn that was saved under rules version 1 up to the present rules."""

from collections.abc import Iterator

from attrs import evolve

from ewar.games import Encounter
from ewar.model.record.events import Event
from ewar.model.terms import Secret, WeaponKind
from ewar.rules.damage.hits import DAMAGE_EVENT
from ewar.rules.signals.locks import LOCK_EVENT


def with_secrets_shown(opening: Event, history: list[Event], scenario: Encounter) -> Event:
    """Version 1 kept no note of who had met a ship's stealth or reflec, but its events show it."""
    ships = dict(opening.state["ships"])
    for ship, secret, sides in _shown(history, scenario):
        revealed = ships[ship]["revealed"]
        news = {it: list(dict.fromkeys([*revealed.get(it, ()), secret.value])) for it in sides}
        ships[ship] = ships[ship] | {"revealed": revealed | news}
    return evolve(opening, state=opening.state | {"ships": ships})


def _shown(events: list[Event], played: Encounter) -> Iterator[tuple[str, Secret, tuple[str, ...]]]:
    stealthy = [design.name for design in played.designs() if design.stealth]
    coated = [design.name for design in played.designs() if design.reflec]
    lasers = [n for n, it in played.house_rules.weapons.items() if it.kind is WeaponKind.LASER]
    for lock in LOCK_EVENT.among(events):
        if lock.target in stealthy:
            yield lock.target, Secret.STEALTH, lock.seen_by
    for hit in DAMAGE_EVENT.among(events):
        if hit.ship in coated and DAMAGE_EVENT.facts(hit)["weapon"] in lasers:
            yield hit.ship, Secret.REFLEC, hit.seen_by
