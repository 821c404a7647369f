"""A level: the stone, the starting dice and the finish."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from diedie.tower.dice import RAINBOW, Colour, Die
from diedie.tower.lattice import Box, Cell, Floats, Ints, Lattice, as_array
from diedie.tower.terrain import Terrain


class Prompt(NamedTuple):
    """A line of teaching, shown from its turn until the next prompt's."""

    turn: int
    text: str


@dataclass(frozen=True)
class Level:
    """All that is fixed before a game begins."""

    title: str
    goal_height: int
    stone: tuple[Box, ...]
    dice: tuple[tuple[Cell, Die], ...]
    finish: tuple[Box, ...] = ()
    lattice: Lattice = Lattice.CUBE
    deck: tuple[Colour, ...] = RAINBOW
    tip: str = ""
    par: int | None = None
    turn_limit: int | None = None
    prompts: tuple[Prompt, ...] = ()
    puzzle: tuple[Colour, ...] = ()  # the whole supply, in place of a deal

    def boxes_of(self, terrain: Terrain) -> tuple[Box, ...]:
        boxes: tuple[Box, ...] = getattr(self, terrain)
        return boxes

    def with_boxes(self, boxes: Mapping[Terrain, tuple[Box, ...]]) -> "Level":
        changes: dict[str, Any] = {terrain.value: each for terrain, each in boxes.items()}
        return replace(self, **changes)

    def terrain_at(self, cell: Cell) -> Terrain | None:
        """Where kinds overlap, a solid one counts."""
        kinds = sorted(Terrain, key=lambda terrain: not terrain.is_solid)
        return next((terrain for terrain in kinds if any(box.holds(cell) for box in self.boxes_of(terrain))), None)

    def is_finish(self, cell: Cell) -> bool:
        return cell in self.finish_cells if self.finish else cell[1] + 1 >= self.goal_height

    def prompt_at(self, turn: int) -> str:
        due = [prompt for prompt in self.prompts if prompt.turn <= turn]
        return max(due).text if due else ""

    @cached_property
    def solid_boxes(self) -> tuple[Box, ...]:
        return tuple(box for terrain in Terrain if terrain.is_solid for box in self.boxes_of(terrain))

    @cached_property
    def solid_cells(self) -> frozenset[Cell]:
        return frozenset(cell for box in self.solid_boxes for cell in box.cells())

    @cached_property
    def solid_array(self) -> Ints:
        return as_array(sorted(self.solid_cells))

    @cached_property
    def solid_blocks(self) -> Floats:
        return self.blocks_of(self.solid_boxes)

    @cached_property
    def finish_cells(self) -> frozenset[Cell]:
        """The cells of the finish boxes in which a die could lie and would win."""
        lowest = max(1, self.goal_height - 1)
        cells = frozenset(cell for box in self.finish for cell in box.cells() if cell[1] >= lowest)
        return cells - self.solid_cells

    @cached_property
    def finish_array(self) -> Ints:
        return as_array(sorted(self.finish_cells))

    @cached_property
    def colours(self) -> frozenset[Colour]:
        """Those that the deck can deal."""
        return frozenset(self.deck)

    def blocks_of(self, boxes: Iterable[Box]) -> Floats:
        """The space that these fill: (block, low or high corner, axis)."""
        blocks = [block for box in boxes for block in box.blocks(self.lattice)]
        return np.array(blocks, dtype=np.float64).reshape(-1, 2, 3)

    # Released programs may know the solid terrain by these names.
    stone_cells = property(lambda self: self.solid_cells)
    stone_array = property(lambda self: self.solid_array)
    stone_blocks = property(lambda self: self.solid_blocks)

    def __getstate__(self) -> dict[str, Any]:
        # The cached cell sets can be a thousand times the size of the level, so they do not travel.
        return {field.name: getattr(self, field.name) for field in fields(self)}
