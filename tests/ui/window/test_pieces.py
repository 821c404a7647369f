"""The pieces in the installed game, with real mouse and key events."""

import numpy as np
import pytest
from PIL import ImageGrab

from diedie.campaign.catalogue import read_level
from diedie.tower.formats.share_code import level_from_code
from diedie.tower.lattice import Box
from diedie.tower.level import Ice, Prompt, Wind
from tests.support.frozen import level_file
from tests.ui.window.driver import words
from tests.ui.window.editing import draft, enter, keys, without_clipboard

pytestmark = pytest.mark.usefixtures("low_graphics")

EVERY_PIECE = """format = 2
title = "Every Piece"
goal_height = 9
deck = ["blue", "purple"]
hand = 5
stone = [{from = [-2, 0, 0], to = [0, 1, 0]}, {from = [1, 0, 0], to = [2, 1, 0], melts = 2}]
die = [{at = [-2, 2, 0], colour = "white", weight = 9}, {at = [-1, 2, 0], colour = "white", weight = 9},
       {at = [0, 2, 0], colour = "white"}, {at = [1, 2, 0], colour = "white"}, {at = [2, 2, 0], colour = "white"}]
glass = [{from = [2, 3, 0], to = [2, 3, 0]}]
gem = [{at = [-2, 3, 0]}]
wind = [{turn = 3, pull = [0.2, 0]}]
"""


def test_meeting_the_hand_a_gem_the_ice_the_wind_and_the_glass(game, tmp_path):
    (tmp_path / "level.toml").write_text(EVERY_PIECE)
    with game("play", tmp_path / "level.toml", "--seed", "1") as player:

        def place_purple(cell):
            assert player.key(str(player.look()["hand"].index("purple") + 1))["dealt"] == "purple"
            return player.place(cell)

        state = player.reads("Gale in 3 turns Thaw in 2 turns")
        assert state["dealt"] == "blue"
        place_purple((-2, 3, 0))
        player.reads("Gale in 2 turns Thaw this turn")
        place_purple((0, 3, 0))
        assert "Thaw" not in words(player.reads("Gale this turn"))
        player.place((-1, 2, -1))
        player.until(lambda state: "Gale" in words(state) and "Gale this" not in words(state))

        player.point_at((2, 3, 0))
        player.reads("100% chance to break the glass")
        assert player.place((2, 3, 0))["outcome"] == "shattered"
        player.reads("That move's risk of breaking the glass was 100%.")
        assert player.key("z")["outcome"] == "unfinished"
        assert (player.quit(), player.output) == (0, "")


GEM_ON_A_WALL = """format = 2
title = "Gem on a Wall"
lattice = "hex"
goal_height = 4
puzzle = ["blue", "blue"]
stone = [{from = [-1, 0, 0], to = [1, 0, 0]}]
die = [{at = [0, 1, 0], colour = "white"}]
gem = [{at = [0, 2, 0]}]
"""


@pytest.mark.usefixtures("every_frame")
def test_a_gem_does_not_hide_the_ring_of_its_cell(game, tmp_path):
    (tmp_path / "level.toml").write_text(GEM_ON_A_WALL)
    with game("play", tmp_path / "level.toml") as player:

        def ring_pixels(cell):
            x, y = map(round, player.find("cell", cell))
            picture = ImageGrab.grab((x - 22, y - 22, x + 22, y + 22), xdisplay=player.env["DISPLAY"])
            red, green, blue = np.asarray(picture.convert("RGB"), dtype=int).T
            return np.count_nonzero(np.minimum(green, blue) > red + 70)

        player.ready()
        assert ring_pixels((0, 2, 0)) > ring_pixels((1, 2, 0)) / 2 > 20


def click_face(player, cell):
    player.still()
    return player.click(player.ask("face", cell))


def test_a_level_with_every_piece_is_built_mirrored_saved_shared_deleted_and_brought_back(game, home, tmp_path):
    with game("edit", PATH=without_clipboard(tmp_path)) as player:
        for tool, cell in ("Gem", (1, 3, 0)), ("Ice", (2, 0, -1)), ("Glass", (2, 1, -1)):
            player.press(tool)
            click_face(player, cell)
        assert (draft(player).gems, draft(player).ice) == (((1, 3, 0),), (Ice(Box((2, 0, -1), (2, 0, -1)), 8),))

        player.press("Select")
        click_face(player, (2, 1, -1))
        keys(player, "g e Escape")
        assert draft(player).glass_cells == {(2, 1, -1), (4, 2, -1)}

        keys(player, "v")
        enter(player, "4\t15")
        keys(player, "t")
        enter(player, "1\tMind the <glass>.")
        keys(player, "l")
        player.press("Shown over the title")
        player.do("type", "Ada\t")
        enter(player, "3")
        player.press("Mirror it all")
        keys(player, "F6")
        enter(player, "Mirror Image")
        player.reads("Saved in My Levels as mirror-image.toml.")
        level = read_level(home / "levels" / "mirror-image.toml")
        assert (level.gems, level.glass_cells) == (((2, 3, 0),), {(1, 1, -1), (-1, 2, -1)})
        assert (level.winds, level.prompts) == ((Wind(4, (-0.15, 0)),), (Prompt(1, "Mind the <glass>."),))
        assert (level.author, level.hand) == ("Ada", 3)

        keys(player, "k")
        player.reads("The code is saved in")
        assert level_from_code((home / "codes" / "mirror-image.txt").read_text()) == level
        keys(player, "Escape r")
        label = next(text for text, _ in player.reads("Rote's")["labels"] if text.startswith("Rote's"))
        assert player.press(label)["screen"] == "tower_replay"
        assert keys(player, "Escape")["screen"] == "editor"

        keys(player, "m")
        for label in "Levels", "My Levels", "Delete":
            player.press(label)
        assert not list((home / "levels").iterdir())
        player.press("Bring it back")
        assert read_level(home / "levels" / "mirror-image.toml") == level


@pytest.mark.usefixtures("every_frame")
def test_a_level_with_a_hand_a_turning_gem_and_a_wind_comes_to_rest(game):
    with game("play", level_file("kite-string")) as player:
        player.key("c")
        before = player.until(lambda state: state["idle_seconds"] > 10)["frames_drawn"]
        assert [player.look() for _ in range(5)][-1]["frames_drawn"] == before
