"""Reactions: dodging, sand, point defence and screens, and the Evade software that needs none."""

from enum import StrEnum
from typing import Final, NotRequired, TypedDict

from mypy_extensions import mypyc_attr

from ewar.dice.attempts import Attempt, Streak
from ewar.dice.checks import Check
from ewar.model.decisions import NOT_NOW, PASS, Order, Verb
from ewar.model.record.kinds import EventKind, Family, Nothing
from ewar.model.record.log import Audience
from ewar.model.state.battle import Battle
from ewar.model.state.contact import Contact, knows, reveal
from ewar.model.state.crew import CrewMember, worker
from ewar.model.state.ship import Mount, Salvo, Ship
from ewar.model.state.ship_decision import ShipDecision
from ewar.model.state.specs import Ordnance, Warhead
from ewar.model.terms import SAND, Override, Screen, Secret, Skill, Trait
from ewar.rules.checks import name_of, skill_check, verdict
from ewar.rules.turn.piloting import pilot_check

DODGE: Final = Order(Verb.DODGE)
SCREENS: Final = Order(Verb.SCREENS)

WEAPONS_OVERRIDDEN: Final = "no weapon fires while an intruder holds the weapons override"


class Threat(StrEnum):
    BEAMS = "beams"
    MISSILES = "missiles"
    BOARDERS = "boarders"


ReactionFacts = TypedDict("ReactionFacts", {"threat": Threat, "stopped": NotRequired[int]})
"""Only point defence says how many it `stopped`."""
DODGE_EVENT: Final = EventKind("dodge", ReactionFacts, Family.FIRE)
SAND_EVENT: Final = EventKind("sand", ReactionFacts, Family.FIRE)
SCREENS_EVENT: Final = EventKind("screens", ReactionFacts, Family.FIRE)
POINT_DEFENCE_EVENT: Final = EventKind("point-defence", ReactionFacts, Family.FIRE)


