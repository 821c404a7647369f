"""A board game's front page: its modes, each with a way in, statistics and the top ten."""

from __future__ import annotations

from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING

from diedie.match.modes import GAMES_A_BONUS_DIE, Kind, Mode, Rules, rules_for
from diedie.ui import theme, widgets
from diedie.ui.canvas import Canvas
from diedie.ui.dialog import Dialog
from diedie.ui.flat import Rect
from diedie.ui.screens.boards.name import shown_name
from diedie.ui.screens.boards.panels import blurb
from diedie.ui.widgets import BODY, HEADING, LABEL, SMALL, TAG
from diedie.words import counted

if TYPE_CHECKING:
    from diedie.ui.screens.guide import Guide

_CHARTED = 24  # games
_LEFT = 420


class Lobby(Dialog):
    closing_keys = ("m", "t")

    def __init__(self, guide: Guide, kind: Kind, mode: Mode | None) -> None:
        super().__init__(guide.shell)
        self._guide, self._scores, self._kind = guide, guide.shell.scores, kind
        self.tabs, self._unfinished = kind.modes, self._scores.unfinished(kind)
        self.turn_to(mode or next((Mode(each) for each in self._unfinished if each in self.tabs), Mode.STANDARD))

    def turn_to(self, mode: Mode) -> None:
        self._rules = rules_for(self._kind, mode)

    def update(self, seconds: float) -> None:
        self.canvas.show(self._paint, self._rules)

    def press(self, button: str) -> None:
        if button in ("arrow_left", "arrow_right"):
            place = self.tabs.index(self._rules.mode) + (1 if button == "arrow_right" else -1)
            self.turn_to(self.tabs[place % len(self.tabs)])
        elif button in ("space", "enter"):
            self._guide.visit_board_game(self._rules)
        else:
            super().press(button)

    def _paint(self, canvas: Canvas, rules: Rules) -> None:
        guide = self._guide
        area = self.sheet(self._kind.label)
        tabs = [(mode.label, partial(self.turn_to, mode)) for mode in self.tabs]
        widgets.choices(canvas, area._replace(height=44), tabs, self.tabs.index(rules.mode))

        canvas.lines(canvas.lettering.wrapped(blurb(rules), BODY, _LEFT, most_lines=2), (area.x, area.y + 58), BODY)
        way_in, visit = Rect(area.x, area.y + 116, 250, 52), partial(guide.visit_board_game, rules)
        if rules.mode in self._unfinished:
            widgets.button(
                canvas, way_in, f"Continue at {self._unfinished[rules.mode]:,}", visit, "Space", is_main=True
            )
            widgets.button(
                canvas, Rect(area.x + 260, way_in.y, 160, 52), "New game", partial(guide.begin_board_game, rules)
            )
        else:
            widgets.button(canvas, way_in, "Play", visit, "Space", is_main=True)
        self._paint_statistics(canvas, Rect(area.x, area.y + 186, _LEFT, 316), rules)
        self._paint_top_ten(canvas, Rect(area.x + _LEFT + 20, area.y + 58, area.width - _LEFT - 20, 444), rules)

        others = {"How to play": guide.board_rules, "Achievements": guide.board_achievements, "Settings": guide.colours}
        for place, (label, action) in enumerate(others.items()):
            widgets.button(canvas, Rect(area.x + 170 * place, area.bottom - 44, 160, 42), label, action)
        if self._kind is Kind.BINGO:
            due = GAMES_A_BONUS_DIE - self._scores.bingo_games() % GAMES_A_BONUS_DIE
            held = f"{counted(self._scores.bonus_dice(), 'Bonus Die', 'Bonus Dice')}; another in {counted(due, 'game')}"
            canvas.text(held, (area.right, area.bottom - 23), BODY, theme.MUTED, align=1)

    def _paint_statistics(self, canvas: Canvas, area: Rect, rules: Rules) -> None:
        statistics, recent = self._scores.statistics(rules), self._scores.recent(rules, _CHARTED)
        figures = {
            "played": statistics.games,
            "mean score": statistics.mean,
            "best score": statistics.best,
            **({"fewest rolls": statistics.fewest_rolls} if rules.plays_until_full else {}),
            "boards filled": statistics.boards_filled,
            "lines": statistics.lines,
            "most lines at once": statistics.most_lines,
        }
        canvas.box(area, theme.CARD, 14)
        upper = len(figures) - 3
        for place, (name, value) in enumerate(figures.items()):
            row, column, across = (0, place, upper) if place < upper else (1, place - upper, 3)
            x, y = area.x + area.width * (column + 0.5) / across, area.y + 32 + 68 * row
            canvas.text(f"{value:,}", (x, y), HEADING, theme.GOLD, align=0.5)
            canvas.text(name, (x, y + 25), SMALL._replace(size=14), theme.MUTED, align=0.5)

        chart = Rect(area.x + 16, area.y + 186, area.width - 32, area.height - 202)
        canvas.text("Recent scores", (chart.x, chart.y - 18), TAG, theme.MUTED)
        canvas.box(chart.inset(-4), theme.SHADE, 8)
        if recent:
            canvas.text(f"up to {max(recent):,}", (chart.right, chart.y - 18), TAG, theme.MUTED, align=1)
        for place, score in enumerate(recent):
            step, height = chart.width / _CHARTED, max(3, chart.height * score / max(1, *recent))
            colour = theme.GOLD if place == len(recent) - 1 else theme.MUTED
            canvas.box(Rect(chart.x + step * place + 2, chart.bottom - height, step - 4, height), colour, 3)

    def _paint_top_ten(self, canvas: Canvas, area: Rect, rules: Rules) -> None:
        entries = self._scores.top_ten(rules)
        canvas.box(area, theme.CARD, 14)
        canvas.text("Top ten", (area.x + 16, area.y + 24), LABEL, theme.GOLD)
        hint = "Click a game to watch it" if entries else "Finish a game to get here"
        canvas.text(hint, (area.right - 16, area.y + 25), SMALL, theme.MUTED, align=1)
        for place in range(10):
            row = Rect(area.x + 6, area.y + 46 + 39 * place, area.width - 12, 37)
            y = row.middle[1]
            canvas.text(str(place + 1), (row.x + 28, y), TAG, theme.MUTED, align=1)
            for entry in entries[place : place + 1]:
                if canvas.hotspot(row, partial(self._guide.watch_saved_board_game, entry.key)):
                    canvas.box(row, theme.FAINT, 8)
                canvas.text(shown_name(entry.name), (row.x + 42, y), BODY, most=226)
                day = f"{datetime.fromtimestamp(entry.ended_at):%Y-%m-%d}"
                canvas.text(day, (row.right - 114, y), SMALL._replace(size=14), theme.MUTED, align=1)
                canvas.text(f"{entry.score:,}", (row.right - 30, y), LABEL, align=1, most=78)
                widgets.pointer_mark(canvas, (row.right - 14, y), 11, theme.GOLD)
