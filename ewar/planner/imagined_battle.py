"""A battle as one side believes it to be: what it knows, and what it guesses.

An enemy's design is guessed, and then takes the keys that the side may see, so a new key is secret
by default.

No saved state holds the middle of a turn. So the true turn is played again as far as the
decision, and there every secret, every doctrine and all the dice are swapped for those of a twin:
a new battle of the believed scenario, with a seed of its own.
"""

from operator import attrgetter

from attrs import evolve

from ewar.battle.goals import aim
from ewar.battle.ship_codecs import load_virus
from ewar.battle.ship_fields import DESIGN_KEYS, SAVED_FIELDS, SHIP_FIELDS, with_key
from ewar.model import terms
from ewar.model.definitions.network import Network
from ewar.model.definitions.scenario import Scenario, SideDefinition
from ewar.model.definitions.ship import Computer, Crew, Design, Member, Software, Virus
from ewar.model.record.events import Event
from ewar.model.record.kinds import EventKind, Facts, Hidden, Secrets
from ewar.model.state.battle import Battle, Due, Entry
from ewar.model.state.contact import VISIBLE, Contact, knows
from ewar.model.state.ship import Infection, Ship
from ewar.model.terms import EVADE, FIRE_CONTROL, ICE, INTRUSION, SECURITY, Post, Secret, Skill
from ewar.planner.guesses import Guess
from ewar.planner.imagined_network import believed_route, network_aboard
from ewar.rules.combat.boarding import BOARD_EVENT
from ewar.rules.combat.missiles import LAUNCH_EVENT
from ewar.rules.computers.uploads import UPLOAD_EVENT, WRITE_VIRUS_EVENT
from ewar.rules.computers.viruses import suspected
from ewar.rules.damage.dependencies import release


def believed_scenario(battle: Battle, viewer: Ship, events: list[Event], guess: Guess) -> Scenario:
    """It has the same ships in the same order, and no script."""
    seen = [event for event in events if viewer.side.name in event.seen_by]
    beliefs, scenario = _Beliefs(battle, viewer, seen, guess), battle.scenario
    sides = {
        name: side if name in viewer.friends else beliefs.side(side)
        for name, side in scenario.sides.items()
    }
    return evolve(scenario, sides=sides, orders=(), dice=())


class _Beliefs:
    def __init__(self, battle: Battle, viewer: Ship, seen: list[Event], guess: Guess) -> None:
        self.battle, self.viewer, self.seen, self.guess = battle, viewer, seen, guess
        self.ships = {ship.name: ship for ship in battle.ships}

    def side(self, side: SideDefinition) -> SideDefinition:
        """An enemy is taken to be out to hold the field, by the standard doctrine."""
        waves = [evolve(wave, ships=self._all(wave.ships)) for wave in side.reinforcements]
        return SideDefinition(
            self._all(side.ships), allies=side.allies, range=side.range, reinforcements=tuple(waves)
        )

    def _all(self, designs: tuple[Design, ...]) -> tuple[Design, ...]:
        return tuple(map(self._design, designs))

    def _design(self, true: Design) -> Design:
        foe = self.ships[true.name]
        contact = Contact(self.battle, self.viewer, foe)
        design = Design(
            true.name,
            true.tons,
            jump=true.jump,  # Its fuel is guessed from this.
            computer=self._computer(contact, foe),
            network=self._network(foe),
            ammunition=self._ammunition(foe),
            crew=self._crew(contact, foe),
        )
        learned = foe.revealed.get(self.viewer.side.name, [])
        for path, secrecy in DESIGN_KEYS.items():
            if secrecy.believed(False, learned):
                design = with_key(design, path, attrgetter(path)(true))
        return evolve(design, craft=self._all(true.craft))

    def _done(self, foe: Ship, kind: EventKind[Facts, Secrets, Hidden]) -> list[Facts]:
        return [kind.facts(event) for event in kind.among(self.seen) if event.ship == foe.name]

    def _ammunition(self, foe: Ship) -> dict[str, int]:
        kinds = [facts["missiles"] for facts in self._done(foe, LAUNCH_EVENT)]
        stock = self.battle.rules.assumptions.stock * len(foe.mounts)
        return dict.fromkeys([terms.SAND, *(kinds or ["standard missiles"])], stock)

    def _crew(self, contact: Contact, foe: Ship) -> Crew:
        """Only those who have been met in play stand out from the rest."""
        met = []
        if contact.knows(Secret.COMPUTER_OFFICER) and contact.officer is not None:
            skills = {Skill.COMPUTERS: contact.officer}
            met.append(Member("Officer", (Post.COMPUTER,), skills=skills))
        if contact.knows(Secret.SENSORS_OPERATOR) and not foe.spec.small:
            skills = {Skill.SENSORS: contact.sensors_operator}
            met.append(Member("Operator", (Post.SENSORS,), skills=skills))
        sent = [facts["sent"] for facts in self._done(foe, BOARD_EVENT)]
        marines = max(sent, default=int(contact.has_marines))
        skill = self.guess.between(contact.skill - 1, contact.skill + 2, foe.name, "skill")
        return Crew(skill, members=tuple(met), marines=marines)

    def _network(self, foe: Ship) -> Network | None:
        friends = [each for each in foe.intruders if each.ship.side.name in self.viewer.friends]
        friends.sort(key=lambda each: each.ship is not self.viewer)
        routes = [each.access.route for each in friends if each.access and each.access.route]
        return network_aboard(routes, self.guess) if routes else None

    def _computer(self, contact: Contact, foe: Ship) -> Computer:
        levels = self._software(contact, foe)
        return Computer(
            software=tuple(Software(name, level) for name, level in levels.items() if level),
            data=tuple(contact.data) if contact.has_wanted_data else (),
        )

    def _software(self, contact: Contact, foe: Ship) -> dict[str, int]:
        """A program that has been met keeps its level while the computer is down."""
        spec, hacks = foe.spec, bool(foe.datacasters)

        def guessed(name: str, least: int, more: int) -> int:
            made = self.battle.rules.software[name].items()
            best = max([level for level, each in made if each.tl <= spec.computer_tl], default=0)
            return self.guess.between(least, min(least + more, best), foe.name, name)

        levels = {
            SECURITY: guessed(SECURITY, contact.security, 1 + hacks),
            ICE: guessed(ICE, contact.ice, hacks),
            INTRUSION: guessed(INTRUSION, 1, 2) if hacks else 0,
            EVADE: guessed(EVADE, contact.evade, 0 if contact.knows(Secret.EVADE) else 1),
            FIRE_CONTROL: guessed(FIRE_CONTROL, 0, 2),
        }
        if contact.knows(Secret.SECURITY):  # What a breach met was the better of the two.
            levels[SECURITY] = max(spec.security, spec.ice)
            levels[ICE] = min(levels[ICE], levels[SECURITY])
        return levels | {ICE: spec.ice} if contact.knows(Secret.ICE) else levels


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
    battle.log, battle.explained, battle.menace = None, False, True
    for side, believed in zip(battle.sides, twin.sides, strict=True):
        side.set_out(believed.definition)
        side.chooser = believed.chooser
    for ship, double in zip(battle.ships, twin.ships, strict=True):
        friend = ship.side.name in viewer.friends
        _mask(battle, ship, double, friend, ship.revealed.get(viewer.side.name, []))
        if friend:
            _doubt(battle, ship)
        else:
            _replant(battle, ship, viruses)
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
    ship.infections = [infection for infection in ship.infections if infection.noticed]
    for infection in ship.infections:
        infection.virus = suspected(battle, ship, "unknown")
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
