"""Whether a crew has any way left to win, and when it runs, jumps or surrenders."""

from enum import Enum
from typing import Final

from ewar.doctrine.estimates.cache import NEVER, EstimateCache
from ewar.doctrine.estimates.firepower import BEST_BAND, Battery
from ewar.doctrine.estimates.matchup import Matchup, life
from ewar.doctrine.standard.best_order import Bans
from ewar.doctrine.standard.inside_computer import IntruderActs, way_in
from ewar.model.definitions.doctrine_terms import Tactic
from ewar.model.state.battle import Battle
from ewar.model.state.contact import Contact, enemies, others
from ewar.model.state.ship import Ship
from ewar.model.terms import BANDS, DISTANT, Band, Goal, Override
from ewar.rules.actions.operators import Operator
from ewar.rules.combat.boarding import marines
from ewar.rules.turn.jump import could_jump

_PATIENCE: Final = 0.002
_A_LONG_FIGHT: Final = 15
CRIPPLED: Final = 75
"""A ship is crippled once it has lost this percentage of its Hull and Structure."""
_LAST_STAND: Final = 6
"""A crew on its last point of Structure fights on against any shorter odds than these."""
_UNDER_THE_GUNS: Final = BANDS.index(Band.SHORT)
_MARINES: Final = 0.06
"""The share of a ship that a boarding party takes each turn."""
_HACKERS: Final = 0.05
"""The same for a hack with a real prospect."""


def worth_the_wait(chance: float, turn: int) -> bool:
    """Whether a chance of winning each turn keeps a crew trying. As turns go by, it takes more."""
    return chance >= _PATIENCE * turn * max(1.0, turn / _A_LONG_FIGHT)


def boards(ship: Ship, bans: Bans) -> bool:
    """Whether it has marines to send, or has sent them."""
    return ship.spec.marines and Tactic.BOARD not in bans and bool(marines(ship))


def hopes_to_hack(view: Matchup, bans: Bans, softening: bool = False) -> bool:
    """Whether hacking alone could win or, with `softening`, could give marines or guns a chance."""
    ship, foe = view.ship, view.foe
    if Tactic.HACK in bans or not view.own.working_datacasters():
        return False
    if foe.sensors_off or foe.blind_for_good:
        return False
    each_turn = 0.0
    for datacaster in ship.datacasters:
        operator = Operator(view.battle, ship, datacaster)
        if operator.member is None or datacaster.mount.out or datacaster.ranges[view.band] is None:
            continue
        odds, breach = way_in(view, operator)
        if odds:
            acts = IntruderActs(view, operator, breach, None)
            acts.weigh(bans)
            each_turn += odds * acts.turns * (acts.most / 4 if softening else acts.decisive)
    return worth_the_wait(each_turn, view.battle.turn)


class Nerve(Enum):
    """How a crew stands. Each value is the reason that it gives."""

    STEADY = "it means to fight on"
    BOUND_AWAY = "its goal is to get away"
    BATTERED = "it is losing, and has taken more damage than its crew will stand"
    NO_AIR = "an intruder has its life support"
    OUTMATCHED = "it is hopelessly outmatched"
    BEATEN = "it is beaten, and its crew will not die for nothing"
    CORNERED = "it can neither win nor get away"


