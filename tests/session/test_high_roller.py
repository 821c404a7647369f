from contextlib import closing
from dataclasses import replace
from datetime import date
from itertools import count

import pytest

from diedie.campaign.catalogue import read_any_record
from diedie.high_roller.choices import Buy, ChooseTower, IllegalChoice, Restock, Retire, UseToken
from diedie.high_roller.record import RunRecord
from diedie.high_roller.run import RunPhase, RunSetup
from diedie.high_roller.wares import Token
from diedie.profile.database import Database
from diedie.profile.progress import Progress
from diedie.profile.runs import Runs
from diedie.session.high_roller import RunSession, RunTowerSession, run_played_last
from diedie.session.record_file import RecordFile
from diedie.session.tower import GameReplaced, TurnPlayed
from diedie.tower.rules import Turn
from tests.support.runs import holding, played_run
from tests.support.sessions import CROSS, begin, play_turns


def ignore(record):
    pass


@pytest.fixture
def database(home):
    with closing(Database(home / "profile.sqlite")) as database:
        yield database


@pytest.fixture
def runs(database):
    return Runs(database)


def latest(database, on_change=ignore):
    stored = run_played_last(Runs(database), Progress(database))
    return stored and RunSession.resume(stored, Runs(database), on_change)


def as_seen(run):
    return replace(run, tower=None), run.tower and (run.tower.offer, run.tower.turns, run.tower.game.drawn)


def test_after_any_step_another_copy_of_the_game_resumes_the_same_run(runs, database, tmp_path):
    whole, record_file = played_run(), RecordFile(tmp_path / "run.json", pytest.fail)
    session = RunSession.begin("house", 1, whole.setup.seed, runs, record_file.write)
    for step in whole.steps[: 1 + next(n for n, step in enumerate(whole.steps) if isinstance(step, Buy))]:
        session.play(step.move) if isinstance(step, Turn) else session.choose(step)
        with closing(Database(database.path)) as other:
            assert as_seen(latest(other).run) == as_seen(session.run)
    record_file.wait()
    assert read_any_record(tmp_path / "run.json") == RunRecord.of(session.run)

    resumed = RecordFile(tmp_path / "run.json", pytest.fail)
    latest(database, resumed.write).choose(Retire())
    resumed.wait()
    assert latest(database) is None


def test_the_tower_screen_is_told_of_turns_and_tokens(runs):
    session = RunSession(holding(tokens=(Token(),)), "key", False, runs, ignore)
    session.choose(ChooseTower(2))
    tower, held = RunTowerSession(session), session.run.tower.game.held
    with pytest.raises(IllegalChoice):
        session.choose(Restock())
    tower.use_token(UseToken("new hand token"))
    assert (tower.take_events(), tower.attempt.game.spent) == ([GameReplaced()], held)
    while not tower.is_over:
        tower.play(tower.attempt.game.position.legal_moves()[0])
        assert tower.take_events() == [TurnPlayed(tower.attempt.turns[-1], tower.attempt.game)]
    assert session.run.phase is not RunPhase.BUILDING and tower.attempt.game is session.run.tower.game


def test_wins_open_bags_and_stakes_and_purchases_fill_the_collection(runs):
    won = holding("plum", towers_won=9, steps=(Buy("plum"), Buy("comet"), Buy("gold red")))
    runs.save("chosen", won, chose_seed=True)
    runs.save("lost", holding(phase=RunPhase.OVER), chose_seed=False)
    assert (runs.opened(), runs.charms_found()) == ((("house",), 1), {"plum", "comet"})
    runs.save("first", won, chose_seed=False)
    assert runs.opened() == (("house", "pocket"), 2)
    runs.save("top", replace(won, setup=RunSetup("2", stake=5)), chose_seed=False)
    assert (len(runs.opened().bags), runs.opened().top_stake) == (3, 5)
    assert [(each.key, each.outcome, each.charms) for each in runs.all()[::2]] == [
        ("top", "won", ("plum",)),
        ("lost", "lost", ()),
    ]


def test_a_daily_run_counts_once(runs):
    day = date(2030, 1, 31)
    (first := RunSession.daily(day, runs, ignore)).choose(ChooseTower(1))
    again = RunSession.daily(day, runs, ignore)
    assert (again.key, again.chose_seed, again.run.phase) == (first.key, False, RunPhase.BUILDING)
    again.choose(Retire())
    first.play(first.run.tower.game.position.legal_moves()[0])  # in a copy of the game that was left open
    assert [each.is_over for each in runs.all()] == [True]
    assert RunSession.daily(day, runs, ignore).chose_seed


def test_a_damaged_run_is_told_of_once_and_the_one_before_it_resumes(runs, database):
    earlier, later = (RunSession.begin("house", 1, None, runs, ignore) for _ in range(2))
    for session in earlier, later:
        session.choose(ChooseTower(1))
    database.write("damage", ("UPDATE runs SET record = 7 WHERE key = ?", (later.key,)))
    assert latest(database) is None
    assert [latest(database).key for _ in range(2)] == [earlier.key] * 2
    (news,) = database.news
    assert news.startswith("A saved run of High Roller was damaged.")


def test_whichever_of_a_run_and_a_tower_was_played_last_is_resumed(runs, database, monkeypatch):
    monkeypatch.setattr("time.time", count(1_900_000_000).__next__)  # a real clock may not tick between two saves
    session = RunSession.begin("house", 1, None, runs, ignore)
    session.choose(ChooseTower(1))
    play_turns(begin(CROSS, Progress(database), "1"))
    assert latest(database) is None
    session.play(next(iter(session.run.tower.game.position.legal_moves())))
    assert latest(database).key == session.key
