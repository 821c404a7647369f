"""The plumb line from the centre of mass to the outlined footing. Both show through the dice."""

from math import exp

import numpy as np
from panda3d.core import NodePath

from diedie.tower.structure import Structure
from diedie.ui import assets, theme
from diedie.ui.mesh import joined, new_part, reshape
from diedie.ui.scene.rods import rods


class Plumb:
    def __init__(self, layer: NodePath, structure: Structure) -> None:
        self.root = layer.attach_new_node("plumb")
        self.root.set_depth_test(False)
        self.root.set_depth_write(False)
        self.root.set_bin("fixed", 10)
        self._outline, self._line = new_part(self.root, "footing"), new_part(self.root, "line")
        self._centre = np.array(structure.centre_of_mass)
        self.show(structure)

    def show(self, structure: Structure) -> None:
        self._goal, self._row = np.array(structure.centre_of_mass), structure.resting_rows[0]
        self._colour = theme.BALANCE[structure.balance]
        corners = np.array([(x, self._row, z) for x, z in structure.footing.corners])
        outline = rods(np.stack([corners, np.roll(corners, 1, axis=0)], axis=1), 0.045)
        reshape(self._outline, outline.tinted(theme.faded(self._colour, 0.8)))
        self._hang()

    def update(self, seconds: float) -> None:
        if np.abs(self._goal - self._centre).max() > 0.002:
            self._centre += (self._goal - self._centre) * (1 - exp(-10 * seconds))
            self._hang()

    def _hang(self) -> None:
        x, y, z = self._centre
        cube, ball, bob = (assets.model(name) for name in ("cube", "ball", "bob"))
        parts = []
        # A dark copy behind it keeps it visible against dice of any colour.
        for colour, rim in ((theme.faded(theme.INK, 0.85), 0.045), (self._colour, 0.0)):
            string = [(0.035 + rim, abs(y - self._row), 0.035 + rim)]
            parts += [
                cube.copies((x, (y + self._row) / 2, z), string, tints=colour),
                bob.copies((x, self._row - rim, z), 0.6 + 3 * rim, tints=colour),
                ball.copies(self._centre, 0.2 + 1.4 * rim, tints=colour),
            ]
        reshape(self._line, joined(parts))
