"""Draws the plumb line from the centre of mass to the outlined footing. Both show through the dice."""

from math import exp

import numpy as np
from panda3d.core import NodePath

from diedie.tower.balance import Balance
from diedie.tower.lattice import Floats
from diedie.tower.scoring import CREAKING
from diedie.tower.structure import Structure
from diedie.ui.art import colours
from diedie.ui.engine import assets
from diedie.ui.engine.mesh import joined
from diedie.ui.scene.drawing.entity import MeshEntity, SceneEntity
from diedie.ui.scene.drawing.thick_lines import thick_lines
from diedie.ui.scene.tower.strain import STRAIN_BEGINS, Hinge, footing_corners
from diedie.ui.toolkit import theme

_AT_EASE = theme.rgba("e6d8bd")  # not green, or its ball would be taken for the mark of a safe cell


class PlumbLine(SceneEntity):
    """Glides to each new centre of mass, takes the colour of a balance that is in doubt, and slants with the wind.

    The edge of the footing that the tower is about to tip over is drawn heavily.
    """

    def __init__(self, parent: NodePath, structure: Structure) -> None:
        super().__init__(parent)
        self.set_depth_test(False)
        self.set_depth_write(False)
        self.set_bin("fixed", 10)
        self._outline, self._line = MeshEntity(self), MeshEntity(self)
        self._state = _state_of(structure)
        self.hang_from(structure)

    def hang_from(self, structure: Structure) -> None:
        self._goal, self._row = _state_of(structure), structure.resting_rows[0]
        is_creaking = structure.margin <= CREAKING and structure.balance is not Balance.TOPPLE
        is_leaning = structure.margin < STRAIN_BEGINS and structure.balance is not Balance.TOPPLE
        balance = Balance.TEETER if is_leaning else structure.balance
        self._colour = _AT_EASE if balance is Balance.STEADY else colours.BALANCE[balance]
        corners = footing_corners(structure)
        outline = thick_lines(np.stack([corners, np.roll(corners, 1, axis=0)], axis=1), 0.045)
        parts = [outline.tinted(theme.faded(colours.BALANCE[balance], 0.8))]
        if is_creaking and (hinge := Hinge.of(structure)):
            parts.append(thick_lines(hinge.ends[None], 0.11).tinted(theme.BAD))
        self._outline.reshape(joined(parts))
        self._redraw()

    def advance(self, seconds: float) -> None:
        if np.abs(self._goal - self._state).max() > 0.002:
            self._state += (self._goal - self._state) * (1 - exp(-10 * seconds))
            self._redraw()

    def _redraw(self) -> None:
        centre, (along_x, along_z) = self._state[:3], self._state[3:] * (self._state[1] - self._row)
        foot = np.array([centre[0] + along_x, self._row, centre[2] + along_z])
        ball, bob = assets.model("ball"), assets.model("bob")
        parts = []
        # A dark copy behind it keeps it visible against dice of any colour.
        for colour, rim in ((theme.faded(theme.INK, 0.85), 0.045), (self._colour, 0.0)):
            parts += [
                thick_lines(np.array([(centre, foot)]), 0.035 + rim).tinted(colour),
                bob.copies(foot - (0, rim, 0), 0.6 + 3 * rim, tints=colour),
                ball.copies(centre, 0.15 + 1.4 * rim, tints=colour),
            ]
        self._line.reshape(joined(parts))


def _state_of(structure: Structure) -> Floats:
    """Return the centre of mass and the wind's pull in one array, so that they can be eased together."""
    return np.array([*structure.centre_of_mass, *structure.ground.pull])
