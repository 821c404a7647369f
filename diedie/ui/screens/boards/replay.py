"""Watching a recorded board game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diedie.match.record import Record
from diedie.match.replay import replay
from diedie.profile.controls import Command, Where
from diedie.ui.canvas import Action
from diedie.ui.screen import Key
from diedie.ui.screens.boards.board import BoardScreen
from diedie.ui.screens.playback import Playback

if TYPE_CHECKING:
    from diedie.ui.screens.guide import Guide

_SECONDS_A_STEP = 1.0


class BoardReplay(BoardScreen):
    def __init__(self, guide: Guide, record: Record, back: Action | None) -> None:
        self._record, self._steps, self._back = record, list(replay(record)), back
        super().__init__(guide, self._steps[0].game, f"{record.kind.label}: replay")
        self._timeline = self.new_canvas()
        self._playback = Playback(len(self._steps) - 1, _SECONDS_A_STEP, self._stepped, self._jumped)

    @property
    def where(self) -> Where:
        return Where.REPLAY

    def keys(self) -> list[Key]:
        scores = Key(Command.SCORES, "Top ten", self._show_scores)
        way_out = Key(Command.WATCH, "Back", self._back) if self._back else scores
        return [
            *self._playback.keys(),
            Key(Command.SAVE_GIF, "GIF", self._save_gif),
            way_out,
            *self.guide.leaving_keys(),
        ]

    def update(self, seconds: float) -> None:
        playback = self._playback
        if not self.shell.dialog:
            playback.update(seconds)
        self.show_game(seconds * playback.speed, self._steps[playback.place].game, bonus_dice=None)
        self._timeline.show(playback.paint, playback.place, "steps")

    def _stepped(self) -> None:
        before, step = self._steps[self._playback.place - 1 : self._playback.place + 1]
        self.react(before.game, step.game, step.breakdown)

    def _jumped(self) -> None:
        earlier = reversed(self._steps[: self._playback.place + 1])
        self.last = next((step.breakdown for step in earlier if step.breakdown), None)

    def _save_gif(self) -> None:
        self.shell.album.save_gif(self._record)

    def _show_scores(self) -> None:
        self.guide.lobby(self._record.kind, self._record.mode)
