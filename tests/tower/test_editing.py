from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from diedie.errors import BadInput
from diedie.sentences import tell_fault
from diedie.tower.dice import Colour, Die
from diedie.tower.editing import edits
from diedie.tower.editing.boxes import cells_in, including, without, without_cells
from diedie.tower.editing.draft import Draft
from diedie.tower.editing.faults import finish_cells_too_low, first_fault
from diedie.tower.editing.pen import Pen, Tool
from diedie.tower.editing.rearranging import outside, shifted
from diedie.tower.editing.selection import Selection, mirror_image
from diedie.tower.formats.level_writer import level_to_toml
from diedie.tower.lattice import Box, Lattice
from diedie.tower.structure import Structure
from diedie.tower.terrain import Terrain
from diedie.ui.input.aiming import Ray
from diedie.ui.input.pointing import pointed
from tests.support.level_files import worded_levels
from tests.support.levels import levels, mixed

NEW = edits.new_level()
RED = Die(Colour.RED, 3)

cells = st.tuples(st.integers(-3, 3), st.integers(0, 4), st.integers(-3, 3))
boxes = st.builds(Box.between, cells, cells)


def one(*cell):
    return Box(cell, cell)


@given(st.lists(st.tuples(st.booleans(), boxes), max_size=8))
def test_boxes_hold_each_cell_that_was_added_and_not_erased_once(strokes):
    made, expected = (), set()
    for is_added, box in strokes:
        made = including(made, [box]) if is_added else without(made, box)
        expected = expected | set(box.cells()) if is_added else expected - set(box.cells())
    assert sorted(cell for box in made for cell in box.cells()) == sorted(expected)


@given(st.lists(boxes, max_size=4), st.lists(boxes, max_size=4), boxes)
def test_many_boxes_are_added_or_cut_out_at_once(old, new, box):
    assert cells_in(including(tuple(old), new)) == cells_in(old + new)
    pieces = without_cells(box, cells_in(new))
    assert sorted(cell for piece in pieces for cell in piece.cells()) == sorted(set(box.cells()) - cells_in(new))
    if new:
        assert sorted(without_cells(box, cells_in(new[:1]))) == sorted(without([box], new[0]))


def test_a_hole_that_is_filled_again_leaves_one_box():
    assert including(without(NEW.stone, one(0, 1, 0)), [one(0, 1, 0)]) == NEW.stone


def test_stone_replaces_dice_and_dice_keep_out_of_stone():
    level = edits.with_dice(edits.with_terrain(NEW, Terrain.STONE, one(1, 2, 0)), Box((0, 1, 0), (1, 2, 0)), RED)
    assert level.dice == (((0, 2, 0), RED), NEW.dice[1], *NEW.dice[3:])
    with pytest.raises(BadInput, match="there is stone there"):
        edits.with_dice(NEW, one(0, 0, 0), RED)


def test_only_the_first_finish_box_sets_the_goal_height():
    first = edits.with_terrain(NEW, Terrain.FINISH, Box((3, 4, 0), (3, 5, 0)))
    level = edits.with_terrain(first, Terrain.FINISH, one(4, 3, 0))
    assert (first.finish_cells, level.goal_height, finish_cells_too_low(level)) == ({(3, 4, 0), (3, 5, 0)}, 5, 1)
    assert outside(level, Box((-9, 0, -9), (9, 99, 9))) == replace(level, stone=(), dice=(), finish=())


def test_the_hex_lattice_keeps_the_wall_at_z_0():
    level = edits.on_lattice(edits.with_terrain(NEW, Terrain.STONE, one(5, 0, 5)), Lattice.HEX)
    assert (level.stone, level.dice, first_fault(level)) == ((Box((-1, 0, 0), (1, 1, 0)),), NEW.dice[:3], None)


def test_a_deck_is_never_emptied():
    assert edits.deck_with((Colour.BLUE,), Colour.RED, 2) == ("red", "red", "blue")
    assert edits.deck_with((Colour.BLUE,), Colour.BLUE, 0) == ("blue",)


def test_a_typed_number_is_not_guessed_at():
    assert [edits.typed_number(text, "par", 1000) for text in ("7", "1,000")] == [7, 1000]
    for text in ("1,5", "2.5", "0", "1001", "", "ten"):
        with pytest.raises(BadInput, match="par must be"):
            edits.typed_number(text, "par", 1000)


@given(worded_levels(), st.lists(st.tuples(st.sampled_from(Tool), cells, cells), max_size=5))
def test_undo_and_redo_retrace_any_edits(level, strokes):
    draft, states = Draft(level), [level]
    for tool, first, second in strokes:
        pen = Pen(first, 0, tool, RED).at(first, level.lattice).put_down().at(second, level.lattice)
        with suppress(BadInput):
            draft.change(pen.drawn_on(draft.level))
        states += [draft.level] * (draft.level != states[-1])
    for step, expected in ((draft.undo, states[-2::-1]), (draft.redo, states[1:])):
        for state in expected:
            step()
            assert draft.level == state
    assert not draft.can_redo


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (
            lambda: edits.with_terrain(NEW, Terrain.STONE, Box((-256, 0, -256), (256, 1024, 256))),
            "the limit is 100,000",
        ),
        (lambda: edits.with_dice(NEW, Box((-256, 0, -256), (256, 1024, 256)), RED), "5,000 starting dice"),
        (lambda: edits.with_dice(NEW, Box((1, 5, 1), (50, 6, 50)), RED), "5,000 starting dice"),
        (lambda: replace(NEW, title=""), "title is empty"),
        (lambda: replace(NEW, tip="x" * 2**20), "the limit of 1 MB"),
    ],
)
def test_the_limits_of_a_file_hold_in_the_editor(edit, cause):
    draft = Draft(NEW)
    with pytest.raises(BadInput, match=cause):
        draft.change(edit())
    assert (draft.level, draft.can_undo) == (NEW, False)


