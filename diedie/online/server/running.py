"""A server is run in two ways: by `diedie serve`, and by a player who hosts."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, suppress
from pathlib import Path

from diedie import files
from diedie.online.server.connections import CannotListen, serving
from diedie.online.server.event_loop import new_event_loop
from diedie.online.server.limits import Limits

_SPARE_PORTS = 8  # tried after the usual one, which another copy of the game may hold


def usual_file() -> Path:
    return files.home() / "server.sqlite"


def serve_until_stopped(
    host: str, port: int, path: Path, on_ready: Callable[[int], None], trusts_proxy: bool = False
) -> None:
    async def serve() -> None:
        stop = _stop_signal()
        async with serving(host, port, path, limits) as chosen:
            on_ready(chosen)
            await stop.wait()

    limits = Limits(trusts_proxy=trusts_proxy)
    _prepare(limits)
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(serve())


def hosting(host: str, port: int, path: Path) -> Iterator[int]:
    """Serve the local network alone, as a background job that reports its port and then runs until it is ended."""
    limits = Limits(is_local_only=True)
    _prepare(limits)

    async def start() -> int:
        for each in range(port, port + _SPARE_PORTS):
            with suppress(CannotListen):
                return await stack.enter_async_context(serving(host, each, path, limits))
        return await stack.enter_async_context(serving(host, port + _SPARE_PORTS, path, limits))

    async def serve() -> None:
        async with stack:
            await _stop_signal().wait()

    stack = AsyncExitStack()
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        yield runner.run(start())
        runner.run(serve())


def _stop_signal() -> asyncio.Event:
    stop = asyncio.Event()
    with suppress(NotImplementedError):  # on Windows
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    return stop


def _prepare(limits: Limits) -> None:
    # It reports every port scan and dropped line as an error, with a traceback.
    logging.getLogger("websockets").setLevel(logging.CRITICAL)
    # A full collection holds up every player, and would otherwise walk all the imported modules.
    gc.freeze()
    # Even a young one walks what every connection is waiting on. At this threshold, a steady crowd sets off none.
    gc.set_threshold(20_000, 3, 3)
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        needed = 2 * limits.connections if most == resource.RLIM_INFINITY else min(most, 2 * limits.connections)
        if 0 <= allowed < needed:
            resource.setrlimit(resource.RLIMIT_NOFILE, (needed, most))
