import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ewar
from ewar.replay.format import jsonl as reading
from ewar.replay.format.jsonl import is_replay, parse, read, to_text
from ewar.report.story.passages import TELLERS
from ewar.report.story.teller import singly
from ewar.rules.computers.breach import HACK_EVENT
from support.replays import as_lines, as_text, battles, first, played


def short():
    return played("article-examples", 1, "name=Zhdant \u00e9\u661f")


def as_jq_sorts_it(text):
    objects = map(json.loads, text.splitlines())
    return "".join(json.dumps(each, indent=2, sort_keys=True) + "\n" for each in objects)


def test_a_replay_comes_back_as_it_was_written():
    run = ewar.run("border-incident", seed=2)
    back = parse(to_text(run.replay))
    assert (back.header, back.outcome) == (run.replay.header, run.replay.outcome)
    assert to_text(back) == to_text(run.replay)


def test_the_file_has_the_promised_form():
    header, *events, outcome = as_lines(played())
    assert (header["format"], header["kind"], header["seed"]) == (1, "battle", 1)
    assert header.keys() >= {"ewar", "rules", "scenario", "tables"}
    assert header["ships"][0]["computer"]["rig"].keys() >= {"case", "processors", "memory"}
    assert all(line.keys() >= {"turn", "event"} for line in [*events, outcome])
    assert (events[0]["event"], outcome["event"]) == ("turn", "outcome")


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: ("\n" + text.replace("\n", "  \n\n")).encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.rstrip().encode(),
        lambda text: as_jq_sorts_it(text).encode(),
    ],
)
def test_an_editor_s_habits_change_nothing(tmp_path, saved):
    path = tmp_path / "saved.txt"
    path.write_bytes(saved(to_text(short())))
    assert is_replay(path)
    assert read(path)[:3] == short()[:3]


def test_sorting_the_keys_moves_no_ship():
    replay = played("fleet-action", 1, "turn_limit=2")
    back = parse("\n".join(json.dumps(line, sort_keys=True) for line in as_lines(replay)))
    assert list(back.last_state()["ships"]) == list(replay.last_state()["ships"])
    assert list(back.header["scenario"]["sides"]) == list(replay.header["scenario"]["sides"])


def test_a_last_line_that_runs_on_is_damaged_and_not_cut():
    with pytest.raises(ewar.InputError, match="this line is damaged"):
        parse(to_text(short()).rstrip() + ",\n")


def test_cut_at_any_byte_it_opens_as_far_as_it_goes(tmp_path):
    data, path = to_text(short()).replace("Doc CJ", "D\u00f6c \u661f").encode(), tmp_path / "cut"
    for end in range(data.index(b"\n") + 1, len(data) - 2, 211):
        path.write_bytes(data[:end])
        replay = read(path)
        assert replay.outcome is None
        assert len(replay.events) - data[:end].count(b"\n") in (-1, 0)
        assert "cut short" in ewar.show_replay(replay).text()
        assert "cut short" in ewar.show_replay(replay, side="Zhodani").text()


def test_keys_and_events_from_a_later_release_are_let_be():
    lines = as_lines(short())
    lines[0]["weather"] = "ion storm"
    lines.insert(2, {"turn": 1, "event": "tractor beam", "ship": "Zhodani SDB", "power": 3})
    assert "Zhodani SDB: Tractor beam." in ewar.show_replay(parse(as_text(lines))).text()
    assert "Zhodani SDB: Tractor beam." in ewar.replay_page(parse(as_text(lines)), battles=0)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "this file is empty"),
        ("name: Border Incident", "this is not a replay"),
        ('{"name": "a ship"}', "this is not a replay"),
        ('{"format": 3, "anything": []}', "format 3, from a newer ewar"),
        ('{"format": 1, "ewar": "0.1', "first line is damaged or cut short"),
        ('{"format": 1}', "the header needs 'rules' to be a whole number"),
        ("[" * 200_000, "this is not a replay"),
    ],
    ids=lambda text: text[:20],
)
def test_what_is_no_replay_of_ours_is_refused(ewar_cli, text, message):
    Path("x.jsonl").write_text(text)
    for command in (("replay", "show"), ("replay", "verify"), ("run",)):
        code, out, err = ewar_cli(*command, "x.jsonl")
        assert (code, out) == (2, "")
        assert message in err


def test_damage_in_the_middle_is_named_by_its_line():
    lines = to_text(short()).split("\n")
    lines[4] = lines[4][:20]
    with pytest.raises(ewar.InputError, match="replay:5: this line is damaged"):
        parse("\n".join(lines))


