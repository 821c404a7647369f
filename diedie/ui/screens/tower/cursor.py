"""The keyboard aims at a tower with a cursor that steps through the legal cells."""

from math import dist, inf

import numpy as np

from diedie.tower.lattice import Cell, as_array
from diedie.tower.players.distances import straight_distances
from diedie.tower.players.goals import next_goal
from diedie.tower.rules import Game
from diedie.ui.input.commands import Command
from diedie.ui.input.keymap import Keymap
from diedie.ui.scene.camera.controls import camera_tips
from diedie.ui.scene.level_scene import LevelScene
from diedie.ui.screens.key_bar import cursor_tips
from diedie.ui.toolkit.geometry2d import Point2D, distance_towards


def tower_tips(keymap: Keymap) -> list[str]:
    return [*cursor_tips(keymap, "place", keymap.name(Command.NEXT_CELL)), *camera_tips(keymap)]


class CellCursor:
    """Holds the cell that the keyboard is on, if any."""

    def __init__(self, scene: LevelScene) -> None:
        self.cell: Cell | None = None
        self._scene = scene

    @property
    def spot(self) -> Point2D | None:
        return self._spot_of(self.cell) if self.cell else None

    def put(self, cell: Cell | None) -> None:
        if cell != self.cell:
            self.cell = cell
            self._scene.markers.show_cursor(cell)
            if cell:
                self._scene.turn_to_see(cell)

    def follow(self, game: Game) -> None:
        """Move to the nearest cell that is legal now."""
        here = self.cell
        if here and not (game.dealt and game.structure.is_legal(here, game.dealt)):
            self.put(min(_in_order(game), key=lambda cell: dist(cell, here), default=None))

    def step(self, game: Game, by: int) -> None:
        """Step through every legal cell, from the nearest to the finish or, with no finish, from the highest."""
        if cells := _in_order(game):
            self.put(cells[(cells.index(self.cell) + by) % len(cells)] if self.cell in cells else cells[0])

    def move(self, game: Game, way: Point2D) -> None:
        """Move to the next legal cell in this direction on screen."""
        if (start := self.spot) is None:
            self.step(game, 0)
            return
        distances = {cell: distance_towards(way, start, self._spot_of(cell)) for cell in _in_order(game)}
        if min(distances.values(), default=inf) < inf:
            self.put(min(distances, key=distances.__getitem__))

    def _spot_of(self, cell: Cell) -> Point2D:
        return self._scene.camera.on_screen(np.array(self._scene.level.lattice.middle(cell)))


def _in_order(game: Game) -> list[Cell]:
    cells = game.structure.legal_cells(game.dealt) if game.dealt else []
    goal = game.level if game.level.goal.has_finish else next_goal(game.structure)
    order = np.argsort(straight_distances(goal, as_array(cells)), kind="stable") if cells else ()
    return [cells[place] for place in order]
