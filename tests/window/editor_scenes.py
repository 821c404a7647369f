"""The editor's and sharing's part of the walk through every screen."""

from dataclasses import replace
from unittest.mock import patch

from diedie import files
from diedie.tower.dice import RAINBOW
from diedie.tower.editing.edits import new_level
from diedie.tower.level_format import MOST_HEIGHT, MOST_TURNS
from diedie.ui.screens.editor.screen import open_editor
from diedie.ui.screens.sharing import ImportForm, ShareDialog


def editor(guide, inspect):
    guide.edit()
    guide.shell.hands.press("f1")
    inspect.tabs("editor-help")
    shell = guide.shell

    def press(*buttons):
        for button in buttons:
            shell.hands.press(button)
            inspect.run(1)

    def dialog(name, **how):
        inspect(name, **how)
        shell.close_dialog()

    open_editor(guide)
    inspect("editor")
    press("d", "enter", "d", "w", "e", "e")
    inspect("editor-box", frames=8)
    press("enter", "2", "c", "e", "e", "enter", "enter", "s")
    inspect("editor-fault", frames=8)
    press("z", "r")
    inspect.until(lambda: (rating := shell.screen.rater.rating) and rating.par)
    dialog("editor-rating")
    inspect("editor-rated")
    press("x")
    dialog("editor-weight")
    press("control-s")
    dialog("editor-title")
    press("l")
    shell.dialog.fields[2].insert("high")
    shell.dialog.submit()
    dialog("editor-details")
    press("f5")
    inspect("editor-trial")
    press("f5")

    open_editor(guide, files.home() / "no such folder" / "level.toml")
    press("control-s")
    dialog("editor-not-saved")
    most = {"goal_height": MOST_HEIGHT, "par": MOST_TURNS, "turn_limit": MOST_TURNS, "deck": RAINBOW * 200}
    shell.screen.bench.change(replace(new_level(), title="W" * 999, tip="wide words " * 999, **most))
    inspect("editor-wordy", may_cut=True)
    shell.screen.bench.change(replace(new_level(), stone=(), dice=()))
    inspect("editor-empty")

    shelf = {listing.id: listing for listing in shell.campaign}
    for name in ("get-a-grip", "first-course"):
        open_editor(guide, shelf[name].path)
        inspect(f"editor-{name}")
    press("control-s", "o")
    inspect.tabs("editor-open")

    # A real xclip would outlive this process, and hold its output open.
    for name, trouble in (("share", None), ("share-without-clipboard", OSError)):
        with patch("pyperclip.copy", side_effect=trouble):
            shell.open_dialog(ShareDialog(shell, shelf["first-course"].level))
        dialog(name)
    shell.open_dialog(ImportForm(shell, print))
    shell.dialog.active.insert("DIEDIE1-AAAO")
    shell.dialog.submit()
    dialog("import")
