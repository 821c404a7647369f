"""A support is stone that could take weight on the way to a finish box: a pier to rest on, or a brace to press on."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from diedie.tower.balance import Corner, Footing
from diedie.tower.dice import Colour, Die
from diedie.tower.lattice import Box, Floats, Ints, as_array
from diedie.tower.level import Level
from diedie.tower.physics.bracing import braced_corners
from diedie.tower.structure import Structure

_MOST_FACES = 24  # the nearest to the start, since Bullet is asked about each
_LEAST_GAIN = 0.9  # dice by which a support must bring the footing nearer to the finish


class Support(NamedTuple):
    cells: Ints  # a die in any of these takes hold
    corners: tuple[Corner, ...]  # that it adds to the footing
    is_pier: bool


@lru_cache(maxsize=16)
def supports_of(level: Level) -> list[Support]:
    start = Structure.at_start(level)
    if not level.finish_cells or (overhang := overhang_of(level, start.footing)) < _LEAST_GAIN:
        return []
    centre = np.array(start.centre_of_mass)
    faces = sorted(_faces(level), key=lambda cells: _spans(cells, centre).min())[:_MOST_FACES]
    found = (_support(start, cells, centre) for cells in faces)
    return [each for each in found if overhang_of(level, start.footing.widened(each.corners)) <= overhang - _LEAST_GAIN]


def overhang_of(level: Level, footing: Footing) -> float:
    """Measure how far beyond the footing the nearest part of the finish lies."""
    if not level.finish_cells:
        return 0.0
    return overhang_at(level.lattice.middles(level.finish_array), footing)


def overhang_at(middles: Floats, footing: Footing) -> float:
    x, _, z = middles.T
    return max(0.0, -float(footing.margins(x, z).max()))


def _support(start: Structure, cells: Ints, centre: Floats) -> Support:
    level, spans = start.level, _spans(cells, centre)
    x, y, z = cells[spans.argmin()].tolist()
    if corners := start.ground.resting_corners((x, y, z)):
        return Support(cells, tuple(corners), is_pier=True)
    way = (level.finish_array.mean(axis=0) - centre)[::2]
    braced = braced_corners(start.glued((x, y, z), Die(Colour.WHITE)), way[None] / max(np.hypot(*way), 1e-9))
    return Support(cells[spans <= spans.min() + 2], tuple(braced), is_pier=False)


def _faces(level: Level) -> Iterator[Ints]:
    """Yield the empty cells on top of each box of lasting stone, and those under it."""
    for (x0, y0, z0), (x1, y1, z1) in level.stone:
        for row in y1 + 1, y0 - 1:
            cells = [cell for cell in Box((x0, row, z0), (x1, row, z1)).cells() if cell not in level.solid_cells]
            if cells and row >= 1:
                yield as_array(cells)


def _spans(cells: Ints, point: Floats) -> Floats:
    spans: Floats = np.abs(cells - point).sum(axis=1)
    return spans
