"""The dice: settled ones merged into a few meshes, and moving ones rebuilt each frame."""

from time import perf_counter

import numpy as np
from panda3d.core import GeomNode, NodePath

from diedie.tower.dice import Die
from diedie.tower.lattice import Cell, Floats, Lattice, as_array
from diedie.tower.physics import bullet
from diedie.tower.physics.collapse import Collapse
from diedie.tower.rules import Turn
from diedie.tower.structure import Structure
from diedie.ui import assets
from diedie.ui.faces import tile_of
from diedie.ui.mesh import NOTHING, Mesh, joined, new_part, reshape
from diedie.ui.scene.sides import SIDES, is_covered
from diedie.ui.sound import Sounds

POP_APART = 0.09  # seconds
_POP = 0.2
_CHUNK = 128  # dice: a turn rebuilds a chunk or two, whatever the tower's size
_MOST_ROUNDED = 400  # tumbling dice; more are drawn as plain cubes
_PHYSICS_SECONDS = 0.02  # of each frame: a huge collapse plays in slow motion rather than stall
_CALM_FALL = 3.0  # with reduced motion, a fall is shown only as it lies after this many seconds


class SettledDice:
    def __init__(self, parent: NodePath) -> None:
        self.root = parent.attach_new_node("settled")
        self.cells: list[Cell] = []  # oldest first
        self.shape = "die"
        self._chunks: list[NodePath[GeomNode]] = []
        self._shown: dict[int, object] = {}

    def show(self, structure: Structure) -> None:
        room, lattice = dict(structure.room.items()), structure.level.lattice
        tiles = {cell: tile_of(die, room[cell] <= 0) for cell, die in structure.dice.items()}
        if any(cell not in tiles for cell in self.cells):
            self.cells = [cell for cell in self.cells if cell in tiles]
            self._shown.clear()
        self.cells += sorted(tiles.keys() - self.cells, key=lambda cell: (cell[1], cell))
        for number, first in enumerate(range(0, len(self.cells), _CHUNK)):
            if number == len(self._chunks):
                self._chunks.append(new_part(self.root, "dice"))
            cells = self.cells[first : first + _CHUNK]
            # A new neighbour that covers one of a die's sides also changes its room.
            looks = [(cell, tiles[cell], room[cell]) for cell in cells], self.shape
            if self._shown.get(number) != looks:
                self._shown[number] = looks
                reshape(self._chunks[number], self._merged(lattice, cells, tiles))
        while len(self._chunks) * _CHUNK >= len(self.cells) + _CHUNK:
            self._chunks.pop().remove_node()
        self._structure = structure

    def _merged(self, lattice: Lattice, cells: list[Cell], tiles: dict[Cell, int]) -> Mesh:
        def copies(mesh: Mesh, chosen: list[Cell]) -> Mesh:
            return mesh.copies(lattice.middles(as_array(chosen)), tiles=[tiles[cell] for cell in chosen])

        model = assets.model(self.shape)
        if self.shape != "cube":
            return copies(model, cells)  # a covered side's rounded edges still show
        bare = ([cell for cell in cells if not is_covered(lattice, tiles, cell, side)] for side in SIDES)
        return joined(copies(model.side(number), chosen) for number, chosen in enumerate(bare))

    def reshape(self, shape: str) -> None:
        self.shape = shape
        self.show(self._structure)


