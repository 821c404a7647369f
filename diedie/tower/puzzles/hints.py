"""A puzzle's hint is a key that wins soonest, with its main theme."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from diedie.tower.dice import DieKind
from diedie.tower.puzzles.proof import quickest_key
from diedie.tower.puzzles.solver import TooLarge
from diedie.tower.puzzles.themes import KeyAnalysis, Theme
from diedie.tower.structure import Move, Structure


class NoKey(Enum):
    """A hint may have no key to give, for one of these reasons."""

    TOO_LARGE = auto()
    NEVER_WAS = auto()  # the puzzle has no sure win from its start
    LOST = auto()  # there is none after the moves that were made


class PuzzleHint(NamedTuple):
    key: Move | None
    idea: Theme | NoKey


def puzzle_hint(structure: Structure, supply: Sequence[DieKind]) -> PuzzleHint:
    try:
        if key := quickest_key(structure, supply):
            return PuzzleHint(key, next(KeyAnalysis(structure, key, supply).themes()))
    except TooLarge:
        return PuzzleHint(None, NoKey.TOO_LARGE)
    return PuzzleHint(None, NoKey.NEVER_WAS if len(supply) == structure.level.supply.size else NoKey.LOST)
