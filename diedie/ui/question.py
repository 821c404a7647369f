"""A few words, and a choice. Escape chooses nothing."""

from collections.abc import Mapping, Sequence
from functools import partial

from diedie.ui.canvas import Action
from diedie.ui.column import Button, Column
from diedie.ui.dialog import Dialog
from diedie.ui.shell import Shell


class Question(Dialog):
    """The last answer is Enter's."""

    width = 640.0

    def __init__(self, shell: Shell, title: str, paragraphs: Sequence[str], answers: Mapping[str, Action]) -> None:
        super().__init__(shell)
        self.title, self._paragraphs, self._answers = title, paragraphs, answers

    def paint(self, column: Column) -> None:
        for text in self._paragraphs:
            column.paragraph(text)
        *others, last = (Button(label, partial(self._answer, action)) for label, action in self._answers.items())
        column.buttons([*others, last._replace(key="Enter", is_main=True)])

    def _answer(self, action: Action) -> None:
        self.shell.close_dialog(self)
        action()
