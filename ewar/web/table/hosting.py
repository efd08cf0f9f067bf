"""The GM as host: putting a game on the table, inviting players and seating them."""

from pathlib import Path
from typing import Final

from msgspec import Struct

from ewar.api.play import open_table
from ewar.files import disk
from ewar.files.load import open_scenario
from ewar.names import slug, spelled
from ewar.play.settings import GM
from ewar.replay.glance import GAME, glance_at_replay
from ewar.report.viewer.bundle import STYLES
from ewar.web.campaign.contents import REPLAY_SUFFIX
from ewar.web.cards import shelved
from ewar.web.layout import fragment
from ewar.web.routes import Panels, Visit, call, feed, page
from ewar.web.subjects import AskedAbout, encounter_cards, subject_of
from ewar.web.table.entrances import tunnel_origin
from ewar.web.table.gm_screen import gm_panels, invitation_panel
from ewar.web.table.live_game import GM_SEAT
from ewar.web.table.shared_panels import shared_panels
from ewar.web.table.sitting import Habits, Nothing, ShipWanted

_FOLDER: Final = Path("replays")


class GameWanted(AskedAbout):
    variant: str | None = None
    seed: int | None = None
    """Left out, one too long to guess from the dice."""


class GameLaid(Struct):
    file: str


class SideInvited(Struct):
    side: str | None = None
    """Left out, that which was last invited, or else the first."""


class Invitation(Struct):
    links: list[str]


class WaysIn(Struct):
    address: str = ""
    """This machine's, on the local network."""
    tunnel: str = ""
    """The public address of a tunnel to ewar's port on this machine."""


class GuestNumber(Struct):
    guest: int


class GuestMoved(GuestNumber):
    place: str = ""


class GuestAmended(Habits, kw_only=True):
    guest: int
    commands: bool | None = None


class OwnPart(Struct):
    side: str = ""
    """Left out, none: whatever no player has is the doctrine's."""


def table_page(visit: Visit) -> str:
    room, wanted = visit.room, visit.query.get("file")
    with room.lock:
        game = room.game
        playing = game and game.table.pending and game.table.replay.name
    if game and wanted in (None, game.file) and "choose" not in visit.query:
        return visit.page("table/gm.html", name=game.table.replay.name, styles=STYLES)
    if wanted is None:
        contents = visit.campaign.contents
        games, encounters = shelved(contents.of(GAME)), encounter_cards(contents)
        return visit.page("table/choose.html", games=games, encounters=encounters)
    subject = subject_of(visit)
    if subject.file.lower().endswith(REPLAY_SUFFIX):
        glance = glance_at_replay(Path(subject.file))
        about = {"name": glance.title, "note": glance.about, "variants": (), "resumed": True}
    else:
        source = open_scenario(subject.named)
        scenario = source.build()
        about = {"name": scenario.name, "note": scenario.note, "variants": source.variants}
    return visit.page("table/lay.html", subject=subject, playing=playing, **about)


def shared_page(visit: Visit) -> str:
    return fragment("table/seat.html", styles=STYLES, feed="/api/table/shared")


def lay(visit: Visit, asked: GameWanted) -> GameLaid:
    """Put an encounter, a hack or an unfinished game on the table, in place of any other."""
    with visit.room.changing():
        if asked.file.lower().endswith(REPLAY_SUFFIX):
            table = open_table(visit.campaign.checked(asked.file), side=GM)
        else:
            name = slug(open_scenario(asked.named).build().name, "encounter")
            names = disk.names_like(_FOLDER / f"{name}-game{REPLAY_SUFFIX}")
            file = next(each for each in names if not each.exists())
            table = open_table(
                asked.named, side=GM, seed=asked.seed, variant=asked.variant, replay=file
            )
        visit.room.lay(table)
        return GameLaid(visit.room.playing().file)


def begin(visit: Visit, asked: Nothing) -> Nothing:
    """Start taking orders. Every post at which nobody sits is the doctrine's."""
    with visit.room.changing():
        visit.room.begin()
    return Nothing()


