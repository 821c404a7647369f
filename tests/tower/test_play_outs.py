"""The review's play-outs, and the correction that they make to its estimate."""

from itertools import islice

import numpy as np
import pytest

from diedie.campaign.course import endless
from diedie.tower.players import Player, play_out
from diedie.tower.players.correction import Example, corrected_chances, fitted_to, targets
from diedie.tower.players.estimate import fitted_chances
from diedie.tower.players.play_outs import DOUBTFUL, play_outs
from diedie.tower.players.review import review, steps_of
from tests.support.frozen import frozen_level, frozen_win


@pytest.fixture(scope="module")
def careless():
    return play_out(frozen_level("fair-warning"), Player.ROTE, "3", most_turns=5)


def turns_of(played):
    return [[step.turn for step in each] for each in played]


def test_play_outs_begin_at_doubtful_positions_and_stop_when_their_turns_are_spent(careless, monkeypatch):
    monkeypatch.setattr("diedie.tower.players.play_outs.PLAY_OUT_TURNS", 6)
    played = list(play_outs(steps_of(careless)))
    lengths = [len(each) - 1 for each in played]
    assert sum(lengths[:-1]) < 6 <= sum(lengths)
    assert all(each[0].turn in careless.turns and each[0].estimate.after() < DOUBTFUL for each in played)
    assert turns_of(play_outs(steps_of(careless))) == turns_of(played)


def test_a_safe_game_is_played_on_from_its_poorest_position_and_each_time_with_new_draws():
    steps = list(steps_of(frozen_win("first-steps")))
    played = list(islice(play_outs(steps), 3))
    poorest = min(steps[:-1], key=lambda step: step.estimate.after())
    assert [each[0] for each in played] == 3 * [poorest]
    assert len({poorest.after.seed, *(each[1].before.seed for each in played)}) == 4


def test_endless_has_no_win_to_play_for_and_so_no_correction():
    record = play_out(endless().level, Player.CLIMBER, "1", most_turns=3)
    assert corrected_chances(steps_of(record)) is fitted_chances


@pytest.mark.parametrize("finish", [0.05, 0.5, 0.95])
def test_a_corrected_estimate_comes_to_what_the_play_outs_show(careless, finish):
    inputs = list(steps_of(careless))[-1].estimate.inputs
    found = 8 * [Example(inputs[-1], True, finish, inputs[:-1], np.zeros(len(inputs) - 1))]
    assert fitted_to(found)(inputs)[-1] == pytest.approx(finish, abs=0.03)


def test_a_target_takes_on_the_errors_that_follow_in_its_own_play_out_and_no_other():
    def example(is_first, finish):
        return Example(None, is_first, finish, None, np.array([1 - finish]))

    found, halves = [example(True, 0), example(False, 1), example(True, 0), example(True, 1)], np.full(4, 0.5)
    assert targets(found, halves, halves) == pytest.approx([0.9, 1, 0.5, 1])


@pytest.mark.slow
def test_the_review_sees_through_a_level_that_the_network_misjudges():
    # The expert wins nearly every game from here, by a pier that it has yet to build.
    record = play_out(frozen_level("die-die-die"), Player.EXPERT, "1", most_turns=1)
    (step,), (turn,) = steps_of(record), review(record).turns
    assert step.estimate.after() < 0.4
    assert turn.after > 0.75
