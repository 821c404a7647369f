"""This finds every cascade that a die can set off from some cells, and measures the structure that each leaves."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby

import numpy as np

from diedie.tower.balance import TEETER, Footing
from diedie.tower.dice import DieKind
from diedie.tower.forecast.patch import NO_DIE, NOWHERE, Patch
from diedie.tower.forecast.points import PaidCascades
from diedie.tower.forecast.tree import CascadeTree
from diedie.tower.ground import Ground
from diedie.tower.lattice import Cell, Flags, Floats, Ints, as_array
from diedie.tower.structure import Structure

_BATCH = 128  # cells grown together: bounds memory, and keeps the arrays in the processor's cache
_DISTRICT = 48  # cells further apart than this do not share a patch


@dataclass(frozen=True)
class Cascades:
    """This holds all the cascades from some cells, as arrays whose last axis is the cascade."""

    structure: Structure
    cells: Sequence[Cell]
    tree: CascadeTree
    numbers: Ints  # which of the tree's whole cascades it is
    origins: Ints  # which of `cells` it starts from
    chances: Floats
    paths: Ints  # (die, cascade): indices in the patch
    keys: Ints

    @property
    def kind(self) -> DieKind:
        return self.tree.kind

    @property
    def patch(self) -> Patch:
        return self.tree.patch

    @cached_property
    def points(self) -> Ints:
        """Each cascade pays this many points, whether or not it stands."""
        if self.structure.level.goal.target is None:
            return np.zeros_like(self.numbers)
        return self.paid.points()

    @property
    def paid(self) -> PaidCascades:
        return PaidCascades(self.structure, self.tree, self.numbers, self.paths, self.margins)

    def __getitem__(self, chosen: Ints | Flags) -> "Cascades":
        return replace(
            self,
            numbers=self.numbers[chosen],
            origins=self.origins[chosen],
            chances=self.chances[chosen],
            paths=self.paths[:, chosen],
            keys=self.keys[:, chosen],
        )

    def starting_from(self, cells: Sequence[Cell]) -> "Cascades":
        """Keep the cascades from some of the cells."""
        places = np.full(len(self.cells), -1)
        places[[self.cells.index(cell) for cell in cells]] = np.arange(len(cells))
        kept = self[np.flatnonzero(places.take(self.origins) >= 0)]
        return replace(kept, cells=cells, origins=places.take(kept.origins))

    def chance_of(self, share: Flags | Floats | Ints) -> Floats:
        """For each cell, add up the chance of the cascades marked in `share`, or take the mean if it holds numbers."""
        return np.bincount(self.origins, self.chances * share, len(self.cells)).astype(np.float64)

    def masses(self) -> Ints:
        return self._masses

    @cached_property
    def _masses(self) -> Ints:
        by_length = np.cumsum([self.structure.mass, *(die.weight for die in self.kind.dice)])
        masses: Ints = by_length.take((self.paths != NOWHERE).sum(axis=0))
        return masses

    def centres(self, ground: Ground | None = None) -> tuple[Floats, Floats]:
        """Find the x and z of each cascade's centre of mass, slid by this turn's wind or by that ground's."""
        ground = ground or self.structure.ahead.ground
        return self._centres_now if ground.pull == self.structure.ahead.ground.pull else self._centres_on(ground)

    @cached_property
    def _centres_now(self) -> tuple[Floats, Floats]:
        return self._centres_on(self.structure.ahead.ground)

    def _centres_on(self, ground: Ground) -> tuple[Floats, Floats]:
        masses = self.masses()
        (x, z), (along_x, along_z) = ground.slid(self.structure.moment), ground.pull
        weights = np.array([die.weight for die in self.kind.dice], dtype=np.float64)
        sums = [self.patch.sum_along(axis, self.paths, weights, pull) for axis, pull in ((0, along_x), (2, along_z))]
        return (x + sums[0]) / masses, (z + sums[1]) / masses

    def steady(self) -> Flags:
        """Mark the cascades that leave the structure steady on the footing that it already has."""
        return self.structure.ahead.footing.margins(*self.centres()) > TEETER

    def margins(
        self, footing: Footing | None = None, exact_up_to: float = TEETER, ground: Ground | None = None
    ) -> Floats:
        """Find the margin that each cascade leaves, on this turn's ground or on a later one with its footing.

        Dice that land on stone only ever raise a positive margin, so that is left out above `exact_up_to`.
        """
        footing, ground = footing or self.structure.ahead.footing, ground or self.structure.ahead.ground
        x, z = self.centres(ground)
        margins = footing.margins(x, z)
        doubtful = np.flatnonzero(margins <= exact_up_to)
        paths = self.paths[:, doubtful]
        landed = np.where(self.patch.on_solid.take(paths), paths, NOWHERE)
        widening = landed.any(axis=0)
        if widening.any():
            doubtful, landed = doubtful[widening], np.sort(landed[:, widening], axis=0)
            for wider, sharing in self._footings(footing, landed, ground):
                chosen = doubtful[sharing]
                margins[chosen] = wider.margins(x[chosen], z[chosen])
        return margins

    def _footings(self, footing: Footing, landed: Ints, ground: Ground) -> Iterator[tuple[Footing, Ints]]:
        """Yield the footing that each distinct set of landings makes, with the cascades that share it."""
        spots = np.unique(landed[landed != NOWHERE])
        cells = self.patch.cell_list(spots)
        corners = {spot: ground.resting_corners(cell) for spot, cell in zip(spots.tolist(), cells, strict=True)}
        order = np.lexsort(landed)
        breaks = np.flatnonzero(np.diff(landed[:, order]).any(axis=0)) + 1
        for sharing in np.split(order, breaks):
            spots_here = landed[:, sharing[0]].tolist()
            yield footing.widened(corner for spot in spots_here for corner in corners.get(spot, ())), sharing

    def finished(self) -> Flags:
        """Mark the cascades that meet the level's goal."""
        if (target := self.structure.level.goal.target) is not None:
            return self.points >= target - self.structure.points
        finished = self.reach_finish()
        for gem in self.structure.gems_left:
            if finished.any():
                finished &= self.fill(gem)
        return finished

    def reach_finish(self) -> Flags:
        return np.asarray(self.patch.at_finish.take(self.paths).any(axis=0) | self.structure.touches_finish)

    def fill(self, cell: Cell) -> Flags:
        """Mark the cascades that lay a die in that cell. For one cell this is quicker than `fill_any`."""
        (spot,) = self.patch.index(as_array([cell]))
        return np.asarray((self.paths == spot).any(axis=0) & (spot != NOWHERE))

    def fill_any(self, cells: Ints) -> Flags:
        spots = self.patch.index(cells)
        return np.asarray(np.isin(self.paths, spots[spots != NOWHERE]).any(axis=0))

    def shattered(self) -> Flags:
        if not self.structure.level.glass:
            return np.zeros(len(self.origins), dtype=np.bool_)
        return np.asarray(self.patch.in_glass.take(self.paths).any(axis=0))

    def surroundings(self) -> Ints:
        """List the neighbours of every new die, some more than once, as an array of (cell, cascade)."""
        dice = np.where(self.paths != NOWHERE, self.paths, self.paths[0])
        around: Ints = (dice[:, None] + self.patch.steps[:, None]).reshape(-1, len(self.origins))
        return around


