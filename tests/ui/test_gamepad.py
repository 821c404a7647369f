"""Reading gamepads, their buttons' commands and prompts, and the cursor that a stick moves."""

import ast
import re
from contextlib import closing
from statistics import median

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from diedie.campaign.catalogue import campaign, puzzles, read_record
from diedie.profile.database import Database
from diedie.profile.settings import load_settings
from diedie.session.lessons import LESSONS
from diedie.tower.formats.record import replay
from diedie.tower.lattice import Lattice, as_array
from diedie.ui.engine.gamepads import Gamepads, PadButton
from diedie.ui.input.commands import PAD_DEFAULTS, Command, InputContext
from diedie.ui.input.cursor_links import FOUR_WAYS, CursorLinks
from diedie.ui.input.keymap import Keymap
from diedie.ui.input.pad_wording import PAD_WORDING
from diedie.ui.scene.camera.orbit import CameraPose
from diedie.ui.screens.tower.cursor import CellCursor
from diedie.ui.toolkit.pad_symbols import PAD_SYMBOLS
from tests.support import ROOT, TESTS
from tests.support.pads import FakeDevices
from tests.support.pushes import new_camera, pushes_in_stored_wins
from tests.support.sessions import store_settings

USUAL = Keymap({}, is_pad=True)


class Listener:
    def __init__(self):
        self.now, self.heard, self.devices = 0.0, [], FakeDevices()
        self.pads = pads = Gamepads(self.devices, lambda: self.now)
        pads.on_press = pads.on_plug = self.heard.append
        pads.on_repeat = lambda button: self.heard.append(f"again {button}")
        self.pad = self.devices.plug_in()
        assert self.after() == [True]

    def after(self, seconds=0.01, is_heeded=True):
        self.now += seconds
        self.heard.clear()
        self.is_touched = self.pads.poll(is_heeded)
        return self.heard


@pytest.fixture
def listener():
    return Listener()


def test_every_button_has_a_name_that_panda3d_knows_and_no_quick_tap_is_lost(listener):
    buttons = [each for each in PadButton if each is not PadButton.PUSH and "trigger" not in each]
    for button in buttons:
        listener.pad.tap(button)
    assert listener.after() == buttons


def test_a_held_stick_repeats_and_a_trembling_one_presses_once(listener):
    listener.pad.tilt("left", 0.6 - 0.6j)
    assert (listener.after(), listener.pads.push) == ([PadButton.PUSH], pytest.approx((1 - 1j) / 2**0.5))
    for way in (0.45, 0.6, 0.45, 0.6):
        listener.pad.tilt("left", way)
        assert listener.after() == []
    assert [len(listener.after(seconds)) for seconds in (0.2, 0.15, 0.05, 0.1)] == [0, 1, 0, 1]
    listener.pad.tilt("left", -1)
    assert listener.after() == [PadButton.PUSH]
    listener.pad.tilt("left", 0)
    assert listener.after(1) == []


def test_sticks_and_triggers_inside_the_dead_zone_count_for_nothing(listener):
    listener.pad.tilt("left", 0.2j)
    listener.pad.tilt("right", 0.15 + 0.15j)
    listener.pad.set_axis("left_trigger", 0.2)
    assert (listener.after(), listener.is_touched, listener.pads.orbit) == ([], False, 0)
    listener.pads.dead_zone = 0.1
    listener.after()
    assert listener.is_touched and 0 < abs(listener.pads.orbit) < 0.15


@pytest.mark.parametrize(("as_axis", "as_button"), [(True, False), (False, True), (True, True)])
def test_a_trigger_presses_once_however_it_is_reported(listener, as_axis, as_button):
    listener.pad.set_axis("right_trigger", float(as_axis))
    listener.pad.button(PadButton.RIGHT_TRIGGER, as_button)
    assert listener.after() == [PadButton.RIGHT_TRIGGER]
    assert (listener.after(1), listener.pads.pressure(PadButton.RIGHT_TRIGGER)) == ([], 1)


def test_only_the_pad_in_use_is_missed_and_nothing_stays_held(listener):
    spare, second = listener.devices.plug_in(), listener.devices.plug_in()
    second.button(PadButton.DOWN, True)
    assert listener.after() == [True, PadButton.DOWN]
    listener.devices.pads.remove(spare)
    assert listener.after() == []
    listener.devices.pads.remove(second)
    assert listener.after() == [False]
    assert (listener.after(1), listener.is_touched) == ([], False)


def test_presses_meant_for_another_window_are_dropped(listener):
    listener.pad.tap(PadButton.A)
    assert (listener.after(is_heeded=False), listener.is_touched, listener.after()) == ([], False, [])


CHANGES = st.lists(st.tuples(st.sampled_from(list(PAD_DEFAULTS)), st.sampled_from(["", *PAD_SYMBOLS])), max_size=6)


