"""Palettes as colour-blind eyes see them."""

import numpy as np
import pytest

from diedie.profile.settings import DiceSet, Settings, Vision
from diedie.tower.dice import Colour, Die
from diedie.ui.art import colours
from diedie.ui.art.dice_sets import dice_picture
from diedie.ui.art.faces import tile_of
from diedie.ui.toolkit import theme
from tests.support.colour_vision import face_in, nearest_pair, seen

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


@pytest.mark.parametrize("dice_set", DiceSet)
@pytest.mark.parametrize("vision", Vision)
def test_the_dice_on_the_table_wear_the_palette(vision, dice_set):
    atlas = dice_picture(vision, dice_set)
    whole, spent = (
        np.array(
            [np.median(face_in(atlas, tile_of(Die(colour), room))[10:-10, 10:-10], axis=(0, 1)) for colour in Colour]
        )
        for room in (None, 0)
    )
    drift = np.abs(whole - np.array(list(colours.DICE_FOR[vision].values()))[:, :3]).max()
    assert drift < (0.08 if dice_set is DiceSet.CLASSIC else 0.16)
    assert nearest_pair(whole, vision) > (0.9 if dice_set is DiceSet.CLASSIC else 0.8) * APART
    assert np.linalg.norm(seen(whole, vision) - seen(spent, vision), axis=1).min() > 12


@pytest.mark.parametrize("dice_set", [each for each in DiceSet if each is not DiceSet.CLASSIC])
def test_a_set_changes_the_faces_but_not_their_pips(dice_set):
    plain, dressed = (dice_picture(Vision.USUAL, each) for each in (DiceSet.CLASSIC, dice_set))
    for colour in (Colour.RED, Colour.YELLOW, Colour.PURPLE):
        before, after = (face_in(each, tile_of(Die(colour))) for each in (plain, dressed))
        is_pip, change = np.abs(before - colours.PIPS[colour][:3]).max(axis=2) < 0.1, np.abs(after - before).max(axis=2)
        assert change[is_pip].max() < 0.02 < change[~is_pip].mean()


def test_the_default_board_colours_are_the_usual_palettes():
    settings = Settings()
    chosen = settings.pickable_colour, settings.picked_colour, settings.locked_colour, settings.line_colour
    assert chosen == colours.BOARD_COLOURS[Vision.USUAL]
