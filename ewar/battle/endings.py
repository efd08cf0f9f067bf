"""When a battle is over, and who has won it."""

from typing import Final

from ewar.battle.goals import has_won, in_the_fight, meets_goals
from ewar.model.game import Outcome
from ewar.model.state.battle import Battle
from ewar.model.state.ship import Ship
from ewar.model.state.side import Side
from ewar.model.terms import Fate, Goal, Reason
from ewar.names import listed
from ewar.rules.turn.fates import leave
from ewar.rules.turn.stalemate import all_stand_off, end_chases

_TRIUMPHS: Final = {
    Goal.DEFEAT: "holds the field",
    Goal.CAPTURE: "has taken a prize",
    Goal.ESCAPE: "has got away",
    Goal.STEAL: "has the data",
    Goal.ERASE: "has destroyed the data",
    Goal.SURVIVE: "has held out",
}
_NO_WINNER: Final = "no side alone has met its goal"


def decided(battle: Battle) -> bool:
    """Whether it is over here and now: a side has won, or no enemies are left to meet."""
    opposed = False
    for side in battle.sides:
        if side.goal is not Goal.DEFEAT and has_won(battle, side, battle.turn - 1):
            return True
        opposed = opposed or (bool(side.enemies) and in_the_fight(side))
    if opposed or any(bool(ship.incoming) or bool(ship.blows) for ship in battle.fighting):
        return False
    coming = battle.awaiting_help()
    expected = coming + [side for side in battle.sides if in_the_fight(side)]
    return all(other.name in side.friends for side in coming for other in expected)


def ending(battle: Battle) -> Outcome | None:
    """The outcome, if the turn just played was the last."""
    if decided(battle) or any(has_won(battle, side, battle.turn) for side in battle.sides):
        return _judge(battle, Reason.DRAW, _NO_WINNER)
    if all_stand_off(battle):
        end_chases(battle)
        if decided(battle):
            return _judge(battle, Reason.DRAW, _NO_WINNER)
        return _judge(battle, Reason.STALEMATE, "nobody can hurt anybody")
    if battle.turn >= battle.turn_limit:
        return _judge(battle, Reason.TURN_LIMIT, f"turn {battle.turn_limit} was the last")
    return None


def _judge(battle: Battle, otherwise: Reason, detail: str) -> Outcome:
    """The outcome of a battle that is over. Ships that were leaving, and now can, then do."""
    met = [
        side for side in battle.sides if meets_goals(battle, side, otherwise is Reason.STALEMATE)
    ]
    outcome = _verdict(met) if met else Outcome(otherwise, detail)
    for ship in battle.fighting:
        if ship.side in met and Goal.ESCAPE in ship.side.goals:
            leave(battle, ship, Fate.ESCAPED, "nothing is left to stop it")
    return outcome


def _verdict(met: list[Side[Ship]]) -> Outcome:
    """Which has won, of the sides that met their goals.

    Allies win together, under the name of the first that is still fighting.
    Holding the field is no victory over an enemy that got what it came for.
    """
    met = [side for side in met if Goal.DEFEAT not in side.goals] or met
    winner = ([side for side in met if in_the_fight(side)] or met)[0]
    if any(side.name not in winner.friends for side in met):
        return Outcome(Reason.DRAW, "opposed sides have both met their goals")
    return Outcome(Reason.VICTORY, f"{winner.name} {_triumph(winner)}", winner.name)


def _triumph(side: Side[Ship]) -> str:
    """What a winner has done, in words that agree with its ships' fates."""
    words = _TRIUMPHS
    if Goal.ESCAPE in side.goals:
        words = words | {Goal.DEFEAT: "has beaten its enemies"}
    elif not in_the_fight(side):
        words = words | {Goal.DEFEAT: "has allies on the field", Goal.SURVIVE: words[Goal.ESCAPE]}
    return listed([words[goal] for goal in side.goals])
