from contextlib import closing
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest

from diedie.campaign.attempt import Attempt, Stars
from diedie.campaign.course import ENDLESS, Course, as_it_is_now, daily, endless, find_course, today
from diedie.profile import progress as progress_module
from diedie.profile.achievements import tower_achievements
from diedie.profile.database import Database
from diedie.profile.progress import Progress, streak
from diedie.profile.sitting import Sitting
from diedie.tower.players.expert import best_cell
from diedie.tower.rules import Outcome
from tests.support import PLINTH, VECTORS, level, start

ALL_STARS = Stars.FINISHED | Stars.PAR | Stars.UNAIDED
CROSS = Course("cross", start("cross"))
EASY = Course("easy", level(PLINTH, [(0, 1, 0), (1, 1, 0)], goal_height=3, deck=["purple"], par=1))
BRINK = Course("brink", level(PLINTH, [(1, 1, 0, "white", 2), (2, 1, 0)], deck=["purple"]))
TOP, ASIDE = (1, 2, 0), (-1, 1, 0)


@pytest.fixture
def progress(home):
    with closing(Database(home / "profile.sqlite")) as database:
        yield Progress(database)


def sit(course, progress, seed=None):
    return Sitting.afresh(course, seed, progress, lambda record: None)


def move(sitting, times=1):
    for _ in range(times):
        game = sitting.attempt.game
        sitting.place(min(game.structure.legal_cells(game.dealt), key=lambda cell: (abs(cell[0]) + abs(cell[2]), cell)))


def test_undo_and_redo_go_all_the_way_and_repeat_each_cascade(progress):
    sitting = sit(CROSS, progress, "1")
    move(sitting, 5)
    record = sitting.attempt.record
    while sitting.can_undo:
        sitting.undo()
    assert len(sitting.attempt.game.structure.dice) == 5
    while sitting.can_redo:
        sitting.redo()
    assert sitting.attempt.record == record
    assert sitting.attempt.conduct.undos == 5


def test_another_move_ends_the_redo(progress):
    sitting = sit(CROSS, progress, "1")
    move(sitting, 2)
    sitting.undo()
    sitting.undo()
    sitting.place((1, 4, 0))
    assert not sitting.can_redo


def test_a_fall_can_be_undone(progress):
    sitting = sit(BRINK, progress)
    sitting.place((3, 1, 0))
    assert (sitting.attempt.game.outcome, progress.unfinished()) == (Outcome.FELL, [])
    sitting.undo()
    assert progress.saved_attempt("brink").undone == [(3, 1, 0)]
    sitting.redo()
    assert progress.statistics().outcomes == {"fell": 1}


def test_a_reset_takes_a_new_seed_and_undo_takes_it_back(progress):
    sitting = sit(CROSS, progress, "mine")
    move(sitting, 3)
    before = sitting.attempt.record
    sitting.reset()
    sitting.reset()
    fresh = sitting.attempt.record
    assert (fresh.turns, sitting.attempt.conduct.chose_seed) == ((), False)
    assert fresh.seed != "mine"
    sitting.undo()
    assert sitting.attempt.record == progress.saved_attempt("cross").record == before
    sitting.redo()
    assert sitting.attempt.record == fresh


def test_coming_back_to_a_level_finds_its_game_with_its_undos_and_hints(progress):
    sitting = sit(CROSS, progress, "1")
    move(sitting, 3)
    sitting.undo()
    sitting.take_hint()
    again = Sitting.returning(CROSS, progress, lambda record: None).attempt
    assert (again.record, again.undone, again.conduct) == (
        sitting.attempt.record,
        sitting.attempt.undone,
        sitting.attempt.conduct,
    )
    edited = CROSS._replace(level=replace(CROSS.level, goal_height=30))
    assert Sitting.returning(edited, progress, lambda record: None).attempt.is_untouched


def test_a_fresh_start_does_not_lose_the_game_in_progress(progress):
    move(sit(CROSS, progress, "1"), 2)
    fresh = sit(CROSS, progress, "2")
    assert progress.saved_attempt("cross").game.seed == "1"
    fresh.undo()
    assert fresh.attempt.game.turns == 2


