"""The editor's small dialogs: what is typed rather than drawn, and a save that failed."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from diedie.errors import BadInput
from diedie.profile.workbench import Workbench
from diedie.tower.dice import RAINBOW, Colour
from diedie.tower.editing.edits import UNTITLED, deck_with, on_lattice, typed_number
from diedie.tower.lattice import Lattice
from diedie.tower.level_format import MOST_HEIGHT, MOST_TURNS, MOST_WEIGHT
from diedie.ui import theme, widgets
from diedie.ui.canvas import Action
from diedie.ui.column import Button, Column
from diedie.ui.dialog import Dialog
from diedie.ui.field import Field
from diedie.ui.form import Form
from diedie.ui.screens.editor.panels import stepper
from diedie.ui.shell import Shell
from diedie.ui.widgets import SMALL, TAG

_LONGEST_TITLE = 80


class DetailsForm(Form):
    """All of its changes are one step of undo."""

    width = 760.0

    def __init__(self, shell: Shell, bench: Workbench) -> None:
        level = bench.level
        fields = [
            Field("Title", level.title, most=_LONGEST_TITLE),
            Field("Tip", level.tip, most=300, hint="Shown under the title"),
            Field("Goal height", str(level.goal_height), most=9),
            Field("Par", str(level.par or ""), most=9, hint="None"),
            Field("Turn limit", str(level.turn_limit or ""), most=9, hint="None"),
        ]
        super().__init__(shell, "Details", "", fields, "Apply", self._apply)
        self._first = self.active = fields[0]
        self._bench, self._lattice, self._deck = bench, level.lattice, level.deck

    def facts(self) -> object:
        return super().facts(), self._lattice, self._deck

    def back_out(self) -> bool:
        """Escape keeps what was typed, unless it is refused twice for one fault."""
        before = self.fault
        self.submit()
        return not self.fault or self.fault != before

    def paint_fields(self, column: Column) -> None:
        title, tip, *numbers = self.fields
        for part, field in zip(column.beside((2, 3), gap=12), (title, tip), strict=True):
            self.paint_field(part, field)
        for place, part in enumerate(column.beside((1, 1, 1, 1.6), gap=12)):
            if place < len(numbers):
                self.paint_field(part, numbers[place])
            else:
                part.heading("Lattice", theme.CREAM, TAG)
                options = {lattice.title(): lattice for lattice in Lattice}
                part.choices(options, self._lattice, partial(setattr, self, "_lattice"))
        column.heading("Deck: how many of each die the deal draws from", theme.CREAM, TAG)
        for colour, tile in zip(RAINBOW, column.grid(len(RAINBOW), column.width / 7, 80, gap=6), strict=True):
            count = self._deck.count(colour)
            column.canvas.box(tile, theme.CARD, 12)
            widgets.die(column.canvas, (tile.middle[0], tile.y + 23), 30 if count else 18, colour)
            area = tile.inset(6)._replace(y=tile.bottom - 34, height=28)
            stepper(column.canvas, area, str(count), partial(self._deal_more, colour))
        column.y += 6
        if self._lattice is Lattice.HEX and self._bench.level.lattice is Lattice.CUBE:
            column.paragraph("The hex lattice is one wall, so only what lies at z = 0 will be kept.", SMALL, theme.WARY)

    def _deal_more(self, colour: Colour, by: int) -> None:
        self._deck = deck_with(self._deck, colour, self._deck.count(colour) + by)

    def _apply(self, title: str, tip: str, goal_height: str, par: str, turn_limit: str) -> None:
        level = replace(
            on_lattice(self._bench.level, self._lattice),
            title=title,
            tip=tip,
            deck=self._deck,
            goal_height=typed_number(goal_height, "the goal height", MOST_HEIGHT),
            par=typed_number(par, "par", MOST_TURNS) if par else None,
            turn_limit=typed_number(turn_limit, "the turn limit", MOST_TURNS) if turn_limit else None,
        )
        self._bench.change(level)


class NotSaved(Dialog):
    """A file that cannot be written must not trap the work in it."""

    title, width = "Not saved", 640.0

    def __init__(self, shell: Shell, why: str, save_as_new: Action) -> None:
        super().__init__(shell)
        self._why, self._save_as_new = why, save_as_new

    def facts(self) -> object:
        return self._why

    def paint(self, column: Column) -> None:
        column.paragraph(self._why, colour=theme.BAD)
        column.buttons([Button("Save in My Levels instead", self._save, is_main=True)])

    def _save(self) -> None:
        try:
            self._save_as_new()
            self.shell.close_dialog(self)
        except BadInput as error:
            self._why = str(error)


def title_form(shell: Shell, save: Callable[[str], None]) -> Form:
    words = "It will be saved in My Levels, in a file named after its title."
    return Form(shell, "Name your level", words, [Field("Title", UNTITLED, most=_LONGEST_TITLE)], "Save", save)


def weight_form(shell: Shell, weight: int, weigh: Callable[[int], None]) -> Form:
    def submit(text: str) -> None:
        weigh(typed_number(text, "the weight", MOST_WEIGHT))

    words = "For the dice that you place from now on. A dealt die weighs 1, so a heavy start steadies the tower."
    return Form(shell, "Weight", words, [Field(f"From 1 to {MOST_WEIGHT:,}", str(weight), most=9)], "Set", submit)
