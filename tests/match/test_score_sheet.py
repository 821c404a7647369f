from diedie.match.modes import Kind, Mode
from diedie.match.players import Player, play_out
from diedie.match.record import record_of
from diedie.match.replay import replay
from diedie.match.rules import accept_bonus_die, lock
from diedie.match.score_sheet import score_sheet


def test_the_sheet_holds_what_each_turn_of_this_board_scored():
    games = (play_out(Kind.MATCH, Mode.THREE_ROLL, Player.GREEDY, str(seed)) for seed in range(50))
    expected = {}
    for step in replay(record_of(next(game for game in games if game.board_number > 1))):
        if step.game.turn == 0:
            expected = {}
        if step.breakdown:
            expected[step.game.turn] = step.breakdown
        assert score_sheet(step.game) == expected


def test_a_bonus_die_has_the_turn_after_the_last():
    games = (play_out(Kind.BINGO, Mode.STANDARD, Player.GREEDY, str(seed)) for seed in range(200))
    *_, last_picks, _ = replay(record_of(next(game for game in games if len(game.board.free) == 1)))
    game, breakdown = accept_bonus_die(lock(last_picks.game, holds_bonus_die=True)[0])
    sheet = score_sheet(game)
    assert (sheet[9], sum(turn.total for turn in sheet.values())) == (breakdown, game.score)
