"""The odds as the player sees them: a panel, a chip by the pointer, and a legend."""

from diedie.tower.narrowing import Reading
from diedie.ui import theme, widgets
from diedie.ui.canvas import Canvas
from diedie.ui.faces import Mark
from diedie.ui.flat import Rect
from diedie.ui.screens.hud import DEAL, PAD
from diedie.ui.theme import Paint
from diedie.ui.widgets import BODY, LABEL, TAG
from diedie.words import percent

_ODDS = DEAL._replace(y=DEAL.bottom + 10, height=150)


def fall_text(reading: Reading) -> str:
    return percent(reading.fall) if reading.settled else f"at most {percent(reading.fall)}"


def risk_colour(chance: float) -> Paint:
    return theme.GOOD if chance <= 1e-12 else theme.WARY if chance < 0.25 else theme.BAD


def paint_odds(canvas: Canvas, reading: Reading | None, with_legend: bool) -> None:
    if with_legend:
        _paint_legend(canvas)
    x, right = _ODDS.x + PAD, _ODDS.right - PAD
    widgets.panel(canvas, _ODDS)
    canvas.text("Odds in this cell" if reading else "Point at a cell for its odds", (x, _ODDS.y + 20), TAG, theme.MUTED)
    rows: list[tuple[str, str, float, Paint]] = [(name, "", 0, theme.FAINT) for name in ("Fall", "Seal", "Finish")]
    if reading:
        rows = [
            ("Fall", fall_text(reading), reading.fall, risk_colour(reading.fall)),
            ("Seal", percent(reading.sealed), reading.sealed, risk_colour(reading.sealed)),
            ("Finish", percent(reading.finish), reading.finish, theme.GOLD if reading.finish else theme.MUTED),
        ]
    for number, (name, text, chance, colour) in enumerate(rows):
        y = _ODDS.y + 46 + 35 * number
        canvas.text(name, (x, y), BODY, theme.CREAM if reading else theme.MUTED)
        canvas.text(text, (right, y), LABEL, colour, align=1)
        widgets.meter(canvas, Rect(x, y + 13, right - x, 5), chance, colour)


def _paint_legend(canvas: Canvas) -> None:
    """What the marks of "all cells" mean."""
    area = _ODDS._replace(y=_ODDS.bottom + 10, height=88)
    widgets.panel(canvas, area)
    canvas.text("Chance to lose, at most", (area.x + PAD, area.y + 19), TAG, theme.MUTED)
    for mark, text in zip(Mark, ("0%", "5%", "25%", "more", "wait"), strict=True):
        x = area.x + 32 + 43 * mark
        widgets.mark(canvas, (x, area.y + 45), 22, mark)
        canvas.text(text, (x, area.y + 71), TAG, align=0.5)


def paint_chip(canvas: Canvas, reading: Reading) -> None:
    """The gist of the odds, to lie beside the pointer."""
    if reading.fall > 1e-12:
        text, colour = f"Fall {fall_text(reading)}", risk_colour(reading.fall)
    elif reading.sealed > 1e-12:
        text, colour = f"Seal {percent(reading.sealed)}", risk_colour(reading.sealed)
    else:
        text, colour = f"Safe  ·  Finish {percent(reading.finish)}" if reading.finish else "Safe", theme.GOOD
    canvas.box(Rect(0, 0, canvas.lettering.width(text, TAG) + 20, 26), theme.PANEL, 13)
    canvas.text(text, (10, 13), TAG, colour)
