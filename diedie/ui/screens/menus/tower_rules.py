"""This dialog is the tower's glossary. Each thing has a picture, its name and a sentence or two."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from diedie.high_roller.charms import CHARMS
from diedie.high_roller.tuning import STARTING_BAGS
from diedie.high_roller.wares import Token
from diedie.profile.settings import Vision
from diedie.tower.dice import RAINBOW, Colour, Die, SpecialDie
from diedie.ui.art import colours, diagrams, icons
from diedie.ui.art.charms import paint_bag, paint_charm, paint_coin, paint_life, paint_token
from diedie.ui.art.marks import Mark
from diedie.ui.art.traits import TRAIT_LOOKS
from diedie.ui.input.commands import Command
from diedie.ui.screens.context import Context
from diedie.ui.screens.dialog import Dialog
from diedie.ui.screens.tower.cursor import tower_tips
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.column import ButtonSpec, Column
from diedie.ui.toolkit.geometry2d import Point2D, Rect
from diedie.ui.toolkit.widgets import LABEL, LEAD, SMALL
from diedie.words import plural

_PICTURE = 64  # points
_KEYS = (
    "{undo} undoes a move and {redo} redoes it. {reset} starts again, {hint} gives a hint, and {tip} the level's tip.",
    "{next} and {previous} go to the next and the previous level. {info} shows every figure and key.",
)


class Term(NamedTuple):
    name: str
    text: str  # with commands in braces
    picture: Callable[[Canvas, Point2D, float], None]


def _basics(vision: Vision) -> list[Term]:
    return [
        Term("Finish", "Get any die up to the gold ring, or into the gold box.", diagrams.finish),
        Term(
            "Cascade",
            "A die brings each smaller one in turn. They land at random.",
            partial(diagrams.cascade, vision=vision),
        ),
        Term(
            "Full",
            "Each neighbour uses up a pip. Nothing more may touch a full die.",
            partial(diagrams.full_die, vision=vision),
        ),
        Term("Plug", "Blue and purple fill at once, so they block the way.", partial(diagrams.plug, vision=vision)),
        Term("Balance", "The plumb line must hang over the dice that rest on stone.", diagrams.balance),
        Term("Stars", "One is for winning, one for few turns, and one for no undo or hint.", diagrams.star),
    ]


def _marks(vision: Vision) -> list[Term]:
    def mark(kind: Mark) -> Callable[[Canvas, Point2D, float], None]:
        return partial(icons.mark, kind=kind)

    return [
        Term("Safe", "A die here cannot lose on this turn.", mark(Mark.SAFE)),
        Term("Winning", "It is safe, and wins at least one time in four.", mark(Mark.WINNING)),
        Term("Risky", "It may lose. Point at it for the exact chance.", mark(Mark.RISKY)),
        Term("Dangerous", "It loses at least one time in four.", mark(Mark.GRAVE)),
        Term("Open", "A die may go here. Its odds are not shown.", mark(Mark.OPEN)),
        Term(
            "Landings", "The cascade may land on these. Larger is likelier.", partial(diagrams.landings, vision=vision)
        ),
        Term(
            "Blocked", "Full dice can shut off the finish or a gem for good.", partial(diagrams.blocked, vision=vision)
        ),
        Term("Places left", "When no place is left to build on, you lose.", partial(diagrams.plug, vision=vision)),
    ]


def _pieces(vision: Vision) -> list[Term]:
    wind, heavy = partial(icons.arrow, way=1, colour=colours.BREEZE), partial(diagrams.heavy_die, vision=vision)
    return [
        Term("Glass", "One die in it loses the game. A full die beside it shields it.", icons.vase),
        Term("Gem", "Put a die on every gem, or the finish does not count.", icons.gem),
        Term("Wind", "It pushes the plumb line aside, the more so the taller the tower.", wind),
        Term("Ice", "It is stone until its number of turns runs out.", icons.ice),
        Term("Heavy die", "It has metal corners, and pulls the plumb line towards itself.", heavy),
        Term("Wall", "Dice lie like bricks, and each touches six others.", partial(diagrams.wall, vision=vision)),
        Term(
            "Hand",
            "Click a die, or press {next_die}, to choose it. The others wait.",
            partial(diagrams.hand, vision=vision),
        ),
        Term(
            "Puzzle", "Win with a few dice, against the worst cascade every time.", partial(icons.mark, kind=Mark.OPEN)
        ),
    ]


def _points(vision: Vision) -> list[Term]:
    return [
        Term("Pay", "A die pays when it fills. White dice pay nothing.", partial(diagrams.full_die, vision=vision)),
        Term(
            "Floor",
            "Its pay is multiplied by its floor, which rises with each row.",
            partial(diagrams.floors, vision=vision),
        ),
        Term("Target", "Reach it to win. A turn's points count only if the tower stands.", diagrams.star),
    ]


def _run_terms(vision: Vision) -> list[Term]:
    charm, bag = next(iter(CHARMS)), next(iter(STARTING_BAGS))
    return [
        Term("Run", "Reach the targets of nine towers to beat the house.", diagrams.star),
        Term("Life", "A lost tower costs one. The run ends when none is left.", partial(paint_life, is_left=True)),
        Term("Coin", "A win pays some, and more for each turn to spare.", paint_coin),
        Term("Bag", "Your hand is drawn from it. The shop adds and removes dice.", partial(paint_bag, bag_id=bag)),
        Term("Charm", "It changes the rules for as long as you keep it.", partial(paint_charm, charm_id=charm)),
        Term(
            "Token",
            "Use it once in a tower, for a new hand or to give a die a trait.",
            partial(paint_token, token=Token(), vision=vision),
        ),
        Term("Twist", "Every third tower has one. You know it from the start of the act.", icons.ice),
        Term("Creak", "A tower creaks when its weight is very near the edge.", diagrams.balance),
    ]


class TowerRulesDialog(Dialog):
    """Shows each group of terms on a tab of its own."""

    title, closers = "How to play", (Command.RULES, Command.MENU)
    tabs = "The tower", "Marks", "Pieces", "Special dice", "Points", "High Roller", "Keys"

    def __init__(self, context: Context, tab: str = tabs[0]) -> None:
        super().__init__(context)
        self.turn_to(tab)

    def paint(self, column: Column) -> None:
        vision = self.context.settings.vision
        match self.tab:
            case "The tower":
                _paint_dice(column, vision, tuple(Colour), _limit_of)
                self._paint_terms(column, _basics(vision))
            case "Marks":
                self._paint_terms(column, _marks(vision))
            case "Pieces":
                self._paint_terms(column, _pieces(vision))
            case "Special dice":
                self._paint_traits(column)
            case "Points":
                _paint_dice(column, vision, RAINBOW, _pay_of)
                self._paint_terms(column, _points(vision))
            case "High Roller":
                self._paint_terms(column, _run_terms(vision))
            case _:
                self._paint_keys(column)

    def _paint_terms(self, column: Column, terms: Sequence[Term]) -> None:
        canvas = column.canvas
        for card, (name, text, picture) in zip(column.grid(len(terms), 380, 92), terms, strict=True):
            canvas.box(card, theme.CARD, 14)
            picture(canvas, (card.x + 16 + _PICTURE / 2, card.middle[1]), _PICTURE)
            words = Column(canvas, card.x + _PICTURE + 32, card.y + 8, card.width - _PICTURE - 44)
            words.heading(name)
            words.y -= 4
            words.paragraph(self.context.keymap.fill_in(text), SMALL, most_lines=2)

    def _paint_traits(self, column: Column) -> None:
        canvas, vision = column.canvas, self.context.settings.vision
        column.paragraph("The shape on a special die tells its trait. It has the limit of its colour.")
        for card, (trait, look) in zip(column.grid(len(TRAIT_LOOKS), 290, 124), TRAIT_LOOKS.items(), strict=True):
            kind = SpecialDie(trait.rule.colours[0], trait)
            canvas.box(card, theme.CARD, 14)
            icons.die(canvas, (card.x + 46, card.y + 46), 64, kind, vision)
            canvas.text(str(trait).capitalize(), (card.x + 92, card.y + 27), LEAD, theme.GOLD)
            for step, spawned in enumerate(kind.dice[1:]):
                icons.die(canvas, (card.x + 106 + 34 * step, card.y + 62), 28, spawned, vision)
            canvas.text(look.sentence, (card.x + 14, card.bottom - 22), SMALL, most=card.width - 20)

    def _paint_keys(self, column: Column) -> None:
        keymap = self.context.keymap
        for text in (*tower_tips(keymap), *map(keymap.fill_in, _KEYS)):
            column.paragraph(text)
        column.y += 10
        column.buttons([ButtonSpec("Teach me again, from the next level that I open", self._forget_lessons)])

    def _forget_lessons(self) -> None:
        self.context.profile.lessons.forget()
        self.dismiss()


def _limit_of(colour: Colour) -> str:
    return "No limit" if colour is Colour.WHITE else plural(colour.limit, "{count} neighbour", "{count} neighbours")


def _pay_of(colour: Colour) -> str:
    return plural(Die(colour).pay, "{count} point", "{count} points")


def _paint_dice(column: Column, vision: Vision, shown: Sequence[Colour], figure_of: Callable[[Colour], str]) -> None:
    canvas, is_compact = column.canvas, column.canvas.overlay.is_compact
    size, small = (46, SMALL._replace(size=13)) if is_compact else (66, SMALL)
    area: Rect = column.take(size + 76, gap=8)
    step = area.width / len(shown)
    canvas.box(area, theme.CARD, 14)
    for place, colour in enumerate(shown):
        x, y = area.x + step * (place + 0.5), area.y + 14 + size / 2
        icons.die(canvas, (x, y), size, colour, vision)
        canvas.text(colour.title(), (x, area.bottom - 40), LABEL, align=0.5)
        canvas.text(figure_of(colour), (x, area.bottom - 18), small, theme.MUTED, align=0.5)
        if colour.chain[1:] and figure_of is _limit_of:
            widgets.pointer_mark(canvas, (x + step / 2, y + 1), size / 4.6, theme.MUTED)
