"""Draws the table and its mat."""

from typing import Any

import numpy as np
from panda3d.core import CullBinManager, NodePath, SamplerState, TextureStage

from diedie.profile.settings import Quality
from diedie.tower.physics.collapse import TableTop
from diedie.ui.art.places import SQUARE_MAT, Place
from diedie.ui.engine import assets
from diedie.ui.engine.mesh import POSITION, TINT, UV, Mesh
from diedie.ui.scene.drawing.badges import band_triangles
from diedie.ui.scene.drawing.entity import GlowLayer, MeshEntity, SceneEntity
from diedie.ui.scene.drawing.shadows import CASTS_SHADOW

_REPEAT = 15  # dice to one repeat of the top's texture
_FLOOR_PITCHES = 35, 48  # degrees, between which the floor fades in
_FLOOR_LIGHT = (
    (12, 0.1),
    (3, 0.3),
    (1.4, 0.5),
    (1.14, 0.38),
    (1.02, 0.12),
    (0.5, 0.1),
)  # by radius, in the table's radii
_FLOOR_DEPTH, _FLOOR_CORNERS = 1.5, 48
_SQUARE_SHARE = 0.84  # of a round mat's width, so that the corners stay on the table
# The table fills half of the window, so each texel that is blended in costs a processor dearly.
_FILTERS: dict[Quality, Any] = {
    Quality.LOW: SamplerState.FT_nearest_mipmap_nearest,
    Quality.MEDIUM: SamplerState.FT_linear_mipmap_nearest,
    Quality.HIGH: SamplerState.FT_linear_mipmap_linear,
}

# Drawn near to far, after all else that is solid, so that no hidden pixel is shaded.
CullBinManager.get_global_ptr().add_bin("room", CullBinManager.BT_fixed, 25)


class Table(SceneEntity):
    """Draws a round table top, with a mat in the middle of it, and a floor for when it is seen from above."""

    def __init__(self, parent: NodePath) -> None:
        super().__init__(parent)
        self._mat, self._top = MeshEntity(self), MeshEntity(self)
        self._mat.set_bin("room", 0)
        self._top.set_bin("room", 1)
        self._floor = MeshEntity(GlowLayer(self, glow=1))
        self._floor.set_bin("room", 4)  # over the backdrop
        self._floor.set_two_sided(True)
        self._floor.enabled = False
        self.hide(CASTS_SHADOW)

    def set_textures(self, place: Place, quality: Quality) -> None:
        sampler = SamplerState()
        sampler.set_minfilter(_FILTERS[quality])
        sampler.set_magfilter(SamplerState.FT_nearest if quality is Quality.LOW else SamplerState.FT_linear)
        sampler.set_anisotropic_degree(8 if quality is Quality.HIGH else 1)
        self._floor.set_texture(TextureStage.get_default(), assets.scenery(f"{place.folder}/top"), sampler)
        for part, name, is_wet in ((self._mat, "mat", place.has_wet_mat), (self._top, "top", False)):
            part.set_texture(TextureStage.get_default(), assets.scenery(f"{place.folder}/{name}"), sampler)
            if quality is Quality.MEDIUM and not is_wet:
                part.set_shader(assets.shader("lit", "MATT"))
            else:
                part.clear_shader()

    def lay(self, place: Place, top: TableTop, mat_radius: float) -> None:
        mat = _squared(assets.model("felt")) if place.has_square_mat else assets.model("felt")
        self._mat.reshape(mat.copies((top.x, 0, top.z), [(mat_radius, 1, mat_radius)], tints=place.dye))
        wood = assets.model("table").copies((top.x, -0.05, top.z), [(top.radius, 1, top.radius)])
        across = wood.vertices[:, POSITION][:, ::2]
        wood.vertices[:, UV] = across / _REPEAT
        # The lamp makes a pool of light, which leads the eye to the middle.
        outwards = np.linalg.norm(across - (top.x, top.z), axis=1, keepdims=True) / top.radius
        wood.vertices[:, TINT][:, :3] *= 1 - 0.3 * outwards**3
        self._top.reshape(wood)
        self._floor.reshape(_floor_under(top))

    def show_floor(self, pitch: float) -> None:
        """Fade the floor in as the camera rises. The panorama has none, so the table would seem to float."""
        opacity = float(np.interp(pitch, _FLOOR_PITCHES, (0, 1)))
        if opacity or self._floor.enabled:
            self._floor.enabled = opacity > 0
            self._floor.set_alpha_scale(opacity)


def _floor_under(top: TableTop) -> Mesh:
    """Make a wide floor of rings, which lies in the table's shadow near the middle and is lost in the dark far off."""
    radii, lights = np.array(_FLOOR_LIGHT).T
    spots = np.outer(radii * top.radius, np.exp(2j * np.pi * np.arange(_FLOOR_CORNERS) / _FLOOR_CORNERS)).ravel()
    vertices = np.ones((len(spots), 12), dtype=np.float32)
    vertices[:, POSITION] = np.stack(
        [top.x + spots.real, np.full(len(spots), -_FLOOR_DEPTH), top.z + spots.imag], axis=1
    )
    vertices[:, UV] = vertices[:, POSITION][:, ::-2] / _REPEAT
    vertices[:, TINT][:, :3] = np.repeat(lights, _FLOOR_CORNERS)[:, None]
    bands = [band_triangles(_FLOOR_CORNERS) + ring * _FLOOR_CORNERS for ring in range(len(radii) - 1)]
    return Mesh(vertices, np.vstack(bands))


def _squared(disc: Mesh) -> Mesh:
    square = disc.copies((0, 0, 0))
    across = square.vertices[:, POSITION][:, ::2]
    across *= (np.linalg.norm(across, axis=1) / np.maximum(np.linalg.norm(across, SQUARE_MAT, axis=1), 1e-6))[:, None]
    square.vertices[:, UV] = across / 2 + 0.5
    across *= _SQUARE_SHARE
    return square
