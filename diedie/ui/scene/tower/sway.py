"""Rocks a tower that is near its edge."""

from math import cos, exp, pi, sin

import numpy as np
from panda3d.core import Mat4, NodePath

from diedie.tower.lattice import Floats
from diedie.tower.structure import Structure
from diedie.ui.scene.drawing.entity import SceneEntity
from diedie.ui.scene.tower.strain import Hinge, strain_of

_MOST_TRAVEL = 0.42  # dice, at the point furthest from the hinge
_MOST_TILT = 0.07  # radians
_ROCKING = 0.6  # the share of those that it rocks by, at full strain
_SECONDS_A_ROCK = 1.9
_STEADIED_SECONDS = 0.4, 1.3  # after the pointer last moved over it: between these it begins to rock again
_EASING = 22.0  # a second
_EASING_IN_A_FALL = 1.6  # the same, to a fall: slow enough that the tower is never seen to right itself first
_UPRIGHT = np.eye(4)


class Sway(SceneEntity):
    """Rocks the tower and its marks. It holds them upright while the player aims, so that aiming is exact."""

    def __init__(self, parent: NodePath) -> None:
        super().__init__(parent)
        self._hinge: Hinge | None = None
        self._strain = self._tilt = self._clock = self._since_steadied = 0.0
        self._pose = _UPRIGHT

    def follow(self, structure: Structure, low: Floats, high: Floats, may_rock: bool) -> None:
        """Take the hinge and the strain from this structure, whose dice lie between `low` and `high`."""
        self._hinge, self._strain = Hinge.of(structure), strain_of(structure) * may_rock
        self._clock, self._since_steadied = 0.0, _STEADIED_SECONDS[1]
        if self._hinge:
            foot = self._hinge.ends.mean(axis=0)
            self._tilt = min(_MOST_TILT, _MOST_TRAVEL / float(np.linalg.norm(np.maximum(high - foot, foot - low))))

    def steady(self) -> None:
        self._since_steadied = 0.0

    def advance(self, seconds: float, liveliness: float, teeter: float, is_falling: bool) -> bool:
        """Rock the tower, and return whether it moved. `teeter` is how far a delayed verdict tips it, from 0 to 1."""
        self._clock += seconds
        self._since_steadied += seconds
        strain = self._strain * liveliness * float(np.interp(self._since_steadied, _STEADIED_SECONDS, (0, 1)))
        lean = teeter + _ROCKING * strain * (1 - cos(2 * pi * self._clock / _SECONDS_A_ROCK)) / 2
        if not seconds or (not lean and self._pose is _UPRIGHT):
            return False
        shudder = 1 + 0.09 * sin(43 * self._clock) + 0.05 * sin(67 * self._clock)
        goal = self._hinge.tipped(self._tilt * lean * shudder) if self._hinge else _UPRIGHT
        self._pose = goal + (self._pose - goal) * exp(-(_EASING_IN_A_FALL if is_falling else _EASING) * seconds)
        if not lean and np.abs(self._pose - _UPRIGHT).max() < 1e-3:
            self._pose = _UPRIGHT
        self.set_mat(Mat4(*self._pose.ravel().tolist()))
        return True
