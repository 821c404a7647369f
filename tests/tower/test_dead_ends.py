import json
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from diedie.campaign.catalogue import read_record
from diedie.sentences import tell_reason
from diedie.tower.dead_ends import first_cut_off, is_cut_off
from diedie.tower.formats.record import replay
from diedie.tower.players.hint import hint
from diedie.tower.players.player import Player, play_out
from diedie.tower.rules import new_game
from tests.support import VECTORS
from tests.support.levels import PLINTH, level, levels, random_turns
from tests.support.plain import Plain

CUT_OFF = VECTORS / "cut-off.json"


@settings(max_examples=40)
@given(levels(), st.integers(0, 10**6))
def test_the_search_equals_a_plain_flood(level, seed):
    for _, _, game in list(random_turns(level, seed, 12))[::-4]:
        assert is_cut_off(game.structure) == Plain(game.structure).is_cut_off()


@settings(max_examples=150)
@given(levels(), st.integers(0, 10**6))
def test_no_game_that_is_later_won_is_ever_cut_off(level, seed):
    record = play_out(replace(level, turn_limit=20), Player.CLIMBER, str(seed))
    flags = [is_cut_off(game.structure) for game in replay(record)]
    assert flags == sorted(flags)
    assert not (record.outcome == "won" and any(flags))


def test_a_game_that_is_cut_off_goes_on_and_names_the_turn_and_the_dice(diedie):
    games = list(replay(read_record(CUT_OFF)))
    turn, culprits, _ = first_cut_off(games)
    assert turn == [Plain(game.structure).is_cut_off() for game in games].index(True) == 6
    assert not games[turn].is_over
    assert json.loads(diedie("replay", CUT_OFF, "--json")[1])["cut_off"] == turn
    before, after = games[turn - 1].structure, games[turn].structure
    assert culprits and all(after.is_full(cell) and before.room.get(cell) != 0 for cell in culprits)
    assert "cut off" in tell_reason(hint(games[turn].position).reason)


def test_a_finish_inside_stone_is_cut_off_from_the_start():
    walled = level([*PLINTH, ((4, 0, -1), (6, 4, 1))], [(0, 1, 0)], finish=[((5, 2, 0), (5, 2, 0))], goal_height=1)
    assert first_cut_off([new_game(walled, "1")]) == (0, (), False)
