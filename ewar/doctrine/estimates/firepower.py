"""How many hits a turn one ship's weapons can be expected to score on another."""

from typing import Final, final

from librt.vecs import vec

from ewar.doctrine.estimates.odds import RoughOdds, chance
from ewar.doctrine.estimates.scales import total
from ewar.model.state.contact import Contact
from ewar.model.state.ship import DESTROYED, Ship
from ewar.model.state.specs import MountSpec, Ordnance, Volley
from ewar.model.terms import BEYOND, WeaponKind

BEST_BAND: Final = BEYOND + 1
"""In place of a band: each mount at whichever suits it."""

STRIPPED: Final = 2
"""The points of armour by whose loss a crew judges how a fight will quicken."""

_PAST_DEFENCES: Final = 0.6
"""The share of missiles that hit, once point defence and jamming have had their turn."""
_A_TURN_IN_FLIGHT: Final = 0.2
"""Each turn of flight past the first makes a launch worth this much less."""
_MENDABLE: Final = 0.3
"""What a disabled mount counts for, since it may be repaired."""


@final
class Armament:
    """One ship's weapons, with a `Battery` for each thickness of armour that they have met."""

    def __init__(
        self, odds: RoughOdds, mounts: list[MountSpec], skills: list[int], stock: list[Ordnance]
    ) -> None:
        self.odds = odds
        self.mounts = mounts
        self.skills = skills
        """What the gunner at each mount adds to an attack."""
        self.stock = stock
        self.launches = vec[float]([_launches(mounts, band) for band in range(BEST_BAND)])
        """How many missiles it can launch a turn, at each range."""
        self._bare: list[Battery | None] = []
        self._coated: list[Battery | None] = []

    def against(self, target: Contact) -> "Battery":
        kept = self._coated if target.reflec else self._bare
        while len(kept) <= target.armour:
            kept.append(None)
        battery = kept[target.armour]
        if battery is None:
            battery = kept[target.armour] = Battery(self, target)
        return battery


@final
class Battery:
    """One ship's mounts against one thickness of armour. Its tables are by band, then mount."""

    def __init__(self, arms: Armament, target: Contact) -> None:
        odds = arms.odds
        self.damaged_mount, self._a_dm = odds.damaged_mount, odds.gain(1)
        sand = odds.tables.rules.attack.sand
        cloud = sand.count * (sand.sides + 1) // 2 + sand.plus
        self.guns = _gun_table(arms, target)
        self.sanded = _gun_table(arms, target, armour=cloud)
        self.dodged = _gun_table(arms, target, dm=odds.tables.rules.attack.dodge)
        self.aided = _gun_table(arms, target, dm=1)
        """The same through a cloud of sand, against a dodge, and at +1."""
        self.racks = _with_best(
            [[_strikes(odds, mount, band) for mount in arms.mounts] for band in range(BEST_BAND)]
        )
        """Missiles that strike home, whatever their kind."""
        self.missiles = [(each, missile_hits(odds, each, target)) for each in arms.stock]
        self.missiles.sort(key=lambda missile: -missile[1])
        self.usual_missile = missile_hits(odds, odds.usual_missile, target)
        self.all_guns = vec[float]([total(row) for row in self.guns])
        self.all_racks = vec[float]([total(row) for row in self.racks])
        self.all_sanded = total(self.sanded[BEST_BAND])
        self.all_stripped = total(
            _gun_table(arms, target, -min(STRIPPED, target.armour))[BEST_BAND]
        )
        """The guns' best, through sand, and once some of the armour has been shot away."""

    def fire(self, firer: Contact, band: int, missile: float) -> float:
        """The whole ship's hits, with its mounts as they look and each missile worth `missile`."""
        hits = self.all_guns[band] + self.all_racks[band] * missile
        for place in range(len(firer.mounts)):
            if damage := firer.mount_hits(place):
                hits -= self.mount_fire(place, band, missile) * (1 - self.condition(damage))
        return hits if hits > 1e-9 else 0.0

    def edge(self, firer: Contact, band: int, ordnance: Ordnance | None) -> float:
        """The hits that +1 on all its attacks would add."""
        hits = 0.0
        for place in range(len(firer.mounts)):
            hits += self.mount_edge(place, band, ordnance) * self.condition(firer.mount_hits(place))
        return hits

    def mount_edge(self, place: int, band: int, ordnance: Ordnance | None) -> float:
        """The same for one mount, were it undamaged. A smart missile takes no gunner's check."""
        missile = 0.0 if ordnance is None or ordnance.smart else self.missile(ordnance)
        launch = self._a_dm * self.racks[band][place] * missile
        return self.aided[band][place] - self.guns[band][place] + launch

    def best_missile(self, ship: Ship) -> float:
        """The hits of one of the missiles in stock that would do most harm."""
        for ordnance, hits in self.missiles:
            if ship.stock(ordnance.name):
                return hits
        return 0.0

    def best_ordnance(self, ship: Ship) -> Ordnance | None:
        """The missiles in stock that would do most harm. None if none would do any."""
        for ordnance, hits in self.missiles:
            if hits and ship.stock(ordnance.name):
                return ordnance
        return None

    def missile(self, kind: Ordnance) -> float:
        for ordnance, hits in self.missiles:
            if ordnance.name == kind.name:
                return hits
        return 0.0

    def mount_fire(self, place: int, band: int, missile: float) -> float:
        """One mount's hits, were it undamaged."""
        return self.guns[band][place] + self.racks[band][place] * missile

    def condition(self, hits: int) -> float:
        """The share of its fire that a mount with that many hits counts for."""
        if hits <= 1:
            return self.damaged_mount if hits else 1.0
        return _MENDABLE if hits < DESTROYED else 0.0