@mypyc_attr(free_list_len=1)
class Reaction(ShipDecision):
    """How to meet one attack. It is asked until the ship passes, and keeps what came of it."""

    KIND = "reaction"

    def __init__(
        self, battle: Battle, ship: Ship, attacker: Ship, threat: Threat, warhead: Warhead | None
    ) -> None:
        super().__init__(battle, ship)
        self.attacker = attacker
        self.threat = threat
        self.warhead = warhead
        """The attack's first gun, or its kind of missile."""
        self.place = 0
        """Which of the attacker's mounts is firing its guns."""
        self.count = 1
        """How many guns are firing, or how many missiles or boarders are coming."""
        self.ordnance: Ordnance | None = None
        """Which missiles, if it is a salvo."""
        self.targets = 0
        """How many missiles or boarders a run of point defence could stop."""
        self.tried_dodge = False
        self.tried_sand = False
        self.dodged = False
        self.sanded = False
        self.screened = False
        self.shot_down = 0

    @property
    def foe(self) -> Contact:
        return self.sees(self.attacker)

    @property
    def coming(self) -> str:
        """`2 x beam laser`, `4 x boarders`."""
        return f"{self.count} x {self.warhead.name if self.warhead else self.threat.value}"

    def question(self) -> str:
        left = self.ship.reactions
        return f"{self.attacker.name} attacks ({self.coming}). React, with {left} left?"

    def answers_to(self) -> list[str]:
        names = [station.name for station in self.ship.stations]
        return [*names, *[member.name for member in self.ship.crew if member.spec.named]]

    def candidates(self) -> list[Order]:
        turrets = [mount.spec for mount in self.ship.mounts if not mount.spec.bay]
        sand = [Order(Verb.SAND, amount=each.number) for each in turrets if each.sandcaster]
        lasers = [Order(Verb.POINT_DEFENCE, amount=each.number) for each in turrets if each.laser]
        return [PASS, DODGE, *sand, *lasers, SCREENS]

    def objection(self, order: Order) -> str:
        if order.verb is Verb.DODGE:
            return self._dodge_objection()
        if order.verb is Verb.SCREENS:
            return self._screens_objection()
        if order.verb is not Verb.SAND and order.verb is not Verb.POINT_DEFENCE:
            return NOT_NOW
        if not 0 < order.amount <= len(self.ship.mounts):
            return "there is no such turret"
        mount = self.ship.mounts[order.amount - 1]
        if order.verb is Verb.SAND:
            return self._sand_objection(mount)
        return self._point_defence_objection(mount)

    def attempt(self, order: Order) -> Attempt | None:
        battle, ship = self.battle, self.ship
        if order.verb is Verb.SAND or order.verb is Verb.POINT_DEFENCE:
            return Attempt(gunner_check(battle, ship, ship.mounts[order.amount - 1], ""))
        return Attempt(pilot_check(battle, ship, "")) if order.verb is Verb.DODGE else None

    def possible(self) -> bool:
        """Whether any reaction is legal."""
        if not self._dodge_objection() or not self._screens_objection():
            return True
        for mount in self.ship.mounts:
            if not self._sand_objection(mount) or not self._point_defence_objection(mount):
                return True
        return False

    def add_evasion(self, check: Check, kept: int = 0) -> None:
        """Hinder an attack by the target's dodge, and by any Evade that is not `kept` for later."""
        battle, ship, attacker = self.battle, self.ship, self.attacker
        if self.dodged:
            check.add("dodge", battle.rules.attack.dodge)
        if ship.evasions > kept:
            ship.evasions -= 1
            check.add("Evade", battle.rules.attack.evade, not knows(attacker, ship, Secret.EVADE))
            reveal(attacker, ship, Secret.EVADE)

    def soak(self, warhead: Warhead) -> int:
        """What sand and screens take off one beam or missile."""
        if not self.sanded and not self.screened:
            return 0
        battle, ship = self.battle, self.ship
        soaked = 0
        if self.sanded and not warhead.penetrates:
            soaked += battle.rules.attack.sand.roll(ship.dice.defence, "sand cloud")
        operator = screens_operator(ship)
        if self.screened and warhead.screen is not None and operator is not None:
            dice = battle.rules.attack.screens
            check = battle.check("screens", None, dice.count, dice.sides)
            check.add("screen", dice.plus)
            check.add(Skill.SCREENS, operator.spec.skills[Skill.SCREENS])
            soaked += ship.dice.defence.check(check)
        return soaked

    def irradiates(self, warhead: Warhead) -> bool:
        """Whether a hit brings radiation. Of the screens, only a nuclear damper cancels that."""
        damped = self.screened and warhead.screen is Screen.NUCLEAR_DAMPER
        return warhead.radiation and not damped

    def _dodge_objection(self) -> str:
        if self.threat is Threat.BOARDERS or self.tried_dodge:
            return "a ship has one try at dodging each beam attack or salvo"
        if self.ship.docked:
            return "a docked ship cannot dodge"
        return (
            "" if self.ship.spare_thrust else "dodging needs a pilot with a point of spare Thrust"
        )

    def _screens_objection(self) -> str:
        screen = self.warhead.screen if self.warhead else None
        if screen is None or self.screened or screen not in self.ship.spec.screens:
            return "it has no screen to raise against that weapon"
        return "" if screens_operator(self.ship) else "nobody is trained to work the screens"

    def _sand_objection(self, mount: Mount) -> str:
        if not mount.spec.sandcaster:
            return "that turret has no sandcaster"
        if self.threat is Threat.MISSILES or self.tried_sand:
            return "sand is fired once at a beam attack, or at boarders"
        if self.warhead is not None and self.warhead.penetrates:
            return "sand does nothing to a meson gun"
        return self._turret_objection(mount) if self.ship.stock(SAND) else "it has no sand left"

    def _point_defence_objection(self, mount: Mount) -> str:
        if self.shot_down >= self.targets:
            return "point defence is for arriving missiles, and boarders"
        if not mount.spec.laser or mount.spec.bay:
            return "point defence needs a turret laser"
        if mount.defended:
            return "a turret makes one run of point defence a turn"
        return self._turret_objection(mount)

    def _turret_objection(self, mount: Mount) -> str:
        if mount.out or worker(mount.gunner) is None:
            return "that turret is disabled, or has no gunner"
        return WEAPONS_OVERRIDDEN if self.ship.overridden(Override.WEAPONS) else ""


