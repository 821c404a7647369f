"""Many walls of the hex lattice are held at once, each as a row of bytes with one for each cell of a region.

A cell's byte starts at EMPTY or STONE, or at FULL plus the limit of its die, and each die beside it takes one off.
So an empty cell counts the dice that it touches, and a die reaches FULL just as it runs out of room.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from diedie.tower.balance import Footing
from diedie.tower.ground import Ground
from diedie.tower.lattice import Box, Flags, Floats, Ints, Lattice
from diedie.tower.level import Level
from diedie.tower.players.distances import finish_distances
from diedie.tower.structure import Structure

Bytes = NDArray[np.uint8]

EMPTY, FULL, STONE = 6, 16, 40
CLOSED = 64  # added to the bytes round a full die

_RIM = 2  # cells of make-believe stone round a region, so that no look from inside it runs off the end


class WallRegion:
    """A region lays a box of a level's cells in one line, with rows half a cell longer than they are wide.

    That half takes up the stagger, so each direction is the same step from every row.
    """

    def __init__(self, level: Level, box: Box, turn: int = 0) -> None:
        self.level, self._box, self.ground = level, box, Ground(level, turn)
        (left, bottom, _), (right, top, _) = box
        width = right - left + 1 + _RIM
        self._stride = width + 0.5
        self._first = int(self._place(np.array([left - _RIM, bottom - _RIM, 0])))
        self.size = int(self._place(np.array([right + _RIM, top + _RIM, 0]))) - self._first + 1
        self.steps: Ints = np.array([1, width + 1, width, -1, -width - 1, -width])  # anticlockwise from +x

        cells = np.mgrid[left : right + 1, bottom : top + 1, :1].reshape(3, -1).T
        self.inside = self.index(cells)
        self.x = self._spread(Lattice.HEX.middles(cells) @ (1, self.ground.pull[0], 0), rim=0)  # slid by the wind
        distances = finish_distances(level).distances(cells)
        self.distances = self._spread(distances, rim=distances.max())
        self.stone, self.glass = self._marked(self.ground.cells), self._marked(level.glass_array)

        # Which two neighbouring steps, this and the next, lead best towards the finish.
        gains = np.array([np.roll(self.distances, -step) - self.distances for step in self.steps]).clip(max=1)
        self.headings: Ints = (gains + np.roll(gains, -1, axis=0)).argmin(axis=0)

        # The span of x over which a die in each cell would rest on stone.
        under_left, under_right = (np.roll(self.stone, -step) for step in self.steps[4:])
        rests = under_left | under_right
        self.rests_from: Floats = np.where(rests, self.x - 0.5 * under_left, np.inf)
        self.rests_to: Floats = np.where(rests, self.x + 0.5 * under_right, -np.inf)

    def holds(self, cells: Ints) -> Flags:
        return np.asarray(((cells >= self._box.low) & (cells <= self._box.high)).all(axis=-1))

    def index(self, cells: Ints) -> Ints:
        return self._place(cells) - self._first

    def _marked(self, cells: Ints) -> Flags:
        line = np.zeros(self.size, dtype=np.bool_)
        line[self.index(cells[self.holds(cells)])] = True
        return line

    def _place(self, cells: Ints) -> Ints:
        places: Ints = cells[..., 0] + np.ceil(cells[..., 1] * self._stride).astype(np.int64)
        return places

    def _spread(self, values: Floats, rim: float) -> Floats:
        line = np.full(self.size, float(rim))
        line[self.inside] = values
        return line


@dataclass(frozen=True)
class Walls:
    """This holds many walls on one region, as arrays whose first axis is the wall."""

    region: WallRegion
    cells: Bytes
    mass: Floats
    moment: Floats
    left: Floats  # the ends of the footing
    right: Floats

    @classmethod
    def of(cls, structure: Structure, region: WallRegion, footing: Footing) -> "Walls":
        """Make one wall from the structure, or from as much of it as lies on the region."""
        cells = np.full(region.size, STONE, dtype=np.uint8)
        cells[region.inside] = np.where((region.stone | region.glass)[region.inside], STONE, EMPTY)
        dice, _, room = structure.columns()
        held = region.holds(dice)
        spots = region.index(dice[held])
        for step in region.steps:
            cells[spots + step] -= 1
        cells[spots] = FULL + room[held]
        ends = [x for x, _ in footing.corners or structure.footing.corners]
        moment, _ = region.ground.slid(structure.moment)
        return cls(region, cells[None], *np.array([[structure.mass], [moment], [min(ends)], [max(ends)]]))

    def __len__(self) -> int:
        return len(self.cells)

    def copies(self, chosen: Ints) -> "Walls":
        arrays = self.mass, self.moment, self.left, self.right
        return Walls(self.region, self.cells[chosen], *(each[chosen] for each in arrays))

    def glue(self, chosen: Ints, spots: Ints, limits: Ints | int, weight: int = 1) -> None:
        """Add one die to each of the chosen walls, in place."""
        region, line = self.region, self.cells.reshape(-1)
        places = chosen * region.size + spots
        line[places] += np.asarray(FULL - EMPTY + limits, dtype=np.uint8)
        line[places + region.steps[:, None]] -= 1
        self.mass[chosen] += weight
        self.moment[chosen] += weight * region.x[spots]
        self.left[chosen] = np.minimum(self.left[chosen], region.rests_from[spots])
        self.right[chosen] = np.maximum(self.right[chosen], region.rests_to[spots])

    def with_closures(self) -> Bytes:
        """Lay all the walls' cells in one line, marked where CLOSED. The open ones are then those below EMPTY."""
        line = self.cells.reshape(-1)
        full, closed = line == FULL, np.zeros(len(line), dtype=np.bool_)
        for step in self.region.steps[:3]:
            closed[step:] |= full[:-step]
            closed[:-step] |= full[step:]
        return line + closed.view(np.uint8) * np.uint8(CLOSED)

    @property
    def centres(self) -> Floats:
        return self.moment / self.mass

    @property
    def margins(self) -> Floats:
        """Each margin is measured along the wall, since a wall cannot tip across."""
        return np.minimum(self.centres - self.left, self.right - self.centres)
