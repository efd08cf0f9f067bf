"""`tactics`, on cases whose best plan follows from the rules."""

import json

import pytest

import ewar
from ewar.planner.plans import plans_for
from ewar.report.search import plans
from ewar.report.search.board import as_text
from ewar.whatif.cut_short import Interrupted
from support.duels import skiff, write_duel

QUICK = {"battles": 200, "seed": 1, "jobs": 1}


@pytest.fixture
def out_of_range(tmp_path):
    """Red stands too far from a helpless Blue for its pulse lasers, unless it is told to close."""
    red = skiff("Red Skiff", thrust=50, turrets=[["pulse laser"] * 3], crew={"skill": 4})
    return write_duel(tmp_path, red, skiff("Blue Skiff", turrets=[]), range="Distant", turn_limit=5)


def test_a_ship_that_is_out_of_range_is_told_to_close(out_of_range):
    found = ewar.tactics(out_of_range, **QUICK)
    best, usual = found.plans[0], next(each for each in found.plans if each.usual)
    assert best.label.startswith("keep to")
    assert usual.chance.value == 0
    assert best.difference.low > 0.5
    assert found.battles <= 200
    assert not [each for each in found.plans if each.label.startswith(f"{best.label}; ")]


def test_a_doctrine_that_is_written_with_no_orders_passes_a_check(ewar_cli, tmp_path):
    duel = write_duel(tmp_path, skiff("Red Skiff", turrets=[]), skiff("Blue Skiff", turrets=[]))
    ewar_cli("tactics", str(duel), "--battles", 60, "--jobs", 1, "--out", "plan.yaml")
    assert ewar_cli("check", "plan.yaml")[:2] == (0, "plan.yaml: ok (doctrine)\n")


def test_the_doctrine_that_is_written_gives_the_same_figures(ewar_cli, out_of_range, tmp_path):
    out, page = tmp_path / "plan.yaml", tmp_path / "plan.html"
    asked = [
        "--battles",
        "200",
        "--seed",
        "1",
        "--jobs",
        "1",
        "--out",
        str(out),
        "--html",
        str(page),
    ]
    code, printed, _ = ewar_cli("tactics", str(out_of_range), "--side", "red", "--json", *asked)
    best = json.loads(printed)["plans"][0]
    again = ewar.what_if(
        out_of_range, changes={"Red.doctrine": str(out)}, **QUICK | {"battles": best["battles"]}
    )
    assert code == 0
    assert again.variants[0].outcomes[0].chance._asdict() == best["chance"]
    assert best["label"] in page.read_text()


def test_a_hacker_is_sent_to_the_terminal_behind_the_guard(tmp_path):
    programs = [
        {"name": "Wall", "type": "security", "level": 2},
        {"name": "Files", "type": "data", "data": ["Plans"]},
    ]
    terminals = [{"name": "Lobby", "to": ["Box"]}, {"name": "Office", "to": ["Box/Files"]}]
    hack = {"name": "Job", "goal": "copy Plans", "hacker": {"name": "Ann"}, "turn_limit": 2}
    hack["network"] = {"terminals": terminals, "computers": [{"name": "Box", "programs": programs}]}
    (path := tmp_path / "job.yaml").write_text(json.dumps(hack | {"intrusion": "d6"}))
    found = ewar.tactics(path, **QUICK)
    assert (found.plans[0].label, found.plans[0].chance.value) == ("go to Office", 1)
    assert "Usual route: go to Office, copy Plans" in as_text(plans.board(found))
    path.write_text(plans.as_file(found))
    assert ewar.load_scenario(path).steps == ("go to Office",)


def test_ctrl_c_leaves_what_is_known_and_says_so(out_of_range):
    def stop(played, _):
        if played > 50:
            raise KeyboardInterrupt

    with pytest.raises(Interrupted) as caught:
        ewar.tactics(out_of_range, progress=stop, **QUICK)
    told = " ".join(as_text(plans.board(caught.value.known)).split())
    assert "Interrupted" in told
    assert "flatter the leaders" in told


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("gun-duel --side Bleu", "unknown side 'Bleu'; did you mean 'Blue'?"),
        ("scout vs corsair --side Red", "the choices are Party, Enemy"),
        ("efate-bank --side defender", "makes no choices"),
        ("gun-duel --battles 3", "--battles must be from 50"),
        ("gun-duel --out same --html same", "--out and --html need a file each"),
    ],
)
def test_a_question_that_has_no_answer_is_refused(ewar_cli, words, message):
    code, _, error = ewar_cli("tactics", *words.split())
    assert code == 2
    assert message in error


def test_a_plan_that_leaves_no_room_for_a_recorded_order_is_still_tried():
    """To hack in turn 1 is to have access already in turn 2, for which a hack is on record."""
    scenario = ewar.load_scenario("article-examples")
    found = ewar.tactics(scenario, side="Travellers", battles=100, seed=1, jobs=1)
    assert found.tried >= len(plans_for(scenario, "Travellers"))
