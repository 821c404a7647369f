"""A tower session does all that the player can do to a tower game, and saves each change as it is made."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol, Self

from diedie.campaign.attempt import Attempt
from diedie.campaign.catalogue import shipped_listing
from diedie.campaign.course import Course, as_it_is_now
from diedie.profile.database import scratch_profile
from diedie.profile.progress import Progress
from diedie.session.cascade_finder import CascadeFinder
from diedie.session.par_job import DailyParJob
from diedie.session.rewards import Rewards, rewards_for
from diedie.tower.formats.record import Record
from diedie.tower.lattice import Cell
from diedie.tower.level import Level, Luck
from diedie.tower.puzzles.refutation import Refutation
from diedie.tower.rules import Game, Move, Outcome, Turn, check_move


class MovePending(NamedTuple):
    """A move has been made, and its turn follows once the cascade is known. Any later event ends the wait."""

    move: Move


class TurnPlayed(NamedTuple):
    turn: Turn
    game: Game  # after it


class GameReplaced(NamedTuple):
    """Another game has taken this one's place, by undo, a reset, or catching up with a server."""

    is_reset: bool = False


TowerEvent = MovePending | TurnPlayed | GameReplaced
OnChange = Callable[[Record], None]


class TowerSession(Protocol):
    """This is what the tower screen needs of a game, wherever that is held."""

    @property
    def attempt(self) -> Attempt: ...

    @property
    def is_over(self) -> bool: ...

    @property
    def hints_asked(self) -> int:
        """Count the hints asked for in this position. A puzzle's hint comes in steps."""

    @property
    def refutation(self) -> Refutation | None:
        """Say why the latest turn has lost a puzzle's sure win, if it has."""

    def play(self, move: Move) -> None: ...

    def take_hint(self) -> None:
        """Note that a hint is now on view. Asking for one costs nothing until then."""

    def take_events(self) -> list[TowerEvent]:
        """Return what has happened since this was last called. The screen calls it on every frame."""

    def close(self) -> None: ...


