"""The finish: a ring or boxes, with a flag."""

from math import exp

import numpy as np
from panda3d.core import NodePath

from diedie.tower.lattice import Box, Floats
from diedie.tower.level import Level
from diedie.ui.engine import assets
from diedie.ui.engine.mesh import joined
from diedie.ui.scene.entity import MeshEntity, SceneEntity
from diedie.ui.scene.thick_lines import box_outlines
from diedie.ui.toolkit import theme

RING_RADIUS = 2.7
FLAG_HEIGHT = 2.3
MOST_OUTLINES = 300
_FLAG = theme.rgba("f04a3c")


def finish_blocks(level: Level) -> Floats:
    """The space in which a die wins: (block, low or high corner, axis)."""
    lowest = max(1, level.goal_height - 1)
    boxes = [Box((x, max(y, lowest), z), high) for (x, y, z), high in level.finish if high[1] >= lowest]
    if not boxes:
        x, _, z = level.lattice.middles(np.array([cell for cell, _ in level.dice])).mean(axis=0)
        return np.array([[(x + side, level.goal_height, z + side) for side in (-RING_RADIUS, RING_RADIUS)]])
    return level.blocks_of(boxes)


class Finish(SceneEntity):
    """A height may be reached anywhere, so its ring glides to hang over the top of the tower."""

    def __init__(self, parent: NodePath, level: Level) -> None:
        super().__init__(parent)
        blocks = finish_blocks(level)
        middles, sizes = blocks.mean(axis=1), blocks[:, 1] - blocks[:, 0]
        self._is_ring, self._home = not sizes[0, 1], middles[0]
        self._shift = self._goal = np.zeros(3)
        if self._is_ring:
            outline = assets.model("ring").copies(middles)
            glass = assets.model("felt").copies(middles, [(2.6, 0, 2.6)])
            foot = middles[0] + (1.84, 0, 1.84)
        else:
            outline = box_outlines(blocks[:MOST_OUTLINES], 0.07)
            glass = assets.model("cube").copies(middles, sizes)
            top = blocks[:, 1, 1].argmax()
            foot = (middles[top, 0], *blocks[top, 1, 1:])
        gold = joined([outline, assets.model("pole").copies(foot)]).tinted(theme.GOLD)
        MeshEntity(self, joined([gold, assets.model("pennant").copies(foot, tints=_FLAG)]))
        pane = MeshEntity(self, glass.tinted(theme.faded(theme.GOLD, 0.13)))
        pane.set_two_sided(True)
        pane.set_depth_write(False)
        pane.set_bin("fixed", 1)

    def hang_over(self, middles: Floats) -> None:
        if self._is_ring:
            highest = middles[middles[:, 1] >= middles[:, 1].max() - 1]
            self._goal = (highest.mean(axis=0) - self._home) * (1, 0, 1)

    def advance(self, seconds: float) -> None:
        if np.abs(self._goal - self._shift).max() > 0.01:
            self._shift = self._shift + (self._goal - self._shift) * (1 - exp(-3 * seconds))
            self.position = self._shift.tolist()
