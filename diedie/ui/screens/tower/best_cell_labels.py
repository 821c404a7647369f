"""The few cells that pay best for the picked die show their mean points, so that nobody has to point at them all."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from diedie.session.best_cells import best_cells
from diedie.tower.forecast.move_forecast import CellOdds
from diedie.tower.lattice import Cell
from diedie.ui.scene.level_scene import LevelScene
from diedie.ui.screens.tower.odds import pay_text
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.geometry2d import Point2D, Rect
from diedie.ui.toolkit.widgets import TAG

_ABOVE_MARK = 0.2  # as a share of a die
_TIP = 5  # points


class _Label(NamedTuple):
    text: str
    spot: Point2D
    is_hidden: bool  # pointing at its mark would not pick its cell


class BestCellLabels:
    """Keeps a label over the mark of each of the best cells as the camera moves."""

    def __init__(self, canvas: Canvas, scene: LevelScene) -> None:
        self.canvas, self._scene = canvas, scene
        self._labels: dict[Cell, _Label] = {}
        self._made_for: object = None

    def show(self, odds_at: Mapping[Cell, CellOdds], pointed: Cell | None, taken: Sequence[Rect]) -> None:
        """Label the best of these cells, but not the pointed one, which has its tag, nor any in a `taken` area."""
        camera, cut = self._scene.camera, self._scene.tower.cut
        if (facts := (dict(odds_at), camera.pose, camera.whole, camera.clear, cut)) != self._made_for:
            cells = (cell for cell in best_cells(odds_at) if not (cut and cell in cut))
            self._made_for, self._labels = facts, {cell: self._label(cell, odds_at[cell].points) for cell in cells}
        labels = [label for cell, label in self._labels.items() if cell != pointed]
        self.canvas.show(_paint_labels, labels, camera.clear, taken)

    def _label(self, cell: Cell, points: float) -> _Label:
        scene = self._scene
        x, y = scene.camera.on_screen(np.array(scene.level.lattice.middle(cell)))
        spot = round(x), round(y - _ABOVE_MARK * scene.camera.die_size)
        return _Label(pay_text(points), spot, scene.aim((x, y)).cell != cell)


def _paint_labels(canvas: Canvas, labels: Sequence[_Label], clear: Rect, taken: Sequence[Rect]) -> None:
    """Paint each label with its tip on its spot. Like a mark, a hidden cell's is smaller and fainter."""
    areas = [area.inset(-6) for area in taken]
    for text, (x, y), is_hidden in labels:
        style, face = (TAG._replace(size=11.5), theme.MUTED) if is_hidden else (TAG, theme.GOLD)
        width, height = max(24, canvas.typesetter.width(text, style) + 12), style.size + 5
        area = Rect(x - width / 2, y - _TIP - height, width, height)
        if clear.holds((area.x, area.y)) and clear.holds((area.right, y)) and not any(map(area.meets, areas)):
            areas.append(area.inset(-2))
            for rim, colour in ((1.8, theme.INK), (0, face)):
                canvas.box(area.inset(-rim), colour, 7 + rim)
                top, half = area.bottom - 1, _TIP + rim
                canvas.polygon([(x - half, top), (x + half, top), (x, y + 1.4 * rim)], colour)
            canvas.text(text, area.middle, style, theme.INK, align=0.5)
