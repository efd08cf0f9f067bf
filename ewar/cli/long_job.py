"""What the commands that play thousands of battles share: progress, Ctrl-C, and their files."""

import signal
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import combinations
from typing import Annotated, TypeVar

from cyclopts import Parameter

from ewar.cli import INTERRUPTED
from ewar.cli.build import say_if_slow
from ewar.cli.output import OK, UNUSABLE, warn
from ewar.errors import InputError
from ewar.files.disk import require_free, same_name, save, save_beside
from ewar.names import listed
from ewar.whatif.cut_short import ClusterLostError, Interrupted
from ewar.whatif.study import Progress

Found = TypeVar("Found")

Seed = Annotated[int | None, Parameter(help="The same seed gives the same results.")]
Jobs = Annotated[int | None, Parameter(help="How many cores to use. Left out, all of them.")]
Cluster = Annotated[str | None, Parameter(help="The address of a dask scheduler to run on.")]
Html = Annotated[str | None, Parameter(help="Write a page with charts to this file.")]


def carry_out(
    job: Callable[[Progress | None], Found],
    show: Callable[[Found], None],
    files: Mapping[str, tuple[str | None, Callable[[Found], str]]],
    force: bool,
) -> int:
    """Run a job, then show and save what it found. `files` has each option's path and form."""
    asked = {option: (path, form) for option, (path, form) in files.items() if path is not None}
    if any(same_name(a, b) for (a, _), (b, _) in combinations(asked.values(), 2)):
        raise InputError(f"{listed(asked)} need a file each")
    for path, _ in asked.values():
        require_free(path, overwrite=force)
    say_if_slow()
    code = OK
    try:
        with progress_bar() as progress, _sigterm_as_ctrl_c():
            found = job(progress)
    except Interrupted as interruption:
        found, code = interruption.known, INTERRUPTED
    except ClusterLostError as loss:
        if loss.known is None:
            raise
        warn(*loss.faults)
        found, code = loss.known, UNUSABLE
    # Neither a closed pipe nor a full disk may cost the other half of a long run's results.
    try:
        show(found)
    finally:
        # The results of an interrupted run never replace an earlier file.
        kept = [_keep(path, form(found), code == OK, force) for path, form in asked.values()]
    return code if all(kept) else UNUSABLE


def _keep(path: str, content: str, whole: bool, force: bool) -> bool:
    """Whether it was saved as asked. If a spreadsheet has the file open, it goes beside that."""
    try:
        saved = save(path, content, overwrite=force) if whole else save_beside(path, content)
    except InputError as error:
        warn(*error.faults)
        with suppress(InputError):
            warn(f"Wrote {save_beside(path, content)} in its place")
        return False
    warn(f"Wrote {saved}")
    return True


@contextmanager
def _sigterm_as_ctrl_c() -> Iterator[None]:
    handler = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, handler)


@contextmanager
def progress_bar() -> Iterator[Progress | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich import progress
    from rich.console import Console

    with progress.Progress(
        progress.BarColumn(),
        progress.TextColumn("{task.completed:,} battles"),
        progress.TimeRemainingColumn(),
        progress.TextColumn("Ctrl-C shows what is known"),
        console=Console(stderr=True),
        transient=True,
        refresh_per_second=4,
    ) as bar:
        task = bar.add_task("", total=None)
        yield lambda done, expected: bar.update(task, completed=done, total=expected)
