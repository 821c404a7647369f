"""What each turn of a board has scored."""

from diedie.match.board import Board
from diedie.match.game import Game
from diedie.match.scoring import Breakdown, score


def score_sheet(game: Game) -> dict[int, Breakdown]:
    """Of the board in play, by turn from 1. A Bonus Die has the turn after the last."""
    sheet, board = {}, Board(game.board.faces)
    turns = (played for played in game.history if played.board_number == game.board_number)
    for turn, played in enumerate(turns, start=1):
        cells = played.hands[-1].picks if played.hands else board.free
        sheet[turn] = score(game.rules.kind, board, cells, max(0, game.turns_allowed - turn))
        board = sheet[turn].board
    return sheet
