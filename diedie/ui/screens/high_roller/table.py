"""The casino's table lies behind a run's screens, bare or with the towers on offer standing on it."""

from collections.abc import Sequence
from math import cos, radians, sin

import numpy as np

from diedie.tower.lattice import Floats, as_array
from diedie.tower.level import Level
from diedie.tower.structure import Structure
from diedie.ui.art.places import place_of
from diedie.ui.scene.camera.orbit import CameraPose, OrbitCamera
from diedie.ui.scene.drawing.entity import SceneEntity
from diedie.ui.scene.pieces.layer import PieceLayer
from diedie.ui.scene.place.stage import Stage
from diedie.ui.scene.terrain.stone import Stone
from diedie.ui.scene.tower.structure import Tower
from diedie.ui.toolkit.geometry2d import Rect

CASINO = place_of("loaded-dice")

_ANGLES = CameraPose(yaw=24, pitch=19)
_BARE_VIEW = CameraPose((0, 3.4, 0), yaw=24, pitch=15, distance=24)
_BARE_MAT = 9  # cells
_WHOLE_TABLE = np.array([(-50, 0, -50), (50, 0, 50)])  # cells
_UNPOINTED = 0.55  # of its light, while the other tower is pointed at


class SiteModel(SceneEntity):
    """Draws a level as it begins: its stone, its starting dice and its pieces."""

    def __init__(self, stage: Stage, level: Level) -> None:
        super().__init__(stage)
        start = Structure.at_start(level)
        Stone(self, level, CASINO)
        Tower(self, start, None)
        self.pieces = PieceLayer(self, start)
        dice = level.lattice.middles(as_array(list(start.dice)))
        corners = np.vstack([*level.solid_blocks, *level.blocks_of(level.glass), dice - 0.5, dice + 0.5])
        self.low: Floats = corners.min(axis=0)
        self.high: Floats = corners.max(axis=0)


class CasinoTable:
    """Sets the stage for a screen, and stands each level in its own part of the window."""

    def __init__(self, stage: Stage, camera: OrbitCamera, levels: Sequence[Level] = ()) -> None:
        self._stage, self._camera = stage, camera
        self._sites = [SiteModel(stage, level) for level in levels]
        self._fitted: object = None
        self._corners = np.array([(0.0, 0, 0), (0, 1, 0)])

    def advance(self, seconds: float, whole: Rect, areas: Sequence[Rect] = (), pointed: object = None) -> None:
        """Move the scene on. There is an area for each level, side by side, and `pointed` may be the index of one."""
        if (whole, areas) != self._fitted:
            self._fitted = whole, areas
            self._arrange(whole, areas)
        for number, site in enumerate(self._sites):
            light = _UNPOINTED if isinstance(pointed, int) and pointed != number else 1.0
            if abs(site.get_color_scale()[0] - light) > 0.01:
                site.set_color_scale(light, light, light, 1)
            site.pieces.advance(seconds, self._stage.liveliness)
        # A prop behind a site would look like part of it, so then the whole table is kept clear.
        self._stage.advance(self._corners + _WHOLE_TABLE * bool(self._sites), seconds)

    def close(self) -> None:
        for site in self._sites:
            site.destroy()

    def _arrange(self, whole: Rect, areas: Sequence[Rect]) -> None:
        if self._sites:
            mat = self._stand_sites(whole, areas)
        else:
            mat = _BARE_MAT
            self._camera.fit_window(whole, whole)
            self._camera.send(_BARE_VIEW, at_once=True)
        self._stage.lay(CASINO, np.zeros(3), mat, 1.2 * mat + 3.5)
        self._stage.cast_shadows(self._corners[0] - 1, self._corners[1] + 1)
        self._stage.look_through(self._camera)

    def _stand_sites(self, whole: Rect, areas: Sequence[Rect]) -> float:
        """Draw the sites at one scale, the largest at which both fit, and return the radius of the mat they need."""
        first, camera, pitch = areas[0], self._camera, radians(_ANGLES.pitch)
        clear = first._replace(width=areas[-1].right - first.x)
        width, height, depth = np.max([site.high - site.low for site in self._sites], axis=0).tolist()
        across = float(np.hypot(width, depth))
        die_size = min(first.width / (across + 0.5), first.height / (height * cos(pitch) + across * sin(pitch)))
        camera.fit_window(whole, clear)
        camera.send(
            CameraPose((0, height / 2 - 0.3, 0), _ANGLES.yaw, _ANGLES.pitch, camera.distance_for(die_size)), True
        )
        corners = []
        for site, area in zip(self._sites, areas, strict=True):
            spot = _ANGLES.axes[0] * (area.middle[0] - clear.middle[0]) / die_size
            shift = spot - (site.low + site.high) / 2 * (1, 0, 1)
            site.position = shift.tolist()
            corners += [site.low + shift, site.high + shift]
        self._corners = np.array([np.min(corners, axis=0), np.max(corners, axis=0)])
        return (clear.width - first.width) / 2 / die_size + across / 2 + 3
