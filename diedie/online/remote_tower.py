"""A ranked tower, at the player's end. It is built from the turns that the server reports."""

from dataclasses import replace

from diedie.campaign.attempt import Attempt, Conduct
from diedie.campaign.course import Course
from diedie.errors import BadInput
from diedie.online.link import Link
from diedie.online.protocol import Place
from diedie.online.remote import OnView, RemoteSitting
from diedie.online.views import TowerView, View
from diedie.tower.lattice import Cell
from diedie.tower.level_format import level_from_table
from diedie.tower.rules import Game, Outcome
from diedie.tower.structure import Structure


class RemoteTower(RemoteSitting):
    def __init__(self, link: Link, view: View, on_view: OnView) -> None:
        super().__init__(link, view, on_view)
        tower = _tower(view)
        course = Course(tower.course, level_from_table(tower.level))
        start = Game(Structure.at_start(course.level), "", 0, Outcome.UNFINISHED)
        self.attempt = Attempt(course, Conduct(chose_seed=False, key=view.game), [start])
        self._take(view)

    def place(self, cell: Cell) -> None:
        if not (self.is_waiting or self.view.finished):
            self._send(Place(self.view.game, self.view.step, cell))

    def _take(self, view: View) -> None:
        attempt, tower = self.attempt, _tower(view)
        known = len(attempt.turns) - (view.step - len(tower.turns))
        if known < 0 or (tower.dealt is None) == (tower.outcome is Outcome.UNFINISHED):
            raise BadInput("the turns do not follow on")
        for turn in tower.turns[known:]:
            attempt.games[-1] = replace(attempt.game, dealt=turn.colour)
            structure = attempt.game.structure.with_cascade(turn.colour, turn.cells)
            attempt.games.append(Game(structure, "", attempt.game.turns + 1, Outcome.UNFINISHED))
            attempt.turns.append(turn)
            if turn.stood:
                attempt.conduct.unaided_height = structure.height
        seed = view.ending.seed if view.ending else ""
        attempt.games[-1] = replace(
            attempt.game, seed=seed, outcome=tower.outcome, dealt=None if view.finished else tower.dealt
        )


def _tower(view: View) -> TowerView:
    if view.tower is None:
        raise BadInput("it is not a tower")
    return view.tower
