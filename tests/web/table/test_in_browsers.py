"""An evening at the table, in a browser for each person."""

import re
from contextlib import ExitStack, suppress

import pytest
from playwright.sync_api import expect

import ewar
from support.browser import LAPTOP, PHONE, barriers, by_keyboard, clashes, overflows
from support.guests import CREW, LONG_ODDS, Player, eventually, invitation, lay
from support.server import serving

SEEDED = {"seed": 5}
HOSTILE = "<img src=x onerror=alert(1)>"


@pytest.fixture
def device(browser):
    """Opens a link in a browser of its own. The test fails if a script throws."""
    troubles, contexts = [], []

    def opened(link, width=PHONE):
        contexts.append(context := browser.new_context(viewport={"width": width, "height": 800}))
        context.set_default_timeout(30_000)
        context.on("weberror", lambda error: troubles.append(str(error.error)))
        context.on("response", lambda it: it.status in (404, 500) and troubles.append(it.url))
        page = context.new_page()
        page.goto(link)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert troubles == []


def sit(device, link, name, width=PHONE):
    page = device(link, width)
    page.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).click()
    page.locator("#status p").wait_for()
    return page


def asked(app):
    """The question that the table waits for, if the game is not over."""
    return next((it for it in app.call("/api/table/station")["questions"] if it["due"]), None)


def card(page, question):
    return page.locator(f"#q-{question['id']}")


def answer(app, page, question):
    """As a player would: the suggested order, and a 9 on real dice.

    The page drops a tap on a button that has just moved, so one that does nothing is made again.
    """

    def taken():
        return page.wait_for_timeout(10) or asked(app) != question

    own_dice = question["dice"] == [2, 6]
    buttons = card(page, question).locator("button[value='9']" if own_dice else "button")
    buttons.first.click()
    with suppress(AssertionError):
        eventually(taken, seconds=10)
    if not taken():
        buttons.first.click()
        eventually(taken)


def play_until(app, pages, done):
    while (question := asked(app)) and not done(question):
        answer(app, pages[question["seat"]], question)
    return question


def moves(file):
    events = ewar.read_replay(file).events
    choices = [it.facts for it in events if (it.event, it.ship) == ("choice", "Kestrel")]
    return [facts["order"] for facts in choices if facts["decision"] == "move"]


def test_five_players_fight_a_battle_through_a_lost_connection_a_restart_and_an_undo(
    device, tmp_path
):
    with ExitStack() as servers:
        app = servers.enter_context(serving(tmp_path))
        app.write("long-odds.yaml", LONG_ODDS)
        gm = device(app.link, LAPTOP)
        gm.goto(f"{app.origin}/edit?file=long-odds.yaml")
        gm.get_by_role("link", name="Play at the table").click()
        gm.route("**/lay", lambda it: it.continue_(post_data=it.request.post_data_json | SEEDED))
        gm.get_by_role("button", name="Put it on the table").click()
        gm.get_by_role("button", name="Invite players").first.click()
        link = gm.get_by_label("Link", exact=True).input_value()
        gm.keyboard.press("Escape")
        pages = {name: sit(device, link, name) for name in CREW}
        screen = sit(device, link, "The shared screen", LAPTOP)
        gm.get_by_role("button", name="Begin").click()
        expect(gm.get_by_role("button", name="Undo")).to_be_visible()
        (file,) = (tmp_path / "replays").iterdir()
        pilot = pages[CREW[0]]

        # The pilot's phone drops off the Wi-Fi, and the order goes through when it is back.
        question = play_until(app, pages, lambda it: it["kind"] == "move")
        expect(screen.locator("#status")).to_contain_text(f"Waiting for {CREW[0]}")
        expect(pilot.locator("#status")).to_contain_text("Your move")
        pilot.context.set_offline(True)
        card(pilot, question).locator("[value='open 1']").click()
        expect(pilot.get_by_text("Reconnecting")).to_be_visible()
        assert moves(file) == []
        pilot.context.set_offline(False)
        eventually(lambda: pilot.wait_for_timeout(10) or moves(file) == ["open 1"])

        # It was the wrong order, and the GM takes it back.
        gm.get_by_role("button", name="Undo").click()
        eventually(lambda: gm.wait_for_timeout(10) or moves(file) == [])
        card(pilot, asked(app)).locator("[value='close 1']").dblclick(delay=60)
        eventually(lambda: pilot.wait_for_timeout(10) or moves(file) == ["close 1"])

        # The laptop dies in turn 2, and a tap that is made meanwhile outlasts a reload of others.
        question = play_until(app, pages, lambda it: it["turn"] == 2)
        waiting = card(pages[question["seat"]], question)
        waiting.wait_for()
        app.process.kill()
        app.process.wait()
        waiting.locator("button").first.click()
        app = servers.enter_context(serving(tmp_path, app.origin.rpartition(":")[2]))
        gm.context.request.get(app.link, max_redirects=0)
        expect(waiting).to_have_count(0, timeout=30_000)
        pilot.reload()

        play_until(app, pages, lambda it: False)
        verdict = gm.locator(".finale h2").inner_text()
        for page in (*pages.values(), screen):
            expect(page.locator(".finale h2")).to_have_text(verdict)
        replay = ewar.read_replay(file)
        assert ewar.verify_replay(file).standing == "verified"
        assert moves(file)[0] == "close 1"
        assert {it.rolled for event in replay.events for it in event.rolls if it.supplied} == {9}

        pilot.get_by_role("link", name="Watch the replay").click()
        expect(pilot.get_by_role("heading", level=1)).to_have_text("Long Odds, as Party saw it")
        expect(gm.get_by_role("link", name="Ask the coach")).to_be_visible()
        gm.get_by_role("link", name="Carry the survivors on").click()
        expect(gm.locator(".job-answer").first).to_contain_text("Kestrel", timeout=30_000)


