"""Feedback and shock grids, and the ways in which a Star Rangers hacker undoes a countermeasure."""

from typing import Final, final

from ewar.dice.checks import Check
from ewar.intrusion import conversion
from ewar.intrusion.countermeasures import UNLOCK, strike, threshold
from ewar.intrusion.marks import Mark, Out
from ewar.intrusion.rangers_dc import hack_dc
from ewar.intrusion.rangers_modules import hack_check
from ewar.intrusion.run import Intrusion
from ewar.intrusion.steps import Step, out_of_reach
from ewar.intrusion.trials import Over, Trial
from ewar.model.events import Json
from ewar.model.log import Audience
from ewar.model.tables import Steps

STUNNED: Final = "stunned"


def feed_back(run: Intrusion, name: str, margin: int) -> None:
    """A bad miss infects the hacker's own device, if one is in use."""
    host = run.layout.host_of[name]
    bad = margin <= -run.figures.rangers.bad_miss
    if bad and run.site.equipped() and not run.has(Mark.INFECTED, host):
        run.mark(Mark.INFECTED, host)
        strike(run, name, "feedback", "", {"penalty": run.figures.rangers.feedback})


def shock(run: Intrusion, name: str, margin: int, count: int) -> None:
    """The first shock is a warning that stuns. Later ones burn. A remote hacker is out of range."""
    if margin >= 0 or run.site.in_battle:
        return
    figures, native = run.figures.rangers, run.site.hacker.native
    rank, warning = run.layout.measures[name].rank, count <= threshold(run, name)
    save = Check("Fortitude" if warning else "Reflex", None, False, 1, 20)
    face = run.intruder.dice.check(save)
    bonus = native.rangers_fortitude if warning else native.rangers_reflex
    against = Steps(figures.shock_save).at(rank)
    saved = face == 20 or (face > 1 and face + bonus >= against)
    facts: Json = {"save": save.name, "total": face + bonus, "dc": against}
    run.tell("save", run.intruder, Audience.OWN_SIDE, "success" if saved else "failure", facts)
    if warning:
        if not saved:
            run.tallies[STUNNED] = 1
        strike(run, name, "shock", "warned" if saved else STUNNED, {})
        return
    thrown = run.defender.dice.throw("shock", Steps(figures.shock_dice).at(rank))
    damage = thrown // 2 if saved else thrown
    run.wounds += damage
    if run.wounds >= conversion.rangers_hit_points(run.site):
        run.out = Out.UNCONSCIOUS
    strike(run, name, "shock", "felled" if run.out else "burned", {"damage": damage})


@final
class Clean(Step):
    """Rid the hacker's device of what a computer's feedback put there."""

    def __init__(self, host: str) -> None:
        super().__init__("clean", f"clean out feedback from {host}", host)

    def unreached(self, run: Intrusion) -> str:
        return ""

    def barred(self, run: Intrusion) -> str:
        return "" if run.has(Mark.INFECTED, self.at) else "there is none"

    def first(self, run: Intrusion) -> Step | None:
        return None

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        return hack_check(run, "clean", self.at, believed)

    def succeed(self, run: Intrusion, margin: int, facts: Json) -> None:
        run.unmark(Mark.INFECTED, self.at)


@final
class ForceLockout(Step):
    def __init__(self, host: str) -> None:
        super().__init__("force", f"force the lockout on {host}", host)

    def unreached(self, run: Intrusion) -> str:
        return out_of_reach(run, self.at)

    def barred(self, run: Intrusion) -> str:
        return "" if run.locked(self.at) else f"{self.at} has locked nobody out"

    def first(self, run: Intrusion) -> Step | None:
        return None

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        check = Check("force lockout", hack_dc(run, self.at, believed), True, 1, 20)
        check.add("Engineering", run.site.hacker.native.rangers_engineering)
        return Over(check)

    def succeed(self, run: Intrusion, margin: int, facts: Json) -> None:
        run.cancel(UNLOCK, self.at)
        run.unmark(Mark.LOCKED, self.at)


@final
class Recover(Step):
    def __init__(self, program: str, datum: str) -> None:
        super().__init__("recover", f"recover {datum}", program, subject=datum)

    def barred(self, run: Intrusion) -> str:
        if run.has(Mark.DESTROYED, self.at):
            return f"{self.at} has been destroyed"
        return "" if run.has(Mark.WIPED, self.subject) else f"{self.subject} has not been wiped"

    def trial(self, run: Intrusion, believed: bool) -> Trial:
        return hack_check(run, "recover", self.at, believed, run.figures.rangers.recover)

    def seconds(self, run: Intrusion) -> int:
        return run.figures.rangers.recover_hours * 3600

    def succeed(self, run: Intrusion, margin: int, facts: Json) -> None:
        run.unmark(Mark.WIPED, self.subject)
