"""One seat's screen: its questions, its dice, its instruments, and whom the table waits for."""

from ewar.model.game import GameKind
from ewar.play.seats import Seat
from ewar.play.stations import SeatView
from ewar.play.wanted_rolls import WantedRoll
from ewar.report import status
from ewar.report.working import working
from ewar.web.layout import fragment
from ewar.web.table.instruments import Readings, consoles
from ewar.web.table.live_game import LiveGame
from ewar.web.table.order_cards import order_panels
from ewar.web.table.outturns import Outturn, outturns
from ewar.web.table.scenes import Scene


def station_panels(game: LiveGame, seat: Seat, begun: bool) -> dict[str, str]:
    scene, ship = game.scene(seat), game.ship_in_hand(seat)
    station, battle = game.table.station(seat.id, ship), scene.view.kind is GameKind.BATTLE
    readings = game.once(("readings", ship), lambda: Readings(scene, ship)) if battle else None
    shown = consoles(station.posts) if battle else ["hacker"]
    if station.commands and battle and "captain" not in shown:
        shown.append("captain")
    done, word = outturns(station, scene.recent), scene.outline.turn_word
    values = {"seat": seat, "station": station, "ship": readings, "consoles": shown}
    foothold = [] if battle else status.foothold(scene.state["ships"][ship])
    return scene.panels | {
        "who": fragment("table/who.html", **values),
        "status": status_panel(station, scene, begun),
        "latest": latest_panel(done, named=not seat.character and battle),
        "results": fragment("table/results.html", outturns=done, word=word, working=working),
        "instruments": fragment("table/instruments.html", foothold=foothold, **values),
        "fleet": fleet_panel(game, seat, "/api/seat/look"),
        **order_panels(station, begun),
    }


def status_panel(
    station: SeatView, scene: Scene, begun: bool, rolling: WantedRoll | None = None
) -> str:
    own = any(it.due and it.seat == station.seat.name for it in station.questions)
    values = {"word": scene.outline.turn_word, "begun": begun, "rolling": rolling}
    return fragment("table/status.html", station=station, own=own, **values)


def latest_panel(done: list[Outturn], named: bool) -> str:
    last = next(iter(done), None)
    return fragment("table/latest.html", last=last, named=named, working=working)


def fleet_panel(game: LiveGame, seat: Seat, path: str) -> str:
    """Whoever has several ships sees the orders of one at a time."""
    ships, chosen = game.ships_of(seat), game.looking.get(seat.id, "")
    return fragment("table/fleet.html", ships=ships, chosen=chosen, path=path)
