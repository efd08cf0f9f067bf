"""Picking the order that is worth most, of those that a doctrine allows, and saying why."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from ewar.model.decisions import PASS, Decision, Order

Bans = frozenset[str]
"""The tactics that a doctrine never uses."""
NO_BANS: Final[Bans] = frozenset()


def because(decision: Decision, order: Order, why: str) -> Order:
    if decision.explained:
        decision.reason = why
    return order


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Best:
    """The legal order that is worth most, of those offered so far."""

    def __init__(self, decision: Decision, why_not: str) -> None:
        self.decision = decision
        self.order = PASS
        self.worth = 0.0
        self.chance = 1.0
        self.why = why_not

    def offer(self, order: Order, chance: float, worth: float, why: str) -> None:
        """Keep an order if it is legal and the best so far. `worth` is that of a success."""
        if chance * worth > self.worth and self.decision.allows(order):
            self.order, self.chance, self.worth, self.why = order, chance, chance * worth, why

    def chosen(self) -> Order:
        if self.decision.explained:
            percent = max(1, round(100 * self.chance))
            odds = f" ({percent}% chance)" if percent < 100 else ""
            self.decision.reason = self.why + odds
        return self.order
