"""A run starts here, with the choice of a bag and a stake. Those that are not open yet are shown locked."""

from functools import partial

from diedie.campaign.course import today
from diedie.high_roller.charms import CHARMS
from diedie.high_roller.sharing import daily_setup, day_of
from diedie.high_roller.tuning import STAKES, STARTING_BAGS, TARGETS
from diedie.ui.art import icons
from diedie.ui.art.charms import paint_bag
from diedie.ui.input.commands import Command
from diedie.ui.screens.context import Context
from diedie.ui.screens.high_roller.objects import STAKE_COLOURS, explain_die, paint_chip, paint_dusk, paint_plate
from diedie.ui.screens.high_roller.table import CasinoTable
from diedie.ui.screens.high_roller.tooltips import Tooltip, TooltipLayer
from diedie.ui.screens.question import QuestionDialog
from diedie.ui.screens.routes import Page, ToCollection, ToDailyRun, ToNewRun, ToStoredRun
from diedie.ui.screens.screen import KeyAction, Screen, ScreenKind
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Action, Canvas
from diedie.ui.toolkit.column import Column
from diedie.ui.toolkit.geometry2d import Point2D, Rect
from diedie.ui.toolkit.text import TextStyle
from diedie.ui.toolkit.widgets import BODY, HEADING, LABEL, LEAD, SMALL, TAG
from diedie.words import plural, tr


