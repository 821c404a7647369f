"""The expert's haste, its plan for its hand, and the short cuts that keep its games cheap."""

from dataclasses import replace

import numpy as np
import pytest

from diedie.tower.dice import KINDS
from diedie.tower.forecast.cascades import all_cascades
from diedie.tower.formats.record import replay
from diedie.tower.players import Player, play_out
from diedie.tower.players.expert import best_for_finish, rate_for_finish
from diedie.tower.players.hand import cost_to_hand
from diedie.tower.players.recall import recalled_moves
from diedie.tower.rules import Position, new_game
from diedie.tower.structure import Structure
from tests.support.levels import PLINTH, level, start

KIND = {str(kind): kind for kind in KINDS}
HEAVY = [(0, 1, 0, "white", 30), (0, 2, 0)]
MAST = level(PLINTH, HEAVY, goal_height=14, hand=2, format=2)
ARM = level(PLINTH, HEAVY, [((9, 1, -1), (11, 4, 1))], goal_height=2, hand=2, format=2)
LANE_STONE = [((-3, 0, -3), (9, 0, 3)), ((3, 1, -3), (6, 5, -1)), ((3, 1, 1), (6, 5, 3)), ((3, 2, 0), (6, 5, 0))]
LANE = level(LANE_STONE, HEAVY, [((7, 1, 0), (7, 1, 0))], goal_height=2, hand=2, format=2)


def holding(a_level, *names):
    held = tuple(KIND[name] for name in names)
    return Position(Structure.at_start(a_level), held[0], None, held)


def cost_of_first(a_level, *names):
    return cost_to_hand(holding(a_level, *names), np.array([8.0]))[0]


@pytest.mark.parametrize(
    ("needs_it", "does_not", "special"),
    [
        (MAST, ARM, "rising yellow"),
        (ARM, MAST, "flat yellow"),
        (ARM, MAST, "feather yellow"),
        (LANE, MAST, "short yellow"),
    ],
)
def test_a_special_die_is_dear_to_spend_only_where_it_will_be_needed(needs_it, does_not, special):
    assert cost_of_first(needs_it, special, "yellow") > cost_of_first(does_not, special, "yellow") == 0


def test_keeping_a_plug_has_a_cost():
    assert cost_of_first(MAST, "green", "purple") > cost_of_first(MAST, "green", "yellow")


@pytest.mark.parametrize("player", [Player.EXPERT, Player.HURRIED])
def test_a_rising_die_is_kept_until_it_can_finish(player):
    played = [
        player.best_moves(holding(replace(MAST, goal_height=height), "rising green", "yellow"))[0].kind
        for height in (14, 6)
    ]
    assert played == [KIND["yellow"], KIND["rising green"]]


def test_only_the_expert_in_a_hurry_risks_a_fall_to_gain_ground():
    games = list(replay(play_out(start("sideways"), Player.HURRIED, "1")))[:-1]
    usual, hurried = ([best_for_finish(game.position, hurry) for game in games] for hurry in (False, True))
    assert sum(each.loss for each in hurried) > sum(each.loss for each in usual)
    assert sum(each.distance for each in hurried) < sum(each.distance for each in usual)


def test_the_quick_choice_is_rated_in_full_and_is_about_as_good_as_the_best():
    for game in list(replay(play_out(LANE, Player.EXPERT, "1")))[:4]:
        chosen, scores = (
            best_for_finish(game.position),
            {each.move: each.score for each in rate_for_finish(game.position)},
        )
        assert chosen.score == pytest.approx(scores[chosen.move])
        assert chosen.score > 0.95 * max(scores.values())


def test_the_cascades_from_some_cells_are_those_that_the_cells_have_alone():
    structure, kind = Structure.at_start(LANE), KIND["yellow"]
    cells = structure.legal_cells(kind)
    ((every,), (few,)) = all_cascades(structure, kind, cells), all_cascades(structure, kind, cells[1::3])
    picked = every.starting_from(cells[1::3])
    assert picked.chance_of(picked.margins()) == pytest.approx(few.chance_of(few.margins()))


def test_an_early_position_is_thought_about_once_whatever_the_order_of_the_hand():
    asked = []

    def strategy(position):
        asked.append(position)
        return position.legal_moves()

    for hand in ("red", "blue"), ("blue", "red"), ("red", "green"):
        recalled_moves(strategy, replace(holding(MAST, *hand), dealt=KIND["red"]))
    recalled_moves(strategy, new_game(ARM, "1").position)
    assert len(asked) == 3
