"""No server learns anything that another accepts, and ranks carry over. The dishonest ones are mocks on loopback."""

import hmac
import json
import shutil
import sqlite3
import ssl
import threading
from contextlib import ExitStack, closing, suppress
from hashlib import sha256

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect
from websockets.sync.server import serve as serve_websockets

from diedie.online.address import Address
from diedie.online.client.channel import channel_to
from diedie.online.client.credentials import Credentials
from diedie.online.client.link import Link
from diedie.online.protocol import GamesRequest, HostRequest, LeadersRequest, Period, read_request
from diedie.online.server.certificate import certificate_in
from diedie.online.server.store import Store
from diedie.online.tokens import old_token_for, token_for
from diedie.online.tunnel import SUBPROTOCOL, Tunnel, tls_context
from tests.support import PATIENCE, TESTS, until
from tests.support.servers import Server, token_of

ANN = Credentials("Ann", "her secret")
SHARED_TOKEN = hmac.new(b"her secret", b"", "sha256").hexdigest()  # as the released versions make it


def link_to(url):
    return closing(Link(Address.typed(url), ANN))


def ask(url, request):
    with link_to(url) as link:
        link.ask(request, (answers := []).append)
        until(lambda: link.deliver(print) or answers)
        return answers[0]


def games_at(url):
    return [view.game for view in ask(url, GamesRequest()).views]


def games_with(server, token):
    """What somebody who says hello with this token is shown."""
    thief = server.client("Thief", token=token)
    return thief.ask("games")["views"] if thief.welcome["type"] == "welcome" else []


def all_said_on(line):
    said = []
    with suppress(ConnectionClosed):
        while True:
            said.append(line.recv(PATIENCE))
    return said


@pytest.fixture
def mock_server():
    """Serves each connection with this function, and gives the address."""
    with ExitStack() as stack:

        def start(handle, subprotocols=(SUBPROTOCOL,)):
            def quietly(line):
                with suppress(ConnectionClosed):
                    handle(line)

            mock = stack.enter_context(
                serve_websockets(quietly, "127.0.0.1", 0, subprotocols=subprotocols, close_timeout=0.1)
            )
            threading.Thread(target=mock.serve_forever, daemon=True).start()
            return f"ws://127.0.0.1:{mock.socket.getsockname()[1]}"

        yield start


@pytest.fixture
def own_tls(tmp_path):
    """The certificate and key of another server."""
    with closing(Store(tmp_path / "another.sqlite")) as store:
        return certificate_in(store).tls


def test_a_server_that_relays_the_proof_of_another_learns_no_token_for_it(server, mock_server, own_tls):
    def relay(line):
        tunnel = Tunnel(own_tls)
        while not tunnel.is_open:
            if reply := tunnel.shake_hands(line.recv()):
                line.send(reply)
        with channel_to(Address.typed(server.url)) as onward:
            onward.send(read_request(tunnel.decrypt(line.recv())))
            proof = onward.receive().proof
        line.send(tunnel.encrypt(json.dumps({"protocol": 1, "type": "proof", "proof": proof}).encode()))
        heard.append((proof, tunnel.decrypt(line.recv()).decode()))

    heard, room = [], server.client("Ann", token=SHARED_TOKEN).view("host")
    with link_to(mock_server(relay)):
        proof, hello = until(lambda: heard)[0]
    assert proof
    assert SHARED_TOKEN not in hello
    assert games_at(server.url) == [room["game"]]
    assert games_with(server, json.loads(hello)["token"]) == []


def test_a_server_that_passes_everything_on_can_neither_read_it_nor_use_it_again(server, mock_server):
    def copy(source, sink, seen):
        with suppress(ConnectionClosed), closing(sink):
            for data in source:
                seen.append(data)
                sink.send(data)

    def pipe(line):
        with connect(server.url, proxy=None, subprotocols=[SUBPROTOCOL]) as onward:
            threading.Thread(target=copy, args=(onward, line, answered), daemon=True).start()
            copy(line, onward, sent)

    sent, answered = [], []
    server.client("Ann", token=SHARED_TOKEN).view("host")
    game = ask(mock_server(pipe), HostRequest()).view.game
    assert not any(word.encode() in b"".join(sent + answered) for word in (SHARED_TOKEN, "token", game))
    with connect(server.url, proxy=None, subprotocols=[SUBPROTOCOL]) as again, pytest.raises(ConnectionClosed):
        for data in sent:
            again.send(data)
        while True:
            again.recv(PATIENCE)
    assert len(games_at(server.url)) == 2


def test_a_server_that_replays_the_certificate_of_another_is_told_nothing(server, mock_server):
    with connect(server.url, proxy=None, subprotocols=[SUBPROTOCOL]) as line:
        line.send(Tunnel(tls_context(is_server=False)).shake_hands())
        recorded = line.recv(PATIENCE)

    def impostor(line):
        line.recv()
        line.send(recorded)
        heard.append(all_said_on(line))

    heard = []
    with link_to(mock_server(impostor)) as link:
        until(lambda: heard and "no secure connection could be made" in link.trouble)
    assert heard[0] == []


