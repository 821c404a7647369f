"""The board games' tray: thirty-six dice, and six rolled ones above them. These dice have real faces."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from diedie.match.board import CELLS, SIDE, Faces
from diedie.match.chance import ROLLED_DICE
from diedie.match.game import CellState, Game
from diedie.match.hand import Hand
from diedie.match.scoring import Breakdown
from diedie.match.timer import TUMBLE_SECONDS
from diedie.tower.lattice import Floats
from diedie.ui.art.faces import board_tile
from diedie.ui.art.places import Place
from diedie.ui.engine import assets
from diedie.ui.engine.mesh import NOTHING, POSITION, UV, Mesh, joined
from diedie.ui.scene.camera import CameraPose, OrbitCamera, corners_of
from diedie.ui.scene.confetti import Confetti
from diedie.ui.scene.entity import GlowLayer, MeshEntity, SceneEntity
from diedie.ui.scene.stage import Stage
from diedie.ui.scene.thick_lines import box_outlines, thick_lines
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.geometry2d import Point2D, Rect
from diedie.ui.toolkit.theme import Rgba

_PITCH = 1.16  # between the dice's middles
_HALF = SIDE * _PITCH / 2 + 0.12  # of the tray's inside
_FLOOR = 0.12
_ROLLED_Z = _HALF + 1.45
_HOP_SECONDS = 0.45
_LINE_SECONDS = 1.6
_LIFT = {CellState.PICKED: 0.3, CellState.LOCKED: -0.3, CellState.IN_LINE: -0.3}

# The faces on +x, +y, +z, -x, -y and -z, by the one on top. Opposite faces add up to seven.
_BESIDE = {1: (2, 3), 2: (3, 1), 3: (1, 2), 4: (2, 1), 5: (1, 3), 6: (3, 2)}
_SIDES = {top: (x, top, z, 7 - x, 7 - top, 7 - z) for top, (x, z) in _BESIDE.items()}
_PLACES = np.array(
    [((cell % SIDE - 2.5) * _PITCH, _FLOOR + 0.5, (2.5 - cell // SIDE) * _PITCH) for cell in CELLS]
    + [((slot - 2.5) * _PITCH, _FLOOR + 0.5, _ROLLED_Z) for slot in range(ROLLED_DICE)]
)


class TrayDice(NamedTuple):
    """What lies in the tray: the board's dice, then the rolled ones if there are any."""

    faces: Faces
    states: tuple[CellState, ...]

    @classmethod
    def of(cls, game: Game, hides_matches: bool) -> "TrayDice":
        hand = game.hand
        states = [CellState.FREE if hides_matches and each is CellState.PICKABLE else each for each in game.cell_states]
        states += [CellState.PICKED if slot in hand.slots else CellState.FREE for slot in range(len(hand.roll))]
        return cls(game.board.faces + hand.roll, tuple(states))


