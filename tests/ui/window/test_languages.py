"""The installed game's language, with real mouse and key events."""

from diedie.campaign.catalogue import campaign
from diedie.language.catalogue_files import load_language
from diedie.language.phrase import written
from diedie.words import tr
from tests.ui.window.driver import words


def test_the_window_follows_the_system_until_the_player_chooses_and_keeps_that_choice(game, tmp_path):
    chinese, level = load_language("zh", tmp_path), campaign()[0]
    title, tab = written(chinese, level.title), written(chinese, tr("Language"))
    system = {"DIEDIE_LANGUAGE": "", "LANGUAGE": "fr:zh_CN", "LC_ALL": "C.UTF-8"}
    with game("play", level.id, **system) as player:
        assert level.title not in words(player.reads(title))
        player.key("F2")
        player.press(tab)
        assert "Credits" in words(player.press("English"))
        assert level.title in words(player.key("Escape"))
        assert (player.quit(), player.output) == (0, "")
    with game("play", level.id, **system) as player:
        assert level.title in words(player.look())
