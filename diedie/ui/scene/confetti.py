"""The shower of colours over a finished tower."""

import numpy as np
from panda3d.core import NodePath

from diedie.tower.lattice import Floats
from diedie.ui.art import colours
from diedie.ui.engine import assets
from diedie.ui.engine.mesh import NOTHING
from diedie.ui.scene.entity import MeshEntity

_PIECES = 170
_SECONDS = 3.6


class Confetti(MeshEntity):
    """One burst at a time, always the same."""

    def __init__(self, parent: NodePath) -> None:
        super().__init__(parent)
        self.set_two_sided(True)
        rng = np.random.default_rng(0)
        self._speeds = rng.normal((0, 3, 0), (7, 3, 7), (_PIECES, 3))
        self._spins = rng.uniform(3, 11, (2, _PIECES))
        self._colours = rng.choice(np.array(list(colours.DICE.values())), _PIECES)
        self._source, self._age = np.zeros(3), _SECONDS

    def burst(self, source: Floats) -> None:
        self._source, self._age = source, 0.0

    def stop(self) -> None:
        self._age = _SECONDS
        self.reshape(NOTHING)

    def advance(self, seconds: float) -> None:
        if self._age >= _SECONDS:
            return
        self._age += seconds
        # Paper is soon stopped by the air, and then sinks at a steady pace.
        places = self._source + self._speeds * (1 - np.exp(-2.2 * self._age)) / 2.2 - (0, 2.6 * self._age, 0)
        places[:, 1] = np.maximum(places[:, 1], 0.1)
        (sin_a, sin_b), (cos_a, cos_b) = np.sin(self._spins * self._age), np.cos(self._spins * self._age)
        rows = (cos_a, 0 * sin_a, sin_a), (sin_a * sin_b, cos_b, -cos_a * sin_b), (0 * sin_a,) * 3
        size = 0.3 * min(max(_SECONDS - self._age, 0), 1)
        flake = assets.model("cube").side(5)
        self.reshape(flake.copies(places, size, np.array(rows).transpose(2, 0, 1), tints=self._colours))
