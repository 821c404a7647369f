"""Between towers, a bar at the top shows how the run stands, and a shelf at the foot shows what the player holds."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from diedie.high_roller import shop, tuning
from diedie.high_roller.charms import Charm
from diedie.high_roller.contributions import factor_owed_to
from diedie.high_roller.run import Run
from diedie.high_roller.towers import twist_of
from diedie.profile.settings import Vision
from diedie.ui.art.charms import paint_bag, paint_charm, paint_life, paint_token
from diedie.ui.screens.high_roller.objects import PLATE_RIM, describe, paint_chip, paint_coins
from diedie.ui.screens.high_roller.tooltips import Tooltip, explain
from diedie.ui.screens.tower.belongings import belongings_of, factor_text
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Action, Canvas
from diedie.ui.toolkit.geometry2d import Point2D, Rect
from diedie.ui.toolkit.theme import rgba
from diedie.ui.toolkit.widgets import HEADING, LEAD, TAG
from diedie.words import joined, plural, tr

TWIST_RED = rgba("c8384a")


class Shelf(NamedTuple):
    """These are the places of a run's holdings on screen."""

    charms: list[Rect]
    tokens: list[Rect]
    bag: Rect


def run_area(canvas: Canvas) -> Rect:
    """Give the area between the bar and the shelf. In a very wide window it keeps to the middle."""
    whole, (top, foot, side) = canvas.whole, (48, 62, 10) if canvas.overlay.is_compact else (64, 92, 28)
    width = min(whole.width - 2 * side, 1060)
    return Rect((whole.width - width) / 2, top, width, whole.height - top - foot)


def paint_bar(canvas: Canvas, run: Run, give_up: Action, menu: Action) -> None:
    area, is_compact = run_area(canvas), canvas.overlay.is_compact
    _paint_strip(canvas, Rect(-4, -4, canvas.whole.width + 8, area.y + 4), area.y - 1.5)
    y, size, lives = area.y / 2, 24 if is_compact else 34, run.terms.lives
    hearts = Rect(area.x, y - size / 2 - 2, (size + 2) * lives, size + 4)
    explain(canvas, hearts, Tooltip(tr("Lives"), tr("Each tower that you lose costs one.")))
    for life in range(lives):
        paint_life(canvas, (hearts.x + (size + 2) * (life + 0.5), y), size, life < run.lives)
    purse = paint_coins(canvas, (hearts.right + size / 2, y), run.coins, LEAD if is_compact else HEADING, align=0)
    explain(canvas, purse.inset(-4), Tooltip(tr("Coins"), _interest(run)))
    width = 270 if is_compact else 440
    paint_road(canvas, Rect(area.middle[0] - width / 2, 0, width, area.y), run)
    style, width = TAG._replace(size=15 if is_compact else 17), 72 if is_compact else 92
    widgets.link(canvas, Rect(area.right - 2 * width, y - 17, width, 34), tr("Give up"), give_up, style)
    widgets.link(canvas, Rect(area.right - width, y - 17, width, 34), tr("Menu"), menu, style)


def _interest(run: Run) -> str:
    text = tr("A win pays 1 coin of interest for every {saved} that you hold, up to {most}.")
    return text.format(saved=tuning.COINS_FOR_INTEREST, most=run.terms.most_interest)


