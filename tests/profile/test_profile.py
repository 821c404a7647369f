import multiprocessing
import os
import random
import shutil
import sqlite3
import time
from contextlib import closing

import pytest

from diedie.campaign.attempt import Stars
from diedie.campaign.course import Course
from diedie.campaign.modes import ENDLESS
from diedie.match.modes import CHALLENGE, Kind, Mode, rules_for
from diedie.match.replay import result_of
from diedie.profile import database as database_module
from diedie.profile import schema
from diedie.profile.database import Database
from diedie.profile.drafts import Drafts
from diedie.profile.identity import OnlineIdentity
from diedie.profile.progress import Progress
from diedie.profile.scores import Scores
from diedie.profile.settings import OddsShown, Settings, load_settings
from diedie.ui.input.commands import Command
from diedie.ui.input.keymap import Keymap
from tests.support import TESTS
from tests.support.levels import level
from tests.support.sessions import CROSS, EASY, TOP, begin, place, play_turns, store_settings

WIDE = Course("wide", level([((-40, 0, -40), (40, 0, 40))], [(x, 1, 0, "white", 99) for x in range(-40, 41)]))
needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork, to start players quickly")


@pytest.fixture
def path(home):
    return home / "profile.sqlite"


def win(database, course_id):
    place(begin(EASY._replace(id=course_id), Progress(database)), TOP)


def levels_won(path):
    with closing(Database(path)) as database:
        assert (database.trouble, database.news) == ("", [])
        return set(Progress(database).stars())


def make_profile(path):
    with closing(Database(path)) as database:
        win(database, "old")


def forked(target, *arguments):
    process = multiprocessing.get_context("fork").Process(target=target, args=arguments)
    process.start()
    return process


@needs_fork
@pytest.mark.slow
def test_killed_at_50_random_moments_it_loses_at_most_the_move_in_flight(path):
    def play(made):
        session = begin(WIDE, Progress(Database(path)), str(os.getpid()))
        for _ in range(150):
            play_turns(session)
            made.value += 1
        time.sleep(30)

    whim = random.Random(1)
    for _ in range(50):
        made = multiprocessing.RawValue("i")
        player = forked(play, made)
        while not made.value:
            assert player.is_alive()
            time.sleep(0.001)
        time.sleep(whim.uniform(0, 0.03))
        player.kill()
        player.join()
        with closing(Database(path)) as database:
            saved = Progress(database).saved_attempt("wide").game
            assert (database.trouble, database.news, saved.seed) == ("", [], str(player.pid))
            assert saved.turns in (made.value, made.value + 1)


@needs_fork
def test_two_copies_at_once_keep_both_sets_of_results(path):
    def play(name):
        with closing(Database(path)) as database:
            for number in range(25):
                win(database, f"{name}{number}")

    for player in [forked(play, name) for name in "ab"]:
        player.join()
    assert len(levels_won(path)) == 50


def test_two_copies_keep_each_others_settings(path):
    with closing(Database(path)) as one, closing(Database(path)) as other:
        store_settings(one, volume=25)
        store_settings(other, odds=OddsShown.OFF)
        one.write("junk", ("INSERT INTO settings VALUES ('quality', '\"ultra\"'), ('novelty', '{')", ()))
        assert load_settings(one) == Settings(volume=25, odds=OddsShown.OFF)


@pytest.mark.parametrize(
    ("fail", "mend", "cause"),
    [
        ("max_page_count = 1", "max_page_count = 99999", "the disk is full"),
        ("query_only = 1", "query_only = 0", "cannot be written"),
    ],
)
def test_when_saving_fails_play_goes_on_and_catches_up_later(path, fail, mend, cause):
    make_profile(path)
    with closing(Database(path)) as database:
        database._file.execute(f"PRAGMA {fail}")
        for number in range(20):
            win(database, str(number))
        assert database.trouble.startswith("Nothing is being saved")
        assert cause in database.trouble
        assert len(Progress(database).stars()) == 21
        database._file.execute(f"PRAGMA {mend}")
        win(database, "later")
        assert not database.trouble
    assert len(levels_won(path)) == 22


def test_with_a_folder_that_cannot_be_made_play_goes_on(tmp_path):
    (tmp_path / "file").touch()
    with closing(Database(tmp_path / "file" / "profile.sqlite")) as database:
        win(database, "new")
        assert "cannot be written" in database.trouble
        assert set(Progress(database).stars()) == {"new"}


