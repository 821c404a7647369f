import json
import pickle
from typing import Any

import pytest
from hypothesis import given
from hypothesis import strategies as st

from diedie.errors import BadInput
from diedie.match.game import Game, Phase
from diedie.match.modes import Kind, Mode
from diedie.match.packing import pack, unpack
from diedie.match.players import Player, play_out
from diedie.match.record import record_of
from diedie.match.record_format import record_from_json, record_from_table, record_to_json
from diedie.match.replay import replay, result_of
from diedie.match.rules import accept_bonus_die, decline_bonus_die, lock, new_game, reroll, start
from tests.support.board_games import ONE_OF_EACH, STRIPES, clicked, games, offered, seeded

PASS = {"roll": ONE_OF_EACH, "picks": []}
ROW_BY_ROW = [{"roll": ONE_OF_EACH, "picks": list(range(row, row + 6))} for row in range(0, 36, 6)]
ALL_BUT_ONE = [*ROW_BY_ROW[:5], {"roll": ONE_OF_EACH, "picks": [30, 31, 32, 33, 34]}]


def board(*turns: object, **more: object) -> dict[str, object]:
    return {"cells": STRIPES, "turns": turns, **more}


def table(*boards: object, **more: object) -> dict[str, object]:
    return {"format": 1, "game": "match", "mode": "standard", "boards": boards, **more}


def picks(*cells: object, **more: object) -> dict[str, object]:
    return {"roll": ONE_OF_EACH, "picks": cells, **more}


def as_table(game: Game) -> Any:
    return json.loads(record_to_json(record_of(game)))


def refusal(record: object) -> str:
    with pytest.raises(BadInput) as caught:
        result_of(record_from_json(json.dumps(record)))
    return str(caught.value)


@seeded
@given(games(), st.booleans())
def test_every_record_replays_to_its_own_score(game: Game, keeps_seed: bool) -> None:
    record = record_of(game)
    assert record_from_json(record_to_json(record)) == record
    result = result_of(record if keeps_seed else record_from_table(as_table(game) | {"seed": None}))
    assert result.total == sum(result.points) == game.score
    assert result.game.history == game.history


@seeded
@given(games())
def test_every_packed_game_unpacks_to_itself(game: Game) -> None:
    assert unpack(pack(game)) == game


@pytest.mark.parametrize("mode", [Mode.STANDARD, Mode.CONTINUOUS])
def test_a_bonus_die_survives_packing_at_every_stage(mode: Mode) -> None:
    offer = offered(mode)
    accepted, breakdown = accept_bonus_die(offer)
    for game in (offer, accepted, decline_bonus_die(offer)):
        assert unpack(pack(game)) == game
    assert result_of(record_of(accepted)).points == (*result_of(record_of(offer)).points, breakdown.total)


def test_the_packed_format_never_changes() -> None:
    game = start(new_game(Kind.MATCH, Mode.THREE_ROLL, "42"))
    game, _ = lock(clicked(game, 0, 1))
    game = clicked(reroll(clicked(game, 2, 3, 4)), 5, 6, 7, 8, 2, 17, 7)
    assert json.loads(pack(game)) == {
        "record": {
            "format": 1,
            "game": "match",
            "mode": "three_roll",
            "seed": "42",
            "boards": [{"cells": list(game.board.faces), "turns": [{"roll": [5, 2, 5, 2, 6, 1], "picks": [0, 1]}]}],
        },
        "pending": {
            "roll": [3, 1, 6, 4, 5, 5],
            "picks": [6, 8, 17],
            "slots": [0, 1, 5],
            "earlier": [{"roll": [2, 1, 6, 2, 3, 3], "picks": [2, 4]}],
        },
    }


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"pending": picks()}, "the turn in progress: the roll is wrong"),
        ({"pending": 3}, "the turn in progress"),
        ({"offered": True}, "no Bonus Die"),
        ({"record": table(board())}, "no seed"),
        ({"record": None}, "not a board game's record"),
    ],
)
def test_a_damaged_save_is_refused(change: dict[str, object], message: str) -> None:
    packed = json.loads(pack(new_game(Kind.BINGO, Mode.STANDARD, "1")))
    with pytest.raises(BadInput, match=message):
        unpack(json.dumps(packed | change))


def test_a_replay_shows_the_board_the_roll_the_picks_and_the_lock() -> None:
    steps = list(replay(record_from_table(table(board(picks(0, 1))))))
    assert [(step.game.phase, step.game.hand.picks, step.breakdown and step.breakdown.total) for step in steps] == [
        (Phase.READY, (), None),
        (Phase.PICKING, (), None),
        (Phase.PICKING, (0, 1), None),
        (Phase.READY, (), 3),
    ]


def test_a_very_long_game_can_be_replayed_compared_and_pickled() -> None:
    game = result_of(record_from_table(table(board(*[PASS] * 5000), game="bingo", mode="no_lose"))).game
    assert game.turn == 5000
    assert pickle.loads(pickle.dumps(game)) == game


def test_spelling_is_forgiven() -> None:
    untidy = table(board(picks(0.0, 1), note="mine"), format=1.0, game=" Match", mode="STANDARD ", seed=42)
    assert record_from_table(untidy) == record_from_table(table(board(picks(0, 1)), seed="42"))


