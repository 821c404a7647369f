"""Draws the things that stand round the mat. Each shrinks away before it could hide a cell."""

import numpy as np
from panda3d.core import NodePath, SamplerState, TextureStage, TransparencyAttrib

from diedie.tower.lattice import Flags, Floats
from diedie.tower.physics.collapse import TableTop
from diedie.ui.art.places import PROPS_IN_A_PLACE, Place
from diedie.ui.engine import assets
from diedie.ui.engine.mesh import POSITION, TINT, UV, Mesh, joined
from diedie.ui.scene.drawing.entity import MeshEntity, SceneEntity
from diedie.ui.scene.drawing.shadows import CASTS_SHADOW

# Degrees from +z towards +x. Three are in view as a level opens, and none is right behind its tower.
_BEARINGS = (-66, 14, 42, 130, 225)
_SECONDS_TO_SHRINK = 0.2
_WARNING = 1.0  # cells: a prop this near to hiding one starts to go
_TONE = 0.8, 0.8, 0.8, 1  # darker than the dice
_ALIGHT = 1.9, 1.8, 1.6, 1  # for flames and lampshades


class Props(SceneEntity):
    """Draws a place's props, each with a patch of shade under it."""

    def __init__(self, parent: NodePath) -> None:
        super().__init__(parent)
        sampler = SamplerState()
        sampler.set_wrap_u(SamplerState.WM_clamp)
        self.set_texture(TextureStage.get_default(), assets.texture("gloss"), sampler)
        self.set_transparency(TransparencyAttrib.M_alpha)
        self.set_shader(assets.shader("lit", "UNSHADOWED"))
        self.hide(CASTS_SHADOW)
        self._props = [MeshEntity(self) for _ in range(PROPS_IN_A_PLACE)]
        self.blocks = np.zeros((PROPS_IN_A_PLACE, 2, 3))  # what each fills at its full size
        self.sizes: Floats = np.zeros(PROPS_IN_A_PLACE)
        self._goals = self.sizes
        self._seen: object = None

    def lay(self, place: Place, top: TableTop, mat_radius: float) -> None:
        models, size = assets.models_of(place.folder), min(max(mat_radius / 11, 0.6), 1.5)
        for number, (prop, bearing) in enumerate(zip(self._props, np.radians(_BEARINGS), strict=True)):
            (x, z), away = (np.sin(bearing), np.cos(bearing)), min(mat_radius + 1.2 * size, top.radius - 2.6 * size)
            foot = np.array([top.x + x * away, 0, top.z + z * away])
            mesh = models[f"prop {number}"].copies((0, 0, 0), size, [(z, 0, -x), (0, 1, 0), (x, 0, z)], tints=_TONE)
            mesh.vertices[mesh.vertices[:, UV][:, 1] > 0, TINT] *= _ALIGHT
            points = mesh.vertices[:, POSITION]
            self.blocks[number] = points.min(axis=0) + foot, points.max(axis=0) + foot
            prop.reshape(joined([_shade_under(points.astype(np.float64), place), mesh]))
            prop.position = foot.tolist()
        self._seen = None

    def keep_clear_of(self, cells: Floats, eye: Floats, seconds: float) -> None:
        """Shrink the props that could hide the box between the two corners in `cells`, and let the others grow back."""
        if (seen := (cells.tobytes(), eye.tobytes())) != self._seen:
            is_new, self._seen = self._seen is None, seen
            self._goals = np.where(may_hide(self.blocks, cells + np.array([[-_WARNING], [_WARNING]]), eye), 0.0, 1.0)
            if is_new:
                self._resize(self._goals)
            elif (self.sizes > self._goals).any():
                self._resize(self.sizes * ~may_hide(self.blocks, cells, eye))
        if (self.sizes != self._goals).any():
            step = seconds / _SECONDS_TO_SHRINK
            self._resize(np.clip(self._goals, self.sizes - step, self.sizes + step))

    def _resize(self, sizes: Floats) -> None:
        self.sizes = sizes
        for prop, size in zip(self._props, sizes.tolist(), strict=True):
            prop.enabled, prop.scale = size > 0, max(size * (2 - size), 0.01)


def may_hide(blocks: Floats, cells: Floats, eye: Floats) -> Flags:
    """Say whether each block meets a line from the eye to some point between the corners of `cells`.

    A share t of the way along, those lines fill a box. Each axis gives the shares at which that overlaps a block.
    """
    slopes = np.concatenate([cells[0] - eye, eye - cells[1]])
    slopes[slopes == 0] = 1e-9
    shares = np.hstack([blocks[:, 1] - eye, eye - blocks[:, 0]]) / slopes
    first, last = shares[:, slopes < 0].max(axis=1, initial=0), shares[:, slopes > 0].min(axis=1, initial=1)
    is_in_the_way: Flags = first <= last
    return is_in_the_way


def _shade_under(points: Floats, place: Place) -> Mesh:
    to_lamp = np.array(place.light.to_lamp)
    cast = (points - 0.6 * points[:, 1:2] * to_lamp / to_lamp[1])[:, ::2]
    (x, z), (width, depth) = cast.mean(axis=0), 2.3 * cast.std(axis=0) + 0.3
    disc = assets.model("felt").tinted((0, 0, 0, 1))
    disc.vertices[:, TINT][:, 3] = 0.5 * (1 - np.linalg.norm(disc.vertices[:, POSITION][:, ::2], axis=1) ** 2).clip(0)
    disc.vertices[:, UV] = 0
    return disc.copies((x, 0.02, z), [(width, 0, depth)])
