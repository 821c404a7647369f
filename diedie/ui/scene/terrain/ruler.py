"""Draws the ruler that stands beside the tower."""

import numpy as np
from panda3d.core import NodePath

from diedie.tower.goal import Goal, PointsGoal
from diedie.tower.lattice import Floats
from diedie.ui.engine import assets
from diedie.ui.engine.mesh import joined
from diedie.ui.scene.drawing.entity import MeshEntity
from diedie.ui.scene.drawing.lettering import letter
from diedie.ui.scene.drawing.thick_lines import thick_lines
from diedie.ui.toolkit import theme
from diedie.words import number

_RULER_WOOD, _INLAY = theme.rgba("4a3020"), theme.rgba("e0c890")
_BRASS, _BEST = theme.rgba("a07c38"), theme.rgba("e0302c")


class Ruler(MeshEntity):
    """Numbers the rows up to `top`, and turns to face the camera. `marks` gives the rows to point at, with labels.

    For a goal of points it shows instead what each floor multiplies a die's pay by.
    """

    def __init__(
        self, parent: NodePath, foot: Floats, top: int, marks: dict[int, str], goal: Goal | None = None
    ) -> None:
        super().__init__(parent)
        self.position = foot.tolist()
        self.set_billboard_axis()
        cube, rows = assets.model("cube"), np.arange(1, top + 1)
        step = 1 if top <= 40 else 5
        ticks = np.array([[(0.5 - (0.16 if row % 5 else 0.24), row, -0.07), (0.48, row, -0.07)] for row in rows])
        parts = [
            cube.copies((0.08, (top + 0.6) / 2, 0), [(0.84, top + 0.6, 0.12)], tints=_RULER_WOOD),
            cube.copies((0.5, (top + 0.6) / 2, 0), [(0.04, top + 0.6, 0.14)], tints=_INLAY),
            assets.model("die").copies((0.08, top + 0.6, 0), [(0.96, 0.14, 0.2)], tints=_BRASS),
            assets.model("die").copies((0.08, 0.15, 0), [(1.3, 0.3, 0.8)], tints=_BRASS),
            thick_lines(ticks, 0.035).tinted(_INLAY),
        ]
        words = self.attach_new_node("numbers")
        for row in rows[step - 1 :: step].tolist():
            if not isinstance(goal, PointsGoal):
                letter(words, str(row), (-0.03, row - 0.15), 0.44 if row < 100 else 0.3, _INLAY)
            elif row > goal.first_floor:
                floor = "\N{MULTIPLICATION SIGN}" + number(goal.floor_factor(row - 1), "g")
                letter(words, floor, (0.04, row - 0.65), 0.44 if len(floor) < 4 else 0.3, _INLAY)
        for row, name in marks.items():
            colour = _BEST if name else theme.GOLD
            parts.append(
                assets.model("bob").copies((1.15, row, 0), 1.0, [(0, 1, 0), (-1, 0, 0), (0, 0, 1)], tints=colour)
            )
            letter(words, name, (-1.3, row - 0.18), 0.6, theme.CREAM)
        self.reshape(joined(parts))
        words.flatten_strong()
        words.set_shader_off()
        words.set_depth_write(False)
        words.set_bin("fixed", 0)
