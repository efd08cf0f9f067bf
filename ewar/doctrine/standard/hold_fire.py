"""When a mount that could do harm holds its fire: to spare a prize, or because it is over."""

from typing import Final

from ewar.doctrine.estimates.course import Stance
from ewar.doctrine.estimates.matchup import Matchup, life, struck, wants_prizes
from ewar.doctrine.estimates.odds import at_least, chance
from ewar.doctrine.estimates.scales import most
from ewar.doctrine.standard.best_order import Bans
from ewar.doctrine.standard.boarding import boards
from ewar.doctrine.standard.morale import outruns, worth_the_wait
from ewar.doctrine.standard.prospects import Prospects
from ewar.model.state.contact import enemies, others
from ewar.model.state.crew import worker
from ewar.model.state.ship import Mount
from ewar.model.state.specs import Ordnance, Warhead
from ewar.model.terms import ADJACENT, BANDS, NEVER, Band, Goal, WeaponKind
from ewar.rules.turn.jump import jump_turn

_NO_RISK: Final = 0.002
_FRAIL: Final = 2
"""In Structure."""
_WELL_CLEAR: Final = BANDS.index(Band.LONG)


def chases_in_vain(view: Matchup) -> bool:
    """Whether a harmless enemy is keeping its distance, under fire too feeble to stop it."""
    foe = view.foe
    if foe.movement >= 0 or foe.movement + view.ship.thrust > 0 or view.danger:
        return False
    hits = view.ours.fire(view.own, view.band, view.our_missile)
    return not worth_the_wait(view, hits / life(foe))


def clear_away(view: Matchup) -> bool:
    """Whether a ship that only wants to escape has nothing more to fear."""
    ship = view.ship
    if ship.side.goal is not Goal.ESCAPE or view.band < _WELL_CLEAR:
        return False
    return not view.danger and not ship.intruders and outruns(view)


def is_prize(view: Matchup) -> bool:
    """Whether the goal is lost if that enemy is destroyed."""
    if view.ship.side.goal is Goal.STEAL:
        return view.foe.has_wanted_data
    if not wants_prizes(view.ship) or view.foe.prize_taken:
        return False
    return all(
        foe.carried or foe.index == view.foe.index for foe in enemies(view.battle, view.ship)
    )


def spares_marines(
    view: Matchup, mount: Mount, guns: bool, ordnance: Ordnance | None, bans: Bans
) -> str:
    """Why to hold fire on a ship that friends have boarded, or "".

    It risks them while the fight is in doubt or, if any has a name, only while it is losing. It
    never does in a ship that cannot hurt it, whose last Structure their own fighting may take.
    """
    if view.foe.boarded(overrun=True):
        return "its side's marines have taken that ship"
    risk = risk_to_prize(view, mount, guns, ordnance)
    if not view.worst_danger():
        held = risk > _NO_RISK or view.foe.structure <= _FRAIL
    else:
        held = risk > view.tuning.prize_risk and view.danger < view.offence
        held = held and (_names_away(view) or _in_hand(view, bans))
    return "its fire could kill its side's marines in that ship" if held else ""


def _in_hand(view: Matchup, bans: Bans) -> bool:
    return Prospects(view, bans).best().wins > view.tuning.in_hand


def _names_away(view: Matchup) -> bool:
    friends = [view.ship, *[it.unveiled for it in others(view.battle, view.ship) if it.unveiled]]
    return any(each.away and each.spec.named for ship in friends for each in ship.crew)


def dares(view: Matchup, mount: Mount, guns: bool, ordnance: Ordnance | None, bans: Bans) -> bool:
    """Whether those weapons risk less, if fired at a prize, than holding their fire would.

    With marines alongside and the better of the fight, it leaves the prize to them.
    """
    risk, tuning = risk_to_prize(view, mount, guns, ordnance), view.tuning
    hurried = view.danger or view.foe.movement < 0 or jump_turn(view.battle, view.foe) != NEVER
    usual = tuning.prize_risk if hurried else _NO_RISK
    if risk <= usual:
        return True
    if view.band == ADJACENT and boards(view.ship, bans) and view.danger < view.offence:
        return False
    prospects = Prospects(view, bans)
    fighting = min(1.0, prospects.best().wins / tuning.prize_whole)
    if hurried and risk <= usual + tuning.prize_gamble * (1 - fighting) ** 2:
        return True
    if view.foe.under_fire or _lighter_to_come(view, mount, risk):
        return False
    if not prospects.situation.boarders and not most(prospects.situation.ours.takeover):
        return True
    return (1 - risk) * fighting > prospects.best(Stance.HOLDING_FIRE).wins


def leaves_alone(view: Matchup, bans: Bans) -> bool:
    """Whether every mount is to spare the only enemy, as a prize or for the marines in it."""
    prize, boarded, ours = is_prize(view), view.foe.boarded(), view.ours
    if not (prize or boarded) or len(enemies(view.battle, view.ship)) > 1:
        return False
    for mount in view.ship.mounts:
        guns, racks = (
            ours.guns[view.band][mount.spec.place],
            ours.racks[view.band][mount.spec.place],
        )
        ordnance = ours.best_ordnance(view.ship) if racks and not guns else None
        if mount.out or not (guns or ordnance):
            continue
        spared = boarded and spares_marines(view, mount, guns > 0, ordnance, bans)
        if not spared and (not prize or dares(view, mount, guns > 0, ordnance, bans)):
            return False
    return True


def _lighter_to_come(view: Matchup, mount: Mount, risk: float) -> bool:
    guns = view.ours.guns[view.band]
    for later in view.ship.mounts[mount.spec.place + 1 :]:
        ready = worker(later.gunner) is not None and not later.out and guns[later.spec.place] > 0
        if ready and risk_to_prize(view, later, True, None) < risk:
            return True
    return False


def risk_to_prize(view: Matchup, mount: Mount, guns: bool, ordnance: Ordnance | None) -> float:
    """The chance that those weapons destroy a ship which all that is on its way would not."""
    foe, volley = view.foe, mount.spec.volleys[view.band]
    pending, fired = _Hits(view), _Hits(view)
    pending.most = struck(view.cache, foe)
    pending.likely = float(pending.most)
    for kind, count in foe.missiles_inbound():
        pending.add(kind.warhead, count * view.odds.typical_hit, count)
    hitting = 1.0
    if guns and volley is not None:
        skill = view.cache.profile(view.ship).own.skills[mount.spec.place]
        hitting = chance(skill + volley.range_dm + foe.locked - view.battle.tables.attack_against)
        for shot in volley.shots:
            if shot.warhead.kind is not WeaponKind.SANDCASTER:
                fired.add(shot.warhead, 1.0, 1)
    if ordnance is not None:
        fired.add(
            ordnance.warhead, mount.spec.missiles * view.odds.typical_hit, mount.spec.missiles
        )
    frame = foe.hull + foe.structure
    both = at_least(
        frame, pending.most + fired.most, view.tuning.on_the_frame * (pending.likely + fired.likely)
    )
    return hitting * (
        both - at_least(frame, pending.most, view.tuning.on_the_frame * pending.likely)
    )


class _Hits:
    """The hits that some warheads are likely to score on an enemy, and the most that they could."""

    def __init__(self, view: Matchup) -> None:
        self.view = view
        self.likely = 0.0
        self.most = 0

    def add(self, warhead: Warhead, likely: float, most: int) -> None:
        odds, armour = self.view.odds, self.view.foe.armour_against(warhead)
        self.likely += likely * odds.hits(warhead, armour)
        self.most += most * odds.tally(warhead.most - armour)
