"""A walk through the trainer's screens, for the check of their layout."""

from random import Random
from unittest.mock import patch

from benchmarks.trainer_ratings import simulated_history
from diedie.campaign.course import today
from diedie.campaign.pool import pool
from diedie.campaign.trainer.daily import daily_series
from diedie.campaign.trainer.history import Series, TrainerMode
from diedie.profile.trainer import TrainerLog
from diedie.sentences import tell_theme
from diedie.ui.engine import clipboard
from diedie.ui.screens.routes import ToTrainer, ToTrainerPuzzle
from tests.support.trainer import miss, solve


def trainer(app, inspect):
    log, rated = TrainerLog(app.context.profile.database), Series(TrainerMode.RATED)

    def begin(series):
        with patch("diedie.session.trainer.Random", lambda: Random(1)):
            app.go(ToTrainerPuzzle(series))
        return app.screens.screen.session

    def ending(name, headline):
        inspect.reads(headline)
        inspect(name, frames=12)

    app.go(ToTrainer())
    inspect("trainer, new")
    session = begin(rated)
    inspect("trainer, first puzzle")
    miss(session)
    ending("trainer, missed", "Not that way")
    session.reset()
    miss(session)
    ending("trainer, missed again", "Not that way")

    miss(session := begin(session.history.streak))
    ending("streak over", "Streak over")
    solve(begin(session.history.streak))
    solve(begin(daily_series(today())))
    ending("daily puzzle", "Solved!")
    with patch.object(clipboard, "copy"):
        app.press("k")
    inspect.tabs("daily puzzle's line")
    wordiest = max({theme for each in pool().values() for theme in each.themes}, key=lambda each: len(tell_theme(each)))
    begin(Series(TrainerMode.THEME, wordiest.value))
    inspect("theme practice")

    for each in simulated_history(pool(), 1700, 40, Random(1)).tries:
        log.add(each)
        log.end(each)
    app.go(ToTrainer())
    inspect("trainer")
    app.screens.screen._open_themes()
    inspect.tabs("themes")
