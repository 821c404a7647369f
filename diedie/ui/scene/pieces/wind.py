"""Draws streaks of wind that drift past the tower."""

import numpy as np
from panda3d.core import NodePath

from diedie.tower.lattice import Floats
from diedie.tower.level import CALM, Pull
from diedie.ui.art import colours
from diedie.ui.engine.mesh import NOTHING, TINT
from diedie.ui.scene.drawing.entity import MeshEntity
from diedie.ui.scene.drawing.thick_lines import thick_lines

_MOST = 26  # in the strongest wind
_RUN = 15.0  # dice that a streak travels
_PACE = 2.0  # runs a second, for each share of gravity


class WindStreaks(MeshEntity):
    """Draws more, longer and faster streaks in a stronger wind. Their arrowheads show its direction at rest."""

    def __init__(self, parent: NodePath) -> None:
        super().__init__(parent)
        self.set_depth_write(False)
        self.set_bin("fixed", 0)
        self._lanes = np.random.default_rng(2).uniform(0, 1, (_MOST, 3))  # along, up, across
        self._pull, self._middle, self._gone = CALM, np.zeros(3), 0.0

    def follow(self, pull: Pull, middle: Floats) -> None:
        self._pull, self._middle = pull, middle
        self._redraw()

    def advance(self, seconds: float, liveliness: float) -> None:
        if liveliness and self._pull != CALM:
            self._gone += seconds * liveliness * _PACE * float(np.hypot(*self._pull))
            self._redraw()

    def _redraw(self) -> None:
        if not (strength := float(np.hypot(*self._pull))):
            self.reshape(NOTHING)
            return
        way, up = np.array([self._pull[0], 0, self._pull[1]]) / strength, np.array([0.0, 1, 0])
        along, high, across = self._lanes[: 8 + round(72 * min(strength, 0.25))].T[:, :, None]
        along = (along + self._gone) % 1
        heads = (
            self._middle + (along - 0.5) * _RUN * way + (high * 12 - 3) * up + (across - 0.5) * 9 * np.cross(way, up)
        )
        tails = -way * (0.7 + 7 * strength), 0.13 * up - 0.26 * way, -0.13 * up - 0.26 * way
        mesh = thick_lines(np.vstack([np.stack([heads, heads + tail], axis=1) for tail in tails]), 0.035)
        mesh.vertices[:, TINT] = colours.BREEZE
        fading = np.tile(0.55 * np.sin(np.pi * along[:, 0]), len(tails))
        mesh.vertices[:, TINT][:, 3] = fading.repeat(len(mesh.vertices) // len(fading))
        self.reshape(mesh)
