"""A worker process, which does one job at a time and stops it when told to."""

import _thread
import os
import signal
import threading
import traceback
from collections.abc import Callable, Iterable
from importlib import import_module
from multiprocessing.connection import Connection
from pathlib import Path
from queue import SimpleQueue
from typing import Any, Final, NamedTuple, TypeAlias

import msgspec

from ewar.errors import InputError
from ewar.files.bounds import confined
from ewar.web.refusals import OWN_FAULT, refused

Tell: TypeAlias = Callable[[object], None]
"""Sends what is known so far. A reader who falls behind gets only the latest."""
Job: TypeAlias = Callable[[Any, Tell], object]
"""A module's function of `asked` and `tell`. KeyboardInterrupt is raised in it to stop it."""

UPDATE: Final = "update"
DONE: Final = "done"
FAILED: Final = "failed"
_NICENESS: Final = 5


class Assignment(NamedTuple):
    number: int
    work: Job
    asked: object


class Report(NamedTuple):
    kind: str
    json: bytes


def failure(*faults: Any) -> Report:
    return Report(FAILED, msgspec.json.encode(refused(faults)))


def work(line: Connection, folder: Path, modules: Iterable[str]) -> None:
    """Take an `Assignment`, or the number of one to stop, from the line until it closes."""
    shift = _Shift(line)
    if os.name == "posix":
        os.nice(_NICENESS)  # Pages come first.
    # A worker ends abruptly, and joblib's tracker would tell the GM of each lock that it clears up.
    os.environ["PYTHONWARNINGS"] = "ignore:resource_tracker"
    for module in modules:
        import_module(module)
    with confined(folder):
        shift.run()


class _Shift:
    """Threads do the listening and the sending, so that a stop never cuts a message in two."""

    def __init__(self, line: Connection) -> None:
        self._line = line
        self._orders: SimpleQueue[Assignment] = SimpleQueue()
        self._reports: SimpleQueue[Report] = SimpleQueue()
        self._running: int | None = None
        self._unwanted = -1
        signal.signal(signal.SIGINT, self._interrupted)

    def run(self) -> None:
        for task in (self._listen, self._send):
            threading.Thread(target=task, daemon=True).start()
        while True:
            self._reports.put(self._outcome(self._orders.get()))

    def _outcome(self, order: Assignment) -> Report:
        try:
            try:
                self._running = order.number
                self._interrupted()
                return Report(DONE, msgspec.json.encode(order.work(order.asked, self._tell)))
            finally:
                self._running = None
        except KeyboardInterrupt:
            return failure("The job was stopped.")
        except InputError as error:
            return failure(*error.faults)
        except MemoryError:
            return failure("This machine has too little memory for that job.")
        except Exception:
            traceback.print_exc()
            return failure(OWN_FAULT)

    def _tell(self, known: object) -> None:
        self._reports.put(Report(UPDATE, msgspec.json.encode(known)))

    def _interrupted(self, *_: object) -> None:
        """Ctrl-C in the terminal reaches here too, but that is for the server to act on."""
        if self._running == self._unwanted:
            self._running = None
            raise KeyboardInterrupt

    def _listen(self) -> None:
        try:
            while True:
                if isinstance(message := self._line.recv(), Assignment):
                    self._orders.put(message)
                else:
                    self._unwanted = message
                    _thread.interrupt_main()
        finally:  # The server has gone, however it went.
            os._exit(0)

    def _send(self) -> None:
        try:
            while True:
                self._line.send(self._reports.get())
        finally:
            os._exit(0)
