"""The kinds of event in a network and the acts that a hacker attempts, each with its sentence.

Both are declared beside the rule that they belong to, and register themselves here. A sentence is
written from an event's facts alone, so telling a replay's story runs no rule.
"""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, Final, Generic, NamedTuple, NotRequired, TypedDict, cast

from ewar.model.definitions.hack import DEFENDER, INTRUDER
from ewar.model.record.events import Event, Roll
from ewar.model.record.kinds import EventKind, Facts, Family, Nothing
from ewar.model.record.log import Audience
from ewar.names import counted
from ewar.rules.checks import verdict

_WORTH_TIMING: Final = 15
"""The seconds from which a sentence says how long an attempt took."""


def terms(working: list[list[str | int]]) -> list[tuple[str, int]]:
    """The names and numbers of a stored working. Raises ValueError if it holds anything else."""
    return [(str(name), int(value)) for name, value in working]


StoredWorking = Annotated[list[list[str | int]], terms]
Stamp = TypedDict("Stamp", {"hacker": str, "clock": int})
"""Facts that every event in a network has, besides those of its kind."""
UnderFacts = TypedDict(
    "UnderFacts",
    {"target": int, "rolled": int, "working": StoredWorking, "percent": NotRequired[int]},
)
"""Facts that any event in a network has if a die was rolled under a target for it."""
PlaceFacts = TypedDict("PlaceFacts", {"at": str})
AttemptFacts = TypedDict(
    "AttemptFacts",
    {"step": str, "act": str, "at": str, "subject": str, "seconds": int, "terminal": str},
)


class By(NamedTuple):
    """The side whose doing an event is, and who notices it."""

    side: str
    audience: Audience


BY_HACKER: Final = By(INTRUDER, Audience.OWN_SIDE)
BY_GM: Final = By(INTRUDER, Audience.GM)
BY_NETWORK: Final = By(DEFENDER, Audience.BOTH_SIDES)
BY_NETWORK_UNSEEN: Final = By(DEFENDER, Audience.OWN_SIDE)


Sentence = str | Callable[[Event], str]
"""A pattern that is filled from an event's facts, or a function of the event."""


class NetworkEvent(EventKind[Facts, Nothing, Nothing]):
    """A kind of event in a network.

    `says` is its sentence or, if it has results, the sentence for each. `working` explains a roll
    where its dice do not.
    """

    def __init__(
        self,
        name: str,
        facts: type[Facts],
        by: By,
        says: Sentence | dict[str, Sentence],
        working: Callable[[Event], str] | None = None,
    ) -> None:
        self.says = says if isinstance(says, dict) else {"": says}
        super().__init__(name, facts, Family.INTRUSION, results=list(self.says))
        self.by = by
        self.working = working

    def sentence(self, event: Event) -> str:
        says = self.says[event.result]
        return says.format_map(event.facts) if isinstance(says, str) else says(event)

    def further_facts(self, event: Event) -> list[type]:
        """The types of the facts that an event of this kind has besides the kind's own."""
        types: list[type] = [Stamp, UnderFacts] if "target" in event.facts else [Stamp]
        details = _act(event).details if ATTEMPT_EVENT.matches(event) else None
        return types if details is None else [*types, details.facts]


class Remarks(NamedTuple):
    """What the story adds to the sentence for an attempt."""

    ending: str = ""
    aside: str = ""
    """A sentence of its own."""
    working: str = ""


class Details(Generic[Facts]):
    """Facts that only some acts record, and the remarks that the story makes of them."""

    def __init__(self, facts: type[Facts], remarks: Callable[[Facts], Remarks]) -> None:
        self.facts = facts
        self.remarks = remarks


class Act:
    """A kind of step. `order`, `does` and `to_do` are patterns, filled from `at` and `subject`."""

    def __init__(
        self,
        name: str,
        order: str,
        does: str,
        to_do: str = "",
        *,
        details: Details[Any] | None = None,
        manners: Mapping[str, str] | None = None,
        why_first: str = "it is worth doing first",
        secret_roll: str = "",
    ) -> None:
        assert name not in ACTS, f"two acts are called {name}"
        self.name = name
        self.order = order
        """The name by which scripts and players give such a step."""
        self.does = does
        self.to_do = to_do or order
        """What a hacker who fails has failed to do."""
        self.details = details
        self.manners = manners or {}
        """The story's words for those manners, added to an order's name, that it mentions."""
        self.why_first = why_first
        """The reason that a hacker gives for putting it ahead of the way to the goal."""
        self.secret_roll = secret_roll
        """The roll that the GM makes for a player, because its dice would give a secret away."""
        ACTS[name] = self

    def named(self, at: str, subject: str) -> str:
        return self.order.format(at=at, subject=subject)


ACTS: Final[dict[str, Act]] = {}
_FROM_A_LATER_RELEASE: Final = Act("", "", "manages to {step}", "{step}")


def hacker_of(event: Event) -> str:
    """The hacker's name, for which a defender's view has "the intruder"."""
    return cast(Stamp, event.facts)["hacker"]


def under_facts(event: Event) -> UnderFacts | None:
    rolled_for = {"target", "rolled", "working"} <= event.facts.keys()
    return cast(UnderFacts, event.facts) if rolled_for else None


def rolled_under(event: Event) -> Roll | None:
    """The die that an event rolled under a target: larger than any for its time or damage."""
    facts = under_facts(event)
    dice = [it for it in event.rolls if facts and it.count == 1 and it.rolled == facts["rolled"]]
    return max(dice, key=lambda roll: roll.sides) if dice else None


def span(seconds: int) -> str:
    """`18 seconds`, `6 minutes`, `2 hours 30 minutes`."""
    parts = (seconds // 3600, "hour"), (seconds // 60 % 60, "minute"), (seconds % 60, "second")
    return " ".join([counted(count, unit) for count, unit in parts if count]) or "no time"


def _act(event: Event) -> Act:
    return ACTS.get(ATTEMPT_EVENT.facts(event)["act"], _FROM_A_LATER_RELEASE)


def _remarks(event: Event) -> Remarks:
    details = _act(event).details
    return Remarks() if details is None else details.remarks(event.facts)


def _attempt(event: Event) -> str:
    facts, act, remarks = ATTEMPT_EVENT.facts(event), _act(event), _remarks(event)
    deed = act.does if event.result == verdict(True) else f"fails to {act.to_do}"
    plain = act.named(facts["at"], facts["subject"])
    manner = {plain + each: words for each, words in act.manners.items()}.get(facts["step"], "")
    took = f" ({span(facts['seconds'])})" if facts["seconds"] >= _WORTH_TIMING else ""
    sentence = f"{hacker_of(event)} {deed.format_map(facts)}{manner}{took}{remarks.ending}."
    return f"{sentence} {remarks.aside}" if remarks.aside else sentence


ATTEMPT_EVENT: Final[NetworkEvent[AttemptFacts]] = NetworkEvent(
    "attempt",
    AttemptFacts,
    BY_HACKER,
    {verdict(True): _attempt, verdict(False): _attempt},
    lambda it: _remarks(it).working,
)