def test_the_pen_stops_at_the_limits():
    assert Pen((256, 0, 3), 0).moved((1, -1, 0), Lattice.CUBE).cursor == (256, 0, 3)
    assert Pen((0, 0, 0), 0).weighing(0).die.weight == 1


def test_the_pointer_builds_on_a_face_or_else_on_the_grid_and_the_eraser_picks_what_it_sees():
    def cursor(pen, start=(1, 9, 1), way=(0, -1, 0), **how):
        return pointed(pen, NEW, Ray(start, way), ((-2, 0, -2), (2, 9, 2)), 99, **how).cursor

    assert cursor(Pen((0, 5, 0), 5)) == (1, 2, 1)
    assert cursor(Pen((0, 5, 0), 5), (9, 2.5, 0.2), (-1, 0, 0)) == (2, 2, 0)
    assert cursor(Pen((0, 5, 0), 5), (4, 9, 1)) == (4, 5, 1)
    assert cursor(Pen((0, 5, 0), 5), on_faces=False) == (1, 5, 1)
    assert cursor(Pen((0, 5, 0), 5, Tool.ERASE)) == (1, 1, 1)


def test_ice_stone_and_glass_replace_one_another_but_leave_a_gem():
    level = edits.with_gems(NEW, one(3, 1, 0))
    for terrain, melts in (Terrain.ICE, 4), (Terrain.ICE, 2), (Terrain.GLASS, 1), (Terrain.STONE, 1):
        level = edits.with_terrain(level, terrain, one(3, 1, 0), melts)
        assert (level.terrain_at((3, 1, 0)), level.gems) == (terrain, ((3, 1, 0),))
        assert level.ice_cells == ({(3, 1, 0): melts} if terrain is Terrain.ICE else {})


def layout(level):
    """Each thing's middle, from the lowest corner of them all."""
    things = {"stone": level.stone_cells, "glass": level.glass_cells, "gem": level.gems, "die": dict(level.dice)}
    things |= level.thaws
    points = [(name, *level.lattice.middle(cell)) for name, cells in things.items() for cell in cells]
    left, bottom = (min(point[axis] for point in points) for axis in (1, 2))
    return {(name, x - left, y - bottom, z) for name, x, y, z in points}


@given(mixed(levels()), st.integers(-3, 3), st.integers(0, 3))
def test_moving_keeps_a_shape_and_moving_back_restores_it(level, across, up):
    moved = shifted(level, (across, up, 0))
    assert layout(moved) == layout(level)
    assert shifted(moved, (-across, -up, 0)).dice == level.dice


@given(mixed(levels()))
def test_a_mirror_image_is_flipped_and_stands_as_well_in_its_own_wind(level):
    image, width = mirror_image(level, 0), max(x for _, x, _, _ in layout(level))
    assert layout(image) == {(name, width - x, y, z) for name, x, y, z in layout(level)}
    assert Structure.at_start(image).margin == pytest.approx(Structure.at_start(level).margin)


def test_a_selection_floats_over_what_it_passes_and_a_copy_leaves_its_original():
    level = edits.with_terrain(NEW, Terrain.GLASS, Box((3, 0, 0), (3, 2, 0)))
    vase = Selection.of(level, one(3, 1, 0))
    assert (1, 2, 0) not in dict(vase.moved((-2, 0, 0)).level.dice)
    assert vase.moved((-2, 0, 0)).moved((2, -5, 0)).level == level
    assert vase.copied((1, 0, 0)).level.glass == (*level.glass, Box((5, 0, 0), (5, 2, 0)))
    assert Selection.of(level, Box((1, 9, 0), (3, 9, 0))).box == Box((1, 0, 0), (3, 2, 0))
    assert Selection.of(level, one(9, 9, 9)) is None


@given(st.floats(-0.25, 0.25))
def test_a_pull_that_is_not_retyped_keeps_its_value(pull):
    assert edits.typed_pull(edits.pull_as_typed(pull), "x") == pull
    assert [edits.pull_as_typed(each) for each in (0.1, -0.075, 0.0)] == ["10", "-7.5", "0"]


def test_a_pull_is_typed_in_per_cent():
    assert [edits.typed_pull(text, "x") for text in ("15", "-7,5 %", "", "+25")] == [0.15, -0.075, 0, 0.25]
    for text in ("26", "east", "1e1", "-"):
        with pytest.raises(BadInput, match="x must be"):
            edits.typed_pull(text, "x")


@pytest.mark.parametrize(
    ("level", "die"),
    [
        (edits.with_dice(NEW, one(4, 4, 4), RED), (4, 4, 4)),
        (edits.with_dice(NEW, one(2, 2, 0), Die(Colour.RED, 99)), None),
        (replace(NEW, dice=()), None),
        (replace(NEW, stone=()), None),
        (replace(NEW, finish=(one(3, 3, 3),)), None),
    ],
)
def test_a_fault_is_told_in_the_words_of_check(diedie, file, level, die):
    file.write_text(level_to_toml(level))
    status, out, error = diedie("check", file)
    fault = first_fault(level)
    told = (out + error).replace("goal_height", "the goal height").strip().removesuffix(".")
    assert f"{told.lower()}.".endswith(f": {tell_fault(fault).lower()}")
    assert (fault.stops_play, fault.die) == (status == 2, die)
