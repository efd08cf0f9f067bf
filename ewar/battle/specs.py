"""From designs and tables to specs: the work that every battle of a scenario shares."""

from ewar import names
from ewar.battle.roster import gunners, roster
from ewar.model import terms
from ewar.model.definitions.scenario import Scenario
from ewar.model.definitions.ship import Condition, Design
from ewar.model.figures.equipment import BEAM_LASER, Weapon
from ewar.model.figures.house_rules import HouseRules
from ewar.model.figures.tables import ordnance
from ewar.model.state.specs import (
    CARRIED,
    OPENING,
    MountSpec,
    ShipSpec,
    Shot,
    Volley,
    Warhead,
)
from ewar.model.terms import BANDS, BEYOND, SMALL_CRAFT_TONS, Screen, WeaponKind
from ewar.rigs.heat import runs_hot
from ewar.rules.turn.software import level_of, loadouts

_SCREENS = {WeaponKind.FUSION: Screen.NUCLEAR_DAMPER, WeaponKind.MESON: Screen.MESON_SCREEN}


def plan_ships(scenario: Scenario) -> list[ShipSpec]:
    designs = list(scenario.designs())
    indices = {design.name: index for index, design in enumerate(designs)}
    waves = {
        design.name: wave
        for side in scenario.sides.values()
        for wave, ships in enumerate([side.ships, *[each.ships for each in side.reinforcements]])
        for design in ships
    }
    rules = scenario.house_rules
    return [
        plan_ship(design, rules, indices, waves.get(design.name, CARRIED)) for design in designs
    ]


def plan_ship(
    design: Design, rules: HouseRules, indices: dict[str, int], wave: int = OPENING
) -> ShipSpec:
    turrets = [[(name, rules.weapons[name]) for name in names] for names in design.turrets]
    bays = [[(name, rules.bays[name])] for name in design.bays]
    mounts = [_mount(design, place, each, rules) for place, each in enumerate(turrets + bays)]
    crew, stations = roster(design, mounts, rules)
    skills = gunners(crew, stations, mounts)
    suite, computer = rules.electronics[design.electronics.suite], design.computer
    runnable = loadouts(computer, rules)
    return ShipSpec(
        design=design,
        name=design.name,
        index=indices[design.name],
        wave=wave,
        small=design.tons < SMALL_CRAFT_TONS,
        thrust=design.thrust,
        jump_from=(design.can_jump_from_turn or 1)
        if design.jump and design.may_jump
        else terms.NEVER,
        jump_limit=design.jump_limit or 0,
        reflec=rules.attack.reflec if design.reflec else 0,
        stealth=design.stealth,
        unfamiliar=computer.unfamiliar,
        suite_dm=suite.dm,
        suite_tl=design.electronics.tl or suite.tl,
        jammers=suite.jammers,
        computer_tl=computer.tl or rules.computers[computer.model].tl,
        can_guard=computer.model > 1,
        data=[names.key(each) for each in computer.data],
        security=level_of(computer, terms.SECURITY),
        ice=level_of(computer, terms.ICE),
        intrusion=level_of(computer, terms.INTRUSION),
        evade=max([each.evade for each in runnable]),
        loadouts=runnable,
        mounts=mounts,
        ordnance=[
            ordnance(kind, missile)
            for kind, missile in rules.missiles.items()
            if design.ammunition.get(f"{kind} missiles")
        ],
        screens=list(design.screens),
        crew=crew,
        stations=stations,
        gunners=skills,
        gunnery=round(sum(skills) / max(1, sum([mount.armed for mount in mounts]))),
        named=len(design.crew.members),
        marines=any(member.marine for member in crew),
        settled=not design.crew.members and all(station.member >= 0 for station in stations),
        runs_hot=any(runs_hot(rig, rules.rigs) for rig in computer.rig),
        fresh=design.condition == Condition(),
        craft=[indices[craft.name] for craft in design.craft],
    )


def _mount(
    design: Design, place: int, weapons: list[tuple[str, Weapon]], rules: HouseRules
) -> MountSpec:
    """`place` counts from 0 through the turrets, and on through the bays."""

    def holding(*kinds: WeaponKind) -> list[tuple[str, Weapon]]:
        return [(name, weapon) for name, weapon in weapons if weapon.kind in kinds]

    small, bay = design.tons < SMALL_CRAFT_TONS, place >= len(design.turrets)
    number = place + 1 - (len(design.turrets) if bay else 0)
    launchers = [weapon for _, weapon in holding(WeaponKind.LAUNCHER)]
    casters = [weapon for _, weapon in holding(WeaponKind.DATACASTER)]
    sandcasters = holding(WeaponKind.SANDCASTER)
    guns = holding(WeaponKind.LASER, WeaponKind.PARTICLE, WeaponKind.FUSION, WeaponKind.MESON)
    beam_laser = rules.weapons[BEAM_LASER]
    return MountSpec(
        name=f"{'bay' if bay else 'turret'} {number}",
        number=number,
        place=place,
        bay=bay,
        armed=len(casters) < len(weapons),
        volleys=[_volley(guns + sandcasters, band, small) for band in range(BEYOND + 1)],
        launch_dms=_range_dms(launchers[0], small) if launchers else [None] * (BEYOND + 1),
        launchers=len(launchers),
        missiles=sum([launcher.missiles for launcher in launchers]),
        laser=bool(holding(WeaponKind.LASER)),
        sandcaster=bool(sandcasters),
        datacasters=[_range_dms(each if each.ranges else beam_laser, small) for each in casters],
    )


def _range_dms(weapon: Weapon, small: bool) -> list[int | None]:
    dms = [*[weapon.ranges.get(band) for band in BANDS], None]
    if small and weapon.small_craft_adjacent is not None:
        dms[0] = weapon.small_craft_adjacent
    return dms


def _volley(guns: list[tuple[str, Weapon]], band: int, small: bool) -> Volley | None:
    volley: Volley | None = None
    for name, gun in guns:
        range_dm = _range_dms(gun, small)[band]
        if range_dm is not None:
            volley = volley or Volley(range_dm, gun.to_hit, [])
            warhead = Warhead(name, gun.damage, gun.kind, gun.radiation, _SCREENS.get(gun.kind))
            lead = range_dm + gun.to_hit - volley.range_dm - volley.weapon_dm
            volley.shots.append(Shot(warhead, lead))
            volley.sand = gun.kind is WeaponKind.SANDCASTER
    return volley
