"""Each edit takes a level and gives another, whose start may have faults."""

import re
from dataclasses import replace

from diedie.entries import whole_number
from diedie.errors import BadInput
from diedie.tower.dice import RAINBOW, Colour, Die
from diedie.tower.editing.boxes import including, overlap, without
from diedie.tower.lattice import Box, Cell, Lattice
from diedie.tower.level import Level
from diedie.tower.level_format import MOST_DICE, MOST_HEIGHT, MOST_SIDEWAYS
from diedie.tower.terrain import Terrain

UNTITLED = "Untitled"

_WALL = Box((-MOST_SIDEWAYS, 0, 0), (MOST_SIDEWAYS, MOST_HEIGHT, 0))


def new_level() -> Level:
    """It can be played as it is, and is fair."""
    cross = ((0, 2, 0), (-1, 2, 0), (1, 2, 0), (0, 2, -1), (0, 2, 1))
    stone = Box((-1, 0, -1), (1, 1, 1))
    return Level(UNTITLED, goal_height=8, stone=(stone,), dice=tuple((cell, Die(Colour.WHITE)) for cell in cross))


def with_terrain(level: Level, terrain: Terrain, box: Box) -> Level:
    edited = level.with_boxes({terrain: including(level.boxes_of(terrain), box)})
    if terrain.is_solid:
        return replace(edited, dice=_dice_outside(level, box))
    if terrain is Terrain.FINISH:
        # The goal height follows, since a finish cell below it would not count.
        return replace(edited, goal_height=min(box.low[1] + 1, level.goal_height if level.finish else MOST_HEIGHT))
    return edited


def with_dice(level: Level, box: Box, die: Die) -> Level:
    """In every cell of the box but the solid ones. A die that is replaced keeps its number."""
    if box.volume > MOST_DICE:
        raise BadInput(f"the limit is {MOST_DICE:,} starting dice")
    fresh = {cell: die for cell in box.cells() if cell not in level.solid_cells}
    if not fresh:
        raise BadInput(f"there is {level.terrain_at(box.low)} there")
    return replace(level, dice=tuple((dict(level.dice) | fresh).items()))


def erased(level: Level, box: Box) -> Level:
    boxes = {terrain: without(level.boxes_of(terrain), box) for terrain in Terrain}
    return replace(level.with_boxes(boxes), dice=_dice_outside(level, box))


def on_lattice(level: Level, lattice: Lattice) -> Level:
    """The hex lattice is one wall, so it keeps only what lies at z = 0."""
    if lattice is Lattice.CUBE:
        return replace(level, lattice=lattice)
    boxes = {each: tuple(filter(None, (overlap(box, _WALL) for box in level.boxes_of(each)))) for each in Terrain}
    dice = tuple((cell, die) for cell, die in level.dice if _WALL.holds(cell))
    return replace(level.with_boxes(boxes), lattice=lattice, dice=dice)


def deck_with(deck: tuple[Colour, ...], colour: Colour, count: int) -> tuple[Colour, ...]:
    """A deck is never left empty."""
    others = [each for each in deck if each is not colour]
    return tuple(sorted(others + [colour] * count, key=RAINBOW.index)) or deck


def typed_number(text: str, name: str, most: int) -> int:
    """From 1 up, with or without commas between the thousands."""
    is_number = re.fullmatch(r"-?(\d{1,12}|\d{1,3}(,\d{3}){1,3})", text)
    return whole_number(int(text.replace(",", "")) if is_number else text, name, 1, most)


def _dice_outside(level: Level, box: Box) -> tuple[tuple[Cell, Die], ...]:
    return tuple((cell, die) for cell, die in level.dice if not box.holds(cell))
