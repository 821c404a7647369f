"""Draws the stage without a window, by OpenGL if any can be had, and otherwise by Panda3D's software renderer."""

import sys
from collections.abc import Iterator
from contextlib import suppress

from panda3d.core import (
    AmbientLight,
    Camera,
    DirectionalLight,
    FrameBufferProperties,
    GraphicsEngine,
    GraphicsOutput,
    GraphicsPipe,
    GraphicsPipeSelection,
    Material,
    NodePath,
    RenderState,
    RescaleNormalAttrib,
    Texture,
    TransformState,
    WindowProperties,
    load_prc_file_data,
)
from PIL import Image

from diedie.errors import BadInput
from diedie.profile.settings import Quality
from diedie.ui.engine import assets
from diedie.ui.engine.display import configure, require_display, silenced
from diedie.ui.export.caption import Caption, captioned, strip_height
from diedie.ui.scene.camera.orbit import OrbitCamera
from diedie.ui.scene.place.stage import Stage
from diedie.ui.toolkit.geometry2d import Rect

PixelSize = tuple[int, int]

_FINENESS = 2  # pixels drawn for each one kept, both ways, which smooths the edges
_CONFIG = """
coordinate-system y-up-left
notify-level fatal
"""


class OffscreenStage:
    """Holds a stage and a camera, and turns their frames into pictures."""

    def __init__(self, size: PixelSize) -> None:
        width, height = (side * _FINENESS for side in size)
        margin = 0.04 * min(width, height)
        self.whole = Rect(0, 0, width, height)
        self.clear = self.whole._replace(height=height - strip_height(size) * _FINENESS + margin).inset(margin)

        configure()
        load_prc_file_data("", _CONFIG)
        with silenced():
            self._buffer = _open_buffer(width, height)
        self._pixels = Texture("picture")
        self._buffer.add_render_texture(self._pixels, GraphicsOutput.RTM_copy_ram)
        root = NodePath("offscreen")
        camera = root.attach_new_node(Camera("offscreen"))
        self._buffer.make_display_region().set_camera(camera)
        has_shaders = self._buffer.get_gsg().supports_glsl
        # The pixels of any that were loaded went to another renderer.
        assets.forget_textures(keep_gloss=has_shaders)
        self.stage, self.camera = Stage(root, self._buffer), OrbitCamera(camera)
        if has_shaders:
            self.stage.set_quality(Quality.HIGH)
        else:
            _light_without_shaders(self.stage)

    def picture(self, caption: Caption) -> Image.Image:
        self._buffer.get_engine().render_frame()
        # Only a window sweeps these up by itself.
        TransformState.garbage_collect()
        RenderState.garbage_collect()
        size, pixels = (self._pixels.get_x_size(), self._pixels.get_y_size()), bytes(self._pixels.get_ram_image())
        order = "BGRX" if self._pixels.get_num_components() == 4 else "BGR"
        return captioned(Image.frombytes("RGB", size, pixels, "raw", order, 0, -1).reduce(_FINENESS), caption)

    def close(self) -> None:
        self.stage.destroy()
        self._buffer.get_engine().remove_window(self._buffer)


def _open_buffer(width: int, height: int) -> GraphicsOutput:
    engine, wanted = GraphicsEngine.get_global_ptr(), FrameBufferProperties()
    wanted.set_rgb_color(True)
    wanted.set_rgba_bits(8, 8, 8, 0)
    wanted.set_depth_bits(24)
    size = WindowProperties(size=(width, height))
    for pipe in _pipes():
        if not (pipe and pipe.is_valid()):
            continue
        buffer = engine.make_output(pipe, "picture", 0, wanted, size, GraphicsPipe.BF_refuse_window)
        engine.open_windows()
        if buffer and buffer.is_valid():
            return buffer
    raise BadInput("no picture can be drawn: neither OpenGL nor Panda3D's software renderer would start")


def _pipes() -> Iterator[GraphicsPipe | None]:
    """Yield the renderers, best first. Each is started only if those before it have failed."""
    selection = GraphicsPipeSelection.get_global_ptr()
    with suppress(BadInput):
        yield require_display()
    if sys.platform == "linux":
        yield selection.make_module_pipe("p3headlessgl")
    # By name, because this module's usual pipe would try display :0.
    yield selection.make_pipe("TinyOffscreenGraphicsPipe", "p3tinydisplay")


def _light_without_shaders(stage: Stage) -> None:
    stage.set_quality(Quality.LOW)
    stage.quality = Quality.MEDIUM  # for rounded dice
    room, lamp = AmbientLight("room"), DirectionalLight("lamp")
    room.set_color((0.65, 0.62, 0.63, 1))
    lamp.set_color((0.52, 0.46, 0.36, 1))
    lamp.set_direction(-stage.to_lamp)
    for light in (room, lamp):
        stage.set_light(stage.attach_new_node(light))
    # Without a material, this renderer would apply each vertex's colour twice.
    white = Material()
    white.set_ambient((1, 1, 1, 1))
    white.set_diffuse((1, 1, 1, 1))
    stage.set_material(white)
    stage.set_attrib(RescaleNormalAttrib.make_default())  # for dice that are scaled as they arrive
