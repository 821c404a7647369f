"""This module shows the legal cells, the ghost and what it would do, the odds and the hint."""

from itertools import islice

import numpy as np

from diedie.profile.settings import OddsShown, Settings, Vision
from diedie.session.adviser import Advice
from diedie.tower.balance import Balance
from diedie.tower.forecast.preview import Preview
from diedie.tower.lattice import Cell, as_array
from diedie.tower.level import Luck
from diedie.tower.rules import Game, Move
from diedie.ui.input.commands import Command
from diedie.ui.input.keymap import Keymap
from diedie.ui.scene.level_scene import LevelScene
from diedie.ui.screens.screen import Screen
from diedie.ui.screens.tower import odds
from diedie.ui.screens.tower.puzzle_advice import paint_move
from diedie.ui.screens.tower.tag import clear_place, paint_tag, tag_rows
from diedie.ui.toolkit.geometry2d import Rect

_MOST_AVOIDED = 300  # dice that the tag keeps off; a larger tower is sampled


def odds_shown(game: Game, settings: Settings) -> OddsShown:
    """A puzzle always shows where the pointed move's cascade may go, and never more."""
    if game.dealt is None:
        return OddsShown.OFF
    return OddsShown.POINTED if game.level.luck is Luck.WORST else settings.odds


class AdviceView:
    """Keeps the marks and the panels of advice in step with the aim, and rebuilds only those that have changed."""

    def __init__(self, screen: Screen, scene: LevelScene, can_be_won: bool) -> None:
        self.preview: Preview | None = None  # of the pointed move
        self._scene, self._can_be_won = scene, can_be_won
        self._odds, self._tag = screen.new_canvas(), screen.new_canvas()
        self._marked: dict[str, object] = {}

    def show(self, game: Game, cell: Cell | None, advice: Advice, settings: Settings, has_panel: bool) -> None:
        setting, keymap = odds_shown(game, settings), Keymap(settings.keys)
        is_read = cell is not None and setting is not OddsShown.OFF
        cell_odds = advice.odds_at.get(cell) if cell and is_read else None
        self.preview = advice.previews.get(cell) if cell and is_read else None
        is_puzzle = game.level.luck is Luck.WORST
        chances = odds.chances_of(game.structure, cell_odds, self._can_be_won)
        self._mark_move(game, cell, settings.vision)
        self._mark_cells(game, advice, setting is OddsShown.ALL)
        if not has_panel or setting is OddsShown.OFF:
            self._odds.clear()
        elif is_puzzle:
            self._odds.show(paint_move, game.level, cell_odds, self.preview, keymap.name(Command.NEXT_CELL))
        else:
            mean = odds.mean_of(game.structure, self.preview)
            self._odds.show(odds.paint_odds, chances, mean, setting is OddsShown.ALL, keymap)
        if cell and cell_odds and not is_puzzle and (rows := tag_rows(game.structure, chances, self.preview)):
            self._place_tag(self._tag.show(paint_tag, rows), cell)
        else:
            self._tag.clear()

    def clear_marks(self, game: Game, settings: Settings) -> None:
        """Take everything off the tower, and leave the panel as it is."""
        self.preview = None
        self._mark_move(game, None, settings.vision)
        self._mark_cells(game, Advice(), has_all_odds=False)
        self.frame_hint(None)
        self._tag.clear()

    def frame_hint(self, cell: Cell | None) -> None:
        if self._has_changed("hint", cell):
            self._scene.markers.show_hint(cell)

    def _mark_move(self, game: Game, cell: Cell | None, vision: Vision) -> None:
        markers, move = self._scene.markers, Move(game.dealt, cell) if cell and game.dealt else None
        if self._has_changed("ghost", move, game):
            refusal = game.structure.refusal(move.cell, move.kind) if move else None
            markers.show_ghost(move, refusal and refusal.culprits)
            self._scene.finish.light_up(move is not None and not refusal and game.level.is_finish(move.cell))
        if self._has_changed("preview", self.preview, vision):
            markers.preview.mark(self.preview, vision, game.level.luck is Luck.WORST)

    def _mark_cells(self, game: Game, advice: Advice, has_all_odds: bool) -> None:
        markers, tower = self._scene.markers, self._scene.tower
        colour, cut = None if tower.is_popping or tower.is_too_small_for_detail else game.dealt, tower.cut
        if self._has_changed("legal", game, colour, cut):
            markers.legal.mark(game.structure, game.structure.legal_cells(colour) if colour else [], cut)
        if self._has_changed("odds", has_all_odds and (game, advice.findings, cut)):
            odds_at = {cell: each for cell, each in advice.odds_at.items() if not (cut and cell in cut)}
            markers.show_odds(odds_at if has_all_odds else {}, game.structure.balance is Balance.TOPPLE)

    def _place_tag(self, size: Rect, cell: Cell) -> None:
        scene, camera = self._scene, self._scene.camera
        if self._has_changed("tag", size, cell, camera.pose, camera.clear, self.preview):
            structure, dice = scene.tower.structure, scene.tower.middles
            cloud = (
                [spot for (spot, _), chance in self.preview.landings.items() if chance >= 0.05] if self.preview else []
            )
            cells = [
                cell,
                *cloud,
                *islice(structure.open.keys(), _MOST_AVOIDED),
                *islice(structure.level.finish_cells, 64),
                *islice(structure.level.glass_cells, 64),
                *structure.gems_left,
            ]
            middles = np.vstack(
                [structure.level.lattice.middles(as_array(cells)), dice[:: len(dice) // _MOST_AVOIDED + 1]]
            )
            squares = camera.squares_on_screen(middles)
            above_remarks = camera.clear._replace(y=camera.clear.y + 22, height=camera.clear.height - 80)
            self._tag.move_to(clear_place(size, (squares[0, 0], squares[0, 1]), above_remarks, squares))

    def _has_changed(self, marker: str, *facts: object) -> bool:
        has_changed = self._marked.get(marker) != facts
        self._marked[marker] = facts
        return has_changed
