"""What each order does, in a sentence for a player who has not read the rules.

None says more than the deciding side knows, and each figure is that of the game's own rules.
"""

from collections.abc import Callable
from typing import Final

from ewar.intrusion.core.system import Step
from ewar.model.decisions import PASS, Decision, Order, Verb
from ewar.model.state.ship_decision import ShipDecision, target_of
from ewar.model.terms import Override, band_name
from ewar.names import capital, counted, listed
from ewar.play.wanted_rolls import intrusion_of
from ewar.rules.combat.gunnery import Gunnery
from ewar.rules.computers.breach import HACK
from ewar.rules.computers.overrides import OVERRIDE
from ewar.rules.computers.shutdown import SENSORS_ON
from ewar.rules.computers.uploads import UPLOAD, WRITE_VIRUS
from ewar.rules.damage.repair import REPAIR, Drones
from ewar.rules.signals.jamming import ATTACK_MISSILES, BREAK_LOCK, JAM
from ewar.rules.signals.locks import LOCK
from ewar.rules.signals.overload import OVERLOAD
from ewar.rules.turn.arrivals import CALL
from ewar.rules.turn.initiative import LEAD
from ewar.rules.turn.jump import JUMP
from ewar.rules.turn.movement import HOLD, Move, shift, usable_thrust

_WORK: Final = "Work those posts this turn, and no others. Each past the first hinders them all."
_PASSES: Final = {
    "duty": _WORK,
    "relief": "Stay at your post.",
    "tactics": "Roll Tactics, and add its Effect, good or bad, to the side's Initiative.",
    "piloting": "Keep the spare Thrust for dodging.",
    "reaction": "Keep the reaction for something else.",
    "blackout": "Stay lit, and keep the ship action.",
    "surrender": "Take the surrender.",
    "lull": "Fight on.",
    "software": "Keep the programs that are running.",
}
_ORDERS: Final[dict[str, str]] = {
    Verb.DECLINE_TACTICS: "Make no roll, and add nothing to Initiative.",
    Verb.WORK: _WORK,
    Verb.RUN: "Run those programs in place of the present ones.",
    Verb.SURRENDER: "Give up the ship, and end its fight.",
    Verb.LET_GO: "Let it leave the fight with all that it has.",
    Verb.LAUNCH_CRAFT: "It joins the fight at this ship's range.",
    Verb.LINE_UP: "Spend 1 Thrust. The Effect helps, or hinders, every gunner this turn.",
    Verb.DOCK: "Spend 1 Thrust to grapple it, so that marines can cross in safety.",
    Verb.UNDOCK: "Spend 1 Thrust to break away.",
    Verb.BOARD: "Send the marines. Unless the ships are docked, they cross under fire.",
    Verb.ENGAGE: "Aim at it but hold fire, so that a datacaster in this turret can work on it.",
    Verb.DEFEND: "Attack nobody. The turret can still react.",
    Verb.ASSIST: "Add {order.amount} to this roll, from the turn's Fire Control.",
    Verb.DODGE: "Spend a reaction and 1 Thrust. If it works, the shot is at {rules.attack.dodge}.",
    Verb.SAND: "Spend a reaction and a canister. If it works, it soaks {rules.attack.sand} damage.",
    Verb.POINT_DEFENCE: "Spend a reaction to shoot them down one by one, until you miss.",
    Verb.SCREENS: "Spend a reaction to soak some of the damage.",
    Verb.KICK_OUT: "End that intruder's access, and every override that it holds.",
    Verb.REMOVE: "Delete the virus, and get back whatever it holds off.",
    Verb.SHUT_DOWN: "Throw out intruders and still any virus, but lose Thrust and software a turn.",
    Verb.GO_DARK: "Throw out intruders, but see and hit nothing until the sensors are on again.",
    Verb.WAIT: "Act after the ship's other operators.",
    Verb.COPY: "Take a copy of that data.",
    Verb.RELIEVE: "They work the new post from next turn.",
    Verb.STAND_OFF: "If every ship stands off, the fight ends.",
    LOCK.wording: "Your ship's attacks on it are at {rules.lock.bonus:+} while the lock holds.",
    BREAK_LOCK.wording: "End its {rules.lock.bonus:+} to hit your ship.",
    JAM.wording: "While jammed it gains no lock, calls no help, and loses its side's Tactics.",
    OVERLOAD.wording: "Flood its sensors. Once they are blinded, it cannot fire beyond Adjacent.",
    HACK.wording: "Hit, then breach its computer, to take over its systems or plant a virus.",
    ATTACK_MISSILES.wording: "Decoy smart missiles one by one, until you fail.",
    UPLOAD.wording: "Plant that virus, which works on every turn until it is removed.",
    WRITE_VIRUS.wording: "Write it and plant it. The Effect is its Strength.",
    REPAIR.wording: "Patch it for the rest of the fight. A better roll mends more hits.",
    LEAD.wording: "The Effect, good or bad, is added to next turn's Initiative.",
    SENSORS_ON.wording: "See and shoot again, and be open to hacking.",
    CALL.wording: "Call for the help that is within reach.",
    JUMP.wording: "Leave the fight by jump. A bad roll is a misjump.",
}
_OVERRIDES: Final[dict[str, str]] = {
    Override.RECORDS: "Read its design and damage, and copy one item of data.",
    Override.CREDENTIALS: "The Effect helps, or hinders, your next override.",
    Override.DOORS: "Your boarders are at {rules.boarding.doors:+}.",
    Override.GRAVITY: "Its crew's checks are at {rules.hack.gravity}.",
    Override.WEAPONS: "None of its weapons fires.",
    Override.SENSORS: "It loses its locks, and gains none.",
    Override.HELM: "It moves as you order, and cannot dodge.",
    Override.JUMP_DRIVE: "It cannot jump.",
    Override.LIFE_SUPPORT: "Its crew counts it as crippled, and may give up.",
    Override.COMPUTER: "Its software stops, so that it spends no Thrust.",
}


