"""Long work in a process of its own, which never holds up a frame and never outlives the game."""

import os
import signal
from collections.abc import Callable, Iterator
from multiprocessing import get_context, parent_process
from multiprocessing.connection import Connection
from threading import Thread
from typing import Generic, TypeVar

from diedie.errors import BadInput

Report = TypeVar("Report")

_SECONDS_TO_TIDY = 3.0  # for work that catches the signal to stop


class Errand(Generic[Report]):
    """Runs a generator, and keeps the latest thing that it has yielded."""

    def __init__(self, work: Callable[[], Iterator[Report]]) -> None:
        self.latest: Report | None = None
        self.is_over, self.failure = False, ""
        context = get_context("spawn")
        self._pipe, far_end = context.Pipe(duplex=False)
        self._process = context.Process(target=_run, args=(work, far_end))
        self._process.start()
        far_end.close()

    def poll(self) -> None:
        try:
            while not self.is_over and self._pipe.poll():
                match self._pipe.recv():
                    case BadInput() as error:
                        self._fail(str(error))
                    case StopIteration():
                        self.close()
                    case report:
                        self.latest = report
        except (EOFError, OSError):
            self._fail("it stopped unexpectedly")

    def close(self) -> None:
        self.is_over = True
        self._process.terminate()
        self._process.join(_SECONDS_TO_TIDY)
        self._process.kill()
        self._process.join()
        self._pipe.close()

    def _fail(self, why: str) -> None:
        self.failure = why
        self.close()


def become_servant(niceness: int = 0) -> None:
    """For a child process: leave Ctrl+C to the parent, and end when the parent does, however it ends."""

    def outwait() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    Thread(target=outwait, daemon=True).start()


def _run(work: Callable[[], Iterator[object]], pipe: Connection) -> None:
    become_servant()
    try:
        for report in work():
            pipe.send(report)
        pipe.send(StopIteration())
    except BadInput as error:
        pipe.send(error)
