"""The places: what each has, and that none gets in the way of the dice."""

from functools import cache

import numpy as np
import pytest
from panda3d.core import NodePath

from diedie.campaign.catalogue import CHAPTERS, WORLDS, read_level
from diedie.campaign.course import endless, find_course
from diedie.profile.settings import Vision
from diedie.tower.dice import Colour, Die
from diedie.tower.lattice import Lattice, as_array
from diedie.tower.physics.collapse import TableTop
from diedie.ui.art import colours
from diedie.ui.art.faces import dice_texture, tile_of
from diedie.ui.art.places import course_place, place_of
from diedie.ui.engine import assets
from diedie.ui.scene.camera.orbit import CameraPose
from diedie.ui.scene.drawing.crevices import light_at_corners
from diedie.ui.scene.drawing.sides import SIDES
from diedie.ui.scene.place.props import Props, may_hide
from diedie.ui.scene.terrain.finish import Finish
from tests.support import TESTS
from tests.support.colour_vision import face_in, seen

PLACES = [place_of(world.folder) for world in (*WORLDS, *CHAPTERS)]
VIEWS = sorted({place.folder for place in PLACES} | {place_of("endless").view_at(row) for row in range(200)})
TOP, FRONT = SIDES.index((0, 1, 0)), SIDES.index((0, 0, -1))


