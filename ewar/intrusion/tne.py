"""Commander X's Hacker/Computer Rules for Traveller: The New Era. An action takes a round."""

from __future__ import annotations

from typing import Final, final

from ewar.intrusion import tne_combat as combat
from ewar.intrusion.common import Assault, Work
from ewar.intrusion.countermeasures import raise_alarm
from ewar.intrusion.marks import Mark
from ewar.intrusion.run import Run
from ewar.intrusion.site import Site
from ewar.intrusion.steps import Purpose, Step
from ewar.intrusion.system import System
from ewar.intrusion.tne_tasks import Deck, host_intelligence, memory, opposition, size, task
from ewar.intrusion.trials import Trial, Under
from ewar.model.events import Json
from ewar.model.log import Audience
from ewar.model.network import GUARDS, HUNTERS, ProgramType

_DEAREST_FIRST: Final = (
    ProgramType.WALL_BREAKER,
    ProgramType.STEALTH,
    ProgramType.DEFENCE,
    ProgramType.ATTACK,
    ProgramType.DECRYPTOR,
)
"""The order in which tools are loaded before jacking in."""
_SECOND_ACTION: Final = "second action"


@final
class Tne(System):
    def __init__(self, site: Site) -> None:
        super().__init__(site, "tne", site.rules.networks.tne.round_seconds)
        self.figures = site.rules.networks.tne
        self.deck = Deck(site)
        self.watchers: list[str] = []
        """Each computer's watchdogs or, where it has none, its ICE."""
        for listed in self.layout.listed.values():
            hunters = [each for each in listed if self.layout.programs[each].type in HUNTERS]
            dogs = [n for n in hunters if self.layout.programs[n].type is ProgramType.WATCHDOG]
            self.watchers += dogs or hunters

    def assaults(self, guard: str) -> list[Step]:
        return [Break(self.deck, guard)]

    def work(self, purpose: Purpose, program: str, datum: str) -> Step:
        if self.layout.programs[program].type in HUNTERS and purpose is Purpose.DISABLE:
            return Attack(self.deck, program)
        if purpose is Purpose.COPY and self.layout.programs[program].encrypted:
            return Decrypt(self.deck, program, datum)
        return Work(purpose, program, datum)

    def other_steps(self, part: str) -> list[Step]:
        steps: list[Step] = []
        program = self.layout.programs.get(part)
        if program is not None and program.type in HUNTERS and self.site.in_battle:
            steps.append(Attack(self.deck, part))
        for name, own in self.deck.programs.items() if not part else ():
            steps += [Load(self.deck, name), Unload(name)]
            if own.type is ProgramType.SKILL:
                steps.append(RunSkill(self.deck, name))
        return steps

    def problems(self) -> list[str]:
        own, found = self.site.hacker.computer, []
        if own is None:
            found.append(f"{self.site.hacker.name} needs a computer to hack under tne")
        else:
            sizes = [self.deck.size(name) for name in self.deck.programs]
            found += [f"{own.name} is overloaded: {it}" for it in self.deck.memory.problems(sizes)]
        for name, host in self.layout.hosts.items():
            mainframe = host.mainframe or self.site.in_battle
            room = memory(self.site.host_tl(name), mainframe, self.figures)
            on_duty = [p for p in host.programs if p.type in GUARDS | {ProgramType.WATCHDOG}]
            stored = [size(program, self.figures) for program in host.programs]
            running = [size(program, self.figures) for program in on_duty]
            found += [f"{name} is overloaded: {it}" for it in room.problems(stored, running)]
        return found

    def start(self, run: Run) -> None:
        super().start(run)
        for name in [*[self.deck.tool(run, kind) for kind in _DEAREST_FIRST], *self.deck.programs]:
            if name and not run.has(Mark.LOADED, name) and self.deck.fits(run, name):
                run.mark(Mark.LOADED, name)
        # Psionics shows what the data looks like.
        for host in self.layout.hosts if self.site.hacker.native.tne_psionic_stage else ():
            self.reveal(run, host)

    def sees(self, run: Run, program: str) -> bool:
        return self.layout.programs[program].type is not ProgramType.ICE

    def opens_round(self, run: Run, step: Step) -> bool:
        return step.act not in ("unload", "give up") and not run.tallies.get(_SECOND_ACTION)

    def before(self, run: Run, step: Step) -> None:
        combat.keep_watch(run, self.deck, self.watchers)
        for name in combat.hunters(run) if self.opens_round(run, step) else []:
            if host_intelligence(run, name) > self.deck.initiative:
                combat.act(run, self.deck, name)

    def after(self, run: Run, step: Step) -> None:
        if self.opens_round(run, step):
            for name in combat.hunters(run):
                if host_intelligence(run, name) <= self.deck.initiative:
                    combat.act(run, self.deck, name)
            for name in combat.hunters(run):
                if self._acts_twice(host_intelligence(run, name)):
                    combat.act(run, self.deck, name)
            if self._acts_twice(self.deck.initiative):
                run.tallies[_SECOND_ACTION] = 1
        elif step.act != "unload":
            run.tallies.pop(_SECOND_ACTION, None)
        if run.out is None:
            combat.keep_watch(run, self.deck, self.watchers)

    def action_time(self, run: Run) -> int:
        return 0 if run.tallies.get(_SECOND_ACTION) else self.action_seconds

    def alarmed(self, run: Run, host: str) -> None:
        if combat.of_type(run, host, ProgramType.ICE):
            run.schedule(self.figures.summoning_rounds * self.action_seconds, combat.SUMMONS, host)

    def timer(self, run: Run, kind: str, subject: str) -> None:
        combat.summon(run, subject)

    def urgent(self, run: Run, planned: Step | None) -> Step | None:
        """Silence a watchdog that has not yet barked; fight ICE, unless the job is a step away."""
        finishing = planned is not None and planned.purpose not in (Purpose.PASS, Purpose.OTHER)
        for name in combat.hunters(run) if planned and not finishing else []:
            quicker = self.deck.initiative >= host_intelligence(run, name)
            is_ice = self.layout.programs[name].type is ProgramType.ICE
            threat = is_ice or (quicker and not run.has(Mark.ALERTED, name))
            if threat and self.deck.running(run, ProgramType.ATTACK):
                return Attack(self.deck, name)
        return None

    def _acts_twice(self, initiative: int) -> bool:
        least = self.figures.second_action_from
        return least is not None and initiative >= least