def explanation(decision: Decision, order: Order) -> str:
    """Of a legal order."""
    if isinstance(order, Step):
        return _step(decision, order)
    if order is PASS and isinstance(decision, Move):
        return _move(decision, HOLD)
    if order is PASS or not isinstance(decision, ShipDecision):
        return _PASSES.get(decision.kind(), "Do nothing.")
    if isinstance(decision, Drones) and order.verb is Verb.ASSIST:
        return "Add 1 to damage control's repair this turn."
    no_datacaster = isinstance(decision, Gunnery) and not decision.mount.spec.datacasters
    if no_datacaster and order.verb is Verb.ENGAGE:
        return "Aim at it, but hold fire."
    pattern = (
        _OVERRIDES[order.detail] if order.verb == OVERRIDE.wording else _ORDERS.get(order.verb)
    )
    if pattern is not None:
        return pattern.format(order=order, rules=decision.battle.rules)
    return _WORKED_OUT[type(decision)](decision, order)


def _move(decision: Move, order: Order) -> str:
    """Where it would leave the nearest enemy, if that kept on as it last moved."""
    ship, tables = decision.ship, decision.battle.tables
    left = usable_thrust(ship) - order.amount
    spare = "" if decision.intruder else f" {left} Thrust is left to dodge with."
    if not ship.side.enemies or decision.intruder:
        return f"Spend {order.amount} Thrust.{spare}"
    nearest = min(ship.side.enemies, key=ship.band)
    gap, own = ship.gap(nearest), -order.amount if order.verb is Verb.OPEN else order.amount
    theirs = max(-nearest.thrust, min(nearest.thrust, nearest.movement))
    band, _ = shift(tables, gap.band, gap.progress + own + theirs)
    becomes = "stays" if band == gap.band else "becomes"
    how = "as before" if theirs == nearest.movement else "on with what Thrust it has"
    return f"If {nearest.name} flies {how}, the range {becomes} {band_name(band)}.{spare}"


def _attack(decision: Gunnery, order: Order) -> str:
    target = target_of(order)
    guns = [shot.warhead.name for shot in decision.shots(order, target)]
    used = [counted(guns.count(name), name) for name in dict.fromkeys(guns)]
    if (ordnance := decision.ordnance(order, target)) is not None:
        used.append(f"{ordnance.name} ({decision.ship.stock(ordnance.name)} left)")
    return f"Attack with {listed(used)}, at {band_name(decision.ship.band(target))} range."


def _step(decision: Decision, step: Step) -> str:
    run = intrusion_of(decision)
    doing = step.act.to_do.format(at=step.at, subject=step.subject, step=step.name)
    helper = run is not None and step.doer(run) != run.site.hacker.name
    return f"{step.doer(run)} tries to {doing}." if run and helper else f"{capital(doing)}."


_WORKED_OUT: Final[dict[type, Callable[..., str]]] = {Move: _move, Gunnery: _attack}
