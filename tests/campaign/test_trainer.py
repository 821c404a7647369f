"""The trainer's rules: the rating, the dealing, the daily puzzle, Streak, and a player's strong and weak themes."""

from datetime import date, timedelta
from itertools import pairwise
from random import Random
from statistics import fmean, median

import pytest

from benchmarks.trainer_ratings import errors, simulated_history
from diedie.campaign.course import Course, find_course
from diedie.campaign.pool import pool
from diedie.campaign.trainer.daily import WEEKS_APART, daily_puzzle
from diedie.campaign.trainer.dealing import NEW_BETWEEN_REPEATS, REPEAT_AFTER_SECONDS, next_puzzle
from diedie.campaign.trainer.glicko import GlickoRating, rated
from diedie.campaign.trainer.history import PuzzleTry, Series, TrainerHistory, TrainerMode, TryResult
from diedie.campaign.trainer.strengths import theme_strengths
from diedie.errors import BadInput
from diedie.tower.puzzles.themes import Theme
from tests.support.trainer import made_up_pool

POOL = made_up_pool(1000)
RATED, MISSED = Series(TrainerMode.RATED), Series(TrainerMode.MISSED)
MONDAY = date(2027, 1, 4)
DAYS = [MONDAY + timedelta(days) for days in range(7 * (WEEKS_APART + 4))]


def played(series, solves, times, puzzles=POOL, history=None, now=0):
    """Deal that many puzzles of the series, or all that it has. `solves` says whether the player solves one."""
    history, luck = history or TrainerHistory([]), Random(1)
    for _ in range(times):
        if puzzle := next_puzzle(puzzles, history, series, now, luck):
            dealt = PuzzleTry(str(len(history.tries)), series, puzzle.id, puzzle.rating, now)
            result = TryResult.SOLVED if solves(puzzle) else TryResult.MISSED
            history = TrainerHistory([*history.tries, TrainerHistory([*history.tries, dealt]).ended(dealt, result)])
    return history


def always(_):
    return True


def never(_):
    return False


def test_the_worked_example_of_glickmans_paper():
    results = [(GlickoRating(1400, 30), True), (GlickoRating(1550, 100), False), (GlickoRating(1700, 300), False)]
    points, deviation, volatility = rated(GlickoRating(1500, 200, 0.06), results)
    # The paper rounds as it goes.
    assert (points, deviation) == pytest.approx((1464.06, 151.52), abs=0.015)
    assert 0.05999 <= volatility < 0.06


def test_a_great_upset_raises_the_volatility():
    assert rated(GlickoRating(1500, 50), [(GlickoRating(2400, 50), True)] * 5).volatility > 0.0601


@pytest.mark.parametrize("strength", [800, 1200, 1600, 2000])
def test_most_players_of_a_fixed_strength_settle_within_100_points_in_30_puzzles(strength):
    found = errors(made_up_pool(300), strength, players=25)
    assert median(map(abs, found)) < 70
    assert fmean(abs(each) <= 100 for each in found) > 0.65


def test_a_settled_player_solves_about_three_in_five_and_is_rated_once_on_each_puzzle():
    counted = [each for each in simulated_history(POOL, 1700, 200, Random(2)).tries if each.rating]
    assert len({each.puzzle for each in counted}) == 200
    assert 0.53 < fmean(each.is_clean for each in counted[20:]) < 0.67
    assert fmean(POOL[one.puzzle].themes == POOL[other.puzzle].themes for one, other in pairwise(counted)) < 0.1


def test_a_missed_puzzle_comes_back_unrated_after_a_while_and_not_again_once_it_is_solved():
    first = played(RATED, never, 1)
    missed, history = first.tries[0].puzzle, played(RATED, always, 60, history=first)
    (again,) = [each for each in history.tries[1:] if each.puzzle == missed]
    assert (history.tries.index(again), again.rating, history.to_repeat) == (21, None, [])
    next_day = played(RATED, always, NEW_BETWEEN_REPEATS, history=first, now=REPEAT_AFTER_SECONDS + 1)
    assert next_day.tries[-1].puzzle == missed


def test_repeats_never_crowd_out_new_puzzles():
    history = played(RATED, never, 90)
    repeats = [place for place, each in enumerate(history.tries) if not each.rating]
    assert len(repeats) > 5
    assert min(later - earlier for earlier, later in pairwise(repeats)) > NEW_BETWEEN_REPEATS


