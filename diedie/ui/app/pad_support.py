"""This module joins the gamepads to the running game."""

from diedie.ui.app.screen_stack import ScreenStack
from diedie.ui.input.commands import Command, InputContext
from diedie.ui.input.pad_router import PadRouter
from diedie.ui.input.router import InputRouter
from diedie.ui.screens.context import Context
from diedie.ui.screens.pause_menu import PauseMenu
from diedie.ui.screens.routes import Page
from diedie.ui.screens.screen import KeyAction
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Action
from diedie.words import tr

_LOST = tr("The gamepad was disconnected.")


class PadSupport:
    """This hands on a pad's presses, and opens the pause menu when the player asks for it or loses the pad.

    `catch_up` is called after each press, since another may follow within the frame.
    """

    def __init__(self, context: Context, screens: ScreenStack, router: InputRouter, catch_up: Action) -> None:
        self._context, self._screens, self._shortcuts, self._catch_up = context, screens, router.shortcuts, catch_up
        self._router = PadRouter(context.input, context.profile.settings, router, lambda: screens.front, self._pause)
        pads = context.input.pads
        pads.on_press, pads.on_repeat, pads.on_plug = self._press, self._repeat, self._follow_plug

    def update(self, seconds: float) -> None:
        pads, settings = self._context.input.pads, self._context.settings
        pads.dead_zone = settings.dead_zone / 100
        self._router.update(seconds)

    def _press(self, button: str) -> None:
        self._router.press(button)
        self._catch_up()

    def _repeat(self, button: str) -> None:
        self._router.repeat(button)
        self._catch_up()

    def _follow_plug(self, is_in: bool) -> None:
        if is_in:
            self._router.take_over()
        elif self._context.input.is_on_pad:
            self._context.input.is_on_pad = False
            if self._screens.front.input_context is InputContext.MENUS:
                self._context.notices.tell(_LOST, theme.WARY)
            else:
                self._pause(_LOST)

    def _pause(self, news: str = "") -> None:
        context = self._context
        others = [
            KeyAction(Command.RULES, tr("Rules"), self._shortcuts[Command.RULES]),
            KeyAction(Command.SETTINGS, tr("Settings"), context.going(Page.SETTINGS)),
            KeyAction(Command.MENU, tr("Menu"), context.going(Page.MENU)),
        ]
        context.dialogs.open(PauseMenu(context, self._screens.screen, others, news))
