"""Bullet judges the outcomes that geometry leaves in doubt, which turns an upper bound on a fall into its chance."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from diedie.tower.balance import TEETER
from diedie.tower.dice import DieKind
from diedie.tower.forecast.cascades import Cascades, all_cascades
from diedie.tower.forecast.cut_off import shut_goals
from diedie.tower.forecast.odds import Odds, odds_of, sealing
from diedie.tower.forecast.preview import Preview
from diedie.tower.lattice import Cell, Flags
from diedie.tower.physics import may_stand, stands
from diedie.tower.rules import Move, Position

LIKELY = 0.25  # the least chance to win or to lose that a cell is marked for as likely


class CellOdds(NamedTuple):
    """A player is told these odds of a cell. No cascade counts in two of the chances.

    Until they are settled, `fall` can only drop and the others only rise.
    """

    fall: float
    sealed: float
    finish: float
    settled: bool
    shatter: float = 0.0
    cut_off: float = 0.0  # of the finish or a gem
    points: float = 0.0  # the mean over all cascades

    @classmethod
    def of(cls, odds: Odds) -> "CellOdds":
        fall = odds.risk - odds.shaky_shatter
        fall = fall if fall > 1e-12 else 0.0
        return cls(fall, odds.sealed, odds.finish, fall == 0, odds.shatter, odds.cut_off, odds.points)

    @property
    def loss(self) -> float:
        """This is an upper bound on the chance to lose by this move."""
        return min(1.0, self.shatter + self.fall + self.sealed + self.cut_off)


def odds_by_cell(cascades: Cascades, to_come: Collection[DieKind]) -> dict[Cell, CellOdds]:
    """Give the odds at each cell by the forecast alone, before Bullet has judged any outcome."""
    return {odds.cell: CellOdds.of(odds) for odds in odds_of(cascades, to_come)}


class MoveForecast:
    """This holds one move's cascades, and refines their odds a verdict at a time."""

    def __init__(self, position: Position, cell: Cell) -> None:
        (self._cascades,) = all_cascades(position.structure, position.dealt, [cell])
        self._to_come = position.to_come(position.dealt)
        self._is_whole, self._wins = ~self._cascades.shattered(), self._cascades.finished()
        self._stands = self._is_whole & (self._cascades.margins() > TEETER)  # grows as Bullet judges the others

    def preview(self) -> Preview:
        """Describe the move. The goals that it may shut off are those of the odds as far as they have been refined."""
        shut_off = {goal: chance for goal, marks in self._shut_goals.items() if (chance := self._chance(marks))}
        return Preview.of(self._cascades, shut_off)

    def refined_odds(self) -> Iterator[CellOdds]:
        """Yield the forecast's odds, and then better ones after each of Bullet's verdicts, likeliest outcome first."""
        cascades = self._cascades
        (odds,) = odds_by_cell(cascades, self._to_come).values()
        yield odds
        for alike in self._doubtful():
            cells = cascades.patch.cell_list(cascades.paths[:, alike[0]])
            after = cascades.structure.with_cascade(cascades.kind, cells)
            if may_stand(after) and stands(after):
                self._stands[alike] = True
                odds = odds._replace(
                    fall=min(odds.fall, float(cascades.chances[self._is_whole & ~self._stands].sum())),
                    sealed=self._chance(self._seals),
                    finish=self._chance(self._wins),
                    cut_off=self._chance(np.any([np.zeros_like(self._wins), *self._shut_goals.values()], axis=0)),
                )
            yield odds._replace(settled=False)
        yield odds._replace(settled=True)

    @cached_property
    def _seals(self) -> Flags:
        return sealing(self._cascades, self._is_whole & ~self._wins, self._to_come)

    @cached_property
    def _shut_goals(self) -> dict[Cell | None, Flags]:
        return shut_goals(self._cascades, self._is_whole & ~self._wins & ~self._seals)

    def _chance(self, marks: Flags) -> float:
        """Add up the chance of the marked cascades that are known to stand."""
        return min(1.0, float(self._cascades.chance_of(marks & self._stands)[0]))

    def _doubtful(self) -> list[list[int]]:
        """Group the cascades that are not steady. Those that put the same weights in the same cells share a verdict."""
        cascades, groups = self._cascades, defaultdict(list)
        weights = [die.weight for die in cascades.kind.dice]
        for number in np.flatnonzero(self._is_whole & ~self._stands).tolist():
            laid = zip(cascades.paths[:, number].tolist(), weights, strict=True)
            groups[frozenset(laid)].append(number)
        return sorted(groups.values(), key=lambda alike: -cascades.chances[alike].sum())


def settled_odds(position: Position, move: Move) -> CellOdds:
    """Give the odds that the window shows for a move once Bullet has judged it. Whatever quotes a chance asks this."""
    *_, odds = MoveForecast(position.holding(move.kind), move.cell).refined_odds()
    return odds
