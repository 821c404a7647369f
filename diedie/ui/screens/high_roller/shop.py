"""The shop lays its wares out on a counter, each with its price. A click buys one."""

from collections.abc import Callable
from functools import partial

from diedie.high_roller import shop, tuning
from diedie.high_roller.charms import Charm
from diedie.high_roller.choices import Buy, LeaveShop, Objection, RemoveDie, Restock, RunChoice, SellCharm
from diedie.high_roller.rules import objection_to, swaps_for
from diedie.high_roller.run import Run
from diedie.high_roller.towers import offers
from diedie.high_roller.wares import Engraving, Token, Ware
from diedie.session.high_roller import RunSession
from diedie.ui.screens.context import Context
from diedie.ui.screens.high_roller import counter
from diedie.ui.screens.high_roller.bag import BagDialog, DieChoice
from diedie.ui.screens.high_roller.counter import PriceTag
from diedie.ui.screens.high_roller.flight import Flight
from diedie.ui.screens.high_roller.frame import RunFrame, paint_lesson
from diedie.ui.screens.high_roller.holdings import run_area, shelf_of
from diedie.ui.screens.high_roller.objects import describe, paint_dusk
from diedie.ui.screens.high_roller.swap import SwapDialog
from diedie.ui.screens.high_roller.table import CasinoTable
from diedie.ui.screens.high_roller.tooltips import Tooltip, TooltipLayer
from diedie.ui.screens.question import QuestionDialog
from diedie.ui.screens.routes import Page
from diedie.ui.screens.screen import KeyAction, Screen, ScreenKind
from diedie.ui.toolkit import widgets
from diedie.ui.toolkit.canvas import Action, Canvas
from diedie.ui.toolkit.geometry2d import Rect
from diedie.words import plural, tr

_REMOVAL = Tooltip(tr("Remove a die"), tr("The rest of your dice then come round more often."))
_PRICES_RISE = tr("If you buy it, the other charms here cost {rise} more.", rise=tuning.CHARM_RISE)
_RESTOCK = Tooltip(tr("New stock"), tr("Everything on the counter is replaced."))


