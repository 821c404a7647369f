"""Shows a collapse, and plays its sounds."""

from time import perf_counter
from typing import NamedTuple

import numpy as np
from panda3d.core import Mat4, NodePath

from diedie.tower.lattice import Floats
from diedie.tower.physics.collapse import OUT_OF_SIGHT, Collapse, DiePoses, TableTop
from diedie.tower.structure import Structure
from diedie.ui.art.die_models import die_model
from diedie.ui.art.faces import tile_of
from diedie.ui.engine.mesh import joined
from diedie.ui.engine.sound import Sounds
from diedie.ui.scene.drawing.entity import MeshEntity
from diedie.ui.scene.tower.dice import DieEntity, DieShape, by_trait
from diedie.ui.scene.tower.knocks import tumbling_knock

MOST_TUMBLING_ENTITIES = 400  # more dice are one mesh of plain cubes

_PHYSICS_SECONDS = 0.02  # of each frame: a huge collapse plays in slow motion rather than stall
_STILL_FALL = 3.0  # with reduced motion, a fall is shown only as it lies after this many seconds
_SLOW_PACES = 0.8, 0.35  # as its fastest die goes from one to the other of these speeds, in dice a second:
_SLOWED_SPEEDS = 2, 7  # the first creep is slow enough by itself
_GATHERING_SPEED = 0.25, 0.6  # seconds after the break
_LOOSE_SIZE = 0.97
_SOFTEST_KNOCK = 2.5  # dice a second, of a sudden change in speed
_KNOCKS_AT_ONCE, _KNOCKS_APART = 3, 0.04  # the second is in seconds, for any one sound


class Rubble(MeshEntity):
    """Draws the dice of a broken tower, with an Entity for each or, if there are too many, as one mesh."""

    def __init__(self, parent: NodePath, structure: Structure, shape: DieShape) -> None:
        super().__init__(parent)
        dice = [structure.dice[cell] for cell in sorted(structure.dice)]
        self._tiles, self._by_trait = np.array([tile_of(die) for die in dice]), by_trait(dice)
        self._dice = [DieEntity(self, die, shape) for die in dice] if len(dice) <= MOST_TUMBLING_ENTITIES else []

    def scatter(self, poses: DiePoses) -> None:
        """Dice that drop from the table dwindle to nothing, since there is no floor for them to land on."""
        sizes = np.interp(poses.middles[:, 1], (OUT_OF_SIGHT, OUT_OF_SIGHT / 3), (1e-3, _LOOSE_SIZE))
        rotations = poses.rotations * sizes[:, None, None]
        if not self._dice:
            groups = ((die_model(DieShape.PLAIN, trait), chosen) for trait, chosen in self._by_trait.items())
            self.reshape(
                joined(
                    model.copies(poses.middles[each], self._tiles[each], 1.0, rotations[each]) for model, each in groups
                )
            )
            return
        matrices = np.tile(np.eye(4), (len(self._dice), 1, 1))
        matrices[:, :3, :3], matrices[:, 3, :3] = rotations, poses.middles
        for die, matrix in zip(self._dice, matrices.reshape(-1, 16).tolist(), strict=True):
            die.set_mat(Mat4(*matrix))


def over_table(middles: Floats, table: TableTop) -> Floats:
    """Return those of the middles that are over the table or, if none is, the table's own middle."""
    x, y, z = middles.T
    over: Floats = middles[(y > 0) & (np.hypot(x - table.x, z - table.z) < table.radius)]
    return over if len(over) else np.array([(table.x, 0.5, table.z)])


class _Moment(NamedTuple):
    time: float
    poses: DiePoses
    body: Floats


