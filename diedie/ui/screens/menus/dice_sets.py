"""This dialog shows the sets of dice that stars earn, and lets the player choose one."""

from dataclasses import replace
from functools import partial

from diedie.profile.settings import DiceSet
from diedie.session.rewards import STARS_FOR, next_set, sets_earned
from diedie.ui.art.dice_sets import SET_NAMES, sample_of
from diedie.ui.engine import assets
from diedie.ui.screens.context import Context
from diedie.ui.screens.dialog import Dialog
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.column import Column
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.widgets import LEAD, SMALL
from diedie.words import capitalised, joined, plural, tr


class DiceSetsDialog(Dialog):
    """It stands at the side, so that the player sees the dice on the table change."""

    title, width, is_at_side = tr("Dice sets"), 420.0, True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._stars = context.profile.progress.journey().stars

    def paint(self, column: Column) -> None:
        is_compact = column.canvas.overlay.is_compact
        column.paragraph(_progress(self._stars), SMALL)
        column.y += 4
        for dice_set in STARS_FOR:
            self._paint_set(
                column.canvas, column.take(68 if is_compact else 100, gap=9 if is_compact else 14), dice_set
            )
        column.paragraph(tr("A set changes only how the dice look."), SMALL, theme.MUTED)

    def _choose(self, dice_set: DiceSet) -> None:
        self.context.change_settings(replace(self.context.settings, dice_set=dice_set))

    def _paint_set(self, canvas: Canvas, area: Rect, dice_set: DiceSet) -> None:
        is_earned, is_chosen = dice_set in sets_earned(self._stars), dice_set is self.context.settings.dice_set
        is_pointed = is_earned and canvas.hotspot(area, partial(self._choose, dice_set), is_main=is_chosen)
        if is_chosen:
            canvas.box(area.inset(-2.5), theme.GOLD, 14)
        canvas.box(area, theme.mixed(theme.CARD, theme.CREAM, 0.12 * is_pointed), 12)
        height = min(70, area.height - 10)
        sample = Rect(area.right - 3 * height - 8, area.middle[1] - height / 2, 3 * height, height)
        widgets.postcard(canvas, sample, assets.texture(sample_of(dice_set)), shade=0 if is_earned else 0.55)
        x, y, needed = area.x + 14, area.middle[1], STARS_FOR[dice_set]
        if is_earned:
            canvas.text(capitalised(SET_NAMES[dice_set]), (x, y - 11), LEAD, most=sample.x - x - 6)
            canvas.text(
                tr("In use") if is_chosen else tr("Earned"),
                (x, y + 13),
                SMALL,
                theme.GOLD if is_chosen else theme.MUTED,
                most=sample.x - x - 6,
            )
            return
        canvas.text(capitalised(SET_NAMES[dice_set]), (x, y - 17), LEAD, theme.MUTED, most=sample.x - x - 6)
        canvas.text(
            tr("{stars} of {most_stars} stars", stars=self._stars, most_stars=needed),
            (x, y + 5),
            SMALL,
            theme.MUTED,
            most=sample.x - x - 6,
        )
        widgets.meter(canvas, Rect(x, y + 19, sample.x - x - 12, 5), self._stars / needed, theme.GOLD)
        with canvas.over_pictures():
            canvas.disc(sample.middle, 21, theme.SHEET)
            widgets.padlock(canvas, sample.middle, 24, theme.CREAM)


def _progress(stars: int) -> str:
    held = plural(
        stars, "You have {count} star from levels and puzzles.", "You have {count} stars from levels and puzzles."
    )
    if ahead := next_set(stars):
        material, more = capitalised(SET_NAMES[ahead]), STARS_FOR[ahead] - stars
        # Translators: {material} is a dice set, such as "Wood", and {more} a number of stars.
        return joined([held, tr("{material} dice take {more} more.", material=material, more=more)])
    return joined([held, tr("You have earned every set.")])
