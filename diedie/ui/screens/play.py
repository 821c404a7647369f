"""Playing a level on this machine, with undo and hints."""

from __future__ import annotations

from contextlib import closing
from typing import TYPE_CHECKING

from diedie.campaign.attempt import Attempt
from diedie.campaign.course import Course, today
from diedie.profile.controls import Command
from diedie.profile.database import scratch_profile
from diedie.profile.progress import Progress, streak
from diedie.profile.sitting import Sitting
from diedie.tower.lattice import Cell
from diedie.tower.rules import Outcome
from diedie.ui.canvas import Action
from diedie.ui.screen import Key
from diedie.ui.screens import result
from diedie.ui.screens.building import Building

if TYPE_CHECKING:
    from diedie.ui.screens.guide import Guide


class Play(Building):
    def __init__(self, guide: Guide, sitting: Sitting, caption: str = "") -> None:
        self.sitting, self._streak = sitting, 0
        super().__init__(guide, caption or guide.caption(sitting.attempt.course))
        self.jumped()

    @property
    def attempt(self) -> Attempt:
        return self.sitting.attempt

    def place(self, cell: Cell) -> None:
        self.played(self.sitting.place(cell))

    def keys(self) -> list[Key]:
        sitting = self.sitting
        hint = [] if self.is_over else [Key(Command.HINT, "Hint", self._ask_hint)]
        return [
            Key(Command.RESET, "Reset", self._reset),
            Key(Command.UNDO, "Undo", self._undo if sitting.can_undo else None),
            Key(Command.REDO, "Redo", self._redo if sitting.can_redo else None),
            *hint,
            *super().keys(),
            *self.ways_out(),
        ]

    def ways_out(self) -> list[Key]:
        return [
            Key(Command.PREVIOUS, "Previous", self._previous),
            Key(Command.NEXT, "Next", self._next),
            Key(Command.RULES, "Rules", self.guide.rules),
            *self.guide.leaving_keys(),
        ]

    def summary(self, risk_review: str) -> result.Summary:
        return result.summary(self.attempt, risk_review, self.best_before, self._streak)

    def ways_on(self) -> list[Key]:
        onward = Key(Command.CARRY_ON, "Next level", self._next)
        if self.game.outcome is not Outcome.WON:
            onward = Key(Command.CARRY_ON, "Try again", self._reset)
        elif self.attempt.course.day:
            onward = Key(Command.CARRY_ON, "Menu", self.guide.menu)
        undo = [] if self.game.outcome is Outcome.WON else [Key(Command.UNDO, "Undo", self._undo)]
        return [
            onward,
            *undo,
            Key(Command.WATCH, "Watch", self._watch),
            Key(Command.SAVE_GIF, "Save a GIF", self.save_gif),
        ]

    def jumped(self) -> None:
        if self.game.level == self.view.level:
            super().jumped()
        else:
            # The scene was built for another version of the level.
            self.guide.play(self.sitting)

    def ended(self) -> None:
        super().ended()
        self._streak = streak(self.shell.progress.days_won(), today())

    def _reset(self) -> None:
        self.sitting.reset()
        self.best_before = self.best
        self.view.framing.let_go()
        self.jumped()

    def _undo(self) -> None:
        self.sitting.undo()
        self.shell.sounds.play("undo")
        self.jumped()

    def _redo(self) -> None:
        if turn := self.sitting.redo():
            self.played(turn)
        else:
            self.jumped()

    def _ask_hint(self) -> None:
        if not self.wants_hint:
            self.wants_hint = True
            self.sitting.take_hint()
            self.shell.sounds.play("hint")

    def _previous(self) -> None:
        self.guide.step(self.attempt.course, -1)

    def _next(self) -> None:
        self.guide.step(self.attempt.course, 1)

    def _watch(self) -> None:
        self.guide.watch(self.attempt.record, back=self.sitting)


class Trial(Play):
    """A level on its way from the editor. Nothing of the game is kept."""

    def __init__(self, guide: Guide, course: Course, come_back: Action) -> None:
        self._profile, self._come_back = scratch_profile(), come_back
        super().__init__(guide, Sitting.afresh(course, None, Progress(self._profile), lambda _: None), "Trying it out")

    def ways_out(self) -> list[Key]:
        return [
            Key(Command.RULES, "Rules", self.guide.rules),
            Key(Command.TRY, "Back to the editor", self._come_back),
            Key(Command.MENU, "", self.guide.menu),
        ]

    def ways_on(self) -> list[Key]:
        onward = ("Editor", self._come_back) if self.game.outcome is Outcome.WON else ("Try again", self._reset)
        return [Key(Command.CARRY_ON, *onward), Key(Command.SAVE_GIF, "Save a GIF", self.save_gif)]

    def back_out(self) -> bool:
        self._come_back()
        return True

    def close(self) -> None:
        with closing(self._profile):
            super().close()
