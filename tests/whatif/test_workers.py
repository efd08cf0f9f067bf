"""The same job gives the same answer wherever it is played."""

import gc
import json
import multiprocessing
import os
import signal
import socket
import subprocess
import sys
import time
from functools import partial

import joblib
import psutil
import pytest

import ewar
from ewar import InputError, tactics, what_if
from ewar.games import engine_for
from ewar.model.game import Game
from ewar.whatif import workers
from ewar.whatif.cut_short import Interrupted
from ewar.whatif.tally import play_battles
from support.duels import write_duel

JOB = {"margin": 6, "seed": 8, "vary": ["Red.crew.skill=2"]}

several_cores = pytest.mark.skipif(joblib.cpu_count() < 2, reason="there is only one core")


@pytest.fixture
def duel(tmp_path):
    return write_duel(tmp_path)


@pytest.fixture
def shared(monkeypatch):
    """Holds an entry for each stage that went to workers."""
    stages, share = [], workers.Cores.results
    monkeypatch.setattr(workers.Cores, "results", lambda *args: stages.append(1) or share(*args))
    return stages


def test_the_size_of_the_batches_changes_nothing(duel, monkeypatch):
    usual = what_if(duel, jobs=1, **JOB)
    monkeypatch.setattr(workers, "MOST_IN_A_BATCH", 7)
    assert repr(what_if(duel, jobs=1, **JOB)) == repr(usual)


@several_cores
def test_two_cores_find_what_one_does(duel, monkeypatch, shared):
    monkeypatch.setattr(workers, "WORTH_WORKERS", 0)
    assert what_if(duel, jobs=2, **JOB) == what_if(duel, jobs=1, **JOB)
    assert shared


def test_a_small_job_starts_no_workers(duel, shared):
    assert what_if(duel, battles=30, jobs=2).variants[0].battles == 30
    assert not shared


@pytest.fixture
def scheduler(tmp_path):
    """The address of a dask scheduler, and the processes of its two workers, all on loopback."""
    distributed = pytest.importorskip("distributed")
    book = tmp_path / "scheduler.json"
    common = ["--host", "127.0.0.1", "--scheduler-file", book, "--no-dashboard"]
    common += ["--dashboard-address", "127.0.0.1:0"]
    worker = ["worker", "--no-nanny", "--nthreads", "1", "--local-directory", tmp_path]
    processes = [
        subprocess.Popen([sys.executable, "-m", "dask", *role, *common], stderr=subprocess.DEVNULL)
        for role in (["scheduler", "--port", "0"], worker, worker)
    ]
    try:
        with distributed.Client(scheduler_file=str(book), timeout=60) as client:
            client.wait_for_workers(2, timeout=60)
            address = client.scheduler.address
        yield address, processes[1:]
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_a_cluster_finds_what_one_core_does_while_it_has_a_worker(duel, scheduler, monkeypatch):
    from distributed import Client

    address, processes = scheduler
    alone = what_if(duel, jobs=1, **JOB)
    assert what_if(duel, cluster=address, **JOB) == alone
    with Client(address) as client:
        done = client.run(lambda dask_worker: dask_worker.state.executed_count)
    assert [count > 0 for count in done.values()] == [True, True]
    searched = partial(tactics, duel, battles=50, seed=1)
    assert searched(cluster=address) == searched(jobs=1)

    assert what_if(duel, cluster=address, progress=lambda *_: processes[0].kill(), **JOB) == alone
    monkeypatch.setattr(workers, "CONNECT_SECONDS", 2)
    with pytest.raises(InputError, match="cannot use the dask cluster") as lost:
        what_if(duel, cluster=address, progress=lambda *_: processes[1].kill(), **JOB)
    assert lost.value.known.variants[0].battles > 0


def test_a_cluster_that_does_not_answer_is_named(duel, monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(workers, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(InputError, match=f"cannot use the dask cluster at {address}"):
            what_if(duel, cluster=address)


def test_a_worker_with_another_release_is_refused():
    with pytest.raises(InputError, match=r"and not 0\.0\.1"):
        workers.play(None, 1, range(1), "0.0.1")


def test_an_interruption_keeps_exactly_the_battles_played(duel):
    def stop(done, _):
        if done > 20:
            raise KeyboardInterrupt

    with pytest.raises(Interrupted) as caught:
        what_if(duel, battles=10**6, seed=1, jobs=1, progress=stop)
    (known,) = caught.value.known.variants
    assert [known] == what_if(duel, battles=known.battles, seed=1).variants


@pytest.fixture
def long_run(duel):
    """An endless what-if in a process group of its own, and a worker that is well under way."""
    command = [sys.executable, "-m", "ewar", "whatif", duel, "--battles=100000000", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, "--jobs=2"], start_new_session=True, **pipes) as run:
        try:
            for _ in range(600):
                children = psutil.Process(run.pid).children()
                if busy := [each for each in children if each.cpu_times().user > 0.7]:
                    break
                time.sleep(0.1)
            yield run, busy[0]
        finally:
            if run.poll() is None:
                os.killpg(run.pid, signal.SIGKILL)


@several_cores
@pytest.mark.parametrize(("send", "sign"), [(os.killpg, signal.SIGINT), (os.kill, signal.SIGTERM)])
def test_a_signal_to_stop_prints_what_is_known_and_stops_the_workers(long_run, send, sign):
    run, worker = long_run
    send(run.pid, sign)
    out, err = run.communicate(timeout=30)
    (known,) = json.loads(out)["variants"]
    assert (run.returncode, err, json.loads(out)["interrupted"]) == (130, "", True)
    assert sum(known["wins"].values()) + sum(known["undecided"].values()) == known["battles"] > 0
    assert not worker.is_running()


@several_cores
def test_no_worker_outlives_a_killed_run(long_run):
    run, _ = long_run
    run.kill()
    run.communicate(timeout=30)  # The workers hold its pipes open for as long as they live.


@several_cores
def test_a_killed_worker_changes_no_result(duel, monkeypatch):
    monkeypatch.setattr(workers, "WORTH_WORKERS", 0)
    monkeypatch.setattr(workers, "MOST_IN_A_BATCH", 7)
    killed = []

    def kill_one(done, _):
        if done > 100 and not killed:
            killed.append(multiprocessing.active_children()[0])
            os.kill(killed[0].pid, signal.SIGKILL)

    assert what_if(duel, jobs=2, progress=kill_one, **JOB) == what_if(duel, jobs=1, **JOB)
    assert killed


def test_a_what_if_leaves_no_duel_for_the_garbage_collector():
    engine = engine_for(ewar.load_scenario("gun-duel"))
    gc.collect()
    gc.disable()
    try:
        before = sum(isinstance(each, Game) for each in gc.get_objects())
        play_battles(engine, 1, range(3))
        assert sum(isinstance(each, Game) for each in gc.get_objects()) == before
    finally:
        gc.enable()
