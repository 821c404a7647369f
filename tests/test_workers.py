import asyncio
import os
import pickle
import signal
import subprocess
import sys
from contextlib import closing, suppress
from functools import partial
from multiprocessing.context import SpawnProcess
from pathlib import Path
from threading import Lock

import pytest

from diedie.errors import BadInput
from diedie.online.protocol import Refused
from diedie.online.server.towers import TowerJudge
from diedie.tower.formats.level import level_from_toml
from diedie.workers import BackgroundJob, Worker, WorkerDied, answer_calls, parallel_map
from tests.support import until
from tests.support.failures import error_makers, failing_workers
from tests.support.raising import Unpicklable, UnpicklableBadInput, fail


def test_results_come_in_order_however_they_are_shared_out():
    assert list(parallel_map(abs, range(-7, 0), jobs=3)) == [7, 6, 5, 4, 3, 2, 1]


def test_a_worker_passes_on_bad_input_and_goes_on_until_it_dies():
    with closing(Worker(answer_calls)) as worker:
        worker.send(partial(level_from_toml, "="))
        with pytest.raises(BadInput, match="not valid TOML"):
            worker.receive()
        worker.send(os.getpid)
        assert worker.receive() != os.getpid()
        worker.send(partial(os._exit, 1))
        with pytest.raises(WorkerDied):
            worker.receive()


class DiesOnArrival:
    def __reduce__(self):
        return os._exit, (1,)


def test_a_worker_that_dies_while_starting_is_not_waited_for():
    with closing(Worker(DiesOnArrival())) as worker:
        worker.send(bytes(2**22))  # more than a pipe holds
        with pytest.raises(WorkerDied):
            worker.receive()


def failure_of(job):
    with closing(job):
        until(lambda: job.poll() or job.is_over)
    return job.failure


def test_a_job_that_dies_says_so(home):
    failure = failure_of(BackgroundJob(partial(os._exit, 7)))
    assert failure == f"a worker process stopped unexpectedly; the details are in {home / 'crash.log'}"
    assert "exit code 7" in (home / "crash.log").read_text(encoding="utf-8")


@pytest.mark.slow
def test_any_error_in_a_worker_fails_only_its_job_and_is_either_explained_or_logged(home):
    assert {"TooLarge", "Refused", "IllegalMove", "NewerVersion"} <= {each.func.__name__ for each in error_makers()}
    for make_error in error_makers():
        error, failure = make_error(), failure_of(BackgroundJob(partial(fail, make_error)))
        if isinstance(error, BadInput) and not isinstance(error, UnpicklableBadInput):
            assert failure == str(error)
        else:
            assert failure.endswith(str(home / "crash.log"))
            assert f"{type(error).__name__}: {error}" in (home / "crash.log").read_text(encoding="utf-8")


def test_bad_input_keeps_its_kind_and_its_fields_between_processes():
    for error in (make() for make in error_makers() if make.func is not UnpicklableBadInput):
        if isinstance(error, BadInput):
            copy = pickle.loads(pickle.dumps(error))
            assert (type(copy), str(copy), vars(copy)) == (type(error), str(error), vars(error))


class FailsOnArrival:
    def __reduce__(self):
        return int, ("not a number",)


@pytest.mark.parametrize("call", [Lock(), Lock, FailsOnArrival(), FailsOnArrival], ids=["out", "back", "there", "here"])
def test_a_message_that_cannot_travel_is_a_failure_and_is_never_dropped(call):
    with closing(Worker(answer_calls)) as worker:
        worker.send(call)
        with pytest.raises(WorkerDied):
            worker.receive()


def test_a_worker_that_the_system_will_not_start_is_a_failure(monkeypatch, home):
    monkeypatch.setattr(SpawnProcess, "start", partial(fail, partial(OSError, "no more processes")))
    assert "stopped unexpectedly" in failure_of(BackgroundJob(list))
    assert "no more processes" in (home / "crash.log").read_text(encoding="utf-8")


def test_a_failure_names_no_log_where_none_can_be_written(home):
    home.write_text("a file in the folder's place")
    assert failure_of(BackgroundJob(partial(os._exit, 1))) == "a worker process stopped unexpectedly"


def test_a_parallel_map_does_not_take_an_error_for_the_end_of_its_inputs():
    with pytest.raises(WorkerDied):
        list(parallel_map(partial(fail, StopIteration), range(2), jobs=2))


def test_simulate_says_that_a_worker_failed(diedie, home):
    with failing_workers(ZeroDivisionError):
        status, out, err = diedie("simulate", "first-steps", "--games", 4, "--jobs", 2)
    assert (status, out) == (2, "")
    assert f"the details are in {home / 'crash.log'}" in err


def test_the_server_s_judge_refuses_a_turn_that_failed_and_judges_the_next():
    with closing(TowerJudge()) as judge:
        with failing_workers(Unpicklable), pytest.raises(Refused, match="could not judge"):
            asyncio.run(judge.opening(None, "seed"))
        assert asyncio.run(judge.opening(None, "seed")).course == "endless"


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("ending", ["SIGKILL", "SIGTERM"])
def test_simulate_leaves_no_worker_behind_when_it_is_killed(tmp_path, ending):
    def is_running(pid):
        with suppress(OSError):
            return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
        return False

    command = "simulate", "first-steps", "--games", "9999", "--jobs", "2", "--records", tmp_path / "games"
    with subprocess.Popen([sys.executable, "-m", "diedie", *command], stderr=subprocess.DEVNULL) as parent:
        try:
            until((tmp_path / "games" / "game-0002.json").exists)
            children = Path(f"/proc/{parent.pid}/task/{parent.pid}/children").read_text().split()
            assert sum(map(is_running, children)) >= 2
        finally:
            parent.send_signal(getattr(signal, ending))
    until(lambda: not any(map(is_running, children)))
