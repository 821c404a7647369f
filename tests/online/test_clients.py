"""The player's end: the link, the sessions, the profile, and `diedie challenge`."""

import json
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack, closing
from functools import partial

import pytest

from diedie.errors import BadInput
from diedie.match.modes import CHALLENGE
from diedie.match.players import Player, play_out
from diedie.match.replay import result_of
from diedie.online.address import Address
from diedie.online.client import link as link_module
from diedie.online.client.board_session import RemoteBoardSession
from diedie.online.client.credentials import Credentials
from diedie.online.client.link import Link
from diedie.online.client.result_sync import sync_results
from diedie.online.client.tower_session import RemoteTowerSession
from diedie.online.protocol import JoinRequest, QuickRequest, RankedRequest
from diedie.online.server import players
from diedie.online.server.running import hosting
from diedie.profile.database import open_profile
from diedie.profile.identity import OnlineIdentity
from diedie.profile.progress import Progress
from diedie.profile.scores import Scores
from diedie.session.achievements import board_achievements
from diedie.session.board import LocalBoardSession
from diedie.tower.formats.record import replay
from diedie.workers import BackgroundJob
from tests.support import PATIENCE, until
from tests.support.servers import Client, Server, ServerProcess
from tests.support.sessions import place, scored


@pytest.fixture
def join():
    with ExitStack() as links:

        def session(url, name, request, kind=RemoteBoardSession, on_view=lambda view: None):
            link, answers = (
                links.enter_context(closing(Link(Address.typed(url), Credentials(name, name)))),
                [],
            )
            link.ask(request, answers.append)
            until(lambda: link.deliver(on_view) or answers)
            return kind(link, answers[0].view, on_view)

        yield session


@pytest.fixture
def database():
    with closing(open_profile()) as opened:
        yield opened


def press(session, take=6):
    while session.game.pickable and len(session.game.hand.picks) < take:
        session.click(min(session.game.pickable))
    session.press()


def settled(session):
    until(lambda: session.remote.listen() or not session.remote.is_waiting)
    return session


def finish(session, take=6):
    while not session.game.is_over:
        press(session, take)
        settled(session)


@pytest.mark.slow
def test_with_the_server_killed_and_started_again_both_resume_and_no_turn_is_lost(tmp_path, join):
    with ServerProcess(tmp_path / "server.sqlite") as server:
        ann, bob = (join(server.url, name, JoinRequest("ROOM", make=True)) for name in ("Ann", "Bob"))
        for session in (ann, ann, ann, ann, bob, bob):
            press(session)
            settled(session)
        acknowledged = ann.game
    until(lambda: "cannot be reached" in ann.remote.link.trouble)
    press(bob)
    due = bob.game.score + bob.game.preview.total
    with ServerProcess(tmp_path / "server.sqlite", server.port):
        assert (settled(bob).game.turn, bob.game.score) == (3, due)
        assert join(server.url, "Ann", JoinRequest("ROOM")).game == acknowledged
        finish(ann)
        finish(bob, take=1)
        until(lambda: ann.remote.listen() or ann.finished_challenge)
        assert (ann.finished_challenge.result, bob.finished_challenge.result, ann.remote.link.trouble) == (
            "win",
            "loss",
            "",
        )
        assert ann.finished_challenge.theirs == bob.finished_challenge.own


def test_a_turn_s_points_are_given_once_when_the_server_agrees(server, join):
    ann = join(server.url, "Ann", RankedRequest("match/standard"))
    press(ann)
    press(settled(ann))
    preview = ann.game.preview
    assert until(lambda: scored(ann)) == preview
    assert (scored(ann), ann.game.score) == (None, preview.total)


def test_a_timed_turn_locks_itself_with_the_picks_made(server, join, monkeypatch):
    ann = join(server.url, "Ann", RankedRequest("bingo/timed"))
    press(ann)
    settled(ann).click(cell := min(ann.game.pickable))
    monkeypatch.setattr(ann, "_due_at", 0)
    assert until(lambda: scored(ann)).cells == (cell,)


def test_a_timed_turn_that_runs_out_during_an_outage_starts_afresh(tmp_path, join):
    with Server(tmp_path / "server.sqlite") as server:
        ann = join(server.url, "Ann", RankedRequest("bingo/timed"))
        press(ann)
        settled(ann)
    until(lambda: ann.remote.link.trouble)
    ann._due_at = 0
    scored(ann)
    with Server(tmp_path / "server.sqlite", server.port):
        until(lambda: scored(ann) or ann.remote.is_in_touch)
        assert (ann.game.turn, ann.remote.is_waiting, ann.timer.is_up) == (1, False, False)


