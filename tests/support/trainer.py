"""Made-up pools, and ways to play the trainer's puzzles."""

from random import Random

import msgspec

from diedie.campaign.pool import PoolPuzzle
from diedie.session.cascade_finder import answered
from diedie.tower.formats.level import level_to_table
from diedie.tower.puzzles.themes import Theme
from tests.support.levels import puzzle

THEMES = Theme.PLUG, Theme.GLASS, Theme.WIND, Theme.COUNTERWEIGHT, Theme.SACRIFICE


def made_up_pool(size, first=1):
    """Its ratings are spread evenly from 600 to 2,600, and every puzzle has the same level."""
    table, whim = msgspec.Raw(msgspec.json.encode(level_to_table(puzzle("hex-2")))), Random(first)
    numbers = range(first, first + size)
    puzzles = (PoolPuzzle(number, whim.randint(600, 2600), (whim.choice(THEMES),), table) for number in numbers)
    return {each.id: each for each in puzzles}


def wrong_answer(position):
    """Give a wrong move with its cascade and refutation: one that leaves the game going, if there is such a move."""
    answers = (answered(position, move) for move in position.legal_moves())
    wrong = [each for each in answers if each.refutation]
    return next((each for each in wrong if each.refutation.best_try), wrong[0])


def miss(session):
    session.play_now(*wrong_answer(session.attempt.game.position))


def solve(session):
    while not session.is_over:
        session.play_now(*answered(session.attempt.game.position, None))
