"""The exact odds of a move, added up over every cascade that it can set off."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from diedie.tower.balance import TEETER
from diedie.tower.dice import Colour
from diedie.tower.forecast.cascades import Cascades, all_cascades
from diedie.tower.forecast.patch import admits
from diedie.tower.lattice import Cell, Flags, as_array
from diedie.tower.rules import playable_deck
from diedie.tower.structure import Structure


class _OddsTuple(NamedTuple):
    cell: Cell
    cascades: int
    steady: float
    teeter: float
    topple: float
    finish: float
    sealed: float


class Odds(_OddsTuple):
    """`finish` and `sealed` leave out the cascades that shatter. The three balances are over all of them."""

    # These lie outside the tuple, which released programs unpack into seven.
    shatter = 0.0
    shaky_shatter = 0.0  # the part of `shatter` that teeters or topples too

    @property
    def risk(self) -> float:
        """The most that the chance of a fall can be."""
        return self.teeter + self.topple

    @property
    def ruin(self) -> float:
        """The most that the chance to shatter or to fall can be."""
        return self.risk + self.shatter - self.shaky_shatter


def forecast(
    structure: Structure, colour: Colour, cells: Sequence[Cell] | None = None, to_come: Collection[Colour] | None = None
) -> list[Odds]:
    """The odds at these legal cells, or at all of them, in the order of their cells.

    `to_come` are the dice that could follow, if not those of the level's deck.
    """
    cells = structure.legal_cells(colour) if cells is None else cells
    return sorted(odds for batch in all_cascades(structure, colour, cells) for odds in odds_of(batch, to_come))


def odds_of(cascades: Cascades, to_come: Collection[Colour] | None = None) -> Iterator[Odds]:
    margins = cascades.margins()
    steady, topple = margins > TEETER, margins < -TEETER
    shattered = cascades.shattered()
    finish = steady & ~shattered & cascades.finished()
    shares = [steady, ~steady & ~topple, topple, finish, sealing(cascades, steady & ~shattered & ~finish, to_come)]
    if has_glass := bool(cascades.structure.level.glass):
        shares += [shattered, shattered & ~steady]
    counts = np.bincount(cascades.origins).tolist()
    chances = np.minimum([cascades.chance_of(share) for share in shares], 1).T.tolist()
    for cell, count, row in zip(cascades.cells, counts, chances, strict=True):
        odds = Odds(cell, count, *row[:5])
        if has_glass:
            odds.shatter, odds.shaky_shatter = row[5:]
        yield odds


def sealing(cascades: Cascades, among: Flags, to_come: Collection[Colour] | None = None) -> Flags:
    """Which of the marked cascades leave no die to come, by default those of the deck, a legal cell.

    One cell left open clears a cascade, so the likeliest such cells are tried first and few need more.
    """
    structure, patch = cascades.structure.ahead, cascades.patch
    if not (to_come := structure.level.colours if to_come is None else to_come):
        return np.zeros_like(among)
    roomiest = max(to_come, key=lambda colour: colour.limit)
    witnesses = as_array(structure.legal_cells(roomiest))
    suspects = np.flatnonzero(among)
    if len(witnesses):
        origins = as_array(list(cascades.cells))
        farthest = np.maximum(witnesses.max(axis=0) - origins, origins - witnesses.min(axis=0)).max(axis=1)
        suspects = suspects[(farthest <= len(cascades.paths) + 1)[cascades.origins[suspects]]]
    if len(witnesses) and len(suspects):
        distances = np.abs(witnesses[:, None] - origins).sum(axis=2)
        by_distance = patch.index(witnesses)[np.argsort(-distances, axis=0)]
        for some in np.split(by_distance, [1, 3, 9]):
            loads = patch.loads(cascades.keys[:, suspects], some[:, cascades.origins[suspects]])
            suspects = suspects[~admits(loads, roomiest.limit).any(axis=0)]
    if len(suspects):
        last = cascades[suspects]
        loads = patch.loads(last.keys, last.surroundings())
        suspects = suspects[~admits(loads, roomiest.limit).any(axis=0)]
    sealed = np.zeros_like(among)
    sealed[suspects] = True
    return sealed


def first_turn_risk(structure: Structure) -> float:
    """The chance that the safest move shatters or falls, at most, averaged over the deal."""
    deck, hand = playable_deck(structure), structure.level.hand
    safest = {colour: min(odds.ruin for odds in forecast(structure, colour)) for colour in set(deck)}
    # An entry is the best in the hand if every die is that one or a worse, and not every die a worse.
    shares = [(worse + 1) ** hand - worse**hand for worse in range(len(deck))]
    risks = sorted((safest[colour] for colour in deck), reverse=True)
    return sum(share * risk for share, risk in zip(shares, risks, strict=True)) / max(1, sum(shares))
