"""When a battle is over, and who has won it."""

from typing import Final

from ewar import names
from ewar.model.game import Outcome
from ewar.model.state.battle import Battle
from ewar.model.state.ship import Ship, Side
from ewar.model.state.specs import CARRIED
from ewar.model.terms import Fate, Goal, Reason
from ewar.rules.turn.stalemate import all_stand_off, outrun

_TAKEN: Final = (Fate.DISABLED, Fate.SURRENDERED, Fate.CAPTURED)
_AWAY: Final = (Fate.ESCAPED, Fate.JUMPED)
TRIUMPHS: Final = {
    Goal.DEFEAT: "holds the field",
    Goal.CAPTURE: "has taken a prize",
    Goal.ESCAPE: "has got away",
    Goal.STEAL: "has the data",
    Goal.ERASE: "has destroyed the data",
    Goal.SURVIVE: "has held out",
}


def decided(battle: Battle) -> bool:
    """Whether it is over here and now: a goal has been seized, or no enemies are left to meet."""
    opposed = False
    for side in battle.sides:
        if side.goal is not Goal.DEFEAT and _seized(battle, side):
            return True
        opposed = opposed or (bool(side.enemies) and _in_the_fight(side))
    if opposed or any(bool(ship.incoming) or bool(ship.blows) for ship in battle.fighting):
        return False
    coming = battle.awaiting_help()
    expected = coming + [side for side in battle.sides if _in_the_fight(side)]
    return all(other.name in side.friends for side in coming for other in expected)


def ending(battle: Battle) -> Outcome | None:
    """The outcome, if the turn just played was the last."""
    if decided(battle) or any(_held_out(battle, side) for side in battle.sides):
        return _judge(battle, Reason.DRAW, "no side alone has met its goal")
    if all_stand_off(battle):
        chase = any(ship.movement < 0 for ship in battle.fighting)
        outrun(battle)
        if decided(battle):
            return _judge(battle, Reason.DRAW, "no side alone has met its goal")
        detail = "the chase cannot be won" if chase else "nobody can hurt anybody"
        return _judge(battle, Reason.STALEMATE, detail)
    if battle.turn >= battle.turn_limit:
        return _judge(battle, Reason.TURN_LIMIT, f"turn {battle.turn_limit} was the last")
    return None


def _judge(battle: Battle, otherwise: Reason, detail: str) -> Outcome:
    """The outcome of a battle that is over.

    Allies win together, under the name of the first that met its goal and is still fighting.
    Holding the field is no victory over an enemy that got what it came for.
    """
    met = [side for side in battle.sides if _met(battle, side, otherwise)]
    met = [side for side in met if side.goal is not Goal.DEFEAT] or met
    if not met:
        return Outcome(otherwise, detail)
    winner = ([side for side in met if _in_the_fight(side)] or met)[0]
    if any(side.name not in winner.friends for side in met):
        return Outcome(Reason.DRAW, "opposed sides have both met their goals")
    return Outcome(Reason.VICTORY, f"{winner.name} {TRIUMPHS[winner.goal]}", winner.name)


def _met(battle: Battle, side: Side, otherwise: Reason) -> bool:
    goal = side.goal
    if goal is Goal.DEFEAT:
        return _holds_field(battle, side)
    if goal is Goal.CAPTURE:
        return bool(_prizes(battle, side)) and _camp_fights(battle, side)
    if goal is Goal.STEAL or goal is Goal.ERASE:
        return _seized(battle, side)
    free = _in_the_fight(side) and not side.enemies
    away = any(_counts(ship) and ship.fate in _AWAY for ship in side.ships)
    if goal is Goal.ESCAPE:
        return free or (away and not _in_the_fight(side))
    unending = otherwise is Reason.STALEMATE and _in_the_fight(side)
    return free or away or unending or _held_out(battle, side)


def _seized(battle: Battle, side: Side) -> bool:
    """Whether a side has what it came for, which ends the battle whatever is still to come."""
    goal = side.goal
    if goal is Goal.CAPTURE:
        return _holds_field(battle, side) and bool(_prizes(battle, side))
    if goal is not Goal.STEAL and goal is not Goal.ERASE:
        return False
    data: list[str] = []
    for friend in battle.sides:
        if friend.name in side.friends:
            data += friend.stolen if goal is Goal.STEAL else friend.erased
    if goal is Goal.ERASE:
        data += [name for ship in _foes(battle, side, (Fate.DESTROYED,)) for name in ship.data]
    if _holds_field(battle, side):
        data += [name for prize in _prizes(battle, side) for name in prize.data]
    wanted = side.definition.data
    return bool(data) and (wanted is None or names.match(wanted, data) is not None)


def _held_out(battle: Battle, side: Side) -> bool:
    if side.goal is not Goal.SURVIVE or not _in_the_fight(side):
        return False
    return battle.turn >= (side.definition.until_turn or battle.turn_limit)


def _in_the_fight(side: Side) -> bool:
    return any(ship.active for ship in side.ships)


def _camp_fights(battle: Battle, side: Side) -> bool:
    return any(ship.side.name in side.friends for ship in battle.fighting)


def _holds_field(battle: Battle, side: Side) -> bool:
    return not side.enemies and _camp_fights(battle, side)


def _prizes(battle: Battle, side: Side) -> list[Ship]:
    return [ship for ship in _foes(battle, side, _TAKEN) if _counts(ship)]


def _foes(battle: Battle, side: Side, fates: tuple[Fate, ...]) -> list[Ship]:
    enemies = [ship for ship in battle.ships if ship.side.name not in side.friends]
    return [ship for ship in enemies if ship.fate in fates]


def _counts(ship: Ship) -> bool:
    """Whether a ship's capture or escape counts toward a goal. A carried craft's does not."""
    return ship.joined and ship.spec.wave != CARRIED
