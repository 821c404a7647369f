"""Starting Ursina, and all the ways round its traps. The rest of the game sees only `Engine`."""

import inspect
import os
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from panda3d.core import (
    Camera,
    ClockObject,
    FrameBufferProperties,
    GraphicsEngine,
    GraphicsOutput,
    GraphicsPipe,
    GraphicsPipeSelection,
    ModifierButtons,
    NodePath,
    WindowProperties,
    load_prc_file_data,
)
from PIL import Image

from diedie.errors import BadInput
from diedie.profile.settings import Quality
from diedie.ui import assets

TITLE = "Die! Die! Die!"
BACKGROUND_FRAME_CAP = 10

_NO_DISPLAY = (
    "no window could be opened: this needs a display with OpenGL 2.1. These commands work without one: "
    "levels, check, odds, simulate, replay, picture, share, import, serve and challenge"
)
_SAME_KEY = {"=": "+"}
_MODIFIERS = {f"{side}{key}" for side in ("", "l", "r") for key in ("shift", "control", "alt", "meta")}
_CONFIG = """
model-cache-dir
geom-cache-size 256
textures-power-2 none
driver-generate-mipmaps false
sleep-precision 0.001
print-pipe-types false
notify-level-audio fatal
notify-level-openalAudio fatal
notify-level-device fatal
notify-level-pnmimage error
notify-level-text error
notify-level-x11display fatal
allow-incomplete-render false
"""


class Engine:
    def __init__(self, size: tuple[int, int] | None = None, smooth_edges: bool = True) -> None:
        self.on_frame: Callable[[float], None] = lambda seconds: None
        self.on_button: Callable[[str, bool], None] = lambda button, is_down: None
        self.on_repeat: Callable[[str], None] = lambda button: None
        self.on_letter: Callable[[str], None] = lambda letter: None
        self.held: set[str] = set()
        self.frame_cap = 60
        self.is_running = True
        self.cap_in_force: int | None = None
        self._clock = ClockObject.get_global_clock()

        require_display()
        if smooth_edges:
            load_prc_file_data("", "framebuffer-multisample 1\nmultisamples 4")
        with hushed():
            self.base = _start_ursina(size or _comfortable_size())
        from ursina import Entity, camera

        self.window: GraphicsOutput = self.base.win
        self.scene: NodePath = self.base.render
        self.camera: NodePath[Camera] = self.base.cam
        # Ursina's camera has setters of its own, and its interface rescales on a resize. We use neither.
        self.camera.reparent_to(self.scene)
        for region in self.window.get_display_regions():
            region.set_active(region == camera.display_region)
        # A module-level `update` is never called from a console script.
        self._driver = Entity(name="game", update=self._frame)
        self._take_over_input()

    @property
    def size(self) -> tuple[int, int]:
        return max(1, self.window.get_x_size()), max(1, self.window.get_y_size())

    @property
    def pointer(self) -> tuple[float, float] | None:
        """In pixels from the top left."""
        pointer = self.base.win.get_pointer(0)
        return (pointer.x, pointer.y) if pointer.in_window else None

    @property
    def is_in_front(self) -> bool:
        properties = self.base.win.get_properties()
        return not properties.minimized and (properties.foreground or not properties.has_foreground())

    def is_held(self, modifier: str) -> bool:
        return not self.held.isdisjoint((modifier, f"l{modifier}", f"r{modifier}"))

    def step(self) -> None:
        self.base.step()

    def run(self) -> None:
        while self.is_running:
            self.step()

    def stop(self) -> None:
        self.is_running = False

    def screenshot(self) -> Image.Image:
        self.base.graphicsEngine.render_frame()
        shot = self.window.get_screenshot()
        size = shot.get_x_size(), shot.get_y_size()
        return Image.frombytes("RGB", size, bytes(shot.get_ram_image_as("RGB")), "raw", "RGB", 0, -1)

    def set_fullscreen(self, is_wanted: bool) -> None:
        if is_wanted == self.base.win.is_fullscreen():
            return
        # Ursina's own fullscreen only resizes, and crashes where it found no monitor.
        wanted, pipe = WindowProperties(), self.base.pipe
        wanted.fullscreen = is_wanted
        whole = pipe.get_display_width(), pipe.get_display_height()
        wanted.set_size(*(whole if wanted.fullscreen and all(whole) else _comfortable_size()))
        self.base.win.request_properties(wanted)

    def _take_over_input(self) -> None:
        """Ursina names letters by where they lie on a US keyboard. R, N, P and M follow the player's layout."""
        self.base.buttonThrowers[0].node().set_modifier_buttons(ModifierButtons())
        for event in self.base.getAllAccepting():
            if event.startswith(("raw-", "button", "keystroke", "aspectRatioChanged")):
                self.base.ignore(event)
        self.base.accept("buttonDown", self._button, [True])
        self.base.accept("buttonUp", self._button, [False])
        self.base.accept("buttonHold", self._repeat)
        self.base.accept("keystroke", lambda letter: self.on_letter(letter))
        self.base.userExit = self.stop

    def _repeat(self, button: str) -> None:
        self.on_repeat(_SAME_KEY.get(button, button))

    def _button(self, is_down: bool, button: str) -> None:
        button = _SAME_KEY.get(button, button)
        (self.held.add if is_down else self.held.discard)(button)
        if button not in _MODIFIERS:
            self.on_button(button, is_down)

    def _frame(self) -> None:
        if not self.is_running:
            return
        is_in_front = self.is_in_front
        if not is_in_front:
            # A key that is let go over another window sends us nothing.
            self.held.intersection_update({"mouse1", "mouse2", "mouse3"})
        cap = self.frame_cap if is_in_front else BACKGROUND_FRAME_CAP
        if cap != self.cap_in_force:
            # Ursina ignores `vsync`, and would draw a thousand frames a second.
            self.cap_in_force = cap
            self._clock.set_mode(ClockObject.M_limited if cap > 0 else ClockObject.M_normal)
            if cap > 0:
                self._clock.set_frame_rate(cap)
        self.on_frame(min(self._clock.get_dt(), 0.15))


