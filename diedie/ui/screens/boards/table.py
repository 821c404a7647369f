"""What playing and watching a board game have in common."""

from diedie.match.game import CellState, Game
from diedie.match.modes import Rules
from diedie.match.scoring import Breakdown
from diedie.session.board import BoardEvent
from diedie.ui.art.colours import state_colours
from diedie.ui.art.places import place_of
from diedie.ui.scene.tray import Tray, TrayDice
from diedie.ui.screens import hud, key_bar
from diedie.ui.screens.boards import panels
from diedie.ui.screens.context import Context
from diedie.ui.screens.hud_layout import HudLayout
from diedie.ui.screens.screen import Screen
from diedie.ui.toolkit.canvas import Canvas

_GAIN_SECONDS = 0.9  # a turn's points float over the tray this long
_FULL_BOARD_SECONDS = 2.0  # before the next board of a run replaces it


class BoardTable:
    """The tray, the panels and the bar of keys round it, and the show when picks lock."""

    def __init__(self, screen: Screen, context: Context, rules: Rules, caption: str, tips: key_bar.Tips) -> None:
        self.tray = Tray(context.stage, context.camera, place_of(rules.kind))
        self.last: Breakdown | None = None
        self._screen, self._context, self._tips = screen, context, tips
        self._heading = caption, rules.mode.label, panels.blurb(rules)
        self._panels, self._gain, self._key_bar = (screen.new_canvas() for _ in range(3))
        self._since_lock = _FULL_BOARD_SECONDS
        self._fit_window()

    def follow(self, event: BoardEvent) -> None:
        """Show and sound the step from one state to the next."""
        sounds, (before, after, breakdown, _) = self._context.sounds, event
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

    def show(
        self, seconds: float, game: Game, bonus_dice: int | None, has_lid: bool = False, pointed: int | None = None
    ) -> None:
        context = self._context
        self._fit_window()
        self._since_lock += seconds
        self.tray.advance(seconds, None if has_lid else self._dice_of(game), state_colours(context.settings), pointed)
        self._panels.show(_paint_panels, self._heading, game, self.last, bonus_dice)
        gain = self.last.total if self.last and self._since_lock < _GAIN_SECONDS else 0
        # Small gains would only hide dice that the player is about to need.
        self._gain.show_if(panels.paint_gain, gain if gain > 36 else None)
        x, y = self.tray.camera.clear.middle
        self._gain.move_to(
            (x, y if context.stage.reduced_motion else y + 40 - 70 * min(self._since_lock, _GAIN_SECONDS))
        )
        self._key_bar.show(key_bar.paint, self._screen.keys(), context.keymap, self._tips)

    def _dice_of(self, game: Game) -> TrayDice:
        last = self.last
        if last and last.full_board and not game.hand.roll and self._since_lock < _FULL_BOARD_SECONDS:
            return TrayDice(last.board.faces, (CellState.IN_LINE,) * len(last.board.faces))
        return TrayDice.of(game, hides_matches=self.tray.is_tumbling or not self._context.settings.match_hints)

    def _fit_window(self) -> None:
        layout = HudLayout.of(self._context.overlay)
        self.tray.fit_window(layout.whole, panels.clear_of(layout))


def _paint_panels(
    canvas: Canvas, heading: tuple[str, str, str], game: Game, last: Breakdown | None, bonus_dice: int | None
) -> None:
    hud.paint_title(canvas, *heading)
    panels.paint_game(canvas, game, last, bonus_dice)
