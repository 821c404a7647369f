"""The panels round a tower game, shared by play and replays."""

import numpy as np

from diedie.tower.balance import Balance
from diedie.tower.rules import Game, Outcome
from diedie.ui import key_bar, theme, widgets
from diedie.ui.canvas import Canvas
from diedie.ui.column import Column
from diedie.ui.flat import Rect
from diedie.ui.scene.view import NEAR_MISS
from diedie.ui.screens.plan import Plan
from diedie.ui.theme import Paint
from diedie.ui.widgets import BODY, HEADING, LABEL, LEAD, SMALL, TAG
from diedie.words import counted

Remark = tuple[str, Paint]


def clear_of(plan: Plan) -> Rect:
    return plan.clear_of(_balance_area(plan))


def paint_title(canvas: Canvas, caption: str, title: str, tip: str) -> None:
    plan = Plan.of(canvas.overlay)
    x, y, width = plan.title.x + plan.pad, plan.title.y, plan.title.width - 2 * plan.pad
    widgets.panel(canvas, plan.title)
    canvas.text(caption, (x, y + plan.pad + 5), TAG, theme.GOLD, most=width)
    if plan.is_tight:
        canvas.text(title, (x, y + 39), canvas.lettering.largest(title, width, LEAD, LABEL, TAG), most=width)
    else:
        canvas.text(title, (x, y + 50), canvas.lettering.largest(title, width, HEADING, LEAD, LABEL), most=width)
        canvas.lines(canvas.lettering.wrapped(tip, SMALL, width, most_lines=4), (x, y + 72), SMALL, theme.MUTED)


def paint_game(canvas: Canvas, game: Game, best_height: int | None, has_seed: bool) -> None:
    """`best_height` is given where height is the score."""
    plan, level, height = Plan.of(canvas.overlay), game.level, game.structure.height
    _paint_deal(canvas, plan, game)
    _paint_balance(canvas, plan, game)
    turn, area = game.turns + (not game.is_over), plan.below(_balance_area(plan), 0)
    figures = {
        "Turn": f"{turn} of {level.turn_limit}" if level.turn_limit else turn,
        "Par": level.par,
        "Height": f"{height} of {level.goal_height}" if best_height is None and not level.finish else height,
        "Best": best_height,
    }
    with Column(canvas, area.x, area.y, area.width).panel(theme.PANEL, plan.pad) as column:
        column.y -= 6
        for name, value in figures.items():
            if value is not None:
                column.figure(name, str(value), 22 if plan.is_tight else 28)
        row, seed = column.take(22, gap=-2), game.seed.removeprefix("daily/") if has_seed else "the server's"
        canvas.text("Seed", (row.x, row.middle[1]), SMALL, theme.MUTED)
        canvas.text(seed, (row.right, row.middle[1]), SMALL, theme.MUTED, align=1, most=row.width - 38)


def _paint_deal(canvas: Canvas, plan: Plan, game: Game) -> None:
    if not (colour := game.dealt):
        return
    area, size = plan.deal, 44 if plan.is_tight else 58
    x, y = area.x + plan.pad, area.y + plan.pad + size / 2 - 1
    widgets.panel(canvas, area)
    widgets.die(canvas, (x + size / 2, y), size, colour)
    beside, limit = x + size + plan.gap + 4, f"up to {counted(colour.limit, 'neighbour')}"
    canvas.text(colour.title(), (beside, y - 12), LEAD if plan.is_tight else HEADING)
    canvas.text(limit, (beside, y + size / 4 + 1), SMALL._replace(size=14), theme.MUTED)
    spawns, y = colour.chain[1:], area.bottom - plan.pad - 9
    canvas.text("then spawns" if spawns else "spawns nothing", (x, y - 26), TAG, theme.MUTED)
    pitch = (area.width - 2 * plan.pad - 28) / 4
    for step, spawned in enumerate(spawns):
        widgets.die(canvas, (x + 14 + step * pitch, y), 24 if plan.is_tight else 27, spawned)
        if step:
            widgets.pointer_mark(canvas, (x + 14 + (step - 0.5) * pitch, y + 1), 8, theme.MUTED)


def _balance_area(plan: Plan) -> Rect:
    return plan.top_right(154, 130) if plan.is_tight else plan.top_right(176, 192)


def _balance_of(game: Game) -> tuple[str, Paint]:
    if game.outcome is Outcome.FELL:
        return "Toppled", theme.BAD
    balance = game.structure.balance
    if balance is Balance.STEADY and game.structure.margin < NEAR_MISS:
        return "Creaking", theme.WARY
    words = {Balance.STEADY: "Steady", Balance.TEETER: "Teetering", Balance.TOPPLE: "Braced"}
    return words[balance], theme.BALANCE[balance]


def _paint_balance(canvas: Canvas, plan: Plan, game: Game) -> None:
    area, (word, colour) = _balance_area(plan), _balance_of(game)
    y = area.bottom - plan.pad - 5
    widgets.panel(canvas, area)
    canvas.text(word, (area.x + plan.pad, y), LABEL._replace(size=16) if plan.is_tight else LABEL, colour)
    canvas.text(f"{game.structure.margin:+.2f}", (area.right - plan.pad, y), SMALL, theme.MUTED, align=1)


def paint_top_view(canvas: Canvas, game: Game, yaw: float) -> None:
    """The footing and the centre of mass from above, turned as the camera is."""
    plan, structure = Plan.of(canvas.overlay), game.structure
    area = _balance_area(plan)._replace(height=_balance_area(plan).height - 28)
    x, _, z = structure.centre_of_mass
    corners, radius = np.array(structure.footing.corners), area.height * 0.43
    points = (np.vstack([corners, (x, z)]) - (corners.min(axis=0) + corners.max(axis=0)) / 2) @ (1, 1j)
    points *= np.exp(-1j * np.radians(yaw)) * 0.82 * radius / max(1.2, np.abs(points).max())
    *outline, centre = [(area.middle[0] + point.real, area.middle[1] - point.imag) for point in points.tolist()]
    _, colour = _balance_of(game)
    canvas.disc(area.middle, radius, theme.faded(theme.FAINT, 0.4))
    canvas.polygon(outline, theme.faded(colour, 0.25))
    for start, end in zip(outline, outline[1:] + outline[:1], strict=True):
        canvas.line(start, end, 2, colour)
    canvas.disc(centre, 7, theme.INK)
    canvas.disc(centre, 5, theme.CREAM)


def paint_remarks(canvas: Canvas, clear: Rect, *remarks: Remark) -> None:
    """Prompts, hints and refusals, stacked upwards from the keys."""
    whole, x, style = canvas.whole, clear.middle[0], BODY
    bottom, room = whole.bottom - key_bar.HEIGHT - 8, min(900, 2 * (whole.width - x) - 80)
    if canvas.overlay.is_tight:
        x, room, style = (clear.x + whole.right - 8) / 2, whole.right - clear.x - 40, SMALL
    for text, colour in remarks:
        lines = canvas.lettering.wrapped(text, style, room, most_lines=4 if canvas.overlay.is_tight else 2)
        width = max((canvas.lettering.width(line, style) for line in lines), default=0) + 32
        height = len(lines) * style.leading + 14
        canvas.box(Rect(x - width / 2, bottom - height, width, height), theme.PANEL, 14)
        canvas.lines(lines, (x, bottom - height + 7), style, colour, align=0.5)
        bottom -= height + 6
