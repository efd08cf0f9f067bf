"""An enemy as one side sees it: what shows, what it has learned, and what it assumes for the rest.

This is all that a doctrine is given of an enemy, and all that the odds of an order are drawn from.
"""

from typing import Final, final

from mypy_extensions import mypyc_attr

from ewar.model.decisions import Actor
from ewar.model.state.battle import Battle
from ewar.model.state.crew import Station
from ewar.model.state.ship import DESTROYED, DISABLED, Ship
from ewar.model.state.specs import CARRIED, Ordnance, Warhead
from ewar.model.terms import Override, Secret, Skill, System, Trait

VISIBLE: Final = frozenset(
    {
        System.HULL,
        System.STRUCTURE,
        System.ARMOUR,
        System.SENSORS,
        System.M_DRIVE,
        System.FUEL,
        System.TURRET,
        System.BAY,
    }
)
"""Where damage shows from outside."""


def knows(viewer: Ship, foe: Ship, secret: Secret) -> bool:
    known = foe.revealed.get(viewer.side.name)
    return known is not None and any(it is secret or it is Secret.RECORDS for it in known)


def reveal(viewer: Ship, foe: Ship, secret: Secret) -> None:
    """A secret has shown in play. Allies share what they learn."""
    if not knows(viewer, foe, secret):
        for side in viewer.friends:
            foe.revealed.setdefault(side, []).append(secret)


