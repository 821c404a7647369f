"""This panel shows the die that has been dealt, and what it will do."""

from diedie.profile.settings import Vision
from diedie.tower.dice import DieKind
from diedie.tower.rules import Game
from diedie.ui.art import icons
from diedie.ui.screens.hud_layout import HudLayout
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.widgets import HEADING, LEAD, SMALL, TAG
from diedie.words import counted


def paint_deal(canvas: Canvas, layout: HudLayout, game: Game, vision: Vision) -> None:
    if not (colour := game.dealt) or game.held:
        return
    area, size = layout.deal, 44 if layout.is_compact else 58
    x, y = area.x + layout.pad, area.y + layout.pad + size / 2 - 1
    widgets.panel(canvas, area)
    icons.die(canvas, (x + size / 2, y), size, colour.colour, vision)
    beside, limit = x + size + layout.gap + 4, f"up to {counted(colour.limit, 'neighbour')}"
    canvas.text(str(colour).capitalize(), (beside, y - 12), LEAD if layout.is_compact else HEADING)
    canvas.text(limit, (beside, y + size / 4 + 1), SMALL._replace(size=14), theme.MUTED)
    y = area.bottom - layout.pad - 9
    canvas.text("its cascade" if colour.chain[1:] else "no cascade", (x, y - 26), TAG, theme.MUTED)
    paint_cascade(canvas, layout, colour, vision, y)


def paint_cascade(canvas: Canvas, layout: HudLayout, colour: DieKind, vision: Vision, y: float) -> None:
    """The dice that follow this one, in a row across the deal's panel."""
    x, pitch = layout.deal.x + layout.pad, (layout.deal.width - 2 * layout.pad - 28) / 4
    for step, spawned in enumerate(colour.chain[1:]):
        icons.die(canvas, (x + 14 + step * pitch, y), 24 if layout.is_compact else 27, spawned, vision)
        if step:
            widgets.pointer_mark(canvas, (x + 14 + (step - 0.5) * pitch, y + 1), 8, theme.MUTED)
