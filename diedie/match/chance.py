"""Every die is a pure function of the seed and its place in the game, so no pick can change one."""

from hashlib import blake2b

from diedie.match.board import CELLS, Faces

ROLLED_DICE = 6

_PLACES = [6**place for place in CELLS]


def board_faces(seed: str, board: int) -> Faces:
    return _faces(_number(f"board:{board}:{seed}"), len(CELLS))


def roll_faces(seed: str, board: int, turn: int, roll: int) -> Faces:
    """Return a face for every slot, even one whose die is not rolled again. Boards, turns and rolls count from 1."""
    return _faces(_number(f"roll:{board}:{turn}:{roll}:{seed}"), ROLLED_DICE)


def tie_breaker(seed: str, board: int, turn: int) -> int:
    """Return a large number for a computer player to break ties with. It gives away nothing about any die."""
    return _number(f"whim:{board}:{turn}:{seed}")


def _number(key: str) -> int:
    """Hash the key to a number. Stored records depend on this exact hash."""
    return int.from_bytes(blake2b(key.encode(errors="surrogatepass"), digest_size=20).digest(), "big")


def _faces(number: int, count: int) -> Faces:
    """Return the number's last `count` digits in base six, as faces from 1 to 6."""
    return tuple([number // place % 6 + 1 for place in _PLACES[:count]])
