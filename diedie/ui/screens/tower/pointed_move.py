"""This module puts the odds of the pointed move into words, in a tag beside the tower and in a panel."""

from itertools import islice

import numpy as np

from diedie.profile.settings import OddsShown, Settings
from diedie.session.adviser import Advice
from diedie.tower.forecast.preview import Preview
from diedie.tower.lattice import Cell, as_array
from diedie.tower.level import Luck
from diedie.tower.rules import Game
from diedie.ui.input.commands import Command
from diedie.ui.input.keymap import Keymap
from diedie.ui.scene.level_scene import LevelScene
from diedie.ui.screens.screen import Screen
from diedie.ui.screens.tower import odds
from diedie.ui.screens.tower.advice import odds_shown
from diedie.ui.screens.tower.puzzle_advice import paint_move
from diedie.ui.screens.tower.tag import clear_place, paint_tag, tag_rows
from diedie.ui.toolkit.geometry2d import Rect

_MOST_AVOIDED = 300  # dice that the tag keeps off; a larger tower is sampled


class PointedMoveView:
    """Keeps the tag and the panel of odds in step with the aim."""

    def __init__(self, screen: Screen, scene: LevelScene, can_be_won: bool) -> None:
        self._scene, self._can_be_won = scene, can_be_won
        self._odds, self._tag = screen.new_canvas(), screen.new_canvas()
        self._placed_for: object = None

    def show(self, game: Game, cell: Cell | None, advice: Advice, settings: Settings, has_panel: bool) -> None:
        setting, keymap = odds_shown(game, settings), Keymap(settings.keys)
        is_read = cell is not None and setting is not OddsShown.OFF
        cell_odds = advice.odds_at.get(cell) if cell and is_read else None
        preview = advice.previews.get(cell) if cell and is_read else None
        is_puzzle = game.level.luck is Luck.WORST
        chances = odds.chances_of(game.structure, cell_odds, self._can_be_won)
        if not has_panel or setting is OddsShown.OFF:
            self._odds.clear()
        elif is_puzzle:
            self._odds.show(paint_move, game.level, cell_odds, preview, keymap.name(Command.NEXT_CELL))
        else:
            mean = odds.mean_of(game.structure, preview)
            self._odds.show(odds.paint_odds, chances, mean, keymap)
        if cell and cell_odds and not is_puzzle and (rows := tag_rows(game.structure, chances, preview)):
            self._place_tag(self._tag.show(paint_tag, rows), cell, preview)
        else:
            self._tag.clear()

    def hide_tag(self) -> None:
        self._tag.clear()

    def _place_tag(self, size: Rect, cell: Cell, preview: Preview | None) -> None:
        scene, camera = self._scene, self._scene.camera
        if (facts := (size, cell, camera.pose, camera.clear, preview)) == self._placed_for:
            return
        self._placed_for, structure, dice = facts, scene.tower.structure, scene.tower.middles
        cells = [
            cell,
            *(spot for (spot, _), chance in (preview.landings if preview else {}).items() if chance >= 0.05),
            *islice(structure.open.keys(), _MOST_AVOIDED),
            *islice(structure.level.finish_cells, 64),
            *islice(structure.level.glass_cells, 64),
            *structure.gems_left,
        ]
        middles = np.vstack([structure.level.lattice.middles(as_array(cells)), dice[:: len(dice) // _MOST_AVOIDED + 1]])
        squares = camera.squares_on_screen(middles)
        above_remarks = camera.clear._replace(y=camera.clear.y + 22, height=camera.clear.height - 80)
        self._tag.move_to(clear_place(size, (squares[0, 0], squares[0, 1]), above_remarks, squares))
