"""One telling of a story: who is who, and which events are told together."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from typing import Final, NamedTuple

from ewar.model.record.events import Event, Json
from ewar.names import capital, listed
from ewar.report.story.words import owned, pick, sentences, some, times, worked

_MOST_NAMED: Final = 4
_MOST_IN_A_SKIRMISH: Final = 6


class Voice:
    """One telling. It remembers what it has explained, so that it explains each thing once."""

    def __init__(self, header: Json) -> None:
        self.named = {
            (ship["name"], member["name"])
            for ship in header["ships"]
            for member in ship.get("crew", {}).get("members", ())
        }
        self._namesakes = Counter(name for _, name in self.named)
        self.viruses = {
            virus["name"]
            for ship in header["ships"]
            for part in ("computer", "condition")
            for virus in ship.get(part, {}).get("viruses", ())
        }
        """Those that a ship's file names. One that is written in battle has no name to tell."""
        self.sides: dict[str, str] = {}
        self.fleet = False
        """Whether there are too many ships for each to have its own sentence."""
        self._explained: set[str] = set()

    def open_turn(self, state: Json) -> None:
        self.sides |= {name: ship.get("side", name) for name, ship in state["ships"].items()}

    def open_phase(self, events: Iterable[Event]) -> None:
        self.fleet = len({event.ship for event in events} - {""}) > _MOST_IN_A_SKIRMISH

    def side_of(self, event: Event) -> str | None:
        return self.sides.get(event.ship)

    def who(self, event: Event) -> str:
        """Whoever acted if they have a name, with their ship the first time; or else the ship."""
        if not self.has_name(event):
            return event.ship
        aboard = f"{owned(event.ship)} "
        return (aboard if self._namesakes[event.by] > 1 else self.once(event.by, aboard)) + event.by

    def has_name(self, event: Event) -> bool:
        return (event.ship, event.by) in self.named

    def person(self, event: Event) -> str:
        """`Doc CJ`, `the pilot`, `Marine 2`."""
        if self.has_name(event) or event.by[-1:].isdecimal():
            return event.by
        post = event.by.lower().replace("damage control", "damage control hand")
        return f"the {post}" if post else "one of the crew"

    def ships(self, ships: Iterable[str]) -> str:
        """A few ships by name, or many by their number."""
        distinct = list(dict.fromkeys(ships))
        if len(distinct) <= _MOST_NAMED:
            return listed(distinct)
        sides = Counter(self.sides.get(ship, "other") for ship in distinct)
        return listed(some(count, f"{side} ship") for side, count in sides.items())

    def subject(self, ships: Iterable[str], one: str, many: str) -> str:
        """Some ships, to open a sentence, and the verb that agrees with them."""
        distinct = list(dict.fromkeys(ships))
        told = self.ships(distinct)
        opening = told if len(distinct) <= _MOST_NAMED else capital(told)
        return f"{opening} {one if len(distinct) == 1 else many}"

    def once(self, topic: str, explanation: str) -> str:
        if topic in self._explained:
            return ""
        self._explained.add(topic)
        return explanation


Topic = Callable[[Event, Voice], Hashable]
"""Gives what an event shares with those of its phase that it is told with, or None."""


class Teller(NamedTuple):
    """How a kind of event is told."""

    tell: Callable[[list[Event], Voice], str]
    """The words for events that were gathered together, or "" to say nothing."""
    topic: Topic = lambda event, voice: None


def singly(sentence: Callable[[Event, Voice], str]) -> Teller:
    """A teller that gives each event a sentence of its own."""
    return Teller(lambda events, voice: sentences(*[sentence(event, voice) for event in events]))


def saying(sentence: str) -> Teller:
    """A teller whose one sentence never varies, but for the `{ship}`."""
    return singly(lambda event, voice: sentence.format(ship=event.ship))


def attempts(
    one: Callable[[Event, Voice], str], topic: Topic, to: str, did: str, stakes: str = ""
) -> Teller:
    """Tells one attempt by `one`, and several that came out alike as what they tried `to` do.

    `to` and `did` have a place for the targets.
    """

    def tell(events: list[Event], voice: Voice) -> str:
        first, ships = events[0], [event.ship for event in events]
        targets = voice.ships(event.target for event in events)
        explained = voice.once(first.event, stakes) if worked(first) else ""
        if len(events) == 1:
            return sentences(one(first, voice), explained)
        if worked(first):
            have = voice.subject(ships, "has", "have")
            return sentences(f"{have} {did.format(targets)}.", explained)
        tries = voice.subject(ships, f"tries{times(len(events))}", "try")
        return f"{tries} to {to.format(targets)}, " + pick(first, "in vain.", "with no luck.")

    return Teller(tell, topic)


def by_camp(event: Event, voice: Voice) -> Hashable:
    """The topic of what one ship does of a kind or, in a fleet, of what one side does."""
    return event.event, voice.side_of(event) if voice.fleet else event.ship


def failures(event: Event, voice: Voice) -> Hashable:
    """The topic of attempts that are told together only when they fail."""
    return None if worked(event) else (by_camp(event, voice), None if voice.fleet else event.target)


def routine(event: Event, voice: Voice) -> Hashable:
    """As `failures`, but a fleet's successes are told together too."""
    return by_camp(event, voice) if worked(event) and voice.fleet else failures(event, voice)
