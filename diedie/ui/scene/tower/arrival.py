"""Animates a turn's dice, which pop into place one after another."""

from panda3d.core import NodePath

from diedie.tower.dice import Die
from diedie.tower.ground import Ground
from diedie.tower.lattice import as_array
from diedie.tower.rules import Turn
from diedie.ui.engine.sound import Sounds
from diedie.ui.engine.ursina_api import Func, Sequence, curve
from diedie.ui.scene.drawing.entity import SceneEntity
from diedie.ui.scene.tower.dice import DieEntity, DieShape
from diedie.ui.scene.tower.knocks import placed_knock

POP_APART = 0.09  # seconds

_POP_SECONDS = 0.2
_FIRST_SIZE = 0.3
_OVERSHOOT = 2.7


def seconds_to_land(dice: int) -> float:
    return POP_APART * (dice - 1) + _POP_SECONDS


class ArrivingDice(SceneEntity):
    """Draws the placed die and its cascade, with an Entity for each, until they settle."""

    def __init__(self, parent: NodePath, turn: Turn, ground: Ground, shape: DieShape, sounds: Sounds | None) -> None:
        super().__init__(parent)
        self.turn, self._shape, self._sounds = turn, shape, sounds
        self._ground, self._middles = ground, ground.level.lattice.middles(as_array(turn.cells))
        self._dice: list[DieEntity] = []
        steps: list[Func | float] = []
        for die in turn.kind.dice[: len(turn.cells)]:
            steps += [Func(self._spawn, die), POP_APART]
        self._sequence = Sequence(*steps[:-1], _POP_SECONDS)
        self._sequence.kill()  # which only takes it off Ursina's clock
        self._sequence.start()

    @property
    def is_over(self) -> bool:
        return self._sequence.finished

    def advance(self, seconds: float, reduced_motion: bool) -> None:
        self._sequence.time_step = seconds
        self._sequence.update()
        for step, die in enumerate(self._dice):
            age = 1.0 if reduced_motion else min(1.0, (self._sequence.t - POP_APART * step) / _POP_SECONDS)
            # Each spawn swells out of the die before it, overshoots, and settles.
            source, middle = self._middles[max(0, step - 1)], self._middles[step]
            die.position = (source + (middle - source) * curve.out_cubic(age)).tolist()
            die.scale = _FIRST_SIZE + (1 - _FIRST_SIZE) * curve.out_back(age, _OVERSHOOT)

    def _spawn(self, die: Die) -> None:
        step = len(self._dice)
        if self._sounds:
            knock = placed_knock(self._ground, self.turn.cells[step])
            self._sounds.play(knock, pitch=0.9 + 0.04 * step, loudness=0.6 if step else 1.0)
            self._sounds.play_note(step)
        self._dice.append(DieEntity(self, die, self._shape))
