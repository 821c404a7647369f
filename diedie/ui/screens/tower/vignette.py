"""The vignette darkens the view's edges in a tense moment."""

from functools import cache

import numpy as np
from panda3d.core import NodePath, SamplerState, Texture

from diedie.ui.screens.screen import Screen
from diedie.ui.toolkit.canvas import Canvas

_PIXELS = 64
_DARKEST = 0.8
_FADING = 3.5  # a second


class Vignette:
    """Follows the scene's tension, and draws nothing while there is none."""

    def __init__(self, screen: Screen) -> None:
        self._canvas, self._strength = screen.new_canvas(), 0.0

    def show(self, tension: float, seconds: float) -> None:
        self._strength += min(max(tension - self._strength, -_FADING * seconds), _FADING * seconds)
        if self._strength > 1e-3:
            self._canvas.show(_paint).set_alpha_scale(self._strength)
        else:
            self._canvas.clear()


def _paint(canvas: Canvas) -> NodePath:
    return canvas.picture(canvas.whole.inset(-2), _shade(), radius=1)


@cache
def _shade() -> Texture:
    across = np.linspace(-1, 1, _PIXELS)
    share = np.clip((np.hypot(across, across[:, None]) - 0.3) / 0.95, 0, 1)
    pixels = np.zeros((_PIXELS, _PIXELS, 4), dtype=np.uint8)
    pixels[..., 3] = 255 * _DARKEST * share * share * (3 - 2 * share)
    shade = Texture("vignette")
    shade.setup_2d_texture(_PIXELS, _PIXELS, Texture.T_unsigned_byte, Texture.F_rgba)
    shade.set_ram_image(pixels.tobytes())
    shade.set_wrap_u(SamplerState.WM_clamp)
    shade.set_wrap_v(SamplerState.WM_clamp)
    return shade
