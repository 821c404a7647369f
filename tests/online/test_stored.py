"""Who can read the server's file, and what becomes of the addresses in an older profile."""

import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from diedie.errors import BadInput
from diedie.migrations import migrate
from diedie.online.address import Address
from diedie.online.server.store import Store
from diedie.profile.database import Database
from diedie.profile.identity import HOSTED, OnlineIdentity
from diedie.profile.schema import MIGRATIONS
from diedie.profile.settings import load_settings
from tests.support import TESTS

needs_modes = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no file modes")

ALL_PRIVATE = {"server.sqlite": 0o600, "server.sqlite-wal": 0o600, "server.sqlite-shm": 0o600}


def modes_in(folder):
    return {path.name: path.stat().st_mode & 0o777 for path in folder.iterdir()}


@needs_modes
def test_a_new_server_file_is_private(server):
    server.client("Ann").view("host")
    assert modes_in(server.path.parent) == ALL_PRIVATE


@needs_modes
@pytest.mark.parametrize("version", [1, 2])
def test_a_released_server_file_is_made_private_with_the_journals_left_beside_it(tmp_path, version):
    (folder := tmp_path / "data").mkdir()
    (path := shutil.copy(TESTS / "online" / f"version-{version}.sqlite", folder / "server.sqlite")).chmod(0o644)
    (link := tmp_path / "link").symlink_to(path)
    with closing(sqlite3.connect(path)) as earlier:
        earlier.executescript("PRAGMA journal_mode=WAL; UPDATE players SET name = 'Renamed'")
        assert modes_in(folder) == dict.fromkeys(ALL_PRIVATE, 0o644)
        with closing(Store(link)):
            assert modes_in(folder) == ALL_PRIVATE


@needs_modes
def test_a_file_that_is_not_a_server_s_keeps_its_mode(tmp_path):
    (path := shutil.copy(TESTS / "profile" / "samples" / "version-1.sqlite", tmp_path / "other")).chmod(0o644)
    with pytest.raises(BadInput, match="left untouched"):
        Store(path)
    assert modes_in(tmp_path) == {"other": 0o644}


@pytest.mark.parametrize(
    ("stored", "url"),
    [
        ("club.example:7463", "ws://club.example:7463"),
        ("192.168.1.20:7463", "ws://192.168.1.20:7463"),
        ("wss://club.example:443", "wss://club.example:443"),
        (HOSTED, HOSTED),
    ],
)
def test_an_address_in_a_released_profile_still_leads_to_the_same_server(tmp_path, stored, url):
    with closing(sqlite3.connect(tmp_path / "profile.sqlite", isolation_level=None)) as file:
        migrate(file, MIGRATIONS[:3])
        file.execute("INSERT INTO settings VALUES ('server', ?)", (f'"{stored}"',))
        file.execute("INSERT INTO rooms VALUES ('game', ?, 'CODE', 'Bob', 0, 0)", (stored,))
    with closing(Database(tmp_path / "profile.sqlite")) as database:
        for server in (load_settings(database).server, OnlineIdentity(database).rooms()[0].server):
            assert (server and Address.typed(server).url) == url
