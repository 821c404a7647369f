"""A tag or a card goes beside its subject, wherever it hides least of the game."""

from collections.abc import Iterable, Sequence
from itertools import islice

import numpy as np

from diedie.tower.lattice import Cell, as_array
from diedie.ui.scene.level_scene import LevelScene
from diedie.ui.toolkit.geometry2d import Point2D, Rect

_STEP = 22  # points between the places that are tried
_MOST_AVOIDED = 300  # dice, and open cells; a larger tower is sampled
_MOST_OF_A_BOX = 64  # cells


def clear_place(
    scene: LevelScene, size: Rect, near: Point2D, within: Rect, barred: Sequence[Rect], cells: Iterable[Cell] = ()
) -> Rect:
    """Return the nearest area of that size that covers the fewest dice, marks, goals and `cells`.

    It meets none of the `barred` areas if that can be helped. The camera is taken to have reached its goal.
    """
    structure, level, dice = scene.tower.structure, scene.level, scene.tower.middles
    cells = [
        *cells,
        *islice(structure.open.keys(), _MOST_AVOIDED),
        *islice(level.finish_cells, _MOST_OF_A_BOX),
        *islice(level.glass_cells, _MOST_OF_A_BOX),
        *structure.gems_left,
    ]
    middles = np.vstack([level.lattice.middles(as_array(cells)), dice[:: len(dice) // _MOST_AVOIDED + 1]])
    squares = scene.camera.squares_on_screen(middles, scene.camera.goal)
    spans = ((within.x, within.right - size.width), (within.y, within.bottom - size.height))
    x, y = (each.ravel() for each in np.meshgrid(*(np.arange(low, max(low, high) + 1, _STEP) for low, high in spans)))
    across, down, reach = x + size.width / 2, y + size.height / 2, squares[:, 2:]
    covers = (np.abs(across - squares[:, :1]) < reach + size.width / 2) & (
        np.abs(down - squares[:, 1:2]) < reach + size.height / 2
    )
    is_barred = np.zeros(len(x), dtype=np.bool_)
    for area in barred:
        is_barred |= (x < area.right) & (area.x < x + size.width) & (y < area.bottom) & (area.y < y + size.height)
    best = np.lexsort([np.hypot(across - near[0], 1.5 * (down - near[1])), covers.sum(axis=0), is_barred])[0]
    return size.moved(round(x[best]), round(y[best]))
