"""Turning a battle, in the middle of a turn, into the one that a side believes it is fighting.

No saved state holds the middle of a turn. So the true turn is played again as far as the
decision, and there every secret, every doctrine and all the dice are swapped for those of a twin:
a new battle of the believed scenario, with a seed of its own.
"""

from typing import Final

from ewar.files.load import from_data
from ewar.model.definitions.ship import Task, Virus
from ewar.model.record.events import Event
from ewar.model.state.battle import Battle, Due, Entry
from ewar.model.state.contact import VISIBLE, knows
from ewar.model.state.ship import Infection, Ship
from ewar.model.terms import Secret
from ewar.rules.damage.dependencies import release

_FEARED: Final = (Task.parse("damage m-drive"),)
"""What a crew takes a virus in its own computer to do."""

_FROM_THE_TWIN: Final = (
    *("crew", "stations", "settled", "acted", "captain", "pilot", "engineer", "sensors_operator"),
    *("computer_officer", "damage_control", "screens_operator"),
    *("loadout", "largest_program", "lost_processors", "data", "ammunition", "fuel", "leak"),
    *("leadership", "lined_up", "repair_help", "decisions"),
)


def planted(events: list[Event], viewer: Ship) -> list[tuple[str, str, Virus]]:
    """Each virus that a side has uploaded, with its source and its target.

    The side is never told of a removal, so it takes them all to be there still.
    """
    found = {}
    for event in events:
        if event.event in ("upload", "write-virus") and viewer.side.name in event.seen_by:
            for saved in (
                event.changes.get("ships", {}).get(event.target, {}).get("viruses", [])[-1:]
            ):
                virus = from_data(Virus, saved["virus"])
                found[event.target, virus.name] = (event.ship, event.target, virus)
    return list(found.values())


def disguise(
    battle: Battle, twin: Battle, viewer: Ship, viruses: list[tuple[str, str, Virus]]
) -> None:
    battle.scenario, battle.seed, battle.streams = twin.scenario, twin.seed, twin.streams
    battle.estimates = twin.estimates
    battle.tables, battle.chooser, battle.routes = twin.tables, twin.chooser, twin.routes
    battle.log, battle.explained, battle.menace = None, False, True
    for side, believed in zip(battle.sides, twin.sides, strict=True):
        side.definition, side.goal, side.chooser = (
            believed.definition,
            believed.goal,
            believed.chooser,
        )
    strangers = []
    for ship, double in zip(battle.ships, twin.ships, strict=True):
        ship.spec, ship.dice = double.spec, double.dice
        if ship.side.name in viewer.friends:
            _doubt(battle, ship)
            continue
        _replant(battle, ship, viruses)
        if not knows(viewer, ship, Secret.RECORDS):
            _mask(ship, double)
            strangers.append(ship)
    _forget_agenda(battle, viewer, strangers)
    for ship in battle.fighting:
        _reopen_routes(battle, ship)


def _mask(ship: Ship, double: Ship) -> None:
    """An enemy keeps only what shows from outside."""
    for name in _FROM_THE_TWIN:
        setattr(ship, name, getattr(double, name))
    ship.computer_broken = ship.computer_broken or ship.computer.out
    for track in ship.tracks():
        track.hits, track.patched = track.hits if track.system in VISIBLE else 0, 0
    for mount, other in zip(ship.mounts, double.mounts, strict=True):
        mount.gunner, mount.engaging = other.gunner, next(iter(ship.side.enemies), None)
    for datacaster, its_double in zip(ship.datacasters, double.datacasters, strict=True):
        datacaster.operator = its_double.operator
        if datacaster.access is not None:
            datacaster.access.credentials = 0
            datacaster.mount.engaging = datacaster.access.target
    for member in ship.crew:
        member.away = member.spec.marine and ship.boarding is not None
    ship.fire_control, ship.evasions = 0, ship.running(ship.loadout.evade)
    ship.spare_thrust = max(0, ship.thrust - abs(ship.movement))


def _replant(battle: Battle, ship: Ship, viruses: list[tuple[str, str, Virus]]) -> None:
    for infection in ship.infections:
        release(infection)
    ship.infections = [
        Infection(virus, battle.ship(source), virus.strength)
        for source, target, virus in viruses
        if target == ship.name
    ]


def _doubt(battle: Battle, ship: Ship) -> None:
    """A friend does not know what its viruses are, or how well a salvo was aimed at it."""
    strength = battle.rules.assumptions.virus
    ship.infections = [infection for infection in ship.infections if infection.noticed]
    for infection in ship.infections:
        infection.virus = Virus("unknown", ship.spec.computer_tl, strength, _FEARED)
        infection.effect = strength
    for salvo in ship.incoming:
        if not salvo.ordnance.smart:
            salvo.to_hit = battle.tables.missile_to_hit.at(0)
    for datacaster in ship.datacasters:
        if datacaster.access is not None:
            datacaster.access.mimicked = []


def _forget_agenda(battle: Battle, viewer: Ship, strangers: list[Ship]) -> None:
    """Reinforcements on a set turn are a secret, and so are an enemy's hot cases and sick crew."""

    def secret(entry: Entry) -> bool:
        _, due, subject, number = entry
        if due is not Due.WAVE:
            return due in (Due.HEAT, Due.SICKNESS) and battle.ships[subject] in strangers
        side = battle.sides[subject]
        return side.name not in viewer.friends and bool(side.definition.reinforcements[number].turn)

    for entry in filter(secret, battle.agenda.entries):
        battle.agenda.cancel(entry)


def _reopen_routes(battle: Battle, ship: Ship) -> None:
    """A route holds on to its network and its dice."""
    for datacaster in ship.datacasters:
        access = datacaster.access
        if access is not None and access.route is not None and battle.routes is not None:
            from ewar.planner.imagined_network import believed_route

            access.route = battle.routes(battle, datacaster, believed_route(access.route))
