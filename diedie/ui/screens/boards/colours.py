"""The colour of each state of a board game's dice, and the swatches that change it."""

from functools import partial

from diedie.match.game import CellState
from diedie.profile.settings import Settings
from diedie.ui import theme, widgets
from diedie.ui.column import Button, Column
from diedie.ui.flat import Rect
from diedie.ui.shell import Shell
from diedie.ui.theme import Paint

STATES = {
    CellState.PICKABLE: ("pickable_colour", "Can be picked"),
    CellState.PICKED: ("picked_colour", "Picked"),
    CellState.LOCKED: ("locked_colour", "Locked"),
    CellState.IN_LINE: ("line_colour", "In a line"),
}


def state_colours(settings: Settings) -> dict[CellState, Paint]:
    chosen = {state: theme.paint(getattr(settings, name)) for state, (name, _) in STATES.items()}
    return {CellState.FREE: theme.IVORY, **chosen}


def reset(shell: Shell) -> None:
    """To the colours of the chosen palette."""
    for (name, _), code in zip(STATES.values(), theme.BOARD_COLOURS[shell.settings.vision], strict=True):
        shell.change_setting(name, code)


def paint_swatches(column: Column, shell: Shell) -> None:
    canvas, settings = column.canvas, shell.settings
    own = dict(zip(STATES, theme.BOARD_COLOURS[settings.vision], strict=True))
    column.heading("Dice Match and Bingo")
    for face, (state, (name, title)) in enumerate(STATES.items(), start=2):
        row = column.take(56, gap=6)
        y, pitch = row.middle[1], 37 if canvas.overlay.is_tight else 46
        widgets.board_die(canvas, (row.x + 28, y), 56, face, state, state_colours(settings)[state])
        canvas.text(title, (row.x + 68, y), widgets.LABEL)
        codes = list(dict.fromkeys([*theme.SWATCHES, own[state]]))
        for place, code in enumerate(codes):
            swatch, is_chosen = (
                Rect(row.right - pitch * (11 - place) + 4, y - 16, pitch - 8, 32),
                code == getattr(settings, name),
            )
            if canvas.hotspot(swatch, partial(shell.change_setting, name, code)) or is_chosen:
                canvas.box(swatch.inset(-3), theme.CREAM, 11)
            canvas.box(swatch, theme.paint(code), 8)
            if is_chosen:
                canvas.disc(swatch.middle, 5, theme.INK)
    column.buttons([Button("Reset colours", partial(reset, shell))], height=40)
