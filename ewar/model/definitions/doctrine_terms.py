"""The fixed vocabulary of a doctrine's priority list. Each value is the wording that files use."""

from enum import StrEnum
from typing import Final

STANDARD: Final = "standard"
GUNS_ONLY: Final = "guns-only"
STAND_AND_FIRE: Final = "stand-and-fire"
RANDOM: Final = "random"
EXPERT: Final = "expert"
BUILT_IN: Final = (STANDARD, STAND_AND_FIRE, RANDOM, GUNS_ONLY, EXPERT)


class Tactic(StrEnum):
    """Something that a priority tells a crew to do."""

    KEEP_TO = "keep to"
    """A range follows."""
    HOLD_POSITION = "hold position"
    FLEE = "flee"
    SURRENDER = "surrender"
    LAUNCH_CRAFT = "launch craft"
    LINE_UP = "line up"
    BOARD = "board"
    FIRE = "fire"
    HOLD_FIRE = "hold fire"
    DEFEND = "defend"
    LOCK = "lock"
    BREAK_LOCK = "break lock"
    JAM = "jam"
    ATTACK_MISSILES = "attack missiles"
    OVERLOAD = "overload"
    HACK = "hack"
    OVERRIDE = "override"
    """A system follows."""
    UPLOAD_VIRUS = "upload virus"
    WRITE_VIRUS = "write virus"
    REPAIR = "repair"
    SHUT_DOWN = "shut down"
    GO_DARK = "go dark"
    CALL_FOR_HELP = "call for help"
    JUMP = "jump"


BANNABLE: Final = (
    Tactic.LAUNCH_CRAFT,
    Tactic.BOARD,
    Tactic.LOCK,
    Tactic.BREAK_LOCK,
    Tactic.JAM,
    Tactic.ATTACK_MISSILES,
    Tactic.OVERLOAD,
    Tactic.HACK,
    Tactic.OVERRIDE,
    Tactic.UPLOAD_VIRUS,
    Tactic.WRITE_VIRUS,
    Tactic.SHUT_DOWN,
    Tactic.GO_DARK,
    Tactic.CALL_FOR_HELP,
)


class Fact(StrEnum):
    """Something that is true or false of a ship, or of the enemy that it is dealing with."""

    ARMED = "armed"
    BLIND = "blind"
    LOCKED_ON = "locked on"
    JAMMED = "jammed"
    HACKED = "hacked"
    INFECTED = "infected"
    CRIPPLED = "crippled"
    LOSING = "losing"
    DOCKED = "docked"
    MARINES = "has marines"
    DATACASTERS = "has datacasters"
    ENEMY_ARMED = "enemy armed"
    ENEMY_BLIND = "enemy blind"
    ENEMY_LOCKED_ON = "enemy locked on"
    ENEMY_JAMMED = "enemy jammed"
    ENEMY_HACKED = "enemy hacked"
    ENEMY_FLEEING = "enemy fleeing"
    ENEMY_FASTER = "enemy faster"
    ENEMY_CAN_JUMP = "enemy can jump"
    ENEMY_CAN_CALL = "enemy can call"
    ENEMY_HAS_DATA = "enemy has the data"


class Measure(StrEnum):
    """Something that a condition compares with a number, or `range` with a band."""

    TURN = "turn"
    RANGE = "range"
    CHANCE = "chance"
    DAMAGE = "damage"
    HULL = "hull"
    STRUCTURE = "structure"
    MISSILES = "missiles"
    ENEMIES = "enemies"
    ENEMY_DAMAGE = "enemy damage"
    ENEMY_HULL = "enemy hull"
    ENEMY_STRUCTURE = "enemy structure"
    ENEMY_ARMOUR = "enemy armour"
