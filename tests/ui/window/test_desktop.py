"""The window on a desktop: under a real window manager, and with other keyboards."""

import os
import re
import shutil
import subprocess
from contextlib import closing

import numpy as np
import pytest
from PIL import ImageGrab

from diedie.profile.database import Database
from diedie.profile.settings import Quality
from tests.support import until
from tests.support.sessions import store_settings
from tests.ui.window.driver import virtual_display
from tests.ui.window.sound_server import sound_server

pytestmark = pytest.mark.usefixtures("low_graphics")

ABOVE_THE_START = [0, 3, 0]
WINDOW = "search", "--name", "Die! Die! Die!"


def run(display, *command):
    return subprocess.run(
        command, env=os.environ | {"DISPLAY": display}, capture_output=True, text=True, check=True
    ).stdout


def needs(*tools):
    if missing := [tool for tool in tools if not shutil.which(tool)]:
        pytest.skip(f"needs {' and '.join(missing)}")


@pytest.fixture
def desktop(request, tmp_path):
    """Openbox on one monitor or, given their sizes as a parameter, on several side by side."""
    needs("openbox", "wmctrl", "xwininfo", "xprop", "xev", "xrandr")
    monitors = getattr(request, "param", [(1024, 700)])
    with virtual_display(sum(width for width, _ in monitors), max(height for _, height in monitors)) as display:
        x = 0
        for width, height in monitors if len(monitors) > 1 else []:
            run(display, "xrandr", "--setmonitor", f"at{x}", f"{width}/1x{height}/1+{x}+0", "none" if x else "screen")
            x += width
        env = os.environ | {"DISPLAY": display, "HOME": str(tmp_path)}
        with subprocess.Popen(["openbox", "--sm-disable"], env=env, stderr=subprocess.DEVNULL) as manager:
            until(lambda: "window id" in run(display, "xprop", "-root", "_NET_SUPPORTING_WM_CHECK"))
            yield display
            manager.kill()


def area_on(display):
    facts = run(display, "xwininfo", "-name", "Die! Die! Die!")
    return [
        int(re.search(rf"{name}: +(-?\d+)", facts)[1]) for name in ("upper-left X", "upper-left Y", "Width", "Height")
    ]


def test_the_window_fits_with_its_title_bar_and_comes_back_where_it_was_left(game, desktop):
    with game("play", "first-steps", DISPLAY=desktop) as player:
        player.still()
        x, y, width, height = area_on(desktop)
        assert x >= 0 and y >= 16 and x + width <= 1024 and y + height <= 700
        player.do(*WINDOW, "windowsize", 820, 610, "windowmove", 150, 40)
        player.until(lambda state: state["size"] == [820, 610])
        left_at = area_on(desktop)
        player.key("F11")
        player.until(lambda state: state["size"] == [1024, 700])
        player.key("F11")
        player.until(lambda _: area_on(desktop) == left_at)
        assert player.quit() == 0
    for _ in range(2):
        with game("play", "first-steps", DISPLAY=desktop) as player:
            player.still()
            player.until(lambda _: area_on(desktop) == left_at)
            assert player.quit() == 0


def test_the_window_comes_back_in_its_place_after_maximising_and_never_too_small(game, desktop):
    def maximise(change):
        run(desktop, "wmctrl", "-r", "Die! Die! Die!", "-b", f"{change},maximized_vert,maximized_horz")

    with game("play", "first-steps", DISPLAY=desktop) as player:
        player.still()
        player.do(*WINDOW, "windowsize", 820, 610, "windowmove", 150, 60)
        player.until(lambda state: state["size"] == [820, 610])
        left_at = area_on(desktop)
        maximise("add")
        player.until(lambda state: state["size"][0] == 1024)
        maximise("remove")
        player.until(lambda state: state["size"] == [820, 610])
        assert player.quit() == 0
    with game("play", "first-steps", DISPLAY=desktop) as player:
        player.still()
        assert area_on(desktop) == left_at
        player.do(*WINDOW, "windowsize", 90, 50)
        player.until(lambda state: state["size"] == [90, 50])
        assert player.quit() == 0
    with game("play", "first-steps", DISPLAY=desktop) as player:
        player.still()
        assert area_on(desktop) == [*left_at[:2], 800, 588]


@pytest.mark.parametrize("desktop", [[(820, 720), (900, 760)]], indirect=True)
def test_fullscreen_fills_the_second_monitor_and_reopens_there(game, desktop):
    with game("play", "first-steps", DISPLAY=desktop) as player:
        player.still()
        player.do(*WINDOW, "windowsize", 810, 610, "windowmove", 860, 60)
        player.until(lambda state: state["size"] == [810, 610])
        left_at = area_on(desktop)
        player.key("F11")
        player.until(lambda state: state["size"] != [810, 610])
        assert area_on(desktop) == [820, 0, 900, 760]
        assert player.quit() == 0
    with game("play", "first-steps", DISPLAY=desktop) as player:
        player.still()
        assert area_on(desktop) == [820, 0, 900, 760]
        player.key("F11")
        player.until(lambda _: area_on(desktop) == left_at)


