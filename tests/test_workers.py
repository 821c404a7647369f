import os
import signal
import subprocess
import sys
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

import pytest

from diedie.errors import BadInput
from diedie.tower.formats.level import level_from_toml
from diedie.workers import BackgroundJob, Worker, WorkerDied, answer_calls, parallel_map
from tests.support import until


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
        with pytest.raises(WorkerDied):
            worker.send(bytes(2**22))  # more than a pipe holds
        with pytest.raises(WorkerDied):
            worker.receive()


def test_a_job_that_dies_says_so():
    with closing(BackgroundJob(partial(os._exit, 1))) as job:
        until(lambda: job.poll() or job.is_over)
    assert job.failure == "a worker process stopped unexpectedly"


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
