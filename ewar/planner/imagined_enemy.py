"""A battle's scenario as one side believes it to be: what it knows, and what it guesses.

An enemy's design is guessed, and then takes the keys that the side may see, so a new key is secret
by default.
"""

from operator import attrgetter
from typing import Final

from attrs import evolve

from ewar.battle.ship_fields import DESIGN_KEYS, with_key
from ewar.model import terms
from ewar.model.definitions.doctrine import Doctrine
from ewar.model.definitions.doctrine_terms import STANDARD, Tactic
from ewar.model.definitions.network import Network
from ewar.model.definitions.scenario import Scenario, SideDefinition
from ewar.model.definitions.ship import (
    Computer,
    Condition,
    Crew,
    Design,
    Member,
    Software,
    Task,
    Virus,
)
from ewar.model.record.events import Event
from ewar.model.record.kinds import EventKind, Facts, Hidden, Secrets
from ewar.model.state.battle import Battle
from ewar.model.state.contact import Contact, enemies
from ewar.model.state.ship import DESTROYED, Ship
from ewar.model.terms import (
    EVADE,
    FIRE_CONTROL,
    ICE,
    INTRUSION,
    NEVER,
    SECURITY,
    Goal,
    Post,
    Secret,
    Skill,
    System,
)
from ewar.planner.guesses import Guess
from ewar.planner.imagined_goals import guessed_goal
from ewar.planner.imagined_network import network_aboard
from ewar.rules.combat.boarding import BOARD_EVENT
from ewar.rules.combat.missiles import LAUNCH_EVENT
from ewar.rules.turn.jump import jump_turn

_SKILL_ABOVE_ASSUMED: Final = {-1: 1, 0: 6, 1: 6, 2: 3}
_SELDOM_FITTED: Final = {0: 3, 1: 1, 2: 1}
"""The levels of a program that most ships do without."""
_MISSILES: Final = {"standard missiles": 1, "smart missiles": 2, "nuclear missiles": 1}
PAYLOADS: Final = ("damage power plant", "damage m-drive", "damage sensors")
"""What an unknown virus may do, the worst first."""
_BOARDING_PARTY: Final = (2, 8)
_GUN_RANGE: Final = terms.BANDS.index(terms.Band.SHORT)
"""A ship that comes nearer than this has probably not come to shoot."""
_WRECKED: Final = 6
"""The Structure that is lost for three hits on a J-drive. The Internal column has 11 to its 6."""
_STANDARD: Final = Doctrine(STANDARD)
_TIME_TO_HIDE: Final = 2
"""The turns in which a crew that means to shut down or go dark is likely to have done so."""


def believed_scenario(battle: Battle, viewer: Ship, events: list[Event], guess: Guess) -> Scenario:
    """It has the same ships in the same order, and no script. With no `events`, more is guessed."""
    beliefs, scenario = _Beliefs(battle, viewer, events, guess), battle.scenario
    sides = {
        name: side if name in viewer.friends else beliefs.side(side)
        for name, side in scenario.sides.items()
    }
    return evolve(scenario, sides=sides, orders=(), dice=())


