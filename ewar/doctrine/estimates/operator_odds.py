"""What one operator's rolls against one enemy come to, by the rules' own checks.

Those checks are the dearest part of a choice, so each is made once and kept under a key that
holds everything that could change it.
"""

from typing import Final, final

from ewar.doctrine.estimates.odds import TWO_DICE, Course, RoughOdds, chance, follow, stay
from ewar.model.decisions import Order, Verb
from ewar.model.definitions.ship import Task, Virus
from ewar.model.state.contact import Contact, learned
from ewar.model.state.crew import CrewMember, worker
from ewar.model.state.ship import Access, Ship
from ewar.model.terms import Override, Payload, Secret, System
from ewar.rules.actions.odds import expected_resistance
from ewar.rules.actions.operators import Operator
from ewar.rules.computers.breach import hack_checks
from ewar.rules.computers.overrides import OVERRIDE_ORDERS, override_check
from ewar.rules.computers.uploads import WriteVirus, maker_objection, writing_check
from ewar.rules.computers.viruses import runs_on, virus_check
from ewar.rules.signals.jamming import jamming_check
from ewar.rules.signals.locks import lock_check
from ewar.rules.signals.overload import overload_checks

KILL: Final = Task(Payload.DAMAGE, System.POWER_PLANT.value)
_WORTH_HOLDING: Final = (
    Override.DOORS,
    Override.GRAVITY,
    Override.WEAPONS,
    Override.SENSORS,
    Override.HELM,
    Override.JUMP_DRIVE,
    Override.LIFE_SUPPORT,
)
_UNKNOWN: Final = -1.0


def situation(operator: Operator, member: CrewMember, foe: Ship) -> int:
    """Everything that an operator's checks on an enemy depend on, apart from who they are."""
    ship, datacaster = operator.ship, operator.datacaster
    key = (foe.spec.index << 16) + (0 if datacaster is None else datacaster.number)
    key = (key << 3) + ship.band(foe)
    key = (key << 6) + min(63, member.extra_posts)
    key = (key << 9) + learned(ship, foe)
    key = _flag(key, datacaster is not None and datacaster.mount.hits > 0)
    key = _flag(key, ship.sensor_hits > 0)
    key = _flag(key, ship.computer.hits > 0)
    key = _flag(key, ship.overridden(Override.GRAVITY))
    key = _flag(key, ship.running(ship.spec.intrusion) > 0)
    key = _flag(key, bool(ship.locks) and foe in ship.locks)
    key = _flag(key, foe.guard(foe.spec.security) > 0)
    key = _flag(key, foe.guard(foe.spec.ice) > 0)
    return _flag(key, _resists_as_usual(foe))


def _flag(key: int, flag: bool) -> int:
    return key + key + 1 if flag else key + key


def _resists_as_usual(foe: Ship) -> bool:
    """Whether nothing has happened that could change its roll against jamming."""
    station, member = foe.sensors_operator, worker(foe.sensors_operator)
    if station is None or member is None or member.extra_posts or foe.intruders:
        return False
    unhurt = foe.sensors_work and not foe.sensor_hits and not foe.bridge.out
    return unhurt and station.spec.member >= 0 and member is foe.crew[station.spec.member]


@final
class Infector:
    """A virus that could be put aboard, with its tasks sorted by what they do."""

    def __init__(self, order: Order, odds: float, tasks: tuple[Task, ...], course: Course) -> None:
        self.order = order
        self.written = order.verb is Verb.WRITE_VIRUS
        self.chance = odds
        self.course = course
        """How it would fare once aboard."""
        self.damages = [System(each.subject) for each in tasks if each.payload is Payload.DAMAGE]
        self.holds = [System(each.subject) for each in tasks if each.payload is Payload.SHUTDOWN]
        self.on_data = [each for each in tasks if each.payload in (Payload.STEAL, Payload.ERASE)]
        self.decisive = KILL in tasks or bool(self.on_data)
        """Whether it could end a fight with no other help."""


