"""Games set up for a test."""

from collections.abc import Iterable

from hypothesis import settings
from hypothesis import strategies as st
from msgspec.structs import replace

from diedie.match.board import CELLS, Board
from diedie.match.game import Game, Phase
from diedie.match.hand import Hand
from diedie.match.modes import SOLO_RULES, Kind, Mode
from diedie.match.players import Player
from diedie.match.rules import accept_bonus_die, click, decline_bonus_die, lock, new_game, pick, press, start

# Each row and column holds every face once: 123456, 234561, and so on.
STRIPES = tuple((cell // 6 + cell % 6) % 6 + 1 for cell in CELLS)
ONES = (0, 11, 16, 21, 26, 31)
ONE_OF_EACH = (1, 2, 3, 4, 5, 6)

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=100)


def mid_turn(
    roll: tuple[int, ...] = ONE_OF_EACH,
    free: Iterable[int] = CELLS,
    turn: int = 1,
    kind: Kind = Kind.MATCH,
    mode: Mode = Mode.STANDARD,
) -> Game:
    board = Board(STRIPES).locking(set(CELLS) - set(free))
    return replace(start(new_game(kind, mode, "test")), board=board, hand=Hand(roll), turn=turn)


def clicked(game: Game, *cells: int) -> Game:
    for cell in cells:
        game, _ = click(game, cell)
    return game


def with_every_match(game: Game) -> Game:
    return pick(game, Player.RANDOM.choose(game.position).picks)


def offered(mode: Mode = Mode.STANDARD) -> Game:
    """A Bingo game that was really played up to the offer of a Bonus Die."""
    for seed in range(100):
        game = start(new_game(Kind.BINGO, mode, str(seed)))
        while game.phase is Phase.PICKING:
            game, _ = lock(with_every_match(game), holds_bonus_die=True)
        if game.phase is Phase.OFFERED:
            return game
    raise AssertionError("no seed left one die")


@st.composite
def games(draw: st.DrawFn) -> Game:
    """Any mode at any moment, after tidy and untidy play."""
    rules = draw(st.sampled_from(SOLO_RULES))
    game = new_game(rules.kind, rules.mode, draw(st.text(max_size=8)))
    for _ in range(draw(st.sampled_from([0, 1, 2, 5, 8, 9, 14, 25, 60]))):
        if game.phase is Phase.OFFERED:
            game = accept_bonus_die(game)[0] if draw(st.booleans()) else decline_bonus_die(game)
        elif not game.is_over:
            game, _ = press(game, holds_bonus_die=True)
        if game.phase is Phase.PICKING:
            game = clicked(with_every_match(game), *draw(st.lists(st.sampled_from(CELLS), max_size=3)))
    return game
