"""A preview says what one move may do, cell by cell, for showing on the tower."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from diedie.tower.dice import Colour
from diedie.tower.forecast.cascades import Cascades
from diedie.tower.forecast.patch import NOWHERE, Patch
from diedie.tower.forecast.points import MeanShare
from diedie.tower.forecast.room import closings, mean_open
from diedie.tower.lattice import Cell, Floats, Ints
from diedie.tower.level import Luck

_CENTRE_GRID = 7  # the centres of mass are gathered into this many squares each way


class Preview(NamedTuple):
    """Every chance is exact. All but `shut_off`, which follows the odds of a cut-off, count cascades that fall too."""

    landings: dict[tuple[Cell, Colour], float]  # of the spawned dice
    filled: dict[Cell, float]  # the dice there now that become full
    closed: dict[Cell, float]  # the open cells that are taken or closed, but for the move's own
    centres: tuple[tuple[float, float, float], ...]  # the slid x and z of the centre of mass, and the chance
    open_cells: float  # on average afterwards
    ways: int  # that the cascade can go
    steps: tuple[tuple[Cell, Cell], ...]  # that it can take, in a puzzle
    points: tuple[int, float, int] = 0, 0.0, 0  # the least, the mean and the most that the move pays
    shares: tuple[MeanShare, ...] = ()  # of the mean, where the level has scoring rules
    shut_off: Mapping[Cell | None, float] = {}  # each gem, or None for the finish, that the move may cut off

    @classmethod
    def of(cls, cascades: Cascades, shut_off: Mapping[Cell | None, float]) -> "Preview":
        """Describe all the cascades from one cell."""
        structure, tree, patch = cascades.structure, cascades.tree, cascades.patch
        landings: dict[tuple[Cell, Colour], float] = {}
        for colour, generation in zip(cascades.kind.chain[1:], tree.generations[1:], strict=True):
            chances = _by_cell(patch, [(generation.paths[-1], generation.chances)])
            landings |= {(cell, colour): chance for cell, chance in chances.items()}
        fills = ((*tree.filled(each), each.chances) for each in tree.generations)
        filled = _by_cell(patch, [(spots, chances[branches]) for branches, spots, chances in fills])
        closed = _by_cell(patch, list(closings(tree)))
        del closed[cascades.cells[0]]
        return cls(
            landings,
            {cell: chance for cell, chance in filled.items() if cell in structure.dice},
            closed,
            _centres(cascades),
            float(mean_open(cascades)[0]),
            len(cascades.origins),
            _steps(cascades) if structure.level.luck is Luck.WORST else (),
            (int(cascades.points.min()), float(cascades.chances @ cascades.points), int(cascades.points.max())),
            cascades.paid.mean_shares(cascades.chances),
            shut_off,
        )


def _steps(cascades: Cascades) -> tuple[tuple[Cell, Cell], ...]:
    pairs = np.array([cascades.paths[:-1].ravel(), cascades.paths[1:].ravel()])
    starts, ends = np.unique(pairs[:, pairs[1] != NOWHERE], axis=1)
    return tuple(zip(cascades.patch.cell_list(starts), cascades.patch.cell_list(ends), strict=True))


def _by_cell(patch: Patch, events: list[tuple[Ints, Floats]]) -> dict[Cell, float]:
    """Add up the chances of events by the cell where each happens."""
    spots, chances = map(np.concatenate, zip(*events, strict=True))
    distinct, places = np.unique(spots, return_inverse=True)
    return dict(zip(patch.cell_list(distinct), np.bincount(places, chances).tolist(), strict=True))


def _centres(cascades: Cascades) -> tuple[tuple[float, float, float], ...]:
    x, z = cascades.centres()
    _, groups = np.unique(np.round((x + 1j * z) * _CENTRE_GRID / max(np.ptp(x), np.ptp(z), 1e-6)), return_inverse=True)
    chances = np.bincount(groups, cascades.chances)
    x, z = (np.bincount(groups, cascades.chances * each) / chances for each in (x, z))
    return tuple(zip(x.tolist(), z.tolist(), chances.tolist(), strict=True))
