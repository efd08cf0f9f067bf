"""A datacaster's way through a ship's network. The breach before it is always the article's.

Each turn gives the intruder one turn of its own system's time. A failed attempt, an override or
a virus ends its work until the next. The operator spends all of that time within the battle's Ship
Action phase, as does every other operator, so each network runs on a simpy Environment of its own.
"""

from fractions import Fraction
from functools import partial
from typing import Final, final

from ewar import names
from ewar.intrusion.catalogue import SYSTEMS, has_steps
from ewar.intrusion.core import attempts, snapshot
from ewar.intrusion.core.common_steps import GIVE_UP, WAIT
from ewar.intrusion.core.decision import chance_of, known_step, known_steps, step_named
from ewar.intrusion.core.hope import Want
from ewar.intrusion.core.marks import Level, Mark, Out
from ewar.intrusion.core.record import BY_HACKER, NetworkEvent, StepFacts
from ewar.intrusion.core.routes import advise
from ewar.intrusion.core.state import Party
from ewar.intrusion.core.system import HackingSystem, Intrusion, Step
from ewar.intrusion.core.weighing import legal
from ewar.intrusion.ship_network import ship_site, worked_by, workers
from ewar.model.decisions import NOT_NOW, PASS, Order, Verb
from ewar.model.definitions.hack import Hacker
from ewar.model.definitions.network_parts import Host, Program, ProgramType
from ewar.model.definitions.scenario import Scenario
from ewar.model.definitions.ship import Task
from ewar.model.figures.hacking import NativeSkills
from ewar.model.record.events import Json
from ewar.model.state.battle import Battle, Due
from ewar.model.state.contact import knows
from ewar.model.state.crew import CrewMember
from ewar.model.state.route import Route
from ewar.model.state.ship import Access, Datacaster, Ship
from ewar.model.terms import INTRUSION, TURN, Goal, Override, Payload, Secret, Skill
from ewar.rules.actions.operators import Operator
from ewar.rules.computers.overrides import OVERRIDE
from ewar.rules.computers.uploads import UPLOAD, WriteVirus, carried
from ewar.rules.damage.casualties import wound
from ewar.rules.damage.dependencies import end_access

_WHY_OUT: Final = {
    Out.GAVE_UP: "the operator withdrew",
    Out.CAUGHT: "the operator was caught",
    Out.OUT_OF_TIME: "the operator ran out of time",
    **dict.fromkeys((Out.EJECTED, Out.UNCONSCIOUS, Out.DEAD), "ejected by ICE"),
}

UNDER_WAY_EVENT: Final = NetworkEvent(
    "under way",
    StepFacts,
    BY_HACKER,
    "{hacker} sets out to {step}, which will take more than this turn.",
)


