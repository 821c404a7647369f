"""The Linux build: made once, unpacked from its archive under an awkward name, and run with an empty environment.

With DIEDIE_ARCHIVE set, these test that archive instead.
"""

import json
import os
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from diedie import __version__
from diedie.campaign.catalogue import shipped
from standalone.licences import UNKNOWN, write_licences
from tests.support import PATIENCE, ROOT, until
from tests.support.frozen import win_file
from tests.support.servers import Client, ServerProcess
from tests.ui.window import built_game

NAME = f"diedie-{__version__}-linux-{platform.machine()}"
# A desktop has these whether or not it has a Python: libc, X11, the graphics driver and their settings.
SYSTEM_PATHS = ("/dev/", "/etc/", "/proc/", "/sbin/ldconfig/", "/sys/", "/usr/lib/", "/usr/lib64/", "/usr/share/")


def tool(name):
    return shutil.which(name) or pytest.skip(f"this needs {name}")


def build(folder):
    return subprocess.run([sys.executable, ROOT / "standalone" / "build.py", folder], capture_output=True, text=True)


@pytest.fixture(scope="module")
def dist(display, tmp_path_factory):
    """The build is made over an earlier one, beside which a player has saved a file."""
    folder = tmp_path_factory.mktemp("dist")
    (folder / "diedie" / "_internal").mkdir(parents=True)
    for name in ("_internal/diedie-build.stamp", "_internal/stale", "my-game.json"):
        (folder / "diedie" / name).touch()
    built = build(folder)
    assert built.returncode == 0, built.stderr
    yield folder
    shutil.rmtree(folder)


@pytest.fixture(scope="module")
def program(request, tmp_path_factory):
    archive = os.environ.get("DIEDIE_ARCHIVE") or request.getfixturevalue("dist") / f"{NAME}.tar.gz"
    (folder := tmp_path_factory.mktemp("unpacked") / f"{built_game.AWKWARD_NAME} & 100% l'été").mkdir()
    subprocess.run(["tar", "-xf", archive, "-C", folder], check=True)
    assert [path.name for path in folder.iterdir()] == [NAME]
    yield folder / NAME / "diedie"
    shutil.rmtree(folder)


@pytest.fixture
def bare(home, tmp_path):
    return {"PATH": str(tmp_path), "HOME": str(tmp_path), "DIEDIE_HOME": str(home), "ALSOFT_DRIVERS": "null"}


@pytest.fixture
def run(program, bare, tmp_path):
    def command(*arguments, **more_env):
        done = subprocess.run([program, *map(str, arguments)], env=bare | more_env, cwd=tmp_path, capture_output=True)
        assert (done.returncode, done.stderr.decode()) == (0, "")
        return done.stdout.decode()

    return command


@pytest.fixture
def traced(program, bare, display, tmp_path):
    """Starts the build under strace, which notes each file that it or a worker opens or runs."""
    # -D leaves the game as our own child, -z lists only calls that succeed, and -y gives each file's real path.
    tracer = [
        tool("strace"),
        "-D",
        "-f",
        "--seccomp-bpf",
        "-qq",
        "-z",
        "-y",
        "-xx",
        "-s",
        "999",
        "-o",
        tmp_path / "trace",
    ]
    tracer += ["-e", "trace=?open,openat,execve"]
    return lambda arguments, **more_env: built_game.started(
        [*tracer, program, *arguments],
        bare | {"DISPLAY": display, "XDG_CACHE_HOME": str(tmp_path)} | more_env,
        tmp_path,
    )


def check_it_used_no_python(program, folder):
    """Return the names of the build's own files that were opened."""
    calls = re.findall(r'= \d+<([^>]+)>|execve\("([^"]+)"', (folder / "trace").read_text())
    paths = [Path(os.fsdecode(bytes.fromhex("".join(call).replace("\\x", "")))) for call in calls]
    assert paths.count(program) > 2 and any(path.name.startswith("libpython") for path in paths)
    outside = {str(path) for path in paths if not (path.is_relative_to(program.parent) or path.is_relative_to(folder))}
    assert [path for path in outside if "python" in path.lower() or not f"{path}/".startswith(SYSTEM_PATHS)] == []
    return {path.name for path in paths if path.is_relative_to(program.parent)}


