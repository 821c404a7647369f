"""The solver proves a puzzle in the background while its maker edits it."""

from collections.abc import Iterator
from functools import partial

from diedie.campaign.course import as_played
from diedie.tower.level import Level
from diedie.tower.puzzles.proof import Proof, prove
from diedie.workers import BackgroundJob


class ProofJob:
    """Proves the puzzle in the editor, and starts again whenever an edit changes how the puzzle plays."""

    def __init__(self) -> None:
        self._job: BackgroundJob[Proof] | None = None
        self._level: Level | None = None

    @property
    def proof(self) -> Proof | None:
        return self._job.latest if self._job else None

    @property
    def failure(self) -> str:
        return self._job.failure if self._job else ""

    def update(self, level: Level | None) -> None:
        """Follow the level being edited, which is None while there is no puzzle that can be played."""
        if level is not self._level:
            if not (level and self._level and as_played(level) == as_played(self._level)):
                if self._job and not self._job.is_over:
                    self._job.close()
                self._job = BackgroundJob(partial(_proving, level)) if level else None
            self._level = level
        if self._job:
            self._job.poll()


def _proving(level: Level) -> Iterator[Proof]:
    yield prove(level)