def test_the_second_half_of_a_double_tap_does_not_answer_the_next_question(app, device):
    lay(app)
    page = sit(device, invitation(app), "All of Kestrel")
    app.call("/api/table/begin")
    card(page, asked(app)).locator("button").first.click(trial=True)
    sent = []
    page.on("request", lambda it: "/order" in it.url and sent.append(it))
    page.evaluate("""() => new Promise((done) => {
        const tap = () => document.querySelector(".question button").click();
        const first = document.querySelector(".question");
        new MutationObserver((_, watcher) => {
            if (first.isConnected) return;
            watcher.disconnect();
            tap();
            done();
        }).observe(document.getElementById("questions"), { childList: true });
        tap();
    })""")
    card(page, asked(app)).locator("button").first.click(trial=True)
    assert len(sent) == 1


def test_scanning_again_leads_back_to_the_seat_until_the_gm_removes_it(app, device):
    lay(app)
    page = sit(device, invitation(app), "Wren")
    page.goto(invitation(app))
    page.get_by_role("link", name="Carry on as Wren").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Wren")
    gm = device(app.link, LAPTOP)
    gm.goto(f"{app.origin}/table")
    gm.locator(".players summary", has_text="Wren").click()
    gm.locator(".players [open]").get_by_role("button", name="Remove").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("You have left the table")


def test_a_hack_is_played_by_keyboard_and_resumed_from_home(app, device):
    app.call("/api/table/clear")
    file = app.folder / app.call("/api/table/lay", file="efate-bank", seed=1)["file"]
    app.call("/api/table/clear")
    gm = device(app.link, LAPTOP)
    gm.locator(f"[data-file='replays/{file.name}'] a").click()
    by_keyboard(gm, "button", "Put it on the table")
    gm.locator("#status p").wait_for()
    page = device(invitation(app))
    page.get_by_role("button", name="Ilo").click(trial=True)
    by_keyboard(page, "button", "Ilo The hacker")
    gm.get_by_role("button", name="Begin").click(trial=True)
    by_keyboard(gm, "button", "Begin")
    for _ in range(4):
        first = card(page, question := asked(app)).locator("button").first
        first.click(trial=True)
        by_keyboard(page, "button", " ".join(first.inner_text().split()))
        expect(card(page, question)).to_have_count(0)
    expect(page.locator("network-picture")).to_be_visible()
    expect(page.locator("#latest")).not_to_contain_text("Your rolls show here")
    assert ewar.verify_replay(file).standing == "unfinished"


def test_every_screen_fits_bars_nobody_and_keeps_text_as_text(app, device):
    lay(app, LONG_ODDS.replace("Red Jackal", HOSTILE).replace("Wren", f"'{HOSTILE}'"))
    link = invitation(app)
    Player(link, CREW[0])
    pages = [device(link), sit(device, link, "All of Kestrel"), device(app.link)]
    pages += [sit(device, link, "The shared screen")]
    pages[2].goto(f"{app.origin}/table")
    app.call("/api/table/begin")
    app.call("/api/table/finish-turn", **app.call("/api/table/station"))
    for page in pages:
        expect(page.locator("main")).to_contain_text(re.compile("Turn 2|Who are you playing"))
        assert page.locator("img[src=x]").count() == 0
        assert barriers(page) == []
        for width in (PHONE, LAPTOP):
            page.set_viewport_size({"width": width, "height": 800})
            page.wait_for_timeout(100)
            assert (overflows(page), clashes(page, "main")) == (False, [])
