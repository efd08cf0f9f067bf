"""The orders that a ship's seats can give ahead of their moment.

They are drawn up from how things stand now, and never by playing on, which would show the enemy's
orders and the dice. Whatever turns out to be illegal is asked again when its moment comes.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Final

from ewar.doctrine.by_side import chooser_for
from ewar.model.decisions import PASS, Decision, Order
from ewar.model.state.battle import Battle
from ewar.model.state.ship import Ship
from ewar.model.state.ship_decision import target_of
from ewar.play.order_book import REQUEST, SHIP_ACTION, Matter, Standing, matter_of
from ewar.play.prompts import Prompt, reaction_prompts
from ewar.play.questions import Menu
from ewar.play.seated_asker import SeatedAsker
from ewar.play.settings import REACTION
from ewar.rules.actions.act_step import ActDecision
from ewar.rules.actions.catalogue import BY_WORDING
from ewar.rules.actions.operators import Operator
from ewar.rules.combat.gunnery import Gunnery
from ewar.rules.combat.reactions import Reaction, Threat
from ewar.rules.turn.movement import Move, usable_thrust
from ewar.rules.turn.piloting import Piloting

_PHASES: Final = ("Manoeuvre", "Combat", "Ship Action")
_MANOEUVRE, _COMBAT, _SHIP_ACTION = _PHASES


class OrdersAhead:
    """One ship's coming decisions, each as it will stand if the earlier ones go as ordered."""

    def __init__(self, asker: SeatedAsker, battle: Battle, ship: Ship) -> None:
        self.asker, self.battle, self.ship = asker, battle, ship
        self.doctrine = chooser_for(ship.side.definition.doctrine)
        self.raised = {matter.kind for matter in asker.raised if matter.ship == ship.name}
        self.prompts: list[Prompt] = []
        if ship.active and ship.side.enemies:
            with _put_back(ship):
                self._fly()
                self._aim()
                self._act()
                self._react()

    def _fly(self) -> None:
        battle, ship = self.battle, self.ship
        move = self._offer(Move(battle, ship), _MANOEUVRE)
        lining_up = Piloting(battle, ship, lined_up=False, grappled=False)
        gone = not self.raised.isdisjoint(["gunnery", REACTION])
        if self.asker.log.phase == _MANOEUVRE or self._turn(lining_up, _COMBAT, gone) > battle.turn:
            plotted = self.asker.log.phase == _MANOEUVRE and "move" in self.raised
            spent = abs(ship.plotted) if plotted else move.amount
            ship.spare_thrust = max(0, usable_thrust(ship) - spent)
        if ship.spare_thrust:
            self._offer(lining_up, _COMBAT, gone)

    def _aim(self) -> None:
        """A datacaster follows its turret, as that is aimed in the turn of its own next action."""
        for mount in self.ship.mounts:
            acted = [self._turn(self._action(it), _SHIP_ACTION) for it in self._operators(mount)]
            later = any(turn > self.battle.turn for turn in acted)
            if mount.spec.armed and not mount.out:
                gunnery = Gunnery(self.battle, self.ship, mount)
                order = self._offer(gunnery, _COMBAT)
                if later or self._turn(gunnery, _COMBAT) == self.battle.turn:
                    mount.engaging = target_of(order) if order.target else None
            elif acted and min(acted) > self.battle.turn:
                mount.engaging = None

    def _act(self) -> None:
        ship_action = self._action(Operator(self.battle, self.ship, None))
        gone = "datacaster" in self.raised
        self._offer(ship_action, _SHIP_ACTION, gone)
        self._invite_requests(ship_action, self._turn(ship_action, _SHIP_ACTION, gone))
        for mount in self.ship.mounts:
            for operator in self._operators(mount):
                self._offer(self._action(operator), _SHIP_ACTION)

    def _invite_requests(self, decision: ActDecision, turn: int) -> None:
        """Each of the crew may ask for a ship action that they would carry out themselves."""
        seating, book, ship = self.asker.seating, self.asker.book, self.ship

        def theirs(seat: object, order: Order) -> bool:
            doer = BY_WORDING[order.verb].doer(decision.operator)
            return doer is not None and seating.playing(ship, doer.name) is seat

        for seat in seating.aboard(ship):
            if seat.crews and not seat.away and seat is not seating.commander(ship):
                menu = Menu(decision, PASS, partial(theirs, seat))
                menu.text, menu.reason = f"Ask for the {SHIP_ACTION}?", ""
                matter = Matter(ship.name, REQUEST, seat.name)
                given = book.latest(matter)
                order = menu.named(given.order) if given and given.turn == turn else None
                standing = Standing(order or PASS, given=given if order else None)
                words = partial(menu.question, _SHIP_ACTION)
                self._keep(Prompt(matter, turn, words, menu, seat, standing))

    def _react(self) -> None:
        """These are never wanted ahead, but a seat may set them or change them at any time."""
        asker, ship = self.asker, self.ship
        if not any(seat.crews for seat in asker.seating.aboard(ship)):
            return
        ship.spare_thrust = min(1, usable_thrust(ship))
        for mount in ship.mounts:
            mount.defended = False
        for threat in (Threat.BEAMS, Threat.MISSILES):
            reaction = Reaction(self.battle, ship, ship.side.enemies[0], threat, None)
            reaction.targets = int(threat is Threat.MISSILES)
            for prompt in reaction_prompts(reaction, PASS, asker.seating, asker.book, _COMBAT):
                assert prompt.menu is not None
                prompt.menu.text, prompt.menu.advises = f"When {threat.value} come?", False
                self._keep(prompt)

    def _offer(self, decision: Decision, phase: str, gone: bool = False) -> Order:
        """Put it to its seat, if it has one. Returns the order that it is likeliest to be given."""
        asker, chosen = self.asker, self.doctrine.choose(decision)
        seat = asker.seating.deciding(decision)
        if seat is None or asker.settings.leaves(decision):
            return chosen
        menu, matter = Menu(decision, chosen), matter_of(decision)
        turn = self._turn(decision, phase, gone)
        standing = asker.book.standing(matter, menu, seat.id, turn, -1)
        self._keep(Prompt(matter, turn, partial(menu.question, phase), menu, seat, standing))
        return standing.order or chosen

    def _keep(self, prompt: Prompt) -> None:
        if prompt.menu and prompt.menu.has_choice():
            self.prompts.append(prompt)

    def _turn(self, decision: Decision, phase: str, gone: bool = False) -> int:
        """This one, unless its moment has gone by."""
        late = _PHASES.index(self.asker.log.phase) > _PHASES.index(phase)
        return self.battle.turn + (gone or late or matter_of(decision) in self.asker.raised)

    def _operators(self, mount: object) -> list[Operator]:
        manned = [it for it in self.ship.datacasters if it.mount is mount and it.operator.worker]
        return [Operator(self.battle, self.ship, each) for each in manned]

    def _action(self, operator: Operator) -> ActDecision:
        return ActDecision([operator], 0, may_wait=False)


@contextmanager
def _put_back(ship: Ship) -> Iterator[None]:
    """Undo all that is supposed of a ship in looking ahead."""
    thrust, mounts = ship.spare_thrust, [(it.engaging, it.defended) for it in ship.mounts]
    try:
        yield
    finally:
        ship.spare_thrust = thrust
        for mount, (engaging, defended) in zip(ship.mounts, mounts, strict=True):
            mount.engaging, mount.defended = engaging, defended
