"""The editor's small dialogs take what is typed rather than drawn, and deal with a save that failed."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from diedie.errors import BadInput
from diedie.session.editor import EditorSession
from diedie.tower.editing.edits import goal_height_to_offer, on_lattice, typed_number, with_goal_height, with_target
from diedie.tower.formats.level import MOST_AUTHOR, MOST_HAND, MOST_HEIGHT, MOST_TARGET, MOST_TURNS, MOST_WEIGHT
from diedie.tower.lattice import Lattice
from diedie.ui.screens.context import Context
from diedie.ui.screens.dialog import Dialog
from diedie.ui.screens.editor.panels import LATTICE_NAMES
from diedie.ui.screens.editor.supply import SupplyPicker
from diedie.ui.screens.form import Form, FormDialog
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Action
from diedie.ui.toolkit.column import ButtonSpec, Column
from diedie.ui.toolkit.field import TextField
from diedie.ui.toolkit.widgets import SMALL, TAG
from diedie.words import tr

_LONGEST_TITLE = 80
_FIRST_TARGET = 100
_GOAL_FIELD = 2  # the place in the form of the goal height or the target


class DetailsDialog(Dialog):
    """Edits a level's words, numbers, lattice, goal and dice. All of its changes are one step of undo."""

    title, width = tr("Details"), 760.0

    def __init__(self, context: Context, session: EditorSession) -> None:
        level = session.level
        self._height = TextField(tr("Goal height"), str(goal_height_to_offer(level)), most=9)
        self._target = TextField(tr("Target"), str(level.target or _FIRST_TARGET), most=13)
        self._fields = [
            TextField(tr("Title"), level.title, most=_LONGEST_TITLE),
            TextField(tr("Tip"), level.tip, most=300, hint=tr("Shown under the title")),
            self._target if level.target else self._height,
            TextField(tr("Par"), str(level.par or ""), most=9, hint=tr("None")),
            TextField(tr("Turn limit"), str(level.turn_limit or ""), most=9, hint=tr("None")),
            TextField(tr("Author"), level.author, most=MOST_AUTHOR, hint=tr("Shown over the title")),
            TextField(tr("Dice in hand"), str(level.hand), most=9),
        ]
        super().__init__(context)
        self.form = Form(self, self._fields, self._apply)
        self.form.begin_at(self._fields[0])
        self._session, self._lattice, self._dice = session, level.lattice, SupplyPicker(level)

    def facts(self) -> object:
        return self.form.facts(), self._lattice, self._is_for_points, self._dice.facts()

    def cancel(self) -> bool:
        return self.form.submit_on_leaving()

    def paint(self, column: Column) -> None:
        title, tip, *numbers, author, hand = self._fields
        for part, field in zip(column.beside((2, 3), gap=12), (title, tip), strict=True):
            self.form.paint_field(part, field)
        lattices = {name: lattice for lattice, name in LATTICE_NAMES.items()}
        parts = column.beside((1, 1, 1, 1.6), gap=12)
        for field in numbers:
            self.form.paint_field(next(parts), field)
        for part in parts:
            part.heading(tr("Lattice"), theme.CREAM, TAG)
            part.choices(lattices, self._lattice, partial(setattr, self, "_lattice"))
        parts = column.beside((2.08, 1, 1.62), gap=12)
        for field in author, hand:
            self.form.paint_field(next(parts), field)
        for part in parts:
            part.heading(tr("Goal"), theme.CREAM, TAG)
            part.choices({tr("Finish"): self._height, tr("Points"): self._target}, numbers[0], self._choose_goal)
        self._dice.paint(column, self.context.settings.vision)
        for warning in self._warnings():
            column.paragraph(warning, SMALL, theme.WARY)
        self.form.paint_ending(column, tr("Apply"))

    @property
    def _is_for_points(self) -> bool:
        return self._fields[_GOAL_FIELD] is self._target

    def _choose_goal(self, field: TextField) -> None:
        """Show the goal's own field, ready to be typed in."""
        self._fields[_GOAL_FIELD] = field
        field.select_all()
        self.form.begin_at(field)
        self.focus.clear()
        # The keyboard's focus goes to whichever field was last painted as the first.
        self.body.invalidate()
        self.update(0)

    def _warnings(self) -> Iterator[str]:
        level = self._session.level
        if self._lattice is Lattice.HEX and level.lattice is Lattice.CUBE:
            yield tr("The hex lattice is one wall, so only what lies at z = 0 will be kept.")
        if self._is_for_points and (level.finish or level.gems):
            yield tr("A level that is played for points has no finish and no gems, so those will be removed.")

    def _apply(self, title: str, tip: str, goal: str, par: str, turn_limit: str, author: str, hand: str) -> None:
        level = self._dice.applied_to(on_lattice(self._session.level, self._lattice))
        if self._is_for_points:
            level = with_target(level, typed_number(goal, tr("the target"), MOST_TARGET))
        else:
            level = with_goal_height(level, typed_number(goal, tr("the goal height"), MOST_HEIGHT))
        level = replace(
            level,
            title=title,
            tip=tip,
            author=author,
            hand=typed_number(hand or "1", tr("the hand"), MOST_HAND),
            par=typed_number(par, tr("par"), MOST_TURNS) if par else None,
            turn_limit=typed_number(turn_limit, tr("the turn limit"), MOST_TURNS) if turn_limit else None,
        )
        self._session.change(level)


class NotSavedDialog(Dialog):
    """A file that cannot be written must not trap the work in it."""

    title, width = tr("Not saved"), 640.0

    def __init__(self, context: Context, why: str, save_as_new: Action) -> None:
        super().__init__(context)
        self._why, self._save_as_new = why, save_as_new

    def facts(self) -> object:
        return self._why

    def paint(self, column: Column) -> None:
        column.paragraph(self._why, colour=theme.BAD)
        column.buttons([ButtonSpec(tr("Save in My Levels instead"), self._save, is_main=True)])

    def _save(self) -> None:
        try:
            self._save_as_new()
            self.dismiss()
        except BadInput as error:
            self._why = str(error)


def title_form(context: Context, save: Callable[[str], None], title: str) -> FormDialog:
    words = tr("It will be saved in My Levels, in a new file named after its title.")
    return FormDialog(
        context, tr("Name your level"), words, [TextField(tr("Title"), title, most=_LONGEST_TITLE)], tr("Save"), save
    )


def weight_form(context: Context, weight: int, weigh: Callable[[int], None]) -> FormDialog:
    def submit(text: str) -> None:
        weigh(typed_number(text, tr("the weight"), MOST_WEIGHT))

    words = tr("New starting dice have this weight. A plain dealt die weighs 1, so a heavy start steadies the tower.")
    return FormDialog(
        context,
        tr("Weight"),
        words,
        [TextField(tr("From 1 to {most:,}", most=MOST_WEIGHT), str(weight), most=9)],
        tr("Set"),
        submit,
    )


def melting_form(context: Context, turn: int, melt_on: Callable[[int], None]) -> FormDialog:
    def submit(text: str) -> None:
        melt_on(typed_number(text, tr("the turn"), MOST_TURNS))

    words = tr("New ice lasts through the cascade of this turn, and is gone for its verdict.")
    return FormDialog(context, tr("Melting turn"), words, [TextField(tr("Turn"), str(turn), most=9)], tr("Set"), submit)
