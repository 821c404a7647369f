"""These are the tower screen's controls for a puzzle that the trainer has dealt."""

from collections.abc import Mapping

from diedie.campaign.pool import pool
from diedie.campaign.trainer.history import TrainerMode
from diedie.sentences import tell_theme, theme_name
from diedie.session.trainer import TrainerSession
from diedie.tower.forecast.move_forecast import CellOdds
from diedie.tower.lattice import Cell
from diedie.tower.puzzles.themes import Theme
from diedie.tower.rules import Game
from diedie.ui.input.commands import Command
from diedie.ui.screens.confirm import PressTwiceToConfirm, Unconfirmed
from diedie.ui.screens.context import Context
from diedie.ui.screens.hud import Remark
from diedie.ui.screens.routes import Page, ToTrainer, ToTrainerPuzzle
from diedie.ui.screens.screen import KeyAction, Screen
from diedie.ui.screens.tower.aimer import Aimer
from diedie.ui.screens.tower.controls import TowerControls
from diedie.ui.screens.tower.die_picker import Pick
from diedie.ui.screens.tower.local import LocalActions
from diedie.ui.screens.tower.result import ResultCard
from diedie.ui.screens.tower.table import TowerTable
from diedie.ui.screens.trainer.card import rating_change, trainer_card
from diedie.ui.screens.trainer.sharing import share_daily_puzzle
from diedie.ui.toolkit import theme
from diedie.words import tr

_SECONDS_BETWEEN_KEYS = 1.0  # of the solution
_SECONDS_COUNTING, _MOST_NOTES = 0.9, 8  # of a change in the rating


