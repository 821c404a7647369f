"""Every cascade that a die can set off from some cells, grown together a step at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

import numpy as np

from diedie.tower.balance import TEETER, Footing
from diedie.tower.dice import Colour
from diedie.tower.forecast.patch import NO_DIE, NOWHERE, Patch, admits
from diedie.tower.ground import Ground
from diedie.tower.lattice import Cell, Flags, Floats, Ints, as_array
from diedie.tower.structure import Structure

_BATCH = 128  # cells grown together: bounds memory, and keeps the arrays in the processor's cache
_DISTRICT = 48  # cells further apart than this do not share a patch


@dataclass(frozen=True)
class Cascades:
    """All the cascades from some cells, as arrays whose last axis is the cascade."""

    structure: Structure
    colour: Colour
    cells: Sequence[Cell]
    patch: Patch
    origins: Ints  # which of `cells` it starts from
    chances: Floats
    paths: Ints  # (die, cascade): indices in the patch
    keys: Ints

    def __getitem__(self, chosen: Ints | Flags) -> "Cascades":
        return replace(
            self,
            origins=self.origins[chosen],
            chances=self.chances[chosen],
            paths=self.paths[:, chosen],
            keys=self.keys[:, chosen],
        )

    def chance_of(self, share: Flags | Floats) -> Floats:
        """For each cell, the chance of the cascades marked in `share`."""
        return np.bincount(self.origins, self.chances * share, len(self.cells)).astype(np.float64)

    def masses(self) -> Ints:
        masses: Ints = self.structure.mass + (self.paths != NOWHERE).sum(axis=0)
        return masses

    def centres(self, ground: Ground | None = None) -> tuple[Floats, Floats]:
        """The x and z of the centre of mass, slid by this turn's wind or by that ground's."""
        ground, masses = ground or self.structure.ahead.ground, self.masses()
        (x, z), (along_x, along_z) = ground.slid(self.structure.moment), ground.pull
        sums = self.patch.sum_along(0, self.paths, along_x), self.patch.sum_along(2, self.paths, along_z)
        return (x + sums[0]) / masses, (z + sums[1]) / masses

    def margins(
        self, footing: Footing | None = None, exact_up_to: float = TEETER, ground: Ground | None = None
    ) -> Floats:
        """On this turn's ground, or on a later one with its footing.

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
        """Each distinct set of landings as the footing that it makes, with the cascades that share it."""
        spots = np.unique(landed[landed != NOWHERE])
        cells = self.patch.cell_list(spots)
        corners = {spot: ground.resting_corners(cell) for spot, cell in zip(spots.tolist(), cells, strict=True)}
        order = np.lexsort(landed)
        breaks = np.flatnonzero(np.diff(landed[:, order]).any(axis=0)) + 1
        for sharing in np.split(order, breaks):
            spots_here = landed[:, sharing[0]].tolist()
            yield footing.widened(corner for spot in spots_here for corner in corners.get(spot, ())), sharing

    def finished(self) -> Flags:
        """Which leave a die at the finish, and one on every gem."""
        finished = self.reach_finish()
        for gem in self.structure.gems_left:
            if finished.any():
                finished &= self.fill(gem)
        return finished

    def reach_finish(self) -> Flags:
        return np.asarray(self.patch.at_finish.take(self.paths).any(axis=0) | self.structure.touches_finish)

    def fill(self, cell: Cell) -> Flags:
        """Quicker than `fill_any`, for one cell."""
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
        """(cell, cascade): the neighbours of every new die, some more than once."""
        dice = np.where(self.paths != NOWHERE, self.paths, self.paths[0])
        around: Ints = (dice[:, None] + self.patch.steps[:, None]).reshape(-1, len(self.origins))
        return around


def all_cascades(structure: Structure, colour: Colour, cells: Sequence[Cell]) -> Iterator[Cascades]:
    """The cascades from each of these legal cells, in batches of cells that lie near each other."""

    def district(cell: Cell) -> tuple[int, ...]:
        return tuple((each + _DISTRICT // 2) // _DISTRICT for each in cell)

    columns = structure.columns()
    for _, group in groupby(sorted(cells, key=district), key=district):
        nearby = list(group)
        patch = Patch(structure, columns, as_array(nearby), len(colour.chain))
        for first in range(0, len(nearby), _BATCH):
            yield _grow(structure, colour, nearby[first : first + _BATCH], patch)


def _grow(structure: Structure, colour: Colour, cells: list[Cell], patch: Patch) -> Cascades:
    length = len(colour.chain)
    origins, chances = np.arange(len(cells)), np.ones(len(cells))
    paths = patch.index(as_array(cells))[None]
    keys = patch.key(paths, colour)
    ended = []
    for spawned in colour.chain[1:]:
        around = paths[-1] + patch.steps[:, None]
        legal = admits(patch.loads(keys, around), spawned.limit)
        if len(patch.melting):
            legal &= ~patch.is_melting.take(around)
        choices = legal.sum(axis=0)
        stuck = np.flatnonzero(choices == 0)
        ended.append((origins[stuck], chances[stuck], paths[:, stuck], keys[:, stuck]))

        spawns = np.flatnonzero(legal)
        parents = spawns % max(1, len(origins))
        tips = around.take(spawns)
        origins, chances = origins.take(parents), (chances / np.maximum(choices, 1)).take(parents)
        paths = np.vstack([paths.take(parents, axis=1), tips])
        keys = np.vstack([keys.take(parents, axis=1), patch.key(tips, spawned)])
    ended.append((origins, chances, paths, keys))

    def joined(parts: tuple[Ints, ...], padding: int) -> Ints:
        whole = np.full((length, sum(part.shape[1] for part in parts)), padding)
        start = 0
        for part in parts:
            whole[: len(part), start : start + part.shape[1]] = part
            start += part.shape[1]
        return whole

    all_origins, all_chances, all_paths, all_keys = zip(*ended, strict=True)
    return Cascades(
        structure,
        colour,
        cells,
        patch,
        np.concatenate(all_origins),
        np.concatenate(all_chances),
        joined(all_paths, NOWHERE),
        joined(all_keys, NO_DIE),
    )
