"""`ewar play`: the terminal as one client of a table."""

import io
import json as json_text
import shlex
import sys
from contextlib import suppress
from typing import Literal

from ewar.api.play import open_table
from ewar.cli import INTERRUPTED
from ewar.cli.options import Changes, Force, Json, Variant, Verbose
from ewar.cli.output import OK, say
from ewar.cli.play_commands import QUIT, STATUS, UNDO, command_in, obey
from ewar.errors import InputError
from ewar.play.table import Table
from ewar.report.table_screen import TableScreen
from ewar.report.text import plain, wrap

_PROMPT = "> "


def play(
    scenario: str,
    *,
    side: str | None = None,
    dice: Literal["auto", "table"] | None = None,
    seed: int | None = None,
    replay: str | None = None,
    changes: Changes = (),
    variant: Variant = None,
    from_turn: int | None = None,
    verbose: Verbose = False,
    json: Json = False,
    force: Force = False,
) -> int:
    """Play an encounter turn by turn at the table.

    Args:
        scenario: A path or a library name; or an unfinished replay, to go on with it.
        side: The side to play, or `all` for the GM. Left out, the first.
        dice: With `table`, you type in your own side's dice.
        seed: The same seed and the same orders give the same battle. Left out, a fresh one.
        replay: Where to save the game after every input. Left out, a new file in this folder.
        from_turn: Branch from the start of this turn of a replay, which is left as it is.
    """
    game = open_table(
        scenario,
        side=side,
        dice=dice,
        seed=seed,
        replay=replay or True,
        changes=changes,
        variant=variant,
        from_turn=from_turn,
        force=force,
    )
    screen, code = TableScreen(game, verbose=verbose), OK
    try:
        _converse(game, screen, json)
    except KeyboardInterrupt:
        code = INTERRUPTED
    if not json:
        unfinished = f"Saved. To go on: ewar play {shlex.quote(str(game.path))}"
        say(f"\n{plain(unfinished if game.pending else f'Replay: {game.path}')}")
    return code


def _converse(game: Table, screen: TableScreen, as_json: bool) -> None:
    _prepare_input()
    said, error = "" if as_json else screen.greeting(), ""
    while True:
        if as_json:
            rest = {"said": said, "error": error, "replay": str(game.path)}
            say(json_text.dumps(screen.data() | rest))
        elif text := "\n".join(filter(None, [said, error or screen.text()])):
            say(text)
        line = _read(as_json) if game.pending else None
        if line is None:
            return
        command, words = command_in(line, game)
        said, error, path = "", "", game.path
        try:
            said = obey(command, words, game)
        except InputError as refusal:
            faults = "; ".join(map(str, refusal.faults))
            error = str(refusal) if as_json else wrap(faults, "! ", "  ")
            continue
        if command == QUIT:
            return
        if command == UNDO:
            screen.rewind()
        elif command == STATUS:
            screen.repeat()
        if game.path != path:
            said += wrap(f"Something else has written to {path}, so this game is now {game.path}.")


def _prepare_input() -> None:
    if sys.stdin is not None and sys.stdin.isatty():
        with suppress(ImportError):  # Windows has no readline.
            import readline

            # After half a word, Tab makes a line that is refused, and not one that ends the turn.
            gnu = "libedit" not in (readline.__doc__ or "")
            readline.parse_and_bind(r'"\t": " turn\n"' if gnu else r'bind -s ^I " turn\n"')
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace", newline=None)


def _read(as_json: bool) -> str | None:
    """The next line, or None when there are no more. One from a pipe is shown as if typed."""
    if sys.stdin is None:
        return None
    typing = sys.stdin.isatty() and not as_json
    try:
        line = input(_PROMPT if typing else "").removeprefix("\ufeff")
    except EOFError:
        return None
    if not typing and not as_json:
        say(f"{_PROMPT}{plain(line.strip())}")
    return line
