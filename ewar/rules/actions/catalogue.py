"""Every action of the Act step, in the order in which they are offered."""

from typing import Final

from ewar.rules.actions.action import Action
from ewar.rules.computers import breach, overrides, shutdown, uploads
from ewar.rules.damage import repair
from ewar.rules.signals import jamming, locks, overload
from ewar.rules.turn import arrivals, initiative, jump

ACTIONS: Final[list[Action]] = [
    locks.LOCK,
    jamming.BREAK_LOCK,
    jamming.JAM,
    overload.OVERLOAD,
    breach.HACK,
    jamming.ATTACK_MISSILES,
    overrides.OVERRIDE,
    uploads.UPLOAD,
    uploads.WRITE_VIRUS,
    breach.NETWORK_STEP,
    repair.REPAIR,
    initiative.LEAD,
    shutdown.SHUT_DOWN,
    shutdown.SENSORS_OFF,
    shutdown.SENSORS_ON,
    arrivals.CALL,
    jump.JUMP,
]
BY_WORDING: Final = {action.wording: action for action in ACTIONS}
