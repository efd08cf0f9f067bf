"""A battle's scenario as one side believes it to be: what it knows, and what it guesses.

An enemy's design is built up from what is known of it, so a new secret stays out by default.
"""

from attrs import evolve

from ewar.model.definitions.network import Network
from ewar.model.definitions.scenario import Scenario, SideDefinition
from ewar.model.definitions.ship import Computer, Crew, Design, Member, Software
from ewar.model.record.events import Event
from ewar.model.state.battle import Battle
from ewar.model.state.contact import Contact
from ewar.model.state.ship import Ship
from ewar.model.terms import (
    EVADE,
    FIRE_CONTROL,
    ICE,
    INTRUSION,
    SAND,
    SECURITY,
    Post,
    Secret,
    Skill,
    Trait,
)
from ewar.planner.guesses import Guess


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
        if contact.knows(Secret.RECORDS):
            return evolve(true, craft=self._all(true.craft))
        return Design(
            true.name,
            true.tons,
            hull=true.hull,
            structure=true.structure,
            armour=true.armour,
            reflec=true.reflec,
            stealth=true.stealth,
            thrust=true.thrust,
            jump=true.jump,
            electronics=true.electronics,
            computer=self._computer(contact, foe),
            network=self._network(foe),
            turrets=true.turrets,
            bays=true.bays,
            screens=true.screens,
            ammunition=self._ammunition(foe),
            crew=self._crew(contact, foe),
            craft=self._all(true.craft),
            can_jump_from_turn=true.can_jump_from_turn,
        )

    def _done(self, foe: Ship, kind: str) -> list[Event]:
        return [event for event in self.seen if event.event == kind and event.ship == foe.name]

    def _ammunition(self, foe: Ship) -> dict[str, int]:
        kinds = [event.facts["missiles"] for event in self._done(foe, "launch")]
        stock = self.battle.rules.assumptions.stock * len(foe.mounts)
        return dict.fromkeys([SAND, *(kinds or ["standard missiles"])], stock)

    def _crew(self, contact: Contact, foe: Ship) -> Crew:
        """Only those who have been met in play stand out from the rest."""
        met = []
        if contact.knows(Secret.COMPUTER_OFFICER) and contact.officer is not None:
            met.append(
                Member("Officer", (Post.COMPUTER,), skills={Skill.COMPUTERS: contact.officer})
            )
        member = foe.sensors_operator and foe.sensors_operator.member
        if member and contact.knows(Secret.SENSORS_OPERATOR) and not foe.spec.small:
            level = member.spec.skills[Skill.SENSORS] + member.spec.dms[Trait.INT]
            met.append(Member("Operator", (Post.SENSORS,), skills={Skill.SENSORS: level}))
        sent = [event.facts["sent"] for event in self._done(foe, "board")]
        marines = max(sent, default=int(contact.has_marines))
        skill = self.guess.between(contact.skill - 1, contact.skill + 2, foe.name, "skill")
        return Crew(skill, members=tuple(met), marines=marines)

    def _network(self, foe: Ship) -> Network | None:
        friends = [each for each in foe.intruders if each.ship.side.name in self.viewer.friends]
        friends.sort(key=lambda each: each.ship is not self.viewer)
        routes = [each.access.route for each in friends if each.access and each.access.route]
        if not routes:
            return None
        from ewar.planner.imagined_network import network_aboard  # Few battles have networks.

        return network_aboard(routes, self.guess)

    def _computer(self, contact: Contact, foe: Ship) -> Computer:
        true, levels = foe.spec.design.computer, self._software(contact, foe)
        return Computer(
            true.model,
            true.tl,
            unfamiliar=true.unfamiliar,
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
            EVADE: contact.evade
            if contact.knows(Secret.EVADE)
            else guessed(EVADE, contact.evade, 1),
            FIRE_CONTROL: guessed(FIRE_CONTROL, 0, 2),
        }
        if contact.knows(Secret.SECURITY):  # What a breach met was the better of the two.
            levels[SECURITY] = max(spec.security, spec.ice)
            levels[ICE] = min(levels[ICE], levels[SECURITY])
        return levels | {ICE: spec.ice} if contact.knows(Secret.ICE) else levels
