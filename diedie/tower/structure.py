"""A structure knows the dice glued so far, and where the next may go."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import filterfalse
from typing import NamedTuple

import numpy as np
from rpds import HashTrieMap

from diedie.tower.balance import Balance, Corner, Footing
from diedie.tower.dice import Colour, Die, DieKind, Steering, largest_first
from diedie.tower.ground import Ground
from diedie.tower.lattice import Cell, Ints, Point, as_array
from diedie.tower.level import Level
from diedie.tower.refusals import Obstacle, Refusal
from diedie.tower.scoring import COLOUR_UNITS, CREAKING, MOST_POINTS, TurnFacts


class Move(NamedTuple):
    """A move is what the player chooses: which die, and where."""

    kind: DieKind
    cell: Cell

    @property
    def colour(self) -> Colour:
        return self.kind.colour


class Columns(NamedTuple):
    """These arrays hold a structure's dice, in the order of their cells."""

    cells: Ints
    weights: Ints
    room: Ints


@dataclass(frozen=True, eq=False)
class Structure:
    """A structure is the dice glued so far.

    Its maps are persistent, so adding a die copies none of the others and undo shares memory. They have no fixed
    order: sort whatever comes out of them.
    """

    level: Level
    dice: HashTrieMap[Cell, Die] = field(default_factory=HashTrieMap)
    room: HashTrieMap[Cell, int] = field(default_factory=HashTrieMap)  # neighbours each die may still gain
    open: HashTrieMap[Cell, int] = field(default_factory=HashTrieMap)  # dice touching each cell still usable
    open_counts: tuple[int, ...] = (0,) * 7  # open cells, by the number of dice touching them
    footing: Footing = field(default_factory=Footing)
    resting_rows: tuple[int, int] = (0, 0)  # the lowest and the highest in which dice rest on stone
    mass: int = 0
    moment: Point = (0.0, 0.0, 0.0)
    height: int = 0
    points: int = 0  # paid by the dice that have filled since the start
    turns: int = 0  # played, which says what has melted and how the wind blows
    touches_finish: bool = False
    is_shattered: bool = False  # a die lies in glass
    resting: tuple[Cell, ...] = ()  # the dice that rest on stone, kept only where the footing can change by itself
    charges: tuple[int, ...] = ()  # of each of the level's scoring rules for turns

    @classmethod
    def at_start(cls, level: Level) -> Structure:
        structure = cls(level)
        for cell, die in level.dice:
            structure = structure.glued(cell, die)
        return replace(structure, points=0, charges=level.scoring.first_charges)

    @property
    def meets_goal(self) -> bool:
        return self.level.goal.is_met(self)

    @property
    def ground(self) -> Ground:
        return Ground(self.level, self.turns)

    @cached_property
    def ahead(self) -> Structure:
        """This is the structure as the coming turn's verdict would find it."""
        return self.after_turn(self.turns + 1)

    @cached_property
    def after_next_thaw(self) -> Structure | None:
        return None if (turn := self.ground.next_thaw) is None else self.after_turn(turn)

    @cached_property
    def after_next_gust(self) -> Structure | None:
        return None if (turn := self.ground.next_gust) is None else self.after_turn(turn)

    @property
    def has_footing(self) -> bool:
        return bool(self.footing.corners)

    @cached_property
    def ice_beside(self) -> frozenset[Cell]:
        """These cells were ice at the start, and touch a die.

        The search goes through the ice or the dice, whichever is fewer.
        """
        ice, neighbours = self.level.ice_cells, self.level.lattice.neighbours
        if len(ice) < len(self.dice):
            return frozenset(filter(self.dice_around, ice))
        return frozenset(cell for die in self.dice for cell in neighbours(die) if cell in ice)

    def glued(self, cell: Cell, die: Die) -> Structure:
        """Give the structure with one more die. The caller must check that this is legal."""
        level, neighbours, ground = self.level, self.level.lattice.neighbours, self.ground
        touched = self.dice_around(cell)
        room = self.room.insert(cell, die.colour.limit - len(touched))
        for other in touched:
            room = room.insert(other, room[other] - 1)

        dice, filled = self.dice.insert(cell, die), [each for each in (cell, *touched) if room[each] == 0]
        changed = {cell, *neighbours(cell), *(beside for each in filled for beside in neighbours(each))}

        footing, rows, resting = self.footing, self.resting_rows, self.resting
        if corners := ground.resting_corners(cell):
            footing = footing.widened(corners)
            rows = min(rows[0] or cell[1], cell[1]), max(rows[1], cell[1])
            resting += (cell,) if level.changes or level.arrivals else ()

        (x, y, z), (mx, my, mz) = level.lattice.middle(cell), self.moment
        return Structure(
            level,
            dice,
            room,
            *self._reopened(changed, room, ground),
            footing,
            rows,
            self.mass + die.weight,
            (mx + x * die.weight, my + y * die.weight, mz + z * die.weight),
            max(self.height, cell[1] + 1),
            self.points + sum(level.goal.pay_at(dice[each], each) for each in filled),
            self.turns,
            self.touches_finish or level.goal.is_finish(cell),
            self.is_shattered or cell in level.glass_cells,
            resting,
            self.charges,
        )

    def after_turn(self, turn: int) -> Structure:
        """Give the structure as the verdict of that later turn would find it, with its ice gone and in its wind."""
        level, ground = self.level, Ground(self.level, turn)
        passed = level.changes[bisect_right(level.changes, self.turns) : bisect_right(level.changes, turn)]
        if not passed:
            return replace(self, turns=turn)
        melted = (cell for cell in self.ice_beside if self.turns < level.ice_cells[cell] <= turn)
        open_cells, counts = self._reopened(melted, self.room, ground)
        resting = tuple(filter(ground.resting_corners, self.resting))
        rows = [cell[1] for cell in resting] or [0]
        return replace(
            self,
            turns=turn,
            open=open_cells,
            open_counts=counts,
            footing=ground.footing_of(resting),
            resting_rows=(min(rows), max(rows)),
            resting=resting,
        )

    def with_cascade(self, kind: DieKind, cells: Sequence[Cell]) -> Structure:
        """Give the structure after a whole turn: the placed die and its cascade, and then whatever melts."""
        structure = self
        for cell, die in zip(cells, kind.dice, strict=False):
            structure = structure.glued(cell, die)
        return structure.ending_turn(self, kind, cells)

    def ending_turn(self, before: Structure, kind: DieKind, cells: Sequence[Cell]) -> Structure:
        """End the turn that glued these cells to `before`: its ice melts, and the scoring rules for turns act."""
        after, scoring = self.after_turn(before.turns + 1), self.level.scoring
        if not scoring:
            return after
        facts, paid = after.facts_of_turn(before, kind, cells), min(self.points - before.points, MOST_POINTS)
        for boost in scoring.turn_boosts(paid, facts, before.charges):
            paid = int(boost.after)
        points = min(before.points + paid, MOST_POINTS)
        return replace(after, points=points, charges=scoring.charges_after(facts, before.charges))

    def after_arrivals(self) -> Structure:
        """Give the structure in its level as that is at this height. Nothing that arrives is near enough to touch."""
        level = self.level.after_arrivals(self.height, self.turns)
        return self if level is self.level else replace(self, level=level)

    def facts_of_turn(self, before: Structure, kind: DieKind, cells: Sequence[Cell]) -> TurnFacts:
        """Describe the turn that led from `before` to this structure."""
        return TurnFacts(
            kind,
            self.turns,
            (self.level.most_turns or 0) - self.turns,
            touched=before.open[cells[0]],
            laid=len(cells),
            rise=self.height - before.height,
            filled=sum(COLOUR_UNITS[self.dice[cell].colour] for _, cell in self.filled_by(cells)),
            creaks=lambda: self.margin <= CREAKING,
        )

    def filled_by(self, cells: Sequence[Cell]) -> list[tuple[int, Cell]]:
        """List in order the dice that the latest cascade filled, each after the place in it of the die that did so."""
        steps = {cell: step for step, laid in enumerate(cells) for cell in (laid, *self.dice_around(laid))}
        return sorted((step, cell) for cell, step in steps.items() if self.is_full(cell))

    def _reopened(
        self, changed: Iterable[Cell], room: HashTrieMap[Cell, int], ground: Ground
    ) -> tuple[HashTrieMap[Cell, int], tuple[int, ...]]:
        """Give the open cells and their counts, with the `changed` cells looked at again."""
        open_cells, counts, neighbours = self.open, list(self.open_counts), self.level.lattice.neighbours
        for spot in changed:
            if was := open_cells.get(spot):
                counts[was] -= 1
                open_cells = open_cells.remove(spot)
            if spot[1] >= 1 and spot not in room and not ground.is_solid(spot):
                rooms = [left for other in neighbours(spot) if (left := room.get(other)) is not None]
                if rooms and min(rooms) > 0:
                    counts[len(rooms)] += 1
                    open_cells = open_cells.insert(spot, len(rooms))
        return open_cells, tuple(counts)

    @property
    def gems_left(self) -> list[Cell]:
        return [gem for gem in self.level.gems if gem not in self.dice]

    def dice_around(self, cell: Cell) -> list[Cell]:
        return [other for other in self.level.lattice.neighbours(cell) if other in self.dice]

    def is_legal(self, cell: Cell, kind: DieKind) -> bool:
        return 0 < (self.open.get(cell) or 0) <= kind.limit

    def has_legal_cell(self, kind: DieKind) -> bool:
        return any(self.open_counts[: kind.limit + 1])

    def legal_cells(self, kind: DieKind) -> list[Cell]:
        limit = kind.limit
        return sorted(cell for cell, touching in self.open.items() if touching <= limit)

    def legal_moves(self, kinds: Iterable[DieKind]) -> list[Move]:
        """List every legal move with these dice, the largest die first."""
        return [Move(kind, cell) for kind in largest_first(set(kinds)) for cell in self.legal_cells(kind)]

    def spawn_cells(self, spawner: Cell, spawn: Colour, steering: Steering | None) -> list[Cell]:
        """List the cells among which a cascade's next die is drawn, in the order that seeds depend on."""
        legal = [cell for cell in self.level.lattice.neighbours(spawner) if self.is_legal(cell, spawn)]
        if steering is None or not legal:
            return legal
        scores = [steering.score(cell[1] - spawner[1], self.open[cell]) for cell in legal]
        return [cell for cell, score in zip(legal, scores, strict=True) if score == max(scores)]

    def is_full(self, cell: Cell) -> bool:
        return self.room[cell] <= 0

    def is_free(self, cell: Cell) -> bool:
        """Tell whether a die could ever lie there, and the game go on."""
        is_clear = cell[1] >= 1 and cell not in self.level.stone_cells and cell not in self.level.glass_cells
        return is_clear and cell not in self.dice and not any(map(self.is_full, self.dice_around(cell)))

    def closed_cells(self) -> list[Cell]:
        """List the empty cells beside full dice."""
        beside = {cell for die, room in self.room.items() if room <= 0 for cell in self.level.lattice.neighbours(die)}
        empty = (cell for cell in beside if cell[1] >= 1 and cell not in self.dice)
        return sorted(filterfalse(self.ground.is_solid, empty))

    def refusal(self, cell: Cell, kind: DieKind) -> Refusal | None:
        if self.is_legal(cell, kind):
            return None
        if cell in self.dice:
            return Refusal(Obstacle.TAKEN, (cell,))
        if self.ground.is_solid(cell):
            return Refusal(Obstacle.STONE if cell in self.level.stone_cells else Obstacle.ICE)
        if cell[1] < 1:
            return Refusal(Obstacle.TABLE)
        around = self.dice_around(cell)
        if not around:
            return Refusal(Obstacle.ADRIFT)
        if full := next(filter(self.is_full, around), None):
            return Refusal(Obstacle.FULL_NEIGHBOUR, (full,), kind, self.dice[full].colour)
        return Refusal(Obstacle.CROWDED, tuple(around), kind)

    @property
    def centre_of_mass(self) -> Point:
        x, y, z = self.moment
        return x / self.mass, y / self.mass, z / self.mass

    @property
    def plumb_point(self) -> Corner:
        """The plumb point is the centre of mass, slid by the wind as the footing is."""
        return self.ground.slid(self.centre_of_mass)

    @property
    def margin(self) -> float:
        return self.footing.margin(*self.plumb_point)

    @property
    def balance(self) -> Balance:
        return Balance.at(self.margin)

    def columns(self) -> Columns:
        cells = sorted(self.dice)
        weights = np.array([self.dice[cell].weight for cell in cells], dtype=np.int64)
        room = np.array([self.room[cell] for cell in cells], dtype=np.int64)
        return Columns(as_array(cells), weights, room)