class Tray(SceneEntity):
    """The woodwork, the dice in it as one mesh, and what marks and celebrates them."""

    def __init__(self, stage: Stage, camera: OrbitCamera, place: Place) -> None:
        super().__init__(stage)
        self._stage, self.camera = stage, camera
        self._glowing = GlowLayer(self, glow=0.7)
        MeshEntity(self, _woodwork(), "wood")
        lining = assets.model("cube").copies((0, 0, 1.0), [(2 * _HALF, 2 * _FLOOR, 2 * _HALF + 2.2)])
        MeshEntity(self, lining.tinted(theme.mixed(place.felt, theme.INK, 0.65)))
        self.lid = MeshEntity(self, _lid(), "wood")
        self._dice, self._lines = MeshEntity(self, texture="faces"), MeshEntity(self._glowing)
        self._hints, self._confetti = MeshEntity(self._glowing), Confetti(self._glowing)
        self._cursor = MeshEntity(self._glowing)
        stage.lay(place, np.array([0, 0, 1.0]), felt_radius=8.6, table_radius=16)

        self._lifts = np.zeros(len(_PLACES))
        self._hops = np.full(len(_PLACES), -1.0)  # seconds until each die's hop ends
        self._tumbling: list[int] = []
        self._tumble_left = self._lines_left = 0.0
        self._spins = np.zeros((ROLLED_DICE, 3))
        self._shown: object = None

    @property
    def is_tumbling(self) -> bool:
        return self._tumble_left > 0

    def fit_window(self, whole: Rect, clear: Rect) -> None:
        camera = self.camera
        extent = np.array([(-_HALF - 0.6, 0, -_HALF - 0.6), (_HALF + 0.6, 1.2, _ROLLED_Z + 1.2)])
        if self._shown is None or (whole, clear) != (camera.whole, camera.clear):
            camera.fit_window(whole, clear)
            camera.send(camera.framing(corners_of(*extent), CameraPose(pitch=80)), at_once=True)
            self._stage.look_through(camera)

    def cell_at(self, pointer: Point2D | None) -> int | None:
        if pointer is None:
            return None
        ray = self.camera.ray_through(pointer)
        x, _, z = ray.at((_FLOOR + 1 - ray.start[1]) / ray.way[1])
        column, row = round(x / _PITCH + 2.5), round(2.5 - z / _PITCH)
        return row * SIDE + column if 0 <= column < SIDE and 0 <= row < SIDE else None

    def spot_of(self, cell: int) -> Point2D:
        return self.camera.on_screen(_PLACES[cell] + (0, 0.5, 0))

    def tumble(self, hand: Hand) -> None:
        """Its spare dice."""
        slots = [slot for slot in range(len(hand.roll)) if slot not in hand.slots]
        self._tumbling, self._tumble_left = [len(CELLS) + slot for slot in slots], TUMBLE_SECONDS
        self._spins = np.random.default_rng().uniform(5, 11, (len(slots), 3)) * (1, 0.3, -0.6)

    def celebrate(self, breakdown: Breakdown) -> None:
        """A wave runs along each new line, and a full board gets confetti."""
        lines = [scored.line.cells for scored in breakdown.lines]
        for cells in [] if self._stage.reduced_motion else lines:
            self._hops[list(cells)] = _HOP_SECONDS + 0.06 * np.arange(SIDE)
        if lines:
            ends = _PLACES[[[cells[0], cells[-1]] for cells in lines]] + (0, 1.1, 0)
            self._lines.reshape(thick_lines(ends, 0.16).tinted(theme.GOLD))
            self._lines_left = _LINE_SECONDS
        if breakdown.full_board and not self._stage.reduced_motion:
            self._confetti.burst(np.array([0, 5, 1.0]))

    def show_hints(self, cells: Sequence[int]) -> None:
        self._hints.reshape(_framed(cells, 0.55, 0.08, theme.HINT))

    def show_cursor(self, cell: int | None) -> None:
        cells = [] if cell is None else [cell]
        self._cursor.reshape(joined([_framed(cells, 0.62, 0.1, theme.CREAM), _framed(cells, 0.53, 0.08, theme.INK)]))

    def advance(
        self, seconds: float, dice: TrayDice | None, colours: Mapping[CellState, Rgba], pointed: int | None = None
    ) -> None:
        """With no dice, the lid is on."""
        self._confetti.advance(seconds)
        if self._lines_left > 0:
            self._lines_left -= seconds
            self._lines.set_alpha_scale(min(1.0, max(0.0, 2 * self._lines_left)))
        is_moving = self.is_tumbling or self._hops.max() > 0
        self._tumble_left, self._hops = self._tumble_left - seconds, self._hops - seconds
        states = dice.states if dice else ()
        goals = np.array([_LIFT.get(state, 0.0) + 0.1 * (die == pointed) for die, state in enumerate(states)])
        gaps = goals - self._lifts[: len(goals)]
        if not is_moving and (dice, colours) == self._shown and np.abs(gaps).max(initial=0) < 0.004:
            return
        self._shown = dice, colours
        self._lifts[: len(goals)] += gaps * (1.0 if self._stage.reduced_motion else min(1.0, 16 * seconds))
        self.lid.enabled, self._glowing.enabled = dice is None, dice is not None
        self._dice.reshape(self._mesh(dice, colours) if dice else NOTHING)
        self._stage.cast_shadows(np.array([-5, 0, -5.0]), np.array([5, 3, 7.0]))

    def _mesh(self, dice: TrayDice, colours: Mapping[CellState, Rgba]) -> Mesh:
        places, rotations = _PLACES.copy(), np.tile(np.eye(3), (len(_PLACES), 1, 1))
        places[:, 1] += self._lifts + 0.6 * np.sin(np.pi * np.clip(self._hops / _HOP_SECONDS, 0, 1))
        if self.is_tumbling and self._stage.reduced_motion:
            places[self._tumbling, 1] = -2  # out of sight, since a timer starts only when they can be read
        elif self.is_tumbling:
            # Played backwards from rest, so that each die lands on the face that the rules gave it.
            left = self._tumble_left / TUMBLE_SECONDS
            rotations[self._tumbling] = _turned(self._spins * left**2)
            places[self._tumbling] += (0, 2.2 * left * abs(np.sin(7.5 * left)) + 0.3 * min(1, 5 * left), 1.5 * left**2)
        count, tints = len(dice.faces), [colours[state] for state in dice.states]
        sides = []
        for side in range(6):
            marks = dice.states if side == 1 else (CellState.FREE,) * count
            tiles = [board_tile(_SIDES[face][side], mark) for face, mark in zip(dice.faces, marks, strict=True)]
            sides.append(assets.model("die").side(side).copies(places[:count], None, rotations[:count], tiles, tints))
        return joined(sides)


