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
    expect(page.get_by_text("The new name is in bay.yaml too.")).to_be_visible()
    assert (app.read("bay.yaml"), app.read("another.yaml")) == (renamed("Lucky Star II"), ANOTHER)
    assert ewar.load_scenario(app.folder / "bay.yaml").sides["Party"].ships[0].thrust == 2


def test_an_encounter_is_left_alone_if_the_new_name_would_not_mend_it(app):
    campaign(app)
    ship = app.call("/api/files/read", file="lucky star.yaml")
    saved = app.call("/api/files/save", **ship | {"text": "use: corsair\nname: 'Star: {'\n"})
    assert (saved["renamed_in"], app.read("bay.yaml")) == ([], ENCOUNTER)


def test_a_character_s_new_name_is_followed_along_with_the_ship_s(app):
    crewed = SHIP + "crew: [{name: Ana, post: pilot}, {name: Bo Tanaka, post: gunner}]\n"
    encounter = ENCOUNTER + "  quick: {Lucky Star.crew.members.Bo Tanaka.dex: 12}\n"
    app.write("lucky star.yaml", crewed)
    app.write("bay.yaml", encounter)
    ship = app.call("/api/files/read", file="lucky star.yaml")
    text = crewed.replace("Tanaka", "Reyes").replace("Lucky Star", "Wren")
    app.call("/api/files/save", **ship | {"text": text})
    assert (
        app.read("bay.yaml") == renamed("Wren") + "  quick: {Wren.crew.members.Bo Reyes.dex: 12}\n"
    )


def test_a_name_that_is_typed_by_way_of_another_ship_s_is_followed_once_it_is_whole(app, visit):
    campaign(app)
    page = visit('/edit?file=bay.yaml&at=["sides","Party","ships",0]')
    name = page.get_by_label("Name", exact=True)
    name.clear()
    name.press_sequentially("Corsair II", delay=200)
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("#standing")).to_have_text("Saved")
    assert "{Corsair II.armour: 9}" in app.read("bay.yaml")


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