class RunStartScreen(Screen):
    """It opens on the bag and the stake of the player's last run."""

    kind = ScreenKind.MENU

    def __init__(self, context: Context) -> None:
        super().__init__(context.overlay)
        self.way_back = context.going(Page.MENU)
        self._context, self._canvas, self._tooltips = context, self.new_canvas(), TooltipLayer(self)
        self._table = CasinoTable(context.stage, context.camera)
        runs = context.profile.runs
        self._opened, self._stored, self._found = runs.opened(), runs.all(), len(runs.charms_found() & CHARMS.keys())
        own = [each for each in self._stored if not day_of(each.setup)]
        self._unfinished = next((each for each in own if not each.is_over), None)
        self._bag = next((each.setup.bag for each in own if each.setup.bag in self._opened.bags), self._opened.bags[0])
        self._stake = min(own[0].setup.stake, self._opened.top_stake) if own else 1

    def keys(self) -> list[KeyAction]:
        return [KeyAction(Command.MENU, "", self._context.going(Page.MENU))]

    def update(self, seconds: float) -> None:
        self._canvas.show(self._paint, self._bag, self._stake, today(), self._context.settings.vision)
        self._table.advance(seconds, self._canvas.whole)
        self._tooltips.show()

    def cover(self, is_covered: bool) -> None:
        super().cover(is_covered)
        self._canvas.set_hidden(is_covered)

    def _choose(self, bag: str, stake: int) -> None:
        if bag in self._opened.bags and stake <= self._opened.top_stake:
            self._bag, self._stake = bag, stake
        else:
            self._context.sounds.play("refuse")

    def _begin(self) -> None:
        context, old = self._context, self._unfinished
        if old:
            answers = {
                tr("Give it up"): context.going(ToNewRun(self._bag, self._stake, giving_up=old)),
                tr("Continue it"): context.going(ToStoredRun(old)),
            }
            words = [tr("You have a run in progress. A new run ends it where it stands.")]
            context.dialogs.open(QuestionDialog(context, tr("Give up your run?"), words, answers))
        else:
            context.go(ToNewRun(self._bag, self._stake))

    def _paint(self, canvas: Canvas, *_: object) -> None:
        whole, is_compact = canvas.whole, canvas.overlay.is_compact
        heights, width = ((66, 92, 184, 46), 620) if is_compact else ((146, 156, 226, 62), 700)
        foot, gap = (44, 8) if is_compact else (56, 12)
        top = (whole.height - foot - sum(heights) - 3 * gap) / 2
        column = Column(canvas, (whole.width - width) / 2, top, width)
        title, bags, plate, buttons = (column.take(height, gap) for height in heights)
        paint_dusk(canvas)
        _paint_marquee(canvas, title)
        self._paint_bags(canvas, bags)
        paint_plate(canvas, plate)
        self._paint_bag_held(canvas, plate._replace(height=0.62 * plate.height))
        self._paint_stakes(canvas, Rect(plate.x, plate.y + 0.64 * plate.height, width, 0.36 * plate.height))
        self._paint_buttons(canvas, buttons.moved(0, 4))
        self._paint_foot(canvas, Rect(0, whole.height - foot, whole.width, foot))

    def _paint_bags(self, canvas: Canvas, area: Rect) -> None:
        pitch = area.width / len(STARTING_BAGS)
        for place, bag in enumerate(STARTING_BAGS.values()):
            spot, wins = Rect(area.x + pitch * place, area.y, pitch, area.height), place + 1 - len(self._opened.bags)
            lock = _lock_of_bag(wins)
            tooltip = None if bag.id == self._bag else Tooltip(bag.name, bag.text, objection=lock)
            is_pointed = canvas.hotspot(spot, partial(self._choose, bag.id, self._stake), subject=tooltip)
            (x, y), size = spot.middle, min(pitch, area.height)
            if bag.id == self._bag:
                for ring in range(6):
                    canvas.disc((x, y), size * (0.56 - 0.05 * ring), theme.faded(theme.GOLD, 0.11))
                point = [(x - 13, area.bottom + 13), (x + 13, area.bottom + 13), (x, area.bottom - 3)]
                canvas.polygon(point, theme.GOLD)
            paint_bag(canvas, (x, y), size * (0.95 if bag.id == self._bag else 0.76 if is_pointed else 0.7), bag.id)
            if lock:
                _paint_lock(canvas, (x + size * 0.22, y + size * 0.22), size * 0.17)

    def _paint_bag_held(self, canvas: Canvas, area: Rect) -> None:
        bag, x, is_compact = STARTING_BAGS[self._bag], area.middle[0], canvas.overlay.is_compact
        canvas.text(bag.name, (x, area.y + 0.21 * area.height), LEAD if is_compact else HEADING, theme.GOLD, align=0.5)
        style = canvas.typesetter.largest(
            bag.text, area.width - 16, BODY, SMALL, SMALL._replace(size=13), SMALL._replace(size=12)
        )
        canvas.text(bag.text, (x, area.y + 0.43 * area.height), style, align=0.5, most=area.width - 16)
        pitch = min(0.36 * area.height, (area.width - 40) / len(bag.dice))
        for place, kind in enumerate(sorted(bag.dice, key=bag.dice.index)):
            spot = Rect(x + pitch * (place - len(bag.dice) / 2), area.y + 0.58 * area.height, pitch, pitch)
            explain_die(canvas, spot, kind)
            icons.die(canvas, spot.middle, 0.86 * pitch, kind, self._context.settings.vision)

    def _paint_stakes(self, canvas: Canvas, area: Rect) -> None:
        canvas.line((area.x + 24, area.y), (area.right - 24, area.y), 1.5, theme.FAINT)
        pitch, y = 0.72 * area.height, area.middle[1]
        for number, (stake, colour) in enumerate(zip(STAKES, STAKE_COLOURS, strict=True), start=1):
            spot = Rect(area.x + 20 + pitch * (number - 1), y - pitch / 2, pitch, pitch)
            lock = (
                tr("Win with the {stake} to open it.", stake=STAKES[number - 2].name)
                if number > self._opened.top_stake
                else ""
            )
            note = tr("The hardships of the chips before it apply too.") if number > 2 else ""
            tooltip = Tooltip(stake.name, stake.text, note, lock)
            is_pointed = canvas.hotspot(spot, partial(self._choose, self._bag, number), subject=tooltip)
            if number == self._stake:
                canvas.disc((spot.middle[0], y + 1), pitch * 0.49, theme.GOLD)
            radius = pitch * (0.42 if is_pointed or number == self._stake else 0.36)
            paint_chip(canvas, spot.middle, radius, theme.mixed(colour, theme.SHEET, 0.45 * bool(lock)))
            if lock:
                _paint_lock(canvas, spot.middle, radius * 0.62)
        stake, x = STAKES[self._stake - 1], spot.right + 18
        canvas.text(stake.name, (x, y - 11), LABEL, theme.GOLD)
        canvas.text(
            stake.text,
            (x, y + 12),
            canvas.typesetter.largest(stake.text, area.right - x - 8, SMALL, SMALL._replace(size=13)),
            most=area.right - x - 8,
        )

    def _paint_buttons(self, canvas: Canvas, area: Rect) -> None:
        going, old, side = self._context.going, self._unfinished, 0.25 * area.width
        main = Rect(area.x, area.y, area.width - (side + 12) * (2 if old else 1), area.height)
        label = tr("Continue at tower {number}", number=old.towers + 1) if old else tr("Start a run")
        ink, _ = widgets.button_face(canvas, main, going(ToStoredRun(old)) if old else self._begin, is_main=True)
        canvas.text(
            label,
            main.middle,
            canvas.typesetter.largest(label, main.width - 24, HEADING, LEAD),
            ink,
            align=0.5,
            most=main.width - 24,
        )
        if old:
            widgets.button(canvas, Rect(main.right + 12, area.y, side, area.height), tr("New run"), self._begin)
        daily = Rect(area.right - side, area.y, side, area.height)
        (ink, soft), (x, y) = widgets.button_face(canvas, daily, going(ToDailyRun(today()))), daily.middle
        canvas.text(tr("Daily run"), (x, y - 9), LABEL, ink, align=0.5, most=side - 10)
        canvas.text(self._daily_note(), (x, y + 11), SMALL._replace(size=13), soft, align=0.5, most=side - 10)

    def _daily_note(self) -> str:
        setup = daily_setup(today().isoformat())
        first_try = next((each for each in self._stored if each.setup == setup and not each.chose_seed), None)
        if not first_try:
            return tr("the same for everyone")
        if first_try.is_over:
            return plural(first_try.towers, "{count} tower won today", "{count} towers won today")
        return tr("at tower {number}", number=first_try.towers + 1)

    def _paint_foot(self, canvas: Canvas, area: Rect) -> None:
        going, style = self._context.going, TAG._replace(size=17)
        canvas.box(Rect(-4, area.y, area.width + 8, area.height + 4), theme.PANEL, 1)
        links: dict[str, Action] = {
            tr("Charms: {found} of {count}", found=self._found, count=len(CHARMS)): going(ToCollection()),
            tr("Past runs"): going(Page.PAST_RUNS),
            tr("How to play"): going(Page.RUN_RULES),
            tr("Menu"): going(Page.MENU),
        }
        widths = [canvas.typesetter.width(label, style) + 44 for label in links]
        x = area.middle[0] - sum(widths) / 2
        for (label, action), width in zip(links.items(), widths, strict=True):
            widgets.link(canvas, Rect(x, area.middle[1] - 17, width, 34), label, action, style)
            x += width