class ShopScreen(Screen):
    """A ware keeps its place until there is new stock, so nothing slides under the pointer after a purchase."""

    kind = ScreenKind.MENU

    def __init__(self, context: Context, session: RunSession) -> None:
        super().__init__(context.overlay)
        self.way_back = context.going(Page.MENU)
        self._context, self._session, self._frame = context, session, RunFrame(context, session)
        self._canvas, self._flight, self._tooltips = self.new_canvas(), Flight(self.new_canvas()), TooltipLayer(self)
        self._table = CasinoTable(context.stage, context.camera)
        self._laid_out = session.stock_before_purchases()
        # In a first run every charm is new, so saying so would be noise.
        self._marks_new_charms = any(each.is_over for each in context.profile.runs.all())

    def keys(self) -> list[KeyAction]:
        return self._frame.keys()

    def update(self, seconds: float) -> None:
        vision = self._context.settings.vision
        self._flight.advance(seconds, vision)
        self._canvas.show(self._paint, len(self._session.run.steps), self._flight.ware, vision)
        self._table.advance(seconds, self._canvas.whole)
        self._tooltips.show()

    def _paint(self, canvas: Canvas, *_: object) -> None:
        run, vision, area = self._session.run, self._context.settings.vision, run_area(canvas)
        charms = [each for each in self._laid_out if isinstance(each, Charm)]
        others = [each for each in self._laid_out if not isinstance(each, Charm)]
        paint_dusk(canvas)
        places = counter.paint_counter(canvas, area, len(charms), len(others))
        for place, ware in zip(places.charms + places.others, [*charms, *others], strict=True):
            if ware not in run.stock:
                counter.paint_sold(canvas, place)
            elif isinstance(ware, Charm):
                is_new = self._marks_new_charms and ware.id not in self._session.found_before
                counter.paint_charm_card(canvas, place, ware, self._tag_of(ware, place), is_new)
            else:
                counter.paint_small_ware(canvas, place, ware, self._tag_of(ware, place), vision)
        removal = self._tag(shop.removal_price(run), _objection_for_every_die(run, RemoveDie), self._ask_what_to_remove)
        counter.paint_removal(canvas, places.removal, _REMOVAL, removal, vision)
        restock = self._tag(shop.restock_price(run), objection_to(run, Restock()), self._restock)
        counter.paint_restock(canvas, places.restock, _RESTOCK, restock)
        if lesson := self._frame.teacher.due:
            paint_lesson(canvas, places.sign, lesson.text.format(target=offers(run)[0].target))
        else:
            counter.paint_sign(canvas, places.sign, run)
        width, height = (150, 42) if canvas.overlay.is_compact else (220, 58)
        shelf = shelf_of(canvas, spare=width)
        self._frame.paint(canvas, self._flight.before_landing(run), shelf, self._ask_to_sell)
        button = Rect(area.right - width, shelf.bag.middle[1] - height / 2 - 1, width, height)
        widgets.button(canvas, button, tr("Next tower"), partial(self._frame.choose, LeaveShop()), is_main=True)

    def _tag_of(self, ware: Ware, place: Rect) -> PriceTag:
        run = self._session.run
        if isinstance(ware, Engraving):
            objection, buy = (
                _objection_for_every_die(run, partial(Buy, ware.id)),
                partial(self._ask_what_to_engrave, ware),
            )
        elif isinstance(ware, Charm) and len(run.charms) == tuning.CHARM_SLOTS:
            objection = None if swaps_for(run, ware) else Objection.TOO_DEAR
            buy = partial(self._ask_what_to_swap, ware, place)
        else:
            objection, buy = objection_to(run, Buy(ware.id)), partial(self._buy, ware, place)
        raises_prices = isinstance(ware, Charm) and shop.charms_sold(run) < tuning.CHARMS_ON_SALE - 1 and not objection
        tag = self._tag(shop.price_of(run, ware), objection, buy)
        return tag._replace(note=_PRICES_RISE) if raises_prices else tag

    def _tag(self, price: int, objection: Objection | None, buy: Action) -> PriceTag:
        return PriceTag(price, objection, partial(self._context.sounds.play, "refuse") if objection else buy)

    def _buy(self, ware: Ware, place: Rect) -> None:
        self._trade(Buy(ware.id))
        run, shelf = self._session.run, shelf_of(self._canvas, spare=1)
        if isinstance(ware, Charm):
            slot = shelf.charms[len(run.charms) - 1]
        else:
            slot = shelf.tokens[len(run.tokens) - 1] if isinstance(ware, Token) else shelf.bag
        if not self._context.settings.reduced_motion:
            self._flight.begin(ware, place, slot)

    def _trade(self, choice: RunChoice) -> None:
        self._flight.land()
        self._frame.choose(choice)
        self._context.sounds.play("coin")

    def _restock(self) -> None:
        self._trade(Restock())
        self._context.sounds.play("roll")
        self._laid_out = self._session.run.stock

    def _ask_what_to_engrave(self, ware: Engraving) -> None:
        text = describe(ware).text
        self._ask_for_die(DieChoice(tr("Engrave which die?"), text, partial(Buy, ware.id), self._trade, ware.trait))

    def _ask_what_to_remove(self) -> None:
        self._ask_for_die(
            DieChoice(tr("Remove which die?"), tr("It leaves your bag for good."), RemoveDie, self._trade)
        )

    def _ask_for_die(self, asked: DieChoice) -> None:
        self._context.dialogs.open(BagDialog(self._context, self._session.run, asked))

    def _ask_what_to_swap(self, wanted: Charm, place: Rect) -> None:
        def swap(sold: Charm) -> None:
            self._frame.choose(SellCharm(sold.id))
            self._buy(wanted, place)

        self._context.dialogs.open(SwapDialog(self._context, self._session.run, wanted, swap))

    def _ask_to_sell(self, charm: Charm) -> None:
        price = shop.resale_price(self._session.run, charm)
        sell = plural(price, "Sell for {count} coin", "Sell for {count} coins")
        answers: dict[str, Action] = {sell: partial(self._trade, SellCharm(charm.id)), tr("Keep it"): lambda: None}
        self._context.dialogs.open(
            QuestionDialog(self._context, tr("Sell {name}?", name=charm.name), [charm.text], answers)
        )


def _objection_for_every_die(run: Run, choice_for: Callable[[str], RunChoice]) -> Objection | None:
    """Give the reason why no die of the bag will do for this choice, or None if one will."""
    objections = [objection_to(run, choice_for(str(kind))) for kind in dict.fromkeys(run.dice)]
    return objections[0] if all(objections) else None
