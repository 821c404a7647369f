"""A strip along the bottom shows the keys. Each is a button too, and is dimmed while it would do nothing."""

from collections.abc import Callable, Sequence

from diedie.ui.input.commands import Command
from diedie.ui.input.focus import CURSOR_WAYS
from diedie.ui.input.keymap import Keymap, button_name
from diedie.ui.screens.screen import KeyAction
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.pad_symbols import LEFT_STICK, WHOLE_D_PAD
from diedie.ui.toolkit.text import TextStyle
from diedie.ui.toolkit.widgets import SMALL, TAG
from diedie.words import DOT, joined, listed, tr

Tips = Callable[[Keymap], list[str]]

HEIGHT = 58

_HELP = TextStyle(14)
_LABEL_STYLES, _MOST_ROWS = [SMALL._replace(narrowing=each) for each in (1.0, 0.85, 0.7)], 2


def paint(canvas: Canvas, keys: Sequence[KeyAction], keymap: Keymap, tips_for: Tips) -> None:
    """Paint the keys, and below them as many of the tips as fit, unless the keys need both rows."""
    whole, typesetter = canvas.whole, canvas.typesetter
    keys = list({key.command: key for key in keys if key.label}.values())
    if keymap.is_pad:
        keys = [key for key in keys if keymap.name(key.command)]  # the others are in the pause menu
    names, tips = [keymap.name(key.command) for key in keys], tips_for(keymap)
    strip = Rect(-4, whole.bottom - HEIGHT, whole.width + 8, HEIGHT + 4)
    canvas.box(strip, theme.PANEL, 1)
    canvas.hotspot(strip)
    caps = [max(22, typesetter.width(name, TAG) + (0 if keymap.is_pad else 12)) for name in names]
    for style in _LABEL_STYLES:
        widths = [cap + typesetter.width(key.label, style) + 20 for cap, key in zip(caps, keys, strict=True)]
        if len(rows := widgets.even_rows(widths, whole.width - 4)) <= _MOST_ROWS:
            break
    pitch = min(27, (HEIGHT - 2) / len(rows))
    for depth, row in enumerate(rows):
        x, y = (whole.width - sum(widths[number] for number in row)) / 2, strip.y + 3 + pitch * (depth + 0.5)
        for number in row:
            area = Rect(x, y - pitch / 2, widths[number], pitch)
            _paint_key(canvas, area, caps[number], names[number], keys[number], style)
            x += widths[number]
    if len(rows) == 1:
        lines = (joined(tips[:count], DOT) for count in range(len(tips), -1, -1))
        line = next(line for line in lines if typesetter.width(line, _HELP) <= whole.width - 16)
        canvas.text(line, (whole.width / 2, strip.y + 44), _HELP, theme.MUTED, align=0.5)


def _paint_key(canvas: Canvas, area: Rect, cap: float, name: str, key: KeyAction, style: TextStyle) -> None:
    strength, y, height = 1 if key.action else 0.4, area.middle[1], min(22, area.height - 1)
    if key.action and canvas.hotspot(area, key.action, is_tab_stop=False):
        canvas.box(area, theme.FAINT, 8)
    if not canvas.overlay.is_on_pad:  # whose symbols have plates of their own
        canvas.box(Rect(area.x + 6, y - height / 2, cap, height), theme.faded(theme.CREAM, 0.9 * strength), 5)
    canvas.text(name, (area.x + 6 + cap / 2, y), TAG, theme.INK, align=0.5)
    canvas.text(key.label, (area.x + cap + 12, y), style, theme.faded(theme.CREAM, strength))


def cursor_tips(keymap: Keymap, verb: str, *more_ways: str) -> list[str]:
    if keymap.is_pad:
        buttons, ways = keymap.name(Command.PLACE), listed([LEFT_STICK.letter, WHOLE_D_PAD.letter], "or")
    else:
        buttons = listed(map(button_name, filter(None, keymap.buttons(Command.PLACE))), "or")
        ways = listed([joined(map(keymap.name, CURSOR_WAYS)), *more_ways])
    # Translators: {buttons} are keys, and {action} says what they do, such as "place".
    return [tr("{buttons}: {action}", buttons=buttons, action=verb), tr("{buttons}: cursor", buttons=ways)]
