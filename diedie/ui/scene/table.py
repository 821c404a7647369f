"""The table with its felt, and the room behind it."""

import numpy as np
from panda3d.core import CullBinManager, NodePath, OmniBoundingVolume, SamplerState, TextureStage

from diedie.profile.settings import Quality
from diedie.tower.lattice import Floats
from diedie.ui.art.colours import WorldColours
from diedie.ui.engine import assets
from diedie.ui.engine.mesh import POSITION, TINT, UV
from diedie.ui.scene.camera import OrbitCamera
from diedie.ui.scene.entity import MeshEntity, SceneEntity
from diedie.ui.scene.shadows import CASTS_SHADOW
from diedie.ui.toolkit import theme

_PLANK_RUN = 26  # dice to one repeat of the wood

# Drawn near to far, after all else that is solid, so that no hidden pixel is shaded.
CullBinManager.get_global_ptr().add_bin("room", CullBinManager.BT_fixed, 25)


class Table(SceneEntity):
    """A round wooden top, and a felt in the middle of it."""

    def __init__(self, parent: NodePath) -> None:
        super().__init__(parent)
        self._felt, self._wood = MeshEntity(self, texture="felt"), MeshEntity(self, texture="wood")
        self._felt.set_bin("room", 0)
        self._wood.set_bin("room", 1)
        self.hide(CASTS_SHADOW)

    def set_quality(self, quality: Quality) -> None:
        # These fill the window, and blending two sizes of texture doubles what they cost a processor.
        sampler = SamplerState()
        is_low = quality is Quality.LOW
        sampler.set_minfilter(SamplerState.FT_linear_mipmap_nearest if is_low else SamplerState.FT_linear_mipmap_linear)
        for part, name in ((self._felt, "felt"), (self._wood, "wood")):
            part.set_texture(TextureStage.get_default(), assets.texture(name), sampler)

    def lay(self, palette: WorldColours, middle: Floats, felt_radius: float, radius: float) -> None:
        x, _, z = middle
        felt = assets.model("felt").copies((x, 0, z), [(felt_radius, 1, felt_radius)], tints=palette.felt)
        felt.vertices[:, TINT][:, :3] *= 1.2
        self._felt.reshape(felt)
        wood = assets.model("table").copies((x, -0.05, z), [(radius, 1, radius)])
        across = wood.vertices[:, POSITION][:, ::2]
        wood.vertices[:, UV] = across / min(_PLANK_RUN, radius)
        # The lamp makes a pool of light, and the rim falls away into the room's colour.
        dusk = np.linalg.norm(across - (x, z), axis=1, keepdims=True) / radius
        wood.vertices[:, TINT] += (np.array(theme.mixed(palette.dusk, palette.glow, 0.25)) - 1) * 0.8 * dusk**1.6
        self._wood.reshape(wood)


class Backdrop(MeshEntity):
    """The room, out of focus. It fills the window and slides as the camera turns."""

    def __init__(self, parent: NodePath) -> None:
        super().__init__(parent, assets.model("cube").side(5).copies((0, 0, 0), 2), "backdrop")
        self.model.node().set_bounds(OmniBoundingVolume())
        self.model.node().set_final(True)
        self.set_shader(assets.shader("backdrop"))
        self.set_shader_inputs(panorama=(0.0, 1.0), dusk=theme.INK, lamplight=theme.INK)
        self.set_bin("room", 2)
        self.hide(CASTS_SHADOW)

    def tint(self, palette: WorldColours) -> None:
        self.set_shader_inputs(dusk=palette.dusk, lamplight=palette.glow)

    def turn_with(self, camera: OrbitCamera) -> None:
        self.set_shader_input("panorama", (-camera.pose.yaw / 180, camera.whole.width / camera.whole.height / 3.2))
