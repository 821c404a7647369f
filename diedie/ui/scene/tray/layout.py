"""Divides the case so that it fills a window of any shape. Lengths are in dice, unless they are in a Rect."""

from typing import NamedTuple

import numpy as np

from diedie.match.board import CELLS, SIDE
from diedie.match.chance import ROLLED_DICE
from diedie.tower.lattice import Floats
from diedie.ui.toolkit.geometry2d import Rect

PITCH = 1.17  # between the dice's middles
RAIL_TOP = 0.8  # the height of the woodwork, at which the case lies where its layout says
RESTING = RAIL_TOP - 0.08  # the height of a die's middle
BOARD_RAIL, RAIL, RIM = 0.3, 0.14, 0.13  # round the board, round each other compartment, and round them all
BOARD, ALLEY = SIDE * PITCH + 2 * BOARD_RAIL, 1.72

_WIDEST_PANEL, _DEEPEST_ALLEY = 9.0, 3.4

# The middles of the board's dice at rest. The board's own middle is the origin.
WELL_PLACES = np.array([((cell % SIDE - 2.5) * PITCH, RESTING, (2.5 - cell // SIDE) * PITCH) for cell in CELLS])


class CaseLayout(NamedTuple):
    """Holds the compartments' areas on screen, each with its rails. Together they fill the inside of the rim."""

    die: float  # its size on screen
    board: Rect
    alley: Rect  # for the rolled dice
    panels: tuple[Rect, ...] = ()  # for the score and for the turn

    @classmethod
    def bare(cls, room: Rect) -> "CaseLayout":
        """Lay the case out with no panels, for a picture. In a wide picture the alley lies beside the board."""
        if room.width <= room.height:
            return cls._upright(room)
        die, *parts, _ = cls._upright(Rect(room.y, room.x, room.height, room.width))
        board, alley = (Rect(part.y, part.x, part.height, part.width) for part in parts)
        return cls(die, board, alley)

    @classmethod
    def with_panels(cls, room: Rect, least_width: float, least_height: float) -> "CaseLayout":
        """Lay the case out with a panel at each side, or with both below if that leaves the dice larger."""
        beside = cls._upright(room._replace(x=room.x + least_width, width=room.width - 2 * least_width))
        above = cls._upright(room._replace(height=room.height - least_height))
        if above.die > beside.die:
            inner = room.inset(RIM * above.die)
            alley, board = (part.moved(0, inner.y - above.alley.y) for part in (above.alley, above.board))
            left = Rect(board.x, board.bottom, board.width / 2, inner.bottom - board.bottom)
            return cls(above.die, board, alley, (left, left.moved(left.width, 0)))
        die, board, alley, _ = beside
        inner = room.inset(RIM * die)
        spare = min(inner.height - board.height - alley.height, (_DEEPEST_ALLEY - ALLEY) * die)
        board, alley = board.moved(0, spare / 2), alley._replace(y=alley.y - spare / 2, height=alley.height + spare)
        width = min(board.x - inner.x, _WIDEST_PANEL * die)
        left = Rect(board.x - width, alley.y, width, board.bottom - alley.y)
        return cls(die, board, alley, (left, left._replace(x=board.right)))

    @classmethod
    def _upright(cls, room: Rect) -> "CaseLayout":
        """Put the alley above the board, as large as they can be in the middle of `room`."""
        die, (x, y) = min(room.width / (BOARD + 2 * RIM), room.height / (BOARD + ALLEY + 2 * RIM)), room.middle
        alley = Rect(x - BOARD * die / 2, y - (BOARD + ALLEY) * die / 2, BOARD * die, ALLEY * die)
        return cls(die, alley._replace(y=alley.bottom, height=alley.width), alley)

    @property
    def inside(self) -> Rect:
        parts = self.board, self.alley, *self.panels
        x, y = min(part.x for part in parts), min(part.y for part in parts)
        return Rect(x, y, max(part.right for part in parts) - x, max(part.bottom for part in parts) - y)

    @property
    def homes(self) -> Floats:
        """Return where the dice's middles rest: first the board's dice, and then the rolled ones."""
        alley = self.in_world(self.alley)
        (x, z), way = alley.middle, (PITCH, 0, 0) if alley.width > alley.height else (0, 0, -PITCH)
        rolled = np.outer(np.arange(ROLLED_DICE) - (ROLLED_DICE - 1) / 2, way) + np.array([x, RESTING, z])
        return np.vstack([WELL_PLACES, rolled])

    def in_world(self, area: Rect) -> Rect:
        """Convert an area on screen to one on the table, measured in dice, with z in place of y."""
        x, y = self.board.middle
        return Rect(*(length / self.die for length in (area.x - x, y - area.bottom, area.width, area.height)))