@given(CHANGES)
def test_no_changes_leave_two_commands_of_one_screen_on_one_button(changes):
    keymap = USUAL
    for command, button in changes:
        keymap = keymap.bound(command, 0, button)
        assert keymap.buttons(command) == (button,)
    assert not any(keymap.clashes(command, *keymap.buttons(command)) for command in PAD_DEFAULTS)


def test_changed_buttons_are_kept_apart_from_the_keys(tmp_path):
    assert [USUAL.buttons(command)[0] for command in PAD_DEFAULTS] == list(PAD_DEFAULTS.values())
    with closing(Database(tmp_path / "profile.sqlite")) as database:
        store_settings(database, pad_buttons=USUAL.bound(Command.PLACE, 0, PadButton.RIGHT_TRIGGER).changes)
    with closing(Database(tmp_path / "profile.sqlite")) as database:
        settings = load_settings(database)
    assert Keymap.of(settings, is_pad=True).command(PadButton.A, InputContext.TOWER) is Command.ZOOM_IN
    assert Keymap.of(settings) == Keymap({})


def test_no_lesson_or_level_speaks_of_a_mouse_to_a_pad_and_no_wording_is_left_over():
    levels = [listing.level for listing in (*campaign(), *puzzles())]
    texts = [each.text for each in (*LESSONS, *(prompt for level in levels for prompt in level.prompts))]
    shown = [*map(USUAL.fill_in, texts), *(level.tip for level in levels)]
    assert [text for text in shown if re.search(r"(?i)\b(click|drag|mouse|wheel|arrows)\b", text)] == []
    assert USUAL.fill_in(LESSONS[0].text) == "Aim with Ⓛ and press Ⓐ to build up to the gold ring."
    assert USUAL.fill_in("{reset} starts again.") == "'Reset or resign' in ☰ starts again."
    sources = (ROOT / "diedie" / "ui" / "screens").rglob("*.py")
    nodes = (node for path in sources for node in ast.walk(ast.parse(path.read_bytes())))
    assert set(PAD_WORDING) - {node.value for node in nodes if isinstance(node, ast.Constant)} - set(texts) == set()


def reaches_all(cells, after):
    """Whether the first cell leads to every other, and every other to it."""
    steps = {(cell, after(cell, way)) for cell in cells for way in FOUR_WAYS}
    for links in steps, {(end, start) for start, end in steps}:
        reached = {cells[0]}
        while new := {end for start, end in links if start in reached} - reached:
            reached |= new
        if reached != set(cells):
            return False
    return True


@given(st.lists(st.tuples(*[st.integers(-3, 3)] * 3), min_size=1, max_size=30))
def test_any_spots_at_all_are_joined_even_if_they_lie_on_one_another(spots):
    assert reaches_all(range(len(spots)), CursorLinks(np.array(spots, dtype=float)).after)


def test_on_a_plain_grid_each_push_goes_to_the_neighbour_in_its_direction():
    spots = [complex(x, y) for x in range(4) for y in range(4)]
    links = CursorLinks(np.array([(spot.real, spot.imag, 0) for spot in spots]))
    for step in (*FOUR_WAYS, 1 + 1j, 1 - 1j):
        for here in (spot for spot in spots if spot + step in spots):
            assert spots[links.after(spots.index(here), step / abs(step))] == here + step
    assert links.after(0, -1) == 0


@pytest.mark.parametrize("lattice", Lattice)
def test_every_legal_cell_of_a_stored_win_leads_to_every_other_from_any_angle(lattice):
    listings = [each for each in campaign() if each.level.lattice is lattice]
    camera, hidden = new_camera(), 0
    for listing in listings[:: len(listings) // 6 or 1]:
        for game in list(replay(read_record(TESTS / "wins" / f"{listing.id}.json")))[-2::-3]:
            cells, cursor = game.structure.legal_cells(game.dealt), CellCursor(camera)

            def after(cell, way, cursor=cursor, game=game):
                cursor.cell = cell
                cursor.move(game, way)
                return cursor.cell

            # Seen square on, the cells in line with the target hide one another exactly.
            for yaw, pitch in ((0, 0), (90, 0), (45, 35), (200, 20), (0, 85)):
                camera.goal = camera.pose = CameraPose(lattice.middle(cells[len(cells) // 2]), yaw, pitch)
                spots = camera.squares_on_screen(lattice.middles(as_array(cells)))[:, :2]
                hidden += len(cells) - len(np.unique(spots.round(3), axis=0))
                assert reaches_all(cells, after), (listing.id, game.turns, yaw, pitch)
    assert hidden > 0


def test_the_next_move_of_a_stored_win_is_a_median_of_four_pushes_away_at_most():
    assert median(pushes_in_stored_wins(FOUR_WAYS, every=5)) <= 4
