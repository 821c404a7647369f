"""The window: its buttons, its pointer and its loop."""

from collections.abc import Callable
from typing import Any

from panda3d.core import (
    Camera,
    GraphicsOutput,
    ModifierButtons,
    NodePath,
    WindowProperties,
    load_prc_file_data,
)
from PIL import Image

from diedie.ui.engine.display import comfortable_size, require_display, silenced
from diedie.ui.engine.pacer import Pacer
from diedie.ui.engine.ursina_api import start_ursina

_SAME_KEY = {"=": "+"}
_MODIFIERS = {f"{side}{key}" for side in ("", "l", "r") for key in ("shift", "control", "alt", "meta")}


class Engine:
    """A running Ursina, which reports input and frames to whoever sets the `on_` callbacks."""

    def __init__(self, size: tuple[int, int] | None = None, smooth_edges: bool = True) -> None:
        self.on_frame: Callable[[float], None] = lambda seconds: None  # the real time since the last
        self.on_button: Callable[[str, bool], None] = lambda button, is_down: None
        self.on_repeat: Callable[[str], None] = lambda button: None
        self.on_letter: Callable[[str], None] = lambda letter: None
        self.on_close: Callable[[], object] = self.stop
        self.on_poll: Callable[[], None] = lambda: None  # even at rest, to look for a reason to wake
        self.held: set[str] = set()
        self.is_running = True
        require_display()
        if smooth_edges:
            load_prc_file_data("", "framebuffer-multisample 1\nmultisamples 4")
        with silenced():
            self.base = start_ursina(size or comfortable_size())
        self.window: GraphicsOutput = self.base.win
        self.camera: NodePath[Camera] = self.base.cam
        self.pacer = Pacer(self.window, self.base.render)
        self._outside: object = None
        # After the events of this frame, and before it is drawn.
        self.base.taskMgr.add(self._frame, "game", sort=10)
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
        """A whole frame or, at rest, only a look for input and news."""
        if not self.pacer.is_resting:
            self.base.step()
            return
        # With the window inactive this draws nothing: it waits out the frame, and takes in the window's events.
        self.base.graphicsEngine.render_frame()
        self.base.eventMgr.doEvents()
        self._look_outside()
        if self.base.win.get_input_device(0).has_button_event():
            self.pacer.wake()
        if self.pacer.is_awake:
            # The time spent resting must not be counted in whatever the input is about to start.
            self.on_frame(self.pacer.take_seconds())

    def run(self) -> None:
        while self.is_running:
            self.step()

    def stop(self) -> None:
        self.is_running = False

    def screenshot(self) -> Image.Image:
        self.window.set_active(True)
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
        wanted.set_size(*(whole if wanted.fullscreen and all(whole) else comfortable_size()))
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
        self.base.accept("keystroke", self._letter)
        self.base.win.set_close_request_event("closeRequest")
        self.base.accept("closeRequest", self._close_requested)
        self.base.userExit = self.stop

    def _close_requested(self) -> None:
        self.pacer.note_input()
        self.on_close()

    def _letter(self, letter: str) -> None:
        self.pacer.note_input()
        self.on_letter(letter)

    def _repeat(self, button: str) -> None:
        self.pacer.note_input()
        self.on_repeat(_SAME_KEY.get(button, button))

    def _button(self, is_down: bool, button: str) -> None:
        self.pacer.note_input()
        button = _SAME_KEY.get(button, button)
        (self.held.add if is_down else self.held.discard)(button)
        if button not in _MODIFIERS:
            self.on_button(button, is_down)

    def _frame(self, task: Any) -> Any:
        if self.is_running:
            is_in_front = self.is_in_front
            if not is_in_front:
                # A key that is let go over another window sends us nothing.
                self.held.intersection_update({"mouse1", "mouse2", "mouse3"})
            self._look_outside()
            self.on_frame(self.pacer.take_seconds())
            self.pacer.end_frame(is_in_front)
        return task.cont

    def _look_outside(self) -> None:
        # As last reported: asking the system where it is would cost a good part of what resting saves.
        mouse = self.base.win.get_input_device(0).get_pointer()
        if (outside := (mouse.x, mouse.y, mouse.in_window, self.base.win.get_properties())) != self._outside:
            self._outside = outside
            self.pacer.note_input()
            # X11 without a compositor forgets what another window has covered, and Panda3D does not say when.
            self.pacer.redraw()
        self.on_poll()
