"""The editor's small dialogs: what is typed rather than drawn, and a save that failed."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from diedie.errors import BadInput
from diedie.session.editor import EditorSession
from diedie.tower.dice import RAINBOW, Colour
from diedie.tower.editing.edits import deck_with, on_lattice, typed_number
from diedie.tower.formats.level import MOST_AUTHOR, MOST_HAND, MOST_HEIGHT, MOST_SUPPLY, MOST_TURNS, MOST_WEIGHT
from diedie.tower.lattice import Lattice
from diedie.ui.art import icons
from diedie.ui.screens.context import Context
from diedie.ui.screens.dialog import Dialog
from diedie.ui.screens.editor.panels import stepper
from diedie.ui.screens.form import Form, FormDialog
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Action
from diedie.ui.toolkit.column import ButtonSpec, Column
from diedie.ui.toolkit.field import TextField
from diedie.ui.toolkit.widgets import SMALL, TAG

_LONGEST_TITLE = 80
_DECK = "How many of each die the deal draws from."
_SUPPLY = f"The whole supply, {MOST_SUPPLY} dice at most. A puzzle has no deck, hand or turn limit."


class DetailsDialog(Dialog):
    """A level's words, numbers, lattice, and deck or supply. All of its changes are one step of undo."""

    title, width = "Details", 760.0

    def __init__(self, context: Context, session: EditorSession) -> None:
        level = session.level
        fields = [
            TextField("Title", level.title, most=_LONGEST_TITLE),
            TextField("Tip", level.tip, most=300, hint="Shown under the title"),
            TextField("Goal height", str(level.goal_height), most=9),
            TextField("Par", str(level.par or ""), most=9, hint="None"),
            TextField("Turn limit", str(level.turn_limit or ""), most=9, hint="None"),
            TextField("Author", level.author, most=MOST_AUTHOR, hint="Shown over the title"),
            TextField("Dice in hand", str(level.hand), most=9),
        ]
        super().__init__(context)
        self.form = Form(self, fields, self._apply)
        self.form.begin_at(fields[0])
        self._session, self._lattice, self._deck = session, level.lattice, level.deck
        self._is_puzzle, self._supply = bool(level.puzzle), level.puzzle or (Colour.GREEN, Colour.BLUE)

    def facts(self) -> object:
        return self.form.facts(), self._lattice, self._deck, self._is_puzzle, self._supply

    def cancel(self) -> bool:
        return self.form.submit_on_leaving()

    def paint(self, column: Column) -> None:
        title, tip, *numbers, author, hand = self.form.fields
        for part, field in zip(column.beside((2, 3), gap=12), (title, tip), strict=True):
            self.form.paint_field(part, field)
        for place, part in enumerate(column.beside((1, 1, 1, 1.6), gap=12)):
            if place < len(numbers):
                self.form.paint_field(part, numbers[place])
            else:
                part.heading("Lattice", theme.CREAM, TAG)
                options = {lattice.title(): lattice for lattice in Lattice}
                part.choices(options, self._lattice, partial(setattr, self, "_lattice"))
        for part, field in zip(column.beside((3.1, 1.6), gap=12), (author, hand), strict=True):
            self.form.paint_field(part, field)
        parts = column.beside((1, 1.7), gap=12)
        next(parts).choices({"Deck": False, "Puzzle": True}, self._is_puzzle, partial(setattr, self, "_is_puzzle"))
        for part in parts:
            part.paragraph(_SUPPLY if self._is_puzzle else _DECK, SMALL, theme.MUTED)
        for colour, tile in zip(RAINBOW, column.grid(len(RAINBOW), column.width / 7, 80, gap=6), strict=True):
            count = (self._supply if self._is_puzzle else self._deck).count(colour)
            column.canvas.box(tile, theme.CARD, 12)
            icons.die(
                column.canvas, (tile.middle[0], tile.y + 23), 30 if count else 18, colour, self.context.settings.vision
            )
            area = tile.inset(6)._replace(y=tile.bottom - 34, height=28)
            stepper(column.canvas, area, str(count), partial(self._deal_more, colour))
        column.y += 6
        if self._lattice is Lattice.HEX and self._session.level.lattice is Lattice.CUBE:
            column.paragraph("The hex lattice is one wall, so only what lies at z = 0 will be kept.", SMALL, theme.WARY)
        self.form.paint_ending(column, "Apply")

    def _deal_more(self, colour: Colour, by: int) -> None:
        if not self._is_puzzle:
            self._deck = deck_with(self._deck, colour, self._deck.count(colour) + by)
        elif len(self._supply) + by <= MOST_SUPPLY:
            self._supply = deck_with(self._supply, colour, self._supply.count(colour) + by)

    def _apply(self, title: str, tip: str, goal_height: str, par: str, turn_limit: str, author: str, hand: str) -> None:
        level = replace(
            on_lattice(self._session.level, self._lattice),
            title=title,
            tip=tip,
            author=author,
            hand=typed_number(hand or "1", "the hand", MOST_HAND),
            deck=self._deck,
            puzzle=self._supply if self._is_puzzle else (),
            goal_height=typed_number(goal_height, "the goal height", MOST_HEIGHT),
            par=typed_number(par, "par", MOST_TURNS) if par else None,
            turn_limit=typed_number(turn_limit, "the turn limit", MOST_TURNS) if turn_limit else None,
        )
        self._session.change(level)


class NotSavedDialog(Dialog):
    """A file that cannot be written must not trap the work in it."""

    title, width = "Not saved", 640.0

    def __init__(self, context: Context, why: str, save_as_new: Action) -> None:
        super().__init__(context)
        self._why, self._save_as_new = why, save_as_new

    def facts(self) -> object:
        return self._why

    def paint(self, column: Column) -> None:
        column.paragraph(self._why, colour=theme.BAD)
        column.buttons([ButtonSpec("Save in My Levels instead", self._save, is_main=True)])

    def _save(self) -> None:
        try:
            self._save_as_new()
            self.dismiss()
        except BadInput as error:
            self._why = str(error)


def title_form(context: Context, save: Callable[[str], None], title: str) -> FormDialog:
    words = "It will be saved in My Levels, in a new file named after its title."
    return FormDialog(context, "Name your level", words, [TextField("Title", title, most=_LONGEST_TITLE)], "Save", save)


def weight_form(context: Context, weight: int, weigh: Callable[[int], None]) -> FormDialog:
    def submit(text: str) -> None:
        weigh(typed_number(text, "the weight", MOST_WEIGHT))

    words = "For the dice that you place from now on. A dealt die weighs 1, so a heavy start steadies the tower."
    return FormDialog(
        context, "Weight", words, [TextField(f"From 1 to {MOST_WEIGHT:,}", str(weight), most=9)], "Set", submit
    )


def melting_form(context: Context, turn: int, melt_on: Callable[[int], None]) -> FormDialog:
    def submit(text: str) -> None:
        melt_on(typed_number(text, "the turn", MOST_TURNS))

    words = "For the ice that you draw from now on. It lasts through that turn's cascade, and is gone for its verdict."
    return FormDialog(context, "Melting turn", words, [TextField("Turn", str(turn), most=9)], "Set", submit)
