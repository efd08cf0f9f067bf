"""A battle in progress, turned into what one side believes it to be.

Every secret, every doctrine and all the dice are swapped for those of a twin: a new battle of the
believed scenario, with a seed of its own.
"""

from ewar.battle.goals import aim
from ewar.battle.ship_codecs import load_virus
from ewar.battle.ship_fields import SAVED_FIELDS, SHIP_FIELDS
from ewar.model.definitions.ship import Task, Virus
from ewar.model.record.events import Event
from ewar.model.state.battle import Battle, Due, Entry
from ewar.model.state.contact import VISIBLE, Contact, knows
from ewar.model.state.ship import Infection, Ship
from ewar.model.terms import Secret, System
from ewar.planner.imagined_enemy import PAYLOADS
from ewar.planner.imagined_network import believed_route
from ewar.rules.computers.uploads import UPLOAD_EVENT, WRITE_VIRUS_EVENT
from ewar.rules.computers.viruses import suspected
from ewar.rules.damage.dependencies import release


def planted(events: list[Event], viewer: Ship) -> list[tuple[str, str, Virus]]:
    """Each virus that a side has uploaded, with its source and its target.

    The side is never told of a removal, so it takes them all to be there still.
    """
    found = {}
    for event in events:
        planting = UPLOAD_EVENT.matches(event) or WRITE_VIRUS_EVENT.matches(event)
        if planting and viewer.side.name in event.seen_by:
            changed = event.changes.get("ships", {}).get(event.target, {})
            for saved in changed.get("viruses", [])[-1:]:
                virus = load_virus(saved["virus"])
                found[event.target, virus.name] = (event.ship, event.target, virus)
    return list(found.values())


def disguise(
    battle: Battle, twin: Battle, viewer: Ship, viruses: list[tuple[str, str, Virus]]
) -> None:
    """Swap all that the viewer's side cannot see for the twin's, and replant its `viruses`."""
    battle.scenario, battle.seed, battle.streams = twin.scenario, twin.seed, twin.streams
    battle.estimates = twin.estimates
    battle.tables, battle.chooser, battle.routes = twin.tables, twin.chooser, twin.routes
    battle.log, battle.explained, battle.menace, battle.opening = None, False, True, None
    for side, believed in zip(battle.sides, twin.sides, strict=True):
        side.set_out(believed.definition)
        side.chooser = believed.chooser
        if side.name not in viewer.friends:
            side.stolen, side.erased = [], []
    for ship, double in zip(battle.ships, twin.ships, strict=True):
        friend = ship.side.name in viewer.friends
        _mask(battle, ship, double, friend, ship.revealed.get(viewer.side.name, []))
        if friend:
            _doubt(battle, ship)
        else:
            _replant(battle, ship, viewer, viruses)
            _suppose(ship, double, viewer)
    _forget_agenda(battle, viewer)
    aim(battle)
    for ship in battle.fighting:
        _reopen_routes(battle, ship)


def _mask(battle: Battle, ship: Ship, double: Ship, friend: bool, learned: list[Secret]) -> None:
    """Each field that the side cannot see comes from the twin."""
    hidden = [field for field in SHIP_FIELDS if not field.secrecy.believed(friend, learned)]
    # These are held inside the crew and the systems, so they are put back once those are swapped.
    inner = [field for field in SAVED_FIELDS if not field.attributes]
    kept = [(field, field.save(double if field in hidden else ship)) for field in inner]
    ship.spec = double.spec
    for field in hidden:
        for name in field.attributes:
            setattr(ship, name, getattr(double, name))
    for field, saved in kept:
        field.load(battle, ship, saved)


def _suppose(ship: Ship, double: Ship, viewer: Ship) -> None:
    """Of an enemy's glimpsed fields, keep the part that shows, and assume the rest."""
    if not knows(viewer, ship, Secret.RECORDS):
        ship.computer_broken = not (ship.computer_runs or ship.computer_off)
        for track in ship.tracks:
            track.hits = track.hits if track.system in VISIBLE else 0
        ship.j_drive.hits = double.spec.design.condition.hits.get(System.J_DRIVE, 0)
    ship.locks = [target for target in ship.locks if target.side.name in viewer.friends]
    for mount, other in zip(ship.mounts, double.mounts, strict=True):
        mount.gunner, mount.engaging = other.gunner, next(iter(ship.side.enemies), None)
    for datacaster, its_double in zip(ship.datacasters, double.datacasters, strict=True):
        datacaster.operator = its_double.operator
        if datacaster.access is not None:
            datacaster.access.credentials = 0
            datacaster.mount.engaging = datacaster.access.target
    for member in ship.crew:
        member.away = member.spec.marine and ship.boarding is not None
    ship.evasions = ship.running(ship.loadout.evade)
    ship.plotted = max(-ship.thrust, min(ship.thrust, ship.movement))
    ship.spare_thrust = max(0, ship.thrust - abs(ship.movement))


def _replant(
    battle: Battle, ship: Ship, viewer: Ship, viruses: list[tuple[str, str, Virus]]
) -> None:
    """An intruder can see which of its side's viruses are still there."""
    if Contact(battle, viewer, ship).hacked:
        ours = [each for each in ship.infections if each.source.side.name in viewer.friends]
        viruses = [(each.source.name, ship.name, each.virus) for each in ours]
    for infection in ship.infections:
        release(infection)
    ship.infections = [
        Infection(virus, battle.ship(source), virus.strength)
        for source, target, virus in viruses
        if target == ship.name
    ]


def _doubt(battle: Battle, ship: Ship) -> None:
    """A friend does not know what its viruses are, or how well a salvo was aimed at it."""
    ship.infections = [infection for infection in ship.infections if infection.noticed]
    for infection in ship.infections:
        feared = PAYLOADS[0 if ship.power_plant.hits else battle.seed % len(PAYLOADS)]
        infection.virus = suspected(battle, ship, "unknown", (Task.parse(feared),))
        infection.effect = infection.virus.strength
    for salvo in ship.incoming:
        if not salvo.ordnance.smart:
            salvo.to_hit = battle.tables.missile_to_hit.at(0)
    for datacaster in ship.datacasters:
        if datacaster.access is not None:
            datacaster.access.mimicked = []


def _forget_agenda(battle: Battle, viewer: Ship) -> None:
    """Reinforcements on a set turn are a secret, and so are an enemy's hot cases and sick crew."""

    def secret(entry: Entry) -> bool:
        _, due, subject, number = entry
        if due is not Due.WAVE:
            ship = battle.ships[subject]
            known = ship.side.name in viewer.friends or knows(viewer, ship, Secret.RECORDS)
            return due in (Due.HEAT, Due.SICKNESS) and not known
        side = battle.sides[subject]
        return side.name not in viewer.friends and bool(side.definition.reinforcements[number].turn)

    for entry in filter(secret, battle.agenda.entries):
        battle.agenda.cancel(entry)


def _reopen_routes(battle: Battle, ship: Ship) -> None:
    """A route holds on to its network and its dice."""
    for datacaster in ship.datacasters:
        access = datacaster.access
        if access is not None and access.route is not None and battle.routes is not None:
            access.route = battle.routes(battle, datacaster, believed_route(access.route))
