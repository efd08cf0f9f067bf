"""Whether a priority's condition holds, by what the side knows."""

from ewar.doctrine.estimates.matchup import Matchup
from ewar.doctrine.standard.best_order import NO_BANS
from ewar.doctrine.standard.computer_defence import infected
from ewar.doctrine.standard.morale import CRIPPLED, boards, damage, felt_damage, odds_against
from ewar.model.definitions.doctrine import Clause
from ewar.model.definitions.doctrine_terms import Fact, Measure
from ewar.model.state.contact import enemies


def holds(clause: Clause, view: Matchup, chance: float) -> bool:
    """Whether a clause is true. `chance` is that of the priority's action."""
    term = clause.term
    if isinstance(term, Fact):
        return _is_true(term, view) != clause.negated
    value = _measure(term, view, chance)
    sign = "<" if value < clause.number else ">" if value > clause.number else "="
    return (sign in clause.sign) != clause.negated


def _is_true(fact: Fact, view: Matchup) -> bool:
    ship, foe, turn = view.ship, view.foe, view.battle.turn
    match fact:
        case Fact.ARMED:
            return view.best_offence() > 0
        case Fact.BLIND:
            return not ship.sensors_work
        case Fact.LOCKED_ON:
            return foe.locked
        case Fact.JAMMED:
            return ship.jammed(turn)
        case Fact.HACKED:
            return bool(ship.intruders)
        case Fact.INFECTED:
            return infected(ship)
        case Fact.CRIPPLED:
            return felt_damage(view) >= CRIPPLED
        case Fact.LOSING:
            return odds_against(view, NO_BANS) > 1
        case Fact.DOCKED:
            return ship.docked is not None
        case Fact.MARINES:
            return boards(ship, NO_BANS)
        case Fact.DATACASTERS:
            return view.own.working_datacasters() > 0
        case Fact.ENEMY_ARMED:
            return view.worst_danger() > 0
        case Fact.ENEMY_BLIND:
            return not foe.sensors_work
        case Fact.ENEMY_LOCKED_ON:
            return foe.has_lock
        case Fact.ENEMY_JAMMED:
            return foe.jammed(turn + 1)
        case Fact.ENEMY_HACKED:
            return view.foe.hacked
        case Fact.ENEMY_FLEEING:
            return foe.movement < 0
        case Fact.ENEMY_FASTER:
            return foe.thrust > ship.thrust
        case Fact.ENEMY_CAN_JUMP:
            return view.cache.of(foe).jump_turn <= turn + 1
        case Fact.ENEMY_CAN_CALL:
            return view.cache.can_be_heard(foe)


def _measure(measure: Measure, view: Matchup, chance: float) -> int:
    ship, foe = view.ship, view.foe
    match measure:
        case Measure.TURN:
            return view.battle.turn
        case Measure.RANGE:
            return view.band
        case Measure.DAMAGE:
            return damage(view.cache, view.own)
        case Measure.HULL:
            return ship.hull
        case Measure.STRUCTURE:
            return ship.structure
        case Measure.MISSILES:
            return sum([salvo.count for salvo in ship.incoming])
        case Measure.ENEMIES:
            return len(enemies(view.battle, ship))
        case Measure.ENEMY_DAMAGE:
            return damage(view.cache, foe)
        case Measure.ENEMY_HULL:
            return foe.hull
        case Measure.ENEMY_STRUCTURE:
            return foe.structure
        case Measure.ENEMY_ARMOUR:
            return foe.armour
        case Measure.CHANCE:
            return round(100 * chance)
