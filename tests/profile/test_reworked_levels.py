"""The sample was made by release 0.1, with a win on Seesaw and then a game there that was left after three turns."""

import shutil
from contextlib import closing
from dataclasses import replace

import pytest

from diedie.campaign.attempt import Stars
from diedie.campaign.catalogue import shipped_listing
from diedie.campaign.course import Course, as_played, course_like, find_course
from diedie.profile.database import Database
from diedie.profile.progress import Progress
from diedie.session.tower import LocalTowerSession
from diedie.ui.art.places import course_place, place_of
from tests.support import TESTS
from tests.support.sessions import EASY, TOP, place

ALL_STARS = Stars.FINISHED | Stars.PAR | Stars.UNAIDED
REWORKED = Course("seesaw", replace(EASY.level, title="Seesaw"))


@pytest.fixture
def progress(home, monkeypatch):
    monkeypatch.setitem(vars(shipped_listing("seesaw")), "_contents", REWORKED.level)
    assert find_course("seesaw") == REWORKED
    home.mkdir()
    shutil.copy(TESTS / "profile" / "samples" / "version-3-seesaw.sqlite", home / "profile.sqlite")
    with closing(Database(home / "profile.sqlite")) as database:
        yield Progress(database)
        assert (database.trouble, database.news) == ("", [])


def old_win(progress):
    return progress.record(progress.finished(9)[-1].key)


def choosing(progress):
    return LocalTowerSession.returning(REWORKED, progress, lambda record: None)


def continuing(progress):
    return LocalTowerSession.latest(progress, lambda record: None)


@pytest.mark.parametrize("opening", [choosing, continuing])
def test_a_saved_game_goes_on_in_its_own_level_with_its_own_par(progress, opening):
    assert (progress.stars(), progress.turns_played()) == ({"seesaw": ALL_STARS}, {"seesaw": 3})
    session, win = opening(progress), old_win(progress)
    assert as_played(win.level) != as_played(REWORKED.level)
    assert (session.attempt.course.level, win.level.par) == (win.level, 17)
    for turn in win.turns[3:]:
        session.play(turn.move)
    assert (session.attempt.record, session.attempt.stars) == (win, ALL_STARS)
    assert choosing(progress).attempt.course == REWORKED


def test_a_reset_starts_the_new_level_and_undo_leads_back(progress):
    session = choosing(progress)
    session.reset()
    assert (session.attempt.course, progress.stars()) == (REWORKED, {"seesaw": ALL_STARS})
    session.undo()
    assert (session.attempt.game.turns, session.attempt.course.level.par) == (3, 17)


def test_a_best_game_counts_only_on_the_layout_that_it_was_played_on(progress):
    assert progress.best_game_on(REWORKED) is None
    session = LocalTowerSession.afresh(REWORKED, "1", progress, lambda record: None)
    place(session, TOP)
    assert progress.best_game_on(REWORKED).turns == 1
    assert progress.best_games()["seesaw"].turns == 5


def test_an_old_record_file_still_knows_its_level_and_place(progress):
    win = old_win(progress)
    course = course_like(win.level, win.seed)
    assert (course, course_place(course)) == (Course("seesaw", win.level), place_of("balance"))
    assert course_like(replace(win.level, goal_height=11), win.seed).id == ""
