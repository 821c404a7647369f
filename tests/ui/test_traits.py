"""Each trait can be told by its shape, without colour, and its die still shows its value and its room."""

from dataclasses import replace
from functools import cache
from itertools import combinations

import numpy as np
import pytest

from diedie.profile.settings import DiceSet, Vision
from diedie.tower.dice import KINDS, RAINBOW, Colour, Die, SpecialDie, Trait
from diedie.tower.formats.record import record_to_json
from diedie.tower.players import Player, play_out
from diedie.tower.structure import Structure
from diedie.ui.art.dice_sets import dice_picture
from diedie.ui.art.die_models import die_model
from diedie.ui.art.faces import CROSSED_OUT, FACES_OF_DICE, FULL_CASING, Face, FaceStyle, tile_of
from diedie.ui.art.outlines import anticlockwise, circle
from diedie.ui.art.traits import TRAIT_LOOKS
from diedie.ui.engine.mesh import NORMAL, POSITION, TINT, UV
from diedie.ui.scene.tower.dice import DiceLook, DieShape, chunk_mesh
from tests.support.levels import PLINTH, level
from tests.support.pictures import NO_OPENGL, ON_LINUX, frames_of, python, showing

PIXELS = 24  # across a die in a small window
FINENESS = 3
FRONT = 5  # the side that faces the camera


@cache
def texture(vision, dice_set):
    return np.asarray(dice_picture(vision, dice_set))[::-1, :, :3]


def in_grey(mesh, atlas):
    """Draw the front of the mesh's one die, with its overall brightness taken out."""
    line = (np.arange(PIXELS * FINENESS) + 0.5) / (PIXELS * FINENESS) - 0.5
    spots = np.stack([*np.meshgrid(line, line), np.ones((len(line), len(line)))], axis=-1)
    image, depths = np.zeros(spots.shape), np.full(spots.shape[:2], np.inf)
    for corners in mesh.vertices[mesh.triangles]:
        if corners[:, NORMAL][:, 2].max() > -0.9:
            continue
        shares = spots @ np.linalg.inv(np.column_stack([corners[:, :2], np.ones(3)]))
        blended = shares @ corners
        is_seen = (shares >= -1e-6).all(axis=-1) & (blended[..., 2] < depths)
        seen = blended[is_seen]
        across, up = (seen[:, UV] * atlas.shape[1::-1]).astype(int).T
        image[is_seen], depths[is_seen] = atlas[up, across] * seen[:, TINT][:, :3], seen[:, 2]
    grey = (image @ (0.3, 0.59, 0.11)).reshape(PIXELS, FINENESS, PIXELS, FINENESS).mean(axis=(1, 3))
    return grey / grey.mean()


def front_of(die, room=None, vision=Vision.USUAL, dice_set=DiceSet.CLASSIC):
    model = die_model(DieShape.PLAIN, die.trait).side(FRONT)
    return in_grey(model.copies((0, 0, 0), tile_of(die, room)), texture(vision, dice_set))


def pixels_apart(one, other):
    return int((np.abs(one - other) > 0.2).sum())


def holds(outline, point):
    corners = np.array(anticlockwise(outline))
    return (((point - corners) / (np.roll(corners, -1) - corners)).imag >= 0).all()


def test_every_trait_has_a_look_and_a_sentence_of_its_own():
    assert list(TRAIT_LOOKS) == list(Trait)
    sentences = {look.sentence for look in TRAIT_LOOKS.values()}
    assert len(sentences) == len(Trait)
    assert all(sentence[0].isupper() and sentence.endswith(".") for sentence in sentences)


def test_every_die_that_can_be_laid_has_a_tile_for_each_room():
    tiles = {tile_of(die, room) for kind in KINDS for die in kind.dice for room in range(die.colour.limit + 1)}
    assert max(tiles) < len(FACES_OF_DICE) <= FULL_CASING < CROSSED_OUT


@pytest.mark.parametrize(("vision", "dice_set"), list(zip(Vision, DiceSet, strict=True)))
def test_no_two_dice_of_a_colour_look_alike_in_grey(vision, dice_set):
    for colour in RAINBOW:
        special = [kind.dice[0] for kind in KINDS if kind.colour is colour and kind.trait]
        for room in (None, 0):
            dice = [*special, *(Die(colour, weight) for weight in (0, 1, 6))]
            fronts = {die: front_of(die, room, vision, dice_set) for die in dice}
            for one, other in combinations(dice, 2):
                least = PIXELS**2 // 5 if one.trait else PIXELS**2 // 20
                assert pixels_apart(fronts[one], fronts[other]) >= least, (one, other, room)


@pytest.mark.parametrize("trait", Trait)
def test_every_pip_shows_whole_through_the_window(trait):
    look = TRAIT_LOOKS[trait]
    for colour in trait.rule.colours:
        for x, y, radius in Face(colour, FaceStyle.CASED, colour.limit).pips:
            for point in circle(look.pips_at + complex(x, y), radius):
                assert any(holds(part, point) for part in look.window), colour
                assert not any(holds(part, point) for part in look.details), colour


@pytest.mark.parametrize("kind", [SpecialDie(colour, Trait.FEATHER) for colour in RAINBOW], ids=str)
def test_special_and_weightless_dice_show_their_room_in_grey(kind):
    for die in (kind.dice[0], Die(kind.colour, weight=0)):
        for one, other in combinations([front_of(die, room) for room in range(kind.limit + 1)], 2):
            assert pixels_apart(one, other) >= 4


@pytest.mark.parametrize("shape", DieShape)
@pytest.mark.parametrize("trait", Trait)
def test_a_settled_die_keeps_its_look_in_its_chunk(trait, shape):
    start, cell = Structure.at_start(level(PLINTH, [(0, 1, 0)])), (0, 2, 0)
    die = SpecialDie(trait.rule.colours[0], trait).dice[0]
    structure = start.glued(cell, die)
    mesh = chunk_mesh(sorted(structure.dice), structure, DiceLook(shape, shows_room=True), np.ones((2, 6, 4)))
    mesh.vertices[:, POSITION] -= structure.level.lattice.middle(cell)
    drawn, middle = in_grey(mesh, texture(Vision.USUAL, DiceSet.CLASSIC)), np.s_[3:-3, 3:-3]
    alone, plain = (front_of(each, die.colour.limit - 1) for each in (die, Die(die.colour)))
    drawn, alone, plain = (each[middle] / each[middle].mean() for each in (drawn, alone, plain))
    assert pixels_apart(drawn, alone) == 0 < pixels_apart(drawn, plain)


@ON_LINUX
@pytest.mark.slow
def test_windows_keep_their_colour_in_a_picture_drawn_without_opengl(tmp_path):
    """That renderer's depths are coarse, so it loses a window that lies too close to its casing."""
    column = replace(level(PLINTH, [(0, 1, 0)], goal_height=16), deck=(SpecialDie(Colour.BLUE, Trait.LEAD),))
    (tmp_path / "game.json").write_bytes(record_to_json(play_out(column, Player.CLIMBER, "1")))
    areas = []
    for renderer in ({}, NO_OPENGL):
        python(
            "-m", "diedie", "picture", tmp_path / "game.json", tmp_path / "game.png", "--size", "400x400", **renderer
        )
        areas.append(showing(frames_of(tmp_path / "game.png")[0], Colour.BLUE).sum())
    # Its light has no reflections, so more of each window keeps the pure hue.
    assert areas[1] > areas[0] > 300
