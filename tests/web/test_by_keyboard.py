"""An evening's preparation with no mouse. A ship's is in test_ships_in_browser.py."""

from functools import partial

from playwright.sync_api import expect

import ewar
from support.browser import by_keyboard, in_both_browsers, saved_page, tab_to
from support.job_forms import duel


@in_both_browsers
def test_an_encounter_is_changed_asked_about_resolved_and_carried_on(visit, app):
    app.write("duel.yaml", duel(turn_limit=1, **{"Kestrel.structure": 40}))
    page = visit("/")
    press = partial(by_keyboard, page)
    press("link", "Duel")
    tab_to(page, page.get_by_role("radio", name="Close"))
    page.keyboard.press("ArrowRight")
    expect(page.locator("#standing")).to_have_text("Not saved")
    press("link", "Exact odds")
    press("button", "Work out the odds")
    expect(page.locator(".job-answer")).to_contain_text("At Short range")
    press("link", "Resolve it")
    press("button", "Ask the coach")
    expect(page.get_by_text("Coach: Red")).to_be_visible(timeout=60_000)
    press("button", "Save the page")
    assert "Kestrel" in saved_page(page)
    press("link", "Carry the survivors on")
    press("button", "Put into port")
    tab_to(page, page.get_by_label("Encounter"))
    page.keyboard.press("ArrowDown")
    press("button", "Make the encounter")
    press("button", "Red")
    page.wait_for_url("**/edit?file=duel-with-kestrel.yaml")
    assert ewar.load_scenario(app.folder / "duel-with-kestrel.yaml").range == "Short"


@in_both_browsers
def test_a_hack_is_made_deleted_and_brought_back(visit, app):
    page = visit("/encounters")
    press = partial(by_keyboard, page)
    press("button", "New hack")
    press("link", "Network")
    press("button", "Add a program")
    expect(page.get_by_role("group", name="Program 3").get_by_label("Name")).to_be_focused()
    press("button", "Save")
    expect(page.locator("#standing")).to_have_text("Saved")
    press("link", "Home")
    press("button", "Delete hack.yaml")
    press("button", "Undo")
    expect(page.get_by_role("link", name="New hack")).to_be_visible()
    assert len(ewar.load_scenario(app.folder / "hack.yaml").network.computers[0].programs) == 3
