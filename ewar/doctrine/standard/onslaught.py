"""The attacks that a ship has yet to meet this turn, and what a reaction to each would save."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import mypyc_attr

from ewar.doctrine.estimates.cache import cache_of
from ewar.doctrine.estimates.firepower import missile_hits
from ewar.doctrine.estimates.odds import chance
from ewar.model.state.battle import Battle
from ewar.model.state.contact import Contact, count_friends, enemies, itself
from ewar.model.state.crew import worker
from ewar.model.state.ship import Ship
from ewar.model.terms import ADJACENT, SAND, Override
from ewar.rules.combat.reactions import gunner_check
from ewar.rules.turn.piloting import pilot_check

_A_FEW: Final = 0.3
"""In missiles. With fewer likely to be left, one more laser has nothing to do."""


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Onslaught:
    """Each saving is in hits, and allows for the reaction's own chance of failing."""

    def __init__(self, battle: Battle, ship: Ship, firing: Contact | None, place: int) -> None:
        """Of all that comes after that enemy's mount or, with none `firing`, of the whole turn."""
        self._cache = cache = cache_of(battle)
        self._battle, self._ship, self._own = battle, ship, itself(battle, ship)
        self._tuning = tuning = cache.profile(ship).tuning
        self._dodges, self._others = vec[float](), vec[float]()

        free = ship.spare_thrust > 0 and ship.docked is None
        self.dodging = chance(pilot_check(battle, ship, "").margin) if free else 0.0
        self.sanding = 0.0
        """The chance that a dodge works, and a cloud of sand."""
        self._man_turrets()

        aimed_here = tuning.next_ship / (1 + tuning.scatter * count_friends(battle, ship))
        for foe in enemies(battle, ship):
            if firing is not None and foe.index == firing.index:
                self._add_guns(foe, place + 1, tuning.next_mount)
            elif (firing is None or firing.acts_before(foe)) and _can_fire(foe):
                self._add_guns(foe, 0, aimed_here)

    def spares_a_reaction(self, saving: float) -> bool:
        """Whether one is left for that, once every better use has had its own."""
        dodges = min(self._ship.spare_thrust, _above(self._dodges, saving))
        return dodges + _above(self._others, saving) < self._ship.reactions

    def spares_thrust(self, saving: float) -> bool:
        """The same, of a point of Thrust."""
        reactions = self._ship.reactions - _above(self._others, saving)
        return min(reactions, _above(self._dodges, saving)) < self._ship.spare_thrust

    def _man_turrets(self) -> None:
        """Find its best hand at sand, and set its lasers on the missiles that are arriving."""
        battle, ship = self._battle, self._ship
        missiles, hits = self._add_salvoes()
        for mount in ship.mounts:
            sand = mount.spec.sandcaster and ship.stock(SAND) > 0
            laser = mount.spec.laser and missiles >= _A_FEW
            if (sand or laser) and not (mount.out or mount.spec.bay) and worker(mount.gunner):
                margin = gunner_check(battle, ship, mount, "").margin
                if sand:
                    self.sanding = max(self.sanding, chance(margin))
                if laser:
                    run = min(1.0, missiles) * self._cache.odds.run(margin, max(1, round(missiles)))
                    self._others = append(self._others, run * hits * self._tuning.shot_down)
                    missiles -= run

    def _add_salvoes(self) -> tuple[float, float]:
        """Returns how many missiles arrive this turn, and the hits of the worst."""
        odds, count, worst = self._cache.odds, 0.0, 0.0
        for salvo in self._ship.incoming:
            if salvo.arrives <= self._battle.turn:
                each = missile_hits(odds, salvo.ordnance, self._own)
                lasting = self._tuning.put_off if salvo.ordnance.smart else 1.0
                saving = self.dodging * odds.dodge_gain * salvo.count * each * lasting
                self._dodges = append(self._dodges, saving)
                count, worst = count + salvo.count, max(worst, each)
        return count, worst

    def _add_guns(self, foe: Contact, first: int, likelihood: float) -> None:
        battery, band = self._cache.arms_of(foe).against(self._own), foe.band
        for place in range(first, len(foe.mounts)):
            hits = battery.guns[band][place]
            if hits and foe.mount_works(place):
                dodge = self.dodging * (1 - battery.dodged[band][place] / hits)
                sand = self.sanding * (1 - battery.sanded[band][place] / hits)
                # The lesser of the two has only what the greater leaves.
                if dodge > sand:
                    sand *= 1 - dodge
                else:
                    dodge *= 1 - sand
                hits *= likelihood * battery.condition(foe.mount_hits(place))
                self._dodges = append(self._dodges, dodge * hits)
                self._others = append(self._others, sand * hits)


def _can_fire(foe: Contact) -> bool:
    return (foe.sensors_work or foe.band == ADJACENT) and not foe.overridden(Override.WEAPONS)


def _above(savings: vec[float], bar: float) -> int:
    count = 0
    for saving in savings:
        if saving > bar:
            count += 1
    return count
