"""The controls of a board game that is played alone."""

from diedie.match.game import Game, Phase
from diedie.match.players import Choice
from diedie.match.record import record_of
from diedie.session.board import LocalBoardSession, SoloResult, is_live, is_paused
from diedie.ui.input.commands import Command
from diedie.ui.screens.boards import panels
from diedie.ui.screens.boards.controls import BoardControls
from diedie.ui.screens.confirm import PressTwiceToConfirm
from diedie.ui.screens.context import Context
from diedie.ui.screens.hud import Remark
from diedie.ui.screens.player_name import name_form, shown_name
from diedie.ui.screens.routes import ToBoardGame, ToLobby, ToReplay
from diedie.ui.screens.screen import KeyAction
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Action, Canvas
from diedie.ui.toolkit.column import ButtonSpec
from diedie.ui.toolkit.widgets import HEADING, LABEL, LEAD, SMALL
from diedie.words import counted


class SoloControls(BoardControls):
    """Hints, pausing, the Bonus Die's offer, and the result with its place in the top ten."""

    def __init__(self, context: Context, session: LocalBoardSession) -> None:
        self.caption, self.giving_up = session.game.rules.kind.label, PressTwiceToConfirm("abandon this game")
        self._context, self._session = context, session
        self._new_game = context.going(ToBoardGame(session.game.rules, is_new=True))
        self._first_hint = PressTwiceToConfirm("take a hint, which keeps this game out of the top ten", Command.HINT)
        self._hint: Choice | None = None
        self._hinted_roll = 0
        self._result: SoloResult | None = None

    def keys(self) -> list[KeyAction]:
        session, rules = self._session, self._session.game.rules
        pause = KeyAction(Command.PAUSE, "Pause", session.pause if is_live(session) else None)
        return [
            KeyAction(Command.HINT, "Hint", self._ask_hint if is_live(session) else None),
            *([pause] if session.timer else []),
            KeyAction(Command.RESET, "New game", self._abandon),
            KeyAction(Command.SCORES, "Top ten", self._context.going(ToLobby(rules.kind, rules.mode))),
        ]

    def choices(self) -> list[ButtonSpec]:
        session = self._session
        if is_paused(session):
            return [ButtonSpec("Resume", session.resume)]
        if session.game.phase is Phase.OFFERED:
            return [ButtonSpec("Use a Bonus Die", self._accept), ButtonSpec("Keep it, and finish", self._decline)]
        if session.game.is_over:
            return [ButtonSpec("Play again", self._new_game), ButtonSpec("Watch this game", self._watch)]
        return []

    def remarks(self) -> list[Remark]:
        game = self._session.game
        if is_paused(self._session):
            return [("Paused. Your time is safe.", theme.CREAM)]
        if game.phase is Phase.OFFERED:
            return [(f"One die is left. A Bonus Die would lock it for {game.preview.total:,} points.", theme.GOLD)]
        if self._first_hint.is_waiting:
            return self._first_hint.remarks(self._context.keymap)
        if hint := self._current_hint():
            picks = "take the framed dice" if hint.picks else "take nothing"
            return [(f"The expert would {picks}{', and roll again' if hint.reroll else ''}.", theme.HINT)]
        return []

    def hinted_cells(self) -> tuple[int, ...]:
        return hint.picks if (hint := self._current_hint()) else ()

    def update(self, seconds: float, card: Canvas, is_covered: bool) -> None:
        session = self._session
        if session.game.is_over and not self._result:
            self._result = session.result()
            self._context.announce_achievements()
            if self._result.rank and not self._context.settings.name:
                self._ask_name()
        card.show_if(_paint_result, self._result, session.game, session.is_hinted, session.name, self._ask_name)

    def _current_hint(self) -> Choice | None:
        game = self._session.game
        return self._hint if game.phase is Phase.PICKING and game.totals.rolls == self._hinted_roll else None

    def _ask_hint(self) -> None:
        if self._session.is_hinted:
            self._take_hint()
        else:
            self._first_hint.ask(self._take_hint)

    def _take_hint(self) -> None:
        self._hint, self._hinted_roll = self._session.hint(), self._session.game.totals.rolls

    def _accept(self) -> None:
        self._session.answer_offer(accept=True)

    def _decline(self) -> None:
        self._session.answer_offer(accept=False)

    def _abandon(self) -> None:
        if self._session.game.score and not self._session.game.is_over:
            self.giving_up.ask(self._new_game)
        else:
            self._new_game()

    def _watch(self) -> None:
        self._context.go(ToReplay(record_of(self._session.game)))

    def _ask_name(self) -> None:
        self._context.dialogs.open(name_form(self._context, "You made the top ten", "", self._session.rename))


def _paint_result(canvas: Canvas, result: SoloResult, game: Game, is_hinted: bool, name: str, rename: Action) -> None:
    is_compact = canvas.overlay.is_compact
    with panels.below_score(canvas, theme.SHEET, rim=theme.GOLD) as column:
        column.heading("Full board!" if game.board.is_full else "Game over", style=LEAD if is_compact else HEADING)
        missed = "With hints, it stays out of the top ten." if is_hinted else "Not quite the top ten."
        column.paragraph(f"Number {result.rank} in the top ten!" if result.rank else missed, SMALL)
        if result.experts_score is not None:
            column.paragraph(f"The expert scored {result.experts_score:,} with the same board and rolls.", SMALL)
        if game.rules.plays_until_full:
            column.paragraph(f"It took {counted(game.totals.rolls, 'roll')}.", SMALL)
        if result.rank:
            if not is_compact:
                column.heading(shown_name(name), theme.CREAM, LABEL)
            column.buttons([ButtonSpec("Change name", rename)], height=34, gap=6)
