"""A battle's scenario as one side believes it to be: what it knows, and what it assumes.

An enemy's design is built up from what is known of it, so a new secret stays out by default.
"""

from attrs import evolve

from ewar.model.battle import Battle
from ewar.model.design import Computer, Crew, Design, Member, Software
from ewar.model.events import Event
from ewar.model.knowledge import Contact
from ewar.model.network import Network
from ewar.model.scenario import Scenario, Side
from ewar.model.ship import Ship
from ewar.model.terms import EVADE, ICE, SAND, SECURITY, Post, Secret, Skill, Trait


def believed_scenario(battle: Battle, viewer: Ship, events: list[Event]) -> Scenario:
    """It has the same ships in the same order, and no script."""
    seen = [event for event in events if viewer.force.name in event.seen_by]
    beliefs, scenario = _Beliefs(battle, viewer, seen), battle.scenario
    sides = {
        name: side if name in viewer.friends else beliefs.side(side)
        for name, side in scenario.sides.items()
    }
    return evolve(scenario, sides=sides, orders=(), dice=())


class _Beliefs:
    def __init__(self, battle: Battle, viewer: Ship, seen: list[Event]) -> None:
        self.battle, self.viewer, self.seen = battle, viewer, seen
        self.ships = {ship.name: ship for ship in battle.ships}

    def side(self, side: Side) -> Side:
        """An enemy is taken to be out to hold the field, by the standard doctrine."""
        waves = [evolve(wave, ships=self._all(wave.ships)) for wave in side.reinforcements]
        return Side(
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
            computer=_computer(contact, foe),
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
        hand = foe.sensors_operator and foe.sensors_operator.hand
        if hand and contact.knows(Secret.SENSORS_OPERATOR) and not foe.spec.small:
            level = hand.spec.skills[Skill.SENSORS] + hand.spec.dms[Trait.INT]
            met.append(Member("Operator", (Post.SENSORS,), skills={Skill.SENSORS: level}))
        sent = [event.facts["sent"] for event in self._done(foe, "board")]
        marines = max(sent, default=int(contact.has_marines))
        return Crew(contact.skill, members=tuple(met), marines=marines)

    def _network(self, foe: Ship) -> Network | None:
        friends = [each for each in foe.intruders if each.ship.force.name in self.viewer.friends]
        friends.sort(key=lambda each: each.ship is not self.viewer)
        routes = [each.access.route for each in friends if each.access and each.access.route]
        if not routes:
            return None
        from ewar.play.network_beliefs import network_aboard  # Few battles have networks.

        return network_aboard(routes)


def _computer(contact: Contact, foe: Ship) -> Computer:
    """A program that has been met keeps its level while the computer is down."""
    spec, true = foe.spec, foe.spec.design.computer
    levels = {
        SECURITY: max(spec.security, spec.ice)
        if contact.knows(Secret.SECURITY)
        else contact.security,
        ICE: spec.ice if contact.knows(Secret.ICE) else contact.ice,
        EVADE: contact.evade,
    }
    return Computer(
        true.model,
        true.tl,
        unfamiliar=true.unfamiliar,
        software=tuple(Software(name, level) for name, level in levels.items() if level),
        data=tuple(contact.data) if contact.has_wanted_data else (),
    )
