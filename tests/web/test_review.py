"""Resolving an encounter, watching it, and carrying on from it."""

import pytest
from playwright.sync_api import expect

import ewar
from support.browser import PHONE, barriers, in_both_browsers, overflows, retype, saved_page
from support.job_forms import duel, follow, press

REPLAY = "/review?file=old.jsonl"


@pytest.fixture
def replay(app):
    """Two turns, in which Kestrel starts with a damaged drive and both ships are hard to kill."""
    app.write("duel.yaml", duel(turn_limit=2))
    worn = [
        "Kestrel.condition={hull: 1, hits: {m-drive: 1}}",
        "Red.structure=40",
        "Blue.structure=40",
    ]
    ewar.run(app.folder / "duel.yaml", seed=424242, changes=worn, replay=app.folder / "old.jsonl")
    return ewar.read_replay(app.folder / "old.jsonl")


@in_both_browsers
def test_an_encounter_is_resolved_kept_and_watched(app, visit):
    app.write("duel.yaml", duel(turn_limit=2))
    page = visit("/review", width=PHONE)
    page.get_by_role("link", name="Duel").first.click()
    retype(page.get_by_label("Seed"), "7")
    follow(page, "Roll, and watch", "replays")
    page.wait_for_selector("#chances polyline", state="attached")
    page.keyboard.press("End")
    kept = ewar.read_replay(app.folder / "replays/duel-7.jsonl")
    assert kept.outcome == ewar.run(app.folder / "duel.yaml", seed=7).replay.outcome
    assert page.inner_text("#moment").startswith(f"Turn {kept.turns}")
    assert not overflows(page)
    assert barriers(page) == []


@in_both_browsers
def test_a_branch_starts_at_the_turn_that_is_being_watched(app, visit, replay):
    page = visit(f"{REPLAY}#turn-2")
    page.wait_for_selector("#moment:has-text('Turn 2')")
    expect(page.locator("[name=from_turn]")).to_have_value("2")
    page.get_by_label("With this changed").select_option("Blue.crew.skill")
    page.get_by_label("4", exact=True).check()
    retype(page.locator("[name=from_turn]"), "1")
    page.evaluate("dispatchEvent(new Event('resize'))")
    assert page.input_value("[name=from_turn]") == "1"
    retype(page.locator("[name=from_turn]"), "2")
    assert "Blue crew skill 4" in press(page, "See the chances from there", 3).inner_text()
    follow(page, "Play on from there", "from-2")
    (branch,) = map(ewar.read_replay, (app.folder / "replays").iterdir())
    assert branch.events[: replay.opening(2)] == replay.events[: replay.opening(2)]
    assert branch.header["ships"][1]["crew"]["skill"] == 4


@in_both_browsers
def test_a_side_s_view_is_coached_and_saved_without_the_seed(visit, replay):
    page = visit(REPLAY)
    page.get_by_role("link", name="Red", exact=True).click()
    page.wait_for_selector("[aria-current]:has-text('Red')")
    expect(page.locator("#moment")).to_contain_text("Turn 1")
    expect(page.locator("#verdict")).to_be_hidden()
    page.keyboard.press("End")
    expect(page.locator("#verdict")).to_be_visible()
    assert "Coach: Red" in press(page, "Ask the coach", battles=20).inner_text()
    press(page, "Save this page")
    assert saved_page(page) == ewar.replay_page(replay, side="Red")


@in_both_browsers
def test_survivors_go_through_port_into_the_next_encounter(app, visit, replay):
    page = visit(REPLAY, width=PHONE)
    page.get_by_role("link", name="Carry the survivors on").click()
    assert "hit: m-drive" in page.inner_text(".survivors")
    assert "Kestrel is ready to leave" in press(page, "Put into port").inner_text()
    assert barriers(page) == []
    page.get_by_label("Encounter").select_option("duel.yaml")
    press(page, "Make the encounter")
    follow(page, "Red", "/edit")
    (kestrel,) = ewar.load_scenario(app.folder / "duel-with-kestrel.yaml").sides["Red"].ships
    assert (kestrel.structure, kestrel.condition.hits, kestrel.condition.hull) == (40, {}, None)


def test_survivors_take_the_place_of_whichever_side_is_chosen(app):
    asked = {"ships": ["scout"], "encounter": "mayday"}
    assert app.job("/api/review/next", **asked)["found"] == ["Pirates", "Merchants"]
    made = app.job("/api/review/next", **asked, side="Merchants")
    (ship,) = ewar.load_scenario(app.folder / made["file"]).sides["Merchants"].ships
    assert ship.name == "Scout"


def test_survivors_can_go_on_unrepaired_into_a_random_encounter(app, replay):
    (ship,) = app.job("/api/review/port", file="old.jsonl", ships=["Kestrel"])["found"]
    made = app.job("/api/review/next", ships=[ship["file"]], kind="pirate", battles=50)
    (kestrel,) = ewar.load_scenario(app.folder / made["file"]).sides["Party"].ships
    assert kestrel.condition.hits["m-drive"] >= 1
