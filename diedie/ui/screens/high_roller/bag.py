"""This dialog lays out the dice in a run's bag, to look at, or to choose one to engrave or remove."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from diedie.high_roller import tuning
from diedie.high_roller.choices import RunChoice
from diedie.high_roller.rules import objection_to
from diedie.high_roller.run import Run
from diedie.high_roller.wares import with_trait
from diedie.tower.dice import DieKind, Trait
from diedie.ui.art import icons
from diedie.ui.screens.context import Context
from diedie.ui.screens.dialog import Dialog
from diedie.ui.screens.high_roller.objects import VELVET, describe_die
from diedie.ui.screens.high_roller.tooltips import TooltipLayer, explain
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.column import Column
from diedie.ui.toolkit.geometry2d import Rect
from diedie.words import tr


class DieChoice(NamedTuple):
    """The shop asks this of the player when a purchase is for one die of the bag."""

    title: str
    text: str
    choice_for: Callable[[str], RunChoice]  # given the die's name
    make: Callable[[RunChoice], None]
    trait: Trait | None = None  # that the die would gain


class BagDialog(Dialog):
    """Shows every die as an object. When one is to be chosen, those that would be refused are dark."""

    width = 680.0

    def __init__(self, context: Context, run: Run, asked: DieChoice | None = None) -> None:
        super().__init__(context)
        self._run, self._asked, self._tooltips = run, asked, TooltipLayer(self)
        self.title = asked.title if asked else tr("Your bag")

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._tooltips.show()

    def paint(self, column: Column) -> None:
        run, bag = self._run, tuning.STARTING_BAGS[self._run.setup.bag]
        column.paragraph(self._asked.text if self._asked else tr("Every tower draws your hand from these dice."))
        with column.panel(VELVET) as cloth:
            across = 6 if len(run.dice) <= 18 and not column.canvas.overlay.is_compact else 8
            size = cloth.width / across - 6
            for tile, kind in zip(cloth.grid(len(run.dice), size - 1, size, gap=6), run.dice, strict=True):
                self._paint_die(column.canvas, tile, kind)
        if bag.effects and not self._asked:
            column.heading(bag.name)
            column.paragraph(bag.text, colour=theme.MUTED)

    def _paint_die(self, canvas: Canvas, tile: Rect, kind: DieKind) -> None:
        asked, vision, tooltip = self._asked, self.context.settings.vision, describe_die(kind)
        if not asked:
            is_pointed = explain(canvas, tile, tooltip)
        elif objection := objection_to(self._run, asked.choice_for(str(kind))):
            canvas.hotspot(
                tile, partial(self.context.sounds.play, "refuse"), subject=tooltip._replace(objection=objection)
            )
            icons.die(canvas, tile.middle, tile.width * 0.6, kind, vision)
            canvas.box(tile.inset(4), theme.faded(VELVET, 0.7))
            return
        else:
            after = (with_trait(kind, asked.trait) if asked.trait else None) or kind
            choose = partial(self._choose, asked, asked.choice_for(str(kind)))
            if is_pointed := canvas.hotspot(tile, choose, subject=describe_die(after)):
                kind = after
        icons.die(canvas, tile.middle, tile.width * (0.88 if is_pointed else 0.76), kind, vision)

    def _choose(self, asked: DieChoice, choice: RunChoice) -> None:
        self.dismiss()
        asked.make(choice)
