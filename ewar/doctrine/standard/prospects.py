"""A crew's prospects: what its experience says of each course, and so the best one."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from ewar.doctrine.estimates.course import COAST, Stance, burn_for
from ewar.doctrine.estimates.experience import Experience, Forecast
from ewar.doctrine.estimates.matchup import Matchup, help_to_come, wants_prizes
from ewar.doctrine.estimates.scales import most
from ewar.doctrine.standard.best_order import Bans
from ewar.doctrine.standard.boarding import boards
from ewar.doctrine.standard.course_notes import course_notes
from ewar.doctrine.standard.situation import Situation
from ewar.model.terms import ADJACENT, BANDS, BEYOND, DISTANT, NEVER, Band, Goal
from ewar.rules.turn.jump import could_jump

_CLOSE: Final = BANDS.index(Band.CLOSE)


@final
@mypyc_attr(acyclic=True)
class Course:
    """A band to make for, and what is likely to come of it."""

    def __init__(self, band: int, forecast: Forecast, caution: float) -> None:
        self.band = band
        self.wins = forecast.wins
        self.destroyed = forecast.destroyed
        self.worth = forecast.wins - caution * forecast.destroyed


@final
@mypyc_attr(acyclic=True)
class Prospects:
    def __init__(self, view: Matchup, bans: Bans) -> None:
        self.view = view
        self.situation = Situation(view, bans)
        self.experience = Experience(self.situation.notes())

    def of(self, band: int, stance: Stance = Stance.USUAL) -> Course:
        forecast = self.experience.of(course_notes(self.situation, band, stance))
        return Course(band, forecast, self.view.tuning.caution)

    def best(self, stance: Stance = Stance.USUAL) -> Course:
        """The course with the best prospects, if they are clearly better than the usual one's.

        That is to run, for a ship that has to escape and can, and otherwise to spend no Thrust.
        """
        view, ship, side = self.view, self.view.ship, self.view.ship.side
        if stance is Stance.SHUT_DOWN or view.own.docked or not ship.thrust:
            return self.of(COAST, stance)
        if self.situation.safe():
            return self.of(self._at_leisure(), stance)
        if self._next_to_be_boarded():
            return self.of(BEYOND, stance)
        way_out = ship.thrust > view.foe.thrust or could_jump(view.battle, ship)
        usual = self.of(BEYOND if side.goal is Goal.ESCAPE and way_out else COAST, stance)
        if usual.band == BEYOND and self._can_only_run():
            return usual
        return self._improving_on(usual, stance)

    def _improving_on(self, usual: Course, stance: Stance) -> Course:
        best, nearest = usual, self._nearest()
        greatest = usual.worth + self.view.tuning.flight * (usual.band == BEYOND)
        for band in range(COAST, BEYOND + int(self.view.ship.side.only_to_live)):
            if band == usual.band or COAST < band < nearest:
                continue
            course = self.of(band, stance)
            if course.worth <= greatest:
                continue
            worth = course.worth - _doubt(usual) * _reluctance(self.view, band, usual.band)
            if worth > greatest and self._idle_at(band):
                worth -= self.view.tuning.idleness
            if worth > greatest and self._gives_way(band):
                worth -= self.view.tuning.giving_way
            if worth > greatest and self._tags_along(band):
                worth -= self.view.tuning.escorting
            if worth > greatest:
                best, greatest = course, worth
        return best

    def _idle_at(self, band: int) -> bool:
        """Whether a ship that has to win, and could hurt the enemy, could not from there."""
        view = self.view
        if band == COAST or view.ship.side.only_to_live or not view.best_offence():
            return False
        boarding = band == ADJACENT and boards(view.ship, self.situation.bans)
        return not (boarding or self._harm_at(band))

    def _gives_way(self, band: int) -> bool:
        """Whether it would draw off, to do less harm, from an enemy that may win by leaving."""
        view = self.view
        leaving = view.foe.way < 0 or self.situation.until_their_jump < NEVER
        if band <= view.band or view.ship.side.only_to_live or not leaving:
            return False
        return self._harm_at(band) < self._most_harm(band)

    def _tags_along(self, band: int) -> bool:
        """Whether it would follow its side's boarders in, to where it does less harm itself.

        Friends often held one course in the drills, so a forecast credits each with what all do.
        """
        view, situation = self.view, self.situation
        if not ADJACENT <= band <= _CLOSE or not situation.boarders:
            return False
        weaker = self._harm_at(band) < self._most_harm(BEYOND)
        return weaker and not boards(view.ship, situation.bans)

    def _harm_at(self, band: int) -> float:
        return self.view.offence_at(band) + self.situation.ours.takeover[band]

    def _most_harm(self, within: int) -> float:
        return max([self._harm_at(band) for band in range(within)])

    def _at_leisure(self) -> int:
        """With nothing to fear it goes where it does most, and that needs no experience."""
        view, ship, situation = self.view, self.view.ship, self.situation
        if ship.side.only_to_live:
            return BEYOND if ship.side.goal is Goal.ESCAPE or view.foe.movement > 0 else COAST
        if boards(ship, situation.bans) and (wants_prizes(ship) or not view.best_offence()):
            return ADJACENT
        best, greatest = COAST, 0.0
        for band in [min(view.band, DISTANT), *range(BEYOND)]:
            harm = self._harm_at(band)
            if harm > greatest:
                best, greatest = band, harm
        return best

    def _nearest(self) -> int:
        """Nearer an enemy, a ship that cannot hurt it finds shelter only from missiles.

        It need not go alongside for that.
        """
        view, situation = self.view, self.situation
        if view.best_offence() or boards(view.ship, situation.bans):
            return ADJACENT
        sheltered = situation.theirs.salvo or most(situation.ours.takeover)
        return min(_CLOSE, view.band) if sheltered else view.band

    def _next_to_be_boarded(self) -> bool:
        """Whether it has only to live, and can do nothing for a friend who is being boarded."""
        view, foe = self.view, self.view.foe
        if not (view.ship.side.only_to_live and (foe.boarding or foe.docked)):
            return False
        useful = view.best_offence() or most(self.situation.ours.takeover)
        return not (useful or boards(view.ship, self.situation.bans))

    def _can_only_run(self) -> bool:
        """Whether it has no jump or help to wait for, and its side no way to beat the enemy."""
        situation = self.situation
        harm = situation.our_harm
        fights = most(harm.fire) or most(harm.hacks) or situation.boarders
        waits = situation.until_our_jump < NEVER or help_to_come(self.view.battle, self.view.ship)
        return not (fights or waits)


def _reluctance(view: Matchup, band: int, usual: int) -> float:
    """How much better a course must be: less if the ship is on it, more if it must turn about.

    For a ship that is making its escape, to stop is as much as to turn about.
    """
    along = i64(burn_for(view, band, view.ship.thrust)) * view.ship.movement
    if along > 0:
        return view.tuning.thrift
    about = along < 0 or (usual == BEYOND and view.ship.movement < 0)
    return view.tuning.inertia + (view.tuning.reversal if about else 0.0)


def _doubt(course: Course) -> float:
    """How far a forecast may be out: 1 for an even chance, and less for a foregone one."""
    return 0.25 + 3 * course.wins * (1 - course.wins)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Reckoning:
    """A crew's prospects as it stands, with no thought of giving up. They are weighed only once."""

    def __init__(self, view: Matchup, bans: Bans) -> None:
        self.view = view
        self.bans = bans
        self._prospects: Prospects | None = None
        self._course: Course | None = None

    def prospects(self) -> Prospects:
        if self._prospects is None:
            self._prospects = Prospects(self.view, self.bans)
        return self._prospects

    def course(self) -> Course:
        """The best one."""
        if self._course is None:
            dark = self.view.ship.sensors_off
            self._course = self.prospects().best(Stance.DARK if dark else Stance.USUAL)
        return self._course
