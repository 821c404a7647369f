"""This panel shows the die that has been dealt, and what it will do."""

from diedie.profile.settings import Vision
from diedie.tower.dice import DieKind
from diedie.tower.rules import Game
from diedie.ui.art import icons
from diedie.ui.art.traits import TRAIT_LOOKS
from diedie.ui.screens.hud_layout import HudLayout
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.widgets import HEADING, LEAD, SMALL, TAG
from diedie.words import counted

_NAME_STYLES = HEADING, LEAD, LEAD._replace(size=18), LEAD._replace(size=16)
_LINE_STYLES = [SMALL._replace(size=size) for size in (14, 13, 12)]


def paint_deal(canvas: Canvas, layout: HudLayout, game: Game, vision: Vision) -> None:
    if not (kind := game.dealt) or game.held:
        return
    area, size = layout.deal, 44 if layout.is_compact else 58
    x, y = area.x + layout.pad, area.y + layout.pad + size / 2 - 1
    widgets.panel(canvas, area)
    icons.die(canvas, (x + size / 2, y), size, kind, vision)
    beside, name = x + size + layout.gap + 4, str(kind).capitalize()
    style = canvas.typesetter.largest(name, area.right - 10 - beside, *_NAME_STYLES[layout.is_compact :])
    canvas.text(name, (beside, y - 12), style)
    canvas.text(f"up to {counted(kind.limit, 'neighbour')}", (beside, y + size / 4 + 1), _LINE_STYLES[0], theme.MUTED)
    y = area.bottom - layout.pad - 9
    if kind.trait:
        paint_line(canvas, layout, TRAIT_LOOKS[kind.trait].sentence, y - 27)
    else:
        canvas.text("its cascade" if kind.dice[1:] else "no cascade", (x, y - 26), TAG, theme.MUTED)
    paint_cascade(canvas, layout, kind, vision, y)


def paint_line(canvas: Canvas, layout: HudLayout, text: str, y: float) -> None:
    """Paint one line across the panel, as large as will fit."""
    room = layout.deal.width - 2 * layout.pad
    canvas.text(text, (layout.deal.x + layout.pad, y), canvas.typesetter.largest(text, room, *_LINE_STYLES), most=room)


def paint_cascade(canvas: Canvas, layout: HudLayout, kind: DieKind, vision: Vision, y: float) -> None:
    """Paint the dice that this one spawns, in a row across the panel."""
    x, pitch = layout.deal.x + layout.pad, (layout.deal.width - 2 * layout.pad - 28) / 4
    for step, spawned in enumerate(kind.dice[1:]):
        icons.die(canvas, (x + 14 + step * pitch, y), 24 if layout.is_compact else 27, spawned, vision)
        if step:
            widgets.pointer_mark(canvas, (x + 14 + (step - 0.5) * pitch, y + 1), 8, theme.MUTED)
