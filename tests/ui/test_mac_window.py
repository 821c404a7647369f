"""The window on macOS, against a stand-in for AppKit whose main monitor is 900 high."""

import runpy
import sys
from unittest.mock import Mock

import pytest

from diedie.ui.engine.desktop.monitors import Area
from diedie.ui.engine.desktop.placement import Placement

FULLSCREEN, TITLE_BAR = 1 << 14, 28


class NSWindow(Mock):
    """Its frame is measured to its bottom left corner, upwards from the main monitor's."""

    def frameRectForContentRect_(self, inside):  # noqa: N802
        return inside[0], (inside[1][0], inside[1][1] + TITLE_BAR)

    def contentRectForFrameRect_(self, frame):  # noqa: N802
        return frame[0], (frame[1][0], frame[1][1] - TITLE_BAR)


@pytest.fixture
def windows(monkeypatch):
    cocoa = NSWindow(**{"styleMask.return_value": 0, "isMiniaturized.return_value": False})
    cocoa.setFrame_display_ = lambda frame, _: cocoa.configure_mock(**{"frame.return_value": frame})
    cocoa.toggleFullScreen_ = lambda _: cocoa.configure_mock(
        **{"styleMask.return_value": cocoa.styleMask() ^ FULLSCREEN}
    )
    screens = [Mock(**{"frame.return_value.size.height": height}) for height in (900, 1440)]
    appkit = Mock(NSWindowStyleMaskFullScreen=FULLSCREEN, **{"NSScreen.screens.return_value": screens})
    monkeypatch.setitem(sys.modules, "AppKit", appkit)
    monkeypatch.setitem(sys.modules, "objc", Mock(**{"objc_object.return_value.window.return_value": cocoa}))
    return runpy.run_module("diedie.ui.engine.desktop.macos")["MacWindow"](1), cocoa


def test_a_window_goes_to_a_monitor_above_and_to_the_left_and_is_remembered_there_through_fullscreen(windows):
    native, cocoa = windows
    left_at = Area(-2000, -400, 1280, 720)
    native.move_to(left_at)
    assert cocoa.frame() == ((-2000, 580), (1280, 720 + TITLE_BAR))
    placement = Placement(native, Area(0, 0, 800, 600))
    placement.refresh()
    placement.set_fullscreen(True)
    assert (cocoa.styleMask(), native.area(), placement.area) == (FULLSCREEN, None, left_at)
    placement.set_fullscreen(False)
    assert (cocoa.styleMask(), native.area()) == (0, left_at)
