"""Watching a recorded game."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from diedie.campaign.course import Course
from diedie.profile.sitting import Sitting
from diedie.tower.record import Record, replay
from diedie.ui import theme, widgets
from diedie.ui.canvas import Canvas
from diedie.ui.flat import Rect
from diedie.ui.screens import hud, result
from diedie.ui.screens.table import Key, TableScreen

if TYPE_CHECKING:
    from diedie.ui.screens.guide import Guide

_SECONDS_A_TURN = 1.2
_SPEEDS = (1, 2, 4, 8)
_MOST_NOTCHES = 60


class Replay(TableScreen):
    def __init__(self, guide: Guide, record: Record, back: Sitting | None) -> None:
        self._record, self._games, self._back = record, list(replay(record)), back
        listed = (each.id for each in guide.shell.campaign if each.title == record.level.title)
        course = back.attempt.course if back else Course(next(listed, ""), record.level)
        super().__init__(guide, course, self._games[0], "Replay")
        self._timeline, self._line = self.new_canvas(), self.new_canvas()
        self.turn, self.is_paused, self.speed = 0, False, _SPEEDS[0]
        self._clock = 0.0

    @property
    def _is_at_end(self) -> bool:
        return self.turn == len(self._record.turns)

    def keys(self) -> list[Key]:
        return [
            Key("Space", "Again" if self._is_at_end else "Play" if self.is_paused else "Pause", self._play_or_pause),
            Key("Z", "Step back", self._step_back if self.turn else None),
            Key("Y", "Step on", None if self._is_at_end else self._step_on),
            Key("S", f"Speed: {self.speed}x", self._speed_up),
            Key("R", "From the start", self._restart),
            *([Key("W", "Back to the game", self._leave)] if self._back else []),
            Key("M", "Menu", self.guide.menu),
            Key("Esc", "Quit", self.shell.engine.stop),
        ]

    def update(self, seconds: float) -> None:
        if not self.is_paused and not self._is_at_end:
            self._clock += seconds * self.speed
            if self._clock >= _SECONDS_A_TURN:
                self._advance()
        game = self._games[self.turn]
        self.show_game(seconds, game, speed=self.speed)
        is_told = self._is_at_end and not self.view.tower.is_popping
        ending = f"{result.HEADLINES[game.outcome].rstrip('!')}. {result.what_happened(game)}"
        self._line.show(hud.paint_line if is_told else None, is_told and ending, theme.CREAM)
        self._timeline.show(self._paint_timeline, self.turn)

    def _paint_timeline(self, canvas: Canvas, turn: int) -> None:
        area, turns = hud.DEAL._replace(y=hud.DEAL.bottom + 10, height=70), len(self._record.turns)
        widgets.panel(canvas, area)
        canvas.text(f"{turn} of {turns} turns played", (area.x + hud.PAD, area.y + 22), widgets.SMALL)
        track = Rect(area.x + hud.PAD, area.y + 44, area.width - 2 * hud.PAD, 10)
        widgets.meter(canvas, track, turn / max(1, turns), theme.GOLD)
        notches = min(turns, _MOST_NOTCHES)
        for notch in range(notches + 1):
            width = track.width / max(1, notches)
            spot = Rect(track.x + (notch - 0.5) * width, track.y - 10, width, 30)
            canvas.hotspot(spot, partial(self._go_to, round(notch * turns / max(1, notches))))

    def _advance(self) -> None:
        self._clock = 0.0
        self.turn += 1
        self.view.play(self._record.turns[self.turn - 1], self._games[self.turn])

    def _go_to(self, turn: int) -> None:
        self.turn, self.is_paused, self._clock = turn, True, 0.0
        self.view.show(self._games[turn])

    def _restart(self) -> None:
        self._go_to(0)
        self.is_paused = False

    def _play_or_pause(self) -> None:
        if self._is_at_end:
            self._restart()
        else:
            self.is_paused = not self.is_paused

    def _step_back(self) -> None:
        self._go_to(self.turn - 1)

    def _step_on(self) -> None:
        self.is_paused = True
        self._advance()

    def _speed_up(self) -> None:
        self.speed = _SPEEDS[(_SPEEDS.index(self.speed) + 1) % len(_SPEEDS)]

    def _leave(self) -> None:
        if self._back:
            self.guide.play(self._back)
