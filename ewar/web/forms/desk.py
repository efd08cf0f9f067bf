"""All that the editor shows of a draft: its heading, its tabs, one tab's form, and its faults."""

import json
from functools import cached_property
from typing import Final, NamedTuple

from msgspec import Struct

from ewar.errors import InputError
from ewar.files.edit.fleets import Steps
from ewar.files.revise.manuscript import Manuscript, Marginal
from ewar.games import Encounter
from ewar.model.definitions.doctrine import Doctrine
from ewar.model.definitions.hack import HackScenario
from ewar.model.definitions.scenario import Scenario
from ewar.model.definitions.ship import Design
from ewar.web.campaign.contents import Contents
from ewar.web.forms.parts import Form, FormPart
from ewar.web.forms.remedies import Remedy, remedy
from ewar.web.forms.starters import unused
from ewar.web.forms.tabs import TEXT, VARIANTS, Tab, tab_for, tabs_of
from ewar.web.forms.variants import Departure, departures, variant_blamed
from ewar.web.forms.widgets import widget_for
from ewar.web.knobs import Knobs, knobs
from ewar.web.layout import address, fragment
from ewar.web.portraits import Dot, line_up

_REGIONS: Final = ("head", "tabs", "form", "findings")
_MOST_REMEDIED: Final = 5
_VARIED: Final = (Scenario, HackScenario)


class Viewpoint(Struct):
    """Which part of a file the form is open at."""

    at: list[str | int] = []
    """The path to a ship or a doctrine inside the file, or none for the file itself."""
    tab: str = ""
    find: str = ""


class Fold(NamedTuple):
    """The parts that are put away under "More"."""

    parts: list[FormPart]

    @property
    def named(self) -> list[FormPart]:
        """Those that its summary names: all that are set, and others to make a few."""
        given = [part for part in self.parts if part.given]
        return given + [part for part in self.parts if not part.given][: max(0, 3 - len(given))]

    @property
    def faulty(self) -> bool:
        return any(part.faulty for part in self.parts)


class Desk:
    def __init__(self, manuscript: Manuscript, contents: Contents, view: Viewpoint) -> None:
        self.manuscript, self.file = manuscript, manuscript.file
        self._contents = contents
        self.kind = manuscript.kind.schema if manuscript.kind else ""
        self.form = Form(manuscript, contents, widget_for, view.find)
        self.subject = self._subject(tuple(view.at))
        """The record whose tabs are shown."""
        formed = manuscript.kind and manuscript.document.entries
        varied = [VARIANTS] if self.subject.cls in _VARIED else []
        self.tabs = [*tabs_of(self.subject.cls), *varied, TEXT] if formed else [TEXT]
        self.tab = next((tab for tab in self.tabs if tab.name == view.tab), self.tabs[0])
        self.problems = [each for each in manuscript.marginals if each.serious]
        self.notes = [each for each in manuscript.marginals if not each.serious]

    def _subject(self, at: Steps) -> FormPart:
        try:
            part = self.form.top.at(at)
        except InputError:
            return self.form.top
        holder = self.form.top.at(at[:-1])
        there = part.given if part.cls is Design else part.cls is Doctrine and holder.given
        return part if there else self.form.top

    @property
    def title(self) -> str:
        source = self.manuscript.source
        own = self.manuscript.draft.get("name") or (source.title if source else self.file)
        return str(own)

    @cached_property
    def _encounter(self) -> Encounter | None:
        cls = self.subject.cls
        return self.manuscript.built(cls, self.manuscript.draft) if cls in _VARIED else None

    @property
    def line_up(self) -> list[Dot] | None:
        """The picture of a battle that has no fault."""
        return line_up(self._encounter) if isinstance(self._encounter, Scenario) else None

    @property
    def view(self) -> Viewpoint:
        return Viewpoint(list(self.subject.path), self.tab.name, self.form.find)

    def regions(self) -> dict[str, str]:
        """The HTML of each part of the page that follows the draft."""
        return {name: fragment(f"editor/{name}.html", desk=self) for name in _REGIONS}

    # The form

    @cached_property
    def elsewhere(self) -> set[Steps]:
        """What other tabs show, and this one leaves out."""
        others = (tab for tab in self.tabs if tab != self.tab)
        return {(*self.subject.path, *path) for tab in others for path in tab.paths}

    def shown(self) -> tuple[list[FormPart], list[FormPart]]:
        """The tab's parts, and those that go under "More"."""
        first = [self.subject.at(path) for path in self.tab.paths]
        if self.tab != self.tabs[0]:
            return first, []
        _, rest = self.subject.split([str(path[0]) for path in self.tab.paths])
        idle = () if self.subject.path else ("count",)
        return first, [part for part in rest if part.path[-1] not in idle]

    def fold(self, parts: list[FormPart], but: str = "") -> "Fold":
        return Fold([it for it in parts if it.path not in self.elsewhere and it.path[-1] != but])

    @cached_property
    def knobs(self) -> Knobs:
        """What a variant may change, once the encounter itself has no fault."""
        return knobs(self._encounter) if self._encounter else {}

    @cached_property
    def variants(self) -> dict[str, list[Departure]]:
        return departures(self.manuscript, self.knobs)

    @property
    def next_variant(self) -> str:
        return unused("Variant", list(self.variants))

    def problems_of(self, variant: str) -> list[Marginal]:
        return [it for it in self.problems if variant_blamed(self.manuscript, it) == variant]

    # Its faults

    def link(self, tab: Tab | None = None, at: Steps | None = None) -> str:
        at = self.subject.path if at is None else at
        steps = json.dumps(at, separators=(",", ":")) if at else None
        return address("/edit", file=self.file, at=steps, tab=tab and tab.name)

    def home_of(self, marginal: Marginal) -> tuple[Steps, Tab]:
        """The record and the tab where a fault is shown: the innermost ship's, if it is in one."""
        if self.form.top.cls in _VARIED and variant_blamed(self.manuscript, marginal):
            return (), VARIANTS
        if not marginal.path or self.tabs == [TEXT]:
            return (), TEXT if marginal.path is None else self.tabs[0]
        holders = (self.form.top.at(marginal.path[:end]) for end in range(len(marginal.path)))
        *_, holder = self.form.top, *(each for each in holders if each.cls is Design)
        return holder.path, tab_for(marginal.path[len(holder.path) :], tabs_of(holder.cls))

    def problems_in(self, tab: Tab) -> int:
        homes = map(self.home_of, self.problems)
        return sum(self._leading_to(*home) == tab for home in homes)

    def _leading_to(self, at: Steps, tab: Tab) -> Tab | None:
        """The tab, of those that are shown, on the way to a record's own."""
        here = self.subject.path
        if tab == TEXT or at == here:
            return tab
        return tab_for(at[len(here) :], self.tabs) if at[: len(here)] == here else None

    def words(self, marginal: Marginal) -> str:
        """Without the name of the ship whose form is open."""
        return marginal.fault.message.removeprefix(f"{self.subject.title}: ")

    @cached_property
    def files(self) -> set[str]:
        """Those of the campaign, where a fault in a file that this one uses can be mended."""
        return {each.file for each in self._contents.of()}

    @cached_property
    def remedies(self) -> dict[Marginal, Remedy | None]:
        return {it: remedy(self.form, it) for it in self.manuscript.marginals[:_MOST_REMEDIED]}

    @property
    def lines(self) -> list[int]:
        """The lines of its text that have a serious fault."""
        label = self.manuscript.document.origin.label
        return [each.fault.line for each in self.problems if each.fault.file == label]
