"""Shows what the pointed move may do: where its cascade is likely to land, and what it is sure to fill."""

from collections import defaultdict
from collections.abc import Collection, Mapping

import numpy as np
from panda3d.core import NodePath

from diedie.profile.settings import Vision
from diedie.tower.dice import Colour
from diedie.tower.forecast.preview import Preview
from diedie.tower.lattice import Cell, Floats, as_array
from diedie.tower.level import Level, Luck
from diedie.ui.art import colours
from diedie.ui.engine import assets
from diedie.ui.engine.mesh import Mesh, joined
from diedie.ui.scene.drawing.badges import Badges, cross
from diedie.ui.scene.drawing.entity import MeshEntity, SceneEntity
from diedie.ui.scene.drawing.thick_lines import box_outlines, thick_lines
from diedie.ui.toolkit import theme

_LEAST_CHANCE, _MOST_LANDINGS = 0.1, 8  # of the landings that are shown
_CERTAIN = 1 - 1e-9

Landing = tuple[Cell, Colour]


class PreviewMarks(SceneEntity):
    """Draws a move's preview. A puzzle has no chances, so there it shows every way that the cascade can go."""

    def __init__(self, parent: NodePath, level: Level) -> None:
        super().__init__(parent)
        self._lattice, self._glass, self._is_puzzle = level.lattice, level.glass_cells, level.luck is Luck.WORST
        self._cascade, self._outlines, self._closed = MeshEntity(self), MeshEntity(self), Badges(self)
        for order, part in enumerate([self._outlines, self._cascade, self._closed], start=2):
            part.set_bin("fixed", order)
            part.set_depth_write(False)

    def mark(self, preview: Preview | None, vision: Vision) -> None:
        self.enabled = preview is not None
        if not preview:
            return
        self._cascade.reshape(self._paths(preview, vision) if self._is_puzzle else self._small_dice(preview, vision))
        outline = box_outlines(np.array([[[-0.5] * 3, [0.5] * 3]]), 0.05)
        # However slight the chance, the glass that is in danger is marked.
        at_risk = self._middles({cell for cell, _ in preview.landings} & self._glass)
        filled, closed = (self._certain(each if self._is_puzzle else {}) for each in (preview.filled, preview.closed))
        self._outlines.reshape(
            joined([outline.copies(filled, tints=theme.WARY), outline.copies(at_risk, 1.04, tints=colours.DANGER)])
        )
        crosses = (cross(0.17, 0.045), theme.INK), (cross(0.15, 0.025), theme.WARY)
        self._closed.reshape(joined(shape.copies(closed, tints=colour) for shape, colour in crosses))

    def _small_dice(self, preview: Preview, vision: Vision) -> Mesh:
        """Draw a small, see-through die at each likely landing, which is larger the likelier it is."""
        landings = likely_landings(preview.landings)
        tints = [theme.faded(colours.DICE_FOR[vision][colour], 0.62) for _, colour in landings]
        sizes = 0.62 * np.cbrt(list(landings.values()))
        return assets.model("die").copies(self._middles([cell for cell, _ in landings]), sizes, tints=tints)

    def _paths(self, preview: Preview, vision: Vision) -> Mesh:
        """Draw a forced cascade as one bold path, and one that branches as a finer tree, with a bead at each die."""
        is_forced = preview.ways == 1
        ends = self._middles([cell for step in preview.steps for cell in step]).reshape(-1, 2, 3)
        rods = thick_lines(ends, 0.11 if is_forced else 0.045).tinted(theme.faded(theme.CREAM, 0.9))
        beads = []
        for cell, stack in _by_cell(preview.landings).items():
            shifts = np.outer(np.arange(len(stack)) - (len(stack) - 1) / 2, (0, 0.36, 0))
            tints = [theme.faded(colours.DICE_FOR[vision][colour], 0.95) for colour in stack]
            places = self._middles([cell]) + shifts
            beads.append(assets.model("ball").copies(places, 0.52 if is_forced else 0.32, tints=tints))
        return joined([rods, *beads])

    def _certain(self, chances: Mapping[Cell, float]) -> Floats:
        return self._middles([cell for cell, chance in chances.items() if chance >= _CERTAIN])

    def _middles(self, cells: Collection[Cell]) -> Floats:
        return self._lattice.middles(as_array(list(cells)))


def likely_landings(landings: Mapping[Landing, float]) -> dict[Landing, float]:
    """Return the few cells where a die is likeliest to land, each with its likeliest colour and its whole chance."""
    merged = {
        (cell, max(chances, key=chances.__getitem__)): sum(chances.values())
        for cell, chances in _by_cell(landings).items()
    }
    likeliest = sorted(merged, key=merged.__getitem__, reverse=True)[: _MOST_LANDINGS + 1]
    # Cells that are equally likely are all shown or all left out, or the cascade would seem to favour one side.
    least = merged[likeliest[-1]] + 1e-9 if len(likeliest) > _MOST_LANDINGS else 0.0
    return {landing: merged[landing] for landing in likeliest if merged[landing] >= max(least, _LEAST_CHANCE)}


def _by_cell(landings: Mapping[Landing, float]) -> dict[Cell, dict[Colour, float]]:
    by_cell: dict[Cell, dict[Colour, float]] = defaultdict(dict)
    for (cell, colour), chance in landings.items():
        by_cell[cell][colour] = chance
    return by_cell
