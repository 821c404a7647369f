"""Finds the goals that would make a puzzle of a position: a finish or a target that needs every die, and has one key.

One search of the solver's board tries every cell as the finish at once: it carries a set of spots, a bit for each.
"""

from bisect import bisect
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from diedie.tower.lattice import Box
from diedie.tower.level import Level
from diedie.tower.puzzles.chains import ChainLink, chain_of
from diedie.tower.puzzles.proof import keys_among
from diedie.tower.puzzles.search_board import GEMS, LEAST_VACANT, VACANT, SearchBoard
from diedie.tower.puzzles.solver import Solver, TooLarge
from diedie.tower.structure import Move, Structure

TARGET_STEP = 10  # points: every target is a round number

_TARGETS = range(TARGET_STEP, 128 * TARGET_STEP, TARGET_STEP)
_EVERYWHERE = -1


def with_finishes(start: Structure, budget: int) -> Iterator[tuple[Level, Move]]:
    """Yield the level with each finish that has one key and needs every die, and that key."""
    search, supply = _FinishSearch(start, budget), start.level.puzzle
    chains, board = tuple(map(chain_of, supply)), search.board
    undecided, once, keys = ~search.won(chains, len(chains) - 1, 0, _EVERYWHERE), 0, dict[Move, int]()
    for move in start.legal_moves(supply):
        place, spot = supply.index(move.kind), board.spot_of(move.cell)
        rest = chains[:place] + chains[place + 1 :]
        keys[move] = search.won_after(spot, chains[place], rest, len(rest), 0, undecided)
        undecided, once = undecided & ~(once & keys[move]), once | keys[move]
    for move, spots in keys.items():
        for spot, cell in enumerate(board.cells):
            if (spots & undecided) >> spot & 1 and not board.goals[spot]:
                yield replace(start.level, goal_height=1, finish=(Box(cell, cell),)), move


def with_target(start: Structure, budget: int) -> Iterator[tuple[Level, Move]]:
    """Yield the level with the highest target that is sure, and its key, if there is one key and it needs every die."""
    supply = start.level.puzzle

    def solver_for(target: int) -> Solver:
        return Solver(replace(start, level=replace(start.level, target=target)), budget)

    target = TARGET_STEP * bisect(_TARGETS, False, key=lambda target: not solver_for(target).wins(supply))
    if target and not (solver := solver_for(target)).wins(supply, len(supply) - 1):
        key, *others = islice(keys_among(solver, start.legal_moves(supply), supply), 2)
        yield from [] if others else [(replace(start.level, target=target), key)]


class _FinishSearch:
    """Each method is asked about some spots, and returns those of them at which a finish would be a sure win."""

    def __init__(self, start: Structure, budget: int) -> None:
        self.board = board = SearchBoard(start)
        self._budget, self._has_glass = budget, bool(start.level.glass)
        self._open = [board.spot_of(cell) for cell in sorted(start.open)] + board.ice
        self._gems = sum(1 << spot for _, spot in board.gems_among(GEMS))
        self._within: dict[tuple[int, int], int] = {}

    def won(self, chains: tuple[ChainLink, ...], dice: int, laid: int, asked: int) -> int:
        """Answer at the start of a turn, with up to so many `dice` to play. `laid` is the spots of the new dice."""
        board, has_gems = self.board, not self._gems & ~laid
        left = asked & ~laid if has_gems else asked
        spots = dict.fromkeys(self._open + [near for spot, _ in board.glued for near in board.around[spot]])
        for place, link in enumerate(chains if dice else ()):
            rest = chains[:place] + chains[place + 1 :]
            for spot in spots:
                if left and max(LEAST_VACANT, VACANT - link.limit) <= board.counters[spot] < VACANT:
                    left &= ~self.won_after(spot, link, rest, dice - 1, laid, left)
        return asked & ~left

    def won_after(
        self, spot: int, link: ChainLink, rest: tuple[ChainLink, ...], dice: int, laid: int, asked: int
    ) -> int:
        """Answer for a die at that spot, against every cascade from it."""
        board = self.board
        if not dice:
            reach = laid | self._spots_within(spot, link.length)
            asked = 0 if self._gems & ~reach else asked & reach
        if not asked or board.in_glass[spot]:
            return 0
        self._budget -= 1
        if self._budget < 0:
            raise TooLarge
        board.glue(spot, link)
        laid |= 1 << spot
        if not ((asked | self._gems) & ~laid or self._has_glass) and board.stays_steady(link.spawn):
            pass  # all are won already, wherever the cascade goes
        elif link.spawn and (spawns := board.spawns(spot, link)):
            for spawn in spawns:
                if not (asked := self.won_after(spawn, link.spawn, rest, dice, laid, asked)):
                    break
        elif not dice:
            asked = asked & laid if asked & laid and not self._gems & ~laid and board.is_steady() else 0
        elif board.is_steady():
            board.end_turn()
            asked = self.won(rest, dice, laid, asked)
            board.reopen_turn()
        else:
            asked = 0
        board.take_off()
        return asked

    def _spots_within(self, spot: int, dice: int) -> int:
        """Give the spots that a line of so many dice from this one could take."""
        if (spots := self._within.get((spot, dice))) is None:
            board, spots = self.board, 1 << spot
            for near in (board.around[spot] or board.look_round(spot)) if dice > 1 else ():
                if board.cells[near][1] >= 1:
                    spots |= self._spots_within(near, dice - 1)
            self._within[spot, dice] = spots
        return spots
