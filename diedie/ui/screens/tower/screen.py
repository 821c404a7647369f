"""The tower is played on this screen, whether the game is held on this machine or on a server."""

from dataclasses import replace

from diedie.profile.settings import OddsShown
from diedie.session.advice_scheduler import AdviceRequest
from diedie.session.adviser import Advice
from diedie.session.lessons import PAR, Situation
from diedie.session.tower import GameReplaced, MovePending, TowerEvent, TowerSession, TurnPlayed
from diedie.tower.lattice import Cell, Lattice
from diedie.tower.level import Luck
from diedie.tower.rules import Game, Move, Turn
from diedie.ui.input.aiming import NO_AIM, Aim
from diedie.ui.input.commands import Command, InputContext
from diedie.ui.scene.camera.controls import camera_tips
from diedie.ui.screens.context import Context
from diedie.ui.screens.hud import Remark
from diedie.ui.screens.screen import KeyAction, Screen, ScreenKind
from diedie.ui.screens.tower.advice import AdviceView, odds_shown
from diedie.ui.screens.tower.aimer import Aimer
from diedie.ui.screens.tower.controls import TowerControls
from diedie.ui.screens.tower.cursor import tower_tips
from diedie.ui.screens.tower.die_picker import DiePicker
from diedie.ui.screens.tower.guidance import Guidance
from diedie.ui.screens.tower.hints import HintSteps
from diedie.ui.screens.tower.lesson_card import LessonView
from diedie.ui.screens.tower.near_miss import MoveRisk, NearMissView
from diedie.ui.screens.tower.panels.figures import Figures
from diedie.ui.screens.tower.pointed_move import PointedMoveView
from diedie.ui.screens.tower.result import ResultView
from diedie.ui.screens.tower.table import TowerTable
from diedie.ui.screens.tower.why_not import tell_refutation
from diedie.ui.toolkit import theme
from diedie.words import joined, sentence, tr, tr_as

_ODDS_LABELS = {
    OddsShown.OFF: tr("Odds: off"),
    OddsShown.POINTED: tr("Odds: one cell"),
    OddsShown.ALL: tr("Odds: all cells"),
}
_NO_ADVICE = tr("The odds and hints for this turn could not be worked out.")
_QUIET_WAIT = 0.5  # seconds before the wait for a cascade is explained
_SLICES = (0.0, 0.3, 0.6)  # shares of the dice that are taken away


