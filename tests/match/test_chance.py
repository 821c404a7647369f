from collections import Counter

import pytest

from diedie.match.chance import board_faces, roll_faces
from diedie.match.modes import Kind, Mode
from diedie.match.players import Player, play_out
from diedie.match.record import record_of


def test_the_hash_never_changes() -> None:
    assert "".join(map(str, board_faces("42", 1))) == "266413351231426135211541532345213655"
    assert "".join(map(str, board_faces("42", 2))) == "244665645462235651621244434514412455"
    assert roll_faces("42", board=1, turn=1, roll=1) == (5, 2, 5, 2, 6, 1)
    assert roll_faces("dé 🎲", board=2, turn=7, roll=3) == (6, 4, 3, 2, 5, 5)


def test_every_slot_is_fair() -> None:
    seen = Counter(die for turn in range(3000) for die in enumerate(roll_faces("fair", 1, turn, 1)))
    assert list(seen.values()) == pytest.approx([500] * 36, abs=75)


def test_picks_change_neither_the_board_nor_the_rolls() -> None:
    boards = [record_of(play_out(Kind.MATCH, Mode.STANDARD, player, "same")).boards[0] for player in Player]
    assert len({board.turns for board in boards}) == 3
    assert len({(board.cells, *(turn.roll for turn in board.turns)) for board in boards}) == 1
