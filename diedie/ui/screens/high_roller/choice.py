"""The two towers on offer stand side by side on the table, each behind a plate with its target and its reward."""

from functools import partial

from diedie.high_roller import tuning
from diedie.high_roller.choices import ChooseTower
from diedie.high_roller.run import Run, TowerOffer
from diedie.high_roller.towers import level_of, offers, twist_of
from diedie.profile.settings import Vision
from diedie.session.high_roller import RunSession
from diedie.ui.art.charms import paint_token
from diedie.ui.screens.context import Context
from diedie.ui.screens.high_roller.frame import RunFrame, paint_lesson
from diedie.ui.screens.high_roller.holdings import TWIST_RED, run_area, shelf_of
from diedie.ui.screens.high_roller.objects import PLATE_RIM, describe, paint_coins, paint_plate
from diedie.ui.screens.high_roller.table import CasinoTable
from diedie.ui.screens.high_roller.tooltips import TooltipLayer, explain
from diedie.ui.screens.routes import Page
from diedie.ui.screens.screen import KeyAction, Screen, ScreenKind
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.widgets import BANNER, BODY, HEADING, LABEL, LEAD, SMALL, TAG
from diedie.words import number, tr


class TowerChoiceScreen(Screen):
    """A click on either tower, or on its plate, begins it."""

    kind = ScreenKind.MENU

    def __init__(self, context: Context, session: RunSession) -> None:
        super().__init__(context.overlay)
        self.way_back = context.going(Page.MENU)
        self._context, self._run, self._offers = context, session.run, offers(session.run)
        self._canvas, self._frame, self._tooltips = self.new_canvas(), RunFrame(context, session), TooltipLayer(self)
        self._table = CasinoTable(context.stage, context.camera, [level_of(self._run, each) for each in self._offers])

    def keys(self) -> list[KeyAction]:
        return self._frame.keys()

    def update(self, seconds: float) -> None:
        sites = self._canvas.show(self._paint, self._context.settings.vision)
        pointed = self._canvas.pointed()
        self._table.advance(seconds, self._canvas.whole, sites, pointed and pointed.subject)
        self._tooltips.show()

    def close(self) -> None:
        super().close()
        self._table.close()

    def _paint(self, canvas: Canvas, vision: Vision) -> list[Rect]:
        """Paint the screen, and return the area in which each tower stands."""
        area, is_compact = run_area(canvas), canvas.overlay.is_compact
        top = _paint_twist(canvas, area, self._run)
        if lesson := self._frame.teacher.due:
            paint_lesson(canvas, (area.middle[0], top + (20 if is_compact else 32)), lesson.text)
            top += 28 if is_compact else 40
        width, height, gap = (280, 86, 12) if is_compact else (350, 124, 24)
        half, sites = min(area.width / 2, 480), []
        for index, offer in enumerate(self._offers):
            x = area.middle[0] + half * (index - 0.5)
            plate = Rect(x - width / 2, area.bottom - gap - height, width, height)
            site = Rect(x - half / 2, top + gap, half, plate.y - top - 1.5 * gap)
            choose = partial(self._frame.choose, ChooseTower(index + 1))
            is_pointed = canvas.hotspot(
                site._replace(height=plate.y - site.y), choose, is_tab_stop=False, subject=index
            )
            is_pointed |= canvas.hotspot(plate, choose, subject=index)
            _paint_offer(canvas, plate, offer, is_pointed, vision)
            sites.append(site)
        self._frame.paint(canvas, self._run, shelf_of(canvas))
        return sites


def _paint_twist(canvas: Canvas, area: Rect, run: Run) -> float:
    """Hang the act's twist under the bar, in red once its tower has come, and return the y below it."""
    twist, tower = twist_of(run.setup.seed, run.act), run.act * tuning.TOWERS_AN_ACT
    is_now, is_compact = run.towers_won + 1 == tower, canvas.overlay.is_compact
    title = twist.name if is_now else tr("Coming at tower {number}: {twist}", number=tower, twist=twist.name)
    styles = (HEADING, BODY) if is_now else (LABEL._replace(size=16), SMALL)
    large, small = (TAG._replace(size=16), SMALL._replace(size=14)) if is_compact else styles
    width = max(canvas.typesetter.width(title, large), canvas.typesetter.width(twist.text, small)) + 44
    x, height = area.middle[0], large.leading + small.leading + (8 if is_compact else 16)
    banner = Rect(x - width / 2, area.y - 16, width, height + 16)
    canvas.box(banner.inset(-1.5), theme.GOLD if is_now else PLATE_RIM, 15)
    canvas.box(banner, theme.mixed(TWIST_RED, theme.INK, 0.25) if is_now else theme.SHEET, 14)
    y = area.y + (height - large.leading - small.leading) / 2
    y = canvas.lines([title], (x, y), large, theme.CREAM if is_now else theme.BAD, align=0.5)
    canvas.lines([twist.text], (x, y), small, theme.CREAM if is_now else theme.MUTED, align=0.5)
    return banner.bottom


def _paint_offer(canvas: Canvas, plate: Rect, offer: TowerOffer, is_pointed: bool, vision: Vision) -> None:
    is_compact = canvas.overlay.is_compact
    paint_plate(canvas, plate, is_pointed)
    name, figure, small = (LABEL, HEADING, SMALL._replace(size=13)) if is_compact else (LEAD, BANNER, SMALL)
    left, right = plate.x + 0.27 * plate.width, plate.x + 0.74 * plate.width
    name_y, figure_y, caption_y = (plate.y + share * plate.height for share in (0.2, 0.55, 0.84))
    canvas.text(offer.layout.site.name, (plate.middle[0], name_y), name, theme.GOLD, align=0.5, most=plate.width - 20)
    canvas.line((plate.middle[0], figure_y - 14), (plate.middle[0], caption_y + 4), 1.5, theme.FAINT)
    target = number(offer.target)
    fitting = canvas.typesetter.largest(target, 0.42 * plate.width, figure, HEADING, LEAD, TAG)
    canvas.text(target, (left, figure_y), fitting, align=0.5)
    canvas.text(tr("points to reach"), (left, caption_y), small, theme.MUTED, align=0.5, most=0.45 * plate.width)
    canvas.text(tr("if you win"), (right, caption_y), small, theme.MUTED, align=0.5, most=0.45 * plate.width)
    size = figure.size * 1.2
    coins = paint_coins(canvas, (right - (size / 2 + 5) * bool(offer.prize), figure_y), offer.reward, figure)
    if offer.prize:
        spot = Rect(coins.right + 10, figure_y - size / 2, size, size)
        explain(canvas, spot, describe(offer.prize))
        paint_token(canvas, spot.middle, size, offer.prize, vision)
