"""Takes the manual's pictures again: `python tests/pictures.py`."""

import base64
import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

import ewar
from support.browser import LAPTOP, PHONE
from support.guests import CREW, LONG_ODDS, Player, due, invitation, lay
from support.server import serving

DOCS = Path(__file__).parents[1] / "docs"


def opened(browser, link, width=LAPTOP, height=800):
    page = browser.new_page(viewport={"width": width, "height": height})
    page.goto(link)
    return page


def preparing(app, browser):
    party = LONG_ODDS.replace("turn_limit: 3\n", "").partition("  Raiders:")[0]
    app.write("long-odds.yaml", f"{party}  Raiders: [corsair, scout]\n")
    page = opened(browser, app.link)
    page.goto(f"{app.origin}/edit?file=long-odds.yaml")
    page.wait_for_selector("#chance .live[data-state=done]", timeout=60_000)
    page.screenshot(path=DOCS / "app.png")


def reviewing(app, browser):
    file = app.folder / "border.html"
    ewar.replay_page(ewar.run("border-incident", seed=1).replay, file)
    opened(browser, f"{file.as_uri()}#turn-2-ship-action").screenshot(path=DOCS / "replay.png")


def playing(app, browser):
    """The pilot's, the gunner's and the operator's phones, side by side in turn 2."""
    lay(app)
    players = [Player(invitation(app), name) for name in CREW]
    app.call("/api/table/begin")
    while (asked := due(players))[1]["turn"] < 2:
        asked[0].order(asked[1])
    phones = [opened(browser, player.link, PHONE, 760) for player in players[:3]]
    phones[-1].wait_for_timeout(1500)
    shots = [base64.b64encode(phone.screenshot()).decode() for phone in phones]
    page = opened(browser, "about:blank", 3 * PHONE + 48, 760)
    row = "".join(f'<img src="data:image/png;base64,{shot}">' for shot in shots)
    page.set_content(f'<body style="margin:0;display:flex;gap:24px;background:#888">{row}')
    page.screenshot(path=DOCS / "table.png")


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(Path(folder, "campaign")) as app,
        sync_playwright() as driver,
    ):
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        for take in (preparing, reviewing, playing):
            take(app, browser)
