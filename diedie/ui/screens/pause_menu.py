"""A gamepad has too few buttons for every command, so the pause menu lists those of the screen behind it."""

from collections.abc import Sequence
from functools import partial

from diedie.ui.input.commands import Command
from diedie.ui.screens.confirm import Unconfirmed
from diedie.ui.screens.context import Context
from diedie.ui.screens.dialog import Dialog
from diedie.ui.screens.screen import KeyAction, Screen
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Action
from diedie.ui.toolkit.column import Column
from diedie.words import tr, tr_as

_RESUME = tr("Resume")
_LEAVING = Command.QUIT, Command.MENU
# These labels are cut short for the bar of keys.
_FULLER = {"Menu": tr("Main menu"), "Next": tr("Next level"), "Previous": tr("Previous level")}


class PauseMenu(Dialog):
    """This has a button for each of the screen's keys that has a label, and for those of `others` that it lacks."""

    title, width = tr("Pause menu"), 660.0

    def __init__(self, context: Context, screen: Screen, others: Sequence[KeyAction], news: str = "") -> None:
        super().__init__(context)
        self._screen, self._others, self._news = screen, others, news
        self._warning = ""

    def facts(self) -> object:
        return self._entries(), self._warning, self._screen.pause_warning

    def paint(self, column: Column) -> None:
        canvas, keymap, entries = column.canvas, self.context.keymap, self._entries()
        column.paragraph(self._news)
        column.paragraph(self._screen.pause_warning, colour=theme.WARY)
        # A timed game that this menu has paused has a Resume of its own, which starts its clock too.
        resume = next((action for _, label, action in entries if label == _RESUME), self.dismiss)
        entries = [entry for entry in entries if entry[1] != _RESUME]
        first, *tiles = column.grid(len(entries) + 1, 250, 38 if canvas.overlay.is_compact else 46)
        widgets.button(canvas, first, _RESUME, partial(self._choose, resume), is_main=True)
        for tile, (command, label, action) in zip(tiles, entries, strict=True):
            # On a pad these would name this menu's own buttons.
            key = "" if command in _LEAVING else keymap.name(command)
            widgets.button(canvas, tile, label, partial(self._choose, action), key)
        # Its room is always kept, so that the buttons do not move from under the focus.
        top = column.y
        column.paragraph(self._warning, widgets.SMALL, theme.WARY, most_lines=2)
        column.y = top + 2 * widgets.SMALL.leading

    def _entries(self) -> list[tuple[Command, str, Action]]:
        screen_keys = self._screen.keys()
        own = {key.command: key for key in screen_keys if key.label}
        keys = [*own.values(), *(key for key in self._others if key.command not in own)]
        keys.sort(key=lambda key: key.command in _LEAVING)
        return [(command, _FULLER.get(label, label), action) for command, label, action in keys if action]

    def _choose(self, action: Action) -> None:
        if isinstance(outcome := action(), Unconfirmed):
            key = self.context.input.choosing_key or tr_as("a command that has no key", "it")
            self._warning = outcome.warning.format(key=key)
        else:
            self.dismiss()
