"""The tunnel is TLS inside a websocket. By it a player knows a server at any address, and nobody between can read.

It runs inside so that one port, and any proxy in front of it, serves clients with and without it.
"""

import ssl
from contextlib import suppress
from hashlib import sha256
from typing import TYPE_CHECKING, cast

if TYPE_CHECKING:
    from websockets.typing import Subprotocol

SUBPROTOCOL = cast("Subprotocol", "diedie-tls")

_RECORD_BYTES = 2**14  # the most that one TLS record holds


def fingerprint_of(certificate: bytes) -> str:
    """Name a server by its certificate, which is given in DER."""
    return sha256(certificate).hexdigest()


def tls_context(is_server: bool) -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER if is_server else ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    if is_server:
        context.num_tickets = 0
    else:
        # Any certificate will do, since the token is made from it. TLS still proves that the server holds its key.
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context


class Tunnel:
    """Each end of the tunnel only turns bytes into bytes, and raises ssl.SSLError at any that were tampered with."""

    def __init__(self, context: ssl.SSLContext) -> None:
        self.is_open = False
        self._incoming, self._outgoing = ssl.MemoryBIO(), ssl.MemoryBIO()
        self._tls = context.wrap_bio(self._incoming, self._outgoing, context.protocol == ssl.PROTOCOL_TLS_SERVER)

    @property
    def server_fingerprint(self) -> str:
        """A client may ask for this once the tunnel is open."""
        certificate = self._tls.getpeercert(binary_form=True)
        if not certificate:
            raise ssl.SSLError("the server has shown no certificate")
        return fingerprint_of(certificate)

    def shake_hands(self, received: bytes = b"") -> bytes:
        """Take the other end's next part of the handshake, and give what must be sent back, which may be nothing."""
        self._incoming.write(received)
        with suppress(ssl.SSLWantReadError):
            self._tls.do_handshake()
            self.is_open = True
        return self._outgoing.read()

    def encrypt(self, message: bytes) -> bytes:
        self._tls.write(message)
        return self._outgoing.read()

    def decrypt(self, received: bytes) -> bytes:
        self._incoming.write(received)
        parts = []
        with suppress(ssl.SSLWantReadError):
            while self._incoming.pending:
                if not (part := self._tls.read(_RECORD_BYTES)):
                    raise ssl.SSLError("the other end has closed the tunnel")
                parts.append(part)
        return b"".join(parts)
