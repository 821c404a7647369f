"""The plumb line from the centre of mass to the outlined footing. Both show through the dice."""

from math import exp

import numpy as np
from panda3d.core import NodePath

from diedie.tower.structure import Structure
from diedie.ui.art import colours
from diedie.ui.engine import assets
from diedie.ui.engine.mesh import joined
from diedie.ui.scene.entity import MeshEntity, SceneEntity
from diedie.ui.scene.thick_lines import thick_lines
from diedie.ui.toolkit import theme


class PlumbLine(SceneEntity):
    """It glides to each new centre of mass, in the colour of the balance."""

    def __init__(self, parent: NodePath, structure: Structure) -> None:
        super().__init__(parent)
        self.set_depth_test(False)
        self.set_depth_write(False)
        self.set_bin("fixed", 10)
        self._outline, self._line = MeshEntity(self), MeshEntity(self)
        self._centre = np.array(structure.centre_of_mass)
        self.hang_from(structure)

    def hang_from(self, structure: Structure) -> None:
        self._goal, self._row = np.array(structure.centre_of_mass), structure.resting_rows[0]
        self._colour = colours.BALANCE[structure.balance]
        corners = np.array([(x, self._row, z) for x, z in structure.footing.corners])
        outline = thick_lines(np.stack([corners, np.roll(corners, 1, axis=0)], axis=1), 0.045)
        self._outline.reshape(outline.tinted(theme.faded(self._colour, 0.8)))
        self._redraw()

    def advance(self, seconds: float) -> None:
        if np.abs(self._goal - self._centre).max() > 0.002:
            self._centre += (self._goal - self._centre) * (1 - exp(-10 * seconds))
            self._redraw()

    def _redraw(self) -> None:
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
        self._line.reshape(joined(parts))
