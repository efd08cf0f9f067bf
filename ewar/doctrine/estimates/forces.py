"""What each camp could do to the other at every range, as one crew judges it."""

from math import sqrt
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import mypyc_attr

from ewar.doctrine.estimates.firepower import BEST_BAND, Battery, inbound
from ewar.doctrine.estimates.matchup import Matchup, expected_missile, life
from ewar.doctrine.estimates.odds import RoughOdds, chance
from ewar.model.state.contact import Contact, others
from ewar.model.state.specs import Ordnance
from ewar.model.terms import ADJACENT, SAND
from ewar.rules.turn.movement import distance, shift
from ewar.rules.turn.piloting import pilot_check

_MOST_WEIGHED: Final = 4
"""In a larger camp, the chief ship and the largest others, so many in all, stand for the rest."""


@final
@mypyc_attr(acyclic=True)
class Force:
    """A camp's ships taken as one. Its lists are by the range between the two chief ships."""

    def __init__(self, camp: list[Contact]) -> None:
        self.chief = camp[0]
        """The ship that is judging, or the enemy that it steers by."""
        self.count = len(camp)
        self.life = _lives(camp)
        self.weighed = camp
        if self.count > _MOST_WEIGHED:
            self.weighed = [self.chief, *sorted(camp[1:], key=_largest)][:_MOST_WEIGHED]

        self.guns = _by_band()
        """Hits a turn, before the target reacts."""
        self.volleys = 0
        """How many attacks with guns it makes a turn."""
        self.sanded = 1.0
        self.stripped = 1.0
        """What its guns' hits are multiplied by through sand, and with less armour to meet."""
        self.blunted = 0.0
        self.dodged = 0.0
        """The share of those hits that its enemy could stop with sand, and by dodging."""

        self.racks = _by_band()
        """The hits of a turn's missiles, if none is stopped."""
        self.salvo = 0.0
        self.smart = 0.0
        """How many missiles it launches a turn, and how many of them are smart."""
        self.stock = 0
        """How many it is known to have left."""
        self.flying = 0.0
        """The hits of those on their way."""
        self.shot_down = 0.0
        self.fooled = 0.0
        """How many of a salvo its enemy's point defence could stop, and its enemy's operators."""

        self.by_chief = _by_band()
        self.on_chief = _by_band()
        """The guns' and racks' hits on the enemy's chief ship: its own chief's, and all."""

        self.takeover = _by_band()
        """What its hacks are worth, each turn."""

    def past_sand(self) -> float:
        return 1 - self.blunted / 2

    def past_lasers(self) -> float:
        return self.salvo / max(1.0, self.salvo + self.shot_down)

    def hits(self, band: int) -> float:
        """Those of its guns and racks each turn, once its enemy has reacted."""
        return self.guns[band] * self.past_sand() + self.racks[band] * self.past_lasers()

    def take_aim(self, view: Matchup, targets: "Force") -> None:
        """Work out its fire. Against unlike ships, that is nearer to its worst than to its best."""
        firers = [_Firer(view, each, targets.chief) for each in self.weighed]
        scale, lives = self.life / _lives(self.weighed), _lives(targets.weighed)
        best = sanded = stripped = 0.0
        for target in targets.weighed:
            guns, racks, weight = _by_band(), _by_band(), life(target) / lives
            for firer in firers:
                battery = firer.add_fire(view, target, guns, racks)
                best += weight * firer.share * battery.all_guns[BEST_BAND]
                sanded += weight * firer.share * battery.all_sanded
                stripped += weight * firer.share * battery.all_stripped
                if target is targets.chief and firer.firer is self.chief:
                    _add_both(self.by_chief, guns, racks)
            if target is targets.chief:
                _add_both(self.on_chief, guns, racks)
            _add_roots(self.guns, weight, guns)
            _add_roots(self.racks, weight, racks)
        _square(self.guns, scale)
        _square(self.racks, scale)
        if best:
            self.sanded, self.stripped = sanded / best, stripped / best
        for firer in firers:
            self.volleys += firer.volleys
            self.salvo += scale * firer.salvo
            self.stock += int(scale * firer.stock)
            if firer.ordnance is not None and firer.ordnance.smart:
                self.smart += scale * firer.salvo

    def meet(self, view: Matchup, target: Contact, reactions: int, pilot: int, sand: bool) -> None:
        """Allow for all that the chief ship under fire can do about it."""
        odds = view.odds
        lasers, casters = target.defences()
        gunner = target.gunnery - odds.tables.attack_against
        if self.volleys:
            met = min(reactions, self.volleys) / self.volleys
            self.blunted = met * chance(gunner) * (1 - self.sanded) if casters and sand else 0.0
            self.dodged = met * chance(pilot) * odds.dodge_gain
        if self.salvo:
            many = int(self.salvo + 1)
            self.shot_down = min(lasers, reactions) * odds.run(gunner, many)
            if self.smart and target.sensors_work:
                margin = target.sensors_operator + target.suite_dm - odds.missiles_against
                run = odds.run(margin, many)
                self.fooled = (1 + target.working_datacasters()) * run * self.smart / self.salvo