def test_a_link_that_is_closed_before_it_is_welcomed_takes_no_seat(server, monkeypatch):
    is_closed, admit = threading.Event(), players.admit
    ann = server.client("Ann")
    hers = ann.view("quick")
    monkeypatch.setattr(players, "admit", lambda *arguments: is_closed.wait(PATIENCE) and admit(*arguments))
    link = Link(Address.typed(server.url), Credentials("Bob", "Bob"))
    link.ask(QuickRequest(), print)
    link.close()
    is_closed.set()
    until(lambda: not any(thread.name == "link" for thread in threading.enumerate()))
    assert "opponent" not in ann.look(hers)


def test_a_late_move_is_explained_and_the_game_catches_up(server, join):
    ann = join(server.url, "Ann", RankedRequest("bingo/timed"))
    press(ann)
    settled(ann)
    server.now += 8
    press(ann)
    until(lambda: ann.remote.listen() or ann.game.turn == 2)
    assert (ann.game.score, scored(ann)) == (0, None)


def test_a_ranked_tower_is_built_from_the_server_s_turns_and_replays_on_its_seed(server, join, database):
    ranked_tower = partial(RemoteTowerSession, progress=Progress(database))
    tower = join(server.url, "Ann", RankedRequest("tower/endless"), ranked_tower)
    while not (game := tower.attempt.game).is_over:
        assert game.seed == ""
        place(tower, max(game.structure.legal_cells(game.dealt)))
        settled(tower)
        if game.turns == 0 and not tower.attempt.game.is_over:
            again = join(server.url, "Ann", RankedRequest("tower/endless"), ranked_tower).attempt
            assert (again.turns, again.game.dealt) == (tower.attempt.turns, tower.attempt.game.dealt)
    *_, last = replay(tower.attempt.record)
    assert dict(last.structure.dice) == dict(game.structure.dice)
    assert Progress(database).statistics().outcomes == {game.outcome: 1}


def test_a_room_is_kept_until_its_result_which_is_kept_once(server, join, database):
    identity, scores = OnlineIdentity(database), Scores(database)
    log = partial(sync_results, identity, scores, server.url, "Ann")
    finish(join(server.url, "Ann", JoinRequest("ROOM", make=True), on_view=log))
    assert [(room.server, room.code, room.is_finished) for room in identity.rooms()] == [(server.url, "ROOM", True)]
    finish(join(server.url, "Bob", JoinRequest("ROOM")), take=1)
    for _ in range(2):
        ann = join(server.url, "Ann", JoinRequest("ROOM"), on_view=log)
    (entry,) = scores.top_ten(CHALLENGE)
    assert (identity.rooms(), scores.results(), entry.result) == ([], {"win": 1}, "win")
    assert result_of(scores.record(entry.key)).total == entry.score == ann.game.score
    assert "Worthy Opponent" in [each.name for each in board_achievements(scores) if each.is_earned]


@pytest.mark.parametrize("strength", Player)
def test_the_computer_keeps_pace_survives_a_restart_and_plays_as_it_would_alone(database, strength):
    scores = Scores(database)
    session = LocalBoardSession.afresh(CHALLENGE, scores, "Ann", strength)
    for turn in (1, 2, 3):
        press(session, take=1)
        assert (session.opponent.turn, session.opponent.computer) == (turn, True)
    again = LocalBoardSession(scores.saved_attempt(CHALLENGE), scores, "Ann")
    assert (again.opponent, again.game.score) == (session.opponent, session.game.score)
    again.resign()
    assert again.finished_challenge.theirs == play_out(CHALLENGE.kind, CHALLENGE.mode, strength, again.game.seed)
    assert (scores.results(), scores.saved_attempt(CHALLENGE)) == ({"loss": 1}, None)


def test_a_closed_port_and_a_silent_one_each_get_a_plain_message(monkeypatch):
    assert link_module.SILENCE_SECONDS < 5
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = Address(*silent.getsockname())
        with closing(Link(address, Credentials("Ann", "Ann"))) as link:
            until(lambda: link.trouble == f"The server at {address} cannot be reached: nothing is listening there.")
        silent.listen()
        monkeypatch.setattr(link_module, "SILENCE_SECONDS", 0.1)
        with closing(Link(address, Credentials("Ann", "Ann"))) as link:
            until(lambda: link.trouble.endswith("it does not answer."))


