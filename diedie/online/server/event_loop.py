"""On Windows the server's event loop must go on listening after a failed accept.

There asyncio closes the listening socket at any error from accept, such as a client's reset. Its selector loop does
not, but can watch only 512 sockets.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import TypeVar

T = TypeVar("T")

_RETRY_SECONDS = 0.01  # so that a lasting error, such as a lack of memory, does not keep a core busy


async def next_client(accept: Callable[[socket.socket], Awaitable[T]], listener: socket.socket) -> T:
    """Accept a client, trying again after each error for as long as the listening socket is open."""
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
        await asyncio.sleep(_RETRY_SECONDS)


if sys.platform == "win32":

    class _RetryingProactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> "asyncio.Future[object]":
            return asyncio.create_task(next_client(super().accept, listener))

    def new_event_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_RetryingProactor())

else:
    new_event_loop = asyncio.new_event_loop
