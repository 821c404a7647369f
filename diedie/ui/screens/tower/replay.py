"""This screen plays a recorded tower game beside its review."""

from dataclasses import replace

from diedie.campaign.course import Course
from diedie.tower.formats.record import Record, replay
from diedie.ui.input.commands import Command, InputContext
from diedie.ui.scene.camera.controls import camera_tips
from diedie.ui.screens.context import Context
from diedie.ui.screens.playback import Playback
from diedie.ui.screens.screen import KeyAction, Screen, ScreenKind
from diedie.ui.screens.tower.endings import what_happened
from diedie.ui.screens.tower.panels.figures import Figures
from diedie.ui.screens.tower.review import Retry, ReviewView
from diedie.ui.screens.tower.table import TowerTable
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Action
from diedie.words import tr

_SECONDS_A_TURN = 1.2


class TowerReplayScreen(Screen):
    """Steps through a record's games. `back` leads to where it was opened from."""

    kind = ScreenKind.TOWER_REPLAY

    def __init__(
        self, context: Context, record: Record, course: Course, back: Action | None, retry: Retry | None
    ) -> None:
        super().__init__(context.overlay)
        self._context, self._record, self._games, self.way_back = context, record, list(replay(record)), back
        self.table = TowerTable(self, context, course, self._games[0], tr("Replay"))
        self.scene, self.table.panels.has_key_bar, self.table.panels.shows_par = self.table.scene, True, False
        self._playback = Playback(len(record.turns), _SECONDS_A_TURN, self._stepped, self._jumped)
        self._review = ReviewView(self, self.table, record, course.mode, self._playback, retry)

    @property
    def input_context(self) -> InputContext:
        return InputContext.REPLAY

    def keys(self) -> list[KeyAction]:
        back = KeyAction(Command.WATCH, "", self.way_back)
        gif = KeyAction(Command.SAVE_GIF, "GIF", self._save_gif)
        own = [*self._playback.keys(), *self._review.keys(), gif, back]
        return [*own, *self.table.keys(), *self._context.leaving_keys(self.way_back)]

    def press(self, button: str, command: Command | None) -> bool:
        return self.table.camera_controls.press(button, command) or super().press(button, command)

    def release(self, button: str) -> None:
        self.table.camera_controls.release(button)

    def update(self, seconds: float) -> None:
        playback = self._playback
        if not self.is_covered:
            playback.update(seconds)
        game = self._games[playback.place]
        self.table.advance(seconds, playback.speed)
        is_told = playback.is_at_end and not self.scene.tower.is_popping
        ending = [(what_happened(game), theme.CREAM)] if is_told else []
        remarks = self._review.remarks() + ending
        # With large text, a second remark would reach up to the panels.
        self.table.show_remarks(remarks[:1] if self._context.overlay.is_compact else remarks)
        # The die that is about to be played is shown as picked up.
        coming = self._record.turns[playback.place : playback.place + 1]
        figures = Figures(best_height=None if self.table.can_be_won else 0)
        self.table.show(replace(game, dealt=coming[0].kind) if coming else game, camera_tips, figures)
        self._review.show()

    def close(self) -> None:
        super().close()
        self._review.close()
        self.scene.destroy()

    def _stepped(self) -> None:
        place = self._playback.place
        self.scene.play(self._record.turns[place - 1], self._games[place])

    def _jumped(self) -> None:
        self.scene.jump_to(self._games[self._playback.place])

    def _save_gif(self) -> None:
        self._context.captures.save_gif(self._record)
