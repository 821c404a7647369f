"""The computer plays the other side of a Challenge that needs no server."""

from diedie.match import rules as moves
from diedie.match.challenge import FinishedChallenge, Opponent
from diedie.match.game import Game
from diedie.match.modes import CHALLENGE
from diedie.match.players import Player, play_roll
from diedie.words import tr_as

# Profiles store these names.
STRENGTHS = {
    Player.RANDOM: tr_as("the computer's strength", "Easy"),
    Player.GREEDY: tr_as("the computer's strength", "Medium"),
    Player.EXPERT: tr_as("the computer's strength", "Hard"),
}


class ComputerOpponent:
    """Plays a game of its own on the player's seed, and locks each turn when the player does."""

    def __init__(self, strength: Player, seed: str) -> None:
        self.strength = strength
        self._game = moves.new_game(CHALLENGE.kind, CHALLENGE.mode, seed)

    @property
    def summary(self) -> Opponent:
        game = self._game
        return Opponent(STRENGTHS[self.strength], True, game.turn, game.score, game.is_over)

    def finished_challenge(self, players: Game) -> FinishedChallenge | None:
        return FinishedChallenge(players, self._game, self.summary) if players.is_over else None

    def keep_pace(self, players: Game) -> None:
        while not (game := self._game).is_over and (players.is_over or game.turn < players.turn):
            self._game = play_roll(game, self.strength) if game.turn else moves.start(game)
