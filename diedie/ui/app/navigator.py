"""The navigator knows which screen or dialog each route leads to.

High Roller, the trainer, the board games, the editor and online play are imported when first wanted, so the tower
opens quickly.
"""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, assert_never

from diedie.campaign.catalogue import CHAPTERS
from diedie.campaign.course import Course, course_like
from diedie.errors import BadInput
from diedie.match.record import Record as BoardRecord
from diedie.session.board import LocalBoardSession
from diedie.session.editor import EditorSession
from diedie.session.high_roller import run_played_last
from diedie.session.record_file import RecordFile
from diedie.session.tower import LocalTowerSession, Playtest
from diedie.session.variations import Variations
from diedie.tower.formats.record import Record
from diedie.ui.app.crashes.dialogs import reopening_question
from diedie.ui.app.crashes.suspects import Suspects, subject_of
from diedie.ui.app.screen_stack import ScreenStack
from diedie.ui.screens.context import Context
from diedie.ui.screens.menus.board_rules import BoardRulesDialog
from diedie.ui.screens.menus.chooser import LevelChooser
from diedie.ui.screens.menus.dice_sets import DiceSetsDialog
from diedie.ui.screens.menus.finale import Finale
from diedie.ui.screens.menus.lobby import LobbyDialog
from diedie.ui.screens.menus.main import MainMenu
from diedie.ui.screens.menus.records import RecordsDialog
from diedie.ui.screens.menus.settings import SettingsDialog
from diedie.ui.screens.menus.tower_rules import TowerRulesDialog
from diedie.ui.screens.question import QuestionDialog
from diedie.ui.screens.routes import (
    Page,
    Route,
    RunRoute,
    ToBoardGame,
    ToChooser,
    ToDraft,
    ToEditor,
    ToFinale,
    ToLevel,
    ToLobby,
    ToNewGame,
    ToPlaytest,
    ToReplay,
    ToServer,
    ToSession,
    ToStoredRun,
    ToVariations,
    TrainerRoute,
)
from diedie.ui.screens.screen import ScreenKind
from diedie.ui.screens.tower.local import LocalControls, PlaytestControls
from diedie.ui.screens.tower.replay import TowerReplayScreen
from diedie.ui.screens.tower.screen import TowerScreen
from diedie.ui.screens.tower.variations import VariationControls
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Action
from diedie.words import tr

if TYPE_CHECKING:
    from diedie.ui.app.online_navigator import OnlineNavigator
    from diedie.ui.app.run_navigator import RunNavigator
    from diedie.ui.app.trainer_navigator import TrainerNavigator


