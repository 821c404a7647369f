"""This module turns Panda3D's button events into the same presses on every system and keyboard layout."""

import sys
from collections.abc import Callable
from math import inf
from string import ascii_lowercase, digits
from time import perf_counter

MOUSE_BUTTONS = frozenset({"mouse1", "mouse2", "mouse3"})

_MODIFIERS = {f"{side}{key}" for side in ("", "l", "r") for key in ("shift", "control", "alt", "meta")}
_LETTERS_AND_DIGITS = frozenset(ascii_lowercase + digits)
_SAME_KEY = {"=": "+"}
_BETWEEN_NOTCHES = 0.06  # seconds
_FOCUSING_SECONDS = 0.15  # seconds in which a click is taken for the one that brought the window forward


class Buttons:
    """A key is named by the letter that the layout gives it or, if that is not Latin, by its place on a US keyboard.

    For each key Panda3D reports the place first, and then the layout's name if there is one.
    """

    def __init__(self, system: str = sys.platform, clock: Callable[[], float] = perf_counter) -> None:
        self.on_button: Callable[[str, bool], None] = lambda button, is_down: None
        self.on_repeat: Callable[[str], None] = lambda button: None
        self.on_letter: Callable[[str], None] = lambda letter: None
        self.held: set[str] = set()
        self._system, self._clock = system, clock
        self._pending_place = ""  # the place of a key that has gone down, whose name may yet come
        self._held_by_place: set[str] = set()
        self._wheel_at = -inf
        self._in_front_since: float | None = -inf
        self._has_dropped_focusing_click = False

    def is_held(self, modifier: str) -> bool:
        return not self.held.isdisjoint((modifier, f"l{modifier}", f"r{modifier}"))

    def place_down(self, place: str) -> None:
        self.end_of_events()
        # Windows gives every layout's letters and digits Latin names by itself.
        if self._system != "win32":
            self._pending_place = place

    def place_up(self, place: str) -> None:
        self.end_of_events()
        if place in self._held_by_place:
            self._held_by_place.remove(place)
            self._release(place)

    def down(self, name: str) -> None:
        if self._is_better_known_by_place(name):
            self._press_by_place()
            return
        self._pending_place, name = "", self._standard_name(name)
        if not (self._is_wheel_too_soon(name) or self._is_focusing_click(name)):
            self._press(name)

    def repeat(self, name: str) -> None:
        if self._is_better_known_by_place(name):
            self._press_by_place()
        else:
            self._pending_place = ""
            self.on_repeat(self._standard_name(name))

    def up(self, name: str) -> None:
        self.end_of_events()
        self._release(self._standard_name(name))

    def letter(self, letter: str) -> None:
        # macOS and non-Latin layouts type the letter of a chord too. Ctrl with Alt is how Windows tells of AltGr.
        if self.is_held("alt") or not self.is_held("control"):
            self.on_letter(letter)

    def end_of_events(self) -> None:
        if self._pending_place in _LETTERS_AND_DIGITS:
            self._press_by_place()
        self._pending_place = ""

    def follow_window(self, is_in_front: bool) -> None:
        if not is_in_front:
            # A key that is let go over another window sends us nothing.
            self.held &= MOUSE_BUTTONS
            self._held_by_place.clear()
            self._has_dropped_focusing_click &= self._in_front_since is None
            self._in_front_since = None
        elif self._in_front_since is None:
            self._in_front_since = self._clock()

    def _is_better_known_by_place(self, name: str) -> bool:
        """Return whether this is a key of a French keyboard's top row, which types signs instead of digits."""
        is_sign = len(name) == 1 and not name.isalnum()
        return is_sign and (self._pending_place.isdigit() or (self._pending_place, name) == ("-", ")"))

    def _is_wheel_too_soon(self, name: str) -> bool:
        """Return whether to drop a wheel event. Outside X11, the least turn of a wheel is a whole event."""
        if self._system == "linux" or not name.startswith("wheel"):
            return False
        if not (is_early := self._clock() - self._wheel_at < _BETWEEN_NOTCHES):
            self._wheel_at = self._clock()
        return is_early

    def _is_focusing_click(self, name: str) -> bool:
        """Return whether this click is the one that focused the window. It may come just before the focus or after."""
        since = self._in_front_since
        is_early = since is None or self._clock() - since < _FOCUSING_SECONDS
        if name in MOUSE_BUTTONS and is_early and not self._has_dropped_focusing_click:
            self._has_dropped_focusing_click = True
            return True
        return False

    def _standard_name(self, name: str) -> str:
        name = _SAME_KEY.get(name, name)
        return name.replace("meta", "control") if self._system == "darwin" else name

    def _press_by_place(self) -> None:
        place, self._pending_place = self._pending_place, ""
        if place in self._held_by_place:
            self.on_repeat(place)
        else:
            self._held_by_place.add(place)
            self._press(place)

    def _press(self, name: str) -> None:
        self.held.add(name)
        if name not in _MODIFIERS:
            self.on_button(name, True)

    def _release(self, name: str) -> None:
        was_held = name in self.held
        self.held.discard(name)
        if was_held and name not in _MODIFIERS:
            self.on_button(name, False)
