"""A program for the Windows job: the window opens on the second monitor, fills it, and goes back."""

from diedie.ui.engine.desktop.monitors import Area, monitors
from diedie.ui.engine.window import Engine


def area_after_some_frames(engine):
    for _ in range(20):
        engine.step()
    properties = engine.base.win.get_properties()
    return Area(*properties.origin, *properties.size)


if __name__ == "__main__":
    main, second = monitors()
    assert second.x < 0 and second[2:] != main[2:], (main, second)
    left_at = Area(second.x + 20, second.y + 60, 810, 610)
    engine = Engine(smooth_edges=False, left_at=left_at)
    found = [area_after_some_frames(engine)]
    for is_fullscreen in (True, False):
        engine.set_fullscreen(is_fullscreen)
        found.append(area_after_some_frames(engine))
    assert [*found, engine.area] == [left_at, second, left_at, left_at], found
    print("The window filled the second monitor, and went back.")
