"""What a crew takes note of before it chooses a course, as numbers of about 0 to 1.

Experience is fitted to these notes in this order, so any change to them calls for a new fit.
"""

from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import mypyc_attr

from ewar.doctrine.estimates.experience import SITUATION_NOTES
from ewar.doctrine.estimates.forces import Force, muster
from ewar.doctrine.estimates.matchup import Matchup, damage, life
from ewar.doctrine.estimates.scales import flag, lead, most, nearness, pace, rate, share
from ewar.doctrine.standard import race
from ewar.doctrine.standard.best_order import Bans
from ewar.doctrine.standard.boarding import boards, crosses_freely, storming
from ewar.doctrine.standard.datacasters import add_enemy_hacks, add_own_hacks, has_secret, has_shown
from ewar.model.definitions.doctrine_terms import Tactic
from ewar.model.terms import ADJACENT, BEYOND, NEVER, Goal, Secret
from ewar.rules.turn.jump import could_jump, jump_turn

_GOALS: Final = list(Goal)
_USUAL_SKILL: Final = 2


@final
@mypyc_attr(acyclic=True)
class Harms:
    """What a camp would do to the other each turn, by band, on the scale of `rate`."""

    def __init__(self, force: Force, targets: Force, personal: vec[float]) -> None:
        self.fire = vec[float](
            [rate(force.hits(band) / targets.life) for band in range(len(force.guns))]
        )
        self.hacks = _rates(force.takeover, 1.0)
        self.personal = _rates(personal, 1 / life(targets.chief))
        """The part of its fire that the judge gives, or takes."""


def _rates(by_band: vec[float], scale: float) -> vec[float]:
    return vec[float]([rate(scale * each) for each in by_band])


@final
@mypyc_attr(acyclic=True)
class Situation:
    def __init__(self, view: Matchup, bans: Bans) -> None:
        self.view = view
        self.bans = bans
        self.ours, self.theirs = ours, theirs = muster(view)
        self.inside = add_own_hacks(view, bans, ours)
        add_enemy_hacks(view, theirs)
        self.our_harm = Harms(ours, theirs, ours.by_chief)
        self.their_harm = Harms(theirs, ours, theirs.on_chief)
        self.part = life(view.own) / ours.life
        """The judge's share of its camp."""
        self.reactions = view.reactions()
        self.secret = has_secret(view.ship)
        self.boarders = [
            each for each in ours.weighed if each.unveiled and boards(each.unveiled, bans)
        ]

        battle, ship, side, turn = view.battle, view.ship, view.ship.side, view.battle.turn
        self.until_safe = self.until_our_jump = NEVER
        if side.goal is Goal.SURVIVE:
            self.until_safe = (side.definition.until_turn or battle.turn_limit) - turn
        if (side.only_to_live or Goal.ESCAPE in side.goals) and could_jump(battle, ship):
            clear = max(jump_turn(battle, ship), side.stays_until)
            self.until_our_jump = max(clear - turn, int(ship.j_drive.out))
        clear = jump_turn(battle, view.foe)
        self.until_their_jump = NEVER if clear == NEVER else clear - turn

    def safe(self) -> bool:
        """Whether nothing that the enemy has could hurt it, at any range."""
        foe, theirs = self.view.foe, self.theirs
        stormed = foe.has_marines and (foe.boarding or foe.movement > 0)
        return not (stormed or theirs.flying or most(self.their_harm.fire) or most(theirs.takeover))

    def notes(self) -> vec[float]:
        """How things stand, whatever it does next."""
        view, ours, theirs, goal = self.view, self.ours, self.theirs, self.view.ship.side.goal
        notes = vec[float]([rate(view.offence), rate(view.danger)], capacity=SITUATION_NOTES)
        notes = extend(notes, vec[float]([flag(goal is each) for each in _GOALS]))
        notes = extend(notes, self._facts())
        notes = extend(notes, self._clock())
        notes = extend(notes, _chase(view, ours, theirs))
        notes = extend(notes, race.being_boarded(view, ours, theirs))
        notes = extend(notes, race.boarding(view, self.boarders, ours, theirs))
        notes = extend(notes, race.parting(view, theirs))
        notes = extend(notes, self._fittings())
        notes = extend(extend(notes, _camp(view, ours, theirs)), _camp(view, theirs, ours))
        notes = extend(extend(notes, _doings(ours)), _doings(theirs))
        notes = extend(notes, _harm(self.our_harm, ours, theirs, view.band))
        return extend(notes, _harm(self.their_harm, theirs, ours, view.band))

    def _clock(self) -> vec[float]:
        """How soon its time is up, and how soon it could jump to its goal, or the enemy jump."""
        battle, ours, theirs = self.view.battle, self.until_our_jump, self.until_their_jump
        offence = self.ours.hits(self.view.band) / self.theirs.life
        danger = self.theirs.hits(self.view.band) / self.ours.life
        return vec[float](
            [
                share(float(battle.turn), 8),
                nearness(float(min(battle.turn_limit - battle.turn, self.until_safe))),
                nearness(float(ours)),
                nearness(float(theirs)),
                flag(ours < NEVER),
                flag(theirs < NEVER),
                flag(theirs < 0),
                race.outlasts(danger, float(min(self.until_safe, ours))),
                race.outlasts(offence, float(theirs)),
            ]
        )

    def _facts(self) -> vec[float]:
        view, ship, foe = self.view, self.view.ship, self.view.foe
        awaited = view.battle.awaiting_help()
        guarded = any(each.unveiled and has_secret(each.unveiled) for each in self.ours.weighed)
        return vec[float](
            [
                flag(len(ship.side.goals) > 1),
                flag(view.battle.turn == 1),
                flag(view.band == ADJACENT),
                flag(foe.movement > 0),
                flag(foe.movement < 0),
                flag(any(side.name in ship.friends for side in awaited)),
                flag(any(side.name not in ship.friends for side in awaited)),
                flag(view.cache.can_be_heard(view.own)),
                flag(self.secret),
                flag(guarded),
                flag(len(ship.data) > 0),
                flag(has_shown(ship, Secret.SECURITY)),
                flag(view.cache.profile(ship).networked),
                flag(len(ship.intruders) > 0),
                flag(ship.infected),
                flag(Tactic.GO_DARK in self.bans),
                flag(foe.hacked),
                flag(foe.locked),
                flag(foe.has_lock),
                flag(foe.prize_taken),
                flag(foe.has_prize),
                flag(foe.has_wanted_data),
            ]
        )

    def _fittings(self) -> vec[float]:
        """What it knows of its own ship alone, and how that would fare against the enemy."""
        view, ship, inside = self.view, self.view.ship, self.inside
        boarding = boards(ship, self.bans)
        return vec[float](
            [
                rate(storming(view)) if boarding else 0.0,
                flag(boarding and crosses_freely(view.odds, ship, view.foe)),
                lead(view.cache.profile(ship).tactician - _USUAL_SKILL, 3),
                self.reactions / 3,
                share(float(ship.security), 3),
                lead(view.own.suite_tl - view.foe.suite_tl, 4),
                ship.power_plant.hits / 2,
                ship.j_drive.hits / 2,
                0.0 if inside is None else rate(inside.kills),
                0.0 if inside is None else inside.silences,
            ]
        )


