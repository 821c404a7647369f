"""These are the moves of a board game. Each returns a new state.

A player's moves come first, and take their dice from the seed. They are made of the steps below them, which are handed
their dice, so that a record without a seed replays by the same rules.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from diedie.match.board import Board, Faces
from diedie.match.chance import board_faces, roll_faces
from diedie.match.game import Button, Game, Phase, Totals
from diedie.match.hand import Click, Hand, IllegalMove, picking
from diedie.match.history import PlayedTurn
from diedie.match.modes import Kind, Mode, rules_for
from diedie.match.scoring import Breakdown
from diedie.words import counted

_WRONG_PHASE = {
    Phase.READY: "the dice have not been rolled",
    Phase.PICKING: "a turn is in progress",
    Phase.OFFERED: "a Bonus Die is on offer",
    Phase.FILLED: "the board is already full",
    Phase.OVER: "the game has already ended",
}


def new_game(kind: Kind, mode: Mode, seed: str) -> Game:
    rules = rules_for(kind, mode)
    return Game(rules, seed, Board(board_faces(seed, 1)), rules.turns)


def start(game: Game) -> Game:
    return begin_turn(game, roll_faces(_seed(game), game.board_number, game.turn + 1, roll=1))


def click(game: Game, cell: int) -> tuple[Game, Click]:
    hand, effect = game.hand.clicked(game.board, cell)
    return (game if effect is Click.NOTHING else replace(game, hand=hand)), effect


def pick(game: Game, cells: Sequence[int], slots: Sequence[int] = ()) -> Game:
    """Make `cells` the picks, in place of any others."""
    _expect(game, Phase.PICKING)
    return replace(game, hand=picking(game.board, game.hand.roll, cells, slots))


def reroll(game: Game) -> Game:
    return roll_again(game, roll_faces(_seed(game), game.board_number, game.turn, roll=len(game.earlier) + 2))


def lock(game: Game, holds_bonus_die: bool = False) -> tuple[Game, Breakdown]:
    """End the turn, whatever rolls it has left, and go on to the next roll or the next board."""
    game, breakdown = end_turn(game, holds_bonus_die)
    return (start(game) if game.phase is Phase.READY else deal_if_due(game)), breakdown


def press(game: Game, holds_bonus_die: bool = False) -> tuple[Game, Breakdown | None]:
    """Do what the game's `button` says. Return the new game and, if that ended the turn, what the turn scored."""
    if game.button is Button.START:
        return start(game), None
    if game.button is Button.ROLL and game.can_reroll:
        return reroll(game), None
    return lock(game, holds_bonus_die)


def accept_bonus_die(game: Game) -> tuple[Game, Breakdown]:
    game, breakdown = spend_bonus_die(game)
    return deal_if_due(game), breakdown


def decline_bonus_die(game: Game) -> Game:
    _expect(game, Phase.OFFERED)
    return replace(game, phase=Phase.OVER)


def resign(game: Game) -> Game:
    """End the game as it stands. Picks that are not locked count for nothing."""
    return replace(game, phase=Phase.OVER, hand=Hand(), earlier=())


def deal_if_due(game: Game) -> Game:
    if game.phase is not Phase.FILLED:
        return game
    return begin_board(game, board_faces(_seed(game), game.board_number + 1))


def begin_board(game: Game, faces: Faces) -> Game:
    _expect(game, Phase.FILLED)
    turns = game.rules.turns_after(game.unused_turns)
    return replace(
        game, board=Board(faces), board_number=game.board_number + 1, turns_allowed=turns, turn=0, phase=Phase.READY
    )


def begin_turn(game: Game, roll: Faces) -> Game:
    _expect(game, Phase.READY)
    return replace(game, turn=game.turn + 1, phase=Phase.PICKING, hand=Hand(roll), totals=_with_a_roll(game.totals))


def roll_again(game: Game, faces: Faces) -> Game:
    _expect(game, Phase.PICKING)
    if not game.rolls_left:
        raise IllegalMove(f"a turn of {game.rules.mode.label} has only {counted(game.rules.rolls, 'roll')}")
    if not game.can_reroll:
        raise IllegalMove("every rolled die is in use, so none can be rolled again")
    earlier = (*game.earlier, game.hand)
    return replace(game, hand=game.hand.rerolled(faces), earlier=earlier, totals=_with_a_roll(game.totals))


def end_turn(game: Game, holds_bonus_die: bool) -> tuple[Game, Breakdown]:
    _expect(game, Phase.PICKING)
    return _score_turn(game, (*game.earlier, game.hand), holds_bonus_die)


def spend_bonus_die(game: Game) -> tuple[Game, Breakdown]:
    _expect(game, Phase.OFFERED)
    totals = replace(game.totals, bonus_dice=game.totals.bonus_dice + 1)
    return _score_turn(replace(game, totals=totals), hands=(), holds_bonus_die=False)


def _score_turn(game: Game, hands: tuple[Hand, ...], holds_bonus_die: bool) -> tuple[Game, Breakdown]:
    breakdown = game.preview
    scored = replace(
        game,
        board=breakdown.board,
        phase=_phase_after(game, breakdown.board, holds_bonus_die),
        hand=Hand(),
        earlier=(),
        score=game.score + breakdown.total,
        totals=_with_a_turn(game.totals, breakdown),
        history=game.history.then(PlayedTurn(game.board_number, game.board.faces, hands)),
    )
    return scored, breakdown


def _phase_after(game: Game, board: Board, holds_bonus_die: bool) -> Phase:
    if board.is_full:
        return Phase.FILLED if game.rules.goes_on else Phase.OVER
    if game.turns_left != 0:
        return Phase.READY
    if holds_bonus_die and game.rules.has_bonus_die and len(board.free) == 1:
        return Phase.OFFERED
    return Phase.OVER


def _with_a_roll(totals: Totals) -> Totals:
    return replace(totals, rolls=totals.rolls + 1)


def _with_a_turn(totals: Totals, breakdown: Breakdown) -> Totals:
    lines = len(breakdown.lines)
    return replace(
        totals,
        boards_filled=totals.boards_filled + breakdown.board.is_full,
        lines=totals.lines + lines,
        most_lines=max(totals.most_lines, lines),
    )


def _expect(game: Game, phase: Phase) -> None:
    if game.phase is not phase:
        raise IllegalMove(_WRONG_PHASE[game.phase])


def _seed(game: Game) -> str:
    if game.seed is None:
        raise IllegalMove("a game without a seed has no more dice")
    return game.seed
