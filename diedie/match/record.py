"""A record lists the rolls and picks of a board game. Saves, replays and bug reports all use it."""

from itertools import groupby

from msgspec import Struct

from diedie.match.board import Board, Faces
from diedie.match.game import Game
from diedie.match.hand import Hand, picking
from diedie.match.history import PlayedTurn
from diedie.match.modes import Kind, Mode


class StoredHand(Struct, frozen=True, omit_defaults=True):
    roll: Faces
    picks: tuple[int, ...]
    slots: tuple[int, ...] = ()  # left out where each pick uses the leftmost die that it can


class StoredTurn(StoredHand, frozen=True):
    """This is the hand that was locked, with the turn's earlier hands in the 3 Roll mode."""

    earlier: tuple[StoredHand, ...] = ()


class StoredBoard(Struct, frozen=True, omit_defaults=True):
    cells: Faces
    turns: tuple[StoredTurn, ...]
    bonus_die: bool = False


class Record(Struct, frozen=True):
    kind: Kind
    mode: Mode
    seed: str | None
    boards: tuple[StoredBoard, ...]


def record_of(game: Game) -> Record:
    """Return the record of the turns that have been locked, leaving out a turn in progress."""
    boards = [_stored_board(list(turns)) for _, turns in groupby(game.history, lambda turn: turn.board_number)]
    if len(boards) < game.board_number:
        boards.append(StoredBoard(game.board.faces, turns=()))
    return Record(game.rules.kind, game.rules.mode, game.seed, tuple(boards))


def stored_turn(faces: Faces, hands: tuple[Hand, ...]) -> StoredTurn:
    *earlier, last = (_stored_hand(faces, hand) for hand in hands)
    return StoredTurn(last.roll, last.picks, last.slots, tuple(earlier))


def _stored_board(played: list[PlayedTurn]) -> StoredBoard:
    faces = played[0].faces
    turns = tuple(stored_turn(faces, turn.hands) for turn in played if turn.hands)
    return StoredBoard(faces, turns, bonus_die=not played[-1].hands)


def _stored_hand(faces: Faces, hand: Hand) -> StoredHand:
    is_leftmost = hand == picking(Board(faces), hand.roll, hand.picks)
    return StoredHand(hand.roll, hand.picks, () if is_leftmost else hand.slots)
