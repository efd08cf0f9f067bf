"""What a side knows of its enemies, and what it assumes for the rest.

A ship's class gives away its tonnage, mounts, armour, drives, electronics and computer model.
Its movement, its fire, the damage to its outside and its emissions, which show whether its drive
and sensors are running, are plain to see. So are the turn on which it will be clear to jump, and
whether help is within its call. Anything else about an enemy is read through a `Contact`.
"""

from typing import Final

from mypy_extensions import mypyc_attr

from ewar import names
from ewar.model.state.battle import Battle
from ewar.model.state.ship import DESTROYED, Ship, Track
from ewar.model.terms import Goal, Override, Secret, Skill, System, Trait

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
_BITS: Final = {secret: 1 << place for place, secret in enumerate(Secret)}


def knows(viewer: Ship, foe: Ship, secret: Secret) -> bool:
    known = foe.revealed.get(viewer.side.name)
    return known is not None and (secret in known or Secret.RECORDS in known)


def learned(viewer: Ship, foe: Ship) -> int:
    """The secrets that a side has learned of a ship, as a number with one bit for each."""
    known, bits = foe.revealed.get(viewer.side.name), 0
    if known is not None:
        for secret in known:
            bits |= _BITS[secret]
    return bits


def reveal(viewer: Ship, foe: Ship, secret: Secret) -> None:
    """A secret has shown in play. Allies share what they learn."""
    if not knows(viewer, foe, secret):
        for side in viewer.friends:
            foe.revealed.setdefault(side, []).append(secret)


@mypyc_attr(free_list_len=1)
class Contact:
    """An enemy, as one side believes it to be."""

    def __init__(self, battle: Battle, viewer: Ship, foe: Ship) -> None:
        self._battle = battle
        self._viewer = viewer
        self._foe = foe

    def knows(self, secret: Secret) -> bool:
        return knows(self._viewer, self._foe, secret)

    @property
    def security(self) -> int:
        if self.knows(Secret.SECURITY):
            return self._foe.security
        guarded = self._foe.spec.design.computer.model > 1
        return max(self._battle.rules.assumptions.security if guarded else 0, self.ice)

    @property
    def ice(self) -> int:
        if self.knows(Secret.ICE):
            return self._foe.guard(self._foe.spec.ice)
        return self._battle.rules.assumptions.ice

    @property
    def evade(self) -> int:
        if self.knows(Secret.EVADE):
            return self._foe.running(self._foe.loadout.evade)
        return self._battle.rules.assumptions.evade

    @property
    def skill(self) -> int:
        """What it takes an enemy whom it has not met to add to a check."""
        return self._battle.rules.assumptions.skill

    def hits(self, track: Track) -> int:
        """The hits on one of the enemy's systems."""
        return track.hits if track.system in VISIBLE or self.knows(Secret.RECORDS) else 0

    def stock(self, ammunition: str) -> int | None:
        """None while it is unknown."""
        return self._foe.stock(ammunition) if self.knows(Secret.RECORDS) else None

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
        if side.goal is not Goal.STEAL and side.goal is not Goal.ERASE:
            return False
        if side.definition.data is None:
            return not self.knows(Secret.RECORDS) or bool(foe.data)
        return names.match(side.definition.data, foe.spec.design.computer.data) is not None

    @property
    def officer(self) -> int | None:
        """What its computer officer adds to a check. None if it is a craft too small for one."""
        foe = self._foe
        if not self.knows(Secret.COMPUTER_OFFICER):
            return None if foe.spec.small else self.skill
        station = foe.computer_officer
        if station is None or station.spec.member < 0:
            return None
        member = foe.spec.crew[station.spec.member]
        return member.skills[Skill.COMPUTERS] + member.dms[Trait.INT]

    @property
    def has_marines(self) -> bool:
        """Any armed ship is taken to carry them, until its records say otherwise."""
        foe = self._foe
        if foe.boarding is not None or self.knows(Secret.RECORDS):
            return foe.spec.marines
        return not foe.spec.small and any(mount.spec.armed for mount in foe.mounts)

    @property
    def blind_for_good(self) -> bool:
        return self._foe.sensors.hits >= DESTROYED

    @property
    def hacked(self) -> bool:
        """Whether a friend has access to it."""
        friends = self._viewer.friends
        return any(intruder.ship.side.name in friends for intruder in self._foe.intruders)

    def overridden(self, override: Override) -> bool:
        """Whether a friend believes that it holds an override. A fake shell may be mimicking it."""
        for intruder in self._foe.intruders:
            access = intruder.access
            if access is not None and override in access.overrides:
                return intruder.ship.side.name in self._viewer.friends
        return False
