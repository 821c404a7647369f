"""What every game at the tray has: picking by pointer or cursor, the main button, the timer and remarks."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from math import ceil
from typing import TYPE_CHECKING, Protocol

from diedie.match.board import SIDE
from diedie.match.game import Button, Game, Phase
from diedie.match.hand import Click
from diedie.match.record import record_of
from diedie.match.scoring import Breakdown
from diedie.match.timer import Timer
from diedie.profile.achievements import board_achievements
from diedie.profile.controls import Command, Where, is_mouse
from diedie.ui import column, key_bar, theme
from diedie.ui.focus import ARROWS, CURSOR_WAYS
from diedie.ui.screen import Key
from diedie.ui.screens import hud
from diedie.ui.screens.boards import panels
from diedie.ui.screens.boards.board import BoardScreen
from diedie.ui.screens.second_thoughts import SecondThoughts

if TYPE_CHECKING:
    from diedie.ui.screens.guide import Guide

# Seconds for which the main button is deaf, so that a press meant for the moment before does no harm.
_AFTER_A_PRESS = 0.2
_AFTER_A_SURPRISE = 0.8  # time running out, a Bonus Die's offer, or the end of the game
_TO_READ = 2.0


class Seat(Protocol):
    @property
    def game(self) -> Game: ...
    @property
    def timer(self) -> Timer | None: ...
    def pass_time(self, seconds: float) -> Breakdown | None: ...
    def click(self, cell: int) -> Click: ...
    def press(self) -> Breakdown | None: ...
    def end_turn(self) -> Breakdown | None: ...


class Picking(BoardScreen):
    def __init__(self, guide: Guide, seat: Seat, caption: str, giving_up: str) -> None:
        self._seat, self.giving_up = seat, SecondThoughts(giving_up)
        super().__init__(guide, self.game, caption)
        self._timer, self._buttons, self._remarks, self.card = (self.new_canvas() for _ in range(4))
        self._earned = board_achievements(self.shell.scores)
        self.cursor: int | None = None
        self.deaf_for = self._refused_for = 0.0
        self._refusal = ""

    @property
    def game(self) -> Game:
        return self._seat.game

    @property
    def where(self) -> Where:
        return Where.BOARD

    @property
    def is_paused(self) -> bool:
        return self._seat.timer is not None and self._seat.timer.is_paused

    @property
    def is_live(self) -> bool:
        return self.game.phase is Phase.PICKING and not self.is_paused

    @property
    def bonus_dice(self) -> int | None:
        return None

    def choices(self) -> list[column.Button]:
        """The main one first."""
        game = self.game
        choices = [column.Button(game.button.value, self._press_button)] if game.button else []
        if game.button is Button.ROLL and game.can_reroll:
            choices.append(column.Button("End turn", self._end_turn, self.shell.settings.keymap.name(Command.END_TURN)))
        return choices

    def words(self) -> Iterator[hud.Remark]:
        """The first is shown."""
        game = self.game
        if self.is_live and not (self.tray.is_tumbling or game.pickable or game.hand.picks):
            yield "Nothing matches this roll.", theme.MUTED

    def keys(self) -> list[Key]:
        keys = [Key(Command.CARRY_ON, self.choices()[0].label, self._press_main)]
        if self.game.rules.rolls > 1:
            keys.append(Key(Command.END_TURN, "End turn", self._end_turn if self.is_live else None))
        return keys

    def tips(self) -> list[str]:
        tips = key_bar.cursor_tips(self.shell.settings.keymap, "pick a matching die, or free it", "arrows")
        return [*tips, "With no rolled die to spare, your latest pick moves"]

    def press(self, button: str, command: Command | None) -> bool:
        way = CURSOR_WAYS.get(command) if command else ARROWS.get(button)
        if command is Command.PLACE and (cell := self._aimed()) is not None:
            self._click(cell)
        elif way or (command is Command.PLACE and not is_mouse(button)):
            self._move_cursor(*(way or (0, 0)))
        else:
            return super().press(button, command)
        return True

    def update(self, seconds: float) -> None:
        self.deaf_for -= seconds
        self.giving_up.update(seconds)
        self._refused_for -= seconds
        self.do(lambda: self._seat.pass_time(seconds), _AFTER_A_SURPRISE if self._seat.timer else _AFTER_A_PRESS)
        game, aimed = self.game, self._aimed()
        if game.is_over or self.focus.stop or not self.shell.hands.is_on_keyboard:
            self._put_cursor(None)
        is_free = aimed in game.board.free and game.phase is Phase.PICKING
        self.show_game(seconds, game, self.bonus_dice, self.is_paused, aimed if is_free else None)

        timer = None if game.is_over else self._seat.timer
        self._timer.show(panels.paint_timer if timer else None, timer and ceil(timer.left * 10), game.rules.seconds)
        first, *others = self.choices()
        main = column.Button(first.label, self._press_main, self.shell.settings.keymap.name(Command.CARRY_ON))
        self._buttons.show(panels.paint_buttons, [main, *others])
        self._remarks.show(hud.paint_remarks, self.tray.orbit.clear, *[*self._warnings(), *self.words()][:1])

    def do(self, move: Callable[[], Breakdown | None], deaf_for: float = _AFTER_A_PRESS) -> None:
        before, breakdown = self.game, move()
        if self.game is not before:
            self.deaf_for = deaf_for if self.game.button else _AFTER_A_SURPRISE
            self.react(before, self.game, breakdown)

    def announce(self) -> None:
        before, self._earned = self._earned, board_achievements(self.shell.scores)
        self.shell.notices.announce(before, self._earned)

    def watch(self) -> None:
        self.guide.watch_board_game(record_of(self.game))

    def _warnings(self) -> Iterator[hud.Remark]:
        yield from self.giving_up.remarks(self.shell.settings.keymap)
        if self._refused_for > 0:
            yield self._refusal, theme.BAD

    def _aimed(self) -> int | None:
        if self.shell.dialog:
            return None
        return self.cursor if self.shell.hands.is_on_keyboard else self.tray.cell_at(self.shell.overlay.pointer)

    def _move_cursor(self, right: int, down: int) -> None:
        self.shell.hands.is_on_keyboard = True
        if self.cursor is None:
            self._put_cursor(min(self.game.pickable, default=0))
        else:
            row, place = divmod(self.cursor, SIDE)
            self._put_cursor((row + down) % SIDE * SIDE + (place + right) % SIDE)

    def _put_cursor(self, cell: int | None) -> None:
        if cell != self.cursor:
            self.cursor = cell
            self.tray.show_cursor(cell)

    def _click(self, cell: int) -> None:
        before = self.game
        if self._seat.click(cell) is not Click.NOTHING:
            self._refused_for = 0
            self.react(before, self.game, None)
        elif not before.is_over:
            self.shell.sounds.play("refuse", loudness=0.5)
            self._refusal, self._refused_for = self._why_not(cell), _TO_READ

    def _why_not(self, cell: int) -> str:
        if not self.is_live or cell in self.game.pickable:
            return "Nothing can be picked just now."
        if cell not in self.game.board.free:
            return "That die is locked."
        return f"You have no rolled {self.game.board.faces[cell]} to spare."

    def _press_main(self) -> None:
        if self.deaf_for <= 0:
            self.choices()[0].action()

    def _press_button(self) -> None:
        self._refused_for = 0
        self.do(self._seat.press)

    def _end_turn(self) -> None:
        if self.deaf_for <= 0:
            self.do(self._seat.end_turn)
