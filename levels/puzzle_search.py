"""Searches for rough puzzles, which are sound and on a theme but not yet trimmed.

Those of one die or two come from random positions, and longer ones from shorter ones. One on a rare theme can also be
changed step by step, for as long as it keeps that theme, until it is a new puzzle.
"""

from collections.abc import Container, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from random import Random

from diedie.errors import BadInput
from diedie.tower.level import Level
from diedie.tower.puzzles.proof import keys_among
from diedie.tower.puzzles.solver import Solver
from diedie.tower.puzzles.themes import KeyAnalysis, Theme
from diedie.tower.start_check import check_start
from diedie.tower.structure import Move, Structure
from levels.puzzle_changes import changed, lengthened
from levels.puzzle_goals import with_finishes, with_target
from levels.puzzle_likeness import LEAST_DIFFERENCE, answer_of, difference
from levels.puzzle_standard import LEAST_MOVES, Study
from levels.puzzle_starts import Wanted, is_grounded, random_start

_POSITIONS = 40_000  # for a proof, which must stay quick to answer
_POSITIONS_FOR_FINISHES = 8_000  # a start that takes more is passed over, since a new one is cheaper
_STARTS, _GOALS_A_START, _LENGTHENINGS, _STEPS = 120, 2, 20, 400
_NEAR_FINISHES = 0.35  # the share that are kept of finishes beside the starting dice, which are common and much alike
_SPARE_DIFFERENCE = 3  # cells, since trimming brings a puzzle nearer to the one that it came from


def sound_study(level: Level) -> Study | None:
    """Study the puzzle if it is legal, has just one key and needs every die. This stops at the first doubt."""
    with suppress(BadInput):
        if (level.finish_cells or level.target) and is_grounded(level):
            start, supply = check_start(level), level.puzzle
            solver, moves = Solver(start, _POSITIONS), start.legal_moves(supply)
            if len(moves) >= LEAST_MOVES and not solver.wins(supply, len(supply) - 1):
                match list(islice(keys_among(solver, moves, supply), 2)):
                    case [key]:
                        return Study(level, _POSITIONS, KeyAnalysis(start, key, supply, _POSITIONS))
    return None


def is_good(study: Study, themes: Container[Theme]) -> bool:
    return study.is_playable and study.theme in themes and not any(study.dull_points())


def from_random_starts(wanted: Wanted, random: Random) -> Iterator[Study]:
    """Yield sound puzzles of the wanted size. Many have the wanted theme, but not all."""
    if wanted.dice > 2 and not wanted.is_for_points:
        for shorter in from_random_starts(wanted._replace(dice=wanted.dice - 1), random):
            yield from _longer(shorter.level, random)
        return
    starts = _STARTS // wanted.dice**2 if wanted.is_for_points else _STARTS  # a target takes longer to find
    for start in filter(None, (random_start(wanted, random) for _ in range(starts))):
        with suppress(BadInput):  # too large
            for level, key in _some_goals(start, random):
                yield Study(level, _POSITIONS, KeyAnalysis(replace(start, level=level), key, level.puzzle, _POSITIONS))


def _some_goals(start: Structure, random: Random) -> list[tuple[Level, Move]]:
    if len(start.legal_moves(start.level.puzzle)) < LEAST_MOVES:
        return []
    if start.level.target:
        return list(with_target(start, _POSITIONS))
    goals = list(with_finishes(start, _POSITIONS_FOR_FINISHES))
    if random.random() > _NEAR_FINISHES:
        goals = [(level, key) for level, key in goals if not any(map(start.dice_around, level.finish_cells))]
    return random.sample(goals, min(len(goals), _GOALS_A_START))


def _longer(level: Level, random: Random) -> Iterator[Study]:
    return filter(None, map(sound_study, dict.fromkeys(lengthened(level, random) for _ in range(_LENGTHENINGS))))


def from_parent(parent: Level, dice: int, random: Random) -> Iterator[Study]:
    """Yield sound puzzles that have the parent's main theme, and neither its position nor its answer."""
    level, original = parent, Study(parent)
    for _ in range(_STEPS):
        other = (lengthened if len(level.puzzle) < dice else changed)(level, random)
        if other != level and (study := sound_study(other)) and is_good(study, [original.theme]):
            level = other
            is_far = difference(level, parent) >= LEAST_DIFFERENCE + _SPARE_DIFFERENCE
            if is_far and answer_of(study) != answer_of(original):
                yield study
