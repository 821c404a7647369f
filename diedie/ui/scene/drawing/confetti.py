"""Draws showers of flakes: confetti over a finished tower, shards, sparks and drops."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from panda3d.core import NodePath

from diedie.tower.lattice import Floats
from diedie.ui.art import colours
from diedie.ui.engine import assets
from diedie.ui.engine.mesh import NOTHING
from diedie.ui.scene.drawing.entity import MeshEntity
from diedie.ui.toolkit.theme import Rgba, rgba


class Flakes(NamedTuple):
    colours: Sequence[Rgba]
    pieces: int
    size: float
    spread: float  # how fast they fly apart
    sinking: float  # dice a second
    seconds: float


CONFETTI = Flakes(tuple(colours.DICE.values()), 170, 0.3, 1.0, 2.6, 3.6)
GRIT = Flakes((rgba("d8cdb8"), rgba("9c917f")), 36, 0.1, 0.14, 1.7, 1.5)  # from under a tower that creaks


class Confetti(MeshEntity):
    """Shows one burst of flakes at a time. Every burst has the same pattern."""

    def __init__(self, parent: NodePath, flakes: Flakes = CONFETTI) -> None:
        super().__init__(parent)
        self.set_two_sided(True)
        rng = np.random.default_rng(0)
        self._flakes, self._speeds = flakes, flakes.spread * rng.normal((0, 3, 0), (7, 3, 7), (flakes.pieces, 3))
        self._spins = rng.uniform(3, 11, (2, flakes.pieces))
        self._colours = rng.choice(np.array(flakes.colours), flakes.pieces)
        self._source, self._age = np.zeros(3), flakes.seconds

    def burst(self, source: Floats) -> None:
        """Start a burst from one point, or share its flakes out among several."""
        self._source, self._age = np.resize(source, self._speeds.shape), 0.0

    def stop(self) -> None:
        self._age = self._flakes.seconds
        self.reshape(NOTHING)

    def advance(self, seconds: float) -> None:
        if self._age >= self._flakes.seconds:
            return
        self._age += seconds
        # Paper is soon stopped by the air, and then sinks at a steady pace.
        places = (
            self._source
            + self._speeds * (1 - np.exp(-2.2 * self._age)) / 2.2
            - (0, self._flakes.sinking * self._age, 0)
        )
        places[:, 1] = np.maximum(places[:, 1], 0.1)
        (sin_a, sin_b), (cos_a, cos_b) = np.sin(self._spins * self._age), np.cos(self._spins * self._age)
        rows = (cos_a, 0 * sin_a, sin_a), (sin_a * sin_b, cos_b, -cos_a * sin_b), (0 * sin_a,) * 3
        size = self._flakes.size * min(max(self._flakes.seconds - self._age, 0), 1)
        flake = assets.model("cube").side(5)
        self.reshape(flake.copies(places, size, np.array(rows).transpose(2, 0, 1), tints=self._colours))
