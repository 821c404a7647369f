from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from diedie.errors import BadInput
from diedie.tower.aiming import Ray
from diedie.tower.dice import Colour, Die
from diedie.tower.editing import edits
from diedie.tower.editing.boxes import including, without
from diedie.tower.editing.draft import Draft
from diedie.tower.editing.faults import first_fault
from diedie.tower.editing.pen import Pen, Tool
from diedie.tower.editing.pointing import pointed
from diedie.tower.lattice import Box, Lattice
from diedie.tower.level_writer import level_to_toml
from diedie.tower.terrain import Terrain
from tests.support.level_files import worded_levels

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
        made = including(made, box) if is_added else without(made, box)
        expected = expected | set(box.cells()) if is_added else expected - set(box.cells())
    assert sorted(cell for box in made for cell in box.cells()) == sorted(expected)


def test_a_hole_that_is_filled_again_leaves_one_box():
    assert including(without(NEW.stone, one(0, 1, 0)), one(0, 1, 0)) == NEW.stone


def test_stone_replaces_dice_and_dice_keep_out_of_stone():
    level = edits.with_dice(edits.with_terrain(NEW, Terrain.STONE, one(1, 2, 0)), Box((0, 1, 0), (1, 2, 0)), RED)
    assert level.dice == (((0, 2, 0), RED), NEW.dice[1], *NEW.dice[3:])
    with pytest.raises(BadInput, match="there is stone there"):
        edits.with_dice(NEW, one(0, 0, 0), RED)


def test_every_finish_cell_that_is_drawn_counts():
    level = edits.with_terrain(edits.with_terrain(NEW, Terrain.FINISH, one(3, 12, 0)), Terrain.FINISH, one(4, 3, 0))
    assert level.finish_cells == {(3, 12, 0), (4, 3, 0)}
    assert edits.erased(level, Box((-9, 0, -9), (9, 99, 9))) == replace(level, stone=(), dice=(), finish=())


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
        if tool is not Tool.DIE or not level.stone_cells.union(draft.level.stone_cells).issuperset(pen.box.cells()):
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


def test_the_pointer_picks_on_the_grid_but_the_eraser_picks_what_it_sees():
    def cursor(pen):
        return pointed(pen, NEW, Ray((1, 9, 1), (0, -1, 0)), ((-2, 0, -2), (2, 9, 2)), 99).cursor

    assert cursor(Pen((0, 5, 0), 5)) == (1, 5, 1)
    assert cursor(Pen((0, 5, 0), 5, Tool.ERASE)) == (1, 1, 1)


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
    assert (out + error).endswith(f": {fault.words}\n")
    assert (fault.stops_play, fault.die) == (status == 2, die)
