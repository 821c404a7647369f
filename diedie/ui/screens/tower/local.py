"""These are the controls of a tower game on this machine: a saved one, or a playtest from the editor."""

from functools import partial

from diedie.campaign.catalogue import (
    WORLDS,
    listing_after,
    listings_in,
    puzzles,
    shipped_listing,
)
from diedie.campaign.course import Course
from diedie.campaign.daily_par import DailyPar, share_line
from diedie.session.tower import LocalTowerSession, Playtest
from diedie.session.variations import other_lines
from diedie.tower.level import Luck
from diedie.tower.rules import Game, Outcome
from diedie.ui.input.commands import Command
from diedie.ui.screens.context import Context
from diedie.ui.screens.hud import Remark
from diedie.ui.screens.routes import Page, ToLevel, ToSession, ToVariations
from diedie.ui.screens.screen import KeyAction
from diedie.ui.screens.tower.climb import Climb
from diedie.ui.screens.tower.controls import TowerControls
from diedie.ui.screens.tower.result import ResultCard, daily_card, endless_card, level_card, puzzle_card
from diedie.ui.screens.tower.share_line import ShareLineDialog
from diedie.ui.screens.tower.victory import Victory
from diedie.ui.toolkit.canvas import Action
from diedie.words import tr, tr_as

_COSTS = {
    Command.HINT: tr("A hint shows a good move, but costs this game a star."),
    Command.UNDO: tr("Undo takes back a move, but costs this game a star."),
}
_PUZZLES_OFFER = tr("You know enough for the puzzles now: a few dice, no luck, and one way to win.")


class LocalActions:
    """Gives reset, undo, redo and hints, which every game on this machine has."""

    def __init__(self, context: Context, session: LocalTowerSession) -> None:
        self._context, self._session = context, session
        self._level = session.attempt.course.level
        self._variations: tuple[Game | None, bool] = None, False

    def keys(self) -> list[KeyAction]:
        session = self._session
        return [
            KeyAction(Command.RESET, tr("Reset"), self.reset),
            # Translators: Undo, Hint, Info and Menu share a small toolbar, so keep each to about 7 letters.
            KeyAction(Command.UNDO, tr("Undo"), self.undo if session.can_undo else None),
            KeyAction(Command.REDO, tr("Redo"), self._redo if session.can_redo else None),
            *([] if session.is_over else [KeyAction(Command.HINT, tr("Hint"), self._ask_hint)]),
        ]

    @property
    def has_variations(self) -> bool:
        """Say whether any turn of a solved puzzle could have gone another way."""
        attempt = self._session.attempt
        if self._variations[0] is not attempt.game:
            self._variations = attempt.game, any(other_lines(attempt))
        return self._variations[1]

    def after_refutation(self) -> list[KeyAction]:
        return [
            KeyAction(Command.CARRY_ON, tr("Undo"), self.undo),
            KeyAction(Command.RESET, tr("Start again"), self.reset),
        ]

    def result_card(self, risk_review: str) -> ResultCard:
        attempt = self._session.attempt
        if attempt.course.mode.scores_height:
            return endless_card(attempt, risk_review, self._session.best_before)
        return puzzle_card(attempt) if self._level.luck is Luck.WORST else level_card(attempt, risk_review)

    def reset(self) -> None:
        self._session.reset()
        self._follow_level()

    def undo(self) -> None:
        self._session.undo()
        self._context.sounds.play("undo")
        self._follow_level()

    def go_back_to(self, turns: int) -> None:
        self._session.go_back_to(turns)
        self._context.sounds.play("undo")

    def save_gif(self) -> None:
        self._context.captures.save_gif(self._session.attempt.record)

    def _redo(self) -> None:
        self._session.redo()
        self._follow_level()

    def _ask_hint(self) -> None:
        if self._session.hints_asked < (3 if self._level.luck is Luck.WORST else 1):
            self._context.sounds.play("hint")
        self._session.ask_hint()

    def _follow_level(self) -> None:
        """The scene is built for one version of the level, and undo can lead to a game on another."""
        if self._session.attempt.course.level != self._level:
            self._context.go(ToSession(self._session))


