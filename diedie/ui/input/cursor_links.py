"""This module decides where each push of a stick or a key takes the cursor, so that every cell can be reached.

Going to the nearest cell in a direction is not enough: a cell that another hides may be the nearest from nowhere. So
the cells are first joined in a tree by their shortest steps, each of which the opposite push takes back. Only the
pushes that the tree leaves free go to the nearest cell.
"""

import numpy as np

from diedie.tower.lattice import Floats, Ints

FOUR_WAYS = 1 + 0j, 1j, -1 + 0j, -1j  # right, down, left and up

_ASIDE, _DEPTH = 2.0, 0.4  # what a die's width to one side, or into the screen, costs beside one straight ahead
_LEAST_SLOPE = 0.4  # of a step's length ahead to its length aside
_WRONG_WAY = 1e9  # times the cost of a step that the tree cannot do without, though it does not go the way of its push
_DIAGONAL = 0.5  # the least share of a push that must lie along each axis, for it to count as slanting


class CursorLinks:
    """`spots` has a row for each cell: how far right, down and deep it is seen, in dice. Cells are named by row."""

    def __init__(self, spots: Floats) -> None:
        self._flat, self._depths = spots[:, 0] + 1j * spots[:, 1], spots[:, 2]
        self._links: dict[complex, dict[int, int]] = {way: {} for way in FOUR_WAYS}
        self._join_in_a_tree()

    def after(self, here: int, way: complex) -> int:
        """Return the cell to which a push leads, or `here` if there is none. `way` is a unit vector on screen."""
        is_slanting = min(abs(way.real), abs(way.imag)) > _DIAGONAL
        if is_slanting and (there := self._nearest(here, way)) != here:
            return there
        straight = nearest_way(way)
        return self._links[straight][here] if here in self._links[straight] else self._nearest(here, straight)

    def _nearest(self, here: int, way: complex) -> int:
        costs = self._costs([here], list(range(len(self._flat))), way, least_ahead=0.05)[0]
        return int(costs.argmin()) if costs.min() < _WRONG_WAY else here

    def _costs(self, starts: list[int], ends: list[int], way: complex, least_ahead: float) -> Floats:
        steps = (self._flat[ends] - self._flat[starts, None]) / way
        ahead, aside = steps.real, np.abs(steps.imag)
        lengths = np.abs(ahead) + _ASIDE * aside + _DEPTH * np.abs(self._depths[ends] - self._depths[starts, None])
        is_ahead = ahead >= _LEAST_SLOPE * aside + least_ahead
        costs: Floats = np.where(is_ahead, lengths, _WRONG_WAY * (1 + lengths))
        return costs

    def _join_in_a_tree(self) -> None:
        """Join groups of cells until one is left.

        The steps of one axis form open chains, so each group has a free push in each way, and two can always be joined.
        """
        groups, links = np.arange(len(self._flat)), self._links
        while groups.any():
            steps = sorted(step for way in FOUR_WAYS[:2] for step in self._cheapest_steps(way, groups))
            # Long steps wait for a later round, as the short ones may make them needless.
            longest = 1.25 * steps[0][0]
            for cost, start, end, axis in steps:
                way = FOUR_WAYS[axis]
                if cost <= longest and groups[start] != groups[end] and end not in links[-way]:
                    links[way][start], links[-way][end] = end, start
                    first, second = sorted((groups[start], groups[end]))
                    groups[groups == second] = first

    def _cheapest_steps(self, way: complex, groups: Ints) -> list[tuple[float, int, int, int]]:
        """For each cell whose push in this way is free, give the cheapest step to another group that can be undone."""
        starts, ends = ([cell for cell in range(len(groups)) if cell not in self._links[each]] for each in (way, -way))
        costs = self._costs(starts, ends, way, least_ahead=-1e-6)
        costs[groups[starts, None] == groups[ends]] = np.inf
        axis, best = FOUR_WAYS.index(way), zip(costs.min(axis=1).tolist(), starts, costs.argmin(axis=1), strict=True)
        return [(cost, start, ends[end], axis) for cost, start, end in best]


def nearest_way(way: complex) -> complex:
    """Return whichever of the four straight ways is nearest to this one."""
    return min(FOUR_WAYS, key=lambda each: abs(each - way))
