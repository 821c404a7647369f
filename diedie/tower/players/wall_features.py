"""The expert sees a wall as the surroundings of each open cell, and a few facts about the whole.

The weights in network.json are fitted to exactly these figures: after any change, run training/fit_brickwork.py.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from diedie.tower.dice import RAINBOW
from diedie.tower.lattice import Floats, Ints
from diedie.tower.players.walls import CLOSED, EMPTY, FULL, Bytes, Walls

Singles = NDArray[np.float32]

_FURTHEST = 28.0  # steps: any longer way to the finish counts as this
_SLACK = 15.0  # margin times mass at which balance begins to matter


class WallFeatures(NamedTuple):
    """These are the network's inputs for many walls. Open cells are listed wall by wall."""

    counts: Ints  # (wall): its open cells
    facts: Singles  # (wall, fact)
    surroundings: Bytes  # (open cell, 18 cells within two steps), turned so that the finish lies ahead
    traits: Singles  # (open cell, trait)
    lags: Singles  # (open cell): steps behind the one nearest the finish

    def inputs(self) -> Singles:
        inputs = _CELL_INPUTS.take(self.surroundings, axis=0).reshape(len(self.lags), 18 * 4)
        return np.hstack([inputs, self.traits])


def features_of(walls: Walls, turns_left: float, head_start: float = 0.0) -> WallFeatures:
    """Measure the walls for the network. `head_start` brings the finish that many steps nearer."""
    region, line = walls.region, walls.with_closures()
    places = np.flatnonzero(line < EMPTY)
    owners, spots = np.divmod(places, region.size)
    counts = np.bincount(owners, minlength=len(walls))

    # A row for each heading: the six cells one step away, the six straight beyond them, and the six between those.
    steps = region.steps[(np.arange(6)[:, None] + np.arange(6)) % 6]
    within_two = np.hstack([steps, 2 * steps, steps + np.roll(steps, -1, axis=1)])
    surroundings = line.take(places[:, None] + within_two.take(region.headings[spots], axis=0))

    distances = region.distances[spots] - head_start
    nearest = np.full(len(walls), _FURTHEST)
    np.minimum.at(nearest, owners, distances)
    lags = distances - nearest[owners]

    centres, middles = walls.centres, (walls.left + walls.right) / 2
    peril = np.exp(-np.maximum(walls.margins, 0) * walls.mass / _SLACK)
    offsets = region.x[spots] - middles[owners]
    touching = EMPTY - line[places]
    traits: list[ArrayLike] = [
        np.ones(len(spots)),
        touching > 1,
        touching > 2,
        touching > 3,
        np.exp(-distances / 2),
        np.minimum(lags / 4, 3),
        (offsets * (peril * np.sign(centres - middles))[owners] / 3).clip(-3, 3),  # on the heavy side
        ((np.abs(offsets) - (middles - walls.left)[owners]) / 4).clip(-1, 2),  # beyond the footing
    ]
    return WallFeatures(
        counts, _facts(walls, nearest, peril, turns_left), surroundings, _columns(traits), lags.astype("f4")
    )


def _facts(walls: Walls, nearest: Floats, peril: Floats, turns_left: float) -> Singles:
    """Measure the way to go, the balance, the time and the deck, each scaled to lie near 0."""
    supply, ones = walls.region.level.supply, np.ones(len(walls))
    # The network was fitted to decks, so a puzzle's few dice stand as an even one.
    deck = RAINBOW if supply.size else [kind.colour for kind in supply.entries]
    deck_shares = [3 * deck.count(colour) / len(deck) - 0.5 for colour in RAINBOW]
    haste = np.minimum(2 * (nearest + 1) / turns_left, 4)
    facts = [ones, nearest / 6 - 1, np.exp(-nearest / 2), peril, peril**3, np.log(walls.mass / 40), haste]
    return _columns(facts + [ones * each for each in (turns_left**-0.5, *deck_shares)])


def _columns(columns: Sequence[ArrayLike]) -> Singles:
    return np.array(columns, dtype=np.float32).T


def _cell_inputs() -> Singles:
    """Tabulate what each byte shows: air, a cell that any die fits, a crowded cell, or a die short of room."""
    inputs = np.zeros((2 * CLOSED, 4), dtype=np.float32)
    inputs[EMPTY, 0] = inputs[EMPTY - 1, 1] = 1
    for touching in range(2, 7):
        inputs[EMPTY - touching, 2] = 2 / touching
    for room in range(1, 7):
        inputs[[FULL + room, CLOSED + FULL + room], 3] = 1.5 / room
    return inputs


_CELL_INPUTS = _cell_inputs()
