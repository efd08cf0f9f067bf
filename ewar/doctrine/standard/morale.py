"""When a crew runs, jumps or gives up."""

from enum import Enum
from typing import Final

from ewar.doctrine.estimates.cache import least_chance
from ewar.doctrine.estimates.firepower import BEST_BAND, Battery
from ewar.doctrine.estimates.matchup import Matchup, damage, help_to_come, life
from ewar.doctrine.standard.best_order import Bans
from ewar.doctrine.standard.boarding import boards, storming
from ewar.doctrine.standard.inside_computer import IntruderActs, able_hackers, way_in
from ewar.doctrine.standard.prospects import Reckoning
from ewar.model.state.contact import Contact, enemies, others
from ewar.model.terms import BANDS, NEVER, Band, Goal, Override
from ewar.rules.turn.jump import could_jump, jump_turn

CRIPPLED: Final = 75
"""A ship is crippled once it has lost this percentage of its Hull and Structure."""
_LAST_STAND: Final = 2
"""A crippled crew fights on against any shorter odds than these, as the enemy may break first.

With named characters aboard, it weighs their lives as soon as it is losing.
"""
_A_GAMBLE: Final = 2
"""The turns that a beaten crew will wait for its jump."""
_UNDER_THE_GUNS: Final = BANDS.index(Band.SHORT)
_HACKERS: Final = 0.05
"""The share of a ship that a hack with a real prospect counts as taking each turn."""


def worth_the_wait(view: Matchup, chance: float) -> bool:
    """Whether a chance of winning each turn keeps a crew trying. As turns go by, it takes more."""
    turn = view.battle.turn
    return chance >= view.tuning.patience * turn * max(1.0, turn / view.tuning.long_fight)


def hopes_to_hack(view: Matchup, bans: Bans, softening: bool = False) -> bool:
    """Whether hacking alone could win or, with `softening`, could give marines or guns a chance."""
    each_turn = 0.0
    for operator in able_hackers(view, bans):
        odds, breach = way_in(view, operator)
        if odds:
            acts = IntruderActs(view, operator, breach, None)
            acts.weigh(bans)
            each_turn += odds * acts.turns * (acts.most / 4 if softening else acts.decisive)
    return worth_the_wait(view, each_turn)


class Nerve(Enum):
    """How a crew stands. Each value is the reason that it gives."""

    STEADY = "it means to fight on"
    BOUND_AWAY = "its goal is to get away"
    BATTERED = "it is losing, and has taken more damage than its crew will stand"
    NO_AIR = "an intruder has its life support"
    OUTMATCHED = "it is hopelessly outmatched"
    THWARTED = "the data that it came for is gone"
    BEATEN = "it is beaten, and its crew will not die for nothing"
    CORNERED = "it has next to no chance of winning, or of getting away"

    @property
    def broken(self) -> bool:
        """Whether it has stopped trying for its goal."""
        return self is not Nerve.STEADY and self is not Nerve.BOUND_AWAY


def felt_damage(view: Matchup) -> int:
    """The damage as its crew feels it. With life support overridden, the ship is crippled."""
    lost = damage(view.cache, view.own)
    return max(lost, CRIPPLED) if view.ship.overridden(Override.LIFE_SUPPORT) else lost


def nerve(reckoning: Reckoning, jumping: bool = False) -> Nerve:
    """How a crew stands: with `jumping`, by its threshold for a jump and not that for flight."""
    view, bans, ship = reckoning.view, reckoning.bans, reckoning.view.ship
    limits, lost = view.cache.profile(ship).thresholds, felt_damage(view)
    worried = min(limits.jump if jumping else limits.flee, limits.surrender)
    airless = ship.overridden(Override.LIFE_SUPPORT)
    last_point = ship.structure == 1 and ship.spec.design.structure > 1
    failing = last_point or damage(view.cache, view.own) >= CRIPPLED
    against = odds_against(view, bans, 1 if lost >= worried or failing else limits.odds)
    outmatched = limits.odds != NEVER and against >= limits.odds
    broken = lost >= worried and (airless or against > 1)
    in_peril = against > 1 if ship.spec.named else against >= _LAST_STAND
    doomed = failing and in_peril and limits.surrender != NEVER
    beaten = broken and lost >= limits.surrender
    cornered = outmatched and limits.surrender != NEVER and _cornered(view)
    usual = Nerve.BOUND_AWAY if ship.side.goal is Goal.ESCAPE else Nerve.STEADY
    usual = Nerve.THWARTED if _thwarted(view) else usual
    prize_due = ship.boarding is not None and ship.boarding.taken
    if prize_due or not (broken or doomed or outmatched):
        return usual
    if airless and beaten:
        return Nerve.BEATEN
    desperate = (beaten or doomed or cornered) and not _all_but_away(view)
    if usual is not Nerve.STEADY and not desperate:
        return usual
    means = ship.side.only_to_live or boards(ship, bans) or help_to_come(view.battle, ship)
    helpless = airless or (against >= NEVER and not means)
    hope = 0.0 if helpless and usual is Nerve.STEADY else reckoning.course().wins
    if desperate:
        bar = max(_faint(view, limits.surrender), _at_stake(reckoning) if doomed else 0.0)
        if hope < bar and (cornered or reckoning.prospects().experience.away() < bar):
            return Nerve.BEATEN if beaten or doomed else Nerve.CORNERED
    if usual is not Nerve.STEADY or hope >= _faint(view, worried if broken else limits.surrender):
        return usual
    if broken:
        return Nerve.NO_AIR if airless else Nerve.BATTERED
    return Nerve.OUTMATCHED if outmatched else usual


