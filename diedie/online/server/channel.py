"""The server's end of a connection passes whole messages, through the tunnel if the client has asked for one."""

import socket
import ssl
from collections.abc import Sequence

from websockets.asyncio.server import ServerConnection, broadcast
from websockets.frames import CloseCode
from websockets.typing import Subprotocol

from diedie.online import protocol
from diedie.online.server.handler import log
from diedie.online.tunnel import SUBPROTOCOL, Tunnel

_SEND_BUFFER = 32 * 1024


def choose_subprotocol(connection: ServerConnection, offered: Sequence[Subprotocol]) -> Subprotocol | None:
    """Agree to the tunnel without insisting on it."""
    return SUBPROTOCOL if SUBPROTOCOL in offered else None


class ChannelToClient:
    """This carries the protocol's messages to and from one client."""

    def __init__(self, connection: ServerConnection, most_unread_bytes: int) -> None:
        self._connection, self._most_unread_bytes = connection, most_unread_bytes
        self._tunnel: Tunnel | None = None
        self._is_dropped = False

    @property
    def is_for_tunnel(self) -> bool:
        return self._connection.subprotocol == SUBPROTOCOL

    def shrink_send_buffer(self) -> None:
        """Keep the system from hiding megabytes of unread answers."""
        self._connection.transport.get_extra_info("socket").setsockopt(
            socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER
        )

    async def open_tunnel(self, tls: ssl.SSLContext, received: bytes) -> None:
        """Go through the handshake, of which the client's first message has been received."""
        tunnel = Tunnel(tls)
        while True:
            if reply := tunnel.shake_hands(received):
                await self._connection.send(reply)
            if tunnel.is_open:
                break
            received = await self.receive()
        self._tunnel = tunnel

    async def receive(self) -> bytes:
        data = await self._connection.recv(decode=False)
        if self._is_dropped:
            raise ConnectionAbortedError
        return self._tunnel.decrypt(data) if self._tunnel else data

    def send(self, message: protocol.Message) -> None:
        """Send without waiting, so that a client that has stopped reading holds up nobody."""
        transport = self._connection.transport
        if transport.is_closing():
            return
        if transport.get_write_buffer_size() > self._most_unread_bytes:
            log.warning("Dropped a client that has stopped reading")
            self.drop()
        else:
            text = protocol.encode(message)
            broadcast([self._connection], self._tunnel.encrypt(text.encode()) if self._tunnel else text)

    async def close(self, code: CloseCode, reason: str) -> None:
        await self._connection.close(code, reason)

    def drop(self) -> None:
        """End the connection at once, along with any requests that are waiting to be read."""
        self._is_dropped = True
        self._connection.transport.abort()
