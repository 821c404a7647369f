"""The journey as a profile holds it."""

import shutil
from contextlib import closing
from dataclasses import replace
from datetime import date

from diedie.campaign.attempt import Stars
from diedie.campaign.catalogue import WORLDS, campaign
from diedie.campaign.course import Course, daily, daily_id, endless, today
from diedie.campaign.daily_par import DailyPar, share_line
from diedie.campaign.modes import DAILY, LEVEL
from diedie.profile.database import Database
from diedie.profile.progress import Progress
from diedie.session.rewards import Rewards
from diedie.session.tower import LocalTowerSession
from tests.support import TESTS, until
from tests.support.journeys import about_to_win, stored_win, win
from tests.support.sessions import ASIDE, CROSS, EASY, TOP, begin, place, play_turns

EASY_DAILY = Course(daily_id(today()), replace(EASY.level, title="Daily", par=None), DAILY)


def returning(course, progress):
    return LocalTowerSession.returning(course, progress, lambda record: None)


def test_a_game_goes_on_when_only_its_levels_words_have_changed(progress):
    play_turns(begin(CROSS, progress))
    reworded = replace(CROSS.level, author="Ada", title="Crux", tip="Mind the edge.", par=9)
    assert returning(CROSS._replace(level=reworded), progress).attempt.game.turns == 1
    assert returning(CROSS._replace(level=replace(reworded, goal_height=30)), progress).attempt.game.turns == 0


def test_a_world_is_finished_by_its_last_win_and_not_by_a_second(progress):
    *others, last = campaign()[:10]
    win(progress, others)
    move = about_to_win(progress, Course.listed(last), stored_win(last))
    session = returning(Course.listed(last), progress)
    assert session.rewards() == Rewards()
    session.play(move)
    assert session.rewards() == Rewards(WORLDS[0])
    session.reset()
    assert session.rewards() == Rewards()


def test_the_world_reached_is_that_of_the_game_in_progress_or_of_the_next_level(progress):
    win(progress, campaign()[:10])
    play_turns(begin(endless(), progress))
    assert progress.world_reached() == WORLDS[1]
    play_turns(begin(endless()._replace(id=campaign()[45].id, mode=LEVEL), progress))
    assert progress.world_reached() == WORLDS[4]


def test_a_dailys_par_is_measured_in_a_worker_and_then_kept(progress):
    with closing(begin(EASY_DAILY, progress)) as session:
        assert session.par_job.poll() is None
        until(session.par_job.poll)
    assert begin(EASY_DAILY, progress).par_job.poll() == DailyPar(1, 1)


def test_a_daily_over_par_keeps_the_streak_and_adds_nothing_to_the_campaign(progress):
    session, par = begin(EASY_DAILY, progress), DailyPar(1, 1)
    for cell in ASIDE, TOP:
        place(session, cell)
    progress.keep_daily_par(EASY_DAILY.id, par)
    assert progress.finished(1)[0].stars == Stars.FINISHED | Stars.UNAIDED
    assert (progress.days_won(), progress.journey().stars) == ({today()}, 0)
    assert (
        share_line(session.attempt, par, 4)
        == "Die! Die! Die! Daily: 2 turns (par 1, expert 1), 2/3 stars, 4 days in a row"
    )


def test_the_sample_profile_of_version_3_opens_whole(tmp_path):
    with closing(
        Database(shutil.copy(TESTS / "profile" / "samples" / "version-3.sqlite", tmp_path / "profile.sqlite"))
    ) as database:
        progress = Progress(database)
        assert (database.trouble, database.news) == ("", [])
        assert progress.daily_par(daily(date(2027, 1, 12)).id) == DailyPar(2, None)
        assert [(game.turns, game.stars) for game in progress.finished(9)] == [(3, Stars.FINISHED | Stars.UNAIDED)]
