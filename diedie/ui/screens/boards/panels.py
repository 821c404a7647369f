"""The two panels of a board game find their places in its case here, and share some parts."""

from diedie.match.modes import Mode, Rules
from diedie.ui.scene.tray.layout import RAIL, CaseLayout
from diedie.ui.screens import key_bar
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Canvas, Overlay
from diedie.ui.toolkit.column import Column
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.theme import Rgba
from diedie.ui.toolkit.widgets import BANNER, HEADING, LABEL, LEAD, SMALL
from diedie.words import plural, tr

_STRIPE = theme.faded(theme.CREAM, 0.05)


def blurb(rules: Rules) -> str:
    if rules.seconds:
        return plural(
            rules.turns,
            "One board and {count} turn, with {seconds} seconds for each.",
            "One board and {count} turns, with {seconds} seconds for each.",
            seconds=rules.seconds,
        )
    return {
        Mode.STANDARD: tr("One board, and {turns} turns to lock as much of it as you can.", turns=rules.turns),
        Mode.CONTINUOUS: tr("Fill a board to earn the next. Turns that you save go with you."),
        Mode.THREE_ROLL: tr("Roll your spare dice twice more each turn. Fill a board to earn the next."),
        Mode.NO_LOSE: tr("Play until the board is full, in as few rolls as you can."),
        Mode.CHALLENGE: tr("Two players get the same board and rolls. The higher score wins."),
    }[rules.mode]


def case_layout(overlay: Overlay) -> CaseLayout:
    room = overlay.whole._replace(height=overlay.whole.height - key_bar.HEIGHT).inset(3)
    return CaseLayout.with_panels(room, *((182, 380) if overlay.is_compact else (236, 520)))


def panel_area(overlay: Overlay, number: int) -> Rect:
    """Return the area where the words of the score's panel (0) or the turn's (1) may go."""
    layout = case_layout(overlay)
    panel = layout.panels[number]
    return panel.inset(RAIL * layout.die + min(max(0.09 * panel.width - 11, 6), 20))


def rule(column: Column, gap: float) -> None:
    """Draw a gilt line between the parts of a panel."""
    column.y += gap
    column.canvas.box(column.take(1.5, gap), theme.faded(theme.GOLD, 0.3), 0.5)


def large_figure(column: Column, name: str, value: str, colour: Rgba, size: float) -> None:
    canvas, row = column.canvas, column.take(size + 6, gap=0)
    room = row.right - canvas.text(name, (row.x, row.middle[1]), SMALL, theme.MUTED, most=0.5 * row.width).right - 6
    style = canvas.typesetter.largest(value, room, BANNER._replace(size=size), HEADING, LEAD, LABEL)
    canvas.text(value, (row.right, row.middle[1] - 2), style, colour, align=1, most=room)


def stripe(canvas: Canvas, row: Rect, colour: Rgba = _STRIPE) -> None:
    """Shade a row, to lead the eye along it."""
    canvas.box(Rect(row.x - 4, row.y + 1, row.width + 8, row.height - 2), colour, 7)
