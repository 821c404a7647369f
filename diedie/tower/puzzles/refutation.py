"""A refutation says why a move has lost a puzzle's sure win. The window puts it into words."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import Enum, auto
from itertools import takewhile
from operator import eq
from typing import NamedTuple

from diedie.tower.balance import TEETER, Balance
from diedie.tower.dice import DieKind, without
from diedie.tower.enclosures import closing_dice, enclosures
from diedie.tower.lattice import Cell
from diedie.tower.puzzles.lines import Cascade
from diedie.tower.puzzles.lucky_solver import LuckySolver
from diedie.tower.puzzles.proof import keys_among
from diedie.tower.puzzles.solver import Solver, TooLarge
from diedie.tower.structure import Move, Structure

_BUDGET = 20_000  # positions for each search for a reason, since the player is waiting for the cascade

Cells = tuple[Cell, ...]


class Flaw(Enum):
    """These are the things that can be wrong with a move. Those of a try concern the most promising next move."""

    PUT_IN_GLASS = auto()
    STRAYED_INTO_GLASS = auto()
    TIPPED = auto()
    UNSTEADY = auto()  # it stands, but by a teeter or a brace
    STRAYED = auto()  # another of its cascades would have kept the sure win
    CLOSED_FINISH = auto()
    CLOSED_GEM = auto()
    FELL_SHORT = auto()  # it was the last die
    NO_ROOM = auto()
    NEEDED_LATER = auto()
    OUT_OF_REACH = auto()  # whatever the luck
    TRY_TIPS = auto()
    TIPS_LATER = auto()
    TRY_SHATTERS = auto()
    TRY_STRAYS = auto()
    NEEDS_LUCK = auto()
    UNEXPLAINED = auto()  # the searches for a plainer reason were too large


class Refutation(NamedTuple):
    flaw: Flaw
    cell: Cell | None = None  # that the reason speaks of
    best_try: Cascade | None = None  # as far as the cell where it goes wrong, or whole if it tips the tower


def refutation(before: Structure, supply: Sequence[DieKind], played: Cascade, stood: bool) -> Refutation | None:
    """Say why the turn lost the sure win. Return None if it kept it, had none to lose, or is too large to prove."""
    after, rest = before.with_cascade(*played), without(supply, played.kind)
    if after.meets_goal and stood and not after.is_shattered:
        return None
    try:
        if _is_sure_after(Solver(before), played, rest) or not Solver(before).wins(supply):
            return None
    except TooLarge:
        return None
    if after.is_shattered:
        cell = next(filter(before.level.glass_cells.__contains__, played.cells))
        return Refutation(Flaw.PUT_IN_GLASS if cell == played.cells[0] else Flaw.STRAYED_INTO_GLASS, cell)
    if after.balance is not Balance.STEADY or not stood:
        return Refutation(Flaw.UNSTEADY if stood else Flaw.TIPPED)
    searches: Sequence[Callable[[], Refutation | None]] = (
        lambda: _stray(before, played, rest),
        lambda: _dead_end(before, after, rest),
        lambda: _needed_later(before, after, played.kind, rest),
        lambda: None if LuckySolver(after, _BUDGET).wins(rest) else Refutation(Flaw.OUT_OF_REACH),
        lambda: _loss_of_balance(after, rest),
        lambda: _best_try(after, rest),
    )
    for search in searches:
        with suppress(TooLarge):
            if found := search():
                return found
    return Refutation(Flaw.UNEXPLAINED)


def _stray(before: Structure, played: Cascade, rest: Sequence[DieKind]) -> Refutation | None:
    """Find the cell at which the cascade left the last way that would have kept the sure win."""
    solver = Solver(before, _BUDGET)
    others = [cells for cells in reversed(solver.cascades(played.kind, played.cells[0])) if cells != played.cells]
    for cells in sorted(others, key=lambda cells: -_shared(cells, played.cells)):
        if _is_sure_after(solver, Cascade(played.kind, cells), rest):
            return Refutation(Flaw.STRAYED, played.cells[_shared(cells, played.cells)])
    return None


def _dead_end(before: Structure, after: Structure, rest: Sequence[DieKind]) -> Refutation | None:
    if not rest:
        return Refutation(Flaw.FELL_SHORT)
    if enclosure := next(enclosures(after), None):
        gem, rim = enclosure
        return Refutation(Flaw.CLOSED_GEM if gem else Flaw.CLOSED_FINISH, gem or closing_dice(before, after, rim)[0])
    return None if after.legal_moves(rest) else Refutation(Flaw.NO_ROOM)


def _needed_later(before: Structure, after: Structure, kind: DieKind, rest: Sequence[DieKind]) -> Refutation | None:
    """A die was needed later if it had no key anywhere, and would win from here in place of one that is left."""
    solver = Solver(after, _BUDGET)
    if not any(solver.wins((kind, *without(rest, other))) for other in dict.fromkeys(rest) if other != kind):
        return None
    has_key = any(keys_among(Solver(before, _BUDGET), before.legal_moves([kind]), (kind, *rest)))
    return None if has_key else Refutation(Flaw.NEEDED_LATER)


def _loss_of_balance(after: Structure, rest: Sequence[DieKind]) -> Refutation | None:
    """See whether the dice that are left would win if the tower could not fall."""
    solver = Solver(after, _BUDGET, stands=lambda _: True)
    if not solver.wins(rest):
        return None
    kind, cell = next(keys_among(solver, after.legal_moves(rest), rest))
    for cells in solver.cascades(kind, cell):
        if after.with_cascade(kind, cells).balance is not Balance.STEADY:
            return Refutation(Flaw.TRY_TIPS, best_try=Cascade(kind, cells))
    return Refutation(Flaw.TIPS_LATER)


def _best_try(after: Structure, rest: Sequence[DieKind]) -> Refutation:
    """Find the move with the largest share of cascades that leave a sure win, and show one of its others."""
    solver = Solver(after, _BUDGET)
    sorted_cascades = {move: _good_and_bad(solver, move, rest) for move in after.legal_moves(rest)}
    (kind, _), (good, bad) = max(sorted_cascades.items(), key=lambda item: len(item[1][0]) / len(item[1][1]))
    if not good:
        return Refutation(Flaw.NEEDS_LUCK)
    for cells in bad:
        if glass := next(filter(after.level.glass_cells.__contains__, cells), None):
            return Refutation(Flaw.TRY_SHATTERS, glass, Cascade(kind, cells[: cells.index(glass) + 1]))
    if after.with_cascade(kind, bad[0]).balance is not Balance.STEADY:
        return Refutation(Flaw.TRY_TIPS, best_try=Cascade(kind, bad[0]))
    strayed = bad[0][: 1 + max(_shared(cells, bad[0]) for cells in good)]
    return Refutation(Flaw.TRY_STRAYS, strayed[-1], Cascade(kind, strayed))


def _good_and_bad(solver: Solver, move: Move, supply: Sequence[DieKind]) -> tuple[list[Cells], list[Cells]]:
    """Sort a move's cascades into those that leave a sure win and those that do not."""
    good, bad, rest = list[Cells](), list[Cells](), without(supply, move.kind)
    cascades = solver.cascades(*move)
    # The solver counts nothing for listing them, and a red die has a thousand from each cell.
    solver.positions += len(cascades)
    if solver.positions > _BUDGET:
        raise TooLarge
    for cells in cascades:
        (good if _is_sure_after(solver, Cascade(move.kind, cells), rest) else bad).append(cells)
    return good, bad


def _is_sure_after(solver: Solver, cascade: Cascade, rest: Sequence[DieKind]) -> bool:
    with solver.after(*cascade):
        return solver.wins(rest) and solver.board.margin(solver.board.turns) > TEETER


def _shared(one: Cells, other: Cells) -> int:
    """Count the cells with which two cascades begin alike."""
    return len(list(takewhile(bool, map(eq, one, other))))
