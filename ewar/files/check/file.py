"""Everything that can be said of a file, its orders and dice included, without playing it."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from ewar.doctrine.script_errors import lacks_target, never_asked, read_order
from ewar.errors import Fault, InputError
from ewar.files import kinds
from ewar.files.check.resolver import Complaint
from ewar.files.loading import open_file
from ewar.files.read.nodes import Node
from ewar.files.source import Changes, Inspection, Source
from ewar.games import engine_for
from ewar.hack import checks
from ewar.intrusion.checks import ship_notes, ship_problems
from ewar.model.definitions.scenario import Scenario
from ewar.model.definitions.ship import Design
from ewar.model.figures.house_rules import HouseRules
from ewar.model.state.battle import Battle
from ewar.rigs.legality import Verdict, judge
from ewar.rules.design.legality import judge_rig


def _script_complaints(scenario: Scenario, draft: Node) -> Iterator[Complaint]:
    for key in ("orders", "dice"):
        for place, entry in enumerate(getattr(scenario, key)):
            if entry.turn > scenario.turn_limit:
                late = f"{key}: turn {entry.turn} is past the turn limit of {scenario.turn_limit}"
                yield Complaint(draft.at(key, place).fault(late), broken=False)
    if scenario.orders:
        yield from _wordings(scenario, draft)


def _wordings(scenario: Scenario, draft: Node) -> Iterator[Complaint]:
    battle = engine_for(scenario).start(0)
    assert isinstance(battle, Battle)
    # A step through a network is worded by its hacking system.
    has_steps = scenario.intrusion != "traveller" or any(s.network for s in scenario.designs())
    for place, scripted in enumerate(scenario.orders):
        order, ship = read_order(scripted.order, battle), battle.ship(scripted.ship)
        if not has_steps and (order is None or lacks_target(order)):
            why = "there is no such order, or no such target"
            why = never_asked(scripted.order, None, ship, battle, []) if ship.joined else why
            fault = draft.at("orders", place).fault(f"{ship.name} cannot {scripted.order}: {why}")
            yield Complaint(fault)


class Checked(NamedTuple):
    file: str
    kind: str | None = None
    faults: tuple[Fault, ...] = ()
    """What stops the file from being read."""
    findings: tuple[Complaint, ...] = ()
    rig: Verdict | None = None
    """The totals of a rig, or of a ship's."""

    @property
    def problems(self) -> list[Fault]:
        """The faults, and then the rules that it breaks."""
        return [*self.faults, *(each.priced() for each in self.findings if each.broken)]

    @property
    def notes(self) -> list[Fault]:
        return [each.priced() for each in self.findings if not each.broken]

    @property
    def ok(self) -> bool:
        return not self.problems


def check_file(ref: str | Path, changes: Changes = (), rules: HouseRules | None = None) -> Checked:
    """Check a file as it stands, and in each of its variants."""
    try:
        source = open_file(ref)
    except InputError as error:
        return Checked(str(ref), faults=error.faults)
    faults: dict[Fault, Fault] = {}
    findings: list[Complaint] = []
    rig = None
    for variant in (None, *source.variants):
        try:
            inspection = source.inspect(changes, variant, rules)
        except InputError as error:
            for fault in error.faults:
                faults.setdefault(fault, _within(variant, fault))
            continue
        said = set(map(_gist, findings))
        findings += [
            found._replace(fault=_within(variant, found.fault))
            for found in (*inspection.findings, *_second_thoughts(source, inspection))
            if _gist(found) not in said
        ]
        if variant is None:
            rig = _rig(source, inspection)
    return Checked(str(ref), source.kind.name, tuple(faults.values()), tuple(findings), rig)


def _gist(finding: Complaint) -> tuple[object, ...]:
    """A finding without the names of its variant and its ship, which a variant may change."""
    message, file, line = finding.fault
    return file, line, message.rpartition(": ")[2]


def _within(variant: str | None, fault: Fault) -> Fault:
    return fault._replace(message=f"variant '{variant}': {fault.message}") if variant else fault


def _rig(source: Source[Any], inspection: Inspection) -> Verdict | None:
    value, rules, _ = inspection
    if source.kind is kinds.RIG:
        return judge(value, rules.rigs)
    return judge_rig(value.computer, rules) if source.kind is kinds.SHIP else None


def _second_thoughts(source: Source[Any], inspection: Inspection) -> Iterator[Complaint]:
    """What loading leaves until the file is played."""
    value, rules, findings = inspection
    if any(finding.broken for finding in findings):
        return
    about_networks = list(_about_networks(source, value, rules))
    yield from about_networks
    if isinstance(value, Scenario) and not any(each.broken for each in about_networks):
        yield from _script_complaints(value, source.draft)


def _about_networks(source: Source[Any], value: Any, rules: HouseRules) -> Iterator[Complaint]:
    at = source.draft.at("network")
    if source.kind == kinds.hack():
        yield from (Complaint(at.fault(problem)) for problem in checks.problems(value))
        yield from (Complaint(at.fault(note), broken=False) for note in checks.notes(value))
    ships = value.designs() if isinstance(value, Scenario) else [value]
    system = value.intrusion if isinstance(value, Scenario) else "traveller"
    for ship in ships:
        if isinstance(ship, Design) and ship.network is not None:
            for judged, broken in ((ship_problems, True), (ship_notes, False)):
                for remark in judged(ship, system, rules):
                    yield Complaint(at.fault(f"{ship.name}: {remark}"), broken)
