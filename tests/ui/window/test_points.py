"""These tests play for points in the installed game, with real mouse and key events."""

from tests.ui.window.driver import words

# A gold blue die fills as soon as it has spawned its purple. It pays 2 x 3 for each floor, and the purple pays 1.
LEVEL = """
format = 3
title = "Gold"
target = 20
turn_limit = 2
hand = 2
deck = ["gold blue"]
stone = [{from = [-1, 0, -1], to = [1, 0, 1]}]
die = [{at = [0, 1, 0], colour = "white", weight = 50}]
"""
TOP, LEFT, RIGHT = (0, 2, 0), (-1, 1, 0), (1, 1, 0)


def test_falling_short_and_then_winning_a_level_for_points_with_a_special_die(game, tmp_path, low_graphics):
    (path := tmp_path / "gold.toml").write_text(LEVEL)
    with game("play", path, "--seed", "1") as player:
        state = player.reads("of 20 0 2 turns left")
        assert state["dealt"] == "gold blue" and "Height" not in words(state) and "Finish" not in words(state)
        player.place(RIGHT)
        player.reads("Last turn")
        short = 20 - player.place(LEFT)["points"]
        assert 4 <= short <= 6
        player.reads(f"ran out {short} points short of the target.")

        state = player.key("r")
        assert "of 20 0 " in words(state) and not state["is_paying"]
        player.point_at(TOP)
        player.reads("Pays 14 on average From 14 to 15")
        total = player.place(TOP)["points"]
        assert total in (14, 15)
        player.reads(f"of 20 {total} ")
        state = player.key("z")
        assert "of 20 0 " in words(state) and not state["is_paying"]
        player.key("y")

        # Tab finds a cell that the first cascade has left open, and every such cell pays at least 6.
        player.key("Tab")
        player.reads("100% chance to win")
        total = player.key("Return")["points"]
        # The result waits for the count, or it would give the count's end away.
        state = player.reads(f"You scored {total} points in 2 turns.")
        assert int(words(state).split("of 20 ")[1].split()[0]) >= 20
        state = player.until(lambda state: not state["is_paying"])
        assert state["outcome"] == "won" and f"of 20 {total} " in words(state) and "Target met!" in words(state)
