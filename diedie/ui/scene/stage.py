"""The root of the scene: the table, the room, the lamp and its shadows."""

import numpy as np
from panda3d.core import AntialiasAttrib, GraphicsOutput, NodePath, Vec3

from diedie.profile.settings import Quality
from diedie.tower.lattice import Floats
from diedie.tower.physics.collapse import TableTop
from diedie.ui.art.places import Place, place_of
from diedie.ui.engine import assets
from diedie.ui.scene.camera import OrbitCamera
from diedie.ui.scene.entity import SceneEntity
from diedie.ui.scene.shadows import TO_LAMP, Shadows
from diedie.ui.scene.table import Backdrop, Table
from diedie.ui.toolkit import theme

_SHADOW_PIXELS = {Quality.MEDIUM: 1024, Quality.HIGH: 2048}
_LIVELY_SECONDS, _SETTLING_SECONDS = 6.0, 2.0


class Stage(SceneEntity):
    """What every level and tray stands on, in a window or off screen."""

    def __init__(self, parent: NodePath, output: GraphicsOutput) -> None:
        super().__init__(parent)
        self.set_texture(assets.blank_texture())
        self.set_shader_inputs(to_lamp=TO_LAMP, glow=0.0, eye=Vec3(0), win_light=(0.0, 0.0, 0.0, 0.0))
        self.quality = Quality.LOW
        self.reduced_motion = False  # things are in their new places at once
        self.idle_seconds = 0.0  # since the player's last input
        self.place, self.table_top = place_of(""), TableTop(0, 0, 1)
        self.table, self._backdrop = Table(self), Backdrop(self)
        self.target = output
        self._shadows: Shadows | None = None
        self._casters: tuple[Floats, Floats] = np.zeros(3), np.ones(3)

    @property
    def liveliness(self) -> float:
        """How strong decorative motion is, from 1 to 0. It dies away, so that an untouched game can rest."""
        fading = 1 - (self.idle_seconds - _LIVELY_SECONDS) / _SETTLING_SECONDS
        return 0.0 if self.reduced_motion else min(max(fading, 0.0), 1.0)

    def set_quality(self, quality: Quality) -> None:
        if self._shadows:
            self._shadows.close()
        pixels = _SHADOW_PIXELS.get(quality)
        self._shadows = Shadows.made_for(self.target, self, pixels) if pixels else None
        self.cast_shadows(*self._casters)
        # A driver that cannot draw a shadow map gets the low setting.
        self.quality = quality if self._shadows else Quality.LOW
        self.table.set_quality(self.quality)
        self.set_antialias(AntialiasAttrib.M_multisample if quality is Quality.HIGH else AntialiasAttrib.M_none)
        self.set_shader(assets.shader("plain" if self.quality is Quality.LOW else "lit"))
        self._backdrop.enabled = self.quality is not Quality.LOW

    def lay(self, place: Place, middle: Floats, felt_radius: float, table_radius: float) -> None:
        self.place, self.table_top = place, TableTop(middle[0], middle[2], table_radius)
        self.table.lay(place, middle, felt_radius, table_radius)
        self._backdrop.tint(place)
        self.target.set_clear_color(theme.mixed(place.dusk, place.glow, 0.2))

    def lay_under(self, place: Place, low: Floats, high: Floats, rows: int) -> None:
        """A felt for what stands between these corners, and a table for a tower of so many rows to fall on."""
        felt = float(np.linalg.norm((high - low)[::2])) / 2 + 5
        self.lay(place, (low + high) / 2, felt, felt + max(13, 1.2 * rows))

    def cast_shadows(self, low: Floats, high: Floats) -> None:
        """Something between these corners has moved. Shadows are drawn again only then."""
        self._casters = low, high
        if self._shadows:
            self._shadows.redraw(low, high)
            self.table.expect_shadows(low, high)

    def look_through(self, camera: OrbitCamera) -> None:
        camera.place_camera()
        self.set_shader_input("eye", Vec3(*camera.pose.eye.tolist()))
        self._backdrop.turn_with(camera)

    def watch_over(self, corners: Floats, seconds: float) -> None:
        """Call each frame with two corners that hold every cell in play, which the scenery must not hide."""

    def destroy(self) -> None:
        if self._shadows:
            self._shadows.close()
        super().destroy()
