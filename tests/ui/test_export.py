import json

import numpy as np
import pytest
from PIL import Image, ImageSequence

from diedie.tower.dice import Colour
from diedie.tower.formats.record import Record, record_to_json
from diedie.tower.players import Player, play_out
from diedie.ui.art import colours
from diedie.ui.export.animation import cut
from diedie.ui.export.caption import Caption, captioned
from diedie.ui.export.gif import Quantizer
from tests.support import ROOT
from tests.support.frozen import win_file
from tests.support.levels import PILLAR, level, random_turns, steady
from tests.support.pictures import NO_OPENGL, ON_LINUX, frames_of, python, showing
from tests.support.points import POINTS_PUZZLE

WIN = win_file("keystone")


def draw(subject, out, **more_env):
    assert python("-m", "diedie", "picture", subject, out, "--size", "200x150", **more_env) == f"Saved {out}\n"
    return frames_of(out)


def milliseconds_of(path):
    with Image.open(path) as picture:
        return sum(frame.info["duration"] for frame in ImageSequence.Iterator(picture))


def test_a_remark_too_long_for_the_picture_is_shortened():
    caption = Caption("Six dice", "Score 1,000,000,000 points with " + ", ".join(["hugging orange"] * 6))
    picture = np.asarray(captioned(Image.new("RGB", (400, 300), "white"), caption))
    assert picture[:, :200].min() < 100 and picture[:, -5:].min() == 255


@pytest.mark.slow
def test_a_win_for_points_is_filmed(tmp_path):
    won = play_out(POINTS_PUZZLE, Player.EXPERT, "1")
    (tmp_path / "won.json").write_bytes(record_to_json(won))
    frames = draw(tmp_path / "won.json", tmp_path / "won.gif", **NO_OPENGL)
    assert won.outcome == "won" and changed(frames[0], frames[-1]) > 0.005


def changed(one, other):
    return (np.abs(one - other).max(axis=2) > 40).mean()


@pytest.mark.parametrize("renderer", [{}, pytest.param(NO_OPENGL, marks=ON_LINUX)], ids=["opengl", "software"])
@pytest.mark.slow
def test_a_level_is_drawn_upright_in_its_colours(tmp_path, renderer):
    (tmp_path / "pair.toml").write_text(
        'format = 1\ntitle = "Pair"\ngoal_height = 4\nstone = [{from = [0, 0, 0], to = [1, 0, 0]}]\n'
        'die = [{at = [0, 1, 0], colour = "white"}, {at = [1, 1, 0], colour = "blue"},'
        ' {at = [0, 2, 0], colour = "green"}]'
    )
    (frame,) = draw(tmp_path / "pair.toml", tmp_path / "pair.PNG", **renderer)
    assert frame.shape == (150, 200, 3)
    blue, green = (np.argwhere(showing(frame, colour)) for colour in (Colour.BLUE, Colour.GREEN))
    assert min(len(blue), len(green)) > 40
    assert (blue.mean(axis=0) > green.mean(axis=0) + 5).all()
    assert len(np.unique(frame[0], axis=0)) > 20  # the place is behind it


@pytest.mark.slow
def test_a_film_loops_from_the_level_through_confetti_to_the_last_position(tmp_path):
    (tmp_path / "any name").write_text(WIN.read_text(), encoding="utf-16")
    (last,) = draw(tmp_path / "any name", tmp_path / "win.png")
    frames = draw(WIN, tmp_path / "win.Gif")
    assert changed(frames[-1], last) < 0.002
    assert np.abs(frames[-1] - last).mean() < 4  # dithering accounts for about 3
    assert min(changed(frames[0], last), changed(frames[-50], last)) > 0.005
    with Image.open(tmp_path / "win.Gif") as film:
        assert film.info["loop"] == 0
        film.seek(film.n_frames - 1)
        assert film.info["duration"] >= 1500


@pytest.mark.slow
def test_a_fallen_tower_ends_on_the_table(tmp_path):
    perch = level(PILLAR, [(0, 4, 0)], goal_height=9, deck=["blue"])
    games = (list(random_turns(perch, seed, 1, steady)) for seed in range(50))
    ((_, turn, game),) = next(each for each in games if each[0][2].outcome == "fell")
    (tmp_path / "fall.json").write_bytes(record_to_json(Record(perch, game.seed, (turn,), game.outcome)))
    frames = draw(tmp_path / "fall.json", tmp_path / "fall.gif", **NO_OPENGL)
    standing, fallen = (np.argwhere(showing(frames[number], Colour.BLUE))[:, 0].mean() for number in (8, -1))
    assert fallen > standing + 20


