"""The server decides here who may connect, how fast they may send, and when they are dropped."""

import asyncio
import json
import sqlite3
import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, suppress
from http import HTTPStatus
from pathlib import Path

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from diedie.errors import BadInput
from diedie.online import protocol
from diedie.online.address import is_local
from diedie.online.protocol import (
    Answer,
    Fault,
    HelloRequest,
    NewsMessage,
    RecallRequest,
    RefusalAnswer,
    Refused,
    WelcomeAnswer,
)
from diedie.online.server.addresses import LOOPBACK, Allowance, address_of
from diedie.online.server.certificate import certificate_in
from diedie.online.server.channel import ChannelToClient, choose_subprotocol
from diedie.online.server.handler import RequestHandler, log
from diedie.online.server.limits import Limits
from diedie.online.server.referee import Clock
from diedie.online.server.store import PlayerRow, Store
from diedie.online.views import View
from diedie.words import tr

_HEALTH_PATHS = ("/", "/health", "/healthz")
_SWEEP_SECONDS = 1.0
# A message a little too large is read, to be refused in words. Beyond this the connection closes with code 1009.
_MOST_READ = 4 * protocol.MOST_REQUEST_BYTES

_ADDRESS_TOO_FAST = tr("the limit is {rate:g} messages a second from one address")
_CONNECTION_TOO_FAST = tr("the limit is {rate:g} messages a second from one connection")


class CannotListen(BadInput):
    pass


