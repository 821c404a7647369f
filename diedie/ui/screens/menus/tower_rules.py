"""This dialog tells how to play: the seven dice, the rules in six short notes, the pieces and the special dice."""

from collections.abc import Callable
from functools import partial

from diedie.profile.settings import Vision
from diedie.tower.dice import RAINBOW, Colour, Die, SpecialDie
from diedie.ui.art import colours, icons
from diedie.ui.art.traits import TRAIT_LOOKS
from diedie.ui.input.commands import Command
from diedie.ui.screens.dialog import Dialog
from diedie.ui.screens.tower.cursor import tower_tips
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.column import Column
from diedie.ui.toolkit.geometry2d import Point2D, Rect
from diedie.ui.toolkit.widgets import LABEL, LEAD, SMALL
from diedie.words import counted

_TEXT = SMALL._replace(size=16)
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
_PIECES = {
    "Glass": "A cascade runs through glass as if it were air, and one die in it loses the game. Near glass, play a die "
    "whose cascade is too short to reach it, or close its cells first with a full die. The odds give the chance.",
    "Gems": "Put a die in a gem's cell to take it. The finish counts only once you have them all, in any order. "
    "A full die beside a gem closes it off for good, and the odds give the chance of that too.",
    "Wind": "Wind pushes the plumb line aside, the further the higher your weight lies. The strip at the top "
    "announces the next change, and a ring in the top view shows where it will push. "
    "The odds cover this turn only.",
    "Ice": "Ice is stone until its number runs out. It melts after that turn's cascade and before the tower is judged. "
    "The top view shades the footing that will remain: get your weight over it in time.",
    "The hand": "Some levels let you hold several dice. Click one, or press {next_die}, and the odds follow it. "
    "The one that you play is replaced by the usual deal, and the others wait.",
}
_SPECIAL_DICE = (
    "The shape on a special die tells its trait. It has the limit of its colour, and goes only where a plain die "
    "could. A die with a cloud on it weighs nothing."
)
_POINTS = {
    "Fill dice": "Some levels have a target instead of a finish. A die pays when it has all the neighbours that its "
    "pips allow. White dice pay nothing.",
    "Build high": "The pay is multiplied by the die's floor. The lowest starting die is on floor 1, "
    "and each row above it is one floor more.",
    "Stay standing": "A turn's points count only if the tower stands and no glass breaks. "
    "You win when they reach the target.",
}


class TowerRulesDialog(Dialog):
    title, closers = "How to play", (Command.RULES, Command.MENU)
    tabs = "The tower", "Pieces", "Special dice", "Points"

    def paint(self, column: Column) -> None:
        painters = self._paint_tower, self._paint_pieces, self._paint_traits, self._paint_points
        painters[self.tabs.index(self.tab)](column)

    def _paint_traits(self, column: Column) -> None:
        canvas, vision = column.canvas, self.context.settings.vision
        column.paragraph(_SPECIAL_DICE, _TEXT)
        for card, (trait, look) in zip(column.grid(len(TRAIT_LOOKS), 290, 124), TRAIT_LOOKS.items(), strict=True):
            kind = SpecialDie(trait.rule.colours[0], trait)
            canvas.box(card, theme.CARD, 14)
            icons.die(canvas, (card.x + 46, card.y + 46), 64, kind, vision)
            canvas.text(str(trait).capitalize(), (card.x + 92, card.y + 27), LEAD, theme.GOLD)
            for step, spawned in enumerate(kind.dice[1:]):
                icons.die(canvas, (card.x + 106 + 34 * step, card.y + 62), 28, spawned, vision)
            canvas.text(look.sentence, (card.x + 14, card.bottom - 22), _TEXT, most=card.width - 20)

    def _paint_points(self, column: Column) -> None:
        canvas, area = column.canvas, column.take(124, gap=16)
        canvas.box(area, theme.CARD, 14)
        for place, colour in enumerate(RAINBOW):
            x = area.x + area.width * (place + 0.5) / len(RAINBOW)
            icons.die(canvas, (x, area.y + 46), 60, colour, self.context.settings.vision)
            canvas.text(counted(Die(colour).pay, "point"), (x, area.bottom - 22), LABEL, align=0.5)
        for title, text in _POINTS.items():
            column.heading(title)
            column.paragraph(text, _TEXT)

    def _paint_pieces(self, column: Column) -> None:
        canvas, vision = column.canvas, self.context.settings.vision
        pictures: list[Callable[[Canvas, Point2D, float], None]] = [
            icons.vase,
            icons.gem,
            partial(icons.arrow, way=1, colour=colours.BREEZE),
            icons.ice,
            partial(icons.die, kind=Colour.GREEN, vision=vision),
        ]
        for picture, (title, text) in zip(pictures, _PIECES.items(), strict=True):
            with column.panel() as card:
                picture(canvas, (card.x + 30, card.y + 32), 52)
                words = Column(canvas, card.x + 78, card.y - 6, card.width - 78)
                words.heading(title)
                words.paragraph(self.context.keymap.fill_in(text), _TEXT)
                card.y = words.y - 8

    def _paint_tower(self, column: Column) -> None:
        canvas, across = column.canvas, 2 if column.canvas.overlay.is_compact else 3
        _paint_dice(
            canvas, column.take(148 if canvas.overlay.is_compact else 190, gap=12), self.context.settings.vision
        )
        for first in range(0, len(_NOTES), across):
            for part, (title, text) in zip(column.beside([1] * across, gap=26), _NOTES[first:], strict=False):
                part.heading(title)
                part.paragraph(self.context.keymap.fill_in(text), _TEXT)
            column.y += 8
        column.paragraph(self.context.keymap.fill_in(_PUZZLES), _TEXT)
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
