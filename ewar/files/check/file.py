"""What `ewar check` finds in a file and its variants, without playing it."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from ewar.battle.hindrances import hindrances
from ewar.doctrine.script_legality import why_impossible
from ewar.errors import Fault, InputError
from ewar.files import kinds
from ewar.files.check.posts import weak_posts
from ewar.files.check.ship import Complaint
from ewar.files.edit import fleets
from ewar.files.load import load_house_rules, open_file
from ewar.files.read.nodes import Node
from ewar.files.source import Changes
from ewar.games import engine_for
from ewar.intrusion.checks import hack_notes, hack_problems, ship_notes, ship_problems
from ewar.model.definitions.hack import HackScenario
from ewar.model.definitions.network_parts import DEFAULT_SYSTEM, SystemName
from ewar.model.definitions.scenario import Scenario
from ewar.model.definitions.ship import Design
from ewar.model.figures.house_rules import HouseRules
from ewar.model.state.battle import Battle
from ewar.rigs.legality import Verdict, judge
from ewar.rules.design.legality import judge_rig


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


def check(
    *files: str | Path, changes: Changes = (), house_rules: str | Path | None = None
) -> list[Checked]:
    """Check files of any kind, or library entries. What is wrong is reported, and not raised.

    `house_rules` names a campaign file by which to judge ships and rigs.
    """
    rules = None if house_rules is None else load_house_rules(house_rules)
    return [check_file(file, changes, rules) for file in files]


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
            value, in_force, found = source.inspect(changes, variant, rules)
        except InputError as error:
            for fault in error.faults:
                faults.setdefault(fault, _within(variant, fault))
            continue
        if source.kind in _BEYOND_LOADING and not any(each.broken for each in found):
            found += _BEYOND_LOADING[source.kind](value, in_force, source.draft)
        said = set(map(_gist, findings))
        new = [each for each in found if _gist(each) not in said]
        findings += [each._replace(fault=_within(variant, each.fault)) for each in new]
        if variant is None:
            rig = _rig(source.kind, value, in_force)
    return Checked(str(ref), source.kind.name, tuple(faults.values()), tuple(findings), rig)


def _gist(finding: Complaint) -> tuple[object, ...]:
    """A finding without the names of its variant and its ship, which a variant may change."""
    fault = finding.fault
    return fault.file, fault.line, fault.message.rpartition(": ")[2]


def _within(variant: str | None, fault: Fault) -> Fault:
    return fault._replace(message=f"variant '{variant}': {fault.message}") if variant else fault


def _rig(kind: kinds.FileKind, value: Any, rules: HouseRules) -> Verdict | None:
    if kind is kinds.RIG:
        return judge(value, rules.rigs)
    return judge_rig(value.computer, rules) if kind is kinds.SHIP else None


def _check_ship(
    ship: Design, rules: HouseRules, draft: Node, system: SystemName = DEFAULT_SYSTEM
) -> Iterator[Complaint]:
    for weakness in weak_posts(ship, rules):
        yield Complaint(draft.at("crew").fault(f"{ship.name}: {weakness}"), broken=False)
    if ship.network is not None:
        for judged, broken in ((ship_problems, True), (ship_notes, False)):
            for remark in judged(ship, system, rules):
                yield Complaint(draft.at("network").fault(f"{ship.name}: {remark}"), broken)


def _check_hack(hack: HackScenario, _: HouseRules, draft: Node) -> Iterator[Complaint]:
    for judged, broken in ((hack_problems, True), (hack_notes, False)):
        for remark in judged(hack):
            yield Complaint(draft.at("network").fault(remark), broken)


def _entry(ship: Design, entries: dict[Any, Node], draft: Node) -> Node:
    """Where a scenario lists a ship, whose name may since have gained a number."""
    stems = [name for name in entries if f"{ship.name} ".startswith(f"{name} ")]
    return entries[max(stems, key=len)] if stems else draft.at("sides")


def _check_battle(scenario: Scenario, rules: HouseRules, draft: Node) -> Iterator[Complaint]:
    entries = {each.get("name"): each for _, each in fleets.ships_of(draft)}
    found = [
        each
        for ship in scenario.designs()
        for each in _check_ship(ship, rules, _entry(ship, entries, draft), scenario.intrusion)
    ]
    yield from found
    if any(each.broken for each in found):
        return
    for key in ("orders", "dice"):
        for place, entry in enumerate(getattr(scenario, key)):
            if entry.turn > scenario.turn_limit:
                late = f"{key}: turn {entry.turn} is past the turn limit of {scenario.turn_limit}"
                yield Complaint(draft.at(key, place).fault(late), broken=False)
    battle = engine_for(scenario).start(0)
    assert isinstance(battle, Battle)
    for side, ship, words in hindrances(battle):
        where = draft.at("sides", side) if ship else draft.at("sides", side, "goal")
        yield Complaint(where.fault(f"{ship or side} {words}"), broken=False)
    for place, scripted in enumerate(scenario.orders):
        if why := why_impossible(scripted, battle, []):
            refusal = f"{scripted.ship} cannot {scripted.order}: {why}"
            yield Complaint(draft.at("orders", place).fault(refusal), not scripted.may_lapse)


_BEYOND_LOADING: dict[kinds.FileKind, Callable[[Any, HouseRules, Node], Iterator[Complaint]]] = {
    kinds.SCENARIO: _check_battle,
    kinds.HACK: _check_hack,
    kinds.SHIP: _check_ship,
}
"""What loading leaves until the file is played: its networks, and its orders and dice."""
