"""The collection shows every charm in its family. One that the player has never bought is only a shadow."""

from diedie.high_roller.charms import CHARMS, Family
from diedie.ui.art.charms import paint_charm
from diedie.ui.screens.context import Context
from diedie.ui.screens.dialog import Dialog
from diedie.ui.screens.high_roller.objects import VELVET, describe
from diedie.ui.screens.high_roller.tooltips import Tooltip, TooltipLayer, explain
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.column import Column
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.widgets import LABEL
from diedie.words import tr

_UNFOUND = Tooltip(text=tr("Buy this charm in a run to find it."))


class CollectionDialog(Dialog):
    """Each family has a tray of its own."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._found, self._tooltips = context.profile.runs.charms_found() & CHARMS.keys(), TooltipLayer(self)
        self.title = tr("Charms: {found} of {count}", found=len(self._found), count=len(CHARMS))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._tooltips.show()

    def paint(self, column: Column) -> None:
        canvas = column.canvas
        families = {family: [each for each in CHARMS.values() if each.family is family] for family in Family}
        most = max(map(len, families.values()))
        for tray, (family, charms) in zip(column.grid(len(families), 420, 122, 10), families.items(), strict=True):
            canvas.box(tray, VELVET, 14)
            canvas.text(family.value, (tray.x + 16, tray.y + 22), LABEL, theme.GOLD)
            pitch = min(76, (tray.width - 16) / most)
            for place, charm in enumerate(charms):
                spot, is_found = (
                    Rect(tray.x + 8 + pitch * place, tray.y + 77 - pitch / 2, pitch, pitch),
                    charm.id in self._found,
                )
                is_pointed = explain(canvas, spot, describe(charm) if is_found else _UNFOUND)
                paint_charm(canvas, spot.middle, pitch * (1.02 if is_pointed else 0.92), charm.id, is_found)
