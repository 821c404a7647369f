"""This module works out what locking some dice is worth, and where the points come from."""

from collections.abc import Collection

from msgspec import Struct

from diedie.match.board import Board, Direction, Line
from diedie.match.modes import Kind

LINE_POINTS = {
    Kind.MATCH: {Direction.ROW: 75, Direction.COLUMN: 100, Direction.DIAGONAL: 150},
    Kind.BINGO: {Direction.ROW: 100, Direction.COLUMN: 150, Direction.DIAGONAL: 200},
}
MULTI_LINE_POINTS = 200  # a line, when two or more complete together
FULL_BOARD_POINTS = 1000
UNUSED_TURN_POINTS = 1000


class ScoredLine(Struct, frozen=True):
    line: Line
    points: int


class Breakdown(Struct, frozen=True):
    cells: tuple[int, ...]
    board: Board  # with those cells locked
    faces: int
    lines: tuple[ScoredLine, ...]
    multi_line: int
    full_board: int

    @property
    def total(self) -> int:
        return self.faces + sum(scored.points for scored in self.lines) + self.multi_line + self.full_board


def score(kind: Kind, board: Board, cells: Collection[int], unused_turns: int) -> Breakdown:
    after = board.locking(cells)
    lines = [ScoredLine(line, LINE_POINTS[kind][line.direction]) for line in after.lines if line not in board.lines]
    return Breakdown(
        cells=tuple(cells),
        board=after,
        faces=sum([board.faces[cell] for cell in cells]),
        lines=tuple(lines),
        multi_line=multi_line_bonus(len(lines)),
        full_board=full_board_bonus(unused_turns) if cells and after.is_full else 0,
    )


def multi_line_bonus(lines: int) -> int:
    return MULTI_LINE_POINTS * lines if lines > 1 else 0


def full_board_bonus(unused_turns: int) -> int:
    return FULL_BOARD_POINTS + UNUSED_TURN_POINTS * unused_turns
