"""The Daily has one level for each date, which is the same everywhere.

A date must keep its level for good, so any change to these draws needs a date from which it applies.
"""

from collections.abc import Callable, Sequence
from datetime import date
from itertools import count
from typing import TypeVar

from diedie.tower.chance import Purpose, draw
from diedie.tower.dice import RAINBOW, Colour, Die
from diedie.tower.forecast import first_turn_risk
from diedie.tower.lattice import Box, Cell, Lattice
from diedie.tower.level import Level
from diedie.tower.structure import Structure
from diedie.words import tr_as

FAIR_RISK = 0.02

T = TypeVar("T")


class _Draws:
    """Makes the seeded choices for one draft of a date's level."""

    def __init__(self, day: date, attempt: int) -> None:
        self.title = f"Daily {day}"
        self._attempt, self._steps = attempt, count()

    def pick(self, choices: Sequence[T]) -> T:
        return draw(choices, self.title, Purpose.DAILY_LEVEL, self._attempt, next(self._steps))

    def deck(self) -> tuple[Colour, ...]:
        return RAINBOW + self.pick([(), (), RAINBOW[:2], RAINBOW[2:4], RAINBOW[1:4]])

    def whites(self, cells: Sequence[Cell]) -> tuple[tuple[Cell, Die], ...]:
        return tuple((cell, Die(Colour.WHITE, self.pick(range(1, 5)))) for cell in cells)


def daily_level(day: date) -> Level:
    designs: Sequence[Callable[[_Draws], Level]] = (_spire, _ledge, _lid, _wall, _bridge)
    design = designs[day.toordinal() % len(designs)]
    drafts = (design(_Draws(day, attempt)) for attempt in count())
    return next(level for level in drafts if first_turn_risk(Structure.at_start(level)) <= FAIR_RISK)


def _cross(y: int) -> list[Cell]:
    return [(0, y, 0), (1, y, 0), (-1, y, 0), (0, y, 1), (0, y, -1)]


def _spire(draws: _Draws) -> Level:
    top = draws.pick(range(3))
    stone = Box((-1, 0, -draws.pick(range(2))), (draws.pick(range(2)), top, 1))
    return Level(
        title=draws.title,
        tip=tr_as("level", "Straight up, on less stone than you would like."),
        goal_height=top + draws.pick(range(11, 17)),
        stone=(stone,),
        dice=draws.whites(_cross(top + 1)),
        deck=draws.deck(),
    )


def _ledge(draws: _Draws) -> Level:
    top, side, out = draws.pick(range(3)), draws.pick((-1, 1)), draws.pick(range(6, 9))
    y, z = top + draws.pick(range(1, 6)), draws.pick(range(-2, 3))
    return Level(
        title=draws.title,
        tip=tr_as("level", "Every die that reaches out needs an answer on the other side."),
        goal_height=y + 1,
        stone=(Box((-1, 0, -1), (1, top, 1)),),
        dice=draws.whites(_cross(top + 1)),
        finish=(Box.between((side * out, y, z - 1), (side * (out + 1), y + 2, z + 1)),),
        deck=draws.deck(),
    )


def _lid(draws: _Draws) -> Level:
    y, west, east = draws.pick(range(5, 8)), draws.pick(range(1, 4)), draws.pick(range(1, 4))
    return Level(
        title=draws.title,
        tip=tr_as("level", "The way up is round the edge of the lid."),
        goal_height=y + draws.pick(range(4, 8)),
        stone=(
            Box((-1, 0, -1), (1, 0, 1)),
            Box((-west, y, -2), (east, y, 3)),
            Box((-west, 0, 4), (east, y, 4)),
        ),
        dice=draws.whites(_cross(1)),
        deck=draws.deck(),
    )


def _wall(draws: _Draws) -> Level:
    top, half = draws.pick(range(1, 4)), draws.pick(range(5, 8))
    return Level(
        title=draws.title,
        tip=tr_as("level", "Open cells are scarce. Spend the small dice far from the front."),
        lattice=Lattice.HEX,
        goal_height=top + draws.pick(range(7, 9)),
        stone=(Box((-draws.pick(range(2, 4)), 0, 0), (draws.pick(range(2, 4)), top, 0)),),
        dice=draws.whites([(x, top + 1, 0) for x in range(-half, half + 1)]),
        deck=draws.deck(),
    )


def _bridge(draws: _Draws) -> Level:
    top, side, gap = draws.pick(range(1, 3)), draws.pick((-1, 1)), draws.pick(range(5, 7))
    out = side * (gap + draws.pick(range(3, 6)))
    return Level(
        title=draws.title,
        tip=tr_as("level", "Land a die on the far pillar, and it carries the rest of the way."),
        goal_height=top + 3,
        stone=(Box((-1, 0, -1), (1, top, 1)), Box.between((side * gap, 0, -1), (side * (gap + 1), top, 1))),
        dice=draws.whites(_cross(top + 1)),
        finish=(Box.between((out, top + 2, -1), (out + side, top + 5, 1)),),
        deck=draws.deck(),
    )