class Navigator:
    """Makes the session and the screen for a route, so that screens need not know each other."""

    def __init__(self, context: Context, screens: ScreenStack, record_file: RecordFile, stop: Action) -> None:
        self._context, self._screens, self._stop = context, screens, stop
        self._progress, self._on_change = context.profile.progress, record_file.write
        self._suspects = Suspects()
        self._route: Route | None = None  # to the screen that is open, or to whatever is being opened

    def go(self, route: Route) -> None:
        """Open the route, but ask first if it would bring back what was open at a crash."""
        context = self._context
        subject = subject_of(route, context.profile) if self._suspects else None
        open_anyway = partial(self._open_suspect, route, subject)
        if subject in self._suspects and (question := reopening_question(context, route, open_anyway)):
            if self._screens.screen.kind is ScreenKind.EMPTY:
                self.go(Page.LEVELS if route is Page.MENU else Page.MENU)
            context.dialogs.open(question)
        else:
            self._follow(route)

    def give_up_screen(self) -> None:
        """Close what is open after a crash, and remember it so that no later start opens it unasked."""
        # A dialog over the menu opens only when asked for, so the menu itself is not to blame.
        route = None if self._route is Page.MENU and self._screens.dialogs.top else self._route
        self._screens.abandon()
        if route and (subject := subject_of(route, self._context.profile)):
            self._suspects.add(subject)

    def _open_suspect(self, route: Route, subject: str | None) -> None:
        self._suspects.clear(subject)
        self._follow(route)

    def _follow(self, route: Route) -> None:
        screen, earlier, self._route = self._screens.screen, self._route, route
        self._open(route)
        if self._screens.screen is screen:
            self._route = earlier

    def _open(self, route: Route) -> None:
        context, screens = self._context, self._screens
        match route:
            case Page():
                self._open_page(route)
            case ToLevel(course):
                self._begin(LocalTowerSession.returning(course, self._progress, self._on_change))
            case ToNewGame(course, seed):
                self._begin(LocalTowerSession.afresh(course, seed, self._progress, self._on_change))
            case ToSession(session):
                self._play_tower(session) if isinstance(session, LocalTowerSession) else self._play_board(session)
            case ToVariations(solved):
                variations = Variations(solved.attempt)
                controls = VariationControls(context, variations, context.going(ToSession(solved)))
                screens.open(lambda: TowerScreen(context, variations, controls))
                variations.go_on()
            case ToReplay(record, back, course_id):
                self._watch(record, back, course_id)
            case ToChooser(listing):
                screens.open(lambda: LevelChooser(context, is_of_puzzles=listing.world in CHAPTERS, at=listing))
            case ToFinale(world):
                screens.open(lambda: Finale(context, world))
            case ToLobby(kind, mode):
                context.dialogs.open(LobbyDialog(context, kind, mode))
            case ToBoardGame(rules, is_new):
                scores, name = context.profile.scores, context.settings.name
                saved = None if is_new else LocalBoardSession.saved(rules, scores, name)
                self._play_board(saved or LocalBoardSession.afresh(rules, scores, name))
            case ToEditor(path):
                self._edit(path)
            case ToDraft():
                from diedie.ui.screens.editor.screen import EditorScreen

                screens.open(lambda: EditorScreen(context, route))
            case ToPlaytest(back):
                playtest = Playtest(back.session.level)
                screens.open(
                    lambda: TowerScreen(context, playtest, PlaytestControls(context, playtest, context.going(back)))
                )
            case _ if isinstance(route, RunRoute):
                self._runs.go(route)
            case _ if isinstance(route, TrainerRoute):
                self._trainer.go(route)
            case _:
                self._online.go(route)

    def show_rules(self) -> None:
        """Show the rules of whichever game is on the table."""
        is_board = self._screens.screen.kind in (ScreenKind.BOARD, ScreenKind.BOARD_REPLAY)
        tower_rules = Page.RUN_RULES if isinstance(self._route, RunRoute) else Page.TOWER_RULES
        self.go(Page.BOARD_RULES if is_board else tower_rules)

    @cached_property
    def _runs(self) -> "RunNavigator":
        from diedie.ui.app.run_navigator import RunNavigator

        return RunNavigator(self._context, self._screens, self._on_change)

    @cached_property
    def _trainer(self) -> "TrainerNavigator":
        from diedie.ui.app.trainer_navigator import TrainerNavigator

        return TrainerNavigator(self._context, self._screens)

    @cached_property
    def _online(self) -> "OnlineNavigator":
        from diedie.ui.app.online_navigator import OnlineNavigator

        return OnlineNavigator(self._context, self._screens)

    def _open_page(self, page: Page) -> None:
        context, show = self._context, self._context.dialogs.open
        match page:
            case Page.MENU:
                self._screens.open(lambda: MainMenu(context))
            case Page.LAST_GAME:
                self._resume()
            case Page.LEVELS:
                self._screens.open(lambda: LevelChooser(context))
            case Page.PUZZLES:
                self._screens.open(lambda: LevelChooser(context, is_of_puzzles=True))
            case Page.DICE_SETS:
                show(DiceSetsDialog(context))
            case Page.RECORDS:
                show(RecordsDialog(context))
            case Page.REPLAYS:
                show(RecordsDialog(context, "Replays"))
            case Page.PAST_RUNS:
                show(RecordsDialog(context, "Runs"))
            case Page.BOARD_ACHIEVEMENTS:
                show(RecordsDialog(context, "Board achievements"))
            case Page.SETTINGS:
                show(SettingsDialog(context))
            case Page.COLOURS:
                show(SettingsDialog(context, "Colours"))
            case Page.TOWER_RULES:
                show(TowerRulesDialog(context))
            case Page.RUN_RULES:
                show(TowerRulesDialog(context, "High Roller"))
            case Page.BOARD_RULES:
                show(BoardRulesDialog(context))
            case Page.QUIT:
                self._quit()
            case _:
                assert_never(page)

    def _resume(self) -> None:
        if stored := run_played_last(self._context.profile.runs, self._progress):
            self.go(ToStoredRun(stored))
        else:
            session = LocalTowerSession.latest(self._progress, self._on_change)
            self.go(ToSession(session) if session else Page.MENU)

    def _begin(self, session: LocalTowerSession) -> None:
        self._play_tower(session)
        if session.can_undo and not session.attempt.turns:
            self._tell(tr("{undo} brings back your last game here."))

    def _play_tower(self, session: LocalTowerSession) -> None:
        context = self._context
        self._screens.open(lambda: TowerScreen(context, session, LocalControls(context, session)))
        if not session.attempt.course.plays_like(session.course):
            self._tell(tr("This game is on an older version of the level. {reset} starts the new one."))

    def _play_board(self, session: LocalBoardSession) -> None:
        from diedie.ui.screens.boards.screen import BoardScreen
        from diedie.ui.screens.boards.solo import SoloControls
        from diedie.ui.screens.online.board_controls import ComputerControls

        context = self._context
        controls = ComputerControls(context, session) if session.computer else SoloControls(context, session)
        self._screens.open(lambda: BoardScreen(context, session, controls))

    def _watch(self, record: Record | BoardRecord, back: Route | None, course_id: str | None) -> None:
        going_back = partial(self._leave_replay, back) if back else None
        if isinstance(record, Record):
            session = back.session if isinstance(back, ToSession) else None
            retry = partial(self._try_again, session) if isinstance(session, LocalTowerSession) else None
            course = Course.stored(course_id, record.level) if course_id else course_like(record.level, record.seed)
            self._screens.open(partial(TowerReplayScreen, self._context, record, course, going_back, retry))
        else:
            from diedie.ui.screens.boards.replay import BoardReplayScreen

            self._screens.open(partial(BoardReplayScreen, self._context, record, going_back))

    def _leave_replay(self, back: Route) -> None:
        if back is Page.REPLAYS or isinstance(back, ToLobby | ToServer):
            self.go(Page.MENU)  # these open a dialog, and closing that must not lead into the replay again
        self.go(back)

    def _try_again(self, session: LocalTowerSession, turns: int) -> None:
        session.go_back_to(turns)
        self.go(ToSession(session))

    def _edit(self, path: Path | None) -> None:
        drafts = self._context.profile.drafts
        try:
            self.go(ToDraft(EditorSession.on_file(drafts, path) if path else EditorSession.latest(drafts)))
        except BadInput as error:
            if self._screens.screen.kind is ScreenKind.EMPTY:
                self.go(Page.MENU)
            self._context.notices.tell(str(error), theme.BAD)

    def _quit(self) -> None:
        context, profile = self._context, self._context.profile
        profile.database.retry()
        losses = {
            tr("If you quit now, your unsaved work in the editor is lost."): profile.drafts.is_at_risk,
            tr("If you quit now, the games that could not be saved are lost."): profile.has_games_at_risk,
        }
        if any(losses.values()):
            words = [profile.database.trouble, *(loss for loss, is_at_risk in losses.items() if is_at_risk)]
            context.dialogs.open(
                QuestionDialog(
                    context, tr("Lose your work?"), words, {tr("Quit"): self._stop, tr("Stay"): lambda: None}
                )
            )
        elif context.servers.has_open_rooms:
            words = [
                tr("Your server stops with the game."),
                tr("Its open rooms are kept, but nobody can play until you host again."),
            ]
            context.dialogs.open(
                QuestionDialog(context, tr("Stop hosting?"), words, {tr("Stay"): lambda: None, tr("Quit"): self._stop})
            )
        else:
            self._stop()

    def _tell(self, text: str) -> None:
        self._context.notices.tell(self._context.keymap.fill_in(text))
