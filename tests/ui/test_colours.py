"""Palettes as colour-blind eyes see them."""

import numpy as np
import pytest
from PIL import Image

from diedie.profile.settings import Settings, Vision
from diedie.tower.dice import Colour, Die
from diedie.ui.art import colours
from diedie.ui.art.faces import DICE_ATLAS_ROWS, dice_texture, tile_of
from diedie.ui.engine import assets
from diedie.ui.engine.mesh import ATLAS_COLUMNS
from diedie.ui.toolkit import theme
from tests.support.colour_vision import nearest_pair

BLINDNESSES = [vision for vision in Vision if vision is not Vision.USUAL]
APART = 30  # fifteen times what can just be seen


def board_colours(vision):
    return [colours.IVORY, *map(theme.rgba, colours.BOARD_COLOURS[vision])]


@pytest.mark.parametrize("vision", Vision)
def test_each_palette_keeps_the_dice_and_the_board_states_apart(vision):
    assert nearest_pair(list(colours.DICE_FOR[vision].values()), vision) > APART
    assert nearest_pair(board_colours(vision), vision) > APART


@pytest.mark.parametrize("vision", BLINDNESSES)
def test_the_usual_palette_would_not(vision):
    assert nearest_pair(list(colours.DICE.values()), vision) < APART


@pytest.mark.parametrize("vision", Vision)
def test_the_dice_on_the_table_wear_the_palette(vision):
    with Image.open(assets.model_path("textures", f"{dice_texture(vision)}.png")) as image:
        pixels = np.asarray(image.convert("RGB"))[::-1] / 255
    height, width = pixels.shape[0] // DICE_ATLAS_ROWS, pixels.shape[1] // ATLAS_COLUMNS
    faces = []
    for colour in Colour:
        row, column = divmod(tile_of(Die(colour)), ATLAS_COLUMNS)
        tile = pixels[row * height :, column * width :][:height, :width]
        faces.append(np.median(tile, axis=(0, 1)))
    assert np.abs(np.array(faces) - np.array(list(colours.DICE_FOR[vision].values()))[:, :3]).max() < 0.08
    assert nearest_pair(faces, vision) > 0.9 * APART


def test_the_default_board_colours_are_the_usual_palettes():
    settings = Settings()
    chosen = settings.pickable_colour, settings.picked_colour, settings.locked_colour, settings.line_colour
    assert chosen == colours.BOARD_COLOURS[Vision.USUAL]
