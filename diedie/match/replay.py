"""This module plays a record again, checking every move against the rules and every die against the seed."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import Struct

from diedie.errors import BadInput
from diedie.match.board import Board, Faces
from diedie.match.chance import board_faces
from diedie.match.game import Game, Phase
from diedie.match.hand import IllegalMove
from diedie.match.modes import rules_for
from diedie.match.record import Record, StoredBoard, StoredTurn
from diedie.match.rules import begin_board, begin_turn, end_turn, pick, reroll, roll_again, spend_bonus_die, start
from diedie.match.scoring import Breakdown
from diedie.words import counted


class Step(Struct, frozen=True):
    game: Game
    breakdown: Breakdown | None = None  # if this step scored


class Result(Struct, frozen=True):
    game: Game  # where the record ends
    points: tuple[int, ...]  # by turn across all boards; a Bonus Die is a turn of its own

    @property
    def total(self) -> int:
        return self.game.score


def replay(record: Record) -> Iterator[Step]:
    """Yield each step that an onlooker would see: a new board, a roll, the picks made from it, or a lock."""
    rules = rules_for(record.kind, record.mode)
    game = Game(rules, record.seed, Board(record.boards[0].cells), rules.turns)
    for number, board in enumerate(record.boards, start=1):
        with _illegal_move_as_bad_input(f"board {number}"):
            if number > 1:
                game = _next_board(game, board.cells)
            if record.seed is not None and board.cells != board_faces(record.seed, number):
                raise IllegalMove("its cells are not the ones that the seed gives")
        yield Step(game)
        for step in _replay_board(game, board):
            game = step.game
            yield step


def result_of(record: Record) -> Result:
    points = []
    for step in replay(record):
        if step.breakdown:
            points.append(step.breakdown.total)
    return Result(step.game, tuple(points))


def replay_rolls(game: Game, turn: StoredTurn) -> list[Game]:
    """Return the game after each of a turn's rolls, and after the picks made from each. Nothing is locked."""
    if game.phase is not Phase.READY:
        reason = "is already full" if game.board.is_full else f"has only {counted(game.turns_allowed, 'turn')}"
        raise IllegalMove(f"a turn too many: the board {reason}")
    games = []
    for hand in (*turn.earlier, turn):
        game = _rolled(game, hand.roll)
        games.append(game)
        game = pick(game, hand.picks, hand.slots)
        games.append(game)
    return games


def _replay_board(game: Game, board: StoredBoard) -> Iterator[Step]:
    for number, turn in enumerate(board.turns, start=1):
        with _illegal_move_as_bad_input(f"board {game.board_number}, turn {number}"):
            games = replay_rolls(game, turn)
        yield from map(Step, games)
        game, breakdown = end_turn(games[-1], holds_bonus_die=board.bonus_die)
        yield Step(game, breakdown)
    if board.bonus_die:
        with _illegal_move_as_bad_input(f"board {game.board_number}, turn {game.turn + 1}"):
            if not game.rules.has_bonus_die:
                raise IllegalMove(f"{game.rules.kind.label} has no Bonus Die in {game.rules.mode.label}")
            if game.phase is not Phase.OFFERED:
                raise IllegalMove("a Bonus Die needs the last turn to leave exactly one die")
        yield Step(*spend_bonus_die(game))


def _next_board(game: Game, faces: Faces) -> Game:
    if not game.rules.goes_on:
        raise IllegalMove(f"a game of {game.rules.mode.label} has only one board")
    if not game.board.is_full:
        raise IllegalMove(f"board {game.board_number} was not full after turn {game.turn}")
    return begin_board(game, faces)


def _rolled(game: Game, roll: Faces) -> Game:
    is_first = game.phase is Phase.READY
    if game.seed is None:
        game = begin_turn(game, roll) if is_first else roll_again(game, roll)
        source = "the dice in use sit out, which gives"
    else:
        game = start(game) if is_first else reroll(game)
        source = "the seed gives"
    if game.hand.roll != roll:
        raise IllegalMove(f"the roll is wrong: {source} {list(game.hand.roll)}, not {list(roll)}")
    return game


@contextmanager
def _illegal_move_as_bad_input(place: str) -> Iterator[None]:
    try:
        yield
    except IllegalMove as error:
        raise BadInput(f"{place}: {error}") from None
