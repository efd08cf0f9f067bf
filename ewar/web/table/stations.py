"""One seat's screen: its questions, its dice, its instruments, and whom the table waits for."""

from collections.abc import Hashable, Iterable
from fractions import Fraction
from typing import Final, NamedTuple

from ewar.intrusion.core.record import span
from ewar.model.game import GameKind
from ewar.model.record.events import Event, Json, Roll
from ewar.play.seats import Seat
from ewar.report import status
from ewar.report.working import working
from ewar.web.layout import fragment
from ewar.web.table.instruments import Readings, consoles
from ewar.web.table.live_game import LiveGame
from ewar.web.table.scenes import Scene

_MOST_UNFOLDED: Final = 9
_MOST_KEYS: Final = 20
_MOST_RESULTS: Final = 8


class Sheaf(NamedTuple):
    """Orders that are shown together: folded under a heading, if it has one."""

    heading: str
    options: list[Json]


class Outturn(NamedTuple):
    """What came of something that a seat did."""

    turn: int
    told: str
    rolls: list[tuple[Roll, str]]
    result: str


def station_panels(game: LiveGame, seat: Seat, begun: bool) -> dict[str, str]:
    scene, view = game.scene(seat), game.table.station(seat.id)
    station = view.data()
    due = next((each for each in station["questions"] if each["due"]), None)
    ship, battle = _ship(seat, scene, due), scene.view.kind is GameKind.BATTLE
    readings = game.once(("readings", ship), lambda: Readings(scene, ship)) if battle else None
    shown = consoles(station["posts"]) if battle else ["hacker"]
    if station["commands"] and battle and "captain" not in shown:
        shown.append("captain")
    outturns = _outturns(view.results, scene)
    values = {"seat": seat, "station": station, "ship": readings, "consoles": shown}
    foothold = [] if battle else status.foothold(scene.state["ships"][ship])
    return scene.panels | {
        "who": fragment("table/who.html", **values),
        "status": status_panel(station, scene, begun, own=bool(due)),
        "latest": fragment("table/latest.html", outturns=outturns),
        "results": fragment("table/results.html", outturns=outturns, word=scene.outline.turn_word),
        "instruments": fragment("table/instruments.html", foothold=foothold, **values),
        **order_panels(station, begun),
    }


def status_panel(station: Json, scene: Scene, begun: bool, own: bool = False) -> str:
    word = scene.outline.turn_word
    return fragment("table/status.html", station=station, word=word, begun=begun, own=own)


def order_panels(
    station: Json, begun: bool, for_others: list[Json] | None = None
) -> dict[str, str]:
    lists = {"questions": station["questions"], "orders": station["orders"]}
    if not begun:
        return dict.fromkeys(lists, "")
    tools = {"sheaves": _sheaves, "totals": _totals, "odds": _odds, "span": span}
    return {
        name: fragment(f"table/{name}.html", questions=it, for_others=for_others or [], **tools)
        for name, it in lists.items()
    }


def _ship(seat: Seat, scene: Scene, due: Json | None) -> str:
    """A whole side's instruments are those of the ship that is being asked, or else its first."""
    own = [name for name, ship in scene.state["ships"].items() if ship["side"] == seat.side]
    asked: str = due["ship"] if due else ""
    return next(name for name in (seat.ship, asked, *own) if name in own)


def _sheaves(question: Json) -> list[Sheaf]:
    """While there are too many orders to take in, the largest groups are folded."""
    groups: dict[str, list[Json]] = {}
    for option in question["options"]:
        groups.setdefault(option["group"], []).append(option)
    shown, folded = len(question["options"]), []
    for name, group in sorted(groups.items(), key=lambda it: -len(it[1])):
        if shown > _MOST_UNFOLDED and len(group) > 2:
            shown -= len(group) - 1
            folded.append(name)
    first = [it for it in question["options"] if it["number"] == question["default"]]
    rest = [it for it in question["options"] if it["group"] not in folded and it not in first]
    return [Sheaf("", first + rest), *[Sheaf(it.replace("_", " "), groups[it]) for it in folded]]


def _odds(ratio: str) -> str:
    """To a whole point, but never rounded into being impossible or certain."""
    chance = Fraction(ratio)
    points = round(100 * chance)
    return {0: "<1%", 100: ">99%"}.get(points if 0 < chance < 1 else -1, f"{points}%")


def _totals(count: int, sides: int) -> range:
    """Every total that some dice can show, if those are few enough to have a key each."""
    totals = range(count, count * sides + 1)
    return totals if len(totals) <= _MOST_KEYS else range(0)


def _deed(event: Event) -> Hashable:
    return event.turn, event.event, event.ship, event.by, event.target, event.rolls


def _outturns(events: Iterable[Event], scene: Scene) -> list[Outturn]:
    """The latest first. Events that are told together make one."""
    telling = {_deed(it): passage for passage in scene.recent for it in passage.events if it.rolls}
    found: dict[int, Outturn] = {}
    for event in events:
        passage = telling.get(_deed(event))
        earlier = found.pop(key := id(passage or event), None)
        rolls = [*(earlier.rolls if earlier else ()), *[(it, working(it)) for it in event.rolls]]
        found[key] = Outturn(event.turn, passage.text if passage else "", rolls, event.result)
    return [each for each in reversed(found.values()) if each.told or each.rolls][:_MOST_RESULTS]
