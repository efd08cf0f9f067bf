"""What an operator could do inside an enemy's computer, by the rules' own checks."""

from typing import Final, final

from ewar.doctrine.estimates.odds import TWO_DICE, RoughOdds, chance, outlasts
from ewar.model.decisions import Order
from ewar.model.definitions.ship import Task, Virus
from ewar.model.state.contact import Contact
from ewar.model.state.ship import DESTROYED, DISABLED
from ewar.model.terms import Override, Payload, System
from ewar.rules.actions.operators import Operator
from ewar.rules.computers.overrides import override_check
from ewar.rules.computers.uploads import UPLOAD, WriteVirus, maker_objection, writing_check
from ewar.rules.computers.viruses import runs_on, virus_check

KILL: Final = Task(Payload.DAMAGE, System.POWER_PLANT.value)
OF_NO_LASTING_USE: Final = (Override.RECORDS, Override.CREDENTIALS)
_TURNS_FOLLOWED: Final = 4
_REPAIRED: Final = 0.4
"""The chance that a hit is mended before the virus next runs."""


@final
class Prognosis:
    """A virus's chances of disabling a system and of destroying it, and its turns of running."""

    def __init__(self, disables: float, destroys: float, runs: float) -> None:
        self.disables = disables
        self.destroys = destroys
        self.runs = runs


def follow(odds: RoughOdds, operator: Operator, foe: Contact, virus: Virus) -> Prognosis:
    """A virus's course, as each turn the defenders try to remove it and to mend its harm."""
    margin, officer, ice = virus_check(operator.battle, virus, foe).margin, foe.officer, foe.ice
    mended = 0.0 if officer is None else _REPAIRED
    alive = [1.0, 0.0, 0.0]
    disables = destroys = runs = 0.0
    for _ in range(_TURNS_FOLLOWED):
        after = [0.0] * DESTROYED
        for roll, share in TWO_DICE:
            effect = roll + margin
            scored, survives = odds.tally(effect), outlasts(effect + 1, officer, ice)
            for hits, present in enumerate(alive):
                now, weight = hits + scored, present * share
                runs += weight if effect >= 0 else 0.0
                disables += weight if hits < DISABLED <= now else 0.0
                if now >= DESTROYED:
                    destroys += weight
                else:
                    after[now] += weight * survives * (1 - mended)
                    after[max(0, now - 1)] += weight * survives * mended
        alive = after
    return Prognosis(min(1.0, disables), destroys, runs)


@final
class Infector:
    """A virus that could be put aboard, with its tasks sorted by what they do."""

    def __init__(
        self, order: Order, odds: float, tasks: tuple[Task, ...], course: Prognosis
    ) -> None:
        self.order = order
        self.written = isinstance(order, WriteVirus)
        self.chance = odds
        self.course = course
        """How it would fare once aboard."""
        self.damages = [System(each.subject) for each in tasks if each.payload is Payload.DAMAGE]
        self.holds = [System(each.subject) for each in tasks if each.payload is Payload.SHUTDOWN]
        self.on_data = [each for each in tasks if each.on_data]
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
        self.margins = {each: override_check(operator, each, foe).margin for each in Override}
        self.records = chance(self.margins[Override.RECORDS])
        self.holds = [each for each in self.margins.items() if each[0] not in OF_NO_LASTING_USE]
        """The overrides that do some good for as long as they are held, with their margins."""
        self.infectors: list[Infector] = []
        for virus in operator.ship.spec.design.computer.viruses:
            if runs_on(virus, foe.computer_tl):
                course = follow(odds, operator, foe, virus)
                self.infectors.append(Infector(UPLOAD.of(virus.name), 1.0, virus.tasks, course))
        self._killer = _killer(odds, operator, foe)
        if self._killer is not None:
            self.infectors.append(self._killer)
        self.silences = chance(self.margins[Override.WEAPONS])
        self.kills = self.plants = 0.0
        """The best chance that a virus wrecks the power plant, and that one gets at any data."""
        for infector in self.infectors:
            if System.POWER_PLANT in infector.damages:
                self.kills = max(self.kills, infector.chance * infector.course.destroys)
            if infector.written or infector.on_data:
                self.plants = max(self.plants, infector.chance * min(1.0, infector.course.runs))

    def written(self, task: Task) -> Infector | None:
        """A virus of one task, written during access. Whatever that task is, it fares alike."""
        killer = self._killer
        if killer is None:
            return None
        return Infector(WriteVirus([task]), killer.chance, (task,), killer.course)


def _killer(odds: RoughOdds, operator: Operator, foe: Contact) -> Infector | None:
    """A virus written during access, averaged over the Strengths that it could have."""
    tl, margin = foe.computer_tl, writing_check(operator, 1).margin
    if maker_objection(operator.ship.spec.computer_tl, tl) or not chance(margin):
        return None
    average = Prognosis(0.0, 0.0, 0.0)
    for roll, share in TWO_DICE:
        if roll + margin >= 0:
            course = follow(odds, operator, foe, Virus("", tl, roll + margin, (KILL,)))
            weight = share / chance(margin)
            average.disables += weight * course.disables
            average.destroys += weight * course.destroys
            average.runs += weight * course.runs
    return Infector(WriteVirus([KILL]), chance(margin), (KILL,), average)
