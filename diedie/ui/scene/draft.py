"""A level in the making, on the table. It may have no stone, no dice, and nothing to stand on."""

from dataclasses import replace

import numpy as np

from diedie.tower.dice import Colour, Die
from diedie.tower.editing.pen import Pen
from diedie.tower.editing.pointing import cells_along, first_thing, pointed
from diedie.tower.lattice import Cell, Lattice, Point, as_array
from diedie.tower.level import Level
from diedie.tower.structure import Structure
from diedie.ui import assets, theme
from diedie.ui.faces import tile_of
from diedie.ui.flat import Spot
from diedie.ui.mesh import new_part, reshape
from diedie.ui.scene.finish import Finish, build_ruler
from diedie.ui.scene.framing import Layout
from diedie.ui.scene.grid import Grid
from diedie.ui.scene.orbit import AT_ONCE, Orbit, Pose, corners_of
from diedie.ui.scene.plumb import Plumb
from diedie.ui.scene.rods import frames
from diedie.ui.scene.stage import Stage
from diedie.ui.scene.stone import masonry

_PALETTE = theme.palette_of("my")
_MOST_ROUNDED = 400  # dice; more are drawn as plain cubes
_MOST_FRAMES = 300
_ELBOW_ROOM = 2  # cells in view round the level
_REACH = 2.5  # times the camera's distance: nearer the horizon, the least move of the pointer would cross many cells
_STAND_IN = ((0, 1, 0), Die(Colour.WHITE))  # the ring and the ruler are placed by the dice


class DraftView:
    def __init__(self, stage: Stage, orbit: Orbit, level: Level) -> None:
        self.orbit, self._stage = orbit, stage
        solids, trim, glowing = stage.root.attach_new_node("draft"), stage.layer(glow=0.45), stage.layer(glow=0.6)
        self._roots = solids, trim, glowing
        self._stone, self._high_stone = new_part(solids, "stone"), new_part(trim, "stone")
        self._dice = new_part(solids, "dice")
        for part in (self._stone, self._high_stone, self._dice):
            part.set_texture(assets.texture(part.name))
        self._high_stone.set_bin("fixed", 5)
        self._trim, self._glowing = trim.attach_new_node("trim"), glowing.attach_new_node("plumb")
        self._grid = Grid(glowing)
        self._stone_shown: object = None
        self._seen: object = None
        self._build(level)

    def show(self, level: Level, pen: Pen, culprit: Cell | None) -> None:
        if level is not self.level:
            self._build(level)
        self._show_stone(pen.row)
        self._grid.show(pen, level.lattice, culprit)

    def update(self, seconds: float) -> None:
        self.orbit.ease(AT_ONCE if self._stage.is_calm else seconds)
        if (seen := (self.orbit.pose, self.orbit.whole, self.orbit.clear)) != self._seen:
            self._seen = seen
            self._stage.look_through(self.orbit)

    def pen_at(self, pen: Pen, pointer: Spot) -> Pen:
        ray = self.orbit.ray_through(pointer)
        return pointed(pen, self.level, ray, self._bounds, _REACH * self.orbit.pose.distance)

    def middle_at(self, pointer: Spot | None) -> Point | None:
        level = self.level
        cell = pointer and first_thing(level, cells_along(level, self.orbit.ray_through(pointer), self._bounds))
        return level.lattice.middle(cell) if cell else None

    def keep_in_view(self, cell: Cell) -> None:
        middle = np.array(self.level.lattice.middle(cell))
        self.orbit.keep_in_view(corners_of(middle - 0.8, middle + 0.8))

    def take_camera(self) -> None:
        """It is always the player's here: a camera that followed each edit would move the grid under the pointer."""

    def open(self, at_once: bool = True) -> None:
        is_wall, landmarks = self.level.lattice is Lattice.HEX, self._layout.landmarks
        whole_turns = 360 * round(self.orbit.goal.yaw / 360)
        angles = Pose(yaw=whole_turns + (9 if is_wall else 24), pitch=14 if is_wall else 30)
        goal = self.orbit.framing(landmarks, angles)
        self.orbit.send(replace(goal, distance=goal.distance + 2 * _ELBOW_ROOM), at_once)

    def close(self) -> None:
        for root in self._roots:
            root.remove_node()

    def _build(self, level: Level) -> None:
        self.level, start = level, Structure.at_start(level)
        middles = level.lattice.middles(as_array([cell for cell, _ in level.dice]))
        tiles = [tile_of(die, start.is_full(cell)) for cell, die in level.dice]
        reshape(self._dice, assets.model("die" if len(tiles) <= _MOST_ROUNDED else "cube").copies(middles, tiles=tiles))
        for holder in (self._trim, self._glowing):
            holder.get_children().detach()
        if start.footing.corners:
            Plumb(self._glowing, start)
        self._furnish(start if level.dice else Structure.at_start(replace(level, dice=(_STAND_IN,))))

    def _furnish(self, start: Structure) -> None:
        level, layout = start.level, Layout(start)
        Finish(self._trim, level)
        # Faint, for the finish cells that lie below the goal height and so do not count.
        boxes = np.array([block for box in level.finish for block in box.blocks(level.lattice)]).reshape(-1, 2, 3)
        new_part(self._trim, "boxes", frames(boxes[:_MOST_FRAMES], 0.03).tinted(theme.faded(theme.GOLD, 0.5)))
        marks = {level.goal_height: ""} if level.goal_height <= layout.ruler_top else {}
        build_ruler(self._trim, layout.ruler_foot, layout.ruler_top, marks)
        self._stage.lay_under(_PALETTE, layout.low, layout.high, layout.ruler_top)
        corners = np.vstack([layout.low, layout.high, *boxes])
        self._layout, self._stone_shown = layout, None
        self._bounds = tuple(corners.min(axis=0).tolist()), tuple(corners.max(axis=0).tolist())

    def _show_stone(self, row: int) -> None:
        """What lies above the grid can be seen through, so that nothing hides the work."""
        level, lattice = self.level, self.level.lattice
        top = max((box.high[1] for box in level.stone), default=0)
        row = top if lattice is Lattice.HEX else min(row, top)
        if row != self._stone_shown:
            self._stone_shown = row
            low = {cell for cell in level.solid_cells if cell[1] <= row}
            reshape(self._stone, masonry(low, lattice, _PALETTE.stone))
            reshape(self._high_stone, masonry(set(level.solid_cells - low), lattice, theme.faded(_PALETTE.stone, 0.4)))
            self._stage.cast_shadows(self._layout.low, self._layout.high)
