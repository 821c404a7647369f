import pytest

from diedie.match.game import Phase
from diedie.match.modes import SOLO_RULES, Kind, Mode
from diedie.match.rules import new_game, start
from diedie.match.timer import Timer, pass_time, timer_for
from tests.support.board_games import clicked, mid_turn


def test_only_the_timed_modes_have_a_timer() -> None:
    timers = {rules.mode: timer_for(new_game(rules.kind, rules.mode, "1")) for rules in SOLO_RULES}
    seconds = {mode: timer.left for mode, timer in timers.items() if timer}
    assert seconds == {Mode.TIMED_EASY: 8, Mode.TIMED_HARD: 6, Mode.TIMED: 6}


def test_it_runs_from_the_moment_the_dice_can_be_read() -> None:
    tumbling = Timer(6, tumble=0.5).advanced(0.25)
    assert (tumbling.left, tumbling.is_running) == (6, False)
    assert (tumbling.advanced(1).left, tumbling.advanced(1).is_running) == (5.25, True)


def test_a_pause_stops_it() -> None:
    paused = Timer(6).advanced(2).paused().advanced(60)
    assert (paused.left, paused.is_running) == (4, False)
    assert paused.resumed().advanced(1).left == 3


def test_it_waits_for_the_start() -> None:
    game = new_game(Kind.MATCH, Mode.TIMED_HARD, "1")
    assert pass_time(game, Timer(6), 60) == (game, Timer(6), None)


def test_pending_picks_count_when_time_runs_out() -> None:
    game, timer, breakdown = pass_time(clicked(mid_turn(mode=Mode.TIMED_HARD), 4, 5), Timer(6), 5.9)
    assert (breakdown, game.turn) == (None, 1)
    game, timer, breakdown = pass_time(game, timer, 0.1)
    assert breakdown is not None
    assert (breakdown.cells, game.score, game.turn, timer.left) == ((4, 5), 11, 2, 6)


def test_running_out_on_the_last_turn_can_bring_a_bonus_die() -> None:
    game = clicked(mid_turn(free=[0, 1], turn=8, kind=Kind.BINGO, mode=Mode.TIMED), 1)
    assert pass_time(game, Timer(6), 6, holds_bonus_die=True)[0].phase is Phase.OFFERED


def test_a_stall_costs_one_turn_at_most() -> None:
    game, timer, _ = pass_time(mid_turn(mode=Mode.TIMED_HARD), Timer(6, tumble=0.5), 100)
    assert (game.turn, timer.left) == (2, 6)


@pytest.mark.parametrize("rate", [15, 60])
@pytest.mark.parametrize(("tumble", "seconds"), [(0, 48), (0.55, 52.4)])
def test_a_game_lasts_the_same_at_any_frame_rate(rate: int, tumble: float, seconds: float) -> None:
    game, timer, frames = start(new_game(Kind.MATCH, Mode.TIMED_HARD, "1")), Timer(6, tumble), 0
    while not game.is_over:
        game, timer, _ = pass_time(game, timer, 1 / rate)
        frames += 1
    assert frames / rate == pytest.approx(seconds)
