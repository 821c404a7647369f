"""The installed game, played with real mouse and key events."""

import json
import os
import re
import shutil
import signal
import subprocess

import numpy as np
import pytest
from PIL import ImageGrab

from diedie.campaign.catalogue import campaign, read_record
from diedie.campaign.course import find_course
from diedie.session.lessons import LESSONS
from diedie.tower.dice import Colour
from diedie.tower.forecast.move_forecast import MoveForecast
from diedie.tower.formats.level_writer import level_to_toml
from diedie.tower.rules import Position
from diedie.tower.structure import Structure
from diedie.words import percent
from tests.support import TESTS, VECTORS
from tests.support.frozen import level_file
from tests.ui.window.driver import virtual_display, words

BRINK = """format = 1
title = "I <3 <red>dice"
goal_height = 3
deck = ["purple"]
stone = [{from = [-1, 0, -1], to = [1, 0, 1]}]
die = [{at = [1, 1, 0], colour = "white", weight = 2}, {at = [2, 1, 0], colour = "white"}]
"""
WIN, FALL, SAFE = (1, 2, 0), (3, 1, 0), (1, 1, -1)


@pytest.fixture
def brink(tmp_path):
    (tmp_path / "brink.toml").write_text(BRINK)
    return tmp_path / "brink.toml"


def files_under(*folders):
    return sorted(path for folder in folders for path in folder.rglob("*"))


def test_placing_winning_losing_and_every_key(game, brink, installed, tmp_path, home):
    shipped, record = files_under(installed), tmp_path / "record.json"
    first, second, *_, last = (listing.id for listing in campaign())
    with game("play", brink, "--seed", "mine", "--record", record) as player:
        state = player.reads("I <3 <red>dice")
        assert state["package"].startswith(str(installed))
        assert "Seed" not in words(state)
        assert "Seed mine" in words(player.press("Info"))
        assert "Seed" not in words(player.key("i"))

        player.place(SAFE)
        assert player.still()["dice_drawn"] == 3
        assert "Not there" not in words(player.look())  # though the pointer now rests on a full die
        player.point_at((1, 2, -1))
        player.reads("Not there: the purple die already has its 1 neighbour.")
        assert player.do("click", 1)["turns"] == 1
        player.key("h")
        assert "Not there" in words(player.reads("Hint:"))
        assert [turn.cells for turn in read_record(record).turns] == [(SAFE,)]

        state = player.key("r")
        assert (state["turns"], read_record(record).seed) == (0, state["seed"])
        assert state["seed"] != "mine"

        player.place(FALL)
        player.reads("That move's risk of a fall was 100%. There was a safe cell.")
        assert read_record(record).outcome == "fell"
        state = player.key("space")
        assert (state["turns"], state["outcome"], state["dice_drawn"]) == (0, "unfinished", 2)

        player.place(WIN)
        player.reads("It stands!")
        assert player.key("space")["level"] == first
        assert [player.key(key)["level"] for key in "nppn"] == [second, first, last, first]

        assert player.key("F1")["dialog"] == "TowerRulesDialog"
        assert player.key("Escape")["dialog"] is None
        assert player.key("m")["screen"] == "menu"
        assert (player.quit(), player.output) == (0, "")
    assert files_under(installed, tmp_path / "cwd") == shipped
    assert files_under(home) == [home / "profile.sqlite"]


@pytest.mark.usefixtures("low_graphics")
def test_the_camera_orbits_zooms_and_recentres(game, brink):
    with game("play", brink) as player:

        def camera():
            return player.still()["camera"]

        for button in (2, 3):
            before = camera()
            assert player.drag(button, 80, 0)["camera"]["yaw"] < before["yaw"] - 20
        before = camera()
        player.do("keydown", "alt")
        assert player.drag(1, -80, 0)["camera"]["yaw"] > before["yaw"] + 20
        player.do("keyup", "alt")
        before = camera()
        player.key("Right")
        assert camera()["yaw"] > before["yaw"]

        for closer, farther in ((("click", 4), ("click", 5)), (("key", "plus"), ("key", "minus"))):
            before = camera()["distance"]
            player.do(*closer)
            assert camera()["distance"] < before
            player.do(*farther)
            assert camera()["distance"] == pytest.approx(before)

        player.click(player.find("die", (2, 1, 0)), button=3)
        assert camera()["target"] == [2, 1.5, 0]
        state = player.drag(2, 0, -245)
        assert 0 < state["camera"]["eye"][1] < 1
        assert state["turns"] == 0


