"""This follows the routes into High Roller, and opens whichever screen a run's phase calls for."""

from typing import assert_never

from diedie.high_roller.choices import Retire
from diedie.high_roller.record import RunRecord
from diedie.high_roller.run import RunPhase
from diedie.session.high_roller import OnRunChange, RunSession
from diedie.ui.app.screen_stack import ScreenStack
from diedie.ui.screens.context import Context
from diedie.ui.screens.high_roller.choice import TowerChoiceScreen
from diedie.ui.screens.high_roller.collection import CollectionDialog
from diedie.ui.screens.high_roller.ending import RunEndScreen
from diedie.ui.screens.high_roller.shop import ShopScreen
from diedie.ui.screens.high_roller.start import RunStartScreen
from diedie.ui.screens.routes import (
    RunRoute,
    ToCasino,
    ToCollection,
    ToDailyRun,
    ToNewRun,
    ToRunSession,
    ToStoredRun,
)
from diedie.ui.screens.screen import Screen
from diedie.ui.screens.tower.run_tower import run_tower_screen


def _keep_no_record(_: RunRecord) -> None:
    """Leave the file of `play --record` alone, since this run is not the one being played."""


class RunNavigator:
    """Makes the session for a run, and the screen for the point that it has reached."""

    def __init__(self, context: Context, screens: ScreenStack, on_change: OnRunChange) -> None:
        self._context, self._screens, self._on_change = context, screens, on_change

    def go(self, route: RunRoute) -> None:
        context, runs = self._context, self._context.profile.runs
        match route:
            case ToCasino():
                self._screens.open(lambda: RunStartScreen(context))
            case ToCollection():
                context.dialogs.open(CollectionDialog(context))
            case ToNewRun(bag, stake, seed, giving_up):
                old = giving_up and RunSession.resume(giving_up, runs, _keep_no_record)
                if old and old.run.phase is not RunPhase.OVER:
                    old.choose(Retire())
                context.go(ToRunSession(RunSession.begin(bag, stake, seed, runs, self._on_change)))
            case ToDailyRun(day):
                context.go(ToRunSession(RunSession.daily(day, runs, self._on_change)))
            case ToStoredRun(stored):
                session = RunSession.resume(stored, runs, _keep_no_record if stored.is_over else self._on_change)
                context.go(ToRunSession(session) if session else ToCasino())
            case ToRunSession(session):
                self._screens.open(lambda: self._screen_for(session))
            case _:
                assert_never(route)

    def _screen_for(self, session: RunSession) -> Screen:
        context = self._context
        match session.run.phase:
            case RunPhase.CHOOSING:
                return TowerChoiceScreen(context, session)
            case RunPhase.BUILDING:
                return run_tower_screen(context, session, context.going(ToRunSession(session)))
            case RunPhase.SHOPPING:
                return ShopScreen(context, session)
        return RunEndScreen(context, session)