def _chase(view: Matchup, ours: Force, theirs: Force) -> vec[float]:
    """The ranges, and who could change them."""
    foe, nearest, farthest, ahead = view.foe, BEYOND, ADJACENT, 0
    for each in theirs.weighed:
        nearest, farthest = min(nearest, each.band), max(farthest, each.band)
    for each in ours.weighed:
        ahead += view.band - each.band_to(foe)
    return vec[float](
        [
            view.band / 4,
            (view.band - nearest) / 2,
            (farthest - view.band) / 2,
            ahead / len(ours.weighed),
            foe.progress / view.cache.tables.thrust_to_leave[view.band],
            lead(view.own.thrust - foe.thrust, 2),
        ]
    )


def _harm(harm: Harms, force: Force, targets: Force, here: int) -> vec[float]:
    """What a camp does at the present range and at its best, and then its fire at each."""
    racks = force.past_lasers() / targets.life
    notes = vec[float](
        [
            harm.fire[here],
            rate(racks * force.racks[here]),
            rate(racks * most(force.racks)),
            harm.hacks[here],
            most(harm.hacks),
            harm.personal[here],
            most(harm.personal),
        ]
    )
    return extend(notes, harm.fire[:BEYOND])


def _camp(view: Matchup, force: Force, targets: Force) -> vec[float]:
    """A camp's chief ship, its numbers and its weapons."""
    chief, salvo = force.chief, max(1.0, force.salvo)
    slowest, fastest = NEVER, 0
    casters = armed = marines = 0
    for each in force.weighed:
        slowest, fastest = min(slowest, each.thrust), max(fastest, each.thrust)
        casters += each.working_datacasters()
        armed += view.cache.of(each).armed
        marines += each.has_marines
    return vec[float](
        [
            flag(chief.docked),
            flag(chief.boarding),
            flag(chief.jammers),
            flag(chief.blind_for_good),
            flag(chief.sensors_off),
            flag(chief.computer_off),
            pace(chief.movement),
            pace(chief.thrust),
            pace(view.cache.of(chief).thrust - chief.thrust),
            pace(slowest),
            pace(fastest),
            damage(view.cache, chief) / 50,
            share(life(chief), 6),
            share(float(chief.armour), 4),
            min(chief.sensor_hits, 3) / 2,
            life(chief) / force.life,
            share(float(force.count - 1), 3),
            2 * share(force.life, 24),
            share(float(casters), 1),
            share(float(armed), 3),
            share(float(marines), 1),
            share(float(force.volleys), 3),
            force.blunted,
            force.dodged,
            share(max(0.0, force.stripped - 1), 1),
            share(force.salvo, 4),
            share(force.stock / salvo, 5),
            force.smart / salvo,
            share(force.shot_down / salvo, 1),
            share(force.fooled / salvo, 1),
            rate(force.flying / targets.life / 5),
            lead(chief.gunnery - _USUAL_SKILL, 3) if chief.gunnery_shows else 0.0,
            share(float(chief.evade), 2),
        ]
    )


def _doings(force: Force) -> vec[float]:
    """How much of a camp is closing, running, boarding or blind, and whether any is away."""
    closing = running = boarding = blind = 0
    for each in force.weighed:
        closing += each.movement > 0
        running += each.movement < 0
        boarding += each.boarding
        blind += not each.sensors_work
    ships, away = len(force.weighed), flag(force.chief.one_is_away)
    return vec[float]([closing / ships, running / ships, boarding / ships, blind / ships, away])
