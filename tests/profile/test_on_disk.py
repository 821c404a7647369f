"""What the profile's files hold after a power cut, and who may read them."""

import errno
import os
import shutil
import sqlite3
import stat
from contextlib import closing

import pytest

from diedie.profile import write_ahead_log
from diedie.profile.database import Database, open_profile
from diedie.profile.progress import Progress
from tests.support import TESTS
from tests.support.sessions import CROSS, EASY, TOP, begin, place, play_turns
from tests.support.syncs import needs_linux, needs_posix, refuse_main_thread, watch_syncs


def win(database, course_id):
    place(begin(EASY._replace(id=course_id), Progress(database)), TOP)
    database._log.wait()


@needs_linux
def test_each_change_is_synced_off_the_frame_and_survives_a_power_cut(home, tmp_path, monkeypatch):
    with closing(open_profile()) as database, monkeypatch.context() as patch:
        synced = watch_syncs(patch, refuse_main_thread)
        win(database, "won")
        # With these, SQLite itself syncs nothing in a commit.
        settings = [database.read(f"PRAGMA {name}") for name in ("journal_mode", "synchronous", "wal_autocheckpoint")]
        assert settings == [[("wal",)], [(1,)], [(0,)]]
        shutil.copy(home / "profile.sqlite", tmp_path / "after.sqlite")
        (tmp_path / "after.sqlite-wal").write_bytes(dict(synced)[home / "profile.sqlite-wal"])
    with closing(Database(tmp_path / "after.sqlite")) as database:
        assert (set(Progress(database).stars()), database.news) == ({"won"}, [])


def test_the_log_stays_short_and_loses_nothing(home, monkeypatch):
    monkeypatch.setattr(write_ahead_log, "_LONGEST_LOG", 50_000)
    with closing(open_profile()) as database:
        for number in range(20):
            win(database, str(number))
        assert (home / "profile.sqlite-wal").stat().st_size <= 50_000
    assert [each.name for each in home.iterdir()] == ["profile.sqlite"]
    with closing(open_profile()) as database:
        assert len(Progress(database).stars()) == 20


def test_a_sync_that_fails_is_told(monkeypatch):
    def fail(_):
        raise OSError(errno.EIO, "failing")

    with closing(open_profile()) as database:
        monkeypatch.setattr(write_ahead_log.disk, "sync", fail)
        win(database, "won")
        assert database.news == ["The disk is failing, so your latest changes may not be saved."]


def test_progress_is_still_read_where_no_side_file_can_be_made(monkeypatch):
    def connect(name, *arguments, **options):
        if name != ":memory:" and "immutable" not in str(name):
            raise sqlite3.OperationalError("attempt to write a readonly database")
        return real_connect(name, *arguments, **options)

    with closing(open_profile()) as database:
        win(database, "old")
    real_connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", connect)
    with closing(open_profile()) as database:
        assert (set(Progress(database).stars()), "cannot be written" in database.trouble) == ({"old"}, True)


@needs_posix
@pytest.mark.parametrize("is_from_a_release", [False, True])
def test_only_its_owner_can_read_the_profile_its_side_files_and_its_copies(home, is_from_a_release):
    mask = os.umask(0)
    try:
        if is_from_a_release:
            home.mkdir()
            shutil.copyfile(TESTS / "profile" / "samples" / "version-3.sqlite", home / "profile.sqlite")
            for suffix in "", "-journal":
                (home / f"profile-damaged-20260101-120000-1.sqlite{suffix}").write_bytes(b"secrets")
        with closing(open_profile()) as database:
            play_turns(begin(CROSS, Progress(database), "1"))
            database.write("damage", ("UPDATE tower_saves SET attempt = 'damaged'", ()))
            assert Progress(database).saved_attempt("cross") is None
            modes = [stat.S_IMODE(each.stat().st_mode) for each in home.iterdir()]
    finally:
        os.umask(mask)
    assert modes == [0o600] * (6 if is_from_a_release else 4)
