"""`ewar play`: the terminal as one client of a table, and what each line typed there does."""

import io
import json as json_text
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Final, Literal

from ewar import names
from ewar.api.play import open_table
from ewar.cli import INTERRUPTED
from ewar.cli.long_job import Cluster, Jobs, carry_out
from ewar.cli.options import Changes, Force, Json, Range, Variant, Verbose
from ewar.cli.output import OK, say
from ewar.errors import InputError
from ewar.files.fight import one_named_by
from ewar.files.library import as_saved
from ewar.names import listed
from ewar.planner.advice import Advice
from ewar.play.questions import Option
from ewar.play.settings import GM
from ewar.play.table import Table
from ewar.play.typed_input import AmbiguousError
from ewar.replay.format.jsonl import is_replay
from ewar.report import advice
from ewar.report.question import options_text
from ewar.report.table_screen import TableScreen, story_so_far
from ewar.report.text import plain, table, wrap
from ewar.windows import command_line

UNDO: Final = "undo"
STATUS: Final = "status"
QUIT: Final = "quit"

_Commands = dict[str, Callable[[Table, str], str | Advice[Option] | None]]

_PROMPT: Final = "> "
_SHORT: Final = {"?": "help", "t": "turn", "u": UNDO, "q": QUIT, "exit": QUIT, "advice": "advise"}
_MOST_SECONDS: Final = 600
_DM: Final = re.compile(r"(?:(.+?)\s+)??([+-]\d{1,9}|^\d{1,9})(?:[\s:,]+(.*))?")

_HELP: Final = (
    ("Enter", "take the order marked *, or have ewar roll"),
    ("NUMBER or NAME", "give that order; part of a name will do"),
    ("Tab, or turn", "take the doctrine's orders for the rest of this turn"),
    ("all ORDER", "the same for the ship's other turrets, or datacasters"),
    ("always ORDER", "the same every turn, unasked; 'always all ORDER' for both"),
    ("auto NAME", "leave a ship, a post or a kind of decision on automatic"),
    ("ask NAME", "be asked again; also reactions, fire control, software,"),
    ("", "duty, relief and auto-repair, which start on automatic"),
    ("react dodge, sand", "standing orders for reactions, or 'react never'"),
    ("dice table", "type in your own dice, or 'dice auto'"),
    ("advise", "look ahead, for the best order here and plan after it"),
    ("list, status", "every order in full; the situation and these settings"),
    ("brief", "the story so far, in one paragraph"),
    ("undo", "take back the last input"),
    ("auto", "play to the end"),
    ("quit", "stop for now; the game is saved after every input"),
)
_GMS_HELP: Final = (
    ("set PATH=VALUE", "as in SHIP.hull=3, SHIP.hits.sensors=1 or range=Short"),
    ("dm +2 REASON", "on this ship's next check, or 'dm SHIP +2 REASON'"),
    ("note TEXT", "write in the replay, for the GM alone"),
    ("end SHIP FATE", "end its fight, as in 'end Corsair surrendered'"),
)


