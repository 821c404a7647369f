"""How to play the board games: the states, the points and the strategy."""

from diedie.match import scoring
from diedie.match.board import Direction
from diedie.match.modes import GAMES_A_BONUS_DIE, Kind
from diedie.ui import theme, widgets
from diedie.ui.canvas import Canvas
from diedie.ui.dialog import Dialog
from diedie.ui.flat import Rect
from diedie.ui.screens.boards.colours import STATES, state_colours
from diedie.ui.widgets import LABEL, SMALL

_NOTES = (
    (
        "Pick and roll",
        "Each rolled die lets you pick one die in the tray with the same face. Click a pick again to free it. "
        "Roll locks your picks, scores them, and starts the next turn.",
    ),
    (
        "Strategy",
        "The rolls decide whether the board fills, and you decide where the gaps are. Keep the faces that are "
        "running late in the same few lines. Save the dice where lines cross, so that lines complete together.",
    ),
    (
        "The Bonus Die",
        f"Every {GAMES_A_BONUS_DIE} finished games of Bingo earn one. When your last turn leaves a single die, "
        "you may spend it to fill the board.",
    ),
)


class BoardRules(Dialog):
    closing_keys = ("f1", "m", "space")

    def update(self, seconds: float) -> None:
        self.canvas.show(self._paint)

    def _paint(self, canvas: Canvas) -> None:
        area = self.sheet("Dice Match and Bingo", height=640)
        canvas.box(area._replace(height=112), theme.CARD, 14)
        for place, (state, (_, title)) in enumerate(STATES.items()):
            x = area.x + 64 + 226 * place
            widgets.board_die(canvas, (x, area.y + 56), 76, place + 2, state, state_colours(self.shell.settings)[state])
            canvas.text(title, (x + 50, area.y + 56), LABEL)
        y, body = area.y + 126, SMALL._replace(size=16)
        for title, text in _NOTES:
            canvas.text(title, (area.x + 4, y + 18), LABEL._replace(size=21), theme.GOLD)
            y = canvas.lines(canvas.lettering.wrapped(text, body, 460, most_lines=5), (area.x + 4, y + 38), body) + 14
        _paint_points(canvas, Rect(area.right - 420, area.y + 130, 420, area.height - 134))


def _paint_points(canvas: Canvas, area: Rect) -> None:
    rows = [("Each die", ["its face"] * 2)]
    rows += [(f"A {way}", [f"{scoring.LINE_POINTS[kind][way]}" for kind in Kind]) for way in Direction]
    bonuses = {
        "Each of several lines at once": scoring.MULTI_LINE_POINTS,
        "A full board": scoring.FULL_BOARD_POINTS,
        "and each turn that it saves": scoring.UNUSED_TURN_POINTS,
    }
    rows += [(name, [f"+{points:,}"] * 2) for name, points in bonuses.items()]
    canvas.box(area, theme.CARD, 14)
    for number, (name, values) in enumerate([("Points", ["Match", "Bingo"]), *rows]):
        y, style, colour = area.y + 34 + 47 * number, *((SMALL, theme.CREAM) if number else (LABEL, theme.GOLD))
        canvas.text(name, (area.x + 18, y), style, colour)
        for column, value in enumerate(values):
            canvas.text(value, (area.right - 106 + 88 * column, y), style, colour, align=1)
