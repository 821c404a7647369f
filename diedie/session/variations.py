"""Once a puzzle is solved, the player can look at each cascade that did not come, and answer it."""

from collections.abc import Iterator

from diedie.campaign.attempt import Attempt
from diedie.session.tower import GameReplaced, ScratchSession, TurnPlayed
from diedie.tower.puzzles.lines import Cascade, LineOfPlay, cascades_of, up_to_goal
from diedie.tower.rules import Move, Outcome


class Variations(ScratchSession):
    """Each variation begins just after its cascade, and undo stops there. Nothing is saved, or earns a star."""

    def __init__(self, solved: Attempt) -> None:
        super().__init__(solved.course)
        self._new_lines: list[LineOfPlay] = []
        self._waiting, self._line = list(other_lines(solved)), LineOfPlay()

    @property
    def left(self) -> int:
        """Count the variations after this one. An answer may bring more, if its own cascade branches."""
        return len(self._waiting) + len(self._new_lines)

    @property
    def can_undo(self) -> bool:
        return len(self.attempt.turns) > len(self._line)

    def undo(self) -> None:
        if self.can_undo:
            super().undo()

    def go_back_to(self, turns: int) -> None:
        super().go_back_to(max(turns, len(self._line)))

    def reset(self) -> None:
        self.attempt = Attempt.begin(self.course)
        for cascade in self._line[:-1]:
            self.attempt.play(Move(cascade.kind, cascade.cells[0]), cascade.cells)
        self._changed(GameReplaced())
        kind, cells = self._line[-1]
        self._changed(TurnPlayed(self.attempt.play(Move(kind, cells[0]), cells), self.attempt.game))

    def go_on(self) -> None:
        """Begin the next variation."""
        self._line, *self._waiting = self._new_lines + self._waiting
        self.reset()

    def _save(self) -> None:
        """Only the branches of a winning answer are kept."""
        is_won = self.attempt.game.outcome is Outcome.WON
        self._new_lines = list(other_lines(self.attempt, len(self._line))) if is_won else []


def other_lines(attempt: Attempt, first_turn: int = 0) -> Iterator[LineOfPlay]:
    """Yield the game up to each turn, with each other cascade of that turn. Dice past the goal make no difference."""
    played = [Cascade(turn.kind, turn.cells) for turn in attempt.turns]
    for number, turn in list(enumerate(attempt.turns))[first_turn:]:
        before = attempt.games[number].structure
        others = {up_to_goal(before, each): each for each in cascades_of(before, turn.move)}
        del others[up_to_goal(before, played[number])]
        yield from ((*played[:number], cascade) for cascade in others.values())
