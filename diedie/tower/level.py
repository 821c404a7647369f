"""A level sets out the stone, the starting dice, the goal and the pieces."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, replace
from enum import Enum, auto
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from diedie.tower.dice import RAINBOW, Die, DieKind
from diedie.tower.goal import FinishGoal, Goal, PointsGoal
from diedie.tower.lattice import Box, Cell, Floats, Ints, Lattice, as_array
from diedie.tower.scoring import Scoring
from diedie.tower.supply import Bag, Deck, FixedDice, Supply
from diedie.tower.terrain import Terrain

Pull = tuple[float, float]  # of the wind along x and z, as shares of gravity

CALM: Pull = (0.0, 0.0)
NEVER = 2**62  # the turn on which lasting stone melts
WIND_NOTICE = 8  # turns from an arrival until its wind blows
ARRIVAL_CLEARANCE = 6  # rows from an arrival's height to its boxes: no cascade that reaches the one can touch the other

_PLAIN_SCORING = Scoring()


class Luck(Enum):
    """A move's cascade is either drawn from the seed or, in a puzzle, the worst that could come."""

    DRAWN = auto()
    WORST = auto()


class Ice(NamedTuple):
    """Ice is stone that is solid through the cascade of turn `melts`, and gone for that turn's verdict."""

    box: Box
    melts: int


class Wind(NamedTuple):
    """A wind blows from its turn until that of the next wind."""

    turn: int
    pull: Pull


class Prompt(NamedTuple):
    """A prompt is a line of teaching, shown from its turn until that of the next prompt."""

    turn: int
    text: str


class Arrival(NamedTuple):
    """An arrival is added to its level at the end of the first turn on which the tower stands at its height."""

    height: int
    joins: tuple[DieKind, ...] = ()  # the deck
    pull: Pull | None = None
    stone: tuple[Box, ...] = ()
    glass: tuple[Box, ...] = ()


