from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest

from diedie.campaign.attempt import Attempt, Stars
from diedie.campaign.course import as_it_is_now, daily, endless, find_course, today
from diedie.campaign.modes import ENDLESS
from diedie.profile import progress as progress_module
from diedie.profile.profile import Profile
from diedie.profile.progress import streak
from diedie.session.achievements import tower_achievements
from diedie.session.tower import LocalTowerSession
from diedie.tower.dice import Colour
from diedie.tower.players import Player
from diedie.tower.rules import Move, Outcome
from tests.support import VECTORS
from tests.support.sessions import ASIDE, BRINK, CROSS, EASY, TOP, begin, place, play_turns

ALL_STARS = Stars.FINISHED | Stars.PAR | Stars.UNAIDED


def test_undo_and_redo_go_all_the_way_and_repeat_each_cascade(progress):
    session = begin(CROSS, progress, "1")
    play_turns(session, 5)
    record = session.attempt.record
    while session.can_undo:
        session.undo()
    assert len(session.attempt.game.structure.dice) == 5
    while session.can_redo:
        session.redo()
    assert session.attempt.record == record
    assert session.attempt.stats.undos == 5


def test_another_move_ends_the_redo(progress):
    session = begin(CROSS, progress, "1")
    play_turns(session, 2)
    session.undo()
    session.undo()
    place(session, (1, 4, 0))
    assert not session.can_redo


def test_a_fall_can_be_undone(progress):
    session = begin(BRINK, progress)
    place(session, (3, 1, 0))
    assert (session.attempt.game.outcome, progress.unfinished()) == (Outcome.FELL, [])
    session.undo()
    assert progress.saved_attempt("brink").undone == [Move(Colour.PURPLE, (3, 1, 0))]
    session.redo()
    assert progress.statistics().outcomes == {"fell": 1}


def test_a_reset_takes_a_new_seed_and_undo_takes_it_back(progress):
    session = begin(CROSS, progress, "mine")
    play_turns(session, 3)
    before = session.attempt.record
    session.reset()
    session.reset()
    fresh = session.attempt.record
    assert (fresh.turns, session.attempt.stats.chose_seed) == ((), False)
    assert fresh.seed != "mine"
    session.undo()
    assert session.attempt.record == progress.saved_attempt("cross").record == before
    session.redo()
    assert session.attempt.record == fresh


def test_coming_back_to_a_level_finds_its_game_with_its_undos_and_hints(progress):
    session = begin(CROSS, progress, "1")
    play_turns(session, 3)
    session.undo()
    session.take_hint()
    again = LocalTowerSession.returning(CROSS, progress, lambda record: None).attempt
    assert (again.record, again.undone, again.stats) == (
        session.attempt.record,
        session.attempt.undone,
        session.attempt.stats,
    )
    reworded = CROSS._replace(level=replace(CROSS.level, tip="In other words.", par=99))
    assert LocalTowerSession.returning(reworded, progress, lambda record: None).attempt.turns == again.turns
    edited = CROSS._replace(level=replace(CROSS.level, goal_height=30))
    assert LocalTowerSession.returning(edited, progress, lambda record: None).attempt.is_untouched


def test_a_fresh_start_does_not_lose_the_game_in_progress(progress):
    play_turns(begin(CROSS, progress, "1"), 2)
    fresh = begin(CROSS, progress, "2")
    assert progress.saved_attempt("cross").game.seed == "1"
    fresh.undo()
    assert fresh.attempt.game.turns == 2


@pytest.mark.parametrize(
    "ending", [LocalTowerSession.reset, lambda session: place(session, (3, 1, 0))], ids=["reset", "fall"]
)
def test_a_game_that_was_reset_or_lost_can_be_undone_after_leaving(progress, ending):
    session = begin(BRINK, progress, "first")
    place(session, (1, 2, 0))
    ending(session)
    again = LocalTowerSession.returning(BRINK, progress, lambda record: None)
    assert again.attempt.is_untouched
    again.undo()
    assert (again.attempt.game.seed, again.attempt.turns[0].cells) == ("first", ((1, 2, 0),))


