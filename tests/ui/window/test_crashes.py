"""Errors that nobody expected, in a worker and in the window, and a computer that sleeps."""

import json
import subprocess
import sys
from contextlib import closing

import pytest

from diedie.profile.database import open_profile
from diedie.profile.settings import Quality
from tests.support import PATIENCE, ROOT, TESTS
from tests.support.sessions import store_settings
from tests.ui.window.driver import words

# Python runs this as it starts, so the real command meets the fault.
FAULT = """
import sys
from importlib import import_module

if "--multiprocessing-fork" not in sys.argv:
    kind = getattr(import_module({module!r}), {kind!r})
    method = getattr(kind, {method!r})
    setattr(kind, {method!r}, lambda self, *a, **k: 1 / 0 if {condition} else method(self, *a, **k))
"""


@pytest.fixture
def scene(env):
    def findings(name):
        # With -m, each worker would import the scenes and the whole window again.
        command = [sys.executable, "-c", f"from tests.ui.window.crash_scenes import main; main({name!r})"]
        done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, timeout=300)
        assert (done.returncode, done.stderr) == (0, "")
        return json.loads(done.stdout)

    return findings


@pytest.fixture
def fault(env, tmp_path):
    """Gives the environment in which a method of the game raises whenever the condition holds."""

    def plant(module, kind, method, condition):
        (tmp_path / "fault").mkdir()
        source = FAULT.format(module=module, kind=kind, method=method, condition=condition)
        (tmp_path / "fault" / "sitecustomize.py").write_text(source)
        return {"PYTHONPATH": f"{env['PYTHONPATH']}:{tmp_path / 'fault'}"}

    return plant


def test_the_game_lives_through_each_kind_of_error_in_a_worker_and_says_what_is_missing(scene):
    assert set(scene("failing_work")) == {"odds", "risk", "review", "rating", "proof", "par", "gif", "host"}


@pytest.mark.usefixtures("low_graphics")
def test_a_puzzle_too_large_to_prove_can_be_edited(game):
    with game("edit", TESTS / "faults" / "too-large-puzzle.toml") as player:
        assert "Not proved." in words(player.reads("too large to prove"))


def test_a_timed_turn_pauses_while_the_computer_sleeps_and_loses_no_time(scene):
    assert scene("sleep") == [[1, False, 0.7], [1, True, 0.7], [1, True, 0.7]]


def test_each_way_back_to_a_game_that_crashed_asks_first_and_no_other_way_does(scene, home):
    tower = [["menu", True], ["menu", True], ["tower", False]]
    board = [["menu", True], ["board", False]]
    editor = [["menu", True], ["editor", False]]
    assert scene("crashes") == [*tower, *board, *editor, ["menu", True], "LevelChooser"]
    assert (home / "crash.log").read_text(encoding="utf-8").count("ZeroDivisionError") == 4


@pytest.mark.usefixtures("low_graphics")
def test_a_crash_keeps_the_draft_names_the_log_and_is_not_walked_into_again(game, fault, home, file):
    broken = fault("diedie.ui.screens.editor.screen", "EditorScreen", "update", "self.session.has_changes")
    with game("edit", file, **broken) as player:
        before = player.look()["draft"]
        player.xdotool("key", "Return", "Return")
        message = player.reads("Something went wrong")
        assert "are saved" in words(message)
        assert str(home / "crash.log") in words(message).replace(" ", "")
        while player.process.poll() is None:
            player.xdotool("key", "Escape", "sleep", 0.3)
        assert player.process.returncode == 1
        assert player.output == f"diedie: an unexpected error ended the program; the details are in {home}/crash.log\n"
    assert "ZeroDivisionError" in (home / "crash.log").read_text(encoding="utf-8")

    with game("edit", file, **broken) as player:
        assert player.reads("The game crashed here")["screen"] == "menu"
    with game("edit") as player:
        assert player.press("Open it anyway")["draft"] != before


def test_a_crash_while_the_window_opens_is_followed_by_a_plain_start(game, fault, env, home):
    with closing(open_profile()) as database:
        store_settings(database, quality=Quality.HIGH)
    broken = fault("diedie.ui.engine.window", "Engine", "__init__", "k['smooth_edges']")
    first = subprocess.run([sys.executable, "-m", "diedie"], env=env | broken, capture_output=True, timeout=PATIENCE)
    assert (first.returncode, first.stderr.count(b"\n")) == (1, 1)
    with game(**broken) as player:
        assert player.reads("crashed as it last started")["screen"] == "menu"
