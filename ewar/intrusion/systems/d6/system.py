"""The Computers Compendium's Computer Intrusion, for Star Wars D6."""

from __future__ import annotations

from fractions import Fraction
from typing import ClassVar, Final, NotRequired, TypedDict, final

from ewar import names
from ewar.dice.codes import DieCode
from ewar.dice.sources import Dice
from ewar.dice.throws import MOST_DICE
from ewar.intrusion.core import record
from ewar.intrusion.core.common_steps import Overcome, WorkProgram
from ewar.intrusion.core.countermeasures import raise_alarm
from ewar.intrusion.core.marks import Mark
from ewar.intrusion.core.record import Act, Details, Means, NetworkEvent, PlaceFacts, span
from ewar.intrusion.core.rolls import Trial
from ewar.intrusion.core.site import Site, aptitude
from ewar.intrusion.core.system import HackingSystem, Intrusion, Step, out_of_reach
from ewar.model.definitions.hack import Hacker
from ewar.model.definitions.network_graph import path
from ewar.model.definitions.network_parts import SystemName
from ewar.model.record.events import Json
from ewar.rigs import tasks, totals
from ewar.rigs.figures import PROGRAMMING, SECURITY, AdvancedSkill
from ewar.rigs.machines import catalogued

INTRUSION: Final = AdvancedSkill.COMPUTER_INTRUSION.value
CLOSES: Final = "access ends"
_MAINFRAMES: Final = "Mainframe Cracking"
_EXTRA_DICE: Final = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30, 50)
"""The paces on offer for taking longer, besides the slowest that the rules allow."""

RollDetails = TypedDict(
    "RollDetails",
    {
        "dice": str,
        "difficulty": int,
        "untrained": bool,
        "complication": bool,
        "minutes": NotRequired[int],
    },
)
ConsultDetails = TypedDict("ConsultDetails", {"rounds": int, "bonus": str})


def _rolled(details: RollDetails) -> str:
    remark, minutes = "", details.get("minutes")
    if minutes is not None:
        remark = f", and it is open for {span(60 * minutes) if minutes else 'a round'}"
    return remark + (". The wild die brings a complication" if details["complication"] else "")


def _working(details: RollDetails) -> str:
    dice = details["dice"] + (", untrained" if details["untrained"] else "")
    return f"{dice} against a difficulty of {details['difficulty']}"


_ROLLED: Final = Details(RollDetails, _rolled, _working)
CLOSED_EVENT: Final = NetworkEvent("closed", PlaceFacts, record.BY_HACKER, "{at} closes again.")


