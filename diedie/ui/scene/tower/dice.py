"""Draws dice, with an Entity for each while they move, and merged into chunks once they have settled."""

from collections import defaultdict
from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from math import ceil
from typing import NamedTuple

import numpy as np
from panda3d.core import Geom, NodePath

from diedie.tower.dice import Die, Trait
from diedie.tower.lattice import Cell, Floats, as_array
from diedie.tower.structure import Structure
from diedie.ui.art.die_models import DieModel, die_model
from diedie.ui.art.faces import tile_of
from diedie.ui.engine.mesh import Mesh, geom_of, joined
from diedie.ui.input.aiming import Slice
from diedie.ui.scene.drawing.crevices import light_at_corners, shaded
from diedie.ui.scene.drawing.entity import MeshEntity
from diedie.ui.scene.drawing.sides import SIDES, is_covered

_CHUNK = 128  # dice: a turn rebuilds a chunk or two, whatever the tower's size


class DieShape(StrEnum):
    """Each value is the name of a die's model in models/."""

    ROUNDED = "die"
    PLAIN = "cube"  # with a ninth of the triangles


class DiceLook(NamedTuple):
    shape: DieShape
    shows_room: bool  # which no longer matters in a fall
    cut: Slice | None = None


class DieEntity(MeshEntity):
    """Draws one die that is arriving or tumbling."""

    def __init__(self, parent: NodePath, die: Die, shape: DieShape) -> None:
        super().__init__(parent)
        self.model.node().add_geom(_shared_geom(shape, die))


class DiceChunk(MeshEntity):
    """Draws some settled dice as one mesh. An Entity for each would cost more a frame than drawing them does."""

    def __init__(self, parent: NodePath) -> None:
        super().__init__(parent)
        self._contents: object = None

    def fill(self, cells: list[Cell], structure: Structure, look: DiceLook, light: Floats) -> None:
        # A new neighbour that covers one of a die's sides also changes its room.
        contents = [(cell, structure.dice[cell], structure.room[cell]) for cell in cells], look, light.tobytes()
        if contents != self._contents:
            self._contents = contents
            self.reshape(chunk_mesh(cells, structure, look, light))


class SettledDice:
    """Shares a structure's dice out among chunks, oldest first, so that a turn leaves most chunks as they are."""

    def __init__(self, parent: NodePath) -> None:
        self.cells: list[Cell] = []
        self.chunks: list[DiceChunk] = []
        self._parent = parent

    def show(self, structure: Structure, look: DiceLook) -> None:
        present = set(structure.dice.keys())
        self.cells = [cell for cell in self.cells if cell in present]
        self.cells += sorted(present.difference(self.cells), key=lambda cell: (cell[1], cell))
        count = ceil(len(self.cells) / _CHUNK)
        self.chunks += [DiceChunk(self._parent) for _ in range(count - len(self.chunks))]
        while len(self.chunks) > count:
            self.chunks.pop().destroy()
        light = self._light(structure, look.cut)
        for number, chunk in enumerate(self.chunks):
            part = slice(number * _CHUNK, (number + 1) * _CHUNK)
            chunk.fill(self.cells[part], structure, look, light[part])

    def set_enabled(self, is_enabled: bool) -> None:
        for chunk in self.chunks:
            chunk.enabled = is_enabled

    def _light(self, structure: Structure, cut: Slice | None) -> Floats:
        cells, lattice = as_array(self.cells), structure.level.lattice
        shown = as_array([cell for cell in self.cells if cell not in cut]) if cut else cells
        return light_at_corners(lattice, cells, np.vstack([shown, structure.ground.cells]))


def chunk_mesh(cells: list[Cell], structure: Structure, look: DiceLook, light: Floats) -> Mesh:
    def copies(model: DieModel, chosen: list[int], sides: slice) -> Mesh:
        return shaded(model.copies(middles[chosen], tiles[chosen]), model.mesh, light[chosen, sides])

    cut, lattice, dice = look.cut, structure.level.lattice, [structure.dice[cell] for cell in cells]
    covers = {cell for cell in structure.dice if cell not in cut} if cut else structure.dice
    middles = lattice.middles(as_array(cells))
    rooms = [structure.room[cell] if look.shows_room else None for cell in cells]
    tiles, meshes = np.array(list(map(tile_of, dice, rooms))), []
    for trait, numbers in by_trait(dice).items():
        model, shown = die_model(look.shape, trait), [each for each in numbers if not cut or cells[each] not in cut]
        if look.shape is DieShape.ROUNDED:
            meshes.append(copies(model, shown, slice(None)))  # a covered side's rounded edges still show
            continue
        bare = ([each for each in shown if not is_covered(lattice, covers, cells[each], side)] for side in SIDES)
        meshes += [copies(model.side(side), chosen, slice(side, side + 1)) for side, chosen in enumerate(bare)]
    return joined(meshes)


def by_trait(dice: Iterable[Die]) -> dict[Trait | None, list[int]]:
    """Group the dice's indexes by trait, since each trait has a model of its own."""
    groups = defaultdict(list)
    for number, die in enumerate(dice):
        groups[die.trait].append(number)
    return groups


@cache
def _shared_geom(shape: DieShape, die: Die) -> Geom:
    return geom_of(die_model(shape, die.trait).copies((0, 0, 0), tile_of(die)))