def paint_road(canvas: Canvas, area: Rect, run: Run, is_over: bool = False) -> None:
    """Paint a chip for each of the run's nine towers. Past the ninth, it shows the next nine."""
    count, an_act = len(tuning.TARGETS), tuning.TOWERS_AN_ACT
    first = max(0, run.towers_won - is_over) // count * count
    pitch, y = area.width / (count + 0.4 * (count // an_act - 1)), area.middle[1]
    xs = [area.x + pitch * (place + 0.5 + 0.4 * (place // an_act)) for place in range(count)]
    canvas.line((xs[0], y), (xs[-1], y), 3, theme.TRACK)
    if won := run.towers_won - first:
        canvas.line((xs[0], y), (xs[min(won - is_over, count - 1)], y), 3, PLATE_RIM)
    for tower, x in enumerate(xs, start=first):
        has_twist, is_next = (tower + 1) % an_act == 0, tower == run.towers_won and not is_over
        radius = pitch * (0.44 if is_next or has_twist else 0.33)
        if is_next:
            canvas.disc((x, y), radius + 3, theme.CREAM)
        if tower < run.towers_won:
            paint_chip(canvas, (x, y), radius, rgba("e6ab30"))
        else:
            canvas.disc((x, y), radius, TWIST_RED if has_twist else theme.CREAM if is_next else theme.TRACK)
            ink = theme.INK if is_next and not has_twist else theme.CREAM
            canvas.text(str(tower + 1), (x, y), TAG._replace(size=round(radius * 1.1)), ink, align=0.5)
        if has_twist and tower // an_act + 1 == run.act and not is_over:
            twist = twist_of(run.setup.seed, run.act)
            explain(canvas, Rect(x - radius, y - radius, 2 * radius, 2 * radius), Tooltip(twist.name, twist.text))


def shelf_of(canvas: Canvas, spare: float = 0) -> Shelf:
    """Lay out the shelf in the middle, or from the left if `spare` points are wanted at its right."""
    area, size = run_area(canvas), 46 if canvas.overlay.is_compact else 70
    y, pitch, small = (area.bottom + canvas.whole.height) / 2, size + 4, size * 0.72
    width = pitch * (tuning.CHARM_SLOTS + 1.6) + (small + 4) * tuning.TOKEN_SLOTS
    x = area.x if spare else area.middle[0] - width / 2
    charms = [Rect(x + pitch * slot, y - size / 2, size, size) for slot in range(tuning.CHARM_SLOTS)]
    x += pitch * (tuning.CHARM_SLOTS + 0.3)
    tokens = [Rect(x + (small + 4) * slot, y - small / 2, small, small) for slot in range(tuning.TOKEN_SLOTS)]
    return Shelf(charms, tokens, Rect(tokens[-1].right + 0.3 * pitch, y - size / 2, size, size))


def paint_shelf(
    canvas: Canvas, shelf: Shelf, run: Run, vision: Vision, open_bag: Action, sell: Callable[[Charm], None] | None
) -> None:
    top, whole = run_area(canvas).bottom, canvas.whole
    _paint_strip(canvas, Rect(-4, top, whole.width + 8, whole.height - top + 4), top)
    for slot in shelf.charms + shelf.tokens:
        paint_socket(canvas, slot.middle, slot.width)
    for slot, held in zip(shelf.charms, run.charms, strict=False):
        tooltip = describe_held(run, held.charm)
        if sell:
            price = shop.resale_price(run, held.charm)
            note = plural(price, "You can sell it for {count} coin.", "You can sell it for {count} coins.")
            is_pointed = canvas.hotspot(
                slot, partial(sell, held.charm), subject=tooltip._replace(note=joined([tooltip.note, note]))
            )
        else:
            is_pointed = explain(canvas, slot, tooltip)
        paint_charm(canvas, slot.middle, slot.width * (1.1 if is_pointed else 1), held.charm.id)
    for slot, token in zip(shelf.tokens, run.tokens, strict=False):
        is_pointed = explain(canvas, slot, describe(token))
        paint_token(canvas, slot.middle, slot.width * (1.1 if is_pointed else 1), token, vision)
    # In the shop the focus begins here, where an Enter too many neither buys nor leaves.
    bag = shelf.bag
    is_pointed = canvas.hotspot(bag, open_bag, is_main=sell is not None)
    paint_bag(canvas, bag.middle, bag.width * (1.1 if is_pointed else 1), run.setup.bag)
    with canvas.over_pictures():
        canvas.disc(corner := (bag.right - 6, bag.bottom - 11), 12, theme.CREAM)
    canvas.text(str(len(run.dice)), corner, TAG, theme.INK, align=0.5)


def describe_held(run: Run, charm: Charm) -> Tooltip:
    """Describe a charm that the player holds, and say how far it has grown in the words that the tower uses."""
    shown = belongings_of(run, run.tower, run.tower.game, key="").charms if run.tower else ()
    growth = next((each.explanation.remark for each in shown if each.id == charm.id), "")
    return describe(charm)._replace(note=joined([growth, tell_worth(run, charm)]))


def tell_worth(run: Run, charm: Charm) -> str:
    """Say what the charm did for the last tower's points. One that scored by no rule there gets no sentence."""
    factor = factor_owed_to(charm.id, run.tower) if run.tower else None
    # Translators: {factor} is what the charm multiplied the last tower's points by, such as "x2.5".
    return "" if factor is None else tr("It made {factor} last time.", factor=factor_text(factor))


def paint_socket(canvas: Canvas, middle: Point2D, size: float) -> None:
    """Paint the hollow in which a charm or a token would lie."""
    canvas.disc(middle, size * 0.44, theme.faded(PLATE_RIM, 0.35))
    canvas.disc(middle, size * 0.44 - 1.5, rgba("170e0c"))


def _paint_strip(canvas: Canvas, area: Rect, edge: float) -> None:
    canvas.box(area, theme.faded(theme.SHEET, 0.94), 1)
    canvas.box(Rect(area.x, edge, area.width, 1.5), PLATE_RIM, 0.5)
