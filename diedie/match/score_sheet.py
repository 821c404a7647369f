"""A score sheet shows what each turn on a board has scored."""

from diedie.match.board import Board
from diedie.match.game import Game
from diedie.match.scoring import Breakdown, score


def score_sheet(game: Game) -> dict[int, Breakdown]:
    """Return the score of each turn on the board in play, counted from 1. A Bonus Die counts as an extra turn."""
    sheet, board = {}, Board(game.board.faces)
    turns = (played for played in game.history if played.board_number == game.board_number)
    for turn, played in enumerate(turns, start=1):
        cells = played.hands[-1].picks if played.hands else board.free
        sheet[turn] = score(game.rules.kind, board, cells, max(0, game.turns_allowed - turn))
        board = sheet[turn].board
    return sheet
