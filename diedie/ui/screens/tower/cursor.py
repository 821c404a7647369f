"""The keyboard and the gamepad aim at a tower with a cursor that steps through the legal cells."""

from math import dist

import numpy as np

from diedie.tower.lattice import Cell, Floats, Lattice, as_array
from diedie.tower.players.distances import straight_distances
from diedie.tower.players.goals import next_goal
from diedie.tower.rules import Game
from diedie.ui.input.commands import Command
from diedie.ui.input.cursor_links import CursorLinks
from diedie.ui.input.keymap import Keymap
from diedie.ui.scene.camera.controls import camera_tips
from diedie.ui.scene.camera.orbit import OrbitCamera
from diedie.ui.screens.key_bar import cursor_tips
from diedie.words import tr_as

# How much nearness to the last move and to the camera count, beside nearness to the goal.
_STAYING, _IN_FRONT = 0.2, 0.01


def tower_tips(keymap: Keymap) -> list[str]:
    return [*cursor_tips(keymap, tr_as("verb", "place"), keymap.name(Command.NEXT_CELL)), *camera_tips(keymap)]


class CellCursor:
    """Holds the cell that the cursor is on, if any, and moves it as that is seen through the camera."""

    def __init__(self, camera: OrbitCamera) -> None:
        self.cell: Cell | None = None
        self._camera = camera
        self._links: CursorLinks | None = None
        self._linked_for: object = None

    def begin(self, game: Game) -> None:
        """Go to where the next move is likely to be: towards the goal, but not far from the last."""
        cells = [cell for cell in _legal_cells(game) if cell not in game.level.glass_cells] or _legal_cells(game)
        if not cells:
            self.cell = None
            return
        costs, lattice = _distances_to_goal(game, cells), game.level.lattice
        middles = lattice.middles(as_array(cells))
        costs += _IN_FRONT * middles @ self._camera.goal.axes[2]
        if self.cell:
            costs += _STAYING * np.linalg.norm(middles - lattice.middle(self.cell), axis=1)
        self.cell = cells[int(costs.argmin())]

    def follow(self, game: Game) -> None:
        """Move to the nearest cell that is legal now."""
        here = self.cell
        if here and not (game.dealt and game.structure.is_legal(here, game.dealt)):
            self.cell = min(_in_order(game), key=lambda cell: dist(cell, here), default=None)

    def step(self, game: Game, by: int) -> None:
        """Step through every legal cell, from the nearest to the finish or, with no finish, from the highest."""
        if cells := _in_order(game):
            self.cell = cells[(cells.index(self.cell) + by) % len(cells)] if self.cell in cells else cells[0]

    def move(self, game: Game, way: complex) -> None:
        """Move to the next legal cell in this direction on screen."""
        cells, pose = _legal_cells(game), self._camera.goal
        if self.cell not in cells:
            self.step(game, 0)
            return
        # The camera slides to keep the cursor in view. The links outlast that, or a cell might stay out of reach.
        view = cells, pose.yaw, pose.pitch, pose.distance
        if not self._links or view != self._linked_for:
            self._links, self._linked_for = CursorLinks(self._spots(game.level.lattice, cells)), view
        self.cell = cells[self._links.after(cells.index(self.cell), way)]

    def _spots(self, lattice: Lattice, cells: list[Cell]) -> Floats:
        """Return how far right, down and deep each cell is seen, in dice of the size of those at the target."""
        pose = self._camera.goal
        right, up, depth = pose.axes @ (lattice.middles(as_array(cells)) - pose.eye).T
        size = pose.distance / np.maximum(depth, 1)
        return np.stack([right * size, -up * size, depth], axis=1)


def _legal_cells(game: Game) -> list[Cell]:
    return game.structure.legal_cells(game.dealt) if game.dealt else []


def _distances_to_goal(game: Game, cells: list[Cell]) -> Floats:
    return straight_distances(next_goal(game.structure), as_array(cells))


def _in_order(game: Game) -> list[Cell]:
    cells = _legal_cells(game)
    return [cells[place] for place in np.argsort(_distances_to_goal(game, cells), kind="stable")] if cells else []
