"""The editor and sharing, with a real mouse and keyboard."""

from dataclasses import replace

import pytest

from diedie.campaign.catalogue import read_level
from diedie.tower.dice import RAINBOW, Colour, Die, SpecialDie, Trait
from diedie.tower.editing.edits import new_level
from diedie.tower.formats.level_writer import level_to_toml
from diedie.tower.lattice import Box, Lattice
from diedie.ui.art.traits import TRAIT_LOOKS
from tests.support import PATIENCE
from tests.ui.window.driver import words
from tests.ui.window.editing import draft, enter, keys, without_clipboard

pytestmark = pytest.mark.usefixtures("low_graphics")


def drag_box(player, first, second, wheel=0):
    """On the grid."""
    player.still()
    player.do("keydown", "shift", "mousemove", *player.ask("pen", first))
    player.do("mousedown", 1)
    player.do("mousemove", *player.ask("pen", second))
    for _ in range(wheel):
        player.do("click", 4)
    return player.do("mouseup", 1, "keyup", "shift")


def test_a_level_is_built_saved_played_and_imported_into_an_empty_profile(game, home, tmp_path):
    # With nothing on the PATH there is no clipboard, so the code goes into a file.
    with game("edit", PATH=without_clipboard(tmp_path)) as player:
        keys(player, "q q")
        drag_box(player, (3, 0, -1), (4, 0, 0), wheel=2)
        player.press("Erase")
        drag_box(player, (4, 2, -1), (4, 2, -1))
        player.press("Finish")
        keys(player, "e")
        drag_box(player, (0, 3, 0), (1, 3, 0))
        keys(player, "c x")
        enter(player, "12")
        drag_box(player, (-2, 3, 0), (-2, 3, 0))
        player.reads("[[die]] 6 at [-2, 3, 0]: it is not connected to the first die.")
        keys(player, "z q")
        drag_box(player, (1, 2, -1), (1, 2, -1))
        keys(player, "ctrl+s")
        enter(player, "My <First> Level")
        player.reads("Saved in My Levels as my-first-level.toml.")
        level = read_level(home / "levels" / "my-first-level.toml")
        pillar = set(Box((3, 0, -1), (4, 2, 0)).cells()) - {(4, 2, -1)}
        assert level.stone_cells == new_level().stone_cells | pillar
        assert level.dice == (*new_level().dice, ((1, 2, -1), Die(Colour.RED, 12)))
        assert (level.title, level.finish_cells) == ("My <First> Level", {(0, 3, 0), (1, 3, 0)})

        keys(player, "F5")
        assert player.place((0, 3, 0))["outcome"] == "won"
        assert keys(player, "F5")["screen"] == "editor"
        assert draft(player) == level
        keys(player, "k")
        player.reads("The code is saved in")
    code = (home / "codes" / "my-first-level.txt").read_text()

    with game("edit", DIEDIE_HOME=str(tmp_path / "friend")) as friend:
        keys(friend, "o")
        friend.press("Import a code")
        enter(friend, f"`{code[:80]}")
        friend.reads("The code is cut off")
        enter(friend, code.strip())
        friend.reads("is now in My Levels")
        assert draft(friend) == level
    assert read_level(tmp_path / "friend" / "levels" / "my-first-level.toml") == level


def test_a_wall_made_by_keyboard_alone_survives_a_kill_and_escape(game, tmp_path):
    with game("edit", tmp_path / "wall.toml") as player:
        keys(player, "l Tab Tab")
        player.do("type", "6")
        keys(player, "Tab Tab Tab Tab Return Escape")
        keys(player, "d Return d s s Return 3 Return Escape")
        level = draft(player)
        assert (level.lattice, level.goal_height, level.finish) == (Lattice.HEX, 6, ())
        assert level.stone == (Box((-1, 0, 0), (1, 1, 0)), Box((3, 0, 0), (4, 2, 0)))
    assert not (tmp_path / "wall.toml").exists()

    with game("edit") as player:
        assert "Your unsaved work is back." in words(player.look())
        assert draft(player) == level
        keys(player, "r")
        player.reads("Make the par")
        keys(player, "Return")
        par = draft(player).par
        assert par
        assert (player.quit(), player.output) == (0, "")

    with game("edit", tmp_path / "wall.toml") as player:
        keys(player, "ctrl+s")
    assert read_level(tmp_path / "wall.toml") == replace(level, par=par)


