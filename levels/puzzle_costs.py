"""Gives a puzzle the cost that the finder lowers: for clutter, for a second key, and for being dull."""

from functools import cache
from itertools import islice
from math import exp, inf, log
from typing import NamedTuple

from diedie.errors import BadInput
from diedie.tower.dice import Trait
from diedie.tower.lattice import Cell, Lattice
from diedie.tower.level import Level
from diedie.tower.puzzles.proof import keys_among
from diedie.tower.puzzles.solver import Solver
from diedie.tower.puzzles.themes import KeyAnalysis, Theme
from diedie.tower.start_check import check_start
from diedie.tower.structure import Structure
from levels.puzzle_changes import Piece
from levels.puzzle_standard import LEAST_MOVES, LEAST_SEEN, MOST_LINES, Study, sight_lines

POSITIONS = (0, 600, 3000, 8000, 16000, 20000)  # for a proof, by the dice of the supply: it must stay quick to answer

_POSITIONS_FOR_POINTS = 5  # times as many, since no distance rules a move out
_UNSOUND = 0.6  # the least that a second key costs
_DOUBLE_KEY, _MISSING_DIE, _NEAR_FINISH, _IDLE_PIECE = 0.6, 2.0, 1.0, 1.2
_LEAST_TARGET = 60
_FORWARD = Theme.LAST_DIE, Theme.CASH_IN, Theme.TWO_THREATS, Theme.ORDER, Theme.FORCED  # whose keys need not be quiet
_COMMON = {Theme.PLUG, Theme.BLOCK}
_OF_BALANCE = Theme.COUNTERWEIGHT, Theme.FOOTHOLD


class Wanted(NamedTuple):
    """Describes the kind of puzzle to look for."""

    lattice: Lattice
    dice: int
    theme: Theme | None = None
    pieces: tuple[Piece, ...] = ()  # that it must turn on
    traits: tuple[Trait, ...] = ()  # of which it must turn on one at least
    reach: int = 3  # the dice that it should take, at least, to join the start to the finish

    @property
    def is_for_points(self) -> bool:
        return self.theme in (Theme.CASH_IN, Theme.SET_UP)

    @property
    def is_of_balance(self) -> bool:
        weighs = {Trait.LEAD, Trait.FEATHER} & {*self.traits}
        return self.theme in _OF_BALANCE or bool(weighs or {Piece.WINDS, Piece.ICE} & {*self.pieces})


def cost_of(level: Level, wanted: Wanted, most: float) -> tuple[float, Study | None]:
    """Return the puzzle's cost, which is lower for a better one, and its study if it is sound.

    The work stops once the cost passes `most`.
    """
    cost = _MISSING_DIE * (wanted.dice - len(level.puzzle)) + _IDLE_PIECE * _missing(level, wanted)
    if cost > most or not ((level.finish_cells or level.target) and _has_room(level)):
        return inf, None
    if (cost := cost + _cost_of_clutter(level)) > most or not _is_grounded(level):
        return inf, None
    try:
        return _cost_by_solver(check_start(level), wanted, cost, most)
    except BadInput:
        return inf, None


def budget_for(level: Level) -> int:
    return POSITIONS[len(level.puzzle)] * (_POSITIONS_FOR_POINTS if level.target else 1)


def _missing(level: Level, wanted: Wanted) -> int:
    lacks_trait = bool(wanted.traits) and not any(kind.trait for kind in level.puzzle)
    return sum(not getattr(level, piece) for piece in wanted.pieces) + lacks_trait


def _cost_by_solver(start: Structure, wanted: Wanted, cost: float, most: float) -> tuple[float, Study | None]:
    level, supply, budget = start.level, start.level.puzzle, budget_for(start.level)
    solver, moves = Solver(start, budget), start.legal_moves(supply)
    cost += 0.3 * max(0, LEAST_MOVES + 1 - len(moves))
    if level.target:
        cost += max(0, log(_LEAST_TARGET / level.target))
    else:
        # Left alone, nearly every finish would lie two cells off.
        cost += _NEAR_FINISH * max(0, wanted.reach - solver.dice_to_go(wanted.reach))
    if cost > most or solver.wins(supply, len(supply) - 1):
        return inf, None  # puzzles with a spare die are so many that the search would never leave them
    unsound = _UNSOUND + cost_of_dullness(None, wanted)
    most_keys = max(1, int(exp(min(2, (most - cost - unsound) / _DOUBLE_KEY))))
    keys = list(islice(keys_among(solver, moves, supply), most_keys + 1))
    if not 0 < len(keys) <= most_keys:
        return inf, None
    is_whole = len(supply) == wanted.dice
    is_sound = len(keys) == 1 and is_whole and (not supply[1:] or len(solver.cascades(*keys[0])) <= MOST_LINES)
    if not is_sound and cost + unsound > most:
        return inf, None
    analysis = KeyAnalysis(start, keys[0], supply, 4 * budget)
    if (supply[1:] or is_whole) and not _is_on_theme(analysis, wanted):
        return inf, None
    if not is_sound:
        return cost + unsound + _DOUBLE_KEY * log(len(keys)), None
    study = Study(level, budget, analysis)
    if (cost := cost + cost_of_dullness(study, wanted)) > most:
        return inf, None
    if _missing(level, wanted) or any(study.idle_pieces()) or study.idle_traits():
        return cost + _IDLE_PIECE, None
    return cost, study


