"""Whom a hosted server lets in, and that it goes on listening. All is on loopback: other addresses are made up."""

import asyncio
import socket
import struct
import sys
from contextlib import closing
from functools import partial
from types import SimpleNamespace

import ifaddr
import pytest
from websockets.asyncio.server import ServerConnection
from websockets.exceptions import WebSocketException

from diedie.online.address import is_local, local_hosts
from diedie.online.server.event_loop import next_client
from diedie.online.server.running import hosting
from diedie.workers import BackgroundJob
from tests.support import until
from tests.support.servers import Client, health

NEIGHBOURS = "127.0.0.1 10.1.2.3 172.31.0.9 192.168.1.20 169.254.7.7 ::1 fd00::2 fe80::2%eth0 ::ffff:192.168.1.20"
STRANGERS = "192.0.2.1 198.51.100.2 172.32.0.1 100.64.0.1 2001:db8::1 ::ffff:192.0.2.1"


def test_only_the_ranges_of_local_networks_are_local():
    assert list(filter(is_local, f"{NEIGHBOURS} {STRANGERS}".split())) == NEIGHBOURS.split()


def hosting_with_peers(peers, path):
    """The job that Host starts, but its connections seem to come from these addresses, in turn."""
    made = ServerConnection.connection_made

    def connection_made(self, transport):
        self.remote_address = (peer := peers.pop(0)) and (peer, 50_000)
        made(self, transport)

    ServerConnection.remote_address, ServerConnection.connection_made = None, connection_made
    return hosting("127.0.0.1", 0, path)


def test_a_hosted_server_answers_the_local_network_and_nobody_else(tmp_path):
    peers = ["192.0.2.1", "2001:db8::1", None, "198.51.100.2", "192.168.1.20"]
    with closing(BackgroundJob(partial(hosting_with_peers, peers, tmp_path / "server.sqlite"))) as job:
        until(lambda: job.poll() or job.latest or job.is_over)
        url = f"ws://127.0.0.1:{job.latest}"
        for _ in range(3):
            with pytest.raises((OSError, WebSocketException)), Client(url):
                pass
        with pytest.raises(ConnectionError):
            health(SimpleNamespace(port=job.latest))
        with Client(url, "Ann") as ann:
            assert ann.view("host")["step"] == 0


def test_guests_are_shown_only_the_addresses_that_they_can_use(monkeypatch):
    ips = [SimpleNamespace(ip=ip) for ip in ("192.0.2.1", "127.0.0.1", "10.0.0.2", "192.168.1.20")]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [SimpleNamespace(ips=ips)])
    assert local_hosts() == ["192.168.1.20", "10.0.0.2"]


def test_an_accept_is_tried_again_until_the_listening_socket_is_closed():
    async def accept(listener):
        if isinstance(outcome := outcomes.pop(0), OSError):
            raise outcome
        return outcome

    outcomes = [ConnectionResetError(), OSError(), "Ann", ConnectionAbortedError(), "Bob"]
    with socket.socket() as listener:
        assert asyncio.run(next_client(accept, listener)) == "Ann"
    with pytest.raises(ConnectionAbortedError):
        asyncio.run(next_client(accept, listener))


def test_a_server_goes_on_listening_after_a_client_resets_during_accept(serve, monkeypatch):
    if sys.platform == "win32":
        # A real reset seldom lands within the accept, so the first accept fails as it then would.
        def failing_accept(self, listener):
            if not errors:
                return accept(self, listener)
            (failure := asyncio.Future()).set_exception(errors.pop())
            return failure

        accept, errors = asyncio.IocpProactor.accept, [ConnectionResetError()]
        monkeypatch.setattr(asyncio.IocpProactor, "accept", failing_accept)
    server = serve()
    with socket.create_connection(("127.0.0.1", server.port)) as rude:
        rude.setsockopt(
            socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)
        )
    assert server.client("Ann").view("host")["step"] == 0
