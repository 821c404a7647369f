"""This scene shows the level that is being edited, which may have no stone, no dice, and nothing to stand on."""

from dataclasses import replace

import numpy as np

from diedie.tower.dice import Colour, Die
from diedie.tower.editing.pen import Pen
from diedie.tower.lattice import Box, Cell, Lattice, Point, as_array
from diedie.tower.level import Level
from diedie.tower.structure import Structure
from diedie.ui.art.faces import dice_mesh, tile_of
from diedie.ui.art.places import place_of
from diedie.ui.engine import assets
from diedie.ui.input.pointing import cells_along, first_thing, pointed
from diedie.ui.scene.camera.framing import LevelLayout
from diedie.ui.scene.camera.orbit import AT_ONCE, CameraPose, OrbitCamera, corners_of
from diedie.ui.scene.drawing.entity import GlowLayer, MeshEntity, SceneEntity
from diedie.ui.scene.drawing.thick_lines import box_outlines
from diedie.ui.scene.marks.grid import PenGrid
from diedie.ui.scene.pieces.layer import PieceLayer
from diedie.ui.scene.place.stage import Stage
from diedie.ui.scene.terrain.finish import MOST_OUTLINES, Finish
from diedie.ui.scene.terrain.ruler import Ruler
from diedie.ui.scene.terrain.stone import masonry
from diedie.ui.scene.tower.dice import DieShape
from diedie.ui.scene.tower.plumb_line import PlumbLine
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.geometry2d import Point2D

_PLACE = place_of("my")
_MOST_ROUNDED = 400  # dice; more are drawn as plain cubes
_VIEW_MARGIN = 2  # cells in view round the level
_REACH = 2.5  # times the camera's distance: nearer the horizon, the least move of the pointer would cross many cells
_IN_REACH = np.array([(-6, 0, -6), (6, 1, 6)])  # cells round the level in which the pen is likely to work
_PLACEHOLDER_DIE = ((0, 1, 0), Die(Colour.WHITE))  # the ring and the ruler are placed by the dice


