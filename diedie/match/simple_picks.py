"""These ways of picking take no account of later turns."""

from collections.abc import Sequence

from diedie.match.board import LINES
from diedie.match.game import Position
from diedie.match.scoring import score


def random_picks(position: Position, tie_breaker: int, first: Sequence[int] = ()) -> list[int]:
    """Pick every match, starting with the cells in `first`, and let the tie-breaker choose among the rest."""
    board, spare, picks = position.board, list(position.roll), list(first)
    free = board.free_by_face()
    for cell in first:
        spare.remove(board.faces[cell])
        free[board.faces[cell]].remove(cell)
    for face in spare:
        if cells := free[face]:
            tie_breaker, index = divmod(tie_breaker, len(cells))
            picks.append(cells.pop(index))
    return picks


def top_scoring_picks(position: Position, tie_breaker: int) -> list[int]:
    """Pick for the most points now. A match is worth its face anywhere, so only the choice of lines matters."""
    choices = _ways_to_complete_lines(position)
    points = [score(position.rules.kind, position.board, cells, unused_turns=0) for cells in choices]
    worth = [breakdown.total - breakdown.faces for breakdown in points]
    best = [cells for cells, each in zip(choices, worth, strict=True) if each == max(worth)]
    tie_breaker, index = divmod(tie_breaker, len(best))
    return random_picks(position, tie_breaker, first=sorted(best[index]))


def _ways_to_complete_lines(position: Position) -> list[frozenset[int]]:
    """Return the missing cells of each set of lines that the roll can complete, the empty set included."""
    ways: list[frozenset[int]] = [frozenset()]
    for line in LINES:
        missing = position.board.free.intersection(line.cells)
        for way in ways.copy():
            cells = way | missing
            faces = [position.board.faces[cell] for cell in cells]
            if cells not in ways and all(faces.count(face) <= position.roll.count(face) for face in faces):
                ways.append(cells)
    return ways