def clear(visit: Visit, asked: Nothing) -> Nothing:
    """End the evening: the guests' links stop working, and the server is closed to the network."""
    with visit.room.changing():
        visit.room.clear()
    visit.room.open_ways("", "")
    return Nothing()


def invite(visit: Visit, asked: SideInvited) -> Invitation:
    """A link with which to join a side. If no way in is open, this opens the local network."""
    room = visit.room
    with room.lock:
        sides = room.playing().sides
        side = spelled("side", asked.side or room.side_invited or sides[0], sides)
    if not room.door.entrances and (addresses := room.entrance.choices()):
        room.open_ways(addresses[0], "")
    with room.changing():
        room.invite(side)
        return Invitation(room.links(side))


def ways_in(visit: Visit, asked: WaysIn) -> Nothing:
    """Let players in by these ways and no others. With neither, only this machine is served."""
    visit.room.open_ways(asked.address, asked.tunnel and tunnel_origin(asked.tunnel))
    return Nothing()


def move(visit: Visit, asked: GuestMoved) -> Nothing:
    """Move a guest to a free place on any side."""
    with visit.room.changing():
        visit.room.move(visit.room.numbered(asked.guest), asked.place, any_side=True)
    return Nothing()


def amend(visit: Visit, asked: GuestAmended) -> Nothing:
    """Leave a player's posts to the doctrine, change their dice, or give them the ship action."""
    room = visit.room
    with room.changing():
        given = {"rolls": asked.rolls, "away": asked.away, "commands": asked.commands}
        changes = {key: value for key, value in given.items() if value is not None}
        room.playing().amend(room.numbered(asked.guest).seat, **changes)
    return Nothing()


def remove(visit: Visit, asked: GuestNumber) -> Nothing:
    """A guest's link stops working, and so do the invitations so far."""
    with visit.room.changing():
        visit.room.remove(visit.room.numbered(asked.guest))
    return Nothing()


def play_side(visit: Visit, asked: OwnPart) -> Nothing:
    """Give a side's orders yourself, but for those of its players."""
    with visit.room.changing():
        game = visit.room.playing()
        game.amend(GM_SEAT, side=asked.side and spelled("side", asked.side, game.sides))
        visit.room.carry_on()
    return Nothing()


def look(visit: Visit, asked: ShipWanted) -> Nothing:
    """Choose which of your own ships has its orders on your screen."""
    with visit.room.changing():
        visit.room.playing().looking[GM_SEAT] = asked.ship
    return Nothing()


def follow(visit: Visit, asked: Nothing) -> Panels:
    """The panels of the GM's screen, and again whenever they change."""
    with visit.room.lock:
        return (
            gm_panels(visit.room, visit.campaign.contents)
            if visit.room.game
            else {"mode": "cleared"}
        )


def shared(visit: Visit, asked: Nothing) -> Panels:
    """The shared screen's panels. Until the game begins, they have the invitation."""
    room = visit.room
    with room.lock:
        if room.game is None:
            return {"mode": "lobby", "lobby": fragment("table/idle.html", game=None)}
        # With two sides invited, whoever scanned it might not be meant to.
        public = not room.guest_list.begun and len(room.sides_present()) == 1
        code = invitation_panel(room, "table/code.html") if public else ""
        return shared_panels(room) | {"code": code}


ROUTES = [
    page("/table", table_page),
    page("/table/shared", shared_page),
    call("/api/table/lay", lay),
    call("/api/table/begin", begin),
    call("/api/table/clear", clear),
    call("/api/table/invite", invite),
    call("/api/table/ways-in", ways_in),
    call("/api/table/move", move),
    call("/api/table/amend", amend),
    call("/api/table/remove", remove),
    call("/api/table/play-side", play_side),
    call("/api/table/look", look),
    feed("/api/table/follow", follow),
    feed("/api/table/shared", shared),
]
