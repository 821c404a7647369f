"""Small pictures of levels for the chooser, drawn off screen, one a frame."""

from collections import OrderedDict

from panda3d.core import Camera, GraphicsOutput, NodePath, SamplerState, Texture

from diedie.profile.settings import Quality
from diedie.tower.level import Level
from diedie.tower.structure import Structure
from diedie.ui.flat import Rect
from diedie.ui.scene.orbit import Orbit
from diedie.ui.scene.stage import Stage
from diedie.ui.scene.view import LevelView
from diedie.ui.theme import Palette

SIZE = Rect(0, 0, 368, 320)  # about twice what is shown, which smooths the edges
_KEPT = 24


class Thumbnails:
    def __init__(self, window: GraphicsOutput, quality: Quality) -> None:
        self._film = Texture("thumbnail")
        self._buffer = window.make_texture_buffer("thumbnails", int(SIZE.width), int(SIZE.height), self._film, True)
        self._buffer.set_active(False)
        root = NodePath("thumbnails")
        camera = root.attach_new_node(Camera("thumbnails"))
        self._buffer.make_display_region().set_camera(camera)
        self._stage, self._orbit = Stage(root, self._buffer), Orbit(camera)
        self._stage.set_quality(quality)
        self._pictures: OrderedDict[Level, Texture] = OrderedDict()
        self._posing: LevelView | None = None

    def picture(self, level: Level, palette: Palette) -> Texture | None:
        """None until a later frame has drawn it."""
        if level in self._pictures:
            self._pictures.move_to_end(level)
            return self._pictures[level]
        if not self._posing:
            self._posing = LevelView(self._stage, self._orbit, palette, Structure.at_start(level), sounds=None)
            self._posing.fit_window(SIZE, SIZE.inset(14))
            self._posing.open()
            self._posing.plumb.root.hide()
            self._posing.update(1.0)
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
            self._posing.close()
            self._posing = None

    def close(self) -> None:
        self._stage.close()
        self._buffer.get_engine().remove_window(self._buffer)
