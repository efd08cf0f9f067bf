"""What one operator's rolls against one enemy come to, by the rules' own checks.

Those checks are the dearest part of a choice, so each is made once and kept under a key that
holds everything that could change it.
"""

from typing import Final, final

from ewar.doctrine.courses import Course, follow
from ewar.doctrine.odds import TWO_DICE, Odds, chance, stay
from ewar.model.choices import Order, Verb
from ewar.model.crew import Hand
from ewar.model.design import Task, Virus
from ewar.model.knowledge import Contact, learned
from ewar.model.ship import Access, Ship
from ewar.model.terms import Override, Payload, Secret, System
from ewar.rules.breach import hack_checks
from ewar.rules.jamming import jamming_check
from ewar.rules.locks import lock_check
from ewar.rules.operators import Operator
from ewar.rules.overload import overload_checks
from ewar.rules.overrides import override_check
from ewar.rules.virus_making import WriteVirus, maker_objection, writing_check
from ewar.rules.viruses import runs_on, virus_check

KILL: Final = Task(Payload.DAMAGE, System.POWER_PLANT.value)
_UNKNOWN: Final = -1.0


def situation(operator: Operator, hand: Hand, foe: Ship) -> int:
    """Everything that an operator's checks on an enemy depend on, apart from who they are."""
    ship, datacaster = operator.ship, operator.datacaster
    key = foe.spec.index * 1024 + (0 if datacaster is None else datacaster.number)
    key = key * 8 + ship.band(foe)
    key = key * 64 + min(63, hand.extra_posts)
    key = key * 64 + learned(ship, foe)
    key = key * 2 + (1 if datacaster is not None and datacaster.mount.hits else 0)
    key = key * 2 + (1 if ship.sensor_hits else 0)
    key = key * 2 + (1 if ship.computer.hits else 0)
    key = key * 2 + (1 if ship.overridden(Override.GRAVITY) else 0)
    key = key * 2 + (1 if ship.running(ship.spec.intrusion) else 0)
    key = key * 2 + (1 if ship.locks and foe in ship.locks else 0)
    key = key * 2 + (1 if foe.guard(foe.spec.security) else 0)
    return key * 2 + (1 if foe.guard(foe.spec.ice) else 0)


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
class Inside:
    """What an operator could do with access."""

    def __init__(self, odds: Odds, operator: Operator, foe: Ship, contact: Contact) -> None:
        ship, security, access = operator.ship, contact.security, Access(foe, 0)
        self.margins = {
            override: override_check(operator, access, override, security).margin
            for override in Override
        }
        self.records = chance(self.margins[Override.RECORDS])
        self.read = contact.knows(Secret.RECORDS)
        self.in_reach = [
            (override, margin) for override, margin in self.margins.items() if chance(margin + 2)
        ]
        """Those overrides that could be had, if only with credentials."""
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
    odds: Odds, operator: Operator, foe: Ship, contact: Contact, task: Task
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

    def __init__(self, odds: Odds, operator: Operator, foe: Ship) -> None:
        self._odds = odds
        self.lock = chance(lock_check(operator, foe).margin)
        self.jamming = jamming_check(operator, "").margin
        self.hack = _UNKNOWN
        self.stay = 1.0
        """How long an access gained now could be expected to last."""
        self.overload = _UNKNOWN
        self.double_overload = 0.0
        self._inside: Inside | None = None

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
