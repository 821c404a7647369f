"""What docs/python.md promises to programs."""

import importlib
import re
import subprocess
import sys

from tests.support import ROOT

PAGE = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")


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
