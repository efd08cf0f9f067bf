"""What each line that is typed at a table does."""

import re
from collections.abc import Callable
from functools import partial
from typing import Final

from ewar import names
from ewar.cli import referee_commands, seat_commands
from ewar.cli.long_job import carry_out
from ewar.errors import InputError
from ewar.names import listed
from ewar.planner.advice import Advice
from ewar.play.questions import Option, Question
from ewar.play.table import Table
from ewar.play.typed_input import AmbiguousError, matching
from ewar.report.question import explained, options_text
from ewar.report.table_screen import story_so_far
from ewar.report.text import table, wrap

UNDO: Final = "undo"
STATUS: Final = "status"
QUIT: Final = "quit"

Commands = dict[str, Callable[[Table, str], str | Advice[Option] | None]]

_SHORT: Final = {"?": "help", "t": "turn", "u": UNDO, "q": QUIT, "exit": QUIT, "advice": "advise"}
_MOST_SECONDS: Final = 600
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
    ("explain ORDER", "what it does, and what it must roll; or every order"),
    ("list, status", "every order in full; the situation and these settings"),
    ("brief", "the story so far, in one paragraph"),
    ("undo", "take back the last input"),
    ("auto", "play to the end"),
    ("quit", "stop for now; the game is saved after every input"),
)


def command_in(line: str, game: Table) -> tuple[str, str]:
    """A line's command, and the rest of it. An order, or dice, is the command ""."""
    word, _, rest = " ".join(line.split()).partition(" ")
    command = _SHORT.get(word.lower()) if not rest else None
    command = command or names.match(word, COMMANDS)
    pending = game.pending if command else None
    if pending is None or names.match(line, [option.name for option in pending.options]):
        return "", line.strip()
    return command or "", rest


def obey(commands: Commands, command: str, rest: str, game: Table) -> str | Advice[Option]:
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
    seated = seat_commands.HELP if game.seats else ()
    refereeing = referee_commands.HELP if game.refereed else ()
    return table([*_HELP, *seated, *refereeing], indent="  ")


def _choice(game: Table) -> Question:
    if game.pending is None or not game.pending.options:
        raise InputError("the game is waiting for dice, not an order")
    return game.pending


def _list(game: Table, _: str) -> str:
    return options_text(_choice(game).options, _choice(game).default, fold=False)


def _explain(game: Table, typed: str) -> str:
    options = _choice(game).options
    named = matching(typed, [it.name for it in options])
    meant = [it for it in options if typed in ("", str(it.number)) or it.name in named]
    if not meant:
        raise InputError(names.unknown("order", typed, [it.name for it in options]))
    return explained(meant)


def _status(game: Table, _: str) -> str:
    settings = game.settings
    standing = [each for each in settings.standing if not each.turn]
    rows = {
        "On automatic": [each.name for each in settings.handovers if each.automatic],
        "Asked for": [each.name for each in settings.handovers if not each.automatic],
        "Always": [f"{each.order} ({each.who or each.ship})" for each in standing],
        "Orders given": seat_commands.given(game),
        "Reactions": settings.reactions or (),
    }
    return "\n".join(wrap(f"{what}: {listed(it)}.", hang="  ") for what, it in rows.items() if it)


def _order(game: Table, rest: str, *, always: bool = False) -> str | None:
    if addressed := seat_commands.addressed(game, rest):
        seat, order = addressed
        standing = order.lower().startswith("always ")
        order = order.partition(" ")[2] if standing else order
        return seat_commands.order_ahead(game, seat, order, always=always or standing)
    word, _, order = rest.partition(" ")
    alike = word.lower() == "all"
    game.answer(order if alike else rest, always=always, alike=alike)
    return None


def _auto(game: Table, name: str) -> str | None:
    if not name:
        game.finish()
        return None
    return f"On automatic: {game.automate(name)}."


def _ask(game: Table, name: str) -> str:
    if not name:
        raise InputError("name a ship, a post or a kind of decision, as in 'ask reactions'")
    whole = game.take_over(name)
    seat_commands.withdraw_all(game, whole)
    return f"You will be asked for: {whole}."


def _react(game: Table, rest: str) -> str:
    if not rest:
        raise InputError("name the reactions, as in 'react dodge, sand', or type 'react never'")
    never = names.match(rest, ["never", "none"])
    game.react([] if never else re.split(r"\s*(?:,|\band\b|\bthen\b)\s*", rest))
    return f"Reactions: {', '.join(game.settings.reactions or ())}."


def _undo(game: Table, _: str) -> str:
    game.undo()
    return "Undone."


def advise(
    game: Table, rest: str, jobs: int | None = None, cluster: str | None = None
) -> Advice[Option]:
    if not re.fullmatch(r"(\d{1,3}(\.\d+)?)?", rest) or float(rest or 1) > _MOST_SECONDS:
        raise InputError(f"'advise' takes a number of seconds, up to {_MOST_SECONDS}")
    found: list[Advice[Option]] = []
    weigh = partial(game.advise, seconds=float(rest) if rest else None, jobs=jobs, cluster=cluster)
    carry_out(lambda bar: weigh(progress=bar), found.append, {}, False)
    return found[0]


COMMANDS: Final[Commands] = {
    "": _order,
    "always": lambda game, rest: _order(game, rest, always=True),
    "turn": lambda game, _: game.finish_turn(),
    "auto": _auto,
    "ask": _ask,
    "react": _react,
    "dice": Table.roll_with,
    "advise": advise,
    "help": _help,
    "list": _list,
    "brief": lambda game, _: wrap(story_so_far(game)),
    STATUS: _status,
    UNDO: _undo,
    QUIT: lambda game, _: None,
    "explain": _explain,
    **referee_commands.COMMANDS,
}
_BARE: Final = ("turn", "list", "brief", STATUS, UNDO, QUIT)
