"""What a crew takes note of in one course: what it would take, and what it would change.

Experience is fitted to these notes in this order, so any change to them calls for a new fit.
"""

from typing import Final

from librt.vecs import append, extend, vec
from mypy_extensions import i64

from ewar.doctrine.estimates.course import COAST, Stance, burn_for
from ewar.doctrine.estimates.experience import COURSE_NOTES
from ewar.doctrine.estimates.scales import flag, pace, share
from ewar.doctrine.standard.situation import Harms, Situation
from ewar.model.terms import ADJACENT, BEYOND, DISTANT
from ewar.rules.turn.movement import distance, shift

_AHEAD: Final = 3
"""It notes where a course would bring it in this many turns."""
_MAKING_FOR: Final = vec[vec[float]](
    [
        vec[float]([flag(course == band) for band in range(BEYOND + 1)])
        for course in range(COAST, BEYOND + 1)
    ]
)
"""For each course, a flag for each band."""


def course_notes(situation: Situation, band: int, stance: Stance) -> vec[float]:
    view = situation.view
    tables, here, progress = view.cache.tables, view.band, view.foe.progress
    thrust = 0 if view.own.docked else view.own.thrust
    goal = here if band == COAST else band
    needed = 0 if goal == here else distance(tables, here, progress, goal)
    burn, net = burn_for(view, band, thrust), _AHEAD * i64(view.foe.way)
    if burn:
        reach = _AHEAD * i64(thrust)
        net += max(-reach, min(reach, needed - net))
    soon = min(DISTANT, shift(tables, here, progress + net)[0])
    way = share(abs(needed) / max(0.5, float(thrust)), _AHEAD)
    dark, holding = stance is Stance.DARK, stance is Stance.HOLDING_FIRE
    notes = vec[float](
        [
            1.0,
            flag(holding),
            flag(dark),
            flag(stance is Stance.SHUT_DOWN),
            flag(holding and band == ADJACENT),
            flag(dark and band == ADJACENT),
            flag(dark and band == BEYOND),
            way if needed > 0 else 0.0,
            way if needed < 0 else 0.0,
            (soon - here) / 2,
            pace(burn),
            min(thrust - abs(burn), situation.reactions) / 2,
        ],
        capacity=COURSE_NOTES,
    )
    notes = extend(notes, _MAKING_FOR[band - COAST])
    firing = 0.0 if holding else 1 - situation.part if dark else 1.0
    ours, theirs, hacking = situation.our_harm, situation.their_harm, flag(not dark)
    notes = _with_changes(notes, ours, here, soon, firing, hacking)
    notes = _with_changes(notes, theirs, here, soon, 1.0, hacking)
    notes = _with_changes(notes, ours, here, min(goal, DISTANT), firing, hacking)
    return _with_changes(notes, theirs, here, min(goal, DISTANT), 1.0, hacking)


def _with_changes(
    notes: vec[float], harm: Harms, here: int, there: int, firing: float, hacking: float
) -> vec[float]:
    """Add what a change of range would do to a camp's harm, as far as it is firing and hacking."""
    notes = append(notes, firing * (harm.fire[there] - harm.fire[here]))
    notes = append(notes, firing * (harm.personal[there] - harm.personal[here]))
    return append(notes, hacking * (harm.hacks[there] - harm.hacks[here]))
