"""One screen plays every board game, whether it is held here or on a server."""

import time
from collections.abc import Iterator
from math import ceil

from diedie.match.board import SIDE
from diedie.match.game import Button, Game, Phase
from diedie.match.hand import Click
from diedie.match.timer import TUMBLE_SECONDS
from diedie.session.board import BoardEvent, BoardSession, is_live, is_paused
from diedie.ui.input.commands import Command, InputContext
from diedie.ui.input.focus import ARROWS, CURSOR_WAYS
from diedie.ui.input.keymap import Keymap, is_mouse
from diedie.ui.scene.tray.tray import Pointers
from diedie.ui.screens import key_bar
from diedie.ui.screens.boards import signs
from diedie.ui.screens.boards.controls import BoardControls
from diedie.ui.screens.boards.table import BoardTable
from diedie.ui.screens.context import Context
from diedie.ui.screens.hud import Remark
from diedie.ui.screens.routes import Page
from diedie.ui.screens.screen import KeyAction, Screen, ScreenKind
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.actions import BoundAction
from diedie.ui.toolkit.column import ButtonSpec
from diedie.words import tr

# Seconds for which the main button is locked, so that a press meant for the moment before does no harm.
_AFTER_A_PRESS = TUMBLE_SECONDS  # longer than a double click, and over once the dice can be read
_AFTER_A_SURPRISE = 0.8  # time running out, a Bonus Die's offer, or the end of the game
_TO_READ = 2.0
_LONGEST_GAP = 2.0  # seconds between frames, beyond which the computer was asleep or the game was stopped


