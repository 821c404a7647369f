"""The player can watch a recorded board game."""

from typing import NamedTuple

from diedie.match.record import Record
from diedie.match.replay import replay
from diedie.session.board import BoardEvent
from diedie.ui.input.commands import Command, InputContext
from diedie.ui.screens.boards.table import BoardTable
from diedie.ui.screens.context import Context
from diedie.ui.screens.playback import Playback
from diedie.ui.screens.routes import ToLobby
from diedie.ui.screens.screen import KeyAction, Screen, ScreenKind
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Action
from diedie.ui.toolkit.column import Column
from diedie.words import plural, tr

_SECONDS_A_STEP = 1.0


class BoardReplayScreen(Screen):
    """This screen steps through a record's rolls, picks and locks. `back` leads to where it was opened from."""

    kind = ScreenKind.BOARD_REPLAY

    def __init__(self, context: Context, record: Record, back: Action | None) -> None:
        super().__init__(context.overlay)
        self._context, self._record, self._steps, self.way_back = context, record, list(replay(record)), back
        self.table = BoardTable(
            self, context, self._steps[0].game, tr("{game}: replay", game=record.kind.label), lambda _: []
        )
        self._playback = Playback(len(self._steps) - 1, _SECONDS_A_STEP, self._stepped, self._jumped)

    @property
    def input_context(self) -> InputContext:
        return InputContext.REPLAY

    def keys(self) -> list[KeyAction]:
        scores = KeyAction(
            Command.SCORES, tr("Top ten"), self._context.going(ToLobby(self._record.kind, self._record.mode))
        )
        return [
            *self._playback.keys(),
            KeyAction(Command.SAVE_GIF, "GIF", self._save_gif),
            scores,
            KeyAction(Command.WATCH, "", self.way_back),
            *self._context.leaving_keys(self.way_back),
        ]

    def update(self, seconds: float) -> None:
        playback = self._playback
        if not (self.is_covered or self.table.is_celebrating):
            playback.update(seconds)
        game = self._steps[playback.place].game
        self.table.show_tray(seconds * playback.speed, game)
        self.table.show_panels(game, _Timeline(playback, playback.place, len(self._steps) - 1))

    def close(self) -> None:
        super().close()
        self.table.tray.destroy()

    def _stepped(self) -> None:
        before, step = self._steps[self._playback.place - 1 : self._playback.place + 1]
        self.table.follow(BoardEvent(before.game, step.game, step.breakdown))

    def _jumped(self) -> None:
        self.table.jump_to(self._steps[self._playback.place].game)

    def _save_gif(self) -> None:
        self._context.captures.save_gif(self._record)


class _Timeline(NamedTuple):
    playback: Playback
    place: int
    steps: int

    def paint(self, column: Column) -> None:
        column.paragraph(
            plural(self.steps, "{place} of {count} step played", "{place} of {count} steps played", place=self.place),
            widgets.SMALL,
        )
        track = column.take(10, gap=6)
        widgets.meter(column.canvas, track, self.place / max(1, self.steps), theme.GOLD)
        self.playback.make_track(column.canvas, track._replace(y=track.y - 10, height=30))
