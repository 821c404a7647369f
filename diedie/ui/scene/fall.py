"""A collapse as it is seen and heard."""

from time import perf_counter

import numpy as np
from panda3d.core import Mat4, NodePath

from diedie.tower.physics import bullet
from diedie.tower.physics.collapse import Collapse, DiePoses
from diedie.tower.structure import Structure
from diedie.ui.art.faces import dice_mesh, tile_of
from diedie.ui.engine import assets
from diedie.ui.engine.sound import Sounds
from diedie.ui.scene.dice import DieEntity, DieShape
from diedie.ui.scene.entity import MeshEntity

MOST_TUMBLING_ENTITIES = 400  # more dice are one mesh of plain cubes

_PHYSICS_SECONDS = 0.02  # of each frame: a huge collapse plays in slow motion rather than stall
_STILL_FALL = 3.0  # with reduced motion, a fall is shown only as it lies after this many seconds
_LOOSE_SIZE = 0.97


class Rubble(MeshEntity):
    """The dice of a tower that has broken: an Entity each or, if there are too many, this one's own mesh."""

    def __init__(self, parent: NodePath, structure: Structure, shape: DieShape) -> None:
        super().__init__(parent)
        dice = [structure.dice[cell] for cell in sorted(structure.dice)]
        self._tiles = [tile_of(die) for die in dice]
        self._dice = [DieEntity(self, die, shape) for die in dice] if len(dice) <= MOST_TUMBLING_ENTITIES else []

    def scatter(self, poses: DiePoses) -> None:
        if not self._dice:
            self.reshape(
                dice_mesh(assets.model(DieShape.PLAIN), poses.middles, self._tiles, _LOOSE_SIZE, poses.rotations)
            )
            return
        matrices = np.tile(np.eye(4), (len(self._dice), 1, 1))
        matrices[:, :3, :3], matrices[:, 3, :3] = poses.rotations * _LOOSE_SIZE, poses.middles
        for die, matrix in zip(self._dice, matrices.reshape(-1, 16).tolist(), strict=True):
            die.set_mat(Mat4(*matrix))


class Fall:
    """Steps a collapse within each frame's time, and sounds its creak, crash and clatter."""

    def __init__(self, structure: Structure, sounds: Sounds | None) -> None:
        self.collapse, self._sounds = Collapse(structure), sounds
        self.poses = self.collapse.poses()
        self._rising = np.zeros(len(self.poses.middles))
        self._play("creak")

    def advance(self, seconds: float, reduced_motion: bool) -> bool:
        """Says whether there are new poses to show."""
        collapse = self.collapse
        began, was_broken = collapse.time, collapse.is_broken
        if collapse.is_over or (reduced_motion and began >= _STILL_FALL):
            return False
        self._step(_STILL_FALL if reduced_motion else seconds)
        if reduced_motion and collapse.time < _STILL_FALL and not collapse.is_over:
            return False
        before, self.poses = self.poses, collapse.poses()
        rising = (self.poses.middles - before.middles)[:, 1] / (collapse.time - began)
        if reduced_motion or (collapse.is_broken and not was_broken):
            self._play("crash")
        elif (knock := float((rising - self._rising).max())) > 2.5:
            self._play("clatter", pitch=0.8 + knock % 0.6, loudness=min(1.0, knock / 14))
        self._rising = rising
        return True

    def _step(self, seconds: float) -> None:
        deadline = perf_counter() + _PHYSICS_SECONDS
        for _ in range(max(1, round(seconds / bullet.STEP))):
            self.collapse.step()
            if perf_counter() > deadline:
                break

    def _play(self, sound: str, pitch: float = 1.0, loudness: float = 1.0) -> None:
        if self._sounds:
            self._sounds.play(sound, pitch, loudness)
