"""With every slot full, this dialog asks which charm to sell for a new one."""

from collections.abc import Callable
from functools import partial

from diedie.high_roller import shop
from diedie.high_roller.charms import Charm
from diedie.high_roller.choices import Objection
from diedie.high_roller.rules import swaps_for
from diedie.high_roller.run import Run
from diedie.ui.art.charms import paint_charm
from diedie.ui.screens.context import Context
from diedie.ui.screens.dialog import Dialog
from diedie.ui.screens.high_roller.holdings import tell_worth
from diedie.ui.screens.high_roller.objects import VELVET, paint_coins
from diedie.ui.screens.high_roller.tooltips import Tooltip, TooltipLayer
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.column import Column
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.widgets import LABEL, SMALL
from diedie.words import tr

_ROW, _PRICE = 76, 70


class SwapDialog(Dialog):
    """Lists the charms that are held, with what the shop pays for each, under the one that is wanted."""

    width = 760.0

    def __init__(self, context: Context, run: Run, wanted: Charm, sell: Callable[[Charm], None]) -> None:
        super().__init__(context)
        self._run, self._wanted, self._sell, self._tooltips = run, wanted, sell, TooltipLayer(self)
        self.title = tr("Sell which charm for it?")

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._tooltips.show()

    def paint(self, column: Column) -> None:
        run, canvas, possible = self._run, column.canvas, swaps_for(self._run, self._wanted)
        _paint_row(canvas, column.take(_ROW), self._wanted, shop.price_of(run, self._wanted))
        for charm in (held.charm for held in run.charms):
            row = column.take(_ROW, gap=6)
            if charm in possible:
                is_lit = canvas.hotspot(row, partial(self._choose, charm))
            else:
                refuse, is_lit = partial(self.context.sounds.play, "refuse"), False
                canvas.hotspot(row, refuse, subject=Tooltip(objection=Objection.TOO_DEAR))
            canvas.box(row, theme.mixed(VELVET, theme.CREAM, 0.12 * is_lit), 14)
            _paint_row(canvas, row, charm, shop.resale_price(run, charm), tell_worth(run, charm))

    def _choose(self, charm: Charm) -> None:
        self.dismiss()
        self._sell(charm)


def _paint_row(canvas: Canvas, row: Rect, charm: Charm, coins: int, worth: str = "") -> None:
    x, y = row.x + _ROW + 4, row.middle[1]
    paint_charm(canvas, (row.x + _ROW / 2, y), _ROW - 12, charm.id)
    lines, style = canvas.typesetter.block(charm.text, SMALL, row.right - _PRICE - x, most_lines=2)
    top = y - (LABEL.leading + len(lines) * SMALL.leading) / 2
    canvas.lines(lines, (x, canvas.lines([charm.name], (x, top), LABEL, theme.GOLD)), style)
    canvas.text(worth, (row.right - _PRICE, top + LABEL.leading / 2), SMALL, theme.HINT, align=1)
    paint_coins(canvas, (row.right - _PRICE / 2, y), coins, LABEL)
