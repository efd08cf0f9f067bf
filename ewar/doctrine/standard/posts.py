"""Who works which post, when there are too few crew for them all."""

import math
from typing import Final

from ewar.doctrine.estimates.cache import NEVER, cache_of
from ewar.doctrine.estimates.matchup import Matchup, look
from ewar.doctrine.standard.best_order import Bans, because
from ewar.doctrine.standard.morale import wants_to_jump
from ewar.doctrine.standard.repair import needs_repair
from ewar.model.decisions import PASS, Order
from ewar.model.state.crew import CrewMember, Station
from ewar.model.terms import Goal, Post, Skill
from ewar.rules.turn.posts import Duty, Posting, Relief, Work, stations_of

_RANKS: Final = {
    Post.PILOT: 9,
    Post.ENGINEER: 8,
    Post.GUNNER: 7,
    Post.DAMAGE_CONTROL: 6,
    Post.DATACASTER: 5,
    Post.SENSORS: 4,
    Post.COMPUTER: 3,
    Post.SCREENS: 2,
}
"""How badly each post is missed. Nobody leaves a post for one that ranks no higher."""
_SKILLS: Final = {
    Post.PILOT: Skill.PILOT,
    Post.ENGINEER: Skill.ENGINEER,
    Post.GUNNER: Skill.GUNNER,
    Post.DAMAGE_CONTROL: Skill.MECHANIC,
    Post.DATACASTER: Skill.COMPUTERS,
    Post.SENSORS: Skill.SENSORS,
    Post.COMPUTER: Skill.COMPUTERS,
    Post.SCREENS: Skill.SCREENS,
}
_A_LEVEL: Final = 0.25
"""In ranks, what a level of skill counts for in a party, whose members' skills differ."""


def share_duties(decision: Duty, bans: Bans) -> Order:
    """Add posts, the most needed first, for as long as that is worth the penalty on them all."""
    view = look(decision.battle, decision.ship)
    if view is None:
        return because(decision, PASS, "no enemy is left to fight")
    needs = [(_need(view, station, bans), station) for station in decision.stations]
    needs.sort(key=lambda need: -need[0][0] - need[0][1])
    kept = 1 + view.odds.gain(decision.battle.rules.tasks.extra_post)
    chosen: list[Station] = []
    most = -1.0
    for count in range(1, len(needs) + 1):
        worth = sum([sure + rolled * kept ** (count - 1) for (sure, rolled), _ in needs[:count]])
        stations = [each for each in decision.stations if each in [s for _, s in needs[:count]]]
        if worth > most and decision.allows(Work(stations)):
            chosen, most = stations, worth
    return because(decision, Work(chosen), "more posts would not be worth the penalty on them all")


def _need(view: Matchup, station: Station, bans: Bans) -> tuple[float, float]:
    """What a post is worth this turn: with no roll, and by its rolls."""
    ship, post = view.ship, station.post
    if post is Post.PILOT:
        racing = not view.offence or view.foe.movement != 0 or ship.side.goal is not Goal.DEFEAT
        return (1.2 if racing and ship.thrust else 0.0), 0.15
    if post is Post.ENGINEER:
        return (5.0 if wants_to_jump(view, bans) else 0.0), 0.0
    if post is Post.DAMAGE_CONTROL:
        urgent = ship.sensors.out or ship.overloads > 1 or ship.power_plant.out
        return 0.0, 3.0 if urgent else 0.4 if needs_repair(ship) else 0.0
    if post is Post.COMPUTER:
        return 0.0, 0.9 if ship.intruders or ship.infected else 0.0
    if not ship.sensors_work:
        return 0.0, 0.0
    if post is Post.GUNNER or post is Post.DATACASTER:
        if ship.mounts[station.spec.mount].out:
            return 0.0, 0.0
        if post is Post.DATACASTER:
            return 0.0, 0.95
        fire = view.ours.mount_fire(station.spec.mount, view.band, view.our_missile)
        return 0.0, 1.0 if fire else 0.2
    return 0.0, 0.3 if post is Post.SENSORS and not view.foe.locked else 0.05


def fill_posts(decision: Relief) -> Order:
    """Give the most needed empty post to whoever can best be spared."""
    if not decision.empty:
        return because(decision, PASS, "every post is filled")
    wanted = decision.empty[0]
    for station in decision.empty:
        if _rank(decision, station) > _rank(decision, wanted):
            wanted = station
    rank, party = _rank(decision, wanted), decision.ship.spec.design.crew.only
    best, least = PASS, math.inf
    for order in decision.candidates() if rank else []:
        if isinstance(order, Posting) and order.station is wanted:
            missed = _missed(decision, order.member)
            if missed >= rank:
                continue
            if party:
                missed -= _A_LEVEL * _aptitude(decision, order.member, wanted)
            if missed < least:
                best, least = order, missed
    why = "nobody can be spared" if best is PASS else "that post is empty, and is needed more"
    return because(decision, best, why)


def _rank(decision: Relief, station: Station) -> int:
    ship = decision.ship
    if station.spec.mount >= 0 and ship.mounts[station.spec.mount].out:
        return 0
    if station.post is Post.ENGINEER and cache_of(decision.battle).profile(ship).jump_turn == NEVER:
        return 0
    return _RANKS.get(station.post, 0)


def _aptitude(decision: Relief, member: CrewMember, wanted: Station) -> float:
    """Someone's skill at a post, less half of their best at another that is empty."""
    skills = member.spec.skills
    others = [
        skills[_SKILLS[station.post]]
        for station in decision.empty
        if station is not wanted and _rank(decision, station)
    ]
    return skills[_SKILLS[wanted.post]] - max(others, default=0) / 2


def _missed(decision: Relief, member: CrewMember) -> float:
    """The rank of the best post that someone holds. Among those with none, crew go first."""
    ranks = [_rank(decision, station) for station in stations_of(decision.ship, member)]
    return max(ranks, default=0) + (0.5 if Post.PASSENGER in member.spec.sheet.post else 0.0)
