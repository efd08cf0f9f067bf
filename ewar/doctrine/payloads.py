"""What it is worth to have an enemy's system overridden, or a virus at work on it."""

from typing import Final

from ewar import names
from ewar.doctrine.odds import TWO_DICE, Odds, outlasts
from ewar.doctrine.outlook import Outlook, wants_prizes
from ewar.doctrine.staff import NEVER
from ewar.model.design import Task, Virus
from ewar.model.ship import DESTROYED, DISABLED
from ewar.model.terms import ADJACENT, Goal, Override, Payload, Secret, System
from ewar.rules.viruses import runs_on, virus_check

THE_GOAL: Final = 2.0
"""Meeting a goal outright, which beats a kill."""
_A_STOPPED_RUNNER: Final = 0.12
_A_STOPPED_JUMP: Final = 0.3
_A_STRANDED_SHIP: Final = 0.8
_HELP_TO_BOARDERS: Final = 0.06
_A_SCARE: Final = 0.06
"""To a captor, of a turn in which the prize's crew may lose its nerve."""
_TURNS_FOLLOWED: Final = 4
_REPAIRED: Final = 0.4
"""The chance that a hit is mended before the virus next runs."""
_A_REPAIR: Final = 1.5
"""About how many turns a disabled system stays so."""


def override_rate(view: Outlook, override: Override) -> float:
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
        return gains.lock_gain * view.danger if ship in foe.locks else 0.0
    if override is Override.HELM:
        return 1.5 * _drive_rate(view)
    if override is Override.LIFE_SUPPORT:
        return _A_SCARE if wants_prizes(ship) else 0.0
    return _jump_rate(view) if override is Override.JUMP_DRIVE else 0.0


def _drive_rate(view: Outlook) -> float:
    """A ship with no Thrust can neither run nor dodge."""
    if not view.foe.thrust:
        return 0.0
    chased = view.ship.movement < 0 < view.foe.movement
    if chased or view.foe.movement < 0 or view.ship.force.goal is Goal.CAPTURE:
        return _A_STOPPED_RUNNER
    return view.offence / 10


def _jump_rate(view: Outlook) -> float:
    clear = view.staff.profile(view.foe).jump_turn
    if clear == NEVER or view.ship.force.goal is Goal.ESCAPE:
        return 0.0
    return _A_STOPPED_JUMP / max(1, clear - view.battle.turn) ** 2


def _system_rate(view: Outlook, system: str) -> float:
    """What it is worth each turn to have a system out of action."""
    if system == System.SENSORS:
        return view.danger
    if system == System.M_DRIVE:
        return _drive_rate(view)
    if system == System.J_DRIVE or system == System.FUEL or system == System.COMPUTER:
        return _jump_rate(view)
    if system == System.BRIDGE:
        return view.danger / 2 + _drive_rate(view) + _jump_rate(view)
    return view.danger / max(1, len(view.foe.mounts))


def virus_worth(view: Outlook, virus: Virus, edge: int = 0) -> float:
    """Of having a virus aboard the enemy, were its Strength greater by `edge`."""
    if not runs_on(virus, view.foe):
        return 0.0
    margin = virus_check(view.battle, virus, view.foe, view.contact.security).margin + edge
    disables, destroys, holds = _course(view, margin)
    harm = other = 0.0
    harms = 0
    for task in virus.tasks:
        if task.payload is Payload.DAMAGE:
            harm += _damage_worth(view, task.subject, disables, destroys)
            harms += 1
        elif task.payload is Payload.SHUTDOWN:
            other += holds * _system_rate(view, task.subject)
        elif _meets_goal(view, task):
            other += min(1.0, holds) * THE_GOAL
    # Of several damage tasks, one runs each turn.
    return other + (harm / harms if harms else 0.0)


def _damage_worth(view: Outlook, system: str, disables: float, destroys: float) -> float:
    if system == System.POWER_PLANT:
        return destroys + (disables - destroys) / 10
    if (system == System.J_DRIVE or system == System.FUEL) and _jump_rate(view):
        return destroys * _A_STRANDED_SHIP + disables * _jump_rate(view)
    lasting = destroys * max(0.0, view.horizon - _A_REPAIR)
    return min(
        destroys + disables / 4, _system_rate(view, system) * (disables * _A_REPAIR + lasting)
    )


def _meets_goal(view: Outlook, task: Task) -> bool:
    force = view.ship.force
    wanted = Payload.STEAL if force.goal is Goal.STEAL else Payload.ERASE
    if task.payload is not wanted or not view.contact.has_wanted_data:
        return False
    return force.side.data is None or names.match(task.subject, [force.side.data]) is not None


def records_worth(view: Outlook) -> float:
    """Reading them ends all guessing; it may also be the goal, or name the data to erase."""
    contact, force = view.contact, view.ship.force
    if force.goal is Goal.STEAL and contact.has_wanted_data:
        return THE_GOAL
    if contact.knows(Secret.RECORDS):
        return 0.0
    return THE_GOAL / 4 if force.goal is Goal.ERASE and force.side.data is None else 0.0005


def _course(view: Outlook, margin: int) -> tuple[float, float, float]:
    officer, ice = view.contact.officer, view.contact.ice
    key = (margin, NEVER if officer is None else officer, ice)
    course = view.staff.courses.get(key)
    if course is None:
        course = view.staff.courses[key] = _follow(view.odds, margin, officer, ice)
    return course


def _follow(odds: Odds, margin: int, officer: int | None, ice: int) -> tuple[float, float, float]:
    """A virus's chances of disabling and of destroying a system, and the turns it would hold one.

    Each turn it runs, the defenders try to remove it, and damage control tries a repair.
    """
    alive = [1.0, 0.0, 0.0]
    disables = destroys = holds = 0.0
    for _ in range(_TURNS_FOLLOWED):
        after = [0.0] * DESTROYED
        for hits, present in enumerate(alive):
            for roll, share in TWO_DICE:
                effect, weight = roll + margin, present * share
                now = hits + odds.tally(effect)
                holds += weight if effect >= 0 else 0.0
                disables += weight if hits < DISABLED <= now else 0.0
                if now >= DESTROYED:
                    destroys += weight
                else:
                    weight *= outlasts(effect + 1, officer, ice)
                    mended = 0.0 if officer is None else _REPAIRED
                    after[now] += weight * (1 - mended)
                    after[max(0, now - 1)] += weight * mended
        alive = after
    return min(1.0, disables), destroys, max(holds, destroys)