@cache
def require_display() -> GraphicsPipe:
    # With none named, Panda3D would try display :0, which may be somebody else's.
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        raise BadInput(_NO_DISPLAY)
    load_prc_file_data("", _CONFIG)
    with hushed():
        pipe = GraphicsPipeSelection.get_global_ptr().make_module_pipe("pandagl")
    if pipe is None or not pipe.is_valid():
        raise BadInput(_NO_DISPLAY)
    return pipe


def fitting_quality() -> Quality:
    """High, unless OpenGL runs on the processor, where smooth edges would halve the frame rate."""
    engine, size = GraphicsEngine.get_global_ptr(), WindowProperties(size=(1, 1))
    with hushed():
        probe = engine.make_output(
            require_display(), "probe", 0, FrameBufferProperties(), size, GraphicsPipe.BF_refuse_window
        )
        engine.open_windows()
    if probe is None:
        return Quality.HIGH
    renderer = probe.get_gsg().get_driver_renderer() if probe.is_valid() else ""
    engine.remove_window(probe)
    return Quality.MEDIUM if re.search("llvmpipe|softpipe|software|basic render", renderer.lower()) else Quality.HIGH


def _comfortable_size() -> tuple[int, int]:
    pipe = require_display()
    width, height = pipe.get_display_width() or 1280, pipe.get_display_height() or 720
    scale = max(1.0, min(width * 0.8 / 1280, height * 0.8 / 720))
    return min(width, round(1280 * scale)), min(height, round(720 * scale))


def _start_ursina(size: tuple[int, int]) -> Any:
    with _shallow_stack(), _no_searching():
        from ursina import Ursina, application, mouse, window

    application.load_settings = lambda *_: None
    application.models_compressed_folder = application.asset_folder
    # Its frame counter and F10 to F12 keys are not wanted, and making them is a good part of its start-up.
    window.make_editor_gui = lambda: None
    icon = assets.panda_path(assets.model_path("textures", "icon.ico"))
    load_prc_file_data("", "win-origin -2 -2")
    try:
        # Without development mode, Ursina 7 insists on the whole screen.
        base = Ursina(title=TITLE, icon=icon, size=size, borderless=False, fullscreen=False, development_mode=True)
    except Exception as error:
        raise BadInput(_NO_DISPLAY) from error
    application.development_mode = application.hot_reloader.enabled = mouse.enabled = False
    if not base.win.get_gsg().supports_glsl:
        raise BadInput(_NO_DISPLAY)
    return base


@contextmanager
def _shallow_stack() -> Iterator[None]:
    """Each stock shader of Ursina asks for the whole stack, to read one frame. That would double our start-up."""
    whole = inspect.stack
    inspect.stack = lambda context=1: [inspect.FrameInfo(sys._getframe(up), "", 0, "", None, None) for up in (1, 2)]
    try:
        yield
    finally:
        inspect.stack = whole


@contextmanager
def _no_searching() -> Iterator[None]:
    """As it is imported, Ursina searches the script's folder for models, and writes there if it finds one.

    It also runs `which blender`, and crashes where there is no `which`.
    """
    run, arguments = subprocess.run, sys.argv
    vars(subprocess)["run"] = lambda command, **_: subprocess.CompletedProcess(command, 1, b"", b"")
    sys.argv = [str(Path(__file__).parent / "shaders" / "no-script")]
    try:
        yield
    finally:
        vars(subprocess)["run"], sys.argv = run, arguments


@contextmanager
def hushed() -> Iterator[None]:
    """Start-up prints paths that some consoles cannot encode, and OpenAL a screenful if there is no sound card."""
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
