"""A level: the stone, the starting dice and the finish."""

from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from diedie.tower.dice import RAINBOW, Colour, Die
from diedie.tower.lattice import Box, Cell, Floats, Ints, Lattice, as_array


class Prompt(NamedTuple):
    """A line of teaching, shown from its turn until the next prompt's."""

    turn: int
    text: str


@dataclass(frozen=True)
class Level:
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

    def is_finish(self, cell: Cell) -> bool:
        return cell in self.finish_cells if self.finish else cell[1] + 1 >= self.goal_height

    def prompt_at(self, turn: int) -> str:
        due = [prompt for prompt in self.prompts if prompt.turn <= turn]
        return max(due).text if due else ""

    @cached_property
    def stone_cells(self) -> frozenset[Cell]:
        return frozenset(cell for box in self.stone for cell in box.cells())

    @cached_property
    def finish_cells(self) -> frozenset[Cell]:
        """The cells of the finish boxes in which a die could lie and would win."""
        lowest = max(1, self.goal_height - 1)
        cells = frozenset(cell for box in self.finish for cell in box.cells() if cell[1] >= lowest)
        return cells - self.stone_cells

    @cached_property
    def stone_array(self) -> Ints:
        return as_array(sorted(self.stone_cells))

    @cached_property
    def finish_array(self) -> Ints:
        return as_array(sorted(self.finish_cells))

    @cached_property
    def stone_blocks(self) -> Floats:
        """The stone as solid blocks: (block, low or high corner, axis)."""
        blocks = [block for box in self.stone for block in box.blocks(self.lattice)]
        return np.array(blocks, dtype=np.float64).reshape(-1, 2, 3)

    @cached_property
    def colours(self) -> frozenset[Colour]:
        """Those that the deck can deal."""
        return frozenset(self.deck)

    def __getstate__(self) -> dict[str, Any]:
        # The cached cell sets can be a thousand times the size of the level, so they do not travel.
        return {field.name: getattr(self, field.name) for field in fields(self)}
