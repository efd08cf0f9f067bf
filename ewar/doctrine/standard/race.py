"""What a crew takes note of in the race: who could board or get away, and whether in time.

Experience is fitted to these notes in this order, so any change to them calls for a new fit.
"""

from librt.vecs import vec

from ewar.doctrine.estimates.chase import (
    boarders_due,
    comes_alongside,
    turns_to_meet,
    turns_to_part,
)
from ewar.doctrine.estimates.forces import Force
from ewar.doctrine.estimates.matchup import Matchup, life
from ewar.doctrine.estimates.scales import nearness, share
from ewar.model.state.contact import Contact
from ewar.model.terms import NEVER


def outlasts(harm: float, turns: float) -> float:
    """Something like the chance of being whole after so many turns."""
    if turns >= NEVER:
        return 0.0
    taken = harm * max(0.0, turns)
    return 1 / (1 + taken * taken)


def being_boarded(view: Matchup, ours: Force, theirs: Force) -> vec[float]:
    """How soon any enemy could board it, or one that is closing; and whether that would live to.

    The first two are noted both for coasting and for running.
    """
    tables, hits = view.cache.tables, ours.hits(view.band) / theirs.count
    could = could_chase = coming = coming_after = alive = 0.0
    for foe in theirs.weighed:
        turns = boarders_due(tables, foe, 0)
        if turns < NEVER:
            soon, chasing = nearness(turns), nearness(boarders_due(tables, foe, -view.own.thrust))
            could, could_chase = max(could, soon), max(could_chase, chasing)
            if comes_alongside(foe):
                coming, coming_after = max(coming, soon), max(coming_after, chasing)
                alive += outlasts(hits / life(foe), turns + 1)
    return vec[float]([could, could_chase, coming, coming_after, share(alive, 1)])


def boarding(view: Matchup, boarders: list[Contact], ours: Force, theirs: Force) -> vec[float]:
    """How soon its side could board the enemy, if that ran or went on; and if it would live to."""
    tables, foe, hits = view.cache.tables, view.foe, theirs.hits(view.band) / ours.count
    chased = met = alive = 0.0
    for ship in boarders:
        gap = ship.band_to(foe)
        progress = foe.progress if gap == foe.band else 0
        turns = turns_to_meet(tables, gap, progress, ship.thrust + foe.movement)
        after_a_chase = turns_to_meet(tables, gap, progress, ship.thrust - foe.thrust)
        chased, met = max(chased, nearness(after_a_chase)), max(met, nearness(turns))
        alive += outlasts(hits / life(ship), turns + 1)
    return vec[float]([chased, met, share(alive, 1)])


def parting(view: Matchup, theirs: Force) -> vec[float]:
    """How soon it could be clear, if chased or as things go; and the enemy, if left or chased."""
    tables, foe, thrust = view.cache.tables, view.foe, view.own.thrust
    chased = going = 0.0
    for each in theirs.weighed:
        chased = max(chased, turns_to_part(tables, each, thrust - each.thrust))
        going = max(going, turns_to_part(tables, each, thrust - each.movement))
    return vec[float](
        [
            nearness(chased),
            nearness(going),
            nearness(turns_to_part(tables, foe, -foe.movement)),
            nearness(turns_to_part(tables, foe, -foe.movement - thrust)),
        ]
    )
