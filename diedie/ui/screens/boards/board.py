"""What playing and watching a board game have in common: the tray, its panels, and the show when picks lock."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diedie.match.game import CellState, Game
from diedie.match.scoring import Breakdown
from diedie.ui import key_bar, theme
from diedie.ui.canvas import Canvas
from diedie.ui.scene.tray import Spread, Tray
from diedie.ui.screen import Screen
from diedie.ui.screens import hud
from diedie.ui.screens.boards import panels
from diedie.ui.screens.boards.colours import state_colours
from diedie.ui.screens.plan import Plan

if TYPE_CHECKING:
    from diedie.ui.screens.guide import Guide

_GAIN_SECONDS = 0.9  # a turn's points float over the tray this long
_FULL_BOARD_SECONDS = 2.0  # before the next board of a run replaces it


class BoardScreen(Screen):
    def __init__(self, guide: Guide, game: Game, caption: str) -> None:
        self.guide, self.shell = guide, guide.shell
        super().__init__(self.shell.overlay)
        self.tray = Tray(self.shell.stage, self.shell.orbit, theme.palette_of(game.rules.kind))
        self.last: Breakdown | None = None
        self._heading = caption, game.rules.mode.label, panels.blurb(game.rules)
        self._panels, self._gain, self._key_bar = self.new_canvas(), self.new_canvas(), self.new_canvas()
        self._since_lock = _FULL_BOARD_SECONDS
        self._fit_tray()

    def tips(self) -> list[str]:
        return []

    def react(self, before: Game, after: Game, breakdown: Breakdown | None) -> None:
        """Show and sound the step from one state to the next."""
        sounds = self.shell.sounds
        if breakdown:
            self.last, self._since_lock = breakdown, 0.0
            self.tray.celebrate(breakdown)
            if breakdown.lines:
                sounds.play("win" if breakdown.full_board else "hint", pitch=1.0 if breakdown.full_board else 0.8)
        if after.totals.rolls > before.totals.rolls:
            self.tray.tumble(after.hand)
            sounds.play("roll")
        elif not breakdown and after.hand.picks != before.hand.picks:
            sounds.play("click", pitch=0.8 * 1.13 ** len(after.hand.picks))

    def show_game(
        self, seconds: float, game: Game, bonus_dice: int | None, is_covered: bool = False, pointed: int | None = None
    ) -> None:
        self._fit_tray()
        self._since_lock += seconds
        spread = None if is_covered else self._spread(game)
        self.tray.update(seconds, spread, state_colours(self.shell.settings), pointed)
        self._panels.show(self._paint_panels, game, self.last, bonus_dice)
        gain = self.last.total if self.last and self._since_lock < _GAIN_SECONDS else 0
        # Small gains would only hide dice that the player is about to need.
        self._gain.show(panels.paint_gain if gain > 36 else None, gain)
        x, y = self.tray.orbit.clear.middle
        self._gain.move_to((x, y if self.shell.stage.is_calm else y + 40 - 70 * min(self._since_lock, _GAIN_SECONDS)))
        self._key_bar.show(self._paint_keys, self.keys())

    def close(self) -> None:
        super().close()
        self.tray.close()

    def _spread(self, game: Game) -> Spread:
        hand, last = game.hand, self.last
        if last and last.full_board and not hand.roll and self._since_lock < _FULL_BOARD_SECONDS:
            return Spread(last.board.faces, (CellState.IN_LINE,) * len(last.board.faces))
        return Spread.of(game, hides_matches=self.tray.is_tumbling or not self.shell.settings.match_hints)

    def _fit_tray(self) -> None:
        plan = Plan.of(self.shell.overlay)
        self.tray.fit_window(plan.whole, panels.clear_of(plan))

    def _paint_panels(self, canvas: Canvas, game: Game, last: Breakdown | None, bonus_dice: int | None) -> None:
        hud.paint_title(canvas, *self._heading)
        panels.paint_game(canvas, game, last, bonus_dice)

    def _paint_keys(self, canvas: Canvas, _: object) -> None:
        key_bar.paint(canvas, self.keys(), self.tips())
