"""A puzzle's hint."""

from collections.abc import Sequence
from typing import NamedTuple

from diedie.tower.dice import Colour
from diedie.tower.puzzles.ideas import idea_of
from diedie.tower.puzzles.proof import quickest_key
from diedie.tower.puzzles.solver import TooLarge
from diedie.tower.structure import Move, Structure


class PuzzleHint(NamedTuple):
    key: Move | None
    words: str  # the idea, or why there is no key


def puzzle_hint(structure: Structure, supply: Sequence[Colour]) -> PuzzleHint:
    try:
        if key := quickest_key(structure, supply):
            return PuzzleHint(key, idea_of(structure, key, supply).value)
    except TooLarge:
        return PuzzleHint(None, "This position is too large for the solver.")
    is_start = len(supply) == len(structure.level.puzzle)
    return PuzzleHint(None, f"There is no sure win from here{'' if is_start else ': undo, and try another move'}.")
