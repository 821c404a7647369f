"""A thread of its own keeps the connection to a server, so that its callers never wait for the network."""

import logging
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from threading import Event, Thread

from diedie.language.recognising import recognised
from diedie.online.address import Address
from diedie.online.client.channel import ChannelToServer, cause_of, channel_to
from diedie.online.client.credentials import Credentials
from diedie.online.protocol import (
    Answer,
    Fault,
    MoveRequest,
    NewsMessage,
    PlaceRequest,
    RefusalAnswer,
    Refused,
    Request,
    ResignRequest,
)
from diedie.online.views import View
from diedie.words import tr

OnAnswer = Callable[[Answer], None]

SILENCE_SECONDS = 3.0  # seconds before the player is told that the server is not answering
_NEWS_SECONDS = 0.05
_RETRY_SECONDS = (0.2, 0.5, 1.0, 1.0, 2.0, 3.0)

logging.getLogger("websockets").addHandler(logging.NullHandler())


class Link:
    """A link sends each request, on a new connection if need be, until it is answered. Servers count it once.

    `on_arrival` is called on the link's thread, whenever there is something to `deliver`.
    """

    def __init__(
        self, address: Address, credentials: Credentials, on_arrival: Callable[[], None] = lambda: None
    ) -> None:
        self.address, self._credentials = address, credentials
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
        """This says why the server cannot be reached, and is empty while it can be."""
        since = self._waiting_since
        if not self._failure and since is not None and time.monotonic() - since > SILENCE_SECONDS:
            return self._unreachable(tr("it does not answer"))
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
                self._failure = tr(
                    "The server at {address} cannot be used: {error}.",
                    address=self.address,
                    error=recognised(str(error)),
                )
                if error.refusal.fault not in (Fault.TOO_MANY, Fault.UNAVAILABLE):
                    self.has_given_up = True
                    return
            except Exception as error:  # Proxies and certificate stores raise kinds of their own.
                self._failure = self._unreachable(cause_of(error))
            failures = 0 if self.connections > before else failures + 1
            self._closed.wait(_RETRY_SECONDS[min(failures, len(_RETRY_SECONDS) - 1)])

    def _connect_and_send(self) -> None:
        with channel_to(self.address) as channel:
            ask = partial(self._introduce, channel)
            ask(self._credentials.hello(self.address, channel.server_fingerprint, ask))
            self.connections, self._failure = self.connections + 1, ""
            while self._requests or not self._closed.is_set():
                self._has_work.clear()
                if self._requests:
                    self._send_next(channel)
                else:
                    self._has_work.wait(_NEWS_SECONDS)
                    self._take_news(channel)

    def _introduce(self, channel: ChannelToServer, request: Request) -> Answer:
        """Send the hello or what goes before it, a refusal of which ends the connection."""
        if isinstance(answer := self._exchange(channel, request), RefusalAnswer):
            raise Refused(answer.fault, answer.reason)
        return answer

    def _send_next(self, channel: ChannelToServer) -> None:
        request, on_answer = self._requests[0]
        # A move made just before leaving is still sent, but a seat that is no longer wanted is not taken.
        if self._closed.is_set() and not isinstance(request, MoveRequest | PlaceRequest | ResignRequest):
            self._requests.popleft()
            return
        answer = self._exchange(channel, request)
        if isinstance(answer, RefusalAnswer) and answer.fault is Fault.TOO_FAST:
            time.sleep(_RETRY_SECONDS[0])
        else:
            self._requests.popleft()
            self._arrive((answer, on_answer))

    def _exchange(self, channel: ChannelToServer, request: Request) -> Answer:
        self._waiting_since = self._waiting_since or time.monotonic()
        channel.send(request)
        while isinstance(message := channel.receive(), NewsMessage):
            self._arrive(message.view)
        self._waiting_since = None
        return message

    def _take_news(self, channel: ChannelToServer) -> None:
        try:
            while isinstance(message := channel.receive(0), NewsMessage):
                self._arrive(message.view)
        except TimeoutError:
            pass

    def _arrive(self, arrival: tuple[Answer, OnAnswer] | View) -> None:
        self._arrivals.append(arrival)
        self._on_arrival()

    def _unreachable(self, cause: str) -> str:
        return tr("The server at {address} cannot be reached: {cause}.", address=self.address, cause=cause)
