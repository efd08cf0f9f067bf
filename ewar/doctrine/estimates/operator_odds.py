"""What an operator could do inside an enemy's computer, by the rules' own checks."""

from typing import Final, final

from ewar.doctrine.estimates.odds import TWO_DICE, Course, RoughOdds, chance, follow
from ewar.model.decisions import Order
from ewar.model.definitions.ship import Task, Virus
from ewar.model.state.contact import Contact
from ewar.model.terms import Override, Payload, System
from ewar.rules.actions.operators import Operator
from ewar.rules.computers.overrides import override_check
from ewar.rules.computers.uploads import (
    UPLOAD,
    WriteVirus,
    maker_objection,
    writing_check,
)
from ewar.rules.computers.viruses import runs_on, virus_check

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


@final
class Infector:
    """A virus that could be put aboard, with its tasks sorted by what they do."""

    def __init__(self, order: Order, odds: float, tasks: tuple[Task, ...], course: Course) -> None:
        self.order = order
        self.written = isinstance(order, WriteVirus)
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

    @staticmethod
    def key(operator: Operator, foe: Contact) -> tuple[object, ...]:
        """All that it depends on, apart from the operator's ship."""
        overriding = override_check(operator, Override.RECORDS, foe).margin
        writing = writing_check(operator, 1).margin
        return overriding, writing, foe.computer_tl, foe.security, foe.ice, foe.officer

    def __init__(self, odds: RoughOdds, operator: Operator, foe: Contact) -> None:
        ship = operator.ship
        self.margins = {each: override_check(operator, each, foe).margin for each in Override}
        self.records = chance(self.margins[Override.RECORDS])
        self.holds = [(each, self.margins[each]) for each in _WORTH_HOLDING]
        """The overrides that do some good for as long as they are held, with their margins."""
        self.infectors = [
            Infector(
                UPLOAD.of(virus.name),
                1.0,
                virus.tasks,
                follow(odds, virus_check(operator.battle, virus, foe).margin, foe),
            )
            for virus in ship.spec.design.computer.viruses
            if runs_on(virus, foe.computer_tl)
        ]
        killer = written(odds, operator, foe, KILL)
        if killer is not None:
            self.infectors.append(killer)


def written(odds: RoughOdds, operator: Operator, foe: Contact, task: Task) -> Infector | None:
    """A virus written during access, averaged over the Strengths that it could have."""
    tl, margin = foe.computer_tl, writing_check(operator, 1).margin
    if maker_objection(operator.ship.spec.computer_tl, tl) or not chance(margin):
        return None
    average = Course(0.0, 0.0, 0.0)
    for roll, share in TWO_DICE:
        if roll + margin >= 0:
            virus = Virus("", tl, roll + margin, (task,))
            running = virus_check(operator.battle, virus, foe).margin
            average = average.plus(follow(odds, running, foe), share / chance(margin))
    return Infector(WriteVirus([task]), chance(margin), (task,), average)
