import pytest

from diedie.tower.structure import Structure
from diedie.ui.input.aiming import NO_AIM, Ray, Slice, aim
from tests.support.levels import PLINTH, level

BOUNDS = (-3, 0, -3), (3, 5, 3)
CUBE = Structure.at_start(level(PLINTH, [(0, 1, 0), (0, 2, 0)]))
HEX = Structure.at_start(level([((-1, 0, 0), (1, 1, 0))], [(0, 2, 0)], lattice="hex"))


@pytest.mark.parametrize(
    ("start", "way", "cell"),
    [
        ((0.1, 9, 0.2), (0, -1, 0), (0, 3, 0)),
        ((9, 2.4, 0.1), (-1, 0, 0), (1, 2, 0)),
        ((-3, 5.5, -9), (3, -3, 8.5), (0, 2, -1)),
    ],
)
def test_a_face_picks_the_cell_across_it(start, way, cell):
    assert aim(CUBE, Ray(start, way), BOUNDS, ()) == ((0, 2, 0), cell)


def test_a_miss_and_solid_stone_pick_nothing():
    assert aim(CUBE, Ray((2, 9, 2), (0, -1, 0)), BOUNDS, ()) == NO_AIM
    assert aim(CUBE, Ray((0, 9, 0), (0, -1, 0)), BOUNDS, {(0, 4, 0)}) == NO_AIM


@pytest.mark.parametrize(("x", "cell"), [(-0.2, (-1, 3, 0)), (0.2, (0, 3, 0))])
def test_on_the_hex_lattice_the_nearer_half_of_a_top_face_picks(x, cell):
    assert aim(HEX, Ray((x, 9, 0.1), (0, -1, 0)), BOUNDS, ()).cell == cell


@pytest.mark.parametrize(("x", "y", "cell"), [(0.4, 2.5, (1, 2, 0)), (-0.2, 2.9, (-1, 3, 0)), (0.6, 3.5, (0, 3, 0))])
def test_a_wall_can_be_aimed_at_from_the_front(x, y, cell):
    assert aim(HEX, Ray((x, y, -9), (0, 0, 1)), BOUNDS, ()).cell == cell


def test_a_mark_in_the_middle_of_a_cell_picks_that_cell():
    ray = Ray((1.1, 2.5, -9), (0, 0, 1))
    assert aim(CUBE, ray, BOUNDS, ()) == NO_AIM
    assert aim(CUBE, ray, BOUNDS, (), marked={(1, 2, 0)}) == (None, (1, 2, 0))
    assert aim(CUBE, Ray((1.4, 2.5, -9), (0, 0, 1)), BOUNDS, (), marked={(1, 2, 0)}) == NO_AIM


def test_dice_that_are_sliced_away_are_pointed_through():
    row = Structure.at_start(level(PLINTH, [(0, 1, -1), (0, 1, 0), (0, 1, 1), (0, 2, 1)]))
    cut, ray = Slice.of(row, (0.1, 0, -1), 0.5), Ray((0, 1.5, -9), (0, 0, 1))
    assert [cell for cell in sorted(row.dice) if cell in cut] == [(0, 1, -1), (0, 1, 0)]
    assert aim(row, ray, BOUNDS, ()).die == (0, 1, -1)
    assert aim(row, ray, BOUNDS, (), cut=cut).die == (0, 1, 1)


def test_a_mark_behind_stone_can_be_picked_but_a_die_behind_it_cannot():
    assert aim(CUBE, Ray((1, 2.5, -9), (0, 0, 1)), BOUNDS, {(1, 2, -2)}, marked={(1, 2, 0)}) == (None, (1, 2, 0))
    assert aim(CUBE, Ray((0, 2.5, -9), (0, 0, 1)), BOUNDS, {(0, 2, -2)}, marked={(0, 2, 1)}) == NO_AIM


def test_the_table_under_a_die_is_pointed_at_so_that_it_can_be_refused():
    ledge = Structure.at_start(level([((0, 0, 0), (0, 0, 0))], [(0, 1, 0), (1, 1, 0), (-1, 1, 0)]))
    assert aim(ledge, Ray((1, 1, -9), (0, -1, 9)), BOUNDS, ()) == (None, (1, 0, 0))
    assert aim(ledge, Ray((2, 1, -9), (0, -1, 9)), BOUNDS, ()) == NO_AIM


def test_a_mark_that_shows_through_a_die_is_picked_unless_the_face_in_front_has_a_mark_too():
    through, near, far = Ray((9, 2.5, 0.1), (-1, 0, 0)), (1, 2, 0), (-1, 2, 0)
    assert aim(CUBE, through, BOUNDS, (), {far}) == (None, far)
    aslant = Ray((4, 2.5, 1), (-5, 0, -1))
    assert [aim(CUBE, aslant, BOUNDS, (), marked).cell for marked in ({far}, {near, far})] == [far, near]
