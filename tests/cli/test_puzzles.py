import json

import pytest

from diedie.campaign.catalogue import read_level
from diedie.campaign.pool import pool


def test_puzzles_lists_the_pool(diedie):
    first = next(iter(pool().values()))
    rows = json.loads(diedie("puzzles", "--json")[1])
    assert (len(rows), rows[0]) == (len(pool()), {"id": first.id, "rating": first.rating, "themes": [*first.themes]})


def test_an_export_writes_files_that_solve_proves(diedie, tmp_path, monkeypatch):
    few = dict(list(pool().items())[:3])
    monkeypatch.setattr("diedie.campaign.pool.pool", lambda: few)
    folder = tmp_path / "new folder" / "pool"
    status, out, _ = diedie("puzzles", "--export", folder, "--json")
    assert (status, [row["id"] for row in json.loads(out)]) == (0, list(few))
    assert {path.stem: read_level(path) for path in folder.iterdir()} == {
        name: each.level for name, each in few.items()
    }
    assert len(json.loads(diedie("solve", next(folder.iterdir()), "--json")[1])["keys"]) == 1
    assert all(name in diedie("puzzles")[1] for name in few)


@pytest.mark.parametrize("name", ["file", "file/within"])
def test_an_export_into_a_file_is_bad_input(diedie, tmp_path, name):
    (tmp_path / "file").write_text("mine")
    status, _, error = diedie("puzzles", "--export", tmp_path / name)
    assert (status, "folder cannot be made" in error, (tmp_path / "file").read_text()) == (2, True, "mine")
