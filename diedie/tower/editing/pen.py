"""The pen is the editor's cursor, with its tool and the box that it is drawing."""

from dataclasses import dataclass, replace
from enum import StrEnum

from diedie.tower.dice import Colour, Die
from diedie.tower.editing import edits
from diedie.tower.editing.rearranging import outside
from diedie.tower.formats.level import MOST_HEIGHT, MOST_SIDEWAYS, MOST_TURNS, MOST_WEIGHT
from diedie.tower.lattice import Box, Cell, Lattice
from diedie.tower.level import Level
from diedie.tower.terrain import Terrain


class Tool(StrEnum):
    STONE = Terrain.STONE
    DIE = "die"
    FINISH = Terrain.FINISH
    ERASE = "erase"
    ICE = Terrain.ICE
    GLASS = Terrain.GLASS
    GEM = "gem"
    SELECT = "select"

    @property
    def builds(self) -> bool:
        """Say whether pointing at a face means the cell in front of it, and not the thing itself."""
        return self not in (Tool.ERASE, Tool.SELECT)


@dataclass(frozen=True)
class Pen:
    """A pen says where the editor points, what it draws with, and which box it has begun."""

    cursor: Cell
    row: int  # of the grid; the pointer may pick a face away from it
    tool: Tool = Tool.STONE
    die: Die = Die(Colour.WHITE)  # noqa: RUF009 - a tuple
    anchor: Cell | None = None  # the first corner, while a box is being drawn
    melts: int = 8  # the turn, for ice

    @classmethod
    def beside_start(cls, level: Level) -> "Pen":
        x, y, z = min((cell for cell, _ in level.dice), key=lambda cell: (cell[1], -cell[0]), default=(0, 1, 0))
        return cls((x, y, z), y).moved((1, 0, 0), level.lattice)

    @property
    def box(self) -> Box:
        return Box.between(self.anchor or self.cursor, self.cursor)

    def at(self, cell: Cell, lattice: Lattice) -> "Pen":
        """Move the cursor to that cell, or as near to it as the format's limits allow."""
        x, z = (min(max(side, -MOST_SIDEWAYS), MOST_SIDEWAYS) for side in cell[::2])
        y = min(max(cell[1], 0), MOST_HEIGHT)
        return replace(self, cursor=(x, y, 0), row=y) if lattice is Lattice.HEX else replace(self, cursor=(x, y, z))

    def moved(self, by: Cell, lattice: Lattice) -> "Pen":
        x, _, z = self.cursor
        pen = self.at((x + by[0], self.row + by[1], z + by[2]), lattice)
        return replace(pen, row=pen.cursor[1])

    def put_down(self) -> "Pen":
        return replace(self, anchor=self.cursor, row=self.cursor[1])

    def lifted(self) -> "Pen":
        return replace(self, anchor=None)

    def holding(self, tool: Tool) -> "Pen":
        return replace(self, tool=tool)

    def coloured(self, colour: Colour) -> "Pen":
        return replace(self, tool=Tool.DIE, die=self.die._replace(colour=colour))

    def with_next_colour(self) -> "Pen":
        colours = list(Colour)
        return self.coloured(colours[(colours.index(self.die.colour) + 1) % len(colours)])

    def weighing(self, weight: int) -> "Pen":
        return replace(self, tool=Tool.DIE, die=self.die._replace(weight=min(max(weight, 1), MOST_WEIGHT)))

    def melting(self, turn: int) -> "Pen":
        return replace(self, tool=Tool.ICE, melts=min(max(turn, 1), MOST_TURNS))

    def drawn_on(self, level: Level) -> Level:
        match self.tool:
            case Tool.DIE:
                return edits.with_dice(level, self.box, self.die)
            case Tool.ERASE:
                return outside(level, self.box)
            case Tool.GEM:
                return edits.with_gems(level, self.box)
            case Tool.SELECT:
                return level
            case _:
                return edits.with_terrain(level, Terrain(self.tool), self.box, self.melts)
