"""Draws the board games' tray: thirty-six dice in a case, and six rolled ones above them. These have real faces."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from diedie.match.board import CELLS, SIDE, Board, Faces, Line
from diedie.match.chance import ROLLED_DICE
from diedie.match.game import CellState, Game
from diedie.match.scoring import Breakdown
from diedie.ui.art.faces import board_tile
from diedie.ui.art.places import Place
from diedie.ui.engine import assets
from diedie.ui.engine.mesh import NORMAL, TINT, Mesh, joined
from diedie.ui.scene.camera.orbit import CameraPose, OrbitCamera
from diedie.ui.scene.drawing.confetti import CONFETTI, Confetti
from diedie.ui.scene.drawing.entity import GlowLayer, MeshEntity, SceneEntity
from diedie.ui.scene.place.stage import Stage
from diedie.ui.scene.tray.case import Case
from diedie.ui.scene.tray.layout import PITCH, RAIL_TOP, RESTING, WELL_PLACES, CaseLayout
from diedie.ui.scene.tray.lines import LineMarks
from diedie.ui.scene.tray.motion import DiceMotion, Poses
from diedie.ui.scene.tray.moulding import ring, square
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.geometry2d import Point2D, Rect
from diedie.ui.toolkit.theme import Rgba

_CONFETTI = CONFETTI._replace(colours=(*CONFETTI.colours, *[theme.GOLD] * 5), size=0.17, spread=0.8, sinking=1.6)
_TO_LAMP = (-0.5, 0.74, -0.45)  # any higher, and it would glare on the faces
_SIZES = np.array([1.0] * len(CELLS) + [0.9] * ROLLED_DICE)  # the rolled dice need room to lie askew
_DIMMED = {CellState.LOCKED: 0.8, CellState.IN_LINE: 0.86}  # down in their wells

# The faces on +x, +y, +z, -x, -y and -z, by the one on top. Opposite faces add up to seven.
_BESIDE = {1: (2, 3), 2: (3, 1), 3: (1, 2), 4: (2, 1), 5: (1, 3), 6: (3, 2)}
_SIDES = {top: (x, top, z, 7 - x, 7 - top, 7 - z) for top, (x, z) in _BESIDE.items()}


class TrayDice(NamedTuple):
    """Describes what lies in the tray: the board's dice, and then the rolled ones if there are any."""

    faces: Faces
    states: tuple[CellState, ...]
    lines: tuple[Line, ...] = ()
    promised: tuple[Line, ...] = ()  # the lines that the picks would complete

    @classmethod
    def of(cls, game: Game, hides_matches: bool) -> "TrayDice":
        hand, promised = game.hand, tuple(scored.line for scored in game.preview.lines)
        states = [CellState.FREE if hides_matches and each is CellState.PICKABLE else each for each in game.cell_states]
        states += [CellState.PICKED if slot in hand.slots else CellState.FREE for slot in range(len(hand.roll))]
        return cls(game.board.faces + hand.roll, tuple(states), game.board.lines, promised)

    @classmethod
    def full(cls, board: Board) -> "TrayDice":
        return cls(board.faces, (CellState.IN_LINE,) * len(board.faces), board.lines)


class Pointers(NamedTuple):
    """Holds the cells that the mouse, the keyboard's cursor and a hint point at."""

    aimed: int | None = None
    cursor: int | None = None
    hinted: Sequence[int] = ()


NO_POINTERS = Pointers()


