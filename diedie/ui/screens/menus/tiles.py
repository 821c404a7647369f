"""What the menu, the chooser and the finales show progress with."""

from diedie.campaign.catalogue import CHAPTERS, WORLDS, World
from diedie.campaign.journey import Tally
from diedie.ui.art.places import place_of
from diedie.ui.engine import assets
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Action, Canvas
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.widgets import LABEL, TAG

_WIDE, _TALL = 110, 48  # what a postcard needs for its title, and for its stars as well


def left_margin(canvas: Canvas) -> float:
    """In a very wide window a menu keeps near its scene."""
    return max(12 if canvas.overlay.is_compact else 24, canvas.whole.width / 2 - 700)


def world_caption(world: World) -> str:
    """Its number and its place."""
    place = place_of(world.folder).title
    if world in WORLDS:
        return f"World {WORLDS.index(world) + 1}  ·  {place}"
    return f"Chapter {CHAPTERS.index(world) + 1}  ·  {place}" if world in CHAPTERS else place


def paint_world(canvas: Canvas, area: Rect, world: World, tally: Tally, choose: Action, is_chosen: bool) -> None:
    """Its postcard, with a mark for each level along the foot."""
    is_pointed = canvas.hotspot(area, choose)
    if is_chosen or is_pointed:
        canvas.box(area.inset(-2.5), theme.GOLD if is_chosen else theme.CREAM, 12)
    widgets.postcard(canvas, area, assets.texture(place_of(world.folder).postcard), 0.7 * (area.width >= _WIDE))
    is_tall, x = area.height >= _TALL and area.width >= _WIDE, area.x + 10
    if area.width >= _WIDE:
        style = canvas.typesetter.largest(world.title, area.width - 16, *([LABEL] if is_tall else []), TAG)
        canvas.text(world.title, (x, area.y + (17 if is_tall else area.height / 2 - 4)), style)
    if not tally.levels:
        return
    y = area.bottom - (14 if is_tall else 8)
    with canvas.over_pictures():
        right = area.right - 10
        if is_tall:
            badge = Rect(area.right - 52, y - 10, 48, 20)
            canvas.box(badge, theme.PANEL, 10)
            widgets.star(canvas, (badge.x + 13, y), 7, theme.GOLD if tally.stars else theme.MUTED)
            canvas.text(str(tally.stars), (badge.x + 33, y), TAG, align=0.5)
            right = badge.x - 6
        pitch = (right - x + 2) / tally.levels
        for number in range(tally.levels):
            colour = theme.GOLD if number < tally.won else theme.faded(theme.CREAM, 0.35)
            canvas.box(Rect(x + number * pitch, y - 2, pitch - 2, 4), colour, 1.5)
