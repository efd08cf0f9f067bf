"""A GM prepares a ship, in a real browser."""

import re
from functools import partial

from playwright.sync_api import expect

import ewar
from support.browser import by_keyboard, in_both_browsers, retype
from support.paragraphs import HEADING, SENTENCES

SHEETS = "Ana Voss 7A8B96\nPilot-2, Vacc Suit-0\n\nBram Okafor 898776\nEngineer-3, Mechanic-1\n"


def saved(page, app, file):
    page.keyboard.press("Control+s")
    expect(page.locator("#standing")).to_have_text("Saved")
    return ewar.load_ship(app.folder / file)


@in_both_browsers
def test_a_library_ship_is_refitted_and_crewed_by_keyboard_alone(visit, app):
    page = visit("/ships")
    press = partial(by_keyboard, page)
    press("link", "Far Trader")
    retype(page.get_by_label("Name it"), "Kestrel")
    page.keyboard.press("Enter")
    press("link", "Weapons")
    press("button", "Add a turret")
    expect(page.get_by_label("Turret 1, Weapon 1", exact=True)).to_be_focused()
    page.keyboard.type("d")
    expect(page.locator("#checks")).to_contain_text("needs Basic Military electronics")
    press("button", "Fit Basic Military electronics")
    expect(page.locator("#checks")).to_contain_text("Ready to use")
    press("link", "Crew")
    press("button", "Paste sheets")
    page.keyboard.insert_text(SHEETS)
    press("button", "Put them aboard")
    press("button", "Done")
    expect(page.locator(".posts li", has_text="Bram Okafor")).to_contain_text("Engineer 3")

    ship = saved(page, app, "kestrel.yaml")
    assert (ship.turrets, ship.electronics.suite) == ((("datacaster",),), "Basic Military")
    assert [(it.name, *it.post) for it in ship.crew.members] == [
        ("Ana Voss", "pilot"),
        ("Bram Okafor", "engineer"),
    ]
    assert app.read("kestrel.yaml").startswith("use: far-trader\nname: Kestrel\n")


@in_both_browsers
def test_a_pasted_description_becomes_a_ship_and_nonsense_is_explained(visit, app):
    page = visit("/ships")
    page.get_by_role("button", name="Paste a ship").click()
    page.get_by_label("Its description").fill("Eggs, flour and milk.")
    page.get_by_role("button", name="Read it").click()
    expect(page.locator("#paste .outcome")).to_contain_text("holds no ship or character")
    page.get_by_label("Its description").fill(f"{HEADING}\n{' '.join(SENTENCES.values())}")
    page.get_by_role("button", name="Read it").click()
    page.get_by_role("link", name="Look it over").click()
    expect(page.get_by_label("Tons", exact=True)).to_have_value("1200")


@in_both_browsers
def test_a_rig_is_built_against_its_limits(visit, app):
    app.write("a.yaml", "tons: 100\ncomputer: {model: 4, software: [Security/2]}\n")
    page = visit("/edit?file=a.yaml&tab=rig")
    page.get_by_role("button", name="Build my own from parts").click()
    retype(page.get_by_label("Memory", exact=True), "1D")
    expect(page.locator(".meter.danger")).to_have_text(re.compile(r"Memory used\s*2D of 1D"))
    expect(page.locator(".mark.danger")).to_contain_text("take 2D of memory, but there is 1D")
    expect(page.locator("#draft-form")).not_to_contain_text("--set")
    retype(page.get_by_label("Memory", exact=True), "5D")
    expect(page.locator("#checks")).to_contain_text("Ready to use")
    assert saved(page, app, "a.yaml").computer.rig[0].memory == 5


@in_both_browsers
def test_a_fault_is_shown_beside_its_field_and_the_typing_goes_on(visit, app):
    app.write("a.yaml", "tons: 100\n")
    page = visit("/edit?file=a.yaml")
    armour = page.get_by_label("Armour", exact=True)
    armour.press_sequentially("999")
    expect(armour).to_have_accessible_description(re.compile("the limits are 0 and 100"))
    page.keyboard.press("Backspace")
    expect(page.locator("#checks")).to_contain_text("Ready to use")
    assert saved(page, app, "a.yaml").armour == 99


def test_the_largest_ships_sheet_prints_on_one_page(visit, app):
    crew = ", ".join(f"{{name: Hand {n}, post: gunner, skills: Gunner 2}}" for n in range(8))
    app.write("a.yaml", f"use: dreadnought\ncrew.members: [{crew}]\n")
    printed = visit("/sheet?file=a.yaml").pdf(format="Letter")
    assert len(re.findall(rb"/Type /Page\b", printed)) == 1


def test_a_pasted_ship_file_is_kept_whole_and_not_taken_for_a_crew(app):
    crew = "crew:\n  members:\n  - name: Ana\n    upp: 7A8B96\n    skills: Pilot 2\n"
    pasted = f"# Ours\nname: Kestrel\nuse: far trader\nturrets:\n  - [beam laser]\n{crew}"
    assert app.read(app.call("/api/ships/paste", pasted=pasted)["file"]) == pasted


def test_sheets_pasted_with_a_ship_are_pointed_to_the_crew_tab(app):
    pasted = f"{HEADING}\n{' '.join(SENTENCES.values())}\n\n{SHEETS}"
    assert (
        "Bram Okafor aboard, use Paste sheets"
        in app.call("/api/ships/paste", pasted=pasted)["html"]
    )
