"""The chance to win, and a game split into choices and luck."""

import re
from dataclasses import replace
from itertools import pairwise
from statistics import fmean

import numpy as np
import pytest

from benchmarks.rollouts import weak_game
from diedie.campaign.catalogue import read_record
from diedie.campaign.course import endless
from diedie.sentences import tell_finding, tell_reason
from diedie.session.advice_scheduler import AdviceRequest, AdviceScheduler
from diedie.tower.dice import Colour
from diedie.tower.forecast.cascades import all_cascades
from diedie.tower.formats.record import Record, record_to_json, replay
from diedie.tower.level import Wind
from diedie.tower.physics import stands
from diedie.tower.players import Player, play_out
from diedie.tower.players.correction import targets
from diedie.tower.players.estimate import MoveEstimate, fitted_chances
from diedie.tower.players.expert import footing_for, rate_for_finish
from diedie.tower.players.hint import hint
from diedie.tower.players.rating import MoveOutcomes
from diedie.tower.players.reasons import Merit, Reason
from diedie.tower.players.review import Review, TurnReview, review, steps_of, weigh_turn
from diedie.tower.rules import Move, new_game, play_cascade, play_turn
from diedie.words import percent
from tests.support import VECTORS
from tests.support.frozen import frozen_level, frozen_win
from tests.support.sessions import BRINK
from training import fit_estimate
from training.estimate_examples import examples

LOW_BRINK = replace(BRINK.level, goal_height=3)
FALL = 3, 1, 0


def verdict_of(found, is_won=False):
    return " ".join(map(tell_finding, found.verdict(is_won)))


def test_a_needless_fall_is_all_choice_and_no_luck():
    game, turn = play_turn(new_game(LOW_BRINK, "1"), FALL, stands)
    found = review(Record(LOW_BRINK, "1", (turn,), game.outcome))
    (only,) = found.turns
    assert (only.before, only.chosen, only.after) == pytest.approx((1, 0, 0))
    assert (found.turning_point, only.cost, only.luck) == pytest.approx((1, 1, 0))
    assert LOW_BRINK.is_finish(only.best.cell)
    assert tell_reason(only.reason) == "Its risk of a fall was 0%, and your move's was 100%."


def test_the_move_that_cuts_off_the_finish_is_a_choice_that_leaves_no_chance():
    last = review(read_record(VECTORS / "cut-off.json")).turns[-1]
    assert (last.chosen, last.after) == (0, 0)
    assert last.before > 0
    assert tell_reason(last.reason) == "Its risk of a cut-off was 0%, and your move's was 100%."


@pytest.mark.parametrize("name", ["first-steps", "round-the-keep", "first-course", "last-orders"])
def test_the_experts_win_ends_at_certainty_and_has_no_turning_point(name):
    record = frozen_win(name)
    found = review(record)
    assert (len(found.turns), found.turns[-1].after, found.turning_point) == (len(record.turns), 1, None)
    assert found.turns[0].before > 0.6
    for game, turn, judged in zip(replay(record), record.turns, found.turns, strict=False):
        assert 0 <= judged.chosen <= judged.before <= 1
        assert judged.best in game.position.legal_moves()
        assert (judged.best == turn.move) == (tell_reason(judged.reason) == "")


def shown_odds(position, move):
    """What the adviser ends by telling the window of that move."""
    scheduler = AdviceScheduler(position.holding(move.kind))
    scheduler.request = AdviceRequest(move.cell)
    return list(iter(scheduler.step, None))[-1].cell_odds


def test_the_review_quotes_the_chances_that_the_window_showed_where_bullet_differs_from_the_estimate():
    record = play_out(frozen_level("compass-rose"), Player.CLIMBER, "2")
    position, move = list(replay(record))[-2].position, record.turns[-1].move
    last, shown = review(record).turns[-1], shown_odds(position, move)
    estimate = next(each.ruin for each in rate_for_finish(position) if each.move == move)
    assert abs(estimate - shown.fall) > 0.02
    assert last.reason == Reason(Merit.RISKED_FALL_LESS, shown_odds(position, last.best).fall, shown.fall)
    assert percent(shown.fall) in tell_reason(last.reason)


def test_a_move_that_bullet_lets_stand_is_not_charged_for_the_fall_that_the_expert_expects():
    steps = weak_game(frozen_level("second-foot"), "pilot2")
    step = next(step for step in steps if step.before.structure.ahead.margin < 0 and step.turn.stood)
    position, move = step.before.position, step.turn.move
    (cascades,) = all_cascades(position.structure, move.kind, [move.cell])
    assert MoveOutcomes.of(cascades, footing_for(cascades)).goes_on == 0
    assert shown_odds(position, move).loss == pytest.approx(0)
    assert step.estimate.rating().loss == pytest.approx(0)


def test_a_hint_quotes_the_chance_to_finish_that_the_window_shows():
    games = [list(replay(frozen_win(name))) for name in ("pinhead", "knife-edge", "lintel")]
    hints = [(game.position, hint(game.position)) for each in games for game in each[-3:-1]]
    quoting = [(position, *found) for position, found in hints if found.reason.merit is Merit.MAY_FINISH]
    assert quoting
    for position, move, reason in quoting:
        assert reason.chance == shown_odds(position, move).finish


