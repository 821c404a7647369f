"""A player at one level: everything that they can do to the game, each change saved as it is made."""

from collections.abc import Callable

from diedie.campaign.attempt import Attempt
from diedie.campaign.course import Course
from diedie.profile.progress import Progress
from diedie.tower.lattice import Cell
from diedie.tower.record import Record
from diedie.tower.rules import Turn


class Sitting:
    def __init__(self, attempt: Attempt, progress: Progress, on_change: Callable[[Record], None]) -> None:
        self.attempt = attempt
        self._progress, self._on_change = progress, on_change
        # Attempts on either side of a reset are kept packed, at a hundredth of their size.
        self._earlier: list[bytes] = []
        self._later: list[bytes] = []
        on_change(attempt.record)

    @classmethod
    def returning(cls, course: Course, progress: Progress, on_change: Callable[[Record], None]) -> "Sitting":
        """Go on with the level's game in progress, unless it has none or the level has changed since."""
        saved = progress.saved_attempt(course.id)
        if saved and saved.course == course:
            return cls(saved, progress, on_change)
        return cls.afresh(course, None, progress, on_change)

    @classmethod
    def afresh(
        cls, course: Course, seed: str | None, progress: Progress, on_change: Callable[[Record], None]
    ) -> "Sitting":
        """Begin a new game. Undo leads back to the one in progress."""
        sitting = cls(Attempt.begin(course, seed), progress, on_change)
        if (saved := progress.saved_attempt(course.id)) and not saved.is_untouched:
            sitting._earlier.append(saved.packed())
        return sitting

    @property
    def can_undo(self) -> bool:
        return bool(self.attempt.turns or self._earlier)

    @property
    def can_redo(self) -> bool:
        return not self.attempt.game.is_over if self.attempt.undone else bool(self._later)

    def place(self, cell: Cell) -> Turn:
        is_redo = self.attempt.undone[-1:] == [cell]
        turn = self.attempt.place(cell)
        if not is_redo:
            self._later.clear()
        self._changed()
        return turn

    def undo(self) -> None:
        """Take back a turn or, at the start of a game, the reset that began it."""
        if self.attempt.turns:
            self.attempt.undo()
            self._changed()
        elif self._earlier:
            self._swap(self._earlier, self._later)

    def redo(self) -> Turn | None:
        """The turn, if it was a turn that was played again and not a reset."""
        if self.attempt.undone and self.can_redo:
            return self.place(self.attempt.undone[-1])
        if self.can_redo:
            self._swap(self._later, self._earlier)
        return None

    def reset(self) -> None:
        if not self.attempt.is_untouched:
            self._earlier.append(self.attempt.packed())
        self._later.clear()
        self.attempt = Attempt.begin(self.attempt.course)
        self._changed()

    def take_hint(self) -> None:
        self.attempt.conduct.hints += 1
        self._changed()

    def _swap(self, source: list[bytes], keep: list[bytes]) -> None:
        keep.append(self.attempt.packed())
        self.attempt = Attempt.unpacked(self.attempt.course.id, source.pop())
        self._changed()

    def _changed(self) -> None:
        self._progress.save(self.attempt)
        self._on_change(self.attempt.record)