def test_a_level_for_points_with_special_dice_is_made_rated_and_won(game):
    def add_die(player, place):
        """The counts lie in a row, each with its plus button a little to the right."""
        counts = sorted(area for text, area in player.look()["labels"] if text == "0" and area[1] > 300)
        x, y, width, height = counts[place]
        player.click((round(x + width / 2 + 38), round(y + height / 2)))

    with game("edit") as player:
        keys(player, "l")
        player.press("Gold")
        player.reads(TRAIT_LOOKS[Trait.GOLD].sentence)
        add_die(player, -1)
        player.press("Apply")
        player.reads("Gold purple can do nothing")
        assert keys(player, "F5")["screen"] == "editor"
        keys(player, "l")
        player.choose("Rising")
        keys(player, "Tab " * (len(Trait) + 1) + "Return")
        player.choose("Points")
        enter(player, "1")
        player.reads("a turn limit")
        keys(player, "3 Return Return")
        player.reads("has no finish")
        keys(player, "l Tab Tab Tab Tab")
        enter(player, "4")
        level = draft(player)
        special = SpecialDie(Colour.RED, Trait.RISING), SpecialDie(Colour.PURPLE, Trait.GOLD)
        assert level.deck == (RAINBOW[0], special[0], *RAINBOW[1:], special[1])
        assert level == replace(new_level(), deck=level.deck, target=1, goal_height=0, turn_limit=4)

        keys(player, "r")
        player.reads("Greedy's win")
        keys(player, "Escape F5")
        assert player.place((0, 3, 0))["outcome"] == "won"
        keys(player, "F5 z z z")
        assert draft(player) == new_level()

        keys(player, "t")
        player.type("1\tFirst")
        player.choose("Another row")
        enter(player, "2\tSecond")
        assert draft(player).prompts == ((1, "First"), (2, "Second"))


def test_a_rating_moves_no_button_as_it_fills_in_and_goes_on_through_a_playtest(game, tmp_path):
    def places(state):
        return {text: area for text, area in state["labels"] if text in ("Close", "Back to the level")}

    # The goal is low because the computer players must finish all of their 300 games.
    (path := tmp_path / "low.toml").write_text(level_to_toml(replace(new_level(), goal_height=4)))
    with game("edit", path) as player:
        empty = keys(player, "r")
        assert places(player.reads("Make the par")) == places(empty) != {}
        assert keys(player, "Escape F5")["screen"] == "tower"
        keys(player, "F5")
        assert " of 100 Expert " in words(player.reads("of 100"))


def test_escape_asks_before_losing_work_that_cannot_be_saved(game, tmp_path):
    (tmp_path / "file").touch()
    with game("edit", DIEDIE_HOME=str(tmp_path / "file" / "home")) as player:
        keys(player, "Return Return")
        assert "Lose your work?" in words(player.key("Escape"))
        assert "Unsaved" in words(player.key("Return"))
        player.key("Escape")
        x, y, *_ = dict(player.reads("Lose your work?")["labels"])["Quit"]
        player.xdotool("mousemove", round(x) + 5, round(y) + 5, "click", 1)
        assert player.process.wait(PATIENCE) == 0


def test_a_save_as_that_fails_leaves_the_title_as_it_was(game, home):
    with game("edit") as player:
        (home / "levels").write_text("a file where the folder should be")
        keys(player, "F6")
        enter(player, "Another")
        assert player.look()["dialog"] == "FormDialog"
        assert draft(player) == new_level()


def test_the_row_buttons_count_as_the_ruler_does_and_leave_the_camera_alone(game):
    with game("edit") as player:
        before = player.still()["camera"]
        state = player.do("mousemove", 4, 420)
        _, y, _, height = dict(state["labels"])["Row"]
        *_, (row, area) = (
            each
            for each in state["labels"]
            if each[0].isdigit() and abs(each[1][1] - y) < height / 2 and each[1][0] < 400
        )
        assert int(row) == state["cursor"][1] + 1
        assert player.click((round(area[0] + 36), round(y + height / 2)))["cursor"][1] == int(row)
        assert player.still()["camera"] == before
