"""This module opens the window, runs its loop, and passes on its input."""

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

from diedie.ui.engine.buttons import Buttons
from diedie.ui.engine.desktop.monitors import Area, monitors, opening_area
from diedie.ui.engine.desktop.placement import Placement, has_title_bars, native_window
from diedie.ui.engine.display import require_display, silenced
from diedie.ui.engine.gamepads import Gamepads
from diedie.ui.engine.pacer import Pacer
from diedie.ui.engine.smoothing import Smoothing
from diedie.ui.engine.ursina_api import start_ursina


class Engine:
    """This starts Ursina, and reports frames and input by its `on_` callbacks and those of `buttons` and `pads`."""

    def __init__(
        self, size: tuple[int, int] | None = None, smooth_edges: bool = True, left_at: Area | None = None
    ) -> None:
        """Open the window at `left_at`, which is the `area` that it last closed with, or centred at a given `size`."""
        self.on_frame: Callable[[float], None] = lambda seconds: None  # the real time since the last
        self.buttons, self.pads = Buttons(), Gamepads()
        self.on_close: Callable[[], object] = self.stop
        self.on_poll: Callable[[], None] = lambda: None  # even at rest, to look for a reason to wake
        self.is_running = True
        require_display()
        if smooth_edges:
            load_prc_file_data("", "framebuffer-multisample 1\nmultisamples 4")
        area = opening_area(monitors(), left_at, has_title_bars())
        with silenced():
            self.base = start_ursina(size or area[2:])
        # Ursina has asked for the window to be centred. An empty frame gets that done before our own move.
        self.base.win.set_active(False)
        self.base.graphicsEngine.render_frame()
        self.base.win.set_active(True)
        self._native = native_window(self.base.win.get_window_handle().get_int_handle())
        self._placement = Placement(self._native, area)
        if not size:
            self._native.move_to(area)
        self.window: GraphicsOutput = self.base.win
        self.camera: NodePath[Camera] = self.base.cam
        self.pacer = Pacer(self.window, self.base.render)
        self.smoothing = Smoothing(self.window)
        self._last_pointer: object = None
        self._last_properties: object = None
        self._is_pointer_hidden = False
        # After the events of this frame, and before it is drawn.
        self.base.taskMgr.add(self._frame, "game", sort=10)
        self._take_over_input()

    @property
    def size(self) -> tuple[int, int]:
        return max(1, self.window.get_x_size()), max(1, self.window.get_y_size())

    @property
    def pointer(self) -> tuple[float, float] | None:
        """This is the mouse's position in pixels from the top left, or None if it is outside the window."""
        pointer = self.base.win.get_pointer(0)
        return (pointer.x, pointer.y) if pointer.in_window else None

    @property
    def is_in_front(self) -> bool:
        properties = self.base.win.get_properties()
        return not properties.minimized and (properties.foreground or not properties.has_foreground())

    @property
    def area(self) -> Area:
        """This is where the window is or, while it fills the screen or is minimised, where it was before."""
        self._placement.refresh()
        return self._placement.area

    @property
    def is_minimised(self) -> bool:
        return bool(self.base.win.get_properties().minimized) or self._native.is_minimised()

    def step(self) -> None:
        """Run one frame or, while the game rests, only poll for input and news."""
        if not self.pacer.is_resting:
            self.base.step()
            return
        # With the window inactive this draws nothing: it waits out the frame, and takes in the window's events.
        self.base.graphicsEngine.render_frame()
        self.base.eventMgr.doEvents()
        self._poll()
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
        self.smoothing.follow_window()
        self.base.graphicsEngine.render_frame()
        shot = self.window.get_screenshot()
        size = shot.get_x_size(), shot.get_y_size()
        return Image.frombytes("RGB", size, bytes(shot.get_ram_image_as("RGB")), "raw", "RGB", 0, -1)

    def set_fullscreen(self, is_wanted: bool) -> None:
        self._placement.set_fullscreen(is_wanted)

    def hide_pointer(self, is_hidden: bool) -> None:
        if is_hidden != self._is_pointer_hidden:
            self._is_pointer_hidden = is_hidden
            self.base.win.request_properties(WindowProperties(cursor_hidden=is_hidden))

    def _take_over_input(self) -> None:
        """Send button events to `buttons` instead of Ursina, which ignores the player's keyboard layout."""
        thrower, buttons = self.base.buttonThrowers[0].node(), self.buttons
        thrower.set_modifier_buttons(ModifierButtons())
        thrower.raw_button_down_event, thrower.raw_button_up_event = "placeDown", "placeUp"
        for event in self.base.getAllAccepting():
            if event.startswith(("raw-", "button", "keystroke", "aspectRatioChanged")):
                self.base.ignore(event)
        handlers: dict[str, Callable[[str], None]] = {
            "buttonDown": buttons.down,
            "buttonUp": buttons.up,
            "buttonHold": buttons.repeat,
            "placeDown": buttons.place_down,
            "placeUp": buttons.place_up,
            "keystroke": buttons.letter,
        }
        for event, handler in handlers.items():
            self.base.accept(event, self._take, [handler])
        self.base.win.set_close_request_event("closeRequest")
        self.base.accept("closeRequest", self._close_requested)
        self.base.userExit = self.stop

    def _close_requested(self) -> None:
        self.pacer.note_input()
        self.on_close()

    def _take(self, handler: Callable[[str], None], name: str) -> None:
        self.pacer.note_input()
        self.buttons.follow_window(self.is_in_front)
        handler(name)

    def _frame(self, task: Any) -> Any:
        if self.is_running:
            self.buttons.end_of_events()
            self._poll()
            self.on_frame(self.pacer.take_seconds())
            self.pacer.end_frame(self.is_in_front)
            self.smoothing.follow_window()
        return task.cont

    def _poll(self) -> None:
        # As last reported: asking the system where it is would cost a good part of what resting saves.
        mouse = self.base.win.get_input_device(0).get_pointer()
        pointer, properties = (mouse.x, mouse.y, mouse.in_window), self.base.win.get_properties()
        if properties != self._last_properties:
            self._placement.refresh()
        if (pointer, properties) != (self._last_pointer, self._last_properties):
            self._last_pointer, self._last_properties = pointer, properties
            self.buttons.follow_window(self.is_in_front)
            self.pacer.note_input()
            self.pacer.redraw()
        if self._native.was_uncovered():
            self.pacer.redraw()
        if self.pads.poll(self.is_in_front):
            self.pacer.note_input()
        self.on_poll()
