"""A dialog lies over a screen, with a title, perhaps tabs, and a body that scrolls if it must. Escape closes it."""

from collections.abc import Sequence
from functools import partial
from typing import Protocol

from diedie.ui.engine.gamepads import PadButton
from diedie.ui.input.commands import Command
from diedie.ui.input.focus import ARROWS
from diedie.ui.screens.context import Context
from diedie.ui.screens.screen import KeyAction, Screen, ScreenKind
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.column import GAP, Column
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.pad_symbols import symbol
from diedie.ui.toolkit.widgets import SMALL
from diedie.words import tr, tr_as

_RIM = 6  # round the body, where a widget's own rim may lie
_FADE = 18


class Typing(Protocol):
    """A dialog's text fields take the keys before the dialog does."""

    def follow_focus(self) -> None: ...

    def type(self, letter: str) -> None: ...

    def press(self, button: str) -> bool: ...


class Dialog(Screen):
    """A subclass paints the body, which is repainted when its `facts`, its tab or the settings change."""

    kind = ScreenKind.DIALOG
    title = ""
    width = 980.0
    tabs: Sequence[str] = ()  # with these it is as tall as it may be, so that they stay put
    has_footer = False
    is_at_side = False  # which leaves the scene in full view
    typing: Typing | None = None  # a form puts itself here
    closers: tuple[Command, ...] = (Command.MENU,)

    def __init__(self, context: Context) -> None:
        super().__init__(context.overlay)
        self.context, self.tab = context, next(iter(self.tabs), "")
        self._frame, self.body, self._edges = self.new_canvas(), self.new_canvas(), self.new_canvas()
        self._scrolled = self._length = 0.0
        self._window = Rect(0, 0, 1, 1)

    def facts(self) -> object:
        """Return whatever the body shows that may change while the dialog is open."""
        return None

    def paint(self, column: Column) -> None:
        raise NotImplementedError

    def footer(self) -> str:
        return ""

    def cancel(self) -> bool:
        """Answer Escape or Close, and return True if there was something to do short of closing."""
        return False

    def back_out(self) -> bool:
        if not self.cancel():
            self.dismiss()
        return True

    def dismiss(self) -> None:
        self.context.dialogs.close(self)

    def turn_to(self, tab: str) -> None:
        self.tab, self._scrolled = tab, 0.0

    def turn_page(self, by: int) -> bool:
        if self.tabs:
            self.turn_to(self.tabs[(self.tabs.index(self.tab) + by) % len(self.tabs)])
            self.focus.clear()
        return bool(self.tabs)

    def keys(self) -> list[KeyAction]:
        return [KeyAction(command, "", self.dismiss) for command in self.closers]

    def press(self, button: str, command: Command | None) -> bool:
        if self.typing:
            return self.typing.press(button)
        if self.tabs and button in ("arrow_left", "arrow_right") and self.arrows_turn_tabs():
            return self.turn_page(ARROWS[button][0])
        return super().press(button, command)

    def type(self, letter: str) -> None:
        if self.typing:
            self.typing.type(letter)

    def arrows_turn_tabs(self) -> bool:
        return self.focus.stop is None

    def scroll(self, points: float) -> None:
        self._scrolled = min(max(self._scrolled + points, 0), max(0, self._length - self._window.height))
        self.body.move_to((self._window.x, self._window.y - self._scrolled))

    def cover(self, is_covered: bool) -> None:
        super().cover(is_covered)
        for canvas in self.canvases:
            canvas.set_hidden(is_covered)
            canvas.invalidate()

    def update(self, seconds: float) -> None:
        if self.typing:
            self.typing.follow_focus()
        pad = 18 if self._overlay.is_compact else 28
        width = min(self.width, self.body.whole.width - 16)
        self._length = self.body.show(self._paint_body, width - 2 * pad, self.tab, self.context.settings, self.facts())
        self._window = self._frame.show(self._paint_frame, width, pad, self._length, self.tab, self.title)
        self.body.clip(self._window.inset(-_RIM))
        self.scroll(0)
        self._edges.show(self._paint_edges, self._window, self._scrolled, self._length, self.footer())

    def _paint_body(self, canvas: Canvas, width: float, *_: object) -> float:
        """Paint the body, and return its length."""
        self.paint(column := Column(canvas, 0, 0, width))
        return column.y - GAP

    def _paint_frame(self, canvas: Canvas, width: float, pad: float, length: float, *_: object) -> Rect:
        """Paint the frame, and return the viewport through which the body is seen."""
        whole, is_compact = canvas.whole, canvas.overlay.is_compact
        head, foot = 56 if is_compact else 80, pad + (34 if self.has_footer else 0)
        height = min(680 if self.tabs else head + length + foot + 4, 680, whole.height - 16)
        area = Rect(8 if self.is_at_side else (whole.width - width) / 2, (whole.height - height) / 2, width, height)
        if not self.is_at_side:
            canvas.box(whole.inset(-4), theme.SHADE, 1)
        canvas.hotspot(whole)
        canvas.box(area.inset(-1.5), theme.faded(theme.GOLD, 0.3), 21)
        canvas.box(area, theme.SHEET, 20)
        x, y, room = area.x + pad, area.y + head / 2 + 1, width - 2 * pad
        style = widgets.HEADING if is_compact else widgets.BANNER._replace(size=32)
        canvas.text(self.title, (x, y), style, most=room - 130)
        top = area.y + head
        if self.tabs:
            top = self._paint_tabs(canvas, Rect(x, top, room, 40 if is_compact else 44)) + 14
        widgets.button(
            canvas, Rect(x + room - 120, y - 19, 120, 36), tr("Close"), self.back_out, key=tr_as("key", "Esc")
        )
        return Rect(x, top, room, area.bottom - foot - top)

    def _paint_tabs(self, canvas: Canvas, row: Rect) -> float:
        """Paint the tabs, between the gamepad's buttons that turn them, and return the y below them."""
        if canvas.overlay.is_on_pad:
            left = canvas.text(symbol(PadButton.LEFT_SHOULDER), (row.x, row.middle[1]), SMALL)
            canvas.text(symbol(PadButton.RIGHT_SHOULDER), (row.right, row.middle[1]), SMALL, align=1)
            row = row._replace(x=left.right + 4, width=row.width - 2 * (left.width + 4))
        tabs = [(tab, partial(self.turn_to, tab)) for tab in self.tabs]
        return widgets.choices(canvas, row, tabs, self.tabs.index(self.tab), are_stops=not canvas.overlay.is_on_pad)

    def _paint_edges(self, canvas: Canvas, window: Rect, scrolled: float, length: float, footer: str) -> None:
        lines, style = canvas.typesetter.block(footer, SMALL, window.width, most_lines=2)
        canvas.lines(lines, (window.x, window.bottom + 28 - len(lines) * SMALL.leading / 2), style, theme.MUTED)
        if length <= window.height + 1:
            return
        wide = window.inset(-_RIM)
        for depth in range(3, _FADE + 1, 3):
            for y, has_more in (
                (wide.y - 1, scrolled > 1),
                (wide.bottom + 1 - depth, scrolled < length - window.height - 1),
            ):
                if has_more:
                    canvas.box(Rect(wide.x, y, wide.width, depth), theme.faded(theme.SHEET, 0.36), 0.5)
        track = Rect(window.right + 7, window.y, 6, window.height)
        thumb = track._replace(height=max(24, track.height**2 / length))
        thumb = thumb.moved(0, (track.height - thumb.height) * scrolled / (length - window.height))
        canvas.box(track, theme.TRACK, 3)
        canvas.box(thumb, theme.MUTED, 3)
        middle, page = thumb.middle[1], 0.8 * window.height
        canvas.hotspot(Rect(track.x - 5, track.y, 16, middle - track.y), partial(self.scroll, -page), is_tab_stop=False)
        canvas.hotspot(
            Rect(track.x - 5, middle, 16, track.bottom - middle), partial(self.scroll, page), is_tab_stop=False
        )
