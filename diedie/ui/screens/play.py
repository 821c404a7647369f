"""Playing a level."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diedie.campaign.adviser import Advice
from diedie.campaign.course import today
from diedie.campaign.desk import Wishes
from diedie.profile.achievements import tower_achievements
from diedie.profile.progress import streak
from diedie.profile.settings import OddsShown
from diedie.profile.sitting import Sitting
from diedie.tower.aiming import NO_AIM, Aim
from diedie.tower.lattice import Cell
from diedie.tower.rules import Game, Outcome, Turn
from diedie.ui.screen import Key
from diedie.ui.screens import result
from diedie.ui.screens.advice import AdviceView
from diedie.ui.screens.table import TableScreen
from diedie.ui.steering import MOUSE_HELP

if TYPE_CHECKING:
    from diedie.ui.screens.guide import Guide

_ODDS_LABELS = {OddsShown.OFF: "Odds: off", OddsShown.POINTED: "Odds: one cell", OddsShown.ALL: "Odds: all cells"}
_SECONDS_OF_FALL = 1.3  # before the result comes up over it


class Play(TableScreen):
    mouse_help = f"Left click: place   ·   {MOUSE_HELP}"

    def __init__(self, guide: Guide, sitting: Sitting) -> None:
        self.sitting, course = sitting, sitting.attempt.course
        super().__init__(guide, course, self.game, guide.caption(course))
        self._advice, self._result = AdviceView(self, self.view.markers), self.new_canvas()
        self._earned = tower_achievements(self.shell.progress)
        self._best_before = self._best = self.shell.progress.best_height(course.id) if course.is_endless else None
        self._aim, self._aimed_with = NO_AIM, object()
        self._announced: Game | None = None
        self._streak = 0
        self._jumped()

    @property
    def game(self) -> Game:
        return self.sitting.attempt.game

    def keys(self) -> list[Key]:
        sitting = self.sitting
        return [
            Key("R", "Reset", self._reset),
            Key("Z", "Undo", self._undo if sitting.can_undo else None),
            Key("Y", "Redo", self._redo if sitting.can_redo else None),
            Key("H", "Hint", None if self.game.is_over else self._ask_hint),
            Key("O", _ODDS_LABELS[self.shell.settings.odds], self._cycle_odds),
            Key("P", "Previous", self._previous),
            Key("N", "Next", self._next),
            Key("F1", "Rules", self.guide.rules),
            Key("M", "Menu", self.guide.menu),
            Key("Esc", "Quit", self.shell.engine.stop),
        ]

    def press(self, button: str) -> None:
        if button == "mouse1" and not self.steering.is_alt(self.shell.engine.held):
            self._place()
        elif button in ("space", "enter") and self.game.is_over:
            self._carry_on()
        elif button == "w" and self.game.is_over:
            self._watch()
        else:
            super().press(button)

    def update(self, seconds: float) -> None:
        game, setting, is_landing = self.game, self.shell.settings.odds, self.view.tower.is_popping
        # How a game ends is not told until its last cascade has landed.
        self.show_game(seconds, self.sitting.attempt.games[-2] if is_landing and game.is_over else game, self._best)
        if game.is_over:
            self._advice.show(game, NO_AIM, Advice(), setting)
            self._show_result()
            return
        self._result.show(None)
        aim = self._take_aim()
        is_read = aim.cell is not None and setting is not OddsShown.OFF and self._is_legal(aim.cell)
        wishes = Wishes(aim.cell if is_read else None, setting is OddsShown.ALL, self._wants_hint)
        advice = self.shell.adviser.advice(game.position, wishes)
        self._advice.show(game, *((NO_AIM, Advice()) if is_landing else (aim, advice)), setting)

    def _is_legal(self, cell: Cell) -> bool:
        return self.game.dealt is not None and self.game.structure.is_legal(cell, self.game.dealt)

    def _take_aim(self) -> Aim:
        is_busy = self.steering.is_dragging or self.shell.dialog or self.pointed()
        pointer = None if is_busy else self.shell.overlay.pointer
        aimed_with = pointer, self.view.orbit.pose, self.view.orbit.whole, self.game
        if aimed_with != self._aimed_with:
            self._aim, self._aimed_with = self.steering.aim(pointer), aimed_with
        return self._aim

    def _show_result(self) -> None:
        attempt, tower = self.sitting.attempt, self.view.tower
        review = ""
        if self.game.outcome is Outcome.FELL:
            cell = attempt.turns[-1].cells[0]
            advice = self.shell.adviser.advice(attempt.games[-2].position, Wishes(cell, all_cells=True))
            review = result.review(advice, cell)
        if tower.is_popping or (self.game.outcome is Outcome.FELL and tower.seconds_falling < _SECONDS_OF_FALL):
            self._result.show(None)
            return
        if self._announced is not self.game:
            self._announced = self.game
            self._announce()
        summary = result.summary(attempt, review, self._best_before, self._streak)
        self._result.show(result.paint, summary, self._carry_on, self._undo, self._watch)

    def _place(self) -> None:
        if self.game.is_over:
            return
        if cell := self._take_aim().cell:
            if self._is_legal(cell):
                self.played(self.sitting.place(cell))
            else:
                self.shell.sounds.play("refuse")

    def played(self, turn: Turn) -> None:
        self._wants_hint = False
        if self._best is not None:
            self._best = self.view.best_height = self.shell.progress.best_height(self.sitting.attempt.course.id)
        self.view.play(turn, self.game)

    def _jumped(self) -> None:
        if self.game.level != self.view.level:
            # The scene was built for another version of the level.
            self.guide.play(self.sitting)
            return
        self._wants_hint = False
        self.view.best_height = self._best or 0
        self.view.show(self.game)

    def _reset(self) -> None:
        self.sitting.reset()
        self._best_before = self._best
        self.view.framing.let_go()
        self._jumped()

    def _undo(self) -> None:
        self.sitting.undo()
        self.shell.sounds.play("undo")
        self._jumped()

    def _redo(self) -> None:
        if turn := self.sitting.redo():
            self.played(turn)
        else:
            self._jumped()

    def _ask_hint(self) -> None:
        if not self._wants_hint:
            self._wants_hint = True
            self.sitting.take_hint()
            self.shell.sounds.play("hint")

    def _cycle_odds(self) -> None:
        settings = list(OddsShown)
        self.shell.change_setting("odds", settings[(settings.index(self.shell.settings.odds) + 1) % len(settings)])

    def _previous(self) -> None:
        self.guide.step(self.sitting.attempt.course, -1)

    def _next(self) -> None:
        self.guide.step(self.sitting.attempt.course, 1)

    def _watch(self) -> None:
        self.guide.watch(self.sitting.attempt.record, back=self.sitting)

    def _carry_on(self) -> None:
        if self.game.outcome is not Outcome.WON:
            self._reset()
        elif self.sitting.attempt.course.day:
            self.guide.menu()
        else:
            self._next()

    def _announce(self) -> None:
        before, self._earned = self._earned, tower_achievements(self.shell.progress)
        self.shell.notices.announce(before, self._earned)
        self._streak = streak(self.shell.progress.days_won(), today())
