"""Watching a recorded tower game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diedie.campaign.course import Course
from diedie.profile.sitting import Sitting
from diedie.tower.record import Record, replay
from diedie.ui import theme
from diedie.ui.screen import Key
from diedie.ui.screens import hud, result
from diedie.ui.screens.playback import Playback
from diedie.ui.screens.table import TableScreen

if TYPE_CHECKING:
    from diedie.ui.screens.guide import Guide

_SECONDS_A_TURN = 1.2


class Replay(TableScreen):
    def __init__(self, guide: Guide, record: Record, back: Sitting | None) -> None:
        self._record, self._games, self._back = record, list(replay(record)), back
        listed = (each.id for each in guide.shell.campaign if each.title == record.level.title)
        course = back.attempt.course if back else Course(next(listed, ""), record.level)
        super().__init__(guide, course, self._games[0], "Replay")
        self._timeline, self._remarks = self.new_canvas(), self.new_canvas()
        self._playback = Playback(len(record.turns), _SECONDS_A_TURN, self._stepped, self._jumped)

    def keys(self) -> list[Key]:
        back = [Key("W", "Back to the game", self._leave)] if self._back else []
        leave = Key("M", "Menu", self.guide.menu), Key("Esc", "Quit", self.shell.engine.stop)
        return [*self._playback.keys(), *back, *leave]

    def update(self, seconds: float) -> None:
        playback = self._playback
        playback.update(seconds)
        game = self._games[playback.place]
        self.show_game(seconds, game, speed=playback.speed)
        is_told = playback.is_at_end and not self.view.tower.is_popping
        ending = f"{result.HEADLINES[game.outcome].rstrip('!')}. {result.what_happened(game)}"
        self._remarks.show(hud.paint_remarks, self.view.orbit.clear, *[(ending, theme.CREAM)] * is_told)
        self._timeline.show(playback.paint, playback.place, "turns")

    def _stepped(self) -> None:
        place = self._playback.place
        self.view.play(self._record.turns[place - 1], self._games[place])

    def _jumped(self) -> None:
        self.view.show(self._games[self._playback.place])

    def _leave(self) -> None:
        if self._back:
            self.guide.play(self._back)
