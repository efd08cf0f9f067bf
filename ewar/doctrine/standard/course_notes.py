"""What a crew takes note of in one course: what it would take, and what it would change.

Experience is fitted to these notes in this order, so any change to them calls for a new fit.
"""

from math import exp
from typing import Final

from librt.vecs import extend, vec

from ewar.doctrine.estimates.chase import (
    boarders_due,
    comes_alongside,
    turns_to_meet,
    turns_to_part,
)
from ewar.doctrine.estimates.course import COAST, Stance, burn_for
from ewar.doctrine.estimates.experience import COURSE_NOTES
from ewar.doctrine.estimates.forces import Force
from ewar.doctrine.estimates.matchup import life
from ewar.doctrine.estimates.scales import flag, lead, nearness, pace, rate, share
from ewar.doctrine.standard.situation import Situation
from ewar.model.terms import ADJACENT, BEYOND, DISTANT, NEVER
from ewar.rules.turn.movement import distance, shift

_AHEAD: Final = 3
"""It notes where a course would bring it in this many turns."""


def course_notes(situation: Situation, band: int, stance: Stance) -> vec[float]:
    view = situation.view
    tables, here, foe = view.cache.tables, view.band, view.foe
    thrust = 0 if view.own.docked else view.ship.thrust
    goal = here if band == COAST else band
    needed = 0 if goal == here else distance(tables, here, foe.progress, goal)
    burn, net = burn_for(view, band, thrust), _AHEAD * foe.movement
    if burn:
        net += max(-_AHEAD * thrust, min(_AHEAD * thrust, needed - net))
    soon = min(DISTANT, shift(tables, here, foe.progress + net)[0])
    way = share(abs(needed) / max(0.5, float(thrust)), _AHEAD)
    notes = vec[float](
        [
            flag(band == COAST),
            flag(band == ADJACENT),
            flag(band == BEYOND),
            flag(stance is Stance.HOLDING_FIRE),
            flag(stance is Stance.DARK),
            flag(stance is Stance.SHUT_DOWN),
            way if needed > 0 else 0.0,
            way if needed < 0 else 0.0,
            (goal - here) / 4,
            (soon - here) / 2,
            pace(burn),
            min(thrust - abs(burn), view.reactions()) / 2,
        ],
        capacity=COURSE_NOTES,
    )
    for there in soon, min(goal, DISTANT):
        notes = extend(notes, vec[float]([each[there] - each[here] for each in situation.rates]))
    edge = lead(thrust - foe.thrust, 2)
    notes = extend(notes, vec[float]([edge if needed > 0 else 0.0, edge if needed < 0 else 0.0]))
    notes = extend(notes, _exchange(situation, soon, min(goal, DISTANT), stance))
    at_bay = 0 if band == COAST else thrust if band == ADJACENT else -thrust
    notes = extend(notes, _boarded(situation, at_bay, soon))
    notes = extend(notes, _boarding(situation, band, soon))
    return extend(notes, _parting(situation, band, thrust))


def _exchange(situation: Situation, soon: int, goal: int, stance: Stance) -> vec[float]:
    """All that each camp would do to the other, and whether that would be in time."""
    ours, theirs = _our_harm(situation, soon, stance), _their_harm(situation, soon, stance)
    exposed = stance is Stance.USUAL or stance is Stance.HOLDING_FIRE
    flight = situation.view.cache.tables.flight_turns[goal] or 1
    return vec[float](
        [
            rate(ours),
            rate(theirs),
            rate(_our_harm(situation, goal, stance)),
            rate(_their_harm(situation, goal, stance)),
            rate(situation.ours.racks[goal] / situation.theirs.life / flight),
            rate(situation.theirs.racks[goal] / situation.ours.life / flight),
            rate(3 * situation.ours.takeover[soon]) if exposed else 0.0,
            rate(3 * situation.theirs.takeover[soon]) if exposed and situation.secret else 0.0,
            _outlasts(theirs, float(min(situation.until_safe, situation.until_our_jump))),
            _outlasts(ours, float(situation.until_their_jump)),
        ]
    )


def _our_harm(situation: Situation, band: int, stance: Stance) -> float:
    """A stance is one ship's, so its friends' share of the camp goes on as usual."""
    ours = situation.ours
    fire, hacks = ours.fire(band, situation.theirs), ours.takeover[band]
    if stance is Stance.HOLDING_FIRE:
        return hacks
    if stance is Stance.DARK and band != ADJACENT:
        return fire * (1 - _part(ours))
    return fire + hacks if stance is Stance.USUAL else fire


def _their_harm(situation: Situation, band: int, stance: Stance) -> float:
    theirs, hidden = situation.theirs, stance is Stance.DARK or stance is Stance.SHUT_DOWN
    hacks = theirs.takeover[band] * (1 - hidden * _part(situation.ours))
    return theirs.fire(band, situation.ours) + hacks


def _part(force: Force) -> float:
    return life(force.chief) / force.life


def _outlasts(harm: float, turns: float) -> float:
    """Something like the chance of being whole after so many turns."""
    return 0.0 if turns >= NEVER else exp(-harm * max(0.0, turns))


def _boarded(situation: Situation, burn: int, soon: int) -> vec[float]:
    """How soon any enemy could board it, or one that is closing; and whether that would live to."""
    tables, ours = situation.view.cache.tables, situation.ours
    hits = ours.fire(soon, situation.theirs) * situation.theirs.life
    could = coming = alive = 0.0
    for foe in situation.theirs.weighed:
        turns = boarders_due(tables, foe, burn)
        could = max(could, nearness(turns))
        if comes_alongside(foe):
            coming = max(coming, nearness(turns))
            alive += _outlasts(hits / life(foe) / situation.theirs.count, turns + 1)
    return vec[float]([could, coming, share(alive, 1)])


def _boarding(situation: Situation, band: int, soon: int) -> vec[float]:
    """How soon its side could board the enemy, if that ran or went on; and if it would live to."""
    tables, foe, theirs = situation.view.cache.tables, situation.view.foe, situation.theirs
    chased = met = alive = 0.0
    if band in (ADJACENT, COAST):
        hits = theirs.fire(soon, situation.ours) * situation.ours.life
        for ship in situation.boarders:
            gap, burn = ship.band_to(foe), ship.thrust if band == ADJACENT else 0
            progress = foe.progress if gap == foe.band else 0
            turns = turns_to_meet(tables, gap, progress, burn + foe.movement)
            chased = max(chased, nearness(turns_to_meet(tables, gap, progress, burn - foe.thrust)))
            met = max(met, nearness(turns))
            alive += _outlasts(hits / life(ship) / situation.ours.count, turns + 1)
    return vec[float]([chased, met, share(alive, 1)])


def _parting(situation: Situation, band: int, thrust: int) -> vec[float]:
    """How soon it could be clear, if chased or as things go; and how soon the enemy could."""
    tables, foe = situation.view.cache.tables, situation.view.foe
    chased = going = 0.0
    if band == BEYOND:
        for each in situation.theirs.weighed:
            chased = max(chased, turns_to_part(tables, each, thrust - each.thrust))
            going = max(going, turns_to_part(tables, each, thrust - each.movement))
        return vec[float]([nearness(chased), nearness(going), 0.0])
    after = 0 if band == COAST else thrust
    return vec[float]([0.0, 0.0, nearness(turns_to_part(tables, foe, -foe.movement - after))])
