"""A cascade pays points for the dice that it fills, and the level's scoring rules then act on them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from diedie.tower.dice import Die
from diedie.tower.forecast.patch import NOWHERE, Patch, touching
from diedie.tower.forecast.tree import CascadeTree
from diedie.tower.goal import PointsGoal
from diedie.tower.lattice import Cell, Floats, Ints, as_array
from diedie.tower.scoring import COLOUR_UNITS, CREAKING, MOST_POINTS, MOST_REACH, Boost, Scoring, TurnFacts
from diedie.tower.structure import Structure


class MeanShare(NamedTuple):
    """A share is the part of a move's mean points that comes from one source."""

    source: str  # of a scoring rule, or empty for what the dice pay by themselves
    points: float
    chance: float  # that it changes the points at all


@dataclass(frozen=True)
class PaidCascades:
    """This works out the points of some of a tree's whole cascades, whether or not they stand."""

    structure: Structure
    tree: CascadeTree
    numbers: Ints  # which of the tree's cascades they are
    paths: Ints
    margins: Callable[..., Floats]  # as Cascades.margins

    def points(self) -> Ints:
        points = self._paid_by_dice(self._goal)
        for boost in self._turn_boosts(points):
            points = boost.after
        return points

    def mean_shares(self, chances: Floats) -> tuple[MeanShare, ...]:
        """Split the mean points between the dice and each scoring rule, in the order in which they act."""
        if not (scoring := self.structure.level.scoring):
            return ()
        rules = scoring.die_rules
        goals = (replace(self._goal, scoring=Scoring(rules[:acting])) for acting in range(len(rules) + 1))
        totals = [self._paid_by_dice(goal) for goal in goals]
        totals += [boost.after for boost in self._turn_boosts(totals[-1])]
        sources = ["", *(rule.source for rule in rules), *(rule.source for rule in scoring.turn_rules)]
        return tuple(
            MeanShare(source, float(chances @ gains), min(1.0, float(chances @ (gains != 0))))
            for source, gains in zip(sources, np.diff(totals, axis=0, prepend=0), strict=True)
        )

    @property
    def _goal(self) -> PointsGoal:
        goal = self.structure.level.goal
        assert isinstance(goal, PointsGoal)
        return goal

    def _paid_by_dice(self, goal: PointsGoal) -> Ints:
        patch = self.tree.patch
        old_pays, places, reaches = _pay_tables(self.structure, patch, goal)
        new_pays = np.array([_pays_by_place(goal, die, patch.rows, reaches) for die in self.tree.kind.dice])
        new_pays = np.vstack([np.zeros_like(new_pays[0]), new_pays])
        paid = self._added_up(lambda spots, which: old_pays.take(spots) + new_pays[which, places.take(spots)])
        return np.minimum(paid, MOST_POINTS)

    def _turn_boosts(self, paid: Ints) -> Iterator[Boost]:
        if (scoring := self.structure.level.scoring).turn_rules:
            yield from scoring.turn_boosts(paid, self._facts(), self.structure.charges)

    def _facts(self) -> TurnFacts:
        structure, tree, patch, paths = self.structure, self.tree, self.tree.patch, self.paths
        old_units = _colour_units(structure, patch)
        new_units = np.array([0, *(COLOUR_UNITS[die.colour] for die in tree.kind.dice)])
        heights = patch.rows[0] + patch.row_numbers.take(paths).max(axis=0) + 1
        return TurnFacts(
            tree.kind,
            structure.turns + 1,
            (structure.level.most_turns or 0) - structure.turns - 1,
            touched=touching(patch.counters((), paths[0])),
            laid=(paths != NOWHERE).sum(axis=0),
            rise=np.maximum(0, heights - structure.height),
            filled=self._added_up(lambda spots, which: old_units.take(spots) + new_units.take(which)),
            creaks=cache(lambda: self.margins(exact_up_to=CREAKING) <= CREAKING),
        )

    def _added_up(self, worth: Callable[[Ints, Ints], Ints]) -> Ints:
        """Add up, for each cascade, the `worth` of the dice that it fills, given their `spots` and `which`."""
        gains = (
            np.bincount(branches, worth(spots, which), len(generation.origins)).astype(np.int64)
            for generation, (branches, spots, which) in zip(self.tree.generations, self._fills, strict=True)
        )
        return self.tree.totals(gains).take(self.numbers)

    @cached_property
    def _fills(self) -> list[tuple[Ints, Ints, Ints]]:
        """For each generation, these are the branch and the spot of each die that fills, and which die it is.

        That is its place in the cascade from 1, or 0 for a die that was there already.
        """
        fills = []
        for generation in self.tree.generations:
            branches, spots = self.tree.filled(generation)
            which = np.zeros(len(spots), dtype=np.uint8)
            for number, dice in enumerate(generation.paths, start=1):
                which += (dice.take(branches) == spots) * np.uint8(number)
            fills.append((branches, spots, which.astype(np.int64)))
        return fills


@lru_cache(maxsize=1)
def _pay_tables(structure: Structure, patch: Patch, goal: PointsGoal) -> tuple[Ints, Ints, int]:
    """Give each spot the pay of the die that lies there, and its place in `_pays_by_place` with so many reaches."""
    pays = _by_spot(structure, patch, goal.pay_at)
    if not goal.scoring.die_rules:
        return pays, patch.row_numbers, 1
    rows = np.arange(len(patch.rows))[:, None]
    return pays, (rows * (MOST_REACH + 1) + goal.reach(*patch.plan)).ravel(), MOST_REACH + 1


@lru_cache(maxsize=256)
def _pays_by_place(goal: PointsGoal, die: Die, rows: range, reaches: int) -> Ints:
    return np.array([goal.pay(die, row, reach) for row in rows for reach in range(reaches)], dtype=np.int64)


@lru_cache(maxsize=1)
def _colour_units(structure: Structure, patch: Patch) -> Ints:
    return _by_spot(structure, patch, lambda die, _: COLOUR_UNITS[die.colour])


def _by_spot(structure: Structure, patch: Patch, worth: Callable[[Die, Cell], int]) -> Ints:
    """Lay out over the patch the worth of each die that is not yet full."""
    cells = [cell for cell, room in structure.room.items() if room]
    values = np.zeros(patch.size, dtype=np.int64)
    values[patch.index(as_array(cells))] = [worth(structure.dice[cell], cell) for cell in cells]
    return values
