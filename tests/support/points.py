"""These small levels are played for points."""

from dataclasses import replace

from diedie.tower.dice import Colour
from tests.support.levels import PLINTH, level


def for_points(begun, target, **changes):
    return replace(begun, **{"target": target, "goal_height": 0, "turn_limit": 5, **changes})


# Any die beside the blue one fills it, and tips the tower over unless it lies on top.
PERCH = for_points(level([((0, 0, 0), (0, 0, 0))], [(0, 1, 0, "blue"), (0, 2, 0, "blue")], deck=["yellow"]), 100)
# The green die on the second floor lacks two neighbours, and pays 10.
POINTS_PUZZLE = for_points(
    level(PLINTH, [(0, 1, 0, "white", 9), (0, 2, 0, "green")]), 12, turn_limit=None, puzzle=(Colour.BLUE, Colour.PURPLE)
)
