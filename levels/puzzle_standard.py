"""Measures a puzzle against the standard for shipped ones. The finder, the list of puzzles and the tests use it."""

from collections.abc import Iterator, Set
from dataclasses import replace
from functools import cache, cached_property, reduce
from itertools import islice, product
from math import log2

import numpy as np
from panda3d.core import Camera, NodePath

from diedie.tower.balance import Balance
from diedie.tower.lattice import Cell, Lattice, as_array
from diedie.tower.level import Level
from diedie.tower.physics import may_stand, stands
from diedie.tower.players import Player
from diedie.tower.players.distances import nearest_cells
from diedie.tower.puzzles.ideas import Idea, idea_of
from diedie.tower.puzzles.lines import LineOfPlay, lines_from, up_to_goal
from diedie.tower.puzzles.proof import prove
from diedie.tower.puzzles.solver import MOST_POSITIONS, Solver
from diedie.tower.rules import Game, Move, Outcome, new_game, play_move
from diedie.tower.structure import Structure
from diedie.ui.input.aiming import Ray, walk
from diedie.ui.scene.camera.framing import PUZZLE_ANGLES, AutoCamera, LevelLayout
from diedie.ui.scene.camera.orbit import OrbitCamera
from diedie.ui.toolkit.geometry2d import Rect

LESSONS = 10  # the first puzzles, which may be small and easy
LEAST_MOVES = 8
MOST_LINES = 12  # that must be held in the head, not counting the ways that a last cascade ends
MOST_ENDINGS = 60  # counting those too
LEAST_DIFFERENCE = 6  # cells, between any two puzzles

_SAMPLES = np.array([(0, 0, 0), *product((-0.3, 0.3), repeat=3)])  # points of a cell that are looked for
LEAST_SEEN = 3


class Study:
    """Holds a puzzle's proof, and works out each further fact about it when that is first asked for."""

    def __init__(self, level: Level, budget: int = MOST_POSITIONS) -> None:
        self.level, self.start, self.proof = level, Structure.at_start(level), prove(level, budget)
        self._budget = 4 * budget

    @property
    def key(self) -> Move:
        return self.proof.keys[0]

    @property
    def is_sound(self) -> bool:
        return len(self.proof.keys) == 1 and not self.proof.spare

    @cached_property
    def lines(self) -> list[LineOfPlay]:
        return list(islice(lines_from(self.start, self.key, self.level.puzzle), MOST_ENDINGS + 1))

    @property
    def branches(self) -> int:
        return len({line[:-1] for line in self.lines})

    @property
    def key_branches(self) -> bool:
        return len({line[0] for line in self.lines}) > 1

    @property
    def is_quiet(self) -> bool:
        cells = sorted({move.cell for move in self.start.legal_moves(self.level.puzzle)})
        return self.key.cell not in nearest_cells(self.level, cells)

    @cached_property
    def idea(self) -> Idea:
        return idea_of(self.start, self.key, self.level.puzzle)

    @property
    def difficulty(self) -> float:
        """Return log2 of the solver's positions times the first moves times the branches, plus 2 for a quiet key."""
        return log2(self.proof.positions * self.proof.moves * self.branches) + 2 * self.is_quiet

    def beats_rote(self) -> bool:
        """Say whether the rote player loses, whichever of its equally good moves it picks."""

        def may_win(game: Game) -> bool:
            if game.is_over:
                return game.outcome is Outcome.WON
            return any(may_win(play_move(game, move, stands)[0]) for move in Player.ROTE.best_moves(game.position))

        return not may_win(new_game(self.level, ""))

    def idle_pieces(self) -> Iterator[str]:
        """Yield the kinds of piece without which the puzzle would have the same one key, and need all its dice."""
        level = self.level
        plainer = (
            ("glass", replace(level, glass=())),
            ("gems", replace(level, gems=())),
            ("wind", replace(level, winds=())),
            ("ice", replace(level, ice=())),
            ("melting", replace(level, ice=(), stone=level.solid_boxes)),
        )
        for name, other in plainer:
            if other != level and Structure.at_start(other).balance is Balance.STEADY:
                proof = prove(other, self._budget)
                if (proof.keys, proof.spare) == (self.proof.keys, ()):
                    yield name

    def loopholes(self) -> Iterator[Move]:
        """Yield the other first moves that, after the cascade that answers them, can win by a teeter or a brace."""
        start = new_game(self.level, "")
        for move in start.position.legal_moves():
            game, _ = play_move(start, move, stands)
            goes_on = not game.is_over and Solver(game.structure, stands=bullet_allows).wins(game.held)
            if move != self.key and (goes_on or game.outcome is Outcome.WON):
                yield move

    def cells_that_matter(self) -> set[Cell]:
        """Return the start, the finish, the gems, the glass, and every cell of a line of play up to the finish."""
        cells = {*self.start.dice.keys(), *self.level.finish_cells, *self.level.gems, *self.level.glass_cells}
        for *first, last in self.lines:
            before = reduce(lambda structure, cascade: structure.with_cascade(*cascade), first, self.start)
            cells.update(up_to_goal(before, last), *(cascade.cells for cascade in first))
        return cells

    def hidden_cells(self) -> list[Cell]:
        """Return the cells that matter and that the stone or the starting dice hide in the opening view."""
        solid = self.level.solid_cells | set(self.start.dice)
        return [cell for cell, points in self.points_seen(solid).items() if points < LEAST_SEEN]

    def points_seen(self, opaque: Set[Cell]) -> dict[Cell, int]:
        """Count, for each cell that matters, how many of its nine sample points show in the opening view."""
        lattice, camera = self.level.lattice, OrbitCamera(NodePath(Camera("opening")))
        camera.fit_window(Rect(0, 0, 1280, 720), Rect(264, 22, 812, 570))
        middles, layout = lattice.middles(as_array(list(self.start.dice))), LevelLayout(self.start)
        AutoCamera(camera, layout, lattice).follow(self.start, middles.min(0) - 0.5, middles.max(0) + 0.5, middles)
        eye, bounds = camera.goal.eye, (tuple(layout.low - 3), tuple(layout.high + 3))

        def count(cell: Cell) -> int:
            rays = (Ray(tuple(point), tuple(eye - point)) for point in lattice.middle(cell) + _SAMPLES)
            return sum(all(at == cell or at not in opaque for _, at in walk(lattice, ray, bounds)) for ray in rays)

        return {cell: count(cell) for cell in sorted(self.cells_that_matter())}


