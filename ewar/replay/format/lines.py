"""What the lines of a replay must hold under each header that it was played with."""

from collections.abc import Collection
from typing import Annotated, Final, Literal, NotRequired, TypedDict

from ewar.battle.ship_codecs import SavedVirus
from ewar.battle.ship_fields import SAVED_FIELDS
from ewar.battle.snapshot import SIDE_KEYS
from ewar.intrusion.core.record import NetworkEvent
from ewar.intrusion.core.snapshot import DEFENDER_KEYS, INTRUDER_KEYS, SavedTimer
from ewar.limits import MOST_NUMBER
from ewar.model.definitions.hack import DEFENDER, INTRUDER
from ewar.model.game import GameKind
from ewar.model.record.events import Event, Json, Keys, ShipName, SideName
from ewar.model.record.kinds import EVENT_KINDS, PAUSED_EVENT, TURN_EVENT, kind_of
from ewar.model.state.battle import Due
from ewar.model.terms import BEYOND
from ewar.replay.format.fleet_ranges import FLEET_RANGES, RangeBand, ShipPlace, unpacked
from ewar.replay.format.forms import NO_REFERENCES, Forms, keep_only

# A header's scenario and ships are checked in full only when they are to be played. These are the
# parts that are read as they stand, so that a replay is told whatever the rules become.


class _Named(TypedDict):
    name: str


class _Computer(TypedDict):
    model: int
    software: list[str]
    stored: list[str]
    viruses: list[SavedVirus]


class _Design(_Named):
    tons: int
    thrust: int
    hull: int
    structure: int
    armour: int
    computer: _Computer
    crew: Annotated[Json, Keys({"members": list[_Named]})]
    condition: Annotated[Json, Keys({"viruses": list[SavedVirus]})]


class _Header(TypedDict):
    format: int
    rules: int
    seed: int
    ewar: str
    kind: GameKind
    scenario: _Named
    tables: Json
    ships: list[_Design]
    house_rules: list[str]
    from_turn: NotRequired[int]
    earlier: NotRequired[list[Json]]


class _Side(TypedDict):
    goal: str | list[str]
    data: str | None
    allies: list[SideName]
    range: dict[str, str]
    ships: list[_Named]


class _Battle(TypedDict):
    range: str
    sides: dict[str, _Side]


class _Hacker(_Named):
    computer: Annotated[Json, Keys({"name": str, "programs": list[_Named]})] | None


class _Hack(TypedDict):
    intrusion: str
    owner: str
    hacker: _Hacker
    rig: list[Json]
    goal: list[str]


_SIDES: Final = Keys({"sides": Json})
_NAMES: Final = Keys({"ships": dict[ShipName, object], "sides": dict[SideName, object]}).some()
_MOST_IN_A_SALVO: Final = 100_000
"""Each missile is rolled for, so a count far past any mount's would never finish."""
_Figure = Annotated[int, "possible figure"]


