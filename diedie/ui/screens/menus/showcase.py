"""The tower that builds itself beside the main menu."""

from diedie import files
from diedie.campaign.catalogue import read_record
from diedie.tower.record import replay
from diedie.ui.art.places import place_of
from diedie.ui.scene.camera import OrbitCamera
from diedie.ui.scene.level_scene import LevelScene
from diedie.ui.scene.stage import Stage
from diedie.ui.toolkit.geometry2d import Rect

# With its confetti, it is over within ten seconds.
_TURNS_SHOWN = 5  # at the end of the record
_SECONDS_A_TURN = 1.0
_DEGREES_A_SECOND = 3.0


class Showcase:
    """Plays the end of a stored win, and turns slowly while the player is there to see it."""

    def __init__(self, stage: Stage, camera: OrbitCamera) -> None:
        record = read_record(files.shipped("levels") / "showcase.json")
        games = list(replay(record))
        self._to_come = list(zip(record.turns, games[1:], strict=True))[-_TURNS_SHOWN:]
        start = games[-_TURNS_SHOWN - 1].structure
        self.scene = LevelScene(stage, camera, place_of(""), start, sounds=None)
        self._stage, self._clock = stage, 0.0
        self._fitted: object = None

    def fit_window(self, whole: Rect, clear: Rect) -> None:
        if (whole, clear) != self._fitted:
            self._fitted = whole, clear
            self.scene.fit_window(whole, clear)
            self.scene.open()
            self.scene.take_camera()

    def advance(self, seconds: float, is_paused: bool) -> None:
        if not is_paused and (liveliness := self._stage.liveliness):
            self._clock += seconds * (liveliness == 1)
            self.scene.camera.turn(-_DEGREES_A_SECOND * seconds * liveliness, 0)
        if self._to_come and self._clock > _SECONDS_A_TURN:
            self._clock = 0.0
            self.scene.play(*self._to_come.pop(0))
        self.scene.advance(seconds)