def test_it_wins_a_level_in_chinese_with_its_own_python_fonts_music_and_workers(traced, program, display, tmp_path):
    with traced(built_game.A_LEVEL, DIEDIE_LANGUAGE="zh") as game:
        title = game.until(game.title)
        built_game.win_by_hints(game)
        game.until(game.has_played_music)
        ask = [
            tool("xprop"),
            "-display",
            display,
            "-id",
            game.window,
            "-f",
            "_NET_WM_ICON",
            "32c",
            "-notype",
            "-len",
            "64",
        ]
        properties = subprocess.check_output([*ask, "WM_CLASS", "_NET_WM_ICON"], text=True)
        assert properties.startswith('WM_CLASS = "diedie", "diedie"\n_NET_WM_ICON = 128, 128, ')
        game.quit()
    assert {"zh.po", "chinese.ttf"} <= check_it_used_no_python(program, tmp_path)
    built_game.check_chinese(title, display, tmp_path)


def test_it_plays_the_first_tower_of_a_run_in_the_systems_language(traced, program, tmp_path):
    with traced(built_game.A_RUN, LANG="ru_RU.UTF-8") as game:
        built_game.play_first_tower(game)
        game.until(game.has_played_music)
        game.quit()
    opened = check_it_used_no_python(program, tmp_path)
    assert {"ru.po", "rounded.ttf", "FredokaOne-Regular.ttf", "OpenSans-Regular.ttf"} <= opened


def test_its_menu_entry_starts_it_from_where_it_was_unpacked_and_shows_why_it_cannot(program, bare, tmp_path):
    script, entry = program.with_name("add-to-menu.sh"), tmp_path / ".local/share/applications/diedie.desktop"
    dialog = tmp_path / "kdialog"
    dialog.write_text('#!/bin/sh\necho "$4" >"$HOME/told.part" && mv "$HOME/told.part" "$HOME/told"\n')
    dialog.chmod(0o755)
    env = bare | {"PATH": f"{tmp_path}:{os.defpath}", "LC_ALL": "C.UTF-8"}
    subprocess.run([script], env=env, check=True)
    subprocess.run([tool("desktop-file-validate"), entry], check=True)
    keys = dict(line.split("=", 1) for line in entry.read_text(encoding="utf-8").splitlines()[1:])
    assert Path(keys["Icon"]).read_bytes() == (ROOT / "models" / "textures" / "icon.png").read_bytes()
    # GLib starts it as a desktop would, but there is no display.
    subprocess.run([tool("gio"), "launch", entry], env=env, check=True, timeout=PATIENCE)
    until((tmp_path / "told").exists)
    assert "no window could be opened" in (tmp_path / "told").read_text()
    subprocess.run([script, "--remove"], env=env, check=True)
    assert not entry.exists()


@pytest.mark.parametrize("name", ["first-course", "bingo"])
def test_computer_players_in_two_processes_play_as_they_do_with_python(run, diedie, name):
    arguments = "simulate", name, "--games", 2, "--json"
    assert json.loads(run(*arguments, "--jobs", 2)) == json.loads(diedie(*arguments, "--jobs", 1)[1])


def test_it_serves_a_challenge_and_judges_a_tower(program, bare, run, tmp_path):
    with (
        ServerProcess(tmp_path / "server.sqlite", program=[program], env=bare) as server,
        Client(server.url, "Ann") as ann,
    ):
        score = ann.finish(ann.view("join", room="ALONE", make=True))["board"]["score"]
        result = json.loads(run("challenge", "--server", server.url, "--room", "ALONE", "--name", "Robo", "--json"))
        assert result["opponent_score"] == score
        tower = ann.view("ranked", contest="tower/endless")
        assert ann.view("place", game=tower["game"], step=0, cell=[0, 2, 0])["step"] == 1


