"""Measures a puzzle against the standard for shipped ones. The finder, the list of puzzles and the tests use it."""

from collections.abc import Iterator, Set
from dataclasses import replace
from functools import cache, cached_property, reduce
from itertools import product
from math import ceil, log2

import numpy as np
from panda3d.core import Camera, NodePath

from diedie.tower.balance import Balance
from diedie.tower.dice import DieKind, without
from diedie.tower.lattice import Cell, Lattice, as_array
from diedie.tower.level import Level
from diedie.tower.physics import may_stand, stands
from diedie.tower.players import Player
from diedie.tower.players.distances import nearest_cells
from diedie.tower.puzzles.lines import LineOfPlay, up_to_goal
from diedie.tower.puzzles.proof import Proof, prove
from diedie.tower.puzzles.solver import MOST_POSITIONS, Solver
from diedie.tower.puzzles.themes import MOST_ENDINGS, KeyAnalysis, Theme
from diedie.tower.rules import Game, Move, Outcome, new_game, play_move
from diedie.tower.structure import Structure
from diedie.ui.input.aiming import Ray, walk
from diedie.ui.scene.camera.framing import PUZZLE_ANGLES, AutoCamera, LevelLayout
from diedie.ui.scene.camera.orbit import OrbitCamera
from diedie.ui.toolkit.geometry2d import Rect

LESSONS = 10  # the first puzzles, which may be small and easy
LEAST_MOVES = 8
LEAST_TARGET = 50  # points
_BRANCHES_A_DIE, _MOST_STARTING_DICE = 3, 9
_CLOSE = 0.9  # of the target, which no second move may be sure of
MOST_LINES = 12  # that must be held in the head, not counting the ways that a last cascade ends

_SAMPLES = np.array([(0, 0, 0), *product((-0.3, 0.3), repeat=3)])  # points of a cell that are looked for
LEAST_SEEN = 3


class Study:
    """Holds a puzzle's proof, and works out each further fact about it when that is first asked for."""

    def __init__(self, level: Level, budget: int = MOST_POSITIONS, analysis: KeyAnalysis | None = None) -> None:
        """The finder has already analysed the key, and so seldom needs the rest of the proof."""
        self.level, self.start = level, analysis.start if analysis else Structure.at_start(level)
        self._budget, self._analysis = 4 * budget, analysis

    @cached_property
    def proof(self) -> Proof:
        return prove(self.level, self._budget)

    @cached_property
    def analysis(self) -> KeyAnalysis:
        return self._analysis or KeyAnalysis(self.start, self.proof.keys[0], self.level.puzzle, self._budget)

    @property
    def key(self) -> Move:
        return self.analysis.key

    @property
    def is_sound(self) -> bool:
        return len(self.proof.keys) == 1 and not self.proof.spare

    def dull_points(self) -> Iterator[str]:
        """Yield what makes a sound puzzle dull."""
        level = self.level
        if level.target and level.target < LEAST_TARGET:
            yield "its target is a trifle"
        goals = {*level.finish_cells, *level.gems}
        if all(each.cells[0] in goals for line in self.lines for each in line):
            yield "each die goes straight on a goal"
        if self.branches > _BRANCHES_A_DIE * len(level.puzzle):
            yield "it is more counting than thinking"
        if len(level.dice) > _MOST_STARTING_DICE:
            yield "it is cluttered"
        if level.target and len(prove(replace(level, target=ceil(_CLOSE * level.target)), self._budget).keys) > 1:
            yield "it turns on a few points"

    @property
    def lines(self) -> list[LineOfPlay]:
        return self.analysis.lines

    @property
    def branches(self) -> int:
        return len({line[:-1] for line in self.lines})

    @property
    def key_branches(self) -> bool:
        return len({line[0] for line in self.lines}) > 1

    @property
    def is_quiet(self) -> bool:
        """A quiet key is not among the cells nearest the finish, or pays less than its share of the target."""
        if not self.level.goal.has_finish:
            return self.analysis.pays_little()
        cells = sorted({move.cell for move in self.start.legal_moves(self.level.puzzle)})
        return self.key.cell not in nearest_cells(self.level, cells)

    @cached_property
    def theme(self) -> Theme:
        return next(self.analysis.themes())

    @property
    def difficulty(self) -> float:
        """Return log2 of the solver's positions times the first moves times the branches, plus 2 for a quiet key."""
        return log2(self.proof.positions * self.proof.moves * self.branches) + 2 * self.is_quiet

    def beats_rote(self) -> bool:
        """Say whether the rote player, or the greedy one for points, loses whichever of its best moves it picks."""
        player = Player.ROTE if self.level.goal.has_finish else Player.GREEDY

        def may_win(game: Game) -> bool:
            if game.is_over:
                return game.outcome is Outcome.WON
            return any(may_win(play_move(game, move, _stands)[0]) for move in player.best_moves(game.position))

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
                if (proof.keys, proof.spare) == ((self.key,), ()):
                    yield name

    def idle_traits(self) -> list[DieKind]:
        """List the special dice of the supply that could be plain, and leave the puzzle as it is."""

        def is_idle(kind: DieKind) -> bool:
            plainer = replace(self.level, puzzle=(*without(self.level.puzzle, kind), kind.colour))
            proof = prove(plainer, self._budget)
            return not proof.spare and [(key.colour, key.cell) for key in proof.keys] == [
                (self.key.colour, self.key.cell)
            ]

        return [kind for kind in self.level.puzzle if kind.trait and is_idle(kind)]

    @property
    def is_playable(self) -> bool:
        moves = len(self.start.legal_moves(self.level.puzzle))
        return moves >= LEAST_MOVES and self.branches <= MOST_LINES and len(self.lines) <= MOST_ENDINGS

    def shortcomings(self) -> Iterator[str]:
        """Yield each way in which the puzzle misses the standard, the quickest to find first."""
        if not self.is_sound:
            yield "it has not just one key, or has a spare die"
            return
        if not self.is_playable:
            yield "it has too few first moves, or too many lines"
        yield from self.dull_points()
        yield from (f"its {piece} makes no difference" for piece in self.idle_pieces())
        yield from (f"its {kind} could be plain" for kind in self.idle_traits())
        if not self.beats_rote():
            yield "the rote player can solve it"
        yield from (f"{list(cell)} is hidden" for cell in self.hidden_cells())
        yield from (f"{kind} at {list(cell)} can win by a teeter or a brace" for kind, cell in self.loopholes())
        if prove(self.level, stands=bullet_allows).keys != self.proof.keys:
            yield "Bullet allows a second key"

    def loopholes(self) -> Iterator[Move]:
        """Yield the other first moves that, after the cascade that answers them, can win by a teeter or a brace."""
        start = new_game(self.level, "")
        for move in start.position.legal_moves():
            game, _ = play_move(start, move, _stands)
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
        if self.level.lattice is Lattice.HEX:
            return []  # a wall is seen from the front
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


def _stands(structure: Structure) -> bool:
    """Give the verdict of play, without troubling Bullet about a steady structure."""
    return structure.balance is Balance.STEADY or bullet_allows(structure)


def bullet_allows(structure: Structure) -> bool:
    return may_stand(structure) and stands(structure)
