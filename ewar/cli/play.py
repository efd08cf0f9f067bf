"""`ewar play`: the terminal as one client of a table."""

import io
import json as json_text
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Final, Literal

from ewar.api.play import open_table
from ewar.cli import INTERRUPTED
from ewar.cli.long_job import Cluster, Jobs
from ewar.cli.options import Changes, Force, Json, Range, Variant, Verbose
from ewar.cli.output import OK, say
from ewar.cli.table_commands import COMMANDS, QUIT, STATUS, UNDO, Commands, advise, command_in, obey
from ewar.errors import InputError
from ewar.files.fight import one_named_by
from ewar.files.library import as_saved
from ewar.play.table import Table
from ewar.replay.format.jsonl import is_replay
from ewar.report import advice
from ewar.report.table_screen import TableScreen, story_so_far
from ewar.report.text import plain, wrap
from ewar.windows import command_line

_PROMPT: Final = "> "


def play(
    *scenario: str,
    band: Range = None,
    side: str | None = None,
    seats: bool = False,
    dice: Literal["auto", "table"] | None = None,
    seed: int | None = None,
    replay: str | None = None,
    changes: Changes = (),
    variant: Variant = None,
    from_turn: int | None = None,
    verbose: Verbose = False,
    brief: bool = False,
    jobs: Jobs = None,
    cluster: Cluster = None,
    json: Json = False,
    force: Force = False,
) -> int:
    """Play an encounter turn by turn at the table.

    Args:
        scenario: A path or a library name; SHIP... vs SHIP...; or an unfinished replay.
        side: The side to play, or `all` for the GM. Left out, the first.
        seats: Ask each of the side's characters by name, and let their orders stand.
        dice: With `table`, you type in your own side's dice.
        seed: The same seed and the same orders give the same battle. Left out, a fresh one.
        replay: Where to save the game after every input. Left out, a new file in this folder.
        from_turn: Branch from the start of this turn of a replay, which is left as it is.
        brief: When the game ends, or you stop, tell it so far in one paragraph.
    """
    named = one_named_by(scenario, band)
    game = open_table(
        named,
        side=side,
        seats=seats,
        dice=dice,
        seed=seed,
        replay=replay or True,
        changes=changes,
        variant=variant,
        from_turn=from_turn,
        force=force,
    )
    screen, code = TableScreen(game, verbose=verbose, brief=brief), OK
    said = [] if json else [screen.greeting()]
    if isinstance(named, str) and is_replay(named) and game.path != Path(as_saved(named)):
        said.append(_moved(named, game))
    try:
        commands = COMMANDS | {"advise": partial(advise, jobs=jobs, cluster=cluster)}
        _converse(game, screen, "\n".join(said), json, commands)
    except KeyboardInterrupt:
        code = INTERRUPTED
    if not json:
        if brief:
            say(f"\n{wrap(story_so_far(game))}")
        unfinished = f"Saved. To go on: {command_line(['ewar', 'play', str(game.path)])}"
        say(f"\n{plain(unfinished if game.pending else f'Replay: {game.path}')}")
    return code


def _converse(
    game: Table, screen: TableScreen, said: str, as_json: bool, commands: Commands
) -> None:
    _prepare_input()
    error, advised = "", None
    while True:
        if as_json:
            rest = {"said": said, "advice": advised, "error": error, "replay": str(game.path)}
            say(json_text.dumps(screen.data() | rest))
        elif text := "\n".join(filter(None, [said, error or screen.text()])):
            say(text)
        line = _read(as_json) if game.pending else None
        if line is None:
            return
        command, words = command_in(line, game)
        said, error, advised, path = "", "", None, game.path
        try:
            answer = obey(commands, command, words, game)
        except InputError as refusal:
            faults = "; ".join(map(str, refusal.faults))
            error = str(refusal) if as_json else wrap(faults, "! ", "  ")
            continue
        if isinstance(answer, str):
            said = answer
        else:
            said, advised = advice.as_text(answer), advice.as_data(answer)
        if command == QUIT:
            return
        if command == UNDO:
            screen.rewind()
        elif command == STATUS:
            screen.repeat()
        if game.path != path:
            said += f"Something else has changed this game's file.\n{_moved(path, game)}"


def _moved(path: object, game: Table) -> str:
    return wrap(f"{path} is left as it is, and this game is saved as {game.path}.")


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
