"""The event list: the story's passages, each with the rolls and choices behind it."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from ewar.model.record.events import Event, Json
from ewar.model.record.kinds import CHOICE_EVENT, Family, kind_of
from ewar.replay.format.replay import Replay
from ewar.replay.selection import selection
from ewar.report.story.fire import REACTIONS
from ewar.report.story.passages import SILENT, Passage
from ewar.report.viewer.frames import Cast, Frame
from ewar.report.working import details

_ANSWERS = {*SILENT, *REACTIONS}
"""Events that may open a passage, though it is not about them."""
_FAMILY_NAMES = {Family.EW: "electronic warfare"}


def entries_by_frame(
    told: Sequence[Passage], frames: Sequence[Frame], cast: Cast
) -> list[list[Json]]:
    frame_of = [number for number, frame in enumerate(frames) for _ in frame.events]
    entries: list[list[Json]] = [[] for _ in frames]
    for passage in told:
        working = [line for event in passage.events for line in _working(event)]
        if not (passage.text or working):
            continue
        listed, about = entries[frame_of[passage.places[0]]], _about(passage, cast)
        # A roll that the GM makes in secret has no words, and goes with its attempt.
        if listed and not listed[-1]["text"] and about[0][0] == "attempt":
            secret = listed.pop()
            working, about = secret["working"] + working, about + secret["about"]
        listed.append({"text": passage.text, "working": working, "about": about})
    return entries


def kinds_of(replay: Replay) -> list[tuple[str, list[tuple[str, list[str]]]]]:
    """The filter's menu: each group's options, and the kinds of event that each lets through."""
    present = {
        e.event for e in replay.events if kind_of(e) not in SILENT or CHOICE_EVENT.matches(e)
    }
    families = [
        (
            _FAMILY_NAMES.get(name, name),
            sorted(present & selection(replay, "", (), [name]).kinds),
        )
        for name in Family
    ]
    return [
        ("Families", [(name, kinds) for name, kinds in families if kinds]),
        ("Kinds", [(kind.replace("-", " "), [kind]) for kind in sorted(present)]),
    ]


def _about(passage: Passage, cast: Cast) -> list[tuple[str, int, int]]:
    """Each event's kind, ship and target, with -1 for none. The first is what it mainly tells."""
    events = sorted(passage.events, key=lambda event: kind_of(event) in _ANSWERS)
    place = cast.places.get
    return list(dict.fromkeys((e.event, place(e.ship, -1), place(e.target, -1)) for e in events))


def _working(event: Event) -> Iterator[list[object]]:
    """Each line, and if it is a roll's, the dice and whether they were enough."""
    for line, roll in zip_longest(details([event]), event.rolls):
        if roll is None:
            yield [line]
        else:
            yield [
                line,
                roll.faces or [roll.rolled],
                None if roll.effect is None else roll.effect >= 0,
            ]
