"""The datacaster article's rolls, with one more action and check for each guard on the line.

In a battle the breach, overrides and kick-outs are the battle's own. A hack on its own makes the
same rolls here.
"""

from fractions import Fraction
from typing import ClassVar, Final, TypedDict, final

from ewar.dice.attempts import Strike
from ewar.dice.checks import Check
from ewar.dice.sources import Dice
from ewar.intrusion.core import countermeasures
from ewar.intrusion.core.common_steps import Overcome, WorkProgram
from ewar.intrusion.core.marks import Mark
from ewar.intrusion.core.record import BY_NETWORK, Act, Details, Means, NetworkEvent
from ewar.intrusion.core.rolls import Over, Trial
from ewar.intrusion.core.site import Site
from ewar.intrusion.core.system import HackingSystem, Intrusion, Step, no_way_to
from ewar.model.definitions.hack import Aim
from ewar.model.definitions.network_parts import ProgramType, SystemName
from ewar.model.record.events import Json
from ewar.model.terms import ICE, INTRUSION, TURN, Override, Skill, Trait
from ewar.rules.checks import characteristic_dm, verdict
from ewar.rules.computers.breach import breach_check
from ewar.rules.computers.overrides import OVERRIDES, override_difficulty

BREACH: Final = "breach"
_JUST_IN: Final = "just in"

BreachDetails = TypedDict("BreachDetails", {"breach": int}, total=False)
_BREACHED: Final = Details(BreachDetails, {"breach": ", by {breach}"})
EjectionFacts = TypedDict("EjectionFacts", {"who": str})
EJECTION_EVENT: Final = NetworkEvent(
    "ejection",
    EjectionFacts,
    BY_NETWORK,
    {
        "success": "The {who} kicks {hacker} out.",
        "failure": "The {who} fails to kick {hacker} out.",
    },
)


@final
class Traveller(HackingSystem):
    name: ClassVar[SystemName] = "traveller"
    breach_suffices: ClassVar[bool] = True

    def __init__(self, site: Site) -> None:
        super().__init__(site)
        self.hunters = frozenset({ProgramType.ICE})

    def assaults(self, guard: str) -> list[Step]:
        return [Circumvent(guard)]

    def work(self, act: Act, program: str, datum: str) -> Step:
        return Overrule(program, datum, act=act)

    def other_steps(self, part: str) -> list[Step]:
        alone = part in self.layout.hosts and not self.site.in_battle
        return [Breach(part)] if alone else []

    def action_time(self, run: Intrusion) -> int:
        """A turn, but the first action after a breach takes no time."""
        return 0 if _JUST_IN in run.tallies else TURN

    def entry(self, run: Intrusion, host: str) -> Step | None:
        if self.admits(run, host):
            return None
        doors = [name for name in self.layout.hosts if run.touches(name)]
        return Breach(doors[0]) if doors else None

    def admits(self, run: Intrusion, host: str) -> bool:
        return self.site.in_battle or BREACH in run.tallies

    def sees(self, run: Intrusion, program: str) -> bool:
        host = self.layout.host_of[program]
        run.learn(host, Mark.SEEN)
        return self.admits(run, host)

    def after(self, run: Intrusion, step: Step) -> None:
        """Let the officer, and each ICE program that the intruder is near, try a kick-out."""
        if isinstance(step, Breach) or self.site.in_battle:
            return
        run.tallies.pop(_JUST_IN, None)
        defenders = [] if self.site.officer is None else [("computer officer", self.site.officer)]
        for name, program in self.layout.programs.items():
            hunts = program.type is ProgramType.ICE and run.works(name)
            if hunts and run.touches(self.layout.host_of[name]):
                defenders.append((ICE, run.level(name, False)))
        for who, dm in defenders:
            if BREACH in run.tallies:
                _kick_out(run, who, dm)


def _kick_out(run: Intrusion, who: str, dm: int) -> None:
    check = Check("kick out", run.tallies[BREACH], True)
    check.add(who, dm)
    kicked = run.defender.dice.passes(check)
    if kicked:
        del run.tallies[BREACH]
        for mark in (Mark.PASSED, Mark.ADMITTED, Mark.CONTROLLED):
            for name in list(run.marks[mark]):
                run.unmark(mark, name)
    run.tell(EJECTION_EVENT, EjectionFacts(who=who), verdict(kicked))


def _computers(run: Intrusion, name: str, against: int, with_software: bool = True) -> Check:
    if run.intruder.operator is not None:
        check = run.intruder.operator.check(name, against, Skill.COMPUTERS, Trait.INT)
    else:
        check = Check(name, against, run.log is not None)
        check.add(Skill.COMPUTERS, run.site.hacker.computers)
        check.add(Trait.INT, characteristic_dm(run.site.hacker.int))
    check.add(INTRUSION, run.intrusion() if with_software else 0)
    return check


def _security(run: Intrusion, part: str, believed: bool) -> int:
    host = run.layout.host_of[part]
    if run.assumes(host, believed):
        return run.site.rules.assumptions.security
    return run.layout.hosts[host].security


@final
class Circumvent(Overcome):
    """Get past a guard, against the difficulty to hack of Security at its level."""

    ACT: ClassVar = Act("circumvent", "circumvent {at}", "get past {at}", purpose=Means.PASS)

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        against = run.site.tables.difficulty_to_hack(run.level(self.at, believed))
        return Over(_computers(run, "circumvent", against))


@final
class Overrule(WorkProgram):
    """Work on a program, as an override of the hardest system that it works. Data is records."""

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        worked = [OVERRIDES[each] for each in run.site.works(self.at) if each in OVERRIDES]
        overrides = [Override.RECORDS] if self.subject else worked or [Override.DOORS]
        security = _security(run, self.at, believed)
        against = max([override_difficulty(run.site.tables, it, security) for it in overrides])
        return Over(_computers(run, "override", against))

    def studies(self, run: Intrusion) -> str:
        return ""


@final
class BreachTrial(Trial):
    def __init__(self, aim: Check, breach: Check, adds_effect: bool) -> None:
        self.strike = Strike(aim, breach, adds_effect)

    def chance(self) -> Fraction:
        return self.strike.chance()

    def roll(self, dice: Dice) -> int:
        breach = self.strike.resolve(dice, dice)
        return -1 if breach is None else breach


@final
class Breach(Step):
    """Get into the network by Computer Warfare, on a computer that a line comes to."""

    ACT: ClassVar = Act(
        BREACH, "breach {at}", purpose=Aim.ACCESS, from_outside=True, details=_BREACHED
    )

    def unreached(self, run: Intrusion) -> str:
        return "" if run.touches(self.at) and not run.locked(self.at) else no_way_to(run, self.at)

    def barred(self, run: Intrusion) -> str:
        return "the hacker is already in" if BREACH in run.tallies else ""

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        site = run.site
        aim = _computers(run, "hack", site.rules.hack.against, with_software=False)
        tls, security = (site.own_tl(), site.host_tl(self.at)), _security(run, self.at, believed)
        breach = breach_check(site.tables, True, tls, site.intrusion(), security, False)
        return BreachTrial(aim, breach, site.rules.breach_adds_effect)

    def succeed(self, run: Intrusion, margin: int, details: Json) -> None:
        details.update(BreachDetails(breach=margin))
        run.tallies[BREACH] = margin
        run.tallies[_JUST_IN] = 1

    def aftermath(self, run: Intrusion, margin: int, trial: Trial) -> None:
        countermeasures.answer(run, self.at, margin)
