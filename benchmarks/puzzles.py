"""These measure how fast the solver is on the shipped puzzles."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from benchmarks.timing import milliseconds
from diedie.campaign.catalogue import puzzles, read_level
from diedie.tower.dice import Colour, SpecialDie, Trait
from diedie.tower.formats.level import MOST_SUPPLY, MOST_TARGET, MOST_WINDS
from diedie.tower.lattice import Box
from diedie.tower.level import Ice, Level, Wind
from diedie.tower.physics import stands
from diedie.tower.puzzles.proof import keys_among, prove
from diedie.tower.puzzles.solver import Solver, TooLarge
from diedie.tower.puzzles.worst_cascade import worst_cascade
from diedie.tower.rules import new_game
from diedie.tower.structure import Structure
from tests.support import TESTS
from tests.support.plain import PlainSolver


def solver_times() -> tuple[float, float]:
    """Time the game's solver as it finds the keys of every puzzle, and then the plain solver."""
    starts = [Structure.at_start(each.level) for each in puzzles()]

    def keys(start: Structure) -> object:
        return list(
            keys_among(Solver(start), start.legal_moves(start.level.supply.entries), start.level.supply.entries)
        )

    ours = milliseconds(lambda: [keys(start) for start in starts])
    return ours, milliseconds(lambda: [PlainSolver(start).keys(start.level.supply.entries) for start in starts])


def slowest_cascade() -> float:
    """Time the slowest search for a worst cascade, among all first moves. Later moves have fewer dice to search."""
    positions = (new_game(each.level, "").position for each in puzzles())
    return max(
        milliseconds(partial(worst_cascade, position.structure, move, position.held_after(move.kind), stands))
        for position in positions
        for move in position.legal_moves()
    )


def slowest_giving_up() -> float:
    """Time the solver's slowest refusal of a puzzle that is too large, with each piece at its limit or with none."""
    with_gems = read_level(TESTS / "faults" / "puzzle-32-gems.toml")
    bare = replace(with_gems, gems=())
    levels = (
        with_gems,
        bare,
        replace(with_gems, puzzle=(Colour.RED,) * MOST_SUPPLY, gems=with_gems.gems[::3]),
        replace(bare, glass=(Box((-40, 9, -40), (40, 22, 40)),)),
        replace(bare, ice=tuple(Ice(Box((-40, 3, z), (40, 200, z)), z + 3) for z in range(-2, 4))),
        replace(bare, winds=tuple(Wind(turn, (0.001 * turn, -0.1)) for turn in range(1, MOST_WINDS + 1))),
        replace(bare, puzzle=(SpecialDie(Colour.RED, Trait.HUGGING),) * MOST_SUPPLY, goal_height=12),
        replace(bare, goal_height=0, target=MOST_TARGET),
    )

    def prove_or_give_up(level: Level) -> None:
        with suppress(TooLarge):
            prove(level)

    return max(milliseconds(partial(prove_or_give_up, level)) for level in levels)
