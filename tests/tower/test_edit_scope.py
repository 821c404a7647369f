"""An edit changes what it names, and leaves every other field of the level as it was."""

from collections import Counter
from dataclasses import fields, replace

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from diedie.campaign.catalogue import read_level
from diedie.errors import BadInput
from diedie.tower.dice import KINDS, Colour, Die
from diedie.tower.editing import edits
from diedie.tower.editing.boxes import cells_in
from diedie.tower.editing.draft import Draft
from diedie.tower.editing.pen import Pen, Tool
from diedie.tower.editing.rearranging import emptied
from diedie.tower.editing.selection import Selection, mirror_image
from diedie.tower.formats.level import MOST_TARGET
from diedie.tower.lattice import Box, Lattice
from diedie.tower.level import Ice
from diedie.tower.terrain import Terrain
from tests.support import TESTS
from tests.support.level_files import worded_levels
from tests.support.levels import mixed, special

LAID_OUT = {"stone", "ice", "glass", "finish", "dice", "gems"}
REPLACING = {"stone", "ice", "glass"}  # each takes the place of the others, and of dice
TOOL_FIELDS = {Tool.DIE: "dice", Tool.GEM: "gems"}

cells = st.tuples(st.integers(-4, 4), st.integers(0, 6), st.integers(-1, 1))
steps = st.tuples(st.integers(-2, 2), st.integers(-2, 2), st.just(0))
any_levels = (mixed(worded_levels()) | special(worded_levels())).map(
    lambda level: Draft(replace(level, author="Ann")).level
)


def cells_of(level, field):
    if field in ("dice", "gems"):
        return set(dict(level.dice) if field == "dice" else level.gems)
    return cells_in(level.boxes_of(Terrain(field)))


def changed_fields(before, after):
    """The edit goes through a draft, as in the editor, so that what the file's text loses counts too."""
    draft = Draft(before)
    draft.change(after)
    return {field.name for field in fields(before) if getattr(before, field.name) != getattr(draft.level, field.name)}


def replaced_by(top, level):
    filled = {cell for field in REPLACING for cell in cells_of(top, field)}
    return {field for field in REPLACING | {"dice"} if filled & cells_of(level, field)}


@given(any_levels, st.sampled_from(Tool), cells, cells)
def test_drawing_changes_only_its_own_field_and_what_it_draws_over(level, tool, first, second):
    pen = Pen(first, 0, tool, Die(Colour.RED, 3)).at(first, level.lattice).put_down().at(second, level.lattice)
    try:
        after = pen.drawn_on(level)
        changed = changed_fields(level, after)
    except BadInput:
        assume(False)
    drawn = set(pen.box.cells())
    if tool is Tool.ERASE:
        named = {field for field in LAID_OUT if drawn & cells_of(level, field)}
    else:
        named = {TOOL_FIELDS.get(tool, tool)} | replaced_by(pen.drawn_on(emptied(level)), level)
    assert changed <= named | ({"goal_height"} if tool is Tool.FINISH and not level.finish else set())
    assert all(cells_of(after, field) - drawn == cells_of(level, field) - drawn for field in LAID_OUT)


@given(any_levels, st.data(), steps, st.sampled_from(["move", "copy", "mirror", "delete"]))
def test_a_selection_changes_only_what_is_picked_and_what_it_lands_on(level, data, step, deed):
    field = data.draw(st.sampled_from(sorted(each for each in LAID_OUT if cells_of(level, each))))
    cell = data.draw(st.sampled_from(sorted(cells_of(level, field))))
    selection = Selection.of(level, Box.between(cell, data.draw(st.just(cell) | cells)))
    named = {field for field in LAID_OUT if cells_of(selection.picked, field)}
    if deed == "delete":
        assert changed_fields(level, selection.rest) <= named
        return
    done = {"move": selection.moved(step), "copy": selection.copied(step), "mirror": selection.mirrored(0)}[deed]
    assume(len(done.level.gems) <= 32)
    assert changed_fields(level, done.level) <= named | replaced_by(done.picked, level)
    assert all(cells_of(done.picked, field) <= cells_of(done.level, field) for field in named)


@given(any_levels, st.sampled_from(Lattice))
def test_the_edits_of_a_whole_level_leave_its_words_and_numbers(level, lattice):
    assert changed_fields(level, mirror_image(level, 0)) <= LAID_OUT | {"winds"}
    assert changed_fields(level, edits.on_lattice(level, lattice)) <= LAID_OUT | {"lattice"}
    assert changed_fields(level, edits.on_lattice(level, level.lattice)) == set()


@given(any_levels, st.integers(1, MOST_TARGET))
def test_a_new_goal_changes_only_the_goal_and_can_be_undone(level, target):
    assert changed_fields(level, edits.with_target(level, target)) <= {"target", "goal_height", "finish", "gems"}
    climb = edits.with_goal_height(level, edits.goal_height_to_offer(level))
    assert changed_fields(level, climb) == ({"target", "goal_height"} if level.target else set())
    draft = Draft(level)
    draft.change(edits.with_target(level, target))
    assert draft.level.goal.target == target
    draft.undo()
    assert draft.level == level


@given(any_levels, st.sampled_from(KINDS), st.integers(1, 3))
def test_setting_the_count_of_one_kind_of_die_leaves_the_others(level, kind, count):
    after = replace(level, deck=edits.deck_with(level.deck, kind, count))
    assert changed_fields(level, after) <= {"deck"}
    assert Counter(Draft(after).level.deck) == {**Counter(level.deck), kind: count}


@pytest.mark.parametrize(("tool", "cause"), [(Tool.FINISH, "has no finish"), (Tool.GEM, "has no gems")])
def test_neither_a_finish_nor_a_gem_is_drawn_beside_a_target(tool, cause):
    with pytest.raises(BadInput, match=f"played for points {cause}, so change its goal"):
        Pen((0, 5, 0), 5, tool).drawn_on(edits.with_target(edits.new_level(), 50))


def test_moving_a_finish_leaves_the_goal_height():
    level = read_level(TESTS / "faults" / "tall-finish.toml")
    moved = Selection.of(level, Box((2, 8, 0), (2, 8, 0))).moved((1, 0, 0)).level
    assert moved == replace(level, finish=(Box((3, 2, 0), (3, 9, 0)),))


def test_a_click_picks_one_thing_and_not_what_shares_its_space():
    ice, finish = Ice(Box((3, 0, 0), (3, 4, 0)), 2), Box((2, 0, 0), (4, 4, 0))
    level = replace(edits.new_level(), ice=(ice,), finish=(finish,), gems=((3, 2, 0),))
    for cell, field in ((3, 2, 0), "gems"), ((3, 1, 0), "ice"), ((4, 1, 0), "finish"):
        assert changed_fields(level, Selection.of(level, Box(cell, cell)).moved((0, 0, 5)).level) == {field}


def test_drawing_elsewhere_leaves_two_dice_that_share_a_cell():
    level = replace(edits.new_level(), dice=(((0, 2, 0), Die(Colour.WHITE)), ((0, 2, 0), Die(Colour.RED))))
    assert edits.with_terrain(level, Terrain.STONE, Box((5, 0, 0), (5, 0, 0))).dice == level.dice
    assert edits.with_dice(level, Box((1, 2, 0), (1, 2, 0)), Die(Colour.BLUE)).dice[:2] == level.dice
