"""Makes flat marks that float in cells and face the camera, so that none can be taken for a die."""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from panda3d.core import NodePath

from diedie.ui.engine import assets
from diedie.ui.engine.mesh import NORMAL, TINT, UV, Mesh
from diedie.ui.scene.drawing.entity import MeshEntity

_CORNERS = 20


class Badges(MeshEntity):
    """Draws any number of flat marks as one mesh, each facing the camera."""

    def __init__(self, parent: NodePath, texture: str = "") -> None:
        super().__init__(parent, texture=texture)
        self.set_shader(assets.shader("badge"))
        self.set_two_sided(True)


@cache
def ring(outer: float, inner: float = 0.0) -> Mesh:
    """Make a flat ring. With no inner radius it is a disc, which can show a tile of a texture."""
    circle = np.exp(2j * np.pi * np.arange(_CORNERS) / _CORNERS)
    return _flat(np.concatenate([outer * circle, inner * circle]), band_triangles(_CORNERS), outer)


@cache
def cross(reach: float, width: float) -> Mesh:
    bar = np.array([reach + width * 1j, -reach + width * 1j, -reach - width * 1j, reach - width * 1j])
    triangles = np.array([(0, 1, 2), (0, 2, 3), (4, 5, 6), (4, 6, 7)], dtype=np.uint32)
    return _flat(np.concatenate([bar * 1j**0.5, bar * 1j**1.5]), triangles, reach)


def band_triangles(corners: int) -> NDArray[np.uint32]:
    """Return the triangles that join an outer loop of vertices to the inner loop that is stored after it."""
    this = np.arange(corners, dtype=np.uint32)
    after = np.roll(this, -1)
    return np.vstack(
        [np.stack(each, axis=1) for each in ((this, after, this + corners), (after, after + corners, this + corners))]
    )


def _flat(points: NDArray[np.complexfloating], triangles: NDArray[np.uint32], radius: float) -> Mesh:
    vertices = np.zeros((len(points), 12), dtype=np.float32)
    vertices[:, NORMAL][:, :2] = offsets = np.stack([points.real, points.imag], axis=1)
    vertices[:, UV], vertices[:, TINT] = 0.5 + offsets / (2 * radius), 1
    return Mesh(vertices, triangles)
