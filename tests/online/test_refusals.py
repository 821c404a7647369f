"""What the server will not have, and that refusing it disturbs nobody else."""

import json
import logging
import shutil
import socket
import sqlite3
from contextlib import closing, suppress
from hashlib import sha256

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed

from diedie.errors import BadInput
from diedie.online.protocol import Refused, read_request
from diedie.online.server.addresses import address_of
from diedie.online.server.connections import Connections
from diedie.online.server.limits import Limits
from diedie.online.server.store import SERVER_MIGRATIONS, Store
from tests.support import TESTS, until
from tests.support.servers import Client, Server, health, next_move, pair, token_of


def message(kind, **fields):
    return json.dumps({"protocol": 1, "type": kind, **fields})


BAD = {
    "a die picked twice": (lambda move: message("move", **move | {"picks": move["picks"][:1] * 2}), "picked twice"),
    "a cell off the board": (lambda move: message("move", **move | {"picks": [36]}), "<= 35"),
    "seven picks": (lambda move: message("move", **move | {"picks": list(range(7))}), "length <= 6"),
    "a second roll": (lambda move: message("move", **move | {"act": "reroll"}), "only 1 roll"),
    "a second start": (lambda move: message("move", **move | {"act": "start"}), "a turn is in progress"),
    "a move from the future": (lambda move: message("move", **move | {"step": 2}), "move 2 is too early"),
    "another past": (lambda move: message("move", **move | {"step": 0}), "move 0 was played another way"),
    "a tower's move": (lambda move: message("place", **move, cell=[0, 1, 0]), "this is a board game"),
    "another protocol": (lambda move: message("move", **move, protocol=2), "speaks protocol 1, not 2"),
    "no protocol": (lambda move: json.dumps({"type": "move", **move}), "missing required field `protocol`"),
    "malformed JSON": (lambda move: message("move", **move)[:-1], "not a message"),
    "bytes that are not text": (lambda move: b'{"protocol": 1, "type": "join", "room": "\xff"}', "not a message"),
    "deep nesting": (lambda move: "[" * 4000, "not a message"),
    "an unknown type": (lambda move: message("score", points=9999), "Invalid value 'score'"),
    "over 4 kB": (lambda move: message("move", **move).ljust(4097), "4,096 bytes at most"),
    "an unknown game": (lambda move: message("look", game="0" * 16), "no such game"),
    "an unknown contest": (lambda move: message("ranked", contest="chess"), "no such contest"),
    "a lone Challenge": (lambda move: message("ranked", contest="match/challenge"), "needs an opponent"),
    "a bad code": (lambda move: message("join", room="a'; --", make=True), "4 to 12 letters or digits"),
    "a second hello": (lambda move: message("hello", name="Eve", token=token_of("Eve")), "said hello already"),
}


@pytest.mark.parametrize("name", BAD)
def test_it_is_refused_in_words_and_both_players_go_on(server, name):
    ann, hers, bob, his = pair(server)
    hers, (spoil, reason) = ann.move(hers), BAD[name]
    answer = ann.say(spoil(next_move(hers)))
    assert answer["type"] == "refusal"
    assert reason in answer["reason"]
    assert ann.look(hers) == hers
    ann.finish(hers)
    assert bob.finish(his)["ending"]["result"] == "draw"


def test_more_of_a_face_than_was_rolled_is_refused(server):
    ann, view, _, _ = pair(server)
    view = ann.move(view)
    cells, roll = view["board"]["cells"], view["board"]["hands"][0]["roll"]
    face = min((face for face in cells if cells.count(face) > roll.count(face)), key=roll.count)
    picks = [cell for cell in range(36) if cells[cell] == face][: roll.count(face) + 1]
    answer = ann.ask("move", **next_move(view) | {"picks": picks})
    assert answer["fault"] == "illegal_move"
    assert f"shows a {face}" in answer["reason"]


