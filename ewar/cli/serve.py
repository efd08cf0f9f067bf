"""`ewar serve`."""

from pathlib import Path

from ewar.cli.build import say_if_slow
from ewar.cli.output import say
from ewar.web import server


def serve(
    folder: str = ".",
    /,
    *,
    port: int | None = None,
    no_browser: bool = False,
    players_at: str | None = None,
) -> None:
    """Open a campaign's folder in your browser. Ctrl-C stops it.

    The first line printed is your link. Whoever has it can change the folder's files.

    Args:
        folder: Where your ships, encounters and replays are kept. It is made if need be.
        port: Left out, 8642 or the next that is free. 0 takes any.
        no_browser: Print the link, and leave it to you to open.
        players_at: The address of this machine at which to listen once you invite players.
            Left out, that on the local network.
    """

    def announce(text: str) -> None:
        say(text)
        say_if_slow()

    server.serve(Path(folder), port, announce, browse=not no_browser, players_at=players_at)
