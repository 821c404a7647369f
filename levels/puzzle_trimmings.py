"""Lists the simpler forms of a puzzle, and the ways in which it can be turned."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import Any

from diedie.tower.dice import Colour, Die, without
from diedie.tower.editing.rearranging import reshaped
from diedie.tower.lattice import Box, Cell, Lattice
from diedie.tower.level import Level, Wind
from levels.puzzle_starts import Piece


def trimmings(level: Level) -> Iterator[Level]:
    """Yield every puzzle that is one step simpler than this one."""
    yield from {_lowered(level)} - {level}
    for place in range(len(level.stone)):
        yield replace(level, stone=level.stone[:place] + level.stone[place + 1 :])
    for piece in Piece:
        all_of_them = getattr(level, piece)
        for gone in all_of_them if all_of_them[1:] else ():
            fewer: dict[str, Any] = {piece.value: tuple(each for each in all_of_them if each != gone)}
            yield replace(level, **fewer)
    for place, (cell, die) in enumerate(level.dice[1:], start=1):
        before, after = level.dice[:place], level.dice[place + 1 :]
        yield replace(level, dice=before + after)
        if die != Die(Colour.WHITE):
            yield replace(level, dice=(*before, (cell, Die(Colour.WHITE)), *after))
    for kind in filter(lambda kind: kind.trait, level.puzzle):
        yield replace(level, puzzle=(*without(level.puzzle, kind), kind.colour))
    for place, box in enumerate(level.stone):
        for axis in range(3):
            if box.low[axis] < box.high[axis]:
                yield from (_with_box(level, place, _stretched(box, axis, end, 1 - 2 * end)) for end in (0, 1))


def turned(level: Level) -> Iterator[Level]:
    """Yield a cube puzzle in each quarter turn and mirror image, or a hex puzzle as it is."""

    def moved(cell: Cell, across: int, along: int, is_swapped: bool) -> Cell:
        x, y, z = cell
        return (z * along, y, x * across) if is_swapped else (x * across, y, z * along)

    def turned_by(way: tuple[int, int, bool]) -> Level:
        across, along, is_swapped = way
        pulls = ((turn, x * across + 0.0, z * along + 0.0) for turn, (x, z) in level.winds)
        winds = tuple(Wind(turn, (z, x) if is_swapped else (x, z)) for turn, x, z in pulls)
        other = reshaped(level, lambda box: [Box.between(moved(box.low, *way), moved(box.high, *way))])
        return replace(other, winds=winds)

    yield from map(turned_by, product((1, -1), (1, -1), (False, True))) if level.lattice is Lattice.CUBE else [level]


def _lowered(level: Level) -> Level:
    """Sink the puzzle into the table by one row, or by two on the hex lattice so that its stagger is kept."""
    rows = 2 if level.lattice is Lattice.HEX else 1

    def sunk(cell: Cell) -> Cell:
        return cell[0], max(0, cell[1] - rows), cell[2]

    lower = reshaped(level, lambda box: [Box(*map(sunk, box))] * (box.high[1] >= rows))
    return lower if len(lower.dice) == len(level.dice) else level


def _stretched(box: Box, axis: int, end: int, by: int) -> Box:
    x, y, z = (at + by * (each == axis) for each, at in enumerate(box[end]))
    return Box.between((x, y, z), box[1 - end])


def _with_box(level: Level, place: int, box: Box) -> Level:
    return replace(level, stone=(*level.stone[:place], box, *level.stone[place + 1 :]))
