"""The strain, the gamble, the fall and the camera's shots, without a window."""

from functools import reduce
from types import SimpleNamespace

import numpy as np
import pytest
from panda3d.core import Camera, NodePath

from diedie.campaign.catalogue import read_record
from diedie.session.adviser import Advice
from diedie.tower.dice import Colour, Die
from diedie.tower.forecast.move_forecast import CellOdds, MoveForecast
from diedie.tower.formats.record import replay
from diedie.tower.lattice import as_array
from diedie.tower.physics import stands
from diedie.tower.physics.collapse import OUT_OF_SIGHT, Collapse, TableTop
from diedie.tower.rules import Outcome, Position, new_game, play_turn
from diedie.tower.structure import Structure
from diedie.ui.scene.camera.framing import AutoCamera, LevelLayout
from diedie.ui.scene.camera.orbit import OrbitCamera
from diedie.ui.scene.camera.shots import ShotPlayer, WinShot
from diedie.ui.scene.tower.knocks import placed_knock, tumbling_knock
from diedie.ui.scene.tower.strain import Hinge, strain_of
from diedie.ui.scene.tower.suspense import Peril
from diedie.ui.screens.tower.near_miss import MoveRisk
from diedie.ui.toolkit.geometry2d import Rect
from tests.support import VECTORS
from tests.support.frozen import frozen_win
from tests.support.levels import PLINTH, level
from tests.ui.window.drama_scenes import LEDGE, RISKY_CELL, seed_that

WINDOW, BETWEEN_THE_PANELS = Rect(0, 0, 1280, 720), Rect(260, 30, 820, 600)


def arm(length, row=1):
    start = Structure.at_start(level([((0, 0, 0), (0, 0, 0))], [(0, y, 0) for y in range(1, row + 1)]))
    return reduce(lambda so_far, x: so_far.glued((x, row, 0), Die(Colour.WHITE)), range(1, length + 1), start)


def middles_of(structure):
    return structure.level.lattice.middles(as_array(list(structure.dice)))


def closed_in_on(name):
    start = next(replay(frozen_win(name))).structure
    camera, layout, middles = OrbitCamera(NodePath(Camera("test"))), LevelLayout(start), middles_of(start)
    camera.fit_window(WINDOW, BETWEEN_THE_PANELS)
    auto = AutoCamera(camera, layout, start.level.lattice)
    auto.is_close = True
    auto.follow(start, middles.min(axis=0) - 1, middles.max(axis=0) + 1, middles[-1:])
    camera.pose = camera.goal
    return start, camera, layout


def test_strain_grows_towards_the_edge_and_tips_the_tower_over_that_edge():
    assert 0 == strain_of(arm(0)) < strain_of(arm(1, row=3)) < strain_of(arm(1, row=2)) < strain_of(arm(1)) == 1
    hinge = Hinge.of(arm(1, row=2))
    assert sorted(hinge.ends.tolist()) == [[0.5, 1, -0.5], [0.5, 1, 0.5]]
    assert np.array([0.5, 1, 0.3, 1]) @ hinge.tipped(0.1) == pytest.approx([0.5, 1, 0.3, 1])
    assert np.array([0.5, 3, 0, 1]) @ hinge.tipped(np.pi / 2) == pytest.approx([2.5, 1, 0, 1])


def risk_of_move(outcome, known=None):
    before = new_game(LEDGE.level, seed_that(outcome))
    after, turn = play_turn(before, RISKY_CELL, stands)
    return MoveRisk(before, turn, after, known)


def adviser_with(cell_odds):
    return SimpleNamespace(advice=lambda *_: Advice({RISKY_CELL: cell_odds} if cell_odds else {}), has_given_up=False)


