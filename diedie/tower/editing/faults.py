"""The editor finds the same faults as `diedie check`, and names them without the file's keys."""

from typing import NamedTuple

from diedie.errors import BadInput
from diedie.tower.editing.boxes import cells_in
from diedie.tower.lattice import Cell
from diedie.tower.level import Level
from diedie.tower.start_check import Doubt, check_goal, check_start, doubts
from diedie.words import edited


class LevelFault(NamedTuple):
    """A fault either stops the level from being played, or only from being won."""

    cause: str | Doubt  # the text is the error that `check` gives
    stops_play: bool
    die: Cell | None = None  # the cell of the die or gem that the words name


def first_fault(level: Level) -> LevelFault | None:
    try:
        check_start(level)
        check_goal(level)
    except BadInput as error:
        words, cells = str(error), [*dict(level.dice), *level.gems]
        return LevelFault(
            edited(words, _without_keys), True, next((cell for cell in cells if f" at {list(cell)}:" in words), None)
        )
    return next((LevelFault(doubt, False) for doubt in doubts(level)), None)


def finish_cells_too_low(level: Level) -> int:
    """Count the cells of the finish boxes that lie below the goal height, and so do not win."""
    return sum(y + 1 < level.goal_height for _, y, _ in cells_in(level.finish))


def _without_keys(words: str) -> str:
    return words.replace("goal_height", "the goal height").replace("turn_limit", "a turn limit")
