"""These functions paint and describe the things that a run deals in: wares, dice, coins and chips."""

from cmath import rect
from math import tau

from diedie.high_roller.charms import Charm
from diedie.high_roller.wares import Engraving, NewDie, Token, Ware
from diedie.profile.settings import Vision
from diedie.tower.dice import DieKind, SpecialDie
from diedie.ui.art import icons
from diedie.ui.art.charms import paint_charm, paint_coin, paint_token
from diedie.ui.art.traits import TRAIT_LOOKS
from diedie.ui.screens.high_roller.tooltips import Tooltip, explain
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.geometry2d import Point2D, Rect
from diedie.ui.toolkit.text import TextStyle
from diedie.ui.toolkit.theme import Rgba, rgba
from diedie.words import capitalised, number, plural, tr

VELVET = rgba("4a1424")
PLATE_RIM = rgba("b98a3c")
STAKE_COLOURS = tuple(map(rgba, ("e9dfcc", "d23c3c", "2f9e5b", "2c2830", "e6ab30")))

_STEEL = rgba("d5d9e2")


def describe(ware: Ware) -> Tooltip:
    """Give a ware's name, and what it does."""
    match ware:
        case Charm():
            return Tooltip(ware.name, ware.text)
        case NewDie(kind):
            return describe_die(kind)._replace(text=tr("This die joins your bag."), note=describe_die(kind).text)
        case Engraving(trait):
            text = tr("One die in your bag becomes a {trait} die for good.", trait=trait)
            return Tooltip(ware.name, text, TRAIT_LOOKS[trait].sentence)
        case Token(trait) if trait:
            text = tr("Use it once, to make a die in your hand a {trait} die for that tower.", trait=trait)
            return Tooltip(ware.name, text, TRAIT_LOOKS[trait].sentence)
    return Tooltip(tr("New hand token"), tr("Use it once, in a tower, to draw a new hand."))


def describe_die(kind: DieKind) -> Tooltip:
    pay = plural(kind.dice[0].pay, "It pays {count} point times its floor.", "It pays {count} points times its floor.")
    return Tooltip(capitalised(kind), TRAIT_LOOKS[kind.trait].sentence if kind.trait else pay)


def explain_die(canvas: Canvas, area: Rect, kind: DieKind) -> None:
    """Give a die its tooltip. The keyboard's focus stops only at a special one."""
    if kind.trait:
        explain(canvas, area, describe_die(kind))
    else:
        canvas.hotspot(area, subject=describe_die(kind))


def paint_ware(canvas: Canvas, middle: Point2D, size: float, ware: Ware, vision: Vision) -> None:
    x, y = middle
    match ware:
        case Charm():
            paint_charm(canvas, middle, size, ware.id)
        case Token():
            paint_token(canvas, middle, size, ware, vision)
        case NewDie(kind):
            icons.die(canvas, middle, 0.86 * size, kind, vision)
        case Engraving(trait):
            icons.die(
                canvas, (x - 0.1 * size, y + 0.08 * size), 0.7 * size, SpecialDie(trait.rule.colours[0], trait), vision
            )
            _paint_chisel(canvas, (x + 0.12 * size, y - 0.04 * size), size)


def _paint_chisel(canvas: Canvas, point: Point2D, size: float) -> None:
    def along(share: float) -> Point2D:
        return point[0] + share * size, point[1] - share * size

    for grown, blade, handle in ((0.05, theme.INK, theme.INK), (0, _STEEL, rgba("c8763a"))):
        canvas.line(along(0), along(0.22), size * (0.08 + grown), blade)
        canvas.line(along(0.24), along(0.42), size * (0.17 + grown), handle)


def paint_coins(
    canvas: Canvas, middle: Point2D, count: int, style: TextStyle, colour: Rgba = theme.GOLD, align: float = 0.5
) -> Rect:
    """Paint a coin with a number beside it, and return their area."""
    figure, size = number(count), style.size * 1.1
    width = size + 6 + canvas.typesetter.width(figure, style)
    left, y = middle[0] - width * align, middle[1]
    paint_coin(canvas, (left + size / 2, y), size)
    canvas.text(figure, (left + size + 6, y), style, colour)
    return Rect(left, y - size / 2, width, size)


def paint_chip(canvas: Canvas, middle: Point2D, radius: float, colour: Rgba) -> None:
    """Paint a casino chip, with notches round its rim that contrast with it."""
    centre, is_pale = complex(*middle), min(colour[:3]) > 0.7
    trim = rgba("3d63b0") if is_pale else theme.mixed(colour, theme.CREAM, 0.85)
    canvas.disc((middle[0], middle[1] + radius * 0.12), radius, theme.mixed(colour, theme.INK, 0.6))
    canvas.disc(middle, radius, colour)
    for notch in range(6):
        turn = tau * notch / 6
        corners = [
            centre + rect(radius * far, turn + side)
            for far, side in ((0.74, -0.22), (0.99, -0.2), (0.99, 0.2), (0.74, 0.22))
        ]
        canvas.polygon([(each.real, each.imag) for each in corners], trim)
    canvas.disc(middle, radius * 0.64, theme.mixed(colour, theme.INK, 0.25))
    canvas.disc(middle, radius * 0.58, colour)


def paint_dusk(canvas: Canvas) -> None:
    """Darken the room, so that it does not compete with what is painted over it."""
    canvas.box(canvas.whole.inset(-4), theme.faded(theme.SHADE, 0.8), 1)


def paint_plate(canvas: Canvas, area: Rect, is_lit: bool = False, colour: Rgba = theme.SHEET) -> None:
    """Paint a plate with a brass rim, which is gold while it is pointed at."""
    canvas.box(area.inset(-2).moved(0, 5), theme.SHADE, 18)
    canvas.box(area.inset(-3 if is_lit else -1.5), theme.GOLD if is_lit else PLATE_RIM, 18 if is_lit else 17)
    canvas.box(area, theme.mixed(colour, theme.CREAM, 0.07 * is_lit), 16)