def test_a_reset_starts_the_level_as_it_now_is(progress, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text((VECTORS / "starts" / "cross.toml").read_text())
    play_turns(begin(course := find_course(str(path)), progress))
    path.write_text(path.read_text().replace("19", "25"))
    session = LocalTowerSession(as_it_is_now(course), progress.saved_attempt(course.id), progress, lambda record: None)
    assert session.attempt.game.level.goal_height == 19
    session.reset()
    assert session.attempt.game.level.goal_height == 25
    path.unlink()
    assert as_it_is_now(course) == course


@pytest.mark.parametrize(
    ("seed", "before", "stars"),
    [
        (None, lambda session: None, ALL_STARS),
        (None, lambda session: place(session, ASIDE), Stars.FINISHED | Stars.UNAIDED),
        (None, lambda session: session.take_hint(), Stars.FINISHED | Stars.PAR),
        (None, lambda session: (place(session, ASIDE), session.undo()), Stars.FINISHED | Stars.PAR),
        (None, lambda session: (session.take_hint(), session.reset()), ALL_STARS),
        ("chosen", lambda session: None, Stars.FINISHED),
    ],
    ids=["all", "over par", "hint", "undo", "reset", "own seed"],
)
def test_stars(progress, seed, before, stars):
    session = begin(EASY, progress, seed)
    before(session)
    place(session, TOP)
    assert progress.stars() == {"easy": stars}


def test_the_best_game_has_the_most_stars_and_can_be_watched(progress):
    sessions = [begin(EASY, progress, seed) for seed in ("chosen", None, "chosen again")]
    for session in sessions:
        place(session, TOP)
    assert progress.record(progress.best_games()["easy"].key) == sessions[1].attempt.record
    assert len(progress.finished(10)) == 3
    assert {each.name for each in tower_achievements(progress) if each.is_earned} == {"Topped Out"}


@pytest.mark.parametrize("aid", [LocalTowerSession.undo, LocalTowerSession.take_hint])
def test_endless_scores_the_height_that_stood_before_any_aid(progress, aid):
    attempt = Attempt.begin(endless(), "1")
    attempt.stats.chose_seed = False
    session = LocalTowerSession(attempt.course, attempt, progress, lambda record: None)
    play_turns(session, 2)
    height = attempt.game.structure.height
    aid(session)
    while attempt.game.structure.height <= height:
        place(session, Player.EXPERT.best_moves(attempt.game.position)[0].cell)
    session.reset()
    assert progress.best_height(ENDLESS.name) == height


def test_a_reset_keeps_the_dailys_seed(progress):
    session = begin(daily(date(2027, 3, 1)), progress)
    play_turns(session)
    session.reset()
    assert session.attempt.game.seed == "daily/2027-03-01"


def test_only_a_daily_won_on_its_day_counts(progress, monkeypatch):
    monkeypatch.setattr(progress_module.time, "time", datetime(2027, 3, 2, 12, tzinfo=UTC).timestamp)
    for day in ("01", "02", "03"):
        place(begin(EASY._replace(id=f"daily/2027-03-{day}"), progress), TOP)
    assert progress.days_won() == {date(2027, 3, 2)}


def test_a_daily_won_on_a_chosen_seed_does_not_count(progress):
    place(begin(EASY._replace(id=f"daily/{today()}"), progress, "easy seed"), TOP)
    assert progress.days_won() == set()


@pytest.mark.parametrize(("days_ago", "length"), [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 3], 2), ([2, 3], 0)])
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, length):
    today = date(2027, 1, 1)
    assert streak({today - timedelta(days) for days in days_ago}, today) == length


def test_a_hint_costs_nothing_until_it_is_on_view_and_then_once_a_position(progress):
    session = begin(CROSS, progress, "1")
    session.ask_hint()
    play_turns(session, 1)
    assert session.attempt.stats.hints == 0
    for hints in (1, 2):
        session.take_hint()
        session.take_hint()
        assert session.attempt.stats.hints == hints
        play_turns(session, 1)


def test_a_win_on_a_full_disk_is_at_risk_until_saving_works_again(progress):
    profile, session = Profile.of(progress._database), begin(EASY, progress)
    assert not profile.has_games_at_risk
    profile.database._file.execute("PRAGMA query_only = 1")
    place(session, TOP)
    assert (session.attempt.game.outcome, profile.has_games_at_risk) == (Outcome.WON, True)
    profile.database._file.execute("PRAGMA query_only = 0")
    profile.database.retry()
    assert not profile.has_games_at_risk
