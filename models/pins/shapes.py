"""Pins are drawn with these shapes, on a square that is 100 across, with y down and angles clockwise in degrees."""

import cmath
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import comb, radians, tau

from PIL import Image, ImageChops, ImageDraw

MIDDLE = 50 + 50j
Mapping = Callable[[complex], complex]
_STEPS = 16  # straight pieces in a curve
_POINTS_TAKEN = {"M": 1, "L": 1, "Q": 2, "C": 3}


@dataclass(frozen=True)
class Shape:
    """Shapes combine as sets do, with `|`, `&` and `-`."""

    mask: Callable[[Mapping, int], Image.Image]  # takes the mapping to pixels, and the pixels across

    def __or__(self, other: "Shape") -> "Shape":
        return self._combined(other, ImageChops.lighter)

    def __and__(self, other: "Shape") -> "Shape":
        return self._combined(other, ImageChops.darker)

    def __sub__(self, other: "Shape") -> "Shape":
        return self._combined(other, ImageChops.subtract)

    def _combined(self, other: "Shape", blend: Callable[[Image.Image, Image.Image], Image.Image]) -> "Shape":
        return Shape(lambda to_pixels, side: blend(self.mask(to_pixels, side), other.mask(to_pixels, side)))

    def mapped(self, move: Mapping) -> "Shape":
        return Shape(lambda to_pixels, side: self.mask(lambda point: to_pixels(move(point)), side))

    def paired(self) -> "Shape":
        """Return this shape together with its mirror image, from left to right."""
        return self | self.mapped(lambda point: 100 - point.conjugate())


def heading(degrees: float) -> complex:
    return cmath.rect(1, radians(degrees))


def path(text: str) -> Shape:
    """Fill an outline that is written as in SVG, with the commands M, L, Q and C."""
    return _filled(*_runs(text))


def line(width: float, text: str) -> Shape:
    """Follow an SVG path with a round pen."""
    return _stroked(width, *_runs(text))


def oval(x: float, y: float, across: float, down: float, turn: float = 0) -> Shape:
    rim = (heading(angle) for angle in range(0, 360, 5))
    return _filled([complex(x, y) + complex(each.real * across, each.imag * down) * heading(turn) for each in rim])


def disc(x: float, y: float, radius: float) -> Shape:
    return oval(x, y, radius, radius)


def dots(radius: float, places: str) -> Shape:
    return _stroked(2 * radius, *([place] for place in _points(places)))


def arc(width: float, x: float, y: float, radius: float, start: int = 0, end: int = 360) -> Shape:
    return _stroked(width, [complex(x, y) + radius * heading(angle) for angle in range(start, end + 1, 5)])


def box(left: float, top: float, right: float, bottom: float, radius: float = 1.5) -> Shape:
    left, top, right, bottom = left + radius, top + radius, right - radius, bottom - radius
    corners = [complex(left, top), complex(right, top), complex(right, bottom), complex(left, bottom)]
    return _filled(corners) | _stroked(2 * radius, [*corners, corners[0]])


def star(x: float, y: float, radius: float, points: int = 5, waist: float = 0.48) -> Shape:
    reaches = enumerate((radius, radius * waist) * points)
    return _filled([complex(x, y) + cmath.rect(reach, tau * (step / points / 2 - 0.25)) for step, reach in reaches])


def around(count: int, shape: Shape, x: float = 50, y: float = 50) -> Shape:
    """Repeat a shape at equal turns about a point."""
    hub, whole = complex(x, y), shape
    for _ in range(count - 1):
        whole = shape | whole.mapped(lambda point: hub + (point - hub) * heading(360 / count))
    return whole


def _points(text: str) -> list[complex]:
    return [complex(*map(float, pair.split(","))) for pair in text.split()]


def _runs(text: str) -> list[list[complex]]:
    runs: list[list[complex]] = []
    for command, numbers in re.findall(r"([A-Z])([^A-Z]*)", text):
        points, taken = _points(numbers), _POINTS_TAKEN[command]
        if len(points) % taken:
            raise ValueError(f"{command}{numbers} needs a multiple of {taken} points")
        if command == "M":
            runs.append([points.pop(0)])
        for first in range(0, len(points), taken):
            runs[-1] += _bezier([runs[-1][-1], *points[first : first + taken]])
    return runs


def _bezier(controls: Sequence[complex]) -> list[complex]:
    order = len(controls) - 1
    shares = [step / _STEPS for step in range(1, _STEPS + 1)] if order > 1 else [1]
    return [
        sum(
            comb(order, index) * share**index * (1 - share) ** (order - index) * at for index, at in enumerate(controls)
        )
        for share in shares
    ]


def _filled(*outlines: Sequence[complex]) -> Shape:
    def mask(to_pixels: Mapping, side: int) -> Image.Image:
        pen = ImageDraw.Draw(image := Image.new("L", (side, side)))
        for outline in outlines:
            pen.polygon([(at.real, at.imag) for at in map(to_pixels, outline)], 255)
        return image

    return Shape(mask)


def _stroked(width: float, *runs: Sequence[complex]) -> Shape:
    def mask(to_pixels: Mapping, side: int) -> Image.Image:
        pen = ImageDraw.Draw(image := Image.new("L", (side, side)))
        radius = abs(to_pixels(width) - to_pixels(0)) / 2
        for run in runs:
            points = [(at.real, at.imag) for at in map(to_pixels, run)]
            pen.line(points, 255, round(2 * radius))
            for x, y in points:
                pen.ellipse((x - radius, y - radius, x + radius, y + radius), 255)
        return image

    return Shape(mask)
