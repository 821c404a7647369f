"""A puzzle's hint."""

from collections.abc import Sequence
from typing import NamedTuple

from diedie.tower.dice import DieKind
from diedie.tower.puzzles.ideas import idea_of
from diedie.tower.puzzles.proof import quickest_key
from diedie.tower.puzzles.solver import TooLarge
from diedie.tower.structure import Move, Structure


class PuzzleHint(NamedTuple):
    key: Move | None
    words: str  # the idea, or why there is no key


def puzzle_hint(structure: Structure, supply: Sequence[DieKind]) -> PuzzleHint:
    try:
        if key := quickest_key(structure, supply):
            return PuzzleHint(key, idea_of(structure, key, supply).value)
    except TooLarge:
        return PuzzleHint(None, "This position is too large for the solver.")
    if len(supply) == structure.level.supply.size:
        return PuzzleHint(None, "There is no sure win from here.")
    return PuzzleHint(None, "There is no sure win from here: undo, and try another move.")
