import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from diedie import __version__
from tests.support import ROOT, TESTS, VECTORS

CROSS = VECTORS / "starts" / "cross.toml"


def test_levels_lists_the_campaign_and_the_puzzles_in_order(diedie):
    rows = json.loads(diedie("levels", "--json")[1])
    assert [row["world"] for row in rows[::10]] == [
        "Tabletop",
        "Glasshouse",
        "Balance",
        "Jewel Box",
        "Chimneys",
        "Crosswinds",
        "Reach",
        "Thin Ice",
        "Brickwork",
        "Loaded Dice",
        *[title for title in ("Openings", "Combinations", "Quiet Moves", "Studies", "Curios") for _ in range(2)],
        *["Special Dice"] * 2,
        *["Pay Day"] * 2,
    ]
    assert (rows[0]["id"], set(rows[0])) == ("first-steps", {"id", "title", "world", "path"})
    assert diedie("check", *(row["path"] for row in rows))[0] == 0


def test_a_broken_level_of_the_players_is_listed_and_the_others_play(diedie, home):
    (home / "levels").mkdir(parents=True)
    (home / "levels" / "bad.toml").write_text("format = 1\ntitel = 'x'")
    (home / "levels" / "good one.toml").write_text(CROSS.read_text().replace("Cross", "[bold]I <3 \\u001b[31m dice"))
    bad, good = json.loads(diedie("levels", "--json")[1])[-2:]
    assert (bad["id"], good["id"]) == ("my/bad", "my/good one")
    assert "did you mean 'title'" in bad["error"]
    status, out, _ = diedie("levels")
    assert status == 0
    assert "did you mean 'title'" in out
    assert "[bold]I <3 ?[31m dice" in out
    assert diedie("simulate", "my/good one", "--player", "random", "--games", 1)[0] == 0
    assert diedie("simulate", "my/bad")[0] == 2


@pytest.mark.skipif(sys.platform == "win32", reason="Windows guesses any user's home from our own")
def test_a_home_that_names_no_user_is_bad_input(diedie, monkeypatch):
    monkeypatch.setenv("DIEDIE_HOME", "~nobody-of-that-name/saves")
    status, _, error = diedie("levels")
    assert (status, "DIEDIE_HOME" in error) == (2, True)


def test_check_goes_on_past_a_broken_file(diedie, tmp_path):
    status, out, error = diedie("check", tmp_path, CROSS)
    assert status == 2
    assert "is a folder" in error
    assert 'Its title is "Cross". Its lattice is cube. It has 5 starting dice, which' in out


def test_simulate_counts_games_and_keeps_their_records(diedie, tmp_path):
    command = "simulate", CROSS, "--player", "climber", "--games", 12, "--json", "--records", tmp_path / "new" / "games"
    status, out, error = diedie(*command, "--seed", "s")
    counts, paths = json.loads(out), sorted((tmp_path / "new" / "games").iterdir())
    assert (status, error, len(paths)) == (0, "", 12)
    replays = [json.loads(diedie("replay", path, "--json")[1]) for path in paths]
    outcomes = [each["outcome"] for each in replays]
    expected = {
        name: outcomes.count(name) for name in ("won", "fell", "sealed", "out_of_turns", "unfinished", "shattered")
    }
    assert counts == {"games": 12, **expected, "mean_turns": sum(each["turns"] for each in replays) / 12}

    assert diedie(*command, "--seed", "s")[1] == out
    assert len(list(paths[0].parent.iterdir())) == 12
    diedie(*command, "--seed", "another")
    assert len(list(paths[0].parent.iterdir())) == 24


