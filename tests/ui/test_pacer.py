"""The frame cap, against a clock that the test keeps."""

from itertools import pairwise
from math import floor
from unittest.mock import Mock

import pytest
from panda3d.core import ClockObject, NodePath

from diedie.ui.engine import pacer


def frame_lengths(monkeypatch, cap, refresh_rate=None):
    """Each frame takes 4 ms of work, and each sleep half a millisecond too long."""
    now, shown = [0.0], []
    monkeypatch.setattr(pacer, "perf_counter", lambda: now[0])
    monkeypatch.setattr(pacer, "sleep", lambda seconds: now.append(now.pop() + (seconds and seconds + 0.0005)))
    paced = pacer.Pacer(Mock(), NodePath("scene"))
    paced.frame_cap = cap
    for _ in range(300):
        now[0] += 0.002
        paced.redraw()
        paced.end_frame(is_in_front=True)
        now[0] += 0.002
        if refresh_rate:
            now[0] = (floor(now[0] * refresh_rate) + 1) / refresh_rate
        shown.append(now[0])
    return [later - earlier for earlier, later in pairwise(shown)]


@pytest.mark.parametrize(
    ("cap", "refresh_rate", "rate"), [(60, None, 60), (0, None, 250), (60, 60, 60), (60, 59.94, 59.94), (30, 60, 30)]
)
def test_frames_come_evenly_at_the_cap_and_miss_no_vsync(monkeypatch, cap, refresh_rate, rate):
    assert frame_lengths(monkeypatch, cap, refresh_rate) == pytest.approx([1 / rate] * 299)


def test_frames_that_are_not_drawn_are_paced_by_panda3d():
    paced, clock, modes = pacer.Pacer(Mock(), NodePath("scene")), ClockObject.get_global_clock(), []
    for is_changed in (True, False, True):
        if is_changed:
            paced.redraw()
        paced.end_frame(is_in_front=True)
        modes.append(clock.get_mode())
    assert modes == [ClockObject.M_normal, ClockObject.M_limited, ClockObject.M_normal]
