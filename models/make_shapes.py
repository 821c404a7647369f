"""Makes the 3D models, as Wavefront OBJ files. A die is one unit tall, and y is up."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from diedie.tower.lattice import Floats

Sheet = Floats  # a grid of vertices: (row, column, position + normal + uv)


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)
    return scaled


def cube(rounding: float) -> list[Sheet]:
    """Make a cube of six faces. Each shows a whole tile of the texture, upright on the sides."""
    stops = [-0.5, rounding - 0.5, 0.5 - rounding, 0.5] if rounding else [-0.5, 0.5]
    u, v = (grid[..., None] for grid in np.meshgrid(stops, stops))
    faces = []
    for out in np.vstack([np.eye(3), -np.eye(3)]):
        up = np.array([0.0, 0, 1] if out[1] else [0.0, 1, 0])
        points = out / 2 + u * np.cross(out, up) + v * up
        normals = np.broadcast_to(out, points.shape)
        if rounding:
            core = np.clip(points, rounding - 0.5, 0.5 - rounding)
            normals = unit(points - core)
            points = core + rounding * normals
            # A little domed to the light, so that a reflection slides over the face and does not fill it at once.
            normals = unit(normals + 0.16 * core * (1 - abs(out)))
        faces.append(np.concatenate([points, normals, u + 0.5, v + 0.5], axis=-1))
    return faces


def lathe(profile: Sequence[tuple[float, float]], sides: int) -> Sheet:
    """Turn (radius, height) points, listed from the top outwards, round the y axis."""
    line = np.array(profile, dtype=np.float64)
    along = unit(np.gradient(line, axis=0))
    turns = np.linspace(0, 2 * np.pi, sides + 1)
    around = np.stack([np.cos(turns), 0 * turns, np.sin(turns)], axis=-1)
    up = np.array([0.0, 1, 0])
    points = line[:, :1, None] * around + line[:, 1:, None] * up
    normals = -along[:, 1:, None] * around + along[:, :1, None] * up
    return np.concatenate([points, normals, points[..., ::2] / 2 + 0.5], axis=-1)


def arc(centre: tuple[float, float], radius: float, start: float, end: float, steps: int) -> list[tuple[float, float]]:
    """Return points on a circle, going clockwise between two angles that are in degrees from straight up."""
    angles = np.radians(np.linspace(start, end, steps))
    return [(centre[0] + radius * np.sin(angle), centre[1] + radius * np.cos(angle)) for angle in angles]


def vase() -> list[Sheet]:
    """Make a vase that fills one cell. The scene stretches it to fill a taller column."""
    heights = np.linspace(1, 0, 25)
    outline = (0, 0.03, 0.08, 0.14, 0.42, 0.58, 0.76, 0.9, 1), (0.4, 0.38, 0.14, 0.2, 0.5, 0.47, 0.22, 0.26, 0.44)
    radii = np.convolve(np.pad(np.interp(heights, *outline), 1, mode="edge"), (0.25, 0.5, 0.25), mode="valid")
    return [lathe(list(zip(radii.tolist(), heights.tolist(), strict=True)), 20)]


def gem() -> list[Sheet]:
    """Make an eight-sided gem, with a sheet for each facet so that each catches the light by itself."""
    corners, facets = lathe([(0, 0.3), (0.29, 0.3), (0.5, 0.08), (0.3, -0.22), (0, -0.48)], 8), []
    for row, column in np.ndindex(4, 8):
        facet = corners[row : row + 2, column : column + 2].copy()
        normal = np.cross(facet[1, 1, :3] - facet[0, 0, :3], facet[1, 0, :3] - facet[0, 1, :3])
        facet[..., 3:6] = unit(normal * np.sign(normal @ facet[..., :3].mean(axis=(0, 1))))
        facets.append(facet)
    return facets


def shapes() -> dict[str, list[Sheet]]:
    return {
        "die": cube(rounding=0.12),
        "cube": cube(rounding=0),
        "table": [lathe([(0, 0), (0.6, 0), (0.8, 0), (0.975, 0), (0.99, -0.03), (1, -0.35), (1, -1.1)], 64)],
        "felt": [lathe([(0, 0), (0.5, 0), (0.98, 0), (0.99, 0), (1, -0.05)], 64)],
        "ball": [lathe(arc((0, 0), 0.5, 0, 180, 7), 10)],
        "bob": [lathe([(0, 0.62), (0.06, 0.6), (0.07, 0.5), (0.17, 0.44), (0.19, 0.36), (0.1, 0.16), (0, 0)], 12)],
        "vase": vase(),
        "gem": gem(),
    }


def obj_text(sheets: list[Sheet]) -> str:
    vertices = np.vstack([sheet.reshape(-1, 8) for sheet in sheets]).round(4) + 0.0
    lines = [
        " ".join([kind, *(f"{value:g}" for value in row)])
        for kind, columns in (("v", slice(0, 3)), ("vn", slice(3, 6)), ("vt", slice(6, 8)))
        for row in vertices[:, columns]
    ]
    first = 0
    for sheet in sheets:
        rows, columns, _ = sheet.shape
        for corner in (first + np.arange(rows * columns).reshape(rows, columns))[:-1, :-1].flat:
            far = corner + columns + 1
            for triangle in ([corner, corner + 1, far], [corner, far, far - 1]):
                a, b, c = vertices[triangle, :3]
                facing = np.cross(b - a, c - a) @ vertices[triangle, 3:6].sum(axis=0)
                if abs(facing) > 1e-9:
                    ordered = triangle if facing > 0 else triangle[::-1]
                    lines.append("f " + " ".join(f"{n + 1}/{n + 1}/{n + 1}" for n in ordered))
        first += rows * columns
    return "\n".join(lines) + "\n"


def write_all(folder: Path) -> None:
    for name, sheets in shapes().items():
        (folder / f"{name}.obj").write_text(obj_text(sheets), encoding="ascii", newline="\n")
