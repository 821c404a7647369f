"""This module decides when to update and when to draw. An untouched game updates rarely, and draws nothing."""

from time import perf_counter, sleep

from panda3d.core import ClockObject, GraphicsOutput, NodePath, UpdateSeq

BACKGROUND_FRAME_CAP = 10

_AWAKE_RATE, _RESTING_RATE = 60, 30  # looks for input a second, while nothing is being drawn
_AWAKE_SECONDS = 1.5  # after input or a change: longer than any pause within an animation or a replay
_RESTING_UPDATE_SECONDS = 0.5  # between updates at rest, which is as late as a notice can be taken down


class Pacer:
    """A frame is drawn only if a watched scene graph has changed, so no other code has to ask for one."""

    def __init__(self, window: GraphicsOutput, root: NodePath) -> None:
        self.frame_cap = 60  # 0 for none
        self.cap_in_force: int | None = None
        self.frames_drawn = 0
        self._window, self._roots = window, [root]
        self._versions: list[int] = []
        self._clock = ClockObject.get_global_clock()
        self._clock_rate: int | None = None
        self._input_at = self._woken_at = self._updated_at = self._frame_due = perf_counter()

    @property
    def idle_seconds(self) -> float:
        """This is the time since the player's last input."""
        return perf_counter() - self._input_at

    @property
    def is_resting(self) -> bool:
        """This is true while the loop should only poll for input and news, without updating the game."""
        return not self.is_awake and perf_counter() - self._updated_at < _RESTING_UPDATE_SECONDS

    @property
    def is_awake(self) -> bool:
        return perf_counter() - self._woken_at < _AWAKE_SECONDS or self._window.is_active()

    def watch(self, root: NodePath) -> None:
        self._roots.append(root)

    def note_input(self) -> None:
        self._input_at = self._woken_at = perf_counter()

    def wake(self) -> None:
        """Make the game update again, because advice or a message has arrived. Any thread may call this."""
        self._woken_at = perf_counter()

    def redraw(self) -> None:
        """Draw the next frame even if no scene graph has changed."""
        self._versions = []
        self.wake()

    def take_seconds(self) -> float:
        """Return the time since the last call."""
        before, self._updated_at = self._updated_at, perf_counter()
        return self._updated_at - before

    def end_frame(self, is_in_front: bool) -> None:
        versions = list(map(_version_of, self._roots))
        is_drawn, self._versions = versions != self._versions, versions
        if is_drawn:
            self.wake()
            self.frames_drawn += 1
        elif self._window.is_active():
            # A frame reaches the screen at the start of the next, and there will be none.
            self._window.get_engine().flip_frame()
        self._window.set_active(is_drawn)
        rate = _AWAKE_RATE if self.is_awake else _RESTING_RATE
        cap = self.frame_cap if is_drawn else min(self.frame_cap or rate, rate)
        self.cap_in_force = cap if is_in_front else BACKGROUND_FRAME_CAP
        self._set_clock(0 if is_drawn else self.cap_in_force)
        if is_drawn and self.cap_in_force:
            self._wait_for_frame(1 / self.cap_in_force)

    def _set_clock(self, rate: int) -> None:
        """Have Panda3D's clock limit the loop to `rate` passes a second, or not at all if that is 0."""
        if rate != self._clock_rate:
            self._clock_rate = rate
            self._clock.set_mode(ClockObject.M_limited if rate else ClockObject.M_normal)
            if rate:
                self._clock.set_frame_rate(rate)

    def _wait_for_frame(self, seconds: float) -> None:
        """Sleep until the next frame is due, which takes no time where vsync has already waited.

        Panda3D's clock is not used for drawn frames. On Windows it sleeps in steps of 15.6 ms, and it never makes up
        for oversleeping.
        """
        now = perf_counter()
        self._frame_due = max(self._frame_due + seconds, now)
        sleep(self._frame_due - now)


def _version_of(root: NodePath) -> int:
    """Return a number that Panda3D changes whenever a pose, a state, a mesh or a child changes below `root`."""
    root.node().get_bounds(version := UpdateSeq())
    return version.get_seq()