@cache
def pixels(name):
    picture = assets.picture(name).convert("RGB")
    return np.asarray(picture.reduce(picture.width // 128)).reshape(-1, 3) / 255


def tones(vision, room):
    """Of each colour's die: the middle of its face, and its edge."""
    atlas = assets.picture(dice_texture(vision))
    faces = (face_in(atlas, tile_of(Die(colour), room)) for colour in Colour)
    return [(np.median(face, axis=(0, 1)), np.median(face[0], axis=0)) for face in faces]


def contrast(dice, behind, vision):
    """For the die that has least, by its better tone, against nineteen parts in twenty of what is behind it."""
    differences = np.linalg.norm(seen(dice, vision)[:, :, None] - seen(behind, vision), axis=3).max(axis=1)
    return np.percentile(differences, 5, axis=1).min()


def test_each_world_has_a_place_of_its_own_and_the_puzzles_share_one():
    assert len({place.name for place in PLACES[: len(WORLDS)]}) == len(WORLDS)
    assert {place.name for place in PLACES[len(WORLDS) :]} == {"study"}


@pytest.mark.parametrize("kind", ["panorama", "mat", "stone", "top"])
def test_no_two_places_look_alike_in_grey(kind):
    greys = [pixels(f"{folder}/{kind}").mean(axis=1) for folder in sorted({place.folder for place in PLACES})]
    differences = np.abs(np.array(greys)[:, None] - greys).mean(axis=2) + np.eye(len(greys))
    assert differences.min() > 0.015


@pytest.mark.parametrize("vision", Vision)
def test_every_die_stands_out_against_every_panorama_and_mat(vision):
    behind = {view: pixels(f"{view}/panorama") for view in VIEWS}
    behind |= {place: pixels(f"{place.folder}/mat") * place.dye[:3] for place in PLACES}
    for room, least in ((None, 30 if vision is Vision.USUAL else 20), (0, 15)):
        dice = tones(vision, room)
        assert [name for name, each in behind.items() if contrast(dice, each, vision) < least] == []


@pytest.mark.parametrize("view", VIEWS)
def test_a_panorama_is_darker_and_greyer_than_the_dice_and_has_no_seam(view):
    dice, scenery = seen(list(colours.DICE.values()), Vision.USUAL), seen(pixels(f"{view}/panorama"), Vision.USUAL)
    assert scenery[:, 0].mean() < dice[:, 0].min()
    assert np.hypot(*scenery[:, 1:].T).max() < np.hypot(*dice[1:, 1:].T).min()
    round_the_back = np.asarray(assets.picture(f"{view}/panorama"), dtype=float)
    steps = np.abs(round_the_back - np.roll(round_the_back, 1, axis=1)).mean(axis=(0, 2))
    assert steps[0] < max(steps[1:].max(), 1.5)  # of 255


def test_endless_climbs_from_the_room_to_the_stars_and_a_level_stays_put():
    climb = [course_place(endless()).view_at(row) for row in range(200)]
    assert [each.rpartition("/")[2] for each in dict.fromkeys(climb)] == ["games-room", "rooftops", "clouds", "stars"]
    assert course_place(find_course("first-steps")).view_at(200) == "places/games-room"


def test_the_daily_travels():
    assert len({course_place(find_course(f"daily/2027-01-{day:02}")).name for day in range(1, 15)}) > 4


def is_crossed(block, eye, points):
    crossings = (block[:, None] - eye) / (points - eye)
    enters, leaves = crossings.min(axis=0).max(axis=1), crossings.max(axis=0).min(axis=1)
    return ((enters < leaves) & (enters < 1) & (leaves > 0)).any()


def test_a_block_may_hide_cells_if_a_line_of_sight_to_one_crosses_it():
    rng, crossed, warned = np.random.default_rng(0), [], []
    for _ in range(400):
        eye, cells = rng.uniform(-25, 25, 3), np.sort(rng.uniform(-8, 8, (2, 3)), axis=0)
        block = rng.uniform(0, 0.9) * eye + rng.normal(0, 3, 3) + np.array([[-2], [2]])
        crossed.append(is_crossed(block, eye, np.clip(rng.uniform(cells[0] - 1, cells[1] + 1, (3000, 3)), *cells)))
        warned.append(may_hide(block[None], cells, eye)[0])
    crossed, warned = np.array(crossed), np.array(warned)
    assert 100 < crossed.sum() < 300
    assert warned[crossed].all()
    assert warned[~crossed].mean() < 0.03


@pytest.mark.parametrize("place", PLACES[: len(WORLDS) + 1], ids=lambda place: place.name)
def test_no_prop_hides_a_cell_however_fast_the_camera_turns(place):
    props, rng = Props(NodePath("stage")), np.random.default_rng(1)
    props.lay(place, TableTop(0, 0, 13), 8)
    cells, counts = np.array([(-4.0, 0, -4), (4, 9, 4)]), set()
    points = np.clip(rng.uniform(cells[0] - 2, cells[1] + 2, (300, 3)), *cells)
    for yaw in range(0, 720, 23):
        eye = CameraPose((0, 3, 0), yaw, rng.uniform(0, 40), rng.uniform(12, 40)).eye
        props.keep_clear_of(cells, eye, seconds=0.1)
        assert not any(is_crossed(block, eye, points) for block in props.blocks[props.sizes > 0])
        counts.add(int((props.sizes > 0).sum()))
    assert 0 < min(counts) < max(counts)
    props.destroy()


def test_a_face_is_dark_only_along_the_edge_where_a_wall_rises_beside_it():
    cubes = as_array([(0, 5, 0), (1, 5, 0), (1, 6, 0)])
    light = light_at_corners(Lattice.CUBE, cubes, cubes)
    corners = assets.model("cube").side(TOP).vertices[:, 0]
    assert ((light[0, TOP] < 1) == (corners > 0)).all()
    assert (light[:, FRONT] == 1).all()


def test_the_table_shades_the_foot_of_what_stands_on_it():
    (light,) = light_at_corners(Lattice.CUBE, as_array([(0, 0, 0)]), as_array([]))
    assert ((light[FRONT] < 1) == (assets.model("cube").side(FRONT).vertices[:, 1] < 0)).all()


@pytest.mark.parametrize("row", [4, 5])
def test_a_brick_shades_the_half_of_a_top_face_that_it_covers(row):
    corners = assets.model("cube").side(TOP).vertices[:, 0]
    for above, side in zip(Lattice.HEX.neighbours((0, row, 0))[4:], (-1, 1), strict=True):
        (light,) = light_at_corners(Lattice.HEX, as_array([(0, row, 0)]), as_array([above]))
        assert ((light[TOP] < 1) == (corners * side > 0)).all()


@pytest.mark.parametrize(("name", "is_shown"), [("clean", True), ("cannot-be-won", False)])
def test_no_ring_stands_in_for_finish_boxes_that_are_all_too_low(name, is_shown):
    finish = Finish(NodePath("stage"), read_level(TESTS / "faults" / f"{name}.toml"), PLACES[0])
    assert finish.enabled == is_shown
    finish.destroy()
