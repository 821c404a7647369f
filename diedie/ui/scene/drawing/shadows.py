"""Keeps the lamp's shadow map."""

import numpy as np
from panda3d.core import (
    BitMask32,
    CallbackData,
    Camera,
    FrameBufferProperties,
    GraphicsOutput,
    GraphicsPipe,
    NodePath,
    OrthographicLens,
    Point3,
    PythonCallbackObject,
    RenderState,
    SamplerState,
    ShaderAttrib,
    Texture,
    Vec3,
    WindowProperties,
)

from diedie.tower.lattice import Floats
from diedie.ui.engine import assets

CASTS_SHADOW = BitMask32.bit(1)


class Shadows:
    """Holds a depth buffer of the scene as the lamp sees it, and draws it again only when asked."""

    def __init__(self, buffer: GraphicsOutput, root: NodePath) -> None:
        self._buffer, self._root, self._pixels = buffer, root, buffer.get_x_size()
        depths = Texture("shadows")
        buffer.add_render_texture(depths, GraphicsOutput.RTM_bind_or_copy, GraphicsOutput.RTP_depth)
        buffer.set_clear_color_active(False)
        depths.set_minfilter(SamplerState.FT_shadow)
        depths.set_magfilter(SamplerState.FT_shadow)
        depths.set_wrap_u(SamplerState.WM_clamp)
        depths.set_wrap_v(SamplerState.WM_clamp)
        root.set_shader_inputs(shadow_map=depths, shadow_blur=0.9 / self._pixels)

        self._lens = OrthographicLens()
        lamp = Camera("lamp", self._lens)
        lamp.set_camera_mask(CASTS_SHADOW)
        lamp.set_scene(root)
        lamp.set_initial_state(RenderState.make(ShaderAttrib.make(assets.shader("depth"), 10)))
        self._lamp = root.attach_new_node(lamp)
        self._region = buffer.make_display_region()
        self._region.set_camera(self._lamp)
        self._region.set_draw_callback(PythonCallbackObject(self._draw_once))

    @classmethod
    def made_for(cls, output: GraphicsOutput, root: NodePath, pixels: int) -> "Shadows | None":
        wanted = FrameBufferProperties()
        wanted.set_depth_bits(16)
        size = WindowProperties(size=(pixels, pixels))
        host, flags = output.get_host(), GraphicsPipe.BF_refuse_window
        buffer = output.get_engine().make_output(
            host.get_pipe(), "shadows", -200, wanted, size, flags, host.get_gsg(), host
        )
        return cls(buffer, root) if buffer else None

    def redraw(self, low: Floats, high: Floats, to_lamp: Vec3) -> None:
        # In whole steps, so that the shadows' edges do not crawl while dice move.
        low, high = np.floor(low / 4) * 4, np.ceil(high / 4) * 4
        middle, span = Point3(*((low + high) / 2).tolist()), max(28.0, float(np.linalg.norm(high - low)) + 2)
        self._lamp.set_pos(middle + to_lamp * span)
        self._lamp.look_at(middle, Vec3(0, 1, 0))
        self._lens.set_film_size(span, span)
        self._lens.set_near_far(span * 0.4, span * 1.6)
        to_map = self._root.get_mat(self._lamp) * self._lens.get_projection_mat()
        self._root.set_shader_inputs(to_shadow_map=to_map, shadow_texel=span / self._pixels)
        self._buffer.set_active(True)

    def close(self) -> None:
        self._region.clear_draw_callback()
        self._buffer.get_engine().remove_window(self._buffer)
        self._lamp.remove_node()

    def _draw_once(self, drawing: CallbackData) -> None:
        """Panda3D's own one-shot mode would count a frame that it skips, as it does while a window is being moved."""
        drawing.upcall()
        self._buffer.set_active(False)
