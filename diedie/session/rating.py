"""The computer players try a level out in the background while its maker edits it."""

from functools import partial

from diedie.campaign.calibration import Rating, rate
from diedie.campaign.course import as_played
from diedie.tower.level import Level
from diedie.workers import BackgroundJob

RATING_GAMES = 100


class RatingJob:
    """Rates the level in the editor, and keeps the rating until an edit changes how the level plays."""

    def __init__(self) -> None:
        self._job: BackgroundJob[Rating] | None = None
        self._level: Level | None = None

    @property
    def rating(self) -> Rating | None:
        return self._job.latest if self._job else None

    @property
    def is_running(self) -> bool:
        return self._job is not None and not self._job.is_over

    @property
    def failure(self) -> str:
        return self._job.failure if self._job else ""

    def start(self, level: Level) -> None:
        if not self.is_running and not (self.rating and self.rating.games == RATING_GAMES):
            self._job, self._level = BackgroundJob(partial(rate, level, RATING_GAMES)), level

    def update(self, level: Level) -> None:
        if self._level and level is not self._level:
            if as_played(level) != as_played(self._level):
                self.cancel()
            self._level = level
        if self._job:
            self._job.poll()

    def cancel(self) -> None:
        """Stop the rating and drop its figures, which would otherwise look complete."""
        if self._job and self.is_running:
            self._job.close()
        self._job = None