@cache
def sight_lines() -> list[list[Cell]]:
    """Return, for each sample point of a cube cell, the offsets of the cells between it and a distant camera."""
    towards, bounds = tuple(-PUZZLE_ANGLES[Lattice.CUBE].axes[2]), ((-4, -4, -4), (4, 4, 4))
    rays = (Ray(tuple(point), towards) for point in Lattice.CUBE.middle((0, 0, 0)) + _SAMPLES)
    return [[cell for _, cell in walk(Lattice.CUBE, ray, bounds)][1:] for ray in rays]


def bullet_allows(structure: Structure) -> bool:
    return may_stand(structure) and stands(structure)


def difference(one: Level, other: Level) -> float:
    """Count the cells near the play in which two puzzles differ, with their finishes laid together.

    One is turned and mirrored to match the other as well as it can.
    """
    if one.lattice is not other.lattice:
        return float("inf")
    own, others = _near_the_play(one), _near_the_play(other)
    swaps = (False, True) if one.lattice is Lattice.CUBE else (False,)
    views: Iterator[dict[tuple[float, ...], str]] = (
        {(z * along, y, x * across) if swap else (x * across, y, z * along): what for (x, y, z), what in own.items()}
        for across, along, swap in product((1, -1), (1, -1), swaps)
    )
    return min(sum(view.get(place) != others.get(place) for place in view.keys() | others.keys()) for view in views)


def _near_the_play(level: Level) -> dict[tuple[float, ...], str]:
    """Name what is in each cell within two steps of the dice or the finish, by its offset from the finish."""
    lattice, dice = level.lattice, {cell: die.colour.value for cell, die in level.dice}
    near = {*dice, *level.finish_cells}
    for _ in range(2):
        near.update(*map(lattice.neighbours, list(near)))
    origin = np.array(lattice.middle(min(level.finish_cells)))
    pieces = (level.solid_cells, "stone"), (level.ice_cells, "ice"), (level.glass_cells, "glass"), (level.gems, "gem")
    things = {cell: name for cells, name in pieces for cell in near.intersection(cells)} | dice
    return {tuple((lattice.middle(cell) - origin).tolist()): what for cell, what in things.items()}
