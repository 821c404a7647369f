"""Where Windows differs. These pass anywhere, and are at stake under Wine."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from panda3d.core import DynamicTextFont

from diedie import files
from diedie.errors import BadInput
from diedie.ui.engine import assets
from diedie.ui.engine.fonts import Typeface
from tests.support import ROOT


def test_a_file_is_replaced_once_its_reader_has_let_go(tmp_path, monkeypatch):
    (path := tmp_path / "game.json").write_bytes(b"old")
    with path.open("rb") as reader:
        monkeypatch.setattr(files.time, "sleep", lambda _: reader.close())
        files.write_whole(path, b"new")
    assert path.read_bytes() == b"new"


def test_a_file_that_is_never_let_go_is_named_and_kept(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Access is denied")

    (path := tmp_path / "game.json").write_bytes(b"old")
    monkeypatch.setattr(Path, "replace", refuse)
    with pytest.raises(BadInput, match=r"game.json: the file cannot be written \(Access is denied\)"):
        files.write_whole(path, b"new")
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"old")


def test_panda3d_finds_a_file_by_any_letter_case_that_the_system_allows():
    path = Path(os.path.normcase(Typeface.BOLD.path))
    assert DynamicTextFont(assets.panda_path(path)).is_valid()


def test_ursina_is_imported_without_a_word_where_there_is_no_which():
    code = "import os; os.environ['PATH'] = ''; import diedie.ui.engine.ursina_api"
    env = os.environ | {"ALSOFT_DRIVERS": "null"}
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, env=env, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
