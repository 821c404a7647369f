"""This module adds antialiasing to a window that was opened without it to make its start and frames quicker."""

from panda3d.core import (
    Camera,
    CardMaker,
    FrameBufferProperties,
    GraphicsOutput,
    NodePath,
    OrthographicLens,
    SamplerState,
    Texture,
)


class Smoothing:
    """While it is on, the scene is drawn into a buffer with several samples a pixel, and the window shows that."""

    def __init__(self, window: GraphicsOutput) -> None:
        self._window, (self._region, *_) = window, window.get_active_display_regions()
        self._camera = self._region.get_camera()
        self._is_on, self._is_tried = False, window.get_fb_properties().multisamples > 0
        self._buffer: GraphicsOutput | None = None

    def turn(self, is_on: bool) -> bool:
        """Turn smoothing on or off, and return whether that changes the picture."""
        if is_on and not self._is_tried:
            self._is_tried = True
            self._open_buffer()
        if not self._buffer or is_on == self._is_on:
            return False
        self._is_on = is_on
        self._region.set_camera(self._copier if is_on else self._camera)
        return True

    def follow_window(self) -> None:
        """Draw the buffer only while the window is drawn. Call this whenever that may have changed."""
        if self._buffer:
            self._buffer.set_active(self._is_on and self._window.is_active())

    def _open_buffer(self) -> None:
        """Open the buffer, if the driver can. It is given no size, so that it always has the window's."""
        wanted = FrameBufferProperties()
        wanted.set_rgba_bits(8, 8, 8, 0)
        wanted.set_depth_bits(24)
        wanted.set_multisamples(4)
        self._buffer = self._window.make_texture_buffer("smooth", 0, 0, fbp=wanted)
        if self._buffer:
            self._buffer.set_clear_color(self._window.get_clear_color())
            self._buffer.make_display_region().set_camera(self._camera)
            self._copier = _camera_filled_by(self._buffer.get_texture())


def _camera_filled_by(picture: Texture) -> "NodePath[Camera]":
    root, card, lens = NodePath("smooth"), CardMaker("picture"), OrthographicLens()
    card.set_frame_fullscreen_quad()
    lens.set_film_size(2, 2)
    lens.set_near_far(-1, 1)
    picture.set_minfilter(SamplerState.FT_nearest)
    picture.set_magfilter(SamplerState.FT_nearest)
    root.attach_new_node(card.generate()).set_texture(picture)
    root.set_depth_test(False)
    root.set_depth_write(False)
    return root.attach_new_node(Camera("smooth", lens))
