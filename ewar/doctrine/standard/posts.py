"""Who works which post, when there are too few crew for them all."""

from typing import Final

from ewar.doctrine.estimates.matchup import Matchup, look
from ewar.doctrine.estimates.odds import chance
from ewar.doctrine.standard.best_order import Bans, because
from ewar.doctrine.standard.morale import wants_to_jump
from ewar.doctrine.standard.repair import needs_repair
from ewar.model.decisions import PASS, Order
from ewar.model.definitions.ship import POST_SKILLS
from ewar.model.state.crew import CrewMember, Station
from ewar.model.terms import ADJACENT, NEVER, Goal, Post
from ewar.rules.turn.jump import could_jump, jump_turn
from ewar.rules.turn.posts import Duty, Posting, Relief, Work, stations_of

_URGENT: Final = 5.0
_IN_CASE: Final = 0.1
"""What a post is worth that has no use this turn, but may have."""
_UPHEAVAL: Final = 0.02
"""What a change of posts must gain."""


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
    if len(chosen) == len(needs):
        return because(decision, Work(chosen), "each post is worth the penalty on them all")
    return because(decision, Work(chosen), "more posts would not be worth the penalty on them all")


def _need(view: Matchup, station: Station, bans: Bans) -> tuple[float, float]:
    """What a post is worth this turn: with no roll, and by its rolls."""
    ship, post, tuning = view.ship, station.post, view.tuning
    if post is Post.PILOT:
        racing = (
            ship.movement != 0
            or not view.offence
            or view.foe.movement != 0
            or ship.side.goal is not Goal.DEFEAT
        )
        return (tuning.at_the_helm if racing and ship.thrust else 0.0), 0.15
    if post is Post.ENGINEER:
        ready = ship.computer_runs and not (ship.j_drive.out or ship.bridge.out)
        jumping = wants_to_jump(view, bans) and could_jump(view.battle, ship)
        return (_URGENT, _URGENT / 2 * ready) if jumping else (0.0, 0.0)
    if post is Post.DAMAGE_CONTROL:
        urgent = ship.sensors.out or ship.overloads > 1 or ship.power_plant.out
        return 0.0, 3.0 if urgent else tuning.on_repairs if needs_repair(ship) else _IN_CASE
    if post is Post.COMPUTER:
        return 0.0, tuning.on_the_computer if ship.intruders or ship.infected else 0.0
    if not ship.sensors_work and not (post is Post.GUNNER and view.band == ADJACENT):
        return 0.0, 0.0
    if post is Post.GUNNER or post is Post.DATACASTER:
        if ship.mounts[station.spec.mount].out:
            return 0.0, 0.0
        if post is Post.DATACASTER:
            return 0.0, tuning.at_a_datacaster if _could_act(view, station) else 0.0
        return 0.0, _at_the_guns(view, station)
    return 0.0, tuning.on_the_sensors if post is Post.SENSORS and not view.foe.locked else 0.05


def _at_the_guns(view: Matchup, station: Station) -> float:
    return 1.0 if view.ours.mount_fire(station.spec.mount, view.band, view.our_missile) else 0.2


def _could_act(view: Matchup, station: Station) -> bool:
    """Whether a datacaster has an enemy within its turret's reach, or missiles to attack."""
    mount = view.ship.mounts[station.spec.mount].spec
    return mount.frees_datacasters(view.band) or bool(view.ship.incoming)


def fill_posts(decision: Relief, bans: Bans) -> Order:
    """Move whoever would add most at a post that is empty, or in unskilled hands."""
    ship = decision.ship
    wanting = [each for each in ship.stations if each in decision.empty or _ill_manned(each)]
    view = look(decision.battle, ship) if wanting else None
    if view is None:
        return because(decision, PASS, "no post needs anyone")
    best, most = PASS, _UPHEAVAL
    for order in decision.candidates():
        if isinstance(order, Posting) and order.station in wanting:
            member, station = order.member, order.station
            held = [_service(view, member, each, bans) for each in stations_of(ship, member)]
            gain = _service(view, member, station, bans) - sum(held, 0.0)
            gain -= _service(view, station.holder, station, bans)
            gain -= _UPHEAVAL * (Post.PASSENGER in member.spec.sheet.post)
            if gain > most:
                best, most = order, gain
    why = "nobody can be spared" if best is PASS else "they are of more use there"
    return because(decision, best, why)


def _ill_manned(station: Station) -> bool:
    holder, skill = station.holder, POST_SKILLS.get(station.post)
    if holder is None or skill is None or station.spec.free:
        return False
    return holder.spec.skills[skill] < 0


def _service(view: Matchup, member: CrewMember | None, station: Station, bans: Bans) -> float:
    """What someone is worth at a post in the turns to come, by their skill and its likely use."""
    ship, post, tuning = view.ship, station.post, view.tuning
    skill = POST_SKILLS.get(post)
    if member is None or skill is None:
        return 0.0
    sure, rolled = 0.0, _IN_CASE
    if post is Post.PILOT:
        sure = _URGENT
    elif post is Post.ENGINEER:
        sure, rolled = _URGENT / 2 * (jump_turn(view.battle, ship) != NEVER), 0.0
    elif station.spec.mount >= 0:
        usual = _at_the_guns(view, station) if post is Post.GUNNER else tuning.at_a_datacaster / 2
        rolled = 0.0 if ship.mounts[station.spec.mount].out else usual
    elif post is Post.DAMAGE_CONTROL:
        rolled = max(tuning.on_repairs, _need(view, station, bans)[1])
    elif post is Post.SENSORS:
        rolled = tuning.on_the_sensors
    elif post is Post.COMPUTER and (
        ship.intruders or ship.infected or view.foe.working_datacasters()
    ):
        rolled = tuning.on_the_computer
    return sure + rolled * chance(member.spec.skills[skill] - view.battle.tables.task_against)
