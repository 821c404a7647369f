"""This card names the level, and shows how near its goal is and how many turns are left."""

from typing import NamedTuple

from diedie.campaign.milestones import milestone_ahead
from diedie.language.phrase import translated
from diedie.tower.lattice import as_array
from diedie.tower.players.distances import straight_distances
from diedie.tower.rules import Game
from diedie.tower.structure import Structure
from diedie.ui.art import icons
from diedie.ui.screens.tower.panels.changes import Change, paint_change
from diedie.ui.screens.tower.panels.layout import TowerLayout
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.column import Column
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.widgets import BANNER, HEADING, LABEL, LEAD, SMALL, TAG
from diedie.words import number, out_of, plural, tr, tr_as

_MOST_GEMS_DRAWN = 8
_FEW_TURNS = 3
_MANY_TURNS = 20
_ZEROS = str.maketrans("123456789", "0" * 9)


class GoalFacts(NamedTuple):
    """The card shows these facts, which a `Game` does not hold."""

    title: str
    caption: str = ""  # above the title
    total: int = 0  # lags behind the game's points while it climbs
    par: int | None = None  # only while it is to be shown
    best_height: int | None = None  # where height is the score
    is_lost: bool = False


def paint_goal(canvas: Canvas, game: Game, facts: GoalFacts, changes: tuple[Change, ...]) -> Rect:
    """Paint the card at the top of the left column, and return its area."""
    layout, level = TowerLayout.of(canvas), game.level
    outer = Column(canvas, *layout.left[:3])
    with outer.panel(theme.PANEL, layout.pad) as column:
        column.y -= 5
        if facts.caption:
            canvas.text(facts.caption, _start_of(column.take(18, gap=0)), TAG, theme.GOLD, most=column.width)
        style = canvas.typesetter.largest(facts.title, column.width, LABEL, TAG)
        canvas.text(facts.title, _start_of(column.take(24, gap=2)), style, most=column.width)
        if level.goal.target:
            _paint_points(column, facts.total, level.goal.target)
        elif facts.best_height is not None:
            _paint_height(column, game.structure.height, facts.best_height)
        else:
            _paint_way(column, game, facts)
        _paint_gems(column, game.structure)
        if not game.is_over:
            _paint_turns_left(column, game)
            for change in changes:
                paint_change(canvas, column.take(21, gap=0), change)
    return layout.left._replace(height=column.y + layout.pad - 4 - layout.left.y)


def share_of_the_way(structure: Structure) -> float:
    """Give the share of the distance to the finish that has been built. A full die leads nowhere, so it is left out."""
    level = structure.level
    if structure.touches_finish:
        return 1.0
    start = [cell for cell, _ in level.dice]
    growing = [cell for cell in structure.dice if not structure.is_full(cell)]
    first, now = (float(straight_distances(level, as_array(cells)).min()) for cells in (start, start + growing))
    return 1 - now / first if first else 0.0


def _paint_way(column: Column, game: Game, facts: GoalFacts) -> None:
    canvas, row = column.canvas, column.take(20, gap=0)
    right, y = row.right, row.middle[1]
    if facts.par and not (game.is_over or facts.is_lost) and (left := facts.par - game.turns) > 0:
        taken = canvas.text(plural(left, "{count} turn", "{count} turns"), (right, y), TAG, theme.MUTED, align=1)
        widgets.star(canvas, (taken.x - 11, y), 8, theme.GOLD)
        right = row.right - max(82, row.right - taken.x + 28)
    colour = theme.BAD if facts.is_lost else theme.GOLD
    widgets.meter(canvas, Rect(row.x, y - 3.5, right - row.x - 18, 7), share_of_the_way(game.structure), colour)
    canvas.line((right - 12, y - 8), (right - 12, y + 8), 2, colour)
    canvas.polygon([(right - 12, y - 9), (right, y - 4), (right - 12, y + 1)], colour)


def _paint_height(column: Column, height: int, best: int) -> None:
    column.figure(tr("Height"), str(height), 22, theme.GOLD)
    if ahead := milestone_ahead(height):
        widgets.meter(column.canvas, column.take(7, gap=4), height / ahead.height, theme.GOLD)
    if best:
        column.figure(tr("Best"), str(best), 22)


def _paint_points(column: Column, total: int, target: int) -> None:
    canvas, colour = column.canvas, theme.GOOD if total >= target else theme.GOLD
    styles, of_target = (
        (BANNER, HEADING, LEAD, LABEL, TAG)[canvas.overlay.is_compact :],
        tr("of {target:,}", target=target),
    )
    row = column.take(styles[0].size, gap=2)
    is_long = canvas.typesetter.width(of_target, SMALL) > 0.4 * row.width
    below = column.take(16, gap=4).middle[1] if is_long else row.middle[1] + 4
    taken = canvas.text(of_target, (row.right, below), SMALL, theme.MUTED, align=1)
    room = row.width if is_long else taken.x - row.x - 6
    # The size suits the widest total of as many digits, so that it does not flicker while the total climbs.
    style = canvas.typesetter.largest(translated(number(total)).translate(_ZEROS), room, *styles)
    canvas.text(number(total), _start_of(row), style, colour)
    widgets.meter(canvas, column.take(7, gap=6), total / target, colour)


def _paint_gems(column: Column, structure: Structure) -> None:
    if not (count := len(structure.level.gems)):
        return
    canvas, taken, (x, y) = column.canvas, count - len(structure.gems_left), _start_of(column.take(21, gap=0))
    for place in range(count if count <= _MOST_GEMS_DRAWN else 1):
        is_taken = place < taken
        icons.gem(canvas, (x + 9 + 23 * place, y + 1), 21 if is_taken else 17, is_taken)
    if count > _MOST_GEMS_DRAWN:
        canvas.text(out_of(taken, count), (x + 26, y), TAG)


def _paint_turns_left(column: Column, game: Game) -> None:
    """Count the turns that are left, unless they are many or the dice in the hand show that already."""
    left = (game.level.most_turns or 0) - game.turns
    if 0 < left <= _MANY_TURNS and not game.level.supply.size:
        words = (
            plural(left, "{count} turn left", "{count} turns left")
            if left > 1
            else tr_as("only one is left", "Last turn")
        )
        colour = theme.WARY if left <= _FEW_TURNS else theme.CREAM
        column.canvas.text(words, _start_of(column.take(22, gap=0)), TAG, colour, most=column.width)


def _start_of(row: Rect) -> tuple[float, float]:
    return row.x, row.middle[1]
