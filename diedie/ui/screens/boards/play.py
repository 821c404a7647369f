"""Playing a board game."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from math import ceil
from typing import TYPE_CHECKING

from diedie.match.game import Button, Game, Phase
from diedie.match.hand import Click
from diedie.match.modes import Mode
from diedie.match.players import Choice, Player, play_out
from diedie.match.record import record_of
from diedie.match.scoring import Breakdown
from diedie.profile.achievements import board_achievements
from diedie.profile.board_sitting import BoardSitting
from diedie.ui import theme, widgets
from diedie.ui.canvas import Action, Canvas
from diedie.ui.flat import Rect
from diedie.ui.screen import Key
from diedie.ui.screens import hud
from diedie.ui.screens.boards import panels
from diedie.ui.screens.boards.board import BoardScreen
from diedie.ui.screens.boards.name import NameDialog, shown_name
from diedie.words import counted

if TYPE_CHECKING:
    from diedie.ui.screens.guide import Guide

# Seconds for which the main button is deaf, so that a press meant for the moment before does no harm.
_AFTER_A_PRESS = 0.2
_AFTER_A_SURPRISE = 0.8  # time running out, a Bonus Die's offer, or the end of the game
_TO_CONFIRM = 3.0


class BoardPlay(BoardScreen):
    mouse_help = (
        "Click a matching die to pick it, and again to free it. With no rolled die to spare, your latest pick moves."
    )

    def __init__(self, guide: Guide, sitting: BoardSitting) -> None:
        self.sitting = sitting
        super().__init__(guide, self.game, self.game.rules.kind.label)
        self._timer, self._buttons, self._remarks, self._result = (self.new_canvas() for _ in range(4))
        self._earned = board_achievements(self.shell.scores)
        self._hint: Choice | None = None
        self._verdict: list[str] = []
        self._rank: int | None = None
        self.deaf_for = self._abandoning_for = 0.0

    @property
    def game(self) -> Game:
        return self.sitting.game

    def keys(self) -> list[Key]:
        game, guide, is_live = self.game, self.guide, self.game.phase is Phase.PICKING and not self.sitting.is_paused
        keys = [
            Key("Space", self._choices()[0][0], self._press_main),
            Key("H", "Hint", self._ask_hint if is_live else None),
        ]
        if game.rules.rolls > 1:
            keys.append(Key("E", "End turn", self._end_turn if is_live else None))
        if self.sitting.timer:
            keys.append(Key("P", "Pause", self.sitting.pause if is_live else None))
        return [
            *keys,
            Key("R", "New game", self._begin_anew),
            Key("T", "Top ten", self._show_scores),
            Key("F1", "Rules", guide.board_rules),
            Key("M", "Menu", guide.menu),
            Key("Esc", "Quit", self.shell.engine.stop),
        ]

    def press(self, button: str) -> None:
        if button == "mouse1":
            self._click()
        else:
            super().press(button)

    def update(self, seconds: float) -> None:
        sitting, shell = self.sitting, self.shell
        if shell.dialog or not shell.engine.is_in_front:
            sitting.pause()
        self.deaf_for, self._abandoning_for = self.deaf_for - seconds, self._abandoning_for - seconds
        self._do(lambda: sitting.pass_time(seconds), _AFTER_A_SURPRISE)
        game = self.game
        if game.is_over and not self._verdict:
            self._conclude()
        pointed = None if shell.dialog else self.tray.cell_at(shell.overlay.pointer)
        is_free = pointed in game.board.free and game.phase is Phase.PICKING
        self.show_game(seconds, game, sitting.bonus_dice, sitting.is_paused, pointed if is_free else None)

        timer = None if game.is_over else sitting.timer
        self._timer.show(panels.paint_timer if timer else None, timer and ceil(timer.left * 10), game.rules.seconds)
        self._buttons.show(_paint_buttons, self._choices(), self._press_main)
        self._result.show(self._paint_result if game.is_over else None, self._verdict, sitting.name)
        self._remarks.show(hud.paint_remarks, self.tray.orbit.clear, *self._words())

    def close(self) -> None:
        self.sitting.pause()
        super().close()

    def _choices(self) -> list[tuple[str, Action, str]]:
        """The buttons, each with its key. The first is Space's."""
        game = self.game
        if self.sitting.is_paused:
            return [("Resume", self.sitting.resume, "Space")]
        if game.phase is Phase.OFFERED:
            return [("Use a Bonus Die", self._accept, "Space"), ("Keep it, and finish", self._decline, "")]
        if game.button is None:
            return [("Play again", self._begin_anew, "Space"), ("Watch this game", self._watch, "")]
        choices: list[tuple[str, Action, str]] = [(game.button.value, self._press_button, "Space")]
        if game.button is Button.ROLL and game.can_reroll:
            choices.append(("End turn", self._end_turn, "E"))
        return choices

    def _words(self) -> Iterator[hud.Remark]:
        game, hint = self.game, self._hint
        if self._abandoning_for > 0:
            yield "Press R again to abandon this game.", theme.WARY
        elif self.sitting.is_paused:
            yield "Paused. Your time is safe.", theme.CREAM
        elif game.phase is Phase.OFFERED:
            yield f"One die is left. A Bonus Die would lock it for {game.preview.total:,} points.", theme.GOLD
        elif hint:
            picks = "take the framed dice" if hint.picks else "take nothing"
            yield f"The expert would {picks}{', and roll again' if hint.reroll else ''}.", theme.HINT
        elif game.phase is Phase.PICKING and not (self.tray.is_tumbling or game.pickable or game.hand.picks):
            yield "Nothing matches this roll.", theme.MUTED

    def _do(self, move: Callable[[], Breakdown | None], deaf_for: float = _AFTER_A_PRESS) -> None:
        before, breakdown = self.game, move()
        if self.game is not before:
            self.deaf_for = deaf_for if self.game.button else _AFTER_A_SURPRISE
            self.react(before, self.game, breakdown)
            if breakdown or self.game.totals.rolls != before.totals.rolls:
                self._hint = None
                self.tray.show_hints(())

    def _click(self) -> None:
        cell, before = self.tray.cell_at(self.shell.overlay.pointer), self.game
        if cell is None:
            return
        if self.sitting.click(cell) is Click.NOTHING:
            self.shell.sounds.play("refuse", loudness=0.5)
        else:
            self.react(before, self.game, None)

    def _press_main(self) -> None:
        if self.deaf_for <= 0:
            self._choices()[0][1]()

    def _press_button(self) -> None:
        self._do(self.sitting.press)

    def _end_turn(self) -> None:
        if self.deaf_for <= 0:
            self._do(self.sitting.end_turn)

    def _accept(self) -> None:
        self._do(lambda: self.sitting.answer_offer(accept=True))

    def _decline(self) -> None:
        self._do(lambda: self.sitting.answer_offer(accept=False))

    def _ask_hint(self) -> None:
        if not self.sitting.is_hinted:
            self.shell.notices.tell("A game with hints stays out of the top ten.")
        self._hint = self.sitting.hint()
        self.tray.show_hints(self._hint.picks)

    def _begin_anew(self) -> None:
        if self.game.score and not self.game.is_over and self._abandoning_for <= 0:
            self._abandoning_for = _TO_CONFIRM
        else:
            self.guide.begin_board_game(self.game.rules)

    def _show_scores(self) -> None:
        self.guide.lobby(self.game.rules.kind, self.game.rules.mode)

    def _watch(self) -> None:
        self.guide.watch_board_game(record_of(self.game))

    def _conclude(self) -> None:
        game, shell, rules = self.game, self.shell, self.game.rules
        keys = [entry.key for entry in shell.scores.top_ten(rules)]
        key = self.sitting.play.result_key
        self._rank = keys.index(key) + 1 if key in keys else None
        missed = "With hints, it stays out of the top ten." if self.sitting.is_hinted else "Not quite the top ten."
        self._verdict = [f"Number {self._rank} in the top ten!" if self._rank else missed]
        if rules.mode is Mode.STANDARD and game.seed:
            expert = play_out(rules.kind, rules.mode, Player.EXPERT, game.seed)
            self._verdict.append(f"The expert scored {expert.score:,} with the same board and rolls.")
        if rules.plays_until_full:
            self._verdict.append(f"It took {counted(game.totals.rolls, 'roll')}.")
        shell.notices.announce(self._earned, board_achievements(shell.scores))
        if self._rank and not shell.settings.name:
            self._ask_name()

    def _ask_name(self) -> None:
        self.shell.open_dialog(NameDialog(self.shell, self.sitting.rename))

    def _paint_result(self, canvas: Canvas, verdict: list[str], name: str) -> None:
        x, width = hud.DEAL.x + hud.PAD, hud.LEFT - 2 * hud.PAD
        paragraphs = [canvas.lettering.wrapped(text, widgets.SMALL, width) for text in verdict]
        height = 66 + sum(len(lines) * widgets.SMALL.leading + 8 for lines in paragraphs) + (76 if self._rank else 0)
        area = hud.DEAL._replace(y=hud.DEAL.bottom + 12, height=height)
        canvas.box(area.inset(-2), theme.GOLD, 16)
        widgets.panel(canvas, area, theme.SHEET)
        canvas.text(
            "Full board!" if self.game.board.is_full else "Game over", (x, area.y + 30), widgets.HEADING, theme.GOLD
        )
        y = area.y + 46
        for lines in paragraphs:
            y = canvas.lines(lines, (x, y + 8), widgets.SMALL)
        if self._rank:
            canvas.text(shown_name(name), (x, y + 20), widgets.LABEL, most=width)
            widgets.button(canvas, Rect(x, y + 42, width, 36), "Change name", self._ask_name)


def _paint_buttons(canvas: Canvas, choices: list[tuple[str, Action, str]], press_main: Action) -> None:
    area = panels.below_points(canvas.whole)
    for number, (label, action, key) in enumerate(choices):
        spot = Rect(area.x, area.y + 4, area.width, 66) if number == 0 else Rect(area.x, area.y + 82, area.width, 44)
        widgets.button(canvas, spot, label, action if number else press_main, key, is_main=number == 0)
