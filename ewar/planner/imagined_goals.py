"""What an enemy is after, guessed from a side's own goal and from how that enemy looks and flies.

An enemy that only has to get away, or to hold out, is far harder to beat than one that must stay
and fight. The weights are rulings.
"""

from typing import Final

from ewar.model.state.battle import Battle
from ewar.model.state.contact import Contact
from ewar.model.state.ship import Ship
from ewar.model.terms import NEVER, Goal
from ewar.planner.guesses import Guess

_AGAINST_THIEVES: Final = {Goal.DEFEAT: 6, Goal.ESCAPE: 1, Goal.SURVIVE: 1}
_AGAINST_THE_HUNTED: Final = {Goal.DEFEAT: 3, Goal.CAPTURE: 4, Goal.STEAL: 3}
_USUAL_AGAINST: Final = {
    Goal.DEFEAT: {Goal.DEFEAT: 10, Goal.CAPTURE: 1, Goal.ESCAPE: 1, Goal.SURVIVE: 1, Goal.STEAL: 2},
    Goal.CAPTURE: {Goal.DEFEAT: 2, Goal.ESCAPE: 2, Goal.SURVIVE: 2},
    Goal.STEAL: _AGAINST_THIEVES,
    Goal.ERASE: _AGAINST_THIEVES,
    Goal.ESCAPE: _AGAINST_THE_HUNTED,
    Goal.SURVIVE: _AGAINST_THE_HUNTED,
}
"""How often each goal is met with, by a side's own."""
_TELLING: Final = 20
_SUGGESTIVE: Final = 4
"""How much likelier a sign makes the goals that it fits."""
_PEACEABLE: Final = (Goal.ESCAPE, Goal.SURVIVE)
_HOLDS_OUT: Final = (6, 15)
"""The fewest and the most turns for which a side is usually asked to survive."""


def guessed_goal(battle: Battle, viewer: Ship, guess: Guess) -> tuple[Goal, int | None]:
    """The goal of all the viewer's enemies, and the turn until which they must survive."""
    foes = [Contact(battle, viewer, foe) for foe in viewer.side.enemies]
    weights = dict(_USUAL_AGAINST[viewer.side.goals[0]])
    fewest, most = _HOLDS_OUT

    def sign(seen: bool, strength: int, *fitting: Goal) -> None:
        for goal in weights.keys() & fitting if seen else ():
            weights[goal] *= strength

    holds_data = any(ship.data for ship in battle.fighting if ship.side.name in viewer.friends)
    hackers = any(foe.datacasters for foe in foes)
    sign(not (holds_data and hackers), 0, Goal.STEAL)
    sign(hackers, _SUGGESTIVE, Goal.STEAL)
    sign(not any(foe.mounts for foe in foes), _TELLING, *_PEACEABLE)
    sign(any(foe.jump_from != NEVER for foe in foes), _TELLING, Goal.ESCAPE)
    sign(bool(foes) and all(_runs_unhurt(battle, foe) for foe in foes), _SUGGESTIVE, *_PEACEABLE)
    sign(any(foe.movement > 0 for foe in foes), _SUGGESTIVE, *weights.keys() - {Goal.ESCAPE})
    sign(all(_stays(foe) for foe in foes), _SUGGESTIVE, *weights.keys() - {Goal.ESCAPE})
    sign(battle.turn > (fewest + most) // 2, _SUGGESTIVE, *weights.keys() - {Goal.SURVIVE})

    goal = guess.weighted(weights, "", "goal")
    if goal is not Goal.SURVIVE:
        return goal, None
    return goal, guess.between(max(fewest, battle.turn), max(most, battle.turn + fewest), "", goal)


def _stays(foe: Contact) -> bool:
    """Whether it has no jump to wait for, and has shown no wish to run."""
    return foe.jump_from == NEVER and foe.movement >= 0


def _runs_unhurt(battle: Battle, foe: Contact) -> bool:
    """A battered crew runs whatever it came for."""
    design = battle.ships[foe.index].spec.design
    whole = 4 * (foe.hull + foe.structure) >= 3 * (design.hull + design.structure)
    return whole and -foe.movement >= max(1, foe.thrust)