class TowerScreen(Screen):
    """Turns aiming into moves for its session, and shows what the session says has happened."""

    kind = ScreenKind.TOWER

    def __init__(self, context: Context, session: TowerSession, controls: TowerControls) -> None:
        super().__init__(context.overlay)
        self.session, self._context, self._controls = session, context, controls
        self.way_back = controls.way_back
        self._picker = DiePicker(context.sounds)
        session.take_events()  # the scene starts from where they have led
        self.table = TowerTable(self, context, session.attempt.course, self.game, controls.caption)
        self.scene, self.table.panels.other_buttons = self.table.scene, controls.buttons
        self.table.panels.explains_die = False
        self.aimer = Aimer(self, context.input, self.table)
        self._advice = AdviceView(self.scene)
        self._pointed_move = PointedMoveView(self, self.table, controls.source_names)
        self.lessons = LessonView(self, context, self.table)
        self._result = ResultView(self, context, self.scene)
        self._guidance = Guidance(self, context, self.table, session.attempt.course)
        self._hint_steps = HintSteps(self._picker)
        self._near_miss = NearMissView(self, context)
        self._advised: tuple[Game, Advice] | None = None  # the latest, which a move's risk is read from
        self._pending: Move | None = None
        self._seconds_pending = 0.0
        self._slice = 0  # its place in _SLICES
        controls.attach(self, self.table, self._picker.pick, self.aimer)
        self._follow(GameReplaced())

    @property
    def game(self) -> Game:
        """This is the session's game with the picked die dealt, or with none if the session has ended it early."""
        game = self.session.attempt.game
        return replace(game, dealt=None) if self.session.is_over and game.dealt else self._picker.holding(game)

    @property
    def input_context(self) -> InputContext:
        return InputContext.RESULT if self.session.is_over else InputContext.TOWER

    @property
    def is_aiming(self) -> bool:
        return not (self.session.is_over or self._guidance.cut_off)

    def keys(self) -> list[KeyAction]:
        controls = self._controls
        if self.session.is_over:
            # They are listed only where the result's card has no room for their buttons.
            main, *others = controls.result_keys()
            is_listed = self._overlay.is_compact
            own = [main._replace(label=""), *(key if is_listed else key._replace(label="") for key in others)]
        else:
            own = self._picker.keys(self.game)
            if self.game.level.luck is not Luck.WORST:
                own.append(KeyAction(Command.ODDS, _ODDS_LABELS[self._context.settings.odds], self._cycle_odds))
            if self.game.level.lattice is Lattice.CUBE:
                label = (
                    tr_as("cutting the view open", "Slice")
                    if not self._slice
                    else tr_as("cutting the view open", "Deeper")
                    if self._slice < len(_SLICES) - 1
                    else tr_as("cutting the view open", "Whole")
                )
                own.append(KeyAction(Command.SLICE, label, self._slice_deeper))
            own += [*self._guidance.keys(), *self.lessons.keys()]
        return [*controls.game_keys(), *own, *self.table.keys(), *controls.leaving_keys()]

    def press(self, button: str, command: Command | None) -> bool:
        if self.table.camera_controls.press(button, command):
            return True
        self.scene.show_verdict()
        if super().press(button, command):
            return True
        if self.session.is_over:
            # Enter places dice too, so it must not pass over a result that has not been seen.
            is_onward = button == "enter" and command is None and self._result.shown_for is self.session.attempt.game
            return is_onward and super().press(button, Command.CARRY_ON)
        if command is Command.PLACE and (cell := self.aimer.aim(self.game).cell):
            self._place(cell)
            return True
        return self.aimer.press(button, command, self.game)

    def release(self, button: str) -> None:
        self.table.camera_controls.release(button)

    def update(self, seconds: float) -> None:
        session, controls = self.session, self._controls
        self._seconds_pending += seconds if self._pending else 0.0
        for event in session.take_events():
            self._follow(event)
        game, is_landing = self.game, self.scene.tower.is_popping
        self.scene.slice_open(_SLICES[self._slice])
        self.table.advance(seconds)
        self._near_miss.show(seconds, is_landing)
        if self.scene.is_verdict_delayed:
            # The panels and the keys stay as they were, or they would give the verdict away.
            self._advice.clear_marks(session.attempt.games[-2], self._context.settings)
            self._pointed_move.hide_tag()
            controls.show(game, None, {}, seconds)
            return
        self.aimer.follow(None if session.is_over else game)
        aim, advice = (NO_AIM, Advice()) if session.is_over else self._take_advice(game)
        if is_landing:
            aim, advice = NO_AIM, Advice()
        self._advice.show(game, aim.cell, advice, self._context.settings)
        hint = self._hint_steps.shown(advice.hint or advice.puzzle_hint, session.hints_asked, bool(self.game.held))
        if hint.words:
            session.take_hint()
        self._advice.frame_hint(hint.cell)
        self.aimer.follow_hint(hint.cell)
        thinking = [(tr("Looking for the worst cascade"), theme.MUTED)] if self._seconds_pending > _QUIET_WAIT else []
        failure = "" if session.is_over else self._context.adviser.failure
        trouble = [(joined([_NO_ADVICE, sentence(failure)]), theme.WARY)] if failure else []
        has_all_odds = advice.has_all_cells and odds_shown(game, self._context.settings) is OddsShown.ALL
        controls.show(game, aim.cell, advice.odds_at if has_all_odds else {}, seconds)
        self._show_panels(game, aim)
        is_playing = not (session.is_over or self._guidance.cut_off or controls.card or controls.is_playing_itself)
        why_not = self._show_refutation(is_landing)
        is_busy = is_landing or hint.words or why_not or self.scene.payout.count
        self._teach(game if is_playing and not is_busy else None, advice)
        news, is_quiet = (
            [*why_not, *controls.remarks(), *thinking, *trouble, *self._about_button()],
            is_landing or bool(why_not) or self.lessons.area is not None,
        )
        self._guidance.show(game, aim, hint.words, news, is_quiet)
        if is_playing:
            self._pointed_move.show(game, aim.cell, advice, self._context.settings, self.lessons.area)
        else:
            self._pointed_move.clear()

    def close(self) -> None:
        super().close()
        self.scene.destroy()
        self.session.close()

    def _show_refutation(self, is_landing: bool) -> list[Remark]:
        """Once a wrong move's cascade has landed, mark what went wrong, and return the line that says it."""
        attempt, refutation = self.session.attempt, None if is_landing else self.session.refutation
        self._advice.mark_refutation(refutation)
        if not refutation:
            return []
        reason = tell_refutation(refutation, attempt.turns[-1].kind, attempt.game.structure)
        return [(reason if self.session.is_over else joined([reason, tr("Undo, and try another move.")]), theme.BAD)]

    def _about_button(self) -> list[Remark]:
        command = spot.subject if (spot := self.pointed()) else None
        words = self._controls.about(command) if isinstance(command, Command) else ""
        return [(words, theme.MUTED)] if words else []

    def _show_panels(self, game: Game, aim: Aim) -> None:
        session, controls, panels = self.session, self._controls, self.table.panels
        is_landing = self.scene.tower.is_popping
        # How a game ends is not told until its last cascade has landed.
        told = session.attempt.games[-2] if is_landing and session.is_over else game
        is_lost = self._guidance.cut_off is not None and not is_landing
        figures = Figures(controls.measured_par(), self._best_height, controls.shows_seed, is_lost)
        # A level opens with few words, so a special die's sentence waits until the player turns to the die.
        panels.explains_die |= bool(game.turns or aim.cell or self._picker.has_picked)
        panels.shows_par = self.lessons.teacher.has_taught(PAR)
        # With large text the result's card has room for one button, so the bar of keys shows the others.
        panels.has_key_bar = session.is_over and not is_landing and self._overlay.is_compact
        tips = camera_tips if session.is_over else tower_tips
        self.table.show(told, tips, figures, self._advice.preview, self._picker.pick, aim)
        if session.is_over:
            self._result.show(session.attempt, controls.result_card, controls.result_keys(), panels.lowest_card)
        else:
            self._result.clear()

    def _teach(self, game: Game | None, advice: Advice) -> None:
        has_marks = game is not None and odds_shown(game, self._context.settings) is OddsShown.ALL
        # After a move the lesson waits for the marks, since one of them may be the thing to teach.
        if game is None or (has_marks and game.turns and not advice.has_all_cells):
            self.lessons.show(None)
            return
        odds_at = advice.odds_at if has_marks and advice.has_all_cells else {}
        panels = self.table.panels
        self.lessons.show(
            Situation(self.session.attempt, game, odds_at, panels.does_balance_matter, frozenset(panels.areas))
        )

    def _follow(self, event: TowerEvent) -> None:
        if isinstance(event, MovePending):
            self._pending = event.move
            return
        self._pending, self._seconds_pending = None, 0.0
        course, progress = self.session.attempt.course, self._context.profile.progress
        self._best_height = progress.best_height(course.id) if course.mode.scores_height else None
        self.scene.best_height = self._best_height or 0
        self._slice = 0
        self._hint_steps.forget()
        if course.level.luck is not Luck.WORST:
            self._picker.pick(None)
        is_settled = self.session.is_over or self.session.refutation is not None
        self._guidance.follow(self.session.attempt.games, is_settled, self._controls.going_back)
        if isinstance(event, TurnPlayed):
            self.lessons.teacher.follow_move()
            risk = self._risk_of(*event)
            self._near_miss.follow(risk)
            self.scene.play(*event, risk.peril if risk else None)
            self.table.close_in()
        else:
            self._near_miss.follow(None)
            if event.is_reset:
                self.table.open()
            self.scene.jump_to(self.game)

    def _risk_of(self, turn: Turn, after: Game) -> MoveRisk | None:
        """Return the turn's risk, unless it is a puzzle's, which has no odds, or is no longer the latest turn."""
        games = self.session.attempt.games
        if after.level.luck is Luck.WORST or games[-1] is not after:
            return None
        advised, advice = self._advised or (after, Advice())
        is_known = advised.structure is games[-2].structure and advised.dealt == turn.kind
        return MoveRisk(games[-2], turn, after, advice.odds_at.get(turn.move.cell) if is_known else None)

    def _take_advice(self, game: Game) -> tuple[Aim, Advice]:
        context, aim = self._context, self.aimer.shown(game)
        if self._near_miss.needs_adviser:
            return aim, Advice()
        if self._pending:
            aim = NO_AIM._replace(cell=self._pending.cell)
        position, odds = game.position, odds_shown(game, context.settings)
        # Even with the odds off, since the verdict on a risky move is delayed.
        is_read = aim.cell and position.structure.is_legal(aim.cell, position.dealt)
        pointed, wants_hint = aim.cell if is_read else None, self.session.hints_asked > 0 and not self._hint_steps.hint
        request = AdviceRequest(pointed, odds is OddsShown.ALL, wants_hint)
        self._advised = game, context.adviser.advice(position, request)
        return aim, self._advised[1]

    def _place(self, cell: Cell) -> None:
        position = self.game.position
        self.aimer.note_attempt(is_legal := position.structure.is_legal(cell, position.dealt))
        if is_legal:
            self.session.play(Move(position.dealt, cell))
        else:
            self._context.sounds.play("refuse")

    def _slice_deeper(self) -> None:
        self._slice = (self._slice + 1) % len(_SLICES)

    def _cycle_odds(self) -> None:
        settings, choices = self._context.settings, list(OddsShown)
        self._context.change_settings(
            replace(settings, odds=choices[(choices.index(settings.odds) + 1) % len(choices)])
        )
