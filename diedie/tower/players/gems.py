"""The expert measures the way that joins all the gems, and the chance of taking each."""

from collections.abc import Sequence
from functools import lru_cache
from statistics import fmean

import numpy as np

from diedie.tower.forecast.cascades import Cascades
from diedie.tower.forecast.patch import NOWHERE, admits, touching
from diedie.tower.lattice import Cell, Flags, Floats, as_array
from diedie.tower.level import Level
from diedie.tower.players.distances import finish_distances
from diedie.tower.structure import Structure

_TAKING = 1.0  # steps that a goal costs besides the way to it
_EVERY_WAY = 0.15  # the weight of the goals' own distances, which keeps the way to each of them open
_HEMMED = 1.0, 0.35, 0.15, 0.06, 0.03, 0.01, 0.0  # the chance of losing a gem, by the free cells round it
_APPROACH, _LAST_STEPS = 0.035, 5  # the chance of closing a gem with each of the last steps towards it
_UNTAKEN = 0.02  # and with each deal that goes by until one fits it
_LONGEST_LANE = 12


def joined_distance(goals: Sequence[Level], distances: Floats, is_reached: Flags) -> Floats:
    """Estimate the steps of the shortest tree that joins the structure to all goals. The arrays are (goal, cascade)."""
    own = np.where(is_reached, 0.0, np.maximum(distances + 2, 0) + _TAKING)
    between = np.array([[_steps_between(one, other) + _TAKING for other in goals] for one in goals])
    nearest, is_joined = own.copy(), np.zeros_like(is_reached)
    total, each = np.zeros(own.shape[1]), np.arange(own.shape[1])
    for _ in goals:
        chosen = np.where(is_joined, np.inf, nearest).argmin(axis=0)
        total, is_joined[chosen, each] = total + nearest[chosen, each], True
        nearest = np.minimum(nearest, between[chosen].T)
    joined: Floats = (1 - _EVERY_WAY) * total + _EVERY_WAY * own.sum(axis=0) - 2 - _TAKING
    return joined


def chance_to_take(gem: Cell, cascades: Cascades, distance: Floats) -> Floats:
    """Estimate the chance that the gem is taken in the end.

    Until its cell is open a later cascade may close it, the sooner the less room it has.
    """
    structure, patch, count = cascades.structure, cascades.patch, len(distance)
    mouth = _lane_to(gem, structure)[-1]
    hemmed, dice = np.zeros(count), np.full(count, len(structure.dice_around(mouth)))
    (spot,) = patch.index(as_array([mouth]))
    if spot != NOWHERE and not structure.ahead.ground.is_solid(mouth):
        spots = np.repeat(np.append(spot, spot + patch.steps)[:, None], count, axis=1)
        counters = patch.counters(cascades.keys, spots)
        hemmed = np.take(_HEMMED, (admits(counters[1:], 6) & ~patch.in_glass.take(spots[1:])).sum(axis=0))
        dice = touching(counters[0])
    fitting = [fmean(kind.limit >= touched for kind in structure.level.supply.entries) for touched in range(7)]
    waiting = np.exp(-_UNTAKEN / np.maximum(np.take(fitting, dice), 1e-3))
    on_the_way = (1 - hemmed) * np.exp(-_APPROACH * distance.clip(1, _LAST_STEPS))
    chance: Floats = np.where(cascades.fill(gem), 1.0, waiting * np.where(dice > 0, 1.0, on_the_way))
    return chance


@lru_cache(maxsize=64)
def _lane_to(gem: Cell, structure: Structure) -> list[Cell]:
    """List the cells from the gem outwards, for as long as there is only one way on."""
    lane = [gem]
    while not structure.dice_around(lane[-1]) and len(lane) < _LONGEST_LANE:
        onward = set(filter(structure.is_free, structure.level.lattice.neighbours(lane[-1]))).difference(lane)
        if len(onward) != 1:
            break
        lane += onward
    return lane


def _steps_between(one: Level, other: Level) -> float:
    """Count the steps between two goals. One is always a gem, whose level has goal height 1 and one cell of finish."""
    gem, goal = (one, other) if len(one.finish_array) == 1 else (other, one)
    return float(finish_distances(goal).distances(gem.finish_array).min()) if len(gem.finish_array) else np.inf
