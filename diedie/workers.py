"""The one way in which work is done in another process. A worker never outlives the process that started it."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, suppress
from functools import partial
from multiprocessing import current_process, get_context, parent_process
from multiprocessing.connection import Connection, wait
from threading import Thread
from typing import Any, Generic, TypeVar

from diedie.errors import BadInput

T = TypeVar("T")
U = TypeVar("U")

_SECONDS_TO_STOP = 3.0  # for work that catches the signal to stop


class WorkerDied(BadInput):
    """It was killed, or crashed."""

    def __init__(self) -> None:
        super().__init__("a worker process stopped unexpectedly")


class Worker:
    """A child process that runs `serve` on the far end of a pipe."""

    def __init__(self, serve: Callable[[Connection], None], niceness: int = 0) -> None:
        context = get_context("spawn")
        self._pipe, far_end = context.Pipe()
        # Windows breaks no pipe of a child that dies while starting. This one is closed once it has started.
        self._started, starting = context.Pipe(duplex=False)
        self._process = context.Process(target=_run, args=(serve, far_end, starting, niceness), daemon=True)
        self._process.start()
        far_end.close()
        starting.close()

    @property
    def is_ready(self) -> bool:
        """Whether `receive` would return or raise at once."""
        return bool(self._wait(0))

    def send(self, message: object) -> None:
        """It waits until the worker has started, and while the pipe is full."""
        try:
            if self._process.sentinel in wait([self._started, self._process.sentinel]):
                raise WorkerDied
            self._pipe.send(message)
        except OSError:
            raise WorkerDied from None

    def receive(self) -> Any:
        """Wait for the next message. A BadInput that ended or answered the work is raised here."""
        try:
            self._wait(None)
            if not self._pipe.poll():
                raise WorkerDied
            message = self._pipe.recv()
        except (EOFError, OSError):
            raise WorkerDied from None
        if isinstance(message, BadInput):
            raise message
        return message

    def close(self) -> None:
        self._process.terminate()
        self._process.join(_SECONDS_TO_STOP)
        self._process.kill()
        self._process.join()
        self._pipe.close()
        self._started.close()

    def _wait(self, seconds: float | None) -> Sequence[object]:
        return wait([self._pipe, self._process.sentinel], seconds)


class BackgroundJob(Generic[T]):
    """Runs a generator in a worker, and keeps what it has yielded."""

    def __init__(self, work: Callable[[], Iterator[T]], niceness: int = 0) -> None:
        self.yielded: list[T] = []
        self.is_over, self.failure = False, ""
        self._worker = Worker(partial(_send_all, work), niceness)

    @property
    def latest(self) -> T | None:
        return self.yielded[-1] if self.yielded else None

    def poll(self) -> None:
        try:
            while not self.is_over and self._worker.is_ready:
                if isinstance(message := self._worker.receive(), StopIteration):
                    self.close()
                else:
                    self.yielded.append(message)
        except BadInput as error:
            self.failure = str(error)
            self.close()

    def close(self) -> None:
        self.is_over = True
        self._worker.close()


def parallel_map(function: Callable[[T], U], inputs: Sequence[T], jobs: int) -> Iterator[U]:
    """Like `map`, with the inputs dealt out among that many workers. A full pipe holds back one that runs ahead."""
    jobs = min(jobs, len(inputs))
    if jobs <= 1:
        yield from map(function, inputs)
        return
    with ExitStack() as stack:
        shares = (partial(map, function, inputs[first::jobs]) for first in range(jobs))
        workers = [stack.enter_context(closing(Worker(partial(_send_all, share)))) for share in shares]
        for number in range(len(inputs)):
            yield workers[number % jobs].receive()


def answer_calls(pipe: Connection) -> None:
    """For a worker that is sent functions, and sends back what each returns."""
    while True:
        call = pipe.recv()
        try:
            pipe.send(call())
        except BadInput as error:
            pipe.send(error)


def _send_all(work: Callable[[], Iterator[object]], pipe: Connection) -> None:
    for value in work():
        pipe.send(value)
    pipe.send(StopIteration())


def _run(serve: Callable[[Connection], None], pipe: Connection, starting: Connection, niceness: int) -> None:
    starting.close()
    _init_worker(niceness)
    # The pipe breaks when the parent ends.
    with suppress(EOFError, ConnectionError):
        try:
            serve(pipe)
        except BadInput as error:
            pipe.send(error)


def _init_worker(niceness: int) -> None:
    """Leave Ctrl+C to the parent, and end when the parent does, however it ends."""

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    # A daemon may have no workers of its own, and a hosted server needs one.
    current_process().daemon = False
    Thread(target=end_with_parent, daemon=True).start()
