"""A standalone build has no probe in it. These play it by keys, and know it by its screen, its sound and its files."""

import re
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from threading import Thread

import numpy as np
from PIL import ImageGrab

from diedie.campaign.catalogue import read_any_record
from diedie.high_roller.record import replay_run
from diedie.language.languages import NAMES
from diedie.profile.database import Database
from diedie.profile.settings import Quality
from diedie.tower.rules import Outcome
from diedie.ui.input.router import PAUSE_BEFORE_QUIT
from diedie.ui.toolkit import theme
from tests.support import PATIENCE, ROOT
from tests.support.sessions import store_settings

AWKWARD_NAME = "Mes jeux de dés"
_TITLE_AREA = 14, 14, 150, 35
# OpenAL writes what it plays to a file.
_RECORDING = "drivers = wave\nchannels = mono\nsample-type = int16\nfrequency = 22050\n[wave]\nfile = sound.wav\n"


class BuiltGame:
    """This is a running build, whose working folder holds the player's folder, the record and the sound."""

    def __init__(self, process, folder, display):
        self.process, self.folder, self.display = process, folder, display
        self.window = None
        self._printed = []
        self._reader = Thread(target=self._printed.extend, args=[process.stdout], daemon=True)
        self._reader.start()

    def until(self, condition, keys=()):
        """Wait, and meanwhile press the keys again and again, since the game ignores them while it is busy."""
        deadline = time.monotonic() + PATIENCE
        while not (found := condition()):
            assert self.process.poll() is None, self.printed()
            if time.monotonic() > deadline:
                ImageGrab.grab(xdisplay=self.display).save(self.folder / "stuck.png")
                raise AssertionError(f"still waiting, with this on screen: {self.folder / 'stuck.png'}")
            for key in keys:
                self.press(key)
            time.sleep(0.3)
        return found

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env={"DISPLAY": self.display}, capture_output=True, text=True).stdout

    def press(self, key):
        # With no window manager, keys go to the window under the pointer.
        self.xdotool("mousemove", "--window", self.window, 300, 5, "key", key, "sleep", 0.2)

    def find_window(self):
        self.window = self.until(lambda: self.xdotool("search", "--onlyvisible", "--name", "^Die! Die! Die!$").strip())

    def screenshot(self):
        facts = subprocess.check_output(["xwininfo", "-display", self.display, "-id", self.window], text=True)
        x, y, width, height = map(int, re.findall(r"(?:Absolute upper-left .|Width|Height): +(-?\d+)", facts))
        return ImageGrab.grab((x, y, x + width, y + height), xdisplay=self.display)

    def shows_hint(self):
        off_colour = abs(np.asarray(self.screenshot()) - 255 * np.array(theme.HINT[:3])).max(axis=-1)
        return (off_colour < 48).sum() > 150

    def title(self):
        """Return the pixels of the level's title, once it is there: light letters on a dark panel."""
        panel = np.asarray(self.screenshot().convert("L").crop(_TITLE_AREA))
        return {*map(tuple, np.argwhere(panel > 160))} if 20 < np.median(panel) < 60 else set()

    def has_played_music(self):
        samples = np.fromfile(self.folder / "sound.wav", np.int16)[100:]  # less the header
        return (abs(samples) > 200).sum() > 10_000

    def record(self):
        return read_any_record(path) if (path := self.folder / "record.json").exists() else None

    def printed(self):
        self._reader.join(PATIENCE)
        return b"".join(self._printed).decode(errors="replace")

    def quit(self):
        time.sleep(2 * PAUSE_BEFORE_QUIT)
        self.press("Escape")
        assert (self.process.wait(PATIENCE), self.printed()) == (0, "")
        assert not (self.folder / "home" / "crash.log").exists()


@contextmanager
def started(command, env, folder):
    (folder / "openal.conf").write_text(_RECORDING)
    with closing(Database(folder / "home" / "profile.sqlite")) as database:
        # With the effects silent, any sound is music. Little motion leaves little to draw.
        light = {"quality": Quality.LOW, "reduced_motion": True, "frame_cap": 30, "window": (0, 0, 800, 600)}
        store_settings(database, game_volume=0, menu_volume=0, **light)
    env = env | {"DIEDIE_HOME": "home", "ALSOFT_CONF": "openal.conf", "ALSOFT_DRIVERS": "wave"}
    streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    game = BuiltGame(subprocess.Popen(command, env=env, cwd=folder, **streams), folder, env["DISPLAY"])
    try:
        game.find_window()
        yield game
    finally:
        game.process.terminate()
        game.process.wait()


A_LEVEL = "play", "first-steps", "--seed", "alone", "--record", "record.json"
A_RUN = "play", "high-roller", "--seed", "alone", "--record", "record.json"


def title_from_source(language, display, folder):
    (folder := folder / language).mkdir()
    env = {"DISPLAY": display, "PYTHONPATH": str(ROOT), "DIEDIE_LANGUAGE": language}
    with started([sys.executable, "-m", "diedie", *A_LEVEL], env, folder) as game:
        return game.until(game.title)


def check_chinese(title, display, folder):
    """The build's title must look as it does when the game is run from source in Chinese, and not as in English."""
    others = (title_from_source(language, display, folder) for language in ("zh", "en"))
    like_chinese, like_english = (len(title & other) / len(title | other) for other in others)
    assert like_chinese > 0.8 and like_english < 0.4


def win_by_hints(game):
    """Each hint comes from a worker."""
    while (record := game.until(game.record)).outcome is Outcome.UNFINISHED:
        game.until(game.shows_hint, keys=["h"])
        game.until(lambda: game.record().turns != record.turns, keys=["Return"])
        game.until(lambda: not game.shows_hint())
    assert (record.seed, record.outcome) == ("alone", Outcome.WON)


def play_first_tower(game):
    """Q goes to the best cell. Replaying the record holds every draw and score to the rules in the source."""

    def finished_tower():
        runs = replay_run(record) if (record := game.record()) else ()
        return next((run.tower for run in runs if run.tower and run.tower.game.is_over), None)

    game.until(lambda: game.until(game.record).steps, keys=["Right", "Return"])
    assert len(game.until(finished_tower, keys=["q", "Return"]).turns) > 1


def check_licences(folder):
    assert (folder / "LICENSE").read_text() == (ROOT / "LICENSE").read_text()
    listed = (folder / "licences" / "README.txt").read_text(encoding="utf-8").partition("in brackets:\n\n")[2]
    assert "No licence was found" not in listed
    names = {line.split()[0] for line in listed.splitlines() if not line.endswith(" (blessing)")}  # SQLite
    assert names == {path.name for path in (folder / "licences").iterdir() if path.is_dir()}
    assert {"python", "pyinstaller", "panda3d", "ursina", "numpy", "pillow", "cryptography", "babel"} <= names
    texts = b"".join(path.read_bytes() for path in (folder / "licences").rglob("*") if path.is_file())
    for words in ("PYTHON SOFTWARE FOUNDATION", "SIL OPEN FONT LICENSE", "Frank Wen", "NVIDIA", "GNU LIBRARY"):
        assert words.encode() in texts
    for licence in (ROOT / "models").glob("*/LICENCE*"):
        assert licence.read_bytes() in texts


def check_contents(folder):
    names = [path.name.lower() for path in (folder / "_internal").rglob("*")]
    assert [name for name in names if re.search("fmod|ffmpeg|avcodec|assimp|readline", name)] == []
    locales = {path.stem for path in (folder / "_internal" / "babel" / "locale-data").glob("*.dat")}
    assert locales == {"root", *NAMES}
