"""Marks each goal that the pointed move may cut off, or that is cut off already."""

from collections.abc import Collection, Mapping

import numpy as np
from panda3d.core import NodePath

from diedie.tower.forecast.move_forecast import LIKELY
from diedie.tower.lattice import Cell, Floats, as_array
from diedie.tower.level import Luck
from diedie.tower.structure import Structure
from diedie.ui.art import colours
from diedie.ui.art.marks import Mark
from diedie.ui.engine.mesh import joined
from diedie.ui.scene.drawing.badges import Badges, cross
from diedie.ui.scene.drawing.entity import SceneEntity
from diedie.ui.scene.marks.legal_marks import mark_mesh
from diedie.ui.scene.terrain.finish import MOST_OUTLINES, finish_over
from diedie.ui.toolkit import theme

_WARNING_SIZE = 1.3  # about twice that of a cell's mark


class GoalMarks(SceneEntity):
    """Draws over everything, since such a goal is often walled in. A goal is a gem's cell, or None for the finish."""

    def __init__(self, parent: NodePath) -> None:
        super().__init__(parent)
        self._warnings, self._crosses = Badges(self), Badges(self)
        self.set_depth_test(False)
        self.set_bin("fixed", 11)

    def warn(self, structure: Structure, chances: Mapping[Cell | None, float]) -> None:
        """Mark each goal as a cell is marked for the same chance. In a puzzle, whatever may happen is likely."""
        least = 0 if structure.level.luck is Luck.WORST else LIKELY
        marks = {goal: Mark.GRAVE if chance >= least else Mark.RISKY for goal, chance in chances.items()}
        self._warnings.reshape(
            joined(mark_mesh(mark, _WARNING_SIZE).copies(_places(structure, goal)) for goal, mark in marks.items())
        )

    def cross_out(self, structure: Structure, goals: Collection[Cell | None]) -> None:
        layers = (cross(0.62, 0.15), theme.CREAM), (cross(0.57, 0.1), colours.DANGER)
        self._crosses.reshape(
            joined(shape.copies(_places(structure, goal), tints=tint) for goal in goals for shape, tint in layers)
        )


def _places(structure: Structure, goal: Cell | None) -> Floats:
    """Return the gem's middle, or the middle of each part of the finish."""
    level, middles = structure.level, structure.level.lattice.middles
    if goal:
        return middles(as_array([goal]))
    if not level.finish:
        return np.array(finish_over(level, middles(as_array(list(structure.dice)))).mean(axis=1))
    return np.array([level.blocks_of([box]).mean(axis=(0, 1)) for box in level.finish[:MOST_OUTLINES]])
