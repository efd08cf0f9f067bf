"""The Ask screen, and the chance beside the editor."""

import re

import pytest
from playwright.sync_api import expect

import ewar
from ewar.web.knobs import knobs
from support.browser import PHONE, barriers, clashes, in_both_browsers, overflows
from support.job_forms import duel, follow, press

ENCOUNTERS = [entry.name for entry in ewar.library("encounter")]


@pytest.fixture
def ask(app, visit):
    app.write("duel.yaml", duel())
    return lambda tab, **window: visit(f"/ask?file=duel.yaml&q={tab}", **window)


@in_both_browsers
def test_the_chance_beside_the_editor_follows_the_unsaved_draft(app, visit):
    app.write("duel.yaml", duel(turn_limit=1))
    page = visit("/edit?file=duel.yaml")
    page.wait_for_selector(".live .risks th:has-text('Ana')")
    hopeless = duel(turn_limit=1).replace("name: Shrike", "name: Shrike\n      armour: 50")
    page.get_by_role("link", name="Text", exact=True).click()
    page.locator("#text").fill(hopeless.replace("Ana", "Bo"))
    page.wait_for_selector(".live[data-state=done] .risks th:has-text('Bo')")
    assert page.inner_text(".live .headline b") == "0%"
    assert barriers(page) == []
    page.get_by_role("button", name="Watch one").first.click()
    page.wait_for_selector("#verdict")
    (replay,) = map(ewar.read_replay, (app.folder / "replays").iterdir())
    assert replay.header["ships"][1]["armour"] == 50
    assert app.read("duel.yaml") == duel(turn_limit=1)


@in_both_browsers
def test_chances_show_as_they_grow_can_be_stopped_and_open_a_typical_battle(app, visit):
    app.write("duel.yaml", duel(variants={"far": {"range": "Long"}}))
    page = visit("/ask?file=duel.yaml")
    page.select_option("[name=battles]", index=2)
    page.get_by_role("button", name="Ask again").click()
    page.wait_for_selector(".risks th:has-text('Ana')")
    page.get_by_role("button", name="Stop").click()
    page.wait_for_selector("text=This is what was known by then")
    win = page.get_by_role("link", name="Watch one: Win for").first
    winner = win.get_attribute("aria-label").split()[-1]
    win.click()
    assert f"Victory for {winner}" in page.inner_text("#verdict")


@in_both_browsers
def test_two_things_are_varied_by_ticking_their_values(ask):
    page = ask("vary", width=PHONE)
    page.get_by_label("And also").select_option("range")
    for value in ("1", "2", "3", "Adjacent", "Medium", "Long", "Very Long", "Distant"):
        page.get_by_label(value, exact=True).uncheck()
    press(page, "Compare them", battles=4)
    heat = page.locator(".heat").first
    assert heat.locator("th").all_inner_texts() == ["Close", "Short", "0", "4"]
    assert not overflows(page)
    assert clashes(page, ".job-answer") == []
    assert barriers(page) == []


@in_both_browsers
def test_a_balance_can_be_kept_as_an_encounter(app, ask):
    page = ask("balance")
    answer = press(page, "Find the balance", battles=10)
    skill = re.search(r"Blue crew skill (-?\d+) comes nearest to 70% for Red", answer.inner_text())[
        1
    ]
    follow(page, "Save it this way", "/edit")
    (kept,) = app.folder.glob("duel-*.yaml")
    assert ewar.load_scenario(kept).sides["Blue"].ships[0].crew.skill == int(skill)


def test_a_balance_sends_what_it_knows_while_it_searches(app):
    app.write("duel.yaml", duel())
    asked = {"file": "duel.yaml", "balance": "Blue.crew.skill", "battles": 100_000}
    updates = (data for kind, data in app.events("/api/ask/what-if", **asked) if kind == "update")
    assert "Win for Red" in next(each["html"] for each in updates if "html" in each)


@in_both_browsers
def test_the_best_plans_are_found(ask):
    assert "The best plans" in press(ask("tactics"), "Find the best plans", battles=60).inner_text()


@in_both_browsers
def test_the_best_refit_is_put_into_the_encounter(app, visit):
    """An unarmed ship can beat an unarmed hulk only by buying a weapon."""
    hulk = "{name: Shrike, tons: 100, condition: {hull: 0, structure: 1}}"
    app.write("kestrel.yaml", "name: Kestrel\ntons: 100\nthrust: 2\n")
    app.write("a.yaml", f"range: Close\nturn_limit: 4\nsides: {{A: [kestrel.yaml], B: [{hulk}]}}")
    page = visit("/ask?file=a.yaml&q=refit")
    assert "Save it as a ship" in press(page, "Find the best refits", battles=300).inner_text()
    assert barriers(page) == []
    follow(page, "Use the best refit", "/edit")
    assert ewar.load_scenario(app.folder / "a-after-a-refit.yaml").sides["A"].ships[0].turrets
    assert not ewar.load_scenario(app.folder / "a.yaml").sides["A"].ships[0].turrets


@in_both_browsers
def test_exact_odds_are_for_the_ships_as_the_encounter_has_them(ask):
    page = ask("odds")
    page.get_by_label("At range").select_option("Medium")
    # 2d6 + Gunner 1 against 8, with nothing for a beam laser at Medium: 21 throws in 36.
    assert press(page, "Work out the odds").query_selector(".headline b").inner_text() == "58.3%"
    page.get_by_label("What they try").select_option("hack")
    page.get_by_role("button", name="Work out the odds").click()
    assert "datacaster" in page.inner_text("[data-state=failed] > .job-message")


@in_both_browsers
def test_any_two_ships_can_be_matched(visit):
    page = visit("/ask")
    assert barriers(page) == []
    page.get_by_role("button", name="Who wins?").click()
    expect(page.locator("h1")).to_have_text("Far Trader against Corsair", timeout=20_000)


@pytest.mark.parametrize("name", ENCOUNTERS)
def test_every_knob_of_a_library_encounter_can_be_turned(name):
    for group in knobs(ewar.load_scenario(name)).values():
        for knob in group:
            ewar.load_scenario(name, [f"{knob.path}={knob.values[1]}"])
