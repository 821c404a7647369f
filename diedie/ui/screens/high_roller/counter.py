"""These functions paint the shop's counter: charms on cards above, and smaller wares and services below."""

from cmath import rect
from itertools import pairwise
from math import pi
from typing import NamedTuple

from diedie.high_roller.charms import Charm
from diedie.high_roller.choices import Objection
from diedie.high_roller.run import Run
from diedie.high_roller.towers import offers
from diedie.high_roller.wares import Ware
from diedie.profile.settings import Vision
from diedie.tower.dice import RAINBOW
from diedie.ui.art import icons
from diedie.ui.art.charms import paint_charm
from diedie.ui.screens.high_roller.holdings import TWIST_RED
from diedie.ui.screens.high_roller.objects import VELVET, describe, paint_coins, paint_plate, paint_ware
from diedie.ui.screens.high_roller.tooltips import Tooltip, explain
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Action, Canvas
from diedie.ui.toolkit.geometry2d import Point2D, Rect
from diedie.ui.toolkit.widgets import BODY, HEADING, LABEL, LEAD, SMALL, TAG
from diedie.words import tr


class PriceTag(NamedTuple):
    price: int
    objection: Objection | None
    action: Action  # that buys it, or refuses
    note: str = ""  # on what else buying it does


class CounterPlaces(NamedTuple):
    sign: Point2D
    charms: list[Rect]
    others: list[Rect]
    removal: Rect
    restock: Rect


def paint_counter(canvas: Canvas, area: Rect, charms: int, others: int) -> CounterPlaces:
    """Paint the cloth, and return places for so many charms and other wares."""
    sign, tall, low, gap, pad = (36, 196, 122, 8, 4) if canvas.overlay.is_compact else (62, 284, 178, 18, 10)
    width = min(area.width, 920)
    left, top = area.middle[0] - width / 2, area.middle[1] - (sign + tall + gap + low + gap) / 2
    pitch = (width + gap) / charms
    cards = [Rect(left + pitch * at, top + sign, pitch - gap, tall) for at in range(charms)]
    y = top + sign + tall + gap
    pitch = (width - gap - 4 * pad) / (others + 2)
    cloth = Rect(left, y, others * pitch + 2 * pad, low)
    desk = Rect(cloth.right + gap, y, 2 * pitch + 2 * pad, low)
    paint_plate(canvas, cloth, colour=VELVET)
    paint_plate(canvas, desk)
    spots = [Rect(cloth.x + pad + pitch * at, y + 4, pitch, low - 8) for at in range(others)]
    removal, restock = (Rect(desk.x + pad + pitch * at, y + 4, pitch, low - 8) for at in range(2))
    return CounterPlaces((area.middle[0], top + sign / 2 - 3), cards, spots, removal, restock)


def paint_sign(canvas: Canvas, middle: Point2D, run: Run) -> None:
    """Say what the player is shopping for: the next tower's least target, and its twist if it has one."""
    offer = offers(run)[0]
    wording = tr("Next: {target:,} points, with {twist}") if offer.twist else tr("Next: {target:,} points")
    text = wording.format(target=offer.target, twist=offer.twist and offer.twist.name)
    style = TAG._replace(size=16) if canvas.overlay.is_compact else LEAD
    width, height = canvas.typesetter.width(text, style) + 2 * style.size, 1.7 * style.size
    area = Rect(middle[0] - width / 2, middle[1] - height / 2, width, height)
    if offer.twist:
        explain(canvas, area, Tooltip(offer.twist.name, offer.twist.text))
    canvas.box(area, TWIST_RED if offer.twist else theme.PANEL, height / 2)
    canvas.text(text, middle, style, align=0.5)


def paint_sold(canvas: Canvas, place: Rect) -> None:
    # It keeps the focus, which would otherwise jump to the next ware and could buy that too.
    explain(canvas, place, Tooltip())
    canvas.box(place.inset(2), theme.SHADE, 14)
    canvas.text(tr("Sold"), place.middle, LABEL, theme.faded(theme.MUTED, 0.7), align=0.5, most=place.width - 8)


