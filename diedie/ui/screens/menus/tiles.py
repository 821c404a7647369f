"""The menu, the chooser and the finales show progress with these tiles."""

from diedie.campaign.catalogue import CHAPTERS, WORLDS, World
from diedie.campaign.journey import Tally
from diedie.ui.art.places import place_of
from diedie.ui.engine import assets
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Action, Canvas
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.widgets import TAG
from diedie.words import DOT, joined, tr

_WIDE, _TALL = 110, 48  # what a postcard needs for its title, and for its stars as well


def left_margin(canvas: Canvas) -> float:
    """Give a menu's left margin, which grows in a very wide window to keep the menu near its scene."""
    return max(12 if canvas.overlay.is_compact else 24, canvas.whole.width / 2 - 700)


def world_caption(world: World) -> str:
    """Give a world's number and the name of its place."""
    place = place_of(world.folder).title
    if world in WORLDS:
        return joined([tr("World {number}", number=WORLDS.index(world) + 1), place], DOT)
    if world in CHAPTERS:
        return joined([tr("Chapter {number}", number=CHAPTERS.index(world) + 1), place], DOT)
    return place


def paint_world(canvas: Canvas, area: Rect, world: World, tally: Tally, choose: Action, is_chosen: bool) -> None:
    """Paint a world's postcard, with a mark for each level along the foot."""
    is_pointed = canvas.hotspot(area, choose)
    if is_chosen or is_pointed:
        canvas.box(area.inset(-2.5), theme.GOLD if is_chosen else theme.CREAM, 12)
    # The chapters share a place, so each shows a corner of its own.
    detail = CHAPTERS.index(world) / (len(CHAPTERS) - 1) if world in CHAPTERS else None
    widgets.postcard(canvas, area, assets.texture(place_of(world.folder).postcard), detail=detail)
    is_tall, is_wide = area.height >= _TALL, area.width >= _WIDE
    with canvas.over_pictures():
        if is_wide:
            style = TAG._replace(size=16) if is_tall else TAG
            width = min(canvas.typesetter.width(world.title, style) + 14, area.width - 6)
            tab = Rect(area.x + 3, area.y + 3, width, style.size + (8 if is_tall else 6))
            canvas.box(tab, theme.GOLD if is_chosen else theme.PANEL, 7)
            canvas.text(
                world.title, tab.middle, style, theme.INK if is_chosen else theme.CREAM, align=0.5, most=width - 13.9
            )
        if tally.levels:
            _paint_tally(canvas, area.inset(3), tally, has_stars=is_tall and is_wide)


def _paint_tally(canvas: Canvas, within: Rect, tally: Tally, has_stars: bool) -> None:
    marks = within._replace(y=within.bottom - 8, height=8)
    if has_stars:
        badge = Rect(within.right - 44, within.bottom - 19, 44, 19)
        canvas.box(badge, theme.PANEL, 7)
        widgets.star(canvas, (badge.x + 11, badge.middle[1]), 7, theme.GOLD if tally.stars else theme.MUTED)
        canvas.text(str(tally.stars), (badge.x + 30, badge.middle[1]), TAG, align=0.5)
        marks = marks._replace(width=badge.x - marks.x - 3)
    canvas.box(marks, theme.PANEL, 4)
    pitch = (marks.width - 4.5) / tally.levels
    for number in range(tally.levels):
        colour = theme.GOLD if number < tally.won else theme.faded(theme.CREAM, 0.3)
        canvas.box(Rect(marks.x + 3 + number * pitch, marks.y + 2, pitch - 1.5, 4), colour, 1)
