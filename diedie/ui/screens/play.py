"""Playing a level."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diedie.campaign.adviser import Advice
from diedie.campaign.desk import Wishes
from diedie.profile.achievements import tower_achievements
from diedie.profile.settings import OddsShown
from diedie.profile.sitting import Sitting
from diedie.tower.aiming import Aim
from diedie.tower.lattice import Cell
from diedie.tower.rules import Game, Outcome, Turn
from diedie.ui import theme
from diedie.ui.faces import Mark
from diedie.ui.screens import hud, odds, result
from diedie.ui.screens.table import Key, TableScreen
from diedie.ui.steering import MOUSE_HELP
from diedie.ui.theme import Paint

if TYPE_CHECKING:
    from diedie.ui.screens.guide import Guide

_ODDS_LABELS = {OddsShown.OFF: "Odds: off", OddsShown.POINTED: "Odds: one cell", OddsShown.ALL: "Odds: all cells"}
_SECONDS_OF_FALL = 1.3  # before the result comes up over it


class Play(TableScreen):
    mouse_help = f"Left click: place   ·   {MOUSE_HELP}"

    def __init__(self, guide: Guide, sitting: Sitting) -> None:
        self.sitting, course = sitting, sitting.attempt.course
        super().__init__(guide, course, self.game, guide.caption(course))
        self._odds, self._line, self._chip, self._result = (self.new_canvas() for _ in range(4))
        self._earned = self._achievements()
        self._best_before = self._best = self.shell.progress.best_height(course.id) if course.is_endless else None
        self._aim, self._aimed_with = Aim(None, None), object()
        self._marked: dict[str, object] = {}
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
        # A click may come while the last cascade is still landing, but its outcome is not told early.
        shown = self.sitting.attempt.games[-2] if self.view.tower.is_popping and self.game.is_over else self.game
        self.show_game(seconds, shown, self._best)
        if self.game.is_over:
            self._show_advice(Advice(), None)
            self._show_result()
        else:
            self._result.show(None)
            self._take_aim()
            cell, setting = self._aim.cell, self.shell.settings.odds
            is_read = cell is not None and setting is not OddsShown.OFF and self._is_legal(cell)
            wishes = Wishes(cell if is_read else None, setting is OddsShown.ALL, self._wants_hint)
            self._show_advice(self.shell.adviser.advice(self.game.position, wishes), wishes.pointed)

    def _is_legal(self, cell: Cell) -> bool:
        return self.game.dealt is not None and self.game.structure.is_legal(cell, self.game.dealt)

    def _take_aim(self) -> None:
        is_busy = self.steering.is_dragging or self.shell.dialog or self.pointed()
        pointer = None if is_busy else self.shell.overlay.pointer
        aimed_with = pointer, self.view.orbit.pose, self.view.orbit.whole, self.game
        if aimed_with != self._aimed_with:
            self._aim, self._aimed_with = self.steering.aim(pointer), aimed_with

    def _is_news(self, name: str, *facts: object) -> bool:
        """Whether a marker must be made again."""
        is_news = self._marked.get(name) != facts
        self._marked[name] = facts
        return is_news

    def _show_advice(self, advice: Advice, pointed: Cell | None) -> None:
        game, markers, setting = self.game, self.view.markers, self.shell.settings.odds
        cell = None if game.is_over or self.view.tower.is_popping else self._aim.cell
        pointed = cell and pointed
        refusal = game.structure.refusal(cell, game.dealt) if cell and game.dealt else None
        cloud = advice.clouds.get(pointed, {}) if pointed else {}
        reading = advice.readings.get(pointed) if pointed else None
        hint = advice.hint if self._wants_hint else None
        has_tints = setting is OddsShown.ALL and not self.view.tower.is_popping

        if self._is_news("ghost", cell, game.dealt, refusal):
            markers.show_ghost(cell, game.dealt, refusal and refusal.culprits)
        if self._is_news("cloud", cloud):
            markers.show_cloud(cloud)
        if self._is_news("hint", hint):
            markers.show_hint(hint and hint.cell)
        if self._is_news("tints", has_tints and (game, len(advice.readings), reading and Mark.of(reading.loss))):
            markers.show_tints(advice.readings if has_tints else {})

        has_odds = setting is not OddsShown.OFF and not game.is_over
        self._odds.show(odds.paint_odds if has_odds else None, reading, setting is OddsShown.ALL)
        self._chip.show(odds.paint_chip if reading else None, reading)
        if pointer := self.shell.overlay.pointer:
            self._chip.move_to((pointer[0] + 26, pointer[1] + 20))
        if refusal:
            line = f"Not there: {refusal.reason}.", theme.BAD
        elif hint:
            line = f"Hint: the blue frame. {hint.reason}", theme.HINT
        else:
            line = self._idle_line()
        self._line.show(hud.paint_line if line[0] else None, *line)

    def _idle_line(self) -> tuple[str, Paint]:
        game = self.game
        if game.is_over:
            return "", theme.CREAM
        if prompt := game.level.prompt_at(game.turns + 1):
            return prompt, theme.CREAM
        if self._aim.die and (weight := game.structure.dice[self._aim.die].weight) > 1:
            return f"This die weighs as much as {weight} others.", theme.MUTED
        return "", theme.CREAM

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
        summary = result.summary(attempt, review, self._best_before)
        self._result.show(result.paint, summary, self._carry_on, self._undo, self._watch)
        if self._is_news("result", self.game):
            self._announce()

    def _place(self) -> None:
        if self.game.is_over:
            return
        self._take_aim()
        if cell := self._aim.cell:
            if self._is_legal(cell):
                self._played(self.sitting.place(cell))
            else:
                self.shell.sounds.play("refuse")

    def _played(self, turn: Turn) -> None:
        self._wants_hint = False
        if self._best is not None:
            self._best = self.view.best_height = self.shell.progress.best_height(self.sitting.attempt.course.id)
        self.view.play(turn, self.game)

    def _jumped(self) -> None:
        self._wants_hint = False
        self._aim = Aim(None, None)
        self._aimed_with = object()
        self.view.best_height = self._best or 0
        self.view.show(self.game)

    def _reset(self) -> None:
        self.sitting.reset()
        self._best_before = self._best
        self._jumped()
        self.view.open(at_once=False)

    def _undo(self) -> None:
        self.sitting.undo()
        self.shell.sounds.play("undo")
        self._jumped()

    def _redo(self) -> None:
        if turn := self.sitting.redo():
            self._played(turn)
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

    def _achievements(self) -> set[str]:
        return {each.name for each in tower_achievements(self.shell.progress) if each.is_earned}

    def _announce(self) -> None:
        earned = self._achievements()
        if fresh := sorted(earned - self._earned):
            self.shell.notices.tell(f"Achievement: {', '.join(fresh)}", theme.GOLD)
        self._earned = earned