@pytest.mark.usefixtures("low_graphics")
def test_home_keeps_the_whole_level_in_view_while_it_opens_and_so_does_a_pointer(game):
    with game("play", level_file("compass-rose")) as player:
        close = player.still()["camera"]["distance"]
        x, y, *_ = next(area for text, area in player.reads("Finish")["labels"] if text == "Finish")
        player.click((round(x + 5), round(y + 5)))
        whole = player.still()["camera"]["distance"]
        assert whole > 1.5 * close
        player.do("key", "r", "Home")
        assert player.still()["camera"]["distance"] == pytest.approx(whole, rel=0.01)


@pytest.mark.usefixtures("low_graphics")
def test_pointing_at_a_cell_shows_its_odds_and_h_gives_a_hint(game, tmp_path):
    (tmp_path / "lone.toml").write_text('deck = ["yellow"]\n' + (VECTORS / "lone-white.toml").read_text())
    structure = Structure.at_start(find_course(str(tmp_path / "lone.toml")).level)
    *_, truth = MoveForecast(Position(structure, Colour.YELLOW, None), (0, 4, 0)).refined_odds()
    assert 0 < truth.fall < 1
    with game("play", tmp_path / "lone.toml") as player:
        player.point_at((0, 4, 0))
        assert "0%" not in words(player.reads(f"{percent(truth.fall)} chance to fall")).split()
        player.key("i")
        player.reads(f"Fall {percent(truth.fall)} No place left 0% Block the way 0% Win {percent(truth.finish)}")
        assert "fall" not in words(player.key("o")).lower()
        player.key("h")
        player.reads("Hint: Try the framed cell.")


@pytest.mark.usefixtures("low_graphics")
def test_a_mark_that_floats_in_a_cell_can_be_clicked(game, brink, tmp_path):
    with game("play", brink, "--record", tmp_path / "record.json") as player:
        player.until(lambda state: list(WIN) in state["marks"])
        player.still()
        player.click(player.ask("middle", WIN))
        player.reads("It stands!")
        assert read_record(tmp_path / "record.json").turns[0].cells == (WIN,)


@pytest.mark.usefixtures("low_graphics")
def test_a_finish_that_is_cut_off_is_told_at_once_and_can_be_taken_back(game, tmp_path):
    record = read_record(VECTORS / "cut-off.json")
    (tmp_path / "wall.toml").write_text(level_to_toml(record.level))
    with game("play", tmp_path / "wall.toml", "--seed", record.seed) as player:
        for turn in record.turns:
            assert "No way to win" not in words(player.still())
            player.place(turn.cells[0])
        assert player.reads("No way to win")["marks"] == []
        state = player.press(f"Back to turn {len(record.turns)}")
        assert state["turns"] == len(record.turns) - 1
        assert "No way to win" not in words(state) and state["marks"]


@pytest.mark.usefixtures("low_graphics")
def test_the_review_shows_the_turning_point_and_the_game_can_be_tried_again_from_it(game, brink):
    with game("play", brink) as player:
        player.place(FALL)
        player.press("Review")
        player.reads("See turn 1")
        player.key("b")
        player.reads("Its risk of a fall was 0%, and your move's was 100%.")
        state = player.press("Try again from here")
        assert (state["turns"], state["outcome"]) == (0, "unfinished")
        player.place(WIN)
        assert player.reads("It stands!")["stars"] == ["FINISHED", "PAR"]


def test_from_an_empty_profile_through_the_lessons_to_a_star_then_undo_quit_and_resume(game, brink):
    def lessons_in(state):
        return [lesson.name for lesson in LESSONS if lesson.text in words(state)]

    win, seen = read_record(TESTS / "wins" / "first-steps.json"), []
    with game(PROBE_SEED=win.seed) as player:
        player.reads("0 of 300 stars")
        player.press("Play")
        for turn in win.turns:
            player.still()
            seen += lessons_in(player.until(lessons_in))
            player.place(turn.cells[0])
        player.reads("It stands!")
        assert seen[:2] == ["ring", "cascade"]
        assert len(set(seen)) == len(seen) == len(win.turns)
        player.key("m")
        assert "0 of 300 stars" not in words(player.reads("of 300 stars"))
        assert player.quit() == 0

    with game("play", brink) as player:
        player.place(FALL)
        player.reads("It fell")
        assert player.key("z")["outcome"] == "unfinished"
        assert player.key("y")["outcome"] == "fell"
        player.key("z")
        before = player.place(SAFE)
        assert player.quit() == 0
    brink.unlink()
    with game("play", "--resume") as player:
        state = player.look()
        assert (state["seed"], state["turns"], state["dice_drawn"]) == (before["seed"], 1, 3)
        player.key("n")
        player.key("m")
        assert player.press("Continue")["seed"] == before["seed"]


