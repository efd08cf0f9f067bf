"""Listening on loopback, and wherever the GM invites players, until Ctrl-C."""

import errno
import socket
import threading
import webbrowser
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from types import FrameType
from typing import Final

import uvicorn
from starlette.types import ASGIApp

from ewar.errors import Fault, InputError, os_fault
from ewar.files.bounds import confined
from ewar.names import listed
from ewar.web.app import application
from ewar.web.campaign.store import CampaignFolder
from ewar.web.guards import Door
from ewar.web.jobs.pool import JobPool
from ewar.web.table.entrances import LocalEntrance, listener, one_address, quietly
from ewar.web.table.room import Room

LOOPBACK: Final = "127.0.0.1"
USUAL_PORTS: Final = range(8642, 8662)
"""A browser keeps unsaved edits by port, so the app comes back to the same one if it can."""
_HIGHEST_PORT: Final = 65_535


def serve(
    folder: Path,
    port: int | None,
    say: Callable[[str], None],
    *,
    browse: bool,
    players_at: str | None = None,
) -> None:
    """Serve a folder. The first thing said is the GM's link, which works at once."""
    only = players_at and one_address(players_at)
    with _listening(port) as listening, confined(folder := _opened(folder)):
        door = Door(LOOPBACK, listening.getsockname()[1])
        link = door.link
        say(f"{link}\newar has {folder} open at that link. Keep this window open; Ctrl-C stops it.")
        if browse:  # A browser in a terminal would not return.
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
        campaign, pool = CampaignFolder(folder), JobPool(folder)
        entrance = LocalEntrance(door.port, only)
        room = Room(campaign.key, door, entrance)
        entrance.app = application(campaign, door, pool, room)
        if origins := room.reopen():
            say(f"Your players are still invited, at {listed(origins)}.")
        with suppress(KeyboardInterrupt), closing(entrance):
            _Server(entrance.app, [pool.close, room.followers.dismiss]).run([listening])
        say("ewar has stopped. Your files are as you last saved them.")


class _Server(uvicorn.Server):
    """Ends its jobs and feeds as it is told to stop, since it waits for every answer to finish."""

    def __init__(self, app: ASGIApp, endings: list[Callable[[], None]]) -> None:
        super().__init__(quietly(app, lifespan=True))
        self._endings = endings

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        for end in self._endings:
            end()
        super().handle_exit(sig, frame)


def _opened(folder: Path) -> Path:
    if folder.is_file():
        raise InputError(Fault("this is a file; give the folder that holds it", str(folder)))
    try:
        folder.mkdir(exist_ok=True)
    except OSError as error:
        raise InputError(os_fault(error, "cannot make this folder")) from error
    return folder.resolve()


def _listening(port: int | None) -> socket.socket:
    if port is not None and not 0 <= port <= _HIGHEST_PORT:
        raise InputError(f"--port must be from 0 to {_HIGHEST_PORT}")
    for number in [*USUAL_PORTS, 0] if port is None else [port]:
        try:
            return listener(LOOPBACK, number)
        except OSError as error:
            if port is not None and error.errno != errno.EADDRINUSE:
                raise InputError(os_fault(error, f"cannot listen on port {port}")) from error
    raise InputError(
        f"port {port} is in use, perhaps by ewar in another window; "
        "stop that, or leave out --port to take a free one"
    )