@final
class Routes:
    """Opens routes for every game of a scenario, making each pairing's system once."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.systems: dict[tuple[str, str, str], HackingSystem] = {}

    def open(self, battle: Battle, datacaster: Datacaster, saved: Json | None) -> Route | None:
        ship, access = datacaster.ship, datacaster.access
        assert access is not None
        if not has_steps(self.scenario.intrusion, access.target.spec.design):
            return None
        member = datacaster.operator.worker or datacaster.operator.member or ship.crew[0]
        key = ship.name, member.name, access.target.name
        if key not in self.systems:
            rig, rules = ship.spec.design.computer.rig, self.scenario.house_rules
            site = ship_site(access.target.spec.design, _hacker(ship, member), rig, rules)
            self.systems[key] = SYSTEMS[self.scenario.intrusion](site)
        route = NetworkRoute(Operator(battle, ship, datacaster), access, self.systems[key])
        if saved is None or not route.restore(saved):
            route.start()
        return route


def _hacker(ship: Ship, member: CrewMember) -> Hacker:
    sheet = member.spec.sheet
    software = Program(INTRUSION, ProgramType.INTRUSION, ship.spec.intrusion)
    computer = Host(ship.name, (software,), tl=ship.spec.computer_tl, mainframe=True)
    native, skill = sheet.native or NativeSkills(), member.spec.skills[Skill.COMPUTERS]
    return Hacker(member.name, skill, sheet.int, sheet.end, native, computer)


@final
class NetworkRoute(Route):
    def __init__(self, operator: Operator, access: Access, system: HackingSystem) -> None:
        battle, ship, target = operator.battle, operator.ship, access.target
        self.operator = operator
        self.battle = battle
        self.access = access
        intruder = Party(ship, ship.dice.warfare, system.site.hacker.name, operator)
        self.run = Intrusion(system, intruder, Party(target, target.dice.defence), battle.log)
        self.workers = workers(system.site)
        self.stalled = False
        """Whether an attempt has failed, or been cut short, this turn."""
        self.pending: Step | None = None
        self.began = 0
        self.ends = 0
        """When the `pending` attempt is to be resolved."""

    def start(self) -> None:
        self.run.agenda.restart(max(0, self.battle.turn - 1) * TURN)
        attempts.open_run(self.run)
        snapshot.study(self.run, self.operator.ship.charts.get(self.access.target.name, {}))
        self._open_turn()

    def save(self) -> Json:
        run, step = self.run, self.pending
        hidden = snapshot.defender_state(run) | {"agenda": snapshot.agenda_state(run)}
        hidden["mimicked"] = [override.value for override in self.access.mimicked]
        hidden["pending"] = step and [step.at, step.detail, self.began, self.ends]
        return {"system": run.system.name, "known": snapshot.intruder_state(run), "hidden": hidden}

    def restore(self, saved: Json) -> bool:
        """Take up a saved route. False if a branch has changed its system or its network."""
        run, hidden = self.run, saved["hidden"]
        if saved["system"] != run.system.name or not snapshot.fits(run, saved["known"]):
            return False
        snapshot.restore(run, saved["known"], hidden, hidden["agenda"])
        self.access.mimicked = [Override(each) for each in hidden["mimicked"]]
        if hidden["pending"]:
            _, name, self.began, self.ends = hidden["pending"]
            self.pending = step_named(run.system, name)
        return True

    def steps(self) -> list[Order]:
        return [step for step in known_steps(self.run) if step is not WAIT]

    def find(self, name: str) -> Order | None:
        step = known_step(self.run, name)
        return None if step is WAIT else step

    def objection(self, order: Order) -> str:
        if self.pending is not None:
            return f"the attempt to {self.pending.name} is still under way"
        if not self.has_time():
            return "the operator has done all that this turn allows"
        if order.verb is Verb.STEP:
            return order.objection(self.run) if isinstance(order, Step) else NOT_NOW
        for worked, parts in self._aims(order):
            if not any(self._at_hand(part) for part in parts):
                return f"the intruder has not reached the program that works the {worked}"
        return ""

    def has_time(self) -> bool:
        idle = self.pending is None and not self.stalled
        return idle and self.run.clock < self.battle.turn * TURN

    def chance(self, order: Order, believed: bool) -> Fraction | None:
        return chance_of(self.run, order, believed)

    def toward(self, wanted: Order) -> tuple[Order, str] | None:
        run = self.run
        if not self.has_time():
            return PASS, "the network takes the rest of this turn"
        aims, side = self._aims(wanted), self.operator.ship.side.definition
        if wanted.detail == Override.RECORDS and Goal.STEAL in side.goal and side.data:
            # The records are wanted for the data, which may be kept deeper in.
            aims.append(self._aim(Task(Payload.STEAL, side.data)))
        for _, parts in aims:
            if not any(self._at_hand(part) for part in parts):
                found = [part for part in parts if self._found(part)]
                wants = [Want(part, True) for part in found] or [Want("", False)]
                advice = next(filter(None, [advise(run, want) for want in wants]), None)
                if advice is None:
                    fresh = GIVE_UP, "a new breach would allow fresh tries"
                    return fresh if run.marks[Mark.SPENT] and not run.system.retries else None
                return PASS if advice.step is WAIT else advice.step, advice.reason
        look = legal(run, run.system.last_look(run))
        return (wanted, "") if look is None else (look, "the way in may be a decoy")

    def mimics(self, order: Order) -> bool:
        used = [[part for part in parts if self._at_hand(part)] for _, parts in self._aims(order)]
        return any(all(bool(self.run.deceiver(part)) for part in parts) for parts in used)

    def take(self, order: Order) -> None:
        assert isinstance(order, Step)
        self.pending, self.began = order, self.run.clock
        self.ends = self.began + attempts.begin(self.run, order)
        if self.run.site.longest is not None:
            self.ends = min(self.ends, self.battle.turn * TURN)
        if self._go_on():
            self.run.tell(UNDER_WAY_EVENT, StepFacts(step=order.name, at=order.at))

    def abandon(self) -> None:
        self.pending = None

    def fall_due(self) -> None:
        """A new turn: the network's timers catch up, and a long attempt may come to its end."""
        run, self.stalled = self.run, False
        attempts.idle(run, max(run.clock, (self.battle.turn - 1) * TURN))
        if self.pending is not None and attempts.cuts_short(run, self.pending):
            self.pending = None
        self._open_turn()
        self._go_on()

    def _go_on(self) -> bool:
        """Resolve the pending attempt if it ends this turn. Returns whether it is still going."""
        run, step = self.run, self.pending
        if step is not None and (run.out is not None or self.ends <= self.battle.turn * TURN):
            self.pending, self.stalled = None, True  # Unless it is resolved, and works.
            attempts.carry_out(run, step, self.ends, partial(self._resolve, step))
        self._tell_the_battle()
        return self.pending is not None

    def _resolve(self, step: Step) -> bool:
        """Resolve an attempt. The operator stays in the network, whatever comes of it."""
        self.stalled = not step.resolve(self.run, self.ends - self.began)
        if step.at:
            self.battle.count(self.operator.ship, "network step", not self.stalled)
        return True

    def _tell_the_battle(self) -> None:
        """Carry what has happened in the network over to the two ships."""
        run, access, ship = self.run, self.access, self.operator.ship
        target = access.target
        ship.charts[target.name] = snapshot.chart(run, ship.charts.get(target.name, {}))
        target.data = [it for it in target.data if not names.match(it, run.marks[Mark.WIPED])]
        if not run.marks[Mark.SHELL]:
            access.overrides = [each for each in access.overrides if each not in access.mimicked]
            access.mimicked = []
        if self.battle.log:
            self.battle.log.note([ship, target])
        datacaster, member = self.operator.datacaster, self.operator.member
        if run.out is not None and datacaster is not None:
            end_access(self.battle, datacaster, _WHY_OUT[run.out])
            if member is not None and run.wounds:
                wound(self.battle, ship, member, run.wounds)

    def _open_turn(self) -> None:
        """Reveal the whole network to an intruder with the ship's records, and book next turn."""
        ship, datacaster = self.operator.ship, self.operator.datacaster
        assert datacaster is not None
        if knows(ship, self.access.target, Secret.RECORDS):
            for host in self.run.layout.hosts:
                self.run.reveal(host)
        self.battle.book(Due.NETWORK, self.battle.turn + 1, ship.spec.index, datacaster.number)

    def _aims(self, order: Order) -> list[tuple[str, list[str]]]:
        """Each system that an override or a virus is aimed at, with the parts that work it."""
        if order.verb == OVERRIDE.wording:
            return [aim for aim in self.workers.items() if aim[0] == order.detail]
        if order.verb is Verb.COPY:
            return [self._aim(Task(Payload.STEAL, order.detail))]
        if isinstance(order, WriteVirus):
            return [self._aim(task) for task in order.tasks]
        virus = carried(self.operator.ship, order.detail) if order.verb == UPLOAD.wording else None
        return [self._aim(task) for task in virus.tasks] if virus else []

    def _aim(self, task: Task) -> tuple[str, list[str]]:
        """A task's system, and the parts that work it. Unplaced data is with the records."""
        holder = self.run.layout.holder_of(task.subject) if task.on_data else ""
        return worked_by(task), [holder] if holder else self.workers[worked_by(task)]

    def _found(self, part: str) -> bool:
        run = self.run
        return run.has(Mark.KNOWN, part) or (part in run.layout.hosts and run.reaches(part))

    def _at_hand(self, part: str) -> bool:
        run, host = self.run, self.run.layout.host_of[part]
        inside = run.access(host) is not Level.NONE and run.system.entry(run, host) is None
        return inside and self._found(part) and run.reaches(part) and run.works(part)
