"""The stage is the root of the scene. It holds a place, with its table, props, lamp and shadows."""

from math import inf
from time import perf_counter

import numpy as np
from panda3d.core import AntialiasAttrib, GraphicsOutput, NodePath, Vec3

from diedie.profile.settings import Quality
from diedie.tower.lattice import Floats
from diedie.tower.physics.collapse import TableTop
from diedie.ui.art.places import Place, place_of
from diedie.ui.engine import assets
from diedie.ui.scene.camera.orbit import AT_ONCE, OrbitCamera
from diedie.ui.scene.drawing.entity import SceneEntity
from diedie.ui.scene.drawing.shadows import Shadows
from diedie.ui.scene.place.backdrop import Backdrop
from diedie.ui.scene.place.props import Props
from diedie.ui.scene.place.table import Table
from diedie.ui.toolkit import theme

_SHADOW_PIXELS = {Quality.MEDIUM: 1024, Quality.HIGH: 2048}
_SHADERS = {Quality.LOW: ("plain",), Quality.MEDIUM: ("lit",), Quality.HIGH: ("lit", "SOFTEST")}
_FAST = 0.006  # of its distance: a camera that goes further than this in a frame is moving fast
_PAUSE = 0.8  # seconds, which a cascade does not outlast
_DIM = 0.5, 0.55, 0.66, 1.0
_LIVELY_SECONDS, _SETTLING_SECONDS = 6.0, 2.0


class Stage(SceneEntity):
    """Holds and lights the table that every level and tray stands on, in a window or off screen."""

    def __init__(self, parent: NodePath, output: GraphicsOutput) -> None:
        super().__init__(parent)
        self.set_texture(assets.blank_texture())
        self.set_shader_inputs(glow=0.0, eye=Vec3(0), win_light=(0.0, 0.0, 0.0, 0.0), reflection=assets.blank_texture())
        self.quality = Quality.LOW
        self.reduced_motion = False  # things are in their new places at once
        self.idle_seconds = 0.0  # since the player's last input
        self.table, self.props, self._backdrop = Table(self), Props(self), Backdrop(self)
        self.props.enabled = False
        self.place, self.table_top, self.view = place_of(""), TableTop(0, 0, 1), ""  # the view is a panorama's folder
        self.target = output
        output.set_clear_color(theme.INK)
        self._shadows: Shadows | None = None
        self._casters: tuple[Floats, Floats] = np.zeros(3), np.ones(3)
        self._eye = np.zeros(3)
        self._moved_at = -inf
        self._laid: tuple[Place, TableTop, float] | None = None
        self._props_laid: object = None
        self._light()

    @property
    def liveliness(self) -> float:
        """Return the strength of decorative motion, from 1 to 0. It dies away, so that an untouched game can rest."""
        fading = 1 - (self.idle_seconds - _LIVELY_SECONDS) / _SETTLING_SECONDS
        return 0.0 if self.reduced_motion else min(max(fading, 0.0), 1.0)

    @property
    def wants_smoothing(self) -> bool:
        """Say whether to smooth edges. That halves a processor's frame rate, so Medium does it only in a pause."""
        is_still = min(self.idle_seconds, perf_counter() - self._moved_at) > _PAUSE
        return self.quality is Quality.HIGH or (self.quality is Quality.MEDIUM and is_still)

    @property
    def to_lamp(self) -> Vec3:
        return Vec3(*self.place.light.to_lamp).normalized()

    def set_quality(self, quality: Quality) -> None:
        if self._shadows:
            self._shadows.close()
        pixels = _SHADOW_PIXELS.get(quality)
        self._shadows = Shadows.made_for(self.target, self, pixels) if pixels else None
        self.cast_shadows(*self._casters)
        # A driver that cannot draw a shadow map gets the low setting.
        self.quality = quality if self._shadows else Quality.LOW
        self.set_shader(assets.shader(*_SHADERS[self.quality]))
        self.set_antialias(AntialiasAttrib.M_none if quality is Quality.LOW else AntialiasAttrib.M_multisample)
        self.props.enabled = False
        if self._laid:
            self.table.set_textures(self.place, self.quality)
            self._show_view(self.view, fades=False)

    def lay(self, place: Place, middle: Floats, felt_radius: float, table_radius: float) -> None:
        """Set out a place's table and mat. Its props wait until `advance` has said what they must not hide."""
        top = TableTop(middle[0], middle[2], table_radius)
        self.props.enabled = False
        if (laid := (place, top, felt_radius)) == self._laid:
            return
        is_elsewhere = place != self.place or not self._laid
        self._laid, self.place, self.table_top = laid, place, top
        self.table.lay(place, top, felt_radius)
        if is_elsewhere:
            self.table.set_textures(place, self.quality)
            self._light()
            self._show_view(place.folder, fades=False)
            self.cast_shadows(*self._casters)

    def lay_under(self, place: Place, low: Floats, high: Floats, rows: int) -> None:
        """Set out a mat for what stands between these corners, on a table that suits a tower of so many rows."""
        mat = float(np.linalg.norm((high - low)[::2])) / 2 + 4
        self.lay(place, (low + high) / 2, mat, max(1.2 * mat + 3.5, min(0.5 * rows, 2.5 * mat)))

    def dim(self, is_dim: bool) -> None:
        """Turn the light low and cold on all that stands here, or restore it."""
        self.set_color_scale(_DIM if is_dim else (1, 1, 1, 1))

    def cast_shadows(self, low: Floats, high: Floats) -> None:
        """Draw the shadows again. Call this whenever something between these corners has moved."""
        self._casters = low, high
        if self._shadows:
            self._shadows.redraw(low, high, self.to_lamp)

    def look_through(self, camera: OrbitCamera) -> None:
        camera.place_camera()
        before, self._eye = self._eye, camera.pose.eye
        if np.abs(self._eye - before).max() > _FAST * camera.pose.distance:
            self._moved_at = perf_counter()
        self.set_shader_input("eye", Vec3(*self._eye.tolist()))
        self._backdrop.face(camera)
        self.table.show_floor(camera.pose.pitch)

    def advance(self, corners: Floats, seconds: float) -> None:
        """Move the props and the backdrop on by a frame.

        `corners` bound the middle of every cell in play, which no prop may hide.
        """
        seconds = AT_ONCE if self.reduced_motion else seconds
        if self._laid and self.quality is not Quality.LOW:
            if self._props_laid != self._laid:
                self._props_laid = self._laid
                self.props.lay(*self._laid)
            if not self.props.enabled:
                self.props.enabled = True
            self.props.keep_clear_of(corners + np.array([[-0.5], [0.5]]), self._eye, seconds)
        if (view := self.place.view_at(corners[1, 1] - 0.5)) != self.view:
            self._show_view(view, fades=True)
        self._backdrop.advance(seconds)

    def destroy(self) -> None:
        if self._shadows:
            self._shadows.close()
        super().destroy()

    def _show_view(self, view: str, fades: bool) -> None:
        self.view = view
        self._backdrop.show_view(view, fades, self.quality)
        self.set_shader_input("reflection", assets.scenery(f"{view}/reflection"))

    def _light(self) -> None:
        light = self.place.light
        lamp, above, below = (Vec3(*theme.rgba(code)[:3]) for code in (light.lamp, light.from_above, light.from_below))
        self.set_shader_inputs(to_lamp=self.to_lamp, lamp=lamp, from_above=above, from_below=below)
