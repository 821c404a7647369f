"""Meshes are kept as numpy arrays, so that any number of dice can be merged into one thing to draw."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from panda3d.core import (
    BoundingBox,
    ColorAttrib,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    InternalName,
    NodePath,
    Point3,
)

ATLAS_COLUMNS, ATLAS_ROWS = 8, 4  # tiles of a texture
ATLAS_BLEED = 1 / 16  # of a tile, on each side: keeps distant faces from taking their neighbours' colours
POSITION, NORMAL, UV, TINT = slice(0, 3), slice(3, 6), slice(6, 8), slice(8, 12)


class Mesh(NamedTuple):
    vertices: NDArray[np.float32]  # a row each: position, normal, uv, tint
    triangles: NDArray[np.uint32]

    def copies(
        self,
        places: ArrayLike,
        sizes: ArrayLike | None = None,
        rotations: ArrayLike | None = None,
        tiles: ArrayLike | None = None,
        tints: ArrayLike | None = None,
        atlas_rows: int = ATLAS_ROWS,
    ) -> "Mesh":
        """Return one mesh with a copy at each place. Each other argument has a value for every copy, or one for all."""
        middles = np.asarray(places, dtype=np.float32).reshape(-1, 1, 3)
        vertices = np.tile(self.vertices, (len(middles), 1, 1))
        if sizes is not None:
            scale = np.asarray(sizes, dtype=np.float32)
            vertices[..., POSITION] *= scale[:, None] if scale.ndim == 2 else scale.reshape(-1, 1, 1)
        if rotations is not None:
            for part in (POSITION, NORMAL):
                vertices[..., part] = vertices[..., part] @ np.asarray(rotations, dtype=np.float32)
        vertices[..., POSITION] += middles
        if tiles is not None:
            row, column = np.divmod(np.asarray(tiles, dtype=np.float32).reshape(-1, 1), ATLAS_COLUMNS)
            within = ATLAS_BLEED + self.vertices[:, UV] * (1 - 2 * ATLAS_BLEED)
            vertices[..., UV] = (np.stack([column, row], axis=-1) + within) / (ATLAS_COLUMNS, atlas_rows)
        if tints is not None:
            vertices[..., TINT] *= np.asarray(tints, dtype=np.float32).reshape(-1, 1, 4)
        firsts = np.arange(len(middles), dtype=np.uint32) * len(self.vertices)
        return Mesh(vertices.reshape(-1, 12), (firsts[:, None, None] + self.triangles).reshape(-1, 3))

    def tinted(self, colour: ArrayLike) -> "Mesh":
        return self.copies((0, 0, 0), tints=colour)

    def side(self, number: int) -> "Mesh":
        """Return one side of a cube's mesh. They are numbered from 0 in the order +x, +y, +z, -x, -y, -z."""
        vertices, triangles = np.split(self.vertices, 6)[number], np.split(self.triangles, 6)[number]
        return Mesh(vertices, triangles - number * len(vertices))


def joined(meshes: Iterable[Mesh]) -> Mesh:
    vertices, triangles, first = [np.empty((0, 12), np.float32)], [np.empty((0, 3), np.uint32)], 0
    for mesh in meshes:
        vertices.append(mesh.vertices)
        triangles.append(mesh.triangles + first)
        first += len(mesh.vertices)
    return Mesh(np.vstack(vertices), np.vstack(triangles))


NOTHING = joined([])


def new_part(parent: NodePath, name: str, mesh: Mesh = NOTHING) -> "NodePath[GeomNode]":
    part = parent.attach_new_node(GeomNode(name))
    part.set_attrib(ColorAttrib.make_vertex())
    reshape(part, mesh)
    return part


def reshape(part: "NodePath[GeomNode]", mesh: Mesh) -> None:
    part.node().remove_all_geoms()
    if len(mesh.triangles):
        part.node().add_geom(geom_of(mesh))


def geom_of(mesh: Mesh) -> Geom:
    data = GeomVertexData("mesh", _format(), Geom.UH_static)
    data.modify_array_handle(0).copy_data_from(np.ascontiguousarray(mesh.vertices))
    triangles = GeomTriangles(Geom.UH_static)
    triangles.set_index_type(Geom.NT_uint32)
    triangles.modify_vertices().modify_handle().copy_data_from(np.ascontiguousarray(mesh.triangles))
    geom = Geom(data)
    geom.add_primitive(triangles)
    # Panda3D would find these a vertex at a time.
    axes = mesh.vertices.T[POSITION]
    geom.set_bounds(BoundingBox(Point3(*(axis.min() for axis in axes)), Point3(*(axis.max() for axis in axes))))
    return geom


@cache
def _format() -> GeomVertexFormat:
    columns = GeomVertexArrayFormat()
    columns.add_column(InternalName.get_vertex(), 3, Geom.NT_float32, Geom.C_point)
    columns.add_column(InternalName.get_normal(), 3, Geom.NT_float32, Geom.C_normal)
    columns.add_column(InternalName.get_texcoord(), 2, Geom.NT_float32, Geom.C_texcoord)
    columns.add_column(InternalName.get_color(), 4, Geom.NT_float32, Geom.C_color)
    return GeomVertexFormat.register_format(columns)