@final
class D6(HackingSystem):
    name: ClassVar[SystemName] = "d6"

    def __init__(self, site: Site) -> None:
        super().__init__(site)
        self.action_seconds = site.rules.networks.d6_round_seconds
        self.timers = {CLOSES: _close}
        self.rules = site.rules.rigs.skills
        self.programs: dict[str, tuple[DieCode, list[int]]] = {}
        """For each skill, the best program that can run, and the processors that it has."""
        for rig in [catalogued(each, site.rules.rigs) for each in site.rig]:
            powers = totals.powers(rig, site.rules.rigs)
            held = [(each.name, each.dice) for each in rig.programs]
            for name, dice in [*held, (INTRUSION, DieCode.of(site.intrusion()))]:
                skill = names.match(name, (INTRUSION, SECURITY, "Intrusion"))
                if skill and dice.pips and dice <= DieCode.of(max(powers, default=0)):
                    skill = SECURITY if skill == SECURITY else INTRUSION
                    self.programs[skill] = max(self.programs.get(skill, (dice, [])), (dice, powers))
        self.crew = [site.hacker, *site.helpers]
        self.team = self._team()
        self.chances: dict[tuple[tasks.D6Skill, tasks.Team | None, int], Fraction] = {}

    def assaults(self, guard: str) -> list[Step]:
        skill = self.skill(guard)
        base = self.row(guard, skill).people
        least, most = tasks.time_allowed(skill.dice, base)
        if self.site.longest is not None:
            # Where an attempt is cut to a turn, there is no extra time to take.
            most = max(base, min(most, self.site.longest // 60))
        a_die = max(1, self.rules.time_a_die)
        most = min(most, base + a_die * max(0, MOST_DICE - skill.dice.dice))
        longer = [base + a_die * dice for dice in _EXTRA_DICE if base + a_die * dice < most]
        longer += [most - (most - base) % a_die] if most - base >= a_die else []
        paces = [base, *sorted(set(longer)), *range(base - 1, least - 1, -1)]
        steps: list[Step] = [Crack(self, guard, skill, minutes) for minutes in paces]
        security = _dice(self.site, self.site.hacker, self.site.hacker.native.d6_security)
        wire = Wire(self, guard, SECURITY, tasks.D6Skill(security))
        return steps if self.site.in_battle else [*steps, wire]

    def work(self, act: Act, program: str, datum: str) -> Step:
        return WorkProgram(program, datum, act=act)

    def other_steps(self, part: str) -> list[Step]:
        needs = [(skill, self.rounds_needed(skill)) for skill in self.programs if not part]
        return [Consult(self, skill, n) for skill, most in needs for n in range(1, most + 1)]

    def survey(self, run: Intrusion) -> None:
        """Show each known guard's level too, since its difficulty is settled before the roll."""
        super().survey(run)
        for guard in self.layout.guards & run.marks[Mark.KNOWN]:
            run.learn(guard, Mark.STUDIED)

    def urgent(self, run: Intrusion, planned: Step | None) -> Step | None:
        """Let the program finish before a roll, unless a way in would close meanwhile."""
        skill = planned.skill_name if isinstance(planned, SkillRoll) else ""
        if skill not in self.programs:
            return None
        rounds = self.rounds_needed(skill) - run.tallies.get(skill, 0)
        closing = [due for due, kind, _ in run.agenda.entries if kind == CLOSES]
        in_time = not closing or run.clock + rounds * self.action_seconds < min(closing)
        return Consult(self, skill, rounds) if rounds > 0 and in_time else None

    def problems(self) -> list[str]:
        found = []
        for hacker in self.crew:
            native = hacker.native
            if native.d6_intrusion is not None:
                held = {PROGRAMMING: native.d6_programming, SECURITY: native.d6_security}
                faults = tasks.lacking(AdvancedSkill.COMPUTER_INTRUSION, held, self.rules)
                found += [f"for {hacker.name}, {fault}" for fault in faults]
        return found

    def skill(self, guard: str) -> tasks.D6Skill:
        """The best skill that the hacker or a helper has against a guard."""
        host = self.layout.hosts[self.layout.host_of[guard]]
        applying = [*host.specialisations, *([_MAINFRAMES] if host.mainframe else [])]
        skills = [self._skill_of(hacker, applying) for hacker in self.crew]
        return max(skills, key=lambda skill: (skill.trained, skill.dice))

    def row(self, guard: str, skill: tasks.D6Skill) -> tasks.Row:
        """The table's row for a guard. Its `people` column gives the minutes to crack it."""
        program = self.layout.programs[guard]
        row = tasks.row_for_bonus(DieCode.of(program.level_in("d6")), skill.on_table, self.rules)
        return row._replace(difficulty=program.d6_difficulty or row.difficulty)

    def rounds_needed(self, skill: str) -> int:
        dice, powers = self.programs[skill]
        return tasks.rounds_to_finish(dice, powers)

    def assistance(self, run: Intrusion, skill: str) -> DieCode:
        if skill not in self.programs:
            return DieCode()
        dice, powers = self.programs[skill]
        return tasks.assistance(dice, run.tallies.get(skill, 0), powers, self.rules)

    def _skill_of(self, hacker: Hacker, applying: list[str]) -> tasks.D6Skill:
        """A hacker's Computer Intrusion, or the best of its specialisations that applies.

        Someone whose base skills are stated without it is untrained.
        """
        site, native = self.site, hacker.native
        special = native.d6_specialisations
        codes = [dice for name, dice in special.items() if names.match(name, applying)]
        bases = native.d6_programming, native.d6_security
        if native.d6_intrusion is not None or not any(bases):
            codes.append(_dice(site, hacker, native.d6_intrusion))
        if codes:
            return tasks.D6Skill(max(codes))
        return tasks.untrained(*[_dice(site, hacker, base) for base in bases])

    def _team(self) -> tasks.Team | None:
        site, crew = self.site, self.crew
        if not site.helpers:
            return None
        skills = [self._skill_of(each, []).on_table for each in crew]
        command = max([_dice(site, each, each.native.d6_command) for each in crew])
        return tasks.Team(len(crew), tasks.average(skills), command, leader_works=True)


def _dice(site: Site, hacker: Hacker, native: DieCode | None) -> DieCode:
    """A skill's dice: those stated, or else converted from Traveller's statistics."""
    converted = DieCode.of(max(1, site.converted("d6 dice", aptitude(hacker))))
    return converted if native is None else native


def _close(run: Intrusion, guard: str) -> None:
    run.unmark(Mark.PASSED, guard)
    run.tell(CLOSED_EVENT, PlaceFacts(at=guard))


def _how_long(word: str, count: int, unit: str) -> str:
    """` in 1 minute`, ` for 1200 rounds`. It is part of an order's name, so it has no comma."""
    return f" {word} {count} {unit}{'' if count == 1 else 's'}"


@final
class WildTrial(Trial):
    """A skill against a difficulty, with whatever a team's Command roll adds."""

    def __init__(self, step: SkillRoll, skill: tasks.D6Skill) -> None:
        self.step = step
        self.skill = skill
        self.complication = False

    def chance(self) -> Fraction:
        system, key = self.step.system, (self.skill, self.step.team, self.step.difficulty)
        if key not in system.chances:
            system.chances[key] = tasks.team_chance(*key, system.rules)
        return system.chances[key]

    def roll(self, dice: Dice) -> int:
        step, rules = self.step, self.step.system.rules
        if step.team is not None:
            self.skill = self.skill.plus(tasks.combine(dice, step.team, rules))
        attempt = tasks.attempt(dice, step.skill_name, self.skill, step.difficulty, rules)
        self.complication = attempt.complication
        return attempt.margin

    def facts(self) -> RollDetails:
        return {
            "dice": str(self.skill.dice),
            "difficulty": self.step.difficulty,
            "untrained": not self.skill.trained,
            "complication": self.complication,
        }


class SkillRoll(Overcome):
    """An attempt on a guard with one skill, which a program of the same name can help."""

    def __init__(
        self, system: D6, guard: str, skill_name: str, skill: tasks.D6Skill, pace: str = ""
    ) -> None:
        super().__init__(guard, manner=pace)
        self.system: D6 = system
        self.skill_name: str = skill_name
        self.skill = skill
        self.difficulty: int = system.row(guard, skill).difficulty
        self.team: tasks.Team | None = None

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        return WildTrial(self, self.skill.plus(self.system.assistance(run, self.skill_name)))

    def conclude(self, run: Intrusion, margin: int, details: Json, seconds: int) -> None:
        """Use up the programs' help, which serves for one roll."""
        for skill in self.system.programs:
            run.tallies.pop(skill, None)
        super().conclude(run, margin, details, seconds)

    def aftermath(self, run: Intrusion, margin: int, trial: Trial) -> None:
        """Raise the alarm if the roll did not reach half of what was needed."""
        super().aftermath(run, margin, trial)
        if 2 * (self.difficulty + margin) < self.difficulty:
            raise_alarm(run, run.layout.host_of[self.at])


@final
class Crack(SkillRoll):
    """Get through a guard with Computer Intrusion. It stays open a minute for each point over."""

    ACT: ClassVar = Act("crack", "crack {at}", purpose=Means.PASS, details=_ROLLED)

    def __init__(self, system: D6, guard: str, skill: tasks.D6Skill, minutes: int) -> None:
        base = system.row(guard, skill).people
        pace = "" if minutes == base else _how_long("in", minutes, "minute")
        super().__init__(system, guard, INTRUSION, skill, pace)
        self.minutes = minutes
        self.team = system.team
        paced = tasks.paced(skill.dice, base, minutes, system.rules, "minute")
        self.skill = tasks.D6Skill(paced, skill.trained)

    def seconds(self, run: Intrusion) -> int:
        return self.minutes * 60

    def begin(self, run: Intrusion) -> int:
        """Start work, holding open the guards on the way for as long as it takes."""
        seconds = min(self.seconds(run), run.site.longest or self.seconds(run))
        self._hold_open(run, seconds)
        return seconds

    def succeed(self, run: Intrusion, margin: int, details: Json) -> None:
        super().succeed(run, margin, details)
        details["minutes"] = margin
        # An exact success would give no time at all, so it gives one action.
        seconds = margin * 60 or self.system.action_seconds
        run.schedule(seconds, CLOSES, self.at)
        self._hold_open(run, seconds)

    def _hold_open(self, run: Intrusion, seconds: int) -> None:
        for guard in path(run.lines(), self.at) if self.at in run.lines() else []:
            due = run.due(CLOSES, guard)
            if due is not None and due < run.clock + seconds:
                run.schedule(seconds, CLOSES, guard)


@final
class Wire(SkillRoll):
    """Get round a security measure by hand, with the Security skill. It stays open."""

    ACT: ClassVar = Act("wire", "wire {at}", "wire round {at}", purpose=Means.PASS, details=_ROLLED)

    def unreached(self, run: Intrusion) -> str:
        return out_of_reach(run, self.at)


@final
class Consult(Step):
    """Run a program and read it, doing nothing else, to help the next roll."""

    ACT: ClassVar = Act(
        "consult",
        "run {subject}",
        does="runs the {subject} program",
        details=Details(ConsultDetails, {"bonus": ", for +{bonus}"}),
        why_first="the program will help the next roll",
    )

    def __init__(self, system: D6, skill: str, rounds: int) -> None:
        super().__init__(subject=skill, manner=_how_long("for", rounds, "round"))
        self.system = system
        self.rounds = rounds

    def barred(self, run: Intrusion) -> str:
        left = self.system.rounds_needed(self.subject) - run.tallies.get(self.subject, 0)
        return "" if self.rounds <= left else "the program would finish sooner than that"

    def seconds(self, run: Intrusion) -> int:
        return self.rounds * self.system.action_seconds

    def succeed(self, run: Intrusion, margin: int, details: Json) -> None:
        run.tallies[self.subject] = run.tallies.get(self.subject, 0) + self.rounds
        bonus = self.system.assistance(run, self.subject)
        details.update(ConsultDetails(rounds=self.rounds, bonus=str(bonus)))
