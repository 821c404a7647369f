"""These play the Windows build under Wine. `.ci/windows --build` makes it, removes Python, and then runs them."""

import os
import re
import struct
import subprocess
import zipfile
from pathlib import Path

import pytest

from diedie import __version__
from tests.support import PATIENCE, ROOT
from tests.ui.window import built_game

WINE = {name: os.environ[name] for name in ("DISPLAY", "HOME", "LC_ALL", "WINEDEBUG", "WINEDLLOVERRIDES", "WINEPREFIX")}
DRIVE = Path(WINE["WINEPREFIX"], "drive_c")
NAME = f"diedie-{__version__}-windows-x86_64"
PLACE = f"C:\\{built_game.AWKWARD_NAME}\\{NAME}"


@pytest.fixture(scope="module", autouse=True)
def unpacked():
    assert [path for path in DRIVE.rglob("python*") if built_game.AWKWARD_NAME not in path.parts] == []
    with zipfile.ZipFile(Path(os.environ["DIEDIE_DIST"], f"{NAME}.zip")) as archive:
        archive.extractall(DRIVE / built_game.AWKWARD_NAME)
    return DRIVE / built_game.AWKWARD_NAME / NAME


@pytest.fixture
def double_click(tmp_path):
    """`start` gives the game no console and no standard streams, as Explorer does."""
    command = ["wine", "start", "/wait", f"{PLACE}\\Die Die Die.exe"]
    return lambda arguments, **more_env: built_game.started([*command, *arguments], WINE | more_env, tmp_path)


def test_it_wins_a_level_in_chinese_with_its_fonts_music_and_workers(double_click, tmp_path):
    with double_click(built_game.A_LEVEL, DIEDIE_LANGUAGE="zh") as game:
        title = game.until(game.title)
        built_game.win_by_hints(game)
        game.until(game.has_played_music)
        game.quit()
    built_game.check_chinese(title, WINE["DISPLAY"], tmp_path)


def test_it_plays_the_first_tower_of_a_run(double_click):
    with double_click(built_game.A_RUN, DIEDIE_LANGUAGE="ru") as game:
        built_game.play_first_tower(game)
        game.until(game.has_played_music)
        game.quit()


def test_an_error_at_the_start_waits_in_a_message_box(double_click):
    with double_click(["play", "no-such-level"]) as box:
        assert box.screenshot().height < 300
        box.xdotool("windowfocus", box.window, "key", "Return")
        assert (box.process.wait(PATIENCE), box.printed()) == (2, "")


def test_the_commands_print_as_they_do_with_python(diedie, tmp_path):
    arguments = ["simulate", "first-course", "--games", "2", "--json", "--jobs"]
    command = ["wine", "cmd", "/c", f"{PLACE}\\diedie.exe", *arguments, "2"]
    env = WINE | {"DIEDIE_HOME": "home"}
    done = subprocess.run(command, env=env, cwd=tmp_path, input="", capture_output=True, text=True, timeout=PATIENCE)
    assert (done.returncode, done.stdout, done.stderr) == diedie(*arguments, 1)


@pytest.mark.parametrize(("name", "subsystem"), [("Die Die Die.exe", "Windows GUI"), ("diedie.exe", "Windows CUI")])
def test_each_program_has_the_icon_and_the_version_and_only_one_has_a_console(unpacked, name, subsystem):
    assert f"({subsystem})" in subprocess.check_output(["objdump", "-p", unpacked / name], text=True)
    program, icon = (unpacked / name).read_bytes(), (ROOT / "models" / "textures" / "icon.ico").read_bytes()
    assert icon[icon.rindex(b"\x89PNG") :] in program
    major, minor, patch = map(int, re.findall(r"\d+", __version__)[:3])
    assert struct.pack("<IIHHHH", 0xFEEF04BD, 0x10000, minor, major, 0, patch) in program  # VS_FIXEDFILEINFO


def test_it_holds_its_licences_and_nothing_unused(unpacked):
    built_game.check_licences(unpacked)
    built_game.check_contents(unpacked)
