"""Shows what the pointed move may do: where its cascade lands, the dice that it fills and the cells that it closes."""

from collections import Counter
from collections.abc import Mapping

import numpy as np
from panda3d.core import NodePath

from diedie.profile.settings import Vision
from diedie.tower.dice import Colour
from diedie.tower.forecast.preview import Preview
from diedie.tower.lattice import Cell, Floats, as_array
from diedie.tower.level import Level
from diedie.ui.art import colours
from diedie.ui.art.faces import Mark
from diedie.ui.engine import assets
from diedie.ui.engine.mesh import Mesh, joined
from diedie.ui.scene.drawing.badges import Badges, cross
from diedie.ui.scene.drawing.entity import MeshEntity, SceneEntity
from diedie.ui.scene.drawing.thick_lines import box_outlines, thick_lines
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.theme import Rgba

_FAINTEST_BALL, _FAINTEST_MARK = 0.02, 0.3  # the least chances that are shown
_CERTAIN = 1 - 1e-9
_PLUGS = (Colour.BLUE, Colour.PURPLE)


class PreviewMarks(SceneEntity):
    """Draws a move's preview, with each mark as strong as its chance."""

    def __init__(self, parent: NodePath, level: Level) -> None:
        super().__init__(parent)
        self._lattice, self._glass, self._faintest = level.lattice, level.glass_cells, _FAINTEST_MARK
        self._cloud, self._filled, self._closed = MeshEntity(self), MeshEntity(self), Badges(self)
        for order, part in enumerate([self._filled, self._cloud, self._closed], start=2):
            part.set_bin("fixed", order)
            part.set_depth_write(False)

    def mark(self, preview: Preview | None, vision: Vision, is_puzzle: bool = False) -> None:
        """Draw the preview. A puzzle has no chances, so its cascades look alike and only sure effects are marked."""
        self.enabled = preview is not None
        if preview:
            self._faintest = _CERTAIN if is_puzzle else _FAINTEST_MARK
            self._cloud.reshape(
                self._paths(preview, vision) if is_puzzle else self._landing_balls(preview.landings, vision)
            )
            middles, tints = self._likely(preview.filled, theme.WARY)
            outline = box_outlines(np.array([[[-0.5] * 3, [0.5] * 3]]), 0.05)
            # However slight the chance, the glass that is in danger is marked.
            at_risk = as_array(sorted({cell for cell, _ in preview.landings} & self._glass))
            warnings = outline.copies(self._lattice.middles(at_risk), 1.04, tints=colours.MARKS[Mark.GRAVE][0])
            self._filled.reshape(joined([outline.copies(middles, tints=tints), warnings]))
            marks = ((cross(0.17, 0.045), theme.INK), (cross(0.15, 0.025), theme.WARY))
            self._closed.reshape(
                joined(
                    shape.copies(at, tints=tint)
                    for shape, colour in marks
                    for at, tint in [self._likely(preview.closed, colour)]
                )
            )

    def _likely(self, chances: Mapping[Cell, float], colour: Rgba) -> tuple[Floats, list[Rgba]]:
        cells = [cell for cell, chance in chances.items() if chance >= self._faintest]
        return self._lattice.middles(as_array(cells)), [theme.faded(colour, min(1.0, chances[cell])) for cell in cells]

    def _paths(self, preview: Preview, vision: Vision) -> Mesh:
        """Draw a forced cascade as one bold path, and one that branches as a finer tree."""
        is_forced = preview.ways == 1
        ends = self._lattice.middles(as_array([cell for step in preview.steps for cell in step])).reshape(-1, 2, 3)
        rods = thick_lines(ends, 0.11 if is_forced else 0.045).tinted(theme.faded(theme.CREAM, 0.9))
        beads = dict.fromkeys(preview.landings, 0.6 if is_forced else 0.14)
        return joined([rods, self._landing_balls(beads, vision, faint=0.95)])

    def _landing_balls(
        self, landings: Mapping[tuple[Cell, Colour], float], vision: Vision, faint: float = 0.55
    ) -> Mesh:
        """Draw a ball for each landing, with its chance as its volume.

        Colours that share a cell are stacked, and blue and purple are the most solid.
        """
        shown = {landing: chance for landing, chance in landings.items() if chance >= _FAINTEST_BALL}
        counts, before, shifts = Counter(cell for cell, _ in shown), Counter[Cell](), []
        for cell, _ in shown:
            shifts.append((0, 0.36 * (before[cell] - (counts[cell] - 1) / 2), 0))
            before[cell] += 1
        middles = self._lattice.middles(as_array([cell for cell, _ in shown])) + np.reshape(shifts, (-1, 3))
        tints = [
            theme.faded(colours.DICE_FOR[vision][colour], 0.95 if colour in _PLUGS else faint) for _, colour in shown
        ]
        return assets.model("ball").copies(middles, 0.62 * np.cbrt(list(shown.values())), tints=tints)
