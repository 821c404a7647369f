"""Makes painted solids, and puts them together. y is up, and a solid stands on the origin."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import cos, radians, sin
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from diedie.tower.lattice import Floats
from diedie.ui.engine.mesh import NORMAL, POSITION, Mesh, joined
from diedie.ui.toolkit.theme import rgba
from models.make_shapes import Sheet, arc, cube, lathe, unit

Outline = Sequence[tuple[float, float]]

_CREASE = cos(radians(42))  # a profile that turns more sharply has an edge there


class Paint(NamedTuple):
    colour: str
    gloss: float = 0.15
    glow: float = 0.0  # in a panorama, the light that it gives


@dataclass(frozen=True)
class Solid:
    """Holds a painted mesh. Its texture coordinates store its gloss and its glow."""

    mesh: Mesh

    def __add__(self, other: "Solid") -> "Solid":
        return together([self, other])

    def at(self, x: float, y: float, z: float) -> "Solid":
        return Solid(self.mesh.copies((x, y, z)))

    def sized(self, x: float, y: float | None = None, z: float | None = None) -> "Solid":
        scale = np.array([x, x if y is None else y, x if z is None else z])
        mesh = self.mesh.copies((0, 0, 0), scale[None])
        mesh.vertices[:, NORMAL] = unit(mesh.vertices[:, NORMAL] / scale)
        return Solid(mesh)

    def turned(self, degrees: float) -> "Solid":
        """Turn the solid about the y axis, from +z towards +x."""
        return self._rotated(2, 0, degrees)

    def tipped(self, degrees: float) -> "Solid":
        """Tip the solid's top towards +z."""
        return self._rotated(1, 2, degrees)

    def leant(self, degrees: float) -> "Solid":
        """Lean the solid's top towards +x."""
        return self._rotated(1, 0, degrees)

    def placed(self, bearing: float, distance: float, height: float = 0.0) -> "Solid":
        """Move the solid to a bearing and distance from the origin, with its -z side facing the origin."""
        return self.at(0, height, distance).turned(bearing)

    def ringed(self, count: int, distance: float = 0.0, height: float = 0.0) -> "Solid":
        return together(self.placed(360 * each / count, distance, height) for each in range(count))

    def repeated(self, count: int, x: float = 0.0, y: float = 0.0, z: float = 0.0) -> "Solid":
        """Copy the solid in steps of (x, y, z). The copies go upwards in y, and to both sides in x and z."""
        steps = np.arange(count)[:, None] - np.array([1, 0, 1]) * (count - 1) / 2
        return Solid(self.mesh.copies(steps * (x, y, z)))

    def _rotated(self, start: int, end: int, degrees: float) -> "Solid":
        rotation, along, across = np.eye(3), cos(radians(degrees)), sin(radians(degrees))
        rotation[np.ix_((start, end), (start, end))] = (along, across), (-across, along)
        return Solid(self.mesh.copies((0, 0, 0), rotations=rotation))


def together(solids: Iterable[Solid]) -> Solid:
    return Solid(joined(each.mesh for each in solids))


def box(width: float, height: float, depth: float, paint: Paint) -> Solid:
    return _painted(cube(0), paint).at(0, 0.5, 0).sized(width, height, depth)


def cushion(width: float, height: float, depth: float, paint: Paint, rounding: float = 0.08) -> Solid:
    """Make a box with rounded edges."""
    sheets = cube(0.25)
    for sheet in sheets:
        core = np.sign(sheet[..., POSITION]) * (np.array([width, height, depth]) / 2 - rounding)
        sheet[..., POSITION] = core + rounding * sheet[..., NORMAL]
    return _painted(sheets, paint).at(0, height / 2, 0)


def spun(profile: Outline, paint: Paint, sides: int = 18) -> Solid:
    """Make a solid by turning (radius, height) points, listed from the top outwards, round the y axis."""
    ways = unit(np.diff(np.array(profile, dtype=np.float64), axis=0))
    edges = [0, *(np.flatnonzero((ways[1:] * ways[:-1]).sum(axis=1) < _CREASE) + 1).tolist(), len(ways)]
    return _painted([lathe(profile[first : last + 1], sides) for first, last in pairwise(edges)], paint)


def drum(radius: float, height: float, paint: Paint, top: float | None = None, sides: int = 18) -> Solid:
    """Make a cylinder or, with another radius at its `top`, a cone."""
    top = radius if top is None else top
    return spun([*[(0.0, height)] * (top > 0), (top, height), (radius, 0), (0, 0)], paint, sides)


