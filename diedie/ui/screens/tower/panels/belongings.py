"""A strip above the tower holds a run's charms and tokens, and then its twist, lives, coins and bag."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from diedie.high_roller.wares import Token
from diedie.profile.settings import Vision
from diedie.session.lessons import Panel
from diedie.ui.art import icons
from diedie.ui.art.charms import paint_bag, paint_charm, paint_coin, paint_life, paint_token
from diedie.ui.screens.tower.belongings import Belongings, Explanation
from diedie.ui.screens.tower.panels.layout import TowerLayout
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.actions import BoundAction
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.column import Column
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.widgets import LABEL, SMALL, TAG
from diedie.words import number

_PAD, _LIFE_PITCH, _TWIST_SIGN = 4, 19, 30
_BADGE = TAG._replace(size=11.5)
_CARD_WIDTH, _DIE_PITCH = 264, 30

Jumps = Mapping[str, float]  # how far into its jump each source of points is, from 0 at rest to 1 at the top


class StripAreas(NamedTuple):
    """This says where the strip's parts have been painted."""

    sources: dict[str, Rect]  # the charms, the twist and the bag, by their ids
    panels: dict[Panel, Rect]
    bottom: float


def paint_belongings(
    canvas: Canvas, held: Belongings, jumps: Jumps, use: Callable[[Token], None], key: str, vision: Vision
) -> StripAreas:
    """Paint the strip. Where it is too narrow for both of its halves, one goes below the other.

    Given the name of the `key` that steps along it, it shows that at its start.
    """
    layout, areas = TowerLayout.of(canvas), StripAreas({}, {}, 0)
    clear, pitch = layout.clear(), 34 if layout.is_compact else 46
    x, bottom = clear.x, layout.edge
    if held.charms:
        x = _paint_charms(canvas, _tiles(canvas, x, pitch, len(held.charms)), held, jumps, areas) + 5
    if held.tokens:
        pitch_left = min(0.85 * pitch, (clear.right - x - 2 * _PAD) / len(held.tokens))
        tiles = _tiles(canvas, x, pitch_left, len(held.tokens))
        x, areas.panels[Panel.TOKENS] = _around(tiles).right + 5, _around(tiles)
        for tile, (token, is_usable, explanation) in zip(tiles, held.tokens, strict=True):
            if canvas.hotspot(tile, BoundAction(use, token), subject=explanation) and is_usable:
                canvas.box(tile, theme.FAINT, 10)
            paint_token(canvas, tile.middle, tile.width * (0.9 if is_usable else 0.66), token, vision)
    bottom = max((each.bottom for each in areas.panels.values()), default=bottom)
    widths, height = _widths_at_right(canvas, held), 28 if layout.is_compact else 36
    is_below = x + sum(widths) + 2 * _PAD > clear.right
    row = Rect(clear.x if is_below else x, bottom + 4 if is_below else layout.edge, 0, height)
    _paint_standing(canvas, row._replace(width=clear.right - row.x), widths, held, jumps, areas)
    if key:
        first = min((spot.area for spot in canvas.hotspots), key=lambda area: (area.y, area.x))
        widgets.key_cap(canvas, (first.x + 3, first.y + 4), key, most=40)
    return areas._replace(bottom=max(bottom, row.bottom))


def _tiles(canvas: Canvas, x: float, pitch: float, count: int) -> list[Rect]:
    """Paint a panel for a row of square tiles, and return them."""
    tiles = [Rect(x + _PAD + pitch * n, TowerLayout.of(canvas).edge + _PAD, pitch, pitch) for n in range(count)]
    widgets.panel(canvas, _around(tiles))
    return tiles


def _around(tiles: Sequence[Rect]) -> Rect:
    return tiles[0]._replace(width=tiles[-1].right - tiles[0].x).inset(-_PAD)


def _only_explains() -> None:
    """Do nothing. A hotspot needs an action for the keyboard to reach it."""


def _explaining(canvas: Canvas, area: Rect, explanation: Explanation) -> None:
    if canvas.hotspot(area, _only_explains, subject=explanation):
        canvas.box(area, theme.FAINT, 10)


def _paint_charms(canvas: Canvas, tiles: Sequence[Rect], held: Belongings, jumps: Jumps, areas: StripAreas) -> float:
    """Paint each charm on its tile, and return the right edge of their panel."""
    for tile, charm in zip(tiles, held.charms, strict=True):
        (x, y), jump = tile.middle, jumps.get(charm.id, 0.0)
        areas.sources[charm.id] = tile
        _explaining(canvas, tile, charm.explanation)
        if jump:
            widgets.star(canvas, (x, y), tile.width * (0.5 + 0.4 * jump), theme.GOLD, points=10, waist=0.68)
        paint_charm(canvas, (x, y - 4 * jump), tile.width * (0.94 + 0.42 * jump), charm.id)
        if charm.badge:
            style = canvas.typesetter.largest(charm.badge, tile.width - 5, _BADGE, _BADGE._replace(size=9))
            if (width := canvas.typesetter.width(charm.badge, style)) < tile.width - 1:
                with canvas.over_pictures():
                    canvas.box(Rect(x - width / 2 - 3, tile.bottom - 9, width + 6, 14), theme.INK, 7)
                canvas.text(charm.badge, (x, tile.bottom - 2), style, theme.GOLD, align=0.5)
    areas.panels[Panel.CHARMS] = _around(tiles)
    return _around(tiles).right


