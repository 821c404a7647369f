"""Errors that nobody expected are caught while there is still a window in which to tell the player."""

import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import ParamSpec

from diedie.crash_log import Crashed
from diedie.ui.app.app import App
from diedie.ui.app.crashes.dialogs import CrashDialog

P = ParamSpec("P")


class CrashGuard:
    """The guard stands between the engine and the game, because Panda3D drops for good any task that raises.

    The first error is logged, the screen is closed so that it saves, and a message takes its place.
    """

    def __init__(self, app: App) -> None:
        self.crash: Crashed | None = None
        self._app, self._from_threads = app, SimpleQueue[BaseException]()
        engine, buttons = app.engine, app.engine.buttons
        self._poll_game = engine.on_poll
        engine.on_frame, engine.on_poll = self.guarded(engine.on_frame), self.guarded(self._poll)
        engine.on_close, buttons.on_button = self.guarded(engine.on_close), self.guarded(buttons.on_button)
        buttons.on_repeat, buttons.on_letter = self.guarded(buttons.on_repeat), self.guarded(buttons.on_letter)
        pads = engine.pads
        pads.on_press, pads.on_repeat = self.guarded(pads.on_press), self.guarded(pads.on_repeat)
        pads.on_plug = self.guarded(pads.on_plug)
        threading.excepthook = lambda failed: self._from_threads.put(failed.exc_value or failed.exc_type())

    def guarded(self, action: Callable[P, object]) -> Callable[P, None]:
        def run(*args: P.args, **kwargs: P.kwargs) -> None:
            try:
                action(*args, **kwargs)
            except Exception as error:
                self.take(error)

        return run

    def take(self, error: BaseException) -> None:
        """Deal with an error. Any after the first most likely follow from it, and must not hide its message."""
        if self.crash:
            return
        app, self.crash = self._app, Crashed.logged(error)
        # The same fault may strike at any of these steps, and the others must still be taken.
        for step in (app.navigator.give_up_screen, app.context.profile.database.retry, app.context.adviser.close):
            with suppress(Exception):
                step()
        try:
            self._show_message(self.crash)
        except Exception:
            app.engine.stop()

    def _show_message(self, crash: Crashed) -> None:
        app = self._app
        app.engine.on_close = app.engine.stop
        app.router.shortcuts = {}
        app.context.dialogs.open(CrashDialog(app.context, crash.log, app.engine.stop))
        app.screens.front.update(0.0)
        app.engine.pacer.redraw()

    def _poll(self) -> None:
        if not self._from_threads.empty():
            self.take(self._from_threads.get())
        self._poll_game()