def _at_stake(reckoning: Reckoning) -> float:
    """What going on is likely to cost, in wins: its ship, and any named characters with it."""
    view, ship = reckoning.view, reckoning.view.ship
    risk = reckoning.course().destroyed * min(1.0, view.tuning.dread / view.horizon)
    return risk * view.cache.profile(ship).thresholds.caution * (2 if ship.spec.named else 1)


def _thwarted(view: Matchup) -> bool:
    """Whether it came for data that is in no enemy ship, in no prize, and in none still to come."""
    battle = view.battle
    if not view.ship.side.after_data:
        return False
    there = any(foe.has_wanted_data for foe in enemies(battle, view.ship))
    return not (there or view.foe.prize_taken or battle.awaiting_help())


def _all_but_away(view: Matchup) -> bool:
    """Whether it can jump so soon that it will gamble on being wanted whole."""
    battle, ship = view.battle, view.ship
    soon = jump_turn(view.battle, ship) <= battle.turn + _A_GAMBLE * ship.side.only_to_live
    held = ship.j_drive.out or ship.docked is not None or ship.overridden(Override.JUMP_DRIVE)
    return soon and not held and could_jump(battle, ship)


def _faint(view: Matchup, threshold: int) -> float:
    """A chance that a crew will not go on for. The more damage it will stand, the less that is."""
    return max(view.tuning.despair, least_chance(threshold))


def odds_against(view: Matchup, bans: Bans, telling: int = 1) -> float:
    """How many times stronger the enemy is: each side's fire, times what it can still take.

    Hopes of a hack are dear to work out, so they count only if the odds would be `telling`.
    """
    ship, foe = view.ship, view.foe
    our_life, their_life = life(view.own), life(foe)
    our_hits = view.best_offence() * their_life
    if ship.overloads and not ship.sensors_work:
        our_hits *= view.tuning.while_dazzled
    their_hits = view.worst_danger() * our_life
    if foe.boarding:
        their_hits += view.tuning.storming * view.odds.storming(0) * our_life
    keeping_up = ship.thrust == foe.thrust > 0 and foe.movement >= 0
    if boards(ship, bans) and (view.can_catch() or keeping_up):
        our_hits += storming(view) * their_life
    for other in others(view.battle, ship):
        if other.unveiled is not None:
            our_life += life(other)
            battery = view.cache.profile(other.unveiled).own.against(foe)
            our_hits += _best_fire(battery, other, battery.best_missile(other.unveiled))
        elif other.index != foe.index:
            their_life += life(other)
            battery = view.cache.arms_of(other).against(view.own)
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
    if max(jump_turn(view.battle, ship), ship.side.stays_until) > view.battle.turn:
        return False
    return ship.side.only_to_live or nerve(Reckoning(view, bans), jumping=True).broken


def _cornered(view: Matchup) -> bool:
    """Whether it has nothing to hold out for. Nobody gives up before the first shots."""
    battle, ship = view.battle, view.ship
    if battle.turn == 1 or ship.side.goal is Goal.SURVIVE or view.foe.movement < 0 or outruns(view):
        return False
    # Its drive may yet be mended, or freed of a virus; or the enemy may not give chase.
    unpursued = ship.thrust > 0 and view.foe.movement == 0 and not damage(view.cache, view.own)
    if view.band > _UNDER_THE_GUNS and (unpursued or outruns(view, ship.spec.thrust)):
        return False
    return not (could_jump(battle, ship) or help_to_come(battle, ship))
