"""What `drama_scenes` finds in the running game."""

import json
import subprocess
import sys

from tests.support import ROOT


def test_a_risky_move_from_its_delayed_verdict_to_the_rest_after_it(env):
    command = [sys.executable, "-c", "from tests.ui.window.drama_scenes import main; main()"]
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, timeout=300)
    assert (done.returncode, done.stderr) == (0, "")
    found = json.loads(done.stdout)

    before_a_fall, before_an_escape = found["delays"]
    assert before_a_fall == before_an_escape and 15 < len(before_a_fall) < 45 and before_a_fall[-1][1]
    assert 0.3 < found["fall_time"] < 0.85
    assert "25%" in found["escape"]
    left_alone, aimed_at, at_rest = found["leans"]
    assert left_alone > 0.01 and aimed_at == at_rest == 0
    assert found["undone"] == [False, 0]
    assert found["reduced"] == [False, 0]

    assert not found["closed_in_after_home"]
    played, shown = found["replay"]
    assert played == shown
