"""This module words the hint that the player has asked for: the expert's at once, and a puzzle's a step at a time."""

from typing import NamedTuple

from diedie.sentences import tell_idea, tell_reason
from diedie.tower.lattice import Cell
from diedie.tower.players.hint import Hint
from diedie.tower.puzzles.hints import PuzzleHint
from diedie.ui.screens.tower.die_picker import DiePicker
from diedie.words import joined, tr


class ShownHint(NamedTuple):
    words: str = ""  # with keys' names still in braces
    cell: Cell | None = None  # to be framed


class HintSteps:
    """Keeps one position's hint on view while the player tries other dice, and picks up its die once at each step."""

    def __init__(self, picker: DiePicker) -> None:
        self.hint: Hint | PuzzleHint | None = None
        self._picker, self._step = picker, 0

    def forget(self) -> None:
        self.hint, self._step = None, 0

    def shown(self, found: Hint | PuzzleHint | None, asked: int, has_choice: bool) -> ShownHint:
        """`asked` counts how often the player has asked in this position."""
        if not asked:
            self.forget()
            return ShownHint()
        self.hint = self.hint or found
        if isinstance(self.hint, Hint):
            return self._experts(self.hint, has_choice)
        return self._puzzles(self.hint, asked) if self.hint else ShownHint()

    def _experts(self, hint: Hint, has_choice: bool) -> ShownHint:
        kind, cell = hint.move
        if not self._step:
            self._step = 1
            self._picker.pick(kind)
        move = tr("Try the {kind} die in the framed cell.", kind=kind) if has_choice else tr("Try the framed cell.")
        return ShownHint(joined([move, tell_reason(hint.reason)]), cell)

    def _puzzles(self, hint: PuzzleHint, asked: int) -> ShownHint:
        key, words = hint.key, tell_idea(hint.idea)
        if key is None:
            return ShownHint(words)
        if asked != self._step and asked > 1:
            self._picker.pick(key.kind)
        self._step = asked
        if asked == 1:
            return ShownHint(joined([words, tr("{hint} again names the die.")]))
        if asked == 2:
            return ShownHint(tr("Play the {kind} die. {hint} again shows the cell.", kind=key.kind))
        return ShownHint(tr("Put the {kind} die in the framed cell.", kind=key.kind), key.cell)
