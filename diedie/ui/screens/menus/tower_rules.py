"""How to play: the seven dice, and the rules in six short notes."""

from diedie.profile.settings import Vision
from diedie.tower.dice import Colour
from diedie.ui.art import icons
from diedie.ui.input.commands import Command
from diedie.ui.screens.dialog import Dialog
from diedie.ui.screens.tower.cursor import tower_tips
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.column import Column
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.widgets import LABEL, LEAD, SMALL
from diedie.words import counted

_NOTES = (
    (
        "1. Place",
        "Each turn deals you a die. Click a framed face to glue it there, or use {next_cell} and {place}. "
        "It may not lie on the table or inside stone.",
    ),
    (
        "2. Mind the limits",
        "Each neighbour uses up one of a die's pips. With none left it is full: it turns dark, and closes "
        "every empty cell around it.",
    ),
    (
        "3. The cascade",
        "Your die brings the next colour to a random legal cell beside it. That one brings the next, "
        "down to purple, or until there is no room.",
    ),
    (
        "4. Keep your balance",
        "The plumb line must hang over the footing, where dice rest on stone. If not, the tower falls, "
        "unless other stone braces it.",
    ),
    (
        "5. Read the odds",
        "Point at a cell for its exact chances to fall, to finish, and to seal: to leave no legal cell. "
        "{odds} marks every cell at once.",
    ),
    (
        "6. Finish",
        "Build as high as the gold ring, or into the gold box, and stay standing. Stars are for finishing, "
        "for par, and for no undo and no hint.",
    ),
)
_PUZZLES = (
    "In a puzzle there is no deal. Play its few dice in any order ({next_die} picks the next), "
    "against a cascade that always goes the worst way for you."
)


class TowerRulesDialog(Dialog):
    title, closers = "How to play", (Command.RULES, Command.MENU)

    def paint(self, column: Column) -> None:
        canvas, across = column.canvas, 2 if column.canvas.overlay.is_compact else 3
        _paint_dice(
            canvas, column.take(148 if canvas.overlay.is_compact else 196, gap=18), self.context.settings.vision
        )
        for first in range(0, len(_NOTES), across):
            for part, (title, text) in zip(column.beside([1] * across, gap=26), _NOTES[first:], strict=False):
                part.heading(title)
                part.paragraph(self.context.keymap.fill_in(text), SMALL._replace(size=16))
            column.y += 8
        column.paragraph(self.context.keymap.fill_in(_PUZZLES), SMALL._replace(size=16))
        column.paragraph(". ".join(tower_tips(self.context.keymap)) + ".", SMALL, theme.MUTED)


def _paint_dice(canvas: Canvas, area: Rect, vision: Vision) -> None:
    canvas.box(area, theme.CARD, 14)
    step, is_compact = area.width / len(Colour), canvas.overlay.is_compact
    size, title, small = (50, LABEL, SMALL._replace(size=13)) if is_compact else (74, LEAD, SMALL)
    for place, colour in enumerate(Colour):
        x, y, spawns = area.x + step * (place + 0.5), area.y + 0.8 * size, colour.chain[1:]
        icons.die(canvas, (x, y), size, colour, vision)
        canvas.text(colour.title(), (x, y + 0.88 * size), title, align=0.5)
        sequel = f"then {spawns[0] if spawns else 'nothing'}"
        lines = ("no limit", "at the start") if colour is Colour.WHITE else (counted(colour.limit, "neighbour"), sequel)
        for line, depth, paint in zip(lines, (1.5, 3.0), (theme.CREAM, theme.MUTED), strict=True):
            canvas.text(line, (x, y + 0.88 * size + 4 + depth * small.size), small, paint, align=0.5)
        if spawns:
            widgets.pointer_mark(canvas, (x + step / 2, y + 1), size / 4.6, theme.MUTED)
