"""What aiming adds to the scene: the ghost, the dice that forbid it, the hint, the cloud and the tints."""

from collections.abc import Mapping, Sequence
from math import sin

import numpy as np
from panda3d.core import NodePath

from diedie.tower.dice import Colour, Die
from diedie.tower.forecast.narrowing import Reading
from diedie.tower.lattice import Cell, Floats, Lattice, as_array
from diedie.ui import assets, theme
from diedie.ui.faces import CROSSED_OUT, Mark, tile_of
from diedie.ui.mesh import NOTHING, Mesh, joined, new_part, reshape
from diedie.ui.scene.rods import frames
from diedie.ui.theme import Paint

_FAINTEST = 0.01  # the least chance that the cloud shows


class Markers:
    def __init__(self, layer: NodePath, lattice: Lattice) -> None:
        self._lattice, self._clock = lattice, 0.0
        self._tints, self._ghost = new_part(layer, "tints"), new_part(layer, "ghost")
        self._cloud, self._frames = new_part(layer, "cloud"), new_part(layer, "frames")
        self._hint, self._cursor = new_part(layer, "hint"), new_part(layer, "cursor")
        self._tints.set_texture(assets.texture("marks"))
        self._ghost.set_texture(assets.texture("dice"))
        for order, part in enumerate([self._ghost, self._cloud], start=2):
            part.set_bin("fixed", order)
            part.set_depth_write(False)
        for part in (self._frames, self._hint, self._cursor):
            # The die in question may be round the back.
            part.set_depth_test(False)
            part.set_bin("fixed", 8)

    def show_ghost(self, cell: Cell | None, colour: Colour | None, culprits: Sequence[Cell] | None = None) -> None:
        """With `culprits`, even none, the cell is illegal."""
        if cell is None or colour is None:
            reshape(self._ghost, NOTHING)
        else:
            tile = tile_of(Die(colour)) if culprits is None else CROSSED_OUT
            reshape(self._ghost, assets.model("die").copies(self._middles([cell]), 0.94, tiles=tile))
        reshape(self._frames, self._framed(culprits or (), theme.BAD))

    def show_hint(self, cell: Cell | None) -> None:
        reshape(self._hint, self._framed([cell] if cell else [], theme.HINT))

    def show_cursor(self, cell: Cell | None) -> None:
        """Thin, and rimmed with dark, so that it is told from a hint by more than its colour."""
        cells = [cell] if cell else []
        reshape(self._cursor, joined([self._framed(cells, theme.INK, 0.075), self._framed(cells, theme.CREAM, 0.035)]))

    def show_cloud(self, cloud: Mapping[Cell, float]) -> None:
        cells = [cell for cell, chance in cloud.items() if chance >= _FAINTEST]
        # A puff's volume is its cell's chance.
        sizes = 0.62 * np.cbrt([cloud[cell] for cell in cells])
        puffs = assets.model("ball").copies(self._middles(cells), sizes, tints=theme.faded(theme.CREAM, 0.42))
        reshape(self._cloud, puffs)

    def show_tints(self, readings: Mapping[Cell, Reading], is_braced: bool) -> None:
        marks = [Mark.of(reading, is_braced) for reading in readings.values()]
        reshape(self._tints, assets.model("cube").copies(self._middles(list(readings)), 0.36, tiles=marks))

    def update(self, seconds: float) -> None:
        self._clock += seconds
        self._ghost.set_alpha_scale(0.72 + 0.08 * sin(4 * self._clock))
        self._hint.set_alpha_scale(0.8 + 0.2 * sin(6 * self._clock))

    def _middles(self, cells: Sequence[Cell]) -> Floats:
        return self._lattice.middles(as_array(cells))

    def _framed(self, cells: Sequence[Cell], colour: Paint, thickness: float = 0.06) -> Mesh:
        if not cells:
            return NOTHING
        middles = self._middles(cells)
        return frames(np.stack([middles - 0.5, middles + 0.5], axis=1), thickness).tinted(colour)
