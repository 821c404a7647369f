"""What every game at a tower has: aiming by pointer or cursor, the odds, and a card for its end."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diedie.campaign.adviser import Advice
from diedie.campaign.attempt import Attempt
from diedie.campaign.desk import Wishes
from diedie.profile.achievements import tower_achievements
from diedie.profile.controls import Command, Where, is_mouse
from diedie.profile.settings import OddsShown
from diedie.tower.aiming import NO_AIM, Aim
from diedie.tower.lattice import Cell
from diedie.tower.rules import Game, Outcome, Turn
from diedie.ui.column import Button
from diedie.ui.focus import CURSOR_WAYS
from diedie.ui.screen import Key
from diedie.ui.screens import hud, result
from diedie.ui.screens.advice import AdviceView
from diedie.ui.screens.cursor import Cursor, tower_tips
from diedie.ui.screens.table import TableScreen

if TYPE_CHECKING:
    from diedie.ui.screens.guide import Guide

_ODDS_LABELS = {OddsShown.OFF: "Odds: off", OddsShown.POINTED: "Odds: one cell", OddsShown.ALL: "Odds: all cells"}
_SECONDS_OF_FALL = 1.3  # before the result comes up over it


class Building(TableScreen):
    def __init__(self, guide: Guide, caption: str) -> None:
        course = self.attempt.course
        super().__init__(guide, course, self.game, caption)
        self.cursor, self.wants_hint = Cursor(self.view), False
        self.best_before = self.best = self.shell.progress.best_height(course.id) if course.is_endless else None
        self._advice, self._result = AdviceView(self, self.view.markers), self.new_canvas()
        self._earned = tower_achievements(self.shell.progress)
        self._aim, self._aimed_with = NO_AIM, object()
        self._announced: Game | None = None
        self._hinted: Cell | None = None

    @property
    def attempt(self) -> Attempt:
        raise NotImplementedError

    def place(self, cell: Cell) -> None:
        raise NotImplementedError

    def summary(self, risk_review: str) -> result.Summary:
        raise NotImplementedError

    def ways_on(self) -> list[Key]:
        """The result's buttons, the main one first."""
        raise NotImplementedError

    def news(self) -> list[hud.Remark]:
        return []

    @property
    def game(self) -> Game:
        return self.attempt.game

    @property
    def is_over(self) -> bool:
        return self.game.is_over

    @property
    def where(self) -> Where:
        return Where.RESULT if self.is_over else Where.TOWER

    def keys(self) -> list[Key]:
        """Those that belong to aiming, or to the result."""
        if not self.is_over:
            return [Key(Command.ODDS, _ODDS_LABELS[self.shell.settings.odds], self._cycle_odds)]
        # They are listed only where the result's card has no room for their buttons.
        main, *others = self.ways_on()
        is_listed = self.shell.overlay.is_tight
        return [main._replace(label=""), *(key if is_listed else key._replace(label="") for key in others)]

    def tips(self) -> list[str]:
        return super().tips() if self.is_over else tower_tips(self.shell.settings.keymap)

    def press(self, button: str, command: Command | None) -> bool:
        if super().press(button, command):
            return True
        if not self.is_over:
            return self._aim_with(button, command)
        # Enter places dice too, so it must not pass over a result that has not been seen.
        is_onward = button == "enter" and command is None and self._announced is self.game
        return is_onward and super().press(button, Command.CARRY_ON)

    def update(self, seconds: float) -> None:
        game, setting, is_landing = self.game, self.shell.settings.odds, self.view.tower.is_popping
        # How a game ends is not told until its last cascade has landed.
        self.show_game(seconds, self.attempt.games[-2] if is_landing and game.is_over else game, self.best)
        if self.is_over or not self.shell.hands.is_on_keyboard:
            self.cursor.put(None)
        if self.is_over:
            self._advice.show(game, NO_AIM, Advice(), OddsShown.OFF, None, *self.news())
            self._show_result()
            return
        self._result.show(None)
        self.cursor.follow(game)
        aim = self._take_aim()
        is_read = aim.cell is not None and setting is not OddsShown.OFF and self._is_legal(aim.cell)
        wishes = Wishes(aim.cell if is_read else None, setting is OddsShown.ALL, self.wants_hint)
        advice = self.shell.adviser.advice(game.position, wishes)
        if (hinted := advice.hint and advice.hint.move.cell) != self._hinted:
            self._hinted = hinted
            if hinted and self.cursor.cell:
                self.cursor.put(hinted)
        at = self.cursor.spot or self.shell.overlay.pointer
        self._advice.show(game, *((NO_AIM, Advice()) if is_landing else (aim, advice)), setting, at, *self.news())

    def played(self, turn: Turn) -> None:
        self.wants_hint = False
        if self.best is not None:
            self.best = self.view.best_height = self.shell.progress.best_height(self.attempt.course.id)
        self.view.play(turn, self.game)

    def jumped(self) -> None:
        self.wants_hint = False
        self.view.best_height = self.best or 0
        self.view.show(self.game)

    def ended(self) -> None:
        """Called once, as the result comes up."""
        before, self._earned = self._earned, tower_achievements(self.shell.progress)
        self.shell.notices.announce(before, self._earned)

    def save_gif(self) -> None:
        self.shell.album.save_gif(self.attempt.record)

    def _aim_with(self, button: str, command: Command | None) -> bool:
        if command is Command.PLACE and (cell := self._take_aim().cell):
            if self._is_legal(cell):
                self.place(cell)
            else:
                self.shell.sounds.play("refuse")
            return True
        if command in CURSOR_WAYS:
            self.cursor.move(self.game, CURSOR_WAYS[command])
        elif command is Command.NEXT_CELL or (command is Command.PLACE and not is_mouse(button)):
            self.cursor.step(self.game, -1 if self.shell.engine.is_held("shift") else 1)
        else:
            return False
        self.shell.hands.is_on_keyboard = True
        return True

    def _is_legal(self, cell: Cell) -> bool:
        return self.game.dealt is not None and self.game.structure.is_legal(cell, self.game.dealt)

    def _take_aim(self) -> Aim:
        if self.cursor.cell and self.shell.hands.is_on_keyboard:
            return NO_AIM._replace(cell=self.cursor.cell)
        is_busy = self.steering.is_dragging or self.shell.dialog or self.pointed()
        pointer = None if is_busy else self.shell.overlay.pointer
        aimed_with = pointer, self.view.orbit.pose, self.view.orbit.whole, self.game
        if aimed_with != self._aimed_with:
            self._aim, self._aimed_with = self.view.aim(pointer), aimed_with
        return self._aim

    def _show_result(self) -> None:
        attempt, tower, review = self.attempt, self.view.tower, ""
        if self.game.outcome is Outcome.FELL:
            cell = attempt.turns[-1].cells[0]
            advice = self.shell.adviser.advice(attempt.games[-2].position, Wishes(cell, all_cells=True))
            review = result.review(advice, cell)
        if tower.is_popping or (self.game.outcome is Outcome.FELL and tower.seconds_falling < _SECONDS_OF_FALL):
            self._result.show(None)
            return
        if self._announced is not self.game:
            self._announced = self.game
            self.ended()
        name = self.shell.settings.keymap.name
        buttons = [Button(key.label, key.action, name(key.command)) for key in self.ways_on() if key.action]
        self._result.show(result.paint, self.summary(review), buttons[:1] if self.shell.overlay.is_tight else buttons)

    def _cycle_odds(self) -> None:
        settings = list(OddsShown)
        self.shell.change_setting("odds", settings[(settings.index(self.shell.settings.odds) + 1) % len(settings)])