class TrainerControls(TowerControls):
    """Gives the keys and the words for a dealt puzzle, paces its solution, and counts out the rating's change."""

    shows_seed, buttons = False, (Command.VARIATIONS, Command.NEXT)

    def __init__(self, context: Context, session: TrainerSession) -> None:
        self._context, self._session, self._actions = context, session, LocalActions(context, session)
        self.caption, self._opening, self.way_back = _caption(session), _opening(session), context.going(ToTrainer())
        self._giving_up = PressTwiceToConfirm(
            tr("Press {key} again to see the solution. That counts as a miss."), Command.VARIATIONS
        )
        self._seconds_still, self._seconds_counting, self._notes = 0.0, 0.0, 0
        self._first_ending: Game | None = None  # whose card has been shown

    def attach(self, screen: Screen, table: TowerTable, pick: Pick, aimer: Aimer) -> None:
        self._table = table

    def show(self, game: Game, pointed: Cell | None, odds_at: Mapping[Cell, CellOdds], seconds: float) -> None:
        session, is_landing = self._session, self._table.scene.tower.is_popping
        self.is_playing_itself = session.is_showing_solution
        self._table.panels.other_buttons = () if session.is_over else self.buttons
        self._seconds_still = self._seconds_still + seconds if session.is_showing_solution and not is_landing else 0.0
        if self._seconds_still > _SECONDS_BETWEEN_KEYS:
            self._seconds_still = 0.0
            session.play_key()
        if self._first_ending:
            self._count_rating(seconds)

    def game_keys(self) -> list[KeyAction]:
        session = self._session
        hints = [Command.HINT] if session.may_hint and not session.is_showing_solution else []
        local_keys = self._actions.keys()
        keys = [key for key in local_keys if key.command in (Command.RESET, Command.UNDO, *hints)]
        if session.is_over:
            return keys
        if session.dealt.result is None:
            return [*keys, KeyAction(Command.VARIATIONS, tr("Give up"), self._give_up)]
        return [*keys, *([] if session.is_showing_solution else [self._solution]), self._onward(Command.NEXT)]

    def leaving_keys(self) -> list[KeyAction]:
        context = self._context
        return [
            *([self._onward(Command.NEXT)._replace(label="")] if self._session.is_solved else []),
            KeyAction(Command.RULES, tr("Rules"), context.going(Page.TOWER_RULES)),
            *context.leaving_keys(self.way_back),
        ]

    def result_keys(self) -> list[KeyAction]:
        session = self._session
        if not session.is_solved:
            again = KeyAction(Command.CARRY_ON, tr("Try again"), self._actions.undo)
            return [again, self._solution, self._onward(Command.NEXT)]
        is_daily = session.dealt.series.mode is TrainerMode.DAILY
        return [self._onward(Command.CARRY_ON), *[KeyAction(Command.SHARE, tr("Share"), self._share)] * is_daily]

    def result_card(self, risk_review: str) -> ResultCard:
        session = self._session
        self._first_ending = self._first_ending or session.attempt.game
        is_first = self._first_ending is session.attempt.game
        return trainer_card(session, round(rating_change(session) * self._share_counted) if is_first else None)

    def about(self, command: Command) -> str:
        session = self._session
        if command is Command.HINT and session.dealt.result is None and session.history.counts(session.dealt):
            return tr("A hint names the idea, but makes this puzzle unrated.")
        return super().about(command)

    def remarks(self) -> list[Remark]:
        session = self._session
        if session.is_over or session.hints_asked:
            return []
        if session.is_showing_solution:
            return [(tell_theme(session.puzzle.themes[0]), theme.HINT)]
        if self._giving_up.is_waiting:
            return self._giving_up.remarks(self._context.keymap)
        if not session.attempt.turns:
            return [(self._opening, theme.CREAM)] if self._opening else []
        return [] if self._table.scene.tower.is_popping else [(tr("The win is still sure. Go on."), theme.GOOD)]

    @property
    def _solution(self) -> KeyAction:
        return KeyAction(Command.VARIATIONS, tr("Solution"), self._session.show_solution)

    @property
    def _share_counted(self) -> float:
        """This runs from 0 to 1 as the rating's change is counted out, and slows towards the end."""
        if self._context.stage.reduced_motion:
            return 1.0
        return 1 - max(0.0, 1 - self._seconds_counting / _SECONDS_COUNTING) ** 2

    def _onward(self, command: Command) -> KeyAction:
        session, going = self._session, self._context.going
        series = session.dealt.series
        if series.mode is TrainerMode.DAILY:
            return KeyAction(command, tr("Done"), self.way_back)
        if series.mode is TrainerMode.STREAK and not session.dealt.is_clean:
            return KeyAction(command, tr("New Streak"), going(ToTrainerPuzzle(session.history.streak)))
        return KeyAction(command, tr("Next puzzle"), going(ToTrainerPuzzle(series)))

    def _count_rating(self, seconds: float) -> None:
        """A rise is heard as well, as a run up the scale. A fall makes no sound."""
        self._seconds_counting += seconds
        due = int(self._share_counted * min(rating_change(self._session), _MOST_NOTES))
        if due > self._notes:
            self._notes = due
            self._context.sounds.play_note(due, "coin")

    def _give_up(self) -> Unconfirmed | None:
        return self._giving_up.ask(self._session.show_solution)

    def _share(self) -> None:
        share_daily_puzzle(self._context, self._session.history, self._session.dealt)


def _caption(session: TrainerSession) -> str:
    series = session.dealt.series
    match series.mode:
        case TrainerMode.THEME:
            return theme_name(Theme(series.subject))
        case TrainerMode.DAILY:
            return tr("Daily puzzle")
        case TrainerMode.STREAK:
            return tr("Streak, round {place}", place=len(session.history.of(series)))
    return tr("Trainer") if session.history.is_first_sight(session.dealt) else tr("Another try")


def _opening(session: TrainerSession) -> str:
    """Say what the player needs to know before the first move, which is mostly nothing."""
    history, dealt = session.history, session.dealt
    match dealt.series.mode:
        case TrainerMode.THEME:
            return tell_theme(Theme(dealt.series.subject))
        case TrainerMode.STREAK if len(history.of(dealt.series)) == 1:
            return tr("Each puzzle is harder than the last. One wrong move ends the Streak.")
        case TrainerMode.RATED if history.is_first_sight(dealt):
            is_new = len(history.ratings) == 1
            return tr("Only one first move wins, and only your first try is rated.") if is_new else ""
        case TrainerMode.RATED if pool().keys() <= history.latest_places.keys():
            return tr("You have seen every puzzle, so they now come round again, unrated.")
        case TrainerMode.RATED:
            return tr("Here is another try at one that you have met before. It is not rated.")
    return ""
