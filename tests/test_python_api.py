"""What docs/python.md promises to programs."""

import importlib
import inspect
import re
import subprocess
import sys
from functools import reduce

import pytest

from tests.support import ROOT, VECTORS

PAGE = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
# A line for each name that a release has offered: module:name(parameter, optional=).
RELEASED = [line.split(":") for line in (VECTORS / "released-api.txt").read_text().splitlines()]


@pytest.mark.parametrize("module", sorted({module for module, _ in RELEASED}))
def test_every_released_name_is_still_called_the_same_way(module):
    assert f"`{module}`" in PAGE
    for entry in (entry for owner, entry in RELEASED if owner == module):
        name, _, parameters = entry.removesuffix(")").partition("(")
        found = reduce(getattr, name.split("."), importlib.import_module(module))
        if entry.endswith(")"):
            now = [
                each.name + "=" * (each.default is not each.empty)
                for each in inspect.signature(found).parameters.values()
            ]
            before = parameters.split(", ") if parameters else []
            assert now[: len(before)] == before, entry
            assert all(each.endswith("=") for each in now[len(before) :]), entry


def test_every_name_on_the_page_exists():
    rows = re.findall(r"^\| `(diedie\.[\w.]+)` \| (.*) \|$", PAGE, re.MULTILINE)
    assert len(rows) == 18
    for module, names in rows:
        for name in re.findall(r"`(\w+)", re.sub(r"\(.*?\)", "", names)):
            assert hasattr(importlib.import_module(module), name), f"{module}.{name}"


def test_the_pages_own_player_wins_and_leaves_a_record_that_replays(diedie, tmp_path):
    (program,) = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    assert len([line for line in program.splitlines() if line]) <= 20
    level = ROOT / "levels" / "tabletop" / "first-steps.toml"
    done = subprocess.run([sys.executable, "-c", program, level], cwd=tmp_path, capture_output=True, text=True)
    assert (done.stderr, done.stdout.split()[0]) == ("", "won")
    assert '"outcome": "won"' in diedie("replay", tmp_path / "mine.json", "--json")[1]
