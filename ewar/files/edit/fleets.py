"""The ships of a draft by name: copies by `count`, carried craft, and where a path starts."""

from collections.abc import Iterable, Iterator

from ewar import names
from ewar.files.read.field_types import record
from ewar.files.read.nodes import Node
from ewar.limits import MOST_NAME_LENGTH, MOST_SHIPS, MOST_TEAMS, MOST_VALUES, too_many
from ewar.model.definitions.scenario import Scenario, SideDefinition
from ewar.model.definitions.ship import Design

Steps = tuple[str | int, ...]
"""A path. Text is as a user typed it, and a number is an index that was worked out."""


class Muster:
    """Writes ships out one by one, each under a name of its own."""

    def __init__(self) -> None:
        self.total = 0
        self.values = 0
        self._entry: Node | None = None
        """The list entry being written out, which is to blame even if its craft pass a limit."""

    def scenario(self, draft: Node) -> Node:
        if len(draft.get("sides", ())) > MOST_TEAMS:
            raise draft.at("sides").error(too_many(MOST_TEAMS, "sides"))
        for steps, ships in _lists(draft):
            draft = _replaced(draft, steps, self.ships(ships))
        return draft

    def ships(self, ships: Node, carrier: str = "", renamed: str = "") -> Node:
        copies = [copy for ship in ships.items for copy in self.copies(ship, carrier, renamed)]
        return ships.holding(copies) if isinstance(ships.value, list) else ships

    def copies(self, ship: Node, carrier: str = "", renamed: str = "") -> Iterator[Node]:
        """Each copy of a ship. A craft has a `carrier`, whose copy is called `renamed`."""
        if (written := ship.get("name")) is None:
            yield ship
            return
        if not carrier:
            self._entry = ship
        stem = f"{renamed} {written.removeprefix(carrier + ' ')}" if carrier else written
        count = ship.get("count", 1)
        size = ship.without("craft").size
        for number in range(1, count + 1):
            name = f"{stem} {number}" if count > 1 else stem
            self._enrol(self._entry or ship, name, size)
            copy = ship.without("count").put("name", ship.at("name").holding(name))
            if "craft" in ship.entries:
                copy = copy.put("craft", self.ships(ship.at("craft"), written, name))
            yield copy

    def _enrol(self, ship: Node, name: str, size: int) -> None:
        self.total += 1
        self.values += size
        if self.values > MOST_VALUES:
            raise ship.error(f"with every copy written out, {too_many(MOST_VALUES, 'values')}")
        if self.total > MOST_SHIPS:
            raise ship.error(too_many(MOST_SHIPS, "ships"))
        if len(name) > MOST_NAME_LENGTH:
            message = f"this ship's full name is past the limit of {MOST_NAME_LENGTH} characters"
            raise ship.error(message)


def ships_of(draft: Node) -> Iterator[tuple[Steps, Node]]:
    """Every ship of a scenario's draft, craft included, and the way to it."""
    for steps, ships in _lists(draft):
        yield from with_craft(steps, ships)


def with_craft(steps: Steps, ships: Node) -> Iterator[tuple[Steps, Node]]:
    for index, ship in enumerate(ships.items):
        yield (*steps, index), ship
        if "craft" in ship.entries:
            yield from with_craft((*steps, index, "craft"), ship.at("craft"))


def leading(steps: Steps, known: Iterable[str]) -> tuple[str | None, Steps]:
    """The name that the first steps spell (a name may have dots), and the steps after it."""
    by_key = {names.key(name): name for name in known}
    for end in range(len(steps), 0, -1):
        if name := by_key.get(names.key(joined(steps[:end]))):
            return name, steps[end:]
    return None, steps


def joined(steps: Steps) -> str:
    return ".".join(map(str, steps))


def routes(draft: Node, steps: Steps) -> tuple[Node, list[Steps]]:
    """The full paths meant by one that starts with a scenario key, a side or a ship.

    If it names one copy of several, the draft comes back with those copies written out.
    """
    keyed = record(Scenario).field(str(steps[0]))
    if keyed and (len(steps) == 1 or keyed.key in ("house_rules", "sides")):
        return draft, [steps]
    sides = list(draft.get("sides", {}))
    side, rest = leading(steps, sides)
    if side is not None and (not rest or record(SideDefinition).field(str(rest[0]))):
        return draft, [("sides", side, *rest)]
    if found := _to_ships(_entries(draft), steps):
        return draft, found
    if side is not None:
        if not record(Design).field(str(rest[0])):
            keys = [*record(SideDefinition).fields, *record(Design).fields]
            raise ValueError(names.unknown("key", str(rest[0]), keys))
        return draft, [(*way, *rest) for way, _ in _entries(draft) if way[1] == side]
    if keyed:
        return draft, [steps]
    return _to_copies(draft, steps, [*record(Scenario).fields, *sides])


def _to_copies(draft: Node, steps: Steps, known: list[str]) -> tuple[Node, list[Steps]]:
    muster = Muster()
    for way, ship in _entries(draft):
        copies = ship.holding(list(muster.copies(ship)))
        if _to_ships(with_craft((), copies), steps):
            ships, index = draft.at(*way[:-1]), int(way[-1])
            spread = ships.items[:index] + copies.items + ships.items[index + 1 :]
            draft = _replaced(draft, way[:-1], ships.holding(spread))
            return draft, _to_ships(ships_of(draft), steps)
        known += [each.get("name", "") for _, each in [(way, ship), *with_craft((), copies)]]
    if any(ship.get("name") is None for _, ship in _entries(draft)):
        return draft, []  # It may mean the ship that could not be read.
    raise ValueError(names.unknown("key, side or ship", str(steps[0]), dict.fromkeys(known)))


def _to_ships(ships: Iterable[tuple[Steps, Node]], steps: Steps) -> list[Steps]:
    """The ways into the ship that a path names, or else into each of its numbered copies."""
    named = [(way, ship.get("name", "")) for way, ship in ships]
    for candidates in (named, [(way, stem(name)) for way, name in named]):
        name, rest = leading(steps, (name for _, name in candidates))
        if name is not None:
            found = [(*way, *rest) for way, each in candidates if each == name]
            if len(found) > 1 and rest and names.key(str(rest[0])) == "count":
                raise ValueError(f"the ships called {name} differ; set the count of one of them")
            return found
    return []


def stem(name: str) -> str:
    """A ship's name without the number of its copy."""
    before, _, number = name.rpartition(" ")
    return before if before and number.isdecimal() else name


def _entries(draft: Node) -> list[tuple[Steps, Node]]:
    return [((*at, n), ship) for at, ships in _lists(draft) for n, ship in enumerate(ships.items)]


def _lists(draft: Node) -> Iterator[tuple[Steps, Node]]:
    """Each list of ships that a side opens with or is reinforced by."""
    for name, side in draft.get("sides", {}).items():
        if "ships" in side.entries:
            yield ("sides", name, "ships"), side.at("ships")
        for index, wave in enumerate(side.get("reinforcements", [])):
            if "ships" in wave.entries:
                yield ("sides", name, "reinforcements", index, "ships"), wave.at("ships")


def _replaced(node: Node, steps: Steps, new: Node) -> Node:
    if not steps:
        return new
    step, child = steps[0], _replaced(node.at(steps[0]), steps[1:], new)
    if isinstance(step, int):
        return node.holding([*node.items[:step], child, *node.items[step + 1 :]])
    return node.put(step, child)
