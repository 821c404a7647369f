"""A link to a wss:// address: whose certificates it trusts, and the system's proxy. All of it is on loopback."""

import asyncio
import hmac
import os
import socket
import ssl
import sys
import threading
from contextlib import ExitStack, closing, suppress
from functools import partial

import pytest
import trustme
import truststore

from diedie.online.address import Address
from diedie.online.client.credentials import Credentials
from diedie.online.client.link import Link
from diedie.online.protocol import GamesRequest
from tests.support import PATIENCE, until

HOST = "127.0.0.1"


async def relay(port, reader, writer):
    async def copy(source, sink):
        with closing(sink), suppress(OSError):
            while data := await source.read(4096):
                sink.write(data)

    far_reader, far_writer = await asyncio.open_connection(HOST, port)
    await asyncio.gather(copy(reader, far_writer), copy(far_reader, writer))


async def socks5(asked, refuses, reader, writer):
    _, methods = await reader.readexactly(2)
    await reader.readexactly(methods)
    writer.write(b"\5\0")
    asked.append(port := int.from_bytes((await reader.readexactly(10))[-2:]))
    writer.write(bytes([5, 2 if refuses else 0, 0, 1, 0, 0, 0, 0, 0, 0]))
    writer.close() if refuses else await relay(port, reader, writer)


@pytest.fixture
def listen():
    """Serves each connection with this coroutine, and gives the port."""
    listeners, stop = [], asyncio.Event()
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        loop = runner.get_loop()
        (thread := threading.Thread(target=loop.run_until_complete, args=(stop.wait(),), daemon=True)).start()

        def start(serve, tls=None):
            starting = asyncio.run_coroutine_threadsafe(asyncio.start_server(serve, HOST, 0, ssl=tls), loop)
            listeners.append(starting.result(PATIENCE))
            return listeners[-1].sockets[0].getsockname()[1]

        yield start
        loop.call_soon_threadsafe(stop.set)
        thread.join()
        for listener in listeners:
            listener.close()


@pytest.fixture(autouse=True)
def no_other_proxy(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    # With any such variable set, Windows and macOS do not look at their own settings.
    monkeypatch.setenv("no_proxy", "nowhere.invalid")


@pytest.fixture
def authority():
    return trustme.CA()


@pytest.fixture
def trusted(authority, monkeypatch):
    """As if the system's store held our authority. Wine's cannot be given one, so there OpenSSL's stands in."""
    store = ssl.SSLContext if sys.platform == "win32" else truststore.SSLContext

    def system_store(protocol):
        authority.configure_trust(context := store(protocol))
        return context

    monkeypatch.setattr(truststore, "SSLContext", system_store)


@pytest.fixture
def link_to(server, listen, authority):
    """A link to the server, through a TLS proxy with a certificate for this name."""
    with ExitStack() as stack:

        def link(name=HOST):
            authority.issue_cert(name).configure_cert(tls := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER))
            address = Address(HOST, listen(partial(relay, server.port), tls), is_secure=True)
            return stack.enter_context(closing(Link(address, Credentials("Ann", "Ann"))))

        yield link


@pytest.mark.usefixtures("trusted")
def test_a_certificate_that_the_system_trusts_is_good_for_its_own_name_alone(link_to):
    good, other = link_to(), link_to("other.invalid")
    until(lambda: good.connections and "its certificate is not trusted" in other.trouble)
    assert other.connections == 0


def test_any_other_certificate_is_refused(link_to):
    link = link_to()
    until(lambda: "its certificate is not trusted" in link.trouble)
    assert link.connections == 0


@pytest.mark.usefixtures("trusted")
def test_a_released_server_behind_tls_still_knows_the_player_by_the_token_for_its_host(server, link_to, monkeypatch):
    ann = server.client("Ann", token=hmac.new(b"Ann", HOST.encode(), "sha256").hexdigest())
    room, answers = ann.view("host"), []
    monkeypatch.setattr("diedie.online.server.channel.SUBPROTOCOL", "none that a client offers")
    (link := link_to()).ask(GamesRequest(), answers.append)
    until(lambda: link.deliver(print) or answers)
    assert [view.game for view in answers[0].views] == [room["game"]]
    assert ann.look(room)


@pytest.mark.usefixtures("trusted")
def test_a_socks_proxy_carries_the_link(link_to, listen, monkeypatch):
    monkeypatch.setenv("https_proxy", f"socks5://{HOST}:{listen(partial(socks5, asked := [], False))}")
    link = link_to()
    until(lambda: link.connections)
    assert set(asked) == {link.address.port}


@pytest.mark.usefixtures("trusted")
def test_each_fault_of_a_proxy_is_named_and_the_link_outlives_them_all(link_to, listen, monkeypatch):
    monkeypatch.setattr("diedie.online.client.link._RETRY_SECONDS", (0.02,))
    with socket.socket() as deaf:
        deaf.bind((HOST, 0))
        causes = {
            f"socks9://{HOST}": "proxy setting is not valid",
            f"socks5://{HOST}:{deaf.getsockname()[1]}": "proxy does not answer",
            f"socks5://{HOST}:{listen(partial(socks5, [], True))}": "proxy would not connect to it",
        }
        monkeypatch.setenv("https_proxy", next(iter(causes)))
        link = link_to()
        for setting, cause in causes.items():
            monkeypatch.setenv("https_proxy", setting)
            until(lambda cause=cause: cause in link.trouble)
    monkeypatch.setenv("no_proxy", HOST)
    until(lambda: link.connections)
    assert link.trouble == ""
