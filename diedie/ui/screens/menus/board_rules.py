"""These pages teach the board games: the states of the dice, the points and the strategy."""

from diedie.match import scoring
from diedie.match.board import Direction
from diedie.match.modes import GAMES_A_BONUS_DIE, Kind
from diedie.ui.art import icons
from diedie.ui.art.colours import STATE_NAMES, state_colours
from diedie.ui.input.commands import Command
from diedie.ui.screens.boards.turn_panel import LINE_NAMES
from diedie.ui.screens.dialog import Dialog
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.column import Column
from diedie.ui.toolkit.widgets import LABEL, SMALL
from diedie.words import number, tr, tr_as

_NOTES = (
    (
        tr("Pick and roll"),
        tr(
            "Each rolled die lets you pick one die in the tray with the same face: click it, or use the arrows and "
            "{place}. Pick it again to free it. Roll locks your picks, scores them, and starts the next turn."
        ),
    ),
    (
        tr("Lines"),
        tr("A rod threads each row, column and diagonal that you complete, and shows early if your picks would."),
    ),
    (
        tr("Strategy"),
        tr(
            "The rolls decide whether the board fills, and you decide where the gaps are. Keep the faces that are "
            "running late in the same few lines. Save the dice where lines cross, so that lines complete together."
        ),
    ),
    (
        tr("The Bonus Die"),
        tr(
            "Every {games} finished games of Bingo earn one. When your last turn leaves a single "
            "die, you may spend it to fill the board.",
            games=GAMES_A_BONUS_DIE,
        ),
    ),
)


class BoardRulesDialog(Dialog):
    title, closers = tr("Dice Match and Bingo"), (Command.RULES, Command.MENU)

    def paint(self, column: Column) -> None:
        canvas, colours = column.canvas, state_colours(self.context.settings)
        with column.panel() as panel:
            tiles = panel.grid(len(STATE_NAMES), 205, 64, gap=4)
            for face, (tile, (state, title)) in enumerate(zip(tiles, STATE_NAMES.items(), strict=True), start=2):
                icons.board_die(canvas, (tile.x + 32, tile.middle[1]), 60, face, state, colours[state])
                canvas.text(title, (tile.x + 72, tile.middle[1]), LABEL, most=tile.width - 78)
        for side, part in enumerate(column.beside([8, 7], least_width=800, gap=30)):
            if side:
                _paint_points(part)
                continue
            for title, text in _NOTES:
                part.heading(title)
                part.paragraph(self.context.keymap.fill_in(text), SMALL._replace(size=16))


def _paint_points(column: Column) -> None:
    rows = [(tr("Each die"), [tr("its face")] * 2)]
    rows += [(LINE_NAMES[way], [f"{scoring.LINE_POINTS[kind][way]}" for kind in Kind]) for way in Direction]
    bonuses = {
        tr("Each of several lines at once"): scoring.MULTI_LINE_POINTS,
        tr("A full board"): scoring.FULL_BOARD_POINTS,
        tr("and each turn that it saves"): scoring.UNUSED_TURN_POINTS,
    }
    rows += [(name, ["+" + number(points)] * 2) for name, points in bonuses.items()]
    with column.panel(pad=18) as panel:
        for index, (name, values) in enumerate(
            [(tr("Points"), [tr_as("short for Dice Match", "Match"), tr("Bingo")]), *rows]
        ):
            row, (style, colour) = (
                panel.take(30 if panel.canvas.overlay.is_compact else 46, gap=0),
                (SMALL, theme.CREAM) if index else (LABEL, theme.GOLD),
            )
            panel.canvas.text(name, (row.x, row.middle[1]), style, colour, most=row.width - 160)
            for value, x in zip(values, (row.right - 88, row.right), strict=True):
                panel.canvas.text(value, (x, row.middle[1]), style, colour, align=1, most=82)
