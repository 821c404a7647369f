"""A player at one level: everything that they can do to the game, each change saved as it is made."""

from collections.abc import Callable

from diedie.campaign.attempt import Attempt
from diedie.campaign.course import Course
from diedie.profile.progress import Progress
from diedie.tower.lattice import Cell
from diedie.tower.record import Record
from diedie.tower.rules import Outcome, Turn

OnChange = Callable[[Record], None]


class Sitting:
    """`course` is the level as it now is. An attempt that was saved earlier may be on an older version of it."""

    def __init__(self, course: Course, attempt: Attempt, progress: Progress, on_change: OnChange) -> None:
        self.course, self.attempt = course, attempt
        self._progress, self._on_change = progress, on_change
        # Attempts on either side of a reset are kept packed, at a hundredth of their size.
        self._earlier: list[bytes] = []
        self._later: list[bytes] = []
        self._keep(progress.set_aside(course.id))
        on_change(attempt.record)

    @classmethod
    def returning(cls, course: Course, progress: Progress, on_change: OnChange) -> "Sitting":
        """Go on with the level's game in progress, unless it has none or the level has changed since."""
        saved = progress.saved_attempt(course.id)
        if saved and saved.course == course:
            return cls(course, saved, progress, on_change)
        return cls.afresh(course, None, progress, on_change)

    @classmethod
    def afresh(cls, course: Course, seed: str | None, progress: Progress, on_change: OnChange) -> "Sitting":
        """Begin a new game. Undo leads back to the one in progress."""
        sitting = cls(course, Attempt.begin(course, seed), progress, on_change)
        sitting._keep(progress.saved_attempt(course.id))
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
        self._keep(self.attempt)
        self._later.clear()
        self.attempt = Attempt.begin(self.course)
        self._changed()

    def take_hint(self) -> None:
        self.attempt.conduct.hints += 1
        self._changed()

    def _keep(self, attempt: Attempt | None) -> None:
        if attempt and not attempt.is_untouched:
            self._earlier.append(attempt.packed())

    def _swap(self, source: list[bytes], keep: list[bytes]) -> None:
        keep.append(self.attempt.packed())
        self.attempt = Attempt.unpacked(self.course.id, source.pop())
        self._changed()

    def _changed(self) -> None:
        match self.attempt.game.outcome:
            case Outcome.WON:
                set_aside = None
            case Outcome.UNFINISHED:
                set_aside = self._earlier[-1] if self._earlier else None
            case _:
                set_aside = self.attempt.packed()
        self._progress.save(self.attempt, set_aside)
        self._on_change(self.attempt.record)
