"""Challenges and ranked games in real windows, through a real server on loopback."""

import json
import re
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest

from tests.support import PATIENCE
from tests.support.servers import ServerProcess
from tests.ui.window.driver import virtual_display, words

pytestmark = pytest.mark.usefixtures("low_graphics")


def answer(player, question, *texts):
    player.reads(question)
    for number, text in enumerate(texts):
        if number:
            player.key("Tab")
        player.type(text)
    return player.key("Return")


def play_turn(player, most):
    before = player.take_matches(most)
    player.key("space")
    return player.until(lambda state: state["rolls"] > before["rolls"] or state["is_over"])


def play_out(player, most):
    while not (state := play_turn(player, most))["is_over"]:
        pass
    return state


def room_shown(player):
    return re.search(r"Room code (\w+) Address \S+:(\d+)", words(player.reads("Room code"))).groups()


def test_two_windows_play_a_challenge_through_a_killed_server_and_a_restarted_game(game, home, tmp_path):
    data, bobs_home = tmp_path / "server.sqlite", shutil.copytree(home, tmp_path / "bob")
    with ExitStack() as stack:
        server, display = stack.enter_context(ServerProcess(data)), stack.enter_context(virtual_display(800, 600))
        ann = stack.enter_context(game())
        ann.press("Challenge")
        ann.press("Host")
        answer(ann, "Your name", "Ann <b>")
        ann.press("Use another server")
        answer(ann, "Which server?", server.url)
        code, _ = room_shown(ann)

        with game(DISPLAY=display, DIEDIE_HOME=str(bobs_home)) as bob:
            bob.press("Challenge")
            bob.press("Join")
            answer(bob, "Your name", "Bob")
            answer(bob, "Join a room", f"127.0.0.1:{server.port}", code.lower())
            assert bob.reads("Your opponent Ann <b>")["faces"] == ann.reads("Your opponent Bob")["faces"]
            for _ in range(3):
                anns, bobs = play_turn(ann, most=3), play_turn(bob, most=1)
                assert anns["roll"] == bobs["roll"]
            bob.reads(f"Score {anns['score']:,} Turn 3 of 8")

            server.kill()
            ann.reads("cannot be reached")
            ann.take_matches(1)
            ann.key("space")
            stack.enter_context(ServerProcess(data, server.port))
            anns = ann.until(lambda state: state["rolls"] == 4)
            bob.reads(f"Score {anns['score']:,} Turn 4 of 8")

        ann.reads("Has left")
        anns = play_out(ann, most=3)
        ann.reads("You may leave")
        with game(DISPLAY=display, DIEDIE_HOME=str(bobs_home)) as bob:
            bob.press("Challenge")
            bob.press("Ann <b>")
            state = bob.reads("Turn finished")
            assert (state["score"], state["roll"], state["locked"]) == (bobs["score"], bobs["roll"], bobs["locked"])
            bobs = play_out(bob, most=0)
            assert anns["score"] > bobs["score"]
            assert f"{anns['score']:,} You {bobs['score']:,} Bob" in words(ann.reads("You win!"))
            assert f"{bobs['score']:,} You {anns['score']:,} Ann <b>" in words(bob.reads("You lose"))

            assert f"This board +{bobs['score']:,} " in words(bob.key("Escape"))

            ann.press("Menu")
            bob.press("Rematch")
            again = bob.reads("Turns left 8")
            ann.press("Challenge")
            ann.press("Find my games")
            ann.press("Bob")
            assert ann.reads("Turns left 8")["faces"] == again["faces"] != anns["faces"]

        ann.key("m")
        ann.press("Dice Match")
        assert "1 won 0 drawn 0 lost" in words(ann.press("Challenge"))
        ann.press("Leaderboard")
        assert re.search(r"1 1 you  #\w{4} Ann <b>", words(ann.reads("1 player")))
        assert ann.output == ""


def test_host_starts_a_server_only_after_asking_and_it_ends_with_the_game(game, env):
    with game() as player:
        player.press("Challenge")
        player.press("Host")
        state = answer(player, "Your name", "Ann")
        assert "Start a server?" in words(state)
        assert "link" not in state["threads"]
        player.press("Start it")
        code, port = room_shown(player)
        assert "Stop hosting?" in words(player.key("Escape"))
        player.press("Stay")
        command = "challenge", "--server", f"ws://127.0.0.1:{port}", "--room", code, "--name", "Bot", "--json"
        with subprocess.Popen([sys.executable, "-m", "diedie", *command], env=env, stdout=subprocess.PIPE) as bot:
            try:
                player.reads("The computer Bot")
                score = play_out(player, most=1)["score"]
                theirs = json.loads(bot.communicate(timeout=PATIENCE)[0])
            finally:
                bot.kill()
        assert (theirs["opponent_score"], theirs["result"]) == (score, "win")
        assert f"{theirs['score']:,} Bot (computer)" in words(player.reads("You lose"))
        player.key("Escape")
        assert (player.quit(), player.output) == (0, "")
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", int(port)))


def test_the_computer_needs_no_server_and_a_silent_one_holds_up_nothing(game):
    with game() as player, socket.create_server(("127.0.0.1", 0)) as silent:
        player.press("Challenge")
        player.press("Hard")
        play_turn(player, most=1)
        player.key("m")
        player.press("Challenge")
        player.press("Medium")
        player.press("Resign")
        play_turn(player, most=1)
        player.reads("The computer Medium")
        player.key("r")
        player.key("r")
        player.reads("You lose")
        player.press("Watch their game")
        player.key("w")
        assert "link" not in player.reads("You lose")["threads"]

        player.press("Menu")
        player.press("Dice Match")
        assert "0 won 0 drawn 2 lost" in words(player.press("Challenge"))
        player.key("Escape")
        player.press("Leaderboards")
        answer(player, "Your name", "Ann")
        assert "is not a server's address" in words(answer(player, "Which server?", "not an address"))
        player.key("ctrl+a")
        answer(player, "Which server?", f"127.0.0.1:{silent.getsockname()[1]}")
        assert "link" in player.reads("cannot be reached: it does not answer")["threads"]
        assert "Timed Hard" in words(player.press("Dice Match"))


def test_a_ranked_tower_has_no_undo_resumes_and_reaches_the_leaderboard(game, tmp_path):
    with ServerProcess(tmp_path / "server.sqlite") as server, game() as player:

        def enter(button):
            player.press("Endless")
            player.press(button)
            return player.reads("Ranked Endless")

        player.press("Leaderboards")
        answer(player, "Your name", "Ann")
        answer(player, "Which server?", server.url)
        player.reads("You have no rank here yet.")
        player.press("Today")
        player.reads("0 players")
        enter("Play ranked")
        player.click(player.find("cell", (0, 2, 0)))
        player.until(lambda state: state["turns"] == 1)
        player.key("z")
        state = player.key("h")
        assert (state["turns"], state["seed"], "Hint" in words(state)) == (1, "", False)

        player.key("m")
        player.press("Leaderboards")
        assert enter("Continue")["turns"] == 1
        player.key("r")
        player.key("r")
        height = re.search(r"Score (\d+)", words(player.reads("You are number 1")))[1]
        player.key("space")
        assert f"1 {height} you" in words(player.reads("1 player"))
