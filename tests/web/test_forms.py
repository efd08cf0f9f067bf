"""The forms, without a browser."""

import html
import json
import re

import pytest

from ewar.files import library
from ewar.files.glance import Glance
from ewar.files.read.field_types import record
from ewar.files.revise.edits import Revision, revised
from ewar.files.revise.manuscript import Manuscript
from ewar.model.definitions.hack import HackScenario
from ewar.model.definitions.scenario import Scenario
from ewar.model.definitions.ship import Design
from ewar.web.campaign.contents import Contents
from ewar.web.cards import examined
from ewar.web.forms.desk import Desk, Viewpoint

FILES = {
    "use: big-macintosh": Design,
    "sides: {A: [scout], B: [corsair]}": Scenario,
    "use: organizer-hack": HackScenario,
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def every_tab(manuscript):
    tabs = Desk(manuscript, Contents(), Viewpoint()).tabs
    desks = (Desk(manuscript, Contents(), Viewpoint(tab=tab.name)) for tab in tabs)
    return "".join(desk.regions()["form"] for desk in desks)


def attributes(name, page):
    return [json.loads(each) for each in re.findall(rf"data-{name}='([^']*)'", page)]


@pytest.mark.parametrize(("text", "cls"), FILES.items())
def test_every_key_of_a_file_has_a_place_in_its_form(text, cls):
    page = every_tab(Manuscript("a.yaml", text))
    shown = {path[0] for path in attributes("path", page) + attributes("group", page)}
    assert set(record(cls).fields) - shown <= {"count"}


@pytest.mark.parametrize("text", FILES)
def test_whatever_add_adds_can_be_read_and_an_order_can_be_given(text):
    manuscript = Manuscript("a.yaml", text)
    buttons = re.findall(r"<button[^>]* add\"[^>]*>", every_tab(manuscript))
    edits = [edit for button in buttons for each in attributes("edits", button) for edit in each]
    assert len(edits) > 3
    for edit in edits:
        added = revised(manuscript, Revision(tuple(edit["path"]), edit["value"]))
        added.source.inspect()
        if edit["path"][0] == "orders":
            assert [it.fault.message for it in added.marginals if it.serious] == []


@pytest.mark.parametrize("text", FILES)
def test_no_hint_speaks_of_the_command_line(text):
    manuscript = Manuscript("a.yaml", text)
    if "sides" in text:
        manuscript = revised(manuscript, Revision(("dice", 0), {"ship": "Scout", "turn": 1}))
    assert re.findall(r"ewar run|\s--[a-z]+", every_tab(manuscript)) == []


def test_a_fault_in_a_file_that_is_used_names_that_file_and_leads_to_it(tmp_path):
    (tmp_path / "ship.yaml").write_text("tons: lots\n")
    (tmp_path / "a.yaml").write_text(text := "sides: {A: [ship.yaml], B: [corsair]}")
    desk = Desk(Manuscript("a.yaml", text), Contents(), Viewpoint())
    assert 'href="/edit?file=ship.yaml"' in desk.regions()["findings"]
    assert examined("a.yaml", Glance("encounter", "A", "")).problems[0].startswith("In ship.yaml:")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "- a list",
        "tons: [1, {a: b}]\nturrets: 3\ncomputer: [x]\ncrew: {members: [{post: [[a]]}, 3]}",
        "use: nonesuch\nname: {a: b}\nammunition: [a]\ncondition: {hits: {moon: 1}}",
        "sides: {A: [nonesuch, {}], B: {doctrine: [a], goal: {a: b}}}\nhouse_rules: {a: b}",
        "sides: 3\nrange: far\nvariants: [a]\norders: [a]",
        "hacker: 3\nnetwork: {computers: [{programs: [3]}]}\ngoal: none",
        "rig: [{case: Tin}]",
        "rig: none",
        "house_rules: {weapons: {beam laser: {ranges: {Long: x}}}, hack: 3}",
        *(next(iter(library.shelf(kind).values())).read_text() for kind in ("rig", "doctrine")),
        "crew: [{name: Ana, skills: Pilot}]",
        "virus: {name: Limpet, tasks: [nap]}",
        "network: {computers: [{name: A}], channels: [A -- B]}",
    ],
)
def test_a_file_in_any_state_has_a_form_with_all_that_is_wrong_with_it(text):
    manuscript = Manuscript("a.yaml", text)
    every_tab(manuscript)
    desk = Desk(manuscript, Contents(), Viewpoint())
    listed = html.unescape(desk.regions()["findings"]).lower()
    assert [it for it in desk.problems if desk.words(it).lower() not in listed] == []


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("use: free-trader\nturrets: [[datacaster]]", "Fit Basic Military electronics"),
        ("tons: 100\nturrets: [[beam lazer]]", "Change it to beam laser"),
        ("sides: {A: [scout], B: [corsiar]}", "Change it to corsair"),
        ("use: big-macintosh\ncomputer.rig.memory: 2D", "Fit the cheapest rig that works"),
        ("tons: 100\nturrets: [[sandcaster]]", "Load 12 sand"),
        ("use: gun-duel\nvariants: {old: {Corsair.count: 2}}", "Remove that variant"),
        ("tons: 100\narmuor: 2", "Change it to armour"),
        ("tons: 100\ncomputer:\n\tmodel: 2", "Indent with spaces"),
        ("tons: 100\narmour: 999", "Make it 100"),
        ("tons: 100\nthrust: lots", "Leave it blank"),
        ("tons: 100\nmascot: a cat", "Keep that line as a comment"),
        ("tons: 100\nturrets: [[beam laser], [beam laser]]", "Remove the last turret"),
        ("tons: 100\ncondition: {hull: 50}", "Leave it undamaged"),
        (
            "sides: {A: [{use: free-trader, turrets: [[datacaster]]}], B: [scout]}",
            "Fit Basic Military electronics",
        ),
    ],
)
def test_the_fix_that_is_offered_mends_the_fault(text, label):
    desk = Desk(Manuscript("a.yaml", text), Contents(), Viewpoint())
    marginal, remedy = next(iter(desk.remedies.items()))
    left = remedy.applied(desk.manuscript).marginals
    assert remedy.label == label
    assert [it for it in left if it.serious or it.fault.message == marginal.fault.message] == []
