"""Aiming and advice on screen: the ghost, the odds, the hint, and one line of words."""

from diedie.campaign.adviser import Advice
from diedie.profile.settings import OddsShown
from diedie.tower.aiming import Aim
from diedie.tower.balance import Balance
from diedie.tower.hint import Hint
from diedie.tower.rules import Game
from diedie.tower.structure import Refusal
from diedie.ui import theme
from diedie.ui.scene.markers import Markers
from diedie.ui.screen import Screen
from diedie.ui.screens import hud, odds
from diedie.ui.theme import Paint


class AdviceView:
    def __init__(self, screen: Screen, markers: Markers) -> None:
        self._markers = markers
        self._odds, self._line, self._chip = (screen.new_canvas() for _ in range(3))
        self._marked: dict[str, object] = {}

    def show(self, game: Game, aim: Aim, advice: Advice, setting: OddsShown) -> None:
        markers, cell, hint = self._markers, aim.cell, advice.hint
        refusal = game.structure.refusal(cell, game.dealt) if cell and game.dealt else None
        reading = cloud = None
        if cell and setting is not OddsShown.OFF:
            reading, cloud = advice.readings.get(cell), advice.clouds.get(cell)
        has_tints = setting is OddsShown.ALL and advice.findings > 0

        if self._is_news("ghost", cell, game.dealt, refusal):
            markers.show_ghost(cell, game.dealt, refusal and refusal.culprits)
        if self._is_news("cloud", cloud):
            markers.show_cloud(cloud or {})
        if self._is_news("hint", hint):
            markers.show_hint(hint and hint.cell)
        if self._is_news("tints", has_tints and (game, advice.findings)):
            markers.show_tints(advice.readings if has_tints else {}, game.structure.balance is Balance.TOPPLE)

        has_odds = setting is not OddsShown.OFF and not game.is_over
        self._odds.show(odds.paint_odds if has_odds else None, reading, setting is OddsShown.ALL)
        self._chip.show(odds.paint_chip if reading else None, reading)
        if reading and (pointer := self._chip.overlay.pointer):
            self._chip.move_to((pointer[0] + 34, pointer[1] + 22))
        text, colour = _line(game, aim, refusal, hint)
        self._line.show(hud.paint_line if text else None, text, colour)

    def _is_news(self, marker: str, *facts: object) -> bool:
        is_news = self._marked.get(marker) != facts
        self._marked[marker] = facts
        return is_news


def _line(game: Game, aim: Aim, refusal: Refusal | None, hint: Hint | None) -> tuple[str, Paint]:
    if refusal:
        return f"Not there: {refusal.reason}.", theme.BAD
    if hint:
        return f"Hint: try the blue frame. {hint.reason}", theme.HINT
    if not game.is_over and (prompt := game.level.prompt_at(game.turns + 1)):
        return prompt, theme.CREAM
    if aim.die and (weight := game.structure.dice[aim.die].weight) > 1:
        return f"This die weighs as much as {weight} others.", theme.MUTED
    return "", theme.CREAM
