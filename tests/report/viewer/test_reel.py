"""What the page's scripts are told of ties, viruses and intruders."""

import ewar
from ewar.report.viewer.ways import way
from support.fights import scenario_of
from support.replays import played, slugfest
from support.viewer import reel_of


def reel(replay, side=None):
    return reel_of(ewar.replay_page(replay, side=side, battles=0))


def viruses(replay, side=None):
    ties = reel(replay, side)["ties"]
    return [(it["name"], it["source"], it["target"]) for it in ties if it["kind"] == "virus"]


def test_viruses_that_were_aboard_from_the_start_have_a_row_each_and_no_culprit():
    aboard = [
        {"name": name, "tl": 12, "strength": 9, "tasks": ["shutdown sensors"]} for name in "AB"
    ]
    duel = slugfest(
        blue={"computer": {"model": 3, "tl": 12}, "condition": {"viruses": aboard}}, turn_limit=2
    )
    replay = ewar.run(scenario_of(duel), seed=1).replay
    assert viruses(replay) == [("A", -1, 1), ("B", -1, 1)]
    assert viruses(replay, "Reds") == []
    assert [source for _, source, _ in viruses(replay, "Blues")] == [-1, -1]


def test_a_side_has_a_row_for_the_virus_that_it_planted():
    keen = "Travellers.doctrine={priorities: [upload virus, hack]}"
    battles = (played("border-incident", seed, "turn_limit=8", keen) for seed in range(100))
    replay = next(it for it in battles if any(event.event == "upload" for event in it.events))
    assert ("Sour Apple", 0, 1) in viruses(replay)
    assert ("Sour Apple", 0, 1) in viruses(replay, "Travellers")


def test_a_crew_is_told_that_an_intruder_is_inside_but_not_where():
    for seed in range(100):
        replay = played("behind-the-firewall", seed, "turn_limit=5")
        if replay.last_state()["ships"]["Big Macintosh"]["access"]:
            break
    shown = reel(replay, "Zhodani")
    place = [network["owner"] for network in shown["networks"]].index("Zhodani SDB")
    told = [it for frame in shown["frames"] for n, it in frame["progress"] if n == place]
    assert told[0]["status"] == "No intruder is inside."
    assert "Big Macintosh is inside, somewhere." in [each["status"] for each in told]
    assert not any(each["seen"] for each in told)


GATE = {
    "terminals": ["Jack"],
    "computers": [
        {
            "name": "Box",
            "programs": [{"name": "Gate", "guard": True, "relay": True}, {"name": "Vault"}],
        }
    ],
    "channels": [
        {"from": "Jack", "to": "Gate", "block": ""},
        {"from": "Gate", "to": "Vault", "block": ""},
    ],
}
MARKS = ("laid", "unblocked", "disabled", "removed", "passed", "admitted", "locked")
AT_THE_JACK = {mark: [] for mark in MARKS} | {"terminal": "Jack"}


def test_the_way_runs_through_an_open_guard_and_stops_at_one_that_has_closed():
    passed = AT_THE_JACK | {"passed": ["Gate"]}
    assert way(GATE, passed, ["Vault"]) == [("Gate", "Jack"), ("Vault", "Gate")]
    assert way(GATE, AT_THE_JACK, ["Vault"]) == [("Gate", "Jack")]
    assert way(GATE, passed | {"locked": ["Box"]}, ["Vault"]) == [("Gate", "Jack")]
    assert way(GATE, AT_THE_JACK, ["Box"]) == [("Gate", "Jack")]
