"""The parts of a form that show more than their shapes do: pictures, gauges and pickers."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, Final, NamedTuple

from ewar import names
from ewar.files.check.posts import manned, skill_at
from ewar.files.read import scalars
from ewar.files.read.field_types import Keyed, Leaf, Many, Record, Shape, bare
from ewar.files.write.house_rule_list import Figure, figures
from ewar.files.write.to_data import to_data
from ewar.model.definitions.doctrine import Doctrine, Priority
from ewar.model.definitions.doctrine_terms import BUILT_IN, STANDARD, Fact, Tactic
from ewar.model.definitions.network import Network
from ewar.model.definitions.network_parts import DEFAULT_SYSTEM, SystemName
from ewar.model.definitions.scenario import SideDefinition
from ewar.model.definitions.ship import Crew, Design
from ewar.model.figures.house_rules import HouseRules
from ewar.model.record.events import Json
from ewar.model.terms import BANDS, Band, Goal, Override
from ewar.report.viewer.networks import network_map
from ewar.rigs.legality import Verdict, judge
from ewar.rigs.machines import Rig
from ewar.rules.design.legality import judge_rig
from ewar.web import shelves
from ewar.web.cards import facts
from ewar.web.forms import starters, wording
from ewar.web.forms.parts import FormPart
from ewar.web.portraits import Portrait, portrait

_MOST_FOUND: Final = 40
_TERMS: Final = {Goal.STEAL: "data", Goal.ERASE: "data", Goal.SURVIVE: "until_turn"}
_COMPARISONS: Final = [
    *("range <= Short", "range >= Long", "turn >= 3", "chance >= 50"),
    *("damage >= 50", "enemy damage >= 50", "missiles >= 1", "enemies >= 2"),
]


class _OfAShip(FormPart):
    @cached_property
    def ship(self) -> Design | None:
        """The design that it is, or is part of, if that has no fault."""
        holders = (self.form.top.at(self.path[:end]) for end in range(len(self.path), -1, -1))
        node = next((each.node for each in holders if each.cls is Design), None)
        design: Design | None = self.form.manuscript.built(Design, node) if node else None
        return design


class ShipPart(_OfAShip):
    widget = "ship"

    @property
    def portrait(self) -> Portrait | None:
        return portrait(self.ship, self.form.manuscript.rules) if self.ship else None

    @property
    def facts(self) -> str:
        return facts(self.ship, self.form.manuscript.rules)


class ShipsPart(FormPart):
    widget = "ships"


class SidesPart(FormPart):
    widget = "sides"

    def foremost(self, side: FormPart) -> list[str]:
        """The keys that matter most to a side, given its goals."""
        goals = side["goal"].text.split(", ")
        terms = dict.fromkeys(key for goal, key in _TERMS.items() if goal in goals)
        return ["ships", "goal", "doctrine", "ambush", *terms, "reinforcements"]

    @property
    def next_name(self) -> str:
        return starters.unused("Side", self._rows)


class RangePart(FormPart):
    @property
    def widget(self) -> str:
        return "field" if self.optional or len(self.path) > 1 else "range"


class TurretsPart(FormPart):
    widget = "turrets"


class LinePart(FormPart):
    """A table or a list that is typed on one line, as skills are on a character sheet."""

    widget, control = "field", "line"


class DoctrinePart(FormPart):
    @property
    def widget(self) -> str:
        return "doctrine" if self.path else "group"

    @property
    def chosen(self) -> str:
        """The name that it goes by, or "" for one that is written out or amended here."""
        written = self.node and self.form.manuscript.written(self.node)
        return STANDARD if not written else written.value if isinstance(written.value, str) else ""

    @property
    def choices(self) -> shelves.Choices:
        groups = {"Built in": [(name, name) for name in BUILT_IN], **self.form.named("doctrine")}
        if not any(name == self.chosen for group in groups.values() for name, _ in group):
            groups["Here"] = [(self.chosen, self.chosen or "Its own")]
        return groups

    @property
    def about(self) -> str:
        glance = shelves.glances("doctrine").get(self.chosen)
        usual = "Weighs each order by its chance and its worth" if self.chosen == STANDARD else ""
        return glance.about if glance else usual


class PrioritiesPart(FormPart):
    """Each line can be typed over, and a new one is put together from two menus."""

    widget = "priorities"

    @property
    def actions(self) -> shelves.Choices:
        subjects = {
            Tactic.KEEP_TO: list(map(str, BANDS)),
            Tactic.OVERRIDE: list(map(str, Override)),
        }
        groups = {"": [str(tactic) for tactic in Tactic if tactic not in subjects]}
        groups |= {it.capitalize(): [f"{it} {each}" for each in subjects[it]] for it in subjects}
        return {heading: [(it, it) for it in group] for heading, group in groups.items()}

    @property
    def conditions(self) -> shelves.Choices:
        groups = {
            "If it is so": list(map(str, Fact)),
            "If it is not": [f"not {fact}" for fact in Fact],
            "By a figure, which you can then change": _COMPARISONS,
        }
        return {head: [(f" if {it}", f"if {it}") for it in group] for head, group in groups.items()}


class Manning(NamedTuple):
    station: str
    holder: str
    """Empty if nobody is there."""
    named: bool
    skill: str
    level: int


class CrewPart(_OfAShip):
    widget = "crew"

    @property
    def postings(self) -> Iterator[Manning]:
        if self.ship is None:
            return
        spec = manned(self.ship, self.form.manuscript.rules)
        for station in spec.stations:
            skill, who = skill_at(spec, station), station.member >= 0 and spec.crew[station.member]
            held = (who.name, who.named, skill, who.skills[skill]) if who else ("", False, skill, 0)
            yield Manning(station.name, *held)


class RigsPart(_OfAShip):
    widget = "rigs"

    @cached_property
    def machines(self) -> tuple[Rig, ...]:
        """Those that are written or, for a ship with none, those that are fitted."""
        if self.place[1] == "rig" and self.ship:
            return self.ship.computer.rig
        return (self.given and self.node and self.form.manuscript.built(Rig, self.node)) or ()

    @property
    def fitted(self) -> Any:
        return to_data(self.machines, brief=True)

    @property
    def verdict(self) -> Verdict | None:
        rules = self.form.manuscript.rules
        if self.ship:
            return judge_rig(self.ship.computer, rules)
        return judge(self.machines, rules.rigs) if self.machines else None


class NetworkPart(FormPart):
    widget = "network"

    @property
    def map(self) -> Json | None:
        network = self.given and self.node and self.form.manuscript.built(Network, self.node)
        system: SystemName = self.form.manuscript.draft.get("intrusion", DEFAULT_SYSTEM)
        return network_map(network, system) if network else None


class RulesPart(FormPart):
    widget = "rules"

    @cached_property
    def _figures(self) -> list[tuple[Figure, FormPart]]:
        """Those that the file amends, the switches, and those that the search finds."""
        wanted, amended = list(map(names.key, self.form.find.split())), self.data or {}
        shown, found = [], 0
        for figure in figures(self.form.manuscript.rules):
            steps, text = figure.path.split(".")[1:], names.key(figure.path + figure.meaning)
            sought = bool(wanted) and all(word in text for word in wanted)
            found += sought
            if not steps[1:] or _has(amended, steps) or (sought and found <= _MOST_FOUND):
                shown.append((figure, self._field(figure, steps)))
        return shown

    def _field(self, figure: Figure, steps: list[str]) -> FormPart:
        part = self.at(steps)
        if not isinstance(part.shape, Leaf):
            line = LinePart(self.form, part.shape, part.node, part.path, part.place, None)
            line.id, part = part.id, line
        part.id, part.default = f"{self.id}-{names.key(figure.path)}", figure.default
        usual = f"Usually {wording.as_text(figure.default) or 'none'}." if steps[1:] else ""
        return part.called(
            wording.in_words(": ".join(steps)), f"{figure.meaning} {usual}".replace("`", "")
        )

    @property
    def switches(self) -> list[FormPart]:
        whole = (part for figure, part in self._figures if figure.path.count(".") == 1)
        return sorted(whole, key=lambda part: -part.bulk)

    @property
    def figures(self) -> list[FormPart]:
        return [part for figure, part in self._figures if figure.path.count(".") > 1]


def _has(data: Any, steps: list[str]) -> bool:
    key = names.match(steps[0], data) if isinstance(data, dict) else None
    return key is not None and (not steps[1:] or _has(data[key], steps[1:]))


_RECORDS: Final[dict[type, type[FormPart]]] = {
    Design: ShipPart,
    Doctrine: DoctrinePart,
    Crew: CrewPart,
    Network: NetworkPart,
    HouseRules: RulesPart,
}
_LISTS: Final[dict[type, type[FormPart]]] = {Design: ShipsPart, Rig: RigsPart}


def widget_for(shape: Shape) -> type[FormPart]:
    match bare(shape):
        case Record(cls=cls):
            return _RECORDS.get(cls, FormPart)
        case Many(Record(cls=cls)):
            return _LISTS.get(cls, FormPart)
        case Many(Leaf(kinds=of)) if of == (Priority,):
            return PrioritiesPart
        case Many(Many()):
            return TurretsPart
        case Keyed(item=Record(cls=cls)) if cls is SideDefinition:
            return SidesPart
        case Keyed(Leaf(scalars.ANY_SKILL)):
            return LinePart
        case Leaf(kinds=of) if of == (Band,):
            return RangePart
    return FormPart
