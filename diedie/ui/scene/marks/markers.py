"""Draws what aiming adds to the scene: legal cells, the ghost and its preview, the hint and the cursor."""

from collections.abc import Sequence, Set
from itertools import product
from math import sin

import numpy as np
from panda3d.core import NodePath

from diedie.tower.dice import Die
from diedie.tower.lattice import Cell, Floats, Lattice, Point, as_array
from diedie.tower.level import Level
from diedie.tower.puzzles.refutation import Refutation
from diedie.tower.rules import Move
from diedie.ui.art import colours
from diedie.ui.art.die_models import die_model
from diedie.ui.art.faces import CROSSED_OUT, tile_of
from diedie.ui.engine import assets
from diedie.ui.engine.mesh import NOTHING, Mesh, joined
from diedie.ui.scene.drawing.entity import MeshEntity, SceneEntity
from diedie.ui.scene.drawing.thick_lines import box_outlines
from diedie.ui.scene.marks.goal_marks import GoalMarks
from diedie.ui.scene.marks.legal_marks import LegalMarks
from diedie.ui.scene.marks.preview_marks import PreviewMarks
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.theme import Rgba

_ROW_REACH = 5  # cells round the ghost, at which the mark of the table's row has faded away


class Ghost(MeshEntity):
    """Draws the die in hand, see-through, where it would go."""

    def __init__(self, parent: NodePath) -> None:
        super().__init__(parent, texture="dice")
        self.enabled = False

    def stand_at(self, middle: Point, die: Die, is_legal: bool) -> None:
        self.position = middle
        trait, tile = (die.trait, tile_of(die)) if is_legal else (None, CROSSED_OUT)
        self.reshape(die_model("die", trait).copies((0, 0, 0), tile, 0.94))


class Markers(SceneEntity):
    """Holds all the marks for the current position and the cell that is aimed at."""

    def __init__(self, parent: NodePath, level: Level) -> None:
        super().__init__(parent)
        self._lattice, self._clock = level.lattice, 0.0
        self.legal, self.preview = LegalMarks(self, level.lattice), PreviewMarks(self, level)
        self.ghost, self.goals, self._table_row = Ghost(self), GoalMarks(self), MeshEntity(self)
        self._table_row.set_bin("fixed", 0)
        self._table_row.set_depth_write(False)
        self._culprits, self._cut_off = MeshEntity(self), MeshEntity(self)
        self._hint, self._cursor = MeshEntity(self), MeshEntity(self)
        self._hint.enabled = False
        self._refuted, self._best_try = MeshEntity(self), MeshEntity(self, texture="dice")
        self._best_try.set_alpha_scale(0.55)
        for ghost in (self.ghost, self._best_try):
            ghost.set_bin("fixed", 2)
            ghost.set_depth_write(False)
        for part in (self._culprits, self._cut_off, self._refuted, self._hint, self._cursor):
            # The die in question may be round the back.
            part.set_depth_test(False)
            part.set_bin("fixed", 8)

    @property
    def floating(self) -> Set[Cell]:
        """Return the cells that have a mark in their middle."""
        return self.legal.shown.keys()

    def advance(self, seconds: float, liveliness: float) -> None:
        self._clock += seconds
        for part, usual, swing, pace in ((self.ghost, 0.72, 0.08, 4), (self._hint, 0.8, 0.2, 6)):
            if part.enabled:
                part.set_alpha_scale(usual + liveliness * swing * sin(pace * self._clock))

    def show_ghost(self, move: Move | None, culprits: Sequence[Cell] | None = None) -> None:
        """Show the move's die. An illegal move has a list of `culprits`, perhaps empty: the dice that forbid it."""
        self.ghost.enabled = move is not None
        if move:
            self.ghost.stand_at(self._lattice.middle(move.cell), move.kind.dice[0], is_legal=culprits is None)
        self._culprits.reshape(self._framed(culprits or (), theme.BAD))
        self._table_row.reshape(_forbidden_row(self._lattice, move.cell) if move and move.cell[1] == 0 else NOTHING)

    def show_hint(self, cell: Cell | None) -> None:
        self._hint.enabled = cell is not None
        self._hint.reshape(self._framed([cell] if cell else [], theme.HINT))

    def show_cursor(self, cell: Cell | None) -> None:
        """Outline the cell thinly and with a dark rim, so that it differs from a hint in more than colour."""
        cells = [cell] if cell else []
        self._cursor.reshape(joined([self._framed(cells, theme.INK, 0.075), self._framed(cells, theme.CREAM, 0.035)]))

    def show_cut_off(self, dice: Sequence[Cell]) -> None:
        self._cut_off.reshape(self._blamed(dice))

    def show_refutation(self, refutation: Refutation | None) -> None:
        """Frame the cell that it speaks of, and show its best try as a faint die with a smaller cascade."""
        self._refuted.reshape(self._blamed([refutation.cell] if refutation and refutation.cell else []))
        best_try = refutation.best_try if refutation else None
        laid = enumerate(zip(best_try.cells, best_try.kind.dice, strict=False)) if best_try else ()
        faint = [
            die_model("die", die.trait).copies(self._lattice.middle(cell), tile_of(die), 0.6 if place else 0.94)
            for place, (cell, die) in laid
        ]
        self._best_try.reshape(joined(faint))

    def _blamed(self, cells: Sequence[Cell]) -> Mesh:
        return joined([self._framed(cells, theme.INK, 0.12), self._framed(cells, theme.BAD, 0.075)])

    def _middles(self, cells: Sequence[Cell]) -> Floats:
        return self._lattice.middles(as_array(cells))

    def _framed(self, cells: Sequence[Cell], colour: Rgba, thickness: float = 0.06) -> Mesh:
        if not cells:
            return NOTHING
        middles = self._middles(cells)
        return box_outlines(np.stack([middles - 0.5, middles + 0.5], axis=1), thickness).tinted(colour)


def _forbidden_row(lattice: Lattice, cell: Cell) -> Mesh:
    """Tile the table in red round this cell of its row, to show that no die may lie anywhere on it."""
    across = range(-_ROW_REACH, _ROW_REACH + 1)
    steps = np.array(list(product(across, [0], across if lattice is Lattice.CUBE else [0])))
    fades = np.clip(1 - np.linalg.norm(steps, axis=1) / (_ROW_REACH + 0.5), 0, 0.7)
    tiles = lattice.middles(cell + steps) * (1, 0, 1)
    tints = [theme.faded(colours.DANGER, fade) for fade in fades.tolist()]
    return assets.model("cube").copies(tiles, [(0.88, 0.1, 0.88)], tints=tints)
