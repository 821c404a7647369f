"""Turning the mouse and keys into camera moves."""

from dataclasses import replace
from math import dist
from typing import Protocol

from diedie.profile.controls import Command, Keymap, is_mouse
from diedie.tower.lattice import Point
from diedie.ui.flat import Spot
from diedie.ui.scene.orbit import Orbit
from diedie.ui.shell import Shell

_WAYS = {
    Command.ORBIT_LEFT: (-1, 0),
    Command.ORBIT_RIGHT: (1, 0),
    Command.ORBIT_UP: (0, 1),
    Command.ORBIT_DOWN: (0, -1),
}
_ZOOMS = {Command.ZOOM_IN: 0.87, Command.ZOOM_OUT: 1 / 0.87}
_DEGREES_A_POINT = 0.32
_DEGREES_A_SECOND = 100.0
_DEGREES_A_TAP = 6.0
_SLOP = 5.0  # points that a click may wander before it is a drag


class Steered(Protocol):
    orbit: Orbit

    def take_camera(self) -> None: ...
    def open(self, at_once: bool = True) -> None: ...
    def middle_at(self, pointer: Spot | None) -> Point | None: ...


def camera_tips(keymap: Keymap) -> list[str]:
    drag, orbit = keymap.name(Command.DRAG, prefers_key=False), ", ".join(keymap.name(command) for command in _WAYS)
    zoom = " and ".join(keymap.name(command) for command in _ZOOMS)
    wheel = "Wheel, " if "wheel_up" in keymap.buttons(Command.ZOOM_IN) else ""
    keys = orbit.replace("Left, Right, Up, Down", "arrows")
    return [f"{drag.removesuffix(' click')} drag or {keys}: orbit", f"{wheel}{zoom}: zoom", f"{drag} a die: recentre"]


class Steering:
    def __init__(self, shell: Shell, view: Steered) -> None:
        self._shell, self._view = shell, view
        self._button: str | None = None
        self._from: Spot = (0, 0)
        self._may_recentre = self.is_dragging = False

    def press(self, button: str, command: Command | None) -> bool:
        """Whether the camera took the press."""
        pointer = self._shell.overlay.pointer
        # Alt turns the left button into a drag, for trackpads.
        is_alt_drag = button == "mouse1" and self._shell.engine.is_held("alt")
        if command is Command.DRAG or is_alt_drag:
            if pointer:
                self._button, self._from, self._may_recentre = button, pointer, is_mouse(button) and not is_alt_drag
        elif command in _ZOOMS:
            self._view.take_camera()
            self._view.orbit.zoom(_ZOOMS[command] ** (self._shell.settings.camera_speed / 100))
        elif command in _WAYS:
            self._turn(*(way * _DEGREES_A_TAP for way in _WAYS[command]))
        elif command is Command.WHOLE_LEVEL:
            self._view.open(at_once=False)
        else:
            return False
        return True

    def release(self, button: str) -> None:
        if button != self._button:
            return
        self._drag()
        view = self._view
        if self._may_recentre and not self.is_dragging and (middle := view.middle_at(self._shell.overlay.pointer)):
            view.take_camera()
            view.orbit.send(replace(view.orbit.goal, target=middle))
        self._button, self.is_dragging = None, False

    def update(self, seconds: float) -> None:
        held = self._shell.engine.held
        if self._shell.engine.is_held("control"):
            held = {button if is_mouse(button) else f"control-{button}" for button in held}
        if self._button in held:
            self._drag()
        else:
            self._button, self.is_dragging = None, False
        for command, ways in _WAYS.items() if held else ():
            if not held.isdisjoint(self._shell.settings.keymap.buttons(command)):
                self._turn(*(way * _DEGREES_A_SECOND * seconds for way in ways))

    def _drag(self) -> None:
        pointer = self._shell.overlay.pointer
        if pointer and (self.is_dragging or dist(pointer, self._from) > _SLOP):
            self._turn((self._from[0] - pointer[0]) * _DEGREES_A_POINT, (pointer[1] - self._from[1]) * _DEGREES_A_POINT)
            self._from, self.is_dragging = pointer, True

    def _turn(self, yaw: float, pitch: float) -> None:
        settings = self._shell.settings
        speed = settings.camera_speed / 100
        self._view.take_camera()
        self._view.orbit.turn(
            yaw * (-speed if settings.invert_across else speed), pitch * (-speed if settings.invert_up else speed)
        )
