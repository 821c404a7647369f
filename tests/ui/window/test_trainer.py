"""The puzzle trainer in the installed game, with real mouse and key events."""

from contextlib import closing

from diedie.campaign.pool import pool
from diedie.profile.database import Database
from diedie.profile.trainer import TrainerLog
from diedie.session.cascade_finder import answered
from diedie.tower.physics import stands
from diedie.tower.rules import new_game, play_move
from diedie.ui.screens.tower.why_not import tell_refutation
from tests.support.trainer import wrong_answer
from tests.ui.window.driver import words


def dealt(player):
    puzzle = pool()[player.until(lambda state: state["screen"] == "tower" and not state["turns"])["level"]]
    return puzzle, new_game(puzzle.level, "")


def play(player, game, move):
    """Pick the die by its number, and the cell by the keyboard's cursor, which reaches it from any view."""
    player.key(str(game.level.puzzle.index(move.kind) + 1))
    visited = (player.key("Tab")["cursor"] for _ in range(2 * len(game.structure.open)))
    assert list(move.cell) in visited
    player.key("Return")
    player.until(lambda state: state["turns"] > game.turns and state["is_still"])
    return play_move(game, move, stands)[0]


def test_solving_one_missing_one_and_finding_both_after_a_kill(game, home, low_graphics):
    with game() as player:
        player.press("Trainer")
        player.choose("Next puzzle")
        solved, now = dealt(player)
        while not now.is_over:
            now = play(player, now, answered(now.position, None).move)
        assert "+" in words(player.reads("Solved!"))
        player.key("space")
        missed, now = dealt(player)
        wrong = wrong_answer(now.position)
        now = play(player, now, wrong.move)
        assert tell_refutation(wrong.refutation, wrong.move.kind, now.structure) in words(player.reads("Not that way"))
        player.choose("Try again")
        assert player.look()["turns"] == 0
        player.process.kill()

    with closing(Database(home / "profile.sqlite")) as database:
        history = TrainerLog(database).history()
    assert [(each.puzzle, each.result) for each in history.tries] == [(solved.id, "solved"), (missed.id, "missed")]
    first, higher, lower = (round(each.points) for each in history.ratings)
    assert first < higher > lower

    with game() as player:
        player.reads(f"rating {lower:,}")
        player.choose("Trainer")
        player.reads("1 of 2 solved")
        player.press("Missed puzzles")
        assert dealt(player)[0] is missed
        player.key("v")
        player.key("v")
        player.reads("The solution")