@pytest.mark.parametrize(
    ("game", "mode", "player"), [("match", "three_roll", "random"), ("bingo", "no_lose", "expert")]
)
def test_simulate_plays_the_board_games_and_replay_agrees(diedie, tmp_path, game, mode, player):
    options = "--mode", mode, "--player", player, "--games", 4, "--jobs", 2, "--records", tmp_path, "--json"
    summary = json.loads(diedie("simulate", game, *options)[1])
    replays = [json.loads(diedie("replay", path, "--json")[1]) for path in tmp_path.glob("*.json")]
    assert all(each["total"] == sum(each["points"]) for each in replays)
    assert (summary["games"], summary["mean_score"]) == (4, sum(each["total"] for each in replays) / 4)
    boards = [len(json.loads(path.read_text())["boards"]) for path in tmp_path.glob("*.json")]
    assert summary["completed"] == (4 if mode == "no_lose" else sum(count > 1 for count in boards))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["simulate", "frist-steps"], "did you mean 'first-steps'"),
        (["simulate", "x" * 5000], "no such level or file"),
        (["simulate", "daily/soon"], "named by its date"),
        (["simulate", CROSS, "--games", 0], "--games"),
        (["simulate", CROSS, "--player", "wizard"], "--player"),
        (["simulate", CROSS, "--records", CROSS], "the folder cannot be made"),
        (["simulate", CROSS, "--player", "lucky"], "--player must be one of random, climber, expert"),
        (["simulate", CROSS, "--mode", "timed"], "--mode is for match and bingo"),
        (["simulate", "match", "--mode", "no_lose"], "--mode must be one of standard"),
        (["odds", CROSS, "--die", "white"], "--die must be one of red"),
        (["replay", "nowhere.json"], "nowhere.json: the file cannot be read"),
        (["play"], "name a LEVEL"),
        (["play", "first-steps", "--resume"], "takes no LEVEL"),
        (["play", "first-steps", "--record", "no/such/folder.json"], "cannot be written"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_arguments_exit_with_2(diedie, arguments, cause):
    status, out, error = diedie(*arguments)
    assert (status, out) == (2, "")
    assert cause in error


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
@pytest.mark.parametrize(
    "arguments", [[], ["play", "first-steps"], ["replay", TESTS / "wins/first-steps.json", "--watch"]]
)
def test_without_a_display_the_working_commands_are_named(arguments, home):
    env = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    done = subprocess.run([sys.executable, "-m", "diedie", *arguments], env=env, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "levels, check, odds, simulate, replay, review, picture, share, import, serve and challenge" in done.stderr
    assert not home.exists()


def test_the_readmes_commands_without_a_display_run(diedie):
    lines = re.findall(
        r"(?m)^python run\.py ((?:odds|simulate|levels)[^#\n]*)", (ROOT / "README.md").read_text("utf-8")
    )
    assert lines
    for line in lines:
        assert diedie(*shlex.split(line))[0] == 0


def test_the_level_formats_example_is_a_level(diedie, tmp_path):
    example = re.search(r"(?s)```toml\n(.*?)```", (ROOT / "docs" / "level-format.md").read_text("utf-8"))[1]
    (tmp_path / "example.toml").write_text(example)
    status, out, _ = diedie("check", tmp_path / "example.toml")
    assert status == 0
    assert "warning" not in out


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a device that is always full")
@pytest.mark.parametrize("arguments", [["levels"], ["levels", "--json"], ["share", "first-steps"], ["--help"]])
def test_a_full_standard_output_gets_a_message(arguments):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            [sys.executable, "-m", "diedie", *arguments], stdout=full, stderr=subprocess.PIPE, text=True
        )
    assert (done.returncode, done.stderr) == (
        2,
        "diedie: standard output cannot be written to (No space left on device)\n",
    )


def test_review_gives_each_turns_chances_and_refuses_what_is_no_tower_record(diedie):
    found = json.loads(diedie("review", VECTORS / "cut-off.json", "--json")[1])
    assert (set(found), len(found["turns"])) == ({"turning_point", "turns"}, 6)
    assert set(found["turns"][0]) == {"before", "chosen", "after", "best"}
    assert found["turns"][-1]["best"]["colour"] == "purple"
    assert f"The turning point was turn {found['turning_point']}," in diedie("review", VECTORS / "cut-off.json")[1]
    status, _, error = diedie("review", VECTORS / "lone-white.toml")
    assert (status != 0, "lone-white.toml" in error) == (True, True)


def test_version_prints_the_version_and_opens_no_window(diedie):
    assert diedie("--version") == (0, f"diedie {__version__}\n", "")
