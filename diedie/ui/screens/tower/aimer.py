"""This module finds the cell that the player means, by the pointer or by the cursor."""

from math import dist

import numpy as np

from diedie.tower.lattice import Cell
from diedie.tower.rules import Game
from diedie.tower.structure import Structure
from diedie.ui.input.aiming import NO_AIM, Aim
from diedie.ui.input.commands import Command
from diedie.ui.input.focus import CURSOR_WAYS
from diedie.ui.input.keymap import is_mouse
from diedie.ui.input.state import InputState
from diedie.ui.scene.camera.orbit import corners_of
from diedie.ui.screens.screen import Screen
from diedie.ui.screens.tower.cursor import CellCursor
from diedie.ui.screens.tower.table import TowerTable
from diedie.ui.toolkit.geometry2d import Point2D

_TREMOR = 6  # points that a hand may move without meaning to


class Aimer:
    """Aims with the pointer or the cursor, whichever was used last."""

    def __init__(self, screen: Screen, state: InputState, table: TowerTable) -> None:
        self.cursor = CellCursor(table.scene.camera)
        self._screen, self._state, self._table = screen, state, table
        self._aim, self._aimed_with = NO_AIM, object()
        self._hinted: Cell | None = None
        self._marked: Cell | None = None
        self._begun_on: Structure | None = None  # where the gamepad's cursor last chose its own cell
        self._framed: object = None
        self._pointer = state.pointer
        self._placed_at: Point2D | None = None

    def aim(self, game: Game) -> Aim:
        if self.cursor.cell and self._state.is_off_mouse:
            return NO_AIM._replace(cell=self.cursor.cell)
        screen, scene = self._screen, self._table.scene
        is_busy = self._table.camera_controls.is_dragging or screen.is_covered or screen.pointed()
        pointer = None if is_busy else self._state.pointer
        if (
            aimed_with := (
                pointer,
                scene.camera.pose,
                scene.camera.whole,
                game,
                scene.tower.cut,
                len(scene.markers.floating),
            )
        ) != self._aimed_with:
            self._aim, self._aimed_with = scene.aim(pointer), aimed_with
            if pointer != self._pointer and self._aim != NO_AIM:
                scene.sway.steady()
            self._pointer = pointer
        return self._aim

    def shown(self, game: Game) -> Aim:
        """Return the aim to show. A pointer that rests where it placed a die shows none, which would hide that turn."""
        pointer = None if self._state.is_off_mouse else self._state.pointer
        if self._placed_at and pointer and dist(pointer, self._placed_at) < _TREMOR:
            return NO_AIM
        self._placed_at = None
        return self.aim(game)

    def note_attempt(self, has_placed: bool) -> None:
        self._placed_at = self._state.pointer if has_placed else None

    def press(self, button: str, command: Command | None, game: Game) -> bool:
        """Move the cursor, which begins at any hinted cell, and return whether the button was one that moves it."""
        is_step = command is Command.NEXT_CELL or (command is Command.PLACE and not is_mouse(button))
        if self._hinted and not self.cursor.cell and (is_step or command in CURSOR_WAYS):
            self.cursor.cell = self._hinted
        elif command in CURSOR_WAYS:
            self.cursor.move(game, self._state.pads.push if self._state.is_on_pad else complex(*CURSOR_WAYS[command]))
        elif is_step:
            self.cursor.step(game, -1 if self._state.is_held("shift") else 1)
        else:
            return False
        self._state.is_off_mouse = True
        return True

    def put_cursor(self, cell: Cell) -> None:
        """Put the cursor on a cell that the game has chosen, and turn the camera to it if it is hidden."""
        self.cursor.cell, self._state.is_off_mouse = cell, True
        self._table.scene.turn_to_see(cell)

    def follow(self, game: Game | None) -> None:
        """Keep the cursor on a legal cell, and in view. `game` is None once there is nothing to aim at."""
        cursor, scene, is_on_pad = self.cursor, self._table.scene, self._state.is_on_pad
        if not (game and self._state.is_off_mouse):
            cursor.cell = None
        elif is_on_pad and self._hinted and not cursor.cell:
            cursor.cell = self._hinted
        elif is_on_pad and (game.structure is not self._begun_on or not cursor.cell):
            cursor.begin(game)
        else:
            cursor.follow(game)
        self._begun_on = game.structure if game else None
        if cursor.cell != self._marked:
            self._marked = cursor.cell
            scene.markers.show_cursor(cursor.cell)
            # Under a stick the camera does not turn by itself, since that would change what each direction means.
            if cursor.cell and not is_on_pad:
                scene.turn_to_see(cursor.cell)
        if is_on_pad and cursor.cell and (cursor.cell, scene.camera.goal) != self._framed:
            middle = np.array(scene.level.lattice.middle(cursor.cell))
            scene.camera.keep_in_view(corners_of(middle - 0.6, middle + 0.6))
            self._framed = cursor.cell, scene.camera.goal

    def follow_hint(self, cell: Cell | None) -> None:
        if cell != self._hinted:
            self._hinted = cell
            if cell and self.cursor.cell:
                self.put_cursor(cell)
            elif cell:
                self._table.scene.turn_to_see(cell)
