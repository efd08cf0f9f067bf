"""The tabs over which a long form is spread. The first also takes any key that no tab names."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from ewar.files.edit.fleets import Steps
from ewar.model.definitions.hack import HackScenario
from ewar.model.definitions.scenario import Scenario
from ewar.model.definitions.ship import Design


class Tab(NamedTuple):
    label: str
    keys: str = ""
    """Paths from the record, apart by spaces. With none, the tab has the whole record."""

    @property
    def name(self) -> str:
        return self.label.lower().replace(" ", "-")

    @property
    def paths(self) -> list[Steps]:
        return [tuple(key.split(".")) for key in self.keys.split()]


TEXT: Final = Tab("Text")
VARIANTS: Final = Tab("Variants")
_WHOLE: Final = (Tab("Form"),)
_TABS: Final[dict[type | None, tuple[Tab, ...]]] = {
    Design: (
        Tab("Hull", "name tons armour thrust jump hull structure electronics note"),
        Tab("Weapons", "turrets bays screens ammunition craft"),
        Tab("Computer", "computer"),
        Tab("Rig", "computer.rig"),
        Tab("Crew", "crew"),
        Tab("Network", "network"),
        Tab("Damage", "condition"),
    ),
    Scenario: (
        Tab("Sides", "name note range sides"),
        Tab("House rules", "turn_limit intrusion house_rules"),
        Tab("Script", "orders dice"),
    ),
    HackScenario: (
        Tab("The job", "name owner intrusion note goal time_limit response"),
        Tab("Network", "network"),
        Tab("Hacker", "hacker helpers"),
        Tab("Rig", "rig"),
        Tab("House rules", "house_rules"),
        Tab("Script", "steps orders dice"),
    ),
}


def tabs_of(cls: type | None) -> tuple[Tab, ...]:
    return _TABS.get(cls, _WHOLE)


def tab_for(path: Steps, tabs: Sequence[Tab]) -> Tab:
    """The tab that shows the value at a path from its record."""
    holding = [(len(it), tab) for tab in tabs for it in tab.paths if path[: len(it)] == it]
    return max(holding, key=lambda each: each[0], default=(0, tabs[0]))[1]