def _lacks(run: Run, deck: Deck, kind: ProgramType) -> str:
    lacking = f"{run.site.hacker.name} has no {kind.value} program that can run"
    return "" if deck.tool(run, kind) else lacking


def _loading(run: Run, deck: Deck, kind: ProgramType) -> Step | None:
    return None if deck.running(run, kind) else Load(deck, deck.tool(run, kind))


def _check_catastrophe(run: Run, part: str, margin: int, trial: Trial) -> None:
    """A bad miss is rolled again. A second miss is a Catastrophic Failure, and is noticed."""
    if isinstance(trial, Under) and margin <= -run.figures.tne.exceptional_by:
        trial.name = "catastrophe"
        result = "failure" if trial.roll(run.intruder.dice) < 0 else "success"
        facts: Json = {"at": part}
        run.tell("catastrophe", run.intruder, Audience.OWN_SIDE, result, facts | trial.facts())
        if result == "failure":
            raise_alarm(run, run.layout.host_of[part])


@final
class Break(Assault):
    def __init__(self, deck: Deck, guard: str) -> None:
        super().__init__("break", f"break {guard}", guard)
        self.deck = deck

    def barred(self, run: Run) -> str:
        return super().barred(run) or _lacks(run, self.deck, ProgramType.WALL_BREAKER)

    def first(self, run: Run) -> Step | None:
        return _loading(run, self.deck, ProgramType.WALL_BREAKER)

    def trial(self, run: Run, believed: bool) -> Trial:
        tool = self.deck.tool(run, ProgramType.WALL_BREAKER)
        return self.deck.confront(run, "break", tool, self.at, opposition(run, self.at, believed))

    def aftermath(self, run: Run, margin: int, trial: Trial) -> None:
        _check_catastrophe(run, self.at, margin, trial)
        super().aftermath(run, margin, trial)


