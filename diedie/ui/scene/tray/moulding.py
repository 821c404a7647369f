"""Makes frames by carrying a profile round a rectangle, with mitres at its corners."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from diedie.ui.engine.mesh import Mesh
from diedie.ui.toolkit.geometry2d import Rect

_STEPS = 3  # points from a mitre to where its side runs straight


class Edge(NamedTuple):
    """Describes one point of a profile, which becomes one loop round the frame."""

    inset: float
    height: float
    radius: float = 0.0  # of the corners
    light: float = 1.0  # less in a crevice


def moulding(area: Rect, profile: Sequence[Edge], is_filled: bool = False) -> Mesh:
    """Make a frame round `area`, whose y is the table's z, from a `profile` that runs inwards.

    The texture's u runs along each side and its v across it, both measured in dice.
    """
    if is_filled:
        profile = [*profile, profile[-1]._replace(inset=min(area.width, area.height) / 2, radius=0)]
    inset, height, radius, light = np.array(profile).T[:, None, :, None]
    # Points on the ground are complex numbers, in arrays of (side, edge, point).
    sides = (1j ** np.arange(4))[:, None, None]
    angles = np.linspace(0, np.pi / 4, _STEPS)
    outward = sides * np.exp(1j * np.concatenate([-angles[::-1], angles]))
    corner = sides * (1 + 1j * np.repeat([-1, 1], _STEPS))
    core = corner.real * (area.width / 2 - inset - radius) + 1j * corner.imag * (area.height / 2 - inset - radius)
    points = complex(*area.middle) + core + radius * outward

    run, rise = np.gradient(inset, axis=1), np.gradient(height, axis=1)
    lean, up = np.array([rise, run]) / np.hypot(run, rise)
    across = np.cumsum(np.hypot(*(np.diff(each, axis=1, prepend=each[:, :1]) for each in (inset, height))), axis=1)
    normal = outward * lean
    columns = points.real, height, points.imag, normal.real, up, normal.imag, (points / sides).imag, across
    vertices = np.stack(np.broadcast_arrays(*columns, light, light, light, 1.0), axis=-1)

    numbers = np.arange(points.size, dtype=np.uint32).reshape(points.shape)
    a, b, c, d = numbers[:, :-1, :-1], numbers[:, :-1, 1:], numbers[:, 1:, 1:], numbers[:, 1:, :-1]
    return Mesh(vertices.reshape(-1, 12).astype(np.float32), np.stack([a, b, c, a, c, d], axis=-1).reshape(-1, 3))


def ring(area: Rect, width: float, height: float, radius: float) -> Mesh:
    """Make a flat band round the inside of `area`."""
    return moulding(area, [Edge(0, height, radius), Edge(width, height, max(radius - width, 0))])


def square(side: float) -> Rect:
    """Return a square that is centred on the origin."""
    return Rect(-side / 2, -side / 2, side, side)
