"""This module reads and writes a record as JSON. It checks the record's shape, and `replay` checks its moves."""

from collections.abc import Sequence
from typing import Any

import msgspec

from diedie.entries import check_format, decoded, one_of, shaped
from diedie.errors import BadInput, blaming
from diedie.match.board import CELLS, FACES, Faces
from diedie.match.chance import ROLLED_DICE
from diedie.match.modes import Kind
from diedie.match.record import Record, StoredBoard, StoredTurn

FORMAT = 1


class _Header(msgspec.Struct):
    format: int
    game: str


class _Body(msgspec.Struct):
    mode: str
    boards: list[Any]
    seed: str | int | None = None


class _Board(msgspec.Struct):
    cells: Faces
    turns: list[Any]
    bonus_die: bool | None = None


def record_to_table(record: Record) -> dict[str, object]:
    seed = {} if record.seed is None else {"seed": record.seed}
    table = {"format": FORMAT, "game": record.kind, "mode": record.mode, **seed, "boards": record.boards}
    return dict(msgspec.to_builtins(table))


def record_to_json(record: Record) -> bytes:
    return msgspec.json.encode(record_to_table(record)) + b"\n"


def record_from_json(text: str | bytes) -> Record:
    return record_from_table(decoded(text))


def record_from_table(table: object) -> Record:
    """Read a record from JSON that has already been decoded."""
    with blaming("not a board game's record"):
        header = shaped(table, _Header)
    check_format(header.format, FORMAT)
    kind = one_of(header.game, "game", tuple(Kind))
    with blaming(f"not a {kind.label} record"):
        body = shaped(table, _Body)
    mode = one_of(body.mode, "mode", kind.modes)
    if not body.boards:
        raise BadInput("it has no boards")
    boards = tuple(_board(number, stored) for number, stored in enumerate(body.boards, start=1))
    return Record(kind, mode, None if body.seed is None else str(body.seed), boards)


def turn_from_table(table: object) -> StoredTurn:
    turn = shaped(table, StoredTurn)
    for hand in (*turn.earlier, turn):
        _check_dice(hand.roll, "roll", ROLLED_DICE)
        _check_range(hand.picks, "picks", CELLS)
        _check_range(hand.slots, "slots", range(ROLLED_DICE))
    return turn


def _board(number: int, table: object) -> StoredBoard:
    with blaming(f"board {number}"):
        board = shaped(table, _Board)
        _check_dice(board.cells, "cells", len(CELLS))
    turns = []
    for turn, stored in enumerate(board.turns, start=1):
        with blaming(f"board {number}, turn {turn}"):
            turns.append(turn_from_table(stored))
    return StoredBoard(board.cells, tuple(turns), bool(board.bonus_die))


def _check_dice(faces: Faces, name: str, count: int) -> None:
    if len(faces) != count:
        raise BadInput(f"{name} must hold {count} faces, not {len(faces):,}")
    _check_range(faces, name, FACES)


def _check_range(numbers: Sequence[int], name: str, allowed: range) -> None:
    for number in numbers:
        if number not in allowed:
            given = f", not {number:,}" if abs(number) < 10**12 else ""
            raise BadInput(f"{name} must hold numbers from {allowed[0]} to {allowed[-1]}{given}")
