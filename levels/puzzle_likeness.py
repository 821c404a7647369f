"""Measures how alike two puzzles are, in their positions and in their answers, however each is turned or mirrored."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product

from diedie.tower.lattice import Cell, Lattice, Point
from diedie.tower.level import Level
from levels.puzzle_standard import Study

LEAST_DIFFERENCE = 6  # cells, between any two puzzles

Picture = frozenset[tuple[Point, str]]  # what lies at each offset from one cell


class Collection:
    """A collection admits only puzzles that are unlike all that it has.

    Well-trimmed positions are too few for a thousand to differ in cells alone. So each other die of the supply counts
    as a cell here, and so does having a wind or a target; but no two puzzles may have the same answer.
    """

    def __init__(self, levels: Iterable[Level] = ()) -> None:
        self._members: dict[Lattice, list[tuple[Picture, Level]]] = {lattice: [] for lattice in Lattice}
        self._answers: set[frozenset[Picture]] = set()
        self._starts: set[frozenset[Picture]] = set()
        for level in levels:
            self._add(level, answer_of(Study(level)))

    def admit(self, level: Level) -> bool:
        """Add the puzzle and return True, unless an earlier one has nearly its position, its dice or its answer."""
        answer = answer_of(Study(level))
        is_new = not (answer in self._answers or _start_of(level) in self._starts or self._has_one_near(level))
        if is_new:
            self._add(level, answer)
        return is_new

    def _has_one_near(self, level: Level) -> bool:
        pictures = pictures_of(level)
        distances = ((_difference(pictures, picture), other) for picture, other in self._members[level.lattice])
        near = ((cells, other) for cells, other in distances if cells < LEAST_DIFFERENCE)
        return any(cells + _other_differences(level, other) < LEAST_DIFFERENCE for cells, other in near)

    def _add(self, level: Level, answer: frozenset[Picture]) -> None:
        self._members[level.lattice].append((pictures_of(level)[0], level))
        self._answers.add(answer)
        self._starts.add(_start_of(level))


def _start_of(level: Level) -> frozenset[Picture]:
    """Give the starting dice and the supply as one value, since moving the finish alone does not make a new puzzle."""
    (first, _), supply = level.dice[0], ", ".join(map(str, level.puzzle))
    dice = [(first, supply), *((cell, die.colour.value) for cell, die in level.dice)]
    return frozenset(_turned(level.lattice, dice, first))


def _other_differences(one: Level, other: Level) -> int:
    shared = (Counter(one.puzzle) & Counter(other.puzzle)).total()
    settings = bool(one.winds) != bool(other.winds), bool(one.target) != bool(other.target)
    return max(len(one.puzzle), len(other.puzzle)) - shared + sum(settings)


def difference(one: Level, other: Level) -> float:
    """Count the cells near the play in which two puzzles differ, with their finishes laid together."""
    return _difference(pictures_of(one), pictures_of(other)[0]) if one.lattice is other.lattice else float("inf")


def _difference(pictures: tuple[Picture, ...], other: Picture) -> int:
    return min(len(dict(picture ^ other)) for picture in pictures)


@lru_cache(maxsize=64)
def pictures_of(level: Level) -> tuple[Picture, ...]:
    """Name what is within two steps of the dice or the finish, in each turn and mirror image of the puzzle.

    Offsets are from the finish, or from the first die where there is a target.
    """
    dice = {cell: die.colour.value for cell, die in level.dice}
    near = {*dice, *level.finish_cells}
    for _ in range(2):
        near.update(*map(level.lattice.neighbours, list(near)))
    pieces = (level.solid_cells, "stone"), (level.ice_cells, "ice"), (level.glass_cells, "glass"), (level.gems, "gem")
    things = {cell: name for cells, name in pieces for cell in near.intersection(cells)} | dice
    return tuple(_turned(level.lattice, things.items(), min(level.finish_cells, default=level.dice[0][0])))


def answer_of(study: Study) -> frozenset[Picture]:
    """Give the moves of a puzzle's lines, its goals and the dice that touch its key, as one value to compare."""
    level = study.level
    placed = [(each.cells[0], f"{turn} {each.kind}") for line in study.lines for turn, each in enumerate(line)]
    around = [(cell, "die") for cell in study.start.dice_around(study.key.cell)]
    goals = [(cell, "goal") for cell in (*level.finish_cells, *level.gems)]
    return frozenset(_turned(level.lattice, placed + around + goals, study.key.cell))


def _turned(lattice: Lattice, things: Iterable[tuple[Cell, str]], origin: Cell) -> Iterator[Picture]:
    x0, y0, z0 = lattice.middle(origin)
    offsets = [(x - x0, y - y0, z - z0, what) for cell, what in things for x, y, z in [lattice.middle(cell)]]
    ways = product((1, -1), (1, -1), (False, True)) if lattice is Lattice.CUBE else ((1, 1, False), (-1, 1, False))
    for across, along, swap in ways:
        yield frozenset(
            ((z * along, y, x * across) if swap else (x * across, y, z * along), what) for x, y, z, what in offsets
        )
