"""The case's layout and the dice's motion, which need no window."""

from itertools import combinations

import numpy as np
import pytest
from panda3d.core import NodePath

from diedie.match.board import CELLS
from diedie.match.game import CellState
from diedie.match.timer import TUMBLE_SECONDS
from diedie.ui.scene.tray.case import Case
from diedie.ui.scene.tray.layout import RIM, CaseLayout
from diedie.ui.scene.tray.motion import DiceMotion
from diedie.ui.toolkit.geometry2d import Rect

FREE = (CellState.FREE,) * 42
HOMES = CaseLayout.bare(Rect(0, 0, 600, 800)).homes


def area(rect):
    return rect.width * rect.height


@pytest.mark.parametrize("size", [(1274, 656), (1700, 656), (1018, 704), (1018, 1470)], ids=str)
def test_the_compartments_tile_a_case_that_fills_the_window(size):
    room = Rect(3, 3, *size)
    layout = CaseLayout.with_panels(room, 236, 520)
    parts, case = [layout.board, layout.alley, *layout.panels], layout.inside.inset(-RIM * layout.die + 0.01)
    assert room.holds(case[:2]) and room.holds((case.right, case.bottom))
    assert area(case) > (0.95 if room.width > room.height else 0.75) * area(room)
    assert sum(map(area, parts)) == pytest.approx(area(layout.inside))
    assert not any(one.inset(0.01).meets(other) for one, other in combinations(parts, 2))
    assert layout.alley.bottom == pytest.approx(layout.board.y)


@pytest.mark.parametrize("size", [(640, 420), (420, 640)], ids=str)
def test_a_picture_has_each_rolled_die_in_the_alley(size):
    layout = CaseLayout.bare(room := Rect(0, 0, *size))
    assert area(layout.inside) > 0.7 * area(room)
    assert all(layout.in_world(layout.alley).inset(0.6).holds((x, z)) for x, _, z in layout.homes[len(CELLS) :])


def test_thrown_dice_lie_face_up_just_when_a_timer_starts_and_held_ones_keep_still():
    motion = DiceMotion()
    motion.throw([0, 2, 3], seed=1)
    motion.advance(TUMBLE_SECONDS / 2, FREE, None, at_once=True)
    moved = np.flatnonzero(np.abs(motion.poses(HOMES, is_still=False).places - HOMES).max(axis=1) > 1e-9)
    assert (moved - len(CELLS)).tolist() == [0, 2, 3]
    assert (motion.poses(HOMES, is_still=True).places[moved, 1] < -1).all()
    motion.advance(TUMBLE_SECONDS / 2 - 0.01, FREE, None, at_once=True)
    assert motion.is_tumbling
    motion.advance(0.011, FREE, None, at_once=True)
    places, rotations, _ = motion.poses(HOMES, is_still=False)
    assert not motion.is_tumbling
    assert rotations[:, 1, 1] == pytest.approx(1)
    assert np.abs(places - HOMES).max() < 0.1


def test_a_celebration_ends_where_it_began_and_reduced_motion_leaves_it_out():
    motion = DiceMotion()
    motion.hop_along(CELLS[:6])
    motion.flip_all(delay=0.4)
    motion.advance(1.0, FREE, None, at_once=False)
    assert motion.poses(HOMES, is_still=False).places[:, 1].max() > HOMES[0, 1] + 1
    assert motion.poses(HOMES, is_still=True).places == pytest.approx(HOMES)
    assert not all(motion.advance(0.05, FREE, None, at_once=False) for _ in range(30))
    places, rotations, _ = motion.poses(HOMES, is_still=False)
    assert places == pytest.approx(HOMES)
    assert rotations == pytest.approx(np.tile(np.eye(3), (42, 1, 1)))


def test_no_part_of_the_case_opts_out_of_smoothing():
    # Mesa's software OpenGL then fills only some of each pixel's samples, and the mat shows through.
    parts = Case(NodePath("stage"), (0, 1, 0, 1)).find_all_matches("**")
    assert len(parts) > 5
    assert not any(part.has_antialias() for part in parts)
