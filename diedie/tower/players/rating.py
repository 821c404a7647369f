"""The expert, the hints and the review share these steps of rating a move."""

from typing import NamedTuple

import numpy as np

from diedie.tower.balance import TEETER, Footing
from diedie.tower.forecast.cascades import Cascades
from diedie.tower.forecast.cut_off import cutting_off
from diedie.tower.lattice import Floats, Ints
from diedie.tower.rules import Move

SAMPLES = 24  # cascades of each cell whose structures are weighed

_TEETER_STANDS = 0.4  # about the share of teetering structures that Bullet lets stand


class RatedMove(NamedTuple):
    """This is a move with its score and the facts behind that. From `distance` on, they are means over the sample."""

    score: float  # an estimate of the chance to win; the expert's for a finish is only good for ranking moves
    move: Move
    loss: float  # the chance to fall, to shatter, to be sealed or to cut a goal off
    finish: float  # the chance to meet the goal this turn
    points: float = 0.0  # the mean that it pays
    distance: float = 0.0  # this and the next three are those of `ClimbFeatures`
    slack: float = 0.0
    room: float = 0.0
    survival: float = 1.0
    cut_off: float = 0.0  # the part of `loss` in which the tower stands, with no way left to a goal
    pending: float = 0.0  # the points that nearly full dice may yet pay

    @property
    def ruin(self) -> float:
        """This is the chance to fall or to shatter."""
        return self.loss - self.cut_off


class MoveOutcomes(NamedTuple):
    """Each cell has its chances to finish, to cut a goal off and to go on, and a sample of the ways that it goes on."""

    finish: Floats
    cut_off: Floats
    goes_on: Floats
    sample: Cascades

    @classmethod
    def of(
        cls, cascades: Cascades, footing: Footing, samples: int = SAMPLES, finds_cut_off: bool = True
    ) -> "MoveOutcomes":
        margins = cascades.margins(footing)
        stands = np.where(margins > TEETER, 1.0, np.where(margins >= -TEETER, _TEETER_STANDS, 0.0))
        return cls.given(cascades, stands, samples, finds_cut_off)

    @classmethod
    def given(cls, cascades: Cascades, stands: Floats, samples: int, finds_cut_off: bool = True) -> "MoveOutcomes":
        """Do as `of` does, for a caller that knows each cascade's chance to stand."""
        finished = cascades.finished()
        stands = stands * ~cascades.shattered()
        cut_off = cutting_off(cascades, (stands > 0) & ~finished) if finds_cut_off else np.zeros_like(finished)
        goes_on = stands * ~(finished | cut_off)
        finish, cuts, lasts = map(cascades.chance_of, (stands * finished, stands * cut_off, goes_on))
        return cls(finish, cuts, lasts, cascades[_typical(cascades, goes_on, samples)])


def rated_moves(outcomes: MoveOutcomes, **columns: Floats) -> list[RatedMove]:
    """Make a rated move for each cell of `outcomes`. Each column is named for a field of `RatedMove`."""
    loss = 1 - outcomes.finish - outcomes.goes_on
    columns |= {"loss": loss, "finish": outcomes.finish, "cut_off": outcomes.cut_off}
    rows = zip(outcomes.sample.cells, np.array(list(columns.values())).T.tolist(), strict=True)
    return [
        RatedMove(move=Move(outcomes.sample.kind, cell), **dict(zip(columns, row, strict=True))) for cell, row in rows
    ]


def _typical(cascades: Cascades, share: Floats, samples: int) -> Ints:
    """For each cell in turn, pick cascades spaced evenly through the chance of those marked in `share`."""
    order = np.argsort(cascades.origins.astype(np.int16), kind="stable")  # short numbers sort in one pass
    # The sliver keeps a cell whose every cascade falls from borrowing its neighbour's.
    weights = (cascades.chances * (share + 1e-9))[order]
    totals = np.bincount(cascades.origins[order], weights)
    running = np.cumsum(weights / totals[cascades.origins[order]])
    marks = (np.arange(len(cascades.cells) * samples) + 0.5) / samples
    return order[np.searchsorted(running, marks)]
