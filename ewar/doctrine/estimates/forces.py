"""What each camp could do to the other at every range, as one crew judges it."""

from math import sqrt
from typing import Final, final

from mypy_extensions import mypyc_attr

from ewar.doctrine.estimates.firepower import BEST_BAND, STRIPPED, Battery, missile_hits
from ewar.doctrine.estimates.matchup import Matchup, expected_missile, life
from ewar.doctrine.estimates.odds import chance
from ewar.doctrine.tuning import Tuning
from ewar.model.state.contact import Contact, others
from ewar.model.state.ship import DISABLED
from ewar.model.state.specs import Ordnance
from ewar.model.terms import ADJACENT, SAND
from ewar.rules.turn.movement import distance, shift
from ewar.rules.turn.piloting import pilot_check

_MOST_WEIGHED: Final = 4
"""In a larger camp, this many of the largest ships stand for them all."""


@final
@mypyc_attr(acyclic=True)
class Force:
    """A camp's ships taken as one. Its lists are by the range between the two chief ships."""

    def __init__(self, view: Matchup, chief: Contact, camp: list[Contact]) -> None:
        self.chief = chief
        """The ship that is judging, or the enemy that it steers by."""
        self.count = len(camp)
        self.life = sum([_staying_power(view, each) for each in camp], 0.0)
        self.weighed = camp
        if self.count > _MOST_WEIGHED:
            self.weighed = sorted(camp, key=lambda each: -life(each))[:_MOST_WEIGHED]
        self.thrust = view.cache.of(chief).thrust
        self.lamed = 1 - chief.thrust / self.thrust if self.thrust else 0.0
        """The share of that Thrust that awaits repair."""
        self.reactions = view.odds.usual_reactions

        self.guns = [0.0] * BEST_BAND
        """Hits a turn, before the target reacts."""
        self.volleys = 0
        """How many attacks with guns it makes a turn."""
        self.sanded = 1.0
        self.stripped = 1.0
        """What its guns' hits are multiplied by through sand, and with less armour to meet."""
        self.through = 1.0
        self.dodged = 0.0
        """The share of those hits that its enemy's sand lets by, and that dodging then stops."""

        self.racks = [0.0] * BEST_BAND
        """The hits of a turn's missiles, if none is stopped."""
        self.salvo = 0.0
        self.smart = 0.0
        """How many missiles it launches a turn, and how many of them are smart."""
        self.salvoes = 0.0
        """How many more turns they will last."""
        self.flying = 0.0
        """The hits of those on their way."""
        self.leak = 1.0
        self.fooled = 0.0
        """The share of them that point defence lets by, and the hits a turn that operators stop."""

        self.takeover = [0.0] * BEST_BAND
        """The chance of winning by a hack, each turn."""
        self.overloads = [0.0] * BEST_BAND
        """How many of its overloads tell, each turn."""
        self.storming = 0.0
        """The chance that its marines take a ship, each turn that they are aboard."""
        self.crossing = 1.0
        """The chance that they get aboard, each turn alongside."""
        self.aboard = 1.0 if chief.boarding else 0.0

    def scale_fire(self, share: float) -> None:
        self.guns = [hits * share for hits in self.guns]
        self.racks = [hits * share for hits in self.racks]

    def take_aim(self, view: Matchup, targets: "Force", silent: Contact | None) -> None:
        """Work out its fire. Against unlike ships, that is nearer to its worst than to its best."""
        firers = [_Firer(view, each, targets.chief) for each in self.weighed if each is not silent]
        scale = self.life / sum([_staying_power(view, each) for each in self.weighed], 0.0)
        lives = sum([life(each) for each in targets.weighed], 0.0)
        best = sanded = stripped = 0.0
        for target in targets.weighed:
            guns, racks, weight = [0.0] * BEST_BAND, [0.0] * BEST_BAND, life(target) / lives
            for firer in firers:
                battery = firer.add_fire(view, target, guns, racks)
                best += weight * firer.share * battery.all_guns[BEST_BAND]
                sanded += weight * firer.share * battery.all_sanded
                stripped += weight * firer.share * battery.all_stripped
            for band in range(BEST_BAND):
                self.guns[band] += weight * sqrt(guns[band])
                self.racks[band] += weight * sqrt(racks[band])
        self.guns = [scale * root * root for root in self.guns]
        self.racks = [scale * root * root for root in self.racks]
        if best:
            self.sanded, self.stripped = sanded / best, stripped / best
        for firer in firers:
            self.volleys += firer.volleys
            self.salvo += scale * firer.salvo
            self.salvoes += scale * firer.stock
            if firer.ordnance is not None and firer.ordnance.smart:
                self.smart += scale * firer.salvo
        self.salvoes /= max(1.0, self.salvo)

    def meet(self, view: Matchup, defenders: "Force", pilot: int, sand: bool) -> None:
        """Allow for all that the chief ship under fire can do about it."""
        odds, tuning, target = view.odds, view.tuning, defenders.chief
        reactions = defenders.reactions
        lasers, casters = target.defences()
        if self.volleys:
            covered = min(reactions, self.volleys) if casters and sand else 0
            saved = odds.typical_hit * (1 - self.sanded) * covered / self.volleys
            self.through = max(0.1, 1 - tuning.sand * saved)
            dodges = min(reactions - covered / 2, self.volleys) / self.volleys
            self.dodged = min(0.9, tuning.dodging * dodges * chance(pilot) * odds.dodge_gain)
        if self.salvo:
            many = int(self.salvo + 1)
            swamped = (
                tuning.flak * min(lasers, reactions) * odds.run(odds.typical, many) / self.salvo
            )
            self.leak = 1 / (1 + swamped + swamped * swamped)
            if target.sensors_work:
                run = odds.run(odds.assumed_skill + target.suite_dm - odds.missiles_against, many)
                stops = tuning.fooling * (1 + target.working_datacasters()) * run
                self.fooled = stops * self.smart / self.salvo * max(self.racks) / self.salvo

    def sighted(self, dazzlers: "Force", band: int, tuning: Tuning) -> float:
        """The share of turns in which overloads let it fire. At Adjacent it needs no sensors."""
        rate = 0.0 if band == ADJACENT else tuning.dazzling * dazzlers.overloads[band] / self.count
        return 1 / (1 + rate * rate)

    def better(self, band: int, other: int) -> bool:
        """Whether any of its weapons does better at one range than at another."""
        if self.racks[band] and (band < other or not self.racks[other]):
            return True
        tables = (self.guns, self.takeover, self.overloads)
        return any(table[band] > table[other] for table in tables)

    def most_stripped(self) -> float:
        """How many times over it can lose the armour that `stripped` allows for."""
        return min(3.0, max(1.0, self.chief.armour / STRIPPED))


