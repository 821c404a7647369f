"""The room: backdrop, table, felt, lamp and shadows."""

import numpy as np
from panda3d.core import (
    CullBinManager,
    GraphicsOutput,
    NodePath,
    OmniBoundingVolume,
    SamplerState,
    TextureStage,
    TransparencyAttrib,
    Vec3,
)

from diedie.profile.settings import Quality
from diedie.tower.lattice import Floats
from diedie.ui import assets, theme
from diedie.ui.mesh import POSITION, TINT, UV, new_part, reshape
from diedie.ui.scene.orbit import Orbit
from diedie.ui.scene.shadows import CASTS_SHADOW, TO_LAMP, Shadows
from diedie.ui.theme import Palette

_SHADOW_PIXELS = {Quality.MEDIUM: 1024, Quality.HIGH: 2048}
_PLANK_RUN = 26  # dice to one repeat of the wood


# Drawn near to far, after all else that is solid, so that no hidden pixel is shaded.
CullBinManager.get_global_ptr().add_bin("room", CullBinManager.BT_fixed, 25)


class Stage:
    def __init__(self, parent: NodePath, output: GraphicsOutput) -> None:
        self.root = parent.attach_new_node("stage")
        self.root.set_texture(assets.blank_texture())
        self.root.set_shader_inputs(to_lamp=TO_LAMP, glow=0.0, eye=Vec3(0))
        self.quality = Quality.LOW
        self.is_calm = False  # with reduced motion, things are in their new places at once
        self._output = output
        self._shadows: Shadows | None = None
        self._casters: tuple[Floats, Floats] = np.zeros(3), np.ones(3)
        self._backdrop = new_part(self.root, "backdrop", assets.model("cube").side(5).copies((0, 0, 0), 2))
        self._backdrop.node().set_bounds(OmniBoundingVolume())
        self._backdrop.node().set_final(True)
        self._backdrop.set_shader(assets.shader("backdrop"))
        self._backdrop.set_shader_inputs(panorama=(0.0, 1.0), dusk=theme.INK, lamplight=theme.INK)
        self._felt, self._table = new_part(self.root, "felt"), new_part(self.root, "wood")
        for order, part in enumerate([self._felt, self._table, self._backdrop]):
            part.set_texture(assets.texture(part.name))
            part.set_bin("room", order)
            part.hide(CASTS_SHADOW)

    def set_quality(self, quality: Quality) -> None:
        if self._shadows:
            self._shadows.close()
        pixels = _SHADOW_PIXELS.get(quality)
        self._shadows = Shadows.made_for(self._output, self.root, pixels) if pixels else None
        self.cast_shadows(*self._casters)
        # A driver that cannot draw a shadow map gets the low setting.
        self.quality = quality if self._shadows else Quality.LOW
        for part in (self._felt, self._table):
            # These fill the window, and blending two sizes of texture doubles what they cost a processor.
            sampler = SamplerState()
            sampler.set_minfilter(
                SamplerState.FT_linear_mipmap_nearest
                if self.quality is Quality.LOW
                else SamplerState.FT_linear_mipmap_linear
            )
            part.set_texture(TextureStage.get_default(), assets.texture(part.name), sampler)
        self.root.set_shader(assets.shader("plain" if self.quality is Quality.LOW else "lit"))
        (self._backdrop.hide if self.quality is Quality.LOW else self._backdrop.show)()

    def lay(self, palette: Palette, middle: Floats, felt_radius: float, table_radius: float) -> None:
        x, _, z = middle
        felt = assets.model("felt").copies((x, 0, z), [(felt_radius, 1, felt_radius)], tints=palette.felt)
        felt.vertices[:, TINT][:, :3] *= 1.2
        reshape(self._felt, felt)

        table = assets.model("table").copies((x, -0.05, z), [(table_radius, 1, table_radius)])
        across = table.vertices[:, POSITION][:, ::2]
        table.vertices[:, UV] = across / min(_PLANK_RUN, table_radius)
        # The lamp makes a pool of light, and the rim falls away into the room's colour.
        dusk = np.linalg.norm(across - (x, z), axis=1, keepdims=True) / table_radius
        table.vertices[:, TINT] += (np.array(theme.mixed(palette.dusk, palette.glow, 0.25)) - 1) * 0.8 * dusk**1.6
        reshape(self._table, table)

        self._backdrop.set_shader_inputs(dusk=palette.dusk, lamplight=palette.glow)
        self._output.set_clear_color(theme.mixed(palette.dusk, palette.glow, 0.2))

    def lay_under(self, palette: Palette, low: Floats, high: Floats, rows: int) -> None:
        """A felt for what stands between these corners, and a table for a tower of so many rows to fall on."""
        felt = float(np.linalg.norm((high - low)[::2])) / 2 + 5
        self.lay(palette, (low + high) / 2, felt, felt + max(13, 1.2 * rows))

    def layer(self, glow: float) -> NodePath:
        """A place for things laid over the scene: they may be see-through, and cast no shadow."""
        layer = self.root.attach_new_node("layer")
        layer.set_shader(assets.shader("plain"))
        layer.set_shader_input("glow", glow)
        layer.set_transparency(TransparencyAttrib.M_alpha)
        layer.hide(CASTS_SHADOW)
        return layer

    def cast_shadows(self, low: Floats, high: Floats) -> None:
        """Something between these corners has moved. Shadows are drawn again only then."""
        self._casters = low, high
        if self._shadows:
            self._shadows.redraw(low, high)

    def look_through(self, orbit: Orbit) -> None:
        orbit.place_camera()
        self.root.set_shader_input("eye", Vec3(*orbit.pose.eye.tolist()))
        self._backdrop.set_shader_input(
            "panorama", (-orbit.pose.yaw / 180, orbit.whole.width / orbit.whole.height / 3.2)
        )

    def close(self) -> None:
        if self._shadows:
            self._shadows.close()
        self.root.remove_node()
