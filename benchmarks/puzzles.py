"""How fast the solver is, on the shipped puzzles."""

from functools import partial

from benchmarks.headless import milliseconds
from diedie.campaign.catalogue import puzzles
from diedie.tower.physics import stands
from diedie.tower.puzzles.proof import keys_among, moves_of
from diedie.tower.puzzles.solver import Solver
from diedie.tower.puzzles.worst_cascade import worst_cascade
from diedie.tower.rules import new_game
from diedie.tower.structure import Structure
from tests.support.plain import PlainSolver


def solver_times() -> tuple[float, float]:
    """For the keys of every puzzle: ours, then the plain solver's."""
    starts = [Structure.at_start(each.level) for each in puzzles()]

    def keys(start: Structure) -> object:
        return list(keys_among(Solver(start), moves_of(start, start.level.puzzle), start.level.puzzle))

    ours = milliseconds(lambda: [keys(start) for start in starts])
    return ours, milliseconds(lambda: [PlainSolver(start).keys(start.level.puzzle) for start in starts])


def slowest_cascade() -> float:
    """Of every first move of every puzzle. Later moves have fewer dice to search."""
    positions = (new_game(each.level, "").position for each in puzzles())
    return max(
        milliseconds(partial(worst_cascade, position.structure, *move, position.held_after(move.colour), stands))
        for position in positions
        for move in position.legal_moves()
    )
