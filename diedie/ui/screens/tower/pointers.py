"""These signs at the edge of the view point to a finish, gems or cells that lie beyond it."""

from collections.abc import Iterator, Sequence
from math import atan2, cos, degrees, radians, sin
from typing import NamedTuple

import numpy as np

from diedie.tower.lattice import Floats
from diedie.ui.art import colours
from diedie.ui.scene.camera.orbit import OrbitCamera
from diedie.ui.screens import key_bar
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Action, Canvas
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.theme import Rgba
from diedie.ui.toolkit.widgets import TAG
from diedie.words import counted

_WIDTH, _HEIGHT = 92, 30
_BESIDE = 34  # from the top of the view to a pointer at its side


class Pointer(NamedTuple):
    words: str
    colour: Rgba
    area: Rect
    degrees: int


def pointers_to(camera: OrbitCamera, finish: Floats | None, gems: Floats, taken: Sequence[Rect]) -> list[Pointer]:
    """Place a sign for the finish and one for each side with gems beyond it, clear of each other and of `taken`."""
    edge, pointers = camera.clear, list[Pointer]()
    for words, colour, (x, y) in _out_of_view(camera, finish, gems):
        left = round(min(max(x - _WIDTH / 2, edge.x), edge.right - _WIDTH))
        top = round(min(max(y, edge.y), edge.bottom - _HEIGHT) - _HEIGHT / 2)
        if colour == colours.GEM and not edge.x < x < edge.right:
            top = round(edge.y + _BESIDE)  # level with its gem, it would lie over the cells of a wall
        area, others = Rect(left, top, _WIDTH, _HEIGHT), [*taken, *(each.area for each in pointers)]
        step = (_HEIGHT + 4) * (1 if top < edge.middle[1] else -1)
        while any(area.meets(other) for other in others):
            area = area.moved(0, step)
        pointers.append(Pointer(words, colour, area, round(degrees(atan2(y - area.middle[1], x - area.middle[0])))))
    return pointers


def _out_of_view(camera: OrbitCamera, finish: Floats | None, gems: Floats) -> Iterator[tuple[str, Rgba, Floats]]:
    view = camera.clear._replace(y=0, height=camera.whole.height - key_bar.HEIGHT).inset(-4)
    if finish is not None and not view.holds(spot := camera.on_screen(finish)):
        yield "Finish", theme.GOLD, np.array(spot)
    spots = camera.squares_on_screen(gems)[:, :2]
    x, y = spots.T
    sides = np.select([x < view.x, x > view.right, y < view.y, y > view.bottom], [1, 2, 3, 4])
    for side in np.unique(sides[sides > 0]):
        beyond = spots[sides == side]
        nearest = beyond[np.linalg.norm(beyond - view.middle, axis=1).argmin()]
        yield counted(len(beyond), "gem"), colours.GEM, nearest


def paint_pointers(canvas: Canvas, pointers: Sequence[Pointer]) -> None:
    for words, colour, area, angle in pointers:
        (x, y), way = area.middle, complex(cos(radians(angle)), sin(radians(angle)))
        canvas.box(area, theme.PANEL, _HEIGHT / 2)
        corners = [complex(x - 29, y) + way * each for each in (9, -6 + 7j, -6 - 7j)]
        canvas.polygon([(corner.real, corner.imag) for corner in corners], colour)
        canvas.text(words, (x + 10, y), TAG, colour, align=0.5)


def paint_cell_pointers(canvas: Canvas, clear: Rect, counts: tuple[int, int], show_all: Action) -> None:
    """Show how many legal cells lie beyond the left of the view, and how many beyond its right."""
    for side, count in zip((-1, 1), counts, strict=True):
        if count:
            area = Rect(clear.x if side < 0 else clear.right - 96, clear.y + _BESIDE, 96, 28)
            x, y = area.middle
            canvas.box(area, theme.CARD if canvas.hotspot(area, show_all, is_tab_stop=False) else theme.PANEL, 14)
            canvas.polygon([(x + side * 40, y), (x + side * 30, y - 6), (x + side * 30, y + 6)], colours.LEGAL)
            canvas.text(counted(count, "cell"), (x - side * 7, y), TAG, colours.LEGAL, align=0.5)
