"""The expert for points, which also plays High Roller's towers."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from diedie.campaign.catalogue import read_level
from diedie.tower.dice import Colour, Die
from diedie.tower.formats.kinds import kind_named
from diedie.tower.lattice import Box
from diedie.tower.players.cascade_sampler import CascadeSampler
from diedie.tower.players.hint import hint
from diedie.tower.players.points import HURRIED, paced, planned_moves, prospects_after, rate_for_points
from diedie.tower.rules import Move, new_game
from tests.support import VECTORS
from tests.support.levels import levels, random_turns, special, steady

SQUARE = read_level(VECTORS / "traits" / "square.toml")


@settings(max_examples=60)
@given(special(levels()), st.integers(0, 10**6))
def test_the_sampler_lays_and_pays_a_cascade_as_the_rules_do(level, seed):
    level = replace(level, target=50, goal_height=0, finish=(), gems=())
    for before, turn, after in random_turns(level, seed, 4, steady):
        sampler = CascadeSampler(before.structure, [turn.kind])
        played = sampler.replay(turn.kind, turn.cells)
        assert (played.laid[0], played.height[0]) == (len(turn.cells), after.structure.height)
        assert played.shatters[0] == after.structure.is_shattered
        assert prospects_after(before.position, turn).points[0] == after.structure.points
        if after.structure.margin > 0:
            assert sampler.margins(played, before.structure.ahead)[0] <= after.structure.margin + 1e-9
        assert planned_moves(before.position)[0].move in before.position.legal_moves()


def test_a_die_that_lands_on_stone_widens_the_footing():
    start = new_game(replace(SQUARE, stone=(Box((0, 0, 0), (2, 1, 1)),), dice=SQUARE.dice[2:]), "1").structure
    sampler = CascadeSampler(start, [lead := kind_named("lead red", "the die")])
    margin = sampler.margins(sampler.replay(lead, [(2, 2, 0)]), start.ahead)[0]
    assert margin == pytest.approx(start.with_cascade(lead, [(2, 2, 0)]).margin) and margin > 0


def test_the_expert_plans_for_fewer_turns_in_a_hurry_and_never_for_more_than_it_has():
    endless = new_game(replace(SQUARE, turn_limit=None), "1").position
    assert 2 <= paced(endless, HURRIED).turns_left < paced(endless).turns_left
    assert [paced(replace(endless, turns_left=turns)).turns_left for turns in (1, 2, 5)] == [1, 2, 5]


def test_on_a_very_long_structure_the_expert_looks_at_a_part_and_any_move_can_be_reviewed():
    dice = tuple(((x, 2, 0), Die(Colour.WHITE)) for x in range(200))
    position = new_game(replace(SQUARE, stone=(Box((0, 0, 0), (199, 1, 0)),), dice=dice, hand=1), "1").position
    far = Move(position.dealt, (190, 3, 0))
    assert len(planned_moves(position)) < len(position.legal_moves())
    assert hint(position).move in position.legal_moves()
    assert next(each for each in rate_for_points(position, rival=far) if each.move == far).score > 0
