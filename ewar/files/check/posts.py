"""The posts that a named crew leaves empty or in unskilled hands, and what that costs the ship."""

from collections import Counter
from collections.abc import Iterator

from attrs import evolve

from ewar import names
from ewar.battle.specs import plan_ship
from ewar.model.definitions.ship import POST_SKILLS, Design
from ewar.model.figures.house_rules import HouseRules
from ewar.model.state.specs import MemberSpec, ShipSpec, StationSpec
from ewar.model.terms import AUTO_REPAIR, FIRE_CONTROL, ICE, Post, Skill
from ewar.rules.turn.software import level_of

STATION_SKILLS = POST_SKILLS | {Post.CAPTAIN: Skill.TACTICS}

_AT_A_DATACASTER = [Skill.COMPUTERS, Skill.COMMS, Skill.SENSORS]
"""Any one of them gives its operator something to do."""
_STAND_INS = {
    Post.GUNNER: (FIRE_CONTROL, "only Fire Control can fire there"),
    Post.COMPUTER: (ICE, "only its ICE fights intruders and viruses"),
    Post.DAMAGE_CONTROL: (AUTO_REPAIR, "only Auto-Repair makes repairs"),
}
_COSTS = {
    Post.PILOT: "it cannot move, dodge or dock",
    Post.GUNNER: "those weapons neither fire nor defend",
    Post.DATACASTER: "it cannot hack or overload from there",
    Post.ENGINEER: "it cannot jump",
    Post.SENSORS: "it cannot lock on or jam from the bridge, and resists jamming at {}",
    Post.COMPUTER: "nobody fights intruders or viruses",
    Post.DAMAGE_CONTROL: "nothing is repaired in battle",
    Post.SCREENS: "its screens work only if a captain with Screens stands in",
    Post.CAPTAIN: "it has no Tactics or Leadership",
}


def manned(design: Design, rules: HouseRules) -> ShipSpec:
    """A ship's crew at their stations, as a battle would post them."""
    return plan_ship(evolve(design, craft=()), rules, {design.name: 0})


def posted(design: Design, rules: HouseRules) -> list[str]:
    """The named members who have a post in a battle."""
    ship = manned(design, rules)
    places = {station.member for station in ship.stations}
    return [each.name for place, each in enumerate(ship.crew) if each.named and place in places]


def unworked(design: Design, rules: HouseRules) -> int:
    """How many mounts and datacasters have nobody to work them, nor Fire Control in their stead."""
    ship = manned(design, rules)
    posted = {each.member for each in ship.stations}
    spare = sum(place not in posted and not it.marine for place, it in enumerate(ship.crew))
    empty = Counter(each.post for each in ship.stations if each.member < 0 and not each.free)
    guns = max(0, empty[Post.GUNNER] - level_of(design.computer, FIRE_CONTROL))
    return max(0, guns + empty[Post.DATACASTER] - spare)


def skill_at(ship: ShipSpec, station: StationSpec) -> Skill:
    gunnery = station.post is Post.GUNNER
    return ship.mounts[station.mount].skill if gunnery else STATION_SKILLS[station.post]


def weak_posts(design: Design, rules: HouseRules) -> Iterator[str]:
    if not design.crew.members:
        return
    ship = manned(design, rules)
    for post in STATION_SKILLS:
        stations = [each for each in ship.stations if each.post is post and not each.free]
        if empty := [each for each in stations if each.member < 0]:
            where = names.listed(each.name for each in empty)
            where = f"at {where}" if empty[0].mount >= 0 else f"at the {where} post"
            yield f"nobody is {where}, so {_cost(design, post, rules)}{_relief(ship, empty[0])}"
        for station in stations:
            # A captain may decline Tactics, and so loses nothing by lacking it.
            if station.member >= 0 and post is not Post.CAPTAIN:
                yield from _unskilled(ship, station)
    yield from _overlooked(ship)


def _overlooked(ship: ShipSpec) -> Iterator[str]:
    """Each named member who has no post in a battle, though better than the hand at one."""
    posted = {each.member for each in ship.stations}
    hired = [it for it in ship.stations if it.member >= 0 and not ship.crew[it.member].named]
    for index, member in enumerate(ship.crew):
        if member.named and not member.marine and index not in posted:
            leads = {it: _lead(ship, member, it) for it in hired}
            if leads and leads[station := max(leads, key=leads.__getitem__)] > 0:
                skill = skill_at(ship, station)
                able = f"{member.name} ({skill} {member.skills[skill]}) has no post in a battle"
                yield f"{able}, and is better than the hand at {station.name}"


def _lead(ship: ShipSpec, member: MemberSpec, station: StationSpec) -> int:
    skill = skill_at(ship, station)
    return member.skills[skill] - ship.crew[station.member].skills[skill]


def _unskilled(ship: ShipSpec, station: StationSpec) -> Iterator[str]:
    holder = ship.crew[station.member]
    skills = _AT_A_DATACASTER if station.post is Post.DATACASTER else [skill_at(ship, station)]
    if holder.named and (level := max(holder.skills[skill] for skill in skills)) < 0:
        lacking = names.listed(skills)
        yield f"{holder.name} ({station.name}) lacks {lacking}, and so rolls at {level}"


def _cost(design: Design, post: Post, rules: HouseRules) -> str:
    if post in _STAND_INS and level_of(design.computer, _STAND_INS[post][0]):
        return _STAND_INS[post][1]
    return _COSTS[post].format(rules.tasks.unskilled)


def _relief(ship: ShipSpec, station: StationSpec) -> str:
    """Who is best placed to fill an empty post: someone trained, and free if possible."""
    skill, posted = skill_at(ship, station), {each.member for each in ship.stations}
    free = [member for index, member in enumerate(ship.crew) if index not in posted]

    def ablest(crew: list[MemberSpec]) -> MemberSpec | None:
        trained = [member for member in crew if member.named and member.skills[skill] >= 0]
        return max(trained, key=lambda member: member.skills[skill], default=None)

    if member := ablest(free) or ablest(ship.crew):
        how = "" if member in free else " as a second post"
        return f"; {member.name} ({skill} {member.skills[skill]}) could take it{how}"
    return ""
