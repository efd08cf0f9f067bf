"""The `standard` doctrine, which chooses by the odds and by what each result is worth."""

from collections.abc import Collection
from typing import Final

from mypy_extensions import mypyc_attr

from ewar.doctrine import (
    acting,
    crewing,
    guarding,
    guns,
    helm,
    manoeuvres,
    patience,
    reacting,
    upkeep,
)
from ewar.doctrine.choosing import NO_BANS, Bans
from ewar.model.choices import PASS, Chooser, Decision, Order
from ewar.model.tactics import Tactic
from ewar.rules.actions import ActDecision
from ewar.rules.arrivals import Hangar
from ewar.rules.boarding import Assault
from ewar.rules.countermeasures import ComputerDefence
from ewar.rules.gunnery import Assistance, Gunnery
from ewar.rules.lulls import Stalemate
from ewar.rules.movement import Move
from ewar.rules.overrides import Plunder
from ewar.rules.piloting import Piloting
from ewar.rules.posts import Duty, Relief
from ewar.rules.reactions import Reaction
from ewar.rules.repair import Drones
from ewar.rules.software import Swap

ELECTRONIC_WARFARE: Final = (
    Tactic.LOCK,
    Tactic.BREAK_LOCK,
    Tactic.JAM,
    Tactic.ATTACK_MISSILES,
    Tactic.OVERLOAD,
    Tactic.HACK,
    Tactic.SHUT_DOWN,
    Tactic.GO_DARK,
)
"""What `guns-only` never does."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Standard(Chooser):
    """Subclass it to take some decisions yourself, and leave the rest to `super().choose`."""

    bans: Bans = NO_BANS

    def __init__(self, never: Collection[Tactic] = ()) -> None:
        self.bans = Bans(never)

    def choose(self, decision: Decision) -> Order:
        bans = self.bans
        if isinstance(decision, ActDecision):
            return acting.act(decision, bans)
        if isinstance(decision, Gunnery):
            return guns.aim(decision, bans)
        if isinstance(decision, Reaction):
            return reacting.react(decision)
        if isinstance(decision, Move):
            return helm.steer(decision, bans)
        if isinstance(decision, Piloting):
            return manoeuvres.fly(decision, bans)
        if isinstance(decision, Assistance):
            return guns.assist(decision)
        if isinstance(decision, Relief):
            return crewing.fill_posts(decision)
        if isinstance(decision, Swap):
            return upkeep.load_software(decision, bans)
        if isinstance(decision, ComputerDefence):
            return guarding.counter(decision)
        if isinstance(decision, Duty):
            return crewing.share_duties(decision, bans)
        if isinstance(decision, Drones):
            return upkeep.send_drones(decision)
        if isinstance(decision, Hangar):
            return manoeuvres.launch(decision, bans)
        if isinstance(decision, Assault):
            return manoeuvres.send_marines(decision, bans)
        if isinstance(decision, Plunder):
            return acting.plunder(decision)
        return patience.wait_or_end(decision, bans) if isinstance(decision, Stalemate) else PASS
