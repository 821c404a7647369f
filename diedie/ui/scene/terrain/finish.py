"""Draws the finish as a ring, or as a lantern round each box, using the rail and the crest of the level's place."""

from math import exp

import numpy as np
from panda3d.core import NodePath

from diedie.tower.lattice import Box, Floats
from diedie.tower.level import Level, Luck
from diedie.ui.art.places import Place
from diedie.ui.engine import assets
from diedie.ui.engine.mesh import NORMAL, NOTHING, POSITION, Mesh, joined
from diedie.ui.scene.drawing.entity import MeshEntity, SceneEntity
from diedie.ui.scene.drawing.thick_lines import edges_of, thick_lines
from diedie.ui.toolkit import theme

RING_RADIUS = 2.7
CREST_HEIGHT = 2.3
MOST_OUTLINES = 300
_MOST_DROP_LINES = 4
_MOST_RAILS = 160  # a finish with longer edges than this has plain ones
_RAIL_RADIUS = RING_RADIUS - 0.1  # to the middle of the ring's thickness
_ROOF = 0.8
_TARNISH = 0.55, 0.62, 1.0, 1.0
_CLEARANCE = 0.02  # between the pane and a cell's sides: in the same plane as stone or a die, it would flicker
_RAILS_IN_A_RING = 16


def finish_blocks(level: Level) -> Floats:
    """Return the space in which a die wins, indexed by block, low or high corner, and axis."""
    if not level.goal.has_finish:
        return np.zeros((0, 2, 3))
    lowest = max(1, level.goal_height - 1)
    boxes = [Box((x, max(y, lowest), z), high) for (x, y, z), high in level.finish if high[1] >= lowest]
    if not boxes:
        x, _, z = level.lattice.middles(np.array([cell for cell, _ in level.dice])).mean(axis=0)
        return np.array([[(x + side, level.goal_height, z + side) for side in (-RING_RADIUS, RING_RADIUS)]])
    return level.blocks_of(boxes)


def finish_over(level: Level, dice: Floats) -> Floats:
    """Return the finish's blocks as they are drawn for the dice with these middles. A ring hangs over the top ones."""
    blocks = finish_blocks(level)
    return blocks + (top_of(dice) - blocks[0].mean(axis=0)) * (1, 0, 1) if is_a_ring(blocks) else blocks


def is_a_ring(blocks: Floats) -> bool:
    return bool(len(blocks) and blocks[0, 0, 1] == blocks[0, 1, 1])


def top_of(middles: Floats) -> Floats:
    """Return the middle of the dice in the top two rows, which the ring and the ruler follow."""
    top: Floats = middles[middles[:, 1] >= middles[:, 1].max() - 1].mean(axis=0)
    return top


def has_scenery(level: Level) -> bool:
    """Say whether to draw a roof and a ruler. They would hide cells in the close view of a puzzle's finish box."""
    return not (level.luck is Luck.WORST and level.finish)


class Finish(SceneEntity):
    """Draws the finish, if there is one. A goal height may be reached anywhere, so its ring glides over the tower."""

    def __init__(self, parent: NodePath, level: Level, place: Place) -> None:
        super().__init__(parent)
        blocks = finish_blocks(level)
        self._middles, self._is_ring = blocks.mean(axis=1), is_a_ring(blocks)
        self._shift = self._goal = np.zeros(3)
        self._pane = MeshEntity(self)
        if len(blocks):
            self._build(level, place, blocks)

    def _build(self, level: Level, place: Place, blocks: Floats) -> None:
        middles, sizes = self._middles, blocks[:, 1] - blocks[:, 0]
        parts = assets.models_of(place.folder)
        if self._is_ring:
            frame = joined([_ring_of(parts["rail"]), parts["crest"].copies((1.84, 0, 1.84))]).copies(middles)
            glass = assets.model("felt").copies(
                middles + np.array([0, _CLEARANCE, 0]), [(_RAIL_RADIUS, 0, _RAIL_RADIUS)]
            )
        else:
            frame = _lanterns(blocks, parts, has_scenery(level))
            glass = assets.model("cube").copies(middles, sizes - 2 * _CLEARANCE)
        MeshEntity(self, frame).set_shader(assets.shader("gilt"))
        self._pane.reshape(glass.tinted(theme.GOLD))
        self._pane.set_two_sided(True)
        for part in (self._pane, MeshEntity(self, NOTHING if self._is_ring else _drop_lines(level))):
            part.set_depth_write(False)
            part.set_bin("fixed", 1)
        # Boxes that all lie under the goal height can never be won, and a ring would say that the height will do.
        self.enabled = not (self._is_ring and level.finish)
        self.light_up(False)

    def light_up(self, is_lit: bool) -> None:
        """Brighten the finish while the ghost is inside, since one in front or behind can look to be inside too."""
        self._pane.set_alpha_scale(0.42 if is_lit else 0.13)

    def tarnish(self, is_tarnished: bool) -> None:
        """Take the gold from a finish that can no longer be reached, or give it back."""
        self.set_color_scale(_TARNISH if is_tarnished else (1, 1, 1, 1))

    def hang_over(self, middles: Floats) -> None:
        if self._is_ring:
            self._goal = (top_of(middles) - self._middles[0]) * (1, 0, 1)

    def advance(self, seconds: float) -> None:
        if np.abs(self._goal - self._shift).max() > 0.01:
            self._shift = self._shift + (self._goal - self._shift) * (1 - exp(-3 * seconds))
            self.position = self._shift.tolist()


