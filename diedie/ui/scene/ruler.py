"""The ruler that stands beside the tower."""

import numpy as np
from panda3d.core import NodePath

from diedie.tower.lattice import Floats
from diedie.ui.engine import assets
from diedie.ui.engine.mesh import joined
from diedie.ui.scene.entity import MeshEntity
from diedie.ui.scene.lettering import letter
from diedie.ui.scene.thick_lines import thick_lines
from diedie.ui.toolkit import theme

_RULER_WOOD = theme.rgba("f0d9a0")
_BEST = theme.rgba("e0302c")


class Ruler(MeshEntity):
    """Up to row `top`, and turning to face the camera. `marks` names heights to point at."""

    def __init__(self, parent: NodePath, foot: Floats, top: int, marks: dict[int, str]) -> None:
        super().__init__(parent)
        self.position = foot.tolist()
        self.set_billboard_axis()
        cube, rows = assets.model("cube"), np.arange(1, top + 1)
        step = 1 if top <= 40 else 5
        ticks = np.array([[(0.5 - (0.28 if row % 5 else 0.36), row, -0.07), (0.48, row, -0.07)] for row in rows])
        parts = [
            cube.copies((0, (top + 0.6) / 2, 0), [(1.0, top + 0.6, 0.12)], tints=_RULER_WOOD),
            assets.model("die").copies((0, 0.17, 0), [(1.5, 0.34, 0.9)], tints=theme.rgba("8a5a2e")),
            thick_lines(ticks, 0.04).tinted(theme.INK),
        ]
        words = self.attach_new_node("numbers")
        for row in rows[step - 1 :: step].tolist():
            letter(words, str(row), (-0.15, row - 0.16), 0.46 if row < 100 else 0.34, theme.INK)
        for row, name in marks.items():
            colour = _BEST if name else theme.GOLD
            parts.append(
                assets.model("bob").copies((1.3, row, 0), 1.25, [(0, 1, 0), (-1, 0, 0), (0, 0, 1)], tints=colour)
            )
            letter(words, name, (-1.3, row - 0.18), 0.6, theme.CREAM)
        self.reshape(joined(parts))
        words.flatten_strong()
        words.set_shader_off()
        words.set_depth_write(False)
        words.set_bin("fixed", 0)