class _Beliefs:
    def __init__(self, battle: Battle, viewer: Ship, events: list[Event], guess: Guess) -> None:
        self.battle, self.viewer, self.events, self.guess = battle, viewer, events, guess
        self.ships = {ship.name: ship for ship in battle.ships}
        self.goal, self.until_turn = guessed_goal(battle, viewer, guess)

    def side(self, side: SideDefinition) -> SideDefinition:
        waves = [evolve(wave, ships=self._all(wave.ships)) for wave in side.reinforcements]
        return SideDefinition(
            self._all(side.ships),
            goal=(self.goal,),
            until_turn=self.until_turn,
            doctrine=self._doctrine(),
            allies=side.allies,
            range=side.range,
            reinforcements=tuple(waves),
        )

    def _doctrine(self) -> Doctrine:
        """The standard one. But not every crew will hide from hackers, least if none has so far."""
        foes = enemies(self.battle, self.viewer)
        if any(foe.sensors_off or foe.computer_off for foe in foes):
            return _STANDARD
        bold = 1 if self.battle.turn <= _TIME_TO_HIDE else 4
        hides = self.guess.weighted({True: 2, False: bold}, "", "would it hide")
        return _STANDARD if hides else evolve(_STANDARD, never=(Tactic.SHUT_DOWN, Tactic.GO_DARK))

    def _all(self, designs: tuple[Design, ...]) -> tuple[Design, ...]:
        return tuple(map(self._design, designs))

    def _design(self, true: Design) -> Design:
        foe = self.ships[true.name]
        contact = Contact(self.battle, self.viewer, foe)
        jumps = contact.jump_from != NEVER
        hits = {System.J_DRIVE.value: self._jump_drive_hits(contact, foe)} if jumps else {}
        design = Design(
            true.name,
            true.tons,
            jump=true.jump,  # Its fuel is guessed from this.
            computer=self._computer(contact, foe),
            network=self._network(foe),
            ammunition=self._ammunition(contact, foe),
            crew=self._crew(contact, foe),
            condition=Condition(hits=hits),
        )
        learned = foe.revealed.get(self.viewer.side.name, [])
        for path, secrecy in DESIGN_KEYS.items():
            read = attrgetter(path)
            if secrecy.believed(False, learned) and read(design) != read(true):
                design = with_key(design, path, read(true))
        return evolve(design, craft=self._all(true.craft))

    def _jump_drive_hits(self, contact: Contact, foe: Ship) -> int:
        """They grow likelier as its Structure falls. A runner that has not jumped cannot."""
        if self.goal is Goal.ESCAPE and self.battle.turn > jump_turn(self.battle, contact) + 1:
            return DESTROYED
        lost = foe.spec.design.structure - contact.structure
        each = (self.guess.between(1, _WRECKED, foe.name, f"hit {n}") for n in range(DESTROYED))
        return sum(points <= lost for points in each)

    def _done(self, foe: Ship, kind: EventKind[Facts, Secrets, Hidden]) -> list[Facts]:
        """The facts of what the side has seen a ship do."""
        side = self.viewer.side.name
        own = [event for event in self.events if event.ship == foe.name and side in event.seen_by]
        return list(map(kind.facts, kind.among(own)))

    def _ammunition(self, contact: Contact, foe: Ship) -> dict[str, int]:
        stock, rules = self.battle.rules.assumptions.stock, self.battle.rules
        sand = {terms.SAND: stock * len(foe.mounts)}
        if not (salvo := sum(mount.missiles for mount in contact.mounts)):
            return sand
        salvoes = [each for ship in self.battle.fighting for each in ship.incoming]
        flying = [each.ordnance.name for each in salvoes if each.source is foe]
        seen = flying or [facts["missiles"] for facts in self._done(foe, LAUNCH_EVENT)]
        usual = {
            k: n for k, n in _MISSILES.items() if k.removesuffix(" missiles") in rules.missiles
        }
        kinds = seen or [self.guess.weighted(usual or _MISSILES, foe.name, "missiles")]
        return sand | dict.fromkeys(kinds, salvo * self._salvoes_left(contact, foe, bool(flying)))

    def _salvoes_left(self, contact: Contact, foe: Ship, launching: bool) -> int:
        """Racks that are launching have done so all along. Silent ones may well be empty."""
        stock, spent = self.battle.rules.assumptions.stock, self.battle.turn - 1
        loads = [stock // 3, 2 * stock // 3, stock]
        if launching:
            loads = [load - spent for load in loads if load >= spent] or [0, stock // 3]
        elif spent >= loads[0] and self.viewer.faces(foe):
            in_reach = any(mount.launch_dms[contact.band] is not None for mount in contact.mounts)
            loads = [0] * len(loads) * in_reach + loads
        return self.guess.among(loads, foe.name, "salvoes")

    def _crew(self, contact: Contact, foe: Ship) -> Crew:
        """Those who have been met in play stand out from the rest, who are likely to be as good."""
        met = []
        if contact.knows(Secret.COMPUTER_OFFICER) and contact.officer is not None:
            skills: dict[Skill | str, int] = {Skill.COMPUTERS: contact.officer}
            met.append(Member("Officer", (Post.COMPUTER,), skills=skills))
        if contact.knows(Secret.SENSORS_OPERATOR) and not foe.spec.small:
            skills = {Skill.SENSORS: contact.sensors_operator}
            met.append(Member("Operator", (Post.SENSORS,), skills=skills))
        if contact.gunnery_shows:
            skills = {Skill.GUNNER: contact.gunnery}
            armed = [mount.name for mount in contact.mounts if mount.armed]
            met += [Member(f"Gunner at {name}", (Post.GUNNER,), skills=skills) for name in armed]
        skill = contact.skill + self.guess.weighted(_SKILL_ABOVE_ASSUMED, foe.name, "skill")
        levels = [level for member in met for level in member.skills.values() if level >= 0]
        if levels and not self.guess.one_in(4, foe.name, "those met are unlike the rest"):
            skill = min(levels)
        return Crew(skill, members=tuple(met), marines=self._marines(contact, foe))

    def _marines(self, contact: Contact, foe: Ship) -> int:
        if sent := [facts["sent"] for facts in self._done(foe, BOARD_EVENT)]:
            return max(sent)
        alongside = self.viewer.faces(foe) and contact.movement > 0 and contact.band < _GUN_RANGE
        odds = {False: 1 if self.goal is Goal.CAPTURE else 3, True: 5 if alongside else 1}
        likely = self.guess.weighted(odds, foe.name, "marines")
        aboard = contact.boarding or (contact.has_marines and likely)
        return self.guess.between(*_BOARDING_PARTY, foe.name, "party") if aboard else 0

    def _network(self, foe: Ship) -> Network | None:
        friends = [each for each in foe.intruders if each.ship.side.name in self.viewer.friends]
        friends.sort(key=lambda each: each.ship is not self.viewer)
        routes = [each.access.route for each in friends if each.access and each.access.route]
        return network_aboard(routes, self.guess) if routes else None

    def _computer(self, contact: Contact, foe: Ship) -> Computer:
        levels = self._software(contact, foe)
        return Computer(
            software=tuple(Software(name, level) for name, level in levels.items() if level),
            viruses=self._viruses(foe) if foe.datacasters else (),
            data=tuple(contact.data) if contact.has_wanted_data else (),
        )

    def _viruses(self, foe: Ship) -> tuple[Virus, ...]:
        """A hacker may have come with one that is written for the side's first ship."""
        guess, assumed = self.guess, self.battle.rules.assumptions.virus
        if not guess.one_in(2, foe.name, "virus"):
            return ()
        strength = guess.between(max(0, assumed - 1), assumed + 2, foe.name, "strength")
        task = Task.parse(guess.among(PAYLOADS, foe.name, "task"))
        return (Virus("unknown", self.viewer.side.ships[0].spec.computer_tl, strength, (task,)),)

    def _software(self, contact: Contact, foe: Ship) -> dict[str, int]:
        """A program that has been met keeps its level while the computer is down."""
        spec, guess, hacks = foe.spec, self.guess, bool(foe.datacasters)

        def within_tl(name: str, level: int) -> int:
            made = self.battle.rules.software[name].items()
            return min(level, max([n for n, it in made if it.tl <= spec.computer_tl], default=0))

        def perhaps(name: str, least: int) -> int:
            more = guess.weighted(_SELDOM_FITTED, foe.name, name)
            return max(least, within_tl(name, least + more))

        security = guess.between(contact.security - 2, contact.security + 1, foe.name, SECURITY)
        levels = {
            SECURITY: max(0, security + hacks),
            ICE: perhaps(ICE, contact.ice),
            INTRUSION: within_tl(INTRUSION, guess.between(1, 4, foe.name, INTRUSION)) * hacks,
            EVADE: contact.evade if contact.knows(Secret.EVADE) else perhaps(EVADE, contact.evade),
            FIRE_CONTROL: perhaps(FIRE_CONTROL, 0),
        }
        if contact.knows(Secret.SECURITY):  # What a breach met was the better of the two.
            levels[SECURITY] = max(spec.security, spec.ice)
            levels[ICE] = min(levels[ICE], levels[SECURITY])
        return levels | {ICE: spec.ice} if contact.knows(Secret.ICE) else levels
