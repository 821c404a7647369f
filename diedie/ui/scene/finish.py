"""The finish, a ring or boxes with a flag, and the ruler that stands beside it."""

from functools import cache
from math import exp

import numpy as np
from panda3d.core import DynamicTextFont, NodePath, SamplerState, TextNode

from diedie.tower.lattice import Box, Floats
from diedie.tower.level import Level
from diedie.ui import assets, theme
from diedie.ui.mesh import joined, new_part
from diedie.ui.scene.rods import frames, rods
from diedie.ui.theme import Paint

RING_RADIUS = 2.7
FLAG_HEIGHT = 2.3
_MOST_FRAMES = 300
_RULER_WOOD = theme.paint("f0d9a0")
_FLAG = theme.paint("f04a3c")
_BEST = theme.paint("e0302c")


def finish_blocks(level: Level) -> Floats:
    """The space in which a die wins: (block, low or high corner, axis)."""
    lowest = max(1, level.goal_height - 1)
    boxes = [Box((x, max(y, lowest), z), high) for (x, y, z), high in level.finish if high[1] >= lowest]
    if not boxes:
        x, _, z = level.lattice.middles(np.array([cell for cell, _ in level.dice])).mean(axis=0)
        return np.array([[(x + side, level.goal_height, z + side) for side in (-RING_RADIUS, RING_RADIUS)]])
    return np.array([block for box in boxes for block in box.blocks(level.lattice)], dtype=np.float64)


class Finish:
    """A height may be reached anywhere, so its ring glides to hang over the top of the tower."""

    def __init__(self, parent: NodePath, level: Level) -> None:
        self._root = parent.attach_new_node("finish")
        blocks = finish_blocks(level)
        middles, sizes = blocks.mean(axis=1), blocks[:, 1] - blocks[:, 0]
        self._is_ring, self._home = not sizes[0, 1], middles[0]
        self._shift = self._goal = np.zeros(3)
        if self._is_ring:
            outline = assets.model("ring").copies(middles)
            glass = assets.model("felt").copies(middles, [(2.6, 0, 2.6)])
            foot = middles[0] + (1.84, 0, 1.84)
        else:
            outline = frames(blocks[:_MOST_FRAMES], 0.07)
            glass = assets.model("cube").copies(middles, sizes)
            top = blocks[:, 1, 1].argmax()
            foot = (middles[top, 0], *blocks[top, 1, 1:])
        gold = joined([outline, assets.model("pole").copies(foot)]).tinted(theme.GOLD)
        new_part(self._root, "flag", joined([gold, assets.model("pennant").copies(foot, tints=_FLAG)]))
        pane = new_part(self._root, "glass", glass.tinted(theme.faded(theme.GOLD, 0.13)))
        pane.set_two_sided(True)
        pane.set_depth_write(False)
        pane.set_bin("fixed", 1)

    def hang_over(self, middles: Floats) -> None:
        if self._is_ring:
            highest = middles[middles[:, 1] >= middles[:, 1].max() - 1]
            self._goal = (highest.mean(axis=0) - self._home) * (1, 0, 1)

    def update(self, seconds: float) -> None:
        if np.abs(self._goal - self._shift).max() > 0.01:
            self._shift = self._shift + (self._goal - self._shift) * (1 - exp(-3 * seconds))
            self._root.set_pos(*self._shift.tolist())


def build_ruler(parent: NodePath, foot: Floats, top: int, marks: dict[int, str]) -> NodePath:
    """A ruler up to row `top` that turns to face the camera. `marks` names heights to point at."""
    ruler = parent.attach_new_node("ruler")
    ruler.set_pos(*foot.tolist())
    ruler.set_billboard_axis()
    cube, rows = assets.model("cube"), np.arange(1, top + 1)
    step = 1 if top <= 40 else 5
    ticks = np.array([[(0.5 - (0.28 if row % 5 else 0.36), row, -0.07), (0.48, row, -0.07)] for row in rows])
    parts = [
        cube.copies((0, (top + 0.6) / 2, 0), [(1.0, top + 0.6, 0.12)], tints=_RULER_WOOD),
        assets.model("die").copies((0, 0.17, 0), [(1.5, 0.34, 0.9)], tints=theme.paint("8a5a2e")),
        rods(ticks, 0.04).tinted(theme.INK),
    ]
    words = ruler.attach_new_node("numbers")
    for row in rows[step - 1 :: step].tolist():
        _write(words, str(row), (-0.15, row - 0.16), 0.46 if row < 100 else 0.34, theme.INK)
    for row, name in marks.items():
        colour = _BEST if name else theme.GOLD
        parts.append(assets.model("bob").copies((1.3, row, 0), 1.25, [(0, 1, 0), (-1, 0, 0), (0, 0, 1)], tints=colour))
        _write(words, name, (-1.3, row - 0.18), 0.6, theme.CREAM)
    new_part(ruler, "rule", joined(parts))
    words.flatten_strong()
    words.set_shader_off()
    words.set_depth_write(False)
    words.set_bin("fixed", 0)
    return ruler


def _write(parent: NodePath, text: str, at: tuple[float, float], size: float, colour: Paint) -> None:
    setter = _typesetter()
    setter.set_text(text)
    setter.set_text_color(colour)
    line = parent.attach_new_node(setter.generate())
    line.set_pos(*at, -0.1)
    line.set_scale(size)


@cache
def _typesetter() -> TextNode:
    font = DynamicTextFont(assets.font_path(is_bold=True))
    font.set_pixels_per_unit(48)
    font.set_minfilter(SamplerState.FT_linear_mipmap_linear)
    setter = TextNode("ruler")
    setter.set_font(font)
    setter.set_align(TextNode.A_center)
    return setter
