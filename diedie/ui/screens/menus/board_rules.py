"""These pages teach the board games: the states of the dice, the points and the strategy."""

from diedie.match import scoring
from diedie.match.board import Direction
from diedie.match.modes import GAMES_A_BONUS_DIE, Kind
from diedie.ui.art import icons
from diedie.ui.art.colours import STATE_NAMES, state_colours
from diedie.ui.input.commands import Command
from diedie.ui.screens.dialog import Dialog
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.column import Column
from diedie.ui.toolkit.widgets import LABEL, SMALL

_NOTES = (
    (
        "Pick and roll",
        "Each rolled die lets you pick one die in the tray with the same face: click it, or use the arrows and "
        "{place}. Pick it again to free it. Roll locks your picks, scores them, and starts the next turn.",
    ),
    (
        "Lines",
        "A rod threads each row, column and diagonal that you complete, and shows early if your picks would.",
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


class BoardRulesDialog(Dialog):
    title, closers = "Dice Match and Bingo", (Command.RULES, Command.MENU)

    def paint(self, column: Column) -> None:
        canvas, colours = column.canvas, state_colours(self.context.settings)
        with column.panel() as panel:
            tiles = panel.grid(len(STATE_NAMES), 205, 64, gap=4)
            for face, (tile, (state, title)) in enumerate(zip(tiles, STATE_NAMES.items(), strict=True), start=2):
                icons.board_die(canvas, (tile.x + 32, tile.middle[1]), 60, face, state, colours[state])
                canvas.text(title, (tile.x + 72, tile.middle[1]), LABEL)
        for side, part in enumerate(column.beside([8, 7], least_width=800, gap=30)):
            if side:
                _paint_points(part)
                continue
            for title, text in _NOTES:
                part.heading(title)
                part.paragraph(self.context.keymap.fill_in(text), SMALL._replace(size=16))


def _paint_points(column: Column) -> None:
    rows = [("Each die", ["its face"] * 2)]
    rows += [(f"A {way}", [f"{scoring.LINE_POINTS[kind][way]}" for kind in Kind]) for way in Direction]
    bonuses = {
        "Each of several lines at once": scoring.MULTI_LINE_POINTS,
        "A full board": scoring.FULL_BOARD_POINTS,
        "and each turn that it saves": scoring.UNUSED_TURN_POINTS,
    }
    rows += [(name, [f"+{points:,}"] * 2) for name, points in bonuses.items()]
    with column.panel(pad=18) as panel:
        for number, (name, values) in enumerate([("Points", ["Match", "Bingo"]), *rows]):
            row, (style, colour) = (
                panel.take(30 if panel.canvas.overlay.is_compact else 46, gap=0),
                (SMALL, theme.CREAM) if number else (LABEL, theme.GOLD),
            )
            panel.canvas.text(name, (row.x, row.middle[1]), style, colour)
            for value, x in zip(values, (row.right - 88, row.right), strict=True):
                panel.canvas.text(value, (x, row.middle[1]), style, colour, align=1)