@pytest.mark.parametrize(
    ("record", "message"),
    [
        (table(board(PASS, picks(0, 11))), "board 1, turn 2: cell 11 shows a 1, and every rolled 1 is already used"),
        (table(board(picks(0, roll=[2] * 6))), "board 1, turn 1: cell 0 shows a 1, and no 1 was rolled"),
        (table(board(picks(0), picks(0))), "board 1, turn 2: cell 0 is already locked"),
        (table(board(picks(0, 0, roll=[1] * 6))), "board 1, turn 1: cell 0 is picked twice"),
        (table(board(picks(0, slots=[1]))), "turn 1: cell 0 shows a 1, and slot 1 holds no spare 1"),
        (table(board(picks(0, 1, slots=[0]))), "turn 1: it has 2 picks but 1 slot"),
        (table(board(*[PASS] * 9)), "board 1, turn 9: a turn too many: the board has only 8 turns"),
        (table(board(*ROW_BY_ROW, PASS)), "board 1, turn 7: a turn too many: the board is already full"),
        (table(board(*ROW_BY_ROW), board(*[PASS] * 11), mode="continuous"), "board 2, turn 11: a turn too many"),
        (table(board(*ROW_BY_ROW), board()), "board 2: a game of Standard has only one board"),
        (table(board(PASS), board(), mode="continuous"), "board 2: board 1 was not full after turn 1"),
        (table(board(picks(earlier=[PASS]))), "turn 1: a turn of Standard has only 1 roll"),
        (table(board(picks(earlier=[PASS] * 3)), mode="three_roll"), "turn 1: a turn of 3 Roll has only 3 rolls"),
        (table(board(picks(roll=[2] * 6, earlier=[picks(0)])), mode="three_roll"), "turn 1: the roll is wrong"),
        (table(board(*ALL_BUT_ONE, PASS, PASS, bonus_die=True)), "turn 9: Dice Match has no Bonus Die"),
        (table(board(*ALL_BUT_ONE, PASS, bonus_die=True), game="bingo"), "turn 8: a Bonus Die needs the last turn"),
        (table(board(*[PASS] * 8, bonus_die=True), game="bingo"), "turn 9: a Bonus Die needs"),
        (table(board(), seed="1"), "board 1: its cells are not the ones that the seed gives"),
        (table(board(PASS, picks(36))), "board 1, turn 2: picks must hold numbers from 0 to 35, not 36"),
        (table(board(picks(-1))), "turn 1: picks must hold numbers from 0 to 35, not -1"),
        (table(board(picks(0.5))), "turn 1: Expected `int`"),
        (table(board(picks(True))), "turn 1: Expected `int`"),
        (table(board(picks(0, slots=[6]))), "turn 1: slots must hold numbers from 0 to 5"),
        (table(board(picks(roll=[1] * 7))), "turn 1: roll must hold 6 faces, not 7"),
        (table(board(picks(roll=[7] * 6))), "turn 1: roll must hold numbers from 1 to 6, not 7"),
        (table(board(cells=[1] * 35)), "board 1: cells must hold 36 faces, not 35"),
        (table(), "it has no boards"),
        (table(board(), mode="continous"), "did you mean 'continuous'?"),
        (table(board(), mode="no_lose"), "mode must be one of standard, continuous, three_roll"),
        (table(board(), game="tower"), "game must be one of match, bingo"),
        (table(board(), format=2), "needs a newer version"),
        (table(board(), format=0), "format must be from 1"),
        ([], "not a board game's record"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_says_where_and_why(record: object, message: str) -> None:
    assert message in refusal(record)


@pytest.mark.parametrize("mode", [Mode.STANDARD, Mode.THREE_ROLL])
def test_a_roll_that_the_seed_does_not_give_is_refused(mode: Mode) -> None:
    record = as_table(play_out(Kind.MATCH, mode, Player.RANDOM, "1"))
    roll = record["boards"][0]["turns"][5]["roll"]
    roll[0] = roll[0] % 6 + 1
    assert refusal(record).startswith("board 1, turn 6: the roll is wrong: the seed gives")


@pytest.mark.parametrize("text", [b"", b"{", b"\xff\xfe", b"[" * 100_000, '"\ud800"', b"1e999"], ids=range(6))
def test_what_is_not_json_is_refused(text: str | bytes) -> None:
    with pytest.raises(BadInput, match="not valid JSON"):
        record_from_json(text)


def places(value: Any) -> list[tuple[Any, Any]]:
    """Every list or table within `value`, with each of its keys."""
    keys = value if isinstance(value, dict) else range(min(3, len(value))) if isinstance(value, list) else ()
    return [place for key in keys for place in [(value, key), *places(value[key])]]


@pytest.mark.parametrize(
    "junk", [None, True, -1, 10**30, 1.5, float("nan"), "", "\ud800", [], [[]], {}, {"\ud800": 1}], ids=ascii
)
def test_junk_anywhere_is_refused_or_harmless(junk: object) -> None:
    record = as_table(play_out(Kind.MATCH, Mode.THREE_ROLL, Player.RANDOM, "1"))
    del record["boards"][1:], record["boards"][0]["turns"][2:]
    total = result_of(record_from_table(record)).total
    for holder, key in places(record):
        original, holder[key] = holder[key], junk
        try:
            assert result_of(record_from_table(record)).total <= total
        except BadInput as error:
            assert str(error).isprintable()
        holder[key] = original
