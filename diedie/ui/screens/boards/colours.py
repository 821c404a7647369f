"""The board games' settings: match hints, and the colour of each state, with a preview."""

from functools import partial

from diedie.match.game import CellState
from diedie.profile.settings import Settings
from diedie.ui import theme, widgets
from diedie.ui.canvas import Canvas
from diedie.ui.dialog import Dialog
from diedie.ui.flat import Rect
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


class ColoursDialog(Dialog):
    def update(self, seconds: float) -> None:
        self.canvas.show(self._paint, self.shell.settings)

    def _reset(self) -> None:
        for name, _ in STATES.values():
            self.shell.change_setting(name, getattr(Settings(), name))

    def _paint(self, canvas: Canvas, settings: Settings) -> None:
        change = self.shell.change_setting
        area = self.sheet("Board game settings", width=820, height=580)
        canvas.text("Show Match Hints", (area.x, area.y + 20), widgets.LABEL)
        canvas.text("Marks the dice that can be picked", (area.x, area.y + 44), widgets.SMALL, theme.MUTED)
        options = [(label, partial(change, "match_hints", value)) for label, value in (("Off", False), ("On", True))]
        widgets.choices(canvas, Rect(area.right - 220, area.y + 8, 220, 46), options, settings.match_hints)

        for row, (state, (name, title)) in enumerate(STATES.items()):
            y = area.y + 120 + 82 * row
            widgets.board_die(canvas, (area.x + 36, y), 72, row + 2, state, state_colours(settings)[state])
            canvas.text(title, (area.x + 88, y), widgets.LABEL)
            for place, code in enumerate(theme.SWATCHES):
                swatch = Rect(area.right - 44 * (len(theme.SWATCHES) - place) + 6, y - 18, 36, 36)
                is_pointed = canvas.hotspot(swatch, partial(change, name, code))
                if is_pointed or code == getattr(settings, name):
                    canvas.box(swatch.inset(-3), theme.CREAM, 11)
                canvas.box(swatch, theme.paint(code), 8)
                if code == getattr(settings, name):
                    canvas.disc(swatch.middle, 5, theme.INK)
        widgets.button(canvas, Rect(area.right - 220, area.bottom - 44, 220, 42), "Reset colours", self._reset)
