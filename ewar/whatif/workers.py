"""Sharing battles out in batches, to be played here or in a pool of workers."""

import time
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from typing import Final, NamedTuple

from ewar.errors import InputError
from ewar.games import engine_for
from ewar.limits import MOST_VARIANTS
from ewar.model.game import Engine
from ewar.version import VERSION
from ewar.whatif.counts import BattleError, Counts, Ending
from ewar.whatif.pools import Cluster, Cores
from ewar.whatif.tally import play_battles
from ewar.whatif.variants import Version

WORTH_WORKERS = 1.5
"""Seconds of work left, under which starting workers would cost more than it saved."""
BATCH_SECONDS: Final = 0.2
MOST_IN_A_BATCH: Final = 5_000
MOST_ENGINES: Final = 2 * MOST_VARIANTS + 1
"""Enough for the largest what-if, which takes its cases in rotation."""

_engines: dict[bytes, Engine] = {}


class Played(NamedTuple):
    token: bytes
    endings: list[Ending]
    counts: Counts
    seconds: float


def play(case: Version, seed: int, battles: range, version: str = VERSION) -> Played:
    """Play a batch in this process, which may be a worker."""
    if version != VERSION:
        raise InputError(f"a worker has ewar {VERSION} and not {version}; install the same on all")
    if (engine := _engines.get(case.token)) is None:
        if len(_engines) >= MOST_ENGINES:
            _engines.clear()
        engine = _engines[case.token] = engine_for(case.scenario, case.doctrines)
    start = time.perf_counter()
    try:
        endings, counts = play_battles(engine, seed, battles, case.state)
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
        self._pool: Cores | Cluster | None = None
        self._pace: dict[bytes, float] = {}
        """The seconds that a battle of each case took in its latest batch."""
        self._batch_size = 1

    def run(self, cases: list[Version], seed: int, battles: range) -> Iterator[Played]:
        """Play those battles of every case. Each batch of numbers comes back case by case."""
        if self.cluster and self._pool is None:
            self._pool = self.enter_context(Cluster(self.cluster))
        while battles and self._pool is None:
            size = self._next(cases, len(battles))
            for case in cases:
                yield self._timed(play(case, seed, battles[:size]))
            battles = battles[size:]
            self._hire(cases, size, len(battles))
        if battles and self._pool is not None:
            yield from map(self._timed, self._pool.results(self._jobs(cases, seed, battles)))

    def _hire(self, cases: list[Version], played: int, left: int) -> None:
        """Start workers, if the latest batch shows enough work left to repay them."""
        seconds = self._round(cases)
        # The first few battles are slow, while doctrine works out its odds.
        settled = played >= 16 or seconds * played >= BATCH_SECONDS / 2
        if self.jobs != 1 and settled and seconds * left >= WORTH_WORKERS:
            cores = Cores(self.jobs)
            self.jobs = cores.size
            self._pool = self.enter_context(cores) if cores.size > 1 else None

    def _jobs(self, cases: list[Version], seed: int, battles: range) -> Iterator[partial[Played]]:
        while battles:
            size = self._next(cases, len(battles))
            yield from (partial(play, case, seed, battles[:size], VERSION) for case in cases)
            battles = battles[size:]

    def _next(self, cases: list[Version], left: int) -> int:
        """The next batch's size. Batches shrink toward the end, so that workers end together."""
        each = self._round(cases) / len(cases)
        if not each:
            self._batch_size = 1
            return 1
        full = BATCH_SECONDS / each
        share = max(full / 8, left * len(cases) / self._pool.size / 2) if self._pool else full
        self._batch_size = max(1, int(min(full, share, 4 * self._batch_size, MOST_IN_A_BATCH)))
        return self._batch_size

    def _round(self, cases: list[Version]) -> float:
        """The seconds that one battle of every case takes."""
        return sum(self._pace.get(case.token, 0) for case in cases)

    def _timed(self, played: Played) -> Played:
        self._pace[played.token] = played.seconds / len(played.endings)
        return played