def all_cascades(structure: Structure, kind: DieKind, cells: Sequence[Cell]) -> Iterator[Cascades]:
    """Yield the cascades from each of these legal cells, in batches of cells that lie near each other."""

    def district(cell: Cell) -> tuple[int, ...]:
        x, y, z = cell
        return (x + half) // _DISTRICT, (y + half) // _DISTRICT, (z + half) // _DISTRICT

    columns, half = structure.columns(), _DISTRICT // 2
    for _, group in groupby(sorted(cells, key=district), key=district):
        nearby = list(group)
        patch = Patch(structure, columns, as_array(nearby), len(kind.dice))
        for first in range(0, len(nearby), _BATCH):
            batch = nearby[first : first + _BATCH]
            yield _cascades(structure, batch, CascadeTree(patch, kind, batch))


def _cascades(structure: Structure, cells: list[Cell], tree: CascadeTree) -> Cascades:
    def padded(rows: Iterable[Ints], padding: int) -> Ints:
        whole, start = np.full((len(tree.generations), len(origins)), padding), 0
        for part in tree.at_ends(rows):
            whole[: len(part), start : start + part.shape[1]] = part
            start += part.shape[1]
        return whole

    origins = np.concatenate(tree.at_ends(each.origins for each in tree.generations))
    chances = np.concatenate(tree.at_ends(each.chances for each in tree.generations))
    paths = padded((each.paths for each in tree.generations), NOWHERE)
    keys = padded((each.keys for each in tree.generations), NO_DIE)
    return Cascades(structure, cells, tree, np.arange(len(origins)), origins, chances, paths, keys)
