"""Turns the mouse, keys and sticks into camera moves."""

from dataclasses import replace
from math import dist
from typing import Protocol

from diedie.profile.settings import SettingsStore
from diedie.tower.lattice import Point
from diedie.ui.input.commands import Command
from diedie.ui.input.focus import ARROWS
from diedie.ui.input.keymap import Keymap, is_mouse
from diedie.ui.input.state import InputState
from diedie.ui.scene.camera.orbit import OrbitCamera
from diedie.ui.toolkit.geometry2d import Point2D
from diedie.ui.toolkit.pad_symbols import RIGHT_STICK
from diedie.words import listed, tr

_WAYS = {
    Command.ORBIT_LEFT: (-1, 0),
    Command.ORBIT_RIGHT: (1, 0),
    Command.ORBIT_UP: (0, 1),
    Command.ORBIT_DOWN: (0, -1),
}
_ZOOMS = {Command.ZOOM_IN: 0.87, Command.ZOOM_OUT: 1 / 0.87}
_DRAGS = {"Left click": tr("Left drag"), "Middle click": tr("Middle drag"), "Right click": tr("Right drag")}
_NOTCHES_A_SECOND = 7.0  # of zoom, for a trigger that is pulled all the way
_STICK_DEGREES_A_SECOND = 160.0
_DEGREES_A_POINT = 0.32
_DEGREES_A_SECOND = 100.0
_DEGREES_A_TAP = 6.0
_SLOP = 5.0  # points that a click may wander before it is a drag


class ControlledScene(Protocol):
    camera: OrbitCamera

    def take_camera(self) -> None: ...
    def open(self, at_once: bool = True) -> None: ...
    def middle_at(self, pointer: Point2D | None) -> Point | None: ...


def camera_tips(keymap: Keymap) -> list[str]:
    zoom = tr("{buttons}: zoom", buttons=listed(filter(None, map(keymap.name, _ZOOMS)), "and"))
    if keymap.is_pad:
        return [tr("{buttons}: orbit", buttons=RIGHT_STICK.letter), zoom]
    drag = keymap.name(Command.DRAG, prefers_key=False)
    has_arrows = [keymap.buttons(command)[0] for command in _WAYS] == list(ARROWS)
    ways = _DRAGS.get(drag, tr("{key} drag", key=drag)), tr("arrows") if has_arrows else listed(map(keymap.name, _WAYS))
    return [
        tr("{buttons}: orbit", buttons=listed(ways, "or")),
        listed([tr("Wheel"), zoom]) if "wheel_up" in keymap.buttons(Command.ZOOM_IN) else zoom,
        tr("{button} a die: recentre", button=drag),
    ]


class CameraControls:
    """Orbits and zooms a scene's camera by dragging, by keys and by a gamepad."""

    def __init__(self, state: InputState, settings: SettingsStore, scene: ControlledScene) -> None:
        self._state, self._settings, self._scene = state, settings, scene
        self._button: str | None = None
        self._from: Point2D = (0, 0)
        self._may_recentre = self.is_dragging = False

    def press(self, button: str, command: Command | None) -> bool:
        """Handle a press, and return whether it was meant for the camera."""
        pointer = self._state.pointer
        # Alt turns the left button into a drag, for trackpads.
        is_alt_drag = button == "mouse1" and self._state.is_held("alt")
        if command is Command.DRAG or is_alt_drag:
            if pointer:
                self._button, self._from, self._may_recentre = button, pointer, is_mouse(button) and not is_alt_drag
        elif command in _ZOOMS:
            self._zoom(_ZOOMS[command])
        elif command in _WAYS:
            self._turn(*(way * _DEGREES_A_TAP for way in _WAYS[command]))
        elif command is Command.WHOLE_LEVEL:
            self._scene.open(at_once=False)
        else:
            return False
        return True

    def release(self, button: str) -> None:
        if button != self._button:
            return
        self._drag()
        scene = self._scene
        if self._may_recentre and not self.is_dragging and (middle := scene.middle_at(self._state.pointer)):
            scene.take_camera()
            scene.camera.send(replace(scene.camera.goal, target=middle))
        self._button, self.is_dragging = None, False

    def update(self, seconds: float) -> None:
        if self._state.is_on_pad:
            self._follow_pad(seconds)
        held = self._state.held
        if self._state.is_held("control"):
            held = {button if is_mouse(button) else f"control-{button}" for button in held}
        if self._button in held:
            self._drag()
        else:
            self._button, self.is_dragging = None, False
        for command, ways in _WAYS.items() if held else ():
            if not held.isdisjoint(Keymap(self._settings.current.keys).buttons(command)):
                self._turn(*(way * _DEGREES_A_SECOND * seconds for way in ways))

    def _follow_pad(self, seconds: float) -> None:
        pads, keymap = self._state.pads, Keymap.of(self._settings.current, is_pad=True)
        if pads.orbit:
            # The speed grows with the square of the tilt, which leaves room for fine turns.
            turn = pads.orbit * abs(pads.orbit) * _STICK_DEGREES_A_SECOND * seconds
            self._turn(turn.real, -turn.imag)
        for command, factor in _ZOOMS.items():
            if pressure := pads.pressure(*keymap.buttons(command)):
                self._zoom(factor ** (pressure * _NOTCHES_A_SECOND * seconds))

    def _zoom(self, factor: float) -> None:
        self._scene.take_camera()
        self._scene.camera.zoom(factor ** (self._settings.current.camera_speed / 100))

    def _drag(self) -> None:
        pointer = self._state.pointer
        if pointer and (self.is_dragging or dist(pointer, self._from) > _SLOP):
            self._turn((self._from[0] - pointer[0]) * _DEGREES_A_POINT, (pointer[1] - self._from[1]) * _DEGREES_A_POINT)
            self._from, self.is_dragging = pointer, True

    def _turn(self, yaw: float, pitch: float) -> None:
        settings = self._settings.current
        speed = settings.camera_speed / 100
        self._scene.take_camera()
        self._scene.camera.turn(
            yaw * (-speed if settings.invert_across else speed), pitch * (-speed if settings.invert_up else speed)
        )
