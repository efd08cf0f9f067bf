"""What it is worth to have an enemy's system overridden, or a virus at work on it."""

from typing import Final

from ewar import names
from ewar.doctrine.estimates.cache import NEVER
from ewar.doctrine.estimates.matchup import Matchup, wants_prizes
from ewar.doctrine.estimates.operator_odds import OF_NO_LASTING_USE, Course, Infector
from ewar.model.definitions.ship import Task
from ewar.model.terms import ADJACENT, Goal, Override, Payload, Secret, System

THE_GOAL: Final = 2.0
"""Meeting a goal outright, which beats a kill."""
_A_STOPPED_RUNNER: Final = 0.12
_A_STOPPED_JUMP: Final = 0.3
_A_STRANDED_SHIP: Final = 0.8
_HELP_TO_BOARDERS: Final = 0.06
_A_SCARE: Final = 0.06
"""To a captor, of a turn in which the prize's crew may lose its nerve."""
_A_REPAIR: Final = 1.5
"""About how many turns a disabled system stays so."""


def override_rate(view: Matchup, override: Override) -> float:
    """What holding an override is worth each turn."""
    ship, foe, gains = view.ship, view.foe, view.odds
    aboard = ship.boarding is not None or (ship.spec.marines and view.band == ADJACENT)
    boarding = _HELP_TO_BOARDERS if aboard else 0.0
    if override is Override.WEAPONS:
        return view.danger + gains.lock_gain * view.offence
    if override is Override.GRAVITY:
        return gains.gravity_gain * (view.danger + view.offence / 4) + boarding * 1.5
    if override is Override.DOORS:
        return boarding
    if override is Override.SENSORS:
        return gains.lock_gain * view.danger if foe.has_lock else 0.0
    if override is Override.HELM:
        return 1.5 * _drive_rate(view)
    if override is Override.LIFE_SUPPORT:
        return _A_SCARE if wants_prizes(ship) else 0.0
    if override is Override.JUMP_DRIVE:
        return _jump_rate(view)
    assert override in OF_NO_LASTING_USE
    return 0.0


def _drive_rate(view: Matchup) -> float:
    """What it is worth each turn that the enemy can neither run nor dodge."""
    if not view.foe.thrust:
        return 0.0
    chased = view.ship.movement < 0 < view.foe.movement
    if chased or view.foe.movement < 0 or view.ship.side.goal is Goal.CAPTURE:
        return _A_STOPPED_RUNNER
    return view.offence / 10


def _jump_rate(view: Matchup) -> float:
    clear = view.cache.of(view.foe).jump_turn
    if clear == NEVER or view.ship.side.goal is Goal.ESCAPE:
        return 0.0
    return _A_STOPPED_JUMP / max(1, clear - view.battle.turn) ** 2


def _system_rate(view: Matchup, system: System) -> float:
    """What it is worth each turn to have a system out of action."""
    if system is System.SENSORS:
        return view.danger
    if system is System.M_DRIVE:
        return _drive_rate(view)
    if system is System.J_DRIVE or system is System.FUEL or system is System.COMPUTER:
        return _jump_rate(view)
    if system is System.BRIDGE:
        return view.danger / 2 + _drive_rate(view) + _jump_rate(view)
    assert system is System.TURRET or system is System.BAY
    return view.danger / max(1, len(view.foe.mounts))


def virus_worth(view: Matchup, infector: Infector) -> float:
    """What it is worth to have a virus aboard the enemy."""
    course, worth = infector.course, 0.0
    for system in infector.damages:
        # Of several damage tasks, one runs each turn.
        worth += _damage_worth(view, system, course) / len(infector.damages)
    for system in infector.holds:
        worth += course.runs * _system_rate(view, system)
    for task in infector.on_data:
        if _meets_goal(view, task):
            return worth + min(1.0, course.runs) * THE_GOAL
    return worth


def _damage_worth(view: Matchup, system: System, course: Course) -> float:
    disables, destroys = course.disables, course.destroys
    if system is System.POWER_PLANT:
        return destroys + (disables - destroys) / 10
    if (system is System.J_DRIVE or system is System.FUEL) and _jump_rate(view):
        return destroys * _A_STRANDED_SHIP + disables * _jump_rate(view)
    turns_out = disables * _A_REPAIR + destroys * max(0.0, view.horizon - _A_REPAIR)
    return min(destroys + disables / 4, _system_rate(view, system) * turns_out)


def _meets_goal(view: Matchup, task: Task) -> bool:
    side = view.ship.side
    wanted = Payload.STEAL if side.goal is Goal.STEAL else Payload.ERASE
    if task.payload is not wanted or not view.foe.has_wanted_data:
        return False
    data = side.definition.data
    return data is None or names.match(task.subject, [data]) is not None


def records_worth(view: Matchup) -> float:
    """What reading the records is worth: they may be the goal, or name the data to erase."""
    side = view.ship.side
    if side.goal is Goal.STEAL and view.foe.has_wanted_data:
        return THE_GOAL
    if view.foe.knows(Secret.RECORDS):
        return 0.0
    return THE_GOAL / 4 if side.goal is Goal.ERASE and side.definition.data is None else 0.0005
