"""A player's first run teaches itself between its towers, with one short sentence at a time."""

from collections.abc import Callable
from typing import NamedTuple

from diedie.high_roller import shop, tuning
from diedie.high_roller.run import Run, RunPhase
from diedie.profile.lessons import LessonsRead
from diedie.words import tr


class RunLesson(NamedTuple):
    name: str  # profiles store it
    phase: RunPhase
    text: str
    is_due: Callable[[Run], object] = lambda _: True


# Of those that are due, the first is shown.
RUN_LESSONS = (
    RunLesson("run choice", RunPhase.CHOOSING, tr("Choose a tower. The second pays more, but is harder to win.")),
    RunLesson(
        "run life", RunPhase.CHOOSING, tr("That cost a life. Try again on new ground."), lambda run: run.lives_lost
    ),
    RunLesson(
        "run twist",
        RunPhase.CHOOSING,
        tr("Every third tower has a twist."),
        lambda run: (run.towers_won + 1) % tuning.TOWERS_AN_ACT == 0,
    ),
    RunLesson(
        "run charms",
        RunPhase.SHOPPING,
        tr("The next tower needs {target:,} points. Charms make your dice pay more."),
    ),
    RunLesson(
        "run prices",
        RunPhase.SHOPPING,
        tr("Each charm that you buy makes the others on the counter dearer."),
        shop.charms_sold,
    ),
    RunLesson(
        "run selling",
        RunPhase.SHOPPING,
        tr("Your shelf is full, so a new charm takes the place of an old one."),
        lambda run: len(run.charms) == tuning.CHARM_SLOTS,
    ),
    RunLesson(
        "run builds",
        RunPhase.SHOPPING,
        tr("Charms multiply one another. Look for those that fit together."),
        lambda run: run.charms and run.towers_won > 1,
    ),
    RunLesson(
        "run interest", RunPhase.SHOPPING, tr("Coins that you save earn interest."), lambda run: run.towers_won > 2
    ),
)


class RunTeacher:
    """Chooses the lesson to show. It counts as read once the player has made a choice while it was shown."""

    def __init__(self, store: LessonsRead) -> None:
        self.due: RunLesson | None = None
        self._store = store

    def consider(self, run: Run) -> None:
        read = self._store.names()
        lessons = (each for each in RUN_LESSONS if each.name not in read and each.phase is run.phase)
        self.due = next((each for each in lessons if each.is_due(run)), None)

    def mark_read(self) -> None:
        if self.due:
            self._store.add(self.due.name)
        self.due = None
