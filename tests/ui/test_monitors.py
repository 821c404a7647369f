"""Where the window opens."""

import pytest

from diedie.ui.engine.desktop.monitors import Area, opening_area

LAPTOP, BESIDE = Area(0, 0, 1366, 768), Area(-1920, -200, 1920, 1080)


@pytest.mark.parametrize("screens", [[LAPTOP], [LAPTOP, BESIDE], [BESIDE, LAPTOP], [Area(0, 0, 1280, 720)]])
def test_a_new_window_fits_the_main_monitor_with_its_title_bar(screens):
    x, y, width, height = opening_area(screens, None, is_framed=True)
    framed = Area(x - 4, y - 40, width + 8, height + 80)
    assert framed.shared_with(screens[0]) == framed.width * framed.height
    assert width >= 1200 and height >= 600


def test_a_window_goes_back_where_it_was_unless_that_monitor_has_gone():
    left_at = Area(-1500, 0, 900, 700)
    assert opening_area([LAPTOP, BESIDE], left_at, True) == left_at
    assert opening_area([LAPTOP], left_at, True) == opening_area([LAPTOP], None, True)


@pytest.mark.parametrize(
    "left_at", [Area(700, 300, 900, 600), Area(0, 0, 1500, 900), Area(5, 5, 0, 0), Area(0, 0, -9, -9)]
)
def test_a_window_never_opens_off_the_monitor_or_with_no_size(left_at):
    area = opening_area([LAPTOP], left_at, True)
    assert area.shared_with(LAPTOP) == area.width * area.height > 0


def test_a_window_that_was_left_tiny_opens_large_enough_to_play_in():
    assert opening_area([LAPTOP], Area(100, 100, 90, 50), True) == Area(100, 100, 800, 600)
    assert opening_area([LAPTOP], Area(1200, 700, 90, 50), True) == Area(566, 168, 800, 600)


def test_a_window_that_was_left_above_its_monitor_opens_with_its_title_bar_in_reach():
    assert opening_area([LAPTOP, BESIDE], Area(-1500, -260, 900, 700), True) == Area(-1500, -168, 900, 700)