class LocalTowerSession:
    """Holds a game on this machine, with undo, hints and resets.

    `course` is the level as it now is. An attempt that was saved earlier may be on an older version of it.
    """

    def __init__(self, course: Course, attempt: Attempt, progress: Progress, on_change: OnChange) -> None:
        self.course, self.attempt = course, attempt
        self.hints_asked, self._has_had_hint = 0, False
        self.refutation: Refutation | None = None
        self._cascade_finder = CascadeFinder()
        # As the attempt began.
        self.best_before, self._journey_before = progress.best_height(course.id), progress.journey()
        self.par_job = DailyParJob(course, progress) if course.mode.measures_par else None
        self._progress, self._on_change = progress, on_change
        self._events: list[TowerEvent] = []
        # Attempts on either side of a reset are kept packed, at a hundredth of their size.
        self._earlier: list[bytes] = []
        self._later: list[bytes] = []
        self._keep(progress.set_aside(course.id))
        on_change(attempt.record)

    @classmethod
    def returning(cls, course: Course, progress: Progress, on_change: OnChange) -> Self:
        """Go on with the level's game in progress, unless it has none or the player has changed the level since."""
        saved = progress.saved_attempt(course.id)
        if saved and (saved.course.plays_like(course) or (shipped_listing(course.id) and not saved.is_untouched)):
            return cls(course, saved, progress, on_change)
        return cls.afresh(course, None, progress, on_change)

    @classmethod
    def afresh(cls, course: Course, seed: str | None, progress: Progress, on_change: OnChange) -> Self:
        """Begin a new game. Undo leads back to the one in progress."""
        attempt, saved = Attempt.begin(course, seed), progress.saved_attempt(course.id)
        if course.level.luck is Luck.WORST:
            attempt.stats.is_retry = progress.has_finished(course.id)
            if earlier := saved or progress.set_aside(course.id):
                attempt.follow(earlier)
        session = cls(course, attempt, progress, on_change)
        session._keep(saved)
        return session

    @classmethod
    def latest(cls, progress: Progress, on_change: OnChange) -> Self | None:
        """Go on with the last unfinished game, on whichever level."""
        attempts = (progress.saved_attempt(each.course) for each in progress.unfinished())
        attempt = next(filter(None, attempts), None)
        return cls(as_it_is_now(attempt.course), attempt, progress, on_change) if attempt else None

    @property
    def is_over(self) -> bool:
        return self.attempt.game.is_over

    @property
    def can_undo(self) -> bool:
        return bool(self.attempt.turns or self._earlier)

    @property
    def can_redo(self) -> bool:
        return not self.is_over if self.attempt.undone else bool(self._later)

    def rewards(self) -> Rewards:
        """Return what this attempt has earned besides its stars."""
        return rewards_for(self.course.id, self._journey_before, self._progress.journey())

    def play(self, move: Move) -> None:
        """Play the move. Where the cascade is the worst one, the turn comes later, and moves until then are ignored."""
        game = self.attempt.game
        if game.level.luck is not Luck.WORST:
            self.play_now(move)
        elif not self._cascade_finder.is_busy:
            check_move(game.position, move)
            self._cascade_finder.ask(game.position, move)
            self._events.append(MovePending(move))

    def play_now(self, move: Move, cells: Sequence[Cell] = (), refutation: Refutation | None = None) -> None:
        """Play the whole turn before returning. `cells` are the die and its cascade, if those are known already."""
        is_redo = self.attempt.undone[-1:] == [move]
        turn = self.attempt.play(move, cells)
        if not is_redo:
            self._later.clear()
        self._changed(TurnPlayed(turn, self.attempt.game), refutation)

    def undo(self) -> None:
        """Take back a turn or, at the start of a game, the reset that began it."""
        if self.attempt.turns:
            self.attempt.undo()
            self._changed(GameReplaced())
        elif self._earlier:
            self._swap(self._earlier, self._later)

    def go_back_to(self, turns: int) -> None:
        """Undo until that many turns have been played."""
        while len(self.attempt.turns) > turns:
            self.attempt.undo()
        self._changed(GameReplaced())

    def redo(self) -> None:
        if self.attempt.undone and self.can_redo:
            self.play(self.attempt.undone[-1])
        elif self.can_redo:
            self._swap(self._later, self._earlier)

    def reset(self) -> None:
        self._keep(self.attempt)
        self._later.clear()
        earlier, self.attempt = self.attempt, Attempt.begin(self.course)
        self.attempt.follow(earlier)
        self.best_before, self._journey_before = self._progress.best_height(self.course.id), self._progress.journey()
        self._changed(GameReplaced(is_reset=True))

    def ask_hint(self) -> None:
        self.hints_asked += 1

    def take_hint(self) -> None:
        """Count a hint against the attempt, but only once in each position."""
        if not self._has_had_hint:
            self._has_had_hint = True
            self.attempt.stats.hints += 1
            self._save()

    def take_events(self) -> list[TowerEvent]:
        if self.attempt.game.level.luck is Luck.WORST and (answer := self._cascade_finder.poll()):
            self.play_now(*answer)
        events, self._events = self._events, []
        return events

    def close(self) -> None:
        """Stop the work in the background. Every change has been saved already."""
        self._cascade_finder.close()
        if self.par_job:
            self.par_job.close()

    def _keep(self, attempt: Attempt | None) -> None:
        if attempt and not attempt.is_untouched:
            self._earlier.append(attempt.packed())

    def _swap(self, source: list[bytes], keep: list[bytes]) -> None:
        keep.append(self.attempt.packed())
        self.attempt = Attempt.unpacked(self.course.id, source.pop())
        self._changed(GameReplaced())

    def _changed(self, event: TowerEvent, refutation: Refutation | None = None) -> None:
        self.hints_asked, self._has_had_hint, self.refutation = 0, False, refutation
        self._cascade_finder.cancel()
        self._events.append(event)
        self._save()

    def _save(self) -> None:
        match self.attempt.game.outcome:
            case Outcome.WON:
                set_aside = None
            case Outcome.UNFINISHED:
                set_aside = self._earlier[-1] if self._earlier else None
            case _:
                set_aside = self.attempt.packed()
        self._progress.save(self.attempt, set_aside)
        self._on_change(self.attempt.record)


class ScratchSession(LocalTowerSession):
    """Plays a course in a profile of its own, which is thrown away when the session is closed."""

    def __init__(self, course: Course) -> None:
        self._scratch = scratch_profile()
        super().__init__(course, Attempt.begin(course), Progress(self._scratch), lambda record: None)

    def close(self) -> None:
        super().close()
        self._scratch.close()


class Playtest(ScratchSession):
    """Plays the level that is in the editor."""

    def __init__(self, level: Level) -> None:
        super().__init__(Course("my/draft", level))
