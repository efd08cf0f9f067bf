"""The replay page, driven in Chromium."""

from itertools import combinations

import pytest

import ewar
from support.browser import PHONE, browser, open_page, overflows  # noqa: F401
from support.fights import scenario_of
from support.replays import played, slugfest
from support.viewer import HOSTILE, line_of_battle, refitted_network, scripted_duel


@pytest.fixture
def view(open_page, tmp_path):  # noqa: F811
    def viewed(replay, side=None, battles=0, **window):
        path = tmp_path / "page.html"
        ewar.replay_page(replay, path, side=side, battles=battles, force=True)
        return open_page(path, **window)

    return viewed


def texts(page, selector):
    return page.locator(selector).all_text_contents()


def step_through(page):
    """Draws every frame, and returns the label of each."""
    return page.evaluate("""() => Array.from({length: +slider.max + 1}, (_, frame) => {
        slider.value = frame;
        slider.dispatchEvent(new Event("input"));
        return moment.textContent;
    })""")


def test_keys_buttons_and_links_move_through_turns_and_phases(view):
    page = view(scripted_duel())
    moments = [page.inner_text("#moment")]
    for key in ("ArrowRight", "ArrowRight", "PageDown", "ArrowLeft", "Home"):
        page.keyboard.press(key)
        moments.append(page.inner_text("#moment"))
    assert moments == [
        "Turn 1 · Start",
        "Turn 1 · Manoeuvre",
        "Turn 1 · Combat",
        "Turn 2 · Manoeuvre",
        "Turn 1 · Ship Action",
        "Turn 1 · Start",
    ]
    page.click("#next-turn")
    page.wait_for_url("**#turn-2-manoeuvre")
    page.click("#timeline a[href='#turn-4']")
    page.wait_for_selector("#moment[href^='#turn-4']")
    page.keyboard.press("End")
    assert page.inner_text("#moment").startswith("Turn 5")
    page.click("#play")
    assert page.inner_text("#moment") == "Turn 1 · Start"


def test_a_lock_and_a_jam_are_drawn_while_they_hold(view):
    page = view(scripted_duel(), fragment="turn-1-combat")
    assert texts(page, "#timeline .parties") == ["jam Red → Blue", "lock Red → Blue"]
    assert texts(page, ".band.taken title") == ["Short"]
    drawn = ".tie:is(.lock, .jam) title"
    assert texts(page, drawn) == []
    page.keyboard.press("ArrowRight")
    assert texts(page, drawn) == ["lock: Red → Blue"]
    for _ in range(2):
        page.keyboard.press("PageDown")
    assert texts(page, drawn) == ["jam: Red → Blue", "lock: Red → Blue"]
    page.keyboard.press("PageDown")  # A jam lasts until the end of the next turn.
    assert texts(page, drawn) == ["lock: Red → Blue"]


def test_filtered_events_open_to_their_working_and_reasons(view):
    page = view(scripted_duel())
    page.check("#all-turns")
    page.select_option("#kind", "electronic warfare")
    assert page.locator(".entry").count() == 2
    page.select_option("#kind", "lock")
    page.click(".entry summary")
    assert "2d6 (6+5)" in page.inner_text(".entry .roll")
    assert page.inner_text(".entry .reason").endswith('"lock Blue": scripted')

    page.select_option("#kind", "initiative")
    assert page.locator(".entry").count() > 0
    page.select_option("#kind", "choice")
    page.select_option("#ship", "Blue")
    assert not any("lock" in text for text in texts(page, ".entry summary"))


def test_cards_follow_the_damage_and_show_the_rig_against_its_limits(view):
    replay = played("border-incident")
    page = view(replay, battles=3, dark=True)
    assert page.inner_text("#verified summary") == "✓ Verified"
    card = page.locator(".ship-card", has_text="Big Macintosh").first
    rig = ewar.check("big-macintosh")[0].rig
    assert f"Power{rig.power_draw}D/{rig.power_output}D" in texts(card, ".gauge")
    assert {"Hull8/8"} <= set(texts(card, ".gauge"))
    assert "Intrusion/3" in texts(card, ".chip")
    page.keyboard.press("End")
    assert f"Hull{replay.outcome['ships'][0]['hull']}/8" in texts(card, ".gauge")

    page.click(".charted", position={"x": 44, "y": 80})
    assert page.inner_text("#moment").startswith("Turn 1 ")


def test_a_hack_shows_the_way_through_its_network(view):
    hacks = (played("blanca-impound", seed) for seed in range(100))
    page = view(next(hack for hack in hacks if hack.outcome["winner"] == "intruder"))
    assert len(texts(page, ".part")) == 7
    assert texts(page, ".part.reached b") == ["Gate jack"]
    lit = set()
    for _ in step_through(page):
        lit |= set(texts(page, ".part.reached b"))
        page.keyboard.press("ArrowLeft")
    assert lit == {"Gate jack", "Scanner", "Motor", "Link", "Security", "Clamps"}


@pytest.mark.parametrize(
    ("name", "side"),
    [
        ("behind-the-firewall", None),
        ("fleet-action", "Mercenaries"),
        ("jetsom", "intruder"),
        ("efate-bank", "defender"),
    ],
)
def test_every_frame_draws_on_a_phone(view, name, side):
    replay = played(name)
    page = view(replay, side, width=PHONE)
    assert step_through(page)[-1].split()[1] == str(replay.turns)
    assert not overflows(page)


def test_a_network_that_a_branch_changes_is_drawn_as_it_was_in_each_turn(view):
    replay, turn = refitted_network()
    for at, data in ((turn - 1, ["Patrol Orders"]), (turn, ["Patrol Orders", "Spy List"])):
        page = view(replay, width=PHONE, fragment=f"turn-{at}")
        assert texts(page, ".network:visible .data") == data


def test_hostile_names_stay_text(view):
    data = slugfest({"name": HOSTILE[0]}, {"name": HOSTILE[3]}, name=HOSTILE[0], turn_limit=2)
    data["sides"] = dict(zip(HOSTILE[1:3], data["sides"].values(), strict=True))
    page = view(ewar.run(scenario_of(data), seed=1).replay, battles=2)
    step_through(page)
    assert page.title() == page.inner_text("h1") == HOSTILE[0]
    assert texts(page, ".ship-card h2 button") == [HOSTILE[0], HOSTILE[3]]
    assert texts(page, "#chances .key") == HOSTILE[1:3]
    assert page.locator("img").count() == 0


def test_twenty_ships_a_side_stay_apart_and_one_can_be_followed(view):
    page = view(line_of_battle(), fragment="turn-2-combat")
    page.locator(".ship .hull").last.click(force=True)
    assert page.inner_text("#field h2") == "Range from Zhodani SDB 20"
    assert texts(page, "#followed h2 button") == ["Zhodani SDB 20"]
    assert all("Zhodani SDB 20" in line for line in texts(page, ".tie:not(.faint) title"))

    picture = page.locator("#field > svg").bounding_box()
    names = page.eval_on_selector_all(
        ".ship .name", "names => names.map(name => name.getBoundingClientRect().toJSON())"
    )
    assert len(names) == 40
    assert all(
        picture["x"] <= it["left"] < it["right"] <= picture["x"] + picture["width"] for it in names
    )
    for a, b in combinations(names, 2):
        across = a["right"] <= b["left"] or b["right"] <= a["left"]
        assert across or a["bottom"] <= b["top"] or b["bottom"] <= a["top"]