class Fall:
    """Steps a collapse within each frame's time, slowly at first, and sounds its creak, crash and clatter."""

    def __init__(self, structure: Structure, table: TableTop, is_slow: bool, sounds: Sounds | None) -> None:
        self.collapse, self._sounds = Collapse(structure, table), sounds
        self.age = 0.0  # seconds on the viewer's clock, which runs ahead of the collapse's
        self._table, self._blocks, self._shown_time = table, structure.ground.blocks, 0.0
        self._before = self._latest = self._moment()
        _, self.poses, self.body_pose = self._latest
        self._rising = np.zeros(len(self.poses.middles))
        self._is_slow, self._speed, self._broke_at = is_slow, 0.0, np.inf
        self._knocked_at: dict[str, float] = {}
        self._play("creak", pitch=0.55)

    @property
    def slowness(self) -> float:
        """Return 1 during the slow motion, easing to 0 at full speed."""
        return self._is_slow * float(np.interp(self._shown_time - self._broke_at, _GATHERING_SPEED, (1, 0)))

    @property
    def in_sight(self) -> Floats:
        """Return the middles of the dice to keep in view. Once the tower breaks, only those over the table count."""
        return over_table(self.poses.middles, self._table) if self.collapse.is_broken else self.poses.middles

    def advance(self, seconds: float, reduced_motion: bool) -> bool:
        """Move the fall on, and return whether there are new poses to show."""
        collapse = self.collapse
        if reduced_motion:
            return self._skip_ahead()
        self.age += seconds
        if collapse.is_over:
            self._is_slow = False
            return False
        pace = 1 - (1 - float(np.interp(self._speed, _SLOWED_SPEEDS, _SLOW_PACES))) * self.slowness
        self._shown_time += seconds * pace
        if self._shown_time > collapse.time:
            self._step_to(self._shown_time)
            self._sound_latest_step(pitch=pace**0.4)
        # Slow motion has more frames than steps, so it is shown between the last two.
        before, latest = self._before, self._latest
        share = 1.0 if collapse.is_over else float(np.interp(self._shown_time, (before.time, latest.time), (0, 1)))
        self.poses = DiePoses(*(a + (b - a) * share for a, b in zip(before.poses, latest.poses, strict=True)))
        self.body_pose = before.body + (latest.body - before.body) * share
        return True

    def _skip_ahead(self) -> bool:
        self._is_slow = False
        if self._has_skipped:
            return False
        self._step_to(_STILL_FALL)
        if not self._has_skipped:
            return False
        poses = self._latest.poses
        # A die that has left the table would hang in the air.
        poses.middles[poses.middles[:, 1] < 0, 1] = OUT_OF_SIGHT
        self.age, self.poses = _STILL_FALL, poses
        self._play("crash")
        return True

    @property
    def _has_skipped(self) -> bool:
        return self.collapse.time >= _STILL_FALL or self.collapse.is_over

    def _step_to(self, time: float) -> None:
        deadline = perf_counter() + _PHYSICS_SECONDS
        self.collapse.step()
        while self.collapse.time < time and perf_counter() < deadline:
            self.collapse.step()
        self._before, self._latest = self._latest, self._moment()
        self._shown_time = min(time, self.collapse.time)

    def _moment(self) -> _Moment:
        return _Moment(self.collapse.time, self.collapse.poses(), self.collapse.body_pose())

    def _sound_latest_step(self, pitch: float) -> None:
        before, (time, (middles, _), _) = self._before, self._latest
        velocities = (middles - before.poses.middles) / (time - before.time)
        knocks, self._rising = (velocities[:, 1] - self._rising) * (middles[:, 1] > 0), velocities[:, 1]
        self._speed = max(self._speed, float(np.linalg.norm(velocities, axis=1).max()))
        if self.collapse.is_broken and time < self._broke_at:
            self._broke_at = time
            self._play("crash", pitch)
        else:
            self._knock(knocks, middles, pitch)

    def _knock(self, knocks: Floats, middles: Floats, pitch: float) -> None:
        time = self.collapse.time
        for die in np.argsort(-knocks)[:_KNOCKS_AT_ONCE]:
            if (knock := float(knocks[die])) < _SOFTEST_KNOCK:
                break
            sound = tumbling_knock(self._blocks, middles[die])
            if time - self._knocked_at.get(sound, 0) > _KNOCKS_APART:
                self._knocked_at[sound] = time
                self._play(sound, pitch * (0.85 + knock % 0.35), loudness=min(0.8, knock / 18))

    def _play(self, sound: str, pitch: float = 1.0, loudness: float = 1.0) -> None:
        if self._sounds:
            self._sounds.play(sound, pitch, loudness)
