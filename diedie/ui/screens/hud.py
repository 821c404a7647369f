"""The panels round a tower game, shared by play and replays."""

import numpy as np

from diedie.tower.balance import Balance
from diedie.tower.rules import Game, Outcome
from diedie.ui import theme, widgets
from diedie.ui.canvas import Canvas
from diedie.ui.flat import Rect
from diedie.ui.theme import Paint
from diedie.ui.widgets import BODY, HEADING, KEY_BAR_HEIGHT, LABEL, SMALL, TAG
from diedie.words import counted

Remark = tuple[str, Paint]

EDGE = 14
LEFT, RIGHT = 236, 176  # the two columns' widths
PAD = 16
DEAL = Rect(EDGE, 188, LEFT, 142)


def clear_of(whole: Rect) -> Rect:
    """What the panels leave for the tower."""
    return Rect(LEFT + 2 * EDGE, 22, whole.width - LEFT - RIGHT - 4 * EDGE, whole.height - KEY_BAR_HEIGHT - 92)


def paint_title(canvas: Canvas, caption: str, title: str, tip: str) -> None:
    x, width = EDGE + PAD, LEFT - 2 * PAD
    lines = canvas.lettering.wrapped(tip, SMALL, width, most_lines=4)
    widgets.panel(canvas, Rect(EDGE, EDGE, LEFT, DEAL.y - 10 - EDGE))
    canvas.text(caption, (x, EDGE + 22), TAG, theme.GOLD, most=width)
    style = next(
        (each for each in (HEADING, HEADING._replace(size=21)) if canvas.lettering.width(title, each) <= width), LABEL
    )
    canvas.text(title, (x, EDGE + 50), style, most=width)
    canvas.lines(lines, (x, EDGE + 72), SMALL, theme.MUTED)


def paint_game(canvas: Canvas, game: Game, best_height: int | None) -> None:
    """`best_height` is given where height is the score."""
    _paint_deal(canvas, game)
    _paint_balance(canvas, game)
    level, structure = game.level, game.structure
    turn = game.turns + (not game.is_over)
    rows = [("Turn", f"{turn} of {level.turn_limit}" if level.turn_limit else str(turn))]
    if level.par:
        rows.append(("Par", str(level.par)))
    if best_height is None:
        rows.append(("Height", str(structure.height) if level.finish else f"{structure.height} of {level.goal_height}"))
    else:
        rows += [("Height", str(structure.height)), ("Best", str(best_height))]
    area = Rect(_balance_area(canvas).x, _balance_area(canvas).bottom + 10, RIGHT, 28 * len(rows) + 44)
    widgets.panel(canvas, area)
    for number, (name, value) in enumerate(rows):
        y = area.y + 24 + 28 * number
        canvas.text(name, (area.x + PAD, y), SMALL, theme.MUTED)
        canvas.text(value, (area.right - PAD, y), LABEL if len(value) < 10 else TAG, align=1, most=94)
    canvas.text("Seed", (area.x + PAD, area.bottom - 21), SMALL, theme.MUTED)
    canvas.text(game.seed.removeprefix("daily/"), (area.right - PAD, area.bottom - 21), SMALL, theme.MUTED, 1, most=102)


def _paint_deal(canvas: Canvas, game: Game) -> None:
    if not game.dealt:
        return
    area, colour = DEAL, game.dealt
    widgets.panel(canvas, area)
    widgets.die(canvas, (area.x + PAD + 29, area.y + 44), 58, colour)
    canvas.text(colour.title(), (area.x + 88, area.y + 32), HEADING)
    canvas.text(
        f"up to {counted(colour.limit, 'neighbour')}",
        (area.x + 88, area.y + 60),
        SMALL._replace(size=14),
        theme.MUTED,
    )
    spawns = colour.chain[1:]
    canvas.text("then spawns" if spawns else "spawns nothing", (area.x + PAD, area.y + 91), TAG, theme.MUTED)
    for step, spawned in enumerate(spawns):
        x = area.x + PAD + 14 + step * 44
        widgets.die(canvas, (x, area.y + 117), 27, spawned)
        if step:
            widgets.pointer_mark(canvas, (x - 22, area.y + 118), 8, theme.MUTED)


def _balance_area(canvas: Canvas) -> Rect:
    return Rect(canvas.whole.right - EDGE - RIGHT, EDGE, RIGHT, 192)


def _balance_of(game: Game) -> tuple[str, Paint]:
    if game.outcome is Outcome.FELL:
        return "Toppled", theme.BAD
    balance = game.structure.balance
    words = {Balance.STEADY: "Steady", Balance.TEETER: "Teetering", Balance.TOPPLE: "Braced"}
    return words[balance], theme.BALANCE[balance]


def _paint_balance(canvas: Canvas, game: Game) -> None:
    area, structure, (word, colour) = _balance_area(canvas), game.structure, _balance_of(game)
    widgets.panel(canvas, area)
    canvas.text(word, (area.x + PAD, area.bottom - 21), LABEL, colour)
    canvas.text(f"{structure.margin:+.2f}", (area.right - PAD, area.bottom - 21), SMALL, theme.MUTED, align=1)


def paint_top_view(canvas: Canvas, game: Game, yaw: float) -> None:
    """The footing and the centre of mass from above, turned as the camera is."""
    area, structure = _balance_area(canvas)._replace(height=164), game.structure
    x, _, z = structure.centre_of_mass
    corners = np.array(structure.footing.corners)
    points = (np.vstack([corners, (x, z)]) - (corners.min(axis=0) + corners.max(axis=0)) / 2) @ (1, 1j)
    points *= np.exp(-1j * np.radians(yaw)) * 58 / max(1.2, np.abs(points).max())
    *outline, centre = [(area.middle[0] + point.real, area.middle[1] - point.imag) for point in points.tolist()]
    _, colour = _balance_of(game)
    canvas.disc(area.middle, 70, theme.faded(theme.FAINT, 0.4))
    canvas.polygon(outline, theme.faded(colour, 0.25))
    for start, end in zip(outline, outline[1:] + outline[:1], strict=True):
        canvas.line(start, end, 2, colour)
    canvas.disc(centre, 7, theme.INK)
    canvas.disc(centre, 5, theme.CREAM)


def paint_remarks(canvas: Canvas, clear: Rect, *remarks: Remark) -> None:
    """Prompts, hints and refusals, stacked upwards from the keys."""
    whole, x = canvas.whole, clear.middle[0]
    bottom = whole.bottom - KEY_BAR_HEIGHT - 10
    for text, colour in remarks:
        lines = canvas.lettering.wrapped(text, BODY, min(900, 2 * (whole.width - x) - 80), most_lines=2)
        width = max((canvas.lettering.width(line, BODY) for line in lines), default=0) + 40
        height = len(lines) * BODY.leading + 16
        canvas.box(Rect(x - width / 2, bottom - height, width, height), theme.PANEL, 14)
        canvas.lines(lines, (x, bottom - height + 8), BODY, colour, align=0.5)
        bottom -= height + 6
