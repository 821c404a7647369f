"""These rules choose the next puzzle of each series."""

from collections.abc import Iterable, Mapping
from datetime import date
from random import Random

from diedie.campaign.pool import PoolPuzzle
from diedie.campaign.trainer.daily import daily_puzzle
from diedie.campaign.trainer.history import PuzzleTry, Series, TrainerHistory, TrainerMode

REPEAT_AFTER_TRIES, REPEAT_AFTER_SECONDS = 20, 20 * 3600  # whichever comes first
NEW_BETWEEN_REPEATS = 5
STREAK_START, STREAK_STEP = 600, 75

# These are in rating points.
_EASIER = 70  # than a settled player, who then solves three in five, at a cost of 4% of the information
_SCATTER = 50
_SAME_THEME = 60  # the handicap of a puzzle with the main theme of the last
_SEEN_IN_STREAK = 150


def next_puzzle(
    puzzles: Mapping[str, PoolPuzzle], history: TrainerHistory, series: Series, now: float, luck: Random
) -> PoolPuzzle | None:
    """Choose a puzzle for a series that has none open, or return None if it has run out."""
    if series.mode is TrainerMode.DAILY:
        return daily_puzzle(puzzles.values(), date.fromisoformat(series.subject))
    # To meet the open rated puzzle elsewhere would be a way round it.
    held = {each.puzzle for each in history.of(Series(TrainerMode.RATED)) if each.result is None}
    puzzles = {key: each for key, each in puzzles.items() if key not in held} if held else puzzles
    match series.mode:
        case TrainerMode.STREAK:
            return _harder(puzzles, history, series, luck)
        case TrainerMode.MISSED:
            return next((puzzles[each.puzzle] for each in missed_tries(puzzles, history)), None)
        case TrainerMode.THEME:
            return _at_level(
                {key: each for key, each in puzzles.items() if series.subject in each.themes}, history, luck
            )
    return _due_again(puzzles, history, series, now) or _at_level(puzzles, history, luck)


def missed_tries(puzzles: Mapping[str, PoolPuzzle], history: TrainerHistory) -> list[PuzzleTry]:
    """List the tries whose puzzles are to come again, without any that has been withdrawn."""
    return [each for each in history.to_repeat if each.puzzle in puzzles]


def _due_again(
    puzzles: Mapping[str, PoolPuzzle], history: TrainerHistory, series: Series, now: float
) -> PoolPuzzle | None:
    """Choose a missed puzzle whose answer has had time to fade, unless another has only just been repeated."""
    lately = history.of(series)[-NEW_BETWEEN_REPEATS:]
    if len(lately) < NEW_BETWEEN_REPEATS or not all(map(history.is_first_sight, lately)):
        return None
    for each in missed_tries(puzzles, history):
        place = history.latest_places[each.puzzle]
        if (
            len(history.tries) - place > REPEAT_AFTER_TRIES
            or now - history.tries[place].dealt_at > REPEAT_AFTER_SECONDS
        ):
            return puzzles[each.puzzle]
    return None


def _at_level(puzzles: Mapping[str, PoolPuzzle], history: TrainerHistory, luck: Random) -> PoolPuzzle | None:
    """Choose an unseen puzzle near the player's rating. Once all have been seen, the longest unseen come round."""
    places, target = history.latest_places, _level_for(history)
    choices = [each for key, each in puzzles.items() if key not in places]
    if not choices:
        choices = sorted(puzzles.values(), key=lambda each: places[each.id])[: len(puzzles) // 2 + 1]
    last = puzzles.get(history.tries[-1].puzzle) if history.tries else None
    handicaps = ((each, _SAME_THEME * (last is not None and each.themes[0] is last.themes[0])) for each in choices)
    return _nearest(handicaps, target, luck)


def _level_for(history: TrainerHistory) -> float:
    """Give the rating to deal at. An even chance tells most about the player, and so is best while little is known."""
    points, deviation, _ = history.rating
    results = [each.is_clean for each in history.tries if each.rating]
    if results and all(results):
        # The rating lags far behind a player who has yet to miss, and easy wins would fix it there.
        return points + (len(results) - 1) * deviation / 2
    return points if history.is_provisional else points - _EASIER


def _harder(
    puzzles: Mapping[str, PoolPuzzle], history: TrainerHistory, series: Series, luck: Random
) -> PoolPuzzle | None:
    """Choose a puzzle that is rated above the Streak's last. A Streak that solves the hardest goes on downwards."""
    played = {each.puzzle: each.puzzle_rating for each in history.of(series)}
    left, hardest = [each for key, each in puzzles.items() if key not in played], max(played.values(), default=0)
    choices = [each for each in left if each.rating > hardest] or left
    target = max(STREAK_START + STREAK_STEP * len(played), hardest)
    return _nearest(((each, _SEEN_IN_STREAK * (each.id in history.latest_places)) for each in choices), target, luck)


def _nearest(handicaps: Iterable[tuple[PoolPuzzle, int]], target: float, luck: Random) -> PoolPuzzle | None:
    costs = ((abs(each.rating - target) + handicap + luck.uniform(0, _SCATTER), each) for each, handicap in handicaps)
    return min(costs, key=lambda pair: pair[0], default=(0, None))[1]
