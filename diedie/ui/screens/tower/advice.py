"""Aiming and advice on screen: the ghost, the odds, the hint, and remarks."""

from collections.abc import Iterator

from diedie.profile.settings import OddsShown, Settings
from diedie.session.adviser import Advice
from diedie.tower.aiming import Aim
from diedie.tower.balance import Balance
from diedie.tower.players.hint import Hint
from diedie.tower.rules import Game, Move
from diedie.tower.structure import Refusal
from diedie.ui.input.keymap import Keymap
from diedie.ui.scene.markers import Markers
from diedie.ui.screens import hud
from diedie.ui.screens.hud_layout import HudLayout
from diedie.ui.screens.screen import Screen
from diedie.ui.screens.tower import odds, panels
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.geometry2d import Point2D


class AdviceView:
    """Keeps the marks and the panels of advice up with the aim, and rebuilds only those that have changed."""

    def __init__(self, screen: Screen, markers: Markers) -> None:
        self._markers = markers
        self._odds, self._remarks, self._chip = (screen.new_canvas() for _ in range(3))
        self._marked: dict[str, object] = {}

    def show(
        self, game: Game, aim: Aim, advice: Advice, settings: Settings, at: Point2D | None, news: list[hud.Remark]
    ) -> None:
        """`at` is where the pointer or the cursor is."""
        setting = OddsShown.OFF if game.dealt is None else settings.odds
        markers, cell, hint = self._markers, aim.cell, advice.hint
        refusal = game.structure.refusal(cell, game.dealt) if cell and game.dealt else None
        reading = cloud = None
        if cell and setting is not OddsShown.OFF:
            reading, cloud = advice.readings.get(cell), advice.clouds.get(cell)
        has_tints = setting is OddsShown.ALL and advice.findings > 0

        if self._is_news("ghost", cell, game.dealt, refusal):
            markers.show_ghost(Move(game.dealt, cell) if cell and game.dealt else None, refusal and refusal.culprits)
        if self._is_news("cloud", cloud):
            markers.show_cloud(cloud or {})
        if self._is_news("hint", hint):
            markers.show_hint(hint and hint.move.cell)
        if self._is_news("tints", has_tints and (game, advice.findings)):
            markers.show_tints(advice.readings if has_tints else {}, game.structure.balance is Balance.TOPPLE)

        if setting is OddsShown.OFF:
            self._odds.clear()
        else:
            self._odds.show(odds.paint_odds, reading, setting is OddsShown.ALL, Keymap(settings.keys))
        self._chip.show_if(odds.paint_chip, reading)
        if reading and at:
            self._chip.move_to((at[0] + 34, at[1] + 22))
        layout = HudLayout.of(self._remarks.overlay)
        prompt = "" if game.is_over else game.level.prompt_at(game.turns + 1)
        if layout.is_compact and not (prompt or game.turns):
            prompt = game.level.tip  # for which the title has no room
        self._remarks.show(
            hud.paint_remarks, panels.clear_of(layout), [*news, *_remarks(game, aim, refusal, hint, prompt)]
        )

    def _is_news(self, marker: str, *facts: object) -> bool:
        is_news = self._marked.get(marker) != facts
        self._marked[marker] = facts
        return is_news


def _remarks(game: Game, aim: Aim, refusal: Refusal | None, hint: Hint | None, prompt: str) -> Iterator[hud.Remark]:
    """What the pointer is on never displaces a hint or a prompt, since it is often left on an illegal cell."""
    if hint:
        yield f"Hint: try the framed cell. {hint.reason}", theme.HINT
    elif prompt:
        yield prompt, theme.CREAM
    if refusal:
        yield f"Not there: {refusal.reason}.", theme.BAD
    elif aim.die and not (hint or prompt) and (weight := game.structure.dice[aim.die].weight) > 1:
        yield f"This die weighs as much as {weight} others.", theme.MUTED
