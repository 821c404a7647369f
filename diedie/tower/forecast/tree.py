"""The cascades from some cells form a tree, which is grown a die at a time for all of them at once."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from diedie.tower.dice import DieKind, Steering
from diedie.tower.forecast.patch import Counters, Patch, admits, filled_by, touching
from diedie.tower.lattice import Cell, Flags, Floats, Ints, as_array

Number = TypeVar("Number", bound=np.generic)


@dataclass(frozen=True)
class Generation:
    """A generation is every way to lay a cascade's first so many dice. The last axis of each array is the branch."""

    parents: Ints  # the branch of the generation before that this one grew from
    origins: Ints  # which of the tree's cells it starts from
    chances: Floats
    paths: Ints  # (die, branch): indices in the patch
    keys: Ints  # (die, branch): see Patch.key
    counters: Counters  # of the last die's cell, just before it was laid
    limit: int  # of the last die

    @cached_property
    def fills(self) -> NDArray[np.uint8]:
        """These bits mark the dice that the last die fills, as `filled_by` gives them."""
        return filled_by(self.counters, self.limit)


class CascadeTree:
    """Cascades share their first dice, so what each die does is worked out once for all that follow it."""

    def __init__(self, patch: Patch, kind: DieKind, cells: Sequence[Cell]) -> None:
        self.patch, self.kind = patch, kind
        paths, every = patch.index(as_array(cells))[None], np.arange(len(cells))
        keys, counters = patch.key(paths, kind.limit), patch.counters((), paths[0])
        self.generations = [Generation(every, every, np.ones(len(cells)), paths, keys, counters, kind.limit)]
        self._ends: list[Ints | slice] = []  # in each generation, the branches that are whole cascades
        for spawn in kind.chain[1:]:
            self._spawn(spawn.limit, kind.steering)
        self._ends.append(slice(None))

    def at_ends(self, values: Iterable[NDArray[Number]]) -> list[NDArray[Number]]:
        """From an array for each generation, take the branches that are whole cascades."""
        return [each[..., ends] for each, ends in zip(values, self._ends, strict=True)]

    def totals(self, gains: Iterable[Ints]) -> Ints:
        """Add up, for each whole cascade, what its branches gain in each generation."""
        running: list[Ints] = []
        for generation, gain in zip(self.generations, gains, strict=True):
            running.append(running[-1].take(generation.parents) + gain if running else gain)
        return np.concatenate(self.at_ends(running))

    def filled(self, generation: Generation) -> tuple[Ints, Ints]:
        """List the branch and the patch's index of each die that the generation's last die fills, itself included."""
        return self._unpacked(generation.fills, generation.paths[-1])

    def filled_by_whole(self, numbers: Ints, paths: Ints) -> tuple[Ints, Ints]:
        """List each die that these whole cascades fill, as the cascade's place in `numbers` and the patch's index."""
        # A byte for each die of the cascade, in a word that is little-endian on every machine.
        words = self.totals(each.fills.astype(np.int64) << 8 * die for die, each in enumerate(self.generations))
        fills = words.take(numbers).astype("<i8").view(np.uint8).reshape(-1, 8).T[: len(paths)]
        dice, spots = self._unpacked(fills.ravel(), paths)
        return dice % len(numbers), spots

    def _unpacked(self, fills: NDArray[np.uint8], dice: Ints) -> tuple[Ints, Ints]:
        places = np.flatnonzero(np.unpackbits(fills, bitorder="little").view(np.bool_))
        which = places >> 3
        return which, dice.take(which) + np.append(self.patch.steps, 0).take(places & 7)

    def _spawn(self, limit: int, steering: Steering | None) -> None:
        patch, last = self.patch, self.generations[-1]
        around = last.paths[-1] + patch.steps[:, None]
        counters = patch.counters(last.keys, around)
        allowed = admits(counters, limit)
        if len(patch.melting):
            allowed &= ~patch.is_melting.take(around)
        if steering:
            allowed = _highest(steering.score(patch.rises[:, None], touching(counters)), allowed)
        choices = allowed.sum(axis=0)
        self._ends.append(np.flatnonzero(choices == 0))

        spawns = np.flatnonzero(allowed)
        parents, tips = spawns % max(1, len(choices)), around.take(spawns)
        self.generations.append(
            Generation(
                parents,
                last.origins.take(parents),
                (last.chances / np.maximum(choices, 1)).take(parents),
                np.vstack([last.paths.take(parents, axis=1), tips]),
                np.vstack([last.keys.take(parents, axis=1), patch.key(tips, limit)]),
                counters.take(spawns),
                limit,
            )
        )


def _highest(scores: Ints, among: Flags) -> Flags:
    best: Flags = among & (scores == scores.max(axis=0, where=among, initial=np.iinfo(np.int64).min))
    return best
