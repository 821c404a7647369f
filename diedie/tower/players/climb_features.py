"""This measures the structures that a move may leave, and makes a first guess at the chance of winning from each.

On the cube lattice that comes from three things: how near a structure's open cells are to the finish, how much more
lopsided weight it could take, and how many cells it has open. On the hex lattice it comes from wall_chance.py.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple

import numpy as np

from diedie.tower.balance import Footing
from diedie.tower.forecast.cascades import Cascades
from diedie.tower.lattice import Flags, Floats, Ints, Lattice, as_array
from diedie.tower.level import Level
from diedie.tower.players.distances import finish_distances
from diedie.tower.players.foresight import chance_to_survive_changes, danger_of_lateness
from diedie.tower.players.gems import chance_to_take, joined_distance
from diedie.tower.players.goals import goals_of
from diedie.tower.players.openings import Openings
from diedie.tower.players.wall_chance import wall_chances
from diedie.tower.rules import Position
from diedie.tower.structure import Structure

_HASTE = 0.02  # the chance of a fall that one step towards the finish is worth
_WALL_HASTE = 0.005  # the same on the hex lattice, where it only keeps a safe wall from dawdling
_LATEST = 2.5
_SLACK = 9.0  # margin times mass: about what one unlucky red cascade uses up
_CAUTION = 0.5  # the share of the next move's chance to shatter that no choice of die avoids


class ClimbFeatures(NamedTuple):
    """These are the facts about each cascade's structure, supposing that it stands short of the finish."""

    guess: Floats
    distance: Floats
    slack: Floats
    room: Floats
    mass: Ints
    survival: Floats  # the chance that no piece ends the game, which the guess leaves out

    @classmethod
    def of(cls, position: Position, cascades: Cascades, footing: Footing) -> "ClimbFeatures":
        return cls.among(Openings(cascades, goals_of(position.structure)), position, cascades, footing)

    @classmethod
    def among(cls, openings: Openings, position: Position, cascades: Cascades, footing: Footing) -> "ClimbFeatures":
        """Do as `of` does, for a caller that has the cascades' openings already."""
        goals = goals_of(position.structure)
        distances, nearest, exposures = np.array([openings.way_to(goal) for goal in goals]).transpose(1, 0, 2)
        is_reached = goals_reached(cascades, goals)
        distance = joined_distance(goals, distances, is_reached) if goals[1:] else distances[0]
        room, survival = openings.room, np.exp(-_CAUTION * (exposures * ~is_reached).max(axis=0))
        survival *= chance_to_survive_changes(position, cascades, openings, distance)
        for goal, own in zip(goals, nearest, strict=True):
            survival *= 1.0 if goal is position.structure.level else chance_to_take(goal.finish[0].low, cascades, own)
        slack = cascades.margins(footing, exact_up_to=1.0) * cascades.masses()
        if position.turns_left == 1:
            chance = np.zeros_like(distance)
        elif position.structure.level.lattice is Lattice.HEX:
            turns = inf if position.turns_left is None else position.turns_left - 1
            # Each goal has its share of the turns.
            shares = ((distances.mean(axis=1) + 3) / (distance.mean() + 3)).clip(0.2, 1) if goals[1:] else [1.0]
            chances = [
                wall_chances(cascades, footing, goal, turns * share) for goal, share in zip(goals, shares, strict=True)
            ]
            chance = np.where(is_reached, 1.0, chances).prod(axis=0)
            # The network would keep a promising cell for ever rather than try it, so haste grows as a game drags on.
            haste = _WALL_HASTE * max(1.0, min(lateness(position.structure), _LATEST)) ** 5
            chance *= np.exp(-haste * np.maximum(0.0, distance + 2))
        else:
            chance = _rough_chance(position, distance, slack, room)
        return cls(chance, distance, slack, room, cascades.masses(), survival)


def goals_reached(cascades: Cascades, goals: Sequence[Level]) -> Flags:
    """Mark which cascades reach each goal, as an array of (goal, cascade).

    With one goal, a cascade that reaches it has finished, and is never asked about.
    """
    level = cascades.structure.level
    if not goals[1:]:
        return np.zeros((1, len(cascades.origins)), dtype=np.bool_)
    return np.array([cascades.reach_finish() if goal is level else cascades.fill(goal.finish[0].low) for goal in goals])


def lateness(structure: Structure) -> float:
    """Divide the dice added so far by about as many as the level should take."""
    level = structure.level
    return (len(structure.dice) - len(level.dice)) / (20 + 4 * _length_of(level))


@lru_cache(maxsize=4)
def _length_of(level: Level) -> float:
    dice = as_array([cell for cell, _ in level.dice])
    return sum(float(finish_distances(goal).distances(dice).min()) for goal in goals_of(Structure.at_start(level)))


def _rough_chance(position: Position, distance: Floats, slack: Floats, room: Floats) -> Floats:
    """Guess the chance of winning from a structure that stands. Only the ratios of these guesses matter."""
    to_go = np.maximum(0.0, distance + 2)
    danger = _HASTE * to_go + np.exp(-np.maximum(slack, 0) / _SLACK)
    # The odds of sealing rise with the way to go and fall with room.
    danger += np.log1p(0.2 * np.exp(6 * np.tanh(to_go / 10) - room / 6) / (room + 1e-9) ** 1.1)
    if position.turns_left is not None:
        danger += danger_of_lateness(distance, position.turns_left - 1)
    chance: Floats = np.exp(-danger)
    return chance