@pytest.mark.slow
def test_a_board_game_is_drawn_as_its_tray(diedie, tmp_path):
    diedie("simulate", "match", "--player", "greedy", "--games", 1, "--records", tmp_path)
    record = json.loads((tmp_path / "game-0001.json").read_text())
    del record["boards"][0]["turns"][1:]
    (tmp_path / "short.json").write_text(json.dumps(record))
    (last,) = draw(tmp_path / "short.json", tmp_path / "tray.png")
    frames = draw(tmp_path / "short.json", tmp_path / "tray.gif")
    assert (frames[0].min(axis=2) > 200).mean() > 0.08
    assert len(frames) > 10
    assert changed(frames[-1], last) < 0.005 < changed(frames[0], last)


@pytest.mark.slow
def test_a_film_drops_frames_to_stay_within_its_limit_and_still_ends_well(tmp_path):
    script = """
import json, sys
from pathlib import Path
from diedie.campaign.catalogue import read_record
from diedie.ui.export.gif import save_gif
record, folder = read_record(Path(sys.argv[1])), Path(sys.argv[2])
list(save_gif(record, folder / "free.gif", (120, 120)))
print(json.dumps(list(save_gif(record, folder / "tight.gif", (120, 120), most_bytes=70_000))))
"""
    shares = json.loads(python("-c", script, ROOT / "levels" / "showcase.json", tmp_path, **NO_OPENGL))
    assert shares == sorted(shares)
    assert 0 <= shares[0] < 0.1 < shares[-2] < shares[-1] == 1
    free, tight = tmp_path / "free.gif", tmp_path / "tight.gif"
    assert tight.stat().st_size <= 70_000 < free.stat().st_size
    assert changed(frames_of(free)[-1], frames_of(tight)[-1]) < 0.001  # dithering differs a little
    assert milliseconds_of(free) == milliseconds_of(tight)


@pytest.mark.parametrize("moves", [1, 20, 61, 1000, 100_000])
def test_any_game_is_cut_to_a_few_hundred_frames_with_its_last_move(moves):
    frames = cut([0.75] * moves).frames
    assert max(frames) == moves
    assert 15 <= sum(frames.values()) <= 270


def test_a_small_die_keeps_its_colour_and_the_dithering_round_it_keeps_still():
    room = np.random.default_rng(0).integers(40, 110, (120, 120, 3), dtype=np.uint8)
    with_die, purple = room.copy(), np.multiply(colours.DICE[Colour.PURPLE][:3], 255).round()
    with_die[10:16, 10:16] = purple
    pictures = [Image.fromarray(each) for each in (room, with_die)]
    before, after = (np.asarray(frame.convert("RGB")) for frame in map(Quantizer(pictures).quantize, pictures))
    assert np.abs(after[10:16, 10:16] - purple).max() < 8
    assert np.array_equal((before != after).any(axis=2), (room != with_die).any(axis=2))


def test_any_title_fits_the_picture_and_keeps_its_letters():
    def with_title(title):
        return np.asarray(captioned(Image.new("RGB", (400, 300)), Caption(title, "It fell. 3 turns")))

    assert not with_title("W\n\ud800" * 500)[:, -3:].any()
    assert (with_title("Башня") != with_title("Кубик")).any()


@pytest.mark.parametrize(
    ("subject", "out", "options", "message"),
    [
        ("first-steps", "a.GIF", [], "a GIF needs a record"),
        ("first-steps", "a.jpg", [], "must end in .png or .gif"),
        ("first-stops", "a.png", [], "did you mean 'first-steps'"),
        ("missing.json", "a.png", [], "missing.json: the file cannot be read"),
        ("cut.json", "a.png", [], "cut.json: "),
        ("forged.json", "a.gif", [], "forged.json: outcome is 'fell'"),
        (WIN, "nowhere/a.gif", [], "cannot be written"),
        (WIN, "folder.png", [], "it is a folder"),
        (WIN, "a.png", ["--size", "big"], "like 800x600"),
        (WIN, "a.png", ["--size", "0x600"], "from 120 to 2048"),
        (WIN, "a.gif", ["--size", "2000x600"], "from 120 to 1280"),
    ],
)
def test_bad_input_is_refused_before_anything_is_drawn(diedie, tmp_path, monkeypatch, subject, out, options, message):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(
        "diedie.ui.export.offscreen.OffscreenStage.__init__", lambda *_: pytest.fail("it began to draw")
    )
    (tmp_path / "cut.json").write_text(WIN.read_text()[:100])
    (tmp_path / "forged.json").write_text(json.dumps(json.loads(WIN.read_text()) | {"outcome": "fell"}))
    (tmp_path / "folder.png").mkdir()
    status, output, error = diedie("picture", subject, out, *options)
    assert (status, output, error.count("\n")) == (2, "", 1)
    assert message in error
    assert not (tmp_path / out).is_file()
