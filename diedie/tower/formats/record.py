"""The record of a game: one format for saves, replays and bug reports."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import msgspec

from diedie.entries import check_format, decoded, one_of, shaped, shown
from diedie.errors import BadInput, blaming
from diedie.tower.balance import Balance
from diedie.tower.dice import RAINBOW
from diedie.tower.formats.level import format_of, level_from_table, level_to_table
from diedie.tower.lattice import Cell
from diedie.tower.level import Level
from diedie.tower.rules import Game, IllegalMove, Judge, Outcome, Turn, new_game, play_cascade, play_move
from diedie.tower.structure import Obstacle

FORMAT = 2  # the newest; a record is written in the format of its level


@dataclass(frozen=True)
class Record:
    """A whole game as it happened, verdicts included."""

    level: Level
    seed: str
    turns: tuple[Turn, ...]
    outcome: Outcome


class _Header(msgspec.Struct):
    format: Any
    game: Any


class _Body(msgspec.Struct):
    level: Any
    seed: str | int
    turns: list[Any]
    outcome: str


class _StoredTurn(msgspec.Struct):
    colour: str
    cells: tuple[Cell, ...]
    stood: bool


def record_to_json(record: Record) -> bytes:
    table = {
        "format": format_of(record.level),
        "game": "tower",
        "level": level_to_table(record.level),
        "seed": record.seed,
        "turns": record.turns,
        "outcome": record.outcome,
    }
    return msgspec.json.encode(table) + b"\n"


def record_from_json(text: str | bytes) -> Record:
    return record_from_table(decoded(text))


def record_from_table(table: object) -> Record:
    """Read a record's shape. `replay` checks what it says."""
    with blaming("not a record"):
        header = shaped(table, _Header)
    check_format(header.format, FORMAT)
    one_of(header.game, "game", ["tower"])
    with blaming("not a tower record"):
        body = shaped(table, _Body)
    with blaming("level"):
        level = level_from_table(body.level)
    turns = tuple(_turn(number, stored) for number, stored in enumerate(body.turns, start=1))
    return Record(level, str(body.seed), turns, one_of(body.outcome, "outcome", Outcome))


def _turn(number: int, table: object) -> Turn:
    with blaming(f"turn {number}"):
        stored = shaped(table, _StoredTurn)
        if not stored.cells:
            raise BadInput("it has no cells")
        return Turn(one_of(stored.colour, "colour", RAINBOW), stored.cells, stored.stood)


def replay(record: Record, stands: Judge | None = None) -> Iterator[Game]:
    """The game at its start and after each turn, with every die checked against the rules and the seed.

    Without a judge the stored verdicts are trusted, because Bullet may round differently elsewhere.
    """
    game = new_game(record.level, record.seed)
    yield game
    for number, turn in enumerate(record.turns, start=1):
        with blaming(f"turn {number}"):
            game = _replay_turn(game, turn, stands)
        yield game
    if game.outcome is not record.outcome:
        raise BadInput(f"outcome is '{record.outcome}', but the turns lead to '{game.outcome}'")


def _replay_turn(game: Game, stored: Turn, stands: Judge | None) -> Game:
    if game.is_over:
        raise BadInput(f"the game had already ended ({game.outcome})")
    if stored.colour is not game.dealt and not game.held:
        raise BadInput(f"the seed deals {game.dealt}, not {stored.colour}")
    judge = stands or (lambda _: stored.stood)
    try:
        # Any legal cascade will do in a puzzle, so that its records outlive a change of solver.
        if game.level.puzzle:
            game, turn = play_cascade(game, stored.colour, stored.cells, judge)
        else:
            game, turn = play_move(game, stored.move, judge)
    except IllegalMove as error:
        if error.refusal.obstacle in (Obstacle.NOT_HELD, Obstacle.NO_SUCH_CASCADE):
            raise BadInput(str(error)) from None
        raise BadInput(f"{list(stored.cells[0])} is not a legal cell: {error}") from None
    if turn.cells != stored.cells:
        raise BadInput(f"the cascade is wrong: the seed gives the cells {[list(c) for c in turn.cells]}")
    if turn.stood != stored.stood:
        raise BadInput(f"stood is {shown(stored.stood)}, but Bullet finds otherwise")
    if not turn.stood and game.structure.balance is Balance.STEADY:
        raise BadInput("it says that the tower fell, but the tower is steady")
    return game