def test_a_message_of_just_4_kb_is_read_and_a_huge_one_closes_only_its_own_line(server):
    ann, hers, bob, his = pair(server)
    assert ann.say(message("look", game=hers["game"]).ljust(4096))["type"] == "state"
    with pytest.raises(ConnectionClosed, match=r"1009.*exceeds limit"):
        ann.say(" " * 20_000)
    assert bob.move(his)["step"] == 1


def test_the_right_name_with_a_wrong_token_can_neither_look_nor_move(server):
    ann, hers, _, _ = pair(server)
    fraud = server.client("Ann", token="f" * 64)
    for answer in (fraud.ask("move", **next_move(hers)), fraud.ask("look", game=hers["game"])):
        assert (answer["fault"], answer["reason"]) == ("wrong_token", "your token holds no seat in that game")
    assert fraud.welcome["tag"] != ann.welcome["tag"]
    assert ann.look(hers)["step"] == 0


@pytest.mark.parametrize(
    ("first", "fault"),
    [
        (message("host"), "out_of_order"),
        (message("hello", name="Ann", token="short"), "wrong_token"),
        (message("hello", name="Ann", token="a" * 32, protocol=0), "wrong_protocol"),
        *((message("hello", name=name, token="a" * 32), "malformed") for name in (" ", "x" * 25, "\x1b[2J", "\u202eA")),
        (message("hello", name="\ud800", token="a" * 32), "malformed"),
    ],
)
def test_a_bad_greeting_is_refused_and_shown_out(server, first, fault):
    client = server.client()
    assert client.say(first)["fault"] == fault
    with pytest.raises(ConnectionClosed):
        client.hear()


@pytest.mark.slow
def test_a_silent_caller_is_shown_out(serve):
    assert "no hello came" in serve(hello_seconds=2).client().hear()["reason"]


@settings(max_examples=100)
@given(
    st.sampled_from(["hello", "join", "move", "place", "leaders", "look"]),
    st.dictionaries(
        st.sampled_from(["protocol", "name", "token", "room", "game", "step", "act", "picks", "cell", "period"]),
        st.recursive(st.none() | st.integers() | st.floats() | st.text(), st.lists, max_leaves=4),
    ),
)
def test_any_message_is_read_or_refused(kind, fields):
    try:
        assert type(read_request(message(kind, **fields).encode())).__name__.lower() == f"{kind}request"
    except Refused as error:
        assert error.refusal.fault in ("malformed", "wrong_protocol", "too_large")


def test_a_name_stays_text_on_the_board_and_in_the_log_and_no_token_is_stored(server, caplog):
    caplog.set_level(logging.INFO, "diedie.server")
    client = server.client("'); DROP--\n%s <b>Zoë")
    client.finish(client.view("ranked", contest="match/standard"))
    assert client.leaders("match/standard")["own"]["name"] == "'); DROP-- %s <b>Zoë"
    assert [line.split(" #")[0] for line in caplog.messages] == ['"\'); DROP-- %s <b>Zo\\xeb"']
    token = token_of("'); DROP--\n%s <b>Zoë").encode()
    stored = b"".join(path.read_bytes() for path in server.path.parent.glob("server.sqlite*"))
    assert token not in stored
    assert sha256(token).hexdigest().encode() in stored


def test_a_flood_is_refused_and_then_shown_out(serve):
    server = serve(burst=5, messages_a_second=0.001)
    ann, hers, bob, his = pair(server)
    faults = [ann.ask("look", game=hers["game"]).get("fault") for _ in range(9)]
    assert faults == [None] * 4 + ["too_fast"] * 5
    with pytest.raises(ConnectionClosed):
        ann.hear()
    assert bob.move(his)["step"] == 1


def test_games_are_limited_for_a_player_and_for_the_server(serve):
    server = serve(open_games_a_player=2, open_games=3)
    ann, bob = server.client("Ann"), server.client("Bob")
    first, _ = ann.view("host"), ann.view("host")
    assert "you have 2 games open" in ann.ask("host")["reason"]
    bob.view("host")
    assert "no room for another game" in bob.ask("quick")["reason"]
    ann.view("resign", game=first["game"])
    assert bob.view("quick")["step"] == 0


