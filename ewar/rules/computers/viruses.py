"""Viruses running, in the last step of each turn."""

from typing import Final, TypedDict

from ewar import names
from ewar.dice.checks import Check
from ewar.model.definitions.ship import Task, Virus
from ewar.model.record.kinds import EventKind, Family, RollKind
from ewar.model.record.log import Audience
from ewar.model.state.battle import Battle
from ewar.model.state.contact import Contact, itself
from ewar.model.state.ship import DESTROYED, Infection, Ship, Track
from ewar.model.terms import Payload, System
from ewar.rules.checks import verdict
from ewar.rules.computers.overrides import DataFacts, steal
from ewar.rules.damage.hits import MOUNT_ROLL, hit_system, take_stock, track_of

VirusFacts = TypedDict("VirusFacts", {"number": int, "first": bool})
VirusHidden = TypedDict("VirusHidden", {"virus": str, "effect": int}, total=False)
HeldOffFacts = TypedDict("HeldOffFacts", {"name": str})
VIRUS_EVENT: Final = EventKind("virus", VirusFacts, Family.VIRUSES, hidden=VirusHidden)
HELD_OFF_EVENT: Final = EventKind("held-off", HeldOffFacts, Family.VIRUSES)
DATA_ERASED_EVENT: Final = EventKind("data-erased", DataFacts, Family.VIRUSES)
DATA_BLOCKED_EVENT: Final = EventKind("data-blocked", DataFacts, Family.VIRUSES)
VIRUS_ROLL: Final = RollKind("virus", by_virus=True)
TASK_ROLL: Final = RollKind("which task", by_virus=True)

_SYSTEMS: Final = {system.value: system for system in System}
_FEARED: Final = (Task.parse("damage m-drive"),)


def virus_check(battle: Battle, virus: Virus, host: Contact) -> Check:
    tables, security = battle.tables, host.security
    harsh = battle.rules.virus_target == "difficulty"
    guard = tables.difficulty_to_hack(security) if harsh else tables.security_value(security)
    check = battle.check(VIRUS_ROLL.name, guard + host.computer_tl)
    check.add("Strength", virus.strength, hidden=True)
    check.add("TL", virus.tl)
    return check


def runs_on(virus: Virus, computer_tl: int) -> bool:
    return virus.tl == computer_tl


def run_viruses(battle: Battle, ship: Ship) -> None:
    for infection in ship.infections:
        if ship.active and ship.computer_runs and runs_on(infection.virus, ship.spec.computer_tl):
            _run(battle, ship, infection)
            take_stock(battle, ship)


def noticed(ship: Ship) -> list[Infection]:
    """The viruses that a crew knows it has. It knows them only by their number in this list."""
    return [infection for infection in ship.infections if infection.noticed]


def suspected(battle: Battle, ship: Ship, name: str, shown: tuple[Task, ...] = ()) -> Virus:
    """What a crew takes a virus in its computer to be, from any tasks that it has shown."""
    return Virus(name, ship.spec.computer_tl, battle.rules.assumptions.virus, shown or _FEARED)


def _run(battle: Battle, ship: Ship, infection: Infection) -> None:
    virus = infection.virus
    infection.effect = ship.dice.hits.check(virus_check(battle, virus, itself(battle, ship)))
    first, infection.noticed = not infection.noticed, True
    ran = infection.effect >= 0
    battle.count(infection.source, VIRUS_EVENT.name, ran)
    if battle.log:
        facts = VirusFacts(number=noticed(ship).index(infection) + 1, first=first)
        hidden = VirusHidden(virus=virus.name, effect=infection.effect)
        battle.log.tell(
            VIRUS_EVENT, Audience.OWN_SIDE, ship, result=verdict(ran), facts=facts, hidden=hidden
        )
    harmful = [task for task in virus.tasks if task.payload is Payload.DAMAGE and _left(ship, task)]
    if harmful or any(_data_at_stake(ship, infection, task) is not None for task in virus.tasks):
        battle.menace = True
    if not ran:
        return
    for task in virus.tasks:
        if task.payload is Payload.SHUTDOWN:
            _hold_off(battle, ship, infection, task)
        elif task.payload is not Payload.DAMAGE:
            _tamper(battle, ship, infection, task)
    if harmful:
        _damage(battle, ship, infection, harmful[ship.dice.hits.pick(TASK_ROLL.name, len(harmful))])


def _left(ship: Ship, task: Task) -> list[Track]:
    """What a task could still harm: its system, or each mount that it could pick."""
    system = _SYSTEMS[task.subject]
    tracks: list[Track | None]
    if not task.number and (system is System.TURRET or system is System.BAY):
        tracks = [mount for mount in ship.mounts if mount.system is system]
    else:
        tracks = [track_of(ship, system, task.number)]
    return [track for track in tracks if track is not None and track.hits < DESTROYED]


def _pick(ship: Ship, tracks: list[Track]) -> Track:
    return tracks[ship.dice.hits.pick(MOUNT_ROLL.name, len(tracks))]


def _damage(battle: Battle, ship: Ship, infection: Infection, task: Task) -> None:
    """Read a virus's Effect on the damage table. Hits stop at the third, and never pass on."""
    track = _pick(ship, _left(ship, task))
    for _ in range(min(sum(battle.tables.hits(infection.effect)), DESTROYED - track.hits)):
        hit_system(battle, ship, track)


def _hold_off(battle: Battle, ship: Ship, infection: Infection, task: Task) -> None:
    tracks = _left(ship, task)
    holding = any(held in tracks or held.name == task.subject for held in infection.held)
    if tracks and not holding:
        track = _pick(ship, tracks)
        track.holds += 1
        infection.held.append(track)
        if battle.log:
            facts = HeldOffFacts(name=track.name)
            battle.log.tell(HELD_OFF_EVENT, Audience.OWN_SIDE, ship, facts=facts)


def _data_at_stake(ship: Ship, infection: Infection, task: Task) -> str | None:
    """The data that a task has yet to steal or erase."""
    if not task.on_data:
        return None
    data = names.match(task.subject, ship.data)
    return None if task.payload is Payload.STEAL and data in infection.source.side.stolen else data


def _tamper(battle: Battle, ship: Ship, infection: Infection, task: Task) -> None:
    data, owner = _data_at_stake(ship, infection, task), infection.source
    if data is None:
        return
    if task.payload is Payload.ERASE:
        ship.data.remove(data)
        owner.side.erased.append(data)
        if battle.log:
            facts = DataFacts(data=data)
            battle.log.tell(DATA_ERASED_EVENT, Audience.BOTH_SIDES, owner, ship, facts=facts)
    elif not ship.jammed(battle.turn) and ship.sensors_work:
        steal(battle, owner, ship, data)
    elif battle.log:
        battle.log.tell(DATA_BLOCKED_EVENT, Audience.OWN_SIDE, ship, facts=DataFacts(data=data))
