"""This module has the computer players, and lets one of them play a whole game."""

from enum import StrEnum

from msgspec import Struct

from diedie.match import chance
from diedie.match.endgame import can_solve, solved_picks
from diedie.match.game import Game, Phase, Position
from diedie.match.modes import Kind, Mode
from diedie.match.planner import planned_picks
from diedie.match.rules import lock, new_game, pick, reroll, start
from diedie.match.simple_picks import random_picks, top_scoring_picks

MOST_BOARDS = 100


class Choice(Struct, frozen=True):
    picks: tuple[int, ...]
    reroll: bool  # whether to roll again instead of locking the picks


class Player(StrEnum):
    RANDOM = "random"
    GREEDY = "greedy"
    EXPERT = "expert"

    def choose(self, position: Position, whim: int = 0) -> Choice:
        """Choose the picks for this roll, and whether to roll again. `whim` is any large number, and breaks ties."""
        if self is Player.RANDOM:
            picks = random_picks(position, whim)
        elif self is Player.GREEDY or position.turns_left == 0:
            picks = top_scoring_picks(position, whim)
        else:
            picks = solved_picks(position) if can_solve(position) else planned_picks(position)
        # The dice in use sit out and the picks stay reversible, so another roll can only add to them.
        could_gain = len(picks) < min(len(position.roll), len(position.board.free))
        return Choice(tuple(picks), reroll=position.rolls_left > 0 and could_gain)


def advice(game: Game) -> Choice:
    """Return what the expert would do with the dice now showing, whatever has been picked so far."""
    return Player.EXPERT.choose(game.position)


def play_out(kind: Kind, mode: Mode, player: Player, seed: str) -> Game:
    """Play a whole game without using a Bonus Die, and return its last state."""
    game = new_game(kind, mode, seed)
    while not game.is_over and game.board_number <= MOST_BOARDS:
        game = play_roll(game, player)
    return game


def play_roll(game: Game, player: Player) -> Game:
    """Pick from one roll, and then lock or roll again."""
    if game.phase is Phase.READY:
        game = start(game)
    tie_breaker = 0 if player is Player.EXPERT else chance.tie_breaker(game.seed or "", game.board_number, game.turn)
    choice = player.choose(game.position, tie_breaker)
    game = pick(game, choice.picks)
    return reroll(game) if choice.reroll else lock(game)[0]
