"""A battle's scenario as one side believes it to be: what it knows, and what it guesses.

An enemy's design is guessed, and then takes the keys that the side may see, so a new key is secret
by default.
"""

from operator import attrgetter

from attrs import evolve

from ewar.battle.ship_fields import DESIGN_KEYS, with_key
from ewar.model import terms
from ewar.model.definitions.network import Network
from ewar.model.definitions.scenario import Scenario, SideDefinition
from ewar.model.definitions.ship import Computer, Crew, Design, Member, Software
from ewar.model.record.events import Event
from ewar.model.record.kinds import EventKind, Facts, Hidden, Secrets
from ewar.model.state.battle import Battle
from ewar.model.state.contact import Contact
from ewar.model.state.ship import Ship
from ewar.model.terms import EVADE, FIRE_CONTROL, ICE, INTRUSION, SECURITY, Post, Secret, Skill
from ewar.planner.guesses import Guess
from ewar.planner.imagined_network import network_aboard
from ewar.rules.combat.boarding import BOARD_EVENT
from ewar.rules.combat.missiles import LAUNCH_EVENT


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
