"""The GM's screen: the whole game, the players, the invitation and the referee's forms."""

from functools import lru_cache
from typing import get_args

import segno

from ewar.model.definitions.doctrine import Basis
from ewar.model.game import GameKind
from ewar.model.terms import BANDS, Goal, Skill, Trait
from ewar.report.story.voice import fighting
from ewar.web.campaign.contents import Contents
from ewar.web.layout import address, fragment
from ewar.web.shelves import choices
from ewar.web.table.live_game import GM_SEAT, LiveGame
from ewar.web.table.order_cards import order_panels
from ewar.web.table.outturns import outturns
from ewar.web.table.room import Room
from ewar.web.table.station_screen import fleet_panel, latest_panel, status_panel


def gm_panels(room: Room, contents: Contents) -> dict[str, str]:
    game, present = room.playing(), room.followers.present()
    guests, seated = room.guest_list.guests, {it.side for it in room.guest_list.guests if it.place}
    # One who came and went is left out, unless the shared screen is keeping secrets from them.
    guests = tuple(it for it in guests if it.place or it.key in present or it.side not in seated)
    seats = tuple(game.table.seats)
    places = game.places()
    # These change seldom, and are long in a fleet's battle.
    players = game.while_alike(
        "players",
        (guests, present, seats, places),
        lambda: fragment(
            "table/players.html", game=game, guests=guests, present=present, places=places
        ),
    )
    invitation = invitation_panel(room, "table/invitation.html")
    return game.once("gm", lambda: _game(room, game, contents)) | {
        "players": players,
        "invitation": invitation,
    }


def invitation_panel(room: Room, template: str) -> str:
    side = room.side_invited
    codes = {link: _code(link) for link in room.links(side)} if side else {}
    addresses = room.entrance.choices() if side else []
    values = {"room": room, "sides": room.playing().sides, "addresses": addresses}
    return fragment(template, side=side, codes=codes, **values)


@lru_cache(8)
def _code(link: str) -> str:
    """Black on white in any theme, which every phone's camera reads."""
    return segno.make(link, error="m").svg_data_uri(light="white", omitsize=True)


def _game(room: Room, game: LiveGame, contents: Contents) -> dict[str, str]:
    seat, begun = game.seated(GM_SEAT), room.guest_list.begun
    assert seat is not None
    scene, station = game.scene(seat), game.table.station(GM_SEAT, game.ship_in_hand(seat))
    battle = scene.view.kind is GameKind.BATTLE
    screen = game.shared_screen(room.sides_present())
    done = outturns(station._replace(thrown=station.thrown or screen.station.thrown), scene.recent)
    links = [
        ("replay", "Watch the replay", address("/review", file=game.file)),
        ("ask", "Ask the coach", address("/review", file=game.file) + "#coach"),
        *[("next", "Carry the survivors on", address("/review/after", file=game.file))] * battle,
    ]
    ships = [name for name, ship in scene.state["ships"].items() if fighting(ship)]
    places = game.places()
    values = {"stamp": game.stamp, "begun": begun, "over": station.over, "battle": battle}
    return scene.panels | {
        "mode": "gm",
        "file": game.file,
        "status": status_panel(station, scene, begun, screen.rolling),
        "latest": latest_panel(done, named=True) if begun and game.manned else "",
        "fleet": fleet_panel(game, seat, "/api/table/look"),
        "controls": fragment("table/controls.html", manned=game.manned, **values),
        "ending": scene.ending(links, game.table.seats),
        "powers": game.while_alike(
            "powers", (ships, places), lambda: _powers(game, ships, battle, contents)
        ),
        **order_panels(station, begun),
    }


def _powers(game: LiveGame, ships: list[str], battle: bool, contents: Contents) -> str:
    places = game.places().values()
    return fragment(
        "table/powers.html",
        battle=battle,
        ships=ships if battle else [it.ship for it in places],
        people=[it for it in places if it.character],
        sides=game.sides,
        designs=choices(contents, "ship"),
        fates=game.table.fates(),
        skills=list(Skill),
        characteristics=list(Trait),
        doctrines=get_args(Basis),
        goals=list(Goal),
        bands=BANDS,
    )
