"""What each camp's datacasters could win by hacking, at every range."""

from typing import Final

from librt.vecs import vec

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
from ewar.model.terms import BEYOND, Secret
from ewar.rules.computers.breach import HACK, breach_check

_A_HACKER: Final = 4
"""The skill, and the level of Intrusion, that an enemy's hacker is feared to have."""
_AN_ACCESS: Final = 0.1
"""About what an enemy's access is worth. Experience says how much more a secret makes it."""
_LEAST: Final = chance(-12)


def add_own_hacks(view: Matchup, bans: Bans, ours: Force, theirs: Force) -> None:
    for operator in able_hackers(view, bans):
        datacaster = operator.datacaster
        odds, breach = way_in(view, operator)
        if datacaster is None or not odds:
            continue
        acts = IntruderActs(view, operator, breach, None)
        acts.weigh(bans)
        if view.ship.side.after_data:
            worth = acts.decisive / THE_GOAL
        else:
            # Most of what an intruder does wins nothing, unless guns or marines follow it up.
            followed = 1.0 if view.own.boarding else min(1.0, view.offence * view.horizon)
            worth = max(acts.decisive, followed * acts.most) / theirs.count
        margin = HACK.rolls(operator, view.foe).check.margin
        rate = odds * worth / max(chance(margin), _LEAST)
        margin -= datacaster.ranges[view.band] or 0
        _add(ours.takeover, datacaster.mount.spec, datacaster.ranges, margin, rate)


def add_enemy_hacks(view: Matchup, theirs: Force) -> None:
    ship, rules = view.ship, view.battle.rules
    security = max(ship.spec.security, ship.spec.ice)
    margin = _A_HACKER - rules.hack.against - ship.spec.unfamiliar
    for foe in theirs.weighed:
        if foe.working_datacasters():
            tls = (foe.computer_tl, ship.spec.computer_tl)
            breach = breach_check(view.cache.tables, False, tls, _A_HACKER, security, False)
            odds = view.odds.of(Strike(bare(margin), breach, rules.breach_adds_effect))
            _add_each(theirs.takeover, foe, margin, _AN_ACCESS * odds / max(chance(margin), _LEAST))


def has_secret(ship: Ship) -> bool:
    """Whether it carries data, and no intruder has yet been through its records."""
    return bool(ship.data) and not has_shown(ship, Secret.RECORDS)


def has_shown(ship: Ship, secret: Secret) -> bool:
    return any(secret in learned for learned in ship.revealed.values())


def _add_each(rates: vec[float], ship: Contact, margin: int, rate: float) -> None:
    for place, mount in enumerate(ship.mounts):
        if ship.mount_works(place):
            for ranges in mount.datacasters:
                _add(rates, mount, ranges, margin, rate)


def _add(
    rates: vec[float], mount: MountSpec, ranges: list[int | None], margin: int, rate: float
) -> None:
    """Add one datacaster at each range that it can act at. `rate` is that of a sure hit."""
    for band in range(BEYOND):
        dm = ranges[band]
        if dm is not None and mount.frees_datacasters(band):
            rates[band] += rate * chance(margin + dm)