def damage(cache: EstimateCache, ship: Contact) -> int:
    """The percentage of its Hull and Structure that a ship has lost."""
    frame = cache.of(ship).frame
    return max(0, 100 * (frame - ship.hull - ship.structure) // frame)


def felt_damage(view: Matchup) -> int:
    """The damage as its crew feels it. With life support overridden, the ship is crippled."""
    lost = damage(view.cache, view.own)
    return max(lost, CRIPPLED) if view.ship.overridden(Override.LIFE_SUPPORT) else lost


def nerve(view: Matchup, bans: Bans, jumping: bool = False) -> Nerve:
    """How a crew stands: with `jumping`, by its threshold for a jump and not that for flight."""
    ship = view.ship
    limits, lost = view.cache.profile(ship).thresholds, felt_damage(view)
    worried = min(limits.jump if jumping else limits.flee, limits.surrender)
    airless = ship.overridden(Override.LIFE_SUPPORT)
    last_point = ship.structure == 1 and ship.spec.design.structure > 1
    against = odds_against(view, bans, 1 if lost >= worried or last_point else limits.odds)
    outmatched = limits.odds != NEVER and against >= limits.odds
    broken = lost >= worried and (airless or against > 1)
    doomed = last_point and against >= _LAST_STAND
    beaten = (broken and lost >= limits.surrender) or (doomed and limits.surrender != NEVER)
    if beaten and not _all_but_away(view):
        return Nerve.BEATEN
    if outmatched and limits.surrender != NEVER and _cornered(view):
        return Nerve.CORNERED
    if ship.side.goal is Goal.ESCAPE:
        return Nerve.BOUND_AWAY
    if broken:
        return Nerve.NO_AIR if airless else Nerve.BATTERED
    return Nerve.OUTMATCHED if outmatched else Nerve.STEADY


def odds_against(view: Matchup, bans: Bans, telling: int = 1) -> float:
    """How many times stronger the enemy is: each side's fire, times what it can still take.

    Hopes of a hack are dear to work out, so they count only if the odds would be `telling`.
    """
    ship, foe = view.ship, view.foe
    our_life, their_life = life(view.own), life(foe)
    our_hits = view.best_offence() * their_life
    their_hits = view.worst_danger() * our_life
    if foe.boarding:
        their_hits += _MARINES * our_life
    if boards(ship, bans) and (view.can_catch() or ship.thrust == foe.thrust > 0):
        our_hits += _MARINES * their_life
    for other in others(view.battle, ship):
        if other.unveiled is not None:
            our_life += life(other)
            battery = view.cache.profile(other.unveiled).own.against(foe)
            our_hits += _best_fire(battery, other, battery.best_missile(other.unveiled))
        elif other.index != foe.index:
            their_life += life(other)
            battery = view.cache.of(other).seen.against(view.own)
            their_hits += _best_fire(battery, other, battery.usual_missile)
    theirs = their_hits * their_life
    if theirs and theirs >= telling * our_hits * our_life and hopes_to_hack(view, bans):
        our_hits += _HACKERS * life(foe)
    if not our_hits:
        return float(NEVER) if theirs else 0.0
    return theirs / (our_hits * our_life)


def _best_fire(battery: Battery, firer: Contact, missile: float) -> float:
    return 0.0 if firer.blind_for_good else battery.fire(firer, BEST_BAND, missile)


def outruns(view: Matchup, thrust: int | None = None) -> bool:
    """Whether it is faster than every enemy, at the Thrust that it has or at another."""
    ours = view.ship.thrust if thrust is None else thrust
    return all(foe.thrust < ours for foe in enemies(view.battle, view.ship))


def wants_to_jump(view: Matchup, bans: Bans) -> bool:
    """Whether it is clear to jump, and its crew would."""
    ship = view.ship
    if view.cache.profile(ship).jump_turn > view.battle.turn:
        return False
    return ship.side.goal is Goal.SURVIVE or nerve(view, bans, jumping=True) is not Nerve.STEADY


def help_to_come(battle: Battle, ship: Ship) -> bool:
    return any(side.name in ship.friends for side in battle.awaiting_help())


def _cornered(view: Matchup) -> bool:
    """Whether it has nothing to hold out for. Nobody gives up before the first shots."""
    battle, ship = view.battle, view.ship
    if battle.turn == 1 or ship.side.goal is Goal.SURVIVE or outruns(view):
        return False
    # Its drive may yet be mended, or freed of a virus.
    if view.band > _UNDER_THE_GUNS and outruns(view, ship.spec.thrust):
        return False
    return not (could_jump(battle, ship) or help_to_come(battle, ship))


def _all_but_away(view: Matchup) -> bool:
    battle, ship = view.battle, view.ship
    if view.cache.profile(ship).jump_turn <= battle.turn and not ship.j_drive.out:
        return not ship.overridden(Override.JUMP_DRIVE) and could_jump(battle, ship)
    return view.band >= DISTANT and outruns(view)