def test_the_review_of_endless_does_not_speak_of_winning(diedie, tmp_path):
    path = tmp_path / "endless.json"
    path.write_bytes(record_to_json(play_out(endless().level, Player.CLIMBER, "1")))
    told = diedie("review", path)[1]
    assert "prospects" in told
    assert not re.search(r"\bwin|finish", told)


def test_a_game_of_no_turns_has_an_empty_review():
    record = read_record(VECTORS / "cut-off.json")
    empty = review(replace(record, turns=()))
    assert (empty.turning_point, verdict_of(empty)) == (None, "No move of yours cost much.")


@pytest.mark.parametrize(("costs", "turning_point"), [((0.09, 0.05), None), ((0.2, 0.4, 0.3), 2)])
def test_the_turning_point_is_the_dearest_choice_of_ten_points_or_more(costs, turning_point):
    turns = (TurnReview(0.5, 0.5 - cost, 0.5, Move(Colour.RED, FALL), None) for cost in costs)
    assert Review(tuple(turns)).turning_point == turning_point


@pytest.mark.parametrize(
    ("chances", "is_won", "told"),
    [
        ([(0.9, 0.85, 0.4), (0.4, 0.4, 1)], True, "You won, and no move of yours cost much."),
        ([(0.9, 0.5, 1)], True, "You won, but your move on turn 1 cut your chances from 90 in 100 to 50."),
        ([(0.9, 0.9, 0.9), (0.9, 0.3, 0)], False, "Your move on turn 2 cut your chances from 90 in 100 to 30."),
        (
            [(0.9, 0.7, 0)],
            False,
            "Your move on turn 1 cut your chances from 90 in 100 to 70. "
            "An unlucky cascade on turn 1 cut your chances from 70 in 100 to 0.",
        ),
        (
            [(0.8, 0.8, 0.7), (0.1, 0.1, 0)],
            False,
            "No move of yours cost much. An unlucky deal on turn 2 cut your chances from 70 in 100 to 10.",
        ),
        (
            [(top, top - 0.09, top - 0.1) for top in (0.4, 0.3, 0.2, 0.1)],
            False,
            "No one move cost much, but the small costs added up.",
        ),
    ],
)
def test_the_verdict_names_the_dearest_choice_and_any_worse_luck_in_a_loss(chances, is_won, told):
    turns = (TurnReview(*each, Move(Colour.RED, FALL), None) for each in chances)
    assert verdict_of(Review(tuple(turns)), is_won) == told


def test_the_luck_of_a_moves_cascades_averages_nothing():
    level = replace(frozen_level("fair-warning"), deck=(Colour.GREEN,), winds=(Wind(2, (-0.25, 0.0)),))
    game = new_game(level, "1")
    (cascades,) = all_cascades(game.structure, Colour.GREEN, [(-1, 7, 0)])
    turns = [play_cascade(game, Colour.GREEN, cascades.patch.cell_list(path), stands)[1] for path in cascades.paths.T]
    afters = np.array([MoveEstimate.of(game.position, turn).after() for turn in turns])
    chosen = MoveEstimate.of(game.position, turns[0].move).rating().score
    assert np.ptp(afters) > 0.01
    assert afters @ cascades.chances == pytest.approx(chosen, abs=np.ptp(afters) / 10)


@pytest.mark.parametrize("name", ["fair-warning", "thaw"])
def test_the_deals_are_neither_lucky_nor_unlucky_before_a_gust_or_a_thaw(name):
    lucks = []
    for seed in "123456":
        steps = steps_of(play_out(frozen_level(name), Player.CLIMBER, seed, most_turns=6))
        weighed = [weigh_turn(step.before.position, step.turn, fitted_chances) for step in steps]
        lucks += [best.score - after for (_, _, after), (best, _, _) in pairwise(weighed)]
    assert abs(fmean(lucks)) < 0.04


def test_a_player_who_ignores_the_coming_wind_is_told_so_before_it_blows():
    found = review(play_out(frozen_level("fair-warning"), Player.ROTE, "3", most_turns=5))
    assert found.turns[0].before > 0.85
    assert found.turning_point == 5
    assert tell_reason(found.turns[4].reason) == "It left the tower readier for the wind of turn 6."


def test_a_sound_tower_in_endless_has_good_prospects():
    assert min(turn.chosen for turn in review(play_out(endless().level, Player.EXPERT, "1", most_turns=6)).turns) > 0.7


@pytest.mark.slow
def test_the_reviews_estimate_can_be_fitted_again():
    found = [each for number in range(0, 12, 2) for each in examples(number)]
    inputs, samples = np.array([each.inputs for each in found]), np.vstack([each.sample for each in found])
    estimator = fit_estimate.fit(20 * found, np.random.default_rng(0))
    wanted = targets(found, estimator.chances(inputs), estimator.chances(samples))
    assert np.abs(estimator.chances(inputs) - wanted).mean() < wanted.std() / 2
