"""The shared screen: the picture, the story, the crew, and the dice as they fall."""

from ewar.web.layout import fragment
from ewar.web.table.instruments import consoles
from ewar.web.table.outturns import outturns
from ewar.web.table.room import Room
from ewar.web.table.station_screen import latest_panel, status_panel


def shared_panels(room: Room) -> dict[str, str]:
    return room.playing().once("shared", lambda: _drawn(room))


def _drawn(room: Room) -> dict[str, str]:
    game, begun = room.playing(), room.guest_list.begun
    screen = game.shared_screen(room.sides_present())
    scene, station = game.scene_of(screen.view), screen.station
    posts = {it: consoles(game.posts(it))[0] if it.crews else "captain" for it in screen.players}
    done = outturns(station, scene.recent)
    return scene.panels | {
        "mode": "screen",
        "who": fragment("table/billing.html", name=scene.view.name, opposed=screen.opposed),
        "status": status_panel(station, scene, begun, screen.rolling),
        "crew": fragment("table/crew.html", posts=posts, screen=screen, begun=begun),
        "latest": latest_panel(done, named=True) if begun and screen.players else "",
        "ending": scene.ending([], screen.players),
    }
