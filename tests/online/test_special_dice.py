"""The server's judge deals special dice and counts points as the rules do."""

from dataclasses import replace

import msgspec

from diedie.campaign.catalogue import read_level
from diedie.online.server import handler, towers
from diedie.tower.formats.level import level_to_table
from diedie.tower.formats.record import TurnEntry
from diedie.tower.players import Player, play_out
from tests.support import VECTORS
from tests.support.servers import Server

LEVEL, SEED = replace(read_level(VECTORS / "traits" / "cube-points.toml"), hand=1, target=150), "6"


def special_opening(day, seed):
    """No contest has special dice, so this stands in for the start of Endless, in the judge's process."""
    table = msgspec.json.encode(level_to_table(LEVEL))
    return towers.TowerStart("endless", table, towers._state(towers._start(table, seed)))


def test_a_game_with_a_special_deck_is_judged_to_its_target_across_a_restart(tmp_path, monkeypatch):
    monkeypatch.setattr(handler, "new_seed", lambda: SEED)
    monkeypatch.setattr(towers, "_opening", special_opening)
    record = play_out(LEVEL, Player.GREEDY, SEED)
    first, *later = turns = list(enumerate(record.turns))
    assert later
    assert first[1].kind.trait
    for part in [first], later:
        with Server(tmp_path / "server.sqlite") as server:
            ann = server.client("Ann")
            view = ann.view("ranked", contest="tower/endless")
            for step, turn in part:
                assert view["tower"]["dealt"] == str(turn.kind)
                view = ann.view("place", game=view["game"], step=step, cell=turn.cells[0])
                assert msgspec.convert(view["tower"]["turns"][-1], TurnEntry).read() == turn
    assert (view["tower"]["outcome"], view["step"]) == ("won", len(turns))
