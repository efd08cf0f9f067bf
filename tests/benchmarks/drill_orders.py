"""The orders of a ship in a drill: to hold one course, and to note how things stand each turn."""

from functools import cache

from attrs import evolve

from ewar.doctrine.by_side import chooser_for
from ewar.doctrine.estimates.course import COAST, Stance
from ewar.doctrine.estimates.matchup import look
from ewar.doctrine.standard.course_notes import course_notes
from ewar.doctrine.standard.situation import Situation
from ewar.model.decisions import PASS, Chooser
from ewar.model.definitions.doctrine import Priority
from ewar.model.definitions.doctrine_terms import Tactic
from ewar.model.terms import BANDS, BEYOND
from ewar.rules.computers.shutdown import Blackout
from ewar.rules.turn.movement import Move

COURSES = {COAST: "hold position", BEYOND: "flee"} | dict(enumerate(f"keep to {b}" for b in BANDS))
HIDING = {Stance.DARK: "go dark", Stance.SHUT_DOWN: "shut down"}
MOST_NOTED = 14
"""The turns of one battle in which the judge's notes are kept."""


class Orders(Chooser):
    """Holds one ship to a course and a stance, and keeps its notes.

    Its friends hold the course too if they are `together`, and otherwise choose their own.
    """

    def __init__(self, command, judge, band, stance, together):
        self.command, self.judge, self.band, self.stance = command, judge, band, stance
        self.notes, self.course = [], []
        usual = judge.side.definition.doctrine
        lines = [COURSES[band]] + ["hold fire"] * (stance is Stance.HOLDING_FIRE)
        self.friends = following(usual, *lines[not together :])
        self.bans = frozenset(usual.never)
        if stance in HIDING:
            lines += ["jump"] * judge.side.only_to_live + [HIDING[stance]]
        self.own = following(evolve(usual, never=(*usual.never, Tactic.GO_DARK)), *lines)

    def for_side(self, side):
        return self if side == self.judge.side.name else self.command.for_side(side)

    def choose(self, decision):
        ship = decision.ship
        if ship.name != self.judge.name:
            return self.friends.choose(decision)
        if isinstance(decision, Blackout) and not (decision.pressing() or self.stance in HIDING):
            return PASS
        if isinstance(decision, Move) and ship.side.enemies and len(self.notes) < MOST_NOTED:
            situation = Situation(look(decision.battle, ship), self.bans)
            self.notes.append(situation.notes())
            self.course.append(course_notes(situation, self.band, self.stance))
        return self.own.choose(decision)


@cache
def following(doctrine, *lines):
    return chooser_for(evolve(doctrine, priorities=tuple(map(Priority.parse, lines))))
