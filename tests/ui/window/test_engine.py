"""Ursina's traps, and the layout of every screen."""

import json
import subprocess
import sys
from math import ceil

import numpy as np
import pytest
from PIL import Image

from diedie.match.timer import TUMBLE_SECONDS
from diedie.tower.physics import stands
from tests.support import ROOT
from tests.support.levels import positions
from translations.catalogues import CODES


@pytest.fixture
def scene(env):
    def findings(*arguments, **more_env):
        # With -m, each worker would import the scenes too, and with them the whole window.
        start = "import sys; from tests.ui.window.scenes import main; main(*sys.argv[1:])"
        command = [sys.executable, "-c", start, *arguments]
        done = subprocess.run(command, cwd=ROOT, env=env | more_env, capture_output=True, text=True, timeout=600)
        assert (done.returncode, done.stderr) == (0, "")
        return json.loads(done.stdout)

    return findings


def test_bullet_gives_the_same_verdicts_with_a_window_open(scene):
    assert scene("verdicts") == [stands(structure) for structure in positions(1000)]


def test_200_resets_and_level_changes_leave_nothing_behind(scene):
    before, after = scene("leaks")
    assert after == before


def test_dice_arrive_and_tumble_as_entities_and_settle_into_chunks(scene):
    found = scene("entities")
    assert {"Table", "Stone", "Finish", "Ghost", "Tower", "DiceChunk"} <= set(found["kinds"])
    assert "Tray" in found["board_kinds"] and "Tower" not in found["board_kinds"]
    for name, chunks in (("small", 2), ("huge", 4)):
        tower = found[name]
        *arriving, landed = (step["dice"] for step in tower["cascade"])
        assert (sorted(set(arriving)), landed) == (list(range(1, tower["turn"] + 1)), 0)
        assert arriving == sorted(arriving)
        tipping = [step for step in tower["fall"] if step["chunks"]]
        assert {(step["chunks"], step["dice"]) for step in tipping} == {(chunks, 0)}
        assert tipping[-1]["tilt"] > tipping[0]["tilt"]
        assert tower["fall"][-1] == {"dice": tower["total"] if name == "small" else 0, "chunks": 0, "tilt": 0}
        assert tower["undone"] == {"dice": 0, "chunks": chunks, "tilt": 0}


def test_200_resets_leave_as_many_entities_as_there_were(scene):
    before, most, after = scene("resets")
    assert most > before == after


def test_a_timed_turn_keeps_real_time_at_three_frames_a_second(scene):
    assert scene("slow_frames") == ceil(3 * (6 + TUMBLE_SECONDS))


def test_a_resting_game_wakes_for_advice_and_for_the_network(scene):
    assert scene("waking") == [False, True, False, True]


def test_the_menus_daily_follows_the_date(scene):
    assert scene("midnight") == [["1 day in a row", "won"], ["new each day"]]


def test_it_draws_the_same_under_opengl_2_1(scene, tmp_path):
    old_gl = {"MESA_GL_VERSION_OVERRIDE": "2.1", "MESA_GLSL_VERSION_OVERRIDE": "120"}
    version, quality = scene("screenshot", "800x600", tmp_path / "old.png", **old_gl)
    assert (version[:3], quality) == ("2.1", "high")
    scene("screenshot", "800x600", tmp_path / "new.png")
    old, new = (np.asarray(Image.open(tmp_path / name).convert("RGB"), dtype=float) for name in ("old.png", "new.png"))
    assert np.abs(old - new).mean() < 2
    assert old[100:500, 250:600].std() > 30


def test_frames_are_capped_and_keys_let_go_when_the_window_is_not_in_front(scene):
    assert scene("frame_caps") == [[60, ["arrow_left"]], [10, []]]


@pytest.mark.parametrize("size", ["1280x720", "2560x1080", "1280x720@150"])
def test_nothing_is_clipped_or_overlapping_and_every_finish_is_in_view(scene, size):
    assert scene("layout", size) == []


@pytest.mark.parametrize("size", ["800x600", "800x600@150"])
def test_every_language_fits_the_smallest_window_and_no_english_is_left(scene, size):
    assert scene("layout", size, "", " ".join([*CODES, "pseudo"])) == []


def test_a_runs_tokens_work_by_key_and_click_and_its_winnings_are_counted_coin_by_coin(scene):
    assert scene("run_tower", "800x600") == dict.fromkeys(
        ("explains", "is_gold", "drew", "visits_best_cells", "counts_each_coin", "went_on"), True
    )


def test_a_run_is_started_shopped_for_won_and_given_up_and_what_is_locked_or_too_dear_is_refused(scene):
    assert scene("casino", "800x600") == 4


def test_a_gamepad_alone_leads_from_the_first_start_through_every_game_to_a_joined_room(scene):
    found = scene("pad_journey")
    assert found == dict.fromkeys(("level", "puzzle", "trainer"), "won") | {
        "purchase": True,
        "board_game": "Zoë",
        "room": "joined",
    }


def test_a_gamepad_wakes_the_game_pauses_it_when_lost_is_remapped_and_can_leave_the_editor(scene):
    assert scene("pad_care") == {"place": ["pad_face_b"], "next_lesson": ["pad_face_a"]}


def test_files_beside_the_program_are_neither_run_nor_converted(env, tmp_path):
    (tmp_path / "cube.obj").write_text("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")
    (tmp_path / "ursina_settings.py").write_text("open('ran', 'w')")
    (tmp_path / "start.py").write_text(
        "from diedie.ui.engine.window import Engine\nEngine((99, 99)).step()\nprint('started')"
    )
    done = subprocess.run([sys.executable, "start.py"], cwd=tmp_path, env=env, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("started\n", "")
    assert {path.name for path in tmp_path.iterdir()} == {"cube.obj", "ursina_settings.py", "start.py"}