def test_a_server_that_is_or_pretends_to_be_too_old_for_the_tunnel_is_told_nothing(mock_server):
    heard = []
    with link_to(mock_server(lambda line: heard.append(all_said_on(line)), subprotocols=None)) as link:
        until(lambda: link.has_given_up and heard)
    assert heard == [[]]
    assert "Ask its owner to update it" in link.trouble


def test_a_changed_message_ends_the_tunnel(own_tls):
    client, server = Tunnel(tls_context(is_server=False)), Tunnel(own_tls)
    server.shake_hands(client.shake_hands(server.shake_hands(client.shake_hands())))
    assert client.decrypt(server.encrypt(long := bytes(range(256)) * 400)) == long
    changed = bytearray(client.encrypt(b"resign"))
    changed[8] ^= 1
    with pytest.raises(ssl.SSLError):
        server.decrypt(changed)


def test_a_server_is_known_at_a_new_address_and_another_at_its_old_one_gets_no_token_for_it(tmp_path, monkeypatch):
    hellos, make_hello = [], Credentials.hello
    monkeypatch.setattr(Credentials, "hello", lambda *given: hellos.append(make_hello(*given)) or hellos[-1])
    with Server(tmp_path / "home.sqlite") as home:
        game = ask(home.url, HostRequest()).view.game
    with Server(tmp_path / "cafe.sqlite", home.port) as cafe, Server(tmp_path / "home.sqlite") as moved:
        assert games_at(cafe.url) == []
        at_the_cafe = hellos[-1]
        assert (at_the_cafe.old_token, games_with(moved, at_the_cafe.token)) == ("", [])
        assert games_at(moved.url) == [game]


def test_ranks_and_games_carry_over_and_the_shared_token_is_then_refused_for_good(serve):
    with serve() as server:
        released = server.client("Ann", token=SHARED_TOKEN)
        released.finish(released.view("ranked", contest="match/standard"))
        room, before = released.view("host"), released.leaders("match/standard")["own"]
        own = ask(server.url, LeadersRequest("match/standard", Period.ALL_TIME)).own
        assert (own.rank, own.score, own.tag) == (1, before["score"], before["tag"])
        with pytest.raises(ConnectionClosed):
            released.look(room)
    server = serve()
    assert server.client("Thief", token=SHARED_TOKEN).welcome["fault"] == "wrong_token"
    assert server.client("Thief", old_token=SHARED_TOKEN).ask("games")["views"] == []
    assert server.client().ask("recall", hint=sha256(SHARED_TOKEN.encode()).hexdigest()[:16])["proof"] == ""
    assert games_at(server.url) == [room["game"]]


def test_the_shared_token_opens_nothing_on_a_server_first_used_later(server):
    game = ask(server.url, HostRequest()).view.game
    thief = server.client("Thief", token=SHARED_TOKEN)
    assert thief.ask("look", game=game)["fault"] == "wrong_token"
    thief.view("host")
    assert games_at(server.url) == [game]


def test_a_token_that_has_a_player_cannot_be_given_another(server):
    hers, his = server.client("Ann").view("host"), server.client("Bob").view("host")
    assert server.client("Ann", old_token=token_of("Bob")).look(hers)
    assert server.client("Bob").look(his)


def test_each_old_token_has_a_successor_of_its_own_on_each_server():
    addresses = [Address.typed(each) for each in ("wss://a.example", "wss://b.example", "den")]
    tokens = {token_for("secret", address, server) for address in addresses for server in ("one", "two")}
    assert len(tokens | {old_token_for("secret", address) for address in addresses}) == 9


def test_a_server_that_is_full_or_busy_says_so_through_a_link(serve):
    for limits, reason in (({"connections": 0}, "the server is full"), ({"burst_an_address": 0}, "a second")):
        with serve(**limits) as server, link_to(server.url) as link:
            until(lambda link=link, reason=reason: reason in link.trouble)
            assert not link.has_given_up


@pytest.mark.parametrize("version", [1, 2])
def test_a_released_server_file_keeps_every_row_and_its_players_carry_over(tmp_path, version):
    def tables():
        with closing(sqlite3.connect(path)) as file:
            names = file.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
            return {name: set(file.execute(f"SELECT * FROM {name}")) for (name,) in names}

    path = shutil.copy(TESTS / "online" / f"version-{version}.sqlite", tmp_path / "server.sqlite")
    before = tables()
    Store(path).close()
    assert before.items() <= tables().items()
    with Server(path) as server:
        ann = server.client("Ann", token=token_of("new"), old_token=token_of("Ann"))
        assert ann.leaders("match/challenge")["own"]["score"] == 1
        assert ann.view("ranked", contest="tower/endless")["step"] == 1


def test_the_player_in_the_sample_of_version_3_is_still_known(tmp_path):
    """A change in how tokens are made would lose every rank."""
    with Server(shutil.copy(TESTS / "online" / "version-3.sqlite", tmp_path / "server.sqlite")) as server:
        assert [view.room for view in ask(server.url, GamesRequest()).views] == ["KEPT"]