def test_it_shares_and_imports(run):
    assert json.loads(run("import", run("share", "knife-edge"), "--json"))["id"] == "my/knife-edge"


def test_the_levels_are_its_own(run, program):
    levels = json.loads(run("levels", "--json", LC_ALL="C.UTF-8"))
    assert [each["id"] for each in levels] == [each.id for each in shipped()]
    assert all(Path(each["path"]).is_relative_to(program.parent) for each in levels)


def test_it_has_the_trainers_puzzles(run, diedie):
    assert run("puzzles", "--json") == diedie("puzzles", "--json")[1]


def test_it_draws_pictures_with_opengl_and_without(run, tmp_path):
    run("picture", "first-steps", "level.png", "--size", "160x120")
    run("picture", "first-steps", "plain.png", "--size", "160x120", __EGL_VENDOR_LIBRARY_FILENAMES="none-such")
    run("picture", win_file("underpinning"), "win.gif", "--size", "160x120")
    with Image.open(tmp_path / "level.png") as level, Image.open(tmp_path / "plain.png") as plain:
        assert min(len(each.getcolors(160 * 120)) for each in (level, plain)) > 1000
        assert level.tobytes() != plain.tobytes()
    with Image.open(tmp_path / "win.gif") as film:
        assert film.n_frames > 20


def test_it_holds_its_licences_and_nothing_unused_or_that_would_clash_with_a_graphics_driver(program):
    built_game.check_licences(program.parent)
    built_game.check_contents(program.parent)
    libraries = {path.name.partition(".")[0] for path in program.parent.rglob("*.so*")}
    assert "libpandagl" in libraries
    assert not libraries & {"libGL", "libEGL", "libstdc++", "libgcc_s", "libX11", "libxcb", "libz", "libtinfo"}


def test_a_licence_is_found_for_a_file_of_python_a_wheel_or_debian_and_any_other_file_is_named(tmp_path, capsys):
    tool("dpkg-query")
    write_licences(folder := tmp_path / "licences", [os.__file__, Image.__file__, tool("sed"), tmp_path / "stray.so"])
    assert {path.name for path in folder.iterdir()} >= {"pillow", "sed", "panda3d", "README.txt"}
    assert "GNU GENERAL PUBLIC LICENSE" in (folder / "sed" / "GPL-3").read_text()
    assert capsys.readouterr().err.splitlines() == ["", UNKNOWN, str(tmp_path / "stray.so")]
    assert (folder / "README.txt").read_text().endswith(f"{UNKNOWN}\n{tmp_path / 'stray.so'}\n")


def test_it_says_which_glibc_it_needs(program):
    needs = subprocess.check_output(["objdump", "-p", program, *program.parent.rglob("*.so*")], text=True)
    newest = max(map(int, re.findall(r" GLIBC_2\.(\d+)", needs)))
    assert f"needs glibc 2.{newest} or newer" in program.with_name("README.txt").read_text()


def test_building_again_replaces_the_game_and_keeps_what_was_saved_beside_it_out_of_the_archive(dist, program):
    assert {path.name for path in dist.iterdir()} == {"diedie", f"{NAME}.tar.gz"}
    assert [path.name for path in (dist / "diedie").iterdir() if not program.with_name(path.name).exists()] == [
        "my-game.json"
    ]
    assert not (dist / "diedie" / "_internal" / "stale").exists()


def test_a_folder_that_is_not_a_build_is_left_alone(tmp_path):
    mine = tmp_path / "diedie" / "_internal" / "mine.txt"
    mine.parent.mkdir(parents=True)
    mine.write_text("mine")
    refused = build(tmp_path)
    assert (refused.returncode, mine.read_text()) == (2, "mine")
    assert "is in the way" in refused.stderr