def paint_charm_card(canvas: Canvas, card: Rect, charm: Charm, tag: PriceTag, is_new: bool) -> None:
    is_compact, x = canvas.overlay.is_compact, card.middle[0]
    is_pointed = canvas.hotspot(card, tag.action, subject=Tooltip(note=tag.note, objection=tag.objection or ""))
    paint_plate(canvas, card, is_pointed and not tag.objection, VELVET)
    size, name, style = (62, LABEL, SMALL._replace(size=13)) if is_compact else (116, HEADING._replace(size=24), BODY)
    middle = x, card.y + size * 0.62
    for ring in range(4):
        canvas.disc(middle, size * (0.6 - 0.07 * ring), theme.faded(theme.GOLD, 0.05))
    paint_charm(canvas, middle, size * (1.08 if is_pointed else 1), charm.id)
    y, room = card.y + size * 1.16 + name.leading, card.width - (14 if is_compact else 28)
    canvas.text(charm.name, (x, y - name.leading / 2), name, theme.GOLD, align=0.5, most=room)
    sizes = (max(style.size - shrunk * 0.75, canvas.typesetter.smallest) for shrunk in range(5))
    for fitting in (style._replace(size=each) for each in sizes):
        most_lines = int((card.bottom - (30 if is_compact else 44) - y) // fitting.leading)
        if len(canvas.typesetter.wrapped(charm.text, fitting, room, most_lines + 1)) <= most_lines:
            break
    lines, fitting = canvas.typesetter.block(charm.text, fitting, room, most_lines)
    canvas.lines(lines, (x, y + 1), fitting, align=0.5)
    if is_new:
        canvas.text(tr("New"), (card.x + 14, card.y + 19), TAG, theme.HINT)
    _paint_price(canvas, (x, card.bottom), tag)


def paint_small_ware(canvas: Canvas, place: Rect, ware: Ware, tag: PriceTag, vision: Vision) -> None:
    paint_ware(canvas, *_paint_spot(canvas, place, describe(ware), tag), ware, vision)


def paint_removal(canvas: Canvas, place: Rect, tooltip: Tooltip, tag: PriceTag, vision: Vision) -> None:
    (x, y), size = _paint_spot(canvas, place, tooltip, tag)
    icons.die(canvas, (x, y), 0.7 * size, RAINBOW[-1], vision)
    x, y, arm = x + 0.3 * size, y + 0.26 * size, 0.1 * size
    canvas.disc((x, y), 0.24 * size, theme.BAD)
    for side in (-arm, arm):
        canvas.line((x - arm, y - side), (x + arm, y + side), 0.07 * size, theme.INK)


def paint_restock(canvas: Canvas, place: Rect, tooltip: Tooltip, tag: PriceTag) -> None:
    middle, size = _paint_spot(canvas, place, tooltip, tag)
    centre = complex(*middle)
    for half in (0.25, pi + 0.25):
        arc = [centre + rect(0.32 * size, half + step * 0.25) for step in range(9)]
        for start, end in pairwise(arc):
            canvas.line((start.real, start.imag), (end.real, end.imag), 0.1 * size, theme.CREAM)
        head = [arc[-1] + rect(size, half + 2.05) * corner for corner in (0.16, 0.22j, -0.16)]
        canvas.polygon([(each.real, each.imag) for each in head], theme.CREAM)


def _paint_spot(canvas: Canvas, place: Rect, tooltip: Tooltip, tag: PriceTag) -> tuple[Point2D, float]:
    """Paint a small ware's name and price, and return the middle and the size of its picture."""
    is_compact, x = canvas.overlay.is_compact, place.middle[0]
    if is_pointed := canvas.hotspot(place, tag.action, subject=tooltip._replace(objection=tag.objection or "")):
        canvas.box(place.inset(2), theme.faded(theme.CREAM, 0.08), 12)
    size, style = (52, TAG._replace(size=12.5)) if is_compact else (80, TAG._replace(size=15))
    style = canvas.typesetter.largest(tooltip.title, place.width - 4, style, style._replace(size=style.size - 1.5))
    is_long = canvas.typesetter.width(tooltip.title, style) > 1.3 * (place.width - 4)
    lines, style = canvas.typesetter.block(tooltip.title, style, place.width - 4, most_lines=2 if is_long else 1)
    canvas.lines(lines, (x, place.y + 0.62 * place.height - len(lines) * style.leading / 2), style, align=0.5)
    _paint_price(canvas, (x, place.bottom), tag)
    return (x, place.y + 0.28 * place.height), size * (1.08 if is_pointed else 1)


def _paint_price(canvas: Canvas, foot: Point2D, tag: PriceTag) -> None:
    style, width, height = (TAG._replace(size=16), 54, 22) if canvas.overlay.is_compact else (LEAD, 76, 32)
    area = Rect(foot[0] - width / 2, foot[1] - 1.3 * height, width, height)
    canvas.box(area, theme.SHADE, height)
    ink = theme.BAD if tag.objection is Objection.TOO_DEAR else theme.MUTED if tag.objection else theme.GOLD
    paint_coins(canvas, area.middle, tag.price, style, ink)
