from contextlib import closing
from itertools import count

import pytest

from diedie.match.game import Phase
from diedie.match.hand import Click
from diedie.match.modes import Kind, Mode, rules_for
from diedie.match.record import record_of
from diedie.match.rules import new_game
from diedie.match.timer import TUMBLE_SECONDS
from diedie.profile.database import Database
from diedie.profile.scores import BoardAttempt, Scores
from diedie.session.achievements import board_achievements
from diedie.session.board import LocalBoardSession
from tests.support.sessions import scored

STANDARD = rules_for(Kind.MATCH, Mode.STANDARD)
THREE_ROLL = rules_for(Kind.MATCH, Mode.THREE_ROLL)
TIMED = rules_for(Kind.MATCH, Mode.TIMED_HARD)
BINGO = rules_for(Kind.BINGO, Mode.STANDARD)
RUN = rules_for(Kind.BINGO, Mode.CONTINUOUS)
NO_LOSE = rules_for(Kind.BINGO, Mode.NO_LOSE)
KEYS = count()


@pytest.fixture
def database(home):
    with closing(Database(home / "profile.sqlite")) as database:
        database.read("PRAGMA synchronous = OFF")
        yield database


@pytest.fixture
def scores(database):
    return Scores(database)


def begin(rules, scores, seed, name="Ann"):
    return LocalBoardSession(
        BoardAttempt(new_game(rules.kind, rules.mode, str(seed)), f"{next(KEYS):016x}"), scores, name
    )


def play_board(session):
    """Take every match until the board ends."""
    session.press()
    while session.game.phase is Phase.PICKING:
        while session.game.pickable:
            session.click(min(session.game.pickable))
        session.press()
    return session


def offered(rules, scores):
    for seed in range(10):
        play_board(begin(BINGO, scores, seed))
    for seed in range(99):
        if (session := play_board(begin(rules, scores, seed))).game.phase is Phase.OFFERED:
            return session
    raise AssertionError("no game left one die")


def test_a_game_is_saved_after_each_change(scores):
    session = begin(THREE_ROLL, scores, 1)
    for change in (session.press, lambda: session.click(min(session.game.pickable)), session.press, session.end_turn):
        change()
        saved = scores.saved_attempt(THREE_ROLL).game
        assert (saved.hand, saved.rolls_left, saved.score) == (
            session.game.hand,
            session.game.rolls_left,
            session.game.score,
        )
    assert scores.unfinished(Kind.MATCH) == {"three_roll": session.game.score}


def test_the_top_ten_and_statistics_follow_the_finished_games(scores):
    games = [play_board(begin(STANDARD, scores, seed)).game for seed in range(12)]
    points, top, statistics = [game.score for game in games], scores.top_ten(STANDARD), scores.statistics(STANDARD)
    assert [entry.score for entry in top] == sorted(points, reverse=True)[:10]
    assert scores.record(top[0].key) == record_of(games[points.index(max(points))])
    assert scores.recent(STANDARD, 5) == points[-5:]
    assert (statistics.games, statistics.best) == (12, max(points))
    assert statistics.mean == pytest.approx(sum(points) / 12, abs=0.5)
    assert statistics.lines == sum(game.totals.lines for game in games)
    assert statistics.most_lines == max(game.totals.most_lines for game in games)
    assert statistics.boards_filled == sum(game.board.is_full for game in games)
    assert (scores.unfinished(Kind.MATCH), scores.top_ten(BINGO)) == ({}, [])


def test_a_result_counts_once_but_two_endings_of_one_saved_game_are_both_kept(scores):
    first = begin(STANDARD, scores, 1)
    first.press()
    second = LocalBoardSession(scores.saved_attempt(STANDARD), scores, "Ann")
    play_board(first)
    scores.save(first.attempt, "Ann")
    assert scores.statistics(STANDARD).games == 1
    while not second.game.is_over:
        second.press()
    assert [entry.score for entry in scores.top_ten(STANDARD)] == [first.game.score, 0]
    assert scores.unfinished(Kind.MATCH) == {}


def test_finishing_is_all_or_nothing(database, scores, home):
    # The last statement of the transaction fails, in this connection alone.
    database.read("CREATE TEMP TRIGGER trap BEFORE DELETE ON board_saves BEGIN SELECT raise(FAIL, 'no'); END")
    play_board(begin(STANDARD, scores, 1))
    assert database.trouble
    with closing(Database(home / "profile.sqlite")) as reopened:
        assert Scores(reopened).statistics(STANDARD).games == 0
        assert Scores(reopened).saved_attempt(STANDARD).game.turns_left == 0


def test_a_hinted_game_stays_out_of_the_top_ten_even_after_a_restart(scores):
    session = begin(NO_LOSE, scores, 1)
    session.press()
    session.hint()
    play_board(LocalBoardSession(scores.saved_attempt(NO_LOSE), scores, "Ann"))
    assert (scores.top_ten(NO_LOSE), scores.statistics(NO_LOSE).fewest_rolls) == ([], 0)
    rolls = [play_board(begin(NO_LOSE, scores, seed)).game.totals.rolls for seed in range(3)]
    assert (scores.statistics(NO_LOSE).games, scores.statistics(NO_LOSE).fewest_rolls) == (4, min(rolls))


def test_a_timed_game_comes_back_paused_with_the_time_that_it_had(scores):
    session = begin(TIMED, scores, 1)
    session.press()
    session.pass_time(TUMBLE_SECONDS + 2)
    session.pause()
    again = LocalBoardSession(scores.saved_attempt(TIMED), scores, "Ann")
    assert scored(again, 60) is None
    assert again.click(min(again.game.pickable)) is Click.NOTHING
    assert again.timer.left == pytest.approx(4)
    again.resume()
    again.click(cell := min(again.game.pickable))
    assert scored(again, 4).cells == (cell,)


def test_ten_bingo_games_earn_a_bonus_die(scores):
    held = [play_board(begin(BINGO, scores, seed)).bonus_dice for seed in range(10)]
    assert held == [0] * 9 + [1]


def test_a_bonus_die_stays_spent_when_its_run_is_abandoned(scores):
    session = offered(RUN, scores)
    held = session.bonus_dice
    session.answer_offer(accept=True)
    assert scored(session).full_board == 1000
    begin(RUN, scores, "another").press()
    assert scores.bonus_dice() == held - 1


def test_a_declined_bonus_die_is_kept(scores):
    session = offered(BINGO, scores)
    held = session.bonus_dice
    session.answer_offer(accept=False)
    assert session.game.is_over
    assert scores.bonus_dice() >= held


def test_an_offer_lapses_if_the_die_was_spent_elsewhere(database, scores):
    offered(BINGO, scores)
    database.write("spend", ("INSERT INTO bonus_dice_spent VALUES ('elsewhere', 99)", ()))
    assert LocalBoardSession(scores.saved_attempt(BINGO), scores, "Ann").game.is_over


def test_achievements_show_their_progress(scores):
    play_board(begin(NO_LOSE, scores, 1))
    feats = {feat.name: feat for feat in board_achievements(scores)}
    assert len(feats) >= 20
    assert (feats["Eyes Down"].is_earned, feats["Strike a Match"].is_earned) == (True, False)
    assert (feats["Toe the Line"].done, feats["Spring Clean"].done) == (14, 1)
