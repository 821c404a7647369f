"""Says what a game must do to be animated, and shortens a long one."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

import numpy as np

from diedie.ui.export.caption import Caption

FRAME = 0.05  # seconds
_MOST_MOVES = 60
_MOST_FRAMES = 240  # before the ending


class AnimationFrame(NamedTuple):
    share: float  # of the animation that has gone by
    caption: Caption


class GameAnimation(Protocol):
    """Each method arranges the stage, and says what to write under it."""

    def last_position(self) -> Caption: ...

    def sample_frames(self) -> Iterator[Caption]:
        """Yield a few positions that between them have all the animation's colours."""

    def frames(self) -> Iterator[AnimationFrame]:
        """Yield the whole animation, a frame at a time."""


class Cut(NamedTuple):
    frames: dict[int, int]  # for each move that is shown, by its number from 1
    speed: float


def cut(seconds: Sequence[float]) -> Cut:
    """Choose the frames for moves that take this long. A long game plays faster, and a very long one skips moves."""
    shown = np.linspace(len(seconds), 1, min(len(seconds), _MOST_MOVES)).round().astype(int).tolist()
    speed = max(1.0, sum(seconds[number - 1] for number in shown) / FRAME / _MOST_FRAMES)
    return Cut({number: max(1, round(seconds[number - 1] / FRAME / speed)) for number in shown}, speed)
