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
from diedie.words import capitalised, plural, tr, tr_as

_PICTURE = 64  # points
_KEYS = (
    tr(
        "{undo} undoes a move and {redo} redoes it. {reset} starts again, {hint} gives a hint, and {tip} the "
        "level's tip."
    ),
    tr("{next} and {previous} go to the next and the previous level. {info} shows every figure and key."),
)


class Term(NamedTuple):
    name: str
    text: str  # with commands in braces
    picture: Callable[[Canvas, Point2D, float], None]


def _basics(vision: Vision) -> list[Term]:
    return [
        Term(tr("Finish"), tr("Get any die up to the gold ring, or into the gold box."), diagrams.finish),
        Term(
            tr("Cascade"),
            tr("A die brings each smaller one in turn. They land at random."),
            partial(diagrams.cascade, vision=vision),
        ),
        Term(
            tr("Full"),
            tr("Each neighbour uses up a pip. Nothing more may touch a full die."),
            partial(diagrams.full_die, vision=vision),
        ),
        Term(
            tr("Plug"),
            tr("Blue and purple fill at once, so they block the way."),
            partial(diagrams.plug, vision=vision),
        ),
        Term(tr("Balance"), tr("The plumb line must hang over the dice that rest on stone."), diagrams.balance),
        Term(tr("Stars"), tr("One is for winning, one for few turns, and one for no undo or hint."), diagrams.star),
    ]


def _marks(vision: Vision) -> list[Term]:
    def mark(kind: Mark) -> Callable[[Canvas, Point2D, float], None]:
        return partial(icons.mark, kind=kind)

    return [
        Term(tr_as("kind of mark", "Safe"), tr("A die here cannot lose on this turn."), mark(Mark.SAFE)),
        Term(
            tr_as("kind of mark", "Winning"), tr("It is safe, and wins at least one time in four."), mark(Mark.WINNING)
        ),
        Term(tr_as("kind of mark", "Risky"), tr("It may lose. Point at it for the exact chance."), mark(Mark.RISKY)),
        Term(tr_as("kind of mark", "Dangerous"), tr("It loses at least one time in four."), mark(Mark.GRAVE)),
        Term(tr_as("kind of mark", "Open"), tr("A die may go here. Its odds are not shown."), mark(Mark.OPEN)),
        Term(
            tr("Landings"),
            tr("The cascade may land on these. Larger is likelier."),
            partial(diagrams.landings, vision=vision),
        ),
        Term(
            tr("Blocked"),
            tr("Full dice can shut off the finish or a gem for good."),
            partial(diagrams.blocked, vision=vision),
        ),
        Term(
            tr("Places left"), tr("When no place is left to build on, you lose."), partial(diagrams.plug, vision=vision)
        ),
    ]


def _pieces(vision: Vision) -> list[Term]:
    wind, heavy = partial(icons.arrow, way=1, colour=colours.BREEZE), partial(diagrams.heavy_die, vision=vision)
    return [
        Term(tr("Glass"), tr("One die in it loses the game. A full die beside it shields it."), icons.vase),
        Term(tr("Gem"), tr("Put a die on every gem, or the finish does not count."), icons.gem),
        Term(tr("Wind"), tr("It pushes the plumb line aside, the more so the taller the tower."), wind),
        Term(tr("Ice"), tr("It is stone until its number of turns runs out."), icons.ice),
        Term(tr("Heavy die"), tr("It has metal corners, and pulls the plumb line towards itself."), heavy),
        Term(
            tr("Wall"), tr("Dice lie like bricks, and each touches six others."), partial(diagrams.wall, vision=vision)
        ),
        Term(
            tr("Hand"),
            tr("Click a die, or press {next_die}, to choose it. The others wait."),
            partial(diagrams.hand, vision=vision),
        ),
        Term(
            tr("Puzzle"),
            tr("Win with a few dice, against the worst cascade every time."),
            partial(icons.mark, kind=Mark.OPEN),
        ),
    ]


