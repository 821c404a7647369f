"""These swatches change the colour of each state of a board game's dice."""

from functools import partial

from diedie.ui.art import icons
from diedie.ui.art.colours import BOARD_COLOURS, STATE_NAMES, SWATCHES, state_codes, state_colours, with_state_codes
from diedie.ui.screens.context import Context
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.column import ButtonSpec, Column
from diedie.ui.toolkit.geometry2d import Rect
from diedie.words import tr


def paint_swatches(column: Column, context: Context) -> None:
    canvas, settings = column.canvas, context.settings
    own = dict(zip(STATE_NAMES, BOARD_COLOURS[settings.vision], strict=True))
    column.heading(tr("Dice Match and Bingo"))
    for face, (state, title) in enumerate(STATE_NAMES.items(), start=2):
        row = column.take(56, gap=6)
        y, pitch = row.middle[1], 37 if canvas.overlay.is_compact else 46
        icons.board_die(canvas, (row.x + 28, y), 56, face, state, state_colours(settings)[state])
        canvas.text(title, (row.x + 68, y), widgets.LABEL, most=row.width - 11 * pitch - 68)
        codes = list(dict.fromkeys([*SWATCHES, own[state]]))
        for place, code in enumerate(codes):
            swatch = Rect(row.right - pitch * (11 - place) + 4, y - 16, pitch - 8, 32)
            changed = with_state_codes(settings, (state_codes(settings) | {state: code}).values())
            is_chosen = changed == settings
            if canvas.hotspot(swatch, partial(context.change_settings, changed)) or is_chosen:
                canvas.box(swatch.inset(-3), theme.CREAM, 11)
            canvas.box(swatch, theme.rgba(code), 8)
            if is_chosen:
                canvas.disc(swatch.middle, 5, theme.INK)
    column.buttons(
        [ButtonSpec(tr("Reset colours"), partial(context.change_settings, with_state_codes(settings, own.values())))],
        height=40,
    )