def _by_band() -> vec[float]:
    return vec[float]([0.0] * BEST_BAND)


def _add_both(totals: vec[float], guns: vec[float], racks: vec[float]) -> None:
    for band in range(len(totals)):
        totals[band] += guns[band] + racks[band]


def _add_roots(totals: vec[float], weight: float, hits: vec[float]) -> None:
    for band in range(len(totals)):
        totals[band] += weight * sqrt(hits[band])


def _square(roots: vec[float], scale: float) -> None:
    for band in range(len(roots)):
        roots[band] *= scale * roots[band]


def _largest(ship: Contact) -> float:
    return -life(ship)


def _lives(ships: list[Contact]) -> float:
    total = 0.0
    for ship in ships:
        total += life(ship)
    return total


@final
@mypyc_attr(acyclic=True)
class _Firer:
    """One ship's weapons, as they stand."""

    def __init__(self, view: Matchup, firer: Contact, chief_target: Contact) -> None:
        ship = firer.unveiled
        self.firer = firer
        self.armament = view.cache.arms_of(firer) if ship is None else view.cache.profile(ship).own
        battery = self.armament.against(chief_target)
        self.ordnance: Ordnance | None = (
            expected_missile(view.odds, view.battle, firer)
            if ship is None
            else battery.best_ordnance(ship)
        )
        self.volleys, self.salvo, self.stock, working = 0, 0.0, 0, 0.0
        for place, mount in enumerate(firer.mounts):
            condition = battery.condition(firer.mount_hits(place))
            working += condition
            self.volleys += battery.guns[BEST_BAND][place] > 0
            self.salvo += 0.0 if self.ordnance is None else condition * mount.missiles
        self.share = working / max(1, len(firer.mounts))
        """What its undamaged, unaided fire is multiplied by."""
        if ship is not None:
            self.share *= 1 + view.odds.lock_gain * ship.loadout.fire_control / max(1, self.volleys)
            self.stock = 0 if self.ordnance is None else ship.stock(self.ordnance.name)

    def add_fire(
        self, view: Matchup, target: Contact, guns: vec[float], racks: vec[float]
    ) -> Battery:
        """Add its fire on a target, at the range that each change in the judge's would bring."""
        firer, battery = self.firer, self.armament.against(target)
        now, missile = firer.band_to(target), 0.0
        if self.ordnance is not None and not firer.blind_for_good:
            missile = self.share * battery.missile(self.ordnance)
        judged = firer is view.own or target is view.own
        for band in range(BEST_BAND):
            then = now if band == view.band else _follow(view, now, band, judged)
            if then == ADJACENT or not firer.blind_for_good:
                guns[band] += self.share * battery.all_guns[then]
            if missile:
                racks[band] += missile * self.armament.launches[then]
        return battery


def _follow(view: Matchup, now: int, band: int, judged: bool) -> int:
    """Where another pair's range goes from `now`, as the judge makes for a band.

    The judge's Thrust moves all its own ranges alike. A friend stops once it is there, or past it.
    """
    if now == view.band:
        return band
    if not judged:
        return min(now, band) if band < view.band else max(now, band)
    tables = view.cache.tables
    return shift(tables, now, distance(tables, view.band, view.foe.progress, band))[0]


def _inbound(odds: RoughOdds, camp: list[Contact]) -> float:
    return sum([inbound(odds, target)[1] for target in camp if target.under_fire], 0.0)


def muster(view: Matchup) -> tuple[Force, Force]:
    """A ship's camp, and its enemies."""
    ship, odds, friends, foes = view.ship, view.odds, [view.own], [view.foe]
    for other in others(view.battle, ship):
        if other.index != view.foe.index:
            (foes if other.unveiled is None else friends).append(other)
    ours, theirs = Force(friends), Force(foes)
    ours.flying, theirs.flying = _inbound(odds, foes), _inbound(odds, friends)
    ours.take_aim(view, theirs)
    theirs.take_aim(view, ours)
    ours.meet(view, view.foe, odds.usual_reactions, odds.typical, True)
    pilot = pilot_check(view.battle, ship, "").margin
    theirs.meet(view, view.own, view.reactions(), pilot, ship.stock(SAND) > 0)
    return ours, theirs