class _LocalConnection(ServerConnection):
    """This connection is dropped, before anything is read from it, unless it comes from the local network."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        # The system gives no address for a client that has already gone.
        if not (self.remote_address and is_local(self.remote_address[0])):
            self.transport.abort()


class Connections:
    """This keeps the open websockets, by address and by player."""

    def __init__(self, store: Store, limits: Limits, clock: Clock) -> None:
        self._store, self._limits, self._by_address = store, limits, Counter[str]()
        self._by_player: defaultdict[str, set[ChannelToClient]] = defaultdict(set)
        self._certificate = certificate_in(store)
        # An address's outlasts its connections, or each new one would bring a new burst.
        self._allowances = defaultdict[str, Allowance](
            lambda: Allowance(limits.messages_a_second_an_address, limits.burst_an_address, _ADDRESS_TOO_FAST)
        )
        self.handler = RequestHandler(store, limits, clock, self._notify, self._by_player.__contains__)

    def answer_http(self, connection: ServerConnection, request: Request) -> Response | None:
        if "Upgrade" in request.headers:
            return None
        if request.path.partition("?")[0] not in _HEALTH_PATHS:
            return connection.respond(HTTPStatus.NOT_FOUND, "Not found. The health check is at /health.\n")
        try:
            is_full = self._store.open_games() >= self._limits.open_games
        except sqlite3.Error:
            return connection.respond(HTTPStatus.SERVICE_UNAVAILABLE, "The server's file cannot be read.\n")
        is_full |= self._by_address.total() >= self._limits.connections
        status, code = ("full", HTTPStatus.SERVICE_UNAVAILABLE) if is_full else ("ok", HTTPStatus.OK)
        health = {"status": status, "protocol": protocol.PROTOCOL_VERSION, "connections": self._by_address.total()}
        response = connection.respond(code, json.dumps(health) + "\n")
        del response.headers["Content-Type"]
        response.headers["Content-Type"] = "application/json"
        return response

    async def serve_client(self, connection: ServerConnection) -> None:
        request = connection.request if self._limits.trusts_proxy else None
        address = address_of(
            connection.remote_address[0], request.headers.get_all("X-Forwarded-For") if request else ()
        )
        channel = ChannelToClient(connection, self._limits.unread_bytes)
        if reason := self.why_full(address):
            channel.send(RefusalAnswer(Fault.TOO_MANY, reason))
            await channel.close(CloseCode.TRY_AGAIN_LATER, reason)
            return
        self._by_address[address] += 1
        try:
            with suppress(ConnectionClosed, OSError):
                channel.shrink_send_buffer()
                if player := await self._take_hello(channel, address):
                    await self._answer_all(channel, player)
        finally:
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]

    def why_full(self, address: str) -> str:
        """Say why another connection from that address cannot be let in, or return "" if it can."""
        if self._by_address.total() >= self._limits.connections:
            return tr("the server is full; try again later")
        if self._by_address[address] >= self._limits.connections_an_address and address != LOOPBACK:
            return tr(
                "your address has {most} connections open, the most allowed",
                most=self._limits.connections_an_address,
            )
        return ""

    async def sweep(self) -> None:
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            for address in [address for address, each in self._allowances.items() if each.is_full]:
                del self._allowances[address]
            try:
                await self.handler.sweep()
            except sqlite3.Error as error:
                log.error("Expired games cannot be closed: %s", error)

    async def _take_hello(self, channel: ChannelToClient, address: str) -> PlayerRow | None:
        try:
            async with asyncio.timeout(self._limits.hello_seconds):
                hello = await self._read_hello(channel, address)
            player, has_new_token = await self.handler.admit(hello, address)
        except TimeoutError:
            refusal = RefusalAnswer(
                Fault.OUT_OF_ORDER,
                tr("no hello came within {seconds:g} seconds", seconds=self._limits.hello_seconds),
            )
        except (Refused, sqlite3.Error) as error:
            refusal = _refusal(error)
        else:
            if has_new_token:
                for on_old_token in self._by_player.get(player.id, ()):
                    on_old_token.drop()
            channel.send(WelcomeAnswer(player.tag))
            return player
        channel.send(refusal)
        await channel.close(CloseCode.POLICY_VIOLATION, refusal.fault)
        return None

    async def _read_hello(self, channel: ChannelToClient, address: str) -> HelloRequest:
        data = await channel.receive()
        self._spend_on_hello(address)
        if channel.is_for_tunnel:
            await channel.open_tunnel(self._certificate.tls, data)
            data = await channel.receive()
        request = protocol.read_request(data)
        if isinstance(request, RecallRequest):
            channel.send(self.handler.recall(request, self._certificate.fingerprint))
            request = protocol.read_request(await channel.receive())
        if not isinstance(request, HelloRequest):
            raise Refused(Fault.OUT_OF_ORDER, tr("the first message must be a hello, with a name and a token"))
        return request

    def _spend_on_hello(self, address: str) -> None:
        try:
            self._allowances[address].spend()
        except Refused as error:
            # Released clients try again later after this fault, and give up for good after too_fast.
            raise Refused(Fault.TOO_MANY, str(error)) from None

    async def _answer_all(self, channel: ChannelToClient, player: PlayerRow) -> None:
        limits, refused = self._limits, 0  # in a row, for sending too fast
        allowance = Allowance(limits.messages_a_second, limits.burst, _CONNECTION_TOO_FAST)
        self._by_player[player.id].add(channel)
        try:
            if len(self._by_player[player.id]) == 1:
                self._tell_opponents(player)
            while refused < limits.burst:
                data = await channel.receive()
                answer: Answer
                try:
                    allowance.spend()
                    self._allowances[player.address].spend()
                    answer = await self.handler.answer(player, protocol.read_request(data))
                except (Refused, sqlite3.Error) as error:
                    answer = _refusal(error)
                refused = refused + 1 if isinstance(answer, RefusalAnswer) and answer.fault is Fault.TOO_FAST else 0
                channel.send(answer)
                # With messages queued, recv() would never give the other connections their turn.
                await asyncio.sleep(0)
            await channel.close(CloseCode.POLICY_VIOLATION, Fault.TOO_FAST)
        finally:
            self._by_player[player.id].discard(channel)
            if not self._by_player[player.id]:
                del self._by_player[player.id]
                self._tell_opponents(player)

    def _tell_opponents(self, player: PlayerRow) -> None:
        """Tell the opponents that the player has come or gone. If this fails, their next answer tells them."""
        with suppress(sqlite3.Error):
            self.handler.tell_opponents(player)

    def _notify(self, player: str, view: Callable[[], View]) -> None:
        for channel in self._by_player.get(player, ()):
            channel.send(NewsMessage(view()))


def _refusal(error: Refused | sqlite3.Error) -> RefusalAnswer:
    if isinstance(error, Refused):
        return error.refusal
    log.error("The server's file cannot be used: %s", error)
    return RefusalAnswer(Fault.UNAVAILABLE, tr("the server cannot save just now, so nothing was changed"))


@asynccontextmanager
async def serving(host: str, port: int, path: Path, limits: Limits, clock: Clock = time.time) -> AsyncIterator[int]:
    """Run a server, and yield its port, which the system chooses if `port` is 0."""
    with closing(Store(path)) as store, closing((connections := Connections(store, limits, clock)).handler):
        try:
            server = await serve(
                connections.serve_client,
                host,
                port,
                process_request=connections.answer_http,
                create_connection=_LocalConnection if limits.is_local_only else None,
                select_subprotocol=choose_subprotocol,
                compression=None,
                server_header=None,
                open_timeout=limits.hello_seconds,
                ping_interval=limits.ping_seconds,
                ping_timeout=limits.ping_seconds,
                close_timeout=1,
                max_size=_MOST_READ,
                max_queue=2,
                backlog=1024,
            )
        except (OSError, UnicodeError) as error:
            cause = getattr(error, "strerror", error)
            raise CannotListen(
                tr("cannot listen on {host}, port {port} ({cause})", host=host, port=port, cause=cause)
            ) from None
        sweeper = asyncio.create_task(connections.sweep())
        try:
            async with server:
                yield next(iter(server.sockets)).getsockname()[1]
        finally:
            sweeper.cancel()
