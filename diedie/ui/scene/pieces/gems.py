"""Draws the gems, each turning slowly in its cell until a die takes it."""

from collections.abc import Sequence

import numpy as np
from panda3d.core import NodePath

from diedie.tower.lattice import Cell, Floats, Lattice, as_array
from diedie.ui.art import colours
from diedie.ui.engine import assets
from diedie.ui.engine.mesh import Mesh
from diedie.ui.scene.drawing.confetti import Confetti, Flakes
from diedie.ui.scene.drawing.entity import Crystal, MeshEntity, SceneEntity
from diedie.ui.scene.drawing.thick_lines import box_outlines
from diedie.ui.toolkit import theme

_SPARKS = Flakes((colours.GEM, theme.CREAM, theme.GOLD), 46, 0.2, 0.5, 0.4, 1.3)
_SIZE, _TURNING = 0.8, 0.9  # radians a second
_FLIGHT = 0.9  # seconds


class Gems(SceneEntity):
    """Draws the gems that are left, which also show faintly through whatever hides them."""

    def __init__(self, parent: NodePath, lattice: Lattice) -> None:
        super().__init__(parent)
        self._lattice, self._angle, self._flown = lattice, 0.3, _FLIGHT
        self._middles = self._taken = np.zeros((0, 3))
        # Drawn first, since a gem is wider than the marks that share its cell.
        self._hidden, self._gems, self._flying = Crystal(self, order=0), Crystal(self, order=0), Crystal(self, order=11)
        self._cells, self._sparks = MeshEntity(self), Confetti(self, _SPARKS)
        self._hidden.set_alpha_scale(0.4)
        for part in (self._hidden, self._flying):
            part.set_depth_test(False)

    def follow(self, cells: Sequence[Cell]) -> None:
        self._middles = middles = self._lattice.middles(as_array(cells))
        outlines = box_outlines(np.stack([middles - 0.48, middles + 0.48], axis=1), 0.022)
        self._cells.reshape(outlines.tinted(theme.faded(theme.mixed(colours.GEM, theme.CREAM, 0.4), 0.8)))
        self._turn()

    def take(self, cells: Sequence[Cell]) -> None:
        self._taken, self._flown = self._lattice.middles(as_array(cells)), 0.0
        self._sparks.burst(self._taken)

    def advance(self, seconds: float, liveliness: float) -> None:
        self._sparks.advance(seconds)
        if liveliness and len(self._middles):
            self._angle += _TURNING * liveliness * seconds
            self._turn()
        if self._flown < _FLIGHT:
            self._flown = min(_FLIGHT, self._flown + seconds)
            share = self._flown / _FLIGHT
            size = _SIZE * (1 + 2.2 * share) * (1 - share**4)
            self._flying.reshape(_gems_at(self._taken + np.array([0, 2.6 * share * (2 - share), 0]), size, 12 * share))

    def _turn(self) -> None:
        mesh = _gems_at(self._middles, _SIZE, self._angle)
        self._gems.reshape(mesh)
        self._hidden.reshape(mesh)


def _gems_at(middles: Floats, size: float, angle: float) -> Mesh:
    cos, sin = np.cos(angle), np.sin(angle)
    return assets.model("gem").copies(middles, size, [(cos, 0, sin), (0, 1, 0), (-sin, 0, cos)], tints=colours.GEM)
