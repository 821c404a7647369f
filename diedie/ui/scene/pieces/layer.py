"""Keeps the drawing of all a level's pieces in step with its structure."""

import numpy as np
from panda3d.core import NodePath

from diedie.tower.lattice import Cell
from diedie.tower.level import CALM
from diedie.tower.structure import Structure
from diedie.ui.scene.drawing.entity import GlowLayer
from diedie.ui.scene.pieces.gems import Gems
from diedie.ui.scene.pieces.glass import Glass
from diedie.ui.scene.pieces.ice import IceBlocks
from diedie.ui.scene.pieces.wind import WindStreaks

_WIND_DEPTH = 9  # rows below the top, at most, so that the streaks stay in view on a tall tower


class PieceLayer(GlowLayer):
    """Holds an Entity for each kind of piece that the level has."""

    def __init__(self, parent: NodePath, start: Structure) -> None:
        super().__init__(parent, glow=0.85)
        self._level = level = start.level
        self._ice = IceBlocks(self, level) if level.ice else None
        self._glass = Glass(self, level) if level.glass else None
        self._gems = Gems(self, level.lattice) if level.gems else None
        self._wind = WindStreaks(self) if level.winds else None
        self.follow(start)

    def follow(self, structure: Structure) -> None:
        if self._ice:
            self._ice.follow(structure.turns)
        if self._glass:
            self._glass.follow(
                [cell for cell in structure.dice if cell in self._level.glass_cells] * structure.is_shattered
            )
        if self._gems:
            self._gems.follow(structure.gems_left)
        if self._wind:
            x, y, z = structure.centre_of_mass if structure.mass else (0, 0, 0)
            self._wind.follow(structure.ground.pull, np.array([x, max(y, structure.height - _WIND_DEPTH), z]))

    def mark_turn(self, cells: tuple[Cell, ...], after: Structure) -> list[str]:
        """Start the effects of whatever the turn did to the pieces, and return the names of their sounds."""
        level, sounds = self._level, []
        if self._glass and after.is_shattered:
            self._glass.shatter(cells)
            sounds.append("shatter")
        if self._gems and (taken := [cell for cell in cells if cell in level.gems]):
            self._gems.take(taken)
            sounds.append("gem")
        if self._ice and (melted := level.thaws.get(after.turns)):
            self._ice.melt(melted)
            sounds.append("thaw")
        if after.ground.pull not in (CALM, level.pull_on(max(1, after.turns - 1))):
            sounds.append("gust")
        return sounds

    def advance(self, seconds: float, liveliness: float) -> None:
        for still in self._ice, self._glass:
            if still:
                still.advance(seconds)
        for moving in self._gems, self._wind:
            if moving:
                moving.advance(seconds, liveliness)
