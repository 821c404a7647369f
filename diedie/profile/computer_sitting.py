"""A Challenge against the computer, which needs no server."""

from diedie.match import rules as moves
from diedie.match.challenge import Duel, Opponent
from diedie.match.game import Game
from diedie.match.modes import CHALLENGE
from diedie.match.players import Player, play_roll
from diedie.profile.board_sitting import BoardSitting, new_play
from diedie.profile.scores import Play, Scores

# Profiles store these names.
STRENGTHS = {Player.RANDOM: "Easy", Player.GREEDY: "Medium", Player.EXPERT: "Hard"}


class ComputerSitting(BoardSitting):
    """The computer locks each turn as the player does."""

    def __init__(self, play: Play, scores: Scores, name: str) -> None:
        self.strength = play.computer or Player.EXPERT
        self._theirs = moves.new_game(CHALLENGE.kind, CHALLENGE.mode, play.game.seed or "")
        super().__init__(play, scores, name)
        self._keep_pace()

    @classmethod
    def against(cls, strength: Player, scores: Scores, name: str) -> "ComputerSitting":
        return cls(new_play(CHALLENGE)._replace(computer=strength), scores, name)

    @property
    def play(self) -> Play:
        return super().play._replace(computer=self.strength)

    @property
    def opponent(self) -> Opponent:
        theirs = self._theirs
        return Opponent(STRENGTHS[self.strength], True, theirs.turn, theirs.score, theirs.is_over)

    @property
    def duel(self) -> Duel | None:
        return Duel(self.game, self._theirs, self.opponent) if self.game.is_over else None

    def resign(self) -> None:
        self._become(moves.resign(self.game))

    def _become(self, game: Game) -> None:
        self.game = game
        self._keep_pace()
        self._scores.save(self.play, self.name, self.duel)

    def _keep_pace(self) -> None:
        while not self._theirs.is_over and (self.game.is_over or self._theirs.turn < self.game.turn):
            theirs = self._theirs
            self._theirs = play_roll(theirs, self.strength) if theirs.turn else moves.start(theirs)
