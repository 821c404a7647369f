"""Watching a recorded tower game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diedie.campaign.course import Course
from diedie.profile.controls import Command, Where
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

    @property
    def where(self) -> Where:
        return Where.REPLAY

    def keys(self) -> list[Key]:
        back = [Key(Command.WATCH, "Back", self._leave)] if self._back else []
        return [*self._playback.keys(), Key(Command.SAVE_GIF, "GIF", self._save_gif), *back, *self.guide.leaving_keys()]

    def update(self, seconds: float) -> None:
        playback = self._playback
        if not self.shell.dialog:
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

    def _save_gif(self) -> None:
        self.shell.album.save_gif(self._record)

    def _leave(self) -> None:
        if self._back:
            self.guide.play(self._back)
