"""The standalone build: made once, moved, and run where no Python can be found."""

import json
import shutil
import subprocess
import sys
import time
from itertools import cycle
from pathlib import Path

import pytest
from PIL import Image

from diedie.campaign.catalogue import read_record, shipped
from tests.support import PATIENCE, ROOT, VECTORS
from tests.support.frozen import win_file
from tests.support.servers import Client, ServerProcess


def build(folder):
    return subprocess.run([sys.executable, ROOT / "standalone" / "build.py", folder], capture_output=True, text=True)


@pytest.fixture(scope="module")
def program(display, tmp_path_factory):
    folder = tmp_path_factory.mktemp("standalone")
    earlier = folder / "dist" / "diedie"
    (earlier / "_internal").mkdir(parents=True)
    for name in ("_internal/diedie-build.stamp", "_internal/stale", "my-game.json"):
        (earlier / name).touch()
    built = build(folder / "dist")
    assert built.returncode == 0, built.stderr
    moved = earlier.rename(folder / "jeu de dés")
    (folder / "dist").rmdir()
    yield moved / "diedie"
    shutil.rmtree(moved)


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


def advisers_of(process):
    children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
    return [child for child in children if b"--multiprocessing-fork" in Path(f"/proc/{child}/cmdline").read_bytes()]


@pytest.mark.usefixtures("low_graphics")
def test_a_real_click_plays_a_turn(program, bare, display, tmp_path):
    level, record, output = VECTORS / "floor.toml", tmp_path / "record.json", tmp_path / "output"
    env = bare | {"DISPLAY": display}

    def xdotool(*arguments):
        subprocess.run([shutil.which("xdotool"), *map(str, arguments)], env=env, check=True)

    with output.open("w") as log:
        command = [program, "play", level, "--seed", "alone", "--record", record]
        game = subprocess.Popen(command, env=env, cwd=tmp_path, stdout=log, stderr=log)
    try:
        spots, deadline = cycle((x, y) for y in (310, 335, 285) for x in (420, 450, 390)), time.monotonic() + PATIENCE
        while not (record.exists() and read_record(record).turns):
            assert game.poll() is None and time.monotonic() < deadline, output.read_text()
            if record.exists():
                xdotool("mousemove", *next(spots), "sleep", 0.2, "click", 1)
            time.sleep(0.2)
        assert (read_record(record).seed, read_record(record).turns[0].colour) == ("alone", "purple")
        assert len(advisers_of(game)) == 1
        xdotool("key", "Escape")
        assert (game.wait(PATIENCE), output.read_text()) == (0, "")
    finally:
        game.kill()
        game.wait()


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


def test_it_draws_pictures_with_opengl_and_without(run, tmp_path):
    run("picture", "first-steps", "level.png", "--size", "160x120")
    run("picture", "first-steps", "plain.png", "--size", "160x120", __EGL_VENDOR_LIBRARY_FILENAMES="none-such")
    run("picture", win_file("underpinning"), "win.gif", "--size", "160x120")
    with Image.open(tmp_path / "level.png") as level, Image.open(tmp_path / "plain.png") as plain:
        assert min(len(each.getcolors(160 * 120)) for each in (level, plain)) > 1000
        assert level.tobytes() != plain.tobytes()
    with Image.open(tmp_path / "win.gif") as film:
        assert film.n_frames > 20


def test_it_holds_the_licence_and_nothing_that_would_clash_with_a_graphics_driver(program):
    assert (program.parent / "LICENSE").read_text() == (ROOT / "LICENSE").read_text()
    libraries = {path.name.partition(".")[0] for path in program.parent.rglob("*.so*")}
    assert "libpandagl" in libraries
    assert not libraries & {"libGL", "libEGL", "libstdc++", "libgcc_s", "libX11", "libxcb", "libz", "libtinfo"}


def test_building_again_replaces_the_game_and_keeps_what_was_saved_beside_it(program):
    assert {path.name for path in program.parent.iterdir()} == {"LICENSE", "_internal", "diedie", "my-game.json"}
    assert not (program.parent / "_internal" / "stale").exists()


def test_a_folder_that_is_not_a_build_is_left_alone(tmp_path):
    mine = tmp_path / "diedie" / "_internal" / "mine.txt"
    mine.parent.mkdir(parents=True)
    mine.write_text("mine")
    refused = build(tmp_path)
    assert (refused.returncode, mine.read_text()) == (2, "mine")
    assert "is in the way" in refused.stderr