def test_the_missed_puzzles_can_be_played_through_at_once_without_a_withdrawn_one():
    history = played(RATED, never, 3)
    withdrawn, *others = (each.puzzle for each in history.tries)
    after = played(MISSED, always, 9, {key: each for key, each in POOL.items() if key != withdrawn}, history)
    assert ([each.puzzle for each in after.of(MISSED)], after.rating) == (others, history.rating)


def test_when_the_pool_runs_out_the_oldest_puzzles_come_round_unrated():
    history = played(RATED, always, 30, made_up_pool(10))
    assert [each.rating is not None for each in history.tries] == [True] * 10 + [False] * 20
    dealt = [each.puzzle for each in history.tries]
    assert all(len(set(dealt[first : first + 5])) == 5 for first in range(25))


def test_practice_keeps_to_its_theme_and_is_unrated():
    history = played(Series(TrainerMode.THEME, Theme.WIND.value), always, 8)
    assert {POOL[each.puzzle].themes for each in history.tries} == {(Theme.WIND,)}
    assert (len(history.first_tries), len(history.ratings)) == (8, 1)


def test_no_other_series_deals_the_rated_puzzle_that_is_open():
    (puzzle,) = (puzzles := made_up_pool(1)).values()
    history = TrainerHistory([PuzzleTry("open", RATED, puzzle.id, puzzle.rating, 0)])
    for series in history.streak, Series(TrainerMode.THEME, puzzle.themes[0].value):
        assert next_puzzle(puzzles, history, series, 0, Random(1)) is None


def test_a_streak_grows_harder_until_a_miss_and_the_best_is_kept():
    first = TrainerHistory([]).streak
    history = played(first, never, 1, history=played(first, always, 12))
    ratings = [each.puzzle_rating for each in history.tries]
    assert ratings[0] < 700 and ratings[-1] > 1400 and ratings == sorted(set(ratings))
    assert history.streak != first
    history = played(history.streak, always, 3, history=history)
    assert (history.streak_lengths[history.streak], history.best_streak, len(history.ratings)) == (3, 12, 1)


def test_a_theme_that_the_player_cannot_do_is_weak_and_one_that_they_always_can_is_strong():
    def solves(puzzle):
        return {Theme.GLASS: False, Theme.WIND: True}.get(puzzle.themes[0], puzzle.number % 2)

    weakest, strongest, *_ = theme_strengths(POOL, played(RATED, solves, 70))
    assert (weakest.theme, weakest.is_weak, weakest.solved) == (Theme.GLASS, True, 0)
    assert (strongest.theme, strongest.is_strong, strongest.solved) == (Theme.WIND, True, strongest.tried)


@pytest.mark.parametrize("solves", [always, never])
def test_a_player_who_does_alike_at_every_theme_has_no_strong_or_weak_one(solves):
    assert not any(each.is_strong or each.is_weak for each in theme_strengths(POOL, played(RATED, solves, 50)))


@pytest.fixture(scope="module")
def dailies():
    return [daily_puzzle(POOL.values(), day) for day in DAYS]


def test_the_daily_puzzle_grows_harder_through_each_week_and_does_not_repeat_soon(dailies):
    by_weekday = [fmean(each.rating for each in dailies[weekday::7]) for weekday in range(7)]
    assert by_weekday == sorted(by_weekday) and by_weekday[0] < 950 and by_weekday[-1] > 2050
    ids, span = [each.id for each in dailies], 7 * WEEKS_APART
    assert all(len(set(ids[first : first + span])) == span for first in range(0, 28, 7))


def test_a_date_keeps_its_puzzle_when_others_are_added_or_withdrawn(dailies):
    later = [each for each in (POOL | made_up_pool(500, first=1001)).values() if each is not dailies[0]]
    assert [daily_puzzle(later, day) for day in DAYS[7:21]] == dailies[7:21]
    assert daily_puzzle(later, MONDAY) is not dailies[0]
    assert [each.number for each in dailies[:7]] == [932, 776, 906, 204, 230, 984, 516]


def test_a_puzzle_of_the_pool_is_found_by_its_id():
    puzzle = next(iter(pool().values()))
    course = find_course(puzzle.id)
    assert (course.level, course.title) == (puzzle.level, f"Puzzle {puzzle.number}")
    assert Course.stored(puzzle.id, puzzle.level) == course
    with pytest.raises(BadInput, match="no such puzzle"):
        find_course("pool-0")
