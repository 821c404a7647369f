"""The expert plays a Daily in the background to find its par."""

from collections.abc import Iterator
from functools import partial

from diedie.campaign.course import Course
from diedie.campaign.daily_par import DailyPar, measure_par
from diedie.profile.progress import Progress
from diedie.workers import BackgroundJob

_NICENESS = 10  # the odds under the pointer come first


class DailyParJob:
    """Measures a Daily's par in a worker, once: the profile keeps it."""

    def __init__(self, course: Course, progress: Progress) -> None:
        self._course, self._progress = course, progress
        self._par = progress.daily_par(course.id)
        self._job: BackgroundJob[DailyPar] | None = None

    @property
    def has_failed(self) -> bool:
        return bool(self._job and self._job.failure)

    def poll(self) -> DailyPar | None:
        """Return the par if it is known by now. The first call starts the work."""
        if self._par is None:
            self._job = self._job or BackgroundJob(partial(_measuring, self._course), _NICENESS)
            self._job.poll()
            if par := self._job.latest:
                self._par = par
                self._progress.keep_daily_par(self._course.id, par)
                self.close()
        return self._par

    def close(self) -> None:
        """Stop the work. A later `poll` starts it again."""
        if self._job and not self._job.is_over:
            self._job.close()
        self._job = None


def _measuring(course: Course) -> Iterator[DailyPar]:
    yield measure_par(course)
