"""Animates the light that climbs a finished tower."""

import numpy as np
from panda3d.core import NodePath

from diedie.tower.lattice import Floats

_SECONDS = 1.5
_BEYOND = 4.5  # cells past the furthest die, so that the bright front leaves the tower


class WinLight:
    """Spreads a sphere of light from the tower's foot. The dice that it has passed stay lit."""

    def __init__(self, dice: NodePath, middles: Floats) -> None:
        self._dice, self._age = dice, 0.0
        self._foot = middles[middles[:, 1].argmin()] - (0, 0.5, 0)
        self._reach = float(np.linalg.norm(middles - self._foot, axis=1).max()) + _BEYOND

    def advance(self, seconds: float, reduced_motion: bool) -> None:
        if self._age < _SECONDS:
            self._age = _SECONDS if reduced_motion else min(self._age + seconds, _SECONDS)
            self._dice.set_shader_input("win_light", (*self._foot.tolist(), self._reach * self._age / _SECONDS))
