"""The tower that stands, or builds itself, behind a menu."""

from diedie.tower.level import Level
from diedie.tower.record import Record, replay
from diedie.tower.rules import Game, Turn
from diedie.tower.structure import Structure
from diedie.ui.art.places import Place
from diedie.ui.scene.camera import OrbitCamera
from diedie.ui.scene.level_scene import LevelScene
from diedie.ui.scene.stage import Stage
from diedie.ui.toolkit.geometry2d import Rect

_DEGREES_A_SECOND = 3.0


class Showcase:
    """One level at a time in its place. It turns slowly while the player is there to see it."""

    def __init__(self, stage: Stage, camera: OrbitCamera) -> None:
        self._stage, self._camera = stage, camera
        self._scene: LevelScene | None = None
        self._to_come: list[tuple[Turn, Game]] = []
        self._clock = self._seconds_a_turn = 0.0
        self._fitted: object = None

    def show_level(self, place: Place, level: Level) -> None:
        self._set_up(place, Structure.at_start(level))

    def show_game(self, place: Place, record: Record, turns_played: int = 0, seconds_a_turn: float = 1.0) -> None:
        """As it ended, or else playing that many of its last turns."""
        games = list(replay(record))
        first = max(0, len(record.turns) - (0 if self._stage.reduced_motion else turns_played))
        self._set_up(place, games[0].structure).jump_to(games[first])
        self._to_come = list(zip(record.turns, games[1:], strict=True))[first:]
        self._seconds_a_turn = seconds_a_turn

    def advance(self, seconds: float, whole: Rect, clear: Rect, is_paused: bool = False) -> None:
        """`clear` is the part of the window that the menu leaves free."""
        if not (scene := self._scene):
            return
        if (whole, clear) != self._fitted:
            self._fitted = whole, clear
            scene.fit_window(whole, clear)
            scene.open()
            scene.take_camera()
        if not is_paused:
            self._clock += seconds
            if liveliness := self._stage.liveliness:
                scene.camera.turn(-_DEGREES_A_SECOND * seconds * liveliness, 0)
        if self._to_come and self._clock > self._seconds_a_turn:
            self._clock = 0.0
            scene.play(*self._to_come.pop(0))
        scene.advance(seconds)

    def close(self) -> None:
        if self._scene:
            self._scene.destroy()

    def _set_up(self, place: Place, start: Structure) -> LevelScene:
        self.close()
        self._scene = LevelScene(self._stage, self._camera, place, start, sounds=None)
        self._scene.plumb_line.hide()
        self._to_come, self._clock, self._fitted = [], 0.0, None
        return self._scene