@pytest.mark.usefixtures("every_frame")
def test_a_resting_window_is_drawn_again_when_it_is_uncovered(game, desktop, medium_graphics):
    def difference():
        return np.abs(np.asarray(ImageGrab.grab(xdisplay=desktop).convert("L"), dtype=int) - before)[200:500].mean()

    with game("play", "first-steps", DISPLAY=desktop) as player:
        command = ["xev", "-geometry", "400x400+300+150", "-name", "cover"]
        with subprocess.Popen(command, env=player.env, stdout=subprocess.DEVNULL) as cover:
            try:
                # The other window keeps the focus throughout, so nothing else tells the game of a change.
                player.until(lambda state: not state["is_in_front"])
                player.do("search", "--name", "^cover$", "windowmove", 1000, 680)
                before = grey_picture(player)
                player.xdotool("search", "--name", "^cover$", "windowmove", 300, 150)
                until(lambda: difference() > 10)
                player.xdotool("search", "--name", "^cover$", "windowmove", 1000, 680)
                until(lambda: difference() == 0)
            finally:
                cover.kill()


def test_the_game_is_silent_while_minimised_and_finds_another_sound_device_when_its_own_goes(game, desktop):
    needs("pulseaudio", "pactl", "parec")
    with sound_server() as server:
        server.plug_in("headphones")
        with game("play", "first-steps", DISPLAY=desktop, **server.env) as player:
            until(lambda: server.is_heard("headphones"))
            player.xdotool(*WINDOW, "windowminimize")
            until(lambda: not server.is_heard("headphones"))
            player.xdotool(*WINDOW, "windowactivate")
            until(lambda: server.is_heard("headphones"))

            server.plug_in("speakers")
            server.unplug("headphones")
            until(lambda: server.is_heard("speakers"))

            server.stop()
            player.until(lambda state: state["music"] is None)
            server.start()
            server.plug_in("television")
            until(lambda: server.is_heard("television"))


def test_the_click_that_brings_the_window_forward_places_no_die(game, desktop):
    with game("play", "first-steps", DISPLAY=desktop) as player:
        player.still()
        x, y, *_ = area_on(desktop)
        across, down = player.ask("cell", ABOVE_THE_START)
        with subprocess.Popen(["xev", "-geometry", "60x60+0+0"], env=player.env, stdout=subprocess.DEVNULL) as other:
            try:
                player.until(lambda state: not state["is_in_front"])
                assert player.click((x + across, y + down))["turns"] == 0
                player.until(lambda state: state["is_in_front"])
                assert player.do("click", 1)["turns"] == 1
            finally:
                other.kill()


@pytest.fixture
def layout():
    needs("setxkbmap")
    with virtual_display(800, 600) as display:
        yield lambda name: run(display, "setxkbmap", name) or display


# Keys are sent by their X11 codes.
def test_a_russian_keyboard_has_every_shortcut_and_the_usual_redo_chords(game, layout):
    with game("play", "first-steps", DISPLAY=layout("ru")) as player:
        player.place(ABOVE_THE_START)
        undo, redo = "ctrl+52", "ctrl+shift+52"
        assert [player.key(each)["turns"] for each in (undo, redo, "52", "ctrl+29")] == [0, 1, 0, 1]
        assert player.key("58")["screen"] == "menu"


def test_the_editor_s_number_keys_work_on_a_french_keyboard(game, layout):
    with game("edit", DISPLAY=layout("fr")) as player:
        assert [player.key(code)["tool"] for code in ("11", "15", "10")] == ["die", "glass", "stone"]


def test_tapping_escape_to_close_a_dialog_does_not_quit(game):
    with game("play", "first-steps") as player:
        assert player.key("F1")["dialog"]
        assert player.do("key", "--delay", 1, "Escape", "Escape", "Escape")["dialog"] is None
        assert player.quit() == 0


@pytest.mark.usefixtures("every_frame")
def test_medium_graphics_has_smooth_edges_in_a_pause_at_any_size(game, home):
    def jaggedness():
        player.until(lambda state: state["is_still"] and (state["is_smoothed"] or quality is Quality.LOW))
        player.look(), player.look()
        # The finish's ring is clear of all text, which is as sharp at every quality.
        picture = np.asarray(ImageGrab.grab(xdisplay=player.env["DISPLAY"]).convert("RGB"), dtype=int)[30:130, 260:600]
        assert picture.std() > 25
        return (np.abs(np.diff(picture, axis=1)).max(axis=2) > 110).sum()

    found = {}
    for quality in (Quality.LOW, Quality.MEDIUM):
        with closing(Database(home / "profile.sqlite")) as database:
            store_settings(database, quality=quality, reduced_motion=True)
        with game("play", "first-steps") as player:
            player.still()
            found[quality] = [jaggedness()]
            player.do(*WINDOW, "windowsize", 780, 580)
            found[quality].append(jaggedness())
    assert all(smooth < 0.7 * rough for rough, smooth in zip(*found.values(), strict=True)), found


def grey_picture(player):
    player.until(lambda state: state["is_still"] and state["is_smoothed"])
    player.until(lambda state: state["idle_seconds"] > 2)
    player.look(), player.look()  # for the last frame to reach the screen
    return np.asarray(ImageGrab.grab(xdisplay=player.env["DISPLAY"]).convert("L"), dtype=int)


@pytest.fixture
def medium_graphics(home, low_graphics):
    with closing(Database(home / "profile.sqlite")) as database:
        store_settings(database, quality=Quality.MEDIUM, reduced_motion=True)


@pytest.mark.usefixtures("every_frame")
def test_the_first_level_is_lit_though_the_window_manager_holds_up_its_first_frame(game, desktop, medium_graphics):
    with game("play", "first-steps", DISPLAY=desktop) as player:
        at_launch = grey_picture(player).mean()
        player.key("n"), player.key("p")
        assert at_launch == pytest.approx(grey_picture(player).mean(), abs=1)
