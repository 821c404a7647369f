from dataclasses import replace
from threading import Event

import pytest

from diedie.campaign.catalogue import read_record
from diedie.session.record_file import RecordFile
from diedie.tower.formats.record import record_to_json
from diedie.tower.rules import Outcome
from tests.support import PATIENCE, TESTS
from tests.support.syncs import needs_linux, refuse_main_thread, watch_syncs

WIN = read_record(TESTS / "wins" / "first-steps.json")
BEGUN = replace(WIN, turns=WIN.turns[:1], outcome=Outcome.UNFINISHED)


@pytest.mark.parametrize(
    "earlier",
    [record_to_json(WIN), record_to_json(replace(BEGUN, seed="another")), b"notes"],
    ids=["longer", "other", "notes"],
)
def test_what_the_file_held_is_kept_beside_it_once(tmp_path, earlier):
    (path := tmp_path / "game.json").write_bytes(earlier)
    record_file = RecordFile(path, (told := []).append)
    record_file.write(BEGUN)
    record_file.write(replace(BEGUN, seed="after a reset"))
    record_file.wait()
    assert told == ["What game.json held before is kept as game-earlier.json."]
    assert ((tmp_path / "game-earlier.json").read_bytes(), read_record(path).seed) == (earlier, "after a reset")


def test_a_game_that_goes_on_leaves_no_copy(tmp_path):
    (path := tmp_path / "game.json").write_bytes(record_to_json(BEGUN))
    (record_file := RecordFile(path, pytest.fail)).write(WIN)
    record_file.wait()
    assert (list(tmp_path.iterdir()), read_record(path)) == ([path], WIN)


@needs_linux
def test_play_goes_on_while_the_disk_is_busy_and_the_latest_record_reaches_it(tmp_path, monkeypatch):
    is_free = Event()
    synced = watch_syncs(monkeypatch, lambda: (refuse_main_thread(), is_free.wait(PATIENCE)))
    record_file = RecordFile(tmp_path / "game.json", pytest.fail)
    for record in BEGUN, BEGUN, WIN:
        record_file.write(record)
    is_free.set()
    record_file.wait()
    assert [contents for _, contents in synced[-2:]] == [record_to_json(WIN), ["game.json"]]
