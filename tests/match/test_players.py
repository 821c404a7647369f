import pickle
from collections.abc import Iterator
from functools import cache
from itertools import combinations
from math import sqrt
from statistics import fmean, stdev

import pytest
from hypothesis import given

from diedie.match import players
from diedie.match.game import Game, Phase
from diedie.match.hand import IllegalMove
from diedie.match.modes import SOLO_RULES, Kind, Mode, Rules
from diedie.match.players import Choice, Player, advice, play_out
from diedie.match.record import record_of
from diedie.match.replay import result_of
from diedie.match.rules import lock, new_game, pick, reroll, start
from tests.support.board_games import ONES, clicked, games, mid_turn, seeded, with_every_match


@cache
def played(kind: Kind, mode: Mode, player: Player, count: int) -> list[Game]:
    return [play_out(kind, mode, player, f"{kind}-{number}") for number in range(count)]


def is_near(sample: list[int] | list[bool], mean: float) -> bool:
    return abs(fmean(sample) - mean) < 3 * stdev(sample) / sqrt(len(sample))


def every_way_to_pick(game: Game) -> Iterator[Game]:
    for count in range(7):
        for cells in combinations(sorted(game.board.free), count):
            try:
                yield pick(game, cells)
            except IllegalMove:
                continue


@pytest.mark.slow
class TestKnownAnswers:
    def test_how_often_a_standard_board_fills(self) -> None:
        ends = [game for kind in Kind for game in played(kind, Mode.STANDARD, Player.RANDOM, 4000)]
        assert is_near([game.board.is_full for game in ends], 0.09436)
        assert is_near([game.board.is_full and game.turn <= 7 for game in ends], 0.01359)
        assert is_near([len(game.board.free) == 1 for game in ends], 0.13170)

    def test_how_often_a_first_three_roll_board_fills(self, monkeypatch: pytest.MonkeyPatch) -> None:
        monkeypatch.setattr(players, "MOST_BOARDS", 1)
        ends = [play_out(Kind.MATCH, Mode.THREE_ROLL, Player.RANDOM, str(number)) for number in range(2000)]
        assert is_near([game.totals.boards_filled for game in ends], 0.59109)

    def test_how_many_rolls_no_lose_takes(self) -> None:
        assert is_near([game.totals.rolls for game in played(Kind.BINGO, Mode.NO_LOSE, Player.RANDOM, 2000)], 11.246)

    @pytest.mark.parametrize(
        ("kind", "player", "count", "mean"),
        [
            (Kind.MATCH, Player.RANDOM, 4000, 2284),
            (Kind.BINGO, Player.RANDOM, 4000, 2596),
            (Kind.MATCH, Player.GREEDY, 1000, 2440),
            (Kind.BINGO, Player.GREEDY, 1000, 2807),
        ],
    )
    def test_mean_scores(self, kind: Kind, player: Player, count: int, mean: int) -> None:
        assert is_near([game.score for game in played(kind, Mode.STANDARD, player, count)], mean)


@pytest.mark.parametrize("player", Player)
@pytest.mark.parametrize("rules", SOLO_RULES, ids=lambda rules: f"{rules.kind} {rules.mode}")
def test_every_player_finishes_every_mode_the_same_way_twice(rules: Rules, player: Player) -> None:
    game = play_out(rules.kind, rules.mode, player, "1")
    assert game.is_over
    assert result_of(record_of(game)).game == game
    assert pickle.loads(pickle.dumps(game)) == play_out(rules.kind, rules.mode, player, "1")


@seeded
@given(games())
def test_random_and_greedy_take_every_match(game: Game) -> None:
    if game.phase is not Phase.PICKING:
        game = start(new_game(game.rules.kind, game.rules.mode, str(game.score)))
    for player in (Player.RANDOM, Player.GREEDY):
        assert not pick(game, player.choose(game.position, whim=12345).picks).pickable


@pytest.mark.parametrize("seed", range(20))
def test_no_picks_score_more_now_than_the_greedy_ones(seed: int) -> None:
    game = start(new_game(Kind.BINGO, Mode.NO_LOSE, str(seed)))
    while len(game.board.free) > 12:
        game, _ = lock(pick(game, Player.RANDOM.choose(game.position, whim=7**40).picks))
    greedy = pick(game, Player.GREEDY.choose(game.position).picks)
    assert greedy.preview.total == max(each.preview.total for each in every_way_to_pick(game))


@pytest.mark.slow
def test_the_expert_is_far_ahead_on_the_same_dice() -> None:
    expert, greedy = (played(Kind.MATCH, Mode.STANDARD, player, 25) for player in (Player.EXPERT, Player.GREEDY))
    assert fmean(game.score for game in expert) > fmean(game.score for game in greedy) + 200


def test_the_expert_leaves_a_match_so_that_its_line_completes_with_others() -> None:
    # The 3 in cell 2 would complete its column alone, so it is worth more later, if there is a later.
    assert advice(mid_turn((3,) * 6, free=[0, 1, 2, 6], turn=6)).picks == ()
    assert advice(mid_turn((3,) * 6, free=[0, 1, 2, 6], turn=8)).picks == (2,)


def test_advice_ignores_the_picks_so_far() -> None:
    game = mid_turn()
    assert advice(clicked(game, 0, 1, 2)) == advice(game)


def test_the_expert_rolls_again_only_while_it_can_gain() -> None:
    short = mid_turn((1, 2, 2, 2, 2, 2), free=ONES, mode=Mode.THREE_ROLL)
    assert advice(short).reroll
    assert not advice(reroll(reroll(short))).reroll
    assert not advice(with_every_match(mid_turn(mode=Mode.THREE_ROLL))).reroll
    assert advice(mid_turn(free=[0], mode=Mode.THREE_ROLL)) == Choice((0,), reroll=False)
