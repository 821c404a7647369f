"""The one way in which work is done in another process. A worker never outlives the process that started it."""

import os
import pickle
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, suppress
from functools import partial
from multiprocessing import current_process, get_context, parent_process
from multiprocessing.connection import Connection, wait
from queue import SimpleQueue
from threading import Thread
from traceback import format_exc
from typing import Any, Generic, NamedTuple, TypeVar

from diedie.crash_log import log_crash
from diedie.errors import BadInput
from diedie.words import tr

T = TypeVar("T")
U = TypeVar("U")

_SECONDS_TO_STOP = 3.0  # for work that catches the signal to stop


class WorkerDied(BadInput):
    """A worker could not start, was killed, or met an error that nobody expected. It is of no more use."""


class _Crash(NamedTuple):
    """An unexpected error travels as text, because not every exception can be pickled."""

    traceback: str


class Worker:
    """A child process that runs `serve` on the far end of a pipe.

    Whatever goes wrong with it comes out of `receive` as a BadInput, and out of no other method.
    """

    def __init__(self, serve: Callable[[Connection], None], niceness: int = 0) -> None:
        self._death: WorkerDied | None = None
        self._outbox = SimpleQueue[bytes | None]()
        self._to_close = ExitStack()
        try:
            self._start(niceness)
        except OSError:
            self._note_death(format_exc())
        # Among the process's arguments, a large level would hold up the caller until the process had read it.
        self.send(serve)

    @property
    def is_ready(self) -> bool:
        """Whether `receive` would return or raise at once."""
        return bool(self._death or self._wait(0))

    def send(self, message: object) -> None:
        """Queue the message without waiting for the worker to read it."""
        try:
            # On the sending thread, pickling would race with the caller, who may be filling the message's caches.
            self._outbox.put(pickle.dumps(message))
        except Exception:
            self._note_death(format_exc())

    def receive(self) -> Any:
        """Wait for the next message. A BadInput that ended or answered the work is raised here."""
        message = self._death or self._next_message()
        if isinstance(message, _Crash):
            raise self._note_death(message.traceback)
        if isinstance(message, BadInput):
            raise message
        return message

    def close(self) -> None:
        self._to_close.close()

    def _start(self, niceness: int) -> None:
        context = get_context("spawn")
        with ExitStack() as far_ends:
            self._pipe, far_end = context.Pipe()
            self._to_close.enter_context(self._pipe)
            far_ends.enter_context(far_end)
            # Windows breaks no pipe of a child that dies while starting. This one is closed once it has started.
            self._started, starting = context.Pipe(duplex=False)
            self._to_close.enter_context(self._started)
            far_ends.enter_context(starting)
            self._process = context.Process(target=_run, args=(far_end, starting, niceness), daemon=True)
            self._process.start()
        self._sender = Thread(target=self._send_queued, daemon=True)
        self._sender.start()
        self._to_close.callback(self._stop)

    def _stop(self) -> None:
        self._process.terminate()
        self._process.join(_SECONDS_TO_STOP)
        self._process.kill()
        self._process.join()
        self._outbox.put(None)
        self._sender.join()

    def _send_queued(self) -> None:
        """Write to the pipe, which blocks while it is full. It breaks only if the worker ends, as `receive` tells."""
        with suppress(OSError):
            if self._process.sentinel not in wait([self._started, self._process.sentinel]):
                for message in iter(self._outbox.get, None):
                    self._pipe.send_bytes(message)

    def _next_message(self) -> object:
        self._wait(None)
        pickled = None
        with suppress(EOFError, OSError):
            pickled = self._pipe.recv_bytes() if self._pipe.poll() else None
        if pickled is None:
            self._process.join(_SECONDS_TO_STOP)
            return _Crash(f"The process ended with exit code {self._process.exitcode}.")
        try:
            return pickle.loads(pickled)
        except Exception:
            return _Crash(format_exc())

    def _note_death(self, details: str) -> WorkerDied:
        if self._death is None:
            log = log_crash(f"A worker process failed.\n{details}")
            self._death = WorkerDied(
                tr("a worker process stopped unexpectedly; the details are in {log}", log=log)
                if log
                else tr("a worker process stopped unexpectedly")
            )
        return self._death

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
            self.failure = str(error) or type(error).__name__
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
        shares = (partial(_each_result, function, inputs[first::jobs]) for first in range(jobs))
        workers = [stack.enter_context(closing(Worker(partial(_send_all, share)))) for share in shares]
        for number in range(len(inputs)):
            yield workers[number % jobs].receive()


def answer_calls(pipe: Connection) -> None:
    """Serve as a worker that is sent functions, and sends back what each returns."""
    while True:
        call = pipe.recv()
        try:
            pipe.send(call())
        except BadInput as error:
            pipe.send(error)


def _each_result(function: Callable[[T], U], inputs: Sequence[T]) -> Iterator[U]:
    # `map` would take a StopIteration from the function for the end of the inputs.
    return (function(each) for each in inputs)


def _send_all(work: Callable[[], Iterator[object]], pipe: Connection) -> None:
    for value in work():
        pipe.send(value)
    pipe.send(StopIteration())


def _run(pipe: Connection, starting: Connection, niceness: int) -> None:
    starting.close()
    _init_worker()
    try:
        try:
            # Unpickling imports the work's modules, which should not wait behind other programs.
            serve = pipe.recv()
            if hasattr(os, "nice"):
                os.nice(niceness)
            serve(pipe)
        except BadInput as error:
            pipe.send(error)
    except BaseException:
        crash = _Crash(format_exc())
        with suppress(OSError):  # the pipe breaks when the parent ends
            pipe.send(crash)


def _init_worker() -> None:
    """Leave Ctrl+C to the parent, and end when the parent does, however it ends."""

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A daemon may have no workers of its own, and a hosted server needs one.
    current_process().daemon = False
    Thread(target=end_with_parent, daemon=True).start()
