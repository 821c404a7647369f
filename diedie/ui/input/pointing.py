"""This module finds the cell under the pointer in the editor, where most cells are empty."""

from collections.abc import Sequence

from diedie.tower.editing.pen import Pen
from diedie.tower.formats.level import MOST_HEIGHT
from diedie.tower.lattice import Cell, Lattice, Point
from diedie.tower.level import Level
from diedie.ui.input.aiming import Ray, cell_at, walk


def pointed(pen: Pen, level: Level, ray: Ray, bounds: tuple[Point, Point], reach: float, on_faces: bool = True) -> Pen:
    """Return the pen, moved to the cell that the ray points at.

    `bounds` must hold the whole level. The empty grid is ignored where it is further away than `reach`.
    """
    lattice = level.lattice
    if on_faces and pen.tool.builds and not pen.anchor and (cell := _before_a_face(level, ray, bounds, pen.row)):
        return pen.at(cell, lattice)
    passed = cells_along(level, ray, bounds)
    if lattice is Lattice.HEX:
        cell = first_thing(level, passed) or _on_plane(lattice, ray, 2, 0, reach)
        return pen.at(cell, lattice) if cell else pen
    if on_faces and not (pen.tool.builds or pen.anchor) and (thing := first_thing(level, passed, pen.row)):
        return pen.at(thing, lattice)
    # A box keeps its ground plan under the pointer while its height changes.
    row = pen.anchor[1] if pen.anchor else pen.row
    cell = first_thing(level, [cell for cell in passed if cell[1] == row]) or _on_plane(lattice, ray, 1, row, reach)
    return pen.at((cell[0], pen.row, cell[2]), lattice) if cell else pen


def cells_along(level: Level, ray: Ray, bounds: tuple[Point, Point]) -> list[Cell]:
    return [cell for _, cell in walk(level.lattice, ray, bounds)]


def first_thing(level: Level, cells: Sequence[Cell], top_row: int = MOST_HEIGHT) -> Cell | None:
    """Return the first of the cells that holds a die, a gem or stone.

    The finish, glass, and stone above `top_row` can be seen through, so they count only if nothing solid is behind
    them.
    """
    dice, stone = dict(level.dice), level.solid_cells
    solid = (cell for cell in cells if cell in dice or cell in level.gems or (cell in stone and cell[1] <= top_row))
    see_through = (cell for cell in cells if level.terrain_at(cell))
    return next(solid, None) or next(see_through, None)


def _before_a_face(level: Level, ray: Ray, bounds: tuple[Point, Point], top_row: int) -> Cell | None:
    """Return the empty cell that touches the first die, stone, ice or glass nearest to where the ray hits it."""
    lattice, dice, passed = level.lattice, dict(level.dice), list(walk(level.lattice, ray, bounds))

    def is_filled(cell: Cell) -> bool:
        return cell in dice or cell in level.solid_cells or cell in level.glass_cells

    filled = [cell for _, cell in passed if is_filled(cell)]
    if not (thing := first_thing(level, filled, MOST_HEIGHT if lattice is Lattice.HEX else top_row)):
        return None
    point = ray.at(next(distance for distance, cell in passed if cell == thing))
    empty = [cell for cell in lattice.neighbours(thing) if cell[1] >= 0 and not is_filled(cell)]
    return lattice.nearest(empty, point)


def _on_plane(lattice: Lattice, ray: Ray, axis: int, place: int, reach: float) -> Cell | None:
    distance = (place - ray.start[axis]) / (ray.way[axis] or 1e-9)
    return cell_at(lattice, ray.at(distance)) if 0 < distance < reach else None
