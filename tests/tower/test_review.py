"""The chance to win, and a game split into choices and luck."""

from dataclasses import replace

import pytest

from diedie.campaign.catalogue import read_record
from diedie.sentences import tell_reason
from diedie.tower.dice import Colour
from diedie.tower.formats.record import Record, replay
from diedie.tower.physics import stands
from diedie.tower.players.review import Review, TurnReview, review
from diedie.tower.players.win_chance import cascade_of
from diedie.tower.rules import Move, new_game, play_turn
from tests.support import TESTS, VECTORS
from tests.support.sessions import BRINK

LOW_BRINK = replace(BRINK.level, goal_height=3)
FALL = 3, 1, 0


def test_a_needless_fall_is_all_choice_and_no_luck():
    game, turn = play_turn(new_game(LOW_BRINK, "1"), FALL, stands)
    found = review(Record(LOW_BRINK, "1", (turn,), game.outcome))
    (only,) = found.turns
    assert (only.before, only.chosen, only.after) == pytest.approx((1, 0, 0))
    assert (found.turning_point, found.cost, found.luck) == pytest.approx((1, 1, 0))
    assert LOW_BRINK.is_finish(only.best.cell)
    assert tell_reason(only.reason) == "Its risk of a fall was 0%, and your move's was 100%."


def test_the_move_that_cuts_off_the_finish_is_a_choice_that_leaves_no_chance():
    last = review(read_record(VECTORS / "cut-off.json")).turns[-1]
    assert (last.chosen, last.after) == (0, 0)
    assert last.before > 0
    assert tell_reason(last.reason) == "Its risk of a cut-off was 0%, and your move's was 100%."


@pytest.mark.parametrize("name", ["first-steps", "round-the-keep", "first-course", "last-orders"])
def test_the_experts_win_ends_at_certainty_and_has_no_turning_point(name):
    record = read_record(TESTS / "wins" / f"{name}.json")
    found = review(record)
    assert (len(found.turns), found.turns[-1].after, found.turning_point) == (len(record.turns), 1, None)
    assert found.turns[0].before > 0.6
    for game, turn, judged in zip(replay(record), record.turns, found.turns, strict=False):
        assert 0 <= judged.chosen <= judged.before <= 1
        assert judged.best in game.position.legal_moves()
        assert (judged.best == turn.move) == (tell_reason(judged.reason) == "")
        cascade = cascade_of(game.position, turn)
        assert [cascade.patch.cell_list(path) for path in cascade.paths.T] == [list(turn.cells)]


def test_a_game_of_no_turns_has_an_empty_review():
    record = read_record(VECTORS / "cut-off.json")
    empty = review(replace(record, turns=()))
    assert (empty.turning_point, empty.cost, empty.luck) == (None, 0, 0)


@pytest.mark.parametrize(("costs", "turning_point"), [((0.09, 0.05), None), ((0.2, 0.4, 0.3), 2)])
def test_the_turning_point_is_the_dearest_choice_of_ten_points_or_more(costs, turning_point):
    turns = (TurnReview(0.5, 0.5 - cost, 0.5, Move(Colour.RED, FALL), None) for cost in costs)
    assert Review(tuple(turns)).turning_point == turning_point
