"""This module keeps the strip of a run's belongings in step with the game, and lets its charms act."""

from collections.abc import Callable, Iterator, Sequence
from math import pi, sin
from typing import NamedTuple

from diedie.high_roller.rules import coins_earned
from diedie.high_roller.run import Run, RunTower
from diedie.high_roller.wares import Token
from diedie.tower.rules import Game
from diedie.ui.input.commands import Command
from diedie.ui.input.focus import FocusStop
from diedie.ui.scene.tower.points_count import RuleStep
from diedie.ui.screens.context import Context
from diedie.ui.screens.screen import KeyAction, Screen
from diedie.ui.screens.tower.belongings import Explanation, belongings_of, factor_text
from diedie.ui.screens.tower.flying_points import paint_pill, pill_round
from diedie.ui.screens.tower.panels.belongings import paint_belongings, paint_explanation
from diedie.ui.screens.tower.table import TowerTable
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.theme import Rgba
from diedie.ui.toolkit.widgets import LABEL, LEAD, TAG
from diedie.words import number, plural, tr

_JUMP_SECONDS, _NEWS_SECONDS = 0.36, 1.4
_MULTIPLIES = theme.rgba("ff9d5c")


class Deed(NamedTuple):
    """A charm, a twist or the bag has just done this."""

    source: str
    text: str
    colour: Rgba

    @classmethod
    def of(cls, step: RuleStep) -> "Deed":
        text = number(step.gain, "+,") if step.factor is None else factor_text(step.factor)
        return cls(step.source, text, theme.MUTED if step.gain < 0 else _MULTIPLIES if step.factor else theme.HINT)


class BelongingsView:
    """Shows the strip, explains what is pointed at, and lets the keyboard step along it."""

    def __init__(self, screen: Screen, context: Context, table: TowerTable, use: Callable[[Token], None]) -> None:
        self.explained: Rect | None = None  # the area of the card, while there is one
        self._screen, self._context, self._table, self._use = screen, context, table, use
        self._strip, self._deeds, self._card = (screen.new_canvas() for _ in range(3))
        self._stop: FocusStop | None = None
        self._news: list[Deed] = []  # of coins and growth, which is told once the points have been counted
        self._news_age = 0.0

    def keys(self) -> list[KeyAction]:
        return [KeyAction(Command.BELONGINGS, tr("Charms"), self._step_focus)]

    def follow_turn(self, run_before: Run, tower: RunTower) -> None:
        """Take note of the coins that charms earned by the tower's last turn, and of those that it made grow."""
        before, after = tower.games[-2:]
        earned = coins_earned(run_before, before, tower.turns[-1], after)
        charges = zip(after.level.scoring.turn_rules, before.structure.charges, after.structure.charges, strict=True)
        grown = [rule.source for rule, old, new in charges if new > old and not after.is_over]
        # Translators: This flashes under a charm that has just become stronger.
        self._news_age, self._news = 0.0, [Deed(source, tr("Grows"), theme.GOOD) for source in grown]
        for source, coins in earned.items():
            self._news.append(Deed(source, plural(coins, "+{count} coin", "+{count} coins"), theme.GOLD))

    def show(self, run: Run, tower: RunTower, game: Game, seconds: float) -> None:
        context, panels, vision = self._context, self._table.panels, self._context.settings.vision
        deeds = list(self._deeds_now(seconds))
        jumping = () if context.stage.reduced_motion else deeds
        jumps = {deed.source: sin(pi * (age / _JUMP_SECONDS) ** 0.6) for deed, age in jumping if age < _JUMP_SECONDS}
        held = belongings_of(run, tower, game, context.input.choosing_key)
        key = context.keymap.name(Command.BELONGINGS) if context.input.is_off_mouse else ""
        areas = self._strip.show(paint_belongings, held, jumps, self._use, key, vision)
        panels.strip_areas, panels.strip_bottom = areas.panels, areas.bottom
        if self._stop:
            self._screen.focus.put_on(self._strip, self._stop.area)
            self._stop = None
        pointed = self._strip.pointed()
        if pointed and isinstance(pointed.subject, Explanation):
            self.explained = self._card.show(paint_explanation, pointed.subject, pointed.area, panels.clear, vision)
            self._deeds.clear()
        else:
            self.explained = None
            self._card.clear()
            self._deeds.show(_paint_deeds, [(deed, areas.sources[deed.source]) for deed, _ in deeds], panels.clear)

    def _deeds_now(self, seconds: float) -> Iterator[tuple[Deed, float]]:
        """Yield each deed that is to be shown, with its age in seconds."""
        if count := self._table.scene.payout.count:
            yield from ((Deed.of(step), age) for step, age in count.steps_shown)
        elif self._news and self._news_age < _NEWS_SECONDS:
            if seconds and not self._news_age:
                self._context.sounds.play("gem", loudness=0.6)
            self._news_age += seconds
            yield from ((deed, self._news_age) for deed in self._news)

    def _step_focus(self) -> None:
        """Choose the next thing on the strip. Any key that a game takes clears the focus, so `show` puts it there."""
        stops = [FocusStop(self._strip, each) for each in self._strip.hotspots if each.is_tab_stop]
        here, by = self._screen.focus.stop, -1 if self._context.input.is_held("shift") else 1
        place = stops.index(here) + by if here and here in stops else 0 if by > 0 else len(stops) - 1
        self._stop, self._context.input.is_off_mouse = stops[place] if 0 <= place < len(stops) else None, True


def _paint_deeds(canvas: Canvas, deeds: Sequence[tuple[Deed, Rect]], clear: Rect) -> None:
    """Paint each deed below its doer, and lower still if it would meet a later one."""
    taken = list[Rect]()
    for (_, text, colour), doer in reversed(deeds):
        style = canvas.typesetter.largest(text, 64, *(LEAD, LABEL, TAG)[canvas.overlay.is_compact :])
        area = pill_round(canvas, text, style, (doer.middle[0], clear.y + 16))
        area = area._replace(x=min(max(area.x, clear.x), clear.right - area.width))
        while any(map(area.meets, taken)):
            area = area.moved(0, 6)
        taken.append(area.inset(-3))
        paint_pill(canvas, area, text, style, colour)