@pytest.mark.usefixtures("low_graphics")
def test_a_replay_can_be_paused_stepped_and_sped_up(game):
    path = TESTS / "wins" / "first-steps.json"
    turns = len(json.loads(path.read_text())["turns"])
    with game("replay", path, "--watch") as player:
        player.key("s")
        player.reads("Speed: 2x")
        player.reads("The tower reached the finish")
        player.key("z")
        player.key("z")
        assert f"{turns - 2} of {turns} turns played" in words(player.drag(2, 80, 0))
        assert f"{turns - 1} of {turns} turns played" in words(player.key("y"))
        player.key("space")
        player.reads("The tower reached the finish")


@pytest.mark.usefixtures("low_graphics")
def test_the_chooser_lists_a_broken_level_with_its_error_and_plays_the_others(game, brink, home):
    (home / "levels").mkdir()
    shutil.copy(brink, home / "levels")
    (home / "levels" / "oops.toml").write_text(BRINK.replace("deck", "dekc"))
    with game() as player:
        player.press("Levels")
        player.press("My Levels")
        player.reads("unknown key 'dekc' (did you mean 'deck'?)")
        assert player.press("oops")["screen"] == "menu"
        state = player.press("I <3 <red>dice", times=2)
        assert (state["level"], state["turns"]) == ("my/brink", 0)


@pytest.mark.usefixtures("low_graphics")
def test_undo_leads_back_to_a_game_on_an_older_version_of_the_level(game, brink):
    with game("play", brink) as player:
        player.place(SAFE)
    brink.write_text(BRINK.replace("goal_height = 3", "goal_height = 9"))
    with game("play", brink) as player:
        player.key("i")
        player.reads("Height 2 of 9")
        assert "Height 2 of 3" in words(player.key("z"))
        player.place(WIN)
        player.reads("It stands!")
        assert "Height 2 of 9" in words(player.key("r"))


def test_play_goes_on_when_nothing_can_be_saved(game, brink):
    with game("play", brink, DIEDIE_HOME=str(brink / "home")) as player:
        player.place(WIN)
        assert "Nothing is being saved" in words(player.reads("It stands!"))


@pytest.mark.usefixtures("low_graphics")
def test_letters_follow_the_keyboards_layout(game, env):
    if not shutil.which("setxkbmap"):
        pytest.skip("needs setxkbmap")
    with virtual_display(800, 600) as display:
        subprocess.run(["setxkbmap", "fr"], env=env | {"DISPLAY": display}, check=True)
        with game("play", "first-steps", DISPLAY=display) as player:
            # On AZERTY, the comma is where a US keyboard has M, and M is where it has the semicolon.
            assert player.key("58")["screen"] == "tower"
            assert player.key("47")["screen"] == "menu"


@pytest.mark.usefixtures("every_frame", "low_graphics")
def test_an_untouched_game_stops_drawing_with_its_last_frame_on_screen_and_wakes_at_once(game, brink, display):
    def frames_over(looks):
        before = player.look()["frames_drawn"]
        return [player.look() for _ in range(looks)][-1]["frames_drawn"] - before

    with game("play", brink) as player:
        player.point_at(SAFE)
        player.key("h")
        player.reads("Hint:")
        assert frames_over(10) >= 10
        player.until(lambda state: state["idle_seconds"] > 10)
        assert frames_over(5) == 0
        resting = ImageGrab.grab(xdisplay=display)
        assert player.do("click", 1)["turns"] == 1
        assert frames_over(3) > 0
        player.key("F1")
        player.until(lambda _: frames_over(5) == 0)
        assert np.abs(np.asarray(ImageGrab.grab(xdisplay=display), float) - np.asarray(resting)).mean() > 10


def test_the_cells_of_a_wall_that_lie_out_of_view_are_counted_and_a_click_shows_them(game, low_graphics):
    def counts(state):
        return [text for text, _ in state["labels"] if re.fullmatch(r"\d+ marks?", text)]

    with game("play", level_file("keystone"), "--seed", "1") as player:
        close = player.until(lambda state: state["is_still"] and counts(state))
        player.press(counts(close)[0])
        assert player.until(lambda state: not counts(state))["camera"]["distance"] > close["camera"]["distance"]


@pytest.mark.usefixtures("low_graphics")
def test_an_adviser_that_keeps_dying_is_missed_aloud_and_its_hints_cost_nothing(game):
    def is_missed(state):
        for worker in state["workers"]:
            os.kill(worker, signal.SIGKILL)
        return "The odds and hints for this turn could not be worked out" in words(state)

    with game("play", "first-steps") as player:
        player.key("h")
        assert player.reads("Hint:")["hints"] == 1
        player.place((0, 3, 0))
        player.until(is_missed)
        assert player.key("h")["hints"] == 1
