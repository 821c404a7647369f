import os
import shutil
import subprocess
import sys
from contextlib import closing

import pytest

from diedie.profile.database import Database
from diedie.profile.settings import Quality
from tests.support import ROOT
from tests.support.sessions import store_settings
from tests.ui.window.driver import Driver, virtual_display


@pytest.fixture(scope="session")
def display():
    if missing := [tool for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]:
        pytest.skip(f"the real-input tests need {' and '.join(missing)}")
    with virtual_display(800, 600) as name:
        yield name


@pytest.fixture(scope="session")
def installed(display, tmp_path_factory):
    """The built wheel, installed away from the checkout under an awkward name."""
    folder = tmp_path_factory.mktemp("wheel") / "jeu de dés [1]"
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder.parent], cwd=ROOT, check=True
    )
    (wheel,) = folder.parent.glob("*.whl")
    assert wheel.stat().st_size < 30e6
    install = ["install", "--quiet", "--no-index", "--no-deps", "--target", folder, wheel]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    return folder


@pytest.fixture
def env(display, installed, home):
    # No such audio driver exists, so every test runs as on a machine without a sound device.
    return os.environ | {"DISPLAY": display, "PYTHONPATH": str(installed), "ALSOFT_DRIVERS": "none-such"}


@pytest.fixture
def game(env, tmp_path):
    """Starts the installed `diedie` with these arguments, in an empty folder."""
    (tmp_path / "cwd").mkdir()
    return lambda *arguments, **more_env: Driver(list(map(str, arguments)), env | more_env, tmp_path / "cwd")


@pytest.fixture
def every_frame(env):
    """A test that reads the screen's pixels or counts frames needs this, or the probe leaves most frames undrawn."""
    env["PROBE_EVERY_FRAME"] = "1"


@pytest.fixture
def low_graphics(home):
    with closing(Database(home / "profile.sqlite")) as database:
        store_settings(database, quality=Quality.LOW)
