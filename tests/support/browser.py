"""Pages in a headless browser. A test module imports both fixtures, and uses `open_page`."""

import shutil
from contextlib import suppress
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

LAPTOP, PHONE = 1280, 390
# Each one's program, and the channel on which Playwright drives a build that is not its own.
_BROWSERS = {"chromium": ("chromium", None), "firefox": ("firefox-esr", "moz-firefox")}
_PREFS = {"browser.download.alwaysOpenPanel": False}  # It would take the keyboard.
in_both_browsers = pytest.mark.parametrize("browser", _BROWSERS, indirect=True)


@pytest.fixture(scope="module")
def browser(request, tmp_path_factory):
    """Chromium, unless the test is marked `in_both_browsers`."""
    name = getattr(request, "param", "chromium")
    program, channel = _BROWSERS[name]
    if (path := shutil.which(program)) is None:
        pytest.skip(f"there is no {program} on the PATH to open the page in")
    with sync_playwright() as driver:
        folder = tmp_path_factory.mktemp("downloads")
        launched = driver[name].launch(
            executable_path=path, channel=channel, downloads_path=folder, firefox_user_prefs=_PREFS
        )
        launched.downloads = folder
        yield launched
        launched.close()


@pytest.fixture
def open_page(browser):
    """Opens a file. The test fails if a page logs an error, opens a dialog or asks for anything."""
    troubles, pages = [], []

    def opened(path, *, width=LAPTOP, dark=False, fragment=""):
        address = Path(path).resolve().as_uri()
        page = browser.new_page(
            viewport={"width": width, "height": 800},
            color_scheme="dark" if dark else "light",
            offline=True,
        )
        pages.append(page)
        page.on("console", lambda said: said.type == "error" and troubles.append(said.text))
        page.on("pageerror", lambda error: troubles.append(str(error)))
        page.on("dialog", lambda dialog: (troubles.append(dialog.message), dialog.dismiss()))
        page.on(
            "request", lambda asked: asked.url.startswith(address) or troubles.append(asked.url)
        )
        page.goto(f"{address}#{fragment}" if fragment else address)
        return page

    yield opened
    for page in pages:
        page.close()
    assert not troubles, troubles


def saved_page(page):
    """The text of the page that is being downloaded. Firefox sends no event for it."""
    for _ in range(600):
        for file in page.context.browser.downloads.iterdir():
            with suppress(FileNotFoundError):  # It is renamed as it is finished.
                if (text := file.read_text("utf-8")).rstrip().endswith("</html>"):
                    file.unlink()
                    return text
        page.wait_for_timeout(100)
    pytest.fail("nothing was downloaded")


def overflows(page):
    """Whether the page is wider than its window."""
    return page.evaluate("document.documentElement.scrollWidth > window.innerWidth")


_CLASHES = """(within) => {
    const pane = (it) =>
        it && (getComputedStyle(it).overflowY === "auto" ? it : pane(it.parentElement));
    const texts = document.createTreeWalker(document.querySelector(within), NodeFilter.SHOW_TEXT);
    const [labels, range] = [[], document.createRange()];
    for (let text; (text = texts.nextNode()); ) {
        const holder = text.parentElement;
        if (!text.data.trim() || !holder.checkVisibility({ visibilityProperty: true })) continue;
        range.selectNode(text);
        const cut = getComputedStyle(holder).overflow === "hidden";
        for (const box of cut ? [holder.getBoundingClientRect()] : range.getClientRects()) {
            labels.push({ text, box, holder, cut, pane: pane(holder) });
        }
    }
    const meet = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;
    const inView = (it) => !it.pane || meet(it.box, it.pane.getBoundingClientRect());
    const wraps = (a, b) => a.cut && a.holder.contains(b.holder);
    const clash = (a, b) =>
        a.text !== b.text && meet(a.box, b.box) && !wraps(a, b) && !wraps(b, a) &&
        (a.pane === b.pane || (inView(a) && inView(b)));
    return labels.flatMap((one, place) => labels.slice(0, place)
        .filter((other) => clash(one, other))
        .map((other) => [other.text.data, one.text.data]));
}"""


def clashes(page, within):
    """Each pair of texts that are printed over each other, in the element with that selector."""
    return page.evaluate(_CLASHES, within)


_WAY = """(target) => {
    const here = document.activeElement;
    const behind = here.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING;
    return target === here ? null : behind ? "Shift+Tab" : "Tab";
}"""


def tab_to(page, target):
    """Tab to what a locator finds, as far as it takes, and give that locator."""
    target.wait_for()
    page.wait_for_load_state()
    for _ in range(120):
        if (key := target.evaluate(_WAY)) is None:
            return target
        page.keyboard.press(key)
    pytest.fail(f"Tab never reached {target}")


def by_keyboard(page, role, name):
    tab_to(page, page.get_by_role(role, name=name, exact=True).first)
    page.keyboard.press("Enter")


def typed(page, label, text):
    """Tab to a field, and type over what it holds."""
    retype(tab_to(page, page.get_by_label(label, exact=True).first), text)


def retype(field, text):
    """With real keys, since in Firefox `fill` adds to a number and sends no `change`."""
    field.wait_for()
    field.press("Control+a")
    field.page.keyboard.type(text)


def barriers(page):
    """The serious faults of accessibility that axe finds in the page, in light and in dark."""
    found = []
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        found += [
            f"{scheme}, {fault['id']}: {node['html'][:120]} {node['failureSummary']}"
            for fault in Axe().run(page).response["violations"]
            if fault["impact"] in ("serious", "critical")
            for node in fault["nodes"]
        ]
    return found
