"""What a key is for, as far as that can be told from its lines."""

from collections.abc import Sequence
from enum import Enum
from statistics import fmean

from diedie.tower.dice import Colour, without
from diedie.tower.lattice import Cell
from diedie.tower.puzzles.lines import LineOfPlay, cascades_of, lines_from
from diedie.tower.puzzles.solver import Solver
from diedie.tower.structure import Move, Structure

_FAR = 36  # dice: more than any supply can lay


class Idea(Enum):
    """Each value is the first hint."""

    FINISH = "One die can finish now, whatever its cascade does."
    PIER = "Get a foot on more stone before you reach out."
    COUNTERWEIGHT = "Reaching out would tip the tower. Put weight on the other side first."
    SPEND_ROOM = "Fill one of the dice on purpose, to close the cells round it."
    PLUG = "A cascade would stray. Take or close the cell that it would stray to."
    DETOUR = "The next move gains no ground. It makes a place to build from."
    BRANCHES = "The cascade can go more than one way, and you have an answer to each."
    FORCE = "Build towards the finish, where the cascade has only one way to go."


def idea_of(structure: Structure, key: Move, supply: Sequence[Colour]) -> Idea:
    afters = [structure.with_cascade(*cascade) for cascade in cascades_of(structure, key)]
    if all(after.at_finish for after in afters):
        return Idea.FINISH
    line = next(line for line in lines_from(structure, key, supply) if len(line) > 1)
    first = structure.with_cascade(*line[0])
    is_slow = Solver(first).dice_to_go(_FAR) >= Solver(structure).dice_to_go(_FAR)
    if all(after.footing != structure.footing for after in afters) and _needs_footing(structure, line):
        return Idea.PIER
    if is_slow and _leans_back(structure, line) and _wins_weightless(structure, without(supply, key.colour)):
        return Idea.COUNTERWEIGHT
    if is_slow and (shut := _shut_beside(structure, first, line)):
        filled = {die for cell in shut for die in structure.dice_around(cell) if first.is_full(die)}
        return Idea.SPEND_ROOM if filled else Idea.PLUG
    if is_slow:
        return Idea.DETOUR
    return Idea.BRANCHES if len(afters) > 1 else Idea.FORCE


def _needs_footing(structure: Structure, line: LineOfPlay) -> bool:
    """Whether the finished structure would topple from the footing that there is now."""
    end = structure
    for cascade in line:
        end = end.with_cascade(*cascade)
    return structure.footing.margin(*end.centre_of_mass[::2]) < 0


def _leans_back(structure: Structure, line: LineOfPlay) -> bool:
    """Whether the first cascade lies across the centre of mass from the last."""

    def arm(cells: Sequence[Cell], axis: int) -> float:
        return fmean(structure.level.lattice.middle(cell)[axis] for cell in cells) - structure.centre_of_mass[axis]

    return sum(arm(line[0].cells, axis) * arm(line[-1].cells, axis) for axis in (0, 2)) < 0


def _wins_weightless(structure: Structure, supply: Sequence[Colour]) -> bool:
    return Solver(structure, stands=lambda _: True).wins(supply)


def _shut_beside(before: Structure, after: Structure, line: LineOfPlay) -> set[Cell]:
    """The cells that the first cascade took or closed, beside a later die that spawns."""
    spawning = (cell for colour, cells in line[1:] for cell in cells[: colour.limit - 1])
    beside = {other for cell in spawning for other in before.level.lattice.neighbours(cell)}
    return {cell for cell in beside if before.is_free(cell) and not after.is_free(cell)}
