"""These small pictures illustrate the glossary. Each is painted round `middle`, in a square of that `size`."""

from cmath import rect, tau
from collections.abc import Mapping
from itertools import pairwise

from diedie.profile.settings import Vision
from diedie.tower.dice import Colour
from diedie.ui.art import colours, icons
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.geometry2d import Point2D, Rect

_METAL = theme.rgba("6c7280")


def finish(canvas: Canvas, middle: Point2D, size: float) -> None:
    ring = (rect(0.46, tau * step / 24) for step in range(25))
    for start, end in pairwise(_at(middle, size, complex(each.real, 0.4 * each.imag)) for each in ring):
        canvas.line(start, end, size / 12, theme.GOLD)


def cascade(canvas: Canvas, middle: Point2D, size: float, vision: Vision) -> None:
    dice = {-0.34 + 0.17j: Colour.YELLOW, 0.17j: Colour.GREEN, -0.17j: Colour.BLUE, 0.34 - 0.17j: Colour.PURPLE}
    _dice(canvas, middle, size, dice, 0.33, vision)


def full_die(canvas: Canvas, middle: Point2D, size: float, vision: Vision) -> None:
    _dice(canvas, middle, size, {-0.34: Colour.WHITE, 0: Colour.BLUE, 0.34: Colour.WHITE}, 0.33, vision)
    _darken(canvas, middle, 0.33 * size)


def plug(canvas: Canvas, middle: Point2D, size: float, vision: Vision) -> None:
    _dice(canvas, middle, size, {0.26j: Colour.YELLOW, -0.24j: Colour.PURPLE}, 0.48, vision)
    _darken(canvas, _at(middle, size, -0.24j), 0.48 * size)


def blocked(canvas: Canvas, middle: Point2D, size: float, vision: Vision) -> None:
    icons.gem(canvas, _at(middle, size, 0.26), 0.46 * size, is_lit=False)
    _dice(canvas, middle, size, {-0.26: Colour.PURPLE}, 0.48, vision)
    _darken(canvas, _at(middle, size, -0.26), 0.48 * size)


def balance(canvas: Canvas, middle: Point2D, size: float) -> None:
    outline = [_at(middle, size, each) for each in (-0.48 + 0.3j, 0.14j, 0.48 + 0.3j, 0.46j, -0.48 + 0.3j)]
    for start, end in pairwise(outline):
        canvas.line(start, end, size / 22, theme.GOOD)
    canvas.line(_at(middle, size, -0.36j), _at(middle, size, 0.3j), size / 22, theme.CREAM)
    canvas.disc(_at(middle, size, -0.36j), size / 10, theme.CREAM)
    canvas.polygon([_at(middle, size, each) for each in (-0.08 + 0.14j, 0.08 + 0.14j, 0.34j)], theme.CREAM)


def star(canvas: Canvas, middle: Point2D, size: float) -> None:
    widgets.star(canvas, middle, 0.44 * size, theme.GOLD)


def landings(canvas: Canvas, middle: Point2D, size: float, vision: Vision) -> None:
    dice = (-0.26 + 0.22j, 0.38, Colour.GREEN), (0.1 - 0.08j, 0.27, Colour.BLUE), (0.36 - 0.32j, 0.18, Colour.PURPLE)
    for spot, share, colour in dice:
        area = Rect(*_at(middle, size, spot), 0, 0).inset(-share * size / 2)
        canvas.box(area, theme.faded(colours.DICE_FOR[vision][colour], 0.75), area.width / 5)


def heavy_die(canvas: Canvas, middle: Point2D, size: float, vision: Vision) -> None:
    _dice(canvas, middle, size, {0: Colour.WHITE}, 0.8, vision)
    for corner in (1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j):
        corners = 0.4 * corner, 0.4 * corner - 0.26 * corner.real, 0.4 * corner - 0.26j * corner.imag
        canvas.polygon([_at(middle, size, each) for each in corners], _METAL)


def wall(canvas: Canvas, middle: Point2D, size: float, vision: Vision) -> None:
    ring = (-0.34, 0.34, *(complex(across, up) for across in (-0.17, 0.17) for up in (-0.34, 0.34)))
    _dice(canvas, middle, size, dict.fromkeys(ring, Colour.WHITE) | {0: Colour.RED}, 0.32, vision)


def hand(canvas: Canvas, middle: Point2D, size: float, vision: Vision) -> None:
    _dice(canvas, middle, size, {-0.36 + 0.1j: Colour.GREEN, -0.1j: Colour.RED, 0.36 + 0.1j: Colour.BLUE}, 0.33, vision)


def floors(canvas: Canvas, middle: Point2D, size: float, vision: Vision) -> None:
    for floor in (1, 2, 3):
        row = (2 - floor) * 0.34j
        _dice(canvas, middle, size, {row - 0.2: Colour.YELLOW}, 0.32, vision)
        canvas.text(f"x{floor}", _at(middle, size, row + 0.06), widgets.TAG, theme.GOLD)


def _dice(
    canvas: Canvas, middle: Point2D, size: float, dice: Mapping[complex, Colour], share: float, vision: Vision
) -> None:
    for spot, colour in dice.items():
        icons.die(canvas, _at(middle, size, spot), share * size, colour, vision)


def _darken(canvas: Canvas, middle: Point2D, size: float) -> None:
    canvas.box(Rect(middle[0] - size / 2, middle[1] - size / 2, size, size), theme.faded(theme.SHADE, 0.8), size / 5)


def _at(middle: Point2D, size: float, offset: complex) -> Point2D:
    return middle[0] + size * offset.real, middle[1] + size * offset.imag
