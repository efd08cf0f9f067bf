"""`ewar serve`."""

from pathlib import Path

from ewar.cli.build import say_if_slow
from ewar.cli.output import say
from ewar.web import server


def serve(folder: str = ".", /, *, port: int | None = None, no_browser: bool = False) -> None:
    """Open a campaign's folder in your browser. Ctrl-C stops it.

    The first line printed is your link. Whoever has it can change the folder's files.

    Args:
        folder: Where your ships, encounters and replays are kept. It is made if need be.
        port: Left out, 8642 or the next that is free. 0 takes any.
        no_browser: Print the link, and leave it to you to open.
    """

    def announce(text: str) -> None:
        say(text)
        say_if_slow()

    server.serve(Path(folder), port, announce, browse=not no_browser)
