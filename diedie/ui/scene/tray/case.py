"""Builds the wooden case, with its lined compartments, a well for each die, its brass and its lid."""

import numpy as np
from panda3d.core import NodePath, SamplerState, Texture, TextureStage

from diedie.ui.art.faces import PIP_PLACES
from diedie.ui.engine import assets
from diedie.ui.engine.mesh import POSITION, UV, Mesh, joined
from diedie.ui.scene.drawing.entity import MeshEntity, SceneEntity
from diedie.ui.scene.drawing.shadows import CASTS_SHADOW
from diedie.ui.scene.tray.layout import BOARD, BOARD_RAIL, PITCH, RAIL, RAIL_TOP, RESTING, RIM, WELL_PLACES, CaseLayout
from diedie.ui.scene.tray.moulding import Edge, moulding, ring, square
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.theme import Rgba

BRASS = theme.rgba("b08d45")
WELL_TOP = RAIL_TOP - 0.2

_WALNUT, _MAHOGANY = theme.rgba("6b5a58"), theme.rgba("967a76")  # what the wood's texture is stained with
_ALLEY_FLOOR, _PANEL_FLOOR = RESTING - 0.45, RAIL_TOP - 0.16
_WELL_FLOOR, _LID_TOP = 0.2, RAIL_TOP + 0.2
_GRAIN = 9.0  # dice to one repeat of the wood
_NAP_PIXELS, _NAP = 128, 2.2  # and dice to one repeat of them


class Case(SceneEntity):
    """Draws the case, which is built afresh for each shape of window."""

    def __init__(self, parent: NodePath, felt: Rgba) -> None:
        super().__init__(parent)
        self._felt = felt
        self._wood, self._lining, self._brass = MeshEntity(self), MeshEntity(self), MeshEntity(self)
        self._floors, self._wells = _backing(self._lining, glow=1.0), _backing(self._wood, glow=0.0)
        self._wells.reshape(_mapped_from_above(_wells(), _GRAIN).tinted(_WALNUT))
        self._lining.set_texture(_felt_texture())
        self._lining.hide(CASTS_SHADOW)
        self.lid = MeshEntity(self)
        # The wood is seen square on, so there is no need to blend two sizes of its texture.
        sampler = SamplerState()
        sampler.set_minfilter(SamplerState.FT_linear_mipmap_nearest)
        for part in (self._wood, self.lid):
            part.set_texture(TextureStage.get_default(), assets.texture("wood"), sampler)
        self._lid_brass = MeshEntity(self.lid)
        self._lid_brass.set_texture(assets.blank_texture())

    def build(self, layout: CaseLayout) -> None:
        inside, alley = layout.in_world(layout.inside), layout.in_world(layout.alley)
        panels, felt = [layout.in_world(panel) for panel in layout.panels], self._felt
        rails = [_rail(square(BOARD), BOARD_RAIL, WELL_TOP), _rail(alley, RAIL, _ALLEY_FLOOR)]
        rails += [_rail(panel, RAIL, _PANEL_FLOOR) for panel in panels]
        self._wood.reshape(joined([_grained(joined(rails), _MAHOGANY), _grained(_rim(inside), _WALNUT)]))

        self._lining.reshape(_mapped_from_above(_floor(alley, _ALLEY_FLOOR), _NAP).tinted(_lit(felt, 1.7)))
        floors = joined([_floor(square(BOARD), _WELL_FLOOR), *(_floor(panel, _PANEL_FLOOR) for panel in panels)])
        self._floors.reshape(_mapped_from_above(floors, _NAP).tinted(_lit(felt, 0.8)))

        inlay = [ring(part.inset(-0.016), 0.032, RAIL_TOP + 0.004, 0) for part in (square(BOARD), alley, *panels)]
        self._brass.reshape(joined([*inlay, _corner_plates(inside.inset(-RIM))]).tinted(BRASS))

        lid = alley._replace(y=-BOARD / 2, height=BOARD + alley.height).inset(0.04)
        self.lid.reshape(_lid(lid))
        self._lid_brass.reshape(_lid_inlay(lid).tinted(theme.mixed(BRASS, theme.GOLD, 0.4)))


def _backing(parent: NodePath, glow: float) -> MeshEntity:
    """Make an Entity without shadows, for a part that covers much of the window but lies behind words or dice."""
    part = MeshEntity(parent)
    part.set_shader(assets.shader("plain"))
    part.set_shader_input("glow", glow)
    part.hide(CASTS_SHADOW)
    return part


def _lit(colour: Rgba, strength: float) -> Rgba:
    return theme.mixed((0, 0, 0, 1), colour, strength)