class Tray(SceneEntity):
    """Draws the case, its dice as one mesh, their marks and the confetti."""

    def __init__(self, stage: Stage, camera: OrbitCamera, place: Place) -> None:
        super().__init__(stage)
        self._stage, self._camera = stage, camera
        self._place = place._replace(light=place.light._replace(to_lamp=_TO_LAMP))
        self._case, self._motion = Case(self, place.felt), DiceMotion()
        self._contents = SceneEntity(self)
        self._dice, self._lines = MeshEntity(self._contents, texture="faces"), LineMarks(self._contents)
        glowing = GlowLayer(self._contents, glow=0.85)
        self._frames, self._confetti = MeshEntity(glowing), Confetti(glowing, _CONFETTI)
        self.lid = self._case.lid
        self._fitted: object = None
        self._shown: object = None
        self._corners, self._homes = np.zeros((2, 3)), WELL_PLACES

    @property
    def is_tumbling(self) -> bool:
        return self._motion.is_tumbling

    def fit_window(self, whole: Rect, layout: CaseLayout) -> None:
        if (whole, layout) == self._fitted:
            return
        self._fitted, camera, stage = (whole, layout), self._camera, self._stage
        self._case.build(layout)
        self._homes, self._shown = layout.homes, None
        area = layout.in_world(layout.inside).inset(-0.5)
        self._corners = np.array([(area.x, 0, area.y), (area.right, 3, area.bottom)])
        reach = float(np.hypot(area.width, area.height)) / 2
        stage.lay(self._place, self._corners.mean(axis=0), felt_radius=reach + 1, table_radius=reach + 12)
        stage.cast_shadows(*self._corners)
        # Straight down, which is steeper than `send` allows, so that the case is square to what is written in it.
        camera.fit_window(whole, layout.board)
        camera.pose = camera.goal = CameraPose((0, RAIL_TOP, 0), pitch=89.99, distance=camera.distance_for(layout.die))
        stage.look_through(camera)

    def cell_at(self, pointer: Point2D | None) -> int | None:
        if pointer is None:
            return None
        ray = self._camera.ray_through(pointer)
        x, _, z = ray.at((RESTING + 0.5 - ray.start[1]) / ray.way[1])
        column, row = round(x / PITCH + 2.5), round(2.5 - z / PITCH)
        return row * SIDE + column if 0 <= column < SIDE and 0 <= row < SIDE else None

    def spot_of(self, cell: int) -> Point2D:
        return self._camera.on_screen(WELL_PLACES[cell] + (0, 0.3, 0))

    def deal(self) -> None:
        self._motion.deal()

    def tumble(self, game: Game) -> None:
        """Throw the dice of the game's hand that have not been picked."""
        self._motion.throw(
            [slot for slot in range(len(game.hand.roll)) if slot not in game.hand.slots], seed=game.totals.rolls
        )

    def celebrate(self, breakdown: Breakdown) -> None:
        """A wave runs along each new line. A full board turns somersaults, under confetti."""
        if self._stage.reduced_motion or not breakdown.lines:
            return
        lines = [scored.line for scored in breakdown.lines]
        self._lines.streak(lines)
        for line in lines:
            self._motion.hop_along(line.cells)
        if breakdown.full_board:
            self._motion.flip_all(delay=0.4)
            self._confetti.burst(WELL_PLACES[[0, 5, 30, 35]] + (0, 3.5, 0))

    def advance(
        self, seconds: float, dice: TrayDice | None, colours: Mapping[CellState, Rgba], pointers: Pointers = NO_POINTERS
    ) -> None:
        """Move the tray on by a frame. With no dice, the lid is shown."""
        is_still = self._stage.reduced_motion
        self._stage.advance(self._corners, seconds)
        self._confetti.advance(seconds)
        self._lines.advance(seconds)
        has_moved = self._motion.advance(seconds, dice.states if dice else (), pointers.aimed, is_still)
        if not has_moved and (dice, colours, pointers) == self._shown:
            return
        self._shown = dice, colours, pointers
        self.lid.enabled, self._contents.enabled = dice is None, dice is not None
        if dice:
            poses = self._motion.poses(self._homes, is_still)
            self._dice.reshape(_dice_mesh(dice, poses, colours))
            self._frames.reshape(_frames(pointers, poses))
            self._lines.show_rods(dice.lines, dice.promised, colours[CellState.PICKED])
        self._stage.cast_shadows(*self._corners)


def _dice_mesh(dice: TrayDice, poses: Poses, colours: Mapping[CellState, Rgba]) -> Mesh:
    places, rotations, shine = (each[: len(dice.faces)] for each in poses)
    tints = np.array([colours[state] for state in dice.states])
    tints[:, :3] *= [[_DIMMED.get(state, 1.0)] for state in dice.states]
    tints += (np.array(theme.GOLD) - tints) * np.minimum(1.5 * shine, 1)[:, None]
    sides = []
    for side in range(6):
        marks = dice.states if side == 1 else (CellState.FREE,) * len(places)
        tiles = [board_tile(_SIDES[face][side], mark) for face, mark in zip(dice.faces, marks, strict=True)]
        sides.append(
            assets.model("die").side(side).copies(places, _SIZES[: len(places)] - 0.2 * shine, rotations, tiles, tints)
        )
    mesh = joined(sides)
    # Only the face on top counts, so the others fall away into shade.
    mesh.vertices[:, TINT][:, :3] *= 0.62 + 0.38 * np.maximum(mesh.vertices[:, NORMAL][:, 1:2], 0)
    return mesh


def _frames(pointers: Pointers, poses: Poses) -> Mesh:
    cursor = [] if pointers.cursor is None else [pointers.cursor]
    return joined(
        ring(square(side), width, 0.5 + 0.01 * layer, side - 0.9).copies(poses.places[list(cells)], tints=colour)
        for layer, (cells, side, width, colour) in enumerate(
            [
                (pointers.hinted, 1.26, 0.18, theme.INK),
                (pointers.hinted, 1.2, 0.12, theme.HINT),
                (cursor, 1.36, 0.19, theme.INK),
                (cursor, 1.29, 0.09, theme.CREAM),
            ]
        )
        if cells
    )
