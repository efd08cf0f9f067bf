"""What each camp's datacasters add to the race: a hack that wins, and overloads that blind."""

from typing import Final

from ewar.dice.attempts import Strike
from ewar.dice.checks import bare
from ewar.doctrine.estimates.forces import Force
from ewar.doctrine.estimates.matchup import Matchup
from ewar.doctrine.estimates.odds import chance
from ewar.doctrine.standard.best_order import Bans
from ewar.doctrine.standard.inside_computer import THE_GOAL, IntruderActs, able_hackers, way_in
from ewar.model.state.contact import Contact
from ewar.model.state.ship import Ship
from ewar.model.state.specs import MountSpec
from ewar.model.terms import BEYOND, Goal, Secret
from ewar.rules.computers.breach import HACK, breach_check
from ewar.rules.signals.overload import Flood, overload_damage

_A_HACKER: Final = 4
"""The skill, and the level of Intrusion, that an enemy's hacker is feared to have."""
_LEAST: Final = chance(-12)


def add_own_hacks(view: Matchup, bans: Bans, ours: Force, theirs: Force) -> None:
    """A crew's hope in its hackers fades as turns go by without a result."""
    tuning = view.tuning
    hope = 1 / max(1.0, view.battle.turn / tuning.long_fight)
    for operator in able_hackers(view, bans):
        datacaster = operator.datacaster
        odds, breach = way_in(view, operator)
        if datacaster is None or not odds:
            continue
        acts = IntruderActs(view, operator, breach, None)
        acts.weigh(bans)
        if view.ship.side.after_data:
            worth = tuning.own_thefts * acts.decisive / THE_GOAL
        else:
            # Most of what an intruder does wins nothing, unless guns or marines follow it up.
            followed = 1.0 if ours.aboard else min(1.0, view.offence * view.horizon)
            worth = tuning.own_hacks * max(acts.decisive, followed * acts.most) / theirs.count
        margin = HACK.rolls(operator, view.foe).check.margin
        rate = hope * odds * worth / max(chance(margin), _LEAST)
        margin -= datacaster.ranges[view.band] or 0
        _add(ours.takeover, datacaster.mount.spec, datacaster.ranges, margin, rate)


def add_enemy_hacks(view: Matchup, ours: Force, theirs: Force) -> None:
    ship, tuning, rules = view.ship, view.tuning, view.battle.rules
    harm = (
        tuning.hacks_on_runner if ship.side.goal is Goal.ESCAPE else tuning.enemy_hacks
    ) / ours.count
    if has_secret(ship):
        harm = max(harm, _theft(view, theirs))
    if _has_shown(ship, Secret.SECURITY):
        harm = min(1.0, harm * tuning.probed)
    harm *= 1.0 if ship.spec.design.network is None else tuning.behind_network
    security = max(ship.spec.security, ship.spec.ice)
    margin = _A_HACKER - rules.hack.against - ship.spec.unfamiliar
    for foe in theirs.weighed:
        if foe.working_datacasters():
            tls = (foe.computer_tl, ship.spec.computer_tl)
            breach = breach_check(view.cache.tables, False, tls, _A_HACKER, security, False)
            odds = view.odds.of(Strike(bare(margin), breach, rules.breach_adds_effect))
            _add_each(theirs.takeover, foe, margin, harm * odds / max(chance(margin), _LEAST))


def has_secret(ship: Ship) -> bool:
    """Whether it carries data, and no intruder has yet been through its records."""
    return bool(ship.data) and not _has_shown(ship, Secret.RECORDS)


def _has_shown(ship: Ship, secret: Secret) -> bool:
    return any(secret in learned for learned in ship.revealed.values())


def _theft(view: Matchup, theirs: Force) -> float:
    """The chance that the enemy has come for the ship's data, by its fittings."""
    tuning, casters, armed = view.tuning, 0, 0
    for foe in theirs.weighed:
        casters += foe.datacasters
        armed += sum([mount.armed for mount in foe.mounts])
    spying = casters / max(1, casters + armed)
    return min(1.0, tuning.enemy_after_data * (1 + (tuning.spy_ship - 1) * spying))


def add_overloads(view: Matchup, force: Force, target: Contact) -> None:
    battle = view.battle
    margin = view.odds.assumed_skill - battle.rules.overload.against
    for each in force.weighed:
        if each.working_datacasters():
            damage = overload_damage(battle, each, target)
            odds = view.odds.of(Flood(bare(margin), damage, battle.tables, 1, 1))
            _add_each(force.overloads, each, margin, odds / max(chance(margin), _LEAST))


def _add_each(rates: list[float], ship: Contact, margin: int, rate: float) -> None:
    for place, mount in enumerate(ship.mounts):
        if ship.mount_works(place):
            for ranges in mount.datacasters:
                _add(rates, mount, ranges, margin, rate)


def _add(
    rates: list[float], mount: MountSpec, ranges: list[int | None], margin: int, rate: float
) -> None:
    """Add one datacaster at each range that it can act at. `rate` is that of a sure hit."""
    for band in range(BEYOND):
        dm = ranges[band]
        if dm is not None and mount.frees_datacasters(band):
            rates[band] += rate * chance(margin + dm)
