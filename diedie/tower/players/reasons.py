"""A hint or a review gives its reasons and its verdict as data, and diedie/sentences.py words them."""

from enum import Enum, auto
from typing import NamedTuple


class Merit(Enum):
    """A merit is what is good about a move. A hint gives the first group of these, and a review the second."""

    FINISH_CUT_OFF = auto()
    FINISH_OR_GEM_CUT_OFF = auto()
    ONLY_CELL = auto()
    FINISHES = auto()
    MAY_FINISH = auto()
    TAKES_GEM = auto()
    READY_FOR_THAW = auto()
    READY_FOR_WIND = auto()
    SHIELDS_GLASS = auto()
    ROOM_ROUND_GEMS = auto()
    HEADS_FOR_PIER = auto()
    HEADS_FOR_BRACE = auto()
    GAINS_MOST = auto()
    GAINS_MOST_AT_RISK = auto()
    SAFER_THAN_NEAR_FINISH = auto()
    SAFER_THAN_NEAR_GEM = auto()
    SPARES_FINISH = auto()
    SPARES_GOALS = auto()
    KEEPS_WAY_TO_FINISH = auto()
    KEEPS_WAY_TO_GEM = auto()
    STEADIES = auto()
    ROOMIER_THAN_NEAR_FINISH = auto()
    ROOMIER_THAN_NEAR_GEM = auto()
    MUCH_ALIKE = auto()
    REACHES_TARGET = auto()
    MAY_REACH_TARGET = auto()
    PAYS_MOST = auto()
    SAFER_THAN_RICHEST = auto()
    NEARS_FULL = auto()
    BETTER_TOWER = auto()

    KEPT_SURE_WIN = auto()
    RISKED_FALL_LESS = auto()
    RISKED_SHATTER_LESS = auto()
    RISKED_SEAL_LESS = auto()
    RISKED_CUT_OFF_LESS = auto()
    LIKELIER_FINISH = auto()
    LIKELIER_TARGET = auto()
    READIER_FOR_THAW = auto()
    READIER_FOR_WIND = auto()
    PLACED_FOR_GLASS = auto()
    PLACED_FOR_GEMS = auto()
    LEFT_STEADIER = auto()
    KEPT_NEARER_CELLS = auto()
    LEFT_MORE_ROOM = auto()
    PAID_MORE = auto()
    LEFT_NEARER_FULL = auto()
    LEFT_BETTER_SHAPE = auto()


class Reason(NamedTuple):
    """A reason is a move's merit, with the figures that show it. The rival is the move that the player made.

    Its chances come from `settled_odds`, and never from the expert's estimates.
    """

    merit: Merit
    chance: float = 0.0
    rival_chance: float = 0.0
    points: float = 0.0
    rival_points: float = 0.0
    turn: int = 0  # on which the thaw or the wind comes


class Event(Enum):
    """An event is something that a review's verdict tells of."""

    CLEAN_WIN = auto()
    WON_DESPITE_MOVE = auto()
    COSTLY_MOVE = auto()
    SMALL_COSTS = auto()
    NO_COSTLY_MOVE = auto()
    UNLUCKY_CASCADE = auto()
    UNLUCKY_DEAL = auto()


class Finding(NamedTuple):
    """A finding is an event, with its turn and the estimates on either side of it if it belongs to one turn."""

    event: Event
    turn: int = 0
    before: float = 0.0
    after: float = 0.0

    @property
    def loss(self) -> float:
        return self.before - self.after