def test_connections_are_limited_and_a_place_comes_free(serve):
    server = serve(connections=2)
    ann, _ = server.client("Ann"), server.client("Bob")
    assert server.client().hear()["reason"] == "the server is full; try again later"
    ann.close()
    until(lambda: health(server)[1]["connections"] == 1)
    assert server.client("Cy").welcome["type"] == "welcome"


def test_one_address_is_limited_unless_it_is_a_proxy_on_loopback(tmp_path):
    with closing(Store(tmp_path / "server.sqlite")) as store:
        connections = Connections(store, Limits(connections_an_address=0), clock=float)
        assert "your address has 0 connections" in connections.why_full("203.0.113.9")
        assert connections.why_full(address_of("127.0.0.1")) == connections.why_full(address_of("::1")) == ""


def deaf_client(server):
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", server.port))
    client = server.enter_context(Client(server.url, "Deaf", sock=narrow))
    return client, message("look", game=client.view("host")["game"])


def test_a_client_that_stops_reading_is_dropped_when_its_answers_pile_up(server, caplog):
    ann, hers, _, _ = pair(server)
    deaf, look = deaf_client(server)
    with suppress(ConnectionClosed):
        for _ in range(3000):
            deaf.line.send(look)
    until(lambda: health(server)[1]["connections"] == 2)
    assert "Dropped a client that has stopped reading" in caplog.messages
    assert ann.move(hers)["step"] == 1


@pytest.mark.slow
def test_a_client_that_stops_reading_quietly_is_dropped_at_the_next_ping(serve):
    server = serve(ping_seconds=0.5)
    deaf, look = deaf_client(server)
    with suppress(ConnectionClosed):
        for _ in range(200):
            deaf.line.send(look)
    until(lambda: health(server)[1]["connections"] == 0)


def test_the_health_check_answers_over_http(server):
    assert health(server) == (200, {"status": "ok", "protocol": 1, "connections": 0})
    assert health(server, "/other") == (404, None)


@pytest.mark.slow
def test_a_move_that_cannot_be_saved_is_not_acknowledged(server):
    ann, hers, _, _ = pair(server)
    with closing(sqlite3.connect(server.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert ann.ask("move", **next_move(hers))["fault"] == "unavailable"
    assert ann.look(hers)["step"] == 0


@pytest.mark.parametrize("trouble", ["not a database", "not a server's", "newer version"])
def test_a_file_that_is_not_ours_to_use_is_left_untouched(tmp_path, trouble):
    path = tmp_path / "data"
    if trouble == "newer version":
        with closing(Store(path)) as store:
            store.rows(f"PRAGMA user_version = {len(SERVER_MIGRATIONS) + 1}")
    else:
        shutil.copy(
            TESTS / ("conftest.py" if trouble == "not a database" else "profile/samples/version-1.sqlite"), path
        )
    before = path.read_bytes()
    with pytest.raises(BadInput, match=trouble):
        Store(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize("version", range(1, len(SERVER_MIGRATIONS) + 1))
def test_the_sample_server_file_of_each_version_opens_whole(tmp_path, version):
    shutil.copy(TESTS / "online" / f"version-{version}.sqlite", tmp_path / "server.sqlite")
    with Server(tmp_path / "server.sqlite") as server:
        ann, bob = server.client("Ann"), server.client("Bob")
        assert ann.view("join", room="DONE")["ending"]["result"] == "win"
        assert ann.leaders("match/challenge")["own"]["score"] == 1
        his = bob.view("join", room="HALF")
        assert (his["step"], his["opponent"]["finished"]) == (3, True)
        assert bob.finish(his)["ending"]["result"] == "draw"
        tower = ann.view("ranked", contest="tower/endless")
        assert len(tower["tower"]["turns"]) == 1
        assert ann.view("place", game=tower["game"], step=1, cell=[2, 1, 0])["step"] == 2