class LocalControls(TowerControls):
    """Controls a game that is saved: on a level, the Daily or Endless."""

    def __init__(self, context: Context, session: LocalTowerSession) -> None:
        course = session.attempt.course
        self.caption = "" if shipped_listing(course.id) else course.mode.caption
        self._context, self._session, self._actions = context, session, LocalActions(context, session)
        self._is_new_to_puzzles = not context.profile.progress.has_finished(puzzles()[0].id)
        self._climb = Climb(context, session.attempt)
        self._latest_victory: Victory | None = None

    def game_keys(self) -> list[KeyAction]:
        return self._actions.keys()

    def leaving_keys(self) -> list[KeyAction]:
        return [
            KeyAction(Command.PREVIOUS, tr("Previous"), self._previous),
            KeyAction(Command.NEXT, tr("Next"), self._next),
            KeyAction(Command.RULES, tr("Rules"), self._context.going(Page.TOWER_RULES)),
            *self._context.leaving_keys(),
        ]

    def result_keys(self) -> list[KeyAction]:
        actions, attempt = self._actions, self._session.attempt
        if attempt.course.level.luck is Luck.WORST:
            return self._puzzle_keys()
        if attempt.game.outcome is not Outcome.WON:
            first = [
                KeyAction(Command.CARRY_ON, tr("Try again"), actions.reset),
                KeyAction(Command.UNDO, tr("Undo"), actions.undo),
            ]
        elif attempt.course.mode.keeps_streak:
            first = [
                self._victory.way_on,
                KeyAction(Command.SHARE, tr("Share"), self._share if self._is_daily_win and self._par else None),
            ]
        else:
            first = [self._victory.way_on]
            if self._offers_puzzles:
                first.append(KeyAction(Command.VARIATIONS, tr("Try a puzzle"), self._first_puzzle))
        return [
            *first,
            KeyAction(Command.WATCH, tr_as("button", "Review"), self._watch),
            KeyAction(Command.SAVE_GIF, tr("Save a GIF"), actions.save_gif),
        ]

    def going_back(self, turns: int) -> Action:
        return partial(self._actions.go_back_to, turns)

    def result_card(self, risk_review: str) -> ResultCard:
        session = self._session
        if self._is_daily_win and session.par_job:
            return daily_card(session.attempt, self._par, session.par_job.has_failed, self._victory.streak)
        card = self._actions.result_card(risk_review)
        if card.outcome is Outcome.WON and (awards := tuple(self._victory.awards)):
            return card._replace(paragraphs=(), awards=awards)
        return card._replace(paragraphs=(_PUZZLES_OFFER,)) if self._offers_puzzles else card

    def about(self, command: Command) -> str:
        stats = self._session.attempt.stats
        has_a_star_to_lose = stats.is_unaided and not stats.chose_seed and not self._session.course.mode.scores_height
        return (has_a_star_to_lose and _COSTS.get(command)) or super().about(command)

    def measured_par(self) -> int | None:
        return par.turns if (par := self._par) else None

    def remarks(self) -> list[Remark]:
        attempt = self._session.attempt
        return self._climb.follow(attempt) if attempt.course.mode.scores_height else []

    @property
    def _par(self) -> DailyPar | None:
        return self._session.par_job.poll() if self._session.par_job else None

    @property
    def _is_daily_win(self) -> bool:
        attempt = self._session.attempt
        return attempt.course.mode.measures_par and bool(attempt.stars) and not attempt.stats.chose_seed

    @property
    def _offers_puzzles(self) -> bool:
        """Offer the puzzles on winning the first world's last level, unless they were tried or there are awards."""
        is_there = self._session.course.id == listings_in(WORLDS[0])[-1].id and bool(self._session.attempt.stars)
        return self._is_new_to_puzzles and is_there and not self._victory.awards

    @property
    def _victory(self) -> Victory:
        if not self._latest_victory or self._latest_victory.game is not self._session.attempt.game:
            self._latest_victory = Victory(self._context, self._session)
        return self._latest_victory

    def _share(self) -> None:
        if par := self._par:
            line = share_line(self._session.attempt, par, self._victory.streak)
            self._context.dialogs.open(ShareLineDialog(self._context, tr("Share your Daily"), line))

    def _puzzle_keys(self) -> list[KeyAction]:
        """A lost puzzle has no review, which would give away where it went wrong."""
        actions, attempt = self._actions, self._session.attempt
        if attempt.game.outcome is not Outcome.WON:
            return actions.after_refutation()
        variations = self._context.going(ToVariations(self._session)) if actions.has_variations else None
        return [
            self._victory.way_on,
            *([KeyAction(Command.VARIATIONS, tr("Other cascades"), variations)] if variations else []),
            KeyAction(Command.WATCH, tr("Watch"), self._watch),
            KeyAction(Command.SAVE_GIF, tr("Save a GIF"), actions.save_gif),
        ]

    def _first_puzzle(self) -> None:
        self._context.go(ToLevel(Course.listed(puzzles()[0])))

    def _previous(self) -> None:
        self._step(-1)

    def _next(self) -> None:
        self._step(1)

    def _step(self, by: int) -> None:
        self._context.go(ToLevel(Course.listed(listing_after(self._session.course.id, by))))

    def _watch(self) -> None:
        attempt = self._session.attempt
        self._context.watch(attempt.record, ToSession(self._session), attempt.course.id)


class PlaytestControls(TowerControls):
    """Controls a level that is being tried from the editor, to which `back` leads."""

    caption, buttons = tr("Trying it out"), (Command.TRY,)

    def __init__(self, context: Context, session: Playtest, back: Action) -> None:
        self._context, self._session, self.way_back = context, session, back
        self._actions = LocalActions(context, session)

    def game_keys(self) -> list[KeyAction]:
        return self._actions.keys()

    def leaving_keys(self) -> list[KeyAction]:
        return [
            KeyAction(Command.RULES, tr("Rules"), self._context.going(Page.TOWER_RULES)),
            KeyAction(Command.TRY, tr("Back to the editor"), self.way_back),
            KeyAction(Command.MENU, "", self._context.going(Page.MENU)),
        ]

    def result_keys(self) -> list[KeyAction]:
        is_won = self._session.attempt.game.outcome is Outcome.WON
        onward = (tr("Editor"), self.way_back) if is_won else (tr("Try again"), self._actions.reset)
        return [
            KeyAction(Command.CARRY_ON, *onward),
            KeyAction(Command.SAVE_GIF, tr("Save a GIF"), self._actions.save_gif),
        ]

    def going_back(self, turns: int) -> Action:
        return partial(self._actions.go_back_to, turns)

    def result_card(self, risk_review: str) -> ResultCard:
        return self._actions.result_card(risk_review)
