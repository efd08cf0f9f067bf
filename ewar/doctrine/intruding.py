"""Computer Warfare: what to do once inside, and so what a hack is worth."""

from functools import cache
from typing import Final, final

from mypy_extensions import mypyc_attr

from ewar.doctrine.choosing import Best
from ewar.doctrine.odds import TWO_DICE, chance, stay
from ewar.doctrine.outlook import Outlook
from ewar.doctrine.payloads import THE_GOAL, override_rate, records_worth, virus_worth
from ewar.model.choices import Order, Verb
from ewar.model.design import Task, Virus
from ewar.model.ship import Access
from ewar.model.tactics import Bans, Tactic
from ewar.model.terms import Goal, Override, Payload, System
from ewar.rules.breach import hack_checks
from ewar.rules.operators import Operator
from ewar.rules.overrides import OVERRIDE_ORDERS, override_check, override_difficulty
from ewar.rules.virus_making import WriteVirus, maker_objection, writing_check

_HELD: Final = [
    (Override.WEAPONS, "it would silence the enemy's weapons"),
    (Override.GRAVITY, "it would hinder everything that the enemy's crew does"),
    (Override.HELM, "the enemy could then neither run nor dodge"),
    (Override.JUMP_DRIVE, "it would stop the enemy from jumping"),
    (Override.DOORS, "it would let the boarders through"),
    (Override.SENSORS, "it would end the enemy's lock"),
    (Override.LIFE_SUPPORT, "a crew with no air may surrender"),
]
_KILL: Final = Task(Payload.DAMAGE, System.POWER_PLANT.value)
_A_LATER_ACT: Final = 0.5
"""What each act after the first is worth, as a share of the first."""


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Wishes:
    """Weighs the acts open to an intruder. With no `best`, it only finds the greatest worth."""

    def __init__(
        self, view: Outlook, operator: Operator, access: Access, best: Best | None
    ) -> None:
        self.view = view
        self.operator = operator
        self.access = access
        self.best = best
        self.most = 0.0 if best is None else best.worth
        self.turns = min(view.horizon, stay(access.breach, view.contact.officer, view.contact.ice))
        self.telling = 0.0
        """The greatest worth among the acts that could end a fight with no other help."""

    def weigh(self, bans: Bans) -> None:
        if Tactic.OVERRIDE not in bans:
            self.overrides()
        if Tactic.UPLOAD_VIRUS not in bans:
            self.uploads()
        if Tactic.WRITE_VIRUS not in bans:
            self.writings()

    def overrides(self) -> None:
        view, tables, security = self.view, self.view.staff.tables, self.view.contact.security
        records = override_check(self.operator, self.access, Override.RECORDS, security).margin
        bonus = records + override_difficulty(tables, Override.RECORDS, security)
        worth = records_worth(view)
        if worth >= THE_GOAL / 4:
            self.telling = max(self.telling, chance(records) * worth)
        if chance(records) * worth > self.most:
            why = "the data is there" if worth >= THE_GOAL else "they show what the enemy has"
            self._wish(OVERRIDE_ORDERS[Override.RECORDS], chance(records), worth, why)
        for override, why in _HELD:
            worth = override_rate(view, override) * self.turns
            if worth > self.most and not view.contact.overridden(override):
                margin = bonus - override_difficulty(tables, override, security)
                if chance(margin) * worth > self.most:
                    self._wish(OVERRIDE_ORDERS[override], chance(margin), worth, why)
                if self.best is not None and self.turns > 2 and self.access.credentials <= 0:
                    self._forge(bonus, margin, worth, security)

    def _forge(self, bonus: int, margin: int, worth: float, security: int) -> None:
        """Credentials cost an act, so they pay only for an override that is nearly out of reach."""
        forging = bonus - override_difficulty(
            self.view.staff.tables, Override.CREDENTIALS, security
        )
        odds, worth = chance(forging - 1), chance(margin + 1) * worth / 3
        if odds * worth > self.most:
            why = "they would bring a harder override within reach"
            self._wish(OVERRIDE_ORDERS[Override.CREDENTIALS], odds, worth, why)

    def uploads(self) -> None:
        for virus in self.view.ship.spec.design.computer.viruses:
            worth = virus_worth(self.view, virus)
            if worth and self.best is None and _tells(virus):
                self.telling = max(self.telling, worth)
            if worth > self.most:
                order = Order(Verb.UPLOAD, detail=virus.name)
                self._wish(order, 1.0, worth, "it fits that computer, and needs no roll")

    def writings(self) -> None:
        view = self.view
        if maker_objection(view.ship.spec.computer_tl, view.foe.spec.computer_tl):
            return
        margin = writing_check(self.operator, 1).margin
        if not chance(margin):
            return
        self._write(_KILL, margin, "a virus in the power plant could end the fight")
        if view.ship.force.goal is Goal.ERASE:
            wanted = view.ship.force.side.data
            for data in view.contact.data[:1] if wanted is None else [wanted]:
                self._write(Task(Payload.ERASE, data), margin, "erasing it is the goal")

    def _write(self, task: Task, margin: int, why: str) -> None:
        draft, worth = _draft(self.view.foe.spec.computer_tl, task), 0.0
        for roll, share in TWO_DICE:
            if roll + margin >= 0:
                worth += share * virus_worth(self.view, draft, roll + margin)
        self.telling = max(self.telling, worth)
        if worth > self.most:
            self._wish(WriteVirus([task]), chance(margin), worth / chance(margin), why)

    def _wish(self, order: Order, odds: float, worth: float, why: str) -> None:
        best, route = self.best, self.access.route
        if best is None:
            self.most = odds * worth
            return
        if route is None:
            best.offer(order, odds, worth, why)
        elif (way := route.toward(order)) is not None:
            if way[0] is order:
                best.offer(order, odds, worth, why)
            else:
                best.offer(way[0], 1.0, odds * worth, way[1])
        self.most = best.worth


def _tells(virus: Virus) -> bool:
    for task in virus.tasks:
        if task == _KILL or task.payload is Payload.STEAL or task.payload is Payload.ERASE:
            return True
    return False


@cache
def _draft(tl: int, task: Task) -> Virus:
    """A virus as it would be written, before its Strength is known."""
    return Virus("", tl, 0, (task,))


def hack_odds(view: Outlook, operator: Operator) -> tuple[float, int]:
    """The chance of access, and the likely breach."""
    aim, breach = hack_checks(operator, view.foe, view.contact.security)
    return view.odds.breach(aim, breach)


def prospects(view: Outlook, operator: Operator, breach: int, bans: Bans) -> Wishes:
    """What an operator could do with access, were it gained."""
    wishes = Wishes(view, operator, Access(view.foe, breach), None)
    wishes.weigh(bans)
    return wishes


def offer_hack(best: Best, view: Outlook, operator: Operator, bans: Bans) -> None:
    odds, breach = hack_odds(view, operator)
    if odds * THE_GOAL > best.worth:
        wishes = prospects(view, operator, breach, bans)
        worth = wishes.most * (1 + _A_LATER_ACT * (wishes.turns - 1))
        if odds * worth > best.worth:
            why = "there is more to gain inside the enemy's computer than outside it"
            best.offer(Order(Verb.HACK, view.foe), odds, worth, why)