def missile_hits(odds: RoughOdds, ordnance: Ordnance, target: Contact) -> float:
    """One missile's hits. A smart one counts for more, since it tries again when it misses."""
    hits = odds.hits(ordnance.warhead, target.armour_against(ordnance.warhead))
    return hits if ordnance.smart else hits / 2


def inbound(odds: RoughOdds, target: Contact, only_smart: bool = False) -> tuple[int, float]:
    """How many missiles are on their way to a ship, and the hits that they would score."""
    count, hits = 0, 0.0
    for ordnance, missiles in target.missiles_inbound():
        if ordnance.smart or not only_smart:
            count += missiles
            hits += missiles * missile_hits(odds, ordnance, target)
    return count, hits


def _launches(mounts: list[MountSpec], band: int) -> float:
    return float(sum([mount.missiles for mount in mounts if mount.launch_dms[band] is not None]))


def _gun_table(arms: Armament, target: Contact, armour: int = 0, dm: int = 0) -> vec[vec[float]]:
    """Against so much more `armour` than the target has."""
    crewed = [(mount, skill + dm) for mount, skill in zip(arms.mounts, arms.skills, strict=True)]
    return _with_best(
        [
            [
                _hits(arms.odds, mount.volleys[band], skill, target, armour)
                for mount, skill in crewed
            ]
            for band in range(BEST_BAND)
        ]
    )


def _with_best(table: list[list[float]]) -> vec[vec[float]]:
    best = table[0][:]
    for row in table:
        for place, hits in enumerate(row):
            best[place] = max(best[place], hits)
    return vec[vec[float]]([vec[float](row) for row in [*table, best]])


def _hits(odds: RoughOdds, volley: Volley | None, skill: int, target: Contact, more: int) -> float:
    if volley is None:
        return 0.0
    margin = skill + volley.range_dm + volley.weapon_dm - odds.tables.attack_against
    hits = 0.0
    for shot in volley.shots:
        warhead = shot.warhead
        if warhead.kind is not WeaponKind.SANDCASTER:
            armour = target.armour_against(warhead) + (0 if warhead.penetrates else more)
            hits += chance(margin + shot.lead) * odds.hits(warhead, armour)
    return hits


def _strikes(odds: RoughOdds, mount: MountSpec, band: int) -> float:
    if mount.launch_dms[band] is None:
        return 0.0
    waiting = max(0, odds.tables.flight_turns[band] - 1)
    return mount.missiles * _PAST_DEFENCES / (1 + _A_TURN_IN_FLIGHT * waiting)