def _framed(cells: Sequence[int], reach: float, thickness: float, colour: Rgba) -> Mesh:
    tops = _PLACES[list(cells)] + (0, 0.84, 0)
    blocks = np.stack([tops - (reach, 0, reach), tops + np.array([reach, 0.01, reach])], axis=1)
    return box_outlines(blocks, thickness).tinted(colour) if cells else NOTHING


def _turned(angles: Floats) -> Floats:
    """For each row, a rotation about that axis by its length."""
    amounts = np.linalg.norm(angles, axis=1)[:, None, None]
    cross = np.cross(np.eye(3), angles[:, None]) / np.maximum(amounts, 1e-9)
    rotations: Floats = np.eye(3) + np.sin(amounts) * cross + (1 - np.cos(amounts)) * cross @ cross
    return rotations


def _plank(middle: Sequence[float], size: Sequence[float], brightness: float) -> Mesh:
    plank = assets.model("cube").copies(middle, [size], tints=(brightness, brightness * 0.92, brightness * 0.86, 1))
    # The grain runs the long way, at the table's own scale.
    x, y, z = plank.vertices[:, POSITION].T
    plank.vertices[:, UV] = np.stack((x, z + y) if size[0] > size[2] else (z, x + y), axis=1) / 14 + 0.04
    return plank


def _lid() -> Mesh:
    sizes = [(2 * _HALF + 1.0 - inset, 0.3, 2 * _HALF + 3.2 - inset) for inset in (0, 1.3)]
    return joined([_plank((0, 0.65, 1.0), sizes[0], 0.6), _plank((0, 0.8, 1.0), sizes[1], 0.78)])


def _woodwork() -> Mesh:
    near, far = -_HALF - 0.2, _ROLLED_Z + 0.9
    across = [_plank((0, 0.25, z), (2 * _HALF, 0.5, 0.4), 0.72) for z in (near, _HALF + 0.35, far)]
    along = [_plank((x, 0.25, (near + far) / 2), (0.4, 0.5, far - near + 0.4), 0.68) for x in (near, -near)]
    return joined(across + along)
