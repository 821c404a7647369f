"""This module shows the legal cells, the ghost and what it would do, and the hint."""

from diedie.profile.settings import OddsShown, Settings, Vision
from diedie.session.adviser import Advice
from diedie.tower.balance import Balance
from diedie.tower.forecast.preview import Preview
from diedie.tower.lattice import Cell
from diedie.tower.level import Luck
from diedie.tower.puzzles.refutation import Refutation
from diedie.tower.rules import Game, Move
from diedie.ui.art.marks import Mark
from diedie.ui.scene.level_scene import LevelScene


def odds_shown(game: Game, settings: Settings) -> OddsShown:
    """A puzzle always shows where the pointed move's cascade may go, and never more."""
    if game.dealt is None:
        return OddsShown.OFF
    return OddsShown.POINTED if game.level.luck is Luck.WORST else settings.odds


class AdviceView:
    """Keeps the marks on the tower in step with the aim, and rebuilds only those that have changed."""

    def __init__(self, scene: LevelScene) -> None:
        self.preview: Preview | None = None  # of the pointed move
        self._scene = scene
        self._legal: list[Cell] = []
        self._marked: dict[str, object] = {}

    def show(self, game: Game, cell: Cell | None, advice: Advice, settings: Settings) -> None:
        setting = odds_shown(game, settings)
        is_read = setting is not OddsShown.OFF and not self._scene.is_lost
        self.preview = advice.previews.get(cell) if cell and is_read else None
        self._mark_move(game, cell, settings.vision)
        self._mark_cells(game, advice, setting is OddsShown.ALL)

    def clear_marks(self, game: Game, settings: Settings) -> None:
        """Take everything off the tower."""
        self.preview = None
        self._mark_move(game, None, settings.vision)
        self._mark_cells(game, Advice(), has_all_odds=False)
        self.frame_hint(None)

    def frame_hint(self, cell: Cell | None) -> None:
        if self._has_changed("hint", cell):
            self._scene.markers.show_hint(cell)

    def mark_refutation(self, refutation: Refutation | None) -> None:
        if self._has_changed("refutation", refutation):
            self._scene.markers.show_refutation(refutation)
            if refutation and refutation.cell:
                self._scene.turn_to_see(refutation.cell)

    def _mark_move(self, game: Game, cell: Cell | None, vision: Vision) -> None:
        markers, move = self._scene.markers, Move(game.dealt, cell) if cell and game.dealt else None
        if self._has_changed("ghost", move, game):
            refusal = game.structure.refusal(move.cell, move.kind) if move else None
            markers.show_ghost(move, refusal and refusal.culprits)
            is_winning = move is not None and not (refusal or self._scene.is_lost) and game.level.is_finish(move.cell)
            self._scene.finish.light_up(is_winning)
        if self._has_changed("preview", self.preview, vision):
            markers.goals.warn(game.structure, self.preview.shut_off if self.preview else {})
            markers.preview.mark(self.preview, vision)

    def _mark_cells(self, game: Game, advice: Advice, has_all_odds: bool) -> None:
        structure, tower, legal = game.structure, self._scene.tower, self._scene.markers.legal
        is_bare = tower.is_popping or tower.is_too_small_for_detail or self._scene.is_lost
        kind, cut = None if is_bare else game.dealt, tower.cut
        if self._has_changed("legal", game, kind, cut):
            self._legal = [cell for cell in structure.legal_cells(kind) if not (cut and cell in cut)] if kind else []
            if game.level.luck is Luck.WORST:
                legal.show_closed(structure if self._legal else None)
        if self._has_changed("marks", game, self._legal, has_all_odds and advice.findings):
            odds_at, is_braced = advice.odds_at if has_all_odds else {}, structure.balance is Balance.TOPPLE
            legal.mark({cell: Mark.of(odds_at.get(cell), is_braced) for cell in self._legal}, structure)

    def _has_changed(self, marker: str, *facts: object) -> bool:
        has_changed = self._marked.get(marker) != facts
        self._marked[marker] = facts
        return has_changed
