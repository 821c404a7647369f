"""Every game and the editor show a title and remarks in the same way."""

from collections.abc import Sequence

from diedie.ui.screens import key_bar
from diedie.ui.screens.hud_layout import HudLayout
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.theme import Rgba
from diedie.ui.toolkit.widgets import BODY, HEADING, LABEL, LEAD, SMALL, TAG

Remark = tuple[str, Rgba]

_NARROW = 400


def paint_title(canvas: Canvas, caption: str, title: str, tip: str) -> None:
    layout = HudLayout.of(canvas.overlay)
    x, y, width = layout.title.x + layout.pad, layout.title.y, layout.title.width - 2 * layout.pad
    widgets.panel(canvas, layout.title)
    canvas.text(caption, (x, y + layout.pad + 5), TAG, theme.GOLD, most=width)
    if layout.is_compact:
        canvas.text(title, (x, y + 39), canvas.typesetter.largest(title, width, LEAD, LABEL, TAG), most=width)
    else:
        canvas.text(title, (x, y + 50), canvas.typesetter.largest(title, width, HEADING, LEAD, LABEL), most=width)
        canvas.lines(canvas.typesetter.wrapped(tip, SMALL, width, most_lines=4), (x, y + 72), SMALL, theme.MUTED)


def paint_remarks(canvas: Canvas, clear: Rect, remarks: Sequence[Remark], has_key_bar: bool = True) -> list[Rect]:
    """Paint prompts, hints and refusals, stacked upwards from the bottom of the window or from its keys.

    Return the area of each.
    """
    whole, x, style = canvas.whole, clear.middle[0], BODY
    bottom, room = whole.bottom - (key_bar.HEIGHT + 8 if has_key_bar else 14), min(900, 2 * (whole.width - x) - 80)
    if canvas.overlay.is_compact:
        # A narrow window is a tall one, so there the remarks can run on under the right-hand panels.
        right = whole.right - 8 if clear.width < _NARROW else clear.right
        x, room, style = (clear.x + right) / 2, right - clear.x - 32, SMALL
    areas = list[Rect]()
    for text, colour in remarks:
        lines, fitting = canvas.typesetter.block(text, style, room, most_lines=4 if canvas.overlay.is_compact else 2)
        width = max((canvas.typesetter.width(line, fitting) for line in lines), default=0) + 32
        height = len(lines) * style.leading + 14
        areas.append(Rect(x - width / 2, bottom - height, width, height))
        canvas.box(areas[-1], theme.PANEL, 14)
        canvas.lines(lines, (x, bottom - height + 7), fitting, colour, align=0.5)
        bottom -= height + 6
    return areas