def play(
    *scenario: str,
    band: Range = None,
    side: str | None = None,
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
        commands = _COMMANDS | {"advise": partial(_advise, jobs=jobs, cluster=cluster)}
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
    game: Table, screen: TableScreen, said: str, as_json: bool, commands: _Commands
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
        command, words = _command_in(line, game)
        said, error, advised, path = "", "", None, game.path
        try:
            answer = _obey(commands, command, words, game)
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


def _command_in(line: str, game: Table) -> tuple[str, str]:
    """A line's command, and the rest of it. An order, or dice, is the command ""."""
    word, _, rest = " ".join(line.split()).partition(" ")
    command = _SHORT.get(word.lower()) if not rest else None
    command = command or names.match(word, _COMMANDS)
    pending = game.pending if command else None
    if pending is None or names.match(line, [option.name for option in pending.options]):
        return "", line.strip()
    return command or "", rest


def _obey(commands: _Commands, command: str, rest: str, game: Table) -> str | Advice[Option]:
    """Returns what is to be said of it."""
    if rest and command in _BARE:
        raise InputError(f"'{command}' takes nothing after it")
    try:
        return commands[command](game, rest) or ""
    except AmbiguousError as error:
        pending = game.pending
        meant = [it for it in pending.options if it.name in error.matches] if pending else []
        if not pending or not meant:
            raise
        return f"Which?\n{options_text(meant, pending.default, fold=False)}"


def _help(game: Table, _: str) -> str:
    return table([*_HELP, *(_GMS_HELP if game.settings.side == GM else ())], indent="  ")


def _list(game: Table, _: str) -> str:
    pending = game.pending
    if pending is None or not pending.options:
        raise InputError("the game is waiting for dice, not an order")
    return options_text(pending.options, pending.default, fold=False)


def _status(game: Table, _: str) -> str:
    settings = game.settings
    standing = [each for each in settings.standing if not each.turn]
    rows = {
        "On automatic": [each.name for each in settings.handovers if each.automatic],
        "Asked for": [each.name for each in settings.handovers if not each.automatic],
        "Always": [f"{each.order} ({each.who or each.ship})" for each in standing],
        "Reactions": settings.reactions or (),
    }
    return "\n".join(wrap(f"{what}: {listed(it)}.", hang="  ") for what, it in rows.items() if it)


def _order(game: Table, rest: str, *, always: bool = False) -> None:
    word, _, order = rest.partition(" ")
    alike = word.lower() == "all"
    game.answer(order if alike else rest, always=always, alike=alike)


def _auto(game: Table, name: str) -> str | None:
    if not name:
        game.finish()
        return None
    return f"On automatic: {game.automate(name)}."


def _ask(game: Table, name: str) -> str:
    if not name:
        raise InputError("name a ship, a post or a kind of decision, as in 'ask reactions'")
    return f"You will be asked for: {game.take_over(name)}."


def _react(game: Table, rest: str) -> str:
    if not rest:
        raise InputError("name the reactions, as in 'react dodge, sand', or type 'react never'")
    never = names.match(rest, ["never", "none"])
    game.react([] if never else re.split(r"\s*(?:,|\band\b|\bthen\b)\s*", rest))
    return f"Reactions: {', '.join(game.settings.reactions or ())}."


def _undo(game: Table, _: str) -> str:
    game.undo()
    return "Undone."


def _advise(
    game: Table, rest: str, jobs: int | None = None, cluster: str | None = None
) -> Advice[Option]:
    if not re.fullmatch(r"(\d{1,3}(\.\d+)?)?", rest) or float(rest or 1) > _MOST_SECONDS:
        raise InputError(f"'advise' takes a number of seconds, up to {_MOST_SECONDS}")
    found: list[Advice[Option]] = []
    advise = partial(game.advise, seconds=float(rest) if rest else None, jobs=jobs, cluster=cluster)
    carry_out(lambda bar: advise(progress=bar), found.append, {}, False)
    return found[0]


def _set(game: Table, rest: str) -> None:
    path, equals, value = rest.rpartition("=")
    if not equals:
        raise InputError("write it as 'set PATH=VALUE', as in 'set range=Short'")
    game.set(path.strip(), value.strip())


def _dm(game: Table, rest: str) -> None:
    found = _DM.fullmatch(rest.replace("\u2212", "-"))
    if found is None:
        raise InputError("write it as 'dm +2 REASON', or 'dm SHIP -1 REASON'")
    game.give_dm(int(found[2]), found[3] or "", found[1])


def _end(game: Table, rest: str) -> None:
    ship, _, fate = rest.rpartition(" ")
    if not ship:
        raise InputError("write it as 'end SHIP FATE', as in 'end Corsair surrendered'")
    game.end_fight(ship, fate)


_COMMANDS: Final[_Commands] = {
    "": _order,
    "always": lambda game, rest: _order(game, rest, always=True),
    "turn": lambda game, _: game.finish_turn(),
    "auto": _auto,
    "ask": _ask,
    "react": _react,
    "dice": Table.roll_with,
    "advise": _advise,
    "help": _help,
    "list": _list,
    "brief": lambda game, _: wrap(story_so_far(game)),
    STATUS: _status,
    UNDO: _undo,
    QUIT: lambda game, _: None,
    "set": _set,
    "dm": _dm,
    "note": Table.note,
    "end": _end,
}
_BARE: Final = ("turn", "list", "brief", STATUS, UNDO, QUIT)
