"""This module puts the odds of the pointed move into words, in a tag beside the tower and in a panel."""

from collections.abc import Mapping

from diedie.profile.settings import OddsShown, Settings
from diedie.session.adviser import Advice
from diedie.tower.forecast.preview import Preview
from diedie.tower.lattice import Cell, as_array
from diedie.tower.level import Luck
from diedie.tower.rules import Game
from diedie.ui.screens.screen import Screen
from diedie.ui.screens.tower import odds
from diedie.ui.screens.tower.advice import odds_shown
from diedie.ui.screens.tower.placing import clear_place
from diedie.ui.screens.tower.shares import paint_shares, share_rows
from diedie.ui.screens.tower.table import TowerTable
from diedie.ui.screens.tower.tag import paint_tag, puzzle_tag_lines, tag_lines
from diedie.ui.toolkit.geometry2d import Rect

_ABOVE_REMARKS = 40  # points, for a second remark


class PointedMoveView:
    """Keeps the tag in step with the aim, and the panels of odds and shares too while Info is on."""

    def __init__(self, screen: Screen, table: TowerTable, source_names: Mapping[str, str]) -> None:
        self._table, self._source_names = table, source_names
        self._odds, self._shares, self._tag = (screen.new_canvas() for _ in range(3))
        self._placed_for: object = None

    def show(self, game: Game, cell: Cell | None, advice: Advice, settings: Settings, avoided: Rect | None) -> None:
        """Show the odds at that cell, with the tag clear of the `avoided` area."""
        structure, has_odds = game.structure, odds_shown(game, settings) is not OddsShown.OFF
        cell_odds = advice.odds_at.get(cell) if cell and has_odds else None
        preview = advice.previews.get(cell) if cell and has_odds else None
        is_puzzle = game.level.luck is Luck.WORST
        chances = odds.chances_of(structure, cell_odds, self._table.can_be_won)
        shares = share_rows(preview, self._source_names) if preview and settings.shows_info else []
        lowest = self._table.panels.lowest_card
        # Large text leaves room for one of the two panels, and the tag repeats every chance that is not zero.
        if settings.shows_info and has_odds and not is_puzzle and not (shares and self._odds.overlay.is_compact):
            lowest = self._odds.show(odds.paint_odds, chances, odds.mean_of(structure, preview), lowest)
        else:
            self._odds.clear()
        self._shares.show_if(paint_shares, shares or None, lowest)
        if is_puzzle:
            lines = list(puzzle_tag_lines(structure, cell_odds, preview)) if cell_odds and preview else []
        else:
            lines = list(tag_lines(structure, chances, preview))
        if cell and lines:
            self._place_tag(self._tag.show(paint_tag, lines), cell, preview, avoided)
        else:
            self._tag.clear()

    def hide_tag(self) -> None:
        self._tag.clear()

    def clear(self) -> None:
        self._odds.clear()
        self._shares.clear()
        self._tag.clear()

    def _place_tag(self, size: Rect, cell: Cell, preview: Preview | None, avoided: Rect | None) -> None:
        scene, camera = self._table.scene, self._table.scene.camera
        if (facts := (size, cell, camera.goal, camera.clear, preview, avoided)) == self._placed_for:
            return
        self._placed_for = facts
        landings = (spot for (spot, _), chance in (preview.landings if preview else {}).items() if chance >= 0.05)
        within = camera.clear._replace(height=camera.clear.height - _ABOVE_REMARKS)
        x, y, _ = camera.squares_on_screen(scene.level.lattice.middles(as_array([cell])), camera.goal)[0]
        self._tag.move_to(clear_place(scene, size, (x, y), within, [avoided] if avoided else [], landings)[:2])
