"""The player's end of a ranked tower is built from the turns that the server reports."""

from dataclasses import replace

from diedie.campaign.attempt import Attempt, AttemptStats
from diedie.campaign.course import Course
from diedie.errors import BadInput
from diedie.online.client.link import Link
from diedie.online.client.remote_game import OnView, RemoteGame
from diedie.online.protocol import PlaceRequest
from diedie.online.views import TowerView, View
from diedie.profile.progress import Progress
from diedie.session.tower import GameReplaced, TowerEvent, TurnPlayed
from diedie.tower.formats.kinds import kind_named
from diedie.tower.formats.level import level_from_table
from diedie.tower.rules import Game, Move, Outcome
from diedie.tower.structure import Structure
from diedie.words import tr


class RemoteTowerSession:
    """This session plays a Daily or Endless that a server deals and judges. Its result is kept in the profile too."""

    hints_asked, refutation = 0, None

    def __init__(self, link: Link, view: View, on_view: OnView, progress: Progress) -> None:
        self.remote, self._progress = RemoteGame(link, view, self._take, on_view), progress
        tower = _tower(view)
        course = Course.stored(tower.course, level_from_table(tower.level))
        start = Game(Structure.at_start(course.level), "", Outcome.UNFINISHED)
        self.attempt = Attempt(course, AttemptStats(chose_seed=False, key=view.game), [start])
        self._events: list[TowerEvent] = []
        self._catch_up(view)
        if view.step or view.finished:
            progress.keep_ranked(self.attempt)

    @property
    def is_over(self) -> bool:
        """A ranked game is over once the server says so, which it also does after a resignation."""
        return self.remote.view.finished

    def play(self, move: Move) -> None:
        view = self.remote.view
        if not (self.remote.is_waiting or view.finished):
            self.remote.send(PlaceRequest(view.game, view.step, move.cell))

    def take_hint(self) -> None:
        """Do nothing, because a ranked game has no hints."""

    def take_events(self) -> list[TowerEvent]:
        self.remote.listen()
        events, self._events = self._events, []
        return events

    def close(self) -> None:
        self.remote.close()

    def _take(self, view: View) -> None:
        attempt, before = self.attempt, len(self.attempt.turns)
        self._catch_up(view)
        if new_turns := attempt.turns[before:]:
            self._events.append(GameReplaced() if new_turns[1:] else TurnPlayed(new_turns[0], attempt.game))
        if new_turns or view.finished != self.is_over:
            self._progress.keep_ranked(attempt)

    def _catch_up(self, view: View) -> None:
        attempt, tower = self.attempt, _tower(view)
        known = len(attempt.turns) - (view.step - len(tower.turns))
        if known < 0 or (tower.dealt is None) == (tower.outcome is Outcome.UNFINISHED):
            raise BadInput(tr("the turns do not follow on"))
        dealt = None if tower.dealt is None else kind_named(tower.dealt, tr("the dealt die"))
        for turn in [stored.read() for stored in tower.turns[known:]]:
            attempt.games[-1] = replace(attempt.game, dealt=turn.kind)
            structure = attempt.game.structure.with_cascade(turn.kind, turn.cells)
            attempt.games.append(Game(structure, "", Outcome.UNFINISHED))
            attempt.turns.append(turn)
            if turn.stood:
                attempt.stats.unaided_height = structure.height
        seed = view.ending.seed if view.ending else ""
        attempt.games[-1] = replace(
            attempt.game, seed=seed, outcome=tower.outcome, dealt=None if view.finished else dealt
        )


def _tower(view: View) -> TowerView:
    if view.tower is None:
        raise BadInput(tr("it is not a tower"))
    return view.tower
