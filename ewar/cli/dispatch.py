"""The table of commands, and each failure's exit code. A command is imported when it is run."""

import atexit
import gc
import sys
from typing import Any

from ewar import names
from ewar.cli.output import OK, PIPE_CLOSED, UNUSABLE, warn
from ewar.cli.terminal import abandon_output, expanded, is_closed_pipe, prepare_streams
from ewar.errors import InputError, os_fault
from ewar.version import VERSION

COMMANDS = {
    "serve": ("serve:serve", "Open a campaign's folder in your browser."),
    "run": ("run:run", "Resolve an encounter, tell it, and write its replay."),
    "whatif": ("whatif:whatif", "Outcomes over many battles."),
    "tactics": ("search:tactics", "The best plans for a side."),
    "refit": ("search:refit", "The best ways to spend money on a ship."),
    "encounter": ("encounter:encounter", "A random encounter, balanced for a party."),
    "odds": ("odds:app", "The exact chances of one action, or of one hack in any system."),
    "play": ("play:play", "Play an encounter turn by turn at the table."),
    "replay": ("replay:app", "Review, verify or share a replay."),
    "check": ("check:check", "Validate ships, rigs and scenarios."),
    "library": ("reference:library", "Browse the bundled ships and encounters, or copy one."),
    "rules": ("reference:rules", "Every house rule's path, default and source."),
    "import": ("ship_import:import_text", "Write a ship's file or a crew's from pasted text."),
    "workshop": ("workshop:app", "Viruses, rigs, software, forgeries, repairs and port."),
    "schemas": ("reference:schemas", "Write JSON Schemas, so that an editor can check your files."),
}


def run_command(argv: list[str] | None) -> int:
    """Run one command. Whatever a user or their machine can get wrong ends here, as a message."""
    if argv is None:
        _collect_less()
        prepare_streams()
    try:
        code = _dispatch(expanded(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
        return code
    except InputError as error:
        warn(*error.faults)
    except MemoryError:
        warn("ewar stopped: this machine has too little memory for that job")
    except UnicodeEncodeError as error:
        warn(f"ewar stopped: '{error.object[:200]}' cannot be written in {error.encoding}")
    except OSError as error:
        if error.filename is None:
            abandon_output()
        if is_closed_pipe(error):
            warn("ewar: the output was closed before all of it was written")
            return PIPE_CLOSED
        warn(os_fault(error, "ewar stopped"))
    return UNUSABLE


def _dispatch(arguments: list[str]) -> int:
    from cyclopts import App, CycloptsError, Parameter

    # Left to itself, cyclopts would import every command in order to suggest one.
    if arguments and not arguments[0].startswith("-") and arguments[0] not in COMMANDS:
        unknown = names.unknown("command", arguments[0], COMMANDS)
        raise InputError(f"ewar: {unknown}", "See 'ewar --help'.")

    app = App(
        name="ewar",
        help="Traveller space combat with electronic warfare.",
        version=_version,
        default_parameter=Parameter(negative=(), converter=_convert),
        result_action="return_value",
        suppress_keyboard_interrupt=False,
    )
    for place, (name, (target, summary)) in enumerate(COMMANDS.items()):
        app.command(f"ewar.cli.{target}", name=name, help=summary, sort_key=place)
    try:
        code = app(arguments, exit_on_error=False, print_error=False)
    except CycloptsError as error:
        command = " ".join(["ewar", *(error.command_chain or ())])
        raise InputError(f"{command}: {error}", f"See '{command} --help'.") from None
    except SystemExit as stop:
        # Help is printed by rich, which exits without a word if the pipe is closed.
        if isinstance(stop.__context__, BrokenPipeError):
            raise stop.__context__ from None
        raise
    return code if isinstance(code, int) else OK


def _convert(kind: Any, tokens: Any) -> Any:
    from ewar.cli.options import convert

    return convert(kind, tokens)


def _collect_less() -> None:
    """Collect garbage less often, and not at exit. Any rarer, and old battles slow a what-if."""
    gc.set_threshold(5_000)
    atexit.register(gc.freeze)


def _version() -> str:
    from ewar.cli.build import COMPILED

    return f"ewar {VERSION} ({'compiled' if COMPILED else 'not compiled'})"
