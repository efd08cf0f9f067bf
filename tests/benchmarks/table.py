"""The table: how long a tap takes to reach the last of eight screens, on loopback.

Five of the crew, a player with the rest of their side, the shared screen and the GM follow a
battle. `python table.py browsers` opens each in Chromium, and times it until it is drawn.
"""

import shutil
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles

import psutil
import yaml
from playwright.sync_api import sync_playwright
from ticks import heading

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.guests import CREW, LONG_ODDS, Caller, Player, invitation, lay
from support.server import serving

SECONDS = 45
"""For each size of battle."""
WATCH = """new MutationObserver(() => requestAnimationFrame(() => { window.drawn = Date.now(); }))
    .observe(document, { subtree: true, childList: true, characterData: true })"""


def encounter(a_side):
    data = yaml.safe_load(LONG_ODDS) | {"turn_limit": 30}
    if a_side > 1:
        data["sides"]["Party"]["ships"].append({"use": "corsair", "count": a_side - 1})
        data["sides"]["Raiders"]["ships"][0]["count"] = a_side
    del data["sides"]["Raiders"]["doctrine"]
    return yaml.safe_dump(data, sort_keys=False)


def streams(app, guests):
    """Gives a function that says when the last of the screens last changed."""
    screens = [it.follow() for it in guests] + [Caller(app.link).follow("/api/table/follow")]
    return lambda: max(it.arrivals[-1] for it in screens)


def pages(app, guests, browser):
    opened = []
    for link in (*[it.link for it in guests], app.link.replace("/?", "/table?")):
        size = {"width": 390 if len(opened) < len(guests) - 1 else 1280, "height": 800}
        opened.append(page := browser.new_page(viewport=size))
        page.add_init_script(WATCH)
        page.goto(link)
        page.wait_for_selector(".theatre .marker")
    return lambda: max(it.evaluate("drawn") for it in opened) / 1000


def until_idle(server, pause):
    """Gives the processor time that the server has had, once it has stopped taking more."""
    spent = None
    while spent != (spent := sum(server.cpu_times()[:2])):
        time.sleep(pause)
    return spent


def taps(app, a_side, seed, browser):
    """For each tap of one battle: its turn, its wait, and the server's work."""
    lay(app, encounter(a_side), seed)
    link, server = invitation(app), psutil.Process(app.process.pid)
    players = {name: Player(link, name) for name in (*CREW, "Party")}
    guests = [*players.values(), Player(link, "screen")]
    last_change = pages(app, guests, browser) if browser else streams(app, guests)
    pause = 0.3 if browser else 0.04
    app.call("/api/table/begin")
    while questions := app.call("/api/table/station")["questions"]:
        question = questions[0]
        default = question["default"] and question["options"][question["default"] - 1]["name"]
        answer = question["options"][0]["name"] if default == "surrender" else ""
        before, tapped = until_idle(server, pause / 2), time.time()
        assert players[question["seat"]].order(question, answer)
        answered, work = time.time(), until_idle(server, pause) - before
        yield question["turn"], max(answered, last_change()) - tapped, work


def measure(app, a_side, browser):
    found, seed, deadline = [], 0, time.monotonic() + SECONDS
    while time.monotonic() < deadline:
        for tap in taps(app, a_side, seed := seed + 1, browser):
            found.append(tap)
            if time.monotonic() > deadline:
                break
        for context in browser.contexts if browser else ():
            context.close()
    turns, waits, work = zip(*found, strict=True)
    print(f"{a_side} a side, {len(found)} taps, up to turn {max(turns)}:")
    for what, seconds in (("until all have it", waits), ("the server's processor time", work)):
        high = quantiles(seconds, n=20, method="inclusive")[-1]
        print(f"  {what}: median {median(seconds) * 1000:.0f} ms, 95% within {high * 1000:.0f} ms")


if __name__ == "__main__":
    heading("From a tap to eight screens")
    with ExitStack() as stack:
        app = stack.enter_context(serving(stack.enter_context(tempfile.TemporaryDirectory())))
        browser = None
        if "browsers" in sys.argv:
            driver = stack.enter_context(sync_playwright())
            browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        for a_side in (1, 10):
            measure(app, a_side, browser)
