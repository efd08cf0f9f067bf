"""The `standard` doctrine, which chooses by the odds and by what each result is worth."""

from collections.abc import Collection
from typing import Final

from mypy_extensions import mypyc_attr

from ewar.doctrine.standard import (
    actions,
    blackout,
    boarding,
    computer_defence,
    gunnery,
    move,
    posts,
    reactions,
    repair,
    stalemate,
)
from ewar.doctrine.standard.best_order import NO_BANS, Bans
from ewar.model.decisions import Chooser, Decision, Order
from ewar.model.definitions.doctrine_terms import Tactic
from ewar.rules.actions.act_step import ActDecision
from ewar.rules.actions.catalogue import ACTIONS
from ewar.rules.combat.boarding import Assault
from ewar.rules.combat.gunnery import Assistance, Gunnery
from ewar.rules.combat.reactions import Reaction
from ewar.rules.computers.kick_outs import ComputerDefence
from ewar.rules.computers.overrides import Plunder
from ewar.rules.computers.shutdown import Blackout
from ewar.rules.damage.repair import Drones
from ewar.rules.turn.arrivals import Hangar
from ewar.rules.turn.initiative import Generalship
from ewar.rules.turn.movement import Move
from ewar.rules.turn.piloting import Piloting
from ewar.rules.turn.posts import Duty, Relief
from ewar.rules.turn.software import Swap
from ewar.rules.turn.stalemate import Stalemate
from ewar.rules.turn.surrender import Quarter

ELECTRONIC_WARFARE: Final = (
    *[action.tactic for action in ACTIONS if action.warfare],
    Tactic.SHUT_DOWN,
    Tactic.GO_DARK,
)
"""What `guns-only` never does."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Standard(Chooser):
    """The `standard` doctrine. A subclass may take some decisions, and `super()` the rest."""

    bans: Bans = NO_BANS

    def __init__(self, never: Collection[str] = ()) -> None:
        self.bans = frozenset(never)

    def choose(self, decision: Decision) -> Order:
        bans = self.bans
        if isinstance(decision, ActDecision):
            return actions.act(decision, bans)
        if isinstance(decision, Gunnery):
            return gunnery.aim(decision, bans)
        if isinstance(decision, Reaction):
            return reactions.react(decision)
        if isinstance(decision, Move):
            return move.steer(decision, bans)
        if isinstance(decision, Blackout):
            return blackout.black_out(decision, bans)
        if isinstance(decision, Piloting):
            return move.fly(decision, bans)
        if isinstance(decision, Assistance):
            return gunnery.assist(decision)
        if isinstance(decision, Relief):
            return posts.fill_posts(decision, bans)
        if isinstance(decision, Swap):
            return repair.load_software(decision, bans)
        if isinstance(decision, ComputerDefence):
            return computer_defence.counter(decision)
        if isinstance(decision, Duty):
            return posts.share_duties(decision, bans)
        if isinstance(decision, Drones):
            return repair.send_drones(decision)
        if isinstance(decision, Hangar):
            return move.launch(decision, bans)
        if isinstance(decision, Assault):
            return boarding.send_marines(decision, bans)
        if isinstance(decision, Plunder):
            return actions.plunder(decision)
        if isinstance(decision, Stalemate):
            return stalemate.wait_or_end(decision, bans)
        if isinstance(decision, Quarter):
            return stalemate.take_surrender(decision, bans)
        if isinstance(decision, Generalship):
            return actions.command(decision)
        raise NotImplementedError(f"`standard` has no way to take a {decision.kind()} decision")
