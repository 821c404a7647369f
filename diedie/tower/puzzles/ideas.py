"""This works out what a key is for, as far as its lines of play can tell."""

from collections.abc import Sequence
from enum import Enum, auto
from statistics import fmean

from diedie.tower.balance import Balance
from diedie.tower.dice import DieKind, without
from diedie.tower.lattice import Cell
from diedie.tower.puzzles.lines import LineOfPlay, cascades_of, lines_from
from diedie.tower.puzzles.solver import Solver
from diedie.tower.structure import Move, Structure

_FAR = 36  # dice: more than any supply can lay


class Idea(Enum):
    """An idea is the purpose of a key, and is a puzzle's first hint. diedie/sentences.py words each one."""

    FINISH = auto()
    PIER = auto()
    COUNTERWEIGHT = auto()
    SPEND_ROOM = auto()
    PLUG = auto()
    DETOUR = auto()
    BRANCHES = auto()
    FORCE = auto()
    SHIELD = auto()
    GEM = auto()
    THAW = auto()
    LEAN = auto()
    CASH = auto()
    PREPARE = auto()


def idea_of(structure: Structure, key: Move, supply: Sequence[DieKind]) -> Idea:
    afters = [structure.with_cascade(*cascade) for cascade in cascades_of(structure, key)]
    if all(after.meets_goal for after in afters):
        return Idea.FINISH
    line = next(line for line in lines_from(structure, key, supply) if len(line) > 1)
    first = structure.with_cascade(*line[0])
    if idea := _idea_of_a_piece(structure, afters, line):
        return idea
    if target := structure.level.goal.target:
        pays = min(after.points for after in afters) - structure.points
        return Idea.CASH if pays * len(line) >= target - structure.points else Idea.PREPARE
    is_slow = Solver(first).dice_to_go(_FAR) >= Solver(structure).dice_to_go(_FAR)
    if all(after.footing != structure.ahead.footing for after in afters) and _needs_footing(structure, line):
        return Idea.PIER
    if is_slow and _leans_back(structure, line) and _wins_weightless(structure, without(supply, key.kind)):
        return Idea.COUNTERWEIGHT
    if is_slow and (shut := _shut_beside(structure, first, line)):
        filled = {die for cell in shut for die in structure.dice_around(cell) if first.is_full(die)}
        return Idea.SPEND_ROOM if filled else Idea.PLUG
    if is_slow:
        return Idea.DETOUR
    return Idea.BRANCHES if len(afters) > 1 else Idea.FORCE


def _idea_of_a_piece(structure: Structure, afters: list[Structure], line: LineOfPlay) -> Idea | None:
    level, first = structure.level, afters[0]
    if all(after.gems_left != structure.gems_left for after in afters):
        return Idea.GEM
    if any(cell in level.glass_cells for cell in set(first.closed_cells()) - set(structure.closed_cells())):
        return Idea.SHIELD
    end = structure.after_turn(structure.turns + len(line))
    for after in afters:
        later = after.after_turn(end.turns)
        if end.balance is not Balance.STEADY and later.margin > end.margin:
            return Idea.THAW if end.ground.has_thawed else Idea.LEAN
    beside = (other for cell in line[0].cells for other in level.lattice.neighbours(cell))
    return Idea.THAW if any(level.ice_cells.get(cell) == first.turns for cell in beside) else None


def _needs_footing(structure: Structure, line: LineOfPlay) -> bool:
    """Tell whether the finished structure would topple from the footing that there is now."""
    end = structure
    for cascade in line:
        end = end.with_cascade(*cascade)
    return structure.after_turn(end.turns).footing.margin(*end.plumb_point) < 0


def _leans_back(structure: Structure, line: LineOfPlay) -> bool:
    """Tell whether the first cascade lies across the centre of mass from the last."""

    def arm(cells: Sequence[Cell], axis: int) -> float:
        return fmean(structure.level.lattice.middle(cell)[axis] for cell in cells) - structure.centre_of_mass[axis]

    return sum(arm(line[0].cells, axis) * arm(line[-1].cells, axis) for axis in (0, 2)) < 0


def _wins_weightless(structure: Structure, supply: Sequence[DieKind]) -> bool:
    return Solver(structure, stands=lambda _: True).wins(supply)


def _shut_beside(before: Structure, after: Structure, line: LineOfPlay) -> set[Cell]:
    """Find the cells that the first cascade took or closed, beside a later die that spawns."""
    spawning = (cell for kind, cells in line[1:] for cell in cells[: len(kind.dice) - 1])
    beside = {other for cell in spawning for other in before.level.lattice.neighbours(cell)}
    return {cell for cell in beside if before.is_free(cell) and not after.is_free(cell)}