class Leg:
    """The turns of a replay that were played under one header. Its checks raise ValueError.

    A state's ranges and agenda give ships and sides by their place. An editor may have sorted the
    keys of both, so they are put back in the order of the header's `ships`, which is a list.
    """

    def __init__(
        self, ships: dict[str, Keys], sides: Collection[str], side: Keys, agenda: object
    ) -> None:
        self.ships = ships
        self.forms = Forms(
            {
                "ship": ships,
                "side": sides,
                "ship's place": range(len(ships)),
                "range band": range(BEYOND + 1),
                "possible figure": range(-MOST_NUMBER, MOST_NUMBER + 1),
                "possible salvo": range(_MOST_IN_A_SALVO + 1),
            }
        )
        self._states = Forms(self.forms.known, whole=True)
        parts = {
            "turn": int,
            "ranges": list[tuple[ShipPlace, ShipPlace, RangeBand, int]],
            "agenda": agenda,
            "dice": dict[str, dict[str, int]],
        }
        by_side = dict.fromkeys(sides, side)
        self._state = Keys(parts | {"ships": Keys(ships), "sides": Keys(by_side)})
        self._changes = Keys(parts | {"ships": _some(ships), "sides": _some(by_side)}).some()

    def check(self, event: Event) -> None:
        """Keys that ewar does not know are taken out, so that nothing later trips on them."""
        kind, read, what = kind_of(event), self.forms.read, f"this {event.event} event"
        if event.event in EVENT_KINDS and kind is not PAUSED_EVENT:
            self._check_parts(event, what)
        if kind.results:
            read(Literal[kind.results], event.result, what, "result")
        for key, name in (("ship", event.ship), ("target", event.target)):
            if name and name not in self.ships:
                read(ShipName, name, what, key)
        if event.changes:
            self._check_state(self._changes, event.changes, what, "changes")
        if event.state or kind is TURN_EVENT:
            self._check_state(self._state, event.state, what, "state")
            if event.state["turn"] != event.turn:
                raise ValueError(f"{what} needs 'state.turn' to be {event.turn}")
            event.state["ships"] = {name: event.state["ships"][name] for name in self.ships}

    def _check_state(self, form: Keys, state: Json, what: str, key: str) -> None:
        """A fleet's ranges are checked while they are still packed, and so few."""
        self.forms.read(_NAMES, state, what, key)
        packed = FLEET_RANGES in state
        if packed:
            ranges = unpacked(state.pop(FLEET_RANGES), self.forms, what, key)
            state["ranges"] = []
        self._states.read(form, state, what, key)
        if packed:
            state["ranges"] = ranges

    def _check_parts(self, event: Event, what: str) -> None:
        kind = kind_of(event)
        for key, form in kind.parts.items():
            part, forms = getattr(event, key), [form]
            self.forms.read(form, part, what, key)
            if key == "facts" and isinstance(kind, NetworkEvent):
                for further in kind.further_facts(event):
                    self.forms.read(further, part, what, key)
                    forms.append(further)
            if part:
                keep_only(part, [name for each in forms for name in each.__annotations__])


def _some(entries: dict[str, Keys]) -> Keys:
    """The form of some changes to some entries."""
    changed = {form: form.some() for form in set(entries.values())}
    return Keys({name: changed[form] for name, form in entries.items()}).some()


def _battle_leg(header: Json) -> Leg:
    scenario = NO_REFERENCES.read(_SIDES, header["scenario"], "the header", "scenario")
    newer = [field.name for field in SAVED_FIELDS if field.since > max(1, header["rules"])]
    figures = {it.name: _Figure for it in SAVED_FIELDS if it.form is int and it.setter}
    ship = Keys({field.name: field.form for field in SAVED_FIELDS} | figures, optional=newer)
    ships = {design["name"]: ship for design in header["ships"]}
    leg = Leg(ships, scenario["sides"], SIDE_KEYS, list[tuple[int, Due, ShipPlace, int]])
    leg.forms.read(_Battle, scenario, "the header", "scenario")
    places = {name: place for place, name in enumerate(ships)}

    def first(side: tuple[str, Json]) -> int:
        return min((places.get(each["name"], 0) for each in side[1]["ships"]), default=0)

    scenario["sides"] = dict(sorted(scenario["sides"].items(), key=first))
    return leg


def _hack_leg(header: Json) -> Leg:
    """A hack is stored in the layout of a battle, with each side as one ship."""
    scenario = NO_REFERENCES.read(_Hack, header["scenario"], "the header", "scenario")
    parties = {
        scenario["hacker"]["name"]: Keys({"side": Literal[INTRUDER]} | INTRUDER_KEYS),
        scenario["owner"]: Keys({"side": Literal[DEFENDER]} | DEFENDER_KEYS),
    }
    return Leg(parties, (INTRUDER, DEFENDER), Keys({}), list[SavedTimer])


_LEGS: Final = {GameKind.BATTLE: _battle_leg, GameKind.HACK: _hack_leg}


def legs_by_turn(header: Json) -> dict[int, Leg]:
    """Check a header, and give each of its legs under the turn at which it takes over."""
    earlier = NO_REFERENCES.read(_Header, header, "the header").get("earlier", [])
    NO_REFERENCES.read(list[_Header], earlier, "the header", "earlier")
    headers = [*earlier, header]
    turns = [each.get("from_turn", 1) for each in headers]
    if turns[0] != 1 or turns != sorted(turns):
        raise ValueError("the header needs each 'from_turn' to be no earlier than the one before")
    if any(each["kind"] != header["kind"] for each in earlier):
        raise ValueError(f"the header needs each earlier 'kind' to be '{header['kind']}'")
    return {turn: _LEGS[header["kind"]](each) for turn, each in zip(turns, headers, strict=True)}
