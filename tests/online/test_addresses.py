"""One client cannot spoil a server: the limits by address, and what opening a game costs."""

import shutil
from contextlib import closing

import pytest

from diedie.online.server.addresses import LOOPBACK, address_of
from diedie.online.server.limits import DAY, Limits
from diedie.online.server.referee import Referee
from diedie.online.server.rooms import Rooms
from diedie.online.server.store import PlayerRow, Store
from tests.support import TESTS, until
from tests.support.servers import Client, ServerProcess, health, pair

# Only ever text in a header, from the ranges that are kept for examples.
HERE, THERE = "192.0.2.1", "198.51.100.2"


@pytest.mark.parametrize(
    ("forwarded", "address"),
    [
        ([], LOOPBACK),
        ([f"{THERE}, {HERE}"], HERE),
        ([THERE, f" {HERE} "], HERE),
        ([f"{HERE}:5050"], HERE),
        ([f"::ffff:{HERE}"], HERE),
        (["2001:db8::1"], "2001:db8::/64"),
        (["[2001:db8::ffff:2]:5050"], "2001:db8::/64"),
        ([f"{HERE}, unknown"], LOOPBACK),
        ([""], LOOPBACK),
    ],
)
def test_an_address_is_the_last_that_the_proxy_gives(forwarded, address):
    assert address_of("127.0.0.1", forwarded) == address


def test_new_tokens_open_no_more_games_even_after_a_restart_and_others_still_play(serve):
    limits = {"trusts_proxy": True, "open_games_an_address": 3}
    with serve(**limits) as server:
        rooms = [server.client(f"Spoiler {number}", forwarded=HERE).view("host") for number in range(3)]
    server = serve(**limits)
    spoiler, ann = server.client("Another", forwarded=f"{THERE}, {HERE}"), server.client("Ann", forwarded=THERE)
    hers = ann.view("host")
    for kind, fields in (("host", {}), ("ranked", {"contest": "match/standard"}), ("join", {"room": hers["room"]})):
        assert spoiler.ask(kind, **fields)["reason"].startswith("your address has 3 games open")
    assert spoiler.view("join", room=rooms[0]["room"])["opponent"]
    server.client("Spoiler 1", forwarded=HERE).view("resign", game=rooms[1]["game"])
    assert spoiler.view("host")
    server.now += 3 * DAY
    until(lambda: spoiler.ask("host")["type"] == "state")


def test_the_header_counts_for_nothing_unless_the_proxy_is_trusted(serve):
    server = serve(open_games_an_address=1)
    server.client("Ann", forwarded=HERE).view("host")
    assert "needs --trust-proxy" in server.client("Bob", forwarded=THERE).ask("host")["reason"]


@pytest.mark.slow
def test_the_command_trusts_a_proxy_when_told_to(tmp_path):
    with ServerProcess(tmp_path / "data", flags=["--trust-proxy"]) as server:
        answers = []
        for number in range(11):
            with Client(server.url, f"Spoiler {number}", forwarded=HERE) as spoiler:
                answers += [spoiler.ask("host")["type"] for _ in range(50)]
        assert answers == ["state"] * 500 + ["refusal"] * 50
        with Client(server.url, "Ann", forwarded=THERE) as ann:
            assert ann.view("host")


def test_an_address_has_one_allowance_of_messages_however_often_it_connects(serve):
    server = serve(trusts_proxy=True, burst_an_address=5, messages_a_second_an_address=0.001)
    with server.client("One", forwarded=HERE) as one:
        assert one.ask("games")["type"] == "listing"
    two = server.client("Two", forwarded=HERE)
    assert [two.ask("games").get("fault") for _ in range(3)] == [None, None, "too_fast"]
    assert server.client("Three", forwarded=HERE).welcome["fault"] == "too_many"
    assert server.client("Ann", forwarded=THERE).ask("games")["type"] == "listing"


def test_a_full_server_says_so_and_still_lets_its_rooms_be_joined(serve):
    server = serve(open_games=1)
    ann, hers, bob, his = pair(server)
    assert health(server) == (503, {"status": "full", "protocol": 1, "connections": 2})
    ann.finish(hers), bob.finish(his)
    assert health(server)[0] == 200


def test_a_player_is_told_when_the_opponent_leaves_comes_back_and_gives_up(server):
    def news_of_bob():
        opponent = ann.hear()["view"]["opponent"]
        return opponent.get("left", False), opponent["finished"]

    ann, _, bob, his = pair(server)
    assert news_of_bob() == (False, False)
    bob.close()
    assert news_of_bob() == (True, False)
    bob = server.client("Bob")
    assert news_of_bob() == (False, False)
    bob.view("resign", game=his["game"])
    assert news_of_bob() == (True, True)


def test_an_opponent_who_has_played_every_turn_has_not_left(server):
    ann, hers, bob, his = pair(server)
    bob.finish(his)
    bob.close()
    until(lambda: health(server)[1]["connections"] == 1)
    assert "left" not in ann.look(hers)["opponent"]


def test_opening_a_game_takes_no_more_work_for_all_the_others_open_or_past(tmp_path):
    def work():
        """In steps of SQLite's machine."""
        steps, player = [], PlayerRow("ann", "Ann", False, HERE)
        store._file.set_progress_handler(lambda: steps.append(1), 1)
        games = [rooms.host(player), rooms.quick(player), rooms.ranked_board(player, "match/standard")]
        assert rooms.attempt_at(player, "daily/2027-01-06") is None
        assert len(rooms.open_games(player)) == len(games)
        store._file.set_progress_handler(None, 1)
        for game in games:
            referee.resign(game, game.seats[0])
        return len(steps)

    with closing(Store(tmp_path / "data")) as store, store.transaction():
        referee = Referee(store, Limits(), float, lambda player: True)
        rooms = Rooms(store, referee, Limits(), lambda: 0.0)
        alone = work()
        for number in range(300):
            rooms.host(PlayerRow(f"other {number}", "Other", False, f"address {number}"))
            past = rooms.host(PlayerRow("ann", "Ann", False, HERE))
            referee.resign(past, past.seats[0])
        assert work() < 1.1 * alone


def test_the_open_games_of_a_version_1_file_are_counted(tmp_path):
    shutil.copy(TESTS / "online" / "version-1.sqlite", tmp_path)
    with closing(Store(tmp_path / "version-1.sqlite")) as store:
        open_games = set(store.rows("SELECT id FROM games WHERE NOT is_closed"))
        assert store.open_games() == len(open_games) > 0
        assert set(store.rows("SELECT game FROM open_seats")) == open_games