@final
class Decrypt(Work):
    def __init__(self, deck: Deck, program: str, datum: str) -> None:
        super().__init__(Purpose.COPY, program, datum)
        self.act = "decrypt"
        self.deck = deck

    def barred(self, run: Run) -> str:
        return super().barred(run) or _lacks(run, self.deck, ProgramType.DECRYPTOR)

    def first(self, run: Run) -> Step | None:
        return _loading(run, self.deck, ProgramType.DECRYPTOR)

    def trial(self, run: Run, believed: bool) -> Trial:
        level = run.layout.programs[self.at].encrypted
        if believed and not run.has(Mark.STUDIED, self.at):
            level = run.figures.assumed_level
        tool = self.deck.tool(run, ProgramType.DECRYPTOR)
        cipher = host_intelligence(run, self.at) + level
        return self.deck.confront(run, "decrypt", tool, "encryption", cipher)

    def aftermath(self, run: Run, margin: int, trial: Trial) -> None:
        _check_catastrophe(run, self.at, margin, trial)


@final
class Attack(Step):
    def __init__(self, deck: Deck, program: str) -> None:
        super().__init__("attack", f"attack {program}", program, Purpose.DISABLE)
        self.deck = deck

    def unreached(self, run: Run) -> str:
        return "" if run.has(Mark.HUNTING, self.at) else super().unreached(run)

    def barred(self, run: Run) -> str:
        gone = "" if run.works(self.at) else f"{self.at} is not running"
        return gone or _lacks(run, self.deck, ProgramType.ATTACK)

    def first(self, run: Run) -> Step | None:
        return _loading(run, self.deck, ProgramType.ATTACK)

    def trial(self, run: Run, believed: bool) -> Trial:
        tool = self.deck.tool(run, ProgramType.ATTACK)
        return self.deck.confront(run, "attack", tool, self.at, opposition(run, self.at, believed))

    def succeed(self, run: Run, margin: int, facts: Json) -> None:
        tool = self.deck.tool(run, ProgramType.ATTACK)
        damage = run.intruder.dice.throw("damage", self.deck.level(tool))
        damage *= combat.multiple(run, margin)
        left = combat.wound(run, self.at, run.level(self.at, False), damage)
        facts.update(tool=tool, damage=damage, left=max(0, left))
        run.mark(Mark.HUNTING if left > 0 else Mark.DISABLED, self.at)

    def fail(self, run: Run, margin: int, facts: Json) -> None:
        run.mark(Mark.HUNTING, self.at)


@final
class Load(Step):
    def __init__(self, deck: Deck, name: str) -> None:
        super().__init__("load", f"load {name}", "", subject=name)
        self.deck = deck

    def barred(self, run: Run) -> str:
        if run.has(Mark.DESTROYED, self.subject):
            return f"{self.subject} has been destroyed"
        taken, cpu = self.deck.size(self.subject), self.deck.memory.cpu
        if taken > cpu:
            return f"{self.subject} takes {taken} MU, but the CPU has only {cpu}"
        return f"{self.subject} is already loaded" if run.has(Mark.LOADED, self.subject) else ""

    def first(self, run: Run) -> Step | None:
        """Make room, keeping stealth and a defence to the last."""
        if self.deck.fits(run, self.subject):
            return None
        kept = [self.deck.running(run, k) for k in (ProgramType.DEFENCE, ProgramType.STEALTH)]
        return Unload(min(self.deck.loaded(run), key=lambda name: name in kept))

    def succeed(self, run: Run, margin: int, facts: Json) -> None:
        run.mark(Mark.LOADED, self.subject)


@final
class Unload(Step):
    def __init__(self, name: str) -> None:
        super().__init__("unload", f"unload {name}", "", subject=name)

    def barred(self, run: Run) -> str:
        return "" if run.has(Mark.LOADED, self.subject) else f"{self.subject} is not loaded"

    def seconds(self, run: Run) -> int:
        return 0

    def succeed(self, run: Run, margin: int, facts: Json) -> None:
        run.unmark(Mark.LOADED, self.subject)
        tools = [tool for tool in run.site.tools() if tool.name == self.subject]
        if tools[0].type in (ProgramType.STEALTH, ProgramType.INTRUSION):
            run.marks[Mark.EVADED].clear()


@final
class RunSkill(Step):
    """A standard program is a skill, and the computer's INT its attribute."""

    def __init__(self, deck: Deck, name: str) -> None:
        super().__init__("run skill", f"run {name}", "", subject=name)
        self.deck = deck

    def first(self, run: Run) -> Step | None:
        return None if run.has(Mark.LOADED, self.subject) else Load(self.deck, self.subject)

    def trial(self, run: Run, believed: bool) -> Trial:
        working = [("INT", self.deck.intelligence), (self.subject, self.deck.level(self.subject))]
        return task(self.subject, working, int(self.deck.cyberdeck), self.deck.figures)
