import asyncio
import sqlite3
import threading
from contextlib import closing
from functools import partial

import pytest

from diedie.online.protocol import Fault, Refused
from diedie.online.server.commits import Commits
from diedie.online.server.store import PlayerRow, Store
from tests.support import PATIENCE


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "server.sqlite")) as store:
        yield store


def enrol(store, name):
    store.keep_player(PlayerRow(name, name, False))
    if name == "refused":
        raise Refused(Fault.TOO_MANY, "no room")
    return name[:3]


def together(store, *names):
    async def enrol_all():
        saved = Commits(store).saved
        return await asyncio.gather(*(saved(partial(enrol, store, name)) for name in names), return_exceptions=True)

    return asyncio.run(enrol_all())


def on_file(tmp_path):
    with closing(sqlite3.connect(tmp_path / "server.sqlite")) as other:
        return sorted(name for (name,) in other.execute("SELECT name FROM players"))


def test_changes_that_arrive_together_share_one_commit(store, tmp_path):
    store._file.set_trace_callback((statements := []).append)
    assert together(store, "Ann", "Bob", "Cy") == on_file(tmp_path) == ["Ann", "Bob", "Cy"]
    assert statements.count("COMMIT") == 1


def test_a_refused_change_is_undone_alone(store, tmp_path):
    ann, refused, bob = together(store, "Ann", "refused", "Bob")
    assert isinstance(refused, Refused)
    assert [ann, bob] == on_file(tmp_path) == ["Ann", "Bob"]


def test_nobody_is_told_of_a_change_that_a_full_disk_undid(store, tmp_path):
    store.rows(f"PRAGMA max_page_count = {store.value('PRAGMA page_count')}")
    outcomes = together(store, "Ann", "long" * 10_000, "Bob")
    assert [type(each) for each in outcomes] == [sqlite3.OperationalError] * 3
    assert on_file(tmp_path) == []
    assert together(store, "Cy") == on_file(tmp_path) == ["Cy"]


def test_a_change_whose_asker_has_gone_is_dropped_and_holds_up_no_other(store, tmp_path):
    async def one_leaves():
        saved = Commits(store).saved
        gone, stays = (asyncio.create_task(saved(partial(enrol, store, name))) for name in ("Ann", "Bob"))
        asyncio.get_running_loop().call_soon(gone.cancel)
        return await asyncio.wait_for(stays, 60)

    assert [asyncio.run(one_leaves())] == on_file(tmp_path) == ["Bob"]


def test_a_commit_waits_for_the_disk_and_deleted_rows_are_wiped(store):
    pragmas = {"journal_mode": "wal", "synchronous": 2, "fullfsync": 1, "secure_delete": 1}
    assert {name: store.value(f"PRAGMA {name}") for name in pragmas} == pragmas


def test_while_the_disk_is_awaited_the_loop_runs_on_and_nobody_learns_of_the_change(store):
    def slow_disk(statement):
        if statement == "COMMIT":
            is_waiting.set()
            may_go_on.wait(PATIENCE)

    async def watch():
        saved = Commits(store).saved
        ann, gone = (asyncio.create_task(saved(partial(enrol, store, name))) for name in ("Ann", "Dee"))
        await asyncio.to_thread(is_waiting.wait, PATIENCE)
        later = asyncio.gather(*(saved(partial(enrol, store, name)) for name in ("Bob", "Cy")))
        gone.cancel()
        meanwhile = ann.done(), store.rows("SELECT name FROM players")
        may_go_on.set()
        return meanwhile, await ann, await later

    is_waiting, may_go_on = threading.Event(), threading.Event()
    store._file.set_trace_callback(slow_disk)
    assert asyncio.run(watch()) == ((False, []), "Ann", ["Bob", "Cy"])