def screens_operator(ship: Ship) -> CrewMember | None:
    """Who works the screens: the member posted there or else the captain, if trained."""
    member = worker(ship.screens_operator) or worker(ship.captain)
    return member if member is not None and member.spec.skills[Skill.SCREENS] >= 0 else None


def gunner_check(battle: Battle, ship: Ship, mount: Mount, name: str) -> Check:
    """A Gunner check from a mount. With no gunner, Fire Control fires it at skill 0."""
    gunner, against = worker(mount.gunner), battle.tables.attack_against
    if gunner is None:
        check = battle.check(name, against)
    else:
        check = skill_check(battle, ship, gunner, name, against, mount.spec.skill, Trait.DEX)
    if mount.hits:
        check.add("damaged mount", battle.rules.attack.damaged_mount)
    return check


def react(reaction: Reaction) -> None:
    battle, ship = reaction.battle, reaction.ship
    while ship.reactions and ship.active and reaction.possible():
        order = reaction.decide()
        if order is PASS:
            return
        ship.reactions -= 1
        reaction.reason, reaction.allowed = "", PASS
        if order.verb is Verb.DODGE:
            reaction.tried_dodge = True
            ship.spare_thrust -= 1
            reaction.dodged = ship.dice.defence.passes(pilot_check(battle, ship, "dodge"))
            _tell(reaction, DODGE_EVENT, worker(ship.pilot), reaction.dodged)
        elif order.verb is Verb.SCREENS:
            reaction.screened = True
            _tell(reaction, SCREENS_EVENT, screens_operator(ship), True)
        elif order.verb is Verb.SAND:
            _fire_sand(reaction, ship.mounts[order.amount - 1])
        else:
            assert order.verb is Verb.POINT_DEFENCE
            _point_defence(reaction, ship.mounts[order.amount - 1])


def _fire_sand(reaction: Reaction, mount: Mount) -> None:
    battle, ship = reaction.battle, reaction.ship
    reaction.tried_sand = True
    ship.ammunition[SAND] -= 1
    reaction.sanded = ship.dice.defence.passes(gunner_check(battle, ship, mount, "sand"))
    _tell(reaction, SAND_EVENT, worker(mount.gunner), reaction.sanded)


def _point_defence(reaction: Reaction, mount: Mount) -> None:
    battle, ship = reaction.battle, reaction.ship
    mount.defended = True
    check = gunner_check(battle, ship, mount, "point defence")
    further, left = battle.rules.attack.further_target, reaction.targets - reaction.shot_down
    stopped = Streak(check, further, left).roll(ship.dice.defence)
    reaction.shot_down += stopped
    if reaction.threat is Threat.MISSILES:
        stop_missiles(ship, [it for it in ship.incoming if it.arrives <= battle.turn], stopped)
    _tell(reaction, POINT_DEFENCE_EVENT, worker(mount.gunner), stopped > 0, stopped)


def stop_missiles(target: Ship, salvoes: list[Salvo], stopped: int) -> None:
    """Take missiles out of those salvoes, the first ones first."""
    for salvo in salvoes:
        lost = min(salvo.count, stopped)
        salvo.count -= lost
        stopped -= lost
    target.incoming = [salvo for salvo in target.incoming if salvo.count]


def _tell(
    reaction: Reaction,
    kind: EventKind[ReactionFacts, Nothing, Nothing],
    member: CrewMember | None,
    worked: bool,
    stopped: int = 0,
) -> None:
    log = reaction.battle.log
    if log:
        facts = ReactionFacts(threat=reaction.threat)
        if kind is POINT_DEFENCE_EVENT:
            facts["stopped"] = stopped
        by = name_of(member)
        ship, attacker = reaction.ship, reaction.attacker
        log.tell(kind, Audience.EVERYONE, ship, attacker, verdict(worked), by, facts)
