"""When a battle is over, and who has won it."""

from typing import Final

from ewar import names
from ewar.model.battle import Battle
from ewar.model.force import Force
from ewar.model.game import Outcome
from ewar.model.ship import Ship
from ewar.model.specs import CARRIED
from ewar.model.terms import Fate, Goal, Reason
from ewar.rules.lulls import all_stand_off, outrun

_TAKEN: Final = (Fate.DISABLED, Fate.SURRENDERED, Fate.CAPTURED)
_AWAY: Final = (Fate.ESCAPED, Fate.JUMPED)
_TRIUMPHS: Final = {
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
    for force in battle.forces:
        if force.goal is not Goal.DEFEAT and _seized(battle, force):
            return True
        opposed = opposed or (bool(force.enemies) and _in_the_fight(force))
    if opposed or any(bool(ship.incoming) or bool(ship.blows) for ship in battle.fighting):
        return False
    coming = battle.awaiting_help()
    expected = coming + [force for force in battle.forces if _in_the_fight(force)]
    return all(other.name in force.friends for force in coming for other in expected)


def ending(battle: Battle) -> Outcome | None:
    """The outcome, if the turn just played was the last."""
    if decided(battle) or any(_held_out(battle, force) for force in battle.forces):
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
    """Allies win together, under the name of the first that met its goal and is still fighting.

    Holding the field is no victory over an enemy that got what it came for.
    """
    met = [force for force in battle.forces if _met(battle, force, otherwise)]
    met = [force for force in met if force.goal is not Goal.DEFEAT] or met
    if not met:
        return Outcome(otherwise, detail)
    winner = ([force for force in met if _in_the_fight(force)] or met)[0]
    if any(force.name not in winner.friends for force in met):
        return Outcome(Reason.DRAW, "opposed sides have both met their goals")
    return Outcome(Reason.VICTORY, f"{winner.name} {_TRIUMPHS[winner.goal]}", winner.name)


def _met(battle: Battle, force: Force, otherwise: Reason) -> bool:
    goal = force.goal
    if goal is Goal.DEFEAT:
        return _holds_field(battle, force)
    if goal is Goal.CAPTURE:
        return bool(_prizes(battle, force)) and _camp_fights(battle, force)
    if goal is Goal.STEAL or goal is Goal.ERASE:
        return _seized(battle, force)
    free = _in_the_fight(force) and not force.enemies
    away = any(_counts(ship) and ship.fate in _AWAY for ship in force.ships)
    if goal is Goal.ESCAPE:
        return free or (away and not _in_the_fight(force))
    unending = otherwise is Reason.STALEMATE and _in_the_fight(force)
    return free or away or unending or _held_out(battle, force)


def _seized(battle: Battle, force: Force) -> bool:
    """Whether a side has what it came for, which ends the battle whatever is still to come."""
    goal = force.goal
    if goal is Goal.CAPTURE:
        return _holds_field(battle, force) and bool(_prizes(battle, force))
    if goal is not Goal.STEAL and goal is not Goal.ERASE:
        return False
    data: list[str] = []
    for friend in battle.forces:
        if friend.name in force.friends:
            data += friend.stolen if goal is Goal.STEAL else friend.erased
    if goal is Goal.ERASE:
        data += [name for ship in _foes(battle, force, (Fate.DESTROYED,)) for name in ship.data]
    if _holds_field(battle, force):
        data += [name for prize in _prizes(battle, force) for name in prize.data]
    wanted = force.side.data
    return bool(data) and (wanted is None or names.match(wanted, data) is not None)


def _held_out(battle: Battle, force: Force) -> bool:
    if force.goal is not Goal.SURVIVE or not _in_the_fight(force):
        return False
    return battle.turn >= (force.side.until_turn or battle.turn_limit)


def _in_the_fight(force: Force) -> bool:
    return any(ship.active for ship in force.ships)


def _camp_fights(battle: Battle, force: Force) -> bool:
    return any(ship.force.name in force.friends for ship in battle.fighting)


def _holds_field(battle: Battle, force: Force) -> bool:
    return not force.enemies and _camp_fights(battle, force)


def _prizes(battle: Battle, force: Force) -> list[Ship]:
    return [ship for ship in _foes(battle, force, _TAKEN) if _counts(ship)]


def _foes(battle: Battle, force: Force, fates: tuple[Fate, ...]) -> list[Ship]:
    enemies = [ship for ship in battle.ships if ship.force.name not in force.friends]
    return [ship for ship in enemies if ship.fate in fates]


def _counts(ship: Ship) -> bool:
    """A carried craft is no prize, and its getting away is not its side's."""
    return ship.joined and ship.spec.wave != CARRIED
