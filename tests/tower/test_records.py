import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from diedie.errors import BadInput
from diedie.tower.formats.record import record_from_json, record_to_json, replay
from diedie.tower.physics import stands
from diedie.tower.players import Player, play_out
from tests.support.levels import levels, start


@pytest.fixture
def table():
    """A record of a fall after several turns, as JSON."""
    records = (play_out(start("sideways"), Player.CLIMBER, str(seed)) for seed in range(50))
    record = next(
        each for each in records if each.outcome == "fell" and len(each.turns[2:3] and each.turns[1].cells) > 2
    )
    return json.loads(record_to_json(record))


@settings(max_examples=60)
@given(levels(), st.text(), st.sampled_from([Player.RANDOM, Player.CLIMBER]))
@pytest.mark.slow
def test_every_record_replays_to_its_own_outcome(level, seed, player):
    record = play_out(level, player, seed)
    assert record_from_json(record_to_json(record)) == record
    for judge in (None, stands):
        *_, last = replay(record, judge)
        assert (last.outcome, last.turns) == (record.outcome, len(record.turns))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_replay_gives_the_outcome_turns_and_height(diedie, tmp_path, table, encoding):
    (tmp_path / "game.json").write_text(json.dumps(table, indent=2), encoding=encoding, newline="\r\n")
    status, out, _ = diedie("replay", tmp_path / "game.json", "--json")
    height = max(4, *(y + 1 for turn in table["turns"] for _, y, _ in turn["cells"]))
    assert (status, json.loads(out)) == (
        0,
        {"outcome": "fell", "turns": len(table["turns"]), "height": height, "points": 0, "cut_off": None},
    )


def test_a_stored_verdict_is_trusted(table):
    table["turns"][-1]["stood"], table["outcome"] = True, "unfinished"
    *_, last = replay(record_from_json(json.dumps(table)))
    assert last.outcome == "unfinished"


FORGERIES = {
    "turn 2: the seed deals": lambda table: table["turns"][1].update(colour="purple"),
    "turn 2: [40, 4, 0] is not a legal cell": lambda table: table["turns"][1]["cells"].insert(0, [40, 4, 0]),
    "turn 2: the cascade is wrong": lambda table: table["turns"][1]["cells"].pop(),
    "turn 1: it says that the tower fell, but the tower is steady": lambda table: table["turns"][0].update(stood=False),
    "the game had already ended": lambda table: table["turns"].append(table["turns"][0]),
    "outcome is 'won', but the turns lead to 'fell'": lambda table: table.update(outcome="won"),
    "turn 2: it has no cells": lambda table: table["turns"][1].update(cells=[]),
    "turn 3: Object missing required field `stood`": lambda table: table["turns"][2].pop("stood"),
    "level: goal_height is missing": lambda table: table["level"].pop("goal_height"),
    "format 9 needs a newer version": lambda table: table.update(format=9),
    "game must be one of tower, high-roller, match, bingo, not 'chess'": lambda table: table.update(game="chess"),
    "missing required field `seed`": lambda table: table.pop("seed"),
}


@pytest.mark.parametrize("cause", FORGERIES)
def test_replay_names_the_file_and_the_first_turn_that_breaks_a_rule(diedie, tmp_path, table, cause):
    FORGERIES[cause](table)
    (tmp_path / "game.json").write_text(json.dumps(table))
    status, out, error = diedie("replay", tmp_path / "game.json", "--json")
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert "game.json" in error
    assert cause in error


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 1, "ga', "not valid JSON"),
        ("[" * 99_999, "not valid JSON"),
        ("[]", "not a record"),
        (" " * 11_000_000, "10 MB"),
    ],
    ids=["cut off", "deep", "a list", "huge"],
)
def test_a_file_that_is_no_record(diedie, tmp_path, text, cause):
    (tmp_path / "game.json").write_text(text)
    status, _, error = diedie("replay", tmp_path / "game.json")
    assert status == 2
    assert cause in error


def test_an_error_spells_null_as_the_file_does():
    with pytest.raises(BadInput, match="format must be a whole number, not null"):
        record_from_json('{"format": null, "game": "tower"}')
