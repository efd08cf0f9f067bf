import pytest

from ewar import what_if
from ewar.report.whatif.page import as_html
from support.browser import LAPTOP, PHONE, browser, open_page, overflows  # noqa: F401
from support.duels import skiff, write_duel

MARKUP = "</script><img src=x onerror=alert(1)>"


@pytest.fixture
def show(tmp_path, open_page):  # noqa: F811
    def shown(found, **window):
        (tmp_path / "page.html").write_text(as_html(found), "utf-8")
        return open_page(tmp_path / "page.html", **window)

    return shown


def test_one_varied_value_draws_a_curve_and_bars_to_scale(tmp_path, show):
    found = what_if(write_duel(tmp_path), battles=30, seed=1, vary="Red.crew.skill=0,1,4")
    page = show(found)
    track, fill = (
        page.locator(f".outcomes .{part}").first.bounding_box() for part in ("track", "fill")
    )
    assert fill["width"] / track["width"] == pytest.approx(
        found.variants[0].wins["Red"] / 30, abs=0.01
    )
    points = [each.bounding_box() for each in page.locator(".curve .s0 circle").all()]
    assert (points[2]["x"] - points[0]["x"]) / (points[1]["x"] - points[0]["x"]) == pytest.approx(
        4, abs=0.05
    )
    assert points[2]["y"] < points[0]["y"]

    command = page.get_by_text("--set Red.crew.skill=4").first
    assert not command.is_visible()
    page.locator("summary").last.click()
    assert command.is_visible()


def test_two_varied_values_draw_a_heat_map(tmp_path, show):
    vary = ["Red.crew.skill=0,3", "Blue.armour=0..2"]
    found = what_if(write_duel(tmp_path), battles=10, seed=1, vary=vary)
    cells = show(found).locator(".heat.s0 td").all_inner_texts()
    assert cells == [f"{10 * each.wins['Red']}.0%" for each in found.variants[1:]]


@pytest.mark.parametrize(("width", "dark"), [(LAPTOP, False), (PHONE, True)])
def test_names_stay_text_and_the_page_fits(tmp_path, show, width, dark):
    red = skiff(MARKUP, crew={"members": [{"name": '"><b>'}]})
    variants = {MARKUP: {"range": "Close"}}
    duel = write_duel(tmp_path, red, sides=(f"{MARKUP}!", "Blue"), name=MARKUP, variants=variants)
    page = show(what_if(duel, battles=5, vary={"note": [MARKUP, "b"]}), width=width, dark=dark)
    assert page.locator("h1").inner_text() == MARKUP
    assert page.locator("img, script").count() == 0
    assert not overflows(page)
    red_in_page = page.evaluate("getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0]")
    assert (int(red_in_page) < 128) == dark
