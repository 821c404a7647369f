"""This module has rectangles, and turns flat shapes into triangles."""

from functools import cache, lru_cache
from math import cos, pi, sin
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from diedie.ui.engine.mesh import TINT, Mesh
from diedie.ui.toolkit.theme import Rgba

Point2D = tuple[float, float]


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> Point2D:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, by: float) -> "Rect":
        return Rect(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def moved(self, right: float, down: float) -> "Rect":
        return self._replace(x=self.x + right, y=self.y + down)

    def meets(self, other: "Rect") -> bool:
        return self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom

    def holds(self, spot: Point2D) -> bool:
        return self.x <= spot[0] < self.right and self.y <= spot[1] < self.bottom


@lru_cache(maxsize=1024)
def rounded(area: Rect, radius: float) -> tuple[Point2D, ...]:
    core, steps = area.inset(radius), 2 if radius < 3 else 3 if radius < 6 else 5 if radius < 16 else 10
    centres = (core.right, core.bottom), (core.x, core.bottom), (core.x, core.y), (core.right, core.y)
    return tuple(
        (x + radius * cos(angle), y + radius * sin(angle))
        for quarter, (x, y) in enumerate(centres)
        for angle in ((quarter + step / steps) * pi / 2 for step in range(steps + 1))
    )


@lru_cache(maxsize=1024)
def feathered(corners: tuple[Point2D, ...], colour: Rgba, scale: float) -> Mesh:
    """Return a polygon's triangles, with a rim one pixel wide that fades out to smooth its edges."""
    points = (np.array(corners) @ (1, -1j)) * scale
    after = np.arange(1, len(points) + 1) % len(points)
    sides = points[after] - points
    outward = -1j * sides / (np.abs(sides) + 1e-9) * np.sign((points.conj() * sides).imag.sum())
    mitre = outward + np.roll(outward, 1)
    mitre /= np.maximum(np.abs(mitre) ** 2, 0.5)
    spots = np.concatenate([points - mitre, points + mitre, [points.mean()]])
    vertices = np.zeros((len(spots), 12), dtype=np.float32)
    vertices[:, 0], vertices[:, 1], vertices[:, TINT] = spots.real, spots.imag, colour
    vertices[len(points) : -1, -1] = 0
    return Mesh(vertices, _fan(len(points)))


@cache
def _fan(corners: int) -> NDArray[np.uint32]:
    this = np.arange(corners, dtype=np.uint32)
    after, middle = np.roll(this, -1), np.full_like(this, 2 * corners)
    triangles = (middle, this, after), (this, this + corners, after), (after, this + corners, after + corners)
    return np.vstack([np.stack(triangle, axis=1) for triangle in triangles])
