"""A legal cell has one mark, which can be told from the others by its shape alone."""

from itertools import combinations

import numpy as np
import pytest
from PIL import Image, ImageDraw

from diedie.campaign.catalogue import read_record
from diedie.profile.settings import OddsShown, Settings
from diedie.tower.dead_ends import goals_cut_off
from diedie.tower.dice import Colour
from diedie.tower.forecast.move_forecast import CellOdds, MoveForecast
from diedie.tower.formats.record import replay
from diedie.ui.art.marks import Mark
from diedie.ui.engine.mesh import NORMAL
from diedie.ui.scene.marks.legal_marks import mark_mesh
from diedie.ui.scene.marks.preview_marks import likely_landings
from tests.support import TESTS


@pytest.mark.parametrize(
    ("cell_odds", "is_braced", "mark"),
    [
        (None, False, Mark.OPEN),
        (CellOdds(0, 0, 0, True), False, Mark.SAFE),
        (CellOdds(0, 0, 0.01, True), False, Mark.SAFE),
        (CellOdds(0, 0, 0.5, True), False, Mark.WINNING),
        (CellOdds(0, 1e-6, 0, True), False, Mark.RISKY),
        (CellOdds(0, 0, 0, True, cut_off=1e-6), False, Mark.RISKY),
        (CellOdds(0.01, 0, 0.99, True), False, Mark.RISKY),
        (CellOdds(0.15, 0.15, 0, False), False, Mark.GRAVE),
        (CellOdds(1, 0, 0, False), True, Mark.OPEN),
        (CellOdds(1, 0, 0, True), True, Mark.GRAVE),
    ],
)
def test_a_mark_never_hides_a_risk(cell_odds, is_braced, mark):
    assert Mark.of(cell_odds, is_braced) is mark


def test_a_new_player_sees_the_odds_of_every_cell():
    assert Settings().odds is OddsShown.ALL


def silhouette(mark):
    """Return the pixels that the tower's mark covers, beside dice that are 45 pixels wide."""
    mesh, image = mark_mesh(mark), Image.new("1", (45, 45))
    for triangle in mesh.triangles:
        ImageDraw.Draw(image).polygon((22 + 45 * mesh.vertices[triangle, NORMAL][:, :2]).ravel().tolist(), 1)
    return np.asarray(image)


def test_the_marks_differ_with_no_colour_at_all():
    for one, other in combinations(map(silhouette, Mark), 2):
        assert (one ^ other).sum() > 0.25 * (one | other).sum()


def test_a_safe_mark_is_the_quietest_and_a_grave_one_is_louder_than_a_risky_one():
    area = {mark: silhouette(mark).sum() for mark in Mark}
    assert min(area, key=area.get) is Mark.SAFE
    assert area[Mark.GRAVE] > 1.5 * area[Mark.RISKY]


def test_the_goal_that_a_move_may_cut_off_is_the_one_that_is_crossed_out_afterwards():
    record = read_record(TESTS / "vectors" / "cut-off.json")
    *_, before, after = replay(record)
    shut_off = MoveForecast(before.position, record.turns[-1].move.cell).preview().shut_off
    assert (goals_cut_off(before.structure), goals_cut_off(after.structure), list(shut_off)) == ([], [None], [None])


def test_a_cascade_shows_one_die_in_a_cell_and_no_small_chances():
    landings = {((0, 1, 0), Colour.BLUE): 0.3, ((0, 1, 0), Colour.PURPLE): 0.2, ((0, 2, 0), Colour.PURPLE): 0.05}
    assert likely_landings(landings) == {((0, 1, 0), Colour.BLUE): 0.5}


def test_equally_likely_landings_are_shown_together_or_not_at_all():
    likely, alike = {((0, 1, 0), Colour.BLUE): 0.9}, {((x, 2, 0), Colour.PURPLE): 0.11 for x in range(9)}
    assert likely_landings(likely | alike) == likely