def test_a_risky_move_delays_its_verdict_however_it_ends_and_only_an_exact_figure_is_beaten():
    *_, exact = MoveForecast(Position(Structure.at_start(LEDGE.level), Colour.BLUE, None), RISKY_CELL).refined_odds()
    lost, survived = risk_of_move(Outcome.FELL), risk_of_move(Outcome.UNFINISHED)
    assert lost.peril is survived.peril is Peril.FALL
    assert (lost.needs_adviser, survived.needs_adviser, survived.odds_beaten) == (False, True, None)
    survived.refine(adviser_with(None), 60)  # a worker that is slow to start
    assert survived.needs_adviser
    survived.refine(adviser_with(exact), 0.1)
    assert (survived.needs_adviser, survived.odds_beaten) == (False, exact)
    assert risk_of_move(Outcome.FELL, exact).odds_beaten is None


def test_a_move_that_stands_and_cuts_the_game_off_is_no_near_miss():
    record, risky = read_record(VECTORS / "cut-off.json"), CellOdds(0.5, 0, 0, settled=True)
    *_, earlier, before, after = replay(record)
    assert MoveRisk(earlier, record.turns[-2], before, risky).odds_beaten == risky
    assert MoveRisk(before, record.turns[-1], after, risky).odds_beaten is None


def test_a_bound_that_stays_a_bound_or_proves_small_is_never_shown():
    for cell_odds in CellOdds(0.9, 0, 0, settled=False), CellOdds(0.02, 0, 0, settled=True):
        survived = risk_of_move(Outcome.UNFINISHED)
        survived.refine(adviser_with(cell_odds), 3)
        assert (survived.needs_adviser, survived.odds_beaten) == (False, None)
    assert risk_of_move(Outcome.UNFINISHED, CellOdds(0.02, 0, 0, settled=True)).peril is None


def test_dice_roll_off_a_small_table_and_the_fall_ends_without_them():
    collapse = Collapse(arm(5, row=7), TableTop(0, 0, 6))
    while not collapse.is_over:
        collapse.step()
    x, y, z = collapse.poses().middles.T
    assert collapse.time < 9 and 0 < (y > 0).sum() < len(y)
    assert (np.hypot(x, z)[y > 0] < 6.5).all() and (y[y > 0] > 0.4).all()
    assert (y[y < 0] < OUT_OF_SIGHT).all() and y.min() > OUT_OF_SIGHT - 8


def test_a_knock_is_named_for_what_was_struck():
    ground = Structure.at_start(level(PLINTH, [(0, 1, 0)])).ground
    assert [placed_knock(ground, cell) for cell in ((1, 1, 0), (0, 2, 0))] == ["stone", "click"]
    struck = [tumbling_knock(ground.blocks, np.array(at)) for at in ((9, 0.5, 0), (0, 1.5, 0), (9, 1.5, 0))]
    assert struck == ["wood", "stone", "clatter"]


def test_a_win_is_circled_in_full_view_and_an_undo_takes_the_short_way_back():
    start, camera, _ = closed_in_on("stopper")
    dice, shots, before, yaws = middles_of(start), ShotPlayer(camera), camera.goal, []
    shots.start(WinShot(camera, dice, start.level.lattice))
    for frame in range(270):
        shots.advance(1 / 30, dice, reduced_motion=False)
        camera.ease(1 / 30)
        yaws.append(camera.pose.yaw - before.yaw)
        assert frame < 30 or all(BETWEEN_THE_PANELS.holds(camera.on_screen(die)) for die in dice)
    assert yaws == sorted(yaws) and yaws[-1] == pytest.approx(360, abs=1)
    shots.go_back()
    assert camera.goal == before and camera.pose.yaw == pytest.approx(before.yaw, abs=1)


@pytest.mark.parametrize("name", ["necklace", "stopper", "tiara", "kite-string", "first-steps", "cliff-hanger"])
def test_the_ruler_never_stands_behind_the_panels(name):
    start, camera, layout = closed_in_on(name)
    foot = layout.ruler_foot_in_view(camera, middles_of(start), layout.ruler_top)
    assert foot is not None or name != "first-steps"
    spots = [] if foot is None else [camera.on_screen(foot + np.eye(3)[1] * row) for row in range(layout.ruler_top)]
    assert [x for x, y in spots if 0 < y < WINDOW.height and x < BETWEEN_THE_PANELS.x] == []
