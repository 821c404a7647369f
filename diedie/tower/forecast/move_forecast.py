"""Bullet judges the outcomes that geometry leaves in doubt, which turns an upper bound on a fall into its chance."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import NamedTuple

from diedie.tower.balance import TEETER
from diedie.tower.dice import DieKind
from diedie.tower.forecast.cascades import Cascades, all_cascades
from diedie.tower.forecast.lost_gems import closes_a_gem
from diedie.tower.forecast.odds import Odds, odds_of
from diedie.tower.forecast.preview import Preview
from diedie.tower.lattice import Cell
from diedie.tower.physics import may_stand, stands
from diedie.tower.rules import Outcome, Position, outcome_of


class CellOdds(NamedTuple):
    """A player is told these odds of a cell. Until they are settled, `fall` can only drop and the others only rise."""

    fall: float
    sealed: float
    finish: float
    settled: bool
    shatter: float = 0.0  # a cascade that shatters counts here alone
    gem_lost: float = 0.0  # whatever else happens
    points: float = 0.0  # the mean over all cascades

    @classmethod
    def of(cls, odds: Odds, gem_lost: float = 0.0) -> "CellOdds":
        fall = odds.risk - odds.shaky_shatter
        fall = fall if fall > 1e-12 else 0.0
        return cls(fall, odds.sealed, odds.finish, fall == 0, odds.shatter, gem_lost, odds.points)

    @property
    def loss(self) -> float:
        """This is an upper bound on the chance to lose by this move."""
        return min(1.0, self.shatter + self.fall + self.sealed + self.gem_lost)


def odds_by_cell(cascades: Cascades, to_come: Collection[DieKind]) -> dict[Cell, CellOdds]:
    """Give the odds at each cell by the forecast alone, before Bullet has judged any outcome."""
    gems_lost = cascades.chance_of(closes_a_gem(cascades)).clip(max=1).tolist()
    return {
        odds.cell: CellOdds.of(odds, lost) for odds, lost in zip(odds_of(cascades, to_come), gems_lost, strict=True)
    }


class MoveForecast:
    """This holds one move's cascades, and refines their odds a verdict at a time."""

    def __init__(self, position: Position, cell: Cell) -> None:
        (self._cascades,) = all_cascades(position.structure, position.dealt, [cell])
        self._to_come = position.to_come(position.dealt)

    def preview(self) -> Preview:
        return Preview.of(self._cascades)

    def refined_odds(self) -> Iterator[CellOdds]:
        """Yield the forecast's odds, and then better ones after each of Bullet's verdicts, likeliest outcome first."""
        structure, kind = self._cascades.structure, self._cascades.kind
        (first,) = odds_by_cell(self._cascades, self._to_come).values()
        fall, sealed, finish = first.fall, first.sealed, first.finish
        yield first
        for alike in self._doubtful():
            after = structure.with_cascade(kind, alike[0][1])
            if may_stand(after) and stands(after):
                for chance, cells in alike:
                    fall = max(0.0, fall - chance)
                    outcome = outcome_of(structure.with_cascade(kind, cells), self._to_come)
                    finish += chance * (outcome is Outcome.WON)
                    sealed += chance * (outcome is Outcome.SEALED)
            yield first._replace(fall=fall, sealed=sealed, finish=finish, settled=False)
        yield first._replace(fall=fall, sealed=sealed, finish=finish, settled=True)

    def _doubtful(self) -> list[list[tuple[float, list[Cell]]]]:
        """Group the cascades that are not steady. Those that put the same weights in the same cells share a verdict."""
        doubtful = self._cascades[(self._cascades.margins() <= TEETER) & ~self._cascades.shattered()]
        groups, weights = defaultdict(list), [die.weight for die in doubtful.kind.dice]
        for chance, path in zip(doubtful.chances.tolist(), doubtful.paths.T, strict=True):
            cells = doubtful.patch.cell_list(path)
            groups[frozenset(zip(cells, weights, strict=False))].append((chance, cells))
        return sorted(groups.values(), key=lambda alike: -sum(chance for chance, _ in alike))
