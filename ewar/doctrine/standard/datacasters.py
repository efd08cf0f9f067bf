"""What each camp's datacasters could win by hacking, at every range."""

from typing import Final

from librt.vecs import vec

from ewar.dice.attempts import Strike
from ewar.dice.checks import bare
from ewar.doctrine.estimates.forces import Force
from ewar.doctrine.estimates.matchup import Matchup
from ewar.doctrine.estimates.odds import chance
from ewar.doctrine.estimates.operator_odds import Inside
from ewar.doctrine.standard.best_order import Bans
from ewar.doctrine.standard.inside_computer import able_hackers
from ewar.model.state.contact import Contact
from ewar.model.state.ship import Ship
from ewar.model.state.specs import MountSpec
from ewar.model.terms import BEYOND, Goal, Secret
from ewar.rules.actions.operators import range_dm
from ewar.rules.computers.breach import HACK, breach_check

_A_HACKER: Final = 4
"""The skill, and the level of Intrusion, that an enemy's hacker is feared to have."""
_AN_ACCESS: Final = 0.1
"""About what an enemy's access is worth. Experience says how much more a secret makes it."""
_LEAST: Final = chance(-12)
_A_SILENCING: Final = 0.1
_A_NUISANCE: Final = 0.01
"""About what it is worth to override an enemy's weapons, and to do anything at all."""


def add_own_hacks(view: Matchup, bans: Bans, ours: Force) -> Inside | None:
    """Returns what its first hacker could do with access. That one stands for them all."""
    hackers = able_hackers(view, bans)
    if not hackers:
        return None
    first, side = hackers[0], view.ship.side
    inside, hack = view.cache.inside(first, view.foe), HACK.rolls(first, view.foe)
    worth = inside.kills + _A_SILENCING * inside.silences + _A_NUISANCE
    if view.foe.has_wanted_data:
        worth = max(inside.plants, inside.records if side.goal is Goal.STEAL else 0.0)
    rate = worth * view.odds.of(hack) / max(chance(hack.check.margin), _LEAST)
    margin = hack.check.margin - range_dm(first, view.band)
    for hacker in hackers:
        if (datacaster := hacker.datacaster) is not None:
            _add(ours.takeover, datacaster.mount.spec, datacaster.ranges, margin, rate)
    return inside


def add_enemy_hacks(view: Matchup, theirs: Force) -> None:
    spec, tables = view.ship.spec, view.cache.tables
    margin = _A_HACKER - tables.hack_against - spec.unfamiliar
    for foe in theirs.weighed:
        if foe.working_datacasters():
            tls, security = (foe.computer_tl, spec.computer_tl), max(spec.security, spec.ice)
            breach = breach_check(tables, False, tls, _A_HACKER, security, False)
            odds = view.odds.of(Strike(bare(margin), breach, tables.breach_adds_effect))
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
