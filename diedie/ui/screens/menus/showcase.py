"""A tower stands, or builds itself, behind a menu."""

from collections.abc import Sequence
from math import sin, tau

from diedie.tower.formats.record import Record, replay
from diedie.tower.level import Level
from diedie.tower.rules import Game, Turn
from diedie.tower.structure import Structure
from diedie.ui.art.places import Place
from diedie.ui.engine.sound import Sounds
from diedie.ui.scene.camera.orbit import OrbitCamera
from diedie.ui.scene.level_scene import LevelScene
from diedie.ui.scene.place.stage import Stage
from diedie.ui.toolkit.geometry2d import Rect

_SWING, _SWINGS_A_SECOND = 28.0, 1 / 56  # degrees each way: further, and a wall would be seen edge on


class Showcase:
    """The showcase shows one level at a time in its place, and swings slowly while the player is there to see it."""

    def __init__(self, stage: Stage, camera: OrbitCamera, sounds: Sounds | None = None) -> None:
        self._stage, self._camera, self._sounds = stage, camera, sounds
        self._scene: LevelScene | None = None
        self._to_come: list[tuple[Turn, Game]] = []
        self._clock = self._seconds_a_turn = self._phase = 0.0
        self._fitted: object = None

    def show_level(self, place: Place, level: Level) -> None:
        self._set_up(place, Structure.at_start(level))

    def show_game(self, place: Place, record: Record, turns_played: int = 0, seconds_a_turn: float = 1.0) -> None:
        """Show a game as it ended, or else play that many of its last turns."""
        self.show_turns(place, list(replay(record)), record.turns, turns_played, seconds_a_turn)

    def show_turns(
        self, place: Place, games: Sequence[Game], turns: Sequence[Turn], turns_played: int, seconds_a_turn: float
    ) -> None:
        """Play that many of the last turns. `games` has the start, and the game after each turn."""
        first = max(0, len(turns) - (0 if self._stage.reduced_motion else turns_played))
        self._set_up(place, games[0].structure).jump_to(games[first])
        self._to_come = list(zip(turns, games[1:], strict=True))[first:]
        self._seconds_a_turn = seconds_a_turn

    def advance(self, seconds: float, whole: Rect, clear: Rect, is_paused: bool = False) -> None:
        """Move the scene on. `clear` is the part of the window that the menu leaves free."""
        if not (scene := self._scene):
            return
        if (whole, clear) != self._fitted:
            self._fitted, self._phase = (whole, clear), 0.0
            scene.fit_window(whole, clear)
            scene.open()
            scene.take_camera()
        if not is_paused:
            self._clock += seconds
            before, self._phase = self._phase, self._phase + tau * _SWINGS_A_SECOND * seconds * self._stage.liveliness
            if self._phase != before:
                scene.camera.turn(_SWING * (sin(before) - sin(self._phase)), 0)
        if self._to_come and self._clock > self._seconds_a_turn:
            self._clock = 0.0
            scene.play(*self._to_come.pop(0))
        scene.advance(seconds)

    def close(self) -> None:
        if self._scene:
            self._scene.destroy()

    def _set_up(self, place: Place, start: Structure) -> LevelScene:
        self.close()
        self._scene = LevelScene(self._stage, self._camera, place, start, self._sounds)
        self._scene.plumb_line.hide()
        self._to_come, self._clock, self._fitted = [], 0.0, None
        return self._scene
