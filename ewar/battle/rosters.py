"""Who is aboard a ship, and who starts at which station."""

from ewar.model.design import Design, Member
from ewar.model.house_rules import HouseRules
from ewar.model.specs import HandSpec, MountSpec, StationSpec
from ewar.model.terms import SMALL_CRAFT_TONS, Post, Skill, Trait
from ewar.rules.checks import characteristic_dm

_GUNNERY = (Skill.GUNNER, Skill.CAPITAL_WEAPONS, Skill.SCREENS)


def roster(
    design: Design, mounts: list[MountSpec], rules: HouseRules
) -> tuple[list[HandSpec], list[StationSpec]]:
    """Named members take their posts in order; unnamed hands fill the rest, unless `only`."""
    crew, small = design.crew, design.tons < SMALL_CRAFT_TONS
    hands = [_hand(member, _named_skills(member, rules), named=True) for member in crew.members]
    stations = _stations(design, mounts)
    for index, member in enumerate(crew.members):
        for post in member.post:
            open_stations = [each for each in stations if each.post is post and each.hand < 0]
            if open_stations:
                open_stations[0].hand = index

    def hire(title: str, post: Post, level: int = crew.skill) -> int:
        member = Member(_unused(title, hands), (post,))
        hands.append(_hand(member, dict.fromkeys(Skill, level), named=False))
        return len(hands) - 1

    pilot = stations[0]
    for station in stations:
        if station.hand >= 0:
            continue
        if small and station.post in (Post.GUNNER, Post.SENSORS):
            station.hand, station.free = pilot.hand, True
        elif not crew.only:
            title = f"{station.name} gunner" if station.post is Post.GUNNER else station.name
            title += " operator" if station.post in (Post.DATACASTER, Post.SCREENS) else ""
            station.hand = hire(title.capitalize(), station.post)
    if not crew.only:
        for number in range(max(0, crew.size - len(hands) - crew.marines)):
            hire(f"Hand {number + 1}", Post.DAMAGE_CONTROL)
    for number in range(crew.marines):
        hire(f"Marine {number + 1}", Post.MARINE)
    for number in range(crew.passengers):
        hire(f"Passenger {number + 1}", Post.PASSENGER, rules.tasks.unskilled)
    return hands, stations


def _stations(design: Design, mounts: list[MountSpec]) -> list[StationSpec]:
    """The pilot's comes first. A small craft has only the stations that it must, or names."""
    listed = {post for member in design.crew.members for post in member.post}
    large = design.tons >= SMALL_CRAFT_TONS
    needed = {
        Post.PILOT: True,
        Post.CAPTAIN: design.crew.captain,
        Post.ENGINEER: design.jump > 0,
        Post.SENSORS: True,
        Post.COMPUTER: large,
        Post.DAMAGE_CONTROL: large,
        Post.SCREENS: bool(design.screens),
    }
    stations = [
        StationSpec(post.value, post, -1, -1, False)
        for post, wanted in needed.items()
        if wanted or post in listed
    ]
    stations += [
        StationSpec(mount.name, Post.GUNNER, index, -1, False)
        for index, mount in enumerate(mounts)
        if mount.armed
    ]
    casters = [index for index, mount in enumerate(mounts) for _ in mount.datacasters]
    return stations + [
        StationSpec(f"datacaster {number}", Post.DATACASTER, index, -1, False)
        for number, index in enumerate(casters, 1)
    ]


def _unused(title: str, hands: list[HandSpec]) -> str:
    """Only a named member could already have a title, and they come first."""
    for hand in hands:
        if not hand.named:
            break
        if hand.name == title:
            return _unused(f"{title} (second)", hands)
    return title


def _named_skills(member: Member, rules: HouseRules) -> dict[Skill, int]:
    """Gunner serves every mount and screen. One speciality counts as 0 in the others."""
    lacking = min(0, rules.tasks.unskilled + member.skills.get(Skill.JACK_OF_ALL_TRADES, 0))
    skills = dict.fromkeys(Skill, lacking)
    if any(skill in member.skills for skill in _GUNNERY):
        skills |= dict.fromkeys(_GUNNERY, member.skills.get(Skill.GUNNER, 0))
    return skills | member.skills


def _hand(member: Member, skills: dict[Skill, int], named: bool) -> HandSpec:
    scores = (member.str, member.dex, member.end, member.int, member.edu, member.soc)
    dms = {trait: characteristic_dm(score) for trait, score in zip(Trait, scores, strict=True)}
    marine, versatile = Post.MARINE in member.post, len(member.post) > 1
    return HandSpec(member, member.name, named, marine, versatile, skills, dms)
