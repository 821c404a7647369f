"""The table with its felt, and the room behind it."""

from typing import Any

import numpy as np
from panda3d.core import CullBinManager, NodePath, OmniBoundingVolume, SamplerState, TextureStage

from diedie.profile.settings import Quality
from diedie.tower.lattice import Floats
from diedie.ui.art.places import Place
from diedie.ui.engine import assets
from diedie.ui.engine.mesh import NOTHING, POSITION, TINT, UV, Mesh
from diedie.ui.scene.camera import OrbitCamera, corners_of
from diedie.ui.scene.entity import MeshEntity, SceneEntity
from diedie.ui.scene.shadows import CASTS_SHADOW, TO_LAMP
from diedie.ui.toolkit import theme

_PLANK_RUN = 26  # dice to one repeat of the wood
# The table fills the window, so each texel that is blended in costs a processor dearly.
_FILTERS: dict[Quality, Any] = {
    Quality.LOW: SamplerState.FT_nearest_mipmap_nearest,
    Quality.MEDIUM: SamplerState.FT_linear_mipmap_nearest,
    Quality.HIGH: SamplerState.FT_linear_mipmap_linear,
}

# Drawn near to far, after all else that is solid, so that no hidden pixel is shaded.
CullBinManager.get_global_ptr().add_bin("room", CullBinManager.BT_fixed, 25)


class Table(SceneEntity):
    """A round wooden top, and a felt in the middle of it."""

    def __init__(self, parent: NodePath) -> None:
        super().__init__(parent)
        self._felt, self._wood = MeshEntity(self, texture="felt"), MeshEntity(self, texture="wood")
        # Looking up shadows is half of what the wood costs a processor, and most of it lies beyond any.
        self._clear_wood = MeshEntity(self._wood)
        self._wood_mesh, self._shadowed = NOTHING, np.zeros((2, 2))
        self._felt.set_bin("room", 0)
        self._wood.set_bin("room", 1)
        self.hide(CASTS_SHADOW)

    def set_quality(self, quality: Quality) -> None:
        sampler = SamplerState()
        sampler.set_minfilter(_FILTERS[quality])
        for part, name in ((self._felt, "felt"), (self._wood, "wood")):
            part.set_texture(TextureStage.get_default(), assets.texture(name), sampler)
        # Only the backdrop is drawn after the wood, and the low setting has none.
        self._wood.set_depth_write(quality is not Quality.LOW)
        if quality is Quality.LOW:
            self._clear_wood.clear_shader()
        else:
            self._clear_wood.set_shader(assets.shader("lit", "UNSHADOWED"))

    def expect_shadows(self, low: Floats, high: Floats) -> None:
        """Of whatever lies between these corners."""
        corners = corners_of(low - 1, high + 1)
        spots = (corners - corners[:, 1:2] * np.array(TO_LAMP) / TO_LAMP.y)[:, ::2]
        shadowed = np.array([np.floor(spots.min(axis=0)), np.ceil(spots.max(axis=0))])
        if (shadowed != self._shadowed).any():
            self._shadowed = shadowed
            self._divide_wood()

    def lay(self, place: Place, middle: Floats, felt_radius: float, radius: float) -> None:
        x, _, z = middle
        felt = assets.model("felt").copies((x, 0, z), [(felt_radius, 1, felt_radius)], tints=place.felt)
        felt.vertices[:, TINT][:, :3] *= 1.2
        self._felt.reshape(felt)
        wood = assets.model("table").copies((x, -0.05, z), [(radius, 1, radius)])
        across = wood.vertices[:, POSITION][:, ::2]
        wood.vertices[:, UV] = across / min(_PLANK_RUN, radius)
        # The lamp makes a pool of light, and the rim falls away into the room's colour.
        dusk = np.linalg.norm(across - (x, z), axis=1, keepdims=True) / radius
        wood.vertices[:, TINT] += (np.array(theme.mixed(place.dusk, place.glow, 0.25)) - 1) * 0.8 * dusk**1.6
        self._wood_mesh = wood
        self._divide_wood()

    def _divide_wood(self) -> None:
        (vertices, triangles), (near, far) = self._wood_mesh, self._shadowed
        spots = vertices[triangles][..., POSITION][..., ::2]
        in_shadow = ((spots.max(axis=1) > near) & (spots.min(axis=1) < far)).all(axis=1)
        self._wood.reshape(Mesh(vertices, triangles[in_shadow]))
        self._clear_wood.reshape(Mesh(vertices, triangles[~in_shadow]))


class Backdrop(MeshEntity):
    """The room, out of focus. It fills the window and slides as the camera turns."""

    def __init__(self, parent: NodePath) -> None:
        super().__init__(parent, assets.model("cube").side(5).copies((0, 0, 0), 2))
        # It is only ever enlarged, so it needs no smaller copies.
        sampler = SamplerState()
        sampler.set_minfilter(SamplerState.FT_linear)
        self.set_texture(TextureStage.get_default(), assets.texture("backdrop"), sampler)
        self.model.node().set_bounds(OmniBoundingVolume())
        self.model.node().set_final(True)
        self.set_shader(assets.shader("backdrop"))
        self.set_shader_inputs(panorama=(0.0, 1.0), dusk=theme.INK, lamplight=theme.INK)
        self.set_bin("room", 2)
        self.hide(CASTS_SHADOW)

    def tint(self, place: Place) -> None:
        self.set_shader_inputs(dusk=place.dusk, lamplight=place.glow)

    def turn_with(self, camera: OrbitCamera) -> None:
        self.set_shader_input("panorama", (-camera.pose.yaw / 180, camera.whole.width / camera.whole.height / 3.2))
