"""The player changes keys and buttons on this sheet."""

from dataclasses import replace
from functools import partial

from diedie.ui.input.commands import CONTROLS, GROUPS, Command
from diedie.ui.input.keymap import SLOTS, Keymap, button_name
from diedie.ui.screens.context import Context
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.column import ButtonSpec, Column
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.widgets import BODY

_IDLE = "Choose a key to change it. Menus always answer to the arrows, Tab, Enter and Esc."
_CLEARS = ("delete", "backspace")


class KeySheet:
    """The sheet shows the table of keys, and knows which slot is waiting for a press."""

    def __init__(self, context: Context) -> None:
        self.awaited: tuple[Command, int] | None = None  # the slot that the next press will fill
        self.remark = _IDLE
        self._context, self._contested = context, ""

    def take(self, button: str) -> bool:
        """Put a pressed button in the waiting slot, if there is one. A button that is in use must be pressed twice."""
        if not self.awaited:
            return False
        (command, slot), keymap = self.awaited, self._context.keymap
        button = "" if button in _CLEARS else button
        clashes = keymap.clashes(command, button)
        if clashes and button != self._contested:
            self._contested, users = button, " and ".join(f"'{CONTROLS[each].label}'" for each in clashes)
            self.remark = f"{button_name(button)} is already {users}. Press it again to swap, or press another."
            return True
        keymap = keymap.bound(command, slot, button)
        self._keep(keymap)
        self.cancel()
        self.remark = " ".join(self._describe(each) for each in (command, *clashes))
        return True

    def cancel(self) -> bool:
        was_waiting, self.awaited, self._contested, self.remark = self.awaited is not None, None, "", _IDLE
        return was_waiting

    def paint(self, column: Column) -> None:
        canvas, keymap = column.canvas, self._context.keymap
        for group, controls in GROUPS.items():
            column.heading(group)
            for command, control in controls.items():
                row = column.take(34, gap=8)
                canvas.text(control.label, (row.x, row.middle[1]), BODY)
                for slot, button in enumerate(keymap.buttons(command)):
                    area = Rect(row.right - 170 * (SLOTS - slot) + 10, row.y, 160, row.height)
                    if self.awaited == (command, slot):
                        canvas.hotspot(area, self.cancel)
                        canvas.box(area, theme.GOLD, 11)
                        canvas.text("Press a key", area.middle, widgets.LABEL, theme.INK, align=0.5)
                    else:
                        widgets.button(canvas, area, button_name(button), partial(self._await, command, slot))
            column.y += 8
        column.buttons([ButtonSpec("Reset every key", self._reset)])

    def _await(self, command: Command, slot: int) -> None:
        self.awaited, label = (command, slot), CONTROLS[command].label
        self.remark = f"Press a key for '{label}', or a mouse button on its slot. Delete clears it; Esc keeps it."

    def _reset(self) -> None:
        self._keep(Keymap({}))
        self.remark = "Every key is as it first was."

    def _keep(self, keymap: Keymap) -> None:
        keys = {command: tuple(buttons) for command, buttons in keymap.changes.items()}
        self._context.change_settings(replace(self._context.settings, keys=keys))

    def _describe(self, command: Command) -> str:
        names = " or ".join(button_name(each) for each in self._context.keymap.buttons(command) if each)
        label = CONTROLS[command].label
        return f"'{label}' is now {names}." if names else f"'{label}' now has no key."
