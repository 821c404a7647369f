"""Draws the place behind the table, out of focus."""

from math import exp

import numpy as np
from panda3d.core import Mat4, NodePath, SamplerState, TextureAttrib, TextureStage, TransformState, TransparencyAttrib

from diedie.profile.settings import Quality
from diedie.ui.art.places import PANORAMA_ELEVATIONS
from diedie.ui.engine import assets
from diedie.ui.scene.camera.orbit import OrbitCamera
from diedie.ui.scene.drawing.entity import MeshEntity, SceneEntity
from diedie.ui.scene.drawing.shadows import CASTS_SHADOW

_FIELD = 66.0  # degrees from top to bottom: wider than the camera's, to show more of the place
_FADING_SECONDS = 1.5


class Backdrop(SceneEntity):
    """Fills the window from behind everything with the part of a panorama that the camera faces.

    It has no shader, so the software renderer can draw it too.
    """

    def __init__(self, parent: NodePath) -> None:
        super().__init__(parent)
        card = assets.model("cube").side(5).copies((0, 0, 0.5))
        self._card, self._leaving = MeshEntity(self, card), MeshEntity(self, card)
        self._card.set_bin("room", 2)
        self._leaving.set_bin("room", 3)
        self._leaving.set_transparency(TransparencyAttrib.M_alpha)
        self.set_shader_off()
        self.set_light_off()
        self.set_material_off()
        self.set_depth_write(False)
        self.hide(CASTS_SHADOW)
        self._opacity, self._leaving.enabled = 0.0, False

    def show_view(self, folder: str, fades: bool, quality: Quality) -> None:
        self._opacity, self._leaving.enabled = float(fades), fades
        if fades:
            self._leaving.set_attrib(self._card.get_attrib(TextureAttrib))
        # It is only ever enlarged, so it needs no smaller copies, and is so blurred that Low need not blend it.
        sampler = SamplerState()
        sampler.minfilter = sampler.magfilter = (
            SamplerState.FT_nearest if quality is Quality.LOW else SamplerState.FT_linear
        )
        sampler.set_wrap_v(SamplerState.WM_clamp)
        self._card.set_texture(TextureStage.get_default(), assets.scenery(f"{folder}/panorama"), sampler)

    def advance(self, seconds: float) -> None:
        if self._opacity:
            self._opacity = max(0.0, self._opacity - seconds / _FADING_SECONDS)
            self._leaving.set_alpha_scale(self._opacity)
            self._leaving.enabled = self._opacity > 0

    def face(self, camera: OrbitCamera) -> None:
        pose, whole, clear = camera.pose, camera.whole, camera.clear
        depth = 6 * pose.distance + 300  # just inside the far plane
        right, up, forward = pose.axes
        point = depth / (camera.die_size * pose.distance)  # the size there of a point on screen
        across, down = np.subtract(whole.middle, clear.middle) * point
        middle = pose.eye + forward * depth + right * across - up * down
        sides = right * (whole.width + 2) * point, up * (whole.height + 2) * point
        self.set_mat(Mat4(*np.column_stack([[*sides, forward, middle], (0, 0, 0, 1)]).ravel().tolist()))

        # The camera looks down at the floor, so the place tilts less than it does. It sinks as the camera climbs.
        low, high = PANORAMA_ELEVATIONS
        elevation = -5 - pose.pitch / 4 + 15 * (1 - exp(-max(pose.target[1] - 2, 0) / 9))
        bottom = min(max(elevation - _FIELD / 2, low), high - _FIELD)
        width = _FIELD * whole.width / whole.height
        left = 180 - pose.yaw - width * clear.middle[0] / whole.width
        corner, size = (left / 360 % 1, (bottom - low) / (high - low)), (width / 360, _FIELD / (high - low))
        self.set_tex_transform(TextureStage.get_default(), TransformState.make_pos_rotate_scale2d(corner, 0, size))