class Tower:
    def __init__(self, parent: NodePath, structure: Structure, sounds: Sounds | None) -> None:
        root = parent.attach_new_node("tower")
        root.set_texture(assets.texture("dice"))
        self.settled = SettledDice(root)
        self._moving = new_part(root, "moving")
        self._sounds = sounds
        self._popping: Turn | None = None
        self._collapse: Collapse | None = None
        self.show(structure)

    @property
    def is_popping(self) -> bool:
        return self._popping is not None

    @property
    def seconds_falling(self) -> float:
        return self._collapse.time if self._collapse else 0.0

    def show(self, structure: Structure) -> None:
        """At once, dropping whatever was in motion."""
        self.structure = structure
        self._popping = self._collapse = None
        self._clock, self._clicks = 0.0, 0
        self.settled.show(structure)
        self.settled.root.show()
        reshape(self._moving, NOTHING)
        self.middles = structure.level.lattice.middles(as_array(self.settled.cells))  # oldest first
        self._span(self.middles)
        self.has_moved = True

    def round_off(self, is_rounded: bool) -> None:
        if (shape := "die" if is_rounded else "cube") != self.settled.shape:
            self.settled.reshape(shape)
            self.has_moved = True

    def play(self, turn: Turn, after: Structure) -> None:
        if self._popping:
            self.show(self.structure)
        self.structure, self._popping = after, turn
        self._clock, self._clicks = 0.0, 0
        self._span(np.vstack([self.low + 1, self.high - 1, after.level.lattice.middles(as_array(turn.cells))]))

    def update(self, seconds: float, is_calm: bool = False) -> None:
        self._clock += seconds
        if self._popping:
            self._pop(self._popping, is_calm)
        elif self._collapse and not self._collapse.is_over:
            if not is_calm:
                self._tumble(self._collapse, seconds)
            elif self._collapse.time < _CALM_FALL:
                _step(self._collapse, _CALM_FALL)
                if self._collapse.time >= _CALM_FALL or self._collapse.is_over:
                    self._play("crash")
                    self._scatter(self._collapse)

    def _span(self, middles: Floats) -> None:
        self.low, self.high = middles.min(axis=0) - 1, middles.max(axis=0) + 1

    def _pop(self, turn: Turn, is_calm: bool) -> None:
        ages = (self._clock - POP_APART * np.arange(len(turn.cells))) / _POP
        begun = int((ages >= 0).sum())
        for step in range(self._clicks, begun):
            self._play("click", pitch=0.8 * 1.13**step)
        self._clicks = begun
        if ages[-1] >= 1:
            self.show(self.structure)
            if not turn.stood:
                self.fall()
            return
        left = (1 - np.minimum(ages[:begun], 1)) * (not is_calm)
        middles = self.structure.level.lattice.middles(as_array(turn.cells[:begun]))
        # Each spawn swells out of the die before it, overshoots, and settles.
        middles[1:] += (middles[:-1] - middles[1:]) * left[1:, None] ** 3
        sizes = 1 - 2.6 * left**3 + 1.9 * left**2
        tiles = [tile_of(Die(colour)) for colour in turn.colour.chain[:begun]]
        reshape(self._moving, assets.model(self.settled.shape).copies(middles, sizes, tiles=tiles))
        self.has_moved = True

    def fall(self) -> None:
        structure = self.structure
        self._collapse = Collapse(structure)
        self._tiles = [tile_of(structure.dice[cell]) for cell in sorted(structure.dice)]
        self._tumbling = self._collapse.poses().middles
        self._rising = np.zeros(len(self._tiles))
        self._play("creak")

    def _tumble(self, collapse: Collapse, seconds: float) -> None:
        began, was_broken = collapse.time, collapse.is_broken
        _step(collapse, seconds)
        middles = self._scatter(collapse)
        rising = (middles - self._tumbling)[:, 1] / (collapse.time - began)
        if collapse.is_broken and not was_broken:
            self._play("crash")
        elif (knock := float((rising - self._rising).max())) > 2.5:
            self._play("clatter", pitch=0.8 + knock % 0.6, loudness=min(1.0, knock / 14))
        self._tumbling, self._rising = middles, rising

    def _scatter(self, collapse: Collapse) -> Floats:
        """Draw the dice where they are now, and give their middles."""
        middles, rotations = collapse.poses()
        shape = assets.model(self.settled.shape if len(middles) <= _MOST_ROUNDED else "cube")
        reshape(self._moving, shape.copies(middles, 0.97 if collapse.is_broken else 1, rotations, self._tiles))
        self.settled.root.hide()
        self._span(middles)
        self.has_moved = True
        return middles

    def _play(self, sound: str, pitch: float = 1.0, loudness: float = 1.0) -> None:
        if self._sounds:
            self._sounds.play(sound, pitch, loudness)


def _step(collapse: Collapse, seconds: float) -> None:
    deadline = perf_counter() + _PHYSICS_SECONDS
    for _ in range(max(1, round(seconds / bullet.STEP))):
        collapse.step()
        if perf_counter() > deadline:
            break
