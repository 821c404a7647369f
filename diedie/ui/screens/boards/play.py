"""Playing a board game alone."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from diedie.match.game import Game, Phase
from diedie.match.modes import Mode
from diedie.match.players import Choice, Player, play_out
from diedie.match.scoring import Breakdown
from diedie.profile.board_sitting import BoardSitting
from diedie.profile.controls import Command
from diedie.ui import theme
from diedie.ui.canvas import Canvas
from diedie.ui.column import Button
from diedie.ui.screen import Key
from diedie.ui.screens import hud
from diedie.ui.screens.boards import panels
from diedie.ui.screens.boards.name import name_form, shown_name
from diedie.ui.screens.boards.picking import Picking
from diedie.ui.widgets import HEADING, LABEL, LEAD, SMALL
from diedie.words import counted

if TYPE_CHECKING:
    from diedie.ui.screens.guide import Guide


class BoardPlay(Picking):
    def __init__(self, guide: Guide, sitting: BoardSitting) -> None:
        self.sitting = sitting
        super().__init__(guide, sitting, sitting.game.rules.kind.label, "abandon this game")
        self._hint: Choice | None = None
        self._verdict: list[str] = []
        self._rank: int | None = None

    @property
    def bonus_dice(self) -> int:
        return self.sitting.bonus_dice

    def keys(self) -> list[Key]:
        pause = [Key(Command.PAUSE, "Pause", self.sitting.pause if self.is_live else None)]
        return [
            *super().keys(),
            Key(Command.HINT, "Hint", self._ask_hint if self.is_live else None),
            *(pause if self.sitting.timer else ()),
            Key(Command.RESET, "New game", self._abandon),
            Key(Command.SCORES, "Top ten", self._show_scores),
            Key(Command.RULES, "Rules", self.guide.board_rules),
            *self.guide.leaving_keys(),
        ]

    def choices(self) -> list[Button]:
        if self.is_paused:
            return [Button("Resume", self.sitting.resume)]
        if self.game.phase is Phase.OFFERED:
            return [Button("Use a Bonus Die", self._accept), Button("Keep it, and finish", self._decline)]
        return super().choices() or [Button("Play again", self._begin_anew), Button("Watch this game", self.watch)]

    def words(self) -> Iterator[hud.Remark]:
        if self.is_paused:
            yield "Paused. Your time is safe.", theme.CREAM
        if self.game.phase is Phase.OFFERED:
            yield f"One die is left. A Bonus Die would lock it for {self.game.preview.total:,} points.", theme.GOLD
        if hint := self._hint:
            picks = "take the framed dice" if hint.picks else "take nothing"
            yield f"The expert would {picks}{', and roll again' if hint.reroll else ''}.", theme.HINT
        yield from super().words()

    def update(self, seconds: float) -> None:
        if self.shell.dialog or not self.shell.engine.is_in_front:
            self.sitting.pause()
        super().update(seconds)
        if self.game.is_over and not self._verdict:
            self._conclude()
        self.card.show(self._paint_result if self._verdict else None, self.sitting.name)

    def react(self, before: Game, after: Game, breakdown: Breakdown | None) -> None:
        super().react(before, after, breakdown)
        if breakdown or after.totals.rolls != before.totals.rolls:
            self._hint = None
            self.tray.show_hints(())

    def close(self) -> None:
        self.sitting.pause()
        super().close()

    def _accept(self) -> None:
        self.do(lambda: self.sitting.answer_offer(accept=True))

    def _decline(self) -> None:
        self.do(lambda: self.sitting.answer_offer(accept=False))

    def _ask_hint(self) -> None:
        if not self.sitting.is_hinted:
            self.shell.notices.tell("A game with hints stays out of the top ten.")
        self._hint = self.sitting.hint()
        self.tray.show_hints(self._hint.picks)

    def _abandon(self) -> None:
        if self.game.score and not self.game.is_over:
            self.giving_up.ask(self._begin_anew)
        else:
            self._begin_anew()

    def _begin_anew(self) -> None:
        self.guide.begin_board_game(self.game.rules)

    def _show_scores(self) -> None:
        self.guide.lobby(self.game.rules.kind, self.game.rules.mode)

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
        self.announce()
        if self._rank and not shell.settings.name:
            self._ask_name()

    def _ask_name(self) -> None:
        self.shell.open_dialog(name_form(self.shell, "You made the top ten", "", self.sitting.rename))

    def _paint_result(self, canvas: Canvas, name: str) -> None:
        is_tight = canvas.overlay.is_tight
        with panels.below_score(canvas, theme.SHEET, rim=theme.GOLD) as column:
            column.heading(
                "Full board!" if self.game.board.is_full else "Game over", style=LEAD if is_tight else HEADING
            )
            for text in self._verdict:
                column.paragraph(text, SMALL)
            if self._rank:
                if not is_tight:
                    column.heading(shown_name(name), theme.CREAM, LABEL)
                column.buttons([Button("Change name", self._ask_name)], height=34, gap=6)