@final
class Hold:
    """An override that does some good for as long as it is held."""

    def __init__(self, override: Override, margin: int) -> None:
        self.override = override
        self.order = OVERRIDE_ORDERS[override]
        self.margin = margin
        self.chance = chance(margin)


@final
class Inside:
    """What an operator could do with access."""

    def __init__(self, odds: RoughOdds, operator: Operator, foe: Ship, contact: Contact) -> None:
        ship, security, access = operator.ship, contact.security, Access(foe, 0)
        self.margins = {
            override: override_check(operator, access, override, security).margin
            for override in Override
        }
        self.records = chance(self.margins[Override.RECORDS])
        self.read = contact.knows(Secret.RECORDS)
        self.holds = [Hold(each, self.margins[each]) for each in _WORTH_HOLDING]
        self.infectors = [
            Infector(
                Order(Verb.UPLOAD, detail=virus.name),
                1.0,
                virus.tasks,
                follow(odds, virus_check(operator.battle, virus, foe, security).margin, contact),
            )
            for virus in ship.spec.design.computer.viruses
            if runs_on(virus, foe)
        ]
        killer = written(odds, operator, foe, contact, KILL)
        if killer is not None:
            self.infectors.append(killer)


def written(
    odds: RoughOdds, operator: Operator, foe: Ship, contact: Contact, task: Task
) -> Infector | None:
    """A virus written during access, averaged over the Strengths that it could have."""
    tl, margin = foe.spec.computer_tl, writing_check(operator, 1).margin
    if maker_objection(operator.ship.spec.computer_tl, tl) or not chance(margin):
        return None
    average = Course(0.0, 0.0, 0.0)
    for roll, share in TWO_DICE:
        if roll + margin >= 0:
            virus = Virus("", tl, roll + margin, (task,))
            running = virus_check(operator.battle, virus, foe, contact.security).margin
            average = average.plus(follow(odds, running, contact), share / chance(margin))
    return Infector(WriteVirus([task]), chance(margin), (task,), average)


@final
class Console:
    """The odds of one `situation`. The dear ones are worked out when they are first wanted."""

    def __init__(self, odds: RoughOdds, operator: Operator, foe: Ship) -> None:
        self._odds = odds
        self.lock = chance(lock_check(operator, foe).margin)
        self._jamming = jamming_check(operator, "").margin
        self._usual_jam = self._jam(operator, foe) if _resists_as_usual(foe) else _UNKNOWN
        self.hack = _UNKNOWN
        self.stay = 1.0
        """How long an access gained now could be expected to last."""
        self.overload = _UNKNOWN
        self.double_overload = 0.0
        self._inside: Inside | None = None

    def jam_chance(self, operator: Operator, foe: Ship) -> float:
        """Of jamming the enemy, or of breaking its lock."""
        return self._jam(operator, foe) if self._usual_jam == _UNKNOWN else self._usual_jam

    def _jam(self, operator: Operator, foe: Ship) -> float:
        resistance = expected_resistance(operator.battle, operator.ship, foe)
        return 1.0 if resistance is None else self._odds.jamming(self._jamming - resistance)

    def hack_chance(self, operator: Operator, foe: Ship, contact: Contact) -> float:
        if self.hack == _UNKNOWN:
            aim, breach = hack_checks(operator, foe, contact.security)
            access, depth = self._odds.breach(aim, breach)
            self.stay, self.hack = stay(depth, contact.officer, contact.ice), access
        return self.hack

    def overload_chance(self, operator: Operator, foe: Ship) -> float:
        if self.overload == _UNKNOWN:
            aim, damage = overload_checks(operator, foe)
            one, two = self._odds.overload(aim, damage)
            self.double_overload, self.overload = two, one
        return self.overload

    def inside(self, operator: Operator, foe: Ship, contact: Contact) -> Inside:
        if self._inside is None:
            self._inside = Inside(self._odds, operator, foe, contact)
        return self._inside
