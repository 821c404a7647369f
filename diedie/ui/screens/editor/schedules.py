"""These dialogs edit what happens on given turns: the winds and the lessons."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from diedie.errors import BadInput, blaming
from diedie.session.editor import EditorSession
from diedie.tower.editing.edits import pull_as_typed, typed_number, typed_pull
from diedie.tower.formats.level import MOST_PULL, MOST_TURNS, MOST_WINDS
from diedie.tower.level import Prompt, Wind
from diedie.ui.screens.context import Context
from diedie.ui.screens.dialog import Dialog
from diedie.ui.screens.form import Form
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.column import ButtonSpec, Column
from diedie.ui.toolkit.field import TextField
from diedie.ui.toolkit.widgets import SMALL, TAG
from diedie.words import tr

_MOST_ROWS = MOST_WINDS
_LONGEST_CELL = 300

Row = Sequence[str]


class ScheduleDialog(Dialog):
    """Each entry has a row of fields, the first of which is its turn. A row that is left blank is no entry."""

    width = 760.0

    def __init__(
        self,
        context: Context,
        title: str,
        words: str,
        headings: dict[str, float],
        rows: Sequence[Row],
        accept: Callable[[dict[int, Row]], None],
    ) -> None:
        """`headings` gives each column after the turn's, with its share of the width."""
        self._shares, self._accept = {tr("From turn"): 1.0} | headings, accept
        self._fields = [field for row in (*rows, ()) for field in self._fields_for(row)]
        super().__init__(context)
        self.title, self._words, self.form = title, words, Form(self, self._fields, self._apply)

    def facts(self) -> object:
        return self.form.facts()

    def cancel(self) -> bool:
        return self.form.submit_on_leaving()

    def paint(self, column: Column) -> None:
        column.paragraph(self._words, SMALL, theme.MUTED)
        shares = list(self._shares.values())
        for part, heading in zip(column.beside(shares, gap=10), self._shares, strict=True):
            part.heading(heading, theme.CREAM, TAG)
        for first in range(0, len(self._fields), len(shares)):
            for part, field in zip(column.beside(shares, gap=10), self._fields[first:], strict=False):
                self.form.paint_box(part, field)
        has_room = len(self._fields) < _MOST_ROWS * len(shares)
        self.form.paint_ending(column, tr("Apply"), [ButtonSpec(tr("Another row"), self._add_row)] * has_room)

    def _fields_for(self, row: Row) -> list[TextField]:
        texts = row or [""] * len(self._shares)
        return [TextField(name, text, most=_LONGEST_CELL) for name, text in zip(self._shares, texts, strict=True)]

    def _add_row(self) -> None:
        self._fields += self._fields_for(())
        self.form.begin_at(self._fields[-len(self._shares)])
        self.focus.clear()
        self.update(0)  # The keyboard's focus can go to the new row only once that is painted.

    def _apply(self, *texts: str) -> None:
        entries: dict[int, Row] = {}
        for number, first in enumerate(range(0, len(texts), len(self._shares)), start=1):
            turn, *others = row = texts[first : first + len(self._shares)]
            with blaming(tr("row {number}", number=number)):
                if (
                    any(row)
                    and entries.setdefault(typed_number(turn, tr("the turn"), MOST_TURNS), others) is not others
                ):
                    raise BadInput(tr("turn {turn} has a row already", turn=turn))
        self._accept(dict(sorted(entries.items())))


def wind_dialog(context: Context, session: EditorSession) -> ScheduleDialog:
    def accept(entries: dict[int, Row]) -> None:
        winds = []
        for turn, (x, z) in entries.items():
            with blaming(tr("turn {turn}", turn=turn)):
                winds.append(Wind(turn, (typed_pull(x, tr("the pull along x")), typed_pull(z, tr("the pull along z")))))
        session.change(replace(session.level, winds=tuple(winds)))

    words = tr(
        "Each wind blows from its turn until the next. Its pull is in per cent of gravity, up to "
        "{most_pull:g} either way. As the level opens, x runs to the right and z away from you. Clear a "
        "row to remove it.",
        most_pull=100 * MOST_PULL,
    )
    rows = [(str(turn), *map(pull_as_typed, pull)) for turn, pull in session.level.winds]
    return ScheduleDialog(context, tr("Wind"), words, {tr("Pull along x"): 2, tr("Pull along z"): 2}, rows, accept)


def lessons_dialog(context: Context, session: EditorSession) -> ScheduleDialog:
    shown, others = sorted(session.level.prompts)[:_MOST_ROWS], sorted(session.level.prompts)[_MOST_ROWS:]

    def accept(entries: dict[int, Row]) -> None:
        prompts = (*(Prompt(turn, text) for turn, (text,) in entries.items()), *others)
        if sorted(prompts) != sorted(session.level.prompts):
            session.change(replace(session.level, prompts=prompts))

    words = tr(
        "Each line is shown from its turn until the next, and a turn with no words ends the one before. "
        "{dealt} becomes the die in hand, and {undo} or {hint} the player's key. Clear a row to remove it."
    )
    return ScheduleDialog(
        context, tr("Lessons"), words, {tr("Words"): 6}, [(str(turn), text) for turn, text in shown], accept
    )