def ball(radius: float, paint: Paint, sides: int = 14) -> Solid:
    """Make a ball with its middle at the origin."""
    return _painted([lathe(arc((0, 0), radius, 0, 180, sides // 2 + 2), sides)], paint)


def hoop(radius: float, thickness: float, paint: Paint, sides: int = 24) -> Solid:
    return _painted([lathe(arc((radius, 0), thickness, 0, 360, 8), sides)], paint)


def tube(points: ArrayLike, radius: ArrayLike, paint: Paint, sides: int = 6) -> Solid:
    """Make a tube through the points, with one radius for all or one for each."""
    path = np.array(points, dtype=np.float64)
    along = unit(np.gradient(path, axis=0))
    aside = np.eye(3)[np.abs(along).max(axis=0).argmin()]
    across = unit(np.cross(along, aside))
    turns = np.linspace(0, 2 * np.pi, sides + 1)[:, None]
    normals = np.cos(turns) * across[:, None] + np.sin(turns) * np.cross(along, across)[:, None]
    return _painted([_sheet(path[:, None] + normals * np.reshape(radius, (-1, 1, 1)), normals)], paint)


def slab(outline: Outline, depth: float, paint: Paint) -> Solid:
    """Make an upright slab from an outline, all of whose (x, y) corners must be in sight of its middle."""
    rim = np.array([(x, y, 0.0) for x, y in [*outline, outline[0]]])
    middle, half = rim[:-1].mean(axis=0), np.array([0, 0, depth / 2])
    sheets = [_sheet(np.stack([0 * rim + middle, rim]) + side * half, (0, 0, side)) for side in (1, -1)]
    for start, end in pairwise(rim):
        out = unit(np.cross(end - start, (0, 0, 1)))
        corners = np.array([[start - half, end - half], [start + half, end + half]])
        sheets.append(_sheet(corners, out * np.sign(out @ (start - middle))))
    return _painted(sheets, paint)


def leaf(length: float, width: float, droop: float, paint: Paint) -> Solid:
    """Make a leaf that rises towards +z, and bends over by `droop` degrees."""
    along = np.linspace(0, 1, 7)
    bend = np.radians(12 + droop * along)
    spine = np.cumsum(np.stack([0 * bend, np.cos(bend), np.sin(bend)], axis=1), axis=0) * length / 6
    spread = np.sin(np.pi * along**0.8)[:, None, None] * width / 2
    points = (spine - spine[0])[:, None] + spread * np.array([(-1, 0.35, 0), (0, 0, 0), (1, 0.35, 0)])
    normals = unit(np.cross(np.gradient(points, axis=0), np.gradient(points, axis=1)))
    return _painted([_sheet(points, side * normals) for side in (1, -1)], paint)


def star(points: int, radius: float, inner: float) -> Outline:
    turns = np.arange(2 * points) * np.pi / points
    return [(each * sin(turn), each * cos(turn)) for turn, each in zip(turns, [radius, inner] * points, strict=True)]


def arch(width: float, height: float) -> Outline:
    return [(width / 2, 0), (-width / 2, 0), *arc((0, height - width / 2), width / 2, -90, 90, 11)]


def curve(radius: float, start: float, end: float, steps: int = 9) -> Floats:
    """Return points on an upright circle, between two angles that are in degrees from its top towards +x."""
    return np.array([(x, y, 0) for x, y in arc((0, 0), radius, start, end, steps)])


def faceted(solid: Solid) -> Solid:
    corners = solid.mesh.vertices[solid.mesh.triangles].copy()
    a, b, c = corners[..., POSITION].transpose(1, 0, 2)
    corners[..., NORMAL] = unit(np.cross(c - a, b - a))[:, None]
    return Solid(Mesh(corners.reshape(-1, 12), np.arange(corners.size // 12, dtype=np.uint32).reshape(-1, 3)))


def _sheet(points: Floats, normals: ArrayLike) -> Sheet:
    return np.concatenate([points, np.broadcast_to(np.asarray(normals), points.shape)], axis=-1)


def _painted(sheets: Iterable[Sheet], paint: Paint) -> Solid:
    meshes = []
    for sheet in sheets:
        rows, columns, _ = sheet.shape
        rest = np.tile((paint.gloss, paint.glow, *rgba(paint.colour)), (rows * columns, 1))
        vertices = np.hstack([sheet[..., :6].reshape(-1, 6), rest])
        near = np.arange(rows * columns).reshape(rows, columns)[:-1, :-1].reshape(-1, 1, 1)
        triangles = (near + np.array([(0, 1, columns + 1), (0, columns + 1, columns)])).reshape(-1, 3)
        a, b, c = vertices[triangles][..., POSITION].transpose(1, 0, 2)
        # Ursina's space is left-handed.
        facing = (np.cross(c - a, b - a) * vertices[triangles][..., NORMAL].sum(axis=1)).sum(axis=1)
        triangles = np.where(facing[:, None] > 0, triangles, triangles[:, ::-1])[np.abs(facing) > 1e-12]
        meshes.append(Mesh(vertices.astype(np.float32), triangles.astype(np.uint32)))
    return Solid(joined(meshes))
