"""This module chooses which panels are shown, and stacks them in their columns."""

from collections.abc import Sequence

from diedie.session.lessons import Panel
from diedie.tower.forecast.preview import Preview
from diedie.tower.rules import Game
from diedie.tower.structure import Structure
from diedie.tower.tipping import does_balance_matter
from diedie.ui.input.commands import Command
from diedie.ui.scene.level_scene import LevelScene
from diedie.ui.screens import key_bar
from diedie.ui.screens.context import Context
from diedie.ui.screens.screen import Screen
from diedie.ui.screens.tower.die_picker import Pick
from diedie.ui.screens.tower.panels.balance import paint_balance, paint_top_view
from diedie.ui.screens.tower.panels.changes import changes_of
from diedie.ui.screens.tower.panels.figures import Figures, is_cramped, paint_figures, paint_room
from diedie.ui.screens.tower.panels.goal import GoalFacts, paint_goal
from diedie.ui.screens.tower.panels.hand import paint_hand
from diedie.ui.screens.tower.panels.layout import TowerLayout
from diedie.ui.screens.tower.panels.toolbar import paint_toolbar
from diedie.ui.toolkit.geometry2d import Rect


class TowerPanels:
    """Shows the goal, the hand and a few buttons. The rest comes when it matters, or with the player's Info key."""

    def __init__(self, screen: Screen, context: Context, scene: LevelScene, title: str, caption: str) -> None:
        self.has_key_bar = False  # even without Info
        self.shows_par = True
        self.explains_die = True  # if it is a special one
        self.other_buttons: Sequence[Command] = ()
        self.does_balance_matter = False
        self.strip_areas: dict[Panel, Rect] = {}  # of the panels that a run adds above the tower
        self.strip_bottom = 0.0
        self._screen, self._context, self._scene, self._heading = screen, context, scene, (title, caption)
        self._goal, self._hand, self._toolbar, self._balance, self._top_view = (screen.new_canvas() for _ in range(5))
        self._room, self._figures, self._key_bar = (screen.new_canvas() for _ in range(3))
        self._judged: Structure | None = None
        self.areas = {Panel.GOAL: self.layout.left._replace(height=0)}  # of those that are shown
        self.right_column = self.layout.right._replace(height=0)  # as much of it as is taken

    @property
    def layout(self) -> TowerLayout:
        return TowerLayout.of(self._goal)

    @property
    def clear(self) -> Rect:
        """This is the part of the window that the panels leave for the tower."""
        clear = self.layout.clear(self.is_key_bar_shown)
        top = max(clear.y, self.strip_bottom + 4)
        return clear._replace(y=top, height=clear.bottom - top)

    @property
    def is_key_bar_shown(self) -> bool:
        return self.has_key_bar or self._context.settings.shows_info

    @property
    def lowest_card(self) -> Rect:
        """This is the panel of the left column below which others may go."""
        return self.areas.get(Panel.HAND, self.areas[Panel.GOAL])

    def show(
        self, game: Game, tips: key_bar.Tips, figures: Figures, preview: Preview | None, pick: Pick | None
    ) -> None:
        context, keys = self._context, self._screen.keys()
        yaw = 2 * round(self._scene.camera.pose.yaw / 2)
        par = (figures.par or game.level.par) if self.shows_par else None
        facts = GoalFacts(*self._heading, self._scene.payout.total, par, figures.best_height, figures.is_lost)
        self.areas = {Panel.GOAL: self._goal.show(paint_goal, game, facts, tuple(changes_of(game.structure, yaw)))}
        self.areas |= self.strip_areas
        named_keys = context.keymap if context.input.is_off_mouse or context.settings.shows_info else None
        if game.dealt:
            hand = game, self.areas[Panel.GOAL], pick, named_keys, context.settings.vision, self.explains_die
            self.areas[Panel.HAND] = self._hand.show(paint_hand, *hand)
        else:
            self._hand.clear()
        lowest = self._toolbar.show(paint_toolbar, keys, self.other_buttons, named_keys)
        lowest = self._show_balance(game, lowest, yaw, preview)
        if is_cramped(game) and not figures.is_lost:
            lowest = self.areas[Panel.ROOM] = self._room.show(paint_room, game, lowest)
        else:
            self._room.clear()
        with_info = game if context.settings.shows_info else None
        self._figures.show_if(paint_figures, with_info, lowest, figures, context.settings.vision)
        self.right_column = self.layout.right
        if not with_info:
            self.right_column = self.right_column._replace(height=lowest.bottom - self.right_column.y)
        keys = [key for key in keys if key.command is not Command.INFO]  # its button is in view already
        self._key_bar.show_if(key_bar.paint, keys if self.is_key_bar_shown else None, context.keymap, tips)

    def _show_balance(self, game: Game, above: Rect, yaw: float, preview: Preview | None) -> Rect:
        """Show the top view and the plumb line if they matter, and return the lowest panel."""
        shows_info = self._context.settings.shows_info
        if game.structure is not self._judged:
            # Once it has come it stays for the game, since a panel that comes and goes would catch the eye.
            has_mattered = self.does_balance_matter and game.turns > 0
            self._judged, self.does_balance_matter = game.structure, has_mattered or does_balance_matter(game.structure)
        if not (self.does_balance_matter or shows_info):
            self._scene.plumb_line.hide()
            self._balance.clear()
            self._top_view.clear()
            return above
        self._scene.plumb_line.show()
        area = self.areas[Panel.TOP_VIEW] = self._balance.show(paint_balance, game, above)
        self._top_view.show(paint_top_view, game, area, yaw, preview.centres if preview else ())
        return area
