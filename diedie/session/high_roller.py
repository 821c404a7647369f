"""A run's session does all that the player can do in High Roller, and saves each step as it is taken."""

import secrets
from collections.abc import Callable
from datetime import date
from itertools import takewhile
from typing import Self

from diedie.campaign.attempt import Attempt, AttemptStats, new_seed
from diedie.campaign.course import Course
from diedie.campaign.modes import TowerMode
from diedie.high_roller import rules
from diedie.high_roller.choices import Buy, RemoveDie, RunChoice, SellCharm, UseToken
from diedie.high_roller.record import HIGH_ROLLER, RunRecord, replay_run
from diedie.high_roller.run import Run, RunSetup, RunTower
from diedie.high_roller.sharing import daily_setup
from diedie.high_roller.wares import Ware
from diedie.profile.progress import Progress
from diedie.profile.runs import Runs, StoredRun
from diedie.session.tower import GameReplaced, TowerEvent, TurnPlayed
from diedie.tower.rules import Move
from diedie.words import tr

OnRunChange = Callable[[RunRecord], None]

_MODE = TowerMode(HIGH_ROLLER, tr("High Roller"), leads_on=False)


def run_played_last(runs: Runs, progress: Progress) -> StoredRun | None:
    """Give the latest run in progress, unless an unfinished tower outside any run has been played since."""
    run = next((each for each in runs.all() if not each.is_over), None)
    towers = progress.unfinished()
    return run if run and not (towers and progress.saved_at(towers[0].course) > run.saved_at) else None


class RunSession:
    """Holds one run. There is no undo, and every draw comes from the seed, so quitting changes nothing."""

    def __init__(self, run: Run, key: str, chose_seed: bool, runs: Runs, on_change: OnRunChange) -> None:
        self.run, self.key, self.chose_seed = run, key, chose_seed
        self.opened_before, self.found_before = runs.opened(), runs.charms_found()  # as the session began
        self._runs, self._on_change = runs, on_change
        on_change(RunRecord.of(run))

    @classmethod
    def begin(cls, bag: str, stake: int, seed: str | None, runs: Runs, on_change: OnRunChange) -> Self:
        """Begin a run, which is stored from its first step. Any run in progress is kept, and can be resumed."""
        run = rules.new_run(RunSetup(new_seed() if seed is None else seed, bag, stake))
        return cls(run, secrets.token_hex(8), seed is not None, runs, on_change)

    @classmethod
    def daily(cls, day: date, runs: Runs, on_change: OnRunChange) -> Self:
        """Begin or resume that day's run. Once it is over, another try counts as a run on a chosen seed."""
        setup = daily_setup(day.isoformat())
        tries = [each for each in runs.all() if each.setup == setup]
        if session := next(
            filter(None, (cls.resume(each, runs, on_change) for each in tries if not each.is_over)), None
        ):
            return session
        return cls(rules.new_run(setup), secrets.token_hex(8), bool(tries), runs, on_change)

    @classmethod
    def resume(cls, stored: StoredRun, runs: Runs, on_change: OnRunChange) -> Self | None:
        """Open a stored run, or return None if it is damaged."""
        run = runs.load(stored.key)
        return cls(run, stored.key, stored.chose_seed, runs, on_change) if run else None

    def stock_before_purchases(self) -> tuple[Ware, ...]:
        """Give the shop's present stock as it was first shown, so that a resumed shop has each ware in its place."""
        trades = len(list(takewhile(lambda step: isinstance(step, Buy | RemoveDie | SellCharm), self.run.steps[::-1])))
        return list(replay_run(RunRecord.of(self.run)))[-1 - trades].stock if trades else self.run.stock

    def choose(self, choice: RunChoice) -> None:
        """Make that choice, or raise IllegalChoice and change nothing."""
        self._take(rules.choose(self.run, choice))

    def play(self, move: Move) -> None:
        self._take(rules.play(self.run, move))

    def _take(self, run: Run) -> None:
        self.run = run
        self._runs.save(self.key, run, self.chose_seed)
        self._on_change(RunRecord.of(run))


class RunTowerSession:
    """Lets the tower screen play the tower that a run has open, with no undo and no hints."""

    hints_asked, refutation = 0, None

    def __init__(self, session: RunSession) -> None:
        self._session, self.tower = session, rules.open_tower(session.run)
        course = Course(HIGH_ROLLER, self.tower.game.level, _MODE)
        self.attempt = Attempt(course, AttemptStats(session.chose_seed), list(self.tower.games), list(self.tower.turns))
        self._events: list[TowerEvent] = []

    @property
    def is_over(self) -> bool:
        return self.tower.game.is_over

    def play(self, move: Move) -> None:
        self._session.play(move)
        tower = self._catch_up()
        self._events.append(TurnPlayed(tower.turns[-1], tower.game))

    def use_token(self, use: UseToken) -> None:
        self._session.choose(use)
        self._catch_up()
        self._events.append(GameReplaced())

    def take_hint(self) -> None:
        """Do nothing, because a run has no hints."""

    def take_events(self) -> list[TowerEvent]:
        events, self._events = self._events, []
        return events

    def close(self) -> None:
        """Do nothing, because every step has been saved already."""

    def _catch_up(self) -> RunTower:
        self.tower = tower = self._session.run.tower or self.tower
        self.attempt.games, self.attempt.turns = list(tower.games), list(tower.turns)
        return tower