@pytest.mark.parametrize("ending", [Sitting.reset, lambda sitting: sitting.place((3, 1, 0))], ids=["reset", "fall"])
def test_a_game_that_was_reset_or_lost_can_be_undone_after_leaving(progress, ending):
    sitting = sit(BRINK, progress, "first")
    sitting.place((1, 2, 0))
    ending(sitting)
    again = Sitting.returning(BRINK, progress, lambda record: None)
    assert again.attempt.is_untouched
    again.undo()
    assert (again.attempt.game.seed, again.attempt.turns[0].cells) == ("first", ((1, 2, 0),))


def test_a_reset_starts_the_level_as_it_now_is(progress, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text((VECTORS / "starts" / "cross.toml").read_text())
    move(sit(course := find_course(str(path)), progress))
    path.write_text(path.read_text().replace("19", "25"))
    sitting = Sitting(as_it_is_now(course), progress.saved_attempt(course.id), progress, lambda record: None)
    assert sitting.attempt.game.level.goal_height == 19
    sitting.reset()
    assert sitting.attempt.game.level.goal_height == 25
    path.unlink()
    assert as_it_is_now(course) == course


@pytest.mark.parametrize(
    ("seed", "before", "stars"),
    [
        (None, lambda sitting: None, ALL_STARS),
        (None, lambda sitting: sitting.place(ASIDE), Stars.FINISHED | Stars.UNAIDED),
        (None, lambda sitting: sitting.take_hint(), Stars.FINISHED | Stars.PAR),
        (None, lambda sitting: (sitting.place(ASIDE), sitting.undo()), Stars.FINISHED | Stars.PAR),
        (None, lambda sitting: (sitting.take_hint(), sitting.reset()), ALL_STARS),
        ("chosen", lambda sitting: None, Stars.FINISHED),
    ],
    ids=["all", "over par", "hint", "undo", "reset", "own seed"],
)
def test_stars(progress, seed, before, stars):
    sitting = sit(EASY, progress, seed)
    before(sitting)
    sitting.place(TOP)
    assert progress.stars() == {"easy": stars}


def test_the_best_game_has_the_most_stars_and_can_be_watched(progress):
    sittings = [sit(EASY, progress, seed) for seed in ("chosen", None, "chosen again")]
    for sitting in sittings:
        sitting.place(TOP)
    assert progress.record(progress.best_games()["easy"].key) == sittings[1].attempt.record
    assert len(progress.finished(10)) == 3
    assert {each.name for each in tower_achievements(progress) if each.is_earned} == {"Topped Out"}


@pytest.mark.parametrize("aid", [Sitting.undo, Sitting.take_hint])
def test_endless_scores_the_height_that_stood_before_any_aid(progress, aid):
    attempt = Attempt.begin(endless(), "1")
    attempt.conduct.chose_seed = False
    sitting = Sitting(attempt.course, attempt, progress, lambda record: None)
    move(sitting, 2)
    height = attempt.game.structure.height
    aid(sitting)
    while attempt.game.structure.height <= height:
        sitting.place(best_cell(attempt.game.position))
    sitting.reset()
    assert progress.best_height(ENDLESS) == height


def test_a_reset_keeps_the_dailys_seed(progress):
    sitting = sit(daily(date(2027, 3, 1)), progress)
    move(sitting)
    sitting.reset()
    assert sitting.attempt.game.seed == "daily/2027-03-01"


def test_only_a_daily_won_on_its_day_counts(progress, monkeypatch):
    monkeypatch.setattr(progress_module.time, "time", datetime(2027, 3, 2, 12, tzinfo=UTC).timestamp)
    for day in ("01", "02", "03"):
        sit(EASY._replace(id=f"daily/2027-03-{day}"), progress).place(TOP)
    assert progress.days_won() == {date(2027, 3, 2)}


def test_a_daily_won_on_a_chosen_seed_does_not_count(progress):
    sit(EASY._replace(id=f"daily/{today()}"), progress, "easy seed").place(TOP)
    assert progress.days_won() == set()


@pytest.mark.parametrize(("days_ago", "length"), [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 3], 2), ([2, 3], 0)])
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, length):
    today = date(2027, 1, 1)
    assert streak({today - timedelta(days) for days in days_ago}, today) == length
