"""The finish: a ring or boxes, with a flag."""

from math import exp

import numpy as np
from panda3d.core import NodePath

from diedie.tower.lattice import Box, Floats
from diedie.tower.level import Level
from diedie.ui.art.places import Place
from diedie.ui.engine import assets
from diedie.ui.engine.mesh import NOTHING, Mesh, joined
from diedie.ui.scene.entity import MeshEntity, SceneEntity
from diedie.ui.scene.thick_lines import box_outlines, thick_lines
from diedie.ui.toolkit import theme

RING_RADIUS = 2.7
FLAG_HEIGHT = 2.3
MOST_OUTLINES = 300
_MOST_DROP_LINES = 4
_FLAG = theme.rgba("f04a3c")


def finish_blocks(level: Level) -> Floats:
    """The space in which a die wins: (block, low or high corner, axis)."""
    lowest = max(1, level.goal_height - 1)
    boxes = [Box((x, max(y, lowest), z), high) for (x, y, z), high in level.finish if high[1] >= lowest]
    if not boxes:
        x, _, z = level.lattice.middles(np.array([cell for cell, _ in level.dice])).mean(axis=0)
        return np.array([[(x + side, level.goal_height, z + side) for side in (-RING_RADIUS, RING_RADIUS)]])
    return level.blocks_of(boxes)


def has_scenery(level: Level) -> bool:
    """A puzzle with a finish box is seen from close by, where the flag and the ruler would hide cells."""
    return not (level.puzzle and level.finish)


class Finish(SceneEntity):
    """A height may be reached anywhere, so its ring glides to hang over the top of the tower."""

    def __init__(self, parent: NodePath, level: Level, place: Place) -> None:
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
            outline = box_outlines(blocks[:MOST_OUTLINES], 0.07 if has_scenery(level) else 0.05)
            glass = assets.model("cube").copies(middles, sizes)
            top = blocks[:, 1, 1].argmax()
            foot = (middles[top, 0], *blocks[top, 1, 1:])
        flag = [assets.model("pole").copies(foot, tints=theme.GOLD), assets.model("pennant").copies(foot, tints=_FLAG)]
        MeshEntity(self, joined([outline.tinted(theme.GOLD), *flag * has_scenery(level)]))
        self._pane = MeshEntity(self, glass.tinted(theme.GOLD))
        self._pane.set_two_sided(True)
        for part in (self._pane, MeshEntity(self, NOTHING if self._is_ring else _drop_lines(level))):
            part.set_depth_write(False)
            part.set_bin("fixed", 1)
        self._middles = middles
        self.light_up(False)

    def nearest_to(self, point: Floats) -> Floats:
        """The middle of one of its parts."""
        middle: Floats = self._middles[np.linalg.norm(self._middles - point, axis=1).argmin()] + self._shift
        return middle

    def light_up(self, is_lit: bool) -> None:
        """From most angles, a ghost in front of it or behind it looks to be inside."""
        self._pane.set_alpha_scale(0.42 if is_lit else 0.13)

    def hang_over(self, middles: Floats) -> None:
        if self._is_ring:
            highest = middles[middles[:, 1] >= middles[:, 1].max() - 1]
            self._goal = (highest.mean(axis=0) - self._home) * (1, 0, 1)

    def advance(self, seconds: float) -> None:
        if np.abs(self._goal - self._shift).max() > 0.01:
            self._shift = self._shift + (self._goal - self._shift) * (1 - exp(-3 * seconds))
            self.position = self._shift.tolist()


def _drop_lines(level: Level) -> Mesh:
    """A dashed line from each box down to its shadow, since high and near would otherwise look like low and far."""
    parts, stone = [], level.blocks_of(level.stone)
    for box in level.finish[:_MOST_DROP_LINES]:
        low, high = level.blocks_of([box])[0]
        x, _, z = (low + high) / 2
        under = (
            block[1, 1] for block in stone if (block[0] <= (x, low[1], z)).all() and (block[1, ::2] >= (x, z)).all()
        )
        ground = max((top for top in under if top <= low[1]), default=0.0)
        dashes = np.array([[(x, y, z), (x, y - 0.28, z)] for y in np.arange(low[1], ground + 0.28, -0.5)]).reshape(
            -1, 2, 3
        )
        shadow = assets.model("cube").copies((x, ground, z), [(high[0] - low[0], 0.04, high[2] - low[2])])
        parts += [
            shadow.tinted(theme.faded(theme.INK, 0.4)),
            thick_lines(dashes, 0.045).tinted(theme.faded(theme.GOLD, 0.8)),
        ]
    return joined(parts)
