"""One screen is open at a time, with any dialogs stacked over it."""

from collections.abc import Callable
from contextlib import suppress

from diedie.ui.engine.heap import release_unused_memory
from diedie.ui.screens.screen import Screen


class DialogStack:
    """This holds the open dialogs, with the one in front last."""

    def __init__(self, screen: Callable[[], Screen]) -> None:
        self._screen = screen
        self._open: list[Screen] = []

    @property
    def top(self) -> Screen | None:
        return self._open[-1] if self._open else None

    def open(self, dialog: Screen) -> None:
        for twin in [each for each in self._open if type(each) is type(dialog)]:
            self.close(twin)
        (self.top or self._screen()).cover(True)
        self._open.append(dialog)

    def close(self, dialog: Screen) -> None:
        if dialog in self._open:
            self._open.remove(dialog)
            dialog.close()
            (self.top or self._screen()).cover(False)

    def close_all(self) -> None:
        while self.top:
            self.close(self.top)


class ScreenStack:
    """This holds one screen at a time, under any number of dialogs."""

    def __init__(self, blank: Screen) -> None:
        self.screen, self.dialogs = blank, DialogStack(lambda: self.screen)
        self._blank = blank

    @property
    def front(self) -> Screen:
        return self.dialogs.top or self.screen

    def open(self, make_screen: Callable[[], Screen]) -> None:
        """Close the old screen and then make the new one, in that order since they share the stage and the camera."""
        self.dialogs.close_all()
        self._close_screen()
        self.screen = make_screen()
        # A screen and its parts refer to each other, so its meshes would otherwise wait for a rare full collection.
        release_unused_memory()

    def abandon(self) -> None:
        """Close everything after a crash, when closing may well fail too."""
        while self.dialogs.top:
            with suppress(Exception):
                self.dialogs.close_all()
        with suppress(Exception):
            self._close_screen()

    def _close_screen(self) -> None:
        old, self.screen = self.screen, self._blank
        old.close()
