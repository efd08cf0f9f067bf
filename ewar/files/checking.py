"""Everything that can be said of a file without playing it."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from ewar.battle import hack_checks
from ewar.errors import Fault, InputError
from ewar.files import kinds, script_checks
from ewar.files.loading import open_file
from ewar.files.resolving import Complaint
from ewar.files.sources import Changes, Inspection, Source
from ewar.intrusion import soundness
from ewar.model.design import Design
from ewar.model.house_rules import HouseRules
from ewar.model.scenario import Scenario
from ewar.rigs.judging import Verdict, judge
from ewar.rules.outfitting import judge_rig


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
        yield from script_checks.findings(value, source.draft)


def _about_networks(source: Source[Any], value: Any, rules: HouseRules) -> Iterator[Complaint]:
    at = source.draft.at("network")
    if source.kind == kinds.hack():
        yield from (Complaint(at.fault(problem)) for problem in hack_checks.problems(value))
        yield from (Complaint(at.fault(note), broken=False) for note in hack_checks.notes(value))
    ships = value.designs() if isinstance(value, Scenario) else [value]
    system = value.intrusion if isinstance(value, Scenario) else "traveller"
    for ship in ships:
        if isinstance(ship, Design) and ship.network is not None:
            for judged, broken in ((soundness.ship_problems, True), (soundness.ship_notes, False)):
                for remark in judged(ship, system, rules):
                    yield Complaint(at.fault(f"{ship.name}: {remark}"), broken)