def _is_on_theme(key: KeyAnalysis, wanted: Wanted) -> bool:
    """Plugs and blocks are so common that a search for another theme must never stray into them."""
    if wanted.theme is None:
        return True
    may_shut = wanted.theme in {*_COMMON, Theme.SACRIFICE, Theme.CROWDING} or wanted.is_for_points
    return key.has(wanted.theme) and (may_shut or not key.ways_of_shutting & _COMMON)


def cost_of_dullness(study: Study | None, wanted: Wanted) -> float:
    if study is None:
        return 1.0
    cost = 0.3 * (wanted.dice > 1 and len(set(study.level.puzzle)) == 1)
    cost += 0.7 * (wanted.theme not in _FORWARD and not study.is_quiet)
    cost += 0.1 * max(0, study.branches - 4) + 0.02 * max(0, len(study.lines) - 10)
    if wanted.theme is None:
        cost += 0.5 * bool(study.analysis.ways_of_shutting & _COMMON)
    if wanted.lattice is Lattice.CUBE:
        cost += 0.4 * _hidden(study.level, study.cells_that_matter() - set(study.start.dice))
    return cost


def _cost_of_clutter(level: Level) -> float:
    cells = {cell for cell, _ in level.dice}
    # Stone hides more on the cube lattice, and a tall puzzle is small on screen.
    stone = 0.12 * len(level.stone) + (0.004 if level.lattice is Lattice.HEX else 0.018) * len(level.solid_cells)
    top = max(cell[1] for cell in cells | level.solid_cells | level.finish_cells)
    return (
        0.06 * len(cells)
        + stone
        + 0.1 * (len(level.glass) + len(level.ice) + len(level.winds))
        + 0.15 * max(0, top - 5)
        + 0.4 * _hidden(level, cells | level.finish_cells | level.glass_cells | {*level.gems})
        + (len(cells) < 3) / 2
    )


def _hidden(level: Level, cells: set[Cell]) -> int:
    """Estimate quickly how many of these cells the opening view hides."""
    if level.lattice is Lattice.HEX:
        return 0
    solid = level.solid_cells | {cell for cell, _ in level.dice}
    covers = _sight_lines_through()

    def points_seen(x: int, y: int, z: int) -> int:
        covered = {line for a, b, c in solid for line in covers.get((a - x, b - y, c - z), ())}
        return len(sight_lines()) - len(covered)

    return sum(points_seen(*cell) <= LEAST_SEEN for cell in cells)


@cache
def _sight_lines_through() -> dict[Cell, set[int]]:
    """Give, for each offset from a cell, the numbers of the sight lines that pass through it."""
    lines = sight_lines()
    return {at: {number for number, line in enumerate(lines) if at in line} for line in lines for at in line}


def _has_room(level: Level) -> bool:
    """Say whether each die has a cell of its own, which rules out many changes before a structure is built."""
    cells = {cell for cell, _ in level.dice}
    return len(cells) == len(level.dice) and cells.isdisjoint(level.solid_cells | level.finish_cells)


def _is_grounded(level: Level) -> bool:
    """Say whether all the stone is joined to the table, with its ice and without, and all the glass is supported."""
    stands = all(y == 0 or (x, y - 1, z) in level.stone_cells for x, y, z in level.glass_cells)
    is_apart = sum(box.volume for box in level.glass) == len(level.glass_cells - level.solid_cells)
    is_above = all(box.low[1] >= 0 for box in level.solid_boxes + level.glass)
    is_joined = all(_is_joined(level, solid) for solid in {level.solid_cells, level.stone_cells})
    return stands and is_apart and is_above and is_joined


def _is_joined(level: Level, solid: frozenset[Cell]) -> bool:
    seen = set(waiting := [cell for cell in solid if cell[1] == 0])
    for cell in waiting:
        fresh = solid.intersection(level.lattice.neighbours(cell)) - seen
        seen |= fresh
        waiting += fresh
    return len(seen) == len(solid)