@dataclass(frozen=True)
class Level:
    """A level is all that is fixed before a game begins. With arrivals, a game goes on in `after_arrivals`.

    Its fields are the keys of its file. Only the formats and the editor read those that make up its `supply`, its
    `goal` and its `luck`: all other code asks these three. No file holds the last two fields, which a run sets.
    """

    title: str
    goal_height: int  # 0 where there is a target
    stone: tuple[Box, ...]
    dice: tuple[tuple[Cell, Die], ...]
    finish: tuple[Box, ...] = ()
    lattice: Lattice = Lattice.CUBE
    deck: tuple[DieKind, ...] = RAINBOW
    tip: str = ""
    par: int | None = None
    turn_limit: int | None = None
    prompts: tuple[Prompt, ...] = ()
    puzzle: tuple[DieKind, ...] = ()  # the whole supply, in place of a deal
    hand: int = 1  # dice to choose from
    ice: tuple[Ice, ...] = ()
    glass: tuple[Box, ...] = ()
    gems: tuple[Cell, ...] = ()
    winds: tuple[Wind, ...] = ()  # in the order of their turns
    author: str = ""
    target: int | None = None  # points, in place of a finish
    arrivals: tuple[Arrival, ...] = ()  # that are still to come, the lowest first
    bag: tuple[DieKind, ...] = ()  # in place of a deck
    scoring: Scoring = _PLAIN_SCORING

    @cached_property
    def supply(self) -> Supply:
        if self.bag:
            return Bag(self.bag, self.hand)
        return FixedDice(self.puzzle) if self.puzzle else Deck(self.deck, self.hand)

    @cached_property
    def goal(self) -> Goal:
        if self.target is not None:
            return PointsGoal(self.target, Box.around([cell for cell, _ in self.dice] or [(0, 1, 0)]), self.scoring)
        return FinishGoal(self.goal_height, self.finish_cells if self.finish else None, self.gems)

    @property
    def luck(self) -> Luck:
        return Luck.WORST if self.puzzle else Luck.DRAWN

    @property
    def most_turns(self) -> int | None:
        return self.supply.size or self.turn_limit

    def after_arrivals(self, height: int, turn: int) -> "Level":
        """Give the level as it is once that turn has left the tower standing at that height."""
        if not self.arrivals or self.arrivals[0].height > height:
            return self
        first, *rest = self.arrivals
        pulls = dict(self.winds) | ({} if first.pull is None else {turn + WIND_NOTICE: first.pull})
        changed = replace(
            self,
            deck=self.deck + first.joins,
            winds=tuple(Wind(*each) for each in sorted(pulls.items())),
            stone=self.stone + first.stone,
            glass=self.glass + first.glass,
            arrivals=tuple(rest),
        )
        return changed.after_arrivals(height, turn)

    def boxes_of(self, terrain: Terrain) -> tuple[Box, ...]:
        if terrain is Terrain.ICE:
            return tuple(each.box for each in self.ice)
        boxes: tuple[Box, ...] = getattr(self, terrain)
        return boxes

    def with_boxes(self, boxes: Mapping[Terrain, tuple[Box, ...]]) -> "Level":
        """Replace the boxes of some terrains. Ice cannot be given this way, since it has turns too."""
        changes: dict[str, Any] = {terrain.value: each for terrain, each in boxes.items()}
        return replace(self, **changes)

    def terrain_at(self, cell: Cell) -> Terrain | None:
        return next((terrain for terrain in Terrain if any(box.holds(cell) for box in self.boxes_of(terrain))), None)

    def is_finish(self, cell: Cell) -> bool:
        return self.goal.is_finish(cell)

    def prompt_at(self, turn: int) -> str:
        due = [prompt for prompt in self.prompts if prompt.turn <= turn]
        return max(due).text if due else ""

    def pull_on(self, turn: int) -> Pull:
        begun = bisect_right(self.winds, turn, key=lambda wind: wind.turn)
        return self.winds[begun - 1].pull if begun else CALM

    @property
    def has_pieces(self) -> bool:
        return bool(self.ice or self.glass or self.gems or self.winds)

    @cached_property
    def solid_boxes(self) -> tuple[Box, ...]:
        """These boxes are solid at the start: the stone, and then the ice."""
        return self.stone + self.boxes_of(Terrain.ICE)

    @cached_property
    def stone_cells(self) -> frozenset[Cell]:
        """These are the cells of stone that never melts."""
        return _cells_of(self.stone) if self.ice else self.solid_cells

    @cached_property
    def ice_cells(self) -> Mapping[Cell, int]:
        """This gives the turn on which each cell of ice melts.

        Where boxes overlap, the one that lasts longer counts.
        """
        by_turn = sorted(self.ice, key=lambda ice: ice.melts)
        return {cell: melts for box, melts in by_turn for cell in box.cells() if cell not in self.stone_cells}

    @cached_property
    def thaws(self) -> Mapping[int, list[Cell]]:
        """This gives the cells that melt on each turn, in the order of those turns."""
        thaws: dict[int, list[Cell]] = {melts: [] for melts in sorted({each.melts for each in self.ice})}
        for cell, melts in self.ice_cells.items():
            thaws[melts].append(cell)
        return thaws

    @cached_property
    def changes(self) -> list[int]:
        """These are the turns whose verdict meets less ice or a new wind, in order."""
        return sorted({*self.thaws, *(wind.turn for wind in self.winds if wind.turn > 1)})

    @cached_property
    def glass_cells(self) -> frozenset[Cell]:
        return _cells_of(self.glass) - self.stone_cells

    @cached_property
    def glass_array(self) -> Ints:
        return as_array(sorted(self.glass_cells))

    @cached_property
    def solid_cells(self) -> frozenset[Cell]:
        return _cells_of(self.solid_boxes)

    @cached_property
    def solid_array(self) -> Ints:
        return as_array(sorted(self.solid_cells))

    @cached_property
    def solid_blocks(self) -> Floats:
        return self.blocks_of(self.solid_boxes)

    @cached_property
    def cell_melts(self) -> Ints:
        """This gives the turn on which each row of `solid_array` melts."""
        return np.array([self.ice_cells.get(cell, NEVER) for cell in sorted(self.solid_cells)], dtype=np.int64)

    @cached_property
    def block_melts(self) -> Ints:
        """This gives the turn on which each of `solid_blocks` melts."""
        timed = [*((box, NEVER) for box in self.stone), *self.ice]
        return np.array([melts for box, melts in timed for _ in box.blocks(self.lattice)], dtype=np.int64)

    @cached_property
    def finish_cells(self) -> frozenset[Cell]:
        """These are the cells of the finish boxes in which a die could lie and would win."""
        lowest = max(1, self.goal_height - 1)
        cells = frozenset(cell for box in self.finish for cell in box.cells() if cell[1] >= lowest)
        return cells - self.stone_cells - self.glass_cells

    @cached_property
    def finish_array(self) -> Ints:
        return as_array(sorted(self.finish_cells))

    def blocks_of(self, boxes: Iterable[Box]) -> Floats:
        """Give the space that these boxes fill, as an array of (block, low or high corner, axis)."""
        blocks = [block for box in boxes for block in box.blocks(self.lattice)]
        return np.array(blocks, dtype=np.float64).reshape(-1, 2, 3)

    def __getstate__(self) -> dict[str, Any]:
        # The cached cell sets can be a thousand times the size of the level, so they do not travel.
        return {field.name: getattr(self, field.name) for field in fields(self)}


def _cells_of(boxes: Iterable[Box]) -> frozenset[Cell]:
    return frozenset(cell for box in boxes for cell in box.cells())
