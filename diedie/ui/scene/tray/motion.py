"""Animates the board games' dice as they are dealt, thrown, picked and scored. Each ends where the rules put it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from diedie.match.board import CELLS, SIDE
from diedie.match.chance import ROLLED_DICE
from diedie.match.game import CellState
from diedie.match.timer import TUMBLE_SECONDS
from diedie.tower.lattice import Floats
from diedie.ui.scene.tray.layout import PITCH, WELL_PLACES

STEP_SECONDS = 0.07  # between one die of a line and the next

_LIFT = {CellState.PICKED: 0.34, CellState.LOCKED: -0.36, CellState.IN_LINE: -0.36}
_HOP_SECONDS, _FLIP_SECONDS, _DROP_SECONDS = 0.4, 0.75, 0.22
_OUT_OF_SIGHT = -4.0  # under the table
_DICE, _BOARD = len(CELLS) + ROLLED_DICE, slice(len(CELLS))
_UP = np.array([0, 1.0, 0])
_FROM_CORNER = np.sum(np.divmod(CELLS, SIDE), axis=0)
_FROM_MIDDLE = np.linalg.norm(WELL_PLACES[:, ::2], axis=1) / PITCH
_ROUND_MIDDLE = np.cross(WELL_PLACES, _UP) / PITCH / _FROM_MIDDLE[:, None]


class Poses(NamedTuple):
    places: Floats
    rotations: Floats
    shine: Floats  # from 0 to 1, at the top of a somersault


class DiceMotion:
    """Keeps, for each die and each kind of motion, the seconds that the motion has left to run."""

    def __init__(self) -> None:
        self._left = np.zeros((4, _DICE))
        self._drops, self._throws, self._hops, self._flips = self._left
        self._spins, self._flights = np.zeros((_DICE, 3)), np.full(_DICE, TUMBLE_SECONDS)
        self._scatter = np.zeros((_DICE, 3))  # across, the turn about the upright, and along
        self._eased = np.zeros((2, _DICE))  # each die's lift, and how much of its scatter it keeps

    @property
    def is_tumbling(self) -> bool:
        return bool(self._throws.any())

    def deal(self) -> None:
        self._hops[:] = self._flips[:] = 0
        self._drops[_BOARD] = _DROP_SECONDS + 0.03 * _FROM_CORNER

    def throw(self, slots: Sequence[int], seed: int) -> None:
        """Throw the rolled dice in these slots. The last of them lands just as the turn's timer starts."""
        dice, rng = len(CELLS) + np.array(slots), np.random.default_rng(seed)
        self._flights[dice] = self._throws[dice] = TUMBLE_SECONDS * (1 - 0.05 * rng.permutation(len(dice)))
        self._spins[dice] = rng.uniform((7, -4, -4), (11, 4, 4), (len(dice), 3))
        self._scatter[dice] = rng.uniform(-1, 1, (len(dice), 3)) * (0.025, 0.17, 0.09)

    def hop_along(self, cells: Sequence[int]) -> None:
        self._hops[list(cells)] = _HOP_SECONDS + STEP_SECONDS * np.arange(len(cells))

    def flip_all(self, delay: float) -> None:
        """Make every die on the board turn a somersault, in a ripple from the middle."""
        self._flips[_BOARD] = _FLIP_SECONDS + delay + 0.24 * _FROM_MIDDLE

    def advance(self, seconds: float, states: Sequence[CellState], pointed: int | None, at_once: bool) -> bool:
        """Move the dice on, and return whether any has moved."""
        goals = np.zeros_like(self._eased)
        goals[0, : len(states)] = [_LIFT.get(state, 0) + 0.1 * (die == pointed) for die, state in enumerate(states)]
        goals[1, : len(states)] = [state is not CellState.PICKED for state in states]
        gaps = goals - self._eased
        has_moved = bool(self._left.any() or gaps.any())
        np.maximum(self._left - seconds, 0, out=self._left)
        is_there = at_once or np.abs(gaps).max() < 0.004
        self._eased = goals if is_there else self._eased + gaps * min(1.0, 16 * seconds)
        return has_moved

    def poses(self, homes: Floats, is_still: bool) -> Poses:
        """Return every die's pose. With `is_still`, thrown dice are hidden until they land and the timer starts."""
        lifts, looseness = self._eased
        scatter = self._scatter * looseness[:, None]
        poses = Poses(homes + scatter * (1, 0, 1) + lifts[:, None] * _UP, _turned(scatter * _UP), np.zeros(_DICE))
        if is_still:
            poses.places[self._throws > 0, 1] = _OUT_OF_SIGHT
        else:
            self._pose_board_dice(*(part[_BOARD] for part in poses))
            self._tumble(poses.places, poses.rotations)
        return poses

    def _pose_board_dice(self, places: Floats, rotations: Floats, shine: Floats) -> None:
        hop, flip = _arch(self._hops[_BOARD] / _HOP_SECONDS), self._flips[_BOARD] / _FLIP_SECONDS
        drop, shine[:] = self._drops[_BOARD] / _DROP_SECONDS, _arch(flip)
        places[:, 1] += 0.75 * hop + 1.9 * shine + np.where(drop < 1, 1.6 * drop * (2 - drop), _OUT_OF_SIGHT)
        places[:, ::2] *= (1 + 0.25 * shine / np.maximum(_FROM_MIDDLE, 1) ** 0.5)[:, None]  # for room to turn
        rotations[:] = _turned(2 * np.pi * np.clip(1.5 * flip - 0.25, 0, 1)[:, None] * _ROUND_MIDDLE)

    def _tumble(self, places: Floats, rotations: Floats) -> None:
        """Pose the thrown dice by the time they have left: a fall, a large bounce, a small one, and a rock to rest."""
        left = self._throws / self._flights
        turns = np.maximum(left - 0.2, 0) ** 1.3 - 0.03 * _arch(left / 0.2)
        rotations[:] = rotations @ _turned(self._spins * turns[:, None])
        on_corner = (np.abs(rotations[:, :, 1]).sum(axis=1) - 1) / 2
        falling = np.maximum(left - 0.68, 0) / 0.32
        bounces = 0.14 * _arch((left - 0.2) / 0.17) + 0.7 * _arch((left - 0.37) / 0.31) + 2.6 * falling * (2 - falling)
        places[:, 0] += 0.05 * self._spins[:, 2] * left**2
        places[:, 1] += (on_corner + bounces) * (left > 0)
        places[:, 2] += 0.25 * left + 1.6 * falling


def _arch(share: Floats) -> Floats:
    """Return a thrown thing's height, which goes from 0 up to 1 and back as `share` goes from 0 to 1."""
    return np.maximum(4 * share * (1 - share), 0)


def _turned(angles: Floats) -> Floats:
    """Return a rotation for each row, about that row as an axis and by its length in radians."""
    amounts = np.linalg.norm(angles, axis=1)[:, None, None]
    cross = np.cross(np.eye(3), angles[:, None]) / np.maximum(amounts, 1e-9)
    rotations: Floats = np.eye(3) + np.sin(amounts) * cross + (1 - np.cos(amounts)) * cross @ cross
    return rotations