def test_a_locked_profile_is_not_taken_for_a_damaged_one(path, monkeypatch):
    monkeypatch.setattr(database_module, "_LOCK_SECONDS", 0.01)
    make_profile(path)
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        database = Database(path)
        win(database, "new")
        assert "locked" in database.trouble
    database.close()
    assert levels_won(path) == {"old", "new"}


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 100,
        lambda data: data[:9000],
        lambda data: data[:8192] + b"\xff" * 8192 + data[16384:],
        lambda data: data.replace(b"full_cascades", b"fool_cascades"),
    ],
    ids=["junk", "cut off", "scribbled on", "a column lost"],
)
def test_a_damaged_profile_is_set_aside_and_the_player_told_where(path, damage):
    for times in (1, 2):
        make_profile(path)
        path.write_bytes(damaged := damage(path.read_bytes()))
        with closing(Database(path)) as database:
            win(database, "new")
            kept = list(path.parent.glob("profile-damaged-*"))
            (named,) = (each for each in kept if str(each) in database.news[0])
        assert (len(kept), named.read_bytes()) == (times, damaged)
        assert levels_won(path) == {"new"}


def test_a_damaged_saved_game_is_kept_in_a_copy(path):
    with closing(Database(path)) as database:
        play_turns(begin(CROSS, Progress(database), "1"))
        database.write("damage", ("UPDATE tower_saves SET attempt = substr(attempt, 1, 50)", ()))
        assert Progress(database).saved_attempt("cross") is None
        assert str(next(path.parent.glob("profile-damaged-*"))) in database.news[0]


def test_a_profile_from_a_newer_version_is_left_untouched(path):
    make_profile(path)
    with closing(sqlite3.connect(path)) as newer:
        newer.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS) + 1}")
    before = path.read_bytes()
    with closing(Database(path)) as database:
        win(database, "new")
        assert "newer version" in database.trouble
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


def test_a_later_migration_keeps_everything(path, monkeypatch):
    make_profile(path)
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, ("ALTER TABLE tower_games ADD COLUMN novelty",)))
    with closing(Database(path)) as database:
        assert database.read("SELECT course, novelty FROM tower_games") == [("old", None)]


def test_a_title_is_only_ever_text(path):
    title = "I <3 dice'); DROP TABLE tower_saves; --"
    with closing(Database(path)) as database:
        play_turns(
            begin(Course(title, level(CROSS.level.stone, [(0, 3, 0, "white", 99)], title=title)), Progress(database))
        )
        assert Progress(database).unfinished() == [(title, title, 1)]


@pytest.mark.parametrize("sample", ["version-1.sqlite", "version-1-early.sqlite"])
def test_the_sample_profile_of_version_1_opens_whole(path, sample):
    path.parent.mkdir()
    shutil.copy(TESTS / "profile" / "samples" / sample, path)
    with closing(Database(path)) as database:
        progress = Progress(database)
        assert (database.trouble, database.news) == ("", [])
        assert load_settings(database).odds is OddsShown.ALL
        assert database.read("SELECT 1 FROM settings WHERE name = 'odds'")
        assert progress.stars()["first-steps"] == Stars.FINISHED | Stars.PAR | Stars.UNAIDED
        assert [progress.record(game.key).outcome for game in progress.finished(9)] == ["fell", "won"]
        saved = progress.saved_attempt(ENDLESS.name)
        assert (saved.game.turns, len(saved.undone), saved.stats.undos, saved.stats.hints) == (3, 1, 1, 1)
        assert progress.best_height(ENDLESS.name) == saved.stats.unaided_height > 2

        scores, standard = Scores(database), rules_for(Kind.MATCH, Mode.STANDARD)
        (entry,) = scores.top_ten(standard)
        assert (entry.name, entry.score) == ("Zoë", result_of(scores.record(entry.key)).total)
        assert len(scores.saved_attempt(rules_for(Kind.MATCH, Mode.THREE_ROLL)).game.hand.picks) == 1


def test_the_sample_profile_of_version_2_opens_whole(path):
    path.parent.mkdir()
    shutil.copy(TESTS / "profile" / "samples" / "version-2.sqlite", path)
    with closing(Database(path)) as database:
        settings, scores, identity, drafts = (
            load_settings(database),
            Scores(database),
            OnlineIdentity(database),
            Drafts(database),
        )
        assert (database.trouble, database.news) == ("", [])
        assert (settings.vision, settings.text_size, Keymap(settings.keys).name(Command.HINT)) == ("deutan", 125, "J")
        (entry,) = scores.top_ten(CHALLENGE)
        assert (entry.name, entry.result, scores.results()) == ("Zoë", "loss", {"loss": 1})
        assert entry.score == result_of(scores.record(entry.key)).total > 0
        saved = scores.saved_attempt(CHALLENGE)
        assert (saved.computer, saved.game.turn) == ("greedy", 1)
        assert identity.secret() == "5a" * 32
        assert [(room.server, room.code, room.opponent) for room in identity.rooms()] == [
            ("ws://club.example:7463", "BCD34", "Bob")
        ]
        assert [drafts.level(each).title for each in drafts.unsaved()] == ["Half done"]
