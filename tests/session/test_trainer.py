"""What counts in the trainer, and that nothing the player does afterwards can change it."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date

import pytest

from diedie.campaign.trainer.daily import daily_series
from diedie.campaign.trainer.history import FIRST_RATING, Series, TrainerMode, TryResult
from diedie.profile.database import Database
from diedie.profile.progress import Progress
from diedie.profile.trainer import TrainerLog
from diedie.session import trainer
from diedie.session.achievements import tower_achievements
from diedie.session.trainer import TrainerSession, deal
from diedie.ui.screens.trainer.sharing import daily_puzzle_line
from tests.support import ROOT, TESTS, until
from tests.support.trainer import made_up_pool, miss, solve, wrong_answer

RATED = Series(TrainerMode.RATED)


@pytest.fixture(autouse=True)
def puzzles(monkeypatch):
    puzzles = made_up_pool(60)
    monkeypatch.setattr(trainer, "pool", lambda: puzzles)
    return puzzles


@pytest.fixture
def database(home):
    with closing(Database(home / "profile.sqlite")) as database:
        yield database


@pytest.fixture
def begin(database):
    """Opens the series' puzzle, as the game does after a restart."""
    log, sessions = TrainerLog(database), []

    def session(series=RATED):
        sessions.append(TrainerSession(log, deal(log, series)))
        return sessions[-1]

    yield session
    for each in sessions:
        each.close()


@pytest.mark.parametrize(
    ("before", "result", "change"),
    [
        ([], TryResult.SOLVED, 1),
        ([TrainerSession.reset], TryResult.SOLVED, 1),
        ([TrainerSession.take_hint], TryResult.SOLVED, 0),
        ([TrainerSession.take_hint, miss, TrainerSession.undo], TryResult.MISSED, 0),
        ([miss, TrainerSession.undo], TryResult.MISSED, -1),
        ([miss, TrainerSession.reset, TrainerSession.take_hint, miss, TrainerSession.reset], TryResult.MISSED, -1),
        ([TrainerSession.show_solution, TrainerSession.reset], TryResult.MISSED, -1),
    ],
)
def test_only_a_first_try_without_a_hint_counts(begin, before, result, change):
    session = begin()
    for deed in before:
        deed(session)
    solve(session)
    (only,), moved = session.history.tries, session.history.rating.points - FIRST_RATING.points
    assert (session.is_solved, only.result, (moved > 0) - (moved < 0)) == (True, result, change)


def test_a_miss_is_on_file_before_the_screen_hears_of_the_turn_and_stops_play(begin, database):
    session = begin()
    wrong = wrong_answer(session.attempt.game.position)
    session.play(wrong.move)
    until(lambda: session.take_events() and session.attempt.turns)
    with closing(Database(database.path)) as other:
        assert TrainerLog(other).history().tries[0].result is TryResult.MISSED
    assert (session.refutation, session.is_over, session.attempt.game.is_over) == (wrong.refutation, True, False)
    session.play(session.attempt.game.position.legal_moves()[0])
    assert session.take_events() == []


def test_leaving_deals_the_same_puzzle_again_and_forgets_no_hint(begin):
    first = begin()
    first.take_hint()
    solve(begin(first.history.streak))
    solve(again := begin())
    assert (again.dealt.key, again.dealt.rating) == (first.dealt.key, None)
    assert begin().dealt.puzzle != first.dealt.puzzle


def test_a_second_copy_of_the_game_cannot_solve_what_the_first_has_missed(begin):
    one, other = begin(), begin()
    miss(one)
    solve(other)
    assert other.history == one.history


def test_a_puzzle_outlives_a_profile_that_is_replaced_during_it(begin, database):
    session = begin()
    database.write("damage", ("DELETE FROM trainer_tries", ()))
    solve(session)
    assert [each.result for each in session.history.tries] == [TryResult.SOLVED]


def test_an_open_puzzle_that_is_withdrawn_gives_way_to_another(begin, puzzles):
    del puzzles[begin().dealt.puzzle]
    assert begin().dealt.puzzle in puzzles


def test_the_solution_plays_itself_and_the_next_puzzle_takes_over_the_worker(begin):
    session = begin()
    session.show_solution()
    session.play(session.attempt.game.position.legal_moves()[0])
    until(lambda: session.play_key() or (session.take_events() and session.is_over))
    assert (session.is_solved, session.dealt.result) == (True, TryResult.MISSED)
    worker, following = session._cascade_finder._worker, begin()
    following.take_worker_of(session)
    session.close()
    following.play(wrong_answer(following.attempt.game.position).move)
    until(lambda: following.take_events() and following.is_over)
    assert following._cascade_finder._worker is worker


def test_a_streak_has_no_hints_and_the_menus_totals_agree_with_the_history(begin, database):
    solve(session := begin())
    for _ in range(10):
        session = begin(session.history.streak)
        session.ask_hint()
        assert not session.hints_asked
        solve(session)
    miss(session := begin(session.history.streak))
    solve(session := begin(session.history.streak))
    history, progress = session.history, Progress(database)
    solved = {each.puzzle for each in history.tries if each.is_clean}
    assert progress.trainer_totals() == (round(history.rating.points), len(solved), 10)
    assert [each.name for each in tower_achievements(progress) if each.is_earned] == ["Hot Streak"]


def test_the_daily_puzzle_has_one_result_and_a_line_to_share(begin):
    lines = []
    for day, deeds in enumerate([[solve], [TrainerSession.take_hint, solve], [miss]], start=4):
        series = daily_series(date(2027, 1, day))
        for deed in deeds:
            deed(begin(series))
        solve(session := begin(series))
        lines.append(daily_puzzle_line(session.history, session.dealt))
    assert lines == [
        "Die! Die! Die! Puzzle 2027-01-04, difficulty 1/7: solved at the first try.",
        "Die! Die! Die! Puzzle 2027-01-05, difficulty 2/7: solved with a hint. 2 days in a row!",
        "Die! Die! Die! Puzzle 2027-01-06, difficulty 3/7: it beat me.",
    ]
    assert len(session.history.ratings) == 1


@pytest.mark.parametrize("sample", sorted((TESTS / "profile" / "samples").glob("*.sqlite")), ids=lambda path: path.stem)
def test_each_released_profile_keeps_its_games_and_gains_a_rating(sample, tmp_path):
    with closing(Database(shutil.copy(sample, tmp_path / "profile.sqlite"))) as database:
        log, progress = TrainerLog(database), Progress(database)
        with closing(TrainerSession(log, deal(log, RATED))) as session:
            solve(session)
        assert (database.trouble, database.news) == ("", [])
        assert progress.trainer_totals().rating > FIRST_RATING.points
        kept = {table: len(database.read(f"SELECT * FROM {table}")) for table in ("tower_games", "board_games")}
    with closing(sqlite3.connect(shutil.copy(sample, tmp_path / "before.sqlite"))) as before:
        assert kept == {table: len(before.execute(f"SELECT * FROM {table}").fetchall()) for table in kept}
    assert any(kept.values())


def test_the_window_starts_without_the_trainer_or_the_pool():
    code = "import sys, diedie.cli.commands, diedie.ui.app.launch, diedie.ui.app.app; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, check=True).stdout
    assert "diedie.ui.app.navigator" in loaded
    assert [name for name in loaded.split() if "trainer" in name or name == "diedie.campaign.pool"] == []
