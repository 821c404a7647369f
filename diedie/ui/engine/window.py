"""The window: its buttons, its pointer and its loop."""

from collections.abc import Callable
from time import perf_counter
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
from diedie.ui.engine.display import require_display, silenced
from diedie.ui.engine.monitors import Area, has_window_manager, monitor_under, monitors, opening_area
from diedie.ui.engine.pacer import Pacer
from diedie.ui.engine.smoothing import Smoothing
from diedie.ui.engine.ursina_api import start_ursina

_MOVING_SECONDS = 5.0  # from asking for a place to hearing of it, with a slow start between
_TALLEST_TITLE_BAR = 80


class Engine:
    """A running Ursina, which reports input and frames to whoever sets the `on_` callbacks."""

    def __init__(
        self, size: tuple[int, int] | None = None, smooth_edges: bool = True, left_at: Area | None = None
    ) -> None:
        """`left_at` is the `area` that the window had when it last closed."""
        self.on_frame: Callable[[float], None] = lambda seconds: None  # the real time since the last
        self.buttons = Buttons()
        self.on_close: Callable[[], object] = self.stop
        self.on_poll: Callable[[], None] = lambda: None  # even at rest, to look for a reason to wake
        self.is_running = True
        require_display()
        if smooth_edges:
            load_prc_file_data("", "framebuffer-multisample 1\nmultisamples 4")
        self._moving_to: tuple[Area, float] | None = None
        self._windowed = opening_area(monitors(), left_at, has_window_manager())
        with silenced():
            self.base = start_ursina(size or self._windowed[2:])
        if not size:
            self._move_to(self._windowed, is_fullscreen=False)
        self.window: GraphicsOutput = self.base.win
        self.camera: NodePath[Camera] = self.base.cam
        self.pacer = Pacer(self.window, self.base.render)
        self.smoothing = Smoothing(self.window)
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

    @property
    def area(self) -> Area:
        """Where it is on the desktop or, while it fills the screen or is minimised, where it was before."""
        now = self.base.win.get_properties()
        if now.has_origin() and not (now.fullscreen or now.minimized):
            self._windowed = Area(*now.origin, *now.size)
        return self._windowed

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
        self.smoothing.follow_window()
        self.base.graphicsEngine.render_frame()
        shot = self.window.get_screenshot()
        size = shot.get_x_size(), shot.get_y_size()
        return Image.frombytes("RGB", size, bytes(shot.get_ram_image_as("RGB")), "raw", "RGB", 0, -1)

    def set_fullscreen(self, is_wanted: bool) -> None:
        if is_wanted == self.base.win.is_fullscreen():
            return
        # Ursina's own fullscreen only resizes, and crashes where it found no monitor.
        self._move_to(monitor_under(self.area, monitors()) if is_wanted else self.area, is_wanted)

    def _move_to(self, area: Area, is_fullscreen: bool) -> None:
        self.base.win.request_properties(WindowProperties(fullscreen=is_fullscreen, origin=area[:2], size=area[2:]))
        self._moving_to = None if is_fullscreen else (area, perf_counter() + _MOVING_SECONDS)

    def _allow_for_frame(self) -> None:
        """Many X11 window managers put the frame where the window was asked to be, so it would creep at each start."""
        if self._moving_to:
            (wanted, until), now = self._moving_to, self.area
            right, down = now.x - wanted.x, now.y - wanted.y
            if perf_counter() > until:
                self._moving_to = None
            elif 0 <= right < down <= _TALLEST_TITLE_BAR:
                self._moving_to = None
                self.base.win.request_properties(WindowProperties(origin=(wanted.x - right, wanted.y - down)))

    def _take_over_input(self) -> None:
        """Ursina names letters by where they lie on a US keyboard. R, N, P and M follow the player's layout."""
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
            self._look_outside()
            self.on_frame(self.pacer.take_seconds())
            self.pacer.end_frame(self.is_in_front)
            self.smoothing.follow_window()
        return task.cont

    def _look_outside(self) -> None:
        # As last reported: asking the system where it is would cost a good part of what resting saves.
        mouse = self.base.win.get_input_device(0).get_pointer()
        if (outside := (mouse.x, mouse.y, mouse.in_window, self.base.win.get_properties())) != self._outside:
            self._outside = outside
            self._allow_for_frame()
            self.buttons.follow_window(self.is_in_front)
            self.pacer.note_input()
            # X11 without a compositor forgets what another window has covered, and Panda3D does not say when.
            self.pacer.redraw()
        self.on_poll()
