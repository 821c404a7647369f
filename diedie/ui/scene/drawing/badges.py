"""Makes flat marks that float in cells and face the camera, so that none can be taken for a die."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray
from panda3d.core import NodePath

from diedie.ui.art.outlines import bar, circle, turned
from diedie.ui.engine import assets
from diedie.ui.engine.mesh import NORMAL, TINT, Mesh, joined
from diedie.ui.scene.drawing.entity import MeshEntity


class Badges(MeshEntity):
    """Draws any number of flat marks as one mesh, each facing the camera."""

    def __init__(self, parent: NodePath) -> None:
        super().__init__(parent)
        self.set_shader(assets.shader("badge"))
        self.set_two_sided(True)


def flat_shape(outline: Sequence[complex], hole: float = 0.0) -> Mesh:
    """Fill an outline from its middle. With a `hole`, that share of its width is left empty."""
    outer, corners = np.array(outline), len(outline)
    this = np.arange(corners, dtype=np.uint32)
    middle = outer.mean()
    if hole:
        points = np.append(outer, middle + hole * (outer - middle))
        triangles = band_triangles(corners)
    else:
        points, triangles = (
            np.append(outer, middle),
            np.stack([this, np.roll(this, -1), np.full_like(this, corners)], axis=1),
        )
    vertices = np.zeros((len(points), 12), dtype=np.float32)
    vertices[:, NORMAL][:, :2], vertices[:, TINT] = np.stack([points.real, points.imag], axis=1), 1
    return Mesh(vertices, triangles)


def band_triangles(corners: int) -> NDArray[np.uint32]:
    """Return the triangles that join an outer loop of vertices to the inner loop that is stored after it."""
    this = np.arange(corners, dtype=np.uint32)
    after = np.roll(this, -1)
    return np.hstack([(this, after, this + corners), (after, after + corners, this + corners)]).T


@cache
def cross(reach: float, width: float) -> Mesh:
    """Make a diagonal cross. Each arm is `reach` long, and `width` to either side of its middle line."""
    return joined(map(flat_shape, turned(45, *(bar(-reach * way, reach * way, 2 * width) for way in (1, 1j)))))


@cache
def ring(outer: float, inner: float = 0.0) -> Mesh:
    """Make a flat ring, or with no inner radius a disc."""
    return flat_shape(circle(0, outer, 20), inner / outer)
