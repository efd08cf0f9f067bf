"""Making a replay's page, and the processor time of one step through it in Chromium."""

import shutil
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright
from ticks import heading

import ewar

STEP_THROUGH = """async () => {
    for (let frame = 0; frame <= slider.max; frame++) {
        slider.value = frame;
        slider.dispatchEvent(new Event("input"));
        await new Promise(requestAnimationFrame);
    }
    return Number(slider.max) + 1;
}"""


def step_seconds(browser, path):
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    page.goto(path.as_uri())
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})
    frames = page.evaluate(STEP_THROUGH)
    metrics = session.send("Performance.getMetrics")["metrics"]
    return next(each["value"] for each in metrics if each["name"] == "TaskDuration") / frames


if __name__ == "__main__":
    heading("ewar replay html, on border-incident")
    with sync_playwright() as driver, tempfile.TemporaryDirectory() as folder:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        for count in (1, 20, 100):
            counts = {f"{ship}.count": count for ship in ("Big Macintosh", "Zhodani SDB")}
            replay = ewar.run("border-incident", seed=1, changes=counts).replay
            path, began = Path(folder, f"{count}.html"), time.process_time()
            ewar.replay_page(replay, path)
            made = time.process_time() - began
            print(
                f"  {count} a side: made in {made:.1f} s, {path.stat().st_size / 1e6:.1f} MB;"
                f" a step takes {1000 * step_seconds(browser, path):.0f} ms"
            )