@pytest.mark.parametrize(
    ("kind", "path", "value", "wanted"),
    [
        ("attack", "facts.damage", 7, "a list"),
        ("attack", "rolls.1.faces.2", "4", "a whole number"),
        ("attack", "target", "Nobody", "a ship of this game"),
        ("hack", "facts.breach", "wide", "a whole number or null"),
        ("shutdown", "secrets.cause", "whim", "'order' or 'heat'"),
        ("turn", "state.ships.Zhodani SDB.hull", None, "a whole number"),
        ("turn", "state.ships.Zhodani SDB.hull", 10**13, "a possible figure of this game"),
        ("turn", "state.ships.Zhodani SDB.side", "Vargr", "a side of this game"),
        ("turn", "state.ranges.1.2", 2, "a ship's place of this game"),
        ("hit", "changes.ships.Nobody", {}, "a ship of this game"),
        ("outcome", "ships.2.joined", 1, "true or false"),
    ],
)
def test_a_wrong_value_is_named_by_its_line_and_its_key(kind, path, value, wanted):
    lines = as_lines(played())
    lines.insert(2, {"turn": 1, "event": "shutdown", "secrets": {"cause": "heat"}})
    container = line = first(lines, kind)
    *steps, last = [int(step) - 1 if step.isdecimal() else step for step in path.split(".")]
    for step in steps:
        container = container[step]
    container[last] = value
    with pytest.raises(ewar.InputError) as caught:
        parse(as_text(lines))
    assert str(caught.value).startswith(f"replay:{lines.index(line) + 1}: ")
    assert str(caught.value).endswith(f"needs '{path}' to be {wanted}")


def test_unknown_keys_in_the_header_and_the_outcome_are_skipped():
    lines = as_lines(short())
    header, side = lines[0], lines[0]["scenario"]["sides"]["Zhodani"]
    rig = header["ships"][0]["computer"]["rig"]
    for part in (header["scenario"], header["tables"], side, side["ships"][0], rig, lines[-1]):
        part["weather"] = "ion storm"
    replay = parse(as_text(lines))
    assert ewar.verify_replay(replay).problems == []
    assert ewar.run(replay, from_turn=2).replay.outcome == short().outcome


@pytest.mark.parametrize("name", ["behind-the-firewall", "efate-bank"])
def test_unknown_keys_inside_events_are_skipped(name):
    replay = played(name, 1, "turn_limit=3")
    lines = as_lines(replay)
    for line in lines[1:-1]:
        parts = [line[key] for key in ("facts", "secrets", "state", "changes") if key in line]
        ships = [ship for part in parts for ship in part.get("ships", {}).values()]
        inner = [salvo for ship in ships for salvo in ship.get("incoming", ())]
        for each in (line, *parts, *ships, *inner, *line.get("rolls", ())):
            each["weather"] = "ion storm"
    assert parse(as_text(lines)).events == replay.events
    assert ewar.verify_replay(parse(as_text(lines))).problems == []


def test_a_bug_in_ewar_is_not_put_down_to_the_file(tmp_path, monkeypatch):
    (tmp_path / "sound.jsonl").write_text(to_text(short()), "utf-8")
    monkeypatch.setitem(TELLERS, HACK_EVENT, singly(lambda event, voice: event.facts["typo"]))
    with pytest.raises(KeyError, match="typo"):
        ewar.show_replay(tmp_path / "sound.jsonl")


def test_two_replays_in_one_file_are_refused():
    with pytest.raises(ewar.InputError, match="nothing may follow the outcome"):
        parse(to_text(short()) * 2)


def test_a_turn_cannot_leap_ahead():
    lines = as_lines(short())
    first(lines, "hack")["turn"] = 10**9
    with pytest.raises(ewar.InputError, match="out of place"):
        parse(as_text(lines))


def test_a_first_line_that_is_cut_within_a_character_is_not_called_empty(tmp_path):
    (tmp_path / "cut.jsonl").write_bytes('{"format":1,"name":"\u00c9'.encode()[:-1])
    with pytest.raises(ewar.InputError, match="first line is damaged or cut short"):
        read(tmp_path / "cut.jsonl")


def test_a_file_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(reading, "MOST_REPLAY_BYTES", 1000)
    (tmp_path / "big.jsonl").write_text(to_text(short()))
    with pytest.raises(ewar.InputError, match="past the limit of 1,000 bytes"):
        read(tmp_path / "big.jsonl")


ODDITIES = [None, True, -1, 0, 99, 10**30, 1.5, "", "x", "\x1b[2J\ud800", [], [[]], {}, {"x": 1}]


def slots(data):
    """Every place in some data, as its container and its key."""
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for key in keys:
        yield data, key
        yield from slots(data[key])


@battles(0.5)
@given(st.sampled_from(["border-incident", "efate-bank"]), st.randoms(use_true_random=True))
def test_any_value_may_be_wrong_without_a_traceback(tmp_path_factory, name, random):
    lines = as_lines(played(name, 5, "turn_limit=2"))
    line = random.choice([lines[0], lines[1], lines[-1], *random.sample(lines, 4)])
    container, key = random.choice(list(slots(line)))
    if random.random() < 0.2:
        del container[key]
    else:
        container[key] = random.choice(ODDITIES)
    side = random.choice(["Zhodani", "intruder"])
    jobs = [
        lambda replay: ewar.show_replay(replay).text(verbose=True, markdown=random.random() < 0.5),
        lambda replay: json.dumps(ewar.show_replay(replay, side=side).as_data()),
        ewar.verify_replay,
        lambda replay: ewar.replay_page(replay, battles=0),
        lambda replay: ewar.run(replay, from_turn=2, changes=["turn_limit=3"]).story(),
        lambda replay: ewar.surviving_ships(replay, tmp_path_factory.mktemp("ships")),
    ]
    refusals = []
    for job in jobs:
        try:
            job(parse(as_text(lines)))
        except ewar.InputError as error:
            refusals.append(str(error))
    assert all(refusals)