def _widths_at_right(canvas: Canvas, held: Belongings) -> list[float]:
    """Give the widths of the twist's sign, the lives, the coins and the bag."""
    figures = (canvas.typesetter.width(number(count), TAG) + 35 for count in (held.coins[0], held.bag[1]))
    return [_TWIST_SIGN * bool(held.twist), _LIFE_PITCH * held.lives[1] + 10, *figures]


def _paint_standing(
    canvas: Canvas, room: Rect, widths: Sequence[float], held: Belongings, jumps: Jumps, areas: StripAreas
) -> None:
    """Paint the twist, the lives, the coins and the bag at the right of `room`. The twist is named if that fits."""
    named = canvas.typesetter.width(held.twist[1].title, TAG) + 8 if held.twist else 0
    named *= sum(widths) + named + 2 * _PAD <= room.width
    widths, y = [widths[0] + named, *widths[1:]], room.middle[1]
    left = room.right - _PAD - sum(widths)
    twist, lives, coins, bag = (
        Rect(left + sum(widths[:place]), room.y + 2, width, room.height - 4) for place, width in enumerate(widths)
    )
    widgets.panel(canvas, room._replace(x=left - _PAD, width=sum(widths) + 2 * _PAD))
    if held.twist:
        areas.sources[held.twist[0]], areas.panels[Panel.TWIST] = twist, twist.inset(-2)
        _explaining(canvas, twist, held.twist[1])
        _paint_warning(canvas, twist.x + _TWIST_SIGN / 2, y, 1 + 0.6 * jumps.get(held.twist[0], 0.0))
        if named:
            canvas.text(held.twist[1].title, (twist.x + _TWIST_SIGN, y), TAG, theme.BAD)
    _explaining(canvas, lives, held.lives[2])
    for place in range(held.lives[1]):
        paint_life(canvas, (lives.x + 5 + _LIFE_PITCH * (place + 0.5), y), _LIFE_PITCH + 1, place < held.lives[0])
    _explaining(canvas, coins, held.coins[1])
    paint_coin(canvas, (coins.x + 15, y), 21)
    canvas.text(number(held.coins[0]), (coins.x + 28, y), TAG)
    bag_id, dice_left, explanation = held.bag
    _explaining(canvas, bag, explanation)
    paint_bag(canvas, (bag.x + 15, y), 25 * (1 + 0.6 * jumps.get(bag_id, 0.0)), bag_id)
    canvas.text(str(dice_left), (bag.x + 29, y), TAG)
    areas.sources[bag_id] = bag
    areas.panels.update({Panel.LIVES: lives.inset(-2), Panel.BAG: bag.inset(-2)})


def _paint_warning(canvas: Canvas, x: float, y: float, scale: float) -> None:
    canvas.polygon([(x, y - 10 * scale), (x + 10 * scale, y + 8 * scale), (x - 10 * scale, y + 8 * scale)], theme.BAD)
    canvas.line((x, y - 3 * scale), (x, y + scale), 2.2, theme.INK)
    canvas.disc((x, y + 4.8 * scale), 1.3, theme.INK)


def paint_explanation(canvas: Canvas, explanation: Explanation, subject: Rect, clear: Rect, vision: Vision) -> Rect:
    """Paint a card below the strip, as near to its subject as it can be, and return its area."""
    x = min(max(subject.middle[0] - _CARD_WIDTH / 2, clear.x), clear.right - _CARD_WIDTH)
    outer, style = (
        Column(canvas, x, clear.y + 2, _CARD_WIDTH),
        SMALL._replace(size=14) if canvas.overlay.is_compact else SMALL,
    )
    with outer.panel(theme.SHEET, 12, rim=theme.faded(theme.GOLD, 0.6)) as column:
        column.y -= 3
        column.heading(explanation.title, theme.GOLD, LABEL)
        column.paragraph(explanation.text, style)
        for tile, kind in zip(
            column.grid(len(explanation.dice), _DIE_PITCH, _DIE_PITCH, 0), explanation.dice, strict=True
        ):
            icons.die(canvas, tile.middle, _DIE_PITCH - 4, kind, vision)
        column.y += 6 * bool(explanation.dice)
        column.paragraph(explanation.remark, style, theme.HINT)
    # The card must not take the pointer, or it would hide itself and the cells behind it.
    canvas.hotspots.clear()
    return Rect(x, clear.y + 2, _CARD_WIDTH, outer.y - clear.y)
