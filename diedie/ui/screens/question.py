"""A question has a few words and a choice. Escape chooses nothing."""

from collections.abc import Mapping, Sequence
from functools import partial

from diedie.ui.screens.context import Context
from diedie.ui.screens.dialog import Dialog
from diedie.ui.toolkit.canvas import Action
from diedie.ui.toolkit.column import ButtonSpec, Column
from diedie.words import tr_as


class QuestionDialog(Dialog):
    """This dialog shows some paragraphs, and a button for each answer. Enter gives the last answer."""

    width = 640.0

    def __init__(self, context: Context, title: str, paragraphs: Sequence[str], answers: Mapping[str, Action]) -> None:
        super().__init__(context)
        self.title, self._paragraphs, self._answers = title, paragraphs, answers

    def paint(self, column: Column) -> None:
        for text in self._paragraphs:
            column.paragraph(text)
        *others, last = (ButtonSpec(label, partial(self._answer, action)) for label, action in self._answers.items())
        column.buttons([*others, last._replace(key=tr_as("key", "Enter"), is_main=True)])

    def _answer(self, action: Action) -> None:
        self.dismiss()
        action()