class BoardScreen(Screen):
    """This screen turns picks and presses into moves for its session, and shows what the session says has happened."""

    kind = ScreenKind.BOARD

    def __init__(self, context: Context, session: BoardSession, controls: BoardControls) -> None:
        super().__init__(context.overlay)
        self.session, self._context, self._controls = session, context, controls
        session.take_events()  # the tray starts from where they have led
        self.table = BoardTable(self, context, self.game, controls.caption, _tips)
        self.tray = self.table.tray
        self._timer = self.new_canvas()
        self.cursor: int | None = None
        self.locked_for = self._refused_for = 0.0
        self._refusal = ""
        self._last_frame_at = time.time()

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def input_context(self) -> InputContext:
        return InputContext.BOARD

    @property
    def is_aiming(self) -> bool:
        return self.game.phase is Phase.PICKING and not is_paused(self.session)

    @property
    def pause_warning(self) -> str:
        is_timed = self.session.timer and self.is_aiming
        return tr("The server's clock cannot be stopped, so this turn's time is running.") if is_timed else ""

    def keys(self) -> list[KeyAction]:
        keys = [KeyAction(Command.CARRY_ON, self._choices()[0].label, self._press_main)]
        if self.game.rules.rolls > 1:
            keys.append(KeyAction(Command.END_TURN, tr("End turn"), self._end_turn if is_live(self.session) else None))
        # With the hints off, these would give the matches away.
        if self._context.settings.match_hints:
            onward, back = (BoundAction(self._go_to_match, by) if self.is_aiming else None for by in (1, -1))
            label = tr("Next matching die") if self._context.input.is_on_pad else ""
            keys += [KeyAction(Command.NEXT_DIE, label, onward), KeyAction(Command.PREVIOUS_DIE, "", back)]
        rules = KeyAction(Command.RULES, tr("Rules"), self._context.going(Page.BOARD_RULES))
        return [*keys, *self._controls.keys(), rules, *self._context.leaving_keys()]

    def press(self, button: str, command: Command | None) -> bool:
        way = CURSOR_WAYS.get(command) if command else ARROWS.get(button)
        if command is Command.PLACE and (cell := self._aimed()) is not None:
            self._click(cell)
        elif way or (command is Command.PLACE and not is_mouse(button)):
            self._move_cursor(*(way or (0, 0)))
        else:
            return super().press(button, command)
        return True

    def keep_time(self, seconds: float) -> None:
        # The frames' clock stands still during sleep on Linux and macOS, where only the time of day shows the gap.
        before, self._last_frame_at = self._last_frame_at, time.time()
        has_slept = max(seconds, self._last_frame_at - before) > _LONGEST_GAP
        if has_slept or self.is_covered or not self._context.input.has_window_focus:
            self.session.pause()
        self.session.pass_time(seconds)

    def update(self, seconds: float) -> None:
        session, controls = self.session, self._controls
        self.locked_for -= seconds
        self._refused_for -= seconds
        for event in session.take_events():
            self._follow(event)
        game, aimed = self.game, self._aimed()
        if game.is_over or self.focus.stop or not self._context.input.is_off_mouse:
            self.cursor = None
        elif self.cursor is None and self._context.input.is_on_pad:
            self._move_cursor(0, 0)
        is_free = aimed in game.board.free and game.phase is Phase.PICKING
        pointers = Pointers(aimed if is_free else None, self.cursor, controls.hinted_cells())
        self.table.show_tray(seconds, game, is_paused(session), pointers)
        timer = session.timer if game.phase is Phase.PICKING else None
        self._timer.show_if(signs.paint_timer, ceil(timer.left * 10) if timer else None, game.rules.seconds or 0)
        controls.update(seconds, self.is_covered or self.table.is_celebrating)
        first, *others = self._choices()
        main = ButtonSpec(first.label, self._press_main, self._context.keymap.name(Command.CARRY_ON))
        self.table.show_panels(game, controls.card(), session.bonus_dice, next(self._remarks(), None), [main, *others])

    def close(self) -> None:
        super().close()
        self.tray.destroy()
        self.session.close()

    def _follow(self, event: BoardEvent) -> None:
        if not event.is_pick:
            self.locked_for = _AFTER_A_SURPRISE if event.is_by_clock or not event.after.button else _AFTER_A_PRESS
        self.table.follow(event)

    def _choices(self) -> list[ButtonSpec]:
        game = self.game
        if (choices := self._controls.choices()) or not game.button:
            return choices
        choices = [ButtonSpec(game.button.value, self._press_button)]
        if game.button is Button.ROLL and game.can_reroll:
            choices.append(ButtonSpec(tr("End turn"), self._end_turn, self._context.keymap.name(Command.END_TURN)))
        return choices

    def _remarks(self) -> Iterator[Remark]:
        """Yield the remarks that apply, the most pressing first."""
        yield from self._controls.giving_up.remarks(self._context.keymap)
        if self._refused_for > 0:
            yield self._refusal, theme.BAD
        yield from self._controls.remarks()
        if not self.game.is_over:
            yield _advice(self.game, self.tray.is_tumbling), theme.MUTED

    def _aimed(self) -> int | None:
        state = self._context.input
        if self.is_covered:
            return None
        return self.cursor if state.is_off_mouse else self.tray.cell_at(state.pointer)

    def _move_cursor(self, right: int, down: int) -> None:
        self._context.input.is_off_mouse = True
        if self.cursor is None:
            self.cursor = min(self.game.pickable, default=0)
        else:
            row, place = divmod(self.cursor, SIDE)
            self.cursor = (row + down) % SIDE * SIDE + (place + right) % SIDE

    def _go_to_match(self, by: int) -> None:
        """Move the cursor to the next die that can be picked, in reading order, or for -1 to the previous."""
        here = -1 if self.cursor is None else self.cursor
        if self.game.pickable and not self.tray.is_tumbling:
            self._context.input.is_off_mouse = True
            self.cursor = min(self.game.pickable, key=lambda cell: (by * (cell - here) - 1) % SIDE**2)

    def _click(self, cell: int) -> None:
        if self.session.click(cell) is not Click.NOTHING:
            self._refused_for = 0
        elif not self.game.is_over:
            self._context.sounds.play("refuse", loudness=0.5)
            self._refusal, self._refused_for = self._why_not(cell), _TO_READ

    def _why_not(self, cell: int) -> str:
        if not is_live(self.session) or cell in self.game.matching:
            return tr("Nothing can be picked just now.")
        if cell not in self.game.board.free:
            return tr("That die is locked.")
        return tr("No {face} was rolled.", face=self.game.board.faces[cell])

    def _press_main(self) -> None:
        if self.locked_for <= 0:
            self.locked_for = _AFTER_A_PRESS
            self._choices()[0].action()

    def _press_button(self) -> None:
        self._refused_for = 0
        self.session.press()

    def _end_turn(self) -> None:
        if self.locked_for <= 0:
            self.session.end_turn()


def _advice(game: Game, is_tumbling: bool) -> str:
    if game.phase is Phase.READY:
        return tr("Roll six dice, and pick their matches on the board.")
    if game.picks_fill_board:
        return tr("These picks fill the board!")
    if game.pickable or is_tumbling:
        return tr("Pick a die on the board for each rolled one.")
    if not game.hand.picks:
        return tr("Nothing matches this roll.")
    return (
        tr("Roll the spare dice again, or end the turn.")
        if game.can_reroll
        else tr("Every match is taken. Lock them in.")
    )


def _tips(keymap: Keymap) -> list[str]:
    tips = key_bar.cursor_tips(keymap, tr("pick a matching die, or free it"), tr("arrows"))
    return [*tips, tr("With no rolled die to spare, your latest pick moves")]
