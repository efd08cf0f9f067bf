"""Kinds of event and of roll. Each is declared beside its rule, and registers itself here.

Facts are declared by calling `TypedDict`, and not with `class`: mypyc erases the field types of a
class, and the reader of replays checks files against them. A fact of an enum's type is
recorded as its word, so compare it with `==`, and read it only in code that is not compiled.
"""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Any, Final, Generic, Literal, NotRequired, TypedDict, cast

import attr
from typing_extensions import TypeVar

from ewar.model.record.events import Event, Json

Nothing = TypedDict("Nothing", {})
Facts = TypeVar("Facts", bound=Mapping[str, object])
Secrets = TypeVar("Secrets", bound=Mapping[str, object], default=Nothing)
Hidden = TypeVar("Hidden", bound=Mapping[str, object], default=Nothing)


class Family(StrEnum):
    """A name for several kinds of event. Viruses count as intrusion, and intrusion as ew."""

    MOVEMENT = "movement"
    FIRE = "fire"
    HARM = "harm"
    VIRUSES = "viruses"
    INTRUSION = "intrusion"
    EW = "ew"


class EventKind(Generic[Facts, Secrets, Hidden]):
    """A kind of event: its name in a replay, and the types of what it says.

    `results` lists the results that it can have, where a reader needs them to be no others.
    """

    def __init__(
        self,
        name: str,
        facts: type[Facts],
        *families: Family,
        results: Iterable[str] = (),
        secrets: type[Secrets] | None = None,
        hidden: type[Hidden] | None = None,
    ) -> None:
        assert name not in EVENT_KINDS, f"two kinds of event are called {name}"
        self.name = name
        self.parts = {"facts": facts, "secrets": secrets or Nothing, "hidden": hidden or Nothing}
        self.results = tuple(results)
        self.families = set(families)
        if Family.VIRUSES in self.families:
            self.families.add(Family.INTRUSION)
        if Family.INTRUSION in self.families:
            self.families.add(Family.EW)
        if name:
            EVENT_KINDS[name] = self

    def matches(self, event: Event) -> bool:
        return event.event == self.name

    def among(self, events: Iterable[Event]) -> list[Event]:
        return [event for event in events if event.event == self.name]

    def facts(self, event: Event) -> Facts:
        return cast(Facts, event.facts)

    def secrets(self, event: Event) -> Secrets:
        """They are absent from an enemy's view, so declare them with `total=False`."""
        return cast(Secrets, event.secrets)

    def hidden(self, event: Event) -> Hidden:
        """It is absent from every side's view."""
        return cast(Hidden, event.hidden)


AnyKind = EventKind[Any, Any, Any]
EVENT_KINDS: Final[dict[str, AnyKind]] = {}
_UNKNOWN: Final = EventKind("", Nothing)


def kind_of(event: Event) -> AnyKind:
    """An event from a later release is of a kind that says nothing."""
    return EVENT_KINDS.get(event.event, _UNKNOWN)


@attr.s(auto_attribs=True, eq=False)
class RollKind:
    """A named roll that is more than an ordinary check, which needs no declaration."""

    name: str
    high_is_good: bool = False
    """Whether, though it has no target, a high roll is good luck for the side that makes it."""
    delegable: bool = False
    """Whether the table can hand it to the seed's dice by this name."""
    by_gm: bool = False
    """What an enemy's hit or virus does to a ship is not the players' to roll."""
    by_virus: bool = False
    """A ship rolls for a virus in it. That is not its luck, and its side is not shown the dice,
    which would give away the virus's Strength and tasks."""
    secret_target: bool = False
    """Whether the side that rolls does not know what it needs."""

    def __attrs_post_init__(self) -> None:
        assert self.name not in ROLL_KINDS, f"two rolls are called {self.name}"
        self.by_gm |= self.by_virus
        ROLL_KINDS[self.name] = self


ROLL_KINDS: Final[dict[str, RollKind]] = {}
_ORDINARY: Final = RollKind("")


def roll_kind(name: str) -> RollKind:
    return ROLL_KINDS.get(name, _ORDINARY)


# The record's own bookkeeping.

ChoiceFacts = TypedDict("ChoiceFacts", {"decision": str, "order": str})
EditFacts = TypedDict(
    "EditFacts",
    {
        "edit": Literal["set", "dm", "note", "fate", "check", "say", "change"],
        "who": NotRequired[str],
        "skill": NotRequired[str],
        "characteristic": NotRequired[str],
        "against": NotRequired[int],
        "path": NotRequired[str],
        "value": NotRequired[str | int],
        "reason": NotRequired[str],
        "fate": NotRequired[str],
        "text": NotRequired[str],
    },
)
EditHidden = TypedDict("EditHidden", {"moment": int, "carried": bool}, total=False)
CalledFacts = TypedDict("CalledFacts", {"check": str})
SpeechFacts = TypedDict("SpeechFacts", {"text": str})
BranchFacts = TypedDict("BranchFacts", {"rules": int, "taken_back": bool}, total=False)
BranchHidden = TypedDict(
    "BranchHidden", {"changes": list[str], "reseeded": bool, "amended": NotRequired[bool]}
)
LearnedFacts = TypedDict(
    "LearnedFacts", {"secrets": list[str], "software": list[str], "design": NotRequired[Json]}
)

TURN_EVENT: Final = EventKind("turn", Nothing)
UPKEEP_EVENT: Final = EventKind("upkeep", Nothing)
CHOICE_EVENT: Final = EventKind("choice", ChoiceFacts)
EDIT_EVENT: Final = EventKind("edit", EditFacts, hidden=EditHidden)
CALLED_EVENT: Final = EventKind("check", CalledFacts, results=("success", "failure"))
"""A skill check that the GM called for."""
SPEECH_EVENT: Final = EventKind("speech", SpeechFacts)
"""What the GM has a ship's captain say, for all to hear."""
BRANCH_EVENT: Final = EventKind("branch", BranchFacts, hidden=BranchHidden)
"""The sides see one only if it has `rules`, the new version under which the game goes on.
`taken_back` says that some of a paused turn could not stand under it."""
PAUSED_EVENT: Final = EventKind("paused", Nothing)
"""The last event of a game that was saved at the table. `play` reads what is hidden in it."""
LEARNED_EVENT: Final = EventKind("learned", LearnedFacts, Family.INTRUSION)
"""What a side has found out about an enemy. Only a side's view has these."""
