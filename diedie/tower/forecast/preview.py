"""What one move may do, cell by cell, for showing on the tower."""

from typing import NamedTuple

import numpy as np

from diedie.tower.dice import Colour
from diedie.tower.forecast.cascades import Cascades
from diedie.tower.forecast.patch import NOWHERE
from diedie.tower.forecast.room import mean_open, room_changes
from diedie.tower.lattice import Cell, Ints

_CENTRE_GRID = 7  # the centres of mass are gathered into this many squares each way


class Preview(NamedTuple):
    """Every chance is exact, and counts the cascades that fall too."""

    landings: dict[tuple[Cell, Colour], float]  # of the spawned dice
    filled: dict[Cell, float]  # the dice there now that become full
    closed: dict[Cell, float]  # the open cells that are taken or closed, but for the move's own
    centres: tuple[tuple[float, float, float], ...]  # the slid x and z of the centre of mass, and the chance
    open_cells: float  # on average afterwards
    ways: int  # that the cascade can go
    steps: tuple[tuple[Cell, Cell], ...]  # that it can take, in a puzzle

    @classmethod
    def of(cls, cascades: Cascades) -> "Preview":
        """Of the cascades from one cell."""
        structure, changes = cascades.structure, room_changes(cascades)
        landings: dict[tuple[Cell, Colour], float] = {}
        for colour, spots in zip(cascades.colour.chain[1:], cascades.paths[1:], strict=True):
            (landed,) = np.nonzero(spots != NOWHERE)
            landings |= {(cell, colour): chance for cell, chance in _chances(cascades, landed, spots[landed]).items()}
        filled = {
            cell: chance for cell, chance in _chances(cascades, *changes.filled).items() if cell in structure.dice
        }
        closed = _chances(cascades, *changes.closed)
        del closed[cascades.cells[0]]
        room, steps = float(mean_open(cascades, changes)[0]), _steps(cascades) if structure.level.puzzle else ()
        return cls(landings, filled, closed, _centres(cascades), room, len(cascades.origins), steps)


def _steps(cascades: Cascades) -> tuple[tuple[Cell, Cell], ...]:
    pairs = np.array([cascades.paths[:-1].ravel(), cascades.paths[1:].ravel()])
    starts, ends = np.unique(pairs[:, pairs[1] != NOWHERE], axis=1)
    return tuple(zip(cascades.patch.cell_list(starts), cascades.patch.cell_list(ends), strict=True))


def _chances(cascades: Cascades, which: Ints, spots: Ints) -> dict[Cell, float]:
    distinct, places = np.unique(spots, return_inverse=True)
    chances = np.bincount(places, cascades.chances[which])
    return dict(zip(cascades.patch.cell_list(distinct), chances.tolist(), strict=True))


def _centres(cascades: Cascades) -> tuple[tuple[float, float, float], ...]:
    x, z = cascades.centres()
    _, groups = np.unique(np.round((x + 1j * z) * _CENTRE_GRID / max(np.ptp(x), np.ptp(z), 1e-6)), return_inverse=True)
    chances = np.bincount(groups, cascades.chances)
    x, z = (np.bincount(groups, cascades.chances * each) / chances for each in (x, z))
    return tuple(zip(x.tolist(), z.tolist(), chances.tolist(), strict=True))
