"""Draws the structure on the table."""

import numpy as np
from panda3d.core import Mat4, NodePath

from diedie.tower.lattice import Floats, as_array
from diedie.tower.physics.collapse import TableTop
from diedie.tower.rules import Turn
from diedie.tower.structure import Structure
from diedie.ui.engine import assets
from diedie.ui.engine.sound import Sounds
from diedie.ui.input.aiming import Slice
from diedie.ui.scene.drawing.entity import SceneEntity
from diedie.ui.scene.tower.arrival import ArrivingDice
from diedie.ui.scene.tower.dice import DiceLook, DieShape, SettledDice
from diedie.ui.scene.tower.fall import Fall, Rubble
from diedie.ui.scene.tower.win_light import WinLight

_MOST_DETAILED = 500  # dice


class Tower(SceneEntity):
    """Holds every die of the structure. In a fall Bullet drives its pose, until it breaks into rubble."""

    def __init__(self, parent: NodePath, structure: Structure, sounds: Sounds | None) -> None:
        super().__init__(parent)
        self.set_texture(assets.texture("dice"))
        self.settled, self.die_shape, self._sounds = SettledDice(self), DieShape.ROUNDED, sounds
        self.cut: Slice | None = None
        self._arrival: ArrivingDice | None = None
        self._fall: Fall | None = None
        self._rubble: Rubble | None = None
        self._light: WinLight | None = None
        self.settle(structure)

    @property
    def is_popping(self) -> bool:
        return self._arrival is not None

    @property
    def is_too_small_for_detail(self) -> bool:
        """Say whether the dice are so many, and so small on screen, that no detail on one could be seen."""
        return self.die_shape is DieShape.PLAIN and len(self._standing.dice) > _MOST_DETAILED

    @property
    def has_fallen(self) -> bool:
        return self._fall is not None

    @property
    def seconds_falling(self) -> float:
        return self._fall.age if self._fall else 0.0

    @property
    def slowness(self) -> float:
        """Return 1 while the tower falls in slow motion, easing to 0 at full speed."""
        return self._fall.slowness if self._fall else 0.0

    @property
    def in_sight(self) -> Floats:
        """Return where the dice are now, leaving out those that have left the table."""
        return self._fall.in_sight if self._fall else self.middles

    def settle(self, structure: Structure) -> None:
        """Show this structure at once, and drop whatever was in motion."""
        for moving in (self._arrival, self._rubble):
            if moving:
                moving.destroy()
        self._arrival = self._rubble = self._fall = self._light = None
        self.clear_shader_input("win_light")
        self.structure = self._standing = structure
        self.clear_transform()
        self._show_settled()
        self.settled.set_enabled(True)
        self.middles = structure.level.lattice.middles(as_array(self.settled.cells))  # oldest first
        self._moved_within(self.middles)

    def set_die_shape(self, shape: DieShape) -> None:
        if shape is not self.die_shape:
            self.die_shape, self.has_moved = shape, True
            self._show_settled()

    def set_cut(self, cut: Slice | None) -> None:
        if cut != self.cut:
            self.cut, self.has_moved = cut, True
            self._show_settled()

    def play(self, turn: Turn, after: Structure) -> None:
        if self._arrival:
            self.settle(self.structure)
        lattice = after.level.lattice
        self.structure, self._arrival = (
            after,
            ArrivingDice(self, turn, self._standing.ground, self.die_shape, self._sounds),
        )
        self._moved_within(np.vstack([self.low + 1, self.high - 1, lattice.middles(as_array(turn.cells))]))

    def fall(self, table: TableTop, is_slow: bool) -> None:
        self._fall = Fall(self.structure, table, is_slow, self._sounds)
        self._show_settled()

    def light_up(self) -> None:
        self._light = WinLight(self, self.middles)
        self._show_settled()

    def advance(self, seconds: float, reduced_motion: bool = False, may_settle: bool = True) -> None:
        if arrival := self._arrival:
            if not arrival.is_over:
                arrival.advance(seconds, reduced_motion)
                self.has_moved = True
            if arrival.is_over and may_settle:
                self.settle(self.structure)
        elif self._fall and self._fall.advance(seconds, reduced_motion):
            self._follow(self._fall)
        elif self._light:
            self._light.advance(seconds, reduced_motion)

    def _show_settled(self) -> None:
        if self.is_too_small_for_detail:
            self.set_shader(assets.shader("plain"))
        else:
            self.clear_shader()
        self.settled.show(self._standing, DiceLook(self.die_shape, not (self._fall or self._light), self.cut))

    def _follow(self, fall: Fall) -> None:
        if not fall.collapse.is_broken:
            self.set_mat(Mat4(*fall.body_pose.ravel().tolist()))
        else:
            if not self._rubble:
                self.clear_transform()
                self.settled.set_enabled(False)
                self._rubble = Rubble(self, self.structure, self.die_shape)
            self._rubble.scatter(fall.poses)
        self._moved_within(fall.in_sight)

    def _moved_within(self, middles: Floats) -> None:
        self.low, self.high = middles.min(axis=0) - 1, middles.max(axis=0) + 1
        self.has_moved = True
