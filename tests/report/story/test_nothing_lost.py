"""However short a story is, the events say what it must hold."""

import re
from collections import defaultdict

from hypothesis import given

import ewar
from ewar.report.working import working
from support.fights import scenario_of
from support.fleets import encounters, seeds
from support.replays import battles

COUNTS = {1: "once|an? ", 2: "twice|two", 3: "three", 4: "four", 5: "five", 6: "six"}
LOTS = {
    "dead": "killed",
    "unconscious": "knocked out|unconscious",
    "wounded": "wounded|irradiated",
}


def read_aloud(review):
    """Each event, with the words in which the story tells it."""
    story = " ".join(review.text().split())
    for passage in review.passages:
        text = passage.text if passage.read_aloud else ""
        assert text in story or re.search(rf"{re.escape(text[:-1])}, (twice|\w+ times)\.", story)
        yield passage.events, text


def check_fire(events, text):
    hits = sum(len(event.facts["damage"]) for event in events if event.event == "attack")
    assert hits not in COUNTS or re.search(COUNTS[hits], text), text
    for event in events:
        if event.event in ("attack", "salvo") and event.facts["damage"]:
            assert event.target in text
            assert event.event == "attack" or "missile" in text


def check_hits(events, text):
    last = {(e.ship, e.facts["name"]): e.facts["now"] for e in events if e.event == "hit"}
    for (ship, part), now in last.items():
        assert ship in text
        kind, _, number = part.rpartition(" ")
        if number.isdecimal():
            assert re.search(rf"{kind}s? (\d+(, | and ))*{number}\b", text), text
        elif part in ("hull", "structure", "armour") and now > 0:
            assert re.search(rf"(?i){part}[^.\d]* (at|to) {now}\b", text), text
        else:
            assert part in text.lower()


def check_casualties(events, text):
    by_lot = defaultdict(list)
    for event in {(e.ship, e.by): e for e in events if e.event == "casualty"}.values():
        by_lot[event.result].append(event)
    for result, victims in by_lot.items():
        assert re.search(LOTS[result], text), text
        for victim in victims:
            assert victim.ship in text
            title = victim.by.rstrip("0123456789 ").removesuffix(" (second)")
            assert title.lower() in text.lower() or (not victim.facts["named"] and " crew" in text)


def check_intrusions(events, text):
    for event in events:
        worked = event.result == "success"
        if worked and event.event == "hack":
            assert re.search(rf"(into|cracks?) {event.target}'s? computer", text), text
        elif worked and event.event == "override":
            what = event.facts["override"]
            assert event.target in text
            assert {"computer": "software"}.get(what, what) in text
        elif worked and event.event in ("upload", "write-virus"):
            assert event.target in text
            assert "virus" in text
        elif event.event == "held-off" or (event.event == "virus" and event.facts["first"]):
            assert f"aboard {event.ship}" in text
        elif (worked and event.event in ("remove-virus", "kick-out")) or event.event == "fate":
            assert text
        elif event.event in ("data-stolen", "data-erased"):
            assert event.facts["data"] in text


@battles(0.5)
@given(encounters("random", "standard"), seeds)
def test_no_hit_breach_virus_or_casualty_is_lost(data, seed):
    replay = ewar.run(scenario_of(data), seed=seed).replay
    for side in (None, next(iter(data["sides"]))):
        for events, text in read_aloud(ewar.show_replay(replay, side=side)):
            check_fire(events, text)
            check_intrusions(events, text)
            if any(event.event == "fate" and event.result == "destroyed" for event in events):
                assert re.search("breaks? up", text)
            else:
                check_hits(events, text)
                check_casualties(events, text)


@battles(0.1)
@given(encounters("random"), seeds)
def test_verbose_keeps_every_roll(data, seed):
    run = ewar.run(scenario_of(data), seed=seed)
    story = run.story(verbose=True)
    rolls = [f"{roll.name}: {working(roll)}" for event in run.events for roll in event.rolls]
    assert all(story.count(roll) >= rolls.count(roll) for roll in set(rolls))