def _lock_of_bag(wins: int) -> str:
    if wins > 1:
        return plural(wins, "Win {count} run to open it.", "Win {count} runs to open it.")
    return tr("Win a run to open it.") if wins == 1 else ""


def _paint_marquee(canvas: Canvas, area: Rect) -> None:
    """Paint the mode's name on a sign with bulbs round it."""
    is_compact, (x, _) = canvas.overlay.is_compact, area.middle
    width, height = (330, 62) if is_compact else (520, 132)
    sign = Rect(x - width / 2, area.y + 4, width, height)
    paint_plate(canvas, sign, is_lit=True, colour=theme.rgba("5c1226"))
    inner, pitch = sign.inset(8 if is_compact else 13), 16 if is_compact else 26
    across, down = round(inner.width / pitch), round(inner.height / pitch)
    for column in range(across + 1):
        for row in range(down + 1) if column in (0, across) else (0, down):
            bulb = inner.x + inner.width * column / across, inner.y + inner.height * row / down
            canvas.disc(bulb, pitch * 0.3, theme.faded(theme.GOLD, 0.25))
            canvas.disc(bulb, pitch * 0.16, theme.CREAM)
    if is_compact:
        canvas.text(
            tr("High Roller"), sign.middle, TextStyle(34, is_bold=True), theme.GOLD, align=0.5, most=inner.width - 30
        )
    else:
        canvas.text(
            tr("High Roller"),
            (x, sign.y + 55),
            TextStyle(58, is_bold=True),
            theme.GOLD,
            align=0.5,
            most=inner.width - 30,
        )
        motto = tr("Win {count} towers to beat the house.", count=len(TARGETS))
        canvas.text(motto, (x, sign.y + 98), BODY, align=0.5, most=inner.width - 30)


def _paint_lock(canvas: Canvas, middle: Point2D, radius: float) -> None:
    with canvas.over_pictures():
        canvas.disc(middle, radius, theme.SHEET)
        widgets.padlock(canvas, middle, 1.2 * radius, theme.MUTED)
