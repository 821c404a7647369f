"""Draws the ice, which shrinks as it melts and is labelled with the turns that it has left."""

from itertools import islice

import numpy as np
from panda3d.core import NodePath

from diedie.tower.lattice import Box, Cell, Floats, as_array
from diedie.tower.level import Level, Luck
from diedie.ui.art import colours
from diedie.ui.engine import assets
from diedie.ui.engine.mesh import Mesh, joined
from diedie.ui.scene.drawing.badges import Badges, ring
from diedie.ui.scene.drawing.confetti import Confetti, Flakes
from diedie.ui.scene.drawing.entity import Crystal, SceneEntity
from diedie.ui.scene.drawing.lettering import letter
from diedie.ui.scene.terrain.stone import masonry
from diedie.ui.toolkit import theme

_URGENT = 2  # turns

_DROPS = Flakes((colours.ICE, theme.CREAM), 110, 0.17, 0.16, 4.5, 1.2)
_MOST_CUBES = 600  # with more, the ice is plain blocks that keep their size
_MOST_LABELS = 8
_THINNEST, _THINNING = 0.68, 8  # its width on the last turn, and the turns over which it shrinks to that
_DEEP = theme.rgba("12405e")


class IceBlocks(SceneEntity):
    """Draws a level's ice. The pointer passes through it, so that dice behind it can be built on."""

    def __init__(self, parent: NodePath, level: Level) -> None:
        super().__init__(parent)
        self._level, self._shown = level, object()
        self._cubes, self._discs, self._drops = Crystal(self), Badges(self), Confetti(self, _DROPS)
        self._numbers = self.attach_new_node("numbers")
        self._numbers.set_shader_off()
        for order, part in enumerate([self._discs, self._numbers], start=8):
            part.set_depth_test(False)
            part.set_depth_write(False)
            part.set_bin("fixed", order)

    def follow(self, turns: int) -> None:
        """Show the ice as it is after this many turns."""
        level, left = self._level, {melts: cells for melts, cells in self._level.thaws.items() if melts > turns}
        is_cubed = sum(map(len, left.values())) <= _MOST_CUBES
        if (shown := (len(left), is_cubed and left and turns)) != self._shown:
            self._shown = shown
            if is_cubed:
                self._cubes.reshape(joined(self._shrunk(cells, melts - turns) for melts, cells in left.items()))
            else:
                cells = {cell for each in left.values() for cell in each}
                self._cubes.reshape(masonry(cells, level.lattice, theme.faded(colours.ICE, 0.7)))
        self._label(turns)

    def melt(self, cells: list[Cell]) -> None:
        self._drops.burst(self._level.lattice.middles(as_array(cells[:: len(cells) // _DROPS.pieces + 1])))

    def advance(self, seconds: float) -> None:
        self._drops.advance(seconds)

    def _shrunk(self, cells: list[Cell], turns_left: int) -> Mesh:
        """Make cubes that narrow as they melt. They keep their height, since dice rest on them to the last."""
        width = _THINNEST + (0.99 - _THINNEST) * min(1.0, (turns_left - 1) / _THINNING) ** 0.6
        middles = self._level.lattice.middles(as_array(cells))
        return assets.model("die").copies(middles, [(width, 1, width)], tints=theme.faded(colours.ICE, 0.5))

    def _label(self, turns: int) -> None:
        self._numbers.get_children().detach()
        scale = 0.7 if self._level.luck is Luck.WORST else 1.1  # a puzzle is seen from close by
        discs, left = [], sorted((each for each in self._level.ice if each.melts > turns), key=lambda ice: ice.melts)
        for box, melts in left[:_MOST_LABELS]:
            if (middle := self._label_spot(box, melts)) is None:
                continue
            is_urgent, number = melts - turns <= _URGENT, str(melts - turns) if melts - turns < 100 else "99+"
            discs += [
                ring(0.36 * scale).copies(middle, tints=theme.CREAM),
                ring(0.32 * scale).copies(middle, tints=theme.BAD if is_urgent else _DEEP),
            ]
            holder = self._numbers.attach_new_node("number")
            holder.set_pos(*middle.tolist())
            holder.set_billboard_point_eye()
            size = scale * (0.5 - 0.08 * (len(number) - 1))
            letter(holder, number, (0, -0.35 * size), size, theme.INK if is_urgent else theme.CREAM)
        self._discs.reshape(joined(discs))

    def _label_spot(self, box: Box, melts: int) -> Floats | None:
        """Choose the point for a box's label: in a low, central cell, and clear of the finish and gems if possible."""
        level = self._level
        cells = [cell for cell in islice(box.cells(), _MOST_CUBES) if level.ice_cells.get(cell) == melts]
        if not cells:
            return None
        middles = level.lattice.middles(as_array(cells))
        is_busy = np.array([cell in level.finish_cells or cell in level.gems for cell in cells])
        spot: Floats = middles[
            (np.linalg.norm(middles - middles.mean(axis=0) + (0, 0.6, 0), axis=1) + 9 * is_busy).argmin()
        ]
        return spot
