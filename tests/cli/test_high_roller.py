import json

from diedie.high_roller.charms import CHARMS


def test_charms_lists_every_charm(diedie):
    rows = json.loads(diedie("charms", "--json")[1])
    assert [row["id"] for row in rows] == list(CHARMS) and {"name", "text", "price"} <= set(rows[0])
    assert CHARMS["mirror"].text in diedie("charms")[1]


def test_a_simulated_run_leaves_a_record_that_replay_checks(diedie, tmp_path):
    options = "--player", "random", "--games", "1", "--bag", "Whale", "--stake", "2", "--no-shop", "--json"
    result = json.loads(diedie("simulate", "high-roller", *options, "--records", tmp_path / "runs")[1])
    (path,) = (tmp_path / "runs").iterdir()
    checked, table = json.loads(diedie("replay", path, "--json")[1]), json.loads(path.read_text())
    assert (result, checked["outcome"]) == ({"games": 1, "won": 0, "mean_towers": checked["towers"]}, "lost")
    assert [table[key] for key in ("game", "seed", "bag", "stake")] == ["high-roller", "0-1", "whale", 2]
    assert not any(step.get("do") == "buy" for step in table["steps"])
    assert "cannot be watched" in diedie("replay", path, "--watch")[2]
    assert "cannot be drawn" in diedie("picture", path, tmp_path / "run.gif")[2]

    table["steps"][0]["tower"] = 3
    path.write_text(json.dumps(table))
    status, _, error = diedie("replay", path)
    assert status == 2 and "step 1: " in error and "no such tower" in error


def test_the_options_of_a_run_are_checked(diedie):
    assert "--stake must be from 1 to 5" in diedie("simulate", "high-roller", "--stake", "0")[2]
    assert "did you mean 'whale'" in diedie("simulate", "high-roller", "--bag", "wale")[2]
    assert "are for high-roller" in diedie("simulate", "first-steps", "--no-shop")[2]
