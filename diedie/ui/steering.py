"""Turning the mouse and keys into camera moves."""

from dataclasses import replace
from math import dist

from diedie.tower.aiming import NO_AIM, Aim, aim
from diedie.ui.flat import Spot
from diedie.ui.scene.view import LevelView

MOUSE_HELP = "Right or middle drag, or arrow keys: orbit   ·   Wheel, + and -: zoom   ·   Right click a die: recentre"

_ARROWS = {"arrow_left": (-1, 0), "arrow_right": (1, 0), "arrow_up": (0, 1), "arrow_down": (0, -1)}
_ZOOMS = {"wheel_up": 0.87, "+": 0.87, "=": 0.87, "wheel_down": 1 / 0.87, "-": 1 / 0.87}
_ALTS = {"alt", "lalt", "ralt"}
_DEGREES_A_POINT = 0.32
_DEGREES_A_SECOND = 100.0
_DEGREES_A_TAP = 6.0
_SLOP = 5.0  # points that a click may wander before it is a drag


class Steering:
    def __init__(self, view: LevelView) -> None:
        self._view = view
        self._button: str | None = None
        self._from: Spot = (0, 0)
        self.is_dragging = False

    def aim(self, pointer: Spot | None) -> Aim:
        if pointer is None:
            return NO_AIM
        view = self._view
        return aim(view.tower.structure, view.orbit.ray_through(pointer), view.bounds, view.stone)

    @staticmethod
    def is_alt(held: set[str]) -> bool:
        """Alt turns the left button into a drag, for trackpads."""
        return not _ALTS.isdisjoint(held)

    def press(self, button: str, pointer: Spot | None, held: set[str]) -> bool:
        """Whether the camera took the press."""
        if button in _ZOOMS:
            self._view.framing.is_steered = True
            self._view.orbit.zoom(_ZOOMS[button])
        elif button in _ARROWS:
            self._turn(*(way * _DEGREES_A_TAP for way in _ARROWS[button]))
        elif button == "home":
            self._view.open(at_once=False)
        elif pointer and (button in ("mouse2", "mouse3") or (button == "mouse1" and self.is_alt(held))):
            self._button, self._from, self.is_dragging = button, pointer, False
        else:
            return False
        return True

    def release(self, button: str, pointer: Spot | None) -> None:
        if button != self._button:
            return
        self._drag(pointer)
        if button == "mouse3" and not self.is_dragging and (die := self.aim(pointer).die):
            orbit = self._view.orbit
            self._view.framing.is_steered = True
            orbit.send(replace(orbit.goal, target=self._view.level.lattice.middle(die)))
        self._button, self.is_dragging = None, False

    def update(self, seconds: float, pointer: Spot | None, held: set[str]) -> None:
        if self._button in held:
            self._drag(pointer)
        else:
            self._button, self.is_dragging = None, False
        for arrow in held & _ARROWS.keys():
            self._turn(*(way * _DEGREES_A_SECOND * seconds for way in _ARROWS[arrow]))

    def _drag(self, pointer: Spot | None) -> None:
        if pointer and (self.is_dragging or dist(pointer, self._from) > _SLOP):
            self._turn((self._from[0] - pointer[0]) * _DEGREES_A_POINT, (pointer[1] - self._from[1]) * _DEGREES_A_POINT)
            self._from, self.is_dragging = pointer, True

    def _turn(self, yaw: float, pitch: float) -> None:
        self._view.framing.is_steered = True
        self._view.orbit.turn(yaw, pitch)
