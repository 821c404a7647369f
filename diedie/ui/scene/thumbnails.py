"""Small pictures of levels for the chooser, drawn off screen, one a frame."""

from collections import OrderedDict

from panda3d.core import Camera, NodePath, SamplerState, Texture

from diedie.tower.level import Level
from diedie.tower.structure import Structure
from diedie.ui.art.places import Place
from diedie.ui.scene.camera import OrbitCamera
from diedie.ui.scene.level_scene import LevelScene
from diedie.ui.scene.stage import Stage
from diedie.ui.toolkit.geometry2d import Rect

_AREA = Rect(0, 0, 368, 320)  # about twice what is shown, which smooths the edges
_KEPT = 24


class Thumbnails:
    """A stage of its own, and the latest pictures taken on it."""

    def __init__(self, like: Stage) -> None:
        self._film = Texture("thumbnail")
        self._buffer = like.target.make_texture_buffer(
            "thumbnails", int(_AREA.width), int(_AREA.height), self._film, True
        )
        self._buffer.set_active(False)
        root = NodePath("thumbnails")
        camera = root.attach_new_node(Camera("thumbnails"))
        self._buffer.make_display_region().set_camera(camera)
        self._stage, self._camera = Stage(root, self._buffer), OrbitCamera(camera)
        self._stage.set_quality(like.quality)
        self._pictures: OrderedDict[Level, Texture] = OrderedDict()
        self._posing: LevelScene | None = None

    def picture(self, level: Level, place: Place) -> Texture | None:
        """None until a later frame has drawn it."""
        if level in self._pictures:
            self._pictures.move_to_end(level)
            return self._pictures[level]
        if not self._posing:
            self._posing = LevelScene(self._stage, self._camera, place, Structure.at_start(level), sounds=None)
            self._posing.fit_window(_AREA, _AREA.inset(14))
            self._posing.open()
            self._posing.plumb_line.enabled = False
            self._posing.advance(1.0)
            self._buffer.set_active(True)
        return None

    def collect(self) -> None:
        """Call once a frame, before asking for pictures."""
        if self._posing and self._film.has_ram_image():
            picture = Texture("thumbnail")
            picture.setup_2d_texture(
                self._film.get_x_size(), self._film.get_y_size(), Texture.T_unsigned_byte, Texture.F_rgb
            )
            picture.set_ram_image(self._film.get_ram_image_as("BGR"))
            picture.set_minfilter(SamplerState.FT_linear)
            self._pictures[self._posing.level] = picture
            if len(self._pictures) > _KEPT:
                self._pictures.popitem(last=False)
            self._film.clear_ram_image()
            self._buffer.set_active(False)
            self._posing.destroy()
            self._posing = None

    def close(self) -> None:
        self._stage.destroy()
        self._buffer.get_engine().remove_window(self._buffer)
