"""Who makes a D6 roll, with what dice, and what the table and the rig's programs make of it."""

from fractions import Fraction
from typing import Final, NamedTuple, final

from ewar import names
from ewar.dice.codes import DieCode
from ewar.intrusion.core.site import Site, aptitude
from ewar.intrusion.core.system import Intrusion
from ewar.model.definitions.hack import Hacker
from ewar.rigs import tasks
from ewar.rigs.figures import SECURITY, AdvancedSkill

INTRUSION: Final = AdvancedSkill.COMPUTER_INTRUSION.value
_MAINFRAMES: Final = "Mainframe Cracking"


class Slicer(NamedTuple):
    """Someone's skill, and the name of that skill or of its specialisation."""

    name: str
    skill: tasks.D6Skill
    skill_name: str


class Running(NamedTuple):
    """A program, and the powers of the processors in its machine."""

    dice: DieCode
    powers: list[int]


@final
class Slicers:
    """The hacker and any helpers, with their rig."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self.rules = site.rules.rigs.skills
        self.crew = [site.hacker, *site.helpers]
        self.leader = max(self.crew, key=lambda each: self._dice(each, each.native.d6_command))
        self.team = self._team()
        self.held: dict[str, list[tuple[DieCode, int]]] = {}
        """For each skill, the programs that assist it: their dice, and the machine they are in."""
        for machine, rig in enumerate(site.rig):
            programs = [(each.name, each.dice) for each in rig.programs]
            for name, dice in [*programs, (INTRUSION, DieCode.of(site.intrusion()))]:
                skill = names.match(name, (INTRUSION, SECURITY, "Intrusion"))
                if skill and dice.pips and tasks.able_to_run(dice, site.powers(machine)):
                    skill = SECURITY if skill == SECURITY else INTRUSION
                    self.held.setdefault(skill, []).append((dice, machine))
        self._chances: dict[tuple[tasks.D6Skill, tasks.Team | None, int], Fraction] = {}

    def cracker(self, guard: str) -> Slicer:
        """Whoever has the best Computer Intrusion against a guard."""
        host = self.site.layout.hosts[self.site.layout.host_of[guard]]
        applying = [*host.specialisations, *([_MAINFRAMES] if host.mainframe else [])]
        slicers = [self._slicer(hacker, applying) for hacker in self.crew]
        return max(slicers, key=lambda slicer: (slicer.skill.trained, slicer.skill.dice))

    def wirer(self) -> Slicer:
        hacker = self.site.hacker
        dice = self._dice(hacker, hacker.native.d6_security)
        return Slicer(hacker.name, tasks.D6Skill(dice), SECURITY)

    def row(self, guard: str, skill: tasks.D6Skill) -> tasks.Row:
        """The table's row for a guard. Its `people` column gives the minutes to crack it."""
        program = self.site.layout.programs[guard]
        row = self.row_at(program.level_in("d6"), skill)
        return row._replace(difficulty=program.d6_difficulty or row.difficulty)

    def row_at(self, level: int, skill: tasks.D6Skill) -> tasks.Row:
        return tasks.row_for_bonus(DieCode.of(level), skill.on_table, self.rules)

    def chance(self, skill: tasks.D6Skill, team: tasks.Team | None, difficulty: int) -> Fraction:
        key = skill, team, difficulty
        if key not in self._chances:
            self._chances[key] = tasks.team_chance(skill, team, difficulty, self.rules)
        return self._chances[key]

    def program(self, run: Intrusion, skill: str) -> Running | None:
        """The best program for a skill that the rig can still run."""
        held = [Running(dice, run.processors(at)) for dice, at in self.held.get(skill, [])]
        return max([it for it in held if tasks.able_to_run(it.dice, it.powers)], default=None)

    def rounds_left(self, run: Intrusion, skill: str) -> int:
        """How much longer a skill's program has to run before it is finished."""
        program = self.program(run, skill)
        needed = 0 if program is None else tasks.rounds_to_finish(program.dice, program.powers)
        return max(0, needed - run.tallies.get(skill, 0))

    def assistance(self, run: Intrusion, skill: str, more_rounds: int = 0) -> DieCode:
        program, rounds = self.program(run, skill), run.tallies.get(skill, 0) + more_rounds
        if program is None:
            return DieCode()
        return tasks.assistance(program.dice, rounds, program.powers, self.rules)

    def _slicer(self, hacker: Hacker, applying: list[str]) -> Slicer:
        """A hacker's Computer Intrusion, or the best of its specialisations that applies.

        Someone whose base skills are stated without it is untrained.
        """
        native = hacker.native
        special = native.d6_specialisations
        codes = [(dice, name) for name, dice in special.items() if names.match(name, applying)]
        bases = native.d6_programming, native.d6_security
        if native.d6_intrusion is not None or not any(bases):
            codes.append((self._dice(hacker, native.d6_intrusion), INTRUSION))
        if codes:
            dice, name = max(codes)
            return Slicer(hacker.name, tasks.D6Skill(dice), name)
        untrained = tasks.untrained(*[self._dice(hacker, base) for base in bases])
        return Slicer(hacker.name, untrained, "base skills")

    def _team(self) -> tasks.Team | None:
        if not self.site.helpers:
            return None
        skills = [self._slicer(each, []).skill.on_table for each in self.crew]
        command = self._dice(self.leader, self.leader.native.d6_command)
        return tasks.Team(len(self.crew), tasks.average(skills), command, leader_works=True)

    def _dice(self, hacker: Hacker, native: DieCode | None) -> DieCode:
        """A skill's dice: those stated, or else converted from Traveller's statistics."""
        converted = DieCode.of(max(1, self.site.converted("d6 dice", aptitude(hacker))))
        return converted if native is None else native
