"""This module finds a display and OpenGL. It works before Ursina is started, and without it."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from panda3d.core import (
    FrameBufferProperties,
    GraphicsEngine,
    GraphicsPipe,
    GraphicsPipeSelection,
    WindowProperties,
    load_prc_file_data,
)

from diedie.errors import BadInput
from diedie.profile.settings import Quality

NO_DISPLAY = (
    "no window could be opened: this needs a display with OpenGL 2.1. These commands work without one: "
    "levels, check, odds, simulate, replay, review, picture, share, import, serve and challenge"
)
_LINUX_GRAPHICS_DEVICES = ("/dev/dri", "/dev/nvidiactl", "/dev/dxg")
_CONFIG = """
model-cache-dir
geom-cache-size 256
textures-power-2 none
driver-generate-mipmaps false
sleep-precision 0
print-pipe-types false
notify-level-audio fatal
notify-level-openalAudio fatal
notify-level-device fatal
notify-level-pnmimage error
notify-level-text error
notify-level-x11display fatal
allow-incomplete-render false
x-wm-class diedie
x-wm-class-name diedie
"""


@cache
def require_display() -> GraphicsPipe:
    # With none named, Panda3D would try display :0, which may be somebody else's.
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        raise BadInput(NO_DISPLAY)
    configure()
    with silenced():
        pipe = GraphicsPipeSelection.get_global_ptr().make_module_pipe("pandagl")
    if pipe is None or not pipe.is_valid():
        raise BadInput(NO_DISPLAY)
    return pipe


def fitting_quality() -> Quality:
    """Return High, or Medium if OpenGL runs on the processor, where smooth edges would halve the frame rate."""
    if sys.platform == "linux" and not any(map(os.path.exists, _LINUX_GRAPHICS_DEVICES)):
        return Quality.MEDIUM  # without the tenth of a second that asking a software driver takes
    engine, size = GraphicsEngine.get_global_ptr(), WindowProperties(size=(1, 1))
    with silenced():
        probe = engine.make_output(
            require_display(), "probe", 0, FrameBufferProperties(), size, GraphicsPipe.BF_refuse_window
        )
        engine.open_windows()
    if probe is None:
        return Quality.HIGH
    renderer = probe.get_gsg().get_driver_renderer() if probe.is_valid() else ""
    engine.remove_window(probe)
    return Quality.MEDIUM if re.search("llvmpipe|softpipe|software|basic render", renderer.lower()) else Quality.HIGH


@contextmanager
def silenced() -> Iterator[None]:
    """Discard whatever is printed inside this block.

    Ursina prints paths that some consoles cannot encode, and OpenAL prints a screenful if there is no sound card.
    """
    streams = sys.stdout, sys.stderr
    for stream in streams:
        stream.flush()
    with Path(os.devnull).open("w", encoding="utf-8", errors="replace") as nowhere:
        kept = os.dup(2)
        os.dup2(nowhere.fileno(), 2)
        sys.stdout = sys.stderr = nowhere
        try:
            yield
        finally:
            sys.stdout, sys.stderr = streams
            os.dup2(kept, 2)
            os.close(kept)


@cache
def configure() -> None:
    load_prc_file_data("", _CONFIG)


def turn_off_audio() -> None:
    """Disable sound for the rest of this process. Importing Ursina would otherwise open the sound device."""
    load_prc_file_data("", "audio-library-name null")
