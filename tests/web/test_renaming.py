"""A new name for a ship or a side reaches the paths and orders that had the old one."""

from playwright.sync_api import expect

import ewar
from support.browser import retype

SHIP = "use: corsair\nname: Lucky Star\n"
ENCOUNTER = """\
name: Lucky Star at bay  # Lucky Star's last stand
sides:
  Party: [lucky star.yaml]
  Pirates: [corsair]
Lucky Star.thrust: 2
orders:
  - {turn: 1, ship: Lucky Star, order: hold}
  - turn: 2
    ship: Corsair
    order: lock Lucky Star
variants:
  armoured: {Lucky Star.armour: 9}
  veterans: {Pirates.crew.skill: 3}
"""
ANOTHER = "sides: {A: [{use: scout, name: Lucky Star}], B: [scout]}\nLucky Star.armour: 1\n"


def renamed(new):
    """The title and the comment are the GM's own words."""
    title, rest = ENCOUNTER.split("\n", 1)
    return f"{title}\n{rest.replace('Lucky Star', new)}"


def campaign(app):
    for file, text in {"lucky star": SHIP, "bay": ENCOUNTER, "another": ANOTHER}.items():
        app.write(f"{file}.yaml", text)


def test_the_encounters_that_use_a_ship_follow_its_name(app, visit):
    campaign(app)
    page = visit("/edit?file=lucky star.yaml")
    retype(page.get_by_label("Name", exact=True), "Lucky Star II")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_text("Its name has changed in bay.yaml too.")).to_be_visible()
    assert (app.read("bay.yaml"), app.read("another.yaml")) == (renamed("Lucky Star II"), ANOTHER)
    assert ewar.load_scenario(app.folder / "bay.yaml").sides["Party"].ships[0].thrust == 2


def test_an_encounter_is_left_alone_if_the_new_name_would_not_mend_it(app):
    campaign(app)
    ship = app.call("/api/files/read", file="lucky star.yaml")
    saved = app.call("/api/files/save", **ship | {"text": "use: corsair\nname: 'Star: {'\n"})
    assert (saved["renamed_in"], app.read("bay.yaml")) == ([], ENCOUNTER)


def test_a_draft_s_variants_follow_the_name_of_a_side_or_of_a_ship(app):
    campaign(app)
    edits = [
        {"path": ["sides", "Pirates"], "new_key": "Reavers"},
        {"path": ["sides", "Party", "ships", 0, "name"], "value": "Wren"},
    ]
    draft = app.call("/api/drafts/revise", file="bay.yaml", text=ENCOUNTER, edits=edits)
    assert draft["ok"], draft["faults"]
    assert "{Wren.armour: 9}" in draft["text"]
    assert "{Reavers.crew.skill: 3}" in draft["text"]
