"""These are the controls of a board game that is played alone."""

from typing import NamedTuple

from diedie.match.game import Game, Phase
from diedie.match.players import Choice
from diedie.match.record import record_of
from diedie.session.board import LocalBoardSession, SoloResult, is_live, is_paused
from diedie.ui.input.commands import Command
from diedie.ui.screens.boards.controls import BoardControls
from diedie.ui.screens.boards.score_panel import Card
from diedie.ui.screens.confirm import PressTwiceToConfirm, Unconfirmed
from diedie.ui.screens.context import Context
from diedie.ui.screens.hud import Remark
from diedie.ui.screens.player_name import name_form, shown_name
from diedie.ui.screens.routes import ToBoardGame, ToLobby, ToReplay, ToSession
from diedie.ui.screens.screen import KeyAction
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Action
from diedie.ui.toolkit.column import ButtonSpec, Column
from diedie.ui.toolkit.widgets import LABEL, LEAD, SMALL, TAG
from diedie.words import plural, tr

# The keys say whether the expert takes any dice, and whether it rolls again.
_HINTS = {
    (True, True): tr("The expert would take the framed dice, and roll again."),
    (True, False): tr("The expert would take the framed dice."),
    (False, True): tr("The expert would take nothing, and roll again."),
    (False, False): tr("The expert would take nothing."),
}


class SoloControls(BoardControls):
    """A game alone has hints, a pause, the Bonus Die's offer, and a result with its place in the top ten."""

    def __init__(self, context: Context, session: LocalBoardSession) -> None:
        self.caption, self.giving_up = (
            session.game.rules.kind.label,
            PressTwiceToConfirm(tr("Press {key} again to abandon this game.")),
        )
        self._context, self._session = context, session
        self._new_game = context.going(ToBoardGame(session.game.rules, is_new=True))
        self._first_hint = PressTwiceToConfirm(
            tr("Press {key} again to take a hint, which keeps this game out of the top ten."), Command.HINT
        )
        self._hint: Choice | None = None
        self._hinted_roll = 0
        self._result: SoloResult | None = None
        self._is_unannounced = False

    def keys(self) -> list[KeyAction]:
        session, rules = self._session, self._session.game.rules
        pause = KeyAction(Command.PAUSE, tr("Pause"), session.pause if is_live(session) else None)
        return [
            KeyAction(Command.HINT, tr("Hint"), self._ask_hint if is_live(session) else None),
            *([pause] if session.timer else []),
            KeyAction(Command.RESET, tr("New game"), self._abandon),
            KeyAction(Command.SCORES, tr("Top ten"), self._context.going(ToLobby(rules.kind, rules.mode))),
        ]

    def choices(self) -> list[ButtonSpec]:
        session = self._session
        if is_paused(session):
            return [ButtonSpec(tr("Resume"), session.resume)]
        if session.game.phase is Phase.OFFERED:
            return [
                ButtonSpec(tr("Use a Bonus Die"), self._accept),
                ButtonSpec(tr("Keep it, and finish"), self._decline),
            ]
        if session.game.is_over:
            return [ButtonSpec(tr("Play again"), self._new_game), ButtonSpec(tr("Watch this game"), self._watch)]
        return []

    def remarks(self) -> list[Remark]:
        game = self._session.game
        if is_paused(self._session):
            return [(tr("Paused. Your time is safe."), theme.CREAM)]
        if game.phase is Phase.OFFERED:
            return [
                (
                    tr("One die is left. A Bonus Die would lock it for {total:,} points.", total=game.preview.total),
                    theme.GOLD,
                )
            ]
        if self._first_hint.is_waiting:
            return self._first_hint.remarks(self._context.keymap)
        if hint := self._current_hint():
            return [(_HINTS[bool(hint.picks), hint.reroll], theme.HINT)]
        return []

    def hinted_cells(self) -> tuple[int, ...]:
        return hint.picks if (hint := self._current_hint()) else ()

    def card(self) -> Card | None:
        session = self._session
        if self._result is None:
            return None
        return _ResultCard(self._result, session.game, session.is_hinted, session.name, self._ask_name)

    def update(self, seconds: float, is_busy: bool) -> None:
        if self._session.game.is_over and not self._result:
            self._result, self._is_unannounced = self._session.result(), True
        if self._result and self._is_unannounced and not is_busy:
            self._is_unannounced = False
            self._context.announce_achievements()
            if self._result.rank and not self._context.settings.name:
                self._ask_name()

    def _current_hint(self) -> Choice | None:
        game = self._session.game
        return self._hint if game.phase is Phase.PICKING and game.totals.rolls == self._hinted_roll else None

    def _ask_hint(self) -> Unconfirmed | None:
        if not self._session.is_hinted:
            return self._first_hint.ask(self._take_hint)
        self._take_hint()
        return None

    def _take_hint(self) -> None:
        self._hint, self._hinted_roll = self._session.hint(), self._session.game.totals.rolls

    def _accept(self) -> None:
        self._session.answer_offer(accept=True)

    def _decline(self) -> None:
        self._session.answer_offer(accept=False)

    def _abandon(self) -> Unconfirmed | None:
        if self._session.game.score and not self._session.game.is_over:
            return self.giving_up.ask(self._new_game)
        self._new_game()
        return None

    def _watch(self) -> None:
        self._context.go(ToReplay(record_of(self._session.game), ToSession(self._session)))

    def _ask_name(self) -> None:
        self._context.dialogs.open(name_form(self._context, tr("You made the top ten"), "", self._session.rename))


class _ResultCard(NamedTuple):
    result: SoloResult
    game: Game
    is_hinted: bool
    name: str
    rename: Action

    def paint(self, column: Column) -> None:
        rank, expert = self.result
        if rank:
            column.paragraph(
                tr("Number {rank} in the top ten!", rank=rank), TAG if column.width < 240 else LEAD, theme.GOLD
            )
        else:
            column.paragraph(
                tr("With hints, it stays out of the top ten.") if self.is_hinted else tr("Not quite the top ten."),
                SMALL,
            )
        if expert is not None:
            column.paragraph(tr("The expert scored {expert:,} with the same board and rolls.", expert=expert), SMALL)
        if self.game.rules.plays_until_full:
            column.paragraph(plural(self.game.totals.rolls, "It took {count} roll.", "It took {count} rolls."), SMALL)
        if rank:
            for part, is_name in zip(column.beside([1, 1], least_width=280, gap=8), (True, False), strict=True):
                if is_name:
                    row = part.take(24 if part is column else 34, gap=4)
                    part.canvas.text(shown_name(self.name), (row.x, row.middle[1]), LABEL, most=row.width)
                else:
                    part.buttons([ButtonSpec(tr("Change name"), self.rename)], height=34, gap=4)
