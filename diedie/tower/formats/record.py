"""A game's record has one format for saves, replays and bug reports."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import msgspec

from diedie.entries import check_format, decoded, one_of, shaped, shown
from diedie.errors import BadInput, blaming
from diedie.tower.balance import Balance
from diedie.tower.formats.kinds import kind_of
from diedie.tower.formats.level import FORMAT, format_of, level_from_table, level_to_table
from diedie.tower.lattice import Cell
from diedie.tower.level import Level, Luck
from diedie.tower.rules import Game, IllegalMove, Judge, Outcome, Turn, new_game, play_cascade, play_move


@dataclass(frozen=True)
class Record:
    """A record is a whole game as it happened, verdicts included."""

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


class TurnEntry(msgspec.Struct, frozen=True, omit_defaults=True, kw_only=True):
    """Records, servers and their messages all spell a turn this way."""

    colour: str
    trait: str | None = None
    cells: tuple[Cell, ...]
    stood: bool

    @classmethod
    def of(cls, turn: Turn) -> "TurnEntry":
        trait = turn.kind.trait
        return cls(colour=turn.colour, trait=str(trait) if trait else None, cells=turn.cells, stood=turn.stood)

    def read(self) -> Turn:
        if not self.cells:
            raise BadInput("it has no cells")
        return Turn(kind_of(self.colour, self.trait, "the die"), self.cells, self.stood)


def record_to_json(record: Record) -> bytes:
    table = {
        "format": format_of(record.level),
        "game": "tower",
        "level": level_to_table(record.level),
        "seed": record.seed,
        "turns": list(map(TurnEntry.of, record.turns)),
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
        return shaped(table, TurnEntry).read()


def replay(record: Record, stands: Judge | None = None) -> Iterator[Game]:
    """Yield the game at its start and after each turn, checking every die against the rules and the seed.

    Without a judge the stored verdicts are trusted, because Bullet may round differently elsewhere.
    """
    game = new_game(record.level, record.seed)
    yield game
    for number, turn in enumerate(record.turns, start=1):
        with blaming(f"turn {number}"):
            game = replay_turn(game, turn, stands)
        yield game
    if game.outcome is not record.outcome:
        raise BadInput(f"outcome is '{record.outcome}', but the turns lead to '{game.outcome}'")


def replay_turn(game: Game, stored: Turn, stands: Judge | None) -> Game:
    """Play a stored turn, and check it against the rules and the seed."""
    if game.is_over:
        raise BadInput(f"the game had already ended ({game.outcome})")
    if stored.kind != game.dealt and not game.held:
        raise BadInput(f"the seed deals {game.dealt}, not {stored.kind}")
    judge = stands or (lambda _: stored.stood)
    try:
        # Any legal cascade will do in a puzzle, so that its records outlive a change of solver.
        if game.level.luck is Luck.WORST:
            game, turn = play_cascade(game, stored.kind, stored.cells, judge)
        else:
            game, turn = play_move(game, stored.move, judge)
    except IllegalMove as error:
        if not error.refusal.obstacle.is_of_the_cell:
            raise BadInput(str(error)) from None
        raise BadInput(f"{list(stored.cells[0])} is not a legal cell: {error}") from None
    if turn.cells != stored.cells:
        raise BadInput(f"the cascade is wrong: the seed gives the cells {[list(c) for c in turn.cells]}")
    if turn.stood != stored.stood:
        raise BadInput(f"stood is {shown(stored.stood)}, but Bullet finds otherwise")
    if not turn.stood and game.structure.balance is Balance.STEADY:
        raise BadInput("it says that the tower fell, but the tower is steady")
    return game
