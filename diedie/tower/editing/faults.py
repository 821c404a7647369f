"""What is wrong with a level in the making, in the words of `diedie check` but for the file's keys."""

from typing import NamedTuple

from diedie.errors import BadInput
from diedie.tower.lattice import Cell
from diedie.tower.level import Level
from diedie.tower.start_check import check_start, doubts


class LevelFault(NamedTuple):
    words: str
    stops_play: bool
    die: Cell | None = None  # or the gem, that the words name


def first_fault(level: Level) -> LevelFault | None:
    try:
        check_start(level)
    except BadInput as error:
        words, cells = str(error), [*dict(level.dice), *level.gems]
        return LevelFault(_spoken(words), True, next((cell for cell in cells if f" at {list(cell)}:" in words), None))
    return next((LevelFault(f"it cannot be won: {_spoken(doubt)}", False) for doubt in doubts(level)), None)


def _spoken(words: str) -> str:
    return words.replace("goal_height", "the goal height")
