"""A GM prepares an encounter or a hack, in a real browser."""

from playwright.sync_api import expect

import ewar
from support.browser import in_both_browsers, retype
from support.job_forms import also_ask


def saved(page, app):
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("#standing")).to_have_text("Saved")
    return ewar.load_scenario(app.folder / page.locator("#chance").get_attribute("data-file"))


@in_both_browsers
def test_an_encounter_is_set_up_without_a_line_of_yaml(visit, app):
    app.write("ships/kestrel.yaml", "use: scout\nname: Kestrel\n")
    page = visit("/encounters")
    page.get_by_role("button", name="Choose the ships").click()
    page.get_by_role("button", name="Start it").click()
    page.get_by_label("Long", exact=True).check()
    retype(page.get_by_label("Name of side 2"), "Pirates")
    enemy = page.locator(".side").nth(1)
    retype(enemy.get_by_label("How many"), "2")
    enemy.get_by_label("Goal 1", exact=True).select_option("capture")
    enemy.get_by_label("How it fights").select_option("pirate")
    enemy.get_by_role("button", name="Add a wave").click()
    retype(enemy.get_by_label("Arrive on turn"), "6")
    page.get_by_role("link", name="Change it for this fight: Kestrel").click()
    retype(page.get_by_label("Armour", exact=True), "7")
    page.go_back()
    page.get_by_role("link", name="House rules").click()
    retype(page.get_by_role("searchbox"), "weapons beam laser damage")
    retype(page.get_by_label("Weapons: beam laser: damage"), "3d6")

    scenario = saved(page, app)
    party, pirates = scenario.sides["Party"], scenario.sides["Pirates"]
    assert (scenario.range, party.ships[0].armour) == ("Long", 7)
    assert (len(pirates.ships), pirates.goal, pirates.doctrine.name) == (2, ("capture",), "pirate")
    assert pirates.reinforcements[0].turn == 6
    assert str(scenario.house_rules.weapons["beam laser"].damage) == "3d6"
    assert app.read("ships/kestrel.yaml") == "use: scout\nname: Kestrel\n"


@in_both_browsers
def test_a_hacks_picture_follows_its_network(visit, app):
    page = visit("/encounters")
    page.get_by_role("button", name="New hack").click()
    page.get_by_role("link", name="Network", exact=True).click()
    page.get_by_role("button", name="Add a program").click()
    retype(page.get_by_role("group", name="Program 3").get_by_label("Name", exact=True), "Vault")
    expect(page.locator("network-picture")).to_contain_text("Vault")
    assert saved(page, app).network.computers[0].programs[2].name == "Vault"


@in_both_browsers
def test_a_random_encounter_for_two_ships_is_saved_only_if_it_is_wanted(visit, app):
    page = visit("/encounters?party=scout")
    page.get_by_role("button", name="Pick for me").click()
    page.get_by_role("button", name="Add a ship").click()
    page.get_by_label("Another of the party's ships").select_option("far-trader")
    page.get_by_role("button", name="Add a ship").click()
    page.get_by_label("Whom they meet").select_option("pirate")
    also_ask(page.get_by_role("button", name="Find one"), battles=200, seed=1)
    page.get_by_role("button", name="Find one").click()
    page.get_by_role("button", name="Keep it").wait_for(timeout=90_000)
    assert app.call("/api/files/list") == []
    page.get_by_role("button", name="Keep it").click()
    expect(page.locator(".side").nth(1).get_by_label("How it fights")).to_have_value("pirate")
    party = saved(page, app).sides["Party"].ships
    assert [ship.name for ship in party] == ["Scout", "Far Trader"]


@in_both_browsers
def test_a_change_that_is_refused_says_why(visit, app):
    app.write("a.yaml", "turn_limit: 1\nsides: {Red: [scout], Blue: [scout]}\n")
    page = visit("/edit?file=a.yaml")
    retype(page.get_by_label("Name of side 2"), "Red")
    page.keyboard.press("Tab")
    expect(page.locator("#notices")).to_contain_text("already one called 'Red'")
