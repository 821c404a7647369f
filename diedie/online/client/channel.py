"""The player's end of a connection reaches the server and opens the tunnel, or says in words why that failed."""

import socket
import ssl
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from diedie.online import protocol
from diedie.online.address import Address
from diedie.online.protocol import Answer, Fault, NewsMessage, RefusalAnswer, Refused, Request
from diedie.online.tunnel import SUBPROTOCOL, Tunnel, tls_context
from diedie.words import tr

if TYPE_CHECKING:
    from websockets.sync.client import ClientConnection

ANSWER_SECONDS = 20.0  # before a silent connection is given up and made anew

_MOST_BYTES = 2**20


class ChannelToServer:
    """This carries messages to and from a server, through the tunnel unless the server is too old for one."""

    def __init__(self, connection: "ClientConnection") -> None:
        self._connection = connection
        self._tunnel = _open_tunnel(connection) if connection.subprotocol == SUBPROTOCOL else None

    @property
    def server_fingerprint(self) -> str | None:
        return self._tunnel.server_fingerprint if self._tunnel else None

    def send(self, request: Request) -> None:
        text = protocol.encode(request)
        self._connection.send(self._tunnel.encrypt(text.encode()) if self._tunnel else text)

    def receive(self, seconds: float = ANSWER_SECONDS) -> Answer | NewsMessage:
        data = self._connection.recv(seconds, decode=False)
        return protocol.read_answer(self._tunnel.decrypt(data) if self._tunnel else data)


@contextmanager
def channel_to(address: Address) -> Iterator[ChannelToServer]:
    # Imported late, since most games never connect and it would slow their start.
    from websockets.sync.client import connect

    with connect(
        address.url,
        ssl=_system_trust() if address.is_secure else None,
        # The system's proxy is for the internet, and could not reach a neighbour.
        proxy=address.is_secure or None,
        subprotocols=[SUBPROTOCOL],
        open_timeout=ANSWER_SECONDS,
        close_timeout=1,
        max_size=_MOST_BYTES,
        compression=None,
    ) as connection:
        yield ChannelToServer(connection)


def _open_tunnel(connection: "ClientConnection") -> Tunnel:
    from websockets.exceptions import ConnectionClosed

    tunnel = Tunnel(tls_context(is_server=False))
    # A full server may have closed the line already, after a refusal that is still to be read.
    with suppress(ConnectionClosed):
        connection.send(tunnel.shake_hands())
    while not tunnel.is_open:
        if isinstance(received := connection.recv(ANSWER_SECONDS), str):
            if isinstance(answer := protocol.read_answer(received), RefusalAnswer):
                raise Refused(answer.fault, answer.reason)
            raise Refused(Fault.OUT_OF_ORDER, tr("it has not proved which server it is"))
        if reply := tunnel.shake_hands(received):
            connection.send(reply)
    return tunnel


def _system_trust() -> ssl.SSLContext:
    """Trust the system's certificates, since OpenSSL's own list is empty in python.org's Python on macOS."""
    import truststore

    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def cause_of(error: Exception) -> str:
    from python_socks import ProxyConnectionError
    from websockets.exceptions import InvalidHandshake, InvalidProxy, ProxyError

    causes = {
        InvalidProxy: tr("the system's proxy setting is not valid"),
        ProxyConnectionError: tr("the system's proxy does not answer"),
        ProxyError: tr("the system's proxy would not connect to it"),
        ConnectionRefusedError: tr("nothing is listening there"),
        socket.gaierror: tr("there is no machine of that name"),
        TimeoutError: tr("it does not answer"),
        ssl.SSLCertVerificationError: tr("its certificate is not trusted"),
        ssl.SSLError: tr("no secure connection could be made"),
        InvalidHandshake: tr("what answers there is not this game's server"),
    }
    fallback = (getattr(error, "strerror", None) or "").lower() or tr("the connection was lost")
    return next((cause for kind, cause in causes.items() if isinstance(error, kind)), fallback)
