"""Playing a board game and watching one share this table."""

from collections.abc import Sequence
from math import ceil

from diedie.match.board import CELLS
from diedie.match.game import Game, Phase
from diedie.match.score_sheet import score_sheet
from diedie.match.scoring import Breakdown
from diedie.session.board import BoardEvent
from diedie.ui.art.colours import state_colours
from diedie.ui.art.places import place_of
from diedie.ui.scene.tray.tray import NO_POINTERS, Pointers, Tray, TrayDice
from diedie.ui.screens import key_bar
from diedie.ui.screens.boards import panels, score_panel, signs, turn_panel
from diedie.ui.screens.boards.chimes import Chimes
from diedie.ui.screens.boards.score_panel import Card, ScoreFacts
from diedie.ui.screens.boards.turn_panel import Account
from diedie.ui.screens.context import Context
from diedie.ui.screens.hud import Remark
from diedie.ui.screens.screen import Screen
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.column import ButtonSpec
from diedie.words import tr, tr_as

_LINE_POINTS_SECONDS = 1.6  # they lie on their lines this long
_FULL_BOARD_SECONDS = 2.4  # before the next board of a run replaces it, unless the player starts it sooner
_COUNTING = 9.0  # how fast the score on show closes on the true one, a second


class BoardTable:
    """The table shows the tray, its panels and the bar of keys, and celebrates when picks lock."""

    def __init__(self, screen: Screen, context: Context, game: Game, caption: str, tips: key_bar.Tips) -> None:
        self.tray = Tray(context.stage, context.camera, place_of(game.rules.kind))
        self._screen, self._context, self._caption, self._tips = screen, context, caption, tips
        self._chimes = Chimes(context.sounds)
        self._foot, self._score_panel, self._score, self._turn_panel = (screen.new_canvas() for _ in range(4))
        self._banner, self._line_points, self._key_bar = (screen.new_canvas() for _ in range(3))
        self.jump_to(game)
        self._fit_window()
        if game.turn == 0:
            self.tray.deal()

    @property
    def is_celebrating(self) -> bool:
        """Say whether a full board is being celebrated."""
        return self._filled is not None

    def jump_to(self, game: Game) -> None:
        self._sheet, self._counted = score_sheet(game), game.score
        self._last = self._sheet.get(len(self._sheet))
        self._filled: Breakdown | None = None
        self._since_lock = _FULL_BOARD_SECONDS

    def follow(self, event: BoardEvent) -> None:
        """Show and sound the step from one state to the next."""
        before, after, breakdown, _ = event
        self._stop_celebrating(after)
        if breakdown:
            self._last, self._since_lock = breakdown, 0.0
            self._filled = breakdown if breakdown.full_board else None
            self._sheet = self._sheet | {before.turn + (before.phase is Phase.OFFERED): breakdown}
            self.tray.celebrate(breakdown)
        if after.board_number != before.board_number:
            self._sheet = {}
        if after.is_over:
            # A server tells the turns from before this screen was opened only when the game has ended.
            self._sheet = self._sheet | score_sheet(after)
        if after.totals.rolls > before.totals.rolls:
            self.tray.tumble(after)
        self._chimes.follow(event)

    def show_tray(self, seconds: float, game: Game, has_lid: bool = False, pointers: Pointers = NO_POINTERS) -> None:
        self._fit_window()
        self._chimes.advance(seconds)
        self._since_lock += seconds
        if self._since_lock >= _FULL_BOARD_SECONDS:
            self._stop_celebrating(game)
        hides_matches = self.tray.is_tumbling or not self._context.settings.match_hints
        dice = TrayDice.full(self._filled.board) if self._filled else TrayDice.of(game, hides_matches)
        self.tray.advance(seconds, None if has_lid else dice, state_colours(self._context.settings), pointers)
        self._show_signs(game, has_lid)
        share = 1 if self._context.stage.reduced_motion else min(1, _COUNTING * seconds)
        self._counted += ceil((game.score - self._counted) * share)

    def show_panels(
        self,
        game: Game,
        card: Card | None,
        bonus_dice: int | None = None,
        remark: Remark | None = None,
        buttons: Sequence[ButtonSpec] = (),
    ) -> None:
        context = self._context
        row = self._score_panel.show(score_panel.paint, ScoreFacts(self._caption, game, self._sheet, bonus_dice), card)
        self._score.show(score_panel.paint_score, row, self._counted)
        bottom = self._foot.show(turn_panel.paint_foot, remark, buttons)
        board = self._filled.board if self._filled else game.board
        account, colours = self._account(game), state_colours(context.settings)
        self._turn_panel.show(turn_panel.paint, game.rules.kind, account, board, colours, bottom)
        self._key_bar.show(key_bar.paint, self._screen.keys(), context.keymap, self._tips)

    def _stop_celebrating(self, game: Game) -> None:
        if self._filled and not game.board.is_full:
            self.tray.deal()
        self._filled = None

    def _account(self, game: Game) -> Account:
        preview = game.preview
        if game.is_over and 1 in self._sheet:
            return Account(tr("This board"), tuple(self._sheet.values()), ())
        if self._last and not preview.cells:
            return Account(tr_as("the one before", "Last turn"), (self._last,), ())
        return Account(tr("These picks"), (preview,), preview.cells)

    def _show_signs(self, game: Game, has_lid: bool) -> None:
        is_full = self.is_celebrating or game.board.is_full
        banner = tr("Full board!") if is_full else tr("Paused") if has_lid else _banner(game)
        if self._context.notices.canvas.labels:
            banner = None  # which would be half hidden
        self._banner.show_if(signs.paint_banner, banner, theme.GOLD if is_full else theme.CREAM, is_full)
        if self._last and self._since_lock < _LINE_POINTS_SECONDS and not (has_lid or self._last.full_board):
            self._line_points.show(signs.paint_line_points, self._last, [self.tray.spot_of(cell) for cell in CELLS])
        else:
            self._line_points.clear()

    def _fit_window(self) -> None:
        overlay = self._context.overlay
        self.tray.fit_window(overlay.whole, panels.case_layout(overlay))


def _banner(game: Game) -> str | None:
    if game.phase is Phase.READY and game.turn == 0:
        return tr("Board {number}", number=game.board_number) if game.board_number > 1 else tr("Ready to roll")
    return {Phase.OFFERED: tr("One die to go"), Phase.OVER: tr("Game over")}.get(game.phase)
