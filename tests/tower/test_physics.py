from collections import Counter

import numpy as np
import pytest
from panda3d.core import TransformState

from diedie.tower.balance import Balance
from diedie.tower.dice import Colour, Die
from diedie.tower.physics import may_stand, stands
from diedie.tower.physics.collapse import Collapse
from diedie.tower.physics.verdict import Body
from diedie.tower.structure import Structure
from tests.support.levels import HOOK, PILLAR, PLINTH, level, positions


def with_whites(structure, cells):
    for cell in cells:
        structure = structure.glued(cell, Die(Colour.WHITE))
    return structure


def test_bullet_agrees_with_the_margin_table_on_1000_positions():
    seen = Counter()
    for structure in positions(1000):
        if structure.balance is Balance.STEADY:
            seen["steady"] += 1
            assert Body.of(structure).stands()
        elif not may_stand(structure):
            seen["topple"] += 1
            assert not stands(structure)
    assert seen["steady"] > 700
    assert seen["topple"] > 50


def test_verdicts_leave_no_poses_behind():
    for structure in positions(100):
        stands(structure)
    assert TransformState.get_num_states() < 500


@pytest.mark.parametrize("width", [100, 400])
def test_a_steady_wall_stands_however_wide(width):
    row = [(x, 1, 0) for x in range(-width // 2, width // 2)]
    assert stands(Structure.at_start(level([((-width // 2, 0, 0), (width // 2, 0, 0))], row, lattice="hex")))


@pytest.mark.parametrize("height", [10, 200, 1000])
@pytest.mark.parametrize(("margin", "verdict"), [(0.031, True), (-0.031, False)])
def test_the_table_holds_for_slender_towers(height, margin, verdict):
    needle = Structure.at_start(level([((0, 0, 0), (0, 0, 0))], [(0, y, 0) for y in range(1, height)]))
    assert Body.of(needle).leaning_to(0.5 - margin, 0.1).stands() is verdict


@pytest.mark.parametrize("length", [8, 30, 80])
@pytest.mark.parametrize(("margin", "verdict"), [(0.031, True), (-0.031, False)])
def test_the_table_holds_for_long_footings(length, margin, verdict):
    beam = Body.of(Structure.at_start(level([((-length, 0, 0), (0, 0, 0))], [(-x, 1, 0) for x in range(length + 1)])))
    assert beam.leaning_to(0.5 - margin, 0.1).stands() is verdict
    assert beam.leaning_to(-length / 3, 0.5 - margin).stands() is verdict


@pytest.mark.parametrize(
    ("stone", "dice", "added"),
    [
        (PILLAR, HOOK, [(x, 4, 0) for x in (2, 3, 4)]),
        ([*PLINTH, ((-1, 2, -1), (0, 2, 1))], [(0, 1, 0), (1, 1, 0)], [(x, 1, 0) for x in range(2, 7)]),
        ([*PLINTH, ((4, 0, -1), (4, 6, 1))], [(1, 1, 0)], [(1, 2, 0), (1, 3, 0), (2, 3, 0), (3, 3, 0), (3, 4, 0)]),
    ],
    ids=["hooked", "under a ceiling", "against a pillar"],
)
def test_stone_braces_a_structure_that_would_topple(stone, dice, added):
    structure = with_whites(Structure.at_start(level(stone, dice)), added)
    assert structure.balance is Balance.TOPPLE
    assert may_stand(structure)
    assert stands(structure)


@pytest.mark.parametrize(("lean", "verdict"), [(0.7, True), (1.1, True), (1.3, True), (1.5, True), (4, False)])
def test_rounding_does_not_decide_a_hook_s_verdict(lean, verdict):
    hook = Body.of(with_whites(Structure.at_start(level(PILLAR, HOOK)), [(x, 4, 0) for x in (2, 3, 4)]))
    nudges = np.random.default_rng(0).normal(0, 2e-6, (10, 2))
    assert {hook.leaning_to(0.5 + lean + x, z).stands() for x, z in nudges} == {verdict}


def test_an_arm_that_the_table_would_prop_up_has_fallen():
    assert not stands(with_whites(Structure.at_start(level(PLINTH, [(0, 1, 0)])), [(x, 1, 0) for x in range(1, 30)]))


@pytest.mark.parametrize(
    ("margin", "balance"), [(0.0301, "steady"), (0.53 - 0.5, "teeter"), (-0.03, "teeter"), (-0.0301, "topple")]
)
def test_the_ends_of_the_band_teeter(margin, balance):
    assert Balance.at(margin) == balance


def test_a_fall_tips_the_way_it_leans_then_breaks_and_comes_to_rest():
    cells = [(0, y, 0) for y in range(2, 6)] + [(x, 5, 0) for x in range(1, 5)]
    collapse = Collapse(with_whites(Structure.at_start(level(PLINTH, [(0, 1, 0)])), cells))
    began = collapse.poses().middles
    while not collapse.is_broken:
        whole = collapse.poses().middles
        collapse.step()
    assert np.linalg.norm(whole - whole[0], axis=1) == pytest.approx(np.linalg.norm(began - began[0], axis=1), abs=0.01)
    assert whole[:, 0].mean() > began[:, 0].mean() + 0.5
    while not collapse.is_over:
        collapse.step()
    heights = collapse.poses().middles[:, 1]
    assert heights.min() > 0.4
    assert (heights < 0.6).sum() >= 5