def _rail(area: Rect, width: float, floor: float) -> Mesh:
    lip = [Edge(0, RAIL_TOP), Edge(width - 0.06, RAIL_TOP, 0.16), Edge(width - 0.02, RAIL_TOP - 0.02, 0.12, 1.25)]
    return moulding(area, [*lip, Edge(width, RAIL_TOP - 0.06, 0.1, 0.8), Edge(width, floor, 0.1, 0.45)])


def _rim(inside: Rect) -> Mesh:
    wall = [Edge(0, 0, 0.16, 0.5), Edge(0, RAIL_TOP - 0.03, 0.16, 0.8)]
    bead = [
        Edge(0.03, RAIL_TOP + 0.02, 0.13, 1.2),
        Edge(RIM - 0.03, RAIL_TOP + 0.02, 0.03),
        Edge(RIM, RAIL_TOP - 0.01, 0, 0.7),
    ]
    return moulding(inside.inset(-RIM), wall + bead)


def _floor(area: Rect, height: float) -> Mesh:
    shading = [Edge(-0.05, height, 0, 0.35), Edge(0.12, height, 0.15, 0.85), Edge(0.5, height, 0.2, 1.1)]
    return moulding(area.inset(RAIL), shading, is_filled=True)


def _wells() -> Mesh:
    lip = [Edge(0, WELL_TOP, 0, 1.15), Edge(0.035, WELL_TOP, 0.2, 1.0), Edge(0.07, WELL_TOP - 0.06, 0.16, 0.45)]
    well = moulding(square(PITCH), [*lip, Edge(0.08, _WELL_FLOOR, 0.15, 0.3)])
    return well.copies(WELL_PLACES * (1, 0, 1))


def _corner_plates(outside: Rect) -> Mesh:
    arm, width = 0.62, RIM + 0.09
    profile = [
        Edge(0, RAIL_TOP - 0.1, 0.1, 0.5),
        Edge(0.01, RAIL_TOP + 0.03, 0.09, 0.8),
        Edge(0.04, RAIL_TOP + 0.05, 0.06),
    ]
    return joined(
        moulding(Rect(x, z, across, along), profile, is_filled=True)
        for across, along in ((arm, width), (width, arm))
        for x in (outside.x - 0.01, outside.right - across + 0.01)
        for z in (outside.y - 0.01, outside.bottom - along + 0.01)
    )


def _lid(area: Rect) -> Mesh:
    top = _LID_TOP
    frame = [Edge(0, RAIL_TOP, 0.1, 0.4), Edge(0.02, top - 0.04, 0.1, 0.8), Edge(0.07, top, 0.08, 1.1), Edge(0.44, top)]
    field = moulding(area.inset(0.44), [Edge(0, top, 0, 0.8), Edge(0.6, top, 0.3, 1.1)], is_filled=True)
    return joined([_grained(moulding(area, frame), _WALNUT), _mapped_from_above(field, _GRAIN).tinted(_MAHOGANY)])


def _lid_inlay(lid: Rect) -> Mesh:
    """Make the lid's brass border, and a die in its middle that shows five."""
    height = _LID_TOP + 0.005
    pips = ring(square(0.56), 0.28, height, 0.28).copies([(0.78 * x, 0, 0.78 * z) for x, z in PIP_PLACES[5]])
    return joined([ring(lid.inset(0.42), 0.04, height, 0.1), ring(square(3.1), 0.09, height, 0.5), pips])


def _grained(mesh: Mesh, stain: Rgba) -> Mesh:
    """Give a mesh its wood grain, cutting each side from within one plank of the texture."""
    stained = mesh.tinted(stain)
    stained.vertices[:, UV] = mesh.vertices[:, UV] / (_GRAIN, _GRAIN * 0.8) + 0.02
    return stained


def _mapped_from_above(mesh: Mesh, repeat: float) -> Mesh:
    mesh.vertices[:, UV] = mesh.vertices[:, POSITION][:, ::2] / repeat
    return mesh


def _felt_texture() -> Texture:
    """Make a texture of grey fibres with no gloss, to be tinted as felt."""
    grey = np.random.default_rng(0).normal(225, 9, (_NAP_PIXELS, _NAP_PIXELS, 1)).clip(0, 255)
    nap = Texture("nap")
    nap.setup_2d_texture(_NAP_PIXELS, _NAP_PIXELS, Texture.T_unsigned_byte, Texture.F_rgba)
    nap.set_ram_image((grey * (1, 1, 1, 0)).astype(np.uint8).tobytes())
    nap.set_minfilter(SamplerState.FT_linear)
    return nap
