"""What may be put on a screen that the players of some sides can all see."""

from collections.abc import Sequence
from typing import NamedTuple

from ewar.play.seats import Seat
from ewar.play.sitting import Sitting
from ewar.play.stations import SeatView
from ewar.play.wanted_rolls import WantedRoll
from ewar.replay.format.replay import Replay


class SharedScreen(NamedTuple):
    view: Replay
    opposed: bool
    """Whether its sides keep secrets from each other. It then has only what all of them know."""
    station: SeatView
    """Whom the table waits for, and the players' orders and rolls."""
    players: tuple[Seat, ...]
    """Those whom it may name."""
    rolling: WantedRoll | None
    """The dice that one of them is about to throw."""


def shared_screen(now: Sitting, sides: Sequence[str]) -> SharedScreen:
    stations, due = now.stations, now.stations.due
    screen = Seat("", side=sides[0], role="screen")
    if not all(stations.knows(screen, side) for side in sides):
        station = stations.view(Seat("", role="screen"), [])
        return SharedScreen(now.known_to(*sides), True, station, (), None)
    view = now.known_to(sides[0])
    players = [it for it in now.pause.seats if it.role == "player"]
    players = [it for it in players if stations.knows(screen, it.side)]
    station = stations.view(screen, [])
    station = station._replace(results=tuple(stations.results(players, view.events)))
    if due is None or due.menu is not None or due.seat not in players:
        return SharedScreen(view, False, station, tuple(players), None)
    station = station._replace(thrown=stations.thrown(due.seat))
    return SharedScreen(view, False, station, tuple(players), stations.question(due, False).throw)
