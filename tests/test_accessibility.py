"""Palettes as colour-blind eyes see them, and changing keys."""

from contextlib import closing
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from diedie.profile.controls import CONTROLS, SLOTS, Command, Keymap, Where
from diedie.profile.database import Database
from diedie.profile.settings import Settings, Vision, change_setting, load_settings
from diedie.tower.dice import Colour, Die
from diedie.ui import assets, theme
from diedie.ui.faces import COLUMNS, ROWS, dice_texture, tile_of
from tests.eyes import nearest_pair

BLINDNESSES = [vision for vision in Vision if vision is not Vision.USUAL]
APART = 30  # fifteen times what can just be seen
USUAL = Keymap({})


def board_colours(vision):
    return [theme.IVORY, *map(theme.paint, theme.BOARD_COLOURS[vision])]


@pytest.mark.parametrize("vision", Vision)
def test_each_palette_keeps_the_dice_and_the_board_states_apart(vision):
    assert nearest_pair(list(theme.DICE_FOR[vision].values()), vision) > APART
    assert nearest_pair(board_colours(vision), vision) > APART


@pytest.mark.parametrize("vision", BLINDNESSES)
def test_the_usual_palette_would_not(vision):
    assert nearest_pair(list(theme.DICE.values()), vision) < APART


@pytest.mark.parametrize("vision", Vision)
def test_the_dice_on_the_table_wear_the_palette(vision):
    with Image.open(assets.model_path("textures", f"{dice_texture(vision)}.png")) as image:
        pixels = np.asarray(image.convert("RGB"))[::-1] / 255
    height, width = pixels.shape[0] // ROWS, pixels.shape[1] // COLUMNS
    faces = []
    for colour in Colour:
        row, column = divmod(tile_of(Die(colour)), COLUMNS)
        tile = pixels[row * height :, column * width :][:height, :width]
        faces.append(np.median(tile, axis=(0, 1)))
    assert np.abs(np.array(faces) - np.array(list(theme.DICE_FOR[vision].values()))[:, :3]).max() < 0.08
    assert nearest_pair(faces, vision) > 0.9 * APART


def test_the_default_board_colours_are_the_usual_palettes():
    settings = Settings()
    chosen = settings.pickable_colour, settings.picked_colour, settings.locked_colour, settings.line_colour
    assert chosen == theme.BOARD_COLOURS[Vision.USUAL]


def clashing(keymap):
    return [
        (one, other)
        for one, other in combinations(CONTROLS, 2)
        if CONTROLS[one].where & CONTROLS[other].where and set(keymap.buttons(one)) & set(keymap.buttons(other)) - {""}
    ]


def test_every_command_has_a_key_and_none_clash():
    assert set(Command) - set(CONTROLS) == {Command.QUIT}
    assert all(USUAL.buttons(command)[0] for command in Command)
    assert clashing(USUAL) == []


def test_a_clash_is_named_only_where_both_are_wanted():
    assert USUAL.clashes(Command.HINT, "z") == [Command.UNDO]
    assert USUAL.clashes(Command.END_TURN, "z") == []
    assert USUAL.clashes(Command.MENU, "r") == [Command.RESET, Command.RATE]


BUTTONS = sorted({button for command in CONTROLS for button in USUAL.buttons(command)})


@given(
    st.lists(
        st.tuples(st.sampled_from(list(CONTROLS)), st.integers(0, SLOTS - 1), st.sampled_from(BUTTONS)), max_size=8
    )
)
def test_no_changes_leave_two_commands_on_one_key(changes):
    keymap = USUAL
    for command, slot, button in changes:
        keymap = keymap.bound(command, slot, button)
        assert keymap.buttons(command)[slot] == button
    assert clashing(keymap) == []


def test_changed_keys_are_kept_and_unreadable_settings_fall_back(tmp_path):
    with closing(Database(tmp_path / "profile.sqlite")) as database:
        change_setting(database, Settings(), "keys", USUAL.bound(Command.HINT, 0, "mouse2").changes)
        change_setting(database, Settings(), "text_size", 9000)
    with closing(Database(tmp_path / "profile.sqlite")) as database:
        settings = load_settings(database)
    assert (settings.keymap.command("mouse2", Where.TOWER), settings.text_size) == (Command.HINT, 100)
    assert settings.keymap.buttons(Command.DRAG) == ("mouse3", "h")
