"""A connection to a server, kept by a thread of its own, so that nothing here ever waits for the network."""

import hmac
import logging
import socket
import ssl
import time
from collections import deque
from collections.abc import Callable
from threading import Event, Thread
from typing import TYPE_CHECKING

from diedie.online import protocol
from diedie.online.address import Address
from diedie.online.protocol import (
    Answer,
    Fault,
    HelloRequest,
    MoveRequest,
    NewsMessage,
    PlaceRequest,
    RefusalAnswer,
    Refused,
    Request,
    ResignRequest,
)
from diedie.online.views import View

if TYPE_CHECKING:
    from websockets.sync.client import ClientConnection

OnAnswer = Callable[[Answer], None]

SILENCE_SECONDS = 3.0  # seconds before the player is told that the server is not answering
_ANSWER_SECONDS = 20.0  # before a silent connection is given up and made anew
_NEWS_SECONDS = 0.05
_RETRY_SECONDS = (0.2, 0.5, 1.0, 1.0, 2.0, 3.0)
_MOST_BYTES = 2**20

logging.getLogger("websockets").addHandler(logging.NullHandler())


def token_for(secret: str, address: Address) -> str:
    """No server on the internet learns the token for another. Plain ws:// has one, since local addresses change."""
    return hmac.new(secret.encode(), address.host.encode() if address.is_secure else b"", "sha256").hexdigest()


class Link:
    """Sends each request, on a new connection if need be, until it is answered. Servers count it once.

    `on_arrival` is called on the link's thread, whenever there is something to `deliver`.
    """

    def __init__(self, address: Address, hello: HelloRequest, on_arrival: Callable[[], None] = lambda: None) -> None:
        self.address, self.hello = address, hello
        self.connections = 0  # made so far; news may have been missed before each
        self.has_given_up = False  # on a server that will not have us
        self._requests: deque[tuple[Request, OnAnswer]] = deque()
        self._arrivals: deque[tuple[Answer, OnAnswer] | View] = deque()
        self._on_arrival, self._failure = on_arrival, ""
        self._waiting_since: float | None = time.monotonic()
        self._has_work, self._closed = Event(), Event()
        Thread(target=self._stay_connected, name="link", daemon=True).start()

    @property
    def trouble(self) -> str:
        """Why the server cannot be reached, or nothing."""
        since = self._waiting_since
        if not self._failure and since is not None and time.monotonic() - since > SILENCE_SECONDS:
            return self._unreachable("it does not answer")
        return self._failure

    def ask(self, request: Request, on_answer: OnAnswer) -> None:
        self._requests.append((request, on_answer))
        self._has_work.set()

    def deliver(self, on_news: Callable[[View], None]) -> None:
        """Hand over what has arrived, in its order, on the caller's thread."""
        while self._arrivals:
            arrival = self._arrivals.popleft()
            if isinstance(arrival, View):
                on_news(arrival)
            else:
                answer, on_answer = arrival
                on_answer(answer)

    def close(self) -> None:
        self._closed.set()
        self._has_work.set()

    def _stay_connected(self) -> None:
        failures = 0
        while not self._closed.is_set():
            before = self.connections
            try:
                self._connect_and_send()
            except Refused as error:
                self._failure = f"The server at {self.address} cannot be used: {error}."
                if error.refusal.fault not in (Fault.TOO_MANY, Fault.UNAVAILABLE):
                    self.has_given_up = True
                    return
            except Exception as error:  # Proxies and certificate stores raise kinds of their own.
                self._failure = self._unreachable(_cause(error))
            failures = 0 if self.connections > before else failures + 1
            self._closed.wait(_RETRY_SECONDS[min(failures, len(_RETRY_SECONDS) - 1)])

    def _connect_and_send(self) -> None:
        # Imported on this thread, since most games never connect and it would slow their start.
        from websockets.sync.client import connect

        with connect(
            self.address.url,
            ssl=_system_trust() if self.address.is_secure else None,
            # The system's proxy is for the internet, and could not reach a neighbour.
            proxy=self.address.is_secure or None,
            open_timeout=_ANSWER_SECONDS,
            close_timeout=1,
            max_size=_MOST_BYTES,
            compression=None,
        ) as connection:
            if isinstance(welcome := self._exchange(connection, self.hello), RefusalAnswer):
                raise Refused(welcome.fault, welcome.reason)
            self.connections, self._failure = self.connections + 1, ""
            while self._requests or not self._closed.is_set():
                self._has_work.clear()
                if self._requests:
                    self._send_next(connection)
                else:
                    self._has_work.wait(_NEWS_SECONDS)
                    self._take_news(connection)

    def _send_next(self, connection: "ClientConnection") -> None:
        request, on_answer = self._requests[0]
        # A move made just before leaving is still sent, but a seat that is no longer wanted is not taken.
        if self._closed.is_set() and not isinstance(request, MoveRequest | PlaceRequest | ResignRequest):
            self._requests.popleft()
            return
        answer = self._exchange(connection, request)
        if isinstance(answer, RefusalAnswer) and answer.fault is Fault.TOO_FAST:
            time.sleep(_RETRY_SECONDS[0])
        else:
            self._requests.popleft()
            self._arrive((answer, on_answer))

    def _exchange(self, connection: "ClientConnection", request: Request) -> Answer:
        self._waiting_since = self._waiting_since or time.monotonic()
        connection.send(protocol.encode(request))
        while isinstance(message := protocol.read_answer(connection.recv(_ANSWER_SECONDS)), NewsMessage):
            self._arrive(message.view)
        self._waiting_since = None
        return message

    def _take_news(self, connection: "ClientConnection") -> None:
        try:
            while isinstance(message := protocol.read_answer(connection.recv(0)), NewsMessage):
                self._arrive(message.view)
        except TimeoutError:
            pass

    def _arrive(self, arrival: tuple[Answer, OnAnswer] | View) -> None:
        self._arrivals.append(arrival)
        self._on_arrival()

    def _unreachable(self, cause: str) -> str:
        return f"The server at {self.address} cannot be reached: {cause}."


def _system_trust() -> ssl.SSLContext:
    """OpenSSL's own list of certificates is empty in python.org's Python on macOS."""
    import truststore

    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def _cause(error: Exception) -> str:
    from python_socks import ProxyConnectionError
    from websockets.exceptions import InvalidHandshake, InvalidProxy, ProxyError

    causes = {
        InvalidProxy: "the system's proxy setting is not valid",
        ProxyConnectionError: "the system's proxy does not answer",
        ProxyError: "the system's proxy would not connect to it",
        ConnectionRefusedError: "nothing is listening there",
        socket.gaierror: "there is no machine of that name",
        TimeoutError: "it does not answer",
        ssl.SSLCertVerificationError: "its certificate is not trusted",
        ssl.SSLError: "it does not speak TLS",
        InvalidHandshake: "what answers there is not this game's server",
    }
    fallback = getattr(error, "strerror", None) or "the connection was lost"
    return next((cause for kind, cause in causes.items() if isinstance(error, kind)), fallback.lower())