def test_a_link_gives_up_on_a_server_that_refuses_it(server):
    with closing(Link(Address.typed(server.url), Credentials("A" * 25, "secret"))) as link:
        until(lambda: link.has_given_up)
        assert "a name must have 1 to 24 letters" in link.trouble


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        (" Den.local ", "ws://den.local:7463"),
        ("WS://den:81/", "ws://den:81"),
        ("https://dice.example/play", "wss://dice.example:443/play"),
        ("[::1]:9", "ws://[::1]:9"),
        ("dés.example", "wss://xn--ds-bja.example:443"),
        ("dice.example:8443/play", "wss://dice.example:8443/play"),
        ("local.example", "wss://local.example:443"),
        ("192.0.2.1", "wss://192.0.2.1:443"),
        ("3221225985", "wss://3221225985:443"),
        ("[2001:db8::1]:9", "wss://[2001:db8::1]:9"),
        ("ws://dice.example", "ws://dice.example:7463"),
        ("wss://den.local", "wss://den.local:443"),
        ("192.168.1.20", "ws://192.168.1.20:7463"),
        ("den:81", "ws://den:81"),
        ("den.home.arpa.", "ws://den.home.arpa.:7463"),
    ],
)
def test_an_address_is_read_as_people_type_it(typed, url):
    assert Address.typed(typed).url == url
    assert Address.typed(str(Address.typed(typed))).url == url


@pytest.mark.parametrize("typed", ["", "a b", "ftp://den", "den:port", "den:99999", "den:0", "me@den", "[::1", "a..b"])
def test_a_bad_address_is_refused(typed):
    with pytest.raises(BadInput, match="is not a server's address"):
        Address.typed(typed)


def test_a_hosted_server_passes_over_a_busy_port_and_ends_with_its_job(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with closing(BackgroundJob(partial(hosting, "127.0.0.1", port, tmp_path / "server.sqlite"))) as job:
            until(lambda: job.poll() or job.latest or job.is_over)
            with Client(f"ws://127.0.0.1:{job.latest}", "Ann") as ann:
                assert (job.latest > port, ann.view("host")["step"]) == (True, 0)
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", job.latest))


@pytest.mark.slow
def test_two_challenge_commands_agree_and_a_third_is_turned_away(server, diedie, tmp_path):
    common = "challenge", "--server", server.url, "--room", "Duel42", "--json"
    command = [sys.executable, "-m", "diedie", *common, "--name", "Ann", "--player", "random"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as other:
        try:
            status, out, _ = diedie(*common, "--name", "Bob", "--player", "greedy", "--record", tmp_path / "bob.json")
            hers = json.loads(other.communicate(timeout=PATIENCE)[0])
        finally:
            other.kill()
    his = json.loads(out)
    assert (status, his["score"], his["opponent_score"]) == (0, hers["opponent_score"], hers["score"])
    assert his["result"] == ("win", "loss", "draw")[(his["score"] <= hers["score"]) + (his["score"] == hers["score"])]
    assert json.loads(diedie("replay", tmp_path / "bob.json", "--json")[1])["total"] == his["score"]
    assert diedie(*common, "--name", "Bob", "--player", "greedy")[1] == out
    assert diedie(*common, "--name", "Cy") == (2, "", "diedie: room DUEL42 is full\n")


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--room", "abc", "4 to 12 letters or digits"),
        ("--name", "x" * 25, "1 to 24 letters"),
        ("--player", "clever", "--player must be one of"),
        ("--server", "ftp://localhost", "is not a server's address"),
        ("--record", "/no/such/folder/game.json", "cannot be written"),
    ],
)
def test_challenge_refuses_bad_input(server, diedie, option, value, cause):
    options = {"--server": server.url, "--room": "abcd", "--name": "Ann", option: value}
    status, out, error = diedie("challenge", *(word for pair in options.items() for word in pair))
    assert (status, out, cause in error) == (2, "", True)


def test_serve_names_a_busy_port(server, diedie):
    status, _, error = diedie("serve", "--port", server.port)
    assert (status, f"cannot listen on 127.0.0.1, port {server.port}" in error) == (2, True)
