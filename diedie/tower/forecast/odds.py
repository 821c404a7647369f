"""The odds of a move are exact, because they are added up over every cascade that it can set off."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from diedie.tower.balance import TEETER
from diedie.tower.dice import DieKind
from diedie.tower.forecast.cascades import Cascades, all_cascades
from diedie.tower.forecast.cut_off import cutting_off
from diedie.tower.forecast.patch import admits
from diedie.tower.lattice import Cell, Flags, as_array
from diedie.tower.structure import Structure


@dataclass(frozen=True)
class Odds:
    """These are the exact chances of a move. The three balances are over all its cascades, and add up to 1."""

    cell: Cell
    cascades: int
    steady: float
    teeter: float
    topple: float
    finish: float  # steady, with the glass whole and the goal met
    sealed: float  # steady, with the glass whole, the goal not met, and no legal cell left
    shatter: float = 0.0
    shaky_shatter: float = 0.0  # the part of `shatter` that teeters or topples too
    points: float = 0.0  # the mean over all cascades, whether or not they stand
    cut_off: float = 0.0  # steady, with the glass whole, neither won nor sealed, and the finish or a gem cut off

    @property
    def risk(self) -> float:
        """The risk is an upper bound on the chance of a fall."""
        return self.teeter + self.topple

    @property
    def ruin(self) -> float:
        """This is an upper bound on the chance to shatter or to fall."""
        return self.risk + self.shatter - self.shaky_shatter


def forecast(
    structure: Structure,
    kind: DieKind,
    cells: Sequence[Cell] | None = None,
    to_come: Collection[DieKind] | None = None,
    *,
    finds_cut_off: bool = True,
) -> list[Odds]:
    """Find the odds at these legal cells, or at all of them, in the order of their cells.

    `to_come` are the dice that could follow, if not those of the level's deck. Without `finds_cut_off`, the forecast
    takes about half as long and leaves `cut_off` at 0.
    """
    cells = structure.legal_cells(kind) if cells is None else cells
    found = (odds for batch in all_cascades(structure, kind, cells) for odds in odds_of(batch, to_come, finds_cut_off))
    return sorted(found, key=lambda odds: odds.cell)


def odds_of(
    cascades: Cascades, to_come: Collection[DieKind] | None = None, finds_cut_off: bool = True
) -> Iterator[Odds]:
    margins = cascades.margins()
    steady, topple = margins > TEETER, margins < -TEETER
    shattered = cascades.shattered()
    finish = steady & ~shattered & cascades.finished()
    sealed = sealing(cascades, steady & ~shattered & ~finish, to_come)
    shares = {"steady": steady, "teeter": ~steady & ~topple, "topple": topple, "finish": finish, "sealed": sealed}
    if finds_cut_off:
        shares["cut_off"] = cutting_off(cascades, steady & ~shattered & ~finish & ~sealed)
    if cascades.structure.level.glass:
        shares |= {"shatter": shattered, "shaky_shatter": shattered & ~steady}
    columns = {name: cascades.chance_of(share).clip(max=1).tolist() for name, share in shares.items()}
    if cascades.structure.level.goal.target is not None:
        columns["points"] = cascades.chance_of(cascades.points).tolist()
    for place, count in enumerate(np.bincount(cascades.origins).tolist()):
        yield Odds(cascades.cells[place], count, **{name: column[place] for name, column in columns.items()})


def sealing(cascades: Cascades, among: Flags, to_come: Collection[DieKind] | None = None) -> Flags:
    """Mark those of `among` that leave no legal cell for any die to come, which by default are those of the deck.

    One cell left open clears a cascade, so the likeliest such cells are tried first and few need more.
    """
    structure, patch = cascades.structure.ahead, cascades.patch
    if not (to_come := structure.level.supply.kinds if to_come is None else to_come):
        return np.zeros_like(among)
    roomiest = max(to_come, key=lambda kind: kind.limit)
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
            counters = patch.counters(cascades.keys[:, suspects], some[:, cascades.origins[suspects]])
            suspects = suspects[~admits(counters, roomiest.limit).any(axis=0)]
    if len(suspects):
        last = cascades[suspects]
        counters = patch.counters(last.keys, last.surroundings())
        suspects = suspects[~admits(counters, roomiest.limit).any(axis=0)]
    sealed = np.zeros_like(among)
    sealed[suspects] = True
    return sealed


def first_turn_risk(structure: Structure) -> float:
    """Find an upper bound on the chance that the safest move shatters or falls, averaged over the deal."""
    supply = structure.level.supply
    deck = supply.dealable(structure.has_legal_cell)
    safest = {kind: min(odds.ruin for odds in forecast(structure, kind, finds_cut_off=False)) for kind in set(deck)}
    if supply.size:
        return min(safest.values(), default=0.0)
    # An entry is the best in the hand if every die is that one or a worse, and not every die a worse.
    shares = [(worse + 1) ** supply.hand - worse**supply.hand for worse in range(len(deck))]
    risks = sorted((safest[kind] for kind in deck), reverse=True)
    return sum(share * risk for share, risk in zip(shares, risks, strict=True)) / max(1, sum(shares))