def _points(vision: Vision) -> list[Term]:
    return [
        Term(
            tr("Pay"),
            tr("A die pays when it fills. White dice pay nothing."),
            partial(diagrams.full_die, vision=vision),
        ),
        Term(
            tr("Floor"),
            tr("Its pay is multiplied by its floor, which rises with each row."),
            partial(diagrams.floors, vision=vision),
        ),
        Term(tr("Target"), tr("Reach it to win. A turn's points count only if the tower stands."), diagrams.star),
    ]


def _run_terms(vision: Vision) -> list[Term]:
    charm, bag = next(iter(CHARMS)), next(iter(STARTING_BAGS))
    return [
        Term(tr("Run"), tr("Reach the targets of nine towers to beat the house."), diagrams.star),
        Term(
            tr("Life"), tr("A lost tower costs one. The run ends when none is left."), partial(paint_life, is_left=True)
        ),
        Term(tr("Coin"), tr("A win pays some, and more for each turn to spare."), paint_coin),
        Term(
            tr("Bag"), tr("Your hand is drawn from it. The shop adds and removes dice."), partial(paint_bag, bag_id=bag)
        ),
        Term(tr("Charm"), tr("It changes the rules for as long as you keep it."), partial(paint_charm, charm_id=charm)),
        Term(
            tr("Token"),
            tr("Use it once in a tower, for a new hand or to give a die a trait."),
            partial(paint_token, token=Token(), vision=vision),
        ),
        Term(tr("Twist"), tr("Every third tower has one. You know it from the start of the act."), icons.ice),
        Term(tr("Creak"), tr("A tower creaks when its weight is very near the edge."), diagrams.balance),
    ]


class TowerRulesDialog(Dialog):
    """Shows each group of terms on a tab of its own."""

    title, closers = tr("How to play"), (Command.RULES, Command.MENU)
    tabs = tr("The tower"), tr("Marks"), tr("Pieces"), tr("Special dice"), tr("Points"), tr("High Roller"), tr("Keys")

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
        column.paragraph(tr("The shape on a special die tells its trait. It has the limit of its colour."))
        for card, (trait, look) in zip(column.grid(len(TRAIT_LOOKS), 290, 124), TRAIT_LOOKS.items(), strict=True):
            kind = SpecialDie(trait.rule.colours[0], trait)
            canvas.box(card, theme.CARD, 14)
            icons.die(canvas, (card.x + 46, card.y + 46), 64, kind, vision)
            canvas.text(capitalised(trait), (card.x + 92, card.y + 27), LEAD, theme.GOLD, most=card.width - 100)
            for step, spawned in enumerate(kind.dice[1:]):
                icons.die(canvas, (card.x + 106 + 34 * step, card.y + 62), 28, spawned, vision)
            canvas.text(look.sentence, (card.x + 14, card.bottom - 22), SMALL, most=card.width - 20)

    def _paint_keys(self, column: Column) -> None:
        keymap = self.context.keymap
        for text in (*tower_tips(keymap), *map(keymap.fill_in, _KEYS)):
            column.paragraph(text)
        column.y += 10
        column.buttons([ButtonSpec(tr("Teach me again, from the next level that I open"), self._forget_lessons)])

    def _forget_lessons(self) -> None:
        self.context.profile.lessons.forget()
        self.dismiss()


def _limit_of(colour: Colour) -> str:
    return tr("No limit") if colour is Colour.WHITE else plural(colour.limit, "{count} neighbour", "{count} neighbours")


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
        canvas.text(capitalised(colour), (x, area.bottom - 40), LABEL, align=0.5, most=step - 4)
        canvas.text(figure_of(colour), (x, area.bottom - 18), small, theme.MUTED, align=0.5, most=step - 4)
        if colour.chain[1:] and figure_of is _limit_of:
            widgets.pointer_mark(canvas, (x + step / 2, y + 1), size / 4.6, theme.MUTED)
