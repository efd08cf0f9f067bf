"""Other processes to play battles in: this machine's, through joblib, or a dask cluster's.

Each pool takes jobs a few at a time, and gives back their results in order.
"""

import logging
import os
import signal
import threading
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import ExitStack, contextmanager
from typing import Any, TypeVar

from ewar.errors import InputError

Result = TypeVar("Result")

CONNECT_SECONDS = 10
"""How long a cluster may be out of reach, or have no workers."""


class Cores(ExitStack):
    def __init__(self, most: int | None) -> None:
        from joblib import Parallel, cpu_count

        super().__init__()
        # More workers than cores would only fill the memory.
        self.size: int = min(most or cpu_count(), cpu_count())
        self.push(_await_feeder)
        self._parallel = Parallel(self.size, return_as="generator", batch_size=1)

    def results(self, jobs: Iterable[Callable[[], Result]]) -> Iterator[Result]:
        from joblib import delayed

        try:
            with _sheltered():
                results = self._parallel(delayed(job)() for job in jobs)
            self.callback(_abandon, results)
            for result in results:  # noqa: UP028 (`yield from` would close it, with a warning)
                yield result
        except BrokenExecutor:
            raise InputError(
                "a worker was killed, perhaps for want of memory; try again, or with --jobs 1"
            ) from None


class Cluster(ExitStack):
    def __init__(self, address: str) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise InputError("a cluster needs dask: pip install 'ewar[cluster]'") from None
        super().__init__()
        self.address = address
        with ExitStack() as opened, self._reachable():
            # dask logs a traceback for each failure that it also raises.
            for logger in map(logging.getLogger, ("distributed", "distributed.client")):
                opened.callback(logger.setLevel, logger.level)
                logger.setLevel(logging.CRITICAL)
            connect: Any = Client
            self._client = connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
            opened.callback(self._client.close)
            self._client.wait_for_workers(1, timeout=CONNECT_SECONDS)
            self.size: int = sum(self._client.nthreads().values())
            self.push(opened.pop_all())

    def results(self, jobs: Iterable[Callable[[], Result]]) -> Iterator[Result]:
        pending: deque[Any] = deque()
        with self._reachable():
            for job in jobs:
                pending.append(self._client.submit(job, pure=False))
                if len(pending) >= 3 * self.size:
                    yield self._result(pending.popleft())
            while pending:
                yield self._result(pending.popleft())

    def _result(self, future: Any) -> Any:
        """Wait for a job, but only while the cluster has workers. dask would wait for ever."""
        while True:
            try:
                return future.result(timeout=CONNECT_SECONDS / 2)
            except TimeoutError:
                self._client.wait_for_workers(1, timeout=CONNECT_SECONDS / 2)

    @contextmanager
    def _reachable(self) -> Iterator[None]:
        try:
            yield
        except InputError:
            raise
        except Exception as error:  # dask has no one class for its failures.
            cause = str(error).partition("\n")[0] or type(error).__name__
            raise InputError(f"cannot use the dask cluster at {self.address}: {cause}") from error


def _abandon(results: Any) -> None:
    with warnings.catch_warnings(action="ignore"):  # joblib warns of jobs left unread.
        results.close()


def _await_feeder(error: object, *_: object) -> None:
    """Wait for the thread that fed a pool which an error has shut down.

    It frees the pool's semaphores as it ends, and nothing else waits for it. If this process
    exits in the middle of that, joblib's tracker warns of a leak.
    """
    for thread in threading.enumerate() if error else ():
        if thread.name == "QueueFeederThread":
            thread.join(timeout=1)


@contextmanager
def _sheltered() -> Iterator[None]:
    """Have workers that start in here ignore Ctrl-C, which is this process's to handle."""
    if threading.current_thread() is not threading.main_thread() or os.name != "posix":
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
