"""The player changes keys, or a gamepad's buttons, on this sheet."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial

from diedie.ui.engine.gamepads import PAD_BUTTONS, PadButton, is_push
from diedie.ui.input.commands import CONTROLS, GROUPS, PAD_DEFAULTS, Command
from diedie.ui.input.keymap import Keymap, button_name
from diedie.ui.screens.context import Context
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.column import ButtonSpec, Column
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.pad_symbols import symbol
from diedie.ui.toolkit.widgets import BODY
from diedie.words import joined, listed, tr

_CLEARS = ("delete", "backspace", PadButton.LEFT)
_KEYS_IDLE = tr("Choose a key to change it. Menus always answer to the arrows, Tab, Enter and Esc.")
_PAD_IDLE = tr(
    "Choose a button to change it. Menus always answer to {choose} and {back}, and {start} always pauses.",
    choose=symbol(PadButton.A),
    back=symbol(PadButton.B),
    start=symbol(PadButton.START),
)
_KEY_AWAITED = tr("Press a key for '{command}', or a mouse button on its slot. Delete clears it; Esc keeps it.")
_PAD_AWAITED = tr(
    "Press a button for '{command}'. {left} clears it; {start} keeps it.",
    left=symbol(PadButton.LEFT),
    start=symbol(PadButton.START),
)


class KeySheet:
    """The sheet shows the table of one device's buttons, and knows which slot is waiting for a press."""

    def __init__(self, context: Context, is_pad: bool = False) -> None:
        self.awaited: tuple[Command, int] | None = None  # the slot that the next press will fill
        self.remark = self._idle = _PAD_IDLE if is_pad else _KEYS_IDLE
        self._context, self._is_pad, self._contested = context, is_pad, ""

    def take(self, button: str) -> bool:
        """Put a pressed button in the waiting slot, if there is one. A button that is in use must be pressed twice."""
        if not self.awaited:
            return False
        is_of_other_device = (button in PAD_BUTTONS) != self._is_pad
        if button == PadButton.START or (is_of_other_device and not (self._is_pad and button in _CLEARS)):
            return self.cancel()
        if button in _CLEARS or not is_push(button):
            self._bind(*self.awaited, "" if button in _CLEARS else button)
        return True

    def cancel(self) -> bool:
        was_waiting, self.awaited, self._contested, self.remark = self.awaited is not None, None, "", self._idle
        return was_waiting

    def paint(self, column: Column) -> None:
        groups: Mapping[str, Iterable[Command]] = {tr("Buttons in a game"): PAD_DEFAULTS} if self._is_pad else GROUPS
        for group, commands in groups.items():
            column.heading(group)
            for command in commands:
                self._paint_row(column, command)
            column.y += 8
        column.buttons([ButtonSpec(tr("Reset every button") if self._is_pad else tr("Reset every key"), self._reset)])

    @property
    def _keymap(self) -> Keymap:
        return Keymap.of(self._context.settings, self._is_pad)

    def _paint_row(self, column: Column, command: Command) -> None:
        canvas, row, buttons = column.canvas, column.take(34, gap=8), self._keymap.buttons(command)
        canvas.text(CONTROLS[command].label, (row.x, row.middle[1]), BODY, most=row.width - 170 * len(buttons))
        for slot, button in enumerate(buttons):
            area = Rect(row.right - 170 * (len(buttons) - slot) + 10, row.y, 160, row.height)
            if self.awaited == (command, slot):
                canvas.hotspot(area, self.cancel)
                canvas.box(area, theme.GOLD, 11)
                words = tr("Press a button") if self._is_pad else tr("Press a key")
                style = canvas.typesetter.largest(words, area.width - 8, widgets.LABEL, widgets.TAG)
                canvas.text(words, area.middle, style, theme.INK, align=0.5, most=area.width - 8)
            else:
                widgets.button(canvas, area, button_name(button), partial(self._await, command, slot))

    def _bind(self, command: Command, slot: int, button: str) -> None:
        clashes, keymap = self._keymap.clashes(command, button), self._keymap.bound(command, slot, button)
        if self._is_pad and not any(keymap.buttons(Command.PLACE)):
            self.remark = tr("'{command}' must keep a button. Press another.", command=CONTROLS[Command.PLACE].label)
        elif clashes and button != self._contested:
            self._contested = button
            self.remark = tr(
                "{button} is already {commands}. Press it again to swap, or press another.",
                button=button_name(button),
                commands=listed((tr("'{command}'", command=CONTROLS[each].label) for each in clashes), "and"),
            )
        else:
            self._keep(keymap)
            self.cancel()
            self.remark = joined(map(self._describe, (command, *clashes)))

    def _await(self, command: Command, slot: int) -> None:
        self.awaited = command, slot
        self.remark = (_PAD_AWAITED if self._is_pad else _KEY_AWAITED).format(command=CONTROLS[command].label)

    def _reset(self) -> None:
        self._keep(Keymap({}))
        self.remark = tr("Every button is as it first was.") if self._is_pad else tr("Every key is as it first was.")

    def _keep(self, keymap: Keymap) -> None:
        changes, settings = {name: tuple(buttons) for name, buttons in keymap.changes.items()}, self._context.settings
        self._context.change_settings(
            replace(settings, pad_buttons=changes) if self._is_pad else replace(settings, keys=changes)
        )

    def _describe(self, command: Command) -> str:
        names, label = [button_name(each) for each in self._keymap.buttons(command) if each], CONTROLS[command].label
        if names:
            return tr("'{command}' is now {buttons}.", command=label, buttons=listed(names, "or"))
        lack = tr("'{command}' now has no button.") if self._is_pad else tr("'{command}' now has no key.")
        return lack.format(command=label)
