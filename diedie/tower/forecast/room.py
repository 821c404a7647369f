"""Cascades open some cells and close others, and this counts the room that they leave.

A die changes only the cells within two steps of it, so these are the bits of a mask. One 64-bit word holds two such
masks: in its low half the cells that are taken or lie beside a full die, and in its high half those that touch a die.
What each earlier die of a cascade does to the word is one lookup, by where it lies and which dice it filled.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from diedie.tower.dice import DieKind
from diedie.tower.forecast.cascades import Cascades, all_cascades
from diedie.tower.forecast.patch import FILL_PATTERNS, Patch, admits, grid_steps, touching
from diedie.tower.forecast.tree import CascadeTree, Generation
from diedie.tower.lattice import Cell, Floats, Ints, Lattice
from diedie.tower.structure import Structure

Words = NDArray[np.uint64]

_HALF = np.uint64(32)


def open_cells(structure: Structure, kind: DieKind, cells: Sequence[Cell] | None = None) -> dict[Cell, float]:
    """Find the exact mean number of open cells after a move to each of these legal cells, or to all.

    Cascades count whether or not the tower stands.
    """
    batches = all_cascades(structure, kind, structure.legal_cells(kind) if cells is None else cells)
    return dict(sorted(chain.from_iterable(zip(each.cells, mean_open(each).tolist(), strict=True) for each in batches)))


def mean_open(cascades: Cascades) -> Floats:
    """For each cell, find the mean number of open cells after all the cascades from it."""
    means = np.full(len(cascades.cells), float(len(cascades.structure.ahead.open)))
    for generation, before, after in _open_masks(cascades.tree):
        gained = np.bitwise_count(after).view(np.int8) - np.bitwise_count(before).view(np.int8)
        means += np.bincount(generation.origins, generation.chances * gained, len(means))
    return means


def closings(tree: CascadeTree) -> Iterator[tuple[Ints, Floats]]:
    """For each generation, yield the cells open before the move that its last dice take or close, with chances."""
    offsets = tree.patch.offsets(_within(tree.patch.lattice, 2))
    for generation, before, after in _open_masks(tree):
        branches, bits = np.nonzero((before & ~after)[:, None] >> np.arange(len(offsets), dtype=np.uint64) & 1)
        spots = generation.paths[-1, branches] + offsets[bits]
        was_open = tree.patch.was_open.take(spots)
        yield spots[was_open], generation.chances[branches[was_open]]


def _open_masks(tree: CascadeTree) -> Iterator[tuple[Generation, Words, Words]]:
    """For each generation, yield the open cells round each branch's last die, before it is laid and after."""
    effects, words, rows = _effects(tree.patch.lattice), _words(tree.patch), _effect_rows(tree.patch)
    middle, earlier_fills = len(rows) // 2, list[NDArray[np.uint8]]()
    for generation in tree.generations:
        tips = generation.paths[-1]
        earlier_fills = [fills.take(generation.parents) for fills in earlier_fills]
        word, from_middle = words.take(tips), middle - tips
        for dice, fills in zip(generation.paths[:-1], earlier_fills, strict=True):
            # Beyond either end of `rows` lies the row of a die that is too far off to matter.
            word |= effects.take(rows.take(dice + from_middle, mode="clip") + fills)
        yield generation, _open(word), _open(word | effects[rows[middle] :].take(generation.fills))
        earlier_fills.append(generation.fills)


def _open(words: Words) -> Words:
    masks: Words = (words >> _HALF) & ~words
    return masks


@lru_cache(maxsize=1)
def _words(patch: Patch) -> Words:
    """Make the word of each cell of the patch, as it is before any cascade."""
    counters, offsets = patch.counters((), np.arange(patch.size)), patch.offsets(_within(patch.lattice, 2))
    own = ~admits(counters, 6) | (touching(counters) > 0).astype(np.uint64) << _HALF
    words, rim = np.zeros(patch.size, dtype=np.uint64), int(offsets.max())
    inner = words[rim:-rim]
    for offset in offsets[::-1].tolist():
        inner += inner
        inner += own[rim + offset : patch.size - rim + offset]
    return words


def _effect_rows(patch: Patch) -> Ints:
    """Find where the row of `_effects` begins for each difference of two indices. The middle entry is for 0."""
    offsets = patch.offsets(_within(patch.lattice, 4))
    middle = int(offsets.max()) + 1
    rows = np.zeros(2 * middle + 1, dtype=np.int64)
    rows[middle + offsets] = FILL_PATTERNS * np.arange(1, len(offsets) + 1)
    return rows


@cache
def _effects(lattice: Lattice) -> Words:
    """Tabulate what a die adds to a cell's word.

    There is a row for each place within four steps, and a column for each set of dice that it fills.
    """
    steps, seen, places = grid_steps(lattice), _within(lattice, 2), _within(lattice, 4)

    def mask_of(points: Ints) -> Words:
        is_among = (points[..., None, :] == seen).all(axis=-1).any(axis=-2)
        masks: Words = (is_among << np.arange(len(seen))).sum(axis=-1).astype(np.uint64)
        return masks

    effects = np.zeros((1 + len(places), FILL_PATTERNS), dtype=np.uint64)
    effects[1:] = (mask_of(places[:, None]) | mask_of(places[:, None] + steps) << _HALF)[:, None]
    for bit, to_filled in enumerate([*steps, 0]):
        is_filled = np.arange(FILL_PATTERNS) >> bit & 1 == 1
        effects[1:, is_filled] |= mask_of((places + to_filled)[:, None] + steps)[:, None]
    return effects.ravel()


@cache
def _within(lattice: Lattice, steps: int) -> Ints:
    """List the grid points that are no more than that many steps from the origin."""
    if not steps:
        return np.zeros((1, 3), dtype=np.int64)
    nearer = _within(lattice, steps - 1)
    return np.unique(np.vstack([nearer, *(nearer + step for step in grid_steps(lattice))]), axis=0)
