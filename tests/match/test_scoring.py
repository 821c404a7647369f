import json
from pathlib import Path
from typing import Any

import pytest

from diedie.match.board import CELLS, LINES, Board
from diedie.match.modes import Kind
from diedie.match.record_format import record_from_table, record_to_json
from diedie.match.replay import result_of
from diedie.match.scoring import score
from tests.support.board_games import STRIPES

VECTORS = json.loads((Path(__file__).parents[1] / "vectors" / "board-games.json").read_text())


@pytest.mark.parametrize("vector", VECTORS, ids=lambda vector: f"{vector['record']['game']}: {vector['name']}")
def test_known_games_score_exactly(vector: dict[str, Any]) -> None:
    record = record_from_table(vector["record"])
    result = result_of(record)
    assert (list(result.points), result.total) == (vector["points"], vector["total"])
    assert json.loads(record_to_json(record)) == vector["record"]


def test_the_lines_are_the_rows_the_columns_and_two_diagonals() -> None:
    assert len(LINES) == 14
    assert [line.cells for line in LINES[5:7]] == [(30, 31, 32, 33, 34, 35), (0, 6, 12, 18, 24, 30)]
    assert [line.cells for line in LINES[12:]] == [(0, 7, 14, 21, 28, 35), (5, 10, 15, 20, 25, 30)]


@pytest.mark.parametrize(("kind", "points"), [(Kind.MATCH, [75, 100, 150]), (Kind.BINGO, [100, 150, 200])])
def test_one_die_can_complete_a_row_a_column_and_a_diagonal(kind: Kind, points: list[int]) -> None:
    lines = [line for line in LINES if 0 in line.cells]
    board = Board(STRIPES).locking(cell for line in lines for cell in line.cells[1:])
    breakdown = score(kind, board, [0], unused_turns=3)
    assert [(scored.line, scored.points) for scored in breakdown.lines] == list(zip(lines, points, strict=True))
    assert (breakdown.faces, breakdown.multi_line, breakdown.full_board) == (1, 600, 0)
    assert breakdown.total == 601 + sum(points)


def test_a_lone_line_has_no_bonus_and_scores_once() -> None:
    first = score(Kind.MATCH, Board(STRIPES), CELLS[:6], unused_turns=7)
    assert (first.total, first.multi_line) == (21 + 75, 0)
    assert score(Kind.MATCH, first.board, [6], unused_turns=6).total == 2


@pytest.mark.parametrize("kind", Kind)
@pytest.mark.parametrize(("unused", "bonus"), [(0, 1000), (2, 3000)])
def test_a_full_board_pays_for_each_turn_not_begun(kind: Kind, unused: int, bonus: int) -> None:
    assert score(kind, Board(STRIPES).locking(CELLS[1:]), [0], unused).full_board == bonus
