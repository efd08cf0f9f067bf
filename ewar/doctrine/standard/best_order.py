"""Picking the order that is worth most, of those that a doctrine allows, and saying why."""

from collections.abc import Collection
from typing import Final, final

from mypy_extensions import mypyc_attr

from ewar.model.decisions import PASS, Decision, Order
from ewar.model.definitions.doctrine_terms import Tactic


@final
@mypyc_attr(serializable=True)
class Bans:
    """What a doctrine never does."""

    def __init__(self, never: Collection[Tactic] = ()) -> None:
        self.launch_craft = Tactic.LAUNCH_CRAFT in never
        self.board = Tactic.BOARD in never
        self.lock = Tactic.LOCK in never
        self.break_lock = Tactic.BREAK_LOCK in never
        self.jam = Tactic.JAM in never
        self.attack_missiles = Tactic.ATTACK_MISSILES in never
        self.overload = Tactic.OVERLOAD in never
        self.hack = Tactic.HACK in never
        self.override = Tactic.OVERRIDE in never
        self.upload_virus = Tactic.UPLOAD_VIRUS in never
        self.write_virus = Tactic.WRITE_VIRUS in never
        self.shut_down = Tactic.SHUT_DOWN in never
        self.go_dark = Tactic.GO_DARK in never
        self.call_for_help = Tactic.CALL_FOR_HELP in never


NO_BANS: Final = Bans()


def because(decision: Decision, order: Order, why: str) -> Order:
    if decision.explained:
        decision.reason = why
    return order


@final
@mypyc_attr(free_list_len=1)
class Best:
    """The legal order that is worth most, of those offered so far."""

    def __init__(self, decision: Decision, why_not: str) -> None:
        self.decision = decision
        self.order = PASS
        self.worth = 0.0
        self.chance = 1.0
        self.why = why_not

    def offer(self, order: Order, chance: float, worth: float, why: str) -> None:
        """`worth` is that of a success."""
        if chance * worth > self.worth and self.decision.allows(order):
            self.order, self.chance, self.worth, self.why = order, chance, chance * worth, why

    def chosen(self) -> Order:
        if self.decision.explained:
            percent = max(1, round(100 * self.chance))
            odds = f" ({percent}% chance)" if percent < 100 else ""
            self.decision.reason = self.why + odds
        return self.order
