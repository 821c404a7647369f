"""This follows the routes into the puzzle trainer."""

from diedie.campaign.trainer.history import Series
from diedie.profile.trainer import TrainerLog
from diedie.session.trainer import TrainerSession, deal
from diedie.ui.app.screen_stack import ScreenStack
from diedie.ui.screens.context import Context
from diedie.ui.screens.routes import ToTrainer, ToTrainerPuzzle, TrainerRoute
from diedie.ui.screens.tower.screen import TowerScreen
from diedie.ui.screens.trainer.controls import TrainerControls
from diedie.ui.screens.trainer.front_page import TrainerFrontPage
from diedie.words import tr


class TrainerNavigator:
    """Opens the trainer's front page, and deals each puzzle to a screen of its own."""

    def __init__(self, context: Context, screens: ScreenStack) -> None:
        self._context, self._screens, self._log = context, screens, TrainerLog(context.profile.database)

    def go(self, route: TrainerRoute) -> None:
        if isinstance(route, ToTrainerPuzzle):
            self._deal(route.series)
        else:
            self._screens.open(lambda: TrainerFrontPage(self._context, self._log.history()))

    def _deal(self, series: Series) -> None:
        context, screen = self._context, self._screens.screen
        if not (dealt := deal(self._log, series)):
            context.go(ToTrainer())
            context.notices.tell(tr("That was the last of those puzzles."))
            return
        session = TrainerSession(self._log, dealt)
        if isinstance(screen, TowerScreen) and isinstance(screen.session, TrainerSession):
            session.take_worker_of(screen.session)
        self._screens.open(lambda: TowerScreen(context, session, TrainerControls(context, session)))
