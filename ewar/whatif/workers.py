"""Where battles are played: in this process, on every core through joblib, or on dask."""

import os
import signal
import threading
import time
import warnings
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from typing import Any, Final, NamedTuple

from ewar.battle.engines import engine_for
from ewar.errors import InputError
from ewar.limits import MOST_VARIANTS
from ewar.model.game import Engine
from ewar.version import VERSION
from ewar.whatif.cases import Case
from ewar.whatif.counts import BattleError, Counts, Ending
from ewar.whatif.tally import play_battles

WORTH_WORKERS = 1.5
"""Seconds of work left, under which starting workers would cost more than it saved."""
BATCH_SECONDS: Final = 0.2
MOST_IN_A_BATCH: Final = 5_000
MOST_ENGINES: Final = 2 * MOST_VARIANTS + 1
"""Enough for the largest what-if, which takes its cases in rotation."""
CONNECT_SECONDS = 10

_engines: dict[bytes, Engine] = {}


class Batch(NamedTuple):
    case: Case
    seed: int
    battles: range


class Played(NamedTuple):
    token: bytes
    endings: list[Ending]
    counts: Counts
    seconds: float


def play(batch: Batch, version: str = VERSION) -> Played:
    """Play a batch here, wherever that is."""
    if version != VERSION:
        raise InputError(f"a worker has ewar {VERSION} and not {version}; install the same on all")
    case = batch.case
    if (engine := _engines.get(case.token)) is None:
        if len(_engines) >= MOST_ENGINES:
            _engines.clear()
        engine = _engines[case.token] = engine_for(case.scenario, case.doctrines)
    start = time.perf_counter()
    try:
        endings, counts = play_battles(engine, batch.seed, batch.battles, case.state)
    except BattleError as error:
        command = case.command(error.args[0])
        advice = [f"To play it again: {command}"] if command else []
        raise InputError(f"{case.scenario.name}, {case.label}: {error}", *advice) from error
    return Played(case.token, endings, counts, time.perf_counter() - start)


class Workers(ExitStack):
    """Shares battles out in batches that it sizes by the clock. No result depends on the sizes."""

    def __init__(self, jobs: int | None = None, cluster: str | None = None) -> None:
        super().__init__()
        self.callback(_engines.clear)
        self.jobs = jobs
        self.cluster = cluster
        self._pool: Any = None
        self._hands = 1
        self._pace: dict[bytes, float] = {}
        """The seconds that a battle of each case took in its latest batch."""
        self._batch_size = 1

    def run(self, cases: list[Case], seed: int, battles: range) -> Iterator[Played]:
        """Play those battles of every case. Each batch of numbers comes back case by case."""
        if self.cluster and self._pool is None:
            self._join(self.cluster)
        while battles and self._pool is None:
            numbers = self._next(cases, len(battles))
            for case in cases:
                yield self._timed(play(Batch(case, seed, battles[:numbers])))
            battles = battles[numbers:]
            # The first battles are slow, while doctrine works out its odds.
            settled = numbers >= 16 or self._round(cases) * numbers >= BATCH_SECONDS / 2
            if settled and self._round(cases) * len(battles) >= WORTH_WORKERS:
                self._start()
        if battles:
            yield from map(self._timed, self._share(self._batches(cases, seed, battles)))

    def _batches(self, cases: list[Case], seed: int, battles: range) -> Iterator[Batch]:
        while battles:
            numbers = self._next(cases, len(battles))
            yield from (Batch(case, seed, battles[:numbers]) for case in cases)
            battles = battles[numbers:]

    def _next(self, cases: list[Case], left: int) -> int:
        """The next batch's size. Batches shrink toward the end, so that workers end together."""
        each = self._round(cases) / len(cases)
        if not each:
            self._batch_size = 1
            return 1
        full = BATCH_SECONDS / each
        share = max(full / 8, left * len(cases) / self._hands / 2)
        self._batch_size = max(1, int(min(full, share, 4 * self._batch_size, MOST_IN_A_BATCH)))
        return self._batch_size

    def _round(self, cases: list[Case]) -> float:
        """The seconds that one battle of every case takes."""
        return sum(self._pace.get(case.token, 0) for case in cases)

    def _timed(self, played: Played) -> Played:
        self._pace[played.token] = played.seconds / len(played.endings)
        return played

    def _start(self) -> None:
        if self.jobs == 1:
            return
        from joblib import cpu_count

        # More workers than cores would only fill the memory.
        self.jobs = self._hands = min(self.jobs or cpu_count(), cpu_count())
        if self._hands > 1:
            self._pool = self._parallel(self._hands)

    def _join(self, address: str) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise InputError("a cluster needs dask: pip install 'ewar[cluster]'") from None
        from joblib import parallel_config

        try:
            client: Any = Client(address, timeout=CONNECT_SECONDS)  # type: ignore[no-untyped-call]
            self.enter_context(client)
            client.wait_for_workers(1, timeout=CONNECT_SECONDS)
        except (OSError, ValueError) as error:
            raise InputError(f"cannot use the dask cluster at {address}: {error}") from None
        self._hands = sum(client.nthreads().values())
        with parallel_config(backend="dask", client=client):
            self._pool = self._parallel(-1)

    def _parallel(self, jobs: int) -> Any:
        from joblib import Parallel

        return Parallel(jobs, return_as="generator", batch_size=1)

    def _share(self, batches: Iterable[Batch]) -> Iterator[Played]:
        from concurrent.futures import BrokenExecutor

        from joblib import delayed

        lost: tuple[type[BaseException], ...] = (BrokenExecutor,)
        if self.cluster:
            from concurrent.futures import CancelledError

            from distributed import KilledWorker

            lost = (KilledWorker, CancelledError)
        try:
            with nullcontext() if self.cluster else _sheltered():
                results = self._pool(delayed(play)(batch, VERSION) for batch in batches)
            self.callback(_abandon, results)
            for played in results:  # noqa: UP028 (`yield from` would close it, with a warning)
                yield played
        except lost:
            raise InputError(
                "a worker was killed, perhaps for want of memory; try again, or with --jobs 1"
            ) from None


def _abandon(results: Any) -> None:
    with warnings.catch_warnings(action="ignore"):  # joblib warns of batches left unread.
        results.close()


@contextmanager
def _sheltered() -> Iterator[None]:
    """Workers started in here ignore Ctrl-C, and leave it to this process to say what is known."""
    if threading.current_thread() is not threading.main_thread() or os.name != "posix":
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