def _ring_of(rail: Mesh) -> Mesh:
    ring = rail.copies([(along, 0, 0) for along in range(_RAILS_IN_A_RING)], [(1, 1.25, 1.25)])
    turn = ring.vertices[:, 0] * 2 * np.pi / _RAILS_IN_A_RING
    along, out = np.stack([np.cos(turn), -np.sin(turn)], axis=1), np.stack([np.sin(turn), np.cos(turn)], axis=1)
    points, normals = ring.vertices[:, POSITION], ring.vertices[:, NORMAL]
    points[:, ::2] = out * (_RAIL_RADIUS + points[:, 2:])
    normals[:, ::2] = along * normals[:, :1] + out * normals[:, 2:]
    return ring


def _lanterns(blocks: Floats, parts: dict[str, Mesh], has_roof: bool) -> Mesh:
    """Frame each block with posts, knobs and rails. A puzzle's frame is thinner, since it is seen from close by."""
    blocks, slender = blocks[:MOST_OUTLINES], 0.85 if has_roof else 0.6
    edges = edges_of(blocks)
    is_upright = edges[:, 0, 1] != edges[:, 1, 1]
    # On the hex lattice a box is a block a row, and only its floor and its ceiling have rails.
    is_between = ~is_upright & np.isin(edges[:, 0, 1], np.intersect1d(blocks[:, 0, 1], blocks[:, 1, 1]))
    level_edges = edges[~is_upright & ~is_between]
    frame = [thick_lines(edges[~is_between], 0.07 * slender), thick_lines(edges[is_between], 0.025)]
    frame = [each.tinted(theme.GOLD) for each in frame]
    if np.ptp(level_edges, axis=1).sum() <= _MOST_RAILS:
        corners = np.unique(level_edges.reshape(-1, 3), axis=0)
        frame += [_rails(parts["rail"], start, end, slender) for start, end in level_edges]
        frame += [assets.model("ball").copies(corners, 0.34 * slender, tints=theme.GOLD)]
    if has_roof:
        low, high = blocks[blocks[:, 1, 1].argmax()]
        eaves = np.array([(x, high[1], z) for x in (low[0], high[0]) for z in (low[2], high[2])])
        middle, bend = eaves.mean(axis=0), np.linspace(0, 1, 7)[:, None, None]
        ribs = (
            eaves + (middle - eaves) * bend + np.array([0, _ROOF, 0]) * (np.sin(bend * np.pi / 2) * 0.7 + 0.3 * bend**6)
        )
        frame += [thick_lines(np.stack([ribs[:-1], ribs[1:]], axis=2).reshape(-1, 2, 3), 0.06).tinted(theme.GOLD)]
        frame += [parts["crest"].copies(middle + np.array([0, _ROOF, 0]), 0.75)]
    return joined(frame)


def _rails(rail: Mesh, start: Floats, end: Floats, thickness: float) -> Mesh:
    count = round(float(np.linalg.norm(end - start)))
    x, _, z = step = (end - start) / count
    places = start + step * (np.arange(count)[:, None] + 0.5)
    return rail.copies(places, [(1, thickness, thickness)], [(x, 0, z), (0, 1, 0), (-z, 0, x)])


def _drop_lines(level: Level) -> Mesh:
    """Draw a dashed line from each box down to its shadow, so that high and near is not taken for low and far."""
    parts, stone = [], level.blocks_of(level.stone)
    for box in level.finish[:_MOST_DROP_LINES]:
        low, high = level.blocks_of([box])[0]
        x, _, z = (low + high) / 2
        under = (
            block[1, 1] for block in stone if (block[0] <= (x, low[1], z)).all() and (block[1, ::2] >= (x, z)).all()
        )
        ground = max((top for top in under if top <= low[1]), default=0.0)
        dashes = np.array([[(x, y, z), (x, y - 0.28, z)] for y in np.arange(low[1], ground + 0.28, -0.5)]).reshape(
            -1, 2, 3
        )
        shadow = assets.model("cube").copies((x, ground, z), [(high[0] - low[0], 0.04, high[2] - low[2])])
        parts += [
            shadow.tinted(theme.faded(theme.INK, 0.4)),
            thick_lines(dashes, 0.045).tinted(theme.faded(theme.GOLD, 0.8)),
        ]
    return joined(parts)
