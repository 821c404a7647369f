"""The free cells round a structure are those in which a die could still lie. Every way to a goal leads through them."""

from collections.abc import Callable, Collection, Iterable
from functools import cache, cached_property
from typing import NamedTuple

from diedie.tower.lattice import Box, Cell
from diedie.tower.structure import Structure

MOST_SEARCHED = 100_000  # cells: a larger hollow is taken to have a way out


class UnmetGoal(NamedTuple):
    """This is the finish or a gem, which no die has reached yet."""

    gem: Cell | None  # None for the finish
    holds: Callable[[Cell], bool]
    cells: Collection[Cell] | None  # the highest first; None for a finish that is all the cells above a height


class FreeSpace:
    """This holds what a search for the ways from one structure to its goals needs to know."""

    def __init__(self, structure: Structure) -> None:
        self._structure, self._level = structure, structure.level
        self.is_free, self.neighbours = cache(structure.is_free), structure.level.lattice.neighbours

    @cached_property
    def goals(self) -> list[UnmetGoal]:
        level, gems = self._level, [UnmetGoal(gem, gem.__eq__, [gem]) for gem in self._structure.gems_left]
        if not level.goal.has_finish or self._structure.touches_finish:
            return gems
        return [UnmetGoal(None, level.is_finish, _highest_first(level.finish_cells) if level.finish else None), *gems]

    @cached_property
    def beside(self) -> Collection[Cell]:
        """These are the free cells that touch a die, the highest first."""
        cells = {cell for cell in self._structure.open if cell not in self._level.glass_cells}
        return dict.fromkeys(_highest_first(cells.union(filter(self.is_free, self._structure.ice_beside))))

    def region_with(self, full_dice: Iterable[Cell] = ()) -> Box:
        """Give a box beyond which lies only open air, even once there are full dice in these cells too."""
        (x0, _, z0), (x1, y1, z1) = Box.around([*self._built, *full_dice])
        return Box((x0 - 1, 1, z0 - 1), (x1 + 1, y1 + 1, z1 + 1))

    @cached_property
    def _built(self) -> Box:
        boxes = self._level.stone + self._level.glass
        return Box.around([*self._structure.dice.keys(), *(corner for box in boxes for corner in box)])


def _highest_first(cells: Iterable[Cell]) -> list[Cell]:
    """Sort cells for a search, since up is nearly always the way out."""
    return sorted(cells, key=lambda cell: (-cell[1], cell))
