"""The command line. Nothing is imported until Ctrl-C can be caught."""

import sys

INTERRUPTED = 130


def main(argv: list[str] | None = None) -> int:
    try:
        from ewar.cli.dispatch import run_command

        return run_command(argv)
    except KeyboardInterrupt:
        from contextlib import suppress

        with suppress(OSError):
            print("ewar: interrupted; whatever was already saved is whole", file=sys.stderr)
        return INTERRUPTED