def reveal_to_all(battle: Battle, ship: Ship, secret: Secret) -> None:
    """A secret has shown in plain sight."""
    for side in battle.sides:
        if side.camp != ship.side.camp:
            reveal(side.ships[0], ship, secret)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Contact:
    """A ship as a viewer sees it at one moment. Of a friend, or seen `truly`, nothing is secret."""

    def __init__(self, battle: Battle, viewer: Ship, foe: Ship, truly: bool = False) -> None:
        self._battle = battle
        self._viewer = viewer
        self._foe = foe
        self.unveiled = foe if truly or foe.side.camp == viewer.side.camp else None
        """The ship itself, if nothing of it is secret."""
        self.target: Actor = foe
        """What an order is aimed at."""

        # Its class
        spec = foe.spec
        self.name = spec.name
        self.index = spec.index
        self.small = spec.small
        self.mounts = spec.mounts
        self.datacasters = len(foe.datacasters)
        self.jammers = spec.jammers
        self.suite_dm = spec.suite_dm
        self.suite_tl = spec.suite_tl
        self.computer_tl = spec.computer_tl
        self.unfamiliar = spec.unfamiliar

        # What shows from outside
        self.hull = foe.hull
        self.structure = foe.structure
        self.armour = foe.armour
        self.thrust = foe.thrust
        self.movement = foe.movement
        self.headway = foe.headway
        self.docked = foe.docked is not None
        self.boarding = foe.boarding is not None
        """Whether its marines are aboard another ship."""
        self.sensor_hits = foe.sensor_hits
        self.sensors_work = foe.sensors_work
        self.sensors_off = foe.sensors_off
        self.blind_for_good = foe.sensors.hits >= DESTROYED
        self.computer_off = foe.computer_off
        self.has_called = foe.side.called
        """Whether its side has got a distress call out."""

    @property
    def way(self) -> int:
        """Its movement, so far as it could be seen to keep that up."""
        thrust = 0 if self.computer_off or self.docked else self.thrust
        return max(-thrust, min(thrust, self.movement))

    def mount_hits(self, place: int) -> int:
        return self._foe.mounts[place].hits

    def mount_works(self, place: int) -> bool:
        return self._foe.mounts[place].hits < DISABLED

    def defences(self) -> tuple[int, bool]:
        """How many working turrets have a laser, and whether any has a sandcaster."""
        lasers, sand = 0, False
        for place, mount in enumerate(self.mounts):
            if self.mount_works(place) and not mount.bay:
                lasers += mount.laser
                sand = sand or mount.sandcaster
        return lasers, sand

    def working_datacasters(self) -> int:
        """How many look to be in working order."""
        working = 0
        for datacaster in self._foe.datacasters:
            if datacaster.mount.hits < DISABLED:
                working += 1
        return 0 if self.blind_for_good else working

    @property
    def under_fire(self) -> bool:
        """Whether it has any `missiles_inbound`, or any `blows`."""
        return len(self._foe.incoming) > 0 or len(self._foe.blows) > 0

    def missiles_inbound(self) -> list[tuple[Ordnance, int]]:
        """The kind and the count of each salvo that is aimed at it."""
        return [(salvo.ordnance, salvo.count) for salvo in self._foe.incoming]

    def blows(self) -> list[int]:
        """The damage past its armour of each hit that has struck, and has yet to land."""
        return [blow.damage - self.armour_against(blow.warhead) for blow in self._foe.blows]

    @property
    def has_jump_drive(self) -> bool:
        return self._foe.spec.design.jump > 0

    @property
    def jump_from(self) -> int:
        return self._foe.jump_from

    @property
    def to_jump_limit(self) -> int:
        return self._foe.to_jump_limit

    @property
    def carried(self) -> bool:
        """Whether it is a craft that another ship brought, and so no prize."""
        return self._foe.spec.wave == CARRIED

    @property
    def prize_taken(self) -> bool:
        """Whether any of the viewer's enemies is a prize already."""
        return self._battle.has_prize(self._viewer.side)

    @property
    def has_prize(self) -> bool:
        """Whether its own side has taken one."""
        return self._battle.has_prize(self._foe.side)

    @property
    def one_is_away(self) -> bool:
        """Whether a ship of its side has escaped or jumped."""
        return self._battle.one_is_away(self._foe.side)

    def acts_before(self, other: "Contact") -> bool:
        return self._foe.rank > other._foe.rank

    # How it stands to the viewer

    @property
    def band(self) -> int:
        return self._viewer.band(self._foe)

    def band_to(self, enemy: "Contact") -> int:
        """Its range from any enemy of its own."""
        return self._foe.band(enemy._foe)

    @property
    def progress(self) -> int:
        """The Thrust built up toward the next band in, or (below 0) the next band out."""
        return self._viewer.gap(self._foe).progress

    @property
    def locked(self) -> bool:
        """Whether the viewer holds a lock on it."""
        return self._foe in self._viewer.locks

    @property
    def has_lock(self) -> bool:
        """Whether it holds a lock on the viewer."""
        return self._viewer in self._foe.locks

    def jammed(self, turn: int) -> bool:
        return self._foe.jammed(turn)

    def missiles_launched(self) -> Ordnance | None:
        """The kind in the first of its salvoes that is on its way to the viewer."""
        for salvo in self._viewer.incoming:
            if salvo.source is self._foe:
                return salvo.ordnance
        return None

    @property
    def hacked(self) -> bool:
        """Whether a friend has access to it."""
        camp = self._viewer.side.camp
        return any(intruder.ship.side.camp == camp for intruder in self._foe.intruders)

    def boarded(self, overrun: bool = False) -> bool:
        """Whether a friend's marines are in it or, with `overrun`, will have it next turn."""
        for other in self._battle.fighting:
            party = other.boarding if other.side.camp == self._viewer.side.camp else None
            if party is not None and party.target is self._foe and (party.taken or not overrun):
                return True
        return False

    def overridden(self, override: Override) -> bool:
        """Whether a friend believes that it holds an override. A fake shell may be mimicking it."""
        for intruder in self._foe.intruders:
            access, friendly = intruder.access, intruder.ship.side.name in self._viewer.friends
            if friendly and access is not None and override in access.overrides:
                return True
        return False

    # Its secrets, and what is assumed in their place

    def knows(self, secret: Secret) -> bool:
        return self.unveiled is not None or knows(self._viewer, self._foe, secret)

    def hides(self, secret: Secret) -> bool:
        """Whether the viewer has yet to learn it, even if this is a true view."""
        return not knows(self._viewer, self._foe, secret)

    @property
    def reflec(self) -> int:
        reflec = self._foe.spec.reflec
        return reflec if reflec and self.knows(Secret.REFLEC) else 0

    def armour_against(self, warhead: Warhead | None) -> int:
        """Fighting aboard, which has no warhead, is inside the armour."""
        return 0 if warhead is None else warhead.armour_met(self.armour, self.reflec)

    @property
    def stealth(self) -> bool:
        return self._foe.spec.stealth and self.knows(Secret.STEALTH)

    @property
    def security(self) -> int:
        foe = self._foe
        if self.knows(Secret.SECURITY):
            return self._running(max(foe.spec.security, foe.spec.ice), foe.security)
        return max(self._battle.tables.assumed_security if foe.spec.can_guard else 0, self.ice)

    @property
    def ice(self) -> int:
        foe = self._foe
        if self.knows(Secret.ICE):
            return self._running(foe.spec.ice, foe.guard(foe.spec.ice))
        return self._battle.tables.assumed_ice

    @property
    def evade(self) -> int:
        foe = self._foe
        if self.knows(Secret.EVADE):
            return self._running(foe.spec.evade, foe.running(foe.loadout.evade))
        return self._battle.tables.assumed_evade

    def _running(self, level: int, on_record: int) -> int:
        """A program that has been met is taken to run on, until the records show what does."""
        if self.knows(Secret.RECORDS):
            return on_record
        return level if self._foe.computer_runs else 0

    @property
    def skill(self) -> int:
        """What it takes an enemy whom it has not met to add to a check."""
        return self._battle.tables.assumed_skill

    @property
    def gunnery_shows(self) -> bool:
        return self._foe.has_fired or self.knows(Secret.RECORDS)

    @property
    def gunnery(self) -> int:
        """What its gunners add to an attack, on average."""
        return self._foe.spec.gunnery if self.gunnery_shows else self.skill

    @property
    def officer(self) -> int | None:
        """What its computer officer adds to a check. None if it is a craft too small for one."""
        if self.knows(Secret.COMPUTER_OFFICER):
            return self._first_at(self._foe.computer_officer, Skill.COMPUTERS)
        return None if self.small else self.skill

    @property
    def sensors_operator(self) -> int:
        """What its sensors operator adds in resisting."""
        if not self.knows(Secret.SENSORS_OPERATOR):
            return self.skill
        level = self._first_at(self._foe.sensors_operator, Skill.SENSORS)
        return self._battle.rules.tasks.unskilled if level is None else level

    def _first_at(self, station: Station | None, skill: Skill) -> int | None:
        """Skill and Int of whoever began at a post. Casualties and reliefs do not show."""
        if station is None or station.spec.member < 0:
            return None
        member = self._foe.spec.crew[station.spec.member]
        return member.skills[skill] + member.dms[Trait.INT]

    @property
    def has_marines(self) -> bool:
        """A ship that is armed or closing is taken to carry them, until its records say not."""
        if self.boarding or self.knows(Secret.RECORDS):
            return self._foe.spec.marines
        return not self.small and (self.movement > 0 or any(each.armed for each in self.mounts))

    @property
    def data(self) -> list[str]:
        """The enemy's data that it knows of: what its goal names, until it reads the records."""
        if self.knows(Secret.RECORDS):
            return self._foe.data
        wanted = self._viewer.side.definition.data
        return [] if wanted is None else [wanted]

    @property
    def has_wanted_data(self) -> bool:
        """A side sent after named data is told which ship carries it. Other data, any might."""
        side, foe = self._viewer.side, self._foe
        if not side.after_data:
            return False
        if side.wanted is None:
            return not self.knows(Secret.RECORDS) or bool(foe.data)
        return side.wanted in foe.spec.data


def enemies(battle: Battle, viewer: Ship) -> list[Contact]:
    """Those in the fight, in the scenario's order."""
    return [Contact(battle, viewer, foe) for foe in viewer.side.enemies]


def count_friends(battle: Battle, viewer: Ship) -> int:
    """Those in the fight, besides itself."""
    return len(battle.fighting) - len(viewer.side.enemies) - 1


def first_enemy(viewer: Ship) -> Actor:
    """For an order that is aimed without a look at its target."""
    return viewer.side.enemies[0]


def others(battle: Battle, viewer: Ship) -> list[Contact]:
    """Every other ship in the fight, in Initiative order. A friend is `unveiled`."""
    return [Contact(battle, viewer, other) for other in battle.fighting if other is not viewer]


def itself(battle: Battle, ship: Ship) -> Contact:
    return Contact(battle, ship, ship)