class DraftScene(SceneEntity):
    """Draws the edited level and the grid round the editor's pen."""

    def __init__(self, stage: Stage, camera: OrbitCamera, level: Level) -> None:
        super().__init__(stage)
        self.camera, self._stage = camera, stage
        trim, glowing = GlowLayer(self, glow=0.45), GlowLayer(self, glow=0.6)
        self._stone, self._high_stone = MeshEntity(self), MeshEntity(trim)
        for part in (self._stone, self._high_stone):
            part.set_texture(assets.scenery(f"{_PLACE.folder}/stone"))
        self._dice = MeshEntity(self, texture="dice")
        self._high_stone.set_bin("fixed", 5)
        self._trim, self._glowing = SceneEntity(trim), SceneEntity(glowing)  # filled anew after each edit
        self._grid = PenGrid(glowing)
        self._stone_shown: object = None
        self._seen: object = None
        self._build(level)

    def follow(self, level: Level, pen: Pen, culprit: Cell | None, selected: Box | None = None) -> None:
        if level is not self.level:
            self._build(level)
        self._show_stone(pen.row)
        self._grid.follow(pen, level.lattice, culprit, selected)

    def advance(self, seconds: float) -> None:
        self.camera.ease(AT_ONCE if self._stage.reduced_motion else seconds)
        self._pieces.advance(seconds, self._stage.liveliness)
        if (seen := (self.camera.pose, self.camera.whole, self.camera.clear)) != self._seen:
            self._seen = seen
            self._stage.look_through(self.camera)
        self._stage.advance(np.array(self._extent) + _IN_REACH, seconds)

    def pen_at(self, pen: Pen, pointer: Point2D, on_faces: bool = True) -> Pen:
        ray = self.camera.ray_through(pointer)
        return pointed(pen, self.level, ray, self._extent, _REACH * self.camera.pose.distance, on_faces)

    def middle_at(self, pointer: Point2D | None) -> Point | None:
        level = self.level
        cell = pointer and first_thing(level, cells_along(level, self.camera.ray_through(pointer), self._extent))
        return level.lattice.middle(cell) if cell else None

    def keep_in_view(self, cell: Cell) -> None:
        middle = np.array(self.level.lattice.middle(cell))
        self.camera.keep_in_view(corners_of(middle - 0.8, middle + 0.8))

    def keep_row_in_view(self, row: int) -> None:
        """Show the row and not the cursor, which the pointer leaves at the view's edge on its way to a button."""
        x, _, z = self.camera.goal.target
        self.camera.keep_in_view(np.array([(x, row - 0.3, z), (x, row + 1.3, z)]))

    def take_camera(self) -> None:
        """Do nothing: the editor's camera never moves by itself, since that would move the grid under the pointer."""

    def open(self, at_once: bool = True) -> None:
        is_wall, landmarks = self.level.lattice is Lattice.HEX, self._layout.landmarks
        whole_turns = 360 * round(self.camera.goal.yaw / 360)
        angles = CameraPose(yaw=whole_turns + (9 if is_wall else 24), pitch=14 if is_wall else 30)
        goal = self.camera.framing(landmarks, angles)
        self.camera.send(replace(goal, distance=goal.distance + 2 * _VIEW_MARGIN), at_once)

    def _build(self, level: Level) -> None:
        self.level, start = level, Structure.at_start(level)
        middles = level.lattice.middles(as_array([cell for cell, _ in level.dice]))
        tiles = [tile_of(die, start.room[cell]) for cell, die in level.dice]
        shape = DieShape.ROUNDED if len(tiles) <= _MOST_ROUNDED else DieShape.PLAIN
        self._dice.reshape(dice_mesh(assets.model(shape), middles, tiles))
        for holder in (self._trim, self._glowing):
            holder.destroy_children()
        self._pieces = PieceLayer(self._glowing, start)
        if start.footing.corners:
            PlumbLine(self._glowing, start)
        self._build_surroundings(start if level.dice else Structure.at_start(replace(level, dice=(_PLACEHOLDER_DIE,))))

    def _build_surroundings(self, start: Structure) -> None:
        level, layout = start.level, LevelLayout(start)
        if level.goal.has_finish:
            Finish(self._trim, level, _PLACE)
        # Faint, for the finish cells that lie below the goal height and so do not count.
        boxes = level.blocks_of(level.finish)
        MeshEntity(self._trim, box_outlines(boxes[:MOST_OUTLINES], 0.03).tinted(theme.faded(theme.GOLD, 0.5)))
        marks = {level.goal_height: ""} if level.goal.has_finish and level.goal_height <= layout.ruler_top else {}
        Ruler(self._trim, layout.ruler_foot, layout.ruler_top, marks)
        self._stage.lay_under(_PLACE, layout.low, layout.high, layout.ruler_top)
        corners = np.vstack([layout.low, layout.high, *boxes])
        self._layout, self._stone_shown = layout, None
        self._extent = tuple(corners.min(axis=0).tolist()), tuple(corners.max(axis=0).tolist())

    def _show_stone(self, row: int) -> None:
        """Draw the stone above the grid's row see-through, so that it does not hide the work."""
        level, lattice = self.level, self.level.lattice
        top = max((box.high[1] for box in level.stone), default=0)
        row = top if lattice is Lattice.HEX else min(row, top)
        if row != self._stone_shown:
            self._stone_shown = row
            stone = {cell for box in level.stone for cell in box.cells()}
            low = {cell for cell in stone if cell[1] <= row}
            self._stone.reshape(masonry(low, lattice, stone=as_array(list(low))))
            self._high_stone.reshape(masonry(stone - low, lattice, (1, 1, 1, 0.4)))
            self._stage.cast_shadows(self._layout.low, self._layout.high)
