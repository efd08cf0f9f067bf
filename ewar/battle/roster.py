"""A ship's crew and stations, and who starts at each."""

from ewar.model.definitions.ship import CAPITAL_SHIPS, MILITARY_TACTICS, SMALL_CRAFT, Design, Member
from ewar.model.figures.house_rules import HouseRules
from ewar.model.state.specs import MemberSpec, MountSpec, StationSpec
from ewar.model.terms import SMALL_CRAFT_TONS, Post, Skill, Trait
from ewar.rules.checks import characteristic_dm

_GUNNERY = (Skill.GUNNER, Skill.CAPITAL_WEAPONS, Skill.SCREENS)
_CAPITAL_SHIP_TONS = 5000
_HANDS_ON: tuple[str, ...] = (Post.PILOT, Post.GUNNER, Post.DATACASTER)


def roster(
    design: Design, mounts: list[MountSpec], rules: HouseRules
) -> tuple[list[MemberSpec], list[StationSpec]]:
    """A ship's crew and stations. Named members take their posts; unnamed ones fill the rest."""
    complement, small = design.crew, design.tons < SMALL_CRAFT_TONS
    crew = [
        _member(each, _named_skills(each, design.tons, rules), named=True)
        for each in complement.members
    ]
    stations = _stations(design, mounts)
    _seat(complement.members, stations)
    named = {sheet.name for sheet in complement.members}

    def hire(title: str, post: Post, level: int = complement.skill) -> int:
        while title in named:
            title += " (second)"
        crew.append(_member(Member(title, (post,)), dict.fromkeys(Skill, level), named=False))
        return len(crew) - 1

    pilot = stations[0]
    for station in stations:
        if station.member >= 0:
            continue
        if small and station.post in (Post.GUNNER, Post.SENSORS):
            station.member, station.free = pilot.member, True
        elif not complement.only:
            title = f"{station.name} gunner" if station.post is Post.GUNNER else station.name
            title += " operator" if station.post in (Post.DATACASTER, Post.SCREENS) else ""
            station.member = hire(title.capitalize(), station.post)
    if not complement.only:
        for number in range(max(0, complement.size - len(crew) - complement.marines)):
            hire(f"Hand {number + 1}", Post.DAMAGE_CONTROL)
    for number in range(complement.marines):
        hire(f"Marine {number + 1}", Post.MARINE)
    for number in range(complement.passengers):
        hire(f"Passenger {number + 1}", Post.PASSENGER, rules.tasks.unskilled)
    return crew, stations


def _seat(members: tuple[Member, ...], stations: list[StationSpec]) -> None:
    """The helm and the mounts go in the order listed, and any other post to the least busy."""
    claims = [(index, post) for index, sheet in enumerate(members) for post in sheet.post]
    _grant([(index, post) for index, post in claims if post in _HANDS_ON], stations)
    busy = {station.member for station in stations}
    others = [(index, post) for index, post in claims if post not in _HANDS_ON]
    others.sort(key=lambda claim: (claim[0] in busy, len(members[claim[0]].post)))
    _grant(others, stations)


def _grant(claims: list[tuple[int, str]], stations: list[StationSpec]) -> None:
    for member, post in claims:
        open_stations = [each for each in stations if each.post is post and each.member < 0]
        if open_stations:
            open_stations[0].member = member


def gunners(
    crew: list[MemberSpec], stations: list[StationSpec], mounts: list[MountSpec]
) -> list[int]:
    """What the gunner who starts at each mount adds to an attack."""
    skills = [0] * len(mounts)
    for station in stations:
        if station.post is Post.GUNNER and station.member >= 0:
            member, skill = crew[station.member], mounts[station.mount].skill
            skills[station.mount] = member.skills[skill] + member.dms[Trait.DEX]
    return skills


def _stations(design: Design, mounts: list[MountSpec]) -> list[StationSpec]:
    """A ship's stations, the pilot's first. A small craft has only those it needs or names."""
    listed = {post for sheet in design.crew.members for post in sheet.post}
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


def _named_skills(sheet: Member, tons: int, rules: HouseRules) -> dict[Skill, int]:
    """A named member's skills. Gunner serves every mount; a speciality is 0 in the others."""
    lacking = min(0, rules.tasks.unskilled + sheet.skills.get(Skill.JACK_OF_ALL_TRADES, 0))
    skills = dict.fromkeys(Skill, lacking)
    if any(skill in sheet.skills for skill in _GUNNERY):
        skills |= dict.fromkeys(_GUNNERY, sheet.skills.get(Skill.GUNNER, 0))
    skills = {skill: sheet.skills.get(skill, level) for skill, level in skills.items()}
    for speciality, skill, serves in (
        (SMALL_CRAFT, Skill.PILOT, tons < SMALL_CRAFT_TONS),
        (CAPITAL_SHIPS, Skill.PILOT, tons > _CAPITAL_SHIP_TONS),
        (
            MILITARY_TACTICS,
            Skill.TACTICS,
            Post.MARINE in sheet.post and Post.CAPTAIN not in sheet.post,
        ),
    ):
        if serves and speciality in sheet.skills:
            skills[skill] = max(skills[skill], sheet.skills[speciality])
    return skills


def _member(sheet: Member, skills: dict[Skill, int], named: bool) -> MemberSpec:
    scores = (sheet.str, sheet.dex, sheet.end, sheet.int, sheet.edu, sheet.soc)
    dms = {trait: characteristic_dm(score) for trait, score in zip(Trait, scores, strict=True)}
    marine, versatile = Post.MARINE in sheet.post, len(sheet.post) > 1
    return MemberSpec(sheet, sheet.name, named, marine, versatile, skills, dms)
