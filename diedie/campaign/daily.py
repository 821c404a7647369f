"""The Daily: one level for each date, the same everywhere.

A date must keep its level for good, so any change to these draws needs a date from which it applies.
"""

from collections.abc import Callable, Sequence
from datetime import date
from itertools import count
from typing import TypeVar

from diedie.tower.chance import draw
from diedie.tower.dice import RAINBOW, Colour, Die
from diedie.tower.forecast import first_turn_risk
from diedie.tower.lattice import Box, Cell, Lattice
from diedie.tower.level import Level
from diedie.tower.structure import Structure

FAIR_RISK = 0.02

T = TypeVar("T")


class _Whims:
    def __init__(self, day: date, attempt: int) -> None:
        self.title = f"Daily {day}"
        self._attempt, self._steps = attempt, count()

    def pick(self, choices: Sequence[T]) -> T:
        return draw(choices, self.title, self._attempt, next(self._steps))

    def deck(self) -> tuple[Colour, ...]:
        return RAINBOW + self.pick([(), (), RAINBOW[:2], RAINBOW[2:4], RAINBOW[1:4]])

    def whites(self, cells: Sequence[Cell]) -> tuple[tuple[Cell, Die], ...]:
        return tuple((cell, Die(Colour.WHITE, self.pick(range(1, 5)))) for cell in cells)


def daily_level(day: date) -> Level:
    designs: Sequence[Callable[[_Whims], Level]] = (_spire, _ledge, _lid, _wall, _bridge)
    design = designs[day.toordinal() % len(designs)]
    drafts = (design(_Whims(day, attempt)) for attempt in count())
    return next(level for level in drafts if first_turn_risk(Structure.at_start(level)) <= FAIR_RISK)


def _cross(y: int) -> list[Cell]:
    return [(0, y, 0), (1, y, 0), (-1, y, 0), (0, y, 1), (0, y, -1)]


def _spire(whims: _Whims) -> Level:
    top = whims.pick(range(3))
    stone = Box((-1, 0, -whims.pick(range(2))), (whims.pick(range(2)), top, 1))
    return Level(
        title=whims.title,
        tip="Straight up, on less stone than you would like.",
        goal_height=top + whims.pick(range(11, 17)),
        stone=(stone,),
        dice=whims.whites(_cross(top + 1)),
        deck=whims.deck(),
    )


def _ledge(whims: _Whims) -> Level:
    top, side, out = whims.pick(range(3)), whims.pick((-1, 1)), whims.pick(range(6, 9))
    y, z = top + whims.pick(range(1, 6)), whims.pick(range(-2, 3))
    return Level(
        title=whims.title,
        tip="Every die that reaches out needs an answer on the other side.",
        goal_height=y + 1,
        stone=(Box((-1, 0, -1), (1, top, 1)),),
        dice=whims.whites(_cross(top + 1)),
        finish=(Box.between((side * out, y, z - 1), (side * (out + 1), y + 2, z + 1)),),
        deck=whims.deck(),
    )


def _lid(whims: _Whims) -> Level:
    y, west, east = whims.pick(range(5, 8)), whims.pick(range(1, 4)), whims.pick(range(1, 4))
    return Level(
        title=whims.title,
        tip="The way up is round the edge of the lid.",
        goal_height=y + whims.pick(range(4, 8)),
        stone=(
            Box((-1, 0, -1), (1, 0, 1)),
            Box((-west, y, -2), (east, y, 3)),
            Box((-west, 0, 4), (east, y, 4)),
        ),
        dice=whims.whites(_cross(1)),
        deck=whims.deck(),
    )


def _wall(whims: _Whims) -> Level:
    top, half = whims.pick(range(1, 4)), whims.pick(range(5, 8))
    return Level(
        title=whims.title,
        tip="Open cells are scarce. Spend the small dice far from the front.",
        lattice=Lattice.HEX,
        goal_height=top + whims.pick(range(7, 9)),
        stone=(Box((-whims.pick(range(2, 4)), 0, 0), (whims.pick(range(2, 4)), top, 0)),),
        dice=whims.whites([(x, top + 1, 0) for x in range(-half, half + 1)]),
        deck=whims.deck(),
    )


def _bridge(whims: _Whims) -> Level:
    top, side, gap = whims.pick(range(1, 3)), whims.pick((-1, 1)), whims.pick(range(5, 7))
    out = side * (gap + whims.pick(range(3, 6)))
    return Level(
        title=whims.title,
        tip="Land a die on the far pillar, and it carries the rest of the way.",
        goal_height=top + 3,
        stone=(Box((-1, 0, -1), (1, top, 1)), Box.between((side * gap, 0, -1), (side * (gap + 1), top, 1))),
        dice=whims.whites(_cross(top + 1)),
        finish=(Box.between((out, top + 2, -1), (out + side, top + 5, 1)),),
        deck=whims.deck(),
    )
