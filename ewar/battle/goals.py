"""Whether a side has met its goals, and which of them it is working toward."""

from ewar import names
from ewar.model.state.battle import Battle
from ewar.model.state.ship import Ship
from ewar.model.state.side import Side
from ewar.model.terms import Fate, Goal


def aim(battle: Battle) -> None:
    """Turn each side to the first of its goals that it has yet to meet."""
    for side in battle.sides:
        if len(side.goals) > 1:
            ahead = [
                goal for goal in side.goals if not _in_hand(battle, side, goal, battle.turn - 1)
            ]
            side.goal = (ahead or side.goals)[0]


def has_won(battle: Battle, side: Side[Ship], turns: int) -> bool:
    """Whether a side has all that it came for after so many whole turns, which ends the battle."""
    for goal in side.goals:
        if not _in_hand(battle, side, goal, turns):
            return False
    return Goal.CAPTURE not in side.goals or _holds_field(battle, side)


def meets_goals(battle: Battle, side: Side[Ship], stalemate: bool) -> bool:
    """Whether a side has met every goal, in a battle that is over."""
    return all(_meets(battle, side, goal, stalemate) for goal in side.goals)


def in_the_fight(side: Side[Ship]) -> bool:
    return any(ship.active for ship in side.ships)


def _in_hand(battle: Battle, side: Side[Ship], goal: Goal, turns: int) -> bool:
    """Whether a goal has been met while the fight goes on. The field and an escape never are."""
    if goal is Goal.STEAL or goal is Goal.ERASE:
        return _has_data(battle, side, goal)
    if goal is Goal.SURVIVE:
        return in_the_fight(side) and turns >= (side.definition.until_turn or battle.turn_limit)
    return goal is Goal.CAPTURE and battle.has_prize(side)


def _meets(battle: Battle, side: Side[Ship], goal: Goal, stalemate: bool) -> bool:
    if goal is Goal.DEFEAT:
        return _holds_field(battle, side)
    free = in_the_fight(side) and (stalemate or not side.enemies)
    away = battle.one_is_away(side)
    if goal is Goal.ESCAPE:
        return free or (away and not in_the_fight(side))
    in_hand = _in_hand(battle, side, goal, battle.turn)
    if goal is Goal.SURVIVE:
        return in_hand or free or (away and battle.turn >= side.stays_until)
    if goal is Goal.CAPTURE:
        return in_hand and (_camp_fights(battle, side) or Goal.ESCAPE in side.goals)
    return in_hand


def _has_data(battle: Battle, side: Side[Ship], goal: Goal) -> bool:
    data: list[str] = []
    for friend in battle.sides:
        if friend.name in side.friends:
            data += friend.stolen if goal is Goal.STEAL else friend.erased
    if goal is Goal.ERASE:
        wrecks = [ship for ship in battle.ships if ship.fate is Fate.DESTROYED]
        data += [
            name for ship in wrecks if ship.side.name not in side.friends for name in ship.data
        ]
    if _holds_field(battle, side):
        data += [name for prize in battle.prizes(side) for name in prize.data]
    wanted = side.definition.data
    return bool(data) and (wanted is None or names.match(wanted, data) is not None)


def _camp_fights(battle: Battle, side: Side[Ship]) -> bool:
    return any(ship.side.name in side.friends for ship in battle.fighting)


def _holds_field(battle: Battle, side: Side[Ship]) -> bool:
    return not side.enemies and _camp_fights(battle, side)
