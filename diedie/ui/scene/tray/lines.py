"""Marks the board's lines with a stud at each end, and with a rod through the dice of each complete one."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from panda3d.core import NodePath

from diedie.match.board import LINES, SIDE, Line
from diedie.tower.lattice import Floats
from diedie.ui.engine.mesh import NOTHING, TINT, Mesh, joined
from diedie.ui.scene.drawing.entity import GlowLayer, MeshEntity, SceneEntity
from diedie.ui.scene.tray.case import BRASS, WELL_TOP
from diedie.ui.scene.tray.layout import BOARD, BOARD_RAIL, PITCH, RAIL_TOP, WELL_PLACES
from diedie.ui.scene.tray.motion import STEP_SECONDS
from diedie.ui.scene.tray.moulding import Edge, moulding
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.theme import Rgba

_REACH = (BOARD - BOARD_RAIL) / 2 + 0.02  # from the board's middle to the studs
_GILT, _LIGHT = theme.rgba("ffd257"), theme.rgba("fff0b0")
_DRAWING_SECONDS, _STREAK_SECONDS = SIDE * STEP_SECONDS, 1.1


class LineMarks(SceneEntity):
    """Draws the studs and the rods, and the streak of light that runs along a line as it is made."""

    def __init__(self, parent: NodePath) -> None:
        super().__init__(parent)
        MeshEntity(self, _studs(LINES, 0.15).tinted(BRASS))
        self._rods, self._streaks = MeshEntity(self), MeshEntity(GlowLayer(self, glow=1.0))
        self._streaks.set_depth_write(False)
        self._shown: object = None
        self._new: Sequence[Line] = ()
        self._age = _STREAK_SECONDS

    def show_rods(self, made: Sequence[Line], promised: Sequence[Line], picked: Rgba) -> None:
        """Draw a rod through each line that is `made`, and each `promised` one, which the picks would complete."""
        if (made, promised, picked) != self._shown:
            self._shown = made, promised, picked
            self._rods.reshape(joined([_rods_through(made).tinted(_GILT), _rods_through(promised).tinted(picked)]))

    def streak(self, lines: Sequence[Line]) -> None:
        self._new, self._age = lines, 0.0

    def advance(self, seconds: float) -> None:
        if self._age < _STREAK_SECONDS:
            self._age += seconds
            self._streaks.reshape(self._streak_mesh() if self._age < _STREAK_SECONDS else NOTHING)

    def _streak_mesh(self) -> Mesh:
        drawn, fade = min(1, self._age / _DRAWING_SECONDS), min(1, 2.5 * (_STREAK_SECONDS - self._age))
        beams = (_laid(_beam, start, start + (end - start) * drawn) for start, end in _ends(self._new, RAIL_TOP + 0.1))
        return joined(beams).tinted(theme.faded(_LIGHT, fade))


def _ends(lines: Sequence[Line], height: float) -> Floats:
    first, last = WELL_PLACES[[[line.cells[end] for line in lines] for end in (0, -1)]]
    beyond = (last - first) / ((SIDE - 1) * PITCH) * (_REACH - (SIDE - 1) * PITCH / 2)
    ends = np.stack([first - beyond, last + beyond], axis=1)
    ends[..., 1] = height
    return ends


def _rounded_bar(length: float, width: float) -> Mesh:
    """Make a bar that lies along x, rounded on top and flat underneath."""
    radii, heights = (width / 2 * each(np.array([0, 0.5, 1, 1.4])) for each in (np.cos, np.sin))
    profile = [Edge(width / 2 - out, up, out, 0.45 + 1.2 * up / width) for out, up in zip(radii, heights, strict=True)]
    return moulding(Rect(-length / 2, -width / 2, length, width), profile, is_filled=True)


def _studs(lines: Sequence[Line], size: float) -> Mesh:
    return _rounded_bar(size, size).copies(_ends(lines, RAIL_TOP))


def _rods_through(lines: Sequence[Line]) -> Mesh:
    if not lines:
        return NOTHING
    rods = (_laid(partial(_rounded_bar, width=0.17), *ends) for ends in _ends(lines, WELL_TOP + 0.1))
    return joined([_studs(lines, 0.25), *rods])


def _beam(length: float) -> Mesh:
    """Make a beam of light along x, as a bright core in a halo."""
    profile = [Edge(0, 0, 0.5, 0), Edge(0.3, 0, 0.2, 0.3), Edge(0.43, 0, 0.07, 0.6), Edge(0.46, 0, 0.04, 1)]
    beam = moulding(Rect(-length / 2 - 0.5, -0.5, length + 1, 1), profile, is_filled=True)
    # Its light becomes its opacity.
    beam.vertices[:, TINT] = beam.vertices[:, TINT][:, [3, 3, 3, 0]]
    return beam


def _laid(shape: Callable[[float], Mesh], start: Floats, end: Floats) -> Mesh:
    """Make a shape of the right length, and lay it from one point to another at the same height."""
    x, _, z = end - start
    cos, sin = np.cos(turn := np.arctan2(z, x)), np.sin(turn)
    return shape(np.hypot(x, z)).copies((start + end) / 2, rotations=[(cos, 0, sin), (0, 1, 0), (-sin, 0, cos)])