@final
@mypyc_attr(acyclic=True)
class _Firer:
    """One ship's weapons, as they stand."""

    def __init__(self, view: Matchup, firer: Contact, chief_target: Contact) -> None:
        ship, tuning = firer.unveiled, view.tuning
        self.firer = firer
        self.armament = view.cache.of(firer).seen if ship is None else view.cache.profile(ship).own
        battery = self.armament.against(chief_target)
        self.ordnance: Ordnance | None = (
            expected_missile(view.odds, view.battle, firer)
            if ship is None
            else battery.best_ordnance(ship)
        )
        self.volleys, self.salvo, working = 0, 0.0, 0.0
        for place, mount in enumerate(firer.mounts):
            condition = battery.condition(firer.mount_hits(place))
            working += condition
            self.volleys += battery.guns[BEST_BAND][place] > 0
            self.salvo += 0.0 if self.ordnance is None else condition * mount.missiles
        self.stock = tuning.enemy_salvoes * self.salvo
        self.share = working / max(1, len(firer.mounts)) * tuning.enemy_fire
        """What its undamaged, unaided fire is multiplied by."""
        if ship is not None:
            aided = 0.5 + ship.loadout.fire_control / max(1, len(ship.mounts))
            self.share *= (1 + view.odds.lock_gain * aided) / tuning.enemy_fire
            self.stock = 0.0 if self.ordnance is None else float(ship.stock(self.ordnance.name))
        if firer.sensor_hits >= DISABLED or (firer.sensors_off and ship is None):
            self.share *= tuning.while_blind

    def add_fire(
        self, view: Matchup, target: Contact, guns: list[float], racks: list[float]
    ) -> Battery:
        """Add its fire on a target, at the range that each change in the judge's would bring."""
        firer, battery = self.firer, self.armament.against(target)
        now, missile = firer.band_to(target), 0.0
        if self.ordnance is not None and not firer.blind_for_good:
            missile = self.share * battery.missile(self.ordnance)
        judged = firer is view.own or target is view.own
        follows = 1.0 if judged else min(1.0, view.tuning.cohesion)
        for band in range(BEST_BAND):
            then = now if band == view.band else _follow(view, now, band, judged)
            if then == ADJACENT or not firer.blind_for_good:
                hits = follows * battery.all_guns[then] + (1 - follows) * battery.all_guns[now]
                guns[band] += self.share * hits
            if missile:
                launches = self.armament.launches
                racks[band] += missile * (follows * launches[then] + (1 - follows) * launches[now])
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


def _staying_power(view: Matchup, ship: Contact) -> float:
    """The hits that would beat a ship. A large one loses its systems before it loses its frame."""
    nominal = life(ship)
    return view.tuning.toughness * nominal / (1 + nominal / view.tuning.largeness)


def muster(view: Matchup, firing: bool) -> tuple[Force, Force]:
    """A ship's camp and its enemies. Unless it is `firing`, the ship's own weapons are left out."""
    ship, everyone = view.ship, [view.own, *others(view.battle, view.ship)]
    ours = Force(view, view.own, [each for each in everyone if each.unveiled is not None])
    theirs = Force(view, view.foe, [each for each in everyone if each.unveiled is None])
    for each in everyone:
        for ordnance, count in each.missiles_inbound():
            firers = ours if each.unveiled is None else theirs
            firers.flying += count * missile_hits(view.odds, ordnance, each)
    ours.reactions = view.cache.tables.reactions.at(ship.initiative)
    ours.take_aim(view, theirs, None if firing else view.own)
    theirs.take_aim(view, ours, None)
    ours.meet(view, theirs, view.odds.typical, True)
    theirs.meet(view, ours, pilot_check(view.battle, ship, "").margin, ship.stock(SAND) > 0)
    return ours, theirs
