"""Making a virus, beforehand or during access, and uploading it."""

from typing import Final, TypedDict

from ewar.dice.attempts import Attempt
from ewar.dice.checks import Check
from ewar.model.decisions import NOT_NOW, Order
from ewar.model.definitions.doctrine_terms import Tactic
from ewar.model.definitions.ship import NEVER_HELD_OFF, VIRUS_SYSTEMS, Task, Virus, WrittenTask
from ewar.model.figures.combat import VirusFigures
from ewar.model.record.kinds import EventKind, Family
from ewar.model.record.log import Audience
from ewar.model.state.contact import Contact
from ewar.model.state.ship import Access, Infection, Ship
from ewar.model.terms import Payload, Skill, System, Trait
from ewar.rules.actions.action import InsideAction
from ewar.rules.actions.operators import Operator
from ewar.rules.checks import verdict
from ewar.rules.computers.viruses import runs_on

SYSTEM_TASKS: Final = [
    *[Task(Payload.DAMAGE, system.value) for system in VIRUS_SYSTEMS],
    *[Task(Payload.SHUTDOWN, each.value) for each in VIRUS_SYSTEMS if each not in NEVER_HELD_OFF],
]

UploadFacts = TypedDict(
    "UploadFacts", {"virus": str, "strength": int, "tasks": list[WrittenTask], "runs": bool}
)
UPLOAD_EVENT: Final = EventKind("upload", UploadFacts, Family.VIRUSES)
WRITE_VIRUS_EVENT: Final = EventKind("write-virus", UploadFacts, Family.VIRUSES)


def difficulty(figures: VirusFigures, tasks: int, in_battle: bool) -> int:
    """What the maker's Computers + Edu check is against. Its Effect is the virus's Strength."""
    return (figures.in_battle if in_battle else figures.against) + figures.extra_task * (tasks - 1)


def maker_objection(maker_tl: int, virus_tl: int) -> str:
    if maker_tl < virus_tl:
        return "a virus can be made only on a computer of its own TL or higher"
    return ""


class WriteVirus(Order):
    def __init__(self, tasks: list[Task]) -> None:
        super().__init__(WRITE_VIRUS.wording, detail=" and ".join([str(task) for task in tasks]))
        self.tasks = tasks


class Upload(InsideAction):
    """Uploading a carried virus. It needs no roll, and leaves the copy aboard."""

    def orders(self, operator: Operator) -> list[Order]:
        return [self.of(virus.name) for virus in operator.ship.spec.design.computer.viruses]

    def bar(self, operator: Operator, access: Access, order: Order) -> str:
        if carried(operator.ship, order.detail) is None:
            return "it carries no such virus"
        return _copy_objection(access.target, order.detail)

    def apply(self, operator: Operator, access: Access, order: Order, effect: int) -> None:
        virus = carried(operator.ship, order.detail)
        assert virus is not None, "the order is legal"
        _infect(operator, access, order, virus, True)


class Write(InsideAction):
    """Writing a virus in battle, which also uploads it. Its Strength is the Effect."""

    def orders(self, operator: Operator) -> list[Order]:
        """Each virus of one task that has something to work on, as far as the writer knows."""
        if operator.access is None:
            return []
        foe = operator.sees(operator.access.target)
        lacking = {System.TURRET, System.BAY} - {mount.system for mount in foe.mounts}
        if not foe.has_jump_drive:
            lacking.add(System.J_DRIVE)
        tasks = [task for task in SYSTEM_TASKS if task.subject not in lacking]
        tasks += [Task(each, name) for each in (Payload.STEAL, Payload.ERASE) for name in foe.data]
        return [WriteVirus([task]) for task in tasks]

    def read(self, name: str) -> Order | None:
        """An order to write any tasks: `write virus to TASK and TASK ...`."""
        words = name.split(maxsplit=3)
        if len(words) < 4 or " ".join(words[:3]).lower() != "write virus to":
            return None
        try:
            return WriteVirus([Task.parse(text) for text in words[3].split(" and ")])
        except ValueError:
            return None

    def bar(self, operator: Operator, access: Access, order: Order) -> str:
        if not isinstance(order, WriteVirus):
            return NOT_NOW
        tls = maker_objection(operator.ship.spec.computer_tl, access.target.spec.computer_tl)
        return tls or _copy_objection(access.target, _written_name(operator, order))

    def rolls(self, operator: Operator, order: Order, foe: Contact) -> Attempt:
        return Attempt(writing_check(operator, len(_tasks(order))))

    def apply(self, operator: Operator, access: Access, order: Order, effect: int) -> None:
        name, tl = _written_name(operator, order), access.target.spec.computer_tl
        virus = Virus(name, tl, effect, tuple(_tasks(order)))
        _infect(operator, access, order, virus, effect >= 0)


UPLOAD: Final = Upload("upload {detail}", Tactic.UPLOAD_VIRUS)
WRITE_VIRUS: Final = Write("write virus to {detail}", Tactic.WRITE_VIRUS)


def writing_check(operator: Operator, tasks: int) -> Check:
    against = difficulty(operator.battle.rules.viruses, tasks, in_battle=True)
    return operator.check("write virus", against, Skill.COMPUTERS, Trait.EDU)


def carried(ship: Ship, name: str) -> Virus | None:
    return next((each for each in ship.spec.design.computer.viruses if each.name == name), None)


def _tasks(order: Order) -> list[Task]:
    assert isinstance(order, WriteVirus), "the order is legal"
    return order.tasks


def _written_name(operator: Operator, order: Order) -> str:
    return f"{operator.name}'s '{order.detail}'"


def _copy_objection(target: Ship, name: str) -> str:
    """Why a second copy is refused. An intruder sees whether its virus is still there."""
    if any(infection.virus.name == name for infection in target.infections):
        return "a computer takes only one copy of a virus"
    return ""


def _infect(operator: Operator, access: Access, order: Order, virus: Virus, worked: bool) -> None:
    """Put a virus aboard, and report it. The target notices nothing until it first rolls."""
    battle, ship, target = operator.battle, operator.ship, access.target
    kind = WRITE_VIRUS_EVENT if isinstance(order, WriteVirus) else UPLOAD_EVENT
    if worked and not (access.route and access.route.mimics(order)):
        target.infections.append(Infection(virus, ship, virus.strength))
    battle.count(ship, kind.name, worked)
    if battle.log:
        facts: UploadFacts = {
            "virus": virus.name,
            "strength": virus.strength,
            "tasks": [str(task) for task in virus.tasks],
            "runs": runs_on(virus, target.spec.computer_tl),
        }
        result = verdict(worked)
        battle.log.tell(kind, Audience.OWN_SIDE, ship, target, result, operator.name, facts)
