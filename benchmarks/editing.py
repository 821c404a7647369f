"""This measures how the cost of an edit grows with the size of the selection."""

from collections.abc import Callable
from dataclasses import replace
from statistics import mean, median
from time import process_time

from diedie.tower.dice import Colour, Die
from diedie.tower.editing.draft import Draft
from diedie.tower.editing.edits import new_level
from diedie.tower.editing.faults import first_fault
from diedie.tower.editing.rearranging import bounds_of
from diedie.tower.editing.selection import Selection
from diedie.tower.lattice import Box, Lattice
from diedie.tower.level import Ice, Level

_USUAL_PILLARS, _ROWS = 20, 50


def edit_times() -> tuple[float, float]:
    """Return the processor's milliseconds for moving 200 pillars up by a row, and then for moving 20."""
    large, usual = _moving_up(_wall(10 * _USUAL_PILLARS)), _moving_up(_wall(_USUAL_PILLARS))
    # Ten usual edits take as long as a large one, so both sides meet the same noise.
    rounds = [(large(), mean(usual() for _ in range(10))) for _ in range(7)]
    return median(each for each, _ in rounds), median(each for _, each in rounds)


def _wall(pillars: int) -> Level:
    """Build a level of hex pillars.

    It is the editor's hardest case, since a step up cuts a pillar into a box for each row.
    """
    places = [x for x in range(-pillars - 2, pillars + 4, 2) if abs(x) > 2]
    boxes = [Box((x, 0, 0), (x, _ROWS - 1, 0)) for x in places]
    return replace(
        new_level(),
        lattice=Lattice.HEX,
        stone=(Box((-1, 0, 0), (1, 1, 0)), *boxes[::2]),
        ice=tuple(Ice(box, 9) for box in boxes[1::4]),
        glass=tuple(boxes[3::4]),
        dice=(((0, 2, 0), Die(Colour.WHITE, 50)),),
    )


def _moving_up(level: Level) -> Callable[[], float]:
    everything = bounds_of(level)
    assert everything

    def edit() -> float:
        draft, began = Draft(level), process_time()
        selection = Selection.of(level, everything)
        assert selection
        draft.change(selection.moved((0, 1, 0)).level)
        first_fault(draft.level)
        return (process_time() - began) * 1000

    return edit
