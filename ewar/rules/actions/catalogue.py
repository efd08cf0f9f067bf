"""Every action of the Act step, in the order in which they are offered.

Each is imported by name. Through its module, mypyc may not yet know its type.
"""

from typing import Final

from ewar.rules.actions.action import Action
from ewar.rules.computers.breach import HACK, NETWORK_STEP
from ewar.rules.computers.overrides import OVERRIDE
from ewar.rules.computers.shutdown import SENSORS_ON
from ewar.rules.computers.uploads import UPLOAD, WRITE_VIRUS
from ewar.rules.damage.repair import REPAIR
from ewar.rules.signals.jamming import ATTACK_MISSILES, BREAK_LOCK, JAM
from ewar.rules.signals.locks import LOCK
from ewar.rules.signals.overload import OVERLOAD
from ewar.rules.turn.arrivals import CALL
from ewar.rules.turn.initiative import LEAD
from ewar.rules.turn.jump import JUMP

ACTIONS: Final[list[Action]] = [
    LOCK,
    BREAK_LOCK,
    JAM,
    OVERLOAD,
    HACK,
    ATTACK_MISSILES,
    OVERRIDE,
    UPLOAD,
    WRITE_VIRUS,
    NETWORK_STEP,
    REPAIR,
    LEAD,
    SENSORS_ON,
    CALL,
    JUMP,
]
BY_WORDING: Final = {action.wording: action for action in ACTIONS}
